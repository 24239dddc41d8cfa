//! What the engine brings into the program, and the game has no use for.
//!
//! The engine turns these on in its dependencies, where no feature of ours can turn them off.

use crate::pack::{files_of, File};
use crate::program::{Outcome, Part, Program};
use memchr::memmem;

/// The engine that the names, ids and bytes below were read from, as its source paths spell it.
const ENGINE: &str = "fyrox-impl-1.0.1";

/// Code that stays only if some file of the data could reach it.
struct Spare {
    /// The modules that it is made of.
    names: &'static [&'static str],
    /// The other modules that call it, and do so only for such a file.
    callers: &'static [&'static str],
    /// Goes by a file's content, as the engine's readers do, and its path.
    is_needed_by: fn(&File) -> bool,
}

impl File<'_> {
    pub fn holds(&self, bytes: &[u8]) -> bool {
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

    fn has_picture_of_16_bits(&self) -> bool {
        let is_deep = |at: usize| self.bytes.get(at + 12) == Some(&16);
        memmem::find_iter(self.bytes, b"IHDR").any(is_deep) || self.has_picture(TIFF)
    }

    fn is_sound_but_not_vorbis(&self) -> bool {
        let is_vorbis = self.bytes.starts_with(b"OggS") && self.holds(b"\x01vorbis");
        self.is(&["ogg", "wav"]) && !is_vorbis
    }
}

const TIFF: &[&[u8]] = &[b"II*\0", b"MM\0*"];

const SPARES: &[Spare] = &[
    Spare {
        names: &["fyrox_ui::inspector::editors::"],
        callers: &["fyrox_ui::inspector::"],
        is_needed_by: |file| file.has_id(INSPECTOR),
    },
    Spare {
        names: &["exr::"],
        callers: &["image::", "rayon_core::"],
        is_needed_by: |file| file.has_picture(&[b"v/1\x01"]),
    },
    Spare {
        names: &["tiff::"],
        callers: &["image::"],
        is_needed_by: |file| file.has_picture(TIFF),
    },
    Spare {
        names: &["image_webp::"],
        callers: &["image::"],
        is_needed_by: |file| file.holds(b"WEBPVP8"),
    },
    Spare {
        names: &[
            "symphonia_bundle_flac::",
            "symphonia_bundle_mp3::",
            "symphonia_codec_aac::",
            "symphonia_codec_alac::",
            "symphonia_format_mkv::",
        ],
        callers: &["symphonia"],
        is_needed_by: |file| file.is_sound_but_not_vorbis(),
    },
    Spare {
        names: &["rustfft::"],
        callers: &["fyrox_sound::", "hrtf::"],
        is_needed_by: |file| file.is(&["hrir"]),
    },
    Spare {
        names: &["fyrox_impl::resource::fbx::"],
        callers: &["fyrox_impl::resource::model::Model::load"],
        is_needed_by: |file| file.is(&["fbx"]),
    },
];

/// The ids of the editor's inspector as a widget, and of the engine's own font.
const INSPECTOR: u128 = 0xc599c0f5_f749_4033_afed_1a9949c937a1;
const FONT: u128 = 0x77260e8e_f6fa_429c_8009_13dda2673925;
/// How that font's bold, italic and bold italic begin their lists of tables.
const FONT_STYLES: [&[u8]; 3] =
    [b"GPOS\x85\x47\x31\xd9", b"GPOS\x45\x21\x8a\xcc", b"GPOS\x3d\x3f\x85\x49"];
/// Bytes of code below which a function may well be the same as another.
const SHORTEST: usize = 200;
/// Their generic functions are named alike whomever they work for.
const STANDARD: [&str; 3] = ["core::", "alloc::", "std::"];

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
/// Of a font's tables, those that the game can do without if it draws no letter of it.
const LETTERS: [&[u8]; 4] = [b"glyf", b"GPOS", b"GSUB", b"post"];

/// The table of the engine's own lighting. What that lights is not shown.
const LIGHTING: &str = "fyrox_impl::renderer::light::DeferredLightRenderer::new::ALIGNED";
/// The one for shrinking a picture of 16 bits a channel.
const DEEP_ALPHA: &str = "fast_image_resize::alpha::common::RECIP_ALPHA16";
/// How the names begin of the tables for East Asian encodings, and of those encodings.
const LEGACY_TABLES: [&str; 5] = ["BIG5_", "CP949_", "GB", "JIS", "KSX"];
const LEGACY_ENCODINGS: [&str; 5] = ["BIG5_", "EUC_", "GB", "ISO_2022_", "SHIFT_JIS_"];
/// No 2D node is obeyed.
const PHYSICS_2D: &str = "rapier2d::pipeline::physics_pipeline::PhysicsPipeline::step";

/// `pack` is what `backrooms pack --binary` writes.
pub fn trimmed(program: &[u8], pack: &[u8]) -> Outcome<Vec<u8>> {
    let files = files_of(pack)?;
    if memmem::find(program, ENGINE.as_bytes()).is_none() {
        return Err(format!("the engine is no longer {ENGINE}").into());
    }
    let mut program = Program::read(program)?;
    for spare in SPARES.iter().filter(|spare| !files.iter().any(spare.is_needed_by)) {
        spare.cut_from(&mut program)?;
    }
    crate::editing::cut_from(&mut program, &files)?;
    named(&mut program, PHYSICS_2D)?.skip();
    named(&mut program, LIGHTING)?.cut();
    if !files.iter().any(File::has_picture_of_16_bits) {
        named(&mut program, DEEP_ALPHA)?.cut();
    }
    cut_legacy_tables(&mut program);
    let mut bytes = program.write();
    if !files.iter().any(shows_sky) {
        blank_sky(&mut bytes)?;
    }
    if !files.iter().any(|file| file.has_id(FONT)) {
        for style in FONT_STYLES {
            blank_letters(&mut bytes, style).ok_or("a style of the engine's font was not found")?;
        }
    }
    Ok(bytes)
}

