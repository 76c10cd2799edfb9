//! Every strategy, as a run that can go forwards, backwards or to any step.
//!
//! ```
//! use nqueens_viewer::run::{Method, Run, StepKind};
//! use nqueens_viewer::{Piece, Puzzle};
//!
//! let run = Run::new(&Puzzle::new(20, Piece::Queen)?, Method::FewestSquares);
//! let to_first = run.take_while(|step| step.kind != StepKind::Solution);
//! assert_eq!(to_first.filter(|step| step.kind == StepKind::Place).count(), 145);
//! # Ok::<(), nqueens_viewer::TooLarge>(())
//! ```
//!
//! # Reading order
//!
//! | file | what it says |
//! |---|---|
//! | `look_ahead` | **forward checking**, and the choice of the row with the fewest squares |
//! | `local` | **hill climbing** and **min-conflicts** |
//! | `full_board` | what a move costs, and how a local search starts |
//! | `checkpoints` | Back and seek for any such iterator |
//! | `any` | all ten strategies behind one type |
//! | `trials` | how often a local search succeeds |
//! | `nodes` | the size of a search, as textbooks count it |

mod any;
pub(crate) mod checkpoints;
pub(crate) mod full_board;
mod local;
pub(crate) mod look_ahead;
mod method;
mod nodes;
pub(crate) mod random;
mod step;
mod trials;

pub use any::{Run, RunError};
pub use local::{LocalError, LocalSearch, Stuck};
pub use method::{Method, Options};
pub use nodes::{NodeCounter, Nodes, Number};
pub use step::{Step, StepKind};
pub use trials::{Outcomes, Trials};
