//! Bindings for `notation`.
