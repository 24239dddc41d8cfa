use crate::{code, on_topics};
use classroom::homework::{homework_ids, Homework, RemarkKind};
use maths::learning::Learner;
use maths::random::{keyed, Choose};

fn homework() -> Homework {
    on_topics("arithmetic,percentages", 20)
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(between)
}

#[test]
fn a_code_is_short() {
    let length = |wrong| code(&homework(), "Sam Lee", 1, 20, wrong).len();
    println!("{} characters with no mistake, and {} with five", length(0), length(5));
    assert!(length(0) <= 64 && length(5) <= 84);
}

#[test]
fn a_code_survives_what_mail_chat_and_copying_by_hand_do_to_it() {
    let (homework, own) = (homework(), code(&homework(), "Zoë Ольга 李", 1, 20, 3));
    let (expected, body) = (homework.mark(&own).unwrap(), &own[5..]);
    assert_eq!((expected.pupils[0].name.as_str(), expected.pupils[0].asked), ("Zoë Ольга 李", 23));
    let wide = |c: char| char::from_u32(u32::from(c) + 0xfee0).unwrap();
    for text in [
        format!("Hi Miss, my code is {own} thanks and sorry it is late"),
        format!("code:{own}Sent from my phone"),
        format!("<p>**`{own}`**</p>"),
        format!("\"{own}\"."),
        own.to_lowercase(),
        format!("my brme code is {} thanks", own.to_lowercase().replace('-', " ")),
        own.replace('-', ""),
        own.replace('-', " - "),
        own.replace('-', "_"),
        own.replace('-', "."),
        own.replace('-', "\\-"),
        own.replace('-', "\n"),
        own.replace('-', "–"),
        own.replace('-', "\u{2011}\u{200b}"),
        own.replace('-', "-\r\n> > "),
        format!("BRME-{}", body.replace('-', "\u{a0}")),
        format!("BRME-{}", body.replace('-', "")),
        format!("BRME-{}", body.replace('0', "O").replace('1', "l")),
        wrapped(&own, 17, "=\r\n"),
        own.chars().map(wide).collect(),
    ] {
        assert_eq!(homework.mark(&text).unwrap(), expected, "{text}");
    }
}

#[test]
fn no_damage_to_one_place_gives_other_marks_or_goes_unnoticed() {
    let (homework, own) = (homework(), code(&homework(), "Sam", 1, 20, 2));
    let pupils = homework.mark(&own).unwrap().pupils;
    for at in 0..own.len() {
        let (before, after) = (&own[..at], &own[at + 1..]);
        let changed =
            "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(|c| format!("{before}{c}{after}"));
        let others = [format!("{before}{after}"), format!("{before}7{}", &own[at..])];
        for text in changed.chain(others).chain((at >= 5).then(|| before.into())) {
            let class = homework.mark(&format!("{text}\nfrom Sam")).unwrap();
            let kinds: Vec<_> = class.problems.iter().map(|problem| problem.kind).collect();
            assert!(
                class.pupils == pupils || class.pupils.is_empty() && kinds == [RemarkKind::Damaged],
                "{text}"
            );
        }
    }
}

#[test]
fn a_damaged_code_does_not_take_the_next_with_it() {
    let homework = homework();
    let [first, second] = [("Ada", 1), ("Bo", 2)].map(|(name, id)| code(&homework, name, id, 5, 0));
    let class =
        homework.mark(&format!("Ada\n{}{second}\n\n{}", &first[..20], &first[9..])).unwrap();
    assert_eq!(class.pupils.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Bo"]);
    assert_eq!(class.problems.iter().map(|it| it.line).collect::<Vec<_>>(), [2, 4]);
}

#[test]
fn a_damaged_code_with_spaces_for_its_dashes_is_pointed_out() {
    let spaced = code(&homework(), "Ada", 1, 5, 0).replace('-', " ");
    for text in [&spaced[..20], &spaced[5..], &spaced.replace("BRME", "BRNE")] {
        let class = homework().mark(&format!("From Ada\n{text}")).unwrap();
        let remarks: Vec<_> = class.problems.iter().map(|it| (it.line, it.kind)).collect();
        assert_eq!(remarks, [(2, RemarkKind::Damaged)], "{text}");
    }
}

#[test]
fn a_code_says_which_homework_it_is_for() {
    let (this, other) = (homework(), on_topics("powers", 5));
    let text = [&other, &this].map(|it| code(it, "Ada", 1, 5, 0)).join(" BRME-04 ");
    assert_eq!(homework_ids(&text).unwrap(), [other.id(), this.id()]);
}

#[test]
fn other_text_holds_no_code_and_too_much_is_refused() {
    let homework = homework();
    let text = "never-mind-about-those-other-words 01234-56789-01234-56789, BRME or not, \
        123e4567-e89b-12d3-a456-426614174000 https://school.example/?homework=1";
    assert_eq!(homework.mark(text).unwrap().problems, []);
    let mut rng = keyed(1, 0, 0, 0);
    let parts = ["BRME-", "0", "04", "Z", "ZZZZZ", "-", "\n", " ", "é", "＝", ">", "\0"];
    for _ in 0..2000 {
        let noise: String = (0..60).map(|_| parts[rng.index(12)]).collect();
        assert_eq!(homework.mark(&noise).unwrap().pupils, []);
    }
    assert!(homework.mark(&"x".repeat(3 << 20)).unwrap_err().to_string().contains("2 MB"));
    assert!(homework.mark(&"BRME-".repeat(1001)).unwrap_err().to_string().contains("1000 codes"));
}

#[test]
fn a_name_is_one_visible_line_of_thirty_characters_at_most() {
    assert_eq!(Homework::read_name(" Sam\t\u{202e}Lee\n").unwrap(), "Sam Lee");
    let code = |name: &str| homework().code(name, 1, &Learner::default(), f64::NAN);
    assert!(code(" \u{200b} ").is_err() && code(&"é".repeat(31)).is_err());
    let longest = "𝄞".repeat(30);
    assert_eq!(homework().mark(&code(&longest).unwrap()).unwrap().pupils[0].name, longest);
}

/// A code may be marked weeks after it was made, by a later version.
#[test]
fn a_code_of_the_first_version_is_still_read() {
    let class =
        homework().mark("BRME-04AYH-W8X04-0000T-KC5PM-42G20-05020-8A048-G31KW-73TG").unwrap();
    let pupil = &class.pupils[0];
    assert_eq!((pupil.name.as_str(), pupil.right, pupil.asked, pupil.minutes), ("Sam", 20, 22, 10));
    assert_eq!((class.missed.len(), class.problems.len()), (2, 0));
}

#[test]
fn a_code_whose_slips_said_top_and_bottom_still_names_them() {
    let homework =
        crate::on_topics("adding-fractions,equivalent-fractions,multiplying-fractions", 5);
    let code = "BRME-08NY0-8XM04-0000T-KC5PM-M2G30-01080-G20G2-02101-448S2-0M10B-RG3R8-3G42F-20Z10-Q8GBW-85X1D-G12G";
    let class = homework.mark(code).unwrap();
    assert!(class.problems.is_empty() && class.missed.len() == 12, "{:?}", class.problems);
    assert!(format!("{:?}", class.slips).contains("denominator"));
}
