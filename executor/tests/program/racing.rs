//! `--challenge`, and the link that `autoplay` prints.

use crate::{assert_mistake, backrooms, json_lines};
use rules::race::{Challenge, LONGEST_LINK};

/// A level's link and a descent's, from the first release that had them.
const LINKS: &str = include_str!("../../../game/tests/fixtures/challenge-1.txt");

#[test]
fn the_bot_races_a_released_link_and_sends_one_back() {
    for link in LINKS.lines() {
        let lines =
            json_lines(&format!("autoplay --challenge {link} --no-entities --headless --json"));
        let back = lines.last().unwrap()["challenge"].as_str().unwrap();
        assert!(back.len() <= LONGEST_LINK && back.starts_with("https://example.org/"), "{back}");
        let [sent, back] = &Challenge::from_links(&[link, back]).unwrap()[..] else { panic!() };
        let levels = sent.track.levels().len();
        assert_eq!([lines.len(), back.legs.len(), back.entry.result.cleared as usize], [levels; 3]);
        assert!(back.others.contains(&sent.entry) && !back.entry.runner.is(sent.entry.runner));
    }
}

#[test]
fn a_bad_link_or_a_flag_that_a_race_cannot_obey_is_named() {
    let [level, descent] = Vec::from_iter(LINKS.lines())[..] else { panic!() };
    for (flags, cause) in [
        (format!("--challenge {}", &level[..90]), "cut short"),
        (format!("--challenge {level}{}", "0".repeat(2000)), "too long"),
        ("--challenge https://example.org/".into(), "#challenge="),
        (format!("--challenge {level} --challenge {descent}"), "different challenges"),
        (format!("--challenge {level} --seed 1"), "--seed"),
        (format!("--challenge {level} --level 2"), "--level"),
        (format!("autoplay --challenge {level} --levels 2"), "--levels"),
    ] {
        assert_mistake(&mut backrooms(&flags), cause);
    }
}
