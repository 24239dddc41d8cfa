//! Each named slip, made on purpose, gives the number that the game names it for.

use crate::evaluate::evaluate;
use crate::{oracle, SAMPLE};
use backrooms_rules::maths::{Category, Question, Slip, Slip::*, Topic};
use std::collections::HashSet;
use strum::IntoEnumIterator;

/// A slip, the end of a prompt, and the sum that someone does who makes that slip.
const MADE: &[(Slip, &str, &str)] = &[
    (WrongSign, "−13 − (−28)", "−15"),
    (DroppedCarry, "469 + 332", "700 + 90 + 1"),
    (SmallerFromLarger, "96 − 27", "(90 − 20) + (7 − 6)"),
    (NextInTable, "\n9 × 3", "9 × 4"),
    (AddedFactors, "\n9 × 3", "9 + 3"),
    (TensAsUnits, "61 × 36", "61 × 3 + 61 × 6"),
    (MinusMinus, "−48 + 21 − (−50)", "−48 + 21 − 50"),
    (DividedByPercent, "35% of 140?", "140 ÷ 35"),
    (OtherPart, "25% of 20?", "75% of 20"),
    (OnlyTheChange, "Increase 220 by 85%.", "85% of 220"),
    (WrongDirection, "Increase 220 by 85%.", "220 − 85% of 220"),
    (PercentAsAmount, "Increase 220 by 85%.", "220 + 85"),
    (AmountAsPercent, "$32 to $8.\nWhat is the percentage decrease?", "32 − 8"),
    (ChangeOverNewPrice, "$32 to $8.\nWhat is the percentage decrease?", "100 × (32 − 8) ÷ 8"),
    (PercentOfResult, "40% of a number is 20.\nWhat is the number?", "40% of 20"),
    (AddedPercents, "Decrease 600 by 10%, then\nincrease the result by 30%.", "120% of 600"),
    (LeftToRight, "\n2 + 9 × 9", "(2 + 9) × 9"),
    (IgnoredBrackets, "\n5 + 5 × (8 + 6)", "5 + 5 × 8 + 6"),
    (BaseTimesIndex, "\n6²", "6 × 2"),
    (BaseTimesIndex, "log₁₀ x = 2", "10 × 2"),
    (BaseTimesIndex, "(3x + 3)² + 4", "3 × 2 + 4"),
    (SwappedIndex, "\n6²", "2⁶"),
    (MultipliedIndices, "9⁴ × 9⁷ = 9ⁿ", "4 × 7"),
    (DividedIndices, "3¹² ÷ 3⁶", "3²"),
    (AddedNestedIndices, "(8⁸)⁵ ÷ 8⁵ = 8ⁿ", "8 + 5 − 5"),
    (ZeroIndex, "8⁶ × 8⁻³ − 7⁰", "8³ − 0"),
    (CoefficientOfX, "\n4x² + 3x + 5", "3"),
    (AddedConstants, "\n(x + 9)(x + 4)", "9 + 4"),
    (HalfExpanded, "\n4(x − 9) + 6", "−9 + 6"),
    (HalfExpanded, "\n4(x + 8) = 72", "(72 − 8) ÷ 4"),
    (MovedWithSign, "\n3x + 9 = 18", "(18 + 9) ÷ 3"),
    (Undivided, "\n2x − 7 = 1", "1 + 7"),
    (SubtractedCoefficient, "\n8x = 64", "64 − 8"),
    (HalvedForRoot, "√100 + √36", "100 ÷ 2 + 36 ÷ 2"),
    (RootNotTaken, "\n√48 = k√3", "48 ÷ 3"),
    (HalfSquared, "(5√2)²", "5 × 2"),
    (DividedByBase, "\nlog₇ 49", "49 ÷ 7"),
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
fn misread(question: &Question, slip: Slip) -> Option<f64> {
    let line = question.prompt.lines().nth(1).unwrap_or_default();
    let in_order = question.topic == Topic::Generated(Category::OrderOfOperations);
    Some(match slip {
        WrongSign => -oracle::solve(&question.prompt),
        LeftToRight => left_to_right(line),
        IgnoredBrackets => evaluate(&line.replace(['(', ')', '[', ']'], ""), 0.0),
        BaseTimesIndex if in_order => evaluate(&line.replace('²', "(2)").replace('³', "(3)"), 0.0),
        MinusMinus => evaluate(&line.replace("− (−", "− ("), 0.0),
        AddedFactors => evaluate(&line.replace('×', "+"), 0.0),
        Radians => evaluate(&line.replace('°', ""), 0.0).round(),
        Cosine => {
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
        assert_eq!(question.slip(evaluate(sum, 0.0).round() as i64), Some(slip), "{question:?}");
    }
}

#[test]
fn a_misread_prompt_gives_the_number_that_is_named_for_it() {
    for question in SAMPLE.iter() {
        for &(slip, value) in &question.slips {
            let Some(made) = misread(question, slip) else { continue };
            assert!((made - value as f64).abs() < 1e-5, "{slip:?} gives {made} in {question:?}");
        }
    }
}

#[test]
fn every_slip_is_checked() {
    let sine = [Cosine, Radians];
    assert!(sine.iter().all(|slip| SAMPLE.iter().any(|q| q.slips.iter().any(|s| s.0 == *slip))));
    let checked: HashSet<Slip> = MADE.iter().map(|made| made.0).chain(sine).collect();
    assert_eq!(checked, Slip::iter().collect());
}

#[test]
fn the_right_answer_is_no_slip_and_its_negative_always_is() {
    for question in SAMPLE.iter().filter(|question| !question.slips.is_empty()) {
        assert_eq!(question.slip(question.answer), None, "{question:?}");
        assert!(question.answer == 0 || question.slip(-question.answer).is_some(), "{question:?}");
    }
}
