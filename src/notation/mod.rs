//! Boards as people write them, in any [`Format`].
//!
//! Reading has three stages. `text` folds each character to one plain byte. `scan` splits
//! the lines into words and leaves out titles, labels and comments. Then one of
//! `columns`, `drawing`, `chess` and `fen` makes a board of the words.
//!
//! ```
//! use nqueens_viewer::Piece;
//! use nqueens_viewer::notation::{self, Format};
//!
//! let reading = notation::read("My answer\r\n2 4 1 3\r\n")?;
//! assert_eq!((reading.format, reading.counts_from), (Format::Columns, 1));
//! assert!(reading.placement.judge(Piece::Queen).is_solution);
//! # Ok::<(), notation::ReadError>(())
//! ```

mod chess;
mod columns;
mod drawing;
mod error;
mod fen;
mod line;
mod placement;
mod scan;
mod text;
mod word;
mod write;

pub(crate) use columns::counts_from;
use error::Fault;
pub use error::{Problem, ReadError};
pub use placement::{Judgement, Placement};
use scan::{Blanks, Scan};
use word::{Gap, Rows, Word};
pub use write::write;

/// The longest text that [`read`] takes: 16 MB.
pub const MAX_BYTES: usize = 16 << 20;

/// A way to write a board down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The column in each row, with −1 for an empty row: `[1, 3, 0, 2]`.
    Columns,
    /// Rows of 0 and 1.
    Matrix,
    /// Rows of `Q` and `.`.
    Picture,
    /// Chess squares, on the smallest board that holds them: `b4 d3 a2 c1`.
    Chess,
    /// Forsyth–Edwards Notation: `1Q2/3Q/Q3/2Q1`.
    Fen,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 5] = [Self::Columns, Self::Matrix, Self::Picture, Self::Chess, Self::Fen];

    /// The format's name in the JavaScript API.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Matrix => "matrix",
            Self::Picture => "picture",
            Self::Chess => "chess",
            Self::Fen => "fen",
        }
    }
}

/// A board, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The board, counted from 0 whatever the text does.
    pub placement: Placement,
    /// The format that the text was taken to be in.
    pub format: Format,
    /// 1 for a list of n columns that holds n and no 0, and otherwise 0.
    pub counts_from: usize,
}

/// Reads one board.
///
/// Separators, letter case, empty lines, comments, a title and labels on the rows change nothing.
///
/// ```
/// use nqueens_viewer::notation::{self, Problem};
///
/// assert_eq!(notation::read("a2 b4")?.placement.size().get(), 4);
///
/// let error = notation::read(".Q.\n..Z\nQ..").unwrap_err();
/// assert_eq!((error.line, error.column, error.problem), (2, 3, Problem::Unexpected));
/// # Ok::<(), notation::ReadError>(())
/// ```
///
/// # Errors
/// If the text is not exactly one board, or could be read as two different ones.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
    read_text(text).map_err(|fault| text::locate(text, fault))
}

fn read_text(text: &str) -> Result<Reading, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault::of_text(Problem::TooLong));
    }
    let text = &text::fold(text)?;
    let mut scan = Scan::new(text, Blanks::BetweenWords)?;
    // Where nothing marks the empty squares, they are a spreadsheet's blank cells.
    if !scan.is_bracketed && scan.words.iter().all(Word::is_piece) {
        let sheet = Scan::new(text, Blanks::Everywhere)?;
        if sheet.words.iter().skip(1).any(|word| word.gap == Gap::Line) {
            scan = sheet;
        }
    }
    let reading = read_after_size(&scan).map_or_else(|| read_words(&scan.words, &scan), Ok);
    reading.map_err(|fault| match (fault.problem, scan.suspect) {
        // A row has gone missing, and it is most likely the line that was taken for a title.
        (Problem::NoBoard | Problem::NotSquare { .. }, Some(typo)) => typo,
        _ => fault,
    })
}

/// Reads a board that follows its own size on a line above, as in a programming contest.
fn read_after_size(scan: &Scan) -> Option<Reading> {
    let (size, rest) = scan.words.split_first()?;
    let n = size.number().filter(|_| rest.first().is_some_and(|word| word.gap >= Gap::Line))?;
    let reading = read_words(rest, scan).ok()?;
    // In a list with one number a line, the first is a column like any other.
    let is_one_a_line = reading.format == Format::Columns
        && rest.get(1).map_or(n == 1, |word| word.gap >= Gap::Line);
    (reading.placement.size().get() == n && !is_one_a_line).then_some(reading)
}

fn read_words(words: &[Word], scan: &Scan) -> Result<Reading, Fault> {
    let rows = Rows::new(words);
    match words {
        [] if scan.is_bracketed && !scan.is_nested => columns::read(rows, scan),
        _ if words.iter().all(Word::is_blank) => Err(Fault::of_text(Problem::NoBoard)),
        [first, second, ..] if fen::is_fen(first.bytes) => Err(second.fault(Problem::Several)),
        [only] if fen::is_fen(only.bytes) => fen::read(only.bytes, only.at),
        [first, ..] if first.chess_square().is_some() => chess::read(words),
        _ if drawing::is_drawing(rows, scan) => drawing::read(rows),
        _ => columns::read(rows, scan),
    }
}
