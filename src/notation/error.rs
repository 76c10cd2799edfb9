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

/// A [`ReadError`] that can name its cause more exactly.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub struct Refusal {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What stands there, cut short if it is long. Empty if the problem is with the whole text.
    pub found: String,
    /// What is wrong.
    pub problem: Problem,
    /// The exact cause, where `problem` is only the nearest.
    pub doubt: Option<Doubt>,
}

impl From<Refusal> for ReadError {
    fn from(Refusal { line, column, found, problem, .. }: Refusal) -> Self {
        Self { line, column, found, problem }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe(f, self.line, self.column, &self.found, &self.problem)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause: &dyn fmt::Display = self.doubt.as_ref().map_or(&self.problem, |doubt| doubt);
        describe(f, self.line, self.column, &self.found, cause)
    }
}

fn describe(
    f: &mut fmt::Formatter<'_>,
    line: usize,
    column: usize,
    found: &str,
    cause: &dyn fmt::Display,
) -> fmt::Result {
    write!(f, "line {line}, column {column}")?;
    if !found.is_empty() {
        write!(f, ", at \"{found}\"")?;
    }
    write!(f, ": {cause}")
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

/// Why the reader will not guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Doubt {
    #[error("this may or may not be part of the board; put the board in brackets, or remove this")]
    LeftOver,
    #[error("it is not clear which symbol is the piece; write Q for a piece")]
    WhichPiece,
    #[error("it is not clear which number is the row and which the column; name them row and col")]
    WhichAxis,
    #[error("these pairs do not show the board's size; give one for each row, from 0 or from 1")]
    WhichSize,
    #[error("two rows have this number")]
    RowTwice,
    #[error("the rows are numbered, but none has the number {row}")]
    RowSkipped { row: usize },
    #[error("the program that printed this has left something out here; print one board at a time")]
    CutShort,
}

impl Doubt {
    /// The doubt's name in the JavaScript API.
    pub const fn code(self) -> &'static str {
        match self {
            Self::LeftOver => "left-over",
            Self::WhichPiece => "which-piece",
            Self::WhichAxis => "which-axis",
            Self::WhichSize => "which-size",
            Self::RowTwice => "row-twice",
            Self::RowSkipped { .. } => "row-skipped",
            Self::CutShort => "cut-short",
        }
    }

    const fn problem(self) -> Problem {
        match self {
            Self::RowTwice => Problem::Repeated,
            Self::RowSkipped { .. } => Problem::Missing,
            _ => Problem::Unexpected,
        }
    }
}

/// A refusal before its line and column are worked out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fault<'a> {
    /// A slice of the plain text, or `None` for a problem with all of it.
    pub found: Option<&'a str>,
    pub problem: Problem,
    pub doubt: Option<Doubt>,
}

impl<'a> Fault<'a> {
    pub const fn new(found: &'a str, problem: Problem) -> Self {
        Self { found: Some(found), problem, doubt: None }
    }

    pub const fn doubt(found: &'a str, doubt: Doubt) -> Self {
        Self { found: Some(found), problem: doubt.problem(), doubt: Some(doubt) }
    }

    pub const fn of_text(problem: Problem) -> Self {
        Self { found: None, problem, doubt: None }
    }
}

pub(super) const TOO_LARGE: Fault = Fault::of_text(Problem::TooLarge);
