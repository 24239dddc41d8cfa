//! The options of a multiple-choice row, and the ways of saying which is right.

use crate::import::error::{quoted, Fault};
use crate::import::text::cell::{bare, lettered, place, small};
use maths::number::typed::ungroup;

/// In bytes. Six options never need more.
const LONGEST_LIST: usize = 6000;

/// A row's options, with the empty ones. If they have only one column, it is a list.
pub fn listed(cells: &[&str]) -> Result<Vec<String>, Fault> {
    let all = match *cells {
        [cell] if cell.len() > LONGEST_LIST => Err("its list of options is too long.")?,
        [cell] => by_letters(cell).map_or_else(|| by_separator(cell), Ok)?,
        _ => cells.into(),
    };
    Ok(all.into_iter().map(String::from).collect())
}

/// The same for wrong answers. There may be just one, so a comma parts only numbers, and only
/// where the right `answer` has none.
pub fn wrong(cells: &[&str], answer: &str) -> Result<Vec<String>, Fault> {
    let [cell] = *cells else { return listed(cells) };
    let numbers = cell.split(',').all(|it| it.contains(char::is_numeric));
    let spaced = cell.contains(", ") || (cell.matches(',').count() > 1 && ungroup(cell).is_none());
    let is_list = cell.contains(['\n', ';', '|']) || (numbers && spaced && !answer.contains(','));
    if is_list || lettered(cell).is_some() {
        return listed(cells);
    }
    Ok(vec![cell.into()])
}

/// The options of `A) 1, 6, B) −1, −6`.
fn by_letters(cell: &str) -> Option<Vec<&str>> {
    let parts = |c: char| c.is_whitespace() || ",;|".contains(c);
    let label = |text: &str| Some((lettered(text)?.0, text.starts_with(char::is_numeric)));
    let ((first, kind), mut starts) = (label(cell)?, vec![0]);
    for (at, _) in cell.char_indices().filter(|&(at, _)| cell[..at].ends_with(parts)) {
        starts.extend((label(&cell[at..]) == Some((first + starts.len(), kind))).then_some(at));
    }
    starts.push(cell.len());
    let options = starts.windows(2).map(|it| cell[it[0]..it[1]].trim_end_matches(parts));
    (starts.len() > 2).then(|| options.collect())
}

fn by_separator(cell: &str) -> Result<Vec<&str>, Fault> {
    // Programs write a list as ["3", "4"].
    let inside = cell.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let inside = inside.filter(|it| !it.contains(['[', ']']));
    let (list, quotes) = inside.map_or((cell, " "), |inside| (inside, " \"'"));
    let parted = |separator| {
        let pieces = outside_brackets(list.trim_end_matches([';', ',']), separator);
        let pieces: Vec<_> =
            pieces.iter().map(|it| it.trim_matches(|c| quotes.contains(c))).collect();
        // The bars of |x| part nothing.
        (pieces.len() > 1 && !(separator == "|" && pieces.contains(&""))).then_some(pieces)
    };
    if let Some(pieces) = ["\n", "|", ";"].into_iter().find_map(parted) {
        return Ok(pieces);
    }
    let pieces = [", ", ","].into_iter().find_map(parted).unwrap_or(vec![cell]);
    let has_comma = |it: &str| outside_brackets(it, ",").len() > 1 && ungroup(it).is_none();
    let is_tail = |it: &str| it.len() > 1 && it.starts_with('0') && it.parse::<u32>().is_ok();
    if pieces.iter().any(|piece| has_comma(piece) || is_tail(piece)) {
        let (cell, advice) = (quoted(cell), "Put a ; between them, or give each a column.");
        return Err(format!("a comma in the options {cell} may be part of one. {advice}"));
    }
    Ok(pieces)
}

fn outside_brackets<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in text.char_indices() {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        if depth <= 0 && at >= start && text[at..].starts_with(separator) {
            pieces.push(&text[start..at]);
            (start, depth) = (at + separator.len(), 0);
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// The place of the option that is `answer` itself, however either is lettered or padded.
pub fn by_value(answer: &str, options: &[String]) -> Option<usize> {
    let plain = |text: &str| {
        let text = bare(lettered(text).map_or(text, |(_, text)| text)).to_lowercase();
        match text.rsplit_once(['.', ',']) {
            Some((whole, "0" | "00")) => whole.into(),
            Some((_, tail)) if tail.len() == 2 => text.trim_end_matches('0').into(),
            _ => text,
        }
    };
    let (same, wanted) = (options.iter().position(|option| option == answer), plain(answer));
    let alike = options.iter().position(|option| plain(option) == wanted);
    same.or(alike.filter(|_| !wanted.is_empty()))
}

/// The places that `3`, `C`, `Option 3` or `1, 3` stand for, if there are such options.
pub fn by_number(answer: &str, options: &[String], from_zero: bool) -> Option<Vec<usize>> {
    let text = small(answer).map_or_else(|| bare(answer).to_lowercase(), |it| it.to_string());
    let text = ["option", "answer", "choice"].iter().fold(text, |text, it| text.replace(it, ""));
    let first = |it: &String| lettered(it).and(it.to_lowercase().chars().find(|&c| c != '('));
    let labels: Vec<Option<char>> = options.iter().map(first).collect();
    let find = |label: &str| {
        // Options that carry labels need not be in their order.
        let carried = labels.iter().position(|it| *it == label.chars().next());
        let counted = |number: usize| number.checked_sub(usize::from(!from_zero));
        let letter = label.parse().ok().and_then(place);
        letter.and(carried).or(label.parse().map_or(letter, counted))
    };
    // Where a comma is the decimal mark, a spreadsheet stores 1,3 as 1.3.
    let given = text.split(|c| ",;. ()[]_".contains(c)).filter(|it| !it.is_empty());
    let places: Vec<usize> = given.take(labels.len() + 1).map(find).collect::<Option<_>>()?;
    let exists = |&at: &usize| options.get(at).is_some_and(|option| !option.is_empty());
    (!places.is_empty() && places.iter().all(exists)).then_some(places)
}
