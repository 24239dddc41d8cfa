//! Answers in letters: every honest spelling is right, and equal is not always enough.

use maths::number::algebra::{spelt, Advice, Algebra};
use maths::number::{Hint, Value};
use maths::question::{Key, Question, Topic, Verdict, MAX_TIER};
use maths::random::{keyed, Choose, Draw, Stream, QUESTIONS};
use num_rational::Ratio;

fn question(prompt: &str, key: &str) -> Question {
    Question::new(Topic::PACK, 1, prompt.into(), key.parse().expect(key), String::new())
}

/// Each list is texts with `|` between them.
#[track_caller]
fn check(prompt: &str, key: &str, right: &str, wrong: &str, hinted: &[(Advice, &str)]) {
    let question = question(prompt, key);
    for text in right.split('|') {
        assert_eq!(question.mark(text), Verdict::Right, "{text}");
    }
    for text in wrong.split('|') {
        assert!(
            matches!(question.mark(text), Verdict::Wrong(_)),
            "{text}: {:?}",
            question.mark(text)
        );
    }
    for (advice, texts) in hinted {
        assert!(advice.to_string().chars().count() <= 50, "{advice}");
        for text in texts.split('|') {
            assert_eq!(question.mark(text), Verdict::Hint(Hint::Algebra(advice.clone())), "{text}");
        }
    }
}

#[test]
fn every_keyboard_s_spelling_is_read() {
    let right = "x^2-2x|x²−2x|X^2 - 2X|x**2-2*x|x^(2) – 2×x|ｘ^２－２ｘ|x[x-2]|= x·x-2x.|A = x^2-2x|xˆ2-x*2";
    check("Write an expression.", "x^2 - 2x", right, "x^2+2x|-x^2-2x|7", &[]);
    check("", "x/2", "0.5x|0,5x|.5x|½x|(1/2)x|1/2*x|x÷2|x*2^-1", "2/x|1/(2x)", &[]);
    check("", "x <= 3 1/2", "x≤3.5|x =< 7/2|3½>=x|2x⩽7|-x≥-3.5", "x<3.5|x>=3.5|-x<=-3.5", &[]);
    check("Find the area.", "pi r^2", "πr²|PI*R^2|r^2pi", "2πr", &[]);
    assert_eq!(spelt("y=-3x^2*(x+1)/2<=sqrt("), "y = −3x² × (x + 1)/2 ≤ √(");
}

#[test]
fn text_with_two_readings_or_none_gets_a_hint() {
    let long = "x+".repeat(50) + "x";
    let hinted = [
        (Advice::Denominator, "1/2x|1/2 x|x/2(x+1)|x/2/3|1 1/2x|x÷2x"),
        (Advice::RootsReach, "√2x|sqrt x/4"),
        (Advice::NumberLast, "x2|(x+1)2|2x3"),
        (Advice::Index, "x^|x^x|x^0.5|x^(1/2)|x^1/2|x^2^2"),
        (Advice::Unpaired, "(x|x)"),
        (Advice::Unfinished, "x+|*x|()"),
        (Advice::Unreadable, "1,000x|2 3x|x!|2=1=x|£x"),
        (Advice::OverZero, "x/0|1/(x-x)|0^-1"),
        (Advice::NegativeRoot, "√(-4)"),
        (Advice::TangledRoot, "√(√x)|√((x-1)^2)"),
        (Advice::TooLarge, "x^51|((x+1)^50)^50|(9^50)^50"),
        (Advice::TooLong, &long),
        (Advice::Letters(vec!['x']), "y/2|half"),
        (Advice::Expression, "x=x/2|x<2"),
        (Advice::OneSign, "±x/2"),
    ];
    check("", "x/2", "x/2", "99999999999999999999999999x|x^50", &hinted);
    assert_eq!(question("", "x/2").mark(" "), Verdict::Hint(Hint::Empty));
}

