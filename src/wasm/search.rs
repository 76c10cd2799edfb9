//! Bindings for `search`.
