//! The characters of the game's font, for a teacher's page that is too small to carry the font.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// Codes in hexadecimal. A test holds them to `data/fonts/DejaVuSansMono.ttf`.
static RANGES: LazyLock<Vec<RangeInclusive<u32>>> = LazyLock::new(|| {
    let code = |digits| u32::from_str_radix(digits, 16).unwrap_or_default();
    let ranges = include_str!("font.txt").split_whitespace();
    let ends = ranges.map(|range| range.split_once('-').unwrap_or((range, range)));
    ends.map(|(first, last)| code(first)..=code(last)).collect()
});

pub fn has(character: char) -> bool {
    let code = u32::from(character);
    let at = RANGES.partition_point(|range| *range.end() < code);
    RANGES.get(at).is_some_and(|range| range.contains(&code))
}

#[test]
fn the_list_is_the_fonts_own() {
    let file = include_bytes!("../../../../../data/fonts/DejaVuSansMono.ttf");
    let font = ttf_parser::Face::parse(file, 0).unwrap();
    let drawn = |c| font.glyph_index(c).is_some_and(|glyph| glyph.0 != 0);
    assert_eq!((' '..'\u{20000}').find(|&c| drawn(c) != has(c)), None);
}
