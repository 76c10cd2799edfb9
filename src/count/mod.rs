//! Counting solutions without listing them.
//!
//! [`count`] and [`count_distinct`] answer in one call. A [`Counter`] does the same work in short
//! steps, and in shares for several threads. `docs/counting.md` explains the methods.

mod backtrack;
mod counter;
mod distinct;
mod join;
mod open;
mod rooks;

use thiserror::Error;

pub use counter::{Counter, Share, Solutions, Tally};

use crate::Puzzle;

/// The largest `n` for queens on an empty board.
pub const MAX_QUEENS: usize = 22;

/// The largest `n` for rooks on a board with blocked squares.
pub const MAX_BLOCKED_ROOKS: usize = 20;

/// Why the solutions of a puzzle are not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum CountError {
    /// The size is above [`MAX_QUEENS`].
    #[error("queens on an empty board are counted up to n = {MAX_QUEENS}, but got {0}")]
    TooManyQueens(usize),
    /// The size is above [`MAX_BLOCKED_ROOKS`].
    #[error("rooks with blocked squares are counted up to n = {MAX_BLOCKED_ROOKS}, but got {0}")]
    TooManyRooks(usize),
    /// Distinct solutions were asked for, of rooks or with pinned or blocked squares.
    #[error("distinct solutions are counted only for queens on an empty board")]
    DistinctNeedsEmptyBoard,
}

/// The number of solutions.
///
/// ```
/// use nqueens_viewer::{Piece, Puzzle, Square, count::count};
///
/// let queens = Puzzle::new(8, Piece::Queen)?;
/// assert_eq!(count(&queens)?, 92);
/// assert_eq!(count(&queens.pin(Square::new(0, 0))?)?, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Past [`MAX_QUEENS`] or [`MAX_BLOCKED_ROOKS`].
pub fn count(puzzle: &Puzzle) -> Result<u128, CountError> {
    Counter::new(puzzle, Solutions::All).map(Counter::finish)
}

/// The number of solutions that no rotation or reflection turns into one another.
///
/// ```
/// use nqueens_viewer::{Piece, Puzzle, count::count_distinct};
///
/// assert_eq!(count_distinct(&Puzzle::new(8, Piece::Queen)?)?, 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Unless the puzzle is queens on an empty board, up to [`MAX_QUEENS`].
pub fn count_distinct(puzzle: &Puzzle) -> Result<u128, CountError> {
    Counter::new(puzzle, Solutions::Distinct).map(Counter::finish)
}

/// A way to count, as a sum over independent parts.
trait Method: Send {
    /// How many parts there are.
    fn parts(&self) -> u32;

    /// Turns to a part. `false` if it plainly adds nothing, and so needs no [`Method::advance`].
    fn begin(&mut self, part: u32) -> bool;

    /// Works on the part for a millisecond or so. `false` once it is finished.
    fn advance(&mut self, tally: &mut u64) -> bool;

    /// The number of solutions, from the tally of all parts.
    fn total(&self, tally: u64) -> u128 {
        tally.into()
    }

    /// Whether all parts together take a few milliseconds at most.
    fn is_quick(&self) -> bool;

    /// For parts too long to measure progress by: how much of the whole count has been done here
    /// since the last call.
    fn take_progress(&mut self) -> Option<f64> {
        None
    }
}

/// An answer that takes no work.
struct Known(u128);

impl Method for Known {
    fn parts(&self) -> u32 {
        0
    }

    fn begin(&mut self, _part: u32) -> bool {
        false
    }

    fn advance(&mut self, _tally: &mut u64) -> bool {
        false
    }

    fn total(&self, _tally: u64) -> u128 {
        self.0
    }

    fn is_quick(&self) -> bool {
        true
    }
}
