//! Questions follow the player. `--nocapture` prints the simulated learners' figures.

use crate::named;
use crate::player::Player;
use maths::learning::{Learner, Quiz, Selection};
use maths::question::{Question, Topic, MAX_TIER};
use maths::random::{keyed, Choose, QUESTIONS};

/// The chance of a right answer on each tier, in per cent.
type Skill = [usize; MAX_TIER as usize];

const WEAK: Skill = [80, 55, 35, 20, 10];
const MIDDLING: Skill = [95, 85, 70, 50, 30];
const STRONG: Skill = [99, 97, 92, 82, 70];

const RUNS: u64 = 20;

/// The fewest that a level has: four chests and the exit.
const LOCKS: u32 = 5;

struct Answer {
    level: u32,
    topic: Topic,
    right: bool,
}

/// Opens every lock of 50 levels. Unless it `adapts`, the game forgets each answer at once.
fn run(seed: u64, adapts: bool, skill: impl Fn(Topic) -> Skill) -> Vec<Answer> {
    let (mut player, mut answers) = (Player::new(seed, 1), Vec::new());
    let mut luck = keyed(seed, 0, QUESTIONS, 0);
    for level in 1..=50 {
        player.quiz = Quiz::new(seed, level);
        for lock in 0..LOCKS {
            let mut right = false;
            while !right {
                let question = player.answer(lock, |question| {
                    right = luck.index(100) < skill(question.topic)[question.tier as usize - 1];
                    right
                });
                answers.push(Answer { level, topic: question.topic, right });
                if !adapts {
                    player.learner = Learner::default();
                }
            }
        }
    }
    answers
}

/// Per cent of the answers from `level` on.
fn share(answers: &[Answer], level: u32, counts: impl Fn(&Answer) -> bool) -> f64 {
    let late = || answers.iter().filter(|answer| answer.level >= level);
    100.0 * late().filter(|answer| counts(answer)).count() as f64 / late().count() as f64
}

#[test]
fn weak_and_strong_learners_both_end_near_three_in_four() {
    for (name, skill) in [("weak", WEAK), ("middling", MIDDLING), ("strong", STRONG)] {
        let runs = |adapts| (0..RUNS).map(move |seed| run(seed, adapts, |_| skill));
        let right = |answers: &[Answer], level| share(answers, level, |answer| answer.right);
        let adapted: Vec<Vec<Answer>> = runs(true).collect();
        let mut each: Vec<f64> = adapted.iter().map(|answers| right(answers, 1)).collect();
        each.sort_by(f64::total_cmp);
        let (least, most) = (each[0], each[each.len() - 1]);
        let adapted: Vec<Answer> = adapted.into_iter().flatten().collect();
        let fixed: Vec<Answer> = runs(false).flatten().collect();
        let (whole, end) = (right(&adapted, 1), right(&adapted, 41));
        let (fixed_whole, fixed_end) = (right(&fixed, 1), right(&fixed, 41));
        println!(
            "{name}: {whole:.1} % right (runs {least:.0} to {most:.0}), {end:.1} % on levels 41 to 50; \
             with no adapting {fixed_whole:.1} % and {fixed_end:.1} %"
        );
        assert!([least, most, end].iter().all(|share| (65.0..=90.0).contains(share)), "{name}");
    }
}

#[test]
fn a_learner_who_is_weak_in_one_category_gets_more_of_it() {
    for category in [named("percentages"), named("linear-equation"), named("logarithms")] {
        let topic = category;
        let asked = |there: Skill| {
            let skill = |asked| if asked == topic { there } else { STRONG };
            let answers: Vec<Answer> = (0..RUNS).flat_map(|seed| run(seed, true, skill)).collect();
            share(&answers, category.first_level.unwrap(), |answer| answer.topic == topic)
        };
        let (weak, even) = (asked([50, 35, 20, 10, 5]), asked(STRONG));
        println!("{}: {weak:.1} % of questions if weak in it, else {even:.1} %", topic.id);
        assert!(weak > 1.3 * even, "{category:?}");
    }
}

#[test]
fn a_missed_category_returns_sooner_and_easier_until_it_is_answered_right() {
    let (mut soon, mut afterwards) = (0, 0);
    for seed in 0..200 {
        let mut player = Player::new(seed, 45);
        let missed = player.answer(0, |_| false);
        let is_back = |question: &Question| question.topic == missed.topic;
        let mut asked = (0..).map(|lock| (lock, player.answer(lock, |_| true)));
        let (wait, back) = asked.find(|(_, question)| is_back(question)).unwrap();
        assert_eq!(back.tier, missed.tier - 1);
        soon += u32::from(wait == 0);
        afterwards += u32::from(is_back(&asked.next().unwrap().1));
    }
    // One of nine categories would come next 22 times in 200.
    assert!(soon > 90 && afterwards < 40, "{soon} and {afterwards}");
}

#[test]
fn a_perfect_player_goes_two_tiers_beyond_the_level_and_no_further() {
    for level in [1, 20, 50] {
        let mut player = Player::new(5, level);
        player.course.selection = Selection::new(vec![named("arithmetic")], 5);
        let tiers: Vec<u32> = (0..30).map(|lock| player.answer(lock, |_| true).tier).collect();
        let usual = Learner::default().tier(named("arithmetic"), level, &Selection::default());
        assert!(tiers.is_sorted());
        assert_eq!((tiers[0], tiers[29]), (usual, MAX_TIER.min(usual + 2)));
    }
}

#[test]
fn a_player_who_fell_to_the_first_tier_can_climb_back() {
    let mut player = Player::new(5, 50);
    player.course.selection = "powers".parse().unwrap();
    let fall: Vec<u32> = (0..6).map(|_| player.answer(0, |_| false).tier).collect();
    assert_eq!(fall, [5, 4, 3, 2, 1, 1]);
    assert_eq!((0..17).map(|lock| player.answer(lock, |_| true).tier).max(), Some(MAX_TIER));
}
