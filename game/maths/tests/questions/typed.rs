//! Answers of every kind, as pupils type them. An honest one is right, or gets a hint.

use maths::number::{Currency, Form, Value};
use maths::question::{Question, Topic, Verdict, MAX_TIER};
use maths::random::{keyed, Choose, QUESTIONS};

/// Each list is texts with `|` between them.
#[track_caller]
fn check(prompt: &str, key: &str, right: &str, hinted: &str, wrong: &str) {
    let key = key.parse().unwrap();
    let question = Question::new(Topic::PACK, 1, prompt.into(), key, String::new());
    for (texts, expected) in [(right, "right"), (hinted, "hint"), (wrong, "wrong")] {
        for text in texts.split('|') {
            let marked = match question.mark(text) {
                Verdict::Right => "right",
                Verdict::Wrong(_) => "wrong",
                _ => "hint",
            };
            assert_eq!(marked, expected, "{text:?} for {}", question.key);
        }
    }
}

#[test]
fn a_unit_is_read_unless_it_contradicts_the_question() {
    check("Find x.", "18 cm", "18|18cm|18 centimetres|x = 18 cm.|x ≈ 18", "18 m|18°", "19 cm");
    check("Area?", "30 cm²", "30cm2|30 cm^2|30 sq cm|30cm squared", "30 cm|30 m²", "15");
    check("Angle?", "75°", "75|75 degrees|x=75°", "75%", "105°");
    check("Speed?", "70 km/h", "70kph|70 kmph|70 km per hour", "70 mph|70 km", "7");
    check("Lowest?", "-18°C", "-18|−18 C|-18°|-18 degrees", "-18 F|-18°F", "18");
    check(
        "Time?",
        "2.5 hours",
        "2.5h|2 1/2 hours|2 hours 30 minutes|2h and 30min",
        "2:30|150 minutes|2h 30|1h 90min",
        "2.3|2 hours 50 minutes",
    );
}

#[test]
fn a_count_may_name_what_the_question_counts() {
    let prompt = "How many cups can ten jugs fill?";
    check(prompt, "39", "39 cups|39cups|39 Cups.", "39 tens|39 litter|39k", "38 cups");
}

#[test]
fn money_is_read_with_either_decimal_mark() {
    check(
        "Cost?",
        "£10.80",
        "10.80|£10,80|£ 10.80|£10.80p|10.80 pounds|10·80",
        "1080p|$10.80|£10.8|10.8|£10.800",
        "1.08",
    );
    check("Cost?", "£0.60", ".60|£.60|0,60", "60|60p|0.6", "6");
    check("Cost?", "3108 €", "3,108|3 108 €|€3,108.00", "3.108", "3180");
}

#[test]
fn an_equal_value_is_right_unless_a_form_is_asked_for() {
    check("Add.", "1 3/4", "7/4|1,75|1¾|1 and 3/4|1 3 / 4|14/8", "13/4|1.3/4|1-3/4", "1 1/4");
    check("In its simplest form?", "3/4", "3/4|¾", "6/8|0.75|75%", "4/3");
    check("Simplify.", "4:7", "4 : 7|4 to 7", "8:14|4/7|4,7", "7:4");
    check("In standard form?", "1.12 × 10³", "1.12x10^3|1,12*10^3|1.12e3", "1120", "1.12e4");
    check("To 1 decimal place?", "8.0", "8.0|8,0|≈8.0", "8|8.00|7.97", "8.1");
}

#[test]
fn a_rounded_decimal_or_percentage_for_an_exact_fraction_costs_nothing() {
    check("Chance?", "1/3", "2/6|p = 1/3|33 1/3%", "0.33|33%|33.3%|1 in 3", "0.3|30%|2/3");
    check("Chance?", "0.6", "60%|3/5|.6", "0.6%", "6%");
}

#[test]
fn a_sum_that_is_not_worked_out_is_no_answer() {
    check("Work out 32 ÷ 4", "8", "8|8.0", "32/4|32.0/4|64/8|0 32/4|7 4/4|32/2|32÷4", "9");
    check("600 m in 5 s. Speed?", "120 m/s", "120", "600/5|600/5 m/s|12x10", "12");
    check("45 km in 2 hours. Speed?", "22.5 km/h", "22.5|22 1/2", "45/2", "90");
    check("Work out 1.59 ÷ (−0.3)", "-5.3", "-5.3", "1.59/-0.3|-159/30|-53/10", "5.3");
    check("Work out 7 ÷ 4", "1 3/4", "1 3/4|1.75", "7/4|(7)/(4)", "7/5");
    check("Work out 3 3/5 + 3", "6 3/5", "6 3/5|33/5", "3 3/5 + 3", "3 3/5");
    check("Which is more, 7/4 or 3/2?", "7/4", "7/4|1 3/4", "7.0/4", "3/2");
    check("Work out 47 × 10", "470", "470", "47x10|47*10^1|4.7e2", "47");
}

