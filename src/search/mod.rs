//! The search, one step at a time: forwards, backwards, or straight to any step.
//!
//! ```
//! use nqueens_viewer::search::{Solver, StepKind, Strategy};
//! use nqueens_viewer::{Piece, Puzzle};
//!
//! let solver = Solver::new(&Puzzle::new(4, Piece::Queen)?, Strategy::CheckFirst);
//! let solutions = solver.filter(|step| step.kind == StepKind::Solution);
//! let boards: Vec<_> = solutions.map(|step| step.columns.to_vec()).collect();
//! assert_eq!(boards, [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! # Ok::<(), nqueens_viewer::TooLarge>(())
//! ```
//!
//! # Reading order
//!
//! | file | what it says |
//! |---|---|
//! | `strategy` | which squares are tried, and when they are judged |
//! | `tree` | the state-space tree that a puzzle and a strategy make |
//! | `moment` | **backtracking itself**: the next step, and the one before |
//! | `solver` | those steps as an [`Iterator`] |
//! | `measure` | the size of a subtree, without taking its steps |
//! | `travel`, `landmarks` | seeking, by skipping the subtrees that end before a goal |
//!
//! The other files answer questions about a search, and change nothing in it.

mod effort;
mod explain;
mod landmarks;
mod measure;
mod moment;
mod path;
mod solutions;
mod solver;
mod step;
mod strategy;
mod survey;
mod tally;
mod travel;
mod tree;

pub use effort::{Comparison, tries_by_formula};
pub use explain::{Branch, RowMasks, Subtree};
pub(crate) use measure::measure;
pub use moment::Visit;
pub use path::Path;
pub use solutions::{Solutions, is_first_of_its_kind, solutions};
pub use solver::Solver;
pub use step::{Step, StepKind};
pub(crate) use strategy::Skips;
pub use strategy::{Judges, Strategy};
pub use survey::{Survey, Surveyor};
pub use tally::Tally;
pub use travel::{Goal, Jump, OutOfReach, SeekError, Travel};
pub use tree::Fate;
pub(crate) use tree::Node;
