//! Counting outcomes, sample spaces in tables, and tree diagrams.

use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row {
    fact: Some(fact),
    ..Row::new("sample-spaces", "Sample spaces and tree diagrams", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] = [
        &[count_outcomes, missing_score],
        &[|r, w| score(true, r, w)],
        &[|r, w| score(false, r, w), |r, w| missing_branch(&Tree::matches(r), r, w)],
        &[|r, w| paths(&Tree::matches(r), r, w)],
        &[
            |r, w| missing_branch(&Tree::bag(r), r, w),
            |r, w| paths(&Tree::bag(r), r, w),
            |r, w| paths(&Tree::bag(r), r, w),
        ],
    ];
    by_tier(tiers, tier, rng, work)
}

fn count_outcomes(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (a, b) = (rng.int(3, 8), rng.int(3, 9));
    step!(
        work,
        "Each of the {a} goes with each of the {b}, so a table of them has {a} rows of {b}."
    );
    let count = work.so("Multiply", text!("{a} × {b}"), a * b);
    work.slip(a + b, "That adds, but each of the first goes with every one of the second.");
    work.slip(2 * count, "That counts each pair twice.");
    work.slip(count - b, "That leaves out a row of the table.");
    let prompt = match rng.form(3) {
        0 => {
            text!("There are {a} hats and {b} coats. How many ways are there to pick one of each?")
        }
        _ => text!("Spinners with {a} and {b} sides are spun. How many outcomes are there?"),
    };
    Some((prompt, Key::number(count)))
}

/// How two numbers make a score: its name, its sign, and the sum itself.
type Rule = (&'static str, &'static str, fn(i64, i64) -> i64);
const RULES: [Rule; 3] = [
    ("sum", "+", |a, b| a + b),
    ("product", "×", |a, b| a * b),
    ("difference", "−", |a, b| (a - b).abs()),
];

/// Two fair spinners.
struct Space {
    sides: [Vec<i64>; 2],
    rule: Rule,
}

impl Space {
    fn any(rng: &mut Stream) -> Self {
        let mut spinner = |most: i64| {
            let (first, count) = (rng.int(1, 3), rng.int(3, most));
            (first..first + count).collect()
        };
        Self { sides: [spinner(4), spinner(6)], rule: rng.one_of(&RULES) }
    }

    fn scores(&self) -> Vec<i64> {
        let [rows, columns] = &self.sides;
        rows.iter().flat_map(|&a| columns.iter().map(move |&b| self.rule.2(a, b))).collect()
    }

    /// `cell` writes a score, from its row's number and its column's.
    fn show(&self, cell: impl Fn(i64, i64) -> String, work: &mut Work) -> Option<()> {
        let [rows, columns] = &self.sides;
        let cells: Vec<Vec<_>> =
            rows.iter().map(|&a| columns.iter().map(|&b| cell(a, b)).collect()).collect();
        let [rows, columns] = [rows, columns].map(|it| Vec::from_iter(it.iter().map(|&n| num(n))));
        let (sketch, words) = Sketch::table(&rows, &columns, &cells);
        work.show(sketch, words)
    }
}

fn missing_score(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let space = Space::any(rng);
    let ((name, sign, rule), [a, b]) =
        (space.rule, space.sides.each_ref().map(|it| rng.one_of(it)));
    space.show(|x, y| if [x, y] == [a, b] { "?".into() } else { num(rule(x, y)) }, work)?;
    step!(work, "Its row is {a}, and its column is {b}.");
    let sum = text!("{} {sign} {}", a.max(b), a.min(b));
    let answer = work.so(&format!("Find their {name}"), sum, rule(a, b));
    for (other, _, rule) in RULES {
        work.slip(rule(a, b), format!("That is the {other} of the two numbers."));
    }
    work.slip(10 * a + b, "That writes the two numbers side by side.");
    Some((text!("This sample space shows each {name}. What is missing?"), Key::number(answer)))
}

