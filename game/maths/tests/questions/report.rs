//! The scores by category, and their CSV.

use crate::player::Player;
use crate::{named, Whole};
use maths::learning::{Learner, TopicScore};

fn rows(learner: &Learner) -> Vec<Vec<String>> {
    let bytes = maths::learning::report::csv(learner);
    assert!(bytes.starts_with("\u{feff}".as_bytes()));
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&bytes[..]);
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn scores_count_answers_and_average_their_times() {
    let mut player = Player::new(1, 20);
    assert_eq!((player.learner.scores(), rows(&player.learner).len()), (vec![], 1));
    for (lock, list, off, seconds) in
        [(0, "surds", 0, 3.0), (1, "powers", 1, 9.0), (2, "powers", 0, 2.0), (3, "powers", 0, 1.0)]
    {
        player.course.selection = list.parse().unwrap();
        let given = player.question(lock).whole() + off;
        player.submit(lock, &given.to_string(), seconds);
    }
    let [powers, surds] = [named("powers"), named("surds")];
    let expected = [
        TopicScore { topic: powers, right: 2, helped: 0, asked: 3, seconds: 4.0 },
        TopicScore { topic: surds, right: 1, helped: 0, asked: 1, seconds: 3.0 },
    ];
    assert_eq!(player.learner.scores(), expected);
    let rows = rows(&player.learner);
    assert_eq!(rows.len(), 1 + 2 + 4);
    assert_eq!(rows[1][..6], ["total", "Powers and indices", "3", "2", "67", "4.0"]);
    assert_eq!(rows[4][..7], ["answer", "Powers and indices", "1", "0", "0", "9.0", "20"]);
}

#[test]
fn a_question_that_looks_like_a_formula_stays_text() {
    for (prompt, cell) in [
        ("=1+1", "'=1+1"),
        ("-3 + 1", "'-3 + 1"),
        ("+3 - 5", "'+3 - 5"),
        ("@SUM(1)", "'@SUM(1)"),
        ("Add:\n=1, \"2\"", "Add: =1, \"2\""),
    ] {
        let mut player = Player::with_pack(&[(prompt, -2, 1)], 1);
        player.submit(0, "2", 1.0);
        let slip = "That is the right size with the wrong sign.";
        assert_eq!(rows(&player.learner)[2][7..], [cell, "-2", "2", slip, "lock", "0"]);
    }
}
