//! Questions that are written into any format come back the same, or as a fault or a doubt.

use crate::workbook_files::{number, ods, text, xlsx};
use classroom::import::{Reading, Say};
use maths::question::Key;
use maths::random::{keyed, Choose, Draw, Stream, QUESTIONS};

const FILES: u64 = 60;

/// Pieces of a prompt that some format gives a meaning to: as written, and as the pupil sees them.
const PIECES: [(&str, &str); 20] = [
    ("Work out", "Work out"),
    ("2, 4, 6", "2, 4, 6"),
    ("x = 3;", "x = 3;"),
    ("\"half\"", "\"half\""),
    ("{T}", "{T}"),
    ("{1, 2}", "{1, 2}"),
    ("4 : 5", "4 : 5"),
    ("~10", "~10"),
    ("#3", "#3"),
    ("|x|", "|x|"),
    ("$5 and $6", "$5 and $6"),
    ("a < b & c", "a < b & c"),
    ("A. then", "A. then"),
    ("50%", "50%"),
    ("√2 × π", "√2 × π"),
    ("5<sup>2</sup>", "5²"),
    (r"\(x \neq 0\)", "x ≠ 0"),
    (r"\(\frac{D}{T}\)", "D/T"),
    (r"\(\sqrt{x}\)", "√x"),
    ("<b>only</b>", "only"),
];

struct Written {
    source: String,
    prompt: String,
    /// As the teacher types it, and as the game shows it.
    cell: String,
    key: String,
    /// What a workbook may store in place of the text.
    stored: Option<(f64, &'static str)>,
    options: Vec<String>,
}

impl Written {
    fn new(rng: &mut Stream, is_choice: bool) -> Self {
        let pieces = Vec::from_iter((0..rng.int(1, 3)).map(|_| rng.one_of(&PIECES)));
        let [source, prompt] = [0, 1].map(|side| {
            let pieces = pieces.iter().map(|it| [it.0, it.1][side]);
            format!("Find {}?", Vec::from_iter(pieces).join(" "))
        });
        let (a, b, c) = (rng.int(1, 9), rng.int(11, 99), rng.int(100, 999));
        let same = |text: String| (text.clone(), text, None);
        let (cell, exact, stored) = match rng.int(0, 13) {
            0 => (format!("{a}"), format!("{a}"), Some((a as f64, "2"))),
            1 => (format!("-{b}"), format!("-{b}"), Some((-b as f64, "#,##0_);(#,##0)"))),
            2 => (format!("{a},{c}"), format!("{a}{c}"), None),
            3 => (format!("{a},{b},{c}"), format!("{a}{b}{c}"), None),
            4 => (format!("{a}.{c}"), format!("{a}.{c}"), None),
            5 => (format!("{a} 1/7"), format!("{a} 1/7"), Some((a as f64 + 1.0 / 7.0, "12"))),
            6 => (format!("{b}%"), format!("{b}%"), Some((b as f64 / 100.0, "9"))),
            7 => (format!("{b} kg"), format!("{b} kg"), Some((b as f64, "0&quot; kg&quot;"))),
            8 => (format!("{b}, {a}"), format!("({b}, {a})"), None),
            9 => (format!("{a},5"), format!("{a}.5"), None),
            10 => same(format!("{b} or -{a}")),
            11 => same(format!("x = {a}, y = {b}")),
            12 => same(format!("{a} : {b}")),
            _ => same(format!("{a}/101")),
        };
        if !is_choice {
            let key = Key::read(&exact).unwrap().to_string();
            return Self { source, prompt, cell, key, stored, options: Vec::new() };
        }
        let wrong = [rng.int(0, 3).to_string(), format!("x = {c}"), format!("{c}, {a}")];
        let mut options = Vec::from_iter(wrong.into_iter().filter(|it| *it != cell));
        options.insert(rng.index(options.len() + 1), cell.clone());
        Self { source, prompt, key: cell.clone(), cell, stored: None, options }
    }

    fn right(&self) -> usize {
        self.options.iter().position(|it| *it == self.cell).unwrap()
    }

    fn letter(&self) -> String {
        char::from(b'A' + self.right() as u8).into()
    }

    /// Four columns of options.
    fn padded(&self) -> Vec<String> {
        (0..4).map(|at| self.options.get(at).cloned().unwrap_or_default()).collect()
    }
}

type Rows = Vec<Vec<String>>;

fn table(header: &str, all: &[Written], cells: impl Fn(&Written) -> Vec<String>) -> Rows {
    let header = (!header.is_empty()).then(|| header.split(',').map(String::from).collect());
    header
        .into_iter()
        .chain(all.iter().map(|it| [vec![it.source.clone()], cells(it)].concat()))
        .collect()
}

fn delimited(rows: &Rows, separator: u8) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
    rows.iter().for_each(|row| writer.write_record(row).unwrap());
    writer.into_inner().unwrap()
}

