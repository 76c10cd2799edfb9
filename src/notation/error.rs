//! Why a text is not a board, and where.

use std::fmt;

use thiserror::Error;

/// A text that is not a board.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct ReadError {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What stands there, cut short if it is long. Empty if the problem is with the whole text.
    pub found: String,
    /// What is wrong.
    pub problem: Problem,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)?;
        if !self.found.is_empty() {
            write!(f, ", at \"{}\"", self.found)?;
        }
        write!(f, ": {}", self.problem)
    }
}

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Problem {
    #[error("the text is longer than 16 MB")]
    TooLong,
    #[error("this is not plain text")]
    NotText,
    #[error("there is no board in the text")]
    NoBoard,
    #[error("this does not belong in the board")]
    Unexpected,
    #[error("a number is missing; write -1 for an empty row")]
    Missing,
    #[error("this bracket is never closed")]
    Unclosed,
    #[error("a list of {n} numbers is a board of {n} columns, and this is not one of them")]
    OffBoard { n: usize },
    #[error("the list holds both 0 and {n}; count the columns from 0 or from 1")]
    ZeroAndN { n: usize },
    #[error("this row has length {length}, but the others have length {expected}")]
    Ragged { length: usize, expected: usize },
    #[error("give one square board; this is {rows} high and {columns} wide")]
    NotSquare { rows: usize, columns: usize },
    #[error("a second list or board starts here; give one board, with one column for each row")]
    Several,
    #[error("this square is named twice")]
    Repeated,
    #[error("a board may have 1000000 rows and pieces at most")]
    TooLarge,
}

impl Problem {
    /// The problem's name in the JavaScript API. Unlike the message, it does not change.
    pub const fn code(self) -> &'static str {
        match self {
            Self::TooLong => "too-long",
            Self::NotText => "not-text",
            Self::NoBoard => "no-board",
            Self::Unexpected => "unexpected",
            Self::Missing => "missing",
            Self::Unclosed => "unclosed",
            Self::OffBoard { .. } => "off-board",
            Self::ZeroAndN { .. } => "zero-and-n",
            Self::Ragged { .. } => "ragged",
            Self::NotSquare { .. } => "not-square",
            Self::Several => "several",
            Self::Repeated => "repeated",
            Self::TooLarge => "too-large",
        }
    }
}

/// A problem with the `length` characters from `at`, before its line and column are worked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fault {
    pub at: usize,
    pub length: usize,
    pub problem: Problem,
}

impl Fault {
    pub const fn of_text(problem: Problem) -> Self {
        Self { at: 0, length: 0, problem }
    }
}
