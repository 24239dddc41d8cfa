use crate::{on_pack, on_topics};
use classroom::homework::{Homework, HomeworkError, Link, Terms};
use maths::number::Currency;

const GAME: &str = "https://school.example/game/index.html";

fn refusal(link: &str) -> String {
    Homework::from_link(link).unwrap_err().to_string()
}

#[test]
fn a_link_carries_all_that_was_set() {
    let mut set = on_topics("powers,arithmetic", 12).with_title(" 8B:  a&b #1 = 100% ü ").unwrap();
    (set.comfort.no_guns, set.comfort.no_entities) = (true, true);
    (set.course.selection.hardest_tier, set.course.currency) = (3, Currency::Pound);
    let link = set.link(&format!("{GAME}?old=1#old"));
    let query = "currency=gbp&homework=7&crc=bf16bf&no-guns=1&no-entities=1\
        &title=8B%3A+a%26b+%231+%3D+100%25+%C3%BC&categories=arithmetic,powers&hardest=3&goal=12";
    assert_eq!(link, format!("{GAME}?{query}"));
    assert_eq!(Homework::from_link(&link).unwrap(), set);

    let (start, end) = link.split_at(70);
    let mailed = format!("<{start}\r\n> {end}>.").replace('&', "&amp;");
    assert_eq!(Homework::from_link(&mailed).unwrap(), set);
}

#[test]
fn a_pack_travels_as_in_a_class_link() {
    let set = on_pack("question,answer\n\"What is 6 × 7, in all?\",42\nHalve −18,-9", 2);
    let link = set.link(GAME);
    assert!(link.starts_with(GAME) && link.contains("&goal=2#questions="));
    assert_eq!(Homework::from_link(&link).unwrap().id(), set.id());
    // As a browser's CompressionStream packs "Double 4,8".
    let theirs =
        Homework::from_link("?homework=1&goal=1#questions=eJxzyS9NyklVMNGxAAATHAMU").unwrap();
    assert_eq!(theirs.course.pack.unwrap().entries()[0].prompt, "Double 4");
}

#[test]
fn a_link_that_has_lost_its_end_is_never_taken_for_the_homework() {
    let mut on_topics = on_topics("arithmetic,powers", 20);
    on_topics.comfort.no_guns = true;
    for set in [on_topics, on_pack("Double 4,8\nDouble 9,18", 20)] {
        let link = set.link(GAME);
        for end in 0..link.len() {
            assert!(Homework::from_link(&link[..end]).is_err(), "{}", &link[..end]);
        }
    }
}

#[test]
fn the_check_finds_a_change_but_lets_a_site_add_to_a_link_and_a_teacher_switch_more_off() {
    let mut set = on_topics("arithmetic,powers", 20).with_title("Week 5").unwrap();
    set.comfort.no_guns = true;
    let link = set.link(GAME);
    for (from, to) in [
        ("goal=20", "goal=2"),
        ("&no-guns=1", ""),
        ("no-guns=1", "no-guns=0"),
        (",powers", ""),
        ("=7", "=8"),
    ] {
        // The game itself reads no further than this.
        assert_eq!(Link::read(&link.replace(from, to)), Err(HomeworkError::CutShort), "{from}");
    }
    let encoded = link.replace(',', "%2C").replace('+', "%20");
    for other in [encoded, format!("{link}&utm_source=mail"), link.replace('?', "?from=mail&")] {
        assert_eq!(Homework::from_link(&other).unwrap(), set, "{other}");
    }
    set.comfort.no_entities = true;
    assert_eq!(Homework::from_link(&format!("{link}&no-entities")).unwrap(), set);
}

#[test]
fn questions_only_can_be_added_to_a_link_but_not_lost_from_it() {
    let mut set = on_topics("arithmetic", 20);
    let plain = set.link(GAME);
    set.comfort.questions_only = true;
    let link = set.link(GAME);
    for same in [&link, &format!("{plain}&questions-only=1")] {
        assert_eq!(Homework::from_link(same).unwrap(), set);
    }
    assert_eq!(Link::read(&link.replace("&questions-only=1", "")), Err(HomeworkError::CutShort));
    assert_eq!(Homework::from_link(&plain).unwrap().id(), set.id());
}

#[test]
fn punctuation_after_a_link_is_no_part_of_it() {
    for set in [on_topics("arithmetic", 20), on_pack("Double 4,8", 20)] {
        for end in [".", ").", "!", "?", ";", "...", "%22", "%3E.", "%E2%80%9D", "。", ".%20"] {
            assert_eq!(
                Homework::from_link(&(set.link(GAME) + end)).unwrap().id(),
                set.id(),
                "{end}"
            );
        }
    }
    assert_eq!(Link::read("?hardest=2.").unwrap().parameter("hardest"), Some("2"));
    assert_eq!(Link::read("?seed=1&daily.").unwrap().parameter("daily"), Some(""));
}

#[test]
fn a_link_with_no_check_is_the_homework_that_it_always_was_even_after_html_mail() {
    let link = "?homework=7&categories=arithmetic,percentages&hardest=5&currency=gbp&goal=20";
    for mailed in ["&curren", "¤", "%C2%A4"] {
        let homework = Homework::from_link(&link.replace("&curren", mailed)).unwrap();
        assert_eq!((homework.id(), homework.course.currency), (0x1df1e8, Currency::Pound));
    }
}

#[test]
fn a_faulty_link_says_what_is_wrong() {
    assert!(refusal(GAME).contains("not a homework's link"));
    assert!(refusal("?homework=1&categories=all&goal=0").contains("from 1 to 200"));
    assert!(refusal("?homework=1&categories=all&goal=ten").contains("from 1 to 200"));
    assert!(refusal("?homework=1&categories=spelling&goal=5").contains("\"spelling\""));
    assert!(refusal("?homework=1&pack=week.csv&goal=5").contains("names a file"));
    assert!(refusal(&format!("?homework=1&title={}&goal=5", "x".repeat(41))).contains("40"));
}

#[test]
fn whatever_changes_the_work_makes_another_homework() {
    let id = |query: &str| Homework::from_link(query).unwrap().id();
    let usual = id("?homework=1&categories=surds,sine&goal=5");
    assert_eq!(usual, id("?homework=1&no-guns&title=Hello&categories=sine,surds&goal=5"));
    for other in [
        "?homework=week+2&categories=surds,sine&goal=5",
        "?homework=1&categories=surds&goal=5",
        "?homework=1&categories=surds,sine&hardest=1&goal=5",
        "?homework=1&categories=surds,sine&goal=4",
    ] {
        assert_ne!(usual, id(other), "{other}");
    }
}

#[test]
fn with_no_homework_a_goal_and_a_title_are_left_to_the_site() {
    let mut terms = Terms::default();
    for (name, value) in [("goal", "signup"), ("title", &"x".repeat(99)), ("no-guns", "")] {
        terms.set(name, value).unwrap();
    }
    assert!(terms.comfort.no_guns && !terms.is_homework());
}

#[test]
fn a_strand_in_a_homework_keeps_its_topics_when_the_game_gains_more() {
    let read = |list: &str| Homework::from_link(&format!("?categories={list}&homework=1&goal=5"));
    let listed = read("averages,reading-charts,probability,venn-diagrams").unwrap();
    assert_eq!(read("data").unwrap(), listed);
    let count = |list| read(list).unwrap().course.selection.topics.len();
    assert_eq!(["everything", "all", "data,two-way-tables"].map(count), [46, 9, 5]);
    // A class link has no id to keep.
    assert!(Terms::default().read_topics("data").unwrap().len() > 4);
}