fn workbooks(rows: &Rows, all: &[Written]) -> [Vec<u8>; 2] {
    let (mut excel, mut open) = (String::new(), String::new());
    for (at, row) in rows.iter().enumerate() {
        let written = (at + all.len()).checked_sub(rows.len()).map(|at| &all[at]);
        (excel, open) = (excel + "<row>", open + "<t:table-row>");
        for cell in row {
            let stored = written.filter(|it| it.cell == *cell).and_then(|it| it.stored);
            let cell = html_escape::encode_text(cell);
            excel += &stored.map_or(text(&cell), |(value, format)| number(value, format));
            let value = stored.map(|(value, _)| format!("o:value='{value}'")).unwrap_or_default();
            open += &format!("<t:table-cell {value}><x:p>{cell}</x:p></t:table-cell>");
        }
        (excel, open) = (excel + "</row>", open + "</t:table-row>");
    }
    [xlsx(&[("name='One'", &excel)]), ods(&open)]
}

/// With each of GIFT's signs escaped, or none.
fn gift(all: &[Written], escapes: bool) -> Vec<u8> {
    let escaped = |text: &str| -> String {
        let slash = |c| (escapes && "\\:#={}~".contains(c)).then_some('\\');
        text.chars().flat_map(|c| slash(c).into_iter().chain([c])).collect()
    };
    let question = |it: &Written| {
        let wrong = |option| if option == &it.cell { '=' } else { '~' };
        let typed = it.options.is_empty().then_some(&it.cell);
        let answers =
            it.options.iter().chain(typed).map(|it| format!("{}{} ", wrong(it), escaped(it)));
        format!("{} {{{}}}\n\n", escaped(&it.source), String::from_iter(answers))
    };
    String::from_iter(all.iter().map(question)).into()
}

fn aiken(it: &Written) -> String {
    let options = ('A'..).zip(&it.options).map(|(letter, option)| format!("{letter}. {option}\n"));
    format!("{}\n{}ANSWER: {}\n\n", it.source, String::from_iter(options), it.letter())
}

fn files(all: &[Written], rng: &mut Stream) -> Vec<Vec<u8>> {
    let mut files = vec![gift(all, true), gift(all, false)];
    let options = "question,option 1,option 2,option 3,option 4";
    let keyed = |heading: &str, key: &dyn Fn(&Written) -> String| {
        table(&format!("{options},{heading}"), all, |it| [it.padded(), vec![key(it)]].concat())
    };
    let tables = if all[0].options.is_empty() {
        let [named, bare] =
            ["question,answer", ""].map(|it| table(it, all, |it| vec![it.cell.clone()]));
        files.push([b"#separator:tab\n#html:true\n".to_vec(), delimited(&bare, b'\t')].concat());
        let blooket = "Question Text,Answer 1,Answer 2,Correct Answer(s) (Only include Answer #),";
        let typing = |it: &Written| [&it.cell, "", "", "typing"].map(String::from).into();
        vec![named, bare, table(blooket, all, typing)]
    } else {
        files.push(String::from_iter(all.iter().map(aiken)).into());
        let kahoot =
            "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer(s) - choose at least one";
        let wrong = |it: &Written| {
            let mut cells = it.padded();
            cells.swap(0, it.right());
            cells
        };
        vec![
            keyed("answer", &|it| it.cell.clone()),
            keyed("answer", &Written::letter),
            keyed("correct", &|it| it.right().to_string()),
            keyed("correctIndex", &|it| (it.right() + 1).to_string()),
            table(kahoot, all, |it| [it.padded(), vec![(it.right() + 1).to_string()]].concat()),
            table("Question,Correct Answer,Incorrect Answer 1,Wrong 2,Wrong 3", all, wrong),
            table("question,options,answer", all, |it| vec![it.options.join("; "), it.letter()]),
        ]
    };
    files.extend(tables.iter().map(|rows| delimited(rows, rng.one_of(b",;\t|"))));
    files.extend(workbooks(rng.pick(&tables).unwrap(), all));
    files
}

/// How many questions came back, unless one came back changed. A doubt must have a reply that
/// changes none.
fn survivors(file: &[u8], say: &Say, all: &[Written]) -> Option<usize> {
    let Ok(reading) = Reading::of(file, say) else { return Some(0) };
    if let Some(doubt) = reading.doubts.first() {
        // One reply holds for the whole file, which may mix 2,5 and 2,500.
        let best = doubt.options.iter().filter_map(|reply| survivors(file, &reply.say, all)).max();
        return best.or(doubt.options[0].say.decimal_comma.map(|_| 0));
    }
    let sorted = |choices: &[String]| std::collections::BTreeSet::from_iter(choices.to_vec());
    let mut left = all.iter();
    let same = reading.questions.iter().all(|read| {
        left.any(|it| {
            (&it.prompt, &it.key, sorted(&it.options))
                == (&read.question, &read.answer, sorted(&read.choices))
        })
    });
    let accounted = reading.questions.len() + reading.faults.len() >= all.len();
    (same && accounted).then_some(reading.questions.len())
}

#[test]
fn every_format_gives_back_the_same_questions_or_says_why_not() {
    let (mut written, mut read) = (0, 0);
    for seed in 0..FILES {
        let rng = &mut keyed(seed, 1, QUESTIONS, 0);
        let all = Vec::from_iter((0..rng.int(1, 4)).map(|_| Written::new(rng, seed % 2 == 0)));
        for file in files(&all, rng) {
            written += all.len();
            read += survivors(&file, &Say::default(), &all).unwrap_or_else(|| {
                let reading = Reading::of(&file, &Say::default()).map(|it| crate::lines(&it));
                panic!("seed {seed}: {}\n{reading:#?}", String::from_utf8_lossy(&file))
            });
        }
    }
    assert!(10 * read > 9 * written, "{read} of {written}");
}
