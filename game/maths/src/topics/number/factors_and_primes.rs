//! Factors and primes: factors, primes, common factors and multiples, then products of primes.

use crate::topics::parts::{seals::*, *};

pub const TOPIC: Row = Row {
    seal: Some(SealMaker { goal: "Pick a prime factor", make: seal }),
    fact: Some(fact),
    ..Row::new("factors-and-primes", "Factors and primes", 7, ask)
};

const PRIMES: [i64; 4] = [2, 3, 5, 7];
const SWAPPED: &str = "That mixes up the highest common factor and the lowest common multiple.";

/// The index of each of [`PRIMES`] in a product.
type Indices = [i64; 4];

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    match (tier, rng.form(3)) {
        (1, form) => factor(form == 0, rng, work),
        (2, 1) => prime(rng, work),
        (2, form) => count_factors(form == 0, rng, work),
        (3, form) => by_listing(form == 0, rng, work),
        (4, 0) => by_primes(true, 2, rng, work),
        (4, _) => factorise(rng, work),
        (_, 1) => make_square(rng, work),
        (_, form) => by_primes(form == 0, 3, rng, work),
    }
}

fn factors(number: i64) -> Vec<i64> {
    (1..=number).filter(|factor| number % factor == 0).collect()
}

fn product(indices: Indices) -> i64 {
    PRIMES.iter().zip(indices).map(|(prime, index)| prime.pow(index as u32)).product()
}

fn in_index_form(indices: Indices) -> String {
    let used = PRIMES.into_iter().zip(indices).filter(|used| used.1 > 0);
    joined(used.map(|(prime, index)| power(prime, index)), " × ")
}

fn factor(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (right, times) = (rng.int(3, 9), rng.int(4, 12));
    let number = right * times;
    // Few numbers below a factor fail to divide, so they are taken readily, or it would be the least.
    let fails = |other: &i64| number % other != 0;
    let below = (2..right).rev().filter(fails).take(rng.one_of(&[0, 1, 2, 2, 3, 3, 3, 3]));
    for other in below.chain((right..).filter(fails)).take(3) {
        work.slip(other.to_string(), "Dividing by that leaves a remainder.");
    }
    work.step("A factor divides a number with nothing left over.");
    step!(work, "{number} = {right} × {times}");
    let prompt = match story {
        true => text!(
            "{number} pupils form equal teams, with nobody left over. Which of these could be the \
             size of a team?"
        ),
        false => text!("Which of these is a factor of {number}?"),
    };
    (prompt, Key::choice(right.to_string()))
}

fn prime(rng: &mut Stream, work: &mut Work) -> Asked {
    let low = rng.int(2, 9) * 10;
    let right = rng.such_that(low, low + 30, |number| factors(number).len() == 2);
    let odd = (low..low + 30).filter(|&number| number % 2 == 1 && factors(number).len() > 2);
    let mut wrong: Vec<i64> = odd.collect();
    rng.shuffle(&mut wrong);
    work.step("A prime has exactly two factors, which are 1 and itself.");
    for &number in &wrong[..3] {
        let factor = factors(number)[1];
        step!(work, "Not prime: {number} = {factor} × {}", number / factor);
        work.slip(number.to_string(), "That is odd, but it has a factor besides 1 and itself.");
    }
    step!(work, "None of 2, 3, 5 and 7 divides {right}, so it is prime.");
    (
        text!("Which of these numbers between {low} and {} is prime?", low + 30),
        Key::choice(right.to_string()),
    )
}

fn count_factors(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let number = rng.such_that(12, 100, |number| (4..=10).contains(&factors(number).len()));
    let all = factors(number);
    let (count, small) = (all.len() as i64, all.iter().filter(|&factor| factor * factor <= number));
    step!(
        work,
        "Factors come in pairs: {number} = {}",
        joined(small.map(|a| text!("{a} × {}", number / a)), " = ")
    );
    step!(work, "The factors are {}. There are {count}.", joined(&all, ", "));
    work.slip(count - 2, "That leaves out one pair, such as 1 and the number itself.");
    work.slip((count + 1) / 2, "That counts the pairs, not the factors.");
    let prompt = match story {
        true => text!(
            "{number} chairs are set out in equal rows. A single row is allowed, and so are rows \
             of one. How many different row lengths are possible?"
        ),
        false => text!("How many factors does {number} have?"),
    };
    (prompt, Key::number(count))
}

