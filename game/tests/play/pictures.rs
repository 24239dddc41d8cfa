//! A designer's PNG, of any kind, reaches the GPU in a form that WebGL can show.

use crate::rig::{files, launch, Rig};
use fyrox::asset::ResourceData;
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind, TexturePixelKind::*};
use std::path::Path;

/// Two by two: `first`, and then zeros.
fn png(kind: TexturePixelKind, first: &[u8]) -> Vec<u8> {
    let bytes = [first, &vec![0; first.len() * 3]].concat();
    let size = TextureKind::Rectangle { width: 2, height: 2 };
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{kind:?}.png"));
    Texture::from_bytes(size, kind, bytes).unwrap().save(&path).unwrap();
    std::fs::read(path).unwrap()
}

#[test]
fn greyscale_and_16_bit_pictures_load_as_rgba_with_their_mipmaps() {
    let cases: [(&str, TexturePixelKind, &[u8], [u8; 4]); 6] = [
        ("carpet", Luminance8, &[90], [90, 90, 90, 255]),
        ("scorch", LuminanceAlpha8, &[90, 40], [90, 90, 90, 40]),
        ("wallpaper", Luminance16, &[1, 90], [90, 90, 90, 255]),
        ("crosshair", LuminanceAlpha16, &[1, 90, 2, 40], [90, 90, 90, 40]),
        ("crate", RGB16, &[1, 10, 2, 20, 3, 30], [10, 20, 30, 255]),
        ("flame", RGBA16, &[1, 10, 2, 20, 3, 30, 4, 40], [10, 20, 30, 40]),
    ];
    let (files, path) = (files(), |name| format!("data/textures/{name}.png"));
    for (name, kind, first, _) in cases {
        files.insert(&path(name), png(kind, first));
    }
    let mut rig = Rig::start(files, launch(1, 1));
    for (name, kind, _, expected) in cases {
        let picture = rig.session().data.get::<Texture>(&path(name)).unwrap();
        let texture = picture.data_ref();
        assert_eq!((texture.pixel_kind(), texture.mip_count()), (RGBA8, 2), "{kind:?}");
        assert_eq!(texture.mip_level_data(0)[..7], [&expected[..], &[0; 3]].concat(), "{kind:?}");
    }
}
