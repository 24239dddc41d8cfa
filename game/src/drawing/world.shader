// Texture × tint × light, then glow, fog and vignette. Colours stay as the eye sees them (sRGB)
// throughout, which spares two conversions a pixel. Vertices arrive in world space.
//
// The game compiles one shader for each value of LIGHTS, GRIMY and BLENDED. A weak device pays for
// a loop or a branch even when it is not taken, so none is left in the fragment shader. Nor does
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
                // Their red, then green and blue.
                (name: "lightColours", kind: Vector4Array(value: [], max_len: 4)),
                // 2 / the window's size.
                (name: "screen", kind: Vector2()),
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

                    // What glows carries further through the fog.
                    float glow = min(glowGrimeCover.x, 1.0);
                    float far = min(distance(position, frame.eye.xyz) * frame.fog.w, 1.0);
                    clear = (1.0 - far * far) * mix(1.0 - far, 1.0, glow);

                    onSurface = uv;
                    onLightMap = lit * frame.maze.xy;
                    edges = 1.0 - vec2(position.y, frame.maze.z - position.y);
                    creased = upright * 0.2;

                    vec3 tint = colour.rgb * max(glowGrimeCover.x, 1.0);
                    vec3 matt = tint * (1.0 - glow);
                    byLamps = matt * frame.maze.w;
                    byAmbient = matt * frame.ambient.rgb;
                    byGlow = tint * glow;
                    haze = frame.fog.rgb * glowGrimeCover.z;
                    lens = vec3(frame.screen, frame.ambient.w);
                #if GRIMY
                    onStains = upright > 0.5
                        ? vec2(position.x + position.z, position.y * 0.6) / 9.0
                        : (position.xz + position.y) / 13.0;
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
                }
            "#,
            fragment_shader: r#"
                #define PASSED in
                #include "world.glsl"

                out vec4 pixel;

                void main() {
                    vec4 baked = textureLod(lightMap, onLightMap, 0.0);
                    // Darker where walls meet floor and ceiling, and under furniture.
                    float crease = clamp(max(edges.x, edges.y), 0.0, 1.0);
                    float shut = (1.0 - baked.a) * (edges.x > 0.0 ? 0.6 : 0.2) + creased;
                    float lit = shade * (1.0 - crease * crease * shut);
                    vec3 light = (baked.rgb * byLamps + byAmbient) * lit + byGlow;
                #if LIGHTS > 0
                    Each x = toLights[0], y = toLights[1], z = toLights[2];
                    Each left = max(1.0 - x * x - y * y - z * z, 0.0);
                    left *= left * left;
                    light += vec3(
                        dot(byLights[0], left), dot(byLights[1], left), dot(byLights[2], left)
                    );
                #endif
                #if GRIMY
                    light *= mix(1.0, textureLod(stains, onStains, 0.0).r, grime);
                #endif

                    vec4 paint = texture(surface, onSurface);
                    vec3 seen = mix(haze, paint.rgb * light, clear);
                    vec2 outwards = gl_FragCoord.xy * lens.xy - 1.0;
                    float rim = dot(outwards, outwards);
                    seen *= 1.0 - lens.z * rim * (0.8 - 0.15 * rim);
                    // A little grain hides the bands that dim gradients would show.
                    seen += fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) * 0.008 - 0.004;
                #if BLENDED
                    pixel = vec4(seen, cover) * (paint.a * opacity);
                #else
                    pixel = vec4(seen, 1.0);
                #endif
                }
            "#,
        ),
    ],
)
