//! A pack reads as spreadsheets save it, or the message names the row and the cause.

use crate::evaluate::{close, evaluate};
use classroom::import::PackError;
use maths::learning::Pack;
use maths::random::{keyed, Choose, QUESTIONS};

const SAMPLE_PACK: &[u8] = include_bytes!("../../../../docs/sample-pack.csv");

const PLAIN: &str = "question,answer,solution,level\n6 × 7,42,Six sevens.,1\n€3 less €8,-5,,2\n";

fn can_draw(c: char) -> bool {
    matches!(c, ' '..='~') || "×÷−√≈°²³⁴€½éÑ".contains(c)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Pack, PackError> {
    classroom::import::read(bytes.as_ref(), &can_draw, 50)
}

fn answers(text: &str) -> Vec<i64> {
    read(text).expect(text).entries().iter().filter_map(|entry| entry.key.whole()).collect()
}

#[test]
fn each_column_is_read() {
    let pack = read(PLAIN).unwrap();
    let cells = pack
        .entries()
        .iter()
        .cloned()
        .map(|q| (q.prompt, q.key.whole().unwrap(), q.solution, q.level));
    let expected =
        [("6 × 7".into(), 42, "Six sevens.".into(), 1), ("€3 less €8".into(), -5, "".into(), 2)];
    assert_eq!(Vec::from_iter(cells), expected);
}

#[test]
fn every_layout_gives_the_same_pack() {
    let (header, body) = PLAIN.split_once('\n').unwrap();
    for text in [
        body.into(),
        PLAIN.replace(',', ";"),
        PLAIN.replace(',', "\t"),
        body.replace(',', ";"),
        body.replace(',', "\t"),
        PLAIN.replace(',', " , "),
        PLAIN.replace('\n', "\r\n"),
        PLAIN.replace('\n', "\r"),
        PLAIN.replace('\n', ",,\n\n,,,,,\n"),
        format!("sep=;\n{}", PLAIN.replace(',', ";")),
        format!("Questions,,,\n\"Year 7, spring\"\n\n{PLAIN}"),
        format!("{}\n{body}", header.to_uppercase()),
        PLAIN.replace("42", "42.00").replace("-5", "-5.00").replace(",2\n", ",2.0\n"),
        PLAIN.replace(',', ";").replace("42", "42,00").replace("-5", "−5,00"),
        "No,Level,Answer,Question,Solution\n1,,42,6 × 7,Six sevens.\n2,2,-5,€3 less €8\n3".into(),
    ] {
        assert_eq!(read(&text), read(PLAIN), "{text}");
    }
}

#[test]
fn every_encoding_gives_the_same_pack() {
    // Signs with no words round them are what a guess from letter frequencies gets wrong.
    for prompt in ["6 × 7", "6×7÷2", "3×x", "½÷½", "½×¼", "2 cm³", "30°", "€3", "René", "1 + 1"]
    {
        let text = format!("{prompt},42\r\n");
        let marked = format!("\u{feff}{text}");
        let files: [Vec<u8>; 5] = [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.chars().map(|c| if c == '€' { 0x80 } else { c as u8 }).collect(),
            marked.into(),
            text.into(),
        ];
        for bytes in files {
            let pack = classroom::import::read(&bytes, &|_| true, 50).expect(prompt);
            assert_eq!(pack.entries()[0].prompt, prompt, "{bytes:?}");
        }
    }
}

#[test]
fn pasted_text_is_tidied() {
    let pasted = read("Rene\u{301}\u{a0}N\u{303}\u{200b},7").unwrap();
    assert_eq!(pasted.entries()[0].prompt, "René Ñ");
}

#[test]
fn the_rest_of_the_file_tells_thousands_from_decimals() {
    assert_eq!(answers("A,\"1,200\"\nB,7"), [1200, 7]);
    assert_eq!(answers("A;1.200\nB;7,00"), [1200, 7]);
    assert_eq!(answers("A,12.000\nB,7.0"), [12, 7]);
    assert_eq!(answers("A;12,000\nB;1.000.000"), [12, 1_000_000]);
    assert_eq!(answers("A,\"1,200.00\"\nB,$7.00\nC,25%"), [1200, 7, 25]);
}

#[test]
fn a_fault_is_named_with_its_row_as_the_spreadsheet_numbers_it() {
    let long = format!("{},1", "9".repeat(601));
    let wordy = format!("A,1,{}", "a".repeat(401));
    for (row, cause) in [
        ("A,seven", "\"seven\" is not a number"),
        ("A,1.000", "can be read in two ways"),
        ("A,1,000", "the solution is just \"000\""),
        ("A,99999999999999999999", "too large"),
        ("A,1.47E+03", "may have lost digits"),
        ("Total:,2060", "looks like a total"),
        ("A,", "the answer is missing"),
        (",7", "the question is missing"),
        ("A,7,,51", "level \"51\" is not a whole number from 1 to 50"),
        ("A,7,,1,more", "more cells than the header"),
        ("\"A,7\nB,8", "does not end with one"),
        ("#NAME?,7", "spreadsheet error"),
        ("2 🍎 + 3 🍎,5", "the question has a character that the font cannot draw: 🍎 (U+1F34E)"),
        ("A,5,五", "the solution has a character that the font cannot draw: 五 (U+4E94)"),
        (&long, "601 characters, and only 600 fit"),
        (&wordy, "401 characters, and only 400 fit"),
        ("\"a\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\",1", "11 lines, and only 10 fit"),
    ] {
        let file = format!("Title\nquestion,answer,solution,level\n\"Two\nlines\",1\n\n{row}\n");
        let error = read(file).expect_err(row);
        let message = error.to_string();
        assert!(message.starts_with("Row 5: ") && message.contains(cause), "{message}");
        assert!(error.for_font(&can_draw).chars().all(can_draw));
    }
}

#[test]
fn a_file_that_is_no_pack_is_named_for_what_it_is() {
    for (bytes, cause) in [
        (&b""[..], "no questions"),
        (b"question,answer\n", "no questions"),
        (b"question,solution\nA,B", "Row 1: the header has no column called answer"),
        (b"PK\x03\x04xl/workbook.xml", "a workbook"),
        (b"<!DOCTYPE html><p>Not found", "a web page"),
        (b"A\0,\x007\0", "an unusual kind of text"),
        (b"6 \xc3\x97 7,42\n\xff,1", "Row 1: the question \"6 Ã— 7\" has a damaged"),
        (b"\xef\xbb\xbfA,7\n\xff,1", "Row 2: the question \"\u{fffd}\" has a damaged"),
    ] {
        let message = read(bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_beyond_the_limit_is_refused_unread() {
    let mut text = format!("{},1\n", "a".repeat(125)).repeat(Pack::LARGEST / 128);
    assert_eq!((text.len(), read(&text).unwrap().entries().len()), (Pack::LARGEST, 4096));
    text.push('\n');
    let error =
        classroom::import::read(text.as_bytes(), &|_| panic!("it was read"), 50).unwrap_err();
    assert_eq!(error.to_string(), "The file is too large: a pack may have 512 KB.");
}

#[test]
fn a_mangled_file_gives_a_message_or_questions_that_fit() {
    let mut rng = keyed(1, 1, QUESTIONS, 0);
    for _ in 0..2000 {
        let mut bytes = PLAIN.as_bytes().to_vec();
        for _ in 0..=rng.index(4) {
            let (at, byte) = (rng.index(bytes.len()), rng.pick(b"\",;\t\n\r\0.-0 '=\xff\xc3"));
            bytes.splice(at..at + rng.index(2), byte.copied());
        }
        match read(&bytes) {
            Ok(pack) => assert!(pack.entries().iter().all(|question| {
                (1..=50).contains(&question.level)
                    && question.prompt.lines().flat_map(str::chars).all(can_draw)
            })),
            Err(error) => assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}

#[test]
fn every_step_in_the_sample_pack_is_true() {
    let pack = read(SAMPLE_PACK).unwrap();
    assert_eq!(pack.entries().len(), 15);
    for question in pack.entries().iter().filter(|q| q.solution.contains('=')) {
        let answer = question.key.whole().unwrap() as f64;
        let mut last = f64::NAN;
        for line in question.solution.lines() {
            let sides = line.rsplit(": ").next().unwrap().split(" = ");
            let values: Vec<f64> = sides.map(|side| evaluate(side, answer)).collect();
            last = values[0];
            assert!(values.iter().all(|&value| close(value, last)), "{line}");
        }
        assert!(close(last, answer), "{question:?}");
    }
}

#[test]
fn a_header_that_starts_with_sum_is_no_total_and_levels_go_as_deep_as_the_game() {
    let read = |text: &str, last| classroom::import::read(text.as_bytes(), &|_| true, last);
    assert_eq!(read("Sum,Result\n6 × 7,42", 50).unwrap().entries().len(), 1);
    assert_eq!(read("6 × 7,42,,55", 55).unwrap().entries()[0].level, 55);
    assert!(read("6 × 7,42,,56", 55).unwrap_err().to_string().contains("from 1 to 55"));
}
