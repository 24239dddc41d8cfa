//! Two-way tables: totals, filling gaps, and probabilities.

use crate::topics::parts::figures::*;

pub const TOPIC: Row =
    Row { fact: Some(fact), ..Row::new("two-way-tables", "Two-way tables", 7, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let tiers: [&[Way]; 5] =
        [&[total], &[one_gap], &[two_gaps, two_gaps, in_words], &[of_all], &[of_some]];
    by_tier(tiers, tier, rng, work)
}

/// A row and a column. The third of each holds totals.
type Entry = [usize; 2];
const TOTAL: usize = 2;
const ALL: Entry = [TOTAL, TOTAL];

const SURVEYS: [[[&str; 2]; 2]; 4] = [
    [["Adults", "Children"], ["Tea", "Juice"]],
    [["Juniors", "Seniors"], ["Art", "Music"]],
    [["Staff", "Guests"], ["Soup", "Salad"]],
    [["Pupils", "Teachers"], ["Tennis", "Chess"]],
];

struct Table {
    /// Of the rows, and of the columns.
    names: [[&'static str; 2]; 2],
    counts: [[i64; 3]; 3],
    /// The entry that the question is about.
    row: usize,
    column: usize,
}

impl Table {
    fn any(rng: &mut Stream) -> Self {
        let [a, b, c, d] = rng.distinct(4, 35);
        let counts = [[a, b], [c, d], [a + c, b + d]].map(|[x, y]| [x, y, x + y]);
        Self { names: rng.one_of(&SURVEYS), counts, row: rng.index(2), column: rng.index(2) }
    }

    fn at(&self, [row, column]: Entry) -> i64 {
        self.counts[row][column]
    }

    /// Those whom an entry counts, such as `adults who chose tea`.
    fn who(&self, entry: Entry) -> String {
        let [group, choice] = self.words(entry);
        choice.map_or(group.clone().unwrap_or("people".into()), |choice| {
            format!("{} who chose {choice}", group.unwrap_or("people".into()))
        })
    }

    fn words(&self, entry: Entry) -> [Option<String>; 2] {
        [0, 1].map(|axis| self.names[axis].get(entry[axis]).map(|name| name.to_lowercase()))
    }

    fn how_many(&self, entry: Entry) -> String {
        let [group, choice] = self.words(entry);
        let done = choice.map_or("are there".into(), |choice| format!("chose {choice}"));
        format!("How many {} {done}?", group.unwrap_or("people".into()))
    }

    /// Leaves blank all that is not `given`.
    fn show(&self, given: impl Fn(Entry) -> bool, work: &mut Work) -> Option<()> {
        let name =
            |axis: usize, at: usize| self.names[axis].get(at).unwrap_or(&"Total").to_string();
        let entry = |at: Entry| if given(at) { num(self.at(at)) } else { String::new() };
        let cells = [0, 1, 2].map(|row| [0, 1, 2].map(|column| entry([row, column])).into());
        let [rows, columns] = [0, 1].map(|axis| [0, 1, 2].map(|at| name(axis, at)));
        let (sketch, words) = Sketch::table(&rows, &columns, &cells);
        work.show(sketch, words)
    }

    /// Writes the step that finds an entry, from the other two in its row (1) or column (0).
    fn find(&self, entry: Entry, along: usize, work: &mut Work) -> i64 {
        let others = (0..3)
            .rev()
            .filter(|&at| at != entry[along])
            .map(|at| self.at(if along == 0 { [at, entry[1]] } else { [entry[0], at] }));
        let sum = match entry[along] {
            TOTAL => joined(others.rev(), " + "),
            _ => joined(others, " − "),
        };
        work.so(&format!("Count the {}", self.who(entry)), sum, self.at(entry))
    }

    /// An entry by its place beside the one in question: 0 is the same row or column, 1 the other,
    /// and 2 the total. With `turned`, rows and columns change places.
    fn near(&self, turned: bool, [a, b]: Entry) -> Entry {
        let [a, b] = if turned { [b, a] } else { [a, b] };
        [[self.row, 1 - self.row, TOTAL][a], [self.column, 1 - self.column, TOTAL][b]]
    }

    /// Names the entry that each of these slips has landed on.
    fn mistaken(&self, entries: &[Entry], work: &mut Work) {
        for &entry in entries {
            work.slip(self.at(entry), format!("That counts all the {}.", self.who(entry)));
        }
    }
}

fn total(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (table, turned) = (Table::any(rng), rng.coin());
    let near = |entry| table.near(turned, entry);
    table.show(|entry| !entry.contains(&TOTAL), work)?;
    work.step(format!("Add up their {}.", if turned { "column" } else { "row" }));
    let answer = table.find(near([0, TOTAL]), usize::from(!turned), work);
    table.mistaken(&[near([TOTAL, 0]), near([1, TOTAL]), near([0, 0]), ALL], work);
    Some((table.how_many(near([0, TOTAL])), Key::number(answer)))
}

fn one_gap(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (table, turned) = (Table::any(rng), rng.coin());
    let near = |entry| table.near(turned, entry);
    let blank = [near([0, 0]), near([TOTAL, 0]), ALL];
    table.show(|entry| !blank.contains(&entry), work)?;
    work.step(format!(
        "Take the rest of their {} from its total.",
        if turned { "column" } else { "row" }
    ));
    let answer = table.find(near([0, 0]), usize::from(!turned), work);
    let added = table.at(near([0, TOTAL])) + table.at(near([0, 1]));
    work.slip(added, "That adds to the total, but the total already has both parts in it.");
    table.mistaken(&[near([0, 1]), near([1, 0]), near([TOTAL, 0])], work);
    Some((table.how_many(near([0, 0])), Key::number(answer)))
}

/// From the opposite entry, its two totals and the total of all.
fn from_opposite(table: &Table, work: &mut Work) -> Asked {
    let near = |entry| table.near(false, entry);
    table.find(near([0, TOTAL]), 0, work);
    table.find(near([0, 1]), 0, work);
    let answer = table.find(near([0, 0]), 1, work);
    let left = table.at(ALL) - table.at(near([1, TOTAL])) - table.at(near([TOTAL, 1]));
    if left > 0 {
        work.slip(left, "That takes away both totals, which counts one group twice.");
    }
    table.mistaken(&[near([0, 1]), near([0, TOTAL]), near([1, 0])], work);
    (table.how_many(near([0, 0])), Key::number(answer))
}

const OPPOSITE: [Entry; 4] = [ALL, [1, TOTAL], [TOTAL, 1], [1, 1]];

fn two_gaps(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let table = Table::any(rng);
    let given = OPPOSITE.map(|entry| table.near(false, entry));
    table.show(|entry| given.contains(&entry), work)?;
    Some(from_opposite(&table, work))
}

fn in_words(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let table = Table::any(rng);
    let [all, group, chose, both] = OPPOSITE.map(|entry| table.at(table.near(false, entry)));
    let ([rows, columns], other) = (table.names, table.words(table.near(false, [1, 1])));
    let [others, choice] = other.map(Option::unwrap_or_default);
    let [rows, columns] = [rows.join(" and "), columns.join(" or ")].map(|it| it.to_lowercase());
    work.step("Put the numbers in a two-way table, and fill its gaps.");
    let (question, key) = from_opposite(&table, work);
    let prompt = format!(
        "{all} {rows} each chose {columns}. {group} are {others}. {chose} people chose {choice}, \
         and {both} of those are {others}. {question}"
    );
    Some((prompt, key))
}

fn chance(table: &Table, wanted: Entry, among: Entry, work: &mut Work) -> Key {
    let (part, whole) = (table.at(wanted), table.at(among));
    step!(work, "That is {part} of the {whole} {}, or {part}/{whole}", table.who(among));
    work.slip(frac(part, whole - part), "That compares them with the rest, not with the total.");
    work.slip(frac(whole - part, whole), "That is the probability that it does not happen.");
    Key::fraction(cancel(part, whole, work))
}

fn wrong_total(table: &Table, wanted: Entry, totals: &[Entry], work: &mut Work) {
    for &total in totals {
        let sentence = format!("That picks from all the {}.", table.who(total));
        work.slip(frac(table.at(wanted), table.at(total)), sentence);
    }
}

fn of_all(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let table = Table::any(rng);
    let near = |entry| table.near(false, entry);
    let wanted = near(rng.one_of(&[[0, 0], [0, 0], [0, TOTAL], [TOTAL, 0]]));
    table.show(|entry| entry != ALL, work)?;
    table.find(ALL, 0, work);
    wrong_total(&table, wanted, &[near([0, TOTAL]), near([TOTAL, 0])], work);
    let key = chance(&table, wanted, ALL, work);
    let who = table.who(wanted);
    Some((format!("Find the probability that a random person is one of the {who}."), key))
}

fn of_some(rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (table, turned) = (Table::any(rng), rng.coin());
    let near = |entry| table.near(turned, entry);
    let (wanted, among) = (near([0, 0]), near([0, TOTAL]));
    table.show(|entry| entry != wanted && entry != among, work)?;
    table.find(among, usize::from(turned), work);
    table.find(wanted, usize::from(!turned), work);
    wrong_total(&table, wanted, &[ALL, near([TOTAL, 0])], work);
    let key = chance(&table, wanted, among, work);
    let [group, choice] = table.words(wanted).map(Option::unwrap_or_default);
    let event = if turned { format!("are one of the {group}") } else { format!("chose {choice}") };
    let who = table.who(among);
    Some((
        format!("One of the {who} is picked at random. Find the probability that they {event}."),
        key,
    ))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let [a, b, c] = rng.distinct(3, 10 + 6 * i64::from(tier));
    work.slip(b + c, "That takes away only one cell.");
    (format!("Row {a}, {b}, ?; total {}", a + b + c), c.into())
}
