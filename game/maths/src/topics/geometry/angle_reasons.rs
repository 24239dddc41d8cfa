//! Angle problems of two or three steps, and the reason for each step.
//!
//! Every figure is a triangle. One fact ties an angle outside it to a corner of its base, and
//! another works inside it.

use crate::topics::parts::angles::degrees;
use crate::topics::parts::figures::*;
use Fact::*;

pub const TOPIC: Row = Row {
    fact: Some(super::angles_on_lines::fact),
    ..Row::new("angle-reasons", "Angle problems with reasons", 8, ask)
};

fn ask(tier: u32, rng: &mut Stream, work: &mut Work) -> Asked {
    let facts: &[Fact] = match tier {
        1 => &[Straight, Opposite, Point, Triangle],
        2 => &[Straight, Opposite, Point, Isosceles],
        3 => &[Alternate, Corresponding, Straight, Triangle],
        _ => &[Alternate, Corresponding, Opposite, Straight, Triangle, Isosceles],
    };
    // It is drawn once, so that no fact is the answer more often for having an easier figure.
    let (focus, wants_reason) = (rng.one_of(facts), rng.situation());
    let partners = Vec::from_iter(facts.iter().copied().filter(|it| it.inside() != focus.inside()));
    until_fit(rng, work, |rng, work| {
        let partner = rng.one_of(&partners);
        let [outside, inside] = if focus.inside() { [partner, focus] } else { [focus, partner] };
        let problem = match tier {
            5 => Problem::of_three_steps(outside, inside, rng)?,
            _ => Problem::of_two_steps(outside, inside, rng)?,
        };
        problem.show(wants_reason || tier < 4, work)?;
        match wants_reason {
            true => problem.ask_reason(focus, facts, work),
            false => Some(problem.ask_x(tier < 4, work)),
        }
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Fact {
    Straight,
    Opposite,
    Point,
    Alternate,
    Corresponding,
    Triangle,
    Isosceles,
}

impl Fact {
    fn inside(self) -> bool {
        matches!(self, Triangle | Isosceles)
    }

    /// Its name, and the reason as an examiner wants it.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Straight => ("angles on a straight line", "Angles on a straight line add up to 180°"),
            Opposite => ("vertically opposite angles", "Vertically opposite angles are equal"),
            Point => ("angles round a point", "Angles round a point add up to 360°"),
            Alternate => ("alternate angles", "Alternate angles are equal"),
            Corresponding => ("corresponding angles", "Corresponding angles are equal"),
            Triangle => ("angles in a triangle", "Angles in a triangle add up to 180°"),
            Isosceles => (
                "base angles of an isosceles triangle",
                "Base angles of an isosceles triangle are equal",
            ),
        }
    }

    /// What its angles add up to. Those of the other facts are equal.
    fn total(self) -> Option<i64> {
        match self {
            Straight | Triangle => Some(180),
            Point => Some(360),
            _ => None,
        }
    }

    fn gives(self, known: &[i64]) -> i64 {
        self.total().map_or(known[0], |total| total - known.iter().sum::<i64>())
    }
}

/// One of the figure's angles. Corners 0 and 1 are the base's, and 2 is the apex.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Corner(usize),
    /// The angle that a fact ties to a corner of the base.
    Outside(Fact, usize),
}
use Place::{Corner, Outside};

/// A fact, the angles that it starts from, and the one that it gives.
type Deduction = (Fact, Vec<Place>, Place);

struct Problem {
    sizes: [i64; 3],
    /// The last gives x, and the one before it y.
    steps: Vec<Deduction>,
}

impl Problem {
    fn new(steps: Vec<Deduction>, rng: &mut Stream) -> Option<Self> {
        let [left, right] = rng.distinct(35, 68);
        let right = if steps.iter().any(|step| step.0 == Isosceles) { left } else { right };
        let sizes = [left, right, 180 - left - right];
        need((sizes[2] - 90).abs() > 3 && !sizes[..2].contains(&sizes[2]))?;
        Some(Self { sizes, steps })
    }

    fn of_two_steps(outside: Fact, inside: Fact, rng: &mut Stream) -> Option<Self> {
        let side = rng.index(2);
        let (near, outer) = (Corner(side), Outside(outside, side));
        let mut others = vec![Corner(1 - side)];
        others.extend((inside == Triangle).then_some(Corner(2)));
        rng.shuffle(&mut others);
        let steps = if rng.coin() {
            vec![(inside, others, near), (outside, vec![near], outer)]
        } else {
            let last = std::mem::replace(&mut others[0], near);
            vec![(outside, vec![outer], near), (inside, others, last)]
        };
        Self::new(steps, rng)
    }

