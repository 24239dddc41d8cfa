use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    let picture = Picture::of(seen);
    let outlines = picture.outlines();
    let around = picture.lines.iter().find(|line| line.closed())?.length();
    if let Some([perimeter]) = seen.numbers("* has a perimeter of # *. Find its area.") {
        let ruler = Ruler { sides: picture.sides(), scale: perimeter.float() / around };
        let x = exactly(ruler.x()?);
        for side in &ruler.sides {
            assert_eq!(evaluate(side.text, &[('x', x)]), exactly(side.drawn() * ruler.scale));
        }
        return Some(Solved::from(exactly(ruler.area(outlines[0]))).with('x', x));
    }
    let ruler = picture.ruler();
    let inside = exactly(ruler.area(outlines[0]));
    let answer = if let Some([given]) = seen.numbers("* has an area of # *. Find x.") {
        assert_eq!(given, inside);
        exactly(ruler.x()?)
    } else if let Some([wide]) = seen.numbers("The * is # * wide. Find the shaded area.") {
        let [a, b] = [0, 1].map(|side| ruler.sides[side].given().unwrap() - wide - wide);
        assert_eq!(a * b, exactly(ruler.area(outlines[1])));
        inside - a * b
    } else if seen.says("area") {
        inside
    } else {
        (seen.says("perimeter") || seen.says("right round"))
            .then(|| exactly(around * ruler.scale))?
    };
    Some(answer.into())
}
