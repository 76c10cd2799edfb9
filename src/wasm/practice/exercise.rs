//! Bindings for `exercise`.
