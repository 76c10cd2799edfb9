//! Judging what learners do.

pub mod exercise;
pub mod review;
#[cfg(all(target_arch = "wasm32", feature = "practice"))]
pub(crate) mod watch;
