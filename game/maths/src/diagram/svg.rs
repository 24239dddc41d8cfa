//! A diagram for paper and for web pages.

use super::shapes::{Diagram, Ink, Place, Shape, DASH, GAP};

/// How far below a label's centre its baseline lies, in ems.
const BASELINE: f32 = 0.35;

impl Diagram {
    /// A whole SVG element on a white ground, with no ids, so a page can hold any number of them.
    pub fn svg(&self) -> String {
        let size = [Self::WIDTH, Self::HEIGHT];
        let ground = format!("<rect width=\"{}\" height=\"{}\" fill=\"#fff\"/>", size[0], size[1]);
        self.svg_round(&(ground + &elements(&self.marks)), [0.0; 2], size)
    }

    /// Shows the part of `content` that has this top left corner and size.
    pub(super) fn svg_round(&self, content: &str, corner: Place, size: Place) -> String {
        let ([left, top], [width, height]) = (corner.map(short), size.map(short));
        let words = escaped(&self.words);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {width} {height}\" \
             width=\"{width}\" height=\"{height}\" role=\"img\" aria-label=\"{words}\" \
             font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" text-anchor=\"middle\" \
             stroke-linejoin=\"round\"><title>{words}</title>{content}</svg>"
        )
    }
}

pub(super) fn elements(marks: &[Shape]) -> String {
    marks.iter().map(element).collect()
}

fn element(mark: &Shape) -> String {
    match mark {
        Shape::Line { points, ink, dashed } => {
            let ends = match dashed {
                true => format!("stroke-dasharray=\"{DASH} {GAP}\""),
                false => "stroke-linecap=\"round\"".into(),
            };
            let (points, colour, width) = (listed(points), colour(*ink), ink.width());
            format!(
                "<polyline points=\"{points}\" fill=\"none\" stroke=\"{colour}\" \
                 stroke-width=\"{width}\" {ends}/>"
            )
        }
        Shape::Fill { points, ink } => {
            // The stroke closes the hairline that would show between two fills.
            let (points, colour) = (listed(points), colour(*ink));
            format!("<polygon points=\"{points}\" fill=\"{colour}\" stroke=\"{colour}\"/>")
        }
        Shape::Label { centre: [x, y], text, size, ink } => format!(
            "<text x=\"{}\" y=\"{}\" font-size=\"{size}\" fill=\"{}\">{}</text>",
            short(*x),
            short(y + size * BASELINE),
            colour(*ink),
            escaped(text)
        ),
    }
}

fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

fn listed(points: &[Place]) -> String {
    let pairs: Vec<_> = points.iter().map(|&[x, y]| format!("{},{}", short(x), short(y))).collect();
    pairs.join(" ")
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.on_paper();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
