//! Writing and rounding exact numbers as a textbook would.

use super::notation::raised;

/// An exact number.
pub type Rational = num_rational::Ratio<i64>;

/// The most decimal places that are read or written. With more, a number may not fit its type.
pub const MOST_PLACES: u32 = 18;

/// `top` over `bottom`, which must not be zero.
pub fn frac(top: i64, bottom: i64) -> Rational {
    Rational::new(top, bottom)
}

pub fn int(number: i64) -> Rational {
    Rational::from_integer(number)
}

fn sign(number: Rational) -> &'static str {
    if *number.numer() < 0 {
        "−"
    } else {
        ""
    }
}

/// The top, without its sign, and the bottom, wide enough to scale by a power of ten.
fn parts(number: Rational) -> (u128, u128) {
    (number.numer().unsigned_abs().into(), number.denom().unsigned_abs().into())
}

/// A count of things, such as `1 hour` or `3 hours`.
pub fn counted(count: i64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// `7/4`, or a whole number.
pub fn fraction(number: Rational) -> String {
    match parts(number) {
        (top, 1) => format!("{}{top}", sign(number)),
        (top, bottom) => format!("{}{top}/{bottom}", sign(number)),
    }
}

/// `1 3/4`, or a proper fraction, or a whole number.
pub fn mixed(number: Rational) -> String {
    match parts(number) {
        (top, bottom) if top < bottom || bottom == 1 => fraction(number),
        (top, bottom) => format!("{}{} {}/{bottom}", sign(number), top / bottom, top % bottom),
    }
}

/// How many decimal places `number` has, if they come to an end.
pub fn places_of(number: Rational) -> Option<u32> {
    (0..=MOST_PLACES).find(|&places| 10_i64.pow(places) % number.denom() == 0)
}

/// `0.375`, or a fraction if the decimal would never end.
pub fn decimal(number: Rational) -> String {
    places_of(number).map_or_else(|| fraction(number), |count| places(number, count))
}

/// `number` rounded to `count` decimal places, with every one of them shown.
pub fn places(number: Rational, count: u32) -> String {
    let count = count.min(MOST_PLACES);
    let ((top, bottom), scale) = (parts(number), 10_u128.pow(count));
    let digits = (2 * top * scale + bottom) / (2 * bottom);
    let sign = if digits == 0 { "" } else { sign(number) };
    match count as usize {
        0 => format!("{sign}{digits}"),
        width => format!("{sign}{}.{:0width$}", digits / scale, digits % scale),
    }
}

/// `¤2.50` or `¤84`. The `¤` stands for the player's currency sign.
pub fn money(number: Rational) -> String {
    let size = places(number, if number.is_integer() { 0 } else { 2 });
    format!("{}¤{}", sign(number), size.trim_start_matches('−'))
}

/// The power of ten of the first significant figure: 2 for 345 and −2 for 0.03.
pub fn magnitude(number: Rational) -> i32 {
    let (top, bottom) = parts(number);
    match top {
        0 => 0,
        _ if top >= bottom => (top / bottom).ilog10() as i32,
        _ => -(((bottom - 1) / top).ilog10() as i32) - 1,
    }
}

/// Ten to the `power`, which counts as no further from zero than [`MOST_PLACES`].
pub fn ten_to(power: i32) -> Rational {
    let size = 10_i64.pow(power.unsigned_abs().min(MOST_PLACES));
    if power < 0 {
        frac(1, size)
    } else {
        int(size)
    }
}

/// `3.2 × 10⁴`.
pub fn standard(number: Rational) -> String {
    let power = magnitude(number);
    let (top, bottom) = parts(number);
    let scale = 10_u128.pow(power.unsigned_abs());
    let (top, bottom) = if power < 0 { (top * scale, bottom) } else { (top, bottom * scale) };
    match narrow(top as i128, bottom as i128) {
        Some(front) => format!("{}{} × 10{}", sign(number), decimal(front), raised(power.into())),
        None => decimal(number),
    }
}

/// `number` to `places` decimal places, with halves going away from zero. With −1 it goes to
/// the nearest ten.
pub fn round(number: Rational, places: i32) -> Rational {
    let unit = ten_to(-places);
    let ((top, bottom), (over, under)) = (parts(number), parts(unit));
    let units = (2 * top * under + bottom * over) / (2 * bottom * over);
    let size = (units * over) as i128 * i128::from(number.numer().signum());
    narrow(size, under as i128).unwrap_or(number)
}

/// `number` to `count` significant figures.
pub fn round_figures(number: Rational, count: u32) -> Rational {
    round(number, count.min(MOST_PLACES) as i32 - 1 - magnitude(number))
}

/// `top` over `bottom`, unless the bottom is zero or the number is too large to hold.
pub(crate) fn narrow(top: i128, bottom: i128) -> Option<Rational> {
    let wide = (bottom != 0).then(|| num_rational::Ratio::new(top, bottom))?;
    Some(Rational::new_raw((*wide.numer()).try_into().ok()?, (*wide.denom()).try_into().ok()?))
}

/// `a` over `b`, unless `b` is zero or the number is too large to hold.
pub(crate) fn quotient(a: Rational, b: Rational) -> Option<Rational> {
    let wide = |a: &i64, b: &i64| i128::from(*a) * i128::from(*b);
    narrow(wide(a.numer(), b.denom()), wide(a.denom(), b.numer()))
}
