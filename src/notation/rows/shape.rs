//! Brings rows to one shape: a line that holds several is divided, and a map becomes one row.

use std::collections::BTreeSet;

use super::{Heading, Row, Setting};
use crate::notation::cells::{filled, is_drawn, is_in_range, is_long_permutation, largest};
use crate::notation::error::{Doubt, Fault};
use crate::notation::findings::Findings;
use crate::notation::token::{Bracket, Break, Gap, Kind, Token, cut};
use crate::notation::words::Role;

/// Adds the rows that `row` holds to `rows`: `[0 1; 1 0]`, `".Q" "Q."`, `0,1 1,0`. `count` is how
/// many rows the text is known to have.
pub fn divide<'a>(row: Row<'a>, count: usize, rows: &mut Vec<Row<'a>>) {
    let Some(parts) = parts(&row.cells, count) else { return rows.push(row) };
    let count = count.max(parts.len());
    for (index, cells) in parts.into_iter().enumerate() {
        let (gap, label) =
            if index == 0 { (row.gap, row.heading.label) } else { (cells[0].gap, None) };
        let heading = Heading { label, ..row.heading };
        divide(Row { cells: cells.to_vec(), gap, heading, next_word: None }, count, rows);
    }
}

/// The cells of each row, or `None` if all the cells are one row.
fn parts<'r, 'a>(all: &'r [Token<'a>], count: usize) -> Option<Vec<&'r [Token<'a>]>> {
    let (start, end) = (
        all.iter().position(|cell| !cell.is_blank())?,
        all.iter().rposition(|cell| !cell.is_blank())?,
    );
    let cells = &all[start..=end];
    if cells.len() > 1 && is_each_token_a_row(cells, count) {
        return Some(cells.chunks(1).filter(|cell| !cell[0].is_blank()).collect());
    }
    if let Some(n) = side_of_square(cells) {
        return Some(cells.chunks(n).collect());
    }
    let (parts, Gap { widest, .. }) = cut(cells, |cell| cell.gap)?;
    let length = parts[0].len();
    let are_equal = parts.iter().all(|part| part.len() == length);
    let is_divided = if parts.iter().any(|part| part.len() < 2 && widest < Break::Line) {
        false
    } else if cells[0].kind == Kind::Chess {
        widest >= Break::Clause
    } else if parts.iter().all(|part| is_drawn(part)) {
        // Long rows of a matrix are wrapped too, inside their own brackets.
        let ends_rows = widest == Break::Clause || widest > Break::Clause && cells[0].depth < 2;
        let may_be_one_row =
            widest == Break::Wrap && (count > 1 || cells.iter().all(Token::is_entry));
        ends_rows || !may_be_one_row && are_equal && parts.len().is_multiple_of(length)
    } else if !cells.iter().all(Token::is_entry) || largest(cells) + 1 >= cells.len() {
        false
    } else if widest == Break::Wrap || widest >= Break::Line {
        let are_boards = parts.iter().all(|part| largest(part) <= length)
            && parts.iter().any(|part| is_long_permutation(part));
        are_equal && (are_boards || length == 2 && widest != Break::Wrap && parts.len() > 2)
    } else {
        are_equal || widest >= Break::Bar
    };
    is_divided.then_some(parts)
}

/// The `n` of n² squares that have another gap after every n of them, even if it is the narrower
/// one, as in `.|Q, Q|.`.
fn side_of_square(cells: &[Token]) -> Option<usize> {
    let n = cells.len().isqrt();
    let fits = |(at, cell): (usize, &Token)| (cell.gap == cells[1].gap) != at.is_multiple_of(n);
    let is_square = n > 1 && n * n == cells.len() && cells.iter().enumerate().skip(1).all(fits);
    let could_be_list = || cells.iter().all(Token::is_entry) && (n == 2 || largest(cells) > 1);
    (is_square && cells.chunks(n).all(is_drawn) && !could_be_list()).then_some(n)
}

