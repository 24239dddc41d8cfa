use crate::*;
use rules::profile::{Document, Profile};
use rules::race::{Rivals, Standing, Whose};

const DAY: &str = "2027-03-09";

fn noted(profile: &mut Profile, entries: impl IntoIterator<Item = Entry>) -> Rivals {
    for entry in entries {
        Rivals::note(profile, daily(DAY, entry));
    }
    Rivals::load(profile, daily(DAY, Entry::default()).track.id())
}

#[test]
fn maths_decides_and_time_only_breaks_a_tie() {
    let entries = [entry("quick", 10, 30), entry("slow", 11, 900), entry("tied", 10, 31)];
    let table = noted(&mut Profile::default(), entries).table(None, Some(entry("own", 10, 30)));
    let rows = table.iter().map(|row| (row.place, row.whose, row.entry.result.seconds));
    let [now, friend] = [Whose::Now, Whose::Friend];
    assert_eq!(
        Vec::from_iter(rows),
        [(1, friend, 900), (2, now, 30), (2, friend, 30), (4, friend, 31)]
    );
}

#[test]
fn each_player_s_best_is_kept_and_the_ninth_friend_takes_the_first_one_s_place() {
    let mut profile = Profile::default();
    Runner::drawn_from("own").save(&mut profile);
    let friends = (0..8).map(|friend| entry(&friend.to_string(), 20, 60));
    noted(
        &mut profile,
        friends.chain([entry("own", 9, 60), entry("own", 8, 10), entry("3", 5, 1)]),
    );
    let left_out = Rivals::note(&mut profile, daily(DAY, entry("8", 20, 60)));
    let rivals = noted(&mut profile, []);
    let scores = Vec::from_iter(rivals.ghosts().map(|(_, run)| run.entry.result.score));
    assert_eq!(
        (left_out, scores),
        (Some(Runner::drawn_from("0")), [vec![20; 8], vec![9]].concat())
    );
}

#[test]
fn a_link_that_is_sent_back_has_both_results() {
    let (first, mut profile) = (entry("first", 12, 60), Profile::default());
    let back = Challenge { others: vec![first], ..daily(DAY, entry("second", 14, 70)) };
    Rivals::note(&mut profile, read(&back.link(ADDRESS)));
    let table = noted(&mut profile, []).table(Some(first.runner), None);
    let rows = Vec::from_iter(table.iter().map(|row| (row.whose, row.entry)));
    assert_eq!(rows, [(Whose::Friend, back.entry), (Whose::Best, first)]);
}

#[test]
fn two_profiles_ghosts_are_joined() {
    let [ours, theirs] = [["a", "b"], ["b", "c"]]
        .map(|names| noted(&mut Profile::default(), names.map(|name| entry(name, 5, 5))));
    assert_eq!(Rivals::merge(&Rivals::default(), ours, theirs).friends.len(), 3);
}

#[test]
fn a_ghost_s_score_grows_as_it_answers() {
    let mut run = descent(1, 60.0, 30);
    assert_eq!(run.standing(0, -1.0), Standing { score: 0, is_through: false });
    assert_eq!(run.standing(1, 3.0), Standing { score: 160, is_through: false });
    assert_eq!(run.standing(4, 61.0), Standing { score: 750, is_through: true });
    run.entry.result.cleared = 4;
    assert!(!run.standing(4, 61.0).is_through);
}
