//! From tokens to rows of cells, each with what the prose says about it.

mod find;
mod named;
mod phrase;
mod shape;

use crate::notation::cells::{filled, is_in_range};
use crate::notation::error::Fault;
use crate::notation::findings::Findings;
use crate::notation::token::{Bracket, Break, Gap, Kind, Token};
use crate::notation::words::Role;

pub use shape::order;

/// Every row in a text, in order.
pub fn read<'a>(
    tokens: &[Token<'a>],
    findings: &mut Findings<'a>,
) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let mut rows = Vec::new();
    let whole = find::rows(tokens, findings)?;
    let count = whole.len();
    for row in whole {
        shape::divide(row, count, &mut rows);
    }
    rows.retain(|row| !row.is_amount());
    Ok(shape::gather(rows, findings))
}

/// Cells that belong together: a list of columns, a row of squares, a pair, or a single value.
#[derive(Clone, Debug)]
pub struct Row<'a> {
    /// Never empty.
    pub cells: Vec<Token<'a>>,
    /// What has come since the row before.
    pub gap: Gap,
    pub heading: Heading<'a>,
    /// A word that stands alone on the next line, and may be an entry gone wrong.
    pub next_word: Option<&'a str>,
}

/// What the prose before a row says about it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heading<'a> {
    pub setting: Setting,
    /// The number of the row, or of the whole board.
    pub label: Option<Token<'a>>,
    /// The role of the last word that has one.
    pub role: Option<Role>,
    /// Whether the text has said that columns come before rows.
    pub is_transposed: bool,
    /// For a row that was gathered from a map, its lowest key.
    pub keys_from: Option<usize>,
    /// The `n` of an object such as `{ "n": 4, … }`.
    pub size: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting {
    /// No word comes before it on its line.
    #[default]
    Alone,
    /// It follows `name:` or `name =`.
    Named,
    InSentence,
}

impl<'a> Row<'a> {
    pub fn first(&self) -> Token<'a> {
        self.cells[0]
    }

    pub fn last(&self) -> Token<'a> {
        self.cells[self.cells.len() - 1]
    }

    /// The cells that are not blank.
    pub fn values(&self) -> impl Iterator<Item = &Token<'a>> {
        filled(&self.cells)
    }

    pub fn is_numbers(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_entry() || cell.is_blank())
    }

    /// Whether `symbol` is one of the squares of a row such as `.Q..`.
    pub fn draws(&self, symbol: &str) -> bool {
        self.cells.iter().any(|cell| {
            cell.kind == Kind::Marks && cell.text != symbol && cell.text.contains(symbol)
        })
    }

    /// Whether it is one large number such as `14,200`, or a few numbers that are named as amounts.
    pub fn is_amount(&self) -> bool {
        let is_thousands = |cell: &Token| cell.text.len() == 3 && cell.gap.widest == Break::Tight;
        let is_named = self.heading.role == Some(Role::Amount)
            && self.first().depth == 0
            && !is_in_range(&self.cells);
        self.is_few_among_words()
            && self.is_numbers()
            && self.cells.len() > 1
            && self.heading.role != Some(Role::Piece)
            && (is_named || self.cells[1..].iter().all(is_thousands))
    }

    /// Whether it is a few numbers among words, which need not be a board at all: `solve(4, 0)`.
    pub fn is_few_among_words(&self) -> bool {
        let Heading { setting, role, .. } = self.heading;
        let is_called_board =
            setting == Setting::Named && role == Some(Role::Board) && self.cells.len() == 3;
        setting != Setting::Alone
            && self.cells.len() < 4
            && self.first().within != Some(Bracket::Square)
            && !is_called_board
    }
}
