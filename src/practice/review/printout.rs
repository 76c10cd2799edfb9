//! Arrays of columns that a program in any language has printed, one a line.

use std::collections::BTreeMap;
use std::str::FromStr;

use thiserror::Error;

use super::{arrangements, first_attack};
use crate::notation::counts_from;
use crate::{Attack, Piece, Size, Square};

/// Printed arrays. A full one claims to be a solution; a shorter one, or one with −1 or `None`
/// in it, is a position on the way. Lines that hold no array are passed over.
///
/// ```
/// use nqueens_viewer::Piece;
/// use nqueens_viewer::practice::review::{Fault, Printout};
///
/// let printout: Printout = "Solution 1: [1, 3, 0, 2]\ntotal 1".parse()?;
/// assert_eq!(printout.size().get(), 4);
/// assert!(matches!(printout.fault(Piece::Queen), Some(Fault::Missing(_))));
/// # Ok::<(), nqueens_viewer::practice::review::PrintoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printout {
    size: Size,
    from_one: bool,
    arrays: Vec<PrintedArray>,
}

/// One line of a [`Printout`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedArray {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 0, whatever the text counts from. They may be off the board.
    pub pieces: Vec<Square>,
}

/// The first thing that is wrong with a [`Printout`]. Arrays are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// This array has a column that the board has not.
    OffBoard(usize, Square),
    /// Two pieces of this array attack each other.
    Illegal(usize, Attack),
    /// The first array repeats the second.
    Repeated(usize, usize),
    /// This solution is not there.
    Missing(Vec<Square>),
}

/// Why a text is no [`Printout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PrintoutError {
    /// No line holds an array.
    #[error("no line holds an array of columns, such as [1, 3, 0, 2]")]
    NoArrays,
    /// An array is longer than [`Printout::MAX_SIZE`].
    #[error("the array on line {line} has more than {} entries", Printout::MAX_SIZE)]
    TooLong {
        /// Counted from 1.
        line: usize,
    },
}

impl Printout {
    /// The largest `n`: all of its solutions must be listed to find one that is missing.
    pub const MAX_SIZE: usize = 10;

    /// The length of the longest array.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether the text counts columns from 1: it has an `n`, and never a 0.
    pub const fn counts_from_one(&self) -> bool {
        self.from_one
    }

    /// The arrays, in the order of the text.
    pub fn arrays(&self) -> &[PrintedArray] {
        &self.arrays
    }

    /// The first full array that is no new solution or, failing that, the first solution missing.
    pub fn fault(&self, piece: Piece) -> Option<Fault> {
        let mut seen = BTreeMap::new();
        for (at, PrintedArray { pieces, .. }) in self.arrays.iter().enumerate() {
            if let Some(&square) = pieces.iter().find(|&&square| !self.size.contains(square)) {
                return Some(Fault::OffBoard(at, square));
            }
            if pieces.len() < self.size.get() {
                continue;
            }
            if let Some(attack) = first_attack(piece, pieces) {
                return Some(Fault::Illegal(at, attack));
            }
            if let Some(earlier) = seen.insert(pieces.as_slice(), at) {
                return Some(Fault::Repeated(at, earlier));
            }
        }
        arrangements::find(self.size, piece.line_kinds(), |pieces| !seen.contains_key(pieces))
            .map(Fault::Missing)
    }
}

impl FromStr for Printout {
    type Err = PrintoutError;

    fn from_str(text: &str) -> Result<Self, PrintoutError> {
        let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
        let lists: Vec<_> = lines.filter_map(|(text, line)| Some((line, entries(text)?))).collect();
        let longest = lists.iter().max_by_key(|(_, entries)| entries.len());
        let (line, n) =
            longest.map(|(line, all)| (*line, all.len())).ok_or(PrintoutError::NoArrays)?;
        let size = Size::at_most(n, Self::MAX_SIZE).map_err(|_| PrintoutError::TooLong { line })?;

        let has = |col: usize| lists.iter().any(|(_, entries)| entries.contains(&Some(col)));
        let from_one = counts_from(n, has) == 1;
        let arrays = lists.iter().map(|(line, entries)| {
            let columns = entries.iter().enumerate();
            let pieces = columns
                .filter_map(|(row, &col)| Some(Square::new(row, col? - usize::from(from_one))));
            PrintedArray { line: *line, pieces: pieces.collect() }
        });
        Ok(Self { size, from_one, arrays: arrays.collect() })
    }
}

/// The entries of the array on a line: within its last brackets, or else after its label.
fn entries(line: &str) -> Option<Vec<Option<usize>>> {
    let bracketed = line.rfind(['[', '(', '{']).and_then(|open| {
        let inside = &line[open + 1..];
        Some(&inside[..inside.find([']', ')', '}'])?])
    });
    let list = bracketed.or_else(|| line.rsplit([':', '=']).next())?;
    let words = list.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}'));
    let entries: Vec<_> =
        words.filter(|word| !word.is_empty()).map(entry).collect::<Option<_>>()?;
    // A number on its own is a count or a heading.
    (entries.len() > usize::from(bracketed.is_none())).then_some(entries)
}

/// A column, `Some(None)` for an empty row, or `None` for a word that is neither.
fn entry(word: &str) -> Option<Option<usize>> {
    match word {
        "-1" | "None" | "null" | "nil" | "undefined" => Some(None),
        _ => word.parse().ok().map(Some),
    }
}
