//! Place value and ordering: a digit's worth, comparing, powers of ten, then using a known fact.

use crate::topics::parts::*;

pub const TOPIC: Row = Row {
    fact: Some(fact),
    short_sum: Some(short_sum),
    ..Row::new("place-value", "Place value and ordering", 7, ask)
};

/// From the third decimal place upwards.
const COLUMNS: [&str; 8] = [
    "thousandths",
    "hundredths",
    "tenths",
    "ones",
    "tens",
    "hundreds",
    "thousands",
    "ten thousands",
];

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let story = rng.situation();
    match (tier, rng.coin()) {
        (1, true) => worth(0, story, rng, work),
        (1, false) => lowest(story, rng, work),
        (2, true) => worth(3, story, rng, work),
        (2, false) => largest_decimal(story, rng, work),
        (3, true) if !story => true_statement(rng, work),
        (3, _) => shift(story, rng, work),
        (4, true) => largest_fraction(story, rng, work),
        (4, false) => halfway(story, rng, work),
        (_, divide) => known_fact(divide, story, rng, work),
    }
}

fn worth(places: i64, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let digits: [i64; 5] = rng.distinct(1, 9);
    let number = dec(digits.iter().rfold(0, |number, digit| number * 10 + digit), places);
    let at = if places == 0 { rng.int(1, 4) } else { rng.int(0, 2) };
    let (digit, column) = (digits[at as usize], dec(1, places - at));
    step!(work, "The {digit} is in the {} column.", COLUMNS[(at + 3 - places) as usize]);
    step!(work, "{digit} × {column} = {}", column * digit);
    work.slip(digit, "That is the digit itself, but its worth depends on its column.");
    work.slip(column * digit * 10, "That is one column too far to the left.");
    work.slip(column * digit / 10, "That is one column too far to the right.");
    let start = match (story, places) {
        (false, _) => text!("In the number {number},"),
        (true, 0) => text!("A stadium has {number} seats. In that number,"),
        (true, _) => text!("A lap takes {number} seconds. In that number,"),
    };
    (
        text!("{start} what is the digit {digit} worth? Answer in figures."),
        Key::number(column * digit),
    )
}

fn lowest(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b, c, d] = rng.distinct(1, 19);
    let mut numbers = [-a, -b, -c, d];
    rng.shuffle(&mut numbers);
    let listed = joined(numbers, ", ");
    numbers.sort_unstable();
    work.step("The further below zero a number is, the lower it is.");
    step!(work, "In order: {}", joined(numbers, " < "));
    step!(work, "The lowest is {}.", numbers[0]);
    work.slip(numbers[2], "That is the negative number nearest to zero, so it is not the lowest.");
    work.slip(d, "That is above zero, so every negative number is lower.");
    match story {
        true => (
            text!(
                "These temperatures were taken on four nights, in °C. Which is the \
                 lowest?\n{listed}"
            ),
            Key::number(numbers[0]).with_unit("°C"),
        ),
        false => {
            (text!("Which of these numbers is the lowest?\n{listed}"), Key::number(numbers[0]))
        }
    }
}

fn largest_decimal(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (whole, tenths) = (rng.int(2, 6), rng.int(2, 8));
    let mut near = |places: i64, tenths: i64| {
        dec(whole * 10 + tenths, 1) + dec(rng.unround(1, 10_i64.pow(places as u32 - 1) - 1), places)
    };
    let mut numbers = [near(2, tenths), near(3, tenths - 1), near(3, tenths), near(2, 0)];
    numbers[3] = rng.one_of(&[numbers[3], dec(whole * 10 + tenths + 1, 1)]);
    numbers.sort_unstable();
    work.step("Give them all three decimal places, then compare from the left.");
    step!(work, "{}", joined(numbers.map(|number| number.padded(3)), " < "));
    step!(work, "The largest is {}.", numbers[3]);
    let why = "Compare the tenths, then the hundredths: more digits do not make it larger.";
    numbers.iter().for_each(|&number| work.slip(number, why));
    let key = Key::number(numbers[3]);
    rng.shuffle(&mut numbers);
    let start = if story { "Four parcels are weighed, in kg. Which mass" } else { "Which number" };
    (text!("{start} is the largest?\n{}", joined(numbers, ", ")), key)
}