/// Whether each token is a whole row, such as `.Q..`, `0100` or `1302`.
fn is_each_token_a_row(cells: &[Token], count: usize) -> bool {
    let tokens = Vec::from_iter(filled(cells));
    let length = |token: &&Token| token.text.chars().count();
    if tokens.iter().all(|token| token.kind == Kind::Number && length(token) == length(&tokens[0]))
        && tokens.iter().any(|token| {
            token.is_digit_list(count.max(cells.len())) && is_long_permutation(&token.digits())
        })
        && tokens.iter().all(|token| is_in_range(&token.digits()))
    {
        return true;
    }
    let is_square = tokens.iter().all(|token| length(token) == tokens.len())
        && tokens[1].gap.widest != Break::Bar;
    let are_long = tokens.iter().all(|token| length(token) >= 3)
        && tokens.iter().any(|token| length(token) >= 4)
        && !tokens.iter().all(|token| token.text.starts_with("**"));
    // `[10, 11]` is a list.
    let is_list = tokens.iter().all(|token| token.text.starts_with('1') && token.is_bits())
        && tokens[1].gap.widest < Break::Clause;
    tokens.iter().all(|token| token.kind == Kind::Marks || token.is_bits())
        && (is_square || are_long)
        && !is_list
}

/// Makes one row of the entries of each map, such as `0: 1` and `Q_3 = 1`, in the order of their keys.
pub fn gather<'a>(rows: Vec<Row<'a>>, findings: &mut Findings<'a>) -> Vec<Row<'a>> {
    let mut gathered = Vec::new();
    let mut entries: Vec<Row> = Vec::new();
    for row in rows {
        let is_entry = is_entry(&row);
        // A list with one entry a line may start beside its heading: `Solution 1: 2`.
        if let [first] = &mut entries[..]
            && first.heading.role == Some(Role::Board)
            && !first.first().is_digit_list(0)
            && row.heading.setting == Setting::Alone
            && matches!(row.gap.widest, Break::Line | Break::EmptyLine)
            && !is_entry
            && row.is_numbers()
            && row.values().count() == 1
        {
            first.heading.setting = Setting::Alone;
            first.gap.widen(Break::Prose);
            gathered.append(&mut entries);
        }
        if entries.last().is_some_and(|last| {
            !is_entry || last.heading.role != row.heading.role && entries.len() > 1
        }) {
            add_maps(std::mem::take(&mut entries), &mut gathered, findings);
        }
        if is_entry { entries.push(row) } else { gathered.push(row) }
    }
    add_maps(entries, &mut gathered, findings);
    gathered
}

/// Whether a row is a label and one value: `2: 0`.
fn is_entry(row: &Row) -> bool {
    let mut cells = row.values();
    let is_one = |cell: &Token| {
        cell.is_entry()
            || matches!(cell.kind, Kind::Cell | Kind::Marks) && cell.spelled_out().count() == 1
    };
    let is_sheet = row.cells.len() > 2 && is_drawn(&row.cells);
    row.heading.label.is_some()
        && cells.next().is_some_and(is_one)
        && cells.next().is_none()
        && !is_sheet
}

/// Adds the maps that a run of entries makes to `rows`, or takes the entries for prose.
fn add_maps<'a>(mut entries: Vec<Row<'a>>, rows: &mut Vec<Row<'a>>, findings: &mut Findings<'a>) {
    entries.iter_mut().for_each(|entry| entry.cells.retain(|cell| !cell.is_blank()));
    // In `1: 1302` and `0: 0100`, each value is a whole row.
    let is_row = |entry: &&Row| {
        let (value, count) = (entry.first(), entries.len());
        let is_no_column =
            value.text.len() > 2 && (value.text.starts_with('0') || value.number() > Some(count));
        value.is_digit_list(count)
            || value.is_bits() && (is_no_column || value.text.len() == count.max(2))
    };
    if 2 * entries.iter().filter(is_row).count() > entries.len() {
        return rows.append(&mut entries);
    }
    // Unless they are known to be rows, numbered lines are a board only if they look like one.
    let is_trusted = entries.iter().skip(1).all(|Row { heading, .. }| {
        heading.setting == Setting::Alone
            || matches!(heading.role, Some(Role::Row | Role::Column | Role::Piece))
            || label(heading).boxed.is_some()
    });
    findings.has_prose |= entries.len() == 1;
    match maps(&entries) {
        Ok(maps)
            if is_trusted && maps.iter().all(|map| map.heading.keys_from <= Some(1))
                || maps.iter().any(|map| is_long_permutation(&map.cells)) =>
        {
            rows.extend(maps)
        }
        Err(fault) if is_trusted => findings.note_leftover(fault, entries.len() + 1),
        _ => findings.has_prose |= !entries.is_empty(),
    }
}

