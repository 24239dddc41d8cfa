// The UI with solid brushes only, whose colours are in the vertices. PAINT is filled in by the game.
(
    name: "Widgets",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 position;
                layout(location = 1) in vec2 uv;
                layout(location = 2) in vec4 colour;

                out vec2 place;
                out vec4 brush;

                void main() {
                    place = uv;
                    brush = colour;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(position, 1.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                in vec4 brush;

                out vec4 pixel;

                void main() {
                    pixel = brush * PAINT;
                }
            "#,
        ),
    ],
)
