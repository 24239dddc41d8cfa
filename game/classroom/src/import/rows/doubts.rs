//! What the teacher is asked about a table's columns.

use super::columns::{Columns, USUAL};
use super::headings::{name, Heading};
use super::key_column::readings;
use super::options::wrong;
use crate::import::error::{letters, quoted};
use crate::import::say::{Doubt, Reply, Role, Say};
use crate::import::text::cell::{is_answer, mentions};

const MOST_REPLIES: usize = 8;

/// A question, and each answer to it with the roles that it gives.
type Open = (String, Vec<(String, Vec<Role>)>);

/// The columns as they are to be read, if there is only one way.
pub fn settle<'a>(columns: &Columns<'a>, say: &Say) -> Result<Columns<'a>, Doubt> {
    let said = !say.roles.is_empty();
    let unsaid = || numbering(columns).or_else(|| unknown_options(columns)).filter(|_| !said);
    let open = one_of_each(columns, said).or_else(unsaid);
    let (message, offers) = match (open, &readings(columns, say, said)[..]) {
        (Some(open), _) => open,
        (None, [(_, only)]) => return Ok(only.clone()),
        (None, all) => {
            let ways = all.iter().map(|(way, _)| *way).collect::<Vec<_>>().join("; or ");
            let key = format!("Column {}", letters(columns.key().unwrap_or(0)));
            let message = format!("{key} may hold {ways}. Which is it? Letters leave no doubt.");
            (message, vec![(key, columns.roles.clone())])
        }
    };
    // A reply gives every role, so it must also settle how the right option is given.
    let mut options = Vec::new();
    for (label, roles) in offers.into_iter().take(MOST_REPLIES) {
        let all = readings(&Columns { roles, ..columns.clone() }, say, false);
        for (way, Columns { roles, from_zero, .. }) in &all {
            let label = if all.len() > 1 { format!("{label}, with {way}") } else { label.clone() };
            let from_zero = roles.contains(&Role::OptionNumber).then_some(*from_zero);
            let say = Say { roles: roles.clone(), from_zero, ..say.clone() };
            options.push(Reply { label, say });
        }
    }
    Err(Doubt { message, options })
}

/// A column is missing, or there are two of one kind.
fn one_of_each(columns: &Columns, said: bool) -> Option<Open> {
    let holding = |role| {
        let numbers = columns.all(Role::OptionNumber).filter(|_| role == Role::Answer);
        (role, columns.all(role).chain(numbers).collect::<Vec<_>>())
    };
    let needed = |role| columns.named && matches!(role, Role::Question | Role::Answer);
    let is_off = |(role, all): &(Role, Vec<_>)| all.len() > 1 || (all.is_empty() && needed(*role));
    let (role, all) = USUAL.into_iter().map(holding).find(is_off)?;
    let name: &str = role.into();
    let count = if all.is_empty() { "no column" } else { "more than one column" };
    let message = match columns.header.filter(|_| !said) {
        Some(header) => format!("Row {}: the header has {count} called {name}.", header.number),
        None => format!("One column must hold the {name}s, and only one."),
    };
    let spare = columns.all(Role::Unused).chain(columns.all(Role::Solution));
    let spare = spare.filter(|&it| all.is_empty() && columns.is_filled(it));
    let offer = |column: usize| {
        let mut roles = columns.roles.clone();
        all.iter().filter(|&&it| it != column).for_each(|&it| roles[it] = Role::Unused);
        roles[column] = if all.is_empty() { role } else { roles[column] };
        (format!("The {name}s are in {}", describe(columns, column)), roles)
    };
    Some((message, all.iter().copied().chain(spare).map(offer).collect()))
}

/// The questions are bare numbers, while another column reads like questions.
fn numbering(columns: &Columns) -> Option<Open> {
    let (question, width) = (columns.first(Role::Question)?, columns.roles.len());
    let wordy = |&column: &usize| {
        (!columns.named || columns.roles[column] == Role::Unused)
            && columns.mostly(column, |cell| cell.len() > 2 && !is_answer(cell))
    };
    let swapped = !columns.named && columns.mostly(question, is_answer) && wordy(&(question + 1));
    let text = (0..width).filter(|_| swapped || columns.is_numbering(question)).find(wordy)?;
    let mut roles = columns.roles.clone();
    roles[question] = Role::Unused;
    if !columns.named {
        roles.fill(Role::Unused);
        let answer = (text + 1..width).find(|&it| columns.sample(it).any(is_answer));
        roles[answer.unwrap_or(question)] = Role::Answer;
    }
    roles[text] = Role::Question;
    let [numbers, words] = [question, text].map(letters);
    let message = format!(
        "Column {numbers} has only numbers, and column {words} reads like the questions. Which is \
         it? A header row can say: question, answer."
    );
    let offer = |at, roles| (format!("The questions are in {}", describe(columns, at)), roles);
    Some((message, vec![offer(text, roles), offer(question, columns.roles.clone())]))
}

/// Columns with unknown headings look like options, and without them a choice would be typed.
fn unknown_options(columns: &Columns) -> Option<Open> {
    let is_choice = |at: usize| matches!(columns.roles[at], Role::Option | Role::WrongAnswer);
    let question = columns.first(Role::Question)?;
    let later = columns.all(Role::Unused).filter(|&at| at > question && columns.is_filled(at));
    let unknown: Vec<usize> =
        later.filter(|&at| columns.headings[at].0 == Heading::Other).collect();
    let stem = |at| name(columns.heading(at)).trim_end_matches(char::is_numeric).to_string();
    let is_list = |all: Vec<String>| all.len() > 1 && all.iter().all(|it| is_answer(it));
    let numeric = |at| columns.mostly(at, is_answer);
    let asks_which = |it: &str| it.starts_with("Which") && !it.contains(char::is_numeric);
    let choosing = columns.mostly(question, asks_which);
    let looks_so = |&at: &usize| match columns.heading(at) {
        // A heading may have been merged across several columns.
        "" => (0..at).rfind(|&it| !columns.heading(it).is_empty()).is_some_and(is_choice),
        _ if columns.site.is_some() || (0..columns.roles.len()).any(is_choice) => false,
        heading if mentions(heading, "option choice alternativ wrong incorrect") => true,
        _ if choosing || unknown.iter().any(|&it| it != at && stem(it) == stem(at)) => {
            Some(numeric(at)) == columns.key().map(numeric)
        }
        _ => columns.mostly(at, |cell| wrong(&[cell], "").is_ok_and(is_list)),
    };
    let found: Vec<usize> = unknown.iter().copied().filter(looks_so).collect();
    let message = format!(
        "The heading of {} is not known, and it may hold answers to choose from. Does it? If so, \
         head it \"wrong answer 1\" or \"option 1\".",
        describe(columns, *found.first()?)
    );
    let offer = |label: &str, role| {
        let mut roles = columns.roles.clone();
        found.iter().for_each(|&column| roles[column] = role);
        (label.into(), roles)
    };
    let role = columns.first(Role::WrongAnswer).map_or(Role::Option, |_| Role::WrongAnswer);
    Some((message, vec![offer("Choose from them", role), offer("Leave them out", Role::Unused)]))
}

fn describe(columns: &Columns, column: usize) -> String {
    format!("column {}: {}", letters(column), quoted(columns.sample(column).next().unwrap_or("")))
}
