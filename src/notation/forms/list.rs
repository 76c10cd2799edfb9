//! Rows of numbers: lists of columns, whole or wrapped, one number a line, or as a run of digits.

use super::grid;
use super::pairs;
use super::wrap::{join, join_wrapped};
use crate::notation::Form;
use crate::notation::cells::{
    is_counting, is_in_range, is_long_permutation, is_permutation, largest, size_needed,
};
use crate::notation::error::{Doubt, Fault, Problem};
use crate::notation::findings::{Confidence, Draft, Findings};
use crate::notation::rows::{Heading, Row, Setting};
use crate::notation::token::{Bracket, Break, Kind, Token, cut};
use crate::notation::words::Role;

pub fn read<'a>(mut rows: Vec<Row<'a>>, findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    rows.retain_mut(remove_padding);
    let rows = join_wrapped(without_index(rows))?;
    // A search that prints each position on its way has lists of every length.
    let is_trace = (1..=3).all(|length| {
        rows.iter().any(|row| {
            row.cells.len() == length
                && row.first().boxed.or(row.first().within) == Some(Bracket::Square)
        })
    });

    let is_boxed = |row: &Row| row.first().boxed.is_some();
    let are_alike = |a: &Row, b: &Row| {
        a.cells.len().min(3) == b.cells.len().min(3)
            && (a.cells.len() > 1
                || is_boxed(a) == is_boxed(b) && !a.first().is_blank() && !b.first().is_blank())
    };
    for alike in rows.chunk_by(are_alike) {
        match alike[0].cells.len() {
            1 if !is_trace => read_single_numbers(alike, findings)?,
            2 if !is_trace && alike.len() > 1 && alike[0].heading.keys_from.is_none() => {
                pairs::read_numbers(alike, findings)?
            }
            _ => alike.iter().try_for_each(|row| add(row, findings))?,
        }
    }
    Ok(())
}

/// Keeps a blank only where an entry is missing, as in `1,,2`, and says whether any cell is left.
fn remove_padding(row: &mut Row) -> bool {
    let last = row.cells.iter().rposition(|cell| !cell.is_blank());
    let Some(last) = last else { return matches!(row.cells[..], [Token { boxed: Some(_), .. }]) };
    row.cells.truncate(last + 1);
    let mut has_begun = false;
    row.cells.retain(|cell| {
        has_begun |= !cell.is_blank();
        !cell.is_blank() || has_begun && cell.gap.widest != Break::Bar
    });
    true
}

/// Takes off a table's column of row numbers, and its row of column numbers.
fn without_index(mut rows: Vec<Row>) -> Vec<Row> {
    let mut is_kept = vec![true; rows.len()];
    let mut start = 0;
    while let Some(width) = rows.get(start).map(|row| row.cells.len()) {
        let height = rows[start..].iter().take_while(|row| row.cells.len() == width).count();
        let has_header = rows[..start].last().is_some_and(|top| {
            top.cells.len() + 1 == width
                && is_counting(&top.cells)
                && top.first().within != Some(Bracket::Square)
        });
        let table = &mut rows[start..start + height];
        let first = table[0].first().number().unwrap_or(usize::MAX);
        let counts_up = first < usize::MAX
            && table.iter().zip(first..).all(|(row, index)| row.first().number() == Some(index));
        let permutations =
            |from: usize| table.iter().filter(|row| is_permutation(&row.cells[from..])).count();
        let is_after_word = table[0].heading.setting == Setting::InSentence;
        // The first entries of lists may count up by chance. A list's number would stand outside
        // its brackets, and it has only one.
        let could_be_numbered = || {
            table.iter().any(|row| !is_in_range(&row.cells))
                || first <= 1 && table[0].first().depth == 0 && table[0].heading.label.is_none()
        };
        let has_index = counts_up
            && match width {
                ..3 => false,
                // Numbered pairs.
                3 => height >= 4,
                _ => {
                    has_header
                        || could_be_numbered()
                            && permutations(1) > permutations(0)
                            && (height > 1 && width > 4 || is_after_word)
                        || height > width + 1
                }
            };
        if has_index {
            table.iter_mut().for_each(|row| row.heading.label = Some(row.cells.remove(0)));
            is_kept[start.saturating_sub(1)] &= !has_header;
        } else if let [top, next, ..] = table
            && is_header(top, next)
        {
            is_kept[start] = false;
        }
        start += height;
    }
    let mut is_kept = is_kept.into_iter();
    rows.retain(|_| is_kept.next() == Some(true));
    rows
}

