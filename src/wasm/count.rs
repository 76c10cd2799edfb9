//! Bindings for `count`.
