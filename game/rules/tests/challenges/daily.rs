use crate::{answer, course};
use maths::learning::Learner;
use rules::challenges::{Lesson, Seal};
use rules::progress::{Daily, DailyResult, Date, Records};
use std::collections::BTreeSet;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

#[test]
fn a_time_falls_in_its_utc_day() {
    for (seconds, day) in [
        (86_399, "1970-01-01"),
        (951_782_400, "2000-02-29"),
        (4_107_542_400, "2100-03-01"),
        (u64::MAX, "9999-12-31"),
    ] {
        assert_eq!(Date::from_unix(seconds), date(day));
    }
}

#[test]
fn what_is_no_date_is_refused_by_name() {
    let malformed =
        ["", "today", "9-3-2027", "2027-3-9", "2027-+3-09", "2027-03-09-", "２０２７-03-09"];
    for text in
        malformed.into_iter().chain(["2027-02-29", "2027-13-01", "2027-01-00", "1969-12-31"])
    {
        assert!(text.parse::<Date>().unwrap_err().to_string().contains(text));
    }
}

#[test]
fn each_day_has_its_own_descent_of_five_deepening_levels() {
    let mut seeds = BTreeSet::new();
    for day in 20_800..20_800 + 365 {
        let daily = Daily::new(Date::from_unix(day * 86_400));
        assert_eq!(Daily::new(date(&daily.date.to_string())), daily);
        let played = std::iter::successors(daily.after(0), |&level| daily.after(level));
        assert_eq!(played.collect::<Vec<_>>(), daily.levels);
        assert!(seeds.insert(daily.seed) && daily.levels[0] < 5);
    }
}

#[test]
fn the_score_is_weighted_by_tier_and_time_only_breaks_ties() {
    let mut learner = Learner::default();
    answer(&mut learner, &course("arithmetic", 2), 50, &[true]);
    answer(&mut learner, &course("arithmetic", 5), 50, &[true, false]);
    let (day, mut records) = (date("2027-03-09"), Records::default());
    let best = DailyResult::new(&learner, 3, 125.0);
    let hasty = DailyResult::new(&Learner::default(), 5, 1.0);
    for result in [DailyResult::new(&learner, 3, 200.0), best, hasty] {
        records.note_daily(day, result);
    }
    assert_eq!(records.dailies().collect::<Vec<_>>(), [(day, best)]);
    assert_eq!(
        Daily::new(day).share(best, 1, false),
        "Backrooms: Math Escape, daily descent 2027-03-09\n\
         ■■■□□ Score 7, 2/3 right, 2:05\n"
    );
}

#[test]
fn a_second_guess_scores_nothing() {
    let (course, mut learner) = (course("arithmetic", 1), Learner::default());
    let mut seal = Seal::new(Lesson::new(1, 1, &course, &learner), 0).unwrap();
    let right = seal.right_plates();
    seal.shoot((0..).find(|plate| !right.contains(plate)).unwrap(), 1.0, &mut learner);
    assert!(seal.shoot(right[0], 1.0, &mut learner).is_right());
    assert_eq!(DailyResult::new(&learner, 0, 0.0).score, 0);
}

#[test]
fn only_thirty_answers_count_on_a_level() {
    let mut learner = Learner::default();
    answer(&mut learner, &course("arithmetic", 1), 1, &[true; 33]);
    answer(&mut learner, &course("arithmetic", 1), 5, &[true]);
    assert_eq!(DailyResult::new(&learner, 2, 0.0).score, 31);
}
