//! Rows of numbers: lists of columns, whole or wrapped, one number a line, or as a run of digits.

use super::draft::{Draft, Findings, Weight};
use super::error::{Doubt, Fault, Problem};
use super::rows::{Heading, Row, Setting};
use super::token::{
    Break, Token, cut, has_zero, is_convincing, is_counting, is_in_range, is_permutation, largest,
};
use super::words::Role;
use super::{Form, grid, pairs};

pub(super) fn read<'a>(
    mut rows: Vec<Row<'a>>,
    findings: &mut Findings<'a>,
) -> Result<(), Fault<'a>> {
    rows.retain_mut(remove_padding);
    let rows = unwrap(without_index(rows))?;
    // A search that prints each position on its way has lists of every length.
    let is_trace = [1, 2, 3].map(|length| {
        rows.iter().any(|row| {
            row.cells.len() == length && row.first().boxed.or(row.first().within) == Some(b'[')
        })
    }) == [true; 3];

    let is_boxed = |row: &Row| row.first().boxed.is_some();
    let are_alike = |a: &Row, b: &Row| {
        a.cells.len().min(3) == b.cells.len().min(3)
            && (a.cells.len() > 1
                || is_boxed(a) == is_boxed(b) && !a.first().is_blank() && !b.first().is_blank())
    };
    for alike in rows.chunk_by(are_alike) {
        match alike[0].cells.len() {
            1 if !is_trace => singles(alike, findings)?,
            2 if !is_trace && alike.len() > 1 && alike[0].heading.keys_from.is_none() => {
                pairs::read_numbers(alike, findings)?
            }
            _ => alike.iter().try_for_each(|row| add(row, findings))?,
        }
    }
    Ok(())
}

/// Whether a number is rather a list with a digit for each row, among `count` others. Books write
/// a solution for eight queens as 15863724.
pub(super) fn is_digits(token: &Token, count: usize) -> bool {
    token.text.len() >= 4 && token.number() > Some(count) && token.boxed.is_none()
}

pub(super) fn digits<'a>(token: &Token<'a>) -> Vec<Token<'a>> {
    token.spelled_out().collect()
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
                && top.first().within != Some(b'[')
        });
        let table = &mut rows[start..start + height];
        let first = table[0].first().number().unwrap_or(usize::MAX);
        let counts_up = first < usize::MAX
            && table.iter().zip(first..).all(|(row, index)| row.first().number() == Some(index));
        let permutations =
            |from: usize| table.iter().filter(|row| is_permutation(&row.cells[from..])).count();
        let is_after_word = table[0].heading.setting == Setting::InSentence;
        let has_index = counts_up
            && match width {
                ..3 => false,
                // Numbered pairs.
                3 => height >= 4,
                _ => {
                    has_header
                        || permutations(1) > permutations(0)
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

/// Joins the lines of lists that are wrapped with no bracket to hold them together.
fn unwrap<'a>(mut rows: Vec<Row<'a>>) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let is_bare = |row: &Row| row.first().depth == 0 && row.first().boxed.is_none();
    let goes_on = |row: &Row, next: &Row| {
        is_bare(row)
            && is_bare(next)
            && next.heading.setting == Setting::Alone
            && !(row.is_aside() && row.heading.setting == Setting::InSentence)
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
    let fills_board =
        largest(&whole.cells) + usize::from(has_zero(&whole.cells)) == whole.cells.len();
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

fn join<'a>(rows: &[Row<'a>]) -> Row<'a> {
    Row {
        cells: rows.iter().flat_map(|row| &row.cells).copied().collect(),
        next_word: rows[rows.len() - 1].next_word,
        ..rows[0]
    }
}

/// Rows of one number each: runs of digits, lists with one entry a line, or sizes and counts.
fn singles<'a>(rows: &[Row<'a>], findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    let runs = Vec::from_iter(rows.iter().filter(|row| is_digits(&row.first(), rows.len())));
    let sure = runs
        .iter()
        .find(|row| is_convincing(&digits(&row.first())) && row.heading.setting == Setting::Alone);
    if sure.is_none() && 2 * runs.len() < rows.len() {
        let alone = Vec::from_iter(
            rows.iter()
                .filter(|row| row.heading.setting == Setting::Alone || row.first().boxed.is_some())
                .cloned(),
        );
        return columns(&alone, findings);
    }
    let length = |row: &&Row| row.first().text.len();
    let usual =
        runs.iter().find(|row| is_convincing(&digits(&row.first()))).or(runs.first()).map(length);
    let are_several = runs.iter().filter(|row| Some(length(row)) == usual).count() > 1;
    for row in &runs {
        let (heading, digits) = (row.heading, digits(&row.first()));
        let draft = board(row, &digits)?;
        let is_sure = draft.form == Form::Flat
            || is_convincing(&digits)
            || are_several && Some(digits.len()) == usual && is_in_range(&digits);
        // After a name, most long numbers are amounts.
        let is_meant = match (heading.setting, heading.role) {
            (_, Some(Role::Board)) => true,
            (Setting::Alone, Some(Role::Amount)) => is_sure,
            (Setting::Alone, _) => true,
            _ => is_sure && (are_several || heading.label.is_some() || digits.len() > 5),
        };
        if is_meant {
            let weight = if is_sure || are_several && Some(digits.len()) == usual {
                Weight::Sure
            } else {
                Weight::Slight
            };
            findings.add(Draft { weight, ..draft });
        }
    }
    Ok(())
}

