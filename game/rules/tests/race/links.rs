use crate::*;
use classroom::code;
use maths::learning::{Course, Learner, Quiz, Selection};
use maths::question::Topic;
use rules::player::inventory::Supply;
use rules::profile::{Memory, Profile, Storage};
use rules::progress::{Checkpoint, Owned};
use rules::race::{LinkError, Rivals, LONGEST_LINK};
use std::collections::BTreeSet;

/// A level's link and a descent's, as version 1 has them.
const LINKS: &str = include_str!("../../../tests/fixtures/challenge-1.txt");

fn refusal(link: &str) -> LinkError {
    Challenge::from_links(&[link]).unwrap_err()
}

#[test]
fn the_links_of_version_1_read_as_they_did_and_are_written_the_same() {
    let links = Vec::from_iter(LINKS.lines());
    let said = |link: &&str| {
        let Challenge { track, entry, legs, others } = read(link);
        let DailyResult { score, right, asked, cleared, seconds } = entry.result;
        let seconds_walked = Vec::from_iter(legs.iter().map(Leg::seconds));
        let others = Vec::from_iter(others.iter().map(|it| it.runner.to_string()));
        format!(
            "{:08x} {} {:?}, {}: {score} {right}/{asked} {cleared} {seconds}, {seconds_walked:?} {others:?}",
            track.id(),
            track.seed(),
            track.levels(),
            entry.runner
        )
    };
    assert_eq!(Vec::from_iter(links.iter().map(said)), ["fb636474 7 [2], Proud Hare: 7 6/6 1 167, [167.25] []", "292f2f49 1088342414 [4, 7, 10, 24, 26], Noble Fox: 115 70/97 5 871, [113.5, 172.0, 192.75, 179.0, 212.5] []"]);
    for link in links {
        assert_eq!(read(link).link(Some(link)), link);
    }
}

#[test]
fn the_stored_files_of_version_1_open_whole() {
    let mut disk = Memory::default();
    let track = read(LINKS.lines().next().unwrap()).track.id();
    let races = include_bytes!("../../../tests/fixtures/race-1.json");
    disk.write(&format!("race-{track:08x}.json"), races).unwrap();
    disk.write("ghost.json", include_bytes!("../../../tests/fixtures/ghost-1.json")).unwrap();
    let mut profile = Profile::new(disk);
    let (rivals, own) = (Rivals::load(&mut profile, track), Runner::load(&mut profile));
    assert_eq!((rivals.friends.len(), rivals.best.map(|it| it.entry.runner)), (1, own));
    assert!(own.is_some() && profile.take_notices().is_empty());
}

#[test]
fn a_descent_s_link_fits_however_long_it_took_and_keeps_every_point() {
    let longest_address = format!("https://{}", "a".repeat(292));
    for (seconds, answers) in [(60.0, 30), (1800.0, 500)] {
        let run = descent(1, seconds, answers);
        for address in [ADDRESS, Some(&*longest_address)] {
            let link = run.link(address);
            assert!(link.len() <= LONGEST_LINK && link.starts_with(address.unwrap()), "{link}");
            let back = read(&link);
            assert_eq!(
                (&back.track, back.entry, &back.others),
                (&run.track, run.entry, &run.others)
            );
            for place in 0..5 {
                assert_eq!(
                    back.standing(place, seconds / 50.0),
                    run.standing(place, seconds / 50.0)
                );
            }
        }
    }
}

#[test]
fn a_damaged_link_is_refused_or_reads_as_what_was_written() {
    let (rng, mut refused) = (&mut luck(7), 0);
    let links = Vec::from_iter(LINKS.lines().map(|link| (link, read(link))));
    for _ in 0..4000 {
        let (link, written) = rng.pick(&links).unwrap();
        let (start, code) = link.split_at(link.find('=').unwrap() + 1);
        let mut code = Vec::from_iter(code.chars());
        for _ in 0..rng.gen_range(1..4) {
            let mut place = || rng.gen_range(0..code.len() as u32) as usize;
            let (at, other) = (place(), place());
            let any = *rng.pick(&Vec::from_iter("07AZaz-_%&#= \n.é✓".chars())).unwrap();
            match rng.gen_range(0..6) {
                0 => code.truncate(at + 1),
                1 => code[at] = any,
                2 => code.insert(at, any),
                3 => code.swap(at, other),
                4 => drop(code.drain(at.min(other)..at.max(other))),
                _ => code.push(any),
            }
        }
        let damaged = String::from_iter(start.chars().chain(code));
        match Challenge::from_links(&[&damaged]) {
            Ok(read) => assert_eq!(read, std::slice::from_ref(written), "{damaged}"),
            Err(_) => refused += 1,
        }
    }
    assert!((2000..3900).contains(&refused), "{refused}");
}

