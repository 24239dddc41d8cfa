// Texture × tint × light, then glow, fog and vignette. Colours stay as the eye sees them (sRGB)
// throughout, which spares two conversions a pixel. Vertices arrive in world space.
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
                // w is 1 / radius².
                (name: "lightPlaces", kind: Vector4Array(value: [], max_len: 4)),
                (name: "lightColours", kind: Vector4Array(value: [], max_len: 4)),
                // 2 / the window's size.
                (name: "screen", kind: Vector2()),
                (name: "lightCount", kind: Int()),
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

                out vec4 placeAndShade;
                out vec4 uvs;
                out vec4 tint;
                out vec4 finish;
                out vec2 stainUv;

                void main() {
                    gl_Position = frame.toClip * vec4(position, 1.0);
                    bool held = frame.eye.w > 0.5;
                    if (held) {
                        // Squeezed into the nearest depths, where no wall can be.
                        gl_Position.z = gl_Position.z * 0.02 - gl_Position.w * 0.98;
                    }

                    // Lamps are overhead. A little sideways bias tells the faces of a box apart.
                    float shade = 0.86 + normal.y * (normal.y > 0.0 ? 0.1 : 0.14)
                        + 0.07 * normal.z * normal.z + 0.04 * normal.x;
                    // Things darken towards their outline, which rounds them. The building, which
                    // is what takes grime, does not.
                    float facing = abs(dot(normal, normalize(frame.eye.xyz - position)));
                    shade *= glowGrimeCover.y > 0.0 ? 1.0 : 0.55 + 0.5 * facing;
                    vec2 lit = held ? frame.eye.xz : position.xz + normal.xz * 0.6;
                    float upright = 1.0 - abs(normal.y);

                    placeAndShade = vec4(position, shade);
                    uvs = vec4(uv, lit * frame.maze.xy);
                    tint = colour;
                    finish = vec4(glowGrimeCover, upright);
                    stainUv = upright > 0.5
                        ? vec2(position.x + position.z, position.y * 0.6) / 9.0
                        : (position.xz + position.y) / 13.0;
                }
            "#,
            fragment_shader: r#"
                in vec4 placeAndShade;
                in vec4 uvs;
                in vec4 tint;
                in vec4 finish;
                in vec2 stainUv;

                out vec4 pixel;

                void main() {
                    vec3 place = placeAndShade.xyz;
                    vec4 paint = texture(surface, uvs.xy) * tint;
                    paint.rgb *= mix(1.0, textureLod(stains, stainUv, 0.0).r, finish.y);

                    vec4 baked = textureLod(lightMap, uvs.zw, 0.0);
                    vec3 light = frame.ambient.rgb + baked.rgb * frame.maze.w;
                    // Darker where walls meet floor and ceiling, and under furniture.
                    float crease = clamp(1.0 - min(place.y, frame.maze.z - place.y), 0.0, 1.0);
                    float shut = (1.0 - baked.a) * (place.y < 1.0 ? 0.6 : 0.2) + finish.w * 0.2;
                    light *= placeAndShade.w * (1.0 - crease * crease * shut);
                    for (int i = 0; i < frame.lightCount; i++) {
                        vec3 offset = frame.lightPlaces[i].xyz - place;
                        float left = max(1.0 - dot(offset, offset) * frame.lightPlaces[i].w, 0.0);
                        light += frame.lightColours[i].rgb * (left * left * left);
                    }
                    vec3 seen = paint.rgb * mix(light, vec3(1.0), min(finish.x, 1.0)) * max(finish.x, 1.0);

                    // What glows carries further through the fog.
                    float far = min(distance(place, frame.eye.xyz) * frame.fog.w, 1.0);
                    float clear = (1.0 - far * far) * mix(1.0 - far, 1.0, min(finish.x, 1.0));
                    seen = mix(frame.fog.rgb * finish.z, seen, clear);

                    vec2 outwards = gl_FragCoord.xy * frame.screen - 1.0;
                    float rim = dot(outwards, outwards) * 0.5;
                    seen *= 1.0 - frame.ambient.w * rim * (1.6 - 0.6 * rim);
                    // A little grain hides the bands that dim gradients would show.
                    seen += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) * 0.008;

                    pixel = vec4(seen, finish.z) * paint.a;
                }
            "#,
        ),
    ],
)
