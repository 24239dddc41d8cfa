//! What entities sense and decide, how they find their way, and when the Examiner comes.

pub mod charge;
pub mod director;
pub mod mind;
pub mod noise;
pub mod perception;
pub mod urges;
pub mod walking;
