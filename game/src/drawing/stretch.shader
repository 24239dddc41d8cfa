// Stretches or shrinks the world's picture to the window.
(
    name: "Stretch",
    resources: [(name: "picture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0)],
    passes: [
        (
            name: "Cover",
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                out vec2 uv;

                void main() {
                    uv = position.xy;
                    gl_Position = vec4(position.xy * 2.0 - 1.0, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 pixel;

                void main() {
                    pixel = vec4(textureLod(picture, uv, 0.0).rgb, 1.0);
                }
            "#,
        ),
    ],
)
