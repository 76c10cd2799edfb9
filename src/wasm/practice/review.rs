//! Bindings for `review`.
