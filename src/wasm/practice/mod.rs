//! Bindings that only the practice add-on downloads.

pub mod exercise;
pub mod review;
pub mod watch;
