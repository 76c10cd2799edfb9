//! Lists that are wrapped over lines, with no bracket to hold them together.

use crate::notation::cells::{has_zero, is_in_range, is_permutation, largest, size_needed};
use crate::notation::error::{Doubt, Fault};
use crate::notation::rows::{Row, Setting};
use crate::notation::token::Break;

/// Makes one row of the lines of each list.
pub fn join_wrapped<'a>(mut rows: Vec<Row<'a>>) -> Result<Vec<Row<'a>>, Fault<'a>> {
    if rows.iter().all(|row| row.cells.len() == 1) {
        return Ok(rows);
    }
    let is_bare = |row: &Row| row.first().depth == 0 && row.first().boxed.is_none();
    let goes_on = |row: &Row, next: &Row| {
        is_bare(row)
            && is_bare(next)
            && next.heading.setting == Setting::Alone
            && !(row.is_few_among_words() && row.heading.setting == Setting::InSentence)
    };
    for end in [Break::Prose, Break::EmptyLine, Break::Rule] {
        let mut joined = Vec::new();
        for block in rows.chunk_by(|row, next| goes_on(row, next) && next.gap.widest < end) {
            joined.extend(as_one_list(block)?);
        }
        rows = joined;
    }

    // Where nothing divides the lists, each ends when it has become a permutation.
    let mut joined = Vec::new();
    for mut block in rows.chunk_by(goes_on) {
        while let [first, ..] = block {
            let (mut length, mut size, mut from_zero) = (0, 0, false);
            let is_whole = |row: &Row| {
                (length, size) = (length + row.cells.len(), size.max(largest(&row.cells)));
                from_zero |= has_zero(&row.cells);
                length >= size + usize::from(from_zero)
            };
            let count = if first.cells.len() < 3 {
                1
            } else {
                block.iter().position(is_whole).map_or(block.len(), |last| last + 1)
            };
            let list = join(&block[..count]);
            if count > 1 && !is_permutation(&list.cells) {
                joined.extend_from_slice(&block[..count])
            } else {
                joined.push(list)
            }
            block = &block[count..];
        }
    }
    Ok(joined)
}

/// The lines of a block as one list, if their numbers reach as far as that list's last column.
fn as_one_list<'a>(block: &[Row<'a>]) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let (singles, longer): (Vec<_>, Vec<_>) = block.iter().partition(|row| row.cells.len() == 1);
    if block.len() == 1 || longer.is_empty() {
        return Ok(block.to_vec());
    }
    let whole = join(block);
    // A contest gives the size first.
    if block[0].cells.len() == 1
        && block[1].cells.len() > 1
        && block[0].first().number() == Some(whole.cells.len() - 1)
    {
        return as_one_list(&block[1..]);
    }
    let reaches_end = (whole.cells.len() - 1..=whole.cells.len()).contains(&largest(&whole.cells));
    // A count may follow a list whose last line has one entry.
    if let [.., list, last, count] = block
        && !reaches_end
        && list.cells.len() > 1
        && last.cells.len() + count.cells.len() == 2
    {
        return Ok([as_one_list(&block[..block.len() - 1])?, vec![count.clone()]].concat());
    }
    let is_board = |row: &&Row| row.cells.len() >= 4 && is_in_range(&row.cells);
    let are_pairs = longer.len() > 2 && longer.iter().all(|row| row.cells.len() == 2);
    let fills_board = size_needed(&whole.cells) == whole.cells.len();
    match (&longer[..], &singles[..]) {
        (_, [zero]) if fills_board && zero.first().text == "0" && block[0].cells.len() > 1 => {
            Ok(vec![whole])
        }
        // The number may be the list's last entry, or a count.
        ([list], [single]) if is_board(list) && fills_board => {
            Err(Fault::doubt(single.first().text, Doubt::LeftOver))
        }
        _ if reaches_end
            && !longer.iter().all(is_board)
            && (!are_pairs || is_permutation(&whole.cells)) =>
        {
            Ok(vec![whole])
        }
        ([list], [single])
            if list.cells.len() < 4 && largest(&single.cells) <= whole.cells.len() =>
        {
            Err(Fault::doubt(single.first().text, Doubt::LeftOver))
        }
        _ => Ok(block.to_vec()),
    }
}

/// One row with the cells of all these rows.
pub fn join<'a>(rows: &[Row<'a>]) -> Row<'a> {
    Row {
        cells: rows.iter().flat_map(|row| &row.cells).copied().collect(),
        next_word: rows[rows.len() - 1].next_word,
        ..rows[0]
    }
}
