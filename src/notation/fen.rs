//! The first field of Forsyth–Edwards Notation, at any size: `1Q2/3Q/Q3/2Q1`.

use super::text::number;
use super::{Fault, Format, Placement, Problem, Reading};
use crate::Square;

/// The board of a FEN in a line, and its offset. The other fields are about a game of chess.
pub(super) fn find(line: &[u8]) -> Option<(usize, &[u8])> {
    let mut at = 0;
    for field in line.split(|&byte| !byte.is_ascii_alphanumeric() && byte != b'/') {
        if is_fen(field) {
            return Some((at, field));
        }
        at += field.len() + 1;
    }
    None
}

/// Whether a word is a FEN, and not a date, a list or rows of 0 and 1 with slashes between them.
pub(super) fn is_fen(word: &[u8]) -> bool {
    let (mut n, mut has_piece, mut previous) = (1, false, b'/');
    for &byte in word {
        match byte {
            b'/' => n += 1,
            b'q' | b'r' => has_piece = true,
            b'0' if !previous.is_ascii_digit() => return false,
            b'0'..=b'9' | b'k' | b'b' | b'n' | b'p' => {}
            _ => return false,
        }
        previous = byte;
    }
    n > 1 && (has_piece || rows(word).all(|row| number(row) == Some(n)))
}

pub(super) fn read(fen: &[u8], mut at: usize) -> Result<Reading, Fault> {
    let n = rows(fen).count();
    let mut placement = Placement::empty(n)?;
    for (row, bytes) in rows(fen).enumerate() {
        let start = at;
        let mut col = 0_usize;
        for run in bytes.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            match run {
                [b'q' | b'r'] => placement.push(Square::new(row, col))?,
                [b'a'..=b'z'] => return Err(Fault { at, length: 1, problem: Problem::Unexpected }),
                _ => {}
            }
            col = col.saturating_add(number(run).unwrap_or(1));
            at += run.len();
        }
        if col != n {
            let problem = match row {
                0 => Problem::NotSquare { rows: n, columns: col },
                _ => Problem::Ragged { length: col, expected: n },
            };
            return Err(Fault { at: start, length: bytes.len(), problem });
        }
        at += 1;
    }
    Ok(Reading { placement, format: Format::Fen, counts_from: 0 })
}

fn rows(fen: &[u8]) -> impl Iterator<Item = &[u8]> {
    fen.split(|&byte| byte == b'/')
}
