//! What entities sense and decide, how they find their way, and when the Examiner comes.

pub mod director;
pub mod mind;
pub mod noise;
pub mod walking;
