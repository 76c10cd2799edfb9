//! Bindings that only the practice add-on downloads.

pub mod exercise;
pub mod reply;
pub mod review;
pub mod watch;
