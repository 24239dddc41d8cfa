// Gives each texel the red of itself and of its neighbours to the right, above, and both.
(
    name: "Stains",
    resources: [(name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0)],
    passes: [
        (
            name: "Cover",
            vertex_shader: r#"
                layout(location = 0) in vec3 position;

                void main() {
                    gl_Position = vec4(position.xy * 2.0 - 1.0, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                out vec4 pixel;

                float red(int right, int up) {
                    ivec2 texel = ivec2(gl_FragCoord.xy) + ivec2(right, up);
                    return texelFetch(picture, texel % textureSize(picture, 0), 0).r;
                }

                void main() {
                    pixel = vec4(red(0, 0), red(1, 0), red(0, 1), red(1, 1));
                }
            "#,
        ),
    ],
)
