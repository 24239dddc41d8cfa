//! What a column's heading says that it holds.

use super::answers::is_answer;
use super::options::place;
use super::table::Row;
use maths::number::typed::to_ascii;

/// In lower case and without spaces. The first of each is the usual name.
const QUESTION: &str = "question questiontext prompt problem sum calculation task exercise term \
    front q frage aufgabe énoncé pregunta pergunta questão domanda vraag pytanie fråga otázka soru \
    питання запитання завдання вопрос задание задача ερώτηση";
const ANSWER: &str = "answer correctanswer rightanswer result key answerkey correct definition \
    back an antwort ergebni réponse respuesta resposta risposta antwoord odpowiedź svar odpověď \
    cevap відповідь ответ απάντηση";
const OPTION_NUMBER: &str =
    "correctoption correctchoice correctletter answernumber answerletter optionnumber";
const SOLUTION: &str = "solution workedsolution working explanation answerexplanation lösung \
    solución solução розв'язання решение";
const LEVEL: &str = "level firstlevel niveau nivel рівень уровень";
/// These are followed by a digit or a letter.
const OPTION: &str = "option answer choice antwort réponse respuesta opción варіант вариант";
const WRONG: &str = "incorrectanswer wronganswer incorrect wrong distractor falseanswer";

#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    Question,
    Answer,
    OptionNumber,
    /// An option, or all of them in one cell.
    Option,
    /// One of A to F, which may be an option or just a letter.
    Letter(char),
    Wrong,
    Solution,
    Level,
    /// Whether it is multiple choice, a poll and so on.
    Kind,
    Picture,
    Other,
}

/// In any case, plural or not, and without any remark after it.
fn name(cell: &str) -> String {
    let cell: String = cell.chars().map(to_ascii).collect();
    let cell = ["(", "[", " - "]
        .iter()
        .fold(cell.as_str(), |cell, remark| cell.split(remark).next().unwrap_or_default());
    if cell.len() > 40 {
        return String::new();
    }
    let name = cell.to_lowercase().replace([' ', '_', '-', ':', '*', '"'], "");
    name.trim_start_matches('#').into()
}

pub fn heading(cell: &str) -> Heading {
    let name = name(cell);
    let among = |names: &str, name: &str| names.split_whitespace().any(|known| known == name);
    let is = |names| among(names, &name) || among(names, name.strip_suffix('s').unwrap_or(""));
    let stem = name.strip_suffix(|c| matches!(c, '1'..='9' | 'a'..='f')).unwrap_or_default();
    let stem = stem.trim_end_matches('#');
    match name.parse() {
        Ok(letter @ 'a'..='f') => Heading::Letter(letter),
        _ if name.is_empty() => Heading::Other,
        _ if is(QUESTION) => Heading::Question,
        _ if is(ANSWER) => Heading::Answer,
        _ if is(OPTION_NUMBER) || name == "answer#" => Heading::OptionNumber,
        _ if is(SOLUTION) => Heading::Solution,
        _ if is(LEVEL) => Heading::Level,
        _ if is(WRONG) || among(WRONG, stem) => Heading::Wrong,
        _ if is("option choice") || among(OPTION, stem) => Heading::Option,
        _ if is("questiontype") => Heading::Kind,
        _ if is("imagelink imageurl") => Heading::Picture,
        _ => Heading::Other,
    }
}

/// 2 for `Option 3` or `C`.
pub fn option_place(cell: &str) -> Option<usize> {
    let label =
        name(cell).pop().filter(|_| matches!(heading(cell), Heading::Option | Heading::Letter(_)));
    label.filter(|_| name(cell) != "choice").and_then(place)
}

/// Beside a column with the usual name, one with another name is an extra.
pub fn is_usual(cell: &str) -> bool {
    let name = name(cell);
    ["question", "answer", "solution", "level"].contains(&name.strip_suffix('s').unwrap_or(&name))
}

/// It takes two names, since a title may well be "Questions".
pub fn is_header(row: &Row) -> bool {
    let all: Vec<Heading> = row.texts().map(heading).collect();
    let has = |wanted: &[Heading]| all.iter().any(|heading| wanted.contains(heading));
    let question = has(&[Heading::Question]);
    let answer = has(&[Heading::Answer, Heading::OptionNumber]);
    let initials = has(&[Heading::Letter('a')]) && row.texts().any(|cell| name(cell) == "q");
    let other = has(&[Heading::Solution, Heading::Level, Heading::Option, Heading::Wrong]);
    (question && answer)
        || initials
        || ((question || answer) && other && !row.texts().any(is_answer))
}

/// The quiz sites whose import sheets are known by their headings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maker {
    Blooket,
    Gimkit,
    Kahoot,
    Quizizz,
}

impl Maker {
    pub fn of(header: &Row) -> Option<Self> {
        let text = header.texts().collect::<Vec<_>>().join("|").to_lowercase();
        let signs = [
            (Self::Blooket, ["answer 1", "only include answer #"]),
            (Self::Kahoot, ["answer 1", "choose at least one"]),
            (Self::Kahoot, ["answer 1", "time limit (sec)"]),
            (Self::Quizizz, ["option 1", "time in seconds"]),
            (Self::Gimkit, ["correct answer", "incorrect answer 1"]),
        ];
        let found = signs.iter().find(|(_, signs)| signs.iter().all(|sign| text.contains(sign)));
        found.map(|&(maker, _)| maker)
    }
}
