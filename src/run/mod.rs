//! Every strategy, as a run that can go forwards, backwards or to any step.

mod method;

pub use method::Method;
