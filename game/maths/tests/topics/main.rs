//! Every topic's questions, worked out again from what the pupil sees.
//!
//! A topic's solver is the file of its name in its strand's folder. It shares no code with the
//! generator.

/// Declares each solver's module, and a test that puts its topic's questions to it.
macro_rules! solvers {
    ($($topic:ident),* $(,)?) => {
        pub const SOLVED: &[&str] = &[$(stringify!($topic)),*];

        $(
            mod $topic;

            #[test]
            fn $topic() {
                crate::frame::check(&stringify!($topic).replace('_', "-"), $topic::solve);
            }
        )*
    };
}

mod algebra;
mod data;
mod frame;
mod geometry;
mod guessing;
mod number;
mod picture;
mod pointing;
mod ratio;

#[test]
fn every_topic_has_a_solver() {
    let strands = [number::SOLVED, algebra::SOLVED, ratio::SOLVED, geometry::SOLVED, data::SOLVED];
    for topic in maths::question::Topic::all().filter(|topic| !topic.is_category()) {
        assert!(strands.concat().contains(&&*topic.id.replace('-', "_")), "{topic:?}");
    }
}
