//! Telling the algebra in a sentence from its words.

use super::statement::Algebra;
use super::tokens::{tokens, Token};

/// How a prompt names the usual form of a line.
pub(crate) const LINE_FORMS: [&str; 4] = ["mx + c", "mx+c", "mx + b", "mx+b"];

/// Whether some letters side by side are a word, and no product such as `abc` or `mgh`.
fn is_word(letters: &str) -> bool {
    let lower = letters.to_lowercase();
    match lower.chars().count() {
        5.. => true,
        3.. => {
            lower.contains(['a', 'e', 'i', 'o', 'u']) && !lower.chars().is_sorted_by(|a, b| a < b)
        }
        _ => false,
    }
}

fn runs(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty())
}

/// Whether `text` has a word in it, other than those that spell a sign.
pub(crate) fn has_word(text: &str) -> bool {
    let signs = ["sqrt", "root", "pi", " and ", " or "];
    let text = signs.iter().fold(text.to_lowercase(), |text, sign| text.replace(sign, " "));
    let has = runs(&text).any(|run| is_word(run) || ["cos", "log", "ln"].contains(&run));
    has
}

/// The stretches of `prompt` that have no words in them.
fn stretches(prompt: &str) -> Vec<String> {
    let mut found = Vec::new();
    // The m and c of `y = mx + c` only name a form.
    let prompt = LINE_FORMS.iter().fold(prompt.to_owned(), |it, form| it.replace(form, "\n"));
    for line in prompt.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let is_sign = |at: Option<usize>| {
            let word = at.and_then(|at| words.get(at));
            word.is_some_and(|word| !word.contains(char::is_alphanumeric))
        };
        found.push(String::new());
        for (at, word) in words.iter().enumerate() {
            // A colon may have no space after it.
            let (label, word) =
                word.rsplit_once(':').filter(|it| !it.1.is_empty()).unwrap_or(("", word));
            let bare = word.trim_end_matches(['.', ',', '?', ':', ';', '!']);
            let in_sum = is_sign(at.checked_sub(1)) || is_sign(Some(at + 1)) && bare == word;
            // Only a sign beside them shows that `a` and `at` are no words.
            let may_be_word = bare.chars().all(char::is_alphabetic)
                && (bare.chars().count() > 1 || ["a", "A", "I"].contains(&bare));
            let is_prose = has_word(bare) || bare.contains(['\'', '’']) || may_be_word && !in_sum;
            if is_prose || !label.is_empty() {
                found.push(String::new());
            }
            if let Some(last) = found.last_mut().filter(|_| !is_prose) {
                last.extend([bare, " "]);
            }
            if bare != word {
                found.push(String::new());
            }
        }
    }
    found.retain(|stretch| !stretch.is_empty());
    found
}

/// The letters that stand for numbers in `prompt`, in the order that they come.
pub(crate) fn letters_in(prompt: &str) -> Vec<char> {
    let named = prompt.to_lowercase().contains("nth").then_some(Token::Letter('n'));
    let mut letters = Vec::new();
    for token in stretches(prompt).iter().flat_map(|stretch| tokens(stretch)).chain(named) {
        match token {
            Token::Letter(letter) if !letters.contains(&letter) => letters.push(letter),
            _ => {}
        }
    }
    letters
}

/// The expressions, equations and inequalities that stand in `prompt`, and the sides of each
/// equation.
pub(crate) fn quoted_in(prompt: &str) -> Vec<Algebra> {
    let stretches = stretches(prompt);
    let sides = stretches.iter().filter(|it| it.contains('=')).flat_map(|it| it.split('='));
    let all = stretches.iter().map(String::as_str).chain(sides);
    // A letter by itself is only being named.
    let all = all.filter(|text| text.trim().chars().count() > 1);
    all.filter_map(|text| Algebra::read(text).ok()).collect()
}
