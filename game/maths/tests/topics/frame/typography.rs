//! Questions look as they would in a textbook, and fit the dialog.

use maths::question::Question;

/// Beyond ASCII, the characters known to be in DejaVu Sans Mono.
const SYMBOLS: &str = "×÷−±√∛≈≠≤≥°πθ¤…′→∩∪⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ";

/// What a programmer might write, or a template filled in without care.
const FAULTS: &[&str] =
    &["*", "^", "  ", "+ −", "− −", "× −", "÷ −", "−−", " −0 ", " 1x", " 0x", "−1x", " 1(", "/1 "];

/// What must not follow the number 1.
const PLURALS: &str = "hours minutes seconds years days litres metres times parts squares places \
    rows layers zeros columns people homes tickets triangles regions";

pub fn check(question: &Question) {
    let fits = |text: &str, most: usize| {
        assert!((1..=most).contains(&text.chars().count()), "the length of {text:?}");
        assert_eq!(text, text.trim());
        let in_font = |c: char| matches!(c, ' '..='~' | '\n') || SYMBOLS.contains(c);
        assert!(text.chars().all(in_font), "a character of {text:?}");
        let padded = format!(" {} ", text.replace('\n', " "));
        assert!(!FAULTS.iter().any(|fault| padded.contains(fault)), "the notation of {text:?}");
        let mut after_one =
            padded.split(" 1 ").skip(1).filter_map(|rest| rest.split([' ', '.', ',', ':']).next());
        assert!(
            !after_one.any(|word| PLURALS.split(' ').any(|it| it == word)),
            "a plural in {text:?}"
        );
        let joins_words = |at: usize| padded[..at].ends_with(char::is_alphanumeric);
        assert!(padded.match_indices('-').all(|(at, _)| joins_words(at)), "a hyphen in {text:?}");
    };
    let slips = question.slips.iter().map(|slip| &slip.0);
    for text in slips.chain([&question.solution]).filter(|_| question.diagram.is_none()) {
        let mut words = text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase);
        let is_loose = |word: String| ["top", "bottom"].contains(&word.trim_end_matches('s'));
        assert!(!words.any(is_loose), "{text:?} lacks the exam's words");
    }
    fits(&question.prompt, 200);
    assert!(question.solution.lines().count() <= 7, "too many steps");
    question.solution.lines().for_each(|step| fits(step, 90));
    question.slips.iter().for_each(|(sentence, _)| fits(sentence, 90));
    question.key.choices().iter().for_each(|choice| fits(choice, 40));
}
