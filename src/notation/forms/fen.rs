//! The first field of Forsyth–Edwards Notation, at any size: `1Q2/3Q/Q3/2Q1`.

use crate::notation::Form;
use crate::notation::error::{Fault, Problem};
use crate::notation::findings::{Confidence, Draft};
use crate::notation::token::number;
use crate::{Piece, Square};

/// The board of a FEN, without the signs that are joined to it.
pub fn find(text: &str) -> Option<&str> {
    text.split(|character: char| !character.is_ascii_alphanumeric() && character != '/')
        .find(|field| is_fen(field))
}

/// Passes over the five fields that may follow the board. They are about a game of chess.
pub fn after_other_fields(mut rest: &str) -> &str {
    if starts_with_turn(rest) {
        for _ in 0..5 {
            let field = rest.strip_prefix(' ').unwrap_or(rest);
            rest = field.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
        }
    }
    rest
}

/// Whether the second field comes next, which says whose turn it is.
pub fn starts_with_turn(rest: &str) -> bool {
    let after = rest.strip_prefix(" w").or(rest.strip_prefix(" b"));
    after.is_some_and(|after| !after.starts_with(char::is_alphanumeric))
}

/// Whether a word is a FEN, and not a date, a list or rows of 0 and 1 with slashes between them.
fn is_fen(word: &str) -> bool {
    let (mut n, mut has_piece, mut previous) = (1, false, b'/');
    for byte in word.bytes() {
        match byte {
            b'/' => n += 1,
            b'q' | b'r' => has_piece = true,
            b'0' if !previous.is_ascii_digit() => return false,
            b'0'..=b'9' | b'k' | b'b' | b'n' | b'p' => {}
            _ => return false,
        }
        previous = byte;
    }
    n > 1 && (has_piece || word.split('/').all(|row| number(row) == Some(n)))
}

pub fn read(fen: &str) -> Result<Draft<'_>, Fault<'_>> {
    let n = fen.split('/').count();
    let mut pieces = Vec::new();
    for (row, text) in fen.split('/').enumerate() {
        let mut col = 0_usize;
        for run in text.split_inclusive(char::is_alphabetic) {
            let (empty, letter) = run.split_at(run.find(char::is_alphabetic).unwrap_or(run.len()));
            col = col.saturating_add(number(empty).unwrap_or(0));
            match letter {
                "" => continue,
                "q" | "r" => pieces.push(Square::new(row, col)),
                _ => return Err(Fault::new(letter, Problem::Unexpected)),
            }
            col = col.saturating_add(1);
        }
        if col != n {
            let problem = match row {
                0 => Problem::NotSquare { rows: n, columns: col },
                _ => Problem::Ragged { length: col, expected: n },
            };
            return Err(Fault::new(text, problem));
        }
    }
    let piece = match (fen.contains('q'), fen.contains('r')) {
        (true, false) => Some(Piece::Queen),
        (false, true) => Some(Piece::Rook),
        _ => None,
    };
    // On a line of its own, `2/2` may still be a counter.
    let confidence = if fen == "2/2" { Confidence::IfNothingBetter } else { Confidence::Sure };
    Ok(Draft { piece, confidence, ..Draft::new(Form::Fen, [fen, fen], n, pieces) })
}