    fn of_three_steps(outside: Fact, inside: Fact, rng: &mut Stream) -> Option<Self> {
        let side = rng.index(2);
        let (near, far) = (Corner(side), Corner(1 - side));
        let second = rng.one_of(&[Straight, Point]);
        let across = if inside == Triangle { vec![near, Corner(2)] } else { vec![near] };
        let steps = vec![
            (second, vec![Outside(second, side)], near),
            (inside, across, far),
            (outside, vec![far], Outside(outside, 1 - side)),
        ];
        Self::new(steps, rng)
    }

    fn size(&self, place: Place) -> i64 {
        match place {
            Corner(corner) => self.sizes[corner],
            Outside(fact, corner) => fact.gives(&[self.sizes[corner]]),
        }
    }

    /// The letter of the angle that a step gives.
    fn letter(&self, step: usize) -> &'static str {
        ["x", "y", "z"][self.steps.len() - 1 - step]
    }

    /// Unless it is `guided`, only the last of the unknown angles is marked.
    fn show(&self, guided: bool, work: &mut Work) -> Option<()> {
        let found = |place: &Place| self.steps.iter().any(|step| step.2 == *place);
        let given = self.steps.iter().flat_map(|step| &step.1).filter(|place| !found(place));
        let mut labels = Vec::from_iter(given.map(|&it| (it, format!("{}°", self.size(it)))));
        let marked = if guided { 0 } else { self.steps.len() - 1 }..self.steps.len();
        labels.extend(marked.map(|step| (self.steps[step].2, self.letter(step).into())));

        let base = [at(0, 0), at(1, 0)];
        let corners = [base[0], base[1], base[0].meet(self.sizes[0], base[1], 180 - self.sizes[1])];
        let drawn = Vec::from_iter(labels.iter().map(|(place, _)| place.drawn(corners)));
        let mut reach = Vec::from_iter(drawn.iter().flat_map(|it| it.1.concat()).chain(corners));
        for (place, _) in &labels {
            if let Outside(Point, side) = *place {
                reach.push(at([-0.4, 1.4][side], -0.25));
            }
        }
        let mut sketch = Sketch::within(&reach, 240.0, 180.0);
        sketch.outline(&corners, Ink::Main);
        let mut words = "A triangle stands on its base.".to_string();
        if self.sizes[0] == self.sizes[1] {
            base.iter().for_each(|&foot| sketch.ticks(foot, corners[2], 1));
            words += " Its sloping sides are equal.";
        }
        if labels.iter().any(|label| matches!(label.0, Outside(Alternate | Corresponding, _))) {
            sketch.arrow(base[0], base[1], 0.52);
            sketch.arrow(corners[2], corners[2] + at(PARALLEL, 0), 0.9);
            words += " A line through its apex is parallel to the base.";
        }
        for ((place, label), ([from, vertex, to], lines)) in labels.iter().zip(drawn) {
            lines.iter().for_each(|line| sketch.line(line, Ink::Main));
            sketch.angle(from, vertex, to, label);
            words += &format!(" {label} is {}.", place.words());
        }
        work.show(sketch, words)
    }

    /// Writes a step with its reason. An angle that has no letter is told by its place.
    fn explain(&self, step: usize, lettered: bool, work: &mut Work) {
        let (fact, known, place) = &self.steps[step];
        let (reason, size, letter) = (fact.words().1, self.size(*place), self.letter(step));
        let known = joined(known.iter().map(|&place| self.size(place)), " − ");
        let sum = fact.total().map(|total| text!("{total} − {known} = ")).unwrap_or_default();
        match lettered || letter == "x" {
            true => step!(work, "{reason}: {letter} = {sum}{size}"),
            false => step!(work, "{reason}. The angle {}: {sum}{size}", place.words()),
        }
    }

    fn ask_x(&self, guided: bool, work: &mut Work) -> Asked {
        (0..self.steps.len()).for_each(|step| self.explain(step, guided, work));
        let x = self.size(self.steps[self.steps.len() - 1].2);
        for (wrong, (fact, _, place)) in self.steps.iter().enumerate() {
            let (name, _) = fact.words();
            let mistakes = match fact.total() {
                Some(180) if *fact == Triangle => vec![Some(360)],
                Some(total) => vec![None, Some(540 - total)],
                None => vec![Some(180)],
            };
            for total in mistakes {
                let claim = total.map_or("are equal".into(), |it| format!("add up to {it}°"));
                if let Some(slip) = self.with_mistake(wrong, total) {
                    work.slip(slip, format!("That supposes that {name} {claim}."));
                }
            }
            work.slip(self.size(*place), "That is an angle on the way to x.");
        }
        if x < 180 {
            work.slip(180 - x, "That is the angle that makes a straight line with x.");
        }
        work.slip(360 - x, "That is the rest of the turn round x.");
        (if guided { "Find y, and then give x." } else { "Find x." }.into(), degrees(x))
    }

    /// What x comes to if one step uses another total, as long as every angle stays positive.
    fn with_mistake(&self, wrong: usize, total: Option<i64>) -> Option<i64> {
        let mut last: Option<(Place, i64)> = None;
        for (step, (fact, known, place)) in self.steps.iter().enumerate() {
            let size =
                |&it: &Place| last.filter(|last| last.0 == it).map_or(self.size(it), |it| it.1);
            let known = Vec::from_iter(known.iter().map(size));
            let total = if step == wrong { total } else { fact.total() };
            let size = total.map_or(known[0], |total| total - known.iter().sum::<i64>());
            need(size > 0)?;
            last = Some((*place, size));
        }
        Some(last?.1)
    }

    fn ask_reason(&self, focus: Fact, facts: &[Fact], work: &mut Work) -> Option<Asked> {
        let step = self.steps.iter().rposition(|step| step.0 == focus)?;
        (0..=step).for_each(|step| self.explain(step, true, work));
        let letter = self.letter(step);
        for fact in facts {
            let (name, reason) = fact.words();
            work.slip(name, format!("{reason}, but that is not the step to {letter}."));
        }
        let name = focus.words().0;
        step!(work, "So the reason for {letter} is {name}.");
        let prompt = match step {
            0 => format!("Which reason gives {letter}?"),
            _ => format!("Which reason gives {letter} from {}?", self.letter(step - 1)),
        };
        Some((prompt, Key::choice(name)))
    }
}

