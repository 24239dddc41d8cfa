//! From a file's bytes to its text.

use super::error::Fault;

/// How the files begin that teachers pick by mistake.
const OTHER_FORMATS: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a workbook (.xlsx, .ods or .numbers) or another zip file"),
    (b"\xd0\xcf\x11\xe0", "an Excel workbook (.xls) or another Office file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "rich text"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
];

/// Windows-1252 from 0x80 to 0x9F. Every other byte is its own code point.
const WINDOWS_1252: &str = "€\u{fffd}‚ƒ„…†‡ˆ‰Š‹Œ\u{fffd}Ž\u{fffd}\u{fffd}‘’“”•–—˜™š›œ\u{fffd}žŸ";

/// The text, with `\n` for every line end and U+FFFD for every damaged character.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if let Some((_, what)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Fault::NotCsv(what));
    }
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(Fault::NotCsv("UTF-32 text"));
        }
        [0xff, 0xfe, ..] => utf_16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf_16(bytes, u16::from_be_bytes),
        _ if has_high_bytes_at(1, bytes) => utf_16(bytes, u16::from_le_bytes),
        _ if has_high_bytes_at(0, bytes) => utf_16(bytes, u16::from_be_bytes),
        _ if is_utf_8(bytes) => String::from_utf8_lossy(bytes).into_owned(),
        _ => bytes.iter().copied().map(windows_1252).collect(),
    };
    // Files that were joined have marks in the middle, and DOS ended a file with Ctrl+Z.
    let text = text.replace('\u{feff}', "");
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(Fault::NotCsv("binary data"));
    }
    let start = text.trim_start().chars().take(9).collect::<String>().to_ascii_lowercase();
    if ["<!doctype", "<html", "<?xml"].iter().any(|tag| start.starts_with(tag)) {
        return Err(Fault::NotCsv("a web page or XML"));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// UTF-16 with no mark shows by the zero half of each digit, separator and line end.
fn has_high_bytes_at(half: usize, bytes: &[u8]) -> bool {
    let narrow = bytes.chunks_exact(2).filter(|pair| pair[half] == 0 && pair[1 - half] != 0);
    narrow.count() * 10 > bytes.len()
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    String::from_utf16_lossy(&units.collect::<Vec<u16>>())
}

/// Damaged UTF-8 counts too, or its sound characters would all be garbled without a word. It shows
/// by sequences that would be nonsense in Windows-1252, such as `Ã—` for `×`.
fn is_utf_8(bytes: &[u8]) -> bool {
    let telling = |c: char| matches!(c, '\u{a0}'..='\u{ff}' | '\u{2000}'..='\u{2fff}' | '\u{feff}');
    bytes.utf8_chunks().all(|chunk| chunk.invalid().is_empty())
        || bytes.utf8_chunks().any(|chunk| chunk.valid().contains(telling))
}

fn windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|index| WINDOWS_1252.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}
