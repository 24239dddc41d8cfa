//! Finding room for a diagram's words.

use super::shapes::Ink;
use super::spot::{at, bounds, Spot};

/// The size of lengths, angles and names.
pub const LARGE: f64 = 14.0;
/// The size of what is written along axes.
pub const SMALL: f64 = 11.0;

/// Text, and the places where it would make sense, best first. Lengths are the box's.
pub struct Label {
    pub text: String,
    pub size: f64,
    pub ink: Ink,
    pub places: Vec<Spot>,
    /// The point that it names. It is never put nearer to another label's.
    pub owner: Option<Spot>,
}

impl Label {
    /// A label with nowhere to go yet. An unknown stands out from what is given.
    pub fn new(text: impl Into<String>, size: f64) -> Self {
        let text = text.into();
        let unknown = size == LARGE && text.contains(['x', '?']);
        let ink = if unknown { Ink::Accent } else { Ink::Main };
        Self { text, size, ink, places: Vec::new(), owner: None }
    }

    /// Half of its width and height. The font's letters are all 0.602 em wide.
    pub fn half(&self) -> Spot {
        at(self.text.chars().count() as f64 * 0.301, 0.42) * self.size
    }

    /// Where its centre goes if it is to start `gap` away from `from`, in a direction.
    pub fn beyond(&self, from: Spot, direction: Spot, gap: f64) -> Spot {
        from + direction * (gap + reach(self.half(), direction))
    }
}

/// How far a box stretches from its centre in a direction.
fn reach(half: Spot, direction: Spot) -> f64 {
    half.x * direction.x.abs() + half.y * direction.y.abs()
}

/// Whether a box and a straight piece touch: no axis separates them.
fn crosses(centre: Spot, half: Spot, [from, to]: [Spot; 2]) -> bool {
    let ((low, high), across) = (bounds([from, to]), (to - from).left());
    overlap(centre, half, low.midway(high), (high - low) * 0.5)
        && (from - centre).dot(across).abs() <= reach(half, across)
}

fn overlap(centre: Spot, half: Spot, other: Spot, other_half: Spot) -> bool {
    let (apart, room) = (centre - other, half + other_half);
    apart.x.abs() < room.x && apart.y.abs() < room.y
}

/// A centre for each label, clear of `lines` and of the others, if there is room for all.
pub fn arrange(labels: &[Label], lines: &[[Spot; 2]]) -> Option<Vec<Spot>> {
    let mut centres: Vec<Spot> = Vec::new();
    for label in labels {
        let padded = label.half() + at(0.15, 0.15) * label.size;
        let free = |&centre: &Spot| {
            let far = |owner: Spot| (owner - centre).length();
            let mut owners = labels.iter().filter_map(|other| other.owner);
            let mut placed = labels.iter().zip(&centres);
            label.owner.is_none_or(|own| owners.all(|other| far(own) <= far(other)))
                && !placed.any(|(other, &there)| overlap(centre, padded, there, other.half()))
                && !lines.iter().any(|&piece| crosses(centre, padded, piece))
        };
        let centre = label.places.iter().copied().find(free)?;
        centres.push(centre);
    }
    Some(centres)
}