/// As in `row: 0 1 2 3` above `col: 1 3 0 2`, or R's `[,1] [,2]` above `[1,] 2 1`.
fn is_header(top: &Row, next: &Row) -> bool {
    let names_rows = top.heading.role == Some(Role::Row) && next.heading.role != Some(Role::Row);
    let is_unlike =
        top.heading.label.is_none() && next.heading.label.is_some() && top.first().depth == 0;
    (names_rows || is_unlike) && is_counting(&top.cells)
}

/// Rows of one number each: runs of digits, lists with one entry a line, or sizes and counts.
fn read_single_numbers<'a>(rows: &[Row<'a>], findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    let runs = Vec::from_iter(rows.iter().filter(|row| row.first().is_digit_list(rows.len())));
    let sure = runs.iter().find(|row| {
        is_long_permutation(&row.first().digits()) && row.heading.setting == Setting::Alone
    });
    if sure.is_none() && 2 * runs.len() < rows.len() {
        let is_entry =
            |row: &&Row| row.heading.setting == Setting::Alone || row.first().boxed.is_some();
        return read_one_a_line(&Vec::from_iter(rows.iter().filter(is_entry).cloned()), findings);
    }
    let length = |row: &&Row| row.first().text.len();
    let usual = runs
        .iter()
        .find(|row| is_long_permutation(&row.first().digits()))
        .or(runs.first())
        .map(length);
    let are_several = runs.iter().filter(|row| Some(length(row)) == usual).count() > 1;
    // Among others of its length, even `0001` is a list.
    let is_run = |row: &&Row| {
        row.first().is_digit_list(rows.len())
            || Some(length(row)) == usual
                && row.first().kind == Kind::Number
                && row.first().boxed.is_none()
    };
    for row in rows.iter().filter(is_run) {
        let (heading, digits) = (row.heading, row.first().digits());
        let draft = board(row, &digits)?;
        let is_like_others = are_several && Some(digits.len()) == usual;
        let is_sure = draft.form == Form::Flat
            || is_long_permutation(&digits)
            || is_like_others && is_in_range(&digits);
        // After a name, most long numbers are amounts.
        let is_meant = match (heading.setting, heading.role) {
            (_, Some(Role::Board)) => true,
            (Setting::Alone, Some(Role::Amount)) => is_sure,
            (Setting::Alone, _) => true,
            _ => is_sure && (are_several || heading.label.is_some() || digits.len() > 5),
        };
        if is_meant {
            let confidence = if is_sure || is_like_others {
                Confidence::Sure
            } else {
                Confidence::IfNothingBetter
            };
            findings.add(Draft { confidence, ..draft });
        }
    }
    Ok(())
}

