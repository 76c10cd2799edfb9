//! Bindings for `run`.
