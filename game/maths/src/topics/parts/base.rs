//! What topics and their parts need from the rest of the crate.

pub use crate::number::{notation::*, written::*, Form, Rational, Value};
pub(crate) use crate::question::Asked;
pub use crate::question::{Amounts, Key, Row, SealMaker, Step, Work, WRONG_DIRECTION, WRONG_END};
pub use crate::random::{Choose, Draw, Stream};
pub use num_integer::{gcd, lcm};