fn common(highest: bool, story: bool, (a, b): (i64, i64), work: &mut Work) -> Asked {
    let (factor, multiple) = (gcd(a, b), lcm(a, b));
    if highest {
        work.slip(multiple, SWAPPED);
        work.slip(factor / factors(factor)[1], "That is a common factor, but not the highest.");
    } else {
        work.slip(factor, SWAPPED);
        work.slip(a * b, "That is a common multiple, but not the lowest.");
    }
    match (story, highest) {
        (true, true) => (
            text!(
                "Ribbons of {a} cm and {b} cm are cut into equal pieces, with none left over. \
                 What is the greatest possible length of a piece, in cm?"
            ),
            Key::number(factor).with_unit("cm"),
        ),
        (true, false) => (
            text!(
                "One light flashes every {a} seconds, and another every {b} seconds. They flash \
                 together. After how many seconds do they next flash together?"
            ),
            Key::number(multiple).with_unit("seconds"),
        ),
        (false, true) => {
            (text!("Find the highest common factor of {a} and {b}."), Key::number(factor))
        }
        (false, false) => {
            (text!("Find the lowest common multiple of {a} and {b}."), Key::number(multiple))
        }
    }
}

fn by_listing(story: bool, rng: &mut Stream, work: &mut Work) -> Asked {
    let (shared, highest) = (rng.int(2, 9), rng.coin());
    let [a, b] = rng.coprime(2, 7).map(|own| own * shared);
    for number in [a, b] {
        match highest {
            true => step!(work, "Factors of {number}: {}", joined(factors(number), ", ")),
            false => step!(
                work,
                "Multiples of {number}: {}",
                joined((1..=lcm(a, b) / number).map(|n| n * number), ", ")
            ),
        }
    }
    match highest {
        true => step!(work, "The highest number in both lists is {shared}."),
        false => step!(work, "The lowest number in both lists is {}.", lcm(a, b)),
    }
    common(highest, story, (a, b), work)
}

/// A product of 2, 3 and perhaps 5 or 7, in which 2 has an index of at most `most`.
fn draw_indices(most: i64, rng: &mut Stream) -> Indices {
    let [five, seven] = rng.one_of(&[[0, 0], [1, 0], [0, 1]]);
    [rng.int(1, most), rng.int(1, most - 1), five, seven]
}

fn by_primes(story: bool, most: i64, rng: &mut Stream, work: &mut Work) -> Asked {
    let (a, b) = loop {
        let (a, b) = (draw_indices(most + 1, rng), draw_indices(most, rng));
        let (m, n) = (product(a), product(b));
        let sizes = if most == 2 { 12..150 } else { 60..600 };
        if m % n != 0 && n % m != 0 && sizes.contains(&m) && sizes.contains(&n) {
            break (a, b);
        }
    };
    let highest = rng.coin();
    let taken = [0, 1, 2, 3].map(|i| if highest { a[i].min(b[i]) } else { a[i].max(b[i]) });
    step!(
        work,
        "As products of primes: {}",
        joined([a, b].map(|n| text!("{} = {}", product(n), in_index_form(n))), " and ")
    );
    work.step(match highest {
        true => "The highest common factor takes each shared prime, with its lower index.",
        false => "The lowest common multiple takes every prime, with its higher index.",
    });
    step!(work, "{} = {}", in_index_form(taken), product(taken));
    common(highest, story, (product(a), product(b)), work)
}

fn factorise(rng: &mut Stream, work: &mut Work) -> Asked {
    let mut indices = draw_indices(3, rng);
    indices[0] += 1;
    let (number, right) = (product(indices), in_index_form(indices));
    let changed = |two: i64, three: i64| in_index_form([two, three, indices[2], indices[3]]);
    let mut left = vec![number];
    for (prime, index) in PRIMES.into_iter().zip(indices) {
        (0..index).for_each(|_| left.push(left[left.len() - 1] / prime));
    }
    step!(work, "Keep dividing by the smallest prime that fits: {}", joined(left, ", "));
    step!(work, "Collect the primes that were used: {number} = {right}");
    // Each way to write the twos goes with each count of threes, so none is the likeliest.
    let others = indices[2] + indices[3];
    let [twos, threes] = [0, 1].map(|at| match indices[at] + others {
        2.. if indices[at] > 0 => indices[at] + rng.one_of(&[-1, 1, 1]),
        _ => indices[at] + 1,
    });
    for three in [indices[1], threes] {
        let lumped = text!("{} × {}", 1 << indices[0], changed(0, three));
        work.slip(lumped, "Not every factor in that is prime.");
        for two in [indices[0], twos] {
            let made = product([two, three, indices[2], indices[3]]);
            work.slip(
                changed(two, three),
                text!("That makes {made}: count how often each prime is used."),
            );
        }
    }
    (text!("Write {number} as a product of its prime factors."), Key::choice(right))
}

