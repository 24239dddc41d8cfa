//! Text with its fractions stacked, in centred lines.

use super::painting::{Painting, Stroke};
use super::prelude::*;
use fyrox::gui::font::FontResource;
use maths::number::{stacked, Piece};

/// In ems: the gap between paragraphs, the height of a line, and that of one with a fraction.
const GAP: f32 = 0.3;
pub(crate) const LINE: f32 = 1.25;
const TALL_LINE: f32 = 2.45;
/// In ems: from a bar to the middle of what is over or under it, and the room at each of its ends.
const RISE: f32 = 0.6;
const SIDE: f32 = 0.2;

/// What no line breaks.
#[derive(Clone, Copy)]
enum Atom<'a> {
    Letter(char),
    Fraction(&'a str, &'a str),
}

/// How a text is set.
pub(crate) struct Lettering<'a> {
    pub font: &'a FontResource,
    pub size: f32,
    pub stacks: bool,
    pub colour: Color,
}

impl Lettering<'_> {
    /// `text` in lines no longer than `width`.
    pub fn set(&self, text: &str, width: f32) -> Painting {
        let (size, font) = (self.size, self.font.state());
        let glyphs = font.data_ref().and_then(|font| font.inner.as_ref());
        let letter = |c: char| glyphs.map_or(size, |glyphs| glyphs.metrics(c, size).advance_width);
        let span = |text: &str| text.chars().map(letter).sum::<f32>();
        let measure = |atom: &Atom| match *atom {
            Atom::Letter(c) => letter(c),
            Atom::Fraction(top, bottom) => span(top).max(span(bottom)) + 2.0 * SIDE * size,
        };
        let paragraphs = text.lines().map(|line| atoms(line, self.stacks));
        let paragraphs: Vec<_> =
            paragraphs.map(|it| wrap(&it, width, self.stacks, measure)).collect();
        // Once a step takes two lines, a gap shows where the next begins.
        let wraps = self.stacks && paragraphs.iter().any(|lines| lines.len() > 1);
        let gap = (GAP * size * f32::from(wraps)).round();
        let length = |atoms: &[Atom]| atoms.iter().map(measure).sum::<f32>();
        let widest = paragraphs.iter().flatten().map(|line| length(line)).fold(0.0, f32::max);

        let (mut strokes, mut top) = (Vec::new(), 0.0);
        let words =
            |x: f32, y: f32, text: String| Stroke::Words { centre: Vector2::new(x, y), text, size };
        for (index, line) in paragraphs.iter().flat_map(|lines| lines.iter().enumerate()) {
            top += gap * f32::from(index == 0 && top > 0.0);
            let tall = line.iter().any(|atom| atom.letter().is_none());
            let height = (size * if tall { TALL_LINE } else { LINE }).round();
            let (mut left, y) = ((widest - length(line)) / 2.0, top + height / 2.0);
            for run in line.chunk_by(|a, b| a.letter().and(b.letter()).is_some()) {
                let right = left + length(run);
                let x = (left + right) / 2.0;
                if let [Atom::Fraction(over, under)] = *run {
                    let inset = SIDE * size / 2.0;
                    let ends = [left + inset, right - inset].map(|x| Vector2::new(x, y));
                    strokes.push(Stroke::Line { ends, width: size / 15.0 });
                    strokes.push(words(x, y - RISE * size, over.into()));
                    strokes.push(words(x, y + RISE * size + 1.0, under.into()));
                } else {
                    strokes.push(words(x, y, run.iter().filter_map(Atom::letter).collect()));
                }
                left = right;
            }
            top += height;
        }
        let strokes = strokes.into_iter().map(|stroke| (stroke, self.colour)).collect();
        Painting { size: Vector2::new(widest, top), strokes }
    }
}

impl Atom<'_> {
    fn letter(&self) -> Option<char> {
        if let Self::Letter(letter) = *self {
            Some(letter)
        } else {
            None
        }
    }
}

fn atoms(line: &str, stacks: bool) -> Vec<Atom<'_>> {
    let mut atoms = Vec::new();
    for piece in if stacks { stacked(line) } else { vec![Piece::Text(line)] } {
        match piece {
            Piece::Text(text) => atoms.extend(text.chars().map(Atom::Letter)),
            Piece::Fraction(top, bottom) => {
                // A mixed number has no space in it.
                let numeric = top.chars().chain(bottom.chars()).all(|c| c.is_ascii_digit());
                if numeric && matches!(atoms[..], [.., Atom::Letter('0'..='9'), Atom::Letter(' ')])
                {
                    atoms.pop();
                }
                atoms.push(Atom::Fraction(top, bottom));
            }
        }
    }
    atoms
}

/// Breaks at spaces, or within a word that is longer than a line. With `care`, it gives up some of
/// a line to break at a better space.
fn wrap<'a>(
    mut rest: &[Atom<'a>],
    width: f32,
    care: bool,
    measure: impl Fn(&Atom) -> f32,
) -> Vec<Vec<Atom<'a>>> {
    let mut lines = Vec::new();
    loop {
        let mut used = 0.0;
        let overflows = |atom: &Atom| {
            used += measure(atom);
            used > width
        };
        let Some(beyond) = rest.iter().position(overflows) else {
            lines.extend((lines.is_empty() || !rest.is_empty()).then(|| rest.to_vec()));
            return lines;
        };
        let spaces = (0..=beyond).rev().filter(|&at| rest[at].letter() == Some(' '));
        let late = spaces.clone().filter(|&at| care && at * 5 >= beyond * 2);
        let best = late.min_by_key(|&at| Bond::between(&rest[..at], &rest[at + 1..]));
        let space = best.or(spaces.max());
        let (end, next) = space.map_or((beyond.max(1), beyond.max(1)), |space| (space, space + 1));
        lines.push(rest[..end].to_vec());
        rest = &rest[next..];
    }
}

/// What a space lies between, from the best place for a break to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Bond {
    Sentences,
    Words,
    /// It comes before an equals sign.
    Sides,
    /// It is within a sum, a quantity or a pair, or before a lone letter.
    Terms,
}

impl Bond {
    fn between(before: &[Atom], after: &[Atom]) -> Self {
        // A fraction counts as a digit.
        let spelt = |atoms: &[Atom]| -> String {
            atoms.iter().map(|atom| atom.letter().unwrap_or('0')).collect()
        };
        let (before, after) = (spelt(before), spelt(after));
        let last = before.rsplit(' ').next().unwrap_or_default();
        let next = after.split(' ').next().unwrap_or_default().trim_end_matches(['.', ',', '?']);
        let is_sign = |word: &str| word.chars().count() == 1 && "=≈<>≤≥+−×÷:".contains(word);
        let in_brackets = before.rfind('(') > before.rfind(')');
        let is_number = last.ends_with(|c: char| c.is_ascii_digit());
        match next {
            "=" | "≈" => Self::Sides,
            _ if in_brackets || is_sign(last) || is_sign(next) => Self::Terms,
            _ if last.ends_with(['.', '?', ':']) => Self::Sentences,
            _ if is_number || ["sin", "cos", "tan"].contains(&last) => Self::Terms,
            "x" | "y" => Self::Terms,
            _ => Self::Words,
        }
    }
}
