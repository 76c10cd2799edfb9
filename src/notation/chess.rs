//! Chess squares, on the smallest board that holds them.

use super::word::Word;
use super::{Fault, Format, Placement, Problem, Reading};
use crate::mask::columns;
use crate::{Size, Square};

pub(super) fn read(words: &[Word]) -> Result<Reading, Fault> {
    // A mask of files for each rank. It grows with the board, and puts the pieces in order.
    let mut ranks = Vec::new();
    for word in words {
        let (file, rank) = word.chess_square().ok_or(word.fault(Problem::Unexpected))?;
        if rank >= Size::MAX {
            return Err(word.fault(Problem::TooLarge));
        }
        while ranks.len() <= rank.max(file) {
            ranks.push(0_u32);
        }
        if ranks[rank] & 1 << file != 0 {
            return Err(word.fault(Problem::Repeated));
        }
        ranks[rank] |= 1 << file;
    }
    let mut placement = Placement::empty(ranks.len())?;
    for (row, &files) in ranks.iter().rev().enumerate() {
        for col in columns(files) {
            placement.push(Square::new(row, col))?;
        }
    }
    Ok(Reading { placement, format: Format::Chess, counts_from: 0 })
}
