//! A player or teacher chooses what is asked.

use crate::player::Player;
use crate::{named, Whole};
use maths::learning::{Course, Quiz, Selection};
use maths::question::Topic;

#[test]
fn a_list_is_read_as_people_type_it() {
    for list in ["arithmetic,order-of-operations", " Order of Operations; ARITHMETIC,arithmetic,"] {
        let categories = vec![named("arithmetic"), named("order-of-operations")];
        assert_eq!(list.parse(), Ok(Selection::new(categories, 5)));
    }
    assert_eq!("all".parse(), Ok(Selection::default()));
    for category in Topic::categories() {
        assert_eq!(Selection::read_topics(category.name), Ok(vec![category]));
        assert_eq!(Selection::read_topics(category.id), Ok(vec![category]));
    }
    assert_eq!(Selection::read_tier(" 2"), Ok(2));
}

#[test]
fn a_bad_choice_is_named_beside_the_good_ones() {
    let why = |list| Selection::read_topics(list).unwrap_err().to_string();
    assert!(why("powers,frictions").starts_with("\"frictions\" is not a category."));
    assert!(why("frictions").contains("arithmetic, percentages, order-of-operations"));
    assert!(why(" , ").starts_with("No category"));
    for text in ["0", "6", "-1", "2.5", "hard", ""] {
        let why = Selection::read_tier(text).unwrap_err().to_string();
        assert!(why.contains(&format!("\"{text}\"")) && why.contains("1 to 5"), "{why}");
    }
}

#[test]
fn a_ten_year_old_meets_only_primary_school_maths_on_all_50_levels() {
    let categories = Selection::read_topics("arithmetic,percentages,order-of-operations");
    let mut player = Player::new(3, 1);
    player.course.selection = Selection::new(categories.unwrap(), 2);
    for level in 1..=50 {
        player.quiz = Quiz::new(3, level);
        for lock in 0..20 {
            let question = player.answer(lock, |_| lock % 7 != 0);
            assert!(question.tier <= 2 && (0..1000).contains(&question.whole()), "{question:?}");
            let text = format!("{}\n{}", question.prompt, question.solution).replace(" − ", " ");
            assert!(!text.contains(['−', '²', '³', '√', 'x']), "{question:?}");
        }
    }
}

#[test]
fn a_category_that_has_not_arrived_is_asked_if_nothing_else_is_chosen() {
    let topics = |list: &str, level| {
        let course = Course::new(list.parse().unwrap(), None);
        let mut ids: Vec<_> = course.sheet(1, level, 40).iter().map(|q| q.topic.id).collect();
        ids.sort();
        ids.dedup();
        ids
    };
    assert_eq!(topics("sine", 1), ["sine"]);
    assert_eq!(topics("arithmetic,sine", 1), ["arithmetic"]);
    assert_eq!(topics("arithmetic,sine", 25), ["arithmetic", "sine"]);
}

#[test]
fn a_new_syllabus_reaches_a_lock_that_was_already_seen() {
    let mut player = Player::new(42, 50);
    assert_eq!(player.question(0).tier, 5);
    player.course.selection = Selection::new(vec![named("arithmetic")], 1);
    let question = player.question(0);
    assert_eq!((question.topic, question.tier), (named("arithmetic"), 1));
}
