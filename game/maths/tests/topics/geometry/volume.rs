use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    if let Some([parts]) = seen.pieces("How many @ does this * have?") {
        return count(parts, &picture);
    }
    let [widths, heights, lengths] = picture.edges();
    if lengths.is_empty() {
        return cylinder(seen, &picture, widths[0]?, heights[0]);
    }
    let edges = [widths[0], heights[0], lengths[0]];
    if let Some([volume]) = seen.numbers("This * has a volume of # *. Find x.") {
        return Some(edges.into_iter().flatten().fold(volume, |rest, edge| rest / edge).into());
    }
    let (scale, length) = (edges[0]?.float() / picture.sides()[0].drawn(), edges[2]?);
    let end = exactly(area(&picture.shaded[0]) * scale * scale);
    let answer = if seen.says("area") {
        let around = picture.lines.iter().find(|line| line.closed())?.length();
        end + end + exactly(around * scale) * length
    } else if seen.says("litres") {
        picture.tells(" cm");
        end * length / whole(1000)
    } else {
        seen.says("Find the volume").then_some(end * length)?
    };
    Some(answer.into())
}

/// Counts the edges and vertices that are drawn. Euler's formula gives the faces.
fn count(parts: &str, picture: &Picture) -> Option<Solved> {
    let ends: Vec<Xy> = picture.pieces().flatten().collect();
    let new = |&index: &usize| !ends[..index].iter().any(|other| other.far(ends[index]) < 3.0);
    let (edges, vertices) = (ends.len() / 2, (0..ends.len()).filter(new).count());
    let counts = [("edges", edges), ("vertices", vertices), ("faces", 2 + edges - vertices)];
    Some(whole(counts.into_iter().find(|count| count.0 == parts)?.1 as i64).into())
}

fn cylinder(seen: &Seen, picture: &Picture, across: Real, height: Option<Real>) -> Option<Solved> {
    let top = picture.outlines()[0];
    let width = top.iter().map(|point| point.far(top[top.len() - 1])).fold(0.0, f64::max);
    let end = (across * exactly(width / picture.sides()[0].drawn()) / whole(2)).pow(2);
    let answer = match seen.numbers("This * has a volume of #π *. Find x.") {
        Some([volume]) => volume / end,
        None if seen.says("volume of kπ") => end * height?,
        None => seen.says("Find the volume").then_some(value("π") * end * height?)?,
    };
    Some(answer.into())
}
