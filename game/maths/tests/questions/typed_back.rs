//! No sum that stands in a prompt is its answer.

use maths::question::{Topic, Verdict, MAX_TIER};

/// Every run of numbers and signs in `line`, and every part of one from a number to a number.
fn sums(line: &str) -> Vec<String> {
    let in_sum =
        |word: &&str| word.chars().all(|c| c.is_numeric() || "+−×÷/().,%¤$°√⁻".contains(c));
    let words: Vec<&str> = line.split(' ').map(|it| it.trim_end_matches(['.', '?', ','])).collect();
    let spans = (0..words.len()).flat_map(|from| (from..words.len()).map(move |to| from..=to));
    let spans = spans.filter(|span| words[span.clone()].iter().all(in_sum));
    let is_sum = |text: &String| text.chars().skip(1).any(|c| "+−×÷/√²³".contains(c));
    spans.map(|span| words[span].join(" ")).filter(is_sum).collect()
}

fn spellings(sum: &str) -> [String; 6] {
    let typed = sum.replace('÷', "/").replace('×', "*").replace('−', "-");
    // Without its space, 1 1/2 is another number, which may happen to be the answer.
    let spaced = ["+", "-", "*", "/"].iter();
    let tight = spaced
        .fold(typed.replace(['(', ')'], ""), |it, sign| it.replace(&format!(" {sign} "), sign));
    [
        sum.into(),
        tight.replace('*', "x"),
        tight.replace('/', ".0/"),
        format!("= {typed}"),
        tight,
        typed,
    ]
}

#[test]
fn no_sum_typed_back_is_right_unless_it_is_the_answers_own_form() {
    let mut tried = 0;
    for (topic, tier) in Topic::all().flat_map(|it| (1..=MAX_TIER).map(move |tier| (it, tier))) {
        for question in (0..60).map(|number| topic.numbered(tier, number)) {
            let numbers = question.prompt.split(|c: char| !c.is_ascii_digit() && c != '.');
            let numbers =
                Vec::from_iter(numbers.map(|it| it.trim_matches('.')).filter(|it| !it.is_empty()));
            // A story has its division in words.
            let pairs =
                numbers.iter().flat_map(|a| numbers.iter().map(move |b| format!("{a} ÷ {b}")));
            let is_fraction =
                question.key.text().contains('/') || !question.key.choices().is_empty();
            // 12/1 is the reciprocal of 1/12.
            let pairs = pairs.filter(|_| !is_fraction && !question.prompt.contains("reciprocal"));
            let bare = |text: &str| {
                text.replace('−', "-")
                    .replace(['×', 'x', '*'], "×")
                    .replace([' ', ',', '=', '(', ')', '+'], "")
            };
            for text in
                question.prompt.lines().flat_map(sums).chain(pairs).flat_map(|it| spellings(&it))
            {
                let is_right = question.mark(&text) == Verdict::Right;
                assert!(
                    !is_right || bare(&text) == bare(&question.key.text()),
                    "{text:?} for {question:?}"
                );
                tried += 1;
            }
        }
    }
    assert!(tried > 100_000, "{tried}");
}
