//! Which of the symbols in a square grid are the pieces.

use std::collections::BTreeMap;

use super::Form;
use super::error::{Doubt, Fault, Problem};
use super::findings::Draft;
use super::token::{is_made_of, number};
use crate::{Piece, Square};

/// What is known of a symbol, from the most surely an empty square to the most surely a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Meaning {
    Empty,
    Unknown,
    /// `1`, `true` or `●`.
    Yes,
    Letter,
}

fn meaning(symbol: &str) -> Meaning {
    // A wide cell such as `_Q_` or `Q1` means what its letter does.
    match symbol.trim_matches(|character: char| !character.is_alphabetic()) {
        "q" | "r" | "qq" | "queen" | "rook" => Meaning::Letter,
        "t" | "true" | "yes" => Meaning::Yes,
        "f" | "false" | "no" | "empty" | "null" | "none" | "nil" | "undefined" | "na" | "nan" => {
            Meaning::Empty
        }
        _ if matches!(symbol, "1" | "●") => Meaning::Yes,
        _ if symbol == "-1" || is_made_of(symbol, " ._-0·○□⬛⬜") => Meaning::Empty,
        _ => Meaning::Unknown,
    }
}

pub fn is_piece(symbol: &str) -> bool {
    meaning(symbol) >= Meaning::Yes
}

pub fn is_empty(symbol: &str) -> bool {
    meaning(symbol) == Meaning::Empty
}

/// One symbol of a grid.
struct Use<'a> {
    /// Where it is first used.
    symbol: &'a str,
    meaning: Meaning,
    count: usize,
    /// Whether it is on light squares, and whether on dark ones.
    colours: [bool; 2],
}

/// The board that `rows` draw. They are as many as they are long.
pub fn read<'a>(rows: &[&[&'a str]]) -> Result<Draft<'a>, Fault<'a>> {
    let n = rows.len();
    let squares = || {
        rows.iter().enumerate().flat_map(|(row, symbols)| {
            symbols.iter().enumerate().map(move |(col, &symbol)| (Square::new(row, col), symbol))
        })
    };
    let mut uses = BTreeMap::new();
    for (Square { row, col }, symbol) in squares() {
        let used = uses.entry(symbol).or_insert_with(|| Use {
            symbol,
            meaning: meaning(symbol),
            count: 0,
            colours: [false; 2],
        });
        used.count += 1;
        used.colours[(row + col) % 2] = true;
    }
    let mut uses = Vec::from_iter(uses.into_values());
    uses.sort_by_key(|used| (std::cmp::Reverse(used.meaning), used.count));

    let mut pieces = Vec::from_iter(pieces(&uses, n)?.iter().map(|used| used.symbol));
    pieces.sort_unstable();
    let is_matrix = uses
        .iter()
        .all(|used| matches!(used.symbol, "" | "0" | "1" | "t" | "f" | "true" | "false"));
    let form = if is_matrix { Form::Matrix } else { Form::Picture };
    let piece = match pieces[..] {
        ["q" | "queen"] => Some(Piece::Queen),
        ["r" | "rook"] => Some(Piece::Rook),
        _ => None,
    };
    let pieces = squares()
        .filter(|(_, symbol)| pieces.binary_search(symbol).is_ok())
        .map(|(square, _)| square);
    Ok(Draft { piece, ..Draft::new(form, [rows[0][0], rows[n - 1][n - 1]], n, pieces.collect()) })
}

/// Those of `uses` that are pieces. The likeliest come first, and of those the rarest.
fn pieces<'u, 'a>(uses: &'u [Use<'a>], n: usize) -> Result<&'u [Use<'a>], Fault<'a>> {
    use Meaning::{Empty, Letter, Unknown, Yes};
    let undecided = |used: &Use<'a>| Err(Fault::doubt(used.symbol, Doubt::WhichPiece));
    let is_rare = |used: &Use| 3 * used.count <= n * n;
    match uses {
        [only] if only.meaning == Unknown => undecided(only),
        [only] => Ok(&uses[..usize::from(only.meaning != Empty)]),
        // One symbol is said to be the piece, but the other is there n times, as pieces are.
        [a, b]
            if n >= 4
                && b.count == n
                && matches!((a.meaning, b.meaning), (Unknown, Empty) | (Yes, Unknown)) =>
        {
            undecided(b)
        }
        [a, b] if a.meaning > b.meaning => Ok(&uses[..1]),
        [a, _] if a.meaning == Empty => Ok(&uses[..usize::from(a.count <= n && n > 2)]),
        [a, _] if is_rare(a) => Ok(&uses[..1]),
        [a, _] if a.meaning == Letter || a.meaning == Yes => Ok(uses),
        [a, _] => undecided(a),
        _ => {
            // The pieces may be numbered.
            let is_numbered = |used: &&Use| {
                used.count == 1
                    && number(used.symbol).is_some_and(|number| (1..=n).contains(&number))
            };
            let numbered = uses.iter().take_while(is_numbered).count();
            let known = uses.iter().take_while(|used| used.meaning >= Yes).count();
            let (pieces, others) =
                uses.split_at(if numbered >= 3 { numbered } else { known.max(1) });
            // Light and dark squares may differ, and crosses may mark those under attack.
            let is_chequered = matches!(others, [a, b] if a.colours != b.colours && a.colours[0] != a.colours[1] && b.colours[0] != b.colours[1]);
            let is_stray = |used: &&Use| {
                used.meaning != Empty && !(known > 0 && matches!(used.symbol, "x" | "*" | "×"))
            };
            match others.iter().find(is_stray).filter(|_| !is_chequered) {
                Some(stray) if known > 0 => Err(Fault::new(stray.symbol, Problem::Unexpected)),
                Some(_) => Err(Fault::new(uses[0].symbol, Problem::Unexpected)),
                None if uses[0].meaning == Empty && !is_chequered => Ok(&[]),
                None => Ok(pieces),
            }
        }
    }
}
