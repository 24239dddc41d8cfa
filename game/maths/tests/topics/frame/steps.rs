//! Checks worked steps. A step is a sentence, or maths, or `Reason: maths`.

use super::answer::{Answer, Case};
use super::calculator::{any_letters, digits, Letters};
use super::real::{whole, Real};
use super::units;

const RELATIONS: [char; 7] = ['=', '≈', '≠', '<', '>', '≤', '≥'];

/// Checks one step in each case, and tells whether it had any maths to check.
pub fn check(step: &str, cases: &[Case]) -> bool {
    // A ratio's colon has a space before it too.
    let colon = step.rmatch_indices(": ").find(|(at, _)| !step[..*at].ends_with(' '));
    let (reason, maths) = colon.map_or(("", step), |(at, _)| (&step[..at], &step[at + 2..]));
    assert!(!reason.contains(RELATIONS), "maths hides in the reason of {step:?}");
    if !maths.contains(RELATIONS) {
        return false;
    }
    for (turn, (given, expected)) in (0..).zip(cases.iter().cycle().take(cases.len().max(2))) {
        let mut letters = given.clone();
        if maths.contains(char::is_alphabetic) {
            letters.extend(any_letters(turn));
        }
        for claim in maths.trim_end_matches('.').split(", so ").flat_map(|c| c.split(" and ")) {
            let expected = *expected || !given.iter().any(|letter| claim.contains(letter.0));
            let found = claim.split(" or ").any(|chain| holds(chain, &letters));
            assert_eq!(found, expected, "{claim:?} with {given:?}");
        }
    }
    true
}

/// Whether every link of a chain such as `2 < x + 1 ≤ 7` is true. A side in words, such as
/// `Area` or `distance ÷ time`, is passed over. Units count only if both sides have one.
pub fn holds(chain: &str, letters: &Letters) -> bool {
    let sides: Vec<&str> = chain.split(RELATIONS).map(str::trim).collect();
    assert!(sides.len() > 1, "{chain:?} claims nothing");
    sides.windows(2).zip(chain.matches(RELATIONS)).all(|(pair, relation)| {
        if pair.iter().any(|side| in_words(side)) {
            return true;
        }
        let [(left, from), (right, to)] = [pair[0], pair[1]].map(units::split);
        let (a, b) = match (Answer::read(left, letters), Answer::read(right, letters)) {
            (Answer::Number(a), Answer::Number(b)) => (a, b),
            (a, b) => return relation == "=" && a == b,
        };
        let a = if from.is_empty() || to.is_empty() { a } else { units::convert(a, from, to) };
        match relation {
            "=" if right.ends_with('…') && is_plain(right) && !left.contains('…') => {
                (a - b).abs() < last_place(right)
            }
            "=" if left.contains('…') || right.contains('…') => {
                (a - b).abs() * whole(500) < a.abs()
            }
            "=" => a == b,
            "≈" => (a - b).abs() * whole(2) <= last_place(right),
            "≠" => a != b,
            "<" => a < b,
            ">" => a > b,
            "≤" => a <= b,
            _ => a >= b,
        }
    })
}

fn in_words(side: &str) -> bool {
    let wordy = |word: &str| word.len() > 3 && word.chars().all(|c| c.is_ascii_alphabetic());
    !side.contains(|c: char| c.is_ascii_digit()) && side.split([' ', '(', ')', '/']).any(wordy)
}

fn bare(number: &str) -> &str {
    number.trim_matches(['−', '¤', '°', '…', '%'])
}

fn is_plain(number: &str) -> bool {
    digits(bare(number)) == bare(number).len()
}

/// The worth of the last digit that a rounded number shows.
fn last_place(number: &str) -> Real {
    assert!(is_plain(number), "{number:?} is not a rounded number");
    let plain = bare(number).replace(' ', "");
    let index = match plain.split_once('.') {
        Some((_, places)) => -(places.len() as i32),
        None => (plain.len() - plain.trim_end_matches('0').len()) as i32,
    };
    whole(10).pow(index - if number.ends_with('%') { 2 } else { 0 })
}

#[test]
fn false_steps_are_found() {
    let x = [('x', whole(3))];
    for step in ["2x + 1 = 7", "4 : 6 = 2 : 3", "√10 = 3.16… ≈ 3.2", "1.5 km = 1500 m", "2 < x ≤ 3"]
    {
        assert!(holds(step, &x), "{step}");
    }
    for step in
        ["2x = 7", "4 : 6 = 3 : 2", "√10 ≈ 3.1", "1.5 km = 150 m", "1/3 = 0.33", "2 < x < 3"]
    {
        assert!(!holds(step, &x), "{step}");
    }
}
