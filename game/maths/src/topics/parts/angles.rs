//! What the two topics on angles share.

use crate::topics::parts::figures::*;

/// An angle of `times` x and `plus` degrees.
#[derive(Clone, Copy)]
pub struct Angle {
    pub times: i64,
    pub plus: i64,
}

impl Angle {
    pub const X: Self = Self { times: 1, plus: 0 };

    pub fn given(degrees: i64) -> Self {
        Self { times: 0, plus: degrees }
    }

    /// A way to write `degrees` in terms of `x`, if there is a tidy one.
    pub fn in_terms(degrees: i64, x: i64) -> Option<Self> {
        let times = ((degrees + x / 2) / x).max(1);
        (times <= 5).then_some(Self { times, plus: degrees - times * x })
    }

    /// Without spaces, as it must fit between its arms.
    pub fn label(self) -> String {
        linear(self.times, self.plus).replace(' ', "") + if self.plus == 0 { "" } else { "°" }
    }
}

/// Finds x from angles that add up to `total`, for the reason `why`.
pub fn solve(angles: &[Angle], total: i64, why: &str, work: &mut Work) -> Key {
    let times: i64 = angles.iter().map(|angle| angle.times).sum();
    let plus: i64 = angles.iter().map(|angle| angle.plus).sum();
    let x = (total - plus) / times;
    work.step(format!("{why} add up to {total}°."));
    if times == 1 && angles.iter().all(|angle| angle.times == 0 || angle.plus == 0) {
        let known: Vec<i64> = angles.iter().map(|a| a.plus).filter(|&plus| plus != 0).collect();
        if known.len() > 1 {
            work.so("Add the angles that are known", added(&known), plus);
        }
        work.so("x is the rest", format!("{total} − {plus}"), x);
        work.slip(plus, "That is what the known angles come to, not what is left.");
    } else {
        work.step(format!("Collect the terms: {} = {total}", linear(times, plus)));
        if plus != 0 {
            work.step(format!("Get the x terms alone: {times}x = {}", total - plus));
            work.slip(frac(total + plus, times), MOVED_WITH_SIGN);
        }
        work.so(&format!("Divide by {times}"), format!("{} ÷ {times}", total - plus), x);
        work.slip(total - plus, "That stops a step early: divide by the number in front of x.");
    }
    for other in [180, 360].into_iter().filter(|&other| other > plus) {
        work.slip(frac(other - plus, times), format!("That makes them add up to {other}°."));
    }
    degrees(x)
}

pub fn degrees(size: i64) -> Key {
    measured(size, "°")
}

/// `count` angles from `least` to `most` that add up to `total`, if the last one drawn fits.
pub fn split(
    total: i64,
    count: i64,
    [least, most]: [i64; 2],
    rng: &mut Stream,
) -> Option<Vec<i64>> {
    let mut sizes: Vec<i64> = (1..count).map(|_| rng.int(least, most)).collect();
    sizes.push(total - sizes.iter().sum::<i64>());
    sizes.iter().all(|size| (least..=most).contains(size) && *size != 90).then_some(sizes)
}

/// Labels for `sizes`: one of them x, or, with `algebra`, all but one in terms of x.
pub fn disguise(sizes: &[i64], algebra: bool, rng: &mut Stream) -> Option<Vec<Angle>> {
    let (odd, x) = (rng.index(sizes.len()), rng.int(15, 60));
    let angle = |(index, &size): (usize, &i64)| match (algebra, index == odd) {
        (false, true) => Some(Angle::X),
        (true, false) => Angle::in_terms(size, x),
        _ => Some(Angle::given(size)),
    };
    sizes.iter().enumerate().map(angle).collect()
}

pub fn labels(angles: &[Angle]) -> String {
    listed(angles.iter().map(|angle| angle.label()))
}

/// Asks for x, sometimes in a situation.
pub fn find_x(rng: &mut Stream, situations: &[&str]) -> String {
    after(scene(rng, "", situations).0, "Find x.")
}