#[test]
fn changed_bytes_with_a_right_sum_never_panic_or_lead_through_a_wall() {
    let (rng, grid, mut taken) = (&mut luck(8), maze(1).grid, 0);
    for link in LINKS.lines().cycle().take(400) {
        let (_, mut bytes, _) = code::read(link.split_once('=').unwrap().1, 1).unwrap();
        let at = rng.gen_range(0..bytes.len().min(120) as u32) as usize;
        bytes[at] = rng.gen();
        let Ok(run) = Challenge::from_code(&code::write(1, &bytes)) else { continue };
        taken += 1;
        run.standing(0, 10.0);
        assert!(run.link(ADDRESS).len() <= LONGEST_LINK && run.entry.runner.to_string().len() > 5);
        run.legs.iter().take(1).for_each(|leg| routes::assert_keeps_to(&grid, leg));
    }
    assert!(taken > 50, "{taken}");
}

#[test]
fn each_kind_of_bad_link_is_named() {
    let [level, descent] = Vec::from_iter(LINKS.lines())[..] else { panic!() };
    let start = level.find('=').unwrap() + 1;
    for length in start..level.len() {
        assert_eq!(refusal(&level[..length]), LinkError::CutShort);
    }
    assert_eq!(refusal(&format!("{level}{}", "0".repeat(2000))), LinkError::TooLong);
    assert_eq!(refusal(&format!("{level}{}", "0".repeat(20_000_000))), LinkError::TooLong);
    assert_eq!(refusal(&format!("#challenge={}", code::write(2, b"new"))), LinkError::Newer);
    assert_eq!(Challenge::from_links(&[level; 9]), Err(LinkError::TooMany));
    assert_eq!(Challenge::from_links(&[level, descent]), Err(LinkError::Mixed));
    assert_eq!(Challenge::from_links(&["https://example.org/challenge/?seed=1#top"]), Ok(vec![]));
}

#[test]
fn a_link_survives_a_message() {
    let link = LINKS.lines().next().unwrap();
    let (start, end) = link.split_at(100);
    for sent in [format!("<{link}>."), format!("{start}\r\n {end}"), link.to_lowercase()] {
        assert_eq!(read(&sent), read(link));
    }
}

#[test]
fn a_friend_starts_with_the_same_items_and_is_asked_the_same() {
    let (course, mut learner) =
        (Course::new(Selection::new(Topic::all(), 4), None), Learner::default());
    let mut quiz = Quiz::new(5, 19);
    for lock in 0..300 {
        let key = quiz.question(lock, &course, &learner).key.text();
        quiz.answer(lock, if lock % 7 == 0 { "98765" } else { &key }, 1.0, &course, &mut learner);
    }
    let owned = |item: &str, supply| Some(Owned { item: item.into(), supply });
    let run = Checkpoint {
        seed: u64::MAX,
        level: 20,
        maths: true,
        health: 120.0,
        slots: vec![owned("gun", Supply::Endless), owned("torch", Supply::Ammo(2.5))],
        perks: vec!["compass".into()],
        selection: Some(course.selection.clone()),
        learner,
        ..Checkpoint::default()
    };
    let track = read(&Challenge::new(Track::of(&run)).link(None)).track;
    assert_eq!((track.seed(), track.selection()), (run.seed, course.selection.clone()));
    let Track::Level(setup) = track else { panic!() };
    let ids = ["compass", "torch", "gun"].map(String::from);
    let friend = setup.outfit(Checkpoint::default(), &ids).unwrap();
    assert_eq!((&friend.slots, &friend.perks, friend.health), (&run.slots, &run.perks, 120.0));
    let asked = |learner: &Learner| {
        Vec::from_iter(
            (0..100).map(|lock| Quiz::new(5, 20).question(lock, &course, learner).clone()),
        )
    };
    assert!(asked(&friend.learner) == asked(&run.learner));
    assert!(asked(&Learner::default()) != asked(&run.learner));
    assert_eq!(setup.outfit(Checkpoint::default(), &ids[1..]), None);
}

#[test]
fn every_name_is_two_words_and_no_two_are_alike() {
    let (mut runner, rng) = (Runner::drawn_from("one"), &mut luck(1));
    let mut names = BTreeSet::new();
    for _ in 0..40_000 {
        let renamed = runner.renamed(rng);
        assert!(renamed.is(runner) && renamed != runner);
        names.insert(renamed.to_string());
        runner = renamed;
    }
    assert_eq!(names.len(), 48 * 48);
    assert!(names.iter().all(|name| name.split_whitespace().count() == 2 && name.len() <= 14));
}