/// How far a side is carried on, and how far the parallel runs each way, where the base is 1.
const BEYOND: f64 = 0.33;
const PARALLEL: f64 = 0.55;

impl Place {
    /// An arm, the vertex and the other arm, anticlockwise, and the lines that it needs.
    fn drawn(self, corners: [Spot; 3]) -> ([Spot; 3], Vec<[Spot; 2]>) {
        let (fact, side) = match self {
            Corner(at) => return ([1, 0, 2].map(|step| corners[(at + step) % 3]), Vec::new()),
            Outside(fact, side) => (fact, side),
        };
        let (near, far, apex) = (corners[side], corners[1 - side], corners[2]);
        let (out, up) = (near - far, (apex - near).unit() * BEYOND);
        let (level, parallel) =
            (near + out * BEYOND, [apex + out * PARALLEL, apex - out * PARALLEL]);
        let (mut arms, lines) = match fact {
            Straight => ([apex, near, level], vec![[near, level]]),
            Opposite => ([level, near, near - up], vec![[near, level], [near, near - up]]),
            Alternate => ([parallel[0], apex, near], vec![parallel]),
            Corresponding => ([parallel[1], apex, apex + up], vec![parallel, [apex, apex + up]]),
            _ => ([apex, near, far], Vec::new()),
        };
        if side == 1 {
            arms.reverse();
        }
        (arms, lines)
    }

    fn words(self) -> String {
        let sides = ["left", "right"];
        match self {
            Corner(2) => "at the apex".into(),
            Corner(side) => format!("in the {} corner", sides[side]),
            Outside(fact, side) => {
                let (own, other) = (sides[side], sides[1 - side]);
                match fact {
                    Straight => format!("outside the {own} corner, where the base is carried on"),
                    Opposite => format!("across from the {own} corner, where both sides carry on"),
                    Alternate => format!("under the parallel, outside the {own} side"),
                    Corresponding => {
                        format!("over the parallel, to the {other} of the {own} side carried on")
                    }
                    _ => format!("the reflex angle outside the {own} corner"),
                }
            }
        }
    }
}
