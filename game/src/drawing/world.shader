// Texture × tint × light, then glow, fog and vignette. Colours stay as the eye sees them (sRGB)
// throughout, which spares two conversions a pixel. Vertices arrive in world space.
//
// The game compiles one shader for each value of LIGHTS, GRIMY and BLENDED. A weak device pays for
// a loop or a branch even when it is not taken, so none is left in the fragment shader.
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

                out vec4 uvs;
                out vec4 tintAndHaze;
                out vec4 finish;
                out vec4 stain;
                out vec3 place;
                out vec2 opacityAndCover;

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

                    // What glows carries further through the fog.
                    float glow = min(glowGrimeCover.x, 1.0);
                    float far = min(distance(position, frame.eye.xyz) * frame.fog.w, 1.0);
                    float clear = (1.0 - far * far) * mix(1.0 - far, 1.0, glow);

                    uvs = vec4(uv, lit * frame.maze.xy);
                    tintAndHaze = vec4(
                        colour.rgb * max(glowGrimeCover.x, 1.0) * clear,
                        (1.0 - clear) * glowGrimeCover.z
                    );
                    finish = vec4(shade * (1.0 - glow), glow, position.y, upright * 0.2);
                    stain.xy = upright > 0.5
                        ? vec2(position.x + position.z, position.y * 0.6) / 9.0
                        : (position.xz + position.y) / 13.0;
                    stain.zw = vec2(glowGrimeCover.y);
                    place = position;
                    opacityAndCover = vec2(colour.a, glowGrimeCover.z);
                }
            "#,
            fragment_shader: r#"
                in vec4 uvs;
                in vec4 tintAndHaze;
                in vec4 finish;
                in vec4 stain;
                in vec3 place;
                in vec2 opacityAndCover;

                out vec4 pixel;

                vec3 moving(vec4 where, vec4 colour) {
                    vec3 offset = where.xyz - place;
                    float left = max(1.0 - dot(offset, offset) * where.w, 0.0);
                    return colour.rgb * (left * left * left);
                }

                void main() {
                    vec4 baked = textureLod(lightMap, uvs.zw, 0.0);
                    // Darker where walls meet floor and ceiling, and under furniture.
                    float crease = clamp(1.0 - min(finish.z, frame.maze.z - finish.z), 0.0, 1.0);
                    float shut = (1.0 - baked.a) * (finish.z < 1.0 ? 0.6 : 0.2) + finish.w;
                    float lit = finish.x * (1.0 - crease * crease * shut);
                    vec3 light = (frame.ambient.rgb + baked.rgb * frame.maze.w) * lit + finish.y;
                #if LIGHTS > 0
                    vec3 more = moving(frame.lightPlaces[0], frame.lightColours[0]);
                    #if LIGHTS > 1
                        more += moving(frame.lightPlaces[1], frame.lightColours[1])
                            + moving(frame.lightPlaces[2], frame.lightColours[2])
                            + moving(frame.lightPlaces[3], frame.lightColours[3]);
                    #endif
                    light += more * (1.0 - finish.y);
                #endif
                #if GRIMY
                    light *= mix(1.0, textureLod(stains, stain.xy, 0.0).r, stain.z);
                #endif

                    vec4 paint = texture(surface, uvs.xy);
                    vec3 seen = paint.rgb * tintAndHaze.rgb * light + frame.fog.rgb * tintAndHaze.a;
                    vec2 outwards = gl_FragCoord.xy * frame.screen - 1.0;
                    float rim = dot(outwards, outwards);
                    seen *= 1.0 - frame.ambient.w * rim * (0.8 - 0.15 * rim);
                    // A little grain hides the bands that dim gradients would show.
                    seen += fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) * 0.008 - 0.004;
                #if BLENDED
                    pixel = vec4(seen, opacityAndCover.y) * (paint.a * opacityAndCover.x);
                #else
                    pixel = vec4(seen, 1.0);
                #endif
                }
            "#,
        ),
    ],
)
