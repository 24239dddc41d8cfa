// The shader of the game's materials. It names their properties, and shows them in the editor.
// In play, the game reads the properties and draws with a shader of its own.
(
    name: "Surface",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (
            name: "properties",
            kind: PropertyGroup([
                // Multiplies the texture.
                (name: "diffuseColor", kind: Color(r: 255, g: 255, b: 255, a: 255)),
                (name: "texCoordScale", kind: Vector2(value: (1.0, 1.0))),
                // Above 0, the texture is laid over the world at this many metres a repeat.
                (name: "tileMetres", kind: Float(value: 0.0)),
                // At 1 it needs no light. Above 1 it is brighter than its colour.
                (name: "glow", kind: Float(value: 0.0)),
                // How strongly the palette's stains show on it, from 0 to 1.
                (name: "grime", kind: Float(value: 0.0)),
                // How far its texture sways in play, as a share of one repeat.
                (name: "ripple", kind: Float(value: 0.0)),
                (name: "paletteWall", kind: Bool(value: false)),
                (name: "paletteFloor", kind: Bool(value: false)),
                (name: "paletteCeiling", kind: Bool(value: false)),
                (name: "paletteLamp", kind: Bool(value: false)),
                (name: "transparent", kind: Bool(value: false)),
                (name: "additive", kind: Bool(value: false)),
                (name: "throughWalls", kind: Bool(value: false)),
                (name: "billboard", kind: Bool(value: false)),
                (name: "upright", kind: Bool(value: false)),
            ]),
            binding: 0,
        ),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: Some(BlendParameters(
                    func: BlendFunc(
                        sfactor: One,
                        dfactor: OneMinusSrcAlpha,
                        alpha_sfactor: One,
                        alpha_dfactor: OneMinusSrcAlpha,
                    ),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 1) in vec2 ownUv;
                layout(location = 2) in vec3 ownNormal;

                out vec2 uv;
                out vec3 normal;
                out vec4 tint;

                void main() {
                    mat4 world = fyrox_instanceData.worldMatrix;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                    normal = normalize(transpose(inverse(mat3(world))) * ownNormal);

                    vec3 place = (world * vec4(position, 1.0)).xyz;
                    vec3 facing = abs(normal);
                    vec2 laid = facing.y > max(facing.x, facing.z)
                        ? place.xz
                        : vec2(facing.x > facing.z ? place.z : place.x, -place.y);
                    uv = properties.tileMetres > 0.0
                        ? laid / properties.tileMetres
                        : ownUv * properties.texCoordScale;

                    // The editor has no level, so the palette is shown as a yellow one.
                    bool tinted = properties.paletteWall || properties.paletteFloor || properties.paletteCeiling;
                    tint = properties.diffuseColor * (tinted ? vec4(0.9, 0.82, 0.5, 1.0) : vec4(1.0));
                    tint.rgb *= mix(0.9 + 0.15 * normal.y + 0.08 * normal.z, 1.0, min(properties.glow, 1.0));
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec3 normal;
                in vec4 tint;

                out vec4 pixel;

                void main() {
                    vec4 paint = texture(diffuseTexture, uv) * tint;
                    if (paint.a < 0.03) {
                        discard;
                    }
                    // The editor maps linear values to the screen.
                    pixel = vec4(pow(paint.rgb, vec3(2.2)), properties.additive ? 0.0 : 1.0) * paint.a;
                }
            "#,
        ),
        // For a new mesh, whose Render Path is Deferred until it is changed.
        (
            name: "GBuffer",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: true,
                stencil_test: None,
                depth_test: Some(Less),
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 1) in vec2 ownUv;
                layout(location = 2) in vec3 ownNormal;

                out vec2 uv;
                out vec3 normal;
                out vec4 tint;

                void main() {
                    mat4 world = fyrox_instanceData.worldMatrix;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                    normal = normalize(transpose(inverse(mat3(world))) * ownNormal);

                    vec3 place = (world * vec4(position, 1.0)).xyz;
                    vec3 facing = abs(normal);
                    vec2 laid = facing.y > max(facing.x, facing.z)
                        ? place.xz
                        : vec2(facing.x > facing.z ? place.z : place.x, -place.y);
                    uv = properties.tileMetres > 0.0
                        ? laid / properties.tileMetres
                        : ownUv * properties.texCoordScale;

                    // The editor has no level, so the palette is shown as a yellow one.
                    bool tinted = properties.paletteWall || properties.paletteFloor || properties.paletteCeiling;
                    tint = properties.diffuseColor * (tinted ? vec4(0.9, 0.82, 0.5, 1.0) : vec4(1.0));
                    tint.rgb *= mix(0.9 + 0.15 * normal.y + 0.08 * normal.z, 1.0, min(properties.glow, 1.0));
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec3 normal;
                in vec4 tint;

                layout(location = 0) out vec4 albedo;
                layout(location = 1) out vec4 packedNormal;
                layout(location = 2) out vec4 ownLight;
                layout(location = 3) out vec4 metalRoughOpen;
                layout(location = 4) out uint decalLayer;

                void main() {
                    albedo = vec4((texture(diffuseTexture, uv) * tint).rgb, 1.0);
                    packedNormal = vec4(normal * 0.5 + 0.5, 1.0);
                    ownLight = vec4(0.6, 0.6, 0.6, 1.0);
                    metalRoughOpen = vec4(0.0, 1.0, 1.0, 1.0);
                    decalLayer = 0u;
                }
            "#,
        ),
    ],
)
