//! Links and saves carry a pack unchanged, and those of the first version still open.

use crate::{read, reading};
use classroom::import::{Reading, Say};
use maths::learning::Pack;
use maths::random::{keyed, Choose, QUESTIONS};

const VARIED: &str = "Question,Answer,Wrong 1,Solution,Level\n\
    &lt;b&gt;1&lt;/b&gt;,3/4,,\"One\nTwo\",3\nB,£2.50,,,\nC,\"(1, 2)\",,,\nD,3x,\"x,\"\"y\"\"\",,\nE,7,,,\n";

#[test]
fn a_first_version_link_is_taken_to_the_letter() {
    let link = "question\tanswer\tsolution\tlevel\n<b>1/2</b> \\(\\int\\)\t46200\t\t2\n";
    assert_eq!(read(link), ["<b>1/2</b> \\(\\int\\) → 46200"]);
    assert_eq!(classroom::import::to_csv(&reading(link).pack().unwrap()), link.as_bytes());
}

#[test]
fn a_link_carries_every_kind_of_answer() {
    let link = "Backrooms questions, format 2\n\
        question\tanswer\tsolution\tlevel\toption 1\toption 2\n\
        <b>1</b>\t3/4\t\"One\nTwo\"\t3\t\t\nB\t£2.50\t\t1\t\t\nC\t(1, 2)\t\t1\t\t\n\
        D\t3x\t\t1\t3x\t\"x,\"\"y\"\"\"\nE\t7\t\t1\t\t\n";

    assert_eq!(reading(link).pack(), reading(VARIED).pack());
}

#[test]
fn a_stored_pack_opens() {
    let first = r#"[{"prompt":"A","answer":"-7","solution":"B","level":2}]"#;
    let second = r#"[{"prompt":"A","answer":"1 1/2","level":1},{"prompt":"B","answer":"2","choices":["2","x"],"level":1}]"#;
    for (stored, file) in [(first, "A,-7,B,2"), (second, "Q,A,Wrong\nA,1 1/2\nB,2,x")] {
        let pack = reading(file).pack().unwrap();
        assert_eq!(serde_json::from_str::<Pack>(stored).unwrap(), pack);
        assert_eq!(serde_json::to_string(&pack).unwrap(), stored);
    }
}

#[test]
fn whatever_is_read_from_a_mangled_file_goes_through_a_link_and_a_save() {
    let files = [
        VARIED,
        "::a::\\(\\frac{1}{2}\\) {=1 ~2#no}\n\n2<sup>3</sup> {#8:0}",
        "A?\nA. 1\nB. é\nANSWER: B",
        "#separator:tab\n#tags column:3\n{{c1::1}} + 1\t2,5\tx\n$\\sqrt[3]{8}$\t1.2E+01\tx",
    ];
    let pieces: Vec<char> = "\"',;:.\t\n\\{}$<>/^&#=~-0 1é½".chars().collect();
    let (mut rng, mut packs) = (keyed(1, 1, QUESTIONS, 0), 0);
    for file in files.iter().cycle().take(1600) {
        let mut text: Vec<char> = file.chars().collect();
        for _ in 0..=rng.index(5) {
            let at = rng.index(text.len());
            text.splice(at..at + rng.index(2), rng.pick(&pieces).copied());
        }
        let text = String::from_iter(text);
        let Ok(Some(pack)) = Reading::of(text.as_bytes(), &Say::default()).map(|it| it.pack())
        else {
            continue;
        };
        packs += 1;
        assert_eq!(
            classroom::import::read(&classroom::import::to_csv(&pack), &|_| true, 50).as_ref(),
            Ok(&pack),
            "{text}"
        );
        assert_eq!(serde_json::from_value::<Pack>(serde_json::json!(pack)).unwrap(), pack);
    }
    assert!(packs > 600, "{packs}");
}

#[test]
fn a_link_keeps_keys_that_a_teachers_file_would_not_give() {
    let rows = [
        ("Give both respectively", "15, 6", "6, 15"),
        ("300 × 800", "2, 40, 000", "0, 2, 40"),
        ("Which of these is the underlined digit?", "3.1", "3.1"),
        ("Estimate it to 3 s.f.", "45 to 55", "45 : 55"),
        ("Halve 1", "1.5/3", "1/2"),
        ("<u>7</u> \\foo", "8, 8", "8"),
    ];
    let body: String =
        rows.iter().map(|(prompt, cell, _)| format!("{prompt}\t{cell}\t\t1\n")).collect();
    let link = format!("Backrooms questions, format 2\nquestion\tanswer\tsolution\tlevel\n{body}");
    assert_eq!(read(link), rows.map(|(prompt, _, key)| format!("{prompt} → {key}")));
}
