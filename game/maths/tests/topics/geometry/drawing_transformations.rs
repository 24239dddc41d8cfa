use super::transformations::apply;
use crate::frame::*;
use crate::picture::*;

pub fn solve(seen: &Seen) -> Option<Solved> {
    if let Some([x, y, step]) = seen.pieces("(#, #) is @. Where does it go?") {
        return Some(Answer::Pair(apply(step, [x, y].map(value))?.into()).into());
    }
    let ([step], picture) = (seen.pieces("The triangle is @. Draw its image.")?, Picture::of(seen));
    let image = picture.outlines()[0].iter().map(|&corner| {
        let [x, y] = picture.axes().read(corner);
        picture.tells(&format!("({x}, {y})").replace('-', "−"));
        apply(step, [x, y]).filter(|image| picture.crossings().contains(image))
    });
    Some(Answer::Points(image.collect::<Option<_>>()?).into())
}
