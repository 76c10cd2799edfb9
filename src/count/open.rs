//! What the pinned and blocked squares of a puzzle leave to fill.

use crate::Puzzle;
use crate::mask::columns;

/// For each row, the columns that may still take a piece. A row with a pin has none.
#[derive(Clone, Copy)]
pub struct OpenSquares(pub [u32; Puzzle::MAX_SIZE]);

impl OpenSquares {
    /// `None` if pins attack each other, or if some row or column can take no piece at all.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.is_plainly_hopeless() {
            return None;
        }
        let mut open = [0; Puzzle::MAX_SIZE];
        for (row, open) in open.iter_mut().enumerate().take(puzzle.size().get()) {
            *open = puzzle.allowed(row);
        }
        for pin in puzzle.pinned() {
            open[pin.row] = 0;
        }
        Some(Self(open))
    }

    /// The number of rows without a pin.
    pub fn free_rows(&self) -> usize {
        self.0.iter().filter(|&&open| open != 0).count()
    }

    /// The board after a quarter turn, which has as many solutions.
    pub fn turned(&self) -> Self {
        let mut turned = [0; Puzzle::MAX_SIZE];
        for (row, &open) in self.0.iter().rev().enumerate() {
            columns(open).for_each(|col| turned[col] |= 1 << row);
        }
        Self(turned)
    }
}