fn named<'a>(program: &'a mut Program, name: &str) -> Outcome<&'a mut Part> {
    let part = program.parts.iter_mut().find(|it| it.name.starts_with(name));
    Ok(part.ok_or(format!("the program has nothing named {name} to leave out"))?)
}

/// The decoder of any encoding brings the tables of all. They stay if the program names one of theirs.
fn cut_legacy_tables(program: &mut Program) {
    let is = |part: &Part, module, starts: &[&str]| {
        let name = part.name.strip_prefix(module).unwrap_or_default();
        starts.iter().any(|start| name.starts_with(start))
    };
    if program.find(|it| is(it, "encoding_rs::", &LEGACY_ENCODINGS)).is_empty() {
        let tables =
            program.parts.iter_mut().filter(|it| is(it, "encoding_rs::data::", &LEGACY_TABLES));
        tables.for_each(Part::cut);
    }
}

impl Spare {
    fn cut_from(&self, program: &mut Program) -> Outcome<()> {
        for &module in self.names {
            let is_long = |it: &Part| it.is_function && it.size() >= SHORTEST;
            let parts = program.find(|it| is_long(it) && is_peculiar_to(&[module], &it.name));
            if parts.is_empty() {
                return Err(format!("the program has nothing named {module} to leave out").into());
            }
            parts.into_iter().for_each(|it| program.parts[it].cut());
        }
        // This also finds a function that does the work of another, of the same code.
        let is_known = |caller: &str| {
            STANDARD.iter().any(|it| caller.trim_start_matches('<').starts_with(it))
                || self.names.iter().chain(self.callers).any(|it| caller.contains(it))
        };
        for caller in program.find(|it| it.is_function && !is_known(&it.name)) {
            let is_ours = |it: &Part| it.is_cut() && is_peculiar_to(self.names, &it.name);
            if let Some(&cut) = program.used_by(&[caller], is_ours).first() {
                let [caller, cut] = [caller, cut].map(|it| &program.parts[it].name);
                return Err(format!("{caller} calls {cut}, which is left out").into());
            }
        }
        Ok(())
    }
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
    let start = memmem::find(program, tables)?.checked_sub(HEADER)?;
    let font = &mut program[start..];
    for table in LETTERS {
        let entry = memmem::find(font, table)?;
        let number = |at| Some(u32::from_be_bytes(*font[entry + at..].first_chunk()?) as usize);
        let (offset, length) = (number(8)?, number(12)?);
        font.get_mut(offset..offset + length)?.fill(0);
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::tests::program_of;

    #[test]
    fn only_what_no_other_code_can_share_is_left_out() {
        let is_cut = |name| is_peculiar_to(&["exr::"], name);
        assert!(is_cut("exr::meta::read::h1") && is_cut("<T as exr::io::Data>::read::h2"));
        assert!(!is_cut("<exr::Block as core::clone::Clone>::clone::h3"));
        assert!(!is_cut("exr::meta::read::{{closure}}::h4") && !is_cut("image::open::h5"));
    }

    #[test]
    fn a_renamed_module_a_new_caller_and_another_engine_each_stop_the_export() {
        let spare = Spare { names: &["exr::"], callers: &["image::"], is_needed_by: |_| false };
        let cut = |names| {
            let bytes = program_of(names);
            spare.cut_from(&mut Program::read(&bytes).unwrap()).map_err(|it| it.to_string())
        };
        assert_eq!(cut(["image::open", "exr::read"]), Ok(()));
        assert!(cut(["image::open", "openexr::read"]).unwrap_err().contains("nothing named exr::"));
        assert!(cut(["backrooms::play", "exr::read"])
            .unwrap_err()
            .contains("backrooms::play calls exr::read"));
        let other = trimmed(&program_of(["fyrox-impl-2.0.0", "exr::read"]), b"backrooms pack 1\n");
        assert!(other.unwrap_err().to_string().contains("no longer fyrox-impl-1.0.1"));
    }

    #[test]
    fn the_tables_of_east_asian_encodings_stay_if_the_program_names_one() {
        let is_cut = |user| {
            let bytes = program_of([user, "encoding_rs::data::JIS0208_SYMBOLS"]);
            let mut program = Program::read(&bytes).unwrap();
            cut_legacy_tables(&mut program);
            program.parts[1].is_cut()
        };
        assert!(is_cut("encoding_rs::UTF_8_INIT") && !is_cut("encoding_rs::SHIFT_JIS_INIT"));
    }

    #[test]
    fn a_picture_of_16_bits_is_known_by_its_header() {
        let mut picture = SPECK.to_vec();
        let is_deep = |bytes: &[u8]| File { path: "a.glb", bytes }.has_picture_of_16_bits();
        assert!(!is_deep(&picture));
        picture[24] = 16;
        assert!(is_deep(&[b"glTF", &picture[..]].concat()));
    }
}
