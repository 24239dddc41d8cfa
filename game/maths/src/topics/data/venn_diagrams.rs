//! Venn diagrams: counting, set notation, missing numbers and probability.
//!
//! A region is numbered by the sets that it is in, a bit for each, so region 0 is outside them all.

use crate::topics::parts::figures::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("venn-diagrams", "Venn diagrams", 8, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[|r, w| count(false, r, w)],
        &[missing, |r, w| count(true, r, w)],
        &[probability],
        &[overlap, three_sets],
        &[given, algebra],
    ];
    by_tier(tiers, tier, rng, work)
}

/// Some regions of two sets: in words, in set notation, and which they are.
type Part = (&'static str, &'static str, &'static [usize]);

const PARTS: [Part; 7] = [
    ("in A", "A", &[1, 3]),
    ("in B", "B", &[2, 3]),
    ("in both A and B", "A ∩ B", &[3]),
    ("in A or B or both", "A ∪ B", &[1, 2, 3]),
    ("in A but not B", "A ∩ B′", &[1]),
    ("in neither A nor B", "(A ∪ B)′", &[0]),
    ("not in A", "A′", &[0, 2]),
];

/// What is counted, and a sentence that says what the sets are.
fn setting(rng: &mut Stream) -> (&'static str, &'static str) {
    let situations = [
        ("pupils", "Pupils in A swim, and pupils in B cycle."),
        ("rooms", "Rooms in A have a lamp, and rooms in B have a chest."),
        ("homes", "Homes in A have a cat, and homes in B have a dog."),
    ];
    scene(rng, ("items", ""), &situations).0
}

/// Different numbers, so that a wrong region never gives the right answer by itself.
fn counts(regions: usize, rng: &mut Stream) -> Vec<i64> {
    let mut numbers: Vec<i64> = (2..=18).collect();
    rng.shuffle(&mut numbers);
    numbers[..regions].to_vec()
}

fn numerals(counts: &[i64]) -> Vec<String> {
    counts.iter().map(|&count| num(count)).collect()
}

/// Shows two or three sets, with a label for each region. An empty one is left blank.
fn show(labels: &[String], work: &mut Work) -> Option<()> {
    let (radius, circles, places): (i64, &[[i64; 4]], &[[i64; 2]]) = match labels.len() {
        4 => (66, &[[-36, 0, -92, 64], [36, 0, 92, 64]], &[[98, -74], [-66, 0], [66, 0], [0, 0]]),
        _ => (
            54,
            &[[-31, 27, -94, 62], [31, 27, 94, 62], [0, -27, -62, -62]],
            &[[98, -74], [-52, 40], [52, 40], [0, 47], [0, -52], [-33, -8], [33, -8], [0, 9]],
        ),
    };
    let frame = rectangle(244, 184).map(|corner| corner - at(122, 92));
    let mut sketch = Sketch::filling(&frame);
    let names = &["A", "B", "C"][..circles.len()];
    sketch.outline(&frame, Ink::Guide);
    for (&[x, y, name_x, name_y], &name) in circles.iter().zip(names) {
        sketch.line(&arc(at(x, y), radius, 0, 360), Ink::Main);
        sketch.write(at(name_x, name_y), name);
    }
    let mut words = Vec::new();
    for (region, (label, &place)) in labels.iter().zip(places).enumerate() {
        let sets = names.iter().enumerate().filter(|(bit, _)| region >> bit & 1 == 1);
        let name = match listed(sets.map(|(_, &name)| name.into())) {
            none if none.is_empty() => "Outside".into(),
            all if region + 1 == labels.len() => format!("In {all}"),
            some => format!("In {some} only"),
        };
        words.push(format!("{name}: {}.", if label.is_empty() { "blank" } else { label }));
        if !label.is_empty() {
            sketch.write(place.into(), label);
        }
    }
    work.show(sketch, format!("A Venn diagram. {}", words.join(" ")))
}

/// Writes the step that adds up some regions.
fn gather(why: &str, regions: &[usize], counts: &[i64], work: &mut Work) -> i64 {
    let numbers: Vec<i64> = regions.iter().map(|&region| counts[region]).collect();
    match numbers[..] {
        [one] => work.step(format!("{why}: {one}")),
        _ => _ = work.so(why, added(&numbers), numbers.iter().sum::<i64>()),
    }
    numbers.iter().sum()
}

/// Counts a part, and notes the other parts that it might be mistaken for, as shares of `whole`.
fn read((words, _, regions): Part, counts: &[i64], whole: i64, work: &mut Work) -> i64 {
    const PLACES: [&str; 4] = ["the space outside the circles", "A only", "B only", "the overlap"];
    let places = listed(regions.iter().map(|&region| PLACES[region].into()));
    work.step(format!("Look at {places}, to find those {words}."));
    if let [only, 3] = *regions {
        work.slip(frac(counts[only], whole), "That leaves out the overlap, which is in both sets.");
    }
    if regions.len() == 3 {
        let twice = counts[1] + counts[2] + 2 * counts[3];
        work.slip(frac(twice, whole), "That counts the overlap twice.");
    }
    for (other, _, regions) in PARTS {
        let count = regions.iter().map(|&region| counts[region]).sum();
        work.slip(frac(count, whole), format!("That counts those {other}."));
    }
    gather("The number there", regions, counts, work)
}

fn count(notation: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((things, opening), counts) = (setting(rng), counts(4, rng));
    let part = rng.one_of(if notation { &PARTS[2..] } else { &PARTS[..6] });
    show(&numerals(&counts), work)?;
    let place = if notation { format!("in {}", part.1) } else { part.0.into() };
    if notation {
        work.step(format!("{} is all that is {}.", part.1, part.0));
    }
    let key = Key::number(read(part, &counts, 1, work));
    Some((after(opening, &format!("How many {things} are {place}?")), key))
}

fn missing(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((things, opening), counts, hidden) = (setting(rng), counts(4, rng), rng.index(4));
    let (mut labels, total) = (numerals(&counts), counts.iter().sum::<i64>());
    labels[hidden] = "x".into();
    show(&labels, work)?;
    let others: Vec<usize> = (0..4).filter(|&region| region != hidden).collect();
    let known = gather("Each is counted in just one region. Those shown", &others, &counts, work);
    let x = work.so("x is the rest", format!("{total} − {known}"), counts[hidden]);
    work.slip(known, "That is the total of the other regions.");
    if hidden != 0 {
        work.slip(x + counts[0], "That forgets those outside both circles.");
    }
    Some((after(opening, &format!("There are {total} {things} in all. Find x.")), Key::number(x)))
}

fn chance(top: i64, bottom: i64, work: &mut Work) -> Key {
    let share = frac(top, bottom);
    work.step(format!("The probability is their share: {top} ÷ {bottom} = {}", fraction(share)));
    work.slip(top, "That is the count, which must be divided by the total.");
    Key::fraction(share)
}

fn probability(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((things, opening), counts, part) = (setting(rng), counts(4, rng), rng.one_of(&PARTS));
    show(&numerals(&counts), work)?;
    let total = gather("The total includes those outside", &[1, 3, 2, 0], &counts, work);
    let wanted = read(part, &counts, total, work);
    work.slip(frac(wanted, total - counts[0]), "That leaves those outside out of the total.");
    let question = format!(
        "One of the {things} is picked at random. What is the probability of picking one {}?",
        part.0
    );
    Some((after(opening, &question), chance(wanted, total, work)))
}

fn overlap(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((things, opening), counts) = (setting(rng), counts(4, rng));
    let (outside, both, total) = (counts[0], counts[3], counts.iter().sum::<i64>());
    let (a, b) = (counts[1] + both, counts[2] + both);
    show(&[num(outside), String::new(), String::new(), "x".into()], work)?;
    let inside =
        work.so("Those inside the circles", format!("{total} − {outside}"), total - outside);
    work.so("Adding the two sets counts the overlap twice", added(&[a, b]), a + b);
    work.so("So the extra is x", format!("{} − {inside}", a + b), both);
    work.slip((a + b - total).abs(), "That forgets those outside both circles.");
    work.slip(inside, "That is all those inside the circles.");
    let question = format!("Of {total} {things}, {a} are in A and {b} are in B. Find x.");
    Some((after(opening, &question), Key::number(both)))
}

fn three_sets(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    const ASKED: [(&str, &[usize], &[usize], &str); 6] = [
        ("in both A and B", &[3, 7], &[3], "That leaves out those in all three sets."),
        ("in both B and C", &[6, 7], &[6], "That leaves out those in all three sets."),
        ("in exactly one set", &[1, 2, 4], &[0, 1, 2, 4], "That includes those in no set."),
        ("in exactly two sets", &[3, 5, 6], &[3, 5, 6, 7], "That includes those in all three."),
        ("in at least two sets", &[3, 5, 6, 7], &[3, 5, 6], "That leaves out those in all three."),
        ("in A but not C", &[1, 3], &[1], "That leaves out those in A and B but not C."),
    ];
    let (counts, (words, regions, mistaken, slip)) = (counts(8, rng), rng.one_of(&ASKED));
    show(&numerals(&counts), work)?;
    work.step(format!("{} regions are {words}.", regions.len()));
    let count = gather("Add their numbers", regions, &counts, work);
    work.slip(mistaken.iter().map(|&region| counts[region]).sum::<i64>(), slip);
    let situation = ("pupils", "Sets A, B and C are the pupils in the art, band and chess clubs.");
    let (things, opening) = scene(rng, ("items", ""), &[situation]).0;
    Some((after(opening, &format!("How many {things} are {words}?")), Key::number(count)))
}

fn given(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((things, opening), counts, also) = (setting(rng), counts(4, rng), rng.coin());
    let (from, only, other) = rng.one_of(&[('A', 1, 'B'), ('B', 2, 'A')]);
    show(&numerals(&counts), work)?;
    let pool = gather(&format!("Only those in {from} can be picked"), &[only, 3], &counts, work);
    let (words, region) = if also { ("also", 3) } else { ("not", only) };
    let wanted =
        gather(&format!("Of those, the number {words} in {other}"), &[region], &counts, work);
    work.slip(frac(wanted, counts.iter().sum()), "That picks from everything, not just one set.");
    work.slip(frac(pool - wanted, pool), "That is the rest of the set.");
    let question = format!(
        "One of the {things} in {from} is picked at random. What is the probability of picking one \
         {words} in {other}?"
    );
    Some((after(opening, &question), chance(wanted, pool, work)))
}

fn algebra(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let ((things, opening), x) = (setting(rng), rng.int(3, 12));
    let (times, more, outside) = (rng.int(2, 4), rng.int(1, 9), rng.int(2, 15));
    let (xs, plain) = (times + 2, more + outside);
    let total = xs * x + plain;
    show(&[num(outside), linear(times, 0), linear(1, more), "x".into()], work)?;
    work.step(format!("The four regions make the total: {} = {total}", linear(xs, plain)));
    work.so("Solve for x", format!("({total} − {plain}) ÷ {xs}"), x);
    let (set, sum, alone) = match rng.coin() {
        true => ('A', format!("{times} × {x} + {x}"), times * x),
        false => ('B', added(&[x, more, x]), x + more),
    };
    work.so(&format!("{set} includes the overlap"), sum, alone + x);
    work.slip(x, "That is x, which is only the overlap.");
    work.slip(alone, "That leaves out the overlap, which is in both sets.");
    let question = format!("There are {total} {things} in all. How many are in {set}?");
    Some((after(opening, &question), Key::number(alone + x)))
}

fn fact(_: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let ([a, b], both) = (rng.distinct(5, 9), rng.int(1, 4));
    work.slip(a + b, "That counts those in both twice.");
    work.slip(a + b - 2 * both, "That leaves out those in both.");
    (format!("A {a}, B {b}, both {both}: A ∪ B = ?"), (a + b - both).into())
}
