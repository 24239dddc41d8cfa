//! Key Hunt: rounds against the clock.

mod forms;
mod lid;
mod round;
mod run;

pub use forms::{Flurry, Form, Motion};
pub use lid::Lid;
pub use round::{chests_in, size_of, Pace, Round};
pub use run::{Cause, Happening, Phase, Run, Timing};