#[test]
fn a_percentage_is_right_only_where_one_can_be_meant() {
    check("How many lamps?", "12", "12|12 lamps", "12%|1200%|12°|12 kg|$12", "13");
    check("What is 25% of 20?", "5", "5", "5%", "6");
    check("Add 85 per cent to 20.", "37", "37", "37%", "17");
    check("Write the percentage 60% as a decimal.", "0.6", "0.6", "0.6%|60%", "6");
    check("What percentage of 20 is 5?", "25", "25|25%", "25°", "5%");
    check("Write cos θ as a fraction.", "4/5", "4/5|8/10", "80%|0.8", "3/5");
}

#[test]
fn raised_points_and_recurring_digits_are_read() {
    check("Add.", "4.28", "4·28|4⋅28", "4·2·8", "4·10");
    check(
        "Add.",
        "1/3",
        "0.3 recurring|0.333…|0.33...|.3r|0.(3)|0.3\u{307}",
        "0.3…",
        "0.6 recurring",
    );
    check("Add.", "1/6", "0.1666…|0.1(6)|0.16\u{307}", "0.16 recurring", "0.1\u{307}6\u{307}");
}

#[test]
fn a_key_that_shows_its_rounding_hints_at_more_places() {
    check("", "8.0", "8|8.0|8.00", "7.97|8.04", "7.9|7.94");
}

#[test]
fn roots_come_in_any_order() {
    let right = "1,-4|-4 1|x = -4 or x = 1|x=1 x=-4|x1=1, x2=-4|x₁ = 1, x₂ = -4|{1;-4}|1, -4.";
    check("Solve.", "-4 or 1", right, "1|1/-4|1, -4, 2", "-1, 4");
    check("Solve.", "9 or -9", "±9|x = +/-9", "9", "±81");
    check("Solve.", "3/5 or 1", "0.6,1|0,6; 1|1,3/5", "1 3/5", "3, 1");
}

#[test]
fn a_pair_keeps_its_order_unless_its_numbers_are_named() {
    let right =
        "3,-2|(3; -2)|y=-2, x=3|x=3 y=-2|B(3,-2)|A′(3,-2)|A'(3,-2)|B = (3, -2).|(x, y) = (3, -2)";
    check("Where?", "(3, -2)", right, "3|(3.-2)|x=3, x=-2|2(3, -2)", "-2, 3|y=3 x=-2");
    check("Where?", "(2.5, 4)", "2.5,4|(2,5; 4)|(2½,4)", "2,5,4", "(4, 2.5)");
}

#[test]
fn every_topics_answers_are_right_however_they_are_spaced_and_named() {
    for (topic, tier) in Topic::all().flat_map(|it| (1..=MAX_TIER).map(move |tier| (it, tier))) {
        for (number, &currency) in (0..20).zip(Currency::ALL.iter().cycle()) {
            let question = topic.numbered(tier, number).priced(currency);
            let (key, shown) = (&question.key, question.key.to_string().replace('−', "-"));
            let mut ways = vec![format!(" {shown} ")];
            if !shown.contains('/') && key.choices().is_empty() {
                ways.push(shown.replace(' ', ""));
            }
            if let Value::Number(_) = key.value() {
                ways.push(format!("x = {shown}"));
                ways.extend(key.unit().map(|unit| format!("{} {unit}", key.text())));
                let places = key.text().split_once('.').map_or(0, |(_, places)| places.len());
                if matches!(places, 1 | 2) && key.form() != Form::Standard {
                    ways.push(shown.replace('.', ","));
                }
            }
            for text in ways {
                assert_eq!(
                    question.mark(&text),
                    Verdict::Right,
                    "{text:?} for {}",
                    question.prompt
                );
            }
        }
    }
}

#[test]
fn any_text_is_marked_wrong_only_for_a_value_that_is_not_the_answer() {
    let keys = ["7", "£0.60", "1 3/4", "1/3", "2:3", "(3, -2)", "0 or 5", "1.2 × 10³", "26%"];
    let pieces = "|0|1|3|9223372036854775807|-|.|,| |/|:|=|(|)|x|x₁|é|%|£|cups|e|×10^|±| or |½";
    let (pieces, mut rng) = (Vec::from_iter(pieces.split('|')), keyed(1, 0, QUESTIONS, 0));
    for key in keys.iter().cycle().take(20_000) {
        let text: String = (0..1 + rng.index(7)).map(|_| pieces[rng.index(pieces.len())]).collect();
        let (prompt, key) = ("How many cups, in simplest form?".into(), key.parse().unwrap());
        let question = Question::new(Topic::PACK, 1, prompt, key, String::new());
        match question.mark(&text) {
            Verdict::Wrong(given) => assert_ne!(&given, question.key.value(), "{text:?}"),
            Verdict::Hint(hint) => assert!(hint.to_string().chars().count() <= 50, "{hint}"),
            _ => assert!(text.contains(|c: char| c.is_numeric()), "{text:?} is right"),
        }
    }
}
