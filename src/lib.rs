//! The rules, search and counting behind the N-Queens Viewer.
//!
//! Rows and columns count from 0, from the top left.

mod board;
pub mod count;
mod geometry;
pub mod notation;
pub mod practice;
mod puzzle;
pub mod search;
pub mod solve;

#[cfg(all(target_arch = "wasm32", any(feature = "viewer", feature = "practice")))]
#[doc(hidden)]
pub mod wasm;

pub use board::Board;
pub use geometry::{Attack, Line, LineKind, OffBoard, Piece, Size, Square, TooLarge};
pub use puzzle::{Puzzle, PuzzleError};