/// Each map ends where a key comes again.
fn maps<'a>(entries: &[Row<'a>]) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let mut keys = BTreeSet::new();
    let groups = Vec::from_iter(entries.chunk_by(|entry, next| {
        keys.insert(key(entry));
        let is_new = !keys.contains(&key(next));
        if !is_new {
            keys.clear();
        }
        is_new
    }));
    if groups.len() == entries.len() {
        return Ok(Vec::new());
    }
    if let Some([_, odd]) = groups
        .windows(2)
        .find(|two| two[0].len() != two[1].len() && two[1][0].gap <= two[0][two[0].len() - 1].gap)
    {
        return Err(Fault::doubt(label(&odd[0].heading).text, Doubt::RowTwice));
    }
    groups.into_iter().map(map).collect()
}

/// One row with the values of the entries, in the order of their keys.
fn map<'a>(entries: &[Row<'a>]) -> Result<Row<'a>, Fault<'a>> {
    let Row { gap, heading, .. } = entries[entries.len() - 1];
    let labels = Vec::from_iter(entries.iter().map(|entry| label(&entry.heading)));
    let order = order(&labels)?;
    let names_column = heading.role == Some(Role::Column) && labels[0].boxed.is_none();
    // `col_0 = 1` may be the column of queen 0, or the row of the queen in column 0.
    if names_column && labels[0].is_word() && labels[0].text.is_ascii() {
        return Err(Fault::doubt(labels[0].text, Doubt::WhichAxis));
    }
    let heading = Heading {
        setting: Setting::Alone,
        label: None,
        is_transposed: heading.is_transposed || names_column,
        keys_from: labels[order[0]].ordinal(),
        ..heading
    };
    let cells = order.into_iter().map(|at| Token {
        gap: Gap::default(),
        within: Some(Bracket::Square),
        depth: 1,
        boxed: None,
        ..entries[at].first()
    });
    Ok(Row { cells: cells.collect(), gap: entries[0].gap.join(gap), heading, next_word: None })
}

/// The indices of the labels, from the first row to the last. They count from 0 or from 1 in any
/// order, or up from anywhere as the lines of a file do.
pub fn order<'a>(labels: &[Token<'a>]) -> Result<Vec<usize>, Fault<'a>> {
    let number = |at: usize| labels[at].ordinal().unwrap_or(0);
    let mut order = Vec::from_iter(0..labels.len());
    order.sort_by_key(|&at| number(at));
    let first = if order.is_sorted() { number(0) } else { number(order[0]).min(1) };
    if let Some(twice) = order.windows(2).find(|two| number(two[0]) == number(two[1])) {
        return Err(Fault::doubt(labels[twice[1]].text, Doubt::RowTwice));
    }
    match order.iter().zip(first..).find(|&(&at, row)| number(at) != row) {
        Some((&at, row)) => Err(Fault::doubt(labels[at].text, Doubt::RowSkipped { row })),
        None => Ok(order),
    }
}

fn label<'a>(heading: &Heading<'a>) -> Token<'a> {
    heading.label.expect("an entry is a row with a label")
}

fn key(entry: &Row) -> Option<usize> {
    label(&entry.heading).ordinal()
}
