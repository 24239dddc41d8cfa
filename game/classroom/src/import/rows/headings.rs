//! What a column's heading says that it holds. A heading is known only if all its words are.

use crate::import::formats::table::{Row, Table, MOST_COLUMNS};
use crate::import::text::cell::{bare, is_answer, place};
use Heading::*;

/// No title and instructions have more rows than this.
const LOWEST_HEADER: usize = 100;

/// What a heading means, or one word of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Question,
    Answer,
    Right,
    Wrong,
    Choice,
    /// The number of the right option.
    Number,
    /// The same under a name that a program would give it, so it may count from 0.
    Index,
    Solution,
    Level,
    /// One of A to F, which may be an option or just a letter.
    Letter,
    /// Whether it is multiple choice, a poll and so on.
    Kind,
    Picture,
    Margin,
    /// Other answers that are right too.
    Also,
    Other,
}

// A word comes before any shorter one that it begins with.
const QUESTION: &str = "question prompt problem sum calculation task exercise term front q frage \
    aufgabe énoncé pregunta pergunta questão domanda vraag pytanie fråga otázka soru питання \
    запитання завдання вопрос задание задача ερώτηση";
const ANSWER: &str = "answer ans result key definition back antwort ergebnis réponse respuesta \
    resposta risposta antwoord odpowiedź svar odpověď cevap відповідь ответ ответа απάντηση";
const RIGHT: &str = "correcte correcta correct right richtige richtig bonne correta corretta \
    esatta juiste goede poprawna prawidłowa rätt správná doğru правильна правильный верный σωστή";
const WRONG: &str =
    "incorrect wrong distractor distracter decoy foil fake falseanswer otheroption \
    otherchoice falsche falsch mauvaise fausse incorrecte incorrecta incorreta errada errata \
    sbagliata foute fout błędna fel yanlış неправильна неправильный неверный λάθος";
const WORDS: [(Heading, &str); 14] = [
    (Question, QUESTION),
    (Answer, ANSWER),
    (Right, RIGHT),
    (Wrong, WRONG),
    (Choice, "option opt choice opción opção opzione choix optie seçenek варіант вариант"),
    (Number, "number num no letter #"),
    (Index, "index idx"),
    (Solution, "solution working explanation lösung solución solução розв'язання решение"),
    (Level, "level niveau nivel рівень уровень"),
    (Kind, "type"),
    (Picture, "image img picture diagram"),
    (Margin, "tolerance margin ± +/"),
    (Also, "accepted acceptable accept also"),
    // Words that add nothing, and the endings of plurals.
    (Other, "text the of worked first possible link url error s n en"),
];

/// In lower case, with its words run together, and without any remark after it.
pub fn name(cell: &str) -> String {
    let cell = bare(&cell.chars().take(60).collect::<String>()).to_lowercase();
    let cell = cell.split(['(', '[']).next().and_then(|it| it.split(" - ").next()).unwrap_or("");
    cell.trim_start_matches('#').replace([' ', '_', '-', ':', '*', '"', '.'], "")
}

/// The words that `name` is made of, and the label after them.
fn words(name: &str) -> Option<(Vec<Heading>, Option<char>)> {
    let label = name.parse().ok().filter(|c| matches!(c, '0'..='9' | 'a'..='f'));
    if name.is_empty() || label.is_some() {
        return Some((Vec::new(), label));
    }
    let mut all = WORDS.iter().flat_map(|&(word, all)| all.split(' ').map(move |it| (word, it)));
    all.find_map(|(word, text)| {
        let (mut rest, label) = words(name.strip_prefix(text)?)?;
        rest.extend((word != Other).then_some(word));
        Some((rest, label))
    })
}

/// What a heading says, and its label: 3 for `Option 3` or `C`.
pub fn heading(cell: &str) -> (Heading, Option<usize>) {
    let name = name(cell);
    let (words, label) = words(&name).unwrap_or_default();
    let label = label.map(|label| place(label).map_or(0, |at| at + 1));
    let has = |word| words.contains(&word);
    let only = |allowed: &[Heading]| words.iter().all(|word| allowed.contains(word));
    let is_number = label.is_none() && (has(Number) || (has(Right) && has(Choice)));
    let meaning = match label {
        Some(_) if name.len() == 1 && name.as_str() > "9" => Letter,
        _ if words.is_empty() => Other,
        None if only(&[Question]) || only(&[Level]) => words[0],
        None if has(Solution) && only(&[Solution, Answer, Right]) => Solution,
        _ if has(Wrong) && only(&[Wrong, Answer, Choice]) => Wrong,
        _ if only(&[Number, Index]) || !only(&[Right, Answer, Choice, Number, Index]) => {
            [Picture, Margin, Kind, Also].into_iter().find(|&it| has(it)).unwrap_or(Other)
        }
        _ if has(Index) || (is_number && !cell.contains(' ')) => Index,
        _ if is_number => Number,
        _ if has(Choice) || (label.is_some() && !has(Right)) => Choice,
        _ => Answer,
    };
    (meaning, label)
}

/// Which of a table's rows is a header with known names.
pub fn known_header(table: &Table) -> Option<usize> {
    table.rows.iter().take(LOWEST_HEADER).position(is_header)
}

/// It takes two names, since a title may well be "Questions".
fn is_header(row: &Row) -> bool {
    let all: Vec<Heading> = row.texts().take(MOST_COLUMNS).map(|cell| heading(cell).0).collect();
    let has = |wanted: &[Heading]| all.iter().any(|heading| wanted.contains(heading));
    let (question, answer) = (has(&[Question]), has(&[Answer, Number, Index]));
    let other = has(&[Solution, Level, Choice, Wrong, Letter]);
    (question && answer) || ((question || answer) && other && !row.texts().any(is_answer))
}

/// The quiz site whose import sheet has this header.
pub fn site(header: &Row) -> Option<&'static str> {
    let text = header.texts().collect::<Vec<_>>().join("|").to_lowercase();
    let signs = [
        ("Blooket", ["answer 1", "only include answer #"]),
        ("Kahoot", ["answer 1", "choose at least one"]),
        ("Kahoot", ["answer 1", "time limit (sec)"]),
        ("Quizizz", ["option 1", "time in seconds"]),
        ("Gimkit", ["correct answer", "incorrect answer 1"]),
    ];
    signs.iter().find(|(_, signs)| signs.iter().all(|it| text.contains(it))).map(|it| it.0)
}
