//! What the engine brings into the program, and the game has no use for.
//!
//! The engine turns these on in its dependencies, where no feature of ours can turn them off.

use crate::pack::{files_of, File};
use crate::program::{Outcome, Program};
use memchr::memmem;

/// Code that stays only if some file of the data could reach it.
struct Spare {
    /// The modules that it is made of.
    names: &'static [&'static str],
    /// Goes by a file's content, as the engine's readers do, and its path.
    is_needed_by: fn(&File) -> bool,
}

impl File<'_> {
    fn holds(&self, bytes: &[u8]) -> bool {
        memmem::find(self.bytes, bytes).is_some()
    }

    fn has_id(&self, id: u128) -> bool {
        self.holds(&id.to_be_bytes())
    }

    /// A picture that begins in one of these ways, by itself or in a model.
    fn has_picture(&self, starts: &[&[u8]]) -> bool {
        let is_model = self.is(&["glb", "gltf", "bin", "fbx"]);
        starts.iter().any(|it| self.bytes.starts_with(it) || is_model && self.holds(it))
    }

    fn is_sound_but_not_vorbis(&self) -> bool {
        let is_vorbis = self.bytes.starts_with(b"OggS") && self.holds(b"\x01vorbis");
        self.is(&["ogg", "wav"]) && !is_vorbis
    }
}

const SPARES: &[Spare] = &[
    Spare {
        names: &["fyrox_ui::inspector::editors::"],
        is_needed_by: |file| file.has_id(INSPECTOR),
    },
    Spare { names: &["exr::"], is_needed_by: |file| file.has_picture(&[b"v/1\x01"]) },
    Spare { names: &["tiff::"], is_needed_by: |file| file.has_picture(&[b"II*\0", b"MM\0*"]) },
    Spare { names: &["image_webp::"], is_needed_by: |file| file.holds(b"WEBPVP8") },
    Spare {
        names: &[
            "symphonia_bundle_flac::",
            "symphonia_bundle_mp3::",
            "symphonia_codec_aac::",
            "symphonia_codec_alac::",
            "symphonia_format_mkv::",
        ],
        is_needed_by: |file| file.is_sound_but_not_vorbis(),
    },
    Spare { names: &["rustfft::"], is_needed_by: |file| file.is(&["hrir"]) },
    Spare { names: &["fyrox_impl::resource::fbx::"], is_needed_by: |file| file.is(&["fbx"]) },
];

/// The ids of the editor's inspector as a widget, and of the engine's own font.
const INSPECTOR: u128 = 0xc599c0f5_f749_4033_afed_1a9949c937a1;
const FONT: u128 = 0x77260e8e_f6fa_429c_8009_13dda2673925;
/// How that font's bold, italic and bold italic begin their lists of tables.
const FONT_STYLES: [&[u8]; 3] =
    [b"GPOS\x85\x47\x31\xd9", b"GPOS\x45\x21\x8a\xcc", b"GPOS\x3d\x3f\x85\x49"];
/// Bytes of code below which a function may well be the same as another.
const SHORTEST: usize = 200;

/// The ids of the six pictures of the engine's own sky, which the game never draws.
const SKY: [u128; 6] = [
    0xf8d4519b_2947_4c83_9aa5_800a70ae918e,
    0x28676705_58bd_440f_b0aa_ce42cf95be79,
    0x03e38da7_53d1_48c0_87f8_2baf9869d61d,
    0x01684dc1_34b2_48b3_b8c2_30a7718cb9e7,
    0x1725b779_7633_477a_a7b0_995c079c3202,
    0x5f74865a_3eae_4bff_8743_b9d1f7bb3c59,
];
/// How each of them begins: as a PNG of 512 × 512. One of the UI's does too, but has transparency.
const SKY_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x02\0\0\0\x02\0";
const WITH_ALPHA: u8 = 6;
const PNG_END: &[u8] = b"IEND\xaeB`\x82";
/// A PNG of one black pixel.
const SPECK: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0\x90wS\xde\
    \0\0\0\x0cIDAT\x08\xd7c```\0\0\0\x04\0\x01'4'\n\0\0\0\0IEND\xaeB`\x82";