/// Lists with one entry a line.
fn columns<'a>(rows: &[Row<'a>], findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    if rows.is_empty() {
        return Ok(());
    }
    let whole = join(rows);
    let is_whole = is_convincing(&whole.cells);
    if let Some((parts, gap)) = cut(rows, |row| row.gap) {
        let lists =
            Vec::from_iter(parts.iter().filter(|part| part.len() > 1).map(|part| join(part).cells));
        let are_boards = !lists.is_empty()
            && lists.iter().all(|list| list.len() >= 4 && largest(list) <= list.len());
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
            return parts.into_iter().try_for_each(|part| columns(part, findings));
        }
    }

    let inner_word = rows[..rows.len() - 1].iter().find_map(|row| row.next_word);
    let is_broken = rows[1..].iter().any(|row| row.gap.widest == Break::Prose);
    let last_word = whole.next_word.filter(|_| !is_whole && rows.len() > 2);
    if let Some(word) = inner_word.or(last_word).filter(|_| rows.len() > 2) {
        findings.suspect(Fault::new(word, Problem::Unexpected), rows.len() + 1);
        return Ok(());
    }
    if is_broken && !is_whole {
        return Ok(());
    }
    // Nothing need divide the lists, and their size may come first.
    let is_size_first = whole.first().number() > Some(largest(&whole.cells[1..]));
    let lists = &whole.cells[usize::from(is_size_first)..];
    let n = largest(lists) + usize::from(has_zero(lists));
    if n >= 4 && lists.len() >= 2 * n && lists.chunks(n).any(is_convincing) {
        if let Some(short) = lists.chunks(n).find(|list| list.len() < n) {
            return Err(Fault::doubt(short[0].text, Doubt::LeftOver));
        }
        return lists
            .chunks(n)
            .try_for_each(|list| board(&whole, list).map(|board| findings.add(board)));
    }
    if rows.len() == 1 && whole.first().within == Some(b'[') && whole.first().boxed.is_none() {
        return Err(Fault::new(whole.first().text, Problem::Unexpected));
    }
    // A last line of 1 may be the number of solutions.
    if let [list @ .., last] = &whole.cells[..]
        && last.text == "1"
        && is_convincing(list)
        && !is_whole
    {
        return Err(Fault::doubt(last.text, Doubt::LeftOver));
    }
    if rows.len() == 1 {
        findings.add_lone(&whole);
    } else {
        let few = if is_permutation(&whole.cells) || rows.len() == 3 && is_in_range(&whole.cells) {
            Weight::Slight
        } else {
            Weight::Bare
        };
        findings.add(Draft {
            weight: if rows.len() < 4 { few } else { Weight::Sure },
            ..board(&whole, &whole.cells)?
        });
    }
    Ok(())
}

fn add<'a>(row: &Row<'a>, findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    // `None None` is no list.
    let has_entries =
        row.first().depth > 0 || row.cells.iter().any(|cell| cell.text.ends_with(char::is_numeric));
    let weight = match row.heading.setting {
        _ if !row.is_aside() => Weight::Sure,
        Setting::InSentence => return Ok(()),
        _ if is_in_range(&row.cells) => Weight::Slight,
        _ => Weight::Bare,
    };
    if row.cells.len() == 1 {
        findings.add_lone(row);
    } else if has_entries {
        findings.add(Draft { weight, ..board(row, &row.cells)? });
    }
    Ok(())
}

/// The entries of a row as a list of columns, unless they are a flattened matrix.
fn board<'a>(row: &Row, entries: &[Token<'a>]) -> Result<Draft<'a>, Fault<'a>> {
    let Heading { keys_from, is_transposed, .. } = row.heading;
    let bits = entries
        .iter()
        .map(|entry| entry.is_bits().then_some(entry.text))
        .collect::<Option<Vec<_>>>();
    match bits.and_then(|bits| grid::flat(&bits)) {
        Some(flat) => Ok(flat),
        None => Ok(Draft {
            is_transposed: is_transposed && keys_from.is_some(),
            ..Draft::list(entries.to_vec(), keys_from)?
        }),
    }
}