#[test]
fn an_expansion_has_no_brackets_and_no_like_terms() {
    let hinted = [
        (Advice::Brackets, "(x+3)(x-1)|x(x+2)-3|(x+1)^2-4|(x^2+2x-3)"),
        (Advice::LikeTerms, "x^2+3x-x-3|x^2+2x-1-2"),
        (Advice::Term, "xx+2x-3|x^2+4x/2-3|x^2+2x-3*1|x^2+2x-3+0x^3"),
        (Advice::Signs, "x^2+2x+-3"),
    ];
    let right = "x^2+2x-3|-3+2x+x²|1x^2+x*2-3";
    check("Expand (x + 3)(x − 1).", "x^2+2x-3", right, "x^2-3|(x-3)(x+1)", &hinted);
    let like = [(Advice::LikeTerms, "2a+3b-2a|b+2b")];
    check("Simplify 2a + 3b − 2a", "3b", "3b|3B", "4a+3b", &like);
    check("Simplify 2ab + ba", "3ab", "3ba", "3a", &[(Advice::LikeTerms, "ab+2ba")]);
    check(
        "Simplify 3x^2 ÷ 6x^5",
        "1/(2x^3)",
        "0.5x^-3|x⁻³/2",
        "2x^3",
        &[(Advice::Term, "3/(6x^3)")],
    );
}

#[test]
fn a_factorisation_goes_all_the_way_in_any_order() {
    let hinted = [
        (Advice::Product, "2x^3-8x|(2x^3-8x)|2x(x^2-2)-4x|2x^2(x-4/x)"),
        (Advice::FurtherFactor, "2x(x^2-4)|x(2x+4)(x-2)|2(x^2+2x)(x-2)|4x(x/2+1)(x-2)|1(2x^3-8x)"),
        (Advice::WithinBrackets, "2x(x+1+1)(x-2)"),
    ];
    let right = "2x(x+2)(x-2)|(x-2)(2+x)*2x|-2x(2-x)(x+2)|(2x)(x+2)(x-2)";
    check("Factorise 2x³ − 8x", "2x(x+2)(x-2)", right, "2x(x-2)^2|x(x+2)(x-2)", &hinted);
    check("Factorise x² + 6x + 9", "(x+3)^2", "(x+3)(3+x)|(-x-3)²", "(x-3)^2", &[]);
}

#[test]
fn a_fraction_is_one_and_cancelled_where_that_is_asked() {
    let hinted =
        [(Advice::Cancel, "(x²-1)/(x²+x-2)|(2x+2)/(2x+4)"), (Advice::OneFraction, "1-1/(x+2)")];
    check("Simplify (x² − 1)/(x² + x − 2)", "(x+1)/(x+2)", "(1+x)/(2+x)", "1/2", &hinted);
    let hinted = [(Advice::OneFraction, "x/2+x/3"), (Advice::Cancel, "10x/12")];
    check("Write as a single fraction: x/2 + x/3", "5x/6", "(5x)/6", "2x/5", &hinted);
}

#[test]
fn a_subject_is_alone_and_on_one_side_only() {
    let hinted = [
        (Advice::Subject('x'), "y=2x²+3|x^2=(y-3)/2|2x=√(2y-6)|x=(y-3)/(2x)"),
        (Advice::Unnamed('x'), "√((y-3)/2)"),
        (Advice::OneSign, "x=±√((y-3)/2)"),
    ];
    let right = "x=sqrt((y-3)/2)|√(y/2-1.5)=x|x=√(y-3)/√2|x=√(2y-6)/2|x=(y-3)/√(2y-6)";
    let wrong = "x=√(y-3)/2|x=-√((y-3)/2)|x=(y-3)/2|x=√((3-y)/2)|x=√(y/2)-√(3/2)|x=x";
    check("Make x the subject: y = 2x² + 3", "x = √((y-3)/2)", right, wrong, &hinted);
    let hinted = [(Advice::Subject('x'), "x=(xy-y-1)/2|x(y-2)=y+1")];
    let right = "x=(1+y)/(y-2)|x=1+3/(y-2)|x=(-y-1)/(2-y)";
    check(
        "Rearrange y = (2x + 1)/(x − 1) for x.",
        "x=(y+1)/(y-2)",
        right,
        "x=(y+1)/(2-y)",
        &hinted,
    );
    let hinted = [(Advice::BothSigns, "x=√y|x=-√y")];
    check("Make x the subject of y = x²", "x=±√y", "x=+-√y|x = +/- sqrt(y)", "x=±y", &hinted);
    check("Make r the subject of R = 2r", "r = R/2", "r=R/2", "r=2R|R=r/2", &[]);
}

