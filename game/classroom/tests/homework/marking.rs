use crate::{code, on_pack, on_topics, pupil};
use classroom::homework::{Homework, Pupil, RemarkKind::*};
use maths::learning::{Answer, Learner};
use maths::number::Currency;
use maths::question::Topic;
use std::collections::{BTreeMap, BTreeSet};

/// Marks a class's codes, and holds the result against the pupils' own logs.
fn is_marked_as_done(homework: &Homework, learners: &[Learner]) {
    let name = |number: usize| format!("Pupil {number:02}");
    let message = |(number, learner)| {
        let code = homework.code(&name(number), number as u32, learner, 61.0).unwrap();
        format!("From: someone\nHere it is: {code}\n")
    };
    let text: String = learners.iter().enumerate().rev().map(message).collect();
    let class = homework.mark(&text).unwrap();
    assert_eq!((class.pupils.len(), &class.problems[..]), (learners.len(), &[][..]));

    let (mut missed, mut slips) = (BTreeSet::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for (number, (pupil, learner)) in class.pupils.iter().zip(learners).enumerate() {
        let answers = learner.answers();
        let right = answers.iter().filter(|it| it.right).count() as u32;
        assert_eq!((&pupil.name, pupil.right, pupil.minutes), (&name(number), right, 2));
        assert_eq!(pupil.reached_goal, right >= homework.goal);
        for (topic, mark) in class.topics.iter().zip(&pupil.by_topic) {
            let own: Vec<_> = answers.iter().filter(|it| it.topic.id == topic.id).collect();
            let right = own.iter().filter(|it| it.right).count();
            assert_eq!((mark.right as usize, mark.asked as usize), (right, own.len()));
        }
        for Answer { prompt, answer, slip, .. } in answers.iter().filter(|it| !it.right) {
            missed.insert((prompt.clone(), answer.clone(), name(number)));
            if let Some(slip) = slip {
                slips.entry(slip.clone()).or_default().insert(name(number));
            }
        }
    }
    let listed = class.missed.iter().flat_map(|it| {
        it.pupils.iter().map(|name| (it.prompt.clone(), it.answer.clone(), name.clone()))
    });
    assert_eq!(listed.collect::<BTreeSet<_>>(), missed);
    let named =
        class.slips.iter().map(|it| (it.sentence.clone(), it.pupils.iter().cloned().collect()));
    assert_eq!(named.collect::<BTreeMap<_, _>>(), slips);
    assert!(class.missed.is_sorted_by(|a, b| a.pupils.len() >= b.pupils.len()));
    assert!(class.slips.is_sorted_by(|a, b| a.pupils.len() >= b.pupils.len()));
}

fn class_of(homework: &Homework, size: u32) -> Vec<Learner> {
    (0..size).map(|it| pupil::does(homework, it, homework.goal - it % 3, (it + 2) % 5)).collect()
}

#[test]
fn thirty_codes_give_the_table_the_missed_questions_and_the_slips_of_thirty_logs() {
    let mut homework = on_topics("percentages,order-of-operations,arithmetic", 20);
    homework.course.currency = Currency::Euro;
    is_marked_as_done(&homework, &class_of(&homework, 30));
    let pack = on_pack("Double 4,8\nDouble 9,18\nHalve 10,5\nSquare 7,49\nTreble 7,21", 8);
    is_marked_as_done(&pack, &class_of(&pack, 30));
}

#[test]
fn every_topic_s_missed_questions_are_named() {
    for topic in Topic::all() {
        let homework = on_topics(topic.id, 6);
        is_marked_as_done(&homework, &class_of(&homework, 3));
    }
}

#[test]
fn a_class_meets_the_same_questions_and_next_week_other_ones() {
    let prompts = |homework: &Homework, seed| -> Vec<String> {
        let learner = pupil::does(homework, seed, 20, 0);
        learner.answers().iter().map(|it| it.prompt.clone()).collect()
    };
    let mut homework = on_topics("arithmetic", 20);
    let first = prompts(&homework, 1);
    assert_eq!(first, prompts(&homework, 2));
    assert_eq!(BTreeSet::from_iter(&first).len(), 20);
    homework.serial += 1;
    assert_ne!(first[..3], prompts(&homework, 1)[..3]);
}

#[test]
fn every_topic_and_all_of_a_pack_are_asked_from_the_first_level() {
    let homework = on_topics("arithmetic,linear-equation,logarithms", 9);
    let class = homework.mark(&code(&homework, "Ada", 1, 9, 0)).unwrap();
    assert_eq!(class.topics.iter().map(|it| it.asked).collect::<Vec<_>>(), [3, 3, 3]);
    let pack = on_pack("question,answer,level\nDouble 4,8,1\nDouble 9,18,30", 2);
    let learner = pupil::does(&pack, 1, 2, 0);
    assert_ne!(learner.answers()[0].prompt, learner.answers()[1].prompt);
}

#[test]
fn repeated_replaced_foreign_and_shared_codes_are_pointed_out() {
    let homework = on_topics("arithmetic", 10);
    let lines = [
        code(&homework, "Ada", 1, 10, 0),
        code(&homework, "Ada", 1, 10, 0).to_lowercase(),
        code(&homework, "ada", 1, 4, 0),
        code(&homework, "Bo", 2, 3, 1),
        code(&homework, "Bo", 2, 10, 1),
        code(&on_topics("arithmetic", 5), "Cy", 3, 5, 0),
        code(&homework, "Bo", 4, 2, 0),
        code(&homework, "Di", 1, 10, 0),
    ];
    let class = homework.mark(&lines.join("\r\n")).unwrap();
    let problems: Vec<_> = class.problems.iter().map(|it| (it.line, it.kind)).collect();
    let expected =
        [(2, Repeated), (3, Replaced), (4, Replaced), (6, Foreign), (7, SameName), (8, SameWork)];
    assert_eq!(problems, expected);
    assert!(class.problems[3].message.contains("Cy") && class.problems[5].message.contains("Ada"));
    let table: Vec<_> = class.pupils.iter().map(|it| (it.name.as_str(), it.right)).collect();
    assert_eq!(table, [("Ada / Di", 10), ("Bo", 10), ("Bo", 2)]);
    assert_eq!(class.topics[0].right, 22);
}

#[test]
fn past_sixty_mistakes_the_marks_are_still_whole() {
    let homework = on_topics("arithmetic", 5);
    let class = homework.mark(&code(&homework, "Ed", 1, 5, 90)).unwrap();
    assert_eq!((class.pupils[0].asked, class.missed.len()), (95, 60));
}

#[test]
fn in_the_csv_a_name_stays_text() {
    let homework = on_topics("powers", 2);
    let names = ["=1+1", "@home", "<b>x</b>", "Lee, \"Sam\"", "a;=2"];
    let codes = (1..).zip(names).map(|(work, name)| code(&homework, name, work, 3 - work / 2, 1));
    let csv = homework.mark(&codes.collect::<Vec<_>>().join(" ")).unwrap().to_csv();
    let expected = [
        "\u{feff}Name,Right,Asked,Percent right,Goal reached,Minutes,Powers and indices right,Powers and indices asked,Helped,Powers and indices helped",
        "<b>x</b>,2,3,67,yes,10,2,3,0,0",
        "'=1+1,3,4,75,yes,10,3,4,0,0",
        "'@home,2,3,67,yes,10,2,3,0,0",
        "a;'=2,1,2,50,no,10,1,2,0,0",
        "\"Lee, \"\"Sam\"\"\",1,2,50,no,10,1,2,0,0",
    ];
    assert_eq!(String::from_utf8(csv).unwrap(), expected.join("\r\n") + "\r\n");
}

#[test]
fn helped_answers_count_towards_the_goal_and_are_shown_as_helped() {
    let homework = on_topics("arithmetic,powers", 6);
    let code = homework.code("Ada", 1, &pupil::does_with_hints(&homework, 1, [6, 2, 5]), 60.0);
    let class = homework.mark(&code.unwrap()).unwrap();
    let Pupil { right, asked, helped, reached_goal, ref by_topic, .. } = class.pupils[0];
    // Two of the five hints came before wrong answers.
    assert_eq!((right, asked, helped, reached_goal), (6, 8, 3, true));
    let [first, second] = [0, 1].map(|at| by_topic[at].helped);
    assert_eq!((first + second, class.topics[1].helped), (3, second));
    let csv = String::from_utf8(class.to_csv()).unwrap();
    assert!(csv.ends_with(&format!(",3,{first},{second}\r\n")), "{csv}");
}