/// How the table of the engine's own lighting begins, and its length. What that lights is not shown.
const LIGHTING_TABLE: (&[u8], usize) =
    (b"\xf9\x20\xe8\x3b\xe5\x20\xc9\x3b\xbf\x20\x8d\x3b\xae\x20\x25\x3b", 256 * 256 * 4);

/// `pack` is what `backrooms pack --binary` writes.
pub fn trimmed(program: &[u8], pack: &[u8]) -> Outcome<Vec<u8>> {
    let files = files_of(pack)?;
    let mut program = Program::read(program)?;
    for Spare { names, is_needed_by } in SPARES {
        let is_part = |name: &str, length| length >= SHORTEST && is_peculiar_to(names, name);
        if !files.iter().any(is_needed_by) && program.cut(is_part) == 0 {
            return Err(format!("the program has nothing named {names:?} to leave out").into());
        }
    }
    let mut bytes = program.write();
    if !files.iter().any(shows_sky) {
        blank_sky(&mut bytes)?;
    }
    if !files.iter().any(|file| file.has_id(FONT)) {
        for style in FONT_STYLES {
            blank_letters(&mut bytes, style).ok_or("a style of the engine's font was not found")?;
        }
    }
    let (start, length) = LIGHTING_TABLE;
    let at = memmem::find(&bytes, start).ok_or("the engine's lighting table was not found")?;
    bytes[at..at + length].fill(0);
    Ok(bytes)
}

/// The compiler keeps one of any functions that are the same, under one of their names. So a closure,
/// or a method of a trait from elsewhere, may be doing work for code that is used.
fn is_peculiar_to(modules: &[&str], function: &str) -> bool {
    let owner = function.rsplit_once(" as ").map_or(function, |(_, of_trait)| of_trait);
    !owner.contains("{{closure}}")
        && !owner.contains("<impl ")
        && modules.iter().any(|module| owner.starts_with(module))
}

/// A scene's own sky has all six pictures. A file with fewer has put one on a surface or a screen.
fn shows_sky(file: &File) -> bool {
    (1..SKY.len()).contains(&SKY.iter().filter(|&&id| file.has_id(id)).count())
}

/// The engine decodes them as it starts, so each has to stay a picture.
fn blank_sky(program: &mut [u8]) -> Outcome<()> {
    let is_opaque = |start: &usize| program[start + SKY_START.len() + 1] != WITH_ALPHA;
    let starts: Vec<usize> = memmem::find_iter(program, SKY_START).filter(is_opaque).collect();
    if starts.len() != SKY.len() {
        return Err(format!("{} pictures of the engine's sky were found", starts.len()).into());
    }
    for start in starts {
        let length = memmem::find(&program[start..], PNG_END).ok_or("a picture has no end")?;
        program[start..start + length + PNG_END.len()].fill(0);
        program[start..start + SPECK.len()].copy_from_slice(SPECK);
    }
    Ok(())
}

/// Leaves a font whose letters have no outlines. The engine reads it as it starts.
fn blank_letters(program: &mut [u8], tables: &[u8]) -> Option<()> {
    const HEADER: usize = 12;
    let start = memmem::find(program, tables)? - HEADER;
    let font = &mut program[start..];
    let entry = memmem::find(font, b"glyf")?;
    let number = |at| Some(u32::from_be_bytes(*font[entry + at..].first_chunk()?) as usize);
    let (offset, length) = (number(8)?, number(12)?);
    font.get_mut(offset..offset + length).map(|outlines| outlines.fill(0))
}

#[test]
fn only_what_no_other_code_can_share_is_left_out() {
    let is_cut = |name| is_peculiar_to(&["exr::"], name);
    assert!(is_cut("exr::meta::read::h1") && is_cut("<T as exr::io::Data>::read::h2"));
    assert!(!is_cut("<exr::Block as core::clone::Clone>::clone::h3"));
    assert!(!is_cut("exr::meta::read::{{closure}}::h4") && !is_cut("image::open::h5"));
}
