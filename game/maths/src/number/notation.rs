//! Writing numbers and terms as a textbook would.

/// A number, with a true minus sign.
pub fn num(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// A number beside an operator or under a power: bracketed if it is negative.
pub fn operand(number: i64) -> String {
    if number < 0 {
        format!("({})", num(number))
    } else {
        num(number)
    }
}

/// An index, such as `⁻¹²`.
pub fn raised(number: i64) -> String {
    let sign = if number < 0 { "⁻" } else { "" };
    format!("{sign}{}", restyle(number, "⁰¹²³⁴⁵⁶⁷⁸⁹"))
}

/// A logarithm's name, such as `log₁₀`.
pub fn log(base: i64) -> String {
    format!("log{}", restyle(base, "₀₁₂₃₄₅₆₇₈₉"))
}

fn restyle(number: i64, digits: &str) -> String {
    let plain = number.to_string();
    let values = plain.chars().filter_map(|digit| digit.to_digit(10));
    values.filter_map(|value| digits.chars().nth(value as usize)).collect()
}

/// A power, such as `(−2)⁵`. An index of 1 is left out.
pub fn power(base: i64, index: i64) -> String {
    match index {
        1 => operand(base),
        _ => operand(base) + &raised(index),
    }
}

/// A sum of coefficients times symbols, such as `x² − 3x + 2`. The empty symbol marks a plain
/// number. Terms of zero and coefficients of 1 are left out.
pub fn terms(terms: &[(i64, &str)]) -> String {
    let mut text = String::new();
    for &(coefficient, symbol) in terms.iter().filter(|term| term.0 != 0) {
        text += match (text.is_empty(), coefficient < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        if coefficient.abs() != 1 || symbol.is_empty() {
            text += &num(coefficient.abs());
        }
        text += symbol;
    }
    if text.is_empty() {
        text.push('0');
    }
    text
}

/// A sum of plain numbers, such as `3 − 5 + 2`.
pub fn sum(numbers: &[i64]) -> String {
    terms(&numbers.iter().map(|&n| (n, "")).collect::<Vec<_>>())
}

/// `ax + b`.
pub fn linear(a: i64, b: i64) -> String {
    terms(&[(a, "x"), (b, "")])
}

/// `(ax + b)`.
pub fn bracket(a: i64, b: i64) -> String {
    format!("({})", linear(a, b))
}