fn shift(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (zeros, divide) = (rng.int(1, 3), rng.coin());
    let small = dec(rng.unround(11, 499), if story { 2 } else { rng.int(2, 3) });
    let (scale, large) = (dec(1, -zeros), small / dec(1, zeros));
    let (from, operator, to, way, wrong) = match divide {
        true => (large, '÷', small, "right", large * scale),
        false => (small, '×', large, "left", small / scale),
    };
    step!(
        work,
        "{scale} has {}, so each digit moves {} to the {way}.",
        counted(zeros, "zero"),
        counted(zeros, "column")
    );
    step!(work, "{from} {operator} {scale} = {to}");
    work.slip(wrong, "That moves the digits the wrong way.");
    work.slip(to * 10, "That is ten times too large: count the columns again.");
    work.slip(to / 10, "That is ten times too small: count the columns again.");
    let key = Key::number(to);
    match (story, divide) {
        (false, _) => (text!("Work out:\n{from} {operator} {scale}"), key),
        (true, true) => (
            text!("{scale} identical beads weigh {from} g. How many grams does one weigh?"),
            key.with_unit("g"),
        ),
        (true, false) => (
            text!("One bead weighs {from} g. How many grams do {scale} of them weigh?"),
            key.with_unit("g"),
        ),
    }
}

fn true_statement(rng: &mut Stream, work: &mut Work) -> Asked {
    let a = dec(rng.unround(11, 59), 1);
    let b = a - dec(rng.unround(1, 29), 2);
    let truth = rng.one_of(&[0, 1, 2]);
    let right = [text!("−{a} < −{b}"), text!("−{b} > −{a}"), text!("−{a} ≤ −{b}")];
    let backwards = "Below zero the order turns round: the larger size is the lower number.";
    // With the true one's sign as well as its order among the false, it would be the likeliest.
    for (left, sign, other) in [(a, '>', b), (b, '≤', a), (a, '≥', b), (b, '<', a)] {
        if !right[truth].contains(sign) {
            work.slip(text!("−{left} {sign} −{other}"), backwards);
        }
    }
    work.slip(text!("{a} ≠ {}", a.padded(2)), "A zero at the end of a decimal changes nothing.");
    step!(work, "Compare the sizes: {} > {}", a.padded(2), b.padded(2));
    step!(work, "Below zero, the larger size is the lower number: {}", right[truth]);
    (
        text!("Which statement about {a} and {b}, or their negatives, is true?"),
        Key::choice(right[truth].as_str()),
    )
}

fn largest_fraction(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let bottoms =
        rng.one_of(&[[3, 4, 12], [2, 5, 10], [4, 5, 10], [3, 6, 9], [4, 6, 8], [3, 5, 15]]);
    // Fractions that are far apart can be ordered at a glance.
    let fractions = loop {
        let drawn = bottoms.map(|bottom| rng.over(bottom));
        if drawn[extreme(&drawn, true)] - drawn[extreme(&drawn, false)] <= frac(1, 4) {
            break drawn;
        }
    };
    let largest = rng.coin();
    common_bottom(&fractions, work);
    let (right, word) =
        (extreme(&fractions, largest), if largest { "largest" } else { "smallest" });
    step!(work, "Now compare the numerators. The {word} is {}.", fractions[right]);
    let why = "Numerators can be compared only when the denominators are the same.";
    let start = if story { "Three identical tanks are filled to these fractions. " } else { "" };
    let prompt = text!("{start}Which fraction is the {word}?\n{}", joined(fractions, ", "));
    fractions.iter().for_each(|&other| work.slip(other, why));
    (prompt, Key::fraction(fractions[right]))
}

