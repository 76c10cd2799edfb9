//! A list with the column of the piece in each row.

use super::scan::Scan;
use super::word::{Gap, Rows, Word};
use super::{Fault, Format, Placement, Problem, Reading};
use crate::Square;

pub(super) fn read(rows: Rows, scan: &Scan) -> Result<Reading, Fault> {
    if let Some(stray) = rows.words.iter().find(|word| !word.is_entry()) {
        return Err(stray.unexpected());
    }
    if let Some(second) = second_list(rows, scan) {
        return Err(second.fault(Problem::Several));
    }
    match rows.words {
        // Books write a solution for eight queens as 15863724.
        [digits] if !scan.is_bracketed && digits.bytes.len() > 3 && digits.number().is_some() => {
            let mut words = Vec::new();
            for (at, digit) in (digits.at..).zip(digits.bytes) {
                words.push(Word { bytes: std::slice::from_ref(digit), at, ..*digits });
            }
            read_entries(&words)
        }
        words => read_entries(words),
    }
}

/// Where a second list starts, unless the rows are one long list that has been wrapped.
fn second_list<'a>(mut rows: Rows<'a>, scan: &Scan) -> Option<&'a Word<'a>> {
    let n = rows.words.len();
    let reaches_last_column = rows.words.iter().any(|word| word.number() >= Some(n - 1));
    let is_one_list = match rows.split_at? {
        Gap::Bracket => false,
        Gap::Clause | Gap::Line => scan.is_bracketed || reaches_last_column,
        // `0,1 1,3 2,0` names squares, and would pass for a list of twice the length.
        Gap::Space => reaches_last_column,
        Gap::Tight | Gap::Comma => true,
    };
    rows.nth(1).filter(|_| !is_one_list)?.first()
}

/// Columns count from 1 if they hold `n` and no 0.
pub fn counts_from(n: usize, holds: impl Fn(usize) -> bool) -> usize {
    usize::from(holds(n) && !holds(0))
}

fn read_entries(words: &[Word]) -> Result<Reading, Fault> {
    let n = words.len();
    let counts_from =
        counts_from(n, |number| words.iter().any(|word| word.number() == Some(number)));
    let mut placement = Placement::empty(n)?;
    for (row, word) in words.iter().enumerate() {
        match word.number().map(|number| number - counts_from) {
            None if word.is_blank() => return Err(word.fault(Problem::Missing)),
            None => {}
            Some(col) if col < n => placement.push(Square::new(row, col))?,
            Some(_) if word.number() == Some(n) => return Err(word.fault(Problem::ZeroAndN { n })),
            Some(_) => return Err(word.fault(Problem::OffBoard { n })),
        }
    }
    Ok(Reading { placement, format: Format::Columns, counts_from })
}
