//! Puts a topic's questions to its solver, and holds everything else about them to account.

use super::{numbers_in, steps, typography, value, Answer, Real, Seen, Solved};
use maths::number::{Form, Hint, Value};
use maths::question::{Key, Question, Topic, Verdict, MAX_TIER};
use std::collections::HashSet;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// Works a question out from what the pupil sees, or gives `None` for wording it does not know.
pub type Solver = fn(&Seen) -> Option<Solved>;

/// Questions drawn for each tier, unless the variable `DRAWS` asks for another number.
const DRAWS: u32 = 2000;

/// The words that a prompt must have, one way or another, if its key insists on a form.
fn words_for(form: Form) -> &'static [&'static str] {
    match form {
        Form::Simplest => &["simplest form"],
        Form::Fraction | Form::Improper => &["fraction"],
        Form::Mixed => &["mixed number"],
        Form::Decimal => &["decimal", "ordinary number"],
        Form::UnitRatio => &["1 : n"],
        Form::Places(_) => &["decimal place", "to the nearest"],
        Form::Figures(_) => &["significant figure"],
        Form::Standard => &["standard form"],
        Form::Bearing => &["bearing"],
        Form::Factorised => &["actorise"],
        Form::Subject => &["subject", "formula"],
        Form::Line => &["y = mx + c"],
        Form::Solved => &["Solve"],
        _ => &[""],
    }
}

pub fn check(id: &str, solve: Solver) {
    let topic: Topic = id.parse().unwrap();
    let draws = std::env::var("DRAWS").map_or(DRAWS, |count| count.parse().expect("DRAWS"));
    let (mut all, mut with_slips, mut counts) = (HashSet::new(), 0, Vec::new());
    for tier in 1..=MAX_TIER {
        let (mut asked, mut checked) = (HashSet::new(), HashSet::new());
        for number in 0..draws {
            let question = topic.numbered(tier, number);
            let words = question.diagram.as_ref().map(|diagram| diagram.words().to_owned());
            // Choices in another order, or other wrong ones, do not make another question.
            let shown_as = (question.prompt.clone(), words, question.key.text());
            with_slips +=
                u32::from(question.slips.iter().any(|s| s.0 != maths::question::WRONG_SIGN));
            asked.insert(shown_as.clone());
            let mut choices = question.key.choices().to_vec();
            choices.sort();
            if checked.insert((shown_as, question.solution.clone(), choices)) {
                let passed = catch_unwind(AssertUnwindSafe(|| check_one(&question, solve))).is_ok();
                assert!(passed, "{id}, tier {tier}, number {number}:\n{}", shown(&question));
            }
        }
        let new = asked.difference(&all).count();
        assert!(new >= 20 && new * 2 > asked.len(), "tier {tier} has {new} questions of its own");
        counts.push(asked.len());
        all.extend(asked);
    }
    println!("{id}: {} different questions, by tier {counts:?}", all.len());
    assert!(all.len() >= 200, "only {} different questions, by tier {counts:?}", all.len());
    assert!(with_slips * 2 > draws * MAX_TIER, "only {with_slips} questions name a slip");
}

fn shown(question: &Question) -> String {
    let Question { prompt, key, solution, .. } = question;
    let words = question.diagram.as_ref().map_or("", |diagram| diagram.words());
    format!("{prompt}\n{words} {:?}\nAnswer: {key}\n{solution}", key.choices())
}

fn check_one(question: &Question, solve: Solver) {
    let (prompt, diagram) = (question.prompt.replace('\n', " "), question.diagram.as_ref());
    let mut choices = question.key.choices().to_vec();
    if let key @ Value::Algebra(_) = question.key.value() {
        choices
            .extend(question.slips.iter().map(|slip| &slip.1).chain([key]).map(Value::to_string));
        choices.sort();
    }
    let seen = Seen { prompt, printed: &question.prompt, choices: &choices, diagram };
    let Solved { answer, cases } = solve(&seen).expect("the solver does not know this wording");
    let answer = match answer {
        Answer::Number(number) => Answer::Number(rounded(number, &seen)),
        answer => answer,
    };
    assert_eq!(answer, printed(question), "the solver and the key differ");
    let form = question.key.form();
    assert!(words_for(form).iter().any(|words| seen.says(words)), "{form:?} is not asked for");
    let asks_fraction = seen.says("as a fraction") || seen.says("What fraction");
    assert!(!asks_fraction || matches!(form, Form::Fraction | Form::Simplest), "any form will do");
    assert!(!seen.says("simplest form") || form == Form::Simplest || !seen.choices.is_empty());

    let sums = question.solution.lines().filter(|step| steps::check(step, &cases)).count();
    let lines = question.solution.lines().count();
    assert!(sums < lines || question.solution.contains(": "), "no step says why");
    assert!(reaches(&question.solution, &answer), "the steps do not end in the answer");
    check_marking(question);
    typography::check(question);
}

