//! What holds for every diagram: it stays in its box, and nothing is written over anything.

use super::{Label, Picture, Xy};
use maths::diagram::Diagram;

/// Half the width and height of a label's letters, in DejaVu Sans Mono.
fn half(label: &Label) -> Xy {
    Xy(label.text.chars().count() as f64 * label.size * 0.301, label.size * 0.4)
}

pub fn check(picture: &Picture) {
    let (width, height) = (f64::from(Diagram::WIDTH), f64::from(Diagram::HEIGHT));
    let inside =
        |Xy(x, y): Xy| (1.0..width - 1.0).contains(&x) && (1.0..height - 1.0).contains(&-y);
    let drawn = picture.pieces().chain(picture.paper.iter().copied()).flatten();
    assert!(drawn.chain(picture.shaded.concat()).all(inside), "a line leaves the box");
    for (index, label) in picture.labels.iter().enumerate() {
        let (Label { centre, text, size }, Xy(w, h)) = (label, half(label));
        assert!(*size >= 11.0 && !text.contains('-'), "{text:?} is badly written");
        assert!(text.chars().all(|c| c.is_ascii() || "°θ−".contains(c)), "the font lacks {text:?}");
        let corners = [-1.0, 1.0].map(|side| Xy(centre.0 + side * w, centre.1 + side * h));
        assert!(corners.into_iter().all(inside), "{text:?} leaves the box");
        let covers = |Xy(x, y): Xy, Xy(across, up): Xy| {
            (x - centre.0).abs() < w + across && (y - centre.1).abs() < h + up
        };
        for other in &picture.labels[..index] {
            assert!(!covers(other.centre, half(other)), "{text:?} is on {:?}", other.text);
        }
        assert!(!picture.dots.iter().any(|&dot| covers(dot, Xy(3.0, 3.0))), "{text:?} is on a dot");
        for [a, b] in picture.pieces().filter(|&piece| centre.off(piece) < w + h) {
            let (steps, Xy(x, y)) = (a.far(b).ceil(), a.to(b));
            let mut along = (0..=steps as u32).map(|step| f64::from(step) / steps);
            let hit = along.any(|share| covers(Xy(a.0 + x * share, a.1 + y * share), Xy(1.0, 1.0)));
            assert!(!hit, "{text:?} is on a line");
        }
        if *size > 11.0 && text.contains(|c: char| c.is_ascii_digit()) {
            picture.tells(text);
        }
    }
    for corners in &picture.shaded {
        let corner = |index: usize| corners[index % corners.len()];
        let turn = |i: usize| corner(i).to(corner(i + 1)).cross(corner(i + 1).to(corner(i + 2)));
        let always = |side: f64| (0..corners.len()).all(|index| turn(index) * side > -0.05);
        assert!(always(1.0) || always(-1.0), "the game cannot fill a shape with a dent");
    }
}