/// Unless the table is `filled`, only its first row is.
fn score(filled: bool, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let space = Space::any(rng);
    let ((name, _, rule), scores) = (space.rule, space.scores());
    let (number, form) = (rng.one_of(&scores), if filled { 0 } else { rng.index(3) });
    let is_wanted = |score: i64| [score == number, score > number, score < number][form];
    let count = |test: &dyn Fn(i64) -> bool| scores.iter().filter(|&&it| test(it)).count() as i64;
    let (wanted, all) = (count(&is_wanted), scores.len() as i64);
    need(wanted > 1)?;
    let given = |row: i64| filled || row == space.sides[0][0];
    space.show(|a, b| if given(a) { num(rule(a, b)) } else { String::new() }, work)?;
    if !filled {
        step!(work, "Fill each cell with the {name} of its row's number and its column's.");
    }
    let [rows, columns] = space.sides.each_ref().map(|sides| sides.len() as i64);
    work.so("Count the equally likely outcomes", text!("{rows} × {columns}"), all);
    let event = text!("a {name} {} {number}", ["of", "over", "under"][form]);
    step!(work, "{wanted} of them give {event}, which is {wanted}/{all}");
    let or_equal = count(&|score| is_wanted(score) || score == number);
    work.slip(frac(or_equal, all), text!("That counts {number} itself too."));
    work.slip(frac(wanted, rows + columns), "That adds the sides, but the outcomes multiply.");
    work.slip(frac(wanted, all - wanted), "That compares them with the rest, not with the total.");
    work.slip(frac(1, all), "That counts only one of the ways.");
    let prompt = text!("Two fair spinners are spun. Find the probability of {event}.");
    Some((prompt, Key::fraction(cancel(wanted, all, work))))
}

