//! Bindings for `sprint`.