#[test]
fn a_line_is_in_any_form_unless_one_is_asked_for() {
    let (key, others) = ("y = 2x + 3", "2y-4x=6|y-2x-3=0|y=2(x+1.5)|x=(y-3)/2");
    check(
        "Find the equation of the line.",
        key,
        others,
        "y=3x+2|x=3",
        &[(Advice::Equation, "2x+3")],
    );
    let hinted = [(Advice::Line, others)];
    check("Give it as y = mx + c.", key, "y=3+2x|2x+3=y", "2y=4x+3", &hinted);
    check(
        "What is the equation of the line?",
        "y = 4",
        "y=4|y-4=0",
        "x=4",
        &[(Advice::Equation, "4")],
    );
    check("Solve 2y = 8", "y = 4", "4|y=4", "5", &[]);
}

#[test]
fn an_inequality_is_solved_either_way_round() {
    let hinted = [
        (Advice::Subject('x'), "7-2x>1|-x>-3|2x<6|x-3<0|x^3<27"),
        (Advice::Term, "x<4-1|x<6/2"),
        (Advice::Inequality, "3|x=3"),
    ];
    check("Solve 7 − 2x > 1", "x < 3", "x<3|3>x|X < 3.0", "x>3|x<=3|3<x|2x<8", &hinted);
    check("Solve.", "-2 < x <= 5", "5≥x>-2|x>-2 and x≤5", "-2≤x≤5|x>-2|x>-2 or x≤5", &[]);
    let solved = question("Solve 7 − 2x > 1", "x < 3");
    let Verdict::Wrong(given) = solved.mark("3<x") else { panic!() };
    assert_eq!(solved.slip(&given), Some(maths::question::WRONG_DIRECTION));
}

#[test]
fn the_question_typed_back_is_never_right_in_any_language() {
    check("Développe 3(x + 2)", "3x+6", "6+3x", "3x+2", &[(Advice::Brackets, "3(x+2)|3(2+x)")]);
    check("Faktorisiere 3x + 6", "3(x+2)", "3(2+x)", "3(x+6)", &[(Advice::Product, "3x+6")]);
    check("Rewrite 3x + 6 another way.", "2x+x+6", "3(x+2)", "3x", &[(Advice::Copied, "6+3x")]);
    check("Double x, and then halve it.", "2x/2", "x", "2x", &[]);
}

#[test]
fn words_and_amounts_are_not_read_as_algebra() {
    for text in ["cat", "Paris", "5 apples", "12 N", "2√3", "12π", "1/2x", "sin x", "x-axis"] {
        assert!(Key::read(text).is_err(), "{text}");
    }
    check("Simplify 2m + 3m", "5m", "5m|m*5", "5", &[(Advice::LikeTerms, "2m+3m")]);
    check("How long is 2m + 3m of rope?", "5m", "5|5 metres", "6", &[]);
}