/// Two trials, each of which goes the first way or the second.
struct Tree {
    opening: String,
    names: [&'static str; 2],
    /// What two of the first way, exactly one, and at least one are called.
    events: [&'static str; 3],
    /// The chance of the first way: at the start, after the first way, and after the second.
    chances: [Rational; 3],
    /// The counters of each colour, if they come from a bag and stay out.
    bag: Option<[i64; 2]>,
}

impl Tree {
    fn matches(rng: &mut Stream) -> Self {
        let [first, second] = [(); 2].map(|()| frac(rng.such_that(1, 9, |it| it != 5), 10));
        Self {
            opening: "A team plays two games.".into(),
            names: ["Win", "Lose"],
            events: ["two wins", "exactly one win", "at least one win"],
            chances: [first, second, second],
            bag: None,
        }
    }

    fn bag(rng: &mut Stream) -> Self {
        let [red, blue] = rng.distinct(2, 7);
        let left = red + blue - 1;
        Self {
            opening: text!("Two of {red} red and {blue} blue socks are taken at random, and kept."),
            names: ["Red", "Blue"],
            events: ["two reds", "exactly one red", "at least one red"],
            chances: [frac(red, left + 1), frac(red - 1, left), frac(red, left)],
            bag: Some([red, blue]),
        }
    }

    fn chance(&self, fork: usize, way: usize) -> Rational {
        [self.chances[fork], int(1) - self.chances[fork]][way]
    }

    /// A bag's fractions are not cancelled, so that they show what is in it.
    fn written(&self, fork: usize, way: usize) -> String {
        let chance = self.chance(fork, way);
        self.bag.map_or(decimal(chance), |[red, blue]| {
            let left = red + blue - i64::from(fork > 0);
            text!("{}/{left}", chance * left)
        })
    }

    fn key(&self, chance: Rational) -> Key {
        self.bag.map_or(Key::number(chance), |_| Key::fraction(chance))
    }

    fn show(&self, label: impl Fn(usize, usize) -> String, work: &mut Work) -> Option<()> {
        let labels = [0, 1, 2].map(|fork| [0, 1].map(|way| label(fork, way)));
        let (sketch, words) = Sketch::tree(self.names, &labels);
        work.show(sketch, words)
    }
}

const PUT_BACK: &str = "That puts the first sock back, but it stays out.";

fn missing_branch(tree: &Tree, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (fork, way) = (if tree.bag.is_some() { 1 + rng.index(2) } else { 0 }, rng.index(2));
    let label = |at: usize, side: usize| match (at == fork, side == way) {
        (true, true) => "?".into(),
        _ if tree.bag.is_some() && at > 0 => String::new(),
        _ => tree.written(at, side),
    };
    tree.show(label, work)?;
    let (answer, other) = (tree.chance(fork, way), tree.chance(fork, 1 - way));
    if let Some(bag) = tree.bag {
        let [taken, asked] = [fork - 1, way].map(|at| tree.names[at].to_lowercase());
        let left = bag[0] + bag[1] - 1;
        let count = (answer * left).to_integer();
        step!(work, "A {taken} sock has gone, which leaves {left} socks.");
        step!(work, "The {asked} ones are {count} of those, or {count}/{left}");
        cancel(count, left, work);
        work.slip(tree.chance(0, way), PUT_BACK);
        work.slip(frac(bag[way] - 1, left + 1), "That leaves the total as it was.");
        work.slip(frac(2 * bag[way] - 1 - count, left), "That takes out the other colour.");
    } else {
        work.step("The branches from one point add up to 1.");
        work.so("Take off the other", text!("1 − {}", decimal(other)), answer);
        work.slip(frac(1, 2), "That takes the two outcomes to be equally likely.");
        work.slip(tree.chance(1, way), "That is the probability for the second game.");
        work.slip(other * tree.chance(1, way), "That multiplies along a path.");
    }
    work.slip(other, "That belongs on the other branch.");
    Some((after(&tree.opening, "What is the missing probability?"), tree.key(answer)))
}

fn paths(tree: &Tree, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let event = rng.index(3);
    let given = |fork: usize, way: usize| if tree.bag.is_some() { fork == 0 } else { way == 0 };
    tree.show(
        |fork, way| if given(fork, way) { tree.written(fork, way) } else { String::new() },
        work,
    )?;
    work.step(match tree.bag {
        Some(_) => "Fill in the second branches, with one sock fewer.",
        None => "Fill in the branches. Those from one point add up to 1.",
    });
    let write = |chance: Rational| tree.key(chance).text();
    let along =
        |[first, second]: [usize; 2]| [tree.chance(0, first), tree.chance(1 + first, second)];
    let followed: &[[usize; 2]] = [&[[0, 0]][..], &[[0, 1], [1, 0]], &[[1, 1]]][event];
    let mut products = Vec::new();
    for &[first, second] in followed {
        let ([a, b], names) = (along([first, second]), [first, second].map(|at| tree.names[at]));
        let sum = text!("{} × {}", tree.written(0, first), tree.written(1 + first, second));
        step!(work, "Multiply along {}: {sum} = {}", names.join(" then "), write(a * b));
        products.push(a * b);
    }
    let total: Rational = products.iter().sum();
    let finish = |total: Rational| if event == 2 { int(1) - total } else { total };
    match event {
        0 => work.slip(along([0, 0]).iter().sum::<Rational>(), "That adds, but a path multiplies."),
        1 => {
            let sum = joined(products.iter().map(|&it| write(it)), " + ");
            step!(work, "Add the two paths: {sum} = {}", write(total));
            products
                .iter()
                .for_each(|&it| work.slip(it, "That follows only one of the two paths."));
        }
        _ => {
            step!(work, "Every other path counts: 1 − {} = {}", write(total), write(finish(total)));
            work.slip(total, "That is the probability of none at all.");
        }
    }
    if tree.bag.is_some() {
        let put_back = followed.iter().map(|&[a, b]| tree.chance(0, a) * tree.chance(0, b));
        work.slip(finish(put_back.sum()), PUT_BACK);
    }
    let path = |path| along(path).iter().product::<Rational>();
    let chances = [path([0, 0]), path([0, 1]) + path([1, 0]), int(1) - path([1, 1])];
    for (chance, name) in chances.into_iter().zip(tree.events) {
        work.slip(chance, format!("That is the probability of {name}."));
    }
    let question = format!("Find the probability of {}.", tree.events[event]);
    Some((after(&tree.opening, &question), tree.key(finish(total))))
}

fn fact(_: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b] = rng.distinct(3, 9);
    work.slip(a + b, "Each outcome of one goes with every outcome of the other.");
    (format!("{a} ways, then {b}: ? outcomes"), (a * b).into())
}