fn make_square(rng: &mut Stream, work: &mut Work) -> Asked {
    let mut indices = draw_indices(4, rng);
    if indices.iter().all(|index| index % 2 == 0) {
        indices[0] += 1;
    }
    let (number, needed) = (product(indices), indices.map(|index| index % 2));
    step!(work, "As a product of primes: {number} = {}", in_index_form(indices));
    work.step("In a square, every prime has an even index.");
    let (written, answer) = (in_index_form(needed), product(needed));
    let total = if written.contains('×') { text!(" = {answer}") } else { String::new() };
    step!(work, "Supply one more of each prime whose index is odd: {written}{total}");
    work.slip(number, "That makes a square, but a smaller number does too.");
    (
        text!(
            "What is the smallest positive whole number that {number} can be multiplied by to \
             make a square number?"
        ),
        Key::number(answer),
    )
}

fn seal(tier: u32, rng: &mut Stream) -> Step {
    let primes = &[2, 3, 5, 7, 2, 11, 7, 13, 17][..4 + tier as usize];
    loop {
        let count = rng.int(3, 3 + i64::from(tier > 1));
        let number: i64 = (0..count).map(|_| rng.one_of(primes)).product();
        if (12..=150 * i64::from(tier)).contains(&number) {
            return factor_tree(&[], number, rng);
        }
    }
}

/// The primes `found` so far, times the `rest`.
fn factor_tree(found: &[i64], rest: i64, rng: &mut Stream) -> Step {
    let prime = |n: i64| n > 1 && (2..n).all(|by| n % by != 0);
    let line = match found {
        [] => num(rest),
        _ => format!("{} = {} × {rest}", found.iter().product::<i64>() * rest, times(found)),
    };
    if prime(rest) {
        return Step::solved(line);
    }
    let plates = (1..=17).filter(|&n| prime(n) || rest % n == 0 || n == 9);
    // A prime that has been taken out already would be a fair answer too.
    let plates = plates.filter(|n| rest % n == 0 || !found.contains(n));
    // The least is left for last, where it is not asked, or the least plate would be a good guess.
    let least = (2..rest).find(|n| rest % n == 0).unwrap_or(rest);
    let has_others = (least + 1..rest).any(|n| prime(n) && rest % n == 0) && rng.form(6) > 0;
    let plates = plates.filter(|&n| n != least || !has_others);
    let (right, wrong) =
        valid_and_not(plates, |n| prime(n) && rest % n == 0, found.is_empty(), rng);
    let mut next = |by: i64| factor_tree(&[found, &[by]].concat(), rest / by, rng);
    let right = right.into_iter().map(|by| (num(by), next(by))).collect();
    let why = |n: i64| match rest % n {
        0 => format!("{n} is a factor, but it is not prime."),
        _ => format!("{n} is not a factor of {rest}."),
    };
    Step::new(line, right, wrong.into_iter().map(|n| (num(n), why(n))), rng)
        .with_goal(format!("Pick a prime factor of {rest}"))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    if tier < 3 && rng.form(3) > 0 {
        let (of, times) = (rng.one_of(&[3, 4, 6, 7, 8, 9]), rng.int(3, 6 * i64::from(tier) + 3));
        for _ in 0..12 {
            let other = of * (times + rng.int(-2, 1)) + rng.int(1, of - 1);
            work.slip(num(other), format!("{other} ÷ {of} leaves {} over.", other % of));
        }
        return (format!("? is a multiple of {of}"), Key::choice(num(of * times)));
    }
    let (common, [a, b]) = (rng.int(2, 2 + 2 * i64::from(tier)), rng.coprime(2, 5));
    let (hcf, lcm) = (common, common * a * b);
    let (name, answer, other) = if rng.coin() { ("HCF", hcf, lcm) } else { ("LCM", lcm, hcf) };
    work.slip(other, "That mixes up factors and multiples.");
    (format!("{name} of {} and {} = ?", common * a, common * b), answer.into())
}