fn halfway(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let [low, high] = rng.distinct(3, 69).map(|size| dec(size, 1));
    let (low, gap) = (low * -1, high + low);
    let middle = low + gap / 2;
    step!(work, "The gap between them: {high} − ({low}) = {gap}");
    step!(work, "Half of the gap: {gap} ÷ 2 = {}", gap / 2);
    step!(work, "Go that far up from the lower one: {low} + {} = {middle}", gap / 2);
    work.slip(gap / 2, "That is half of the gap: it must still be added to the lower number.");
    match story {
        true => (
            text!(
                "A thermometer has marks at {low} °C and {high} °C. What temperature is halfway \
                 between them?"
            ),
            Key::number(middle).with_unit("°C"),
        ),
        false => (
            text!("What number is halfway between {low} and {high} on a number line?"),
            Key::number(middle),
        ),
    }
}

fn known_fact(divide: bool, story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (a, b) = (rng.unround(23, 98), rng.unround(13, 79));
    let (i, j) = if story { (1, 1) } else { (rng.int(1, 2), rng.int(1, 2)) };
    let (x, y, fact) = (dec(a, i), dec(b, j), text!("{a} × {b} = {}", a * b));
    let product = x * y;
    let (answer, whole) = (if divide { x } else { product }, a * b);
    let [first, second, both] = [i, j, i + j].map(|places| dec(1, -places));
    if divide {
        step!(work, "Dividing undoes multiplying: {whole} ÷ {b} = {a}");
        step!(work, "Compare with that: {product} = {whole} ÷ {both} and {y} = {b} ÷ {second}");
        step!(work, "A smaller divisor goes in more often: {a} × {second} ÷ {both} = {x}");
    } else {
        step!(work, "Compare with the fact: {x} = {a} ÷ {first} and {y} = {b} ÷ {second}");
        step!(work, "So divide by both: {x} × {y} = {whole} ÷ {both} = {product}");
    }
    work.slip(answer * 10, "The digits are right, but that is ten times too large.");
    work.slip(answer / 10, "The digits are right, but that is ten times too small.");
    let (asked, key) = match (story, divide) {
        (true, true) => (
            text!(
                "A floor has an area of {product} m² and is {y} m wide. How long is it, in metres?"
            ),
            Key::number(x).with_unit("m"),
        ),
        (true, false) => (
            text!("A floor is {x} m by {y} m. What is its area, in m²?"),
            Key::number(product).with_unit("m²"),
        ),
        (false, true) => (text!("Work out:\n{product} ÷ {y}"), Key::number(x)),
        (false, false) => (text!("Work out:\n{x} × {y}"), Key::number(product)),
    };
    (text!("Use the fact that {fact}. {asked}"), key)
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    if tier == 1 {
        let (from, fall) = (rng.int(1, 9), rng.int(10, 19));
        work.slip(fall - from, "That forgets that it goes below zero.");
        work.slip(-fall - from, "That starts below zero.");
        return (text!("{from} − {fall} = ?"), Key::number(from - fall));
    }
    let (number, zeros) = (dec(rng.unround(11, 999), 2), rng.int(1, 3));
    let (sign, places) = if tier > 2 && rng.coin() { ('÷', zeros) } else { ('×', -zeros) };
    work.slip(number * dec(1, -places), "That moves the digits the wrong way.");
    for off in [1, -1] {
        work.slip(number * dec(1, places + off), "That is one column out.");
    }
    (text!("{number} {sign} {} = ?", dec(1, -zeros)), Key::number(number * dec(1, places)))
}

fn short_sum(tier: i64, _: [i64; 2], rng: &mut Stream) -> (String, Rational) {
    let places = rng.int(1, 3);
    let number = match tier {
        1 => dec(rng.signed(1, 30), 0),
        2 | 3 => dec(rng.unround(1, 10_i64.pow(places as u32)), places) + 5,
        _ => dec(rng.unround(1, 10_i64.pow(places as u32)) * rng.sign(), places),
    };
    (number.to_string(), number.0)
}
