use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    if seen.says("squares of side 1") {
        let ([ax, ay], [bx, by]) = (picture.point("A"), picture.point("B"));
        return Some(((ax - bx).pow(2) + (ay - by).pow(2)).root(2).into());
    }
    if seen.says("length AB") {
        let squares = picture.edges().map(|edge| edge[0].unwrap().pow(2));
        return Some(squares.into_iter().sum::<Real>().root(2).into());
    }
    let ruler = picture.ruler();
    if seen.says("Find the area") {
        return Some(exactly(ruler.area(picture.outlines()[0])).into());
    }
    assert!(!picture.right_angles().is_empty(), "no right angle is marked");
    Some(as_asked(ruler.x()?, seen).into())
}
