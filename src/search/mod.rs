//! The search, one step at a time.
