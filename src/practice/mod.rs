//! Judging what learners do.

pub mod exercise;
pub mod review;
