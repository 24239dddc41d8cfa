//! The two ways that a diagram is drawn: as SVG, and as the game's pieces.

use maths::diagram::{Diagram, Ink, Shape};
use maths::question::{Topic, MAX_TIER};

#[test]
fn words_stay_words_in_svg() {
    let text = "<b>&".into();
    let label = Shape::Label { centre: [9.0, 9.0], text, size: 14.0, ink: Ink::Main };
    let svg = Diagram::new(vec![label], "x < \"y\"").svg();
    assert!(svg.contains(">&lt;b&gt;&amp;</text>"), "{svg}");
    assert!(svg.contains("aria-label=\"x &lt; &quot;y&quot;\""), "{svg}");
}

#[test]
fn svg_has_an_element_for_every_mark() {
    let problems = Topic::all().flat_map(|topic| (1..=MAX_TIER).map(move |t| topic.numbered(t, 0)));
    let diagrams: Vec<Diagram> = problems.filter_map(|problem| problem.diagram).collect();
    assert!(diagrams.len() >= 13 * MAX_TIER as usize);
    for diagram in diagrams {
        let svg = diagram.svg();
        assert_eq!(
            svg.matches("<poly").count() + svg.matches("<text").count(),
            diagram.marks().len()
        );
    }
}

#[test]
fn dashes_run_on_round_a_corner() {
    let points = vec![[0.0, 0.0], [8.0, 0.0], [8.0, 8.0]];
    let pieces = Shape::Line { points, ink: Ink::Guide, dashed: true }.pieces();
    let before = [[[0.0, 0.0], [4.0, 0.0]], [[7.0, 0.0], [8.0, 0.0]]];
    let after = [[[8.0, 0.0], [8.0, 3.0]], [[8.0, 6.0], [8.0, 8.0]]];
    assert_eq!(pieces, [before, after].concat());
}
