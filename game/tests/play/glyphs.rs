//! Loading checks the layouts' and prefabs' own texts against the font. These are the others.

use crate::rig::files;
use fyrox::gui::font::{Font, FontStyles};
use maths::diagram::Shape;
use maths::number::Currency;
use maths::question::{Question, Topic, MAX_TIER};
use std::collections::BTreeSet;

fn assert_drawable(characters: BTreeSet<char>) {
    let bytes = files().get("data/fonts/DejaVuSansMono.ttf").unwrap();
    let font =
        Font::from_memory(bytes, 1024, FontStyles::default(), vec![]).unwrap().inner.unwrap();
    let missing: String =
        characters.iter().filter(|&&c| !c.is_control() && !font.has_glyph(c)).collect();
    assert!(characters.contains(&'−') && missing.is_empty(), "{missing}");
}

#[test]
fn the_font_has_every_character_of_every_topic_and_currency() {
    let mut text: String = Currency::ALL.iter().map(|currency| currency.sign()).collect();
    for topic in Topic::all() {
        text += topic.name;
        let drawn = (0..500).map(|number| topic.numbered(number % MAX_TIER + 1, number));
        for question in drawn.chain(topic.example()) {
            let Question { prompt, solution, key, slips, diagram, .. } = question;
            text.extend([prompt, solution, key.to_string(), key.choices().concat()]);
            text.extend(slips.into_iter().map(|(slip, value)| slip + &key.show(&value)));
            for diagram in diagram.iter() {
                text += diagram.words();
                text.extend(diagram.marks().iter().map(|mark| match mark {
                    Shape::Label { text, .. } => text.as_str(),
                    _ => "",
                }));
            }
        }
    }
    assert_drawable(text.chars().collect());
}

#[test]
fn the_font_has_every_character_that_the_code_could_show() {
    let sources = fyrox::walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let files =
        sources.into_iter().filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
    let hints = ["", "abc", "1.5", "1.000", &"9".repeat(40)]
        .map(|text| maths::number::read_whole(text).unwrap_err().to_string());
    assert_drawable(files.chain(hints).collect::<String>().chars().collect());
}