/// Lists with one entry a line.
fn read_one_a_line<'a>(rows: &[Row<'a>], findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    if rows.is_empty() {
        return Ok(());
    }
    let whole = join(rows);
    let is_whole = is_long_permutation(&whole.cells);
    if let Some((parts, gap)) = cut(rows, |row| row.gap) {
        let lists =
            Vec::from_iter(parts.iter().filter(|part| part.len() > 1).map(|part| join(part).cells));
        let shortest = if lists.len() > 1 { 3 } else { 4 };
        let are_boards = !lists.is_empty()
            && lists.iter().all(|list| list.len() >= shortest && largest(list) <= list.len());
        let is_size_first =
            matches!(parts[..], [[size], rest] if size.first().number() == Some(rest.len()));
        if are_boards
            && (!is_whole || is_size_first)
            && (lists.len() > 1
                || is_permutation(&lists[0])
                || is_size_first
                || gap.widest == Break::Prose)
        {
            // A count below the last list is not one of its entries.
            if let Some(odd) =
                lists.iter().find(|list| list.len() != lists[0].len() && !is_permutation(list))
            {
                return Err(Fault::doubt(odd[odd.len() - 1].text, Doubt::LeftOver));
            }
            return parts.into_iter().try_for_each(|part| read_one_a_line(part, findings));
        }
    }

    let inner_word = rows[..rows.len() - 1].iter().find_map(|row| row.next_word);
    let is_broken = rows[1..].iter().any(|row| row.gap.widest == Break::Prose);
    let last_word = whole.next_word.filter(|_| rows.len() < 4 || !is_in_range(&whole.cells));
    if let Some(word) = inner_word.or(last_word).filter(|_| rows.len() > 2) {
        findings.note_leftover(Fault::new(word, Problem::Unexpected), rows.len() + 1);
        return Ok(());
    }
    if is_broken && !is_whole {
        return Ok(());
    }
    // Nothing need divide the lists, and their size may come first.
    let is_size_first = whole.first().number() > Some(largest(&whole.cells[1..]));
    let lists = &whole.cells[usize::from(is_size_first)..];
    let n = size_needed(lists);
    if n >= 4 && lists.len() >= 2 * n && lists.chunks(n).any(is_long_permutation) {
        if let Some(short) = lists.chunks(n).find(|list| list.len() < n) {
            return Err(Fault::doubt(short[0].text, Doubt::LeftOver));
        }
        return lists
            .chunks(n)
            .try_for_each(|list| board(&whole, list).map(|board| findings.add(board)));
    }
    if rows.len() == 1
        && whole.first().within == Some(Bracket::Square)
        && whole.first().boxed.is_none()
    {
        return Err(Fault::new(whole.first().text, Problem::Unexpected));
    }
    // A last line of 1 may be the number of solutions.
    if let [list @ .., last] = &whole.cells[..]
        && last.text == "1"
        && is_long_permutation(list)
        && !is_whole
    {
        return Err(Fault::doubt(last.text, Doubt::LeftOver));
    }
    if rows.len() == 1 {
        findings.add_single_value(&whole);
    } else {
        let few = if is_permutation(&whole.cells) || rows.len() == 3 && is_in_range(&whole.cells) {
            Confidence::IfNothingBetter
        } else {
            Confidence::IfWholeText
        };
        findings.add(Draft {
            confidence: if rows.len() < 4 { few } else { Confidence::Sure },
            ..board(&whole, &whole.cells)?
        });
    }
    Ok(())
}

/// Adds a row that is a whole list.
fn add<'a>(row: &Row<'a>, findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    // `None None` may be what a function returned twice.
    let has_entries =
        row.first().depth > 0 || row.cells.iter().any(|cell| cell.text.ends_with(char::is_numeric));
    let confidence = match row.heading.setting {
        _ if !has_entries && row.cells.len() < 3 => Confidence::IfWholeText,
        _ if !has_entries => Confidence::IfNothingBetter,
        // A size, such as `(8, 8)`.
        _ if matches!(row.cells[..], [a, b] if a.text == b.text && a.number() > Some(2)) => {
            Confidence::IfWholeText
        }
        _ if !row.is_few_among_words() => Confidence::Sure,
        Setting::InSentence => return Ok(()),
        _ if is_in_range(&row.cells) => Confidence::IfNothingBetter,
        _ => Confidence::IfWholeText,
    };
    if row.cells.len() == 1 {
        findings.add_single_value(row);
    } else if let Some(pairs) = as_pairs(row) {
        pairs::read_numbers(&pairs, findings)?;
    } else {
        findings.add(Draft { confidence, ..board(row, &row.cells)? });
    }
    Ok(())
}

/// The pairs in a row such as `0 1 1 3 2 0 3 2`, where every other number counts up. Brackets
/// around the row make it one list.
fn as_pairs<'a>(row: &Row<'a>) -> Option<Vec<Row<'a>>> {
    let rows = Vec::from_iter(row.cells.iter().copied().step_by(2));
    let is_pairs = rows.len() >= 4
        && 2 * rows.len() == row.cells.len()
        && row.cells.iter().all(|cell| cell.kind == Kind::Number && cell.depth == 0)
        && is_counting(&rows)
        && largest(&row.cells) <= rows.len();
    is_pairs.then(|| row.cells.chunks(2).map(|pair| Row { cells: pair.to_vec(), ..*row }).collect())
}

/// The entries of a row as a list of columns, unless they are a flattened matrix.
fn board<'a>(row: &Row, entries: &[Token<'a>]) -> Result<Draft<'a>, Fault<'a>> {
    let Heading { keys_from, is_transposed, label, role, .. } = row.heading;
    let bits = entries
        .iter()
        .map(|entry| entry.is_bits().then_some(entry.text))
        .collect::<Option<Vec<_>>>();
    match bits.and_then(|bits| grid::flat(&bits)) {
        Some(flat) => Ok(flat),
        None => Ok(Draft {
            is_transposed: is_transposed && keys_from.is_some(),
            is_called_board: label.is_some() || role == Some(Role::Board),
            ..Draft::list(entries.to_vec(), keys_from)?
        }),
    }
}
