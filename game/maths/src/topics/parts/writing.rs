//! Writing prompts and steps.

/// Like `format!`, but a negative number gets a true minus sign.
macro_rules! text {
    ($($format:tt)*) => { true_minus(&format!($($format)*)) };
}

/// Writes a worked step, as [`text`] would.
macro_rules! step {
    ($work:expr, $($format:tt)*) => { $work.step(text!($($format)*)) };
}
pub(crate) use {step, text};

pub const SIMPLEST: &str = "Give your answer in its simplest form.";

/// Changes each hyphen that stands before a digit into a minus sign.
pub fn true_minus(text: &str) -> String {
    let signs = |at: usize| text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
    text.char_indices().map(|(at, c)| if c == '-' && signs(at) { '−' } else { c }).collect()
}

/// The items with `gap` between them.
pub fn joined<T: ToString>(items: impl IntoIterator<Item = T>, gap: &str) -> String {
    true_minus(&items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap))
}

/// A number that follows an operator: bracketed if it is negative.
pub fn guarded(number: impl ToString) -> String {
    let text = true_minus(&number.to_string());
    if text.starts_with('−') {
        format!("({text})")
    } else {
        text
    }
}

/// The operator that adds a number of this sign.
pub fn plus_or_minus(sign: i64) -> char {
    if sign < 0 {
        '−'
    } else {
        '+'
    }
}
