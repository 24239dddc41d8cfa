//! Sines of the special angles, times 1000: acute, obtuse, reflex, any angle, then two at once.

use crate::question::WRONG_SIGN;
use crate::topics::parts::*;

pub const TOPIC: Row = Row {
 first_level: Some(25),
 example: Some((
    "Round to the nearest whole number:\n1000 × sin 60°\nUse √2 ≈ 1.414 and √3 ≈ 1.732 if needed.",
    866,
    "sin 60° = (√3)/2 ≈ 0.866\n1000 × 0.866 = 866",
)),
 fact: Some(fact),
    ..Row::new("sine", "Sine values", 10, ask)
};

const COSINE: &str = "That uses the cosine, not the sine.";
const RADIANS: &str = "That is what a calculator gives in radians, but these are degrees.";

const ACUTE: &[i64] = &[0, 30, 45, 60, 90];
const OBTUSE: &[i64] = &[120, 135, 150, 180];
const REFLEX: &[i64] = &[210, 225, 240, 270, 300, 315, 330];

fn ask(tier: u32, rng: &mut Stream, w: &mut Work) -> Asked {
    let slanted = rng.one_of(&[30, 45, 60, 120, 135, 150]);
    let (first, second) = match (tier, rng.form(3)) {
        (1, _) => (rng.one_of(ACUTE), None),
        (2, 0) => (rng.one_of(&[30, 45, 60]), Some(90)),
        (2, _) => (rng.one_of(OBTUSE), None),
        (3, 0) => (rng.one_of(OBTUSE), Some(rng.one_of(&ACUTE[1..]))),
        (3, _) => (rng.one_of(REFLEX), None),
        (4, 0) => (rng.one_of(REFLEX), Some(slanted)),
        (4, 1) => (-slanted - rng.one_of(&[0, 180]), None),
        (4, _) => (slanted + rng.one_of(&[360, 540]), None),
        (_, _) => (slanted + rng.one_of(&[-360, -180, 360, 540]), Some(rng.one_of(REFLEX))),
    };
    w.step("Sine is the height on a circle of radius 1.");
    let mut thousandths = look_up(first, w);
    let mut expression = sin(first);
    let mut angles = vec![(1, first)];
    if let Some(second) = second {
        // Sums of the three-place values round just as the exact sums do. Products would not.
        let (operator, sign) = rng.one_of(&[('+', 1), ('−', -1)]);
        let other = look_up(second, w);
        let total = thousandths + sign * other;
        if other != 0 {
            let (a, b) = (dec(thousandths, 3), guarded(dec(other, 3)));
            w.step(format!("{a} {operator} {b} = {}", dec(total, 3)));
        }
        thousandths = total;
        angles.push((sign, second));
        expression = format!("({expression} {operator} {})", sin(second));
    }
    note_slips(&angles, w);
    // Every prompt has the roots, so their presence says nothing about the answer.
    let prompt = format!(
        "Round to the nearest whole number:\n1000 × {expression}\n\
         Use √2 ≈ 1.414 and √3 ≈ 1.732 if needed."
    );
    integer(prompt, w.equals(format!("1000 × {}", guarded(dec(thousandths, 3))), thousandths))
}

/// Takes each angle with the sign in front of its sine. Floats are safe here: a slip steers no
/// question.
fn note_slips(angles: &[(i64, i64)], w: &mut Work) {
    let using = |ratio: fn(f64) -> f64| {
        let terms = angles.iter().map(|&(sign, degrees)| sign as f64 * ratio(degrees as f64));
        (1000.0 * terms.sum::<f64>()).round() as i64
    };
    // Where the cosine is just minus the sine, a lost sign is by far the likelier cause.
    w.slip(-using(|degrees| degrees.to_radians().sin()), WRONG_SIGN);
    w.slip(using(|degrees| degrees.to_radians().cos()), COSINE);
    w.slip(using(f64::sin), RADIANS);
}

fn sin(degrees: i64) -> String {
    if degrees < 0 {
        format!("sin({}°)", num(degrees))
    } else {
        format!("sin {degrees}°")
    }
}

/// Shows the way from an angle to its sine, and returns that in thousandths.
fn look_up(degrees: i64, w: &mut Work) -> i64 {
    let turned = degrees.rem_euclid(360);
    let acute = (turned % 180).min(180 - turned % 180);
    let (exact, size) = match acute {
        0 => ("", 0),
        30 => ("1/2 = ", 500),
        45 => ("(√2)/2 ≈ ", 707),
        60 => ("(√3)/2 ≈ ", 866),
        _ => ("", 1000),
    };
    let (minus, sign) = if turned > 180 { ("−", -1) } else { ("", 1) };
    if turned != degrees {
        w.why(if degrees < 0 { "A full turn more" } else { "A full turn less" });
        w.step(format!("{} = {}", sin(degrees), sin(turned)));
    }
    w.step(format!("{turned}° is {}.", place(turned, acute)));
    let mut steps = vec![sin(turned)];
    if !exact.is_empty() && turned != acute {
        steps.push(format!("{minus}{}", sin(acute)));
    }
    let exact = if exact.is_empty() { String::new() } else { format!("{minus}{exact}") };
    w.step(format!("{} = {exact}{}", steps.join(" = "), dec(sign * size, 3)));
    sign * size
}

/// Where an angle of less than a turn lies on the circle, which gives its sine's size and sign.
fn place(turned: i64, acute: i64) -> String {
    match turned {
        0 | 180 => "on the axis".into(),
        90 => "at the top of the circle".into(),
        270 => "at the bottom of the circle".into(),
        ..90 => "an angle whose sine is worth knowing".into(),
        91..180 => format!("{acute}° short of 180°, above the axis"),
        181..270 => format!("{acute}° past 180°, below the axis"),
        _ => format!("{acute}° short of 360°, below the axis"),
    }
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    const SINES: [(i64, &str); 5] = [(0, "0"), (30, "1/2"), (45, "√2/2"), (60, "√3/2"), (90, "1")];
    let (acute, size) = rng.one_of(&SINES);
    let quarter = rng.form([1, 2, 4, 4, 4][tier as usize - 1]) as usize;
    let angle = [acute, 180 - acute, 180 + acute, 360 - acute][quarter];
    if acute % 60 == 30 {
        let times = 2 * rng.int(2, 20);
        let answer = times * if quarter > 1 { -1 } else { 1 } / if acute == 30 { 2 } else { 1 };
        work.slip(if acute == 30 { 2 * answer } else { 0 }, "That uses another angle's sine.");
        return (format!("{times} sin {angle}° = ?"), answer.into());
    }
    let signed = |size: &str, negative: bool| {
        format!("{}{size}", if negative && size != "0" { "−" } else { "" })
    };
    if tier > 2 {
        work.slip(signed(size, quarter < 2), WRONG_SIGN);
    }
    for (other, size) in SINES {
        work.slip(signed(size, quarter > 1), format!("That size belongs to {other}°."));
    }
    (format!("sin {angle}° = ?"), Key::choice(signed(size, quarter > 1)))
}
