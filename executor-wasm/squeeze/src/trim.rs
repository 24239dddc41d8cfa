//! What the engine brings into the program, and the game has no use for.
//!
//! The engine turns these on in its dependencies, where no feature of ours can turn them off.

use crate::pack::{files_of, File};
use crate::program::{Outcome, Program};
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
        is_needed_by: |file| file.has_picture(&[b"II*\0", b"MM\0*"]),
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
        callers: &[],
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
/// The table of the engine's own lighting. What that lights is not shown.
const LIGHTING: Table = Table {
    start: b"\xf9\x20\xe8\x3b\xe5\x20\xc9\x3b\xbf\x20\x8d\x3b\xae\x20\x25\x3b",
    length: 256 * 256 * 4,
    crc: 0xcca4_58fe,
};

struct Table {
    start: &'static [u8],
    length: usize,
    /// Of all its bytes, so that a table of another length never costs what lies after it.
    crc: u32,
}

impl Table {
    fn blank(&self, program: &mut [u8]) -> Option<()> {
        let at = memmem::find(program, self.start)?;
        let table = program.get_mut(at..at + self.length)?;
        (crc32fast::hash(table) == self.crc).then(|| table.fill(0))
    }
}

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
    let mut bytes = program.write();
    if !files.iter().any(shows_sky) {
        blank_sky(&mut bytes)?;
    }
    if !files.iter().any(|file| file.has_id(FONT)) {
        for style in FONT_STYLES {
            blank_letters(&mut bytes, style).ok_or("a style of the engine's font was not found")?;
        }
    }
    LIGHTING.blank(&mut bytes).ok_or("the engine's lighting table was not found whole")?;
    Ok(bytes)
}

impl Spare {
    fn cut_from(&self, program: &mut Program) -> Outcome<()> {
        for &module in self.names {
            let is_part =
                |name: &str, length| length >= SHORTEST && is_peculiar_to(&[module], name);
            if program.cut(is_part) == 0 {
                return Err(format!("the program has nothing named {module} to leave out").into());
            }
        }
        // This also finds a function that does the work of another, of the same code.
        let is_known = |caller: &str| {
            STANDARD.iter().any(|it| caller.trim_start_matches('<').starts_with(it))
                || self.names.iter().chain(self.callers).any(|it| caller.contains(it))
        };
        let mut calls = program.calls_to_cut().filter(|it| is_peculiar_to(self.names, it.1));
        match calls.find(|(caller, _)| !is_known(caller)) {
            Some((caller, cut)) => Err(format!("{caller} calls {cut}, which is left out").into()),
            None => Ok(()),
        }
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
    let entry = memmem::find(font, b"glyf")?;
    let number = |at| Some(u32::from_be_bytes(*font[entry + at..].first_chunk()?) as usize);
    let (offset, length) = (number(8)?, number(12)?);
    font.get_mut(offset..offset + length).map(|outlines| outlines.fill(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::put_sized;

    #[test]
    fn only_what_no_other_code_can_share_is_left_out() {
        let is_cut = |name| is_peculiar_to(&["exr::"], name);
        assert!(is_cut("exr::meta::read::h1") && is_cut("<T as exr::io::Data>::read::h2"));
        assert!(!is_cut("<exr::Block as core::clone::Clone>::clone::h3"));
        assert!(!is_cut("exr::meta::read::{{closure}}::h4") && !is_cut("image::open::h5"));
    }

    /// Two functions with these names, of which the first calls the second.
    fn program_of(names: [&str; 2]) -> Vec<u8> {
        let (mut code, mut list, mut custom) = (vec![2], vec![2], b"\x04name\x01".to_vec());
        put_sized(&mut code, &[0, 0x10, 1, 0x0b]);
        put_sized(&mut code, &[&[0][..], &[1; SHORTEST], &[0x0b]].concat());
        for (index, name) in (0..).zip(names) {
            list.push(index);
            put_sized(&mut list, name.as_bytes());
        }
        put_sized(&mut custom, &list);
        let mut program = b"\0asm\x01\0\0\0".to_vec();
        for (id, section) in [(1, &[1, 0x60, 0, 0][..]), (3, &[2, 0, 0]), (10, &code), (0, &custom)]
        {
            program.push(id);
            put_sized(&mut program, section);
        }
        program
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
    fn a_table_is_blanked_only_if_all_of_it_is_as_expected() {
        let table = Table { start: b"ab", length: 4, crc: crc32fast::hash(b"abcd") };
        let blanked = |program: &[u8]| {
            let mut program = program.to_vec();
            table.blank(&mut program).map(|()| program)
        };
        assert_eq!(blanked(b"<abcd>").unwrap(), b"<\0\0\0\0>");
        assert_eq!([&b"<abc>>"[..], b"<abc", b"<>"].map(blanked), [None, None, None]);
    }
}
