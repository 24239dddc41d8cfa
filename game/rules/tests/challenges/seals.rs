use crate::evaluate::close;
use crate::solver::{apply, equation, is_valid, numbers, value};
use crate::{assert_fits, course, lessons};
use maths::learning::{Course, Learner};
use rand::Rng;
use rules::challenges::{Lesson, Move, Seal};
use rules::seed::{stream, Choose, Concern};

const FORMS: [&str; 6] =
    ["arithmetic", "percentages", "powers", "linear-equation", "surds", "logarithms"];

/// Shoots every plate of every line that can be reached.
fn explore(seal: &Seal, depth: u32) {
    let (line, plates) = (seal.line(), seal.plates());
    assert_fits(line, 16, 1);
    assert_fits(seal.goal(), 24, 1);
    if seal.is_solved() {
        assert!(depth >= 2, "{line} came at once");
        return assert_finished(line);
    }
    assert!(depth < 6 && plates.len() == maths::question::PLATES, "{line} {plates:?}");
    let valid: Vec<usize> = (0..plates.len()).filter(|&i| is_valid(line, plates[i])).collect();
    assert!((1..=2).contains(&valid.len()), "{line} {plates:?}");
    assert_eq!(seal.right_plates(), valid, "{line} {plates:?}");
    for (i, plate) in plates.iter().enumerate() {
        assert_fits(plate, 5, 1);
        assert!(!plates[..i].contains(plate));
        let (mut next, mut learner) = (seal.clone(), Learner::default());
        let outcome = next.shoot(i, 1.0, &mut learner);
        let [attempt] = learner.answers() else { panic!("one shot is one answer") };
        assert_fits(&attempt.prompt, 44, 3);
        assert!(attempt.given == *plate && plates.contains(&&*attempt.answer));
        assert_eq!([attempt.right, outcome.is_right()], [valid.contains(&i); 2]);
        if let Move::Wrong(why) = outcome {
            assert_fits(&why, 44, 1);
            assert_eq!((next.line(), attempt.slip.as_ref()), (line, Some(&why)));
        } else {
            assert_eq!(outcome == Move::Solved, next.is_solved());
            assert_follows(line, plate, next.line());
            explore(&next, depth + 1);
        }
    }
}

fn assert_follows(line: &str, plate: &str, next: &str) {
    let follows = if line.contains('=') {
        let ([a, b, c], [new_a, new_b, new_c]) = (equation(line), equation(next));
        close(apply(c, plate), new_c) && close((c - b) / a, (new_c - new_b) / new_a)
    } else if line.contains('√') {
        close(value(line), value(next))
    } else {
        let left = |line: &str| value(line.split(" → ").next().unwrap());
        close(apply(left(line), plate), left(next))
    };
    assert!(follows, "{line} by {plate} is not {next}");
}

fn assert_finished(line: &str) {
    if line.contains('√') {
        assert!((2..20).all(|root| numbers(line)[1] % (root * root) != 0), "{line}");
    } else {
        assert!(line.starts_with("x = ") || !line.contains(' '), "{line}");
    }
}

#[test]
fn every_valid_plate_counts_and_leads_to_the_end() {
    lessons(&FORMS, 100, |lesson| explore(&Seal::new(lesson, 0).unwrap(), 0));
}

/// Plates shot to solve a seal, by one who knows a right plate this often and otherwise `guesses`
/// or picks a wrong one.
fn mean_shots(category: &str, knows: f64, guesses: bool) -> f64 {
    let (mut rng, mut shots) = (stream(1, 1, Concern::Minds), 0);
    let course = course(category, 1);
    for seed in 0..150 {
        let mut learner = Learner::default();
        let mut seal = Seal::new(Lesson::new(seed, 50, &course, &learner), 0).unwrap();
        while !seal.is_solved() {
            let (right, known) = (seal.right_plates(), rng.gen_bool(knows));
            let fits = |plate: &usize| right.contains(plate) == known || guesses;
            let plates: Vec<usize> = (0..maths::question::PLATES).filter(fits).collect();
            seal.shoot(*rng.pick(&plates).unwrap(), 1.0, &mut learner);
            shots += 1;
        }
    }
    f64::from(shots) / 150.0
}

#[test]
fn guessing_takes_three_times_the_shots_even_on_the_easiest_seals() {
    for category in FORMS {
        let (solving, guessing) =
            (mean_shots(category, 0.75, false), mean_shots(category, 0.0, true));
        println!("{category:?}: {solving:.1} shots at 75% right, {guessing:.1} by guessing");
        assert!(guessing >= 3.0 * solving, "{category:?}: {solving} and {guessing}");
    }
}

fn topic(course: &Course, level: u32, index: u32) -> &'static str {
    let mut learner = Learner::default();
    Seal::new(Lesson::new(index.into(), level, course, &learner), index).unwrap().shoot(
        0,
        1.0,
        &mut learner,
    );
    learner.answers()[0].topic.id
}

#[test]
fn seals_keep_to_the_course() {
    let entry =
        maths::learning::Entry::new("Legs on a cat?".into(), "4".into(), vec![], "".into(), 1);
    let pack = Vec::from_iter(entry).try_into().unwrap();
    let (all, teachers) = (Course::default(), Course { pack: Some(pack), ..course("powers", 5) });
    assert_eq!(topic(&all, 1, 0), "arithmetic");
    for index in 0..20 {
        assert_eq!(topic(&course("surds", 5), 1, index), "surds");
        assert_eq!(topic(&course("sine", 5), 30, index), "sine");
        assert!(!Lesson::new(index.into(), 30, &teachers, &Learner::default()).has_seals());
        assert!(all.selection.on_offer(4).iter().any(|it| it.id == topic(&all, 4, index)));
    }
}

#[test]
fn a_plate_that_is_not_there_does_nothing() {
    let (course, mut learner) = (Course::default(), Learner::default());
    let mut seal = Seal::new(Lesson::new(1, 1, &course, &learner), 0).unwrap();
    assert_eq!(seal.shoot(maths::question::PLATES, 1.0, &mut learner), Move::Nothing);
    assert!(learner.answers().is_empty());
    while seal.shoot(seal.right_plates()[0], 1.0, &mut learner) != Move::Solved {}
    assert_eq!((seal.shoot(0, 1.0, &mut learner), seal.line()), (Move::Nothing, "1"));
}
