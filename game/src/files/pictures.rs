//! Measures a picture, and makes it look the same on the web as on the desktop.
//!
//! The engine hands a PNG's channels to the GPU as they are. WebGL shows a greyscale one in red,
//! and one of 16 bits not at all.

use super::usage::{is_kind, Contents};
use fyrox::resource::texture::{Texture, TextureImportOptions, TextureKind, TexturePixelKind};

/// Pixels along a side. A picture over the first is slow to load on a weak device, and one over the
/// second is refused: it would take hundreds of megabytes, and many a phone cannot draw it.
const LARGE: u32 = 2048;
const LARGEST: u32 = 4096;

/// Reads only the header. Gives the warning for a large picture, or the fault of one that must not
/// be decoded. One that cannot be measured is left for its loader to name.
pub fn judge_size(bytes: &[u8]) -> Result<Option<String>, String> {
    let Some((width, height)) = size_of(bytes) else { return Ok(None) };
    let size = format!("is {width} × {height} pixels");
    if width.max(height) > LARGEST {
        return Err(format!("{size}, and the limit is {LARGEST} a side: shrink it to {LARGE}"));
    }
    let slow = || format!("{size}, which is slow on a weak device: shrink it to {LARGE} a side");
    Ok((width.max(height) > LARGE).then(slow))
}

fn size_of(bytes: &[u8]) -> Option<(u32, u32)> {
    if let Some(header) = bytes.strip_prefix(b"DDS ") {
        let number = |at: usize| Some(u32::from_le_bytes(*header.get(at..)?.first_chunk()?));
        return number(12).zip(number(8));
    }
    // As in the engine, what begins like no other kind is a TGA.
    let format = image::guess_format(bytes).unwrap_or(image::ImageFormat::Tga);
    let mut reader = image::ImageReader::with_format(std::io::Cursor::new(bytes), format);
    reader.no_limits();
    reader.into_dimensions().ok()
}

/// The picture in 8-bit RGBA, or `None` if it can be used as it is.
pub fn widened(texture: &Texture) -> Option<Texture> {
    let (channels, bytes_each) = match texture.pixel_kind() {
        TexturePixelKind::Luminance8 => (1, 1),
        TexturePixelKind::LuminanceAlpha8 => (2, 1),
        TexturePixelKind::Luminance16 => (1, 2),
        TexturePixelKind::LuminanceAlpha16 => (2, 2),
        TexturePixelKind::RGB16 => (3, 2),
        TexturePixelKind::RGBA16 => (4, 2),
        _ => return None,
    };
    let TextureKind::Rectangle { width, height } = texture.kind() else { return None };
    let bgra = |texel: &[u8]| {
        // A value's high byte is its last.
        let channel = |index: usize| texel[(index + 1) * bytes_each - 1];
        let [red, green, blue] = if channels > 2 { [0, 1, 2] } else { [0; 3] }.map(channel);
        [blue, green, red, if channels % 2 == 0 { channel(channels - 1) } else { u8::MAX }]
    };
    // The engine makes mipmaps only as it reads a file, and TGA is the plainest that it reads.
    let mut file = tga_header(width.try_into().ok()?, height.try_into().ok()?);
    file.extend(texture.mip_level_data(0).chunks(channels * bytes_each).flat_map(bgra));
    let options = TextureImportOptions::default()
        .with_minification_filter(texture.minification_filter())
        .with_magnification_filter(texture.magnification_filter())
        .with_s_wrap_mode(texture.s_wrap_mode())
        .with_t_wrap_mode(texture.t_wrap_mode());
    Texture::load_from_memory(&file, options).ok()
}

/// Puts one texel in the place of each PNG, for when nothing will be drawn.
pub fn shrink_all(files: &mut Contents) {
    for (_, bytes) in files.iter_mut().filter(|(path, _)| is_kind(path, &["png"])) {
        *bytes = [tga_header(1, 1), vec![u8::MAX; 4]].concat();
    }
}

fn tga_header(width: u16, height: u16) -> Vec<u8> {
    const UNCOMPRESSED: [u8; 12] = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    const BGRA_FROM_THE_TOP: [u8; 2] = [32, 0b10_1000];
    [&UNCOMPRESSED[..], &width.to_le_bytes(), &height.to_le_bytes(), &BGRA_FROM_THE_TOP].concat()
}
