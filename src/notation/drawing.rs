//! A board with a mark for every square: a matrix of 0 and 1, or a picture of `Q` and `.`.

use super::scan::Scan;
use super::word::{Gap, Mark, Rows, Word};
use super::{Fault, Format, Placement, Problem, Reading};
use crate::Square;

/// Whether the words are squares, and not the entries of a list.
pub(super) fn is_drawing(rows: Rows, scan: &Scan) -> bool {
    // Most but not all, so that labels and a mistyped square do not turn it into a list.
    let (mut marks, mut others) = (0, 0);
    for word in rows.words {
        *(if word.is_marks() { &mut marks } else { &mut others }) += word.bytes.len().max(1);
    }
    let could_be_list = rows.words.iter().all(Word::is_entry)
        && rows.split_at < Some(Gap::Clause)
        && match rows.words {
            [] | [_] => !scan.is_nested,
            // `[10, 11]` is a list, but `0100 0001` and a `10` above an `11` are rows.
            [_, second, ..] => {
                let any = |test: fn(&[u8]) -> bool| rows.words.iter().any(|word| test(word.bytes));
                any(|word| word.len() < 2)
                    || second.gap < Gap::Clause && !any(|word| word[0] == b'0')
            }
        };
    marks >= 2 * others && !could_be_list
}

pub(super) fn read(rows: Rows) -> Result<Reading, Fault> {
    let mut rows = split(rows);
    let rows = without_labels(&mut rows);
    let mut piece = Mark::Cross;
    let mut format = Format::Matrix;
    for word in rows.iter().copied().flatten() {
        if !word.is_marks() {
            return Err(word.unexpected());
        }
        for &byte in word.bytes {
            piece = if Mark::of(byte) == Some(Mark::Piece) { Mark::Piece } else { piece };
            format =
                if matches!(byte, b'0' | b'1' | b't' | b'f') { format } else { Format::Picture };
        }
    }

    check_shape(rows)?;
    let mut placement = Placement::empty(rows.len())?;
    for (row, words) in rows.iter().enumerate() {
        let mut col = 0;
        for word in *words {
            for &byte in squares(word) {
                if Mark::of(byte) == Some(piece) {
                    placement.push(Square::new(row, col))?;
                }
                col += 1;
            }
        }
    }
    Ok(Reading { placement, format, counts_from: 0 })
}

/// A word such as `.Q..` is a whole row, however many of them stand on a line.
fn split<'a>(mut rows: Rows<'a>) -> Vec<&'a [Word<'a>]> {
    let runs = rows.words.iter().filter(|word| word.bytes.len() > 1).count();
    if runs == rows.words.len() || runs > 0 && rows.split_at.is_none() {
        rows.split_at = Some(Gap::Tight);
    }
    let (mut all, mut in_use) = (0, 0);
    for row in rows {
        all += 1;
        in_use += usize::from(!row.iter().all(Word::is_blank));
    }
    // Cells that do not make a square have padding: blank rows, or blanks to the right.
    let is_padded = rows.words.len() != usize::saturating_mul(all, all);
    let mut split = Vec::new();
    for row in rows {
        let used = row.iter().rposition(|word| !word.is_blank());
        match used {
            _ if !is_padded => split.push(row),
            Some(last) => split.push(row.get(..in_use.max(last + 1)).unwrap_or(row)),
            None => {}
        }
    }
    split
}

/// Drops a row that numbers the columns, and a column that numbers the rows.
fn without_labels<'r, 'a>(rows: &'r mut [&'a [Word<'a>]]) -> &'r [&'a [Word<'a>]] {
    let has_header = matches!(rows, [top, _, ..] if counts(&mut top.iter()));
    let rows = &mut rows[has_header.into()..];
    if rows.iter().all(|row| row.len() > 1) && counts(&mut rows.iter().map(|row| &row[0])) {
        rows.iter_mut().for_each(|row| *row = &row[1..]);
    }
    rows
}

/// Whether the words count up or down by one, and far enough not to be squares.
fn counts(words: &mut dyn Iterator<Item = &Word>) -> bool {
    let Some(first) = words.next().and_then(Word::number) else { return false };
    let mut steps = 0;
    for word in words {
        steps += 1;
        if word.number().map(|number| number.abs_diff(first)) != Some(steps) {
            return false;
        }
    }
    steps >= 2
}

fn check_shape(rows: &[&[Word]]) -> Result<(), Fault> {
    let length = |row: &[Word]| row.iter().map(|word| squares(word).len()).sum();
    let n = rows.len();
    // If the rows differ, those that make a square are the ones to trust.
    let expected = if rows.iter().any(|row| length(row) == n) { n } else { length(rows[0]) };
    for row in rows {
        if length(row) != expected {
            return Err(row[0].fault(Problem::Ragged { length: length(row), expected }));
        }
    }
    if expected == n {
        return Ok(());
    }
    Err(rows[expected.min(n - 1)][0].fault(Problem::NotSquare { rows: n, columns: expected }))
}

/// A mark for each square in a word, of which a blank cell has one.
const fn squares<'a>(word: &Word<'a>) -> &'a [u8] {
    if word.is_blank() { b"." } else { word.bytes }
}
