// Texture × tint × light, then glow, fog and vignette. Colours stay as the eye sees them (sRGB)
// throughout, which spares two conversions a pixel. Vertices arrive in world space.
//
// The game compiles several variants, filling in the names that follow each #if. A weak device pays
// for a loop or a branch even when it is not taken, so none is left in the fragment shader. Nor does
// that read a uniform: a software renderer checks each such read, at every pixel.
(
    name: "World",
    resources: [
        (name: "surface", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "stains", kind: Texture(kind: Sampler2D, fallback: White), binding: 1),
        (name: "lightMap", kind: Texture(kind: Sampler2D, fallback: White), binding: 2),
        (
            name: "frame",
            kind: PropertyGroup([
                (name: "toClip", kind: Matrix4()),
                // w is 1 for what the player holds.
                (name: "eye", kind: Vector4()),
                // 1 / width, 1 / depth, wall height, and the light map's brightest value.
                (name: "maze", kind: Vector4()),
                // w is 1 / the distance at which fog hides everything.
                (name: "fog", kind: Vector4()),
                // w is the vignette's strength.
                (name: "ambient", kind: Vector4()),
                // The four lights' x, then their y, z and 1 / radius.
                (name: "lightPlaces", kind: Vector4Array(value: [], max_len: 4)),
                // Their red, then green and blue, and what is added to their cones.
                (name: "lightColours", kind: Vector4Array(value: [], max_len: 4)),
                // The x, y and z of where they point, times the sharpness of their cones.
                (name: "lightAims", kind: Vector4Array(value: [], max_len: 4)),
                // 2 / the window's size.
                (name: "screen", kind: Vector2()),
                // 1 if the surface's texture has one channel.
                (name: "grey", kind: Float()),
                // How far the ripples have come round, in radians.
                (name: "swell", kind: Float()),
                // The share of their glow that lamps have.
                (name: "lamps", kind: Float()),
                // The x and z of each lamp that is out, and how dark it is. The unused come last.
                (name: "outages", kind: Vector4Array(value: [], max_len: 8)),
            ]),
            binding: 0,
        ),
    ],
    passes: [
        (
            name: "World",
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 1) in vec3 normal;
                layout(location = 2) in vec2 uv;
                layout(location = 3) in vec4 colour;
                layout(location = 4) in vec3 glowGrimeCover;
                layout(location = 5) in float ripple;

                #define PASSED out
                #include "world.glsl"

                void main() {
                    gl_Position = frame.toClip * vec4(position, 1.0);
                    bool held = frame.eye.w > 0.5;
                    if (held) {
                        // Squeezed into the nearest depths, where no wall can be.
                        gl_Position.z = gl_Position.z * 0.02 - gl_Position.w * 0.98;
                    }

                    // Lamps are overhead. A little sideways bias tells the faces of a box apart.
                    shade = 0.86 + normal.y * (normal.y > 0.0 ? 0.1 : 0.14)
                        + 0.07 * normal.z * normal.z + 0.04 * normal.x;
                    // Things darken towards their outline, which rounds them. The building, which
                    // is what takes grime, does not.
                    float facing = abs(dot(normal, normalize(frame.eye.xyz - position)));
                    shade *= glowGrimeCover.y > 0.0 ? 1.0 : 0.55 + 0.5 * facing;
                    vec2 lit = held ? frame.eye.xz : position.xz + normal.xz * 0.6;
                    float upright = 1.0 - abs(normal.y);

                    float burning = frame.lamps;
                    for (int lamp = 0; lamp < 8 && frame.outages[lamp].x > 0.0; lamp++) {
                        bool isOut = distance(position.xz, frame.outages[lamp].xy) < 2.0;
                        burning *= isOut ? 1.0 - frame.outages[lamp].z : 1.0;
                    }
                    float fullGlow = max(glowGrimeCover.x, -glowGrimeCover.x * burning);
                    // What glows carries further through the fog.
                    float glow = min(fullGlow, 1.0);
                    float far = min(distance(position, frame.eye.xyz) * frame.fog.w, 1.0);
                    clear = (1.0 - far * far) * mix(1.0 - far, 1.0, glow);

                    onScreen = gl_Position.xy;
                    // Whole multiples of the swell, so that nothing jumps as it comes round.
                    vec2 waves = position.xz * 0.41 + position.zx * 0.23 + position.y;
                    onSurface = uv + ripple * sin(waves + frame.swell * vec2(4.0, -3.0));
                    onLightMap = lit * frame.maze.xy;
                    edges = 1.0 - vec2(position.y, frame.maze.z - position.y);
                    creased = upright * 0.2;

                    vec3 tint = colour.rgb * max(fullGlow, 1.0);
                    vec3 matt = tint * (1.0 - glow);
                    byLamps = matt * frame.maze.w;
                    byAmbient = matt * frame.ambient.rgb;
                    byGlow = tint * glow;
                    haze = frame.fog.rgb * glowGrimeCover.z;
                    lens = vec4(vec2(0.7549, 0.5698) / frame.screen, frame.ambient.w, frame.grey);
                #if GRIMY
                    onStains = upright > 0.5
                        ? vec2(position.x + position.z, position.y * 0.6) / 9.0
                        : (position.xz + position.y) / 13.0;
                    stainTexel = 1.0 / vec2(textureSize(stains, 0));
                    onStains = onStains / stainTexel - 0.5;
                    grime = glowGrimeCover.y;
                #endif
                #if BLENDED
                    opacity = colour.a;
                    cover = glowGrimeCover.z;
                #endif
                #if LIGHTS > 0
                    for (int part = 0; part < 3; part++) {
                        vec4 offsets = frame.lightPlaces[part] - position[part];
                        toLights[part] = Each(offsets * frame.lightPlaces[3]);
                        byLights[part] = Each(frame.lightColours[part] * matt[part]);
                    }
                #endif
                #if CONES > 0
                    for (int light = 0; light < CONE_COUNT; light++) {
                        vec3 place, aim, hue;
                        for (int part = 0; part < 3; part++) {
                            place[part] = frame.lightPlaces[part][light];
                            aim[part] = frame.lightAims[part][light];
                            hue[part] = frame.lightColours[part][light];
                        }
                        vec3 way = (position - place) * frame.lightPlaces[3][light];
                        inCones[light] = vec4(way, dot(way, aim));
                        byCones[light] = vec4(hue * matt, frame.lightColours[3][light]);
                    }
                #endif
                #if LEVEL
                    levelShading = vec2(shading(0.0), shading(1.0) - shading(0.0));
                #endif
                #if CORNER_LIT
                    cornerLight = lightHere();
                #endif
                    float vignette = vignetteAt(clamp(onScreen / max(gl_Position.w, 1e-3), -1.0, 1.0));
                #if SKIN
                    cornerLight *= clear * vignette;
                    hazed = vec4(haze * (1.0 - clear) * vignette, frame.grey);
                #endif
                #if PARTICLES
                    particle = vec4(mix(haze, cornerLight, clear) * vignette, cover) * opacity;
                #endif
                }
            "#,
            fragment_shader: r#"
                #define PASSED in
                #include "world.glsl"

                out vec4 pixel;

            #if PARTICLES
                void main() {
                    // The editor multiplies both colour and alpha by the red.
                    vec4 paint = texture(surface, onSurface);
                    pixel = particle * (paint.r * paint.r * paint.a);
                }
            #else
            #if SKIN
                void main() {
                    vec3 paint = texture(surface, onSurface).rgb;
                    paint.gb += paint.r * hazed.a;
                    pixel = vec4(paint * cornerLight + hazed.rgb, 1.0);
                }
            #else
                void main() {
                #if CORNER_LIT
                    vec3 light = cornerLight;
                #else
                    vec3 light = lightHere();
                #endif
                    float stain = 1.0;
                #if GRIMY
                    // One texel holds the four around this place, which are blended here.
                    vec2 texel = floor(onStains), past = onStains - texel;
                    vec4 four = textureLod(stains, (texel + 0.5) * stainTexel, 0.0);
                    vec2 two = mix(four.xy, four.zw, past.y);
                    stain = mix(1.0, mix(two.x, two.y, past.x), grime);
                #endif

                    vec4 paint = texture(surface, onSurface);
                    paint.gb += paint.r * lens.w;
                #if HOLED
                    if (paint.a < 0.5) {
                        discard;
                    }
                #endif

                    // Not gl_FragCoord.xy, which the driver turns the right way up with a uniform.
                    vec2 outwards = onScreen * gl_FragCoord.w;
                    float vignette = vignetteAt(outwards);
                    // A little grain hides the bands that dim gradients would show.
                    float grain = fract(dot(outwards, lens.xy)) * 0.008 - 0.004;
                    float through = clear * vignette;
                    vec3 seen = paint.rgb * light * (stain * through)
                        + (haze * (vignette - through) + grain);
                #if BLENDED
                    pixel = vec4(seen, cover) * (paint.a * opacity);
                #else
                    pixel = vec4(seen, 1.0);
                #endif
                }
            #endif
            #endif
            "#,
        ),
    ],
)