/// `number` as the prompt says to round it.
fn rounded(number: Real, seen: &Seen) -> Real {
    let asks = |count: &i32, what: &str| seen.says(&format!("to {count} {what}"));
    if let Some(places) = (1..=4).find(|count| asks(count, "decimal place")) {
        number.places(places)
    } else if let Some(figures) = (1..=4).find(|count| asks(count, "significant figure")) {
        number.figures(figures)
    } else if seen.says("to the nearest whole number") || seen.says("to the nearest degree") {
        number.places(0)
    } else {
        number
    }
}

/// The answer as the key prints it, read back by the solver's own calculator.
fn printed(question: &Question) -> Answer {
    let text = question.key.text();
    let each = || text.split(", ").map(|part| value(part.rsplit(" = ").next().unwrap())).collect();
    let points = || Vec::from_iter(numbers_in(&text).chunks(2).map(|point| [point[0], point[1]]));
    match question.key.value() {
        Value::Points(_) => Answer::Points(points()),
        Value::Line(_) => Answer::Line([points()[0], points()[1]]),
        Value::Choice(_) | Value::Algebra(_) => Answer::Choice(text),
        Value::Set(_) => Answer::Set(each()),
        Value::Pair(_) if text.contains('=') => Answer::Pair(each()),
        _ => Answer::read(&text, &[]),
    }
}

/// Whether the last step holds each of the answer's numbers, or any step the right choice.
fn reaches(solution: &str, answer: &Answer) -> bool {
    let last = solution.lines().last().unwrap_or_default();
    let found = numbers_in(last);
    match answer {
        Answer::Choice(text) => solution.to_lowercase().contains(&text.to_lowercase()),
        Answer::Number(number) => found.contains(number),
        Answer::Pair(numbers) | Answer::Set(numbers) => numbers.iter().all(|n| found.contains(n)),
        Answer::Points(points) => points.iter().all(|point| found.chunks(2).any(|it| it == point)),
        Answer::Line(_) => {
            matches!(found[..], [a, b, c, d] if *answer == Answer::Line([[a, b], [c, d]]))
        }
        Answer::Ratio(parts) => {
            found.windows(parts.len()).any(|w| Answer::Ratio(w.into()) == *answer)
        }
    }
}

/// The ways in which a pupil might type the right answer.
fn honest_answers(key: &Key) -> Vec<String> {
    let typed = key.text().replace('−', "-");
    let mut ways = vec![key.text(), key.to_string(), typed.clone()];
    let mut numbers: Vec<String> = key.value().numbers().iter().map(|n| n.to_string()).collect();
    match (key.value(), key.form()) {
        (Value::Number(_), Form::Standard) => {
            let (front, index) = (typed.split(' ').next().unwrap(), value(&key.text()).magnitude());
            ways.push(format!("{front}x10^{index}"));
        }
        (Value::Number(_), Form::Simplest) => ways.append(&mut numbers),
        // A price needs both of its decimal places.
        (Value::Number(_), Form::Any) if key.unit() != Some("¤") => {
            ways.push(key.value().to_string())
        }
        (Value::Algebra(_), _) => {
            let plain =
                typed.replace('²', "^2").replace('√', "sqrt").replace('≤', "<=").replace('≥', ">=");
            ways.extend([plain.replace(' ', ""), plain.to_uppercase(), plain]);
        }
        (Value::Ratio(_), _) => ways.push(typed.replace(' ', "")),
        (Value::Pair(_), _) => ways.push(numbers.join(", ")),
        (Value::Set(_), _) => {
            numbers.reverse();
            ways.extend([numbers.join(" and "), format!("x = {}", numbers.join(" or x = "))]);
        }
        _ => {}
    }
    ways
}

fn check_marking(question: &Question) {
    let key = &question.key;
    for text in honest_answers(key) {
        assert_eq!(question.mark(&text), Verdict::Right, "typing {text:?}");
    }
    for (sentence, slip) in &question.slips {
        let text = key.write(slip);
        let given = match question.mark(&text) {
            Verdict::Wrong(given) => given,
            // By chance a slip can look like the answer, as 17/40 does for 1 7/40.
            Verdict::Hint(Hint::Unspaced) if key.text().replace(' ', "") == text => continue,
            mark => panic!("the slip {text:?} is marked {mark:?}"),
        };
        assert_eq!(question.slip(&given), Some(sentence.as_str()), "typing {text:?}");
    }
    assert!(key.choices().is_empty() || key.choices().len() == question.slips.len() + 1);
    assert_ne!(key.choices().len(), 1, "there is only one choice");
}
