//! Reading a number line, marking a number on one, and moving along it.

use crate::diagram::Ticks;
use crate::topics::parts::figures::*;

pub const TOPIC: Row = Row { fact: Some(fact), ..Row::new("number-lines", "Number lines", 7, ask) };

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let way = rng.one_of(&[read, read, mark, mark, travel]);
    until_fit(rng, work, |rng, work| way(&Line::any(tier, rng)?, rng, work))
}

struct Line {
    ticks: Ticks,
    /// The two ticks that have numbers.
    known: [i64; 2],
    /// The tick that is asked about.
    asked: i64,
    in_fractions: bool,
}

impl Line {
    fn any(tier: u32, rng: &mut Stream) -> Option<Self> {
        let in_fractions = tier == 4 || tier == 5 && rng.coin();
        let (first, step, steps, known) = if in_fractions {
            let parts = if tier == 4 { rng.one_of(&[3, 4, 5, 6, 8, 10]) } else { rng.int(3, 6) };
            let steps = parts * (12 / parts).min(2);
            let first = if tier == 4 { rng.int(0, 5) } else { -rng.int(1, 4) };
            (int(first), frac(1, parts), steps, [0, steps])
        } else {
            let step = match tier {
                1 => int(rng.one_of(&[2, 5, 10, 20, 25, 50])),
                2 => int(rng.one_of(&[1, 2, 3, 4, 5, 10])),
                3 => frac(rng.one_of(&[1, 2, 5, 10, 20, 25, 50]), 100),
                _ => frac(rng.one_of(&[2, 4, 5, 15, 20, 30, 40]), 100),
            };
            let steps = rng.one_of(&[4, 5, 8, 10, 10]);
            let (first, known) = match tier {
                1 | 3 => (steps * rng.int(0, 6), [0, steps]),
                2 => (-rng.int(2, steps + 3), [0, steps]),
                _ => (-rng.int(1, 15), [rng.int(1, 2), rng.int(5, 7)]),
            };
            (step * first, step, if tier == 5 { 10 } else { steps }, known)
        };
        let asked = rng.int(0, steps);
        let line = Self { ticks: Ticks { first, step, steps }, known, asked, in_fractions };
        need(!known.contains(&asked) && line.answer().is_integer() == (tier < 3))?;
        Some(line)
    }

    fn answer(&self) -> Rational {
        self.ticks.at(self.asked)
    }

    fn write(&self, number: Rational) -> String {
        self.key(number).text()
    }

    fn key(&self, number: Rational) -> Key {
        if self.in_fractions {
            Key::mixed(number)
        } else {
            Key::number(number)
        }
    }

    /// The sketch, and the same in words.
    fn sketch(&self) -> (Sketch, String) {
        let numbers = self.known.map(|tick| (tick, self.write(self.ticks.at(tick))));
        let places = numbers.iter().map(|(tick, number)| format!("{number} {}", self.place(*tick)));
        let words =
            format!("A number line of {} equal steps, with {}.", self.ticks.steps, listed(places));
        (Sketch::number_line(self.ticks, &numbers), words)
    }

    fn place(&self, tick: i64) -> String {
        match tick {
            0 => "at the left end".into(),
            _ if tick == self.ticks.steps => "at the right end".into(),
            _ => format!("{} from the left end", counted(tick, "step")),
        }
    }

    /// Writes the step that goes `count` steps to the right of `from`, or to the left.
    fn go(&self, why: &str, from: Rational, count: i64, work: &mut Work) {
        let [start, step, end] =
            [from, self.ticks.step, from + self.ticks.step * count].map(|it| self.write(it));
        step!(work, "{why}: {start} {} {} × {step} = {end}", plus_or_minus(count), count.abs());
    }

    /// Finds what a step is worth, and counts from the first number.
    fn explain(&self, work: &mut Work) {
        let [from, to] = self.known.map(|tick| self.ticks.at(tick));
        let (between, count) = (self.known[1] - self.known[0], self.asked - self.known[0]);
        let [start, gap, step] = [from, to - from, self.ticks.step].map(|it| self.write(it));
        step!(
            work,
            "The numbers are {between} steps apart: {} − {} = {gap}",
            self.write(to),
            guarded(&start)
        );
        step!(work, "Find one step: {gap} ÷ {between} = {step}");
        let way = if count < 0 { "left" } else { "right" };
        self.go(&format!("Go {} {way}", counted(count.abs(), "step")), from, count, work);
    }
}

const START_COUNTED: &str = "That counts the starting place as a step.";

fn read(line: &Line, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (mut sketch, words) = line.sketch();
    sketch.pointer(line.asked);
    work.show(sketch, format!("{words} The arrow is {}.", line.place(line.asked)))?;
    line.explain(work);
    let ([from, to], step) = (line.known.map(|tick| line.ticks.at(tick)), line.ticks.step);
    let count = line.asked - line.known[0];
    let (usual, name) = if step.is_integer() { (int(1), "1") } else { (frac(1, 10), "a tenth") };
    work.slip(from + usual * count, format!("That takes each step to be {name}."));
    work.slip(line.answer() + step * count.signum(), START_COUNTED);
    work.slip(to - step * count, "That counts the steps from the other number.");
    work.slip(step * count, "That counts from 0, not from the number on the line.");
    let situations = ["What does the gauge read?", "What does the thermometer read?"];
    let prompt = scene(rng, "What number is at the arrow?", &situations).0;
    Some((prompt.into(), line.key(line.answer())))
}

fn mark(line: &Line, _: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (mut sketch, words) = line.sketch();
    sketch.answer_on_line(line.ticks);
    work.show(sketch, words)?;
    line.explain(work);
    let ([from, to], step) = (line.known.map(|tick| line.ticks.at(tick)), line.ticks.step);
    work.slip(from + to - line.answer(), "That counts the steps from the other number.");
    work.slip(line.answer() - step * (line.asked - line.known[0]).signum(), START_COUNTED);
    let prompt = text!("Mark {} on the number line.", line.write(line.answer()));
    Some((prompt, line.key(line.answer())))
}

fn travel(line: &Line, rng: &mut Stream, work: &mut Work) -> Option<Asked> {
    let (count, step, end) = (rng.signed(2, 6), line.ticks.step, line.answer());
    need((0..=line.ticks.steps).contains(&(line.asked - count)))?;
    let from = end - step * count;
    let way = if count < 0 { "left" } else { "right" };
    work.step("Each step to the right adds, and each step to the left takes away.");
    line.go(&format!("Go {way}"), from, count, work);
    work.slip(from - step * count, "That goes the opposite way.");
    work.slip(end - step * count.signum(), START_COUNTED);
    work.slip(from + count, "That takes each step to be 1.");
    work.slip(from + step * count.signum(), "That takes only one step.");
    work.slip(step * count, "That starts from 0.");
    let [from, step] = [from, step].map(|number| line.write(number));
    Some((text!("What is {} steps of {step} to the {way} of {from}?", count.abs()), line.key(end)))
}

fn fact(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let places = i64::from(tier > 3);
    let (from, half) =
        (dec(rng.int(if tier == 1 { 1 } else { -12 }, 9), places), dec(rng.int(2, 9), places));
    work.slip(half, "That is half of the gap.");
    (text!("Halfway, {from} to {}: ?", from + half * 2), Key::number(from + half))
}
