//! Each named slip, made on purpose, gives the number that the game names it for.

use crate::evaluate::evaluate;
use crate::{named, Whole};
use crate::{oracle, SAMPLE};
use maths::question::Question;

/// Words of a slip's sentence, the end of a prompt, and the sum that someone does who makes that slip.
const MADE: &[(&str, &str, &str)] = &[
    ("is the right", "−13 − (−28)", "−15"),
    ("drops a carry", "469 + 332", "700 + 90 + 1"),
    ("takes the smaller", "96 − 27", "(90 − 20) + (7 − 6)"),
    ("is one step", "\n9 × 3", "9 × 4"),
    ("is the sum", "\n9 × 3", "9 + 3"),
    ("multiplies by the", "61 × 36", "61 × 3 + 61 × 6"),
    ("loses a minus", "−48 + 21 − (−50)", "−48 + 21 − 50"),
    ("divides by the percentage", "35% of 140?", "140 ÷ 35"),
    ("is the part", "25% of 20?", "75% of 20"),
    ("is only the", "Increase 220 by 85%.", "85% of 220"),
    ("changes the number", "Increase 220 by 85%.", "220 − 85% of 220"),
    ("treats the percentage", "Increase 220 by 85%.", "220 + 85"),
    ("is the change", "$32 to $8.\nWhat is the percentage decrease?", "32 − 8"),
    ("compares the change", "$32 to $8.\nWhat is the percentage decrease?", "100 × (32 − 8) ÷ 8"),
    ("takes the percentage", "40% of a number is 20.\nWhat is the number?", "40% of 20"),
    (
        "adds the percentages",
        "Decrease 600 by 10%, then\nincrease the result by 30%.",
        "120% of 600",
    ),
    ("works from left", "\n2 + 9 × 9", "(2 + 9) × 9"),
    ("ignores the brackets", "\n5 + 5 × (8 + 6)", "5 + 5 × 8 + 6"),
    ("multiplies base by", "\n6²", "6 × 2"),
    ("multiplies base by", "log₁₀ x = 2", "10 × 2"),
    ("multiplies base by", "(3x + 3)² + 4", "3 × 2 + 4"),
    ("swaps the base", "\n6²", "2⁶"),
    ("multiplies the indices", "9⁴ × 9⁷ = 9ⁿ", "4 × 7"),
    ("divides the indices", "3¹² ÷ 3⁶", "3²"),
    ("adds the indices", "(8⁸)⁵ ÷ 8⁵ = 8ⁿ", "8 + 5 − 5"),
    ("makes a power", "8⁶ × 8⁻³ − 7⁰", "8³ − 0"),
    ("is the number", "\n4x² + 3x + 5", "3"),
    ("adds the brackets'", "\n(x + 9)(x + 4)", "9 + 4"),
    ("multiplies only the", "\n4(x − 9) + 6", "−9 + 6"),
    ("multiplies only the", "\n4(x + 8) = 72", "(72 − 8) ÷ 4"),
    ("moves a number", "\n3x + 9 = 18", "(18 + 9) ÷ 3"),
    ("stops a step", "\n2x − 7 = 1", "1 + 7"),
    ("subtracts the number", "\n8x = 64", "64 − 8"),
    ("halves the number", "√100 + √36", "100 ÷ 2 + 36 ÷ 2"),
    ("stops before taking", "\n√48 = k√3", "48 ÷ 3"),
    ("squares the root", "(5√2)²", "5 × 2"),
    ("divides by the base", "\nlog₇ 49", "49 ÷ 7"),
];

/// Works on each pair of neighbours in turn, inside the brackets too.
fn left_to_right(expression: &str) -> f64 {
    if let Some(open) = expression.rfind(['(', '[']) {
        let close = open + expression[open..].find([')', ']']).unwrap();
        let inside = left_to_right(&expression[open + 1..close]);
        return left_to_right(&format!(
            "{}{inside}{}",
            &expression[..open],
            &expression[close + 1..]
        ));
    }
    let operand = |word: &str| {
        let digits = word.trim_end_matches(['²', '³']);
        evaluate(&format!("x{}", &word[digits.len()..]), digits.parse().unwrap())
    };
    let words: Vec<&str> = expression.split(' ').collect();
    words[1..].chunks(2).fold(operand(words[0]), |value, step| {
        evaluate(&format!("x {} ({})", step[0], operand(step[1])).replace('-', "−"), value)
    })
}

/// Where the slip is a misreading of the prompt, the answer to what was read.
fn misread(question: &Question, slip: &str) -> Option<f64> {
    let line = question.prompt.lines().nth(1).unwrap_or_default();
    let in_order = question.topic == named("order-of-operations");
    Some(match slip {
        "is the right" => -oracle::solve(&question.prompt),
        "works from left" => left_to_right(line),
        "ignores the brackets" => evaluate(&line.replace(['(', ')', '[', ']'], ""), 0.0),
        "multiplies base by" if in_order => {
            evaluate(&line.replace('²', "(2)").replace('³', "(3)"), 0.0)
        }
        "loses a minus" => evaluate(&line.replace("− (−", "− ("), 0.0),
        "is the sum" => evaluate(&line.replace('×', "+"), 0.0),
        "is what a" => evaluate(&line.replace('°', ""), 0.0).round(),
        "uses the cosine" => {
            let spaced = line.replace("sin(", "sin (").replace("sin ", "sin(90° + ");
            evaluate(&spaced.replace("(90° + ", "(x + ").replace('°', "°)"), 90f64.to_radians())
                .round()
        }
        _ => return None,
    })
}

#[test]
fn a_slip_made_by_hand_is_named() {
    for &(slip, end, sum) in MADE {
        let question = SAMPLE.iter().find(|question| question.prompt.ends_with(end)).expect(end);
        let named = question.slip(&(evaluate(sum, 0.0).round() as i64).into());
        assert!(named.is_some_and(|sentence| sentence.contains(slip)), "{question:?}");
    }
}

#[test]
fn every_slip_is_checked_and_a_misread_prompt_gives_the_number_that_is_named_for_it() {
    let slips =
        Vec::from_iter(MADE.iter().map(|made| made.0).chain(["uses the cosine", "is what a"]));
    for question in SAMPLE.iter() {
        for (sentence, value) in &question.slips {
            let slip = slips.iter().find(|&slip| sentence.contains(slip)).expect(sentence);
            let Some(made) = misread(question, slip) else { continue };
            let value = value.whole().unwrap() as f64;
            assert!((made - value).abs() < 1e-5, "{slip:?} gives {made} in {question:?}");
        }
    }
    let named = || SAMPLE.iter().flat_map(|question| &question.slips);
    assert!(slips.iter().all(|slip| named().any(|(sentence, _)| sentence.contains(slip))));
}

#[test]
fn the_right_answer_is_no_slip_and_its_negative_always_is() {
    for question in SAMPLE.iter() {
        let answer = question.whole();
        assert_eq!(question.slip(&answer.into()), None, "{question:?}");
        assert!(answer == 0 || question.slip(&(-answer).into()).is_some(), "{question:?}");
    }
}
