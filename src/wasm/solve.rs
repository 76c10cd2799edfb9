//! Bindings for `solve`.
