//! A level's maze, what stands in it, and what can be seen of it.

pub mod explored;
pub mod grid;
pub mod lighting;
pub mod maze;
pub mod outages;
pub mod plan;
pub mod point;
pub mod sight;
pub mod solid;
