//! What `settings.ron` holds when the editor is first opened.

use fyrox::core::algebra::Vector3;
use fyrox::renderer::QualitySettings;
use fyrox::walkdir::WalkDir;
use fyroxed_base::settings::scene::{SceneCameraSettings, SceneSettings};
use fyroxed_base::settings::Settings;

/// For the first path that a file starts with: where the camera is, and what it looks at.
const VIEWS: [(&str, [f32; 3], [f32; 3]); 7] = [
    ("data/scenes/showroom.rgs", [24.75, 6.0, 13.0], [24.75, 0.0, 26.0]),
    ("data/prefabs/rooms", [1.0, 8.5, 11.0], [0.0, 0.0, 2.0]),
    ("data/prefabs/items", [-0.6, 0.25, 0.35], [0.0, 0.05, 0.15]),
    ("data/prefabs/projectiles", [-0.9, 0.4, 0.6], [0.0, 0.0, 0.0]),
    ("data/prefabs/world/chest.rgs", [1.0, 1.2, 1.6], [0.0, 0.4, 0.0]),
    ("data/prefabs/world", [4.5, 2.2, 6.5], [0.0, 1.4, 0.0]),
    ("data/prefabs", [1.4, 1.7, 2.3], [0.0, 1.1, 0.0]),
];

/// Metres in front of the camera of the point that the editor stores as its position.
const ORBIT: f32 = 3.0;

pub fn first_settings() -> Settings {
    let mut settings = Settings::default();
    let data = settings.data_mut();
    // With any other profile, the Play button would build the whole engine again.
    data.build.profiles.retain(|profile| profile.name == "Release");
    // The game has none of the effects that a higher quality adds.
    data.graphics.quality = QualitySettings::low();
    data.graphics.quality.use_ssao = false;
    data.graphics.quality.hdr_settings.bloom_settings.use_bloom = false;
    // A box round every joint would hide an entity.
    (data.debugging.show_bounds, data.debugging.show_light_bounds) = (false, false);

    // Left to itself, the camera starts behind a prefab, or inside it.
    let files = WalkDir::new("data").into_iter().flatten().map(|entry| entry.into_path());
    for path in files.filter(|path| path.extension().is_some_and(|kind| kind == "rgs")) {
        if let Some(&(_, from, at)) = VIEWS.iter().find(|(start, ..)| path.starts_with(start)) {
            let way = (Vector3::from(at) - Vector3::from(from)).normalize();
            let position = Vector3::from(from) + way * ORBIT;
            let (yaw, pitch) = (way.x.atan2(way.z), (-way.y).atan2(way.xz().norm()));
            let camera_settings =
                SceneCameraSettings { position, yaw, pitch, ..Default::default() };
            data.scene_settings
                .insert(path, SceneSettings { camera_settings, ..Default::default() });
        }
    }
    settings
}