#[test]
fn a_topic_s_keypad_types_its_answer_and_slips_and_no_part_of_its_prompt_is_right() {
    let mut count = 0;
    for (topic, tier) in Topic::all().flat_map(|it| (1..=MAX_TIER).map(move |tier| (it, tier))) {
        for question in (0..20).map(|number| topic.numbered(tier, number)) {
            let Value::Algebra(key) = question.key.value() else { continue };
            let keys = question.symbols().concat() + "0123456789− ";
            let slips = question.slips.iter().map(|slip| slip.1.to_string()).collect::<String>();
            assert!(
                format!("{key}{slips}").chars().all(|c| keys.contains(c)),
                "{keys}: {question:?}"
            );
            assert!(question.symbols().len() <= 12, "{keys}: {question:?}");
            let words = Vec::from_iter(question.prompt.split_whitespace());
            for part in (1..=9).flat_map(|length| words.windows(length)) {
                assert_ne!(question.mark(&part.join(" ")), Verdict::Right, "{question:?}");
            }
            count += 1;
        }
    }
    assert!(count > 500, "{count}");
}

/// Some expression in x and y, and its values at `POINTS`, unless it divides by zero there.
fn expression(depth: u32, rng: &mut Stream) -> Option<(String, [Ratio<i128>; 3])> {
    const POINTS: [[i128; 3]; 2] = [[17, -23, 41], [-13, 29, 37]];
    if depth == 0 {
        return Some(match rng.int(-2, 3) {
            -2 | -1 => ("x".into(), POINTS[0].map(Ratio::from)),
            0 => ("y".into(), POINTS[1].map(Ratio::from)),
            number => (number.to_string(), [Ratio::from(i128::from(number)); 3]),
        });
    }
    let ((a, left), (b, right)) =
        (expression(depth - 1, rng)?, expression(rng.index(depth as usize) as u32, rng)?);
    let sign = rng.one_of(&['+', '-', '*', '/']);
    let work = |at: usize| match sign {
        '+' => left[at] + right[at],
        '-' => left[at] - right[at],
        '*' => left[at] * right[at],
        _ => left[at] / right[at],
    };
    (sign != '/' || !right.contains(&0.into()))
        .then(|| (format!("({a}){sign}({b})"), [0, 1, 2].map(work)))
}

#[test]
fn expressions_are_equal_just_when_their_values_are() {
    let mut rng = keyed(1, 0, QUESTIONS, 0);
    let mut all = Vec::from_iter((0..2000).filter_map(|turn| expression(2 + turn % 2, &mut rng)));
    // Neighbours are then equal, or nearly.
    all.sort_by_key(|(_, values)| *values);
    let mut equal = 0;
    for pair in all.windows(2) {
        let [a, b] = [0, 1].map(|at| Algebra::read(&pair[at].0).unwrap());
        assert_eq!(a.equals(&b), Ok(pair[0].1 == pair[1].1), "{a} and {b}");
        assert_eq!(Algebra::read(a.text()).as_ref(), Ok(&a));
        equal += usize::from(pair[0].1 == pair[1].1);
    }
    assert!((300..all.len() - 300).contains(&equal), "{equal} of {}", all.len());
}

#[test]
fn any_text_is_marked_and_what_is_shown_of_it_is_marked_alike() {
    let asked = [
        ("Expand", "x^2+2y"),
        ("Factorise", "2(x+y)"),
        ("Simplify", "(x+1)/y"),
        ("Make x the subject", "x=±√(y-1)"),
        ("Solve", "x<2 or x>9"),
    ];
    let pieces =
        "x|x|y|X|2|0|9|9223372036854775807|+|-|*|/|(|)|(x+y+1)|^|^50|²|⁻|√|=|x=|<|±|.|,| |½| or |é";
    let (pieces, mut rng) = (Vec::from_iter(pieces.split('|')), keyed(2, 0, QUESTIONS, 0));
    let mut wrong = 0;
    for question in asked.map(|(prompt, key)| question(prompt, key)).iter().cycle().take(10_000) {
        let text: String = (0..1 + rng.index(7)).map(|_| pieces[rng.index(pieces.len())]).collect();
        let verdict = question.mark(&text);
        if let Verdict::Wrong(given) = &verdict {
            assert!(!given.equals(question.key.value()), "{text:?}");
            assert_eq!(question.mark(&spelt(&text)), verdict, "{text:?}");
            wrong += 1;
        }
    }
    assert!(wrong > 500, "{wrong}");
}
