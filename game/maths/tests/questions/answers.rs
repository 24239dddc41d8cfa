//! The answer field reads what was meant, or gives a hint.

use maths::number::{read_whole, Hint};

fn check(expected: Result<i64, Hint>, texts: &[&str]) {
    for text in texts {
        assert_eq!(read_whole(text), expected, "{text:?}");
    }
}

#[test]
fn honest_answers_are_read() {
    check(Ok(7), &["7", " 7\t", "+7", "007", "7.", "7.0", "7,0", "7.00", "7.0000"]);
    check(Ok(7), &["x = 7", "X=7", "k = 7", "= 7", "7 = x", "7%", "7 %", "$7"]);
    check(Ok(7), &["７", "＋７", "ｘ＝７", "７．０", "\u{667}", "\u{a0}7\u{3000}", "\u{200e}7"]);
    check(Ok(-7), &["x = -7", "x=−7", "- 7", "(−7)", "-7.0", "-007", "－７"]);
    check(Ok(0), &["0", "-0", "000", "0.0", "0.000"]);
    check(Ok(1000), &["1,000", "1 000", "1'000", "1,000.00", "1.000,0", "1000.000", "１，０００"]);
    check(Ok(1000), &["1\u{a0}000", "1\u{2009}000", "1\u{202f}000"]);
    check(Ok(24_444), &["24,444", "24 444"]);
    check(Ok(-1_234_567), &["−1,234,567", "-1.234.567"]);
    check(Ok(-i64::MAX), &["-9223372036854775807"]);
}

#[test]
fn every_dash_is_a_minus() {
    for dash in "-‐‑‒–—―−˗⁃﹘﹣－ーｰ➖".chars() {
        check(Ok(-7), &[&format!("{dash}7")]);
    }
}

#[test]
fn anything_doubtful_gets_a_hint() {
    use Hint::*;
    check(Err(Empty), &["", "  ", "\u{200b}"]);
    check(Err(NotWhole), &["7.5", "7,5", ".5", "0.707", "0,500", "-0.5", "1,000.5", "½"]);
    check(Err(Ambiguous), &["1,00", "1.000", "24.444", "1 2", "1 00", "1,0000", "7,", "1,,000"]);
    check(Err(Ambiguous), &["1, 000", "1,000 000", "1.0.0", "0 500", ",000"]);
    check(Err(Integer), &["--7", "+-7", "7-", "3-1", "1e3", "2²", "²", "14/2", "5√2"]);
    check(Err(Integer), &["-", ".", "x", "x =", "7x", "2x = 7", "-x = 7", "(7)", "0x10", "l0"]);
    check(Err(TooLarge), &["9223372036854775808", &"9".repeat(500)]);
}

#[test]
fn a_reading_keeps_the_digits_and_sign_that_were_typed() {
    let keys = ["", "1", "0", "25", "000", ",", ".", " ", "-", "²"];
    for code in 0..10_000 {
        let text: String = [1, 10, 100, 1000].map(|place| keys[code / place % 10]).concat();
        let Ok(read) = read_whole(&text) else { continue };
        // Programs read the text as it stands, or with a decimal comma, or without separators.
        let tight = text.replace(' ', "");
        let readings = [tight.replace(',', ""), tight.replace(',', ".")];
        assert!(readings.iter().any(|r| r.parse() == Ok(read as f64)), "{text:?} as {read}");
    }
}

#[test]
fn hints_fit_on_one_line() {
    use Hint::*;
    for why in [Empty, Integer, NotWhole, Ambiguous, TooLarge] {
        assert!((10..=50).contains(&why.to_string().chars().count()));
    }
}
