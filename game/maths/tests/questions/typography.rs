//! Questions look as they would in a textbook, and fit the dialog.

use crate::SAMPLE;

/// Beyond ASCII, the characters known to be in DejaVu Sans Mono.
const SYMBOLS: &str = "×÷−√≈°⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ₀₁₂₃₄₅₆₇₈₉";

pub fn in_font(c: char) -> bool {
    matches!(c, ' '..='~') || SYMBOLS.contains(c)
}

fn lines() -> impl Iterator<Item = &'static str> {
    SAMPLE.iter().flat_map(|q| q.prompt.split('\n').chain(q.solution.split('\n')))
}

#[test]
fn lines_fit_and_the_font_has_their_characters() {
    for line in lines() {
        assert!((1..=44).contains(&line.chars().count()), "{line:?}");
        assert_eq!(line, line.trim());
        assert!(line.chars().all(in_font), "{line:?}");
    }
    for question in SAMPLE.iter() {
        assert!(question.prompt.lines().count() <= 3, "{question:?}");
        assert!(question.solution.lines().count() <= 8, "{question:?}");
    }
}

#[test]
fn a_slip_is_named_in_two_lines_that_the_font_can_draw() {
    for (sentence, _) in SAMPLE.iter().flat_map(|question| &question.slips) {
        assert!(sentence.chars().count() <= 80 && sentence.chars().all(in_font), "{sentence}");
    }
}

#[test]
fn nothing_is_written_as_a_programmer_would() {
    for line in lines() {
        for fault in ["-", "*", "^", "  ", "+ −", "− −", "× −", "÷ −", "−−", "−0 "]
        {
            assert!(!line.contains(fault), "{fault:?} in {line:?}");
        }
    }
}

#[test]
fn prompts_have_no_needless_ones_or_zeros() {
    for question in SAMPLE.iter() {
        // Padded, with brackets and signs as gaps, so a pattern can match a whole number.
        let padded = format!(" {} ", question.prompt.replace(['\n', ')'], " "));
        let gapped = padded.replace(['(', '−'], " ");
        assert!(
            ![" + 0 ", " − 0 ", " 1(", "(0 "].iter().any(|f| padded.contains(f)),
            "{question:?}"
        );
        assert!(
            ![" 1x", " 0x", " 1√", "√1 ", "/1 "].iter().any(|f| gapped.contains(f)),
            "{question:?}"
        );
        let chars: Vec<char> = padded.chars().collect();
        let raised = |c: char| "⁰¹²³⁴⁵⁶⁷⁸⁹⁻".contains(c);
        let lone_one = |w: &[char]| w[1] == '¹' && !raised(w[0]) && !raised(w[2]);
        assert!(!chars.windows(3).any(lone_one), "{question:?}");
    }
}
