//! The lines of a grid, without their borders, labels, padding and decorations.

use std::collections::BTreeSet;

use crate::notation::cells::{filled, is_counting};
use crate::notation::error::{Fault, Problem};
use crate::notation::rows::Row;
use crate::notation::symbols::{self, is_piece};
use crate::notation::token::{Break, Gap, Kind, Token};

/// A row of a grid, with a symbol for each square.
#[derive(Clone)]
pub struct Line<'a> {
    pub squares: Vec<&'a str>,
    pub label: Option<Token<'a>>,
    /// The text to point at.
    pub start: &'a str,
    pub gap: Gap,
    /// What stands between its squares.
    pub spacing: Break,
}

/// Only the squares of `rows`, unless all of them could be rules.
pub fn clean<'a>(rows: &[Row<'a>]) -> Result<Vec<Line<'a>>, Fault<'a>> {
    let mut lines = squares(rows)?;
    remove_padding(&mut lines);
    remove_frame(&mut lines);
    Ok(without_decorations(lines))
}

/// Takes off the borders and labels, and finds the squares in what is left.
fn squares<'a>(rows: &[Row<'a>]) -> Result<Vec<Line<'a>>, Fault<'a>> {
    let mut cells = Vec::from_iter(rows.iter().map(|row| &row.cells[..]));
    let has_bars = |cells: &&[Token]| cells.iter().any(|cell| cell.gap.widest == Break::Bar);
    let is_border = |end: fn(&[Token<'a>]) -> Token<'a>| {
        cells.iter().copied().filter(has_bars).all(|cells| end(cells).kind == Kind::Margin)
    };
    let (left, right) = (is_border(|cells| cells[0]), is_border(|cells| cells[cells.len() - 1]));
    for cells in cells.iter_mut().filter(|cells| cells.len() > 2) {
        let is_margin = |cell: &Token| cell.kind == Kind::Margin;
        let end = cells.len() - usize::from(right && is_margin(&cells[cells.len() - 1]));
        *cells = &cells[usize::from(left && is_margin(&cells[0]))..end];
    }

    let mut labels = Vec::from_iter(rows.iter().map(|row| row.heading.label));
    take_labels(&mut cells, &mut labels, |cells| cells.split_first())?;
    take_labels(&mut cells, &mut labels, |cells| cells.split_last())?;

    // Tokens such as `--` and `_Q_` are one square each, if every row has as many of them.
    let mut counts =
        cells.iter().filter(|cells| !is_uniform(cells)).map(|cells| filled(cells).count());
    let is_each_token_a_square =
        counts.next().is_some_and(|first| first >= 3 && counts.all(|count| count == first));
    let is_ruled = |cell: &Token| cell.kind == Kind::Blank && cell.gap.widest == Break::Bar;
    let is_table = cells.iter().any(|cells| cells.iter().any(is_ruled))
        && cells.iter().all(|cells| cells.iter().all(|cell| cell.text.chars().count() < 6));
    let line = |((row, cells), label): ((&Row<'a>, &[Token<'a>]), _)| {
        let is_whole = cells.len() > 1
            && (is_each_token_a_square
                || is_table && filled(cells).all(|cell| cell.text.len() != rows.len()));
        let squares = if is_whole {
            cells.iter().map(|cell| cell.text).collect()
        } else {
            cells.iter().flat_map(|cell| cell.spelled_out()).map(|square| square.text).collect()
        };
        let spacing = cells.get(1).map_or(Break::Glued, |second| second.gap.widest);
        Line { squares, label, start: cells[0].text, gap: row.gap, spacing }
    };
    Ok(rows.iter().zip(cells).zip(labels).map(line).collect())
}

type Split<'r, 'a> = fn(&'r [Token<'a>]) -> Option<(&'r Token<'a>, &'r [Token<'a>])>;

/// Takes the cell at one end of each row for its label, if those cells number the rows.
fn take_labels<'r, 'a>(
    rows: &mut [&'r [Token<'a>]],
    labels: &mut [Option<Token<'a>>],
    split: Split<'r, 'a>,
) -> Result<(), Fault<'a>> {
    let is_labelled = |cells: &[Token]| cells.len() > 1 && !is_uniform(cells);
    let ends = Vec::from_iter(
        rows.iter().filter(|cells| !is_uniform(cells)).filter_map(|cells| Some(*split(cells)?.0)),
    );
    let mut numbers = Vec::from_iter(ends.iter().take(8).map(Token::ordinal));
    numbers.sort_unstable();
    numbers.dedup();
    let are_numbers = ends.iter().all(|end| {
        end.ordinal().is_some() && end.kind != Kind::Marks
            || end.text.len() == 2 && end.text.ends_with('0')
    }) && (numbers.len() >= 3
        || ends.len() == 2 && numbers == [Some(1), Some(2)]);
    let are_letters = ends.len() >= 3 && is_counting(&ends[..3]);
    // As in `0100,`, where the cell after the row is padding.
    let are_rows = ends.iter().all(|end| end.is_bits() && end.text.len() > 2);
    if !(are_numbers && !are_rows || are_letters)
        || rows.iter().any(|cells| !is_uniform(cells) && !is_labelled(cells))
    {
        return Ok(());
    }
    for (cells, label) in rows.iter_mut().zip(labels).filter(|(cells, _)| is_labelled(cells)) {
        let Some((&end, rest)) = split(cells) else { continue };
        if label.is_some_and(|label| label.key.is_none() && label.ordinal() != end.ordinal()) {
            return Err(Fault::new(end.text, Problem::Unexpected));
        }
        (*cells, *label) = (rest, end.ordinal().map(|_| Token { key: None, ..end }));
    }
    Ok(())
}

/// Whether the cells only repeat one sign.
fn is_uniform(cells: &[Token]) -> bool {
    let mut signs = cells.iter().flat_map(|cell| cell.text.chars());
    signs.next().is_none_or(|first| !first.is_alphanumeric() && signs.all(|sign| sign == first))
        && (cells.iter().all(Token::is_blank)
            || !cells.iter().any(|cell| cell.kind == Kind::Blank && cell.gap.widest != Break::Line)
            || cells.len() < 3)
}

/// Whether a line could be a rule as well as an empty row.
pub fn is_rule(line: &Line) -> bool {
    let first = line.squares[0];
    (!first.contains(char::is_alphanumeric)
        || first.len() > 2 && !is_piece(first) && !symbols::is_empty(first))
        && line.squares.iter().all(|&square| square == first)
}

/// Blank cells are padding if other symbols stand for the empty squares.
fn remove_padding(lines: &mut Vec<Line>) {
    let rows = || lines.iter().filter(|line| !is_rule(line));
    let mut symbols = rows().flat_map(|line| &line.squares).filter(|square| !square.is_empty());
    let first = symbols.next();
    let has_two = symbols.any(|symbol| {
        Some(symbol) != first && !(is_piece(symbol) && first.is_some_and(|first| is_piece(first)))
    });
    let are_even = |width: fn(&Line) -> usize| rows().map(width).min() == rows().map(width).max();
    let width = |line: &Line| line.squares.iter().filter(|square| !square.is_empty()).count();
    let has_empty = has_two || first.is_some_and(|first| symbols::is_empty(first));
    if has_empty && (are_even(width) || !are_even(|line| line.squares.len())) {
        *lines = without(lines, |line| width(line) == 0);
        lines.iter_mut().for_each(|line| line.squares.retain(|square| !square.is_empty()));
    }
}

/// Removes a sign that begins or ends every row, and is found nowhere else in them.
fn remove_frame(lines: &mut [Line]) {
    let Some(top) = lines.iter().find(|line| !is_rule(line)).map(|line| &line.squares) else {
        return;
    };
    for sign in [top[0], top[top.len() - 1]] {
        let rows = || lines.iter().filter(|line| !is_rule(line)).map(|line| &line.squares[..]);
        let (left, right) =
            (rows().all(|row| row[0] == sign), rows().all(|row| row[row.len() - 1] == sign));
        let inside = |length: usize| usize::from(left)..length - usize::from(right);
        let is_frame = (left || right)
            && !sign.is_empty()
            && !sign.contains(char::is_alphanumeric)
            && rows().all(|row| row.len() > 3 && !row[inside(row.len())].contains(&sign))
            && [true, false].iter().all(|&wanted| {
                rows().any(|row| {
                    row[inside(row.len())].iter().any(|square| is_piece(square) == wanted)
                })
            });
        if is_frame {
            for line in lines.iter_mut().filter(|line| !is_rule(line)) {
                line.squares = line.squares[inside(line.squares.len())].to_vec();
            }
        }
    }
}

/// Leaves out the lines that are not drawn as the rows are.
fn without_decorations<'a>(lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
    let rows = Vec::from_iter(lines.iter().filter(|line| !is_rule(line)));
    let Some(&middle) = rows.get(rows.len() / 2) else { return lines };
    let alike = rows.iter().filter(|line| line.squares.len() == middle.squares.len());
    let symbols = BTreeSet::from_iter(alike.flat_map(|line| line.squares.iter().copied()));
    let lacks_empty = symbols.iter().all(|symbol| is_piece(symbol));
    let mut model = rows[0];
    let mut kept = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        let is_known = line
            .squares
            .iter()
            .all(|square| symbols.contains(square) || lacks_empty && symbols::is_empty(square));
        kept.push(if is_rule(line) {
            let fits = |model: &Line| {
                model.squares.len() == line.squares.len()
                    && (model.spacing == line.spacing || line.squares[0].is_empty())
            };
            let is_inside = at > 0
                && lines
                    .get(at + 1)
                    .is_some_and(|next| line.gap.max(next.gap).widest <= Break::Line);
            is_known
                && (fits(model)
                    || fits(middle)
                    || (is_inside || lines.len() == model.squares.len()) && line.squares[0] == ".")
        } else {
            let is_row = is_known
                || line.squares.len() == middle.squares.len()
                || line.squares.iter().any(|square| is_piece(square));
            model = if is_row { line } else { model };
            is_row
        });
    }
    let mut kept = kept.into_iter();
    without(&lines, |_| kept.next() == Some(false))
}

/// The lines that are left, with a rule in the gap where one has gone.
pub fn without<'a>(lines: &[Line<'a>], mut is_gone: impl FnMut(&Line) -> bool) -> Vec<Line<'a>> {
    let mut gap = Gap::default();
    let keep = |line: &Line<'a>| {
        gap = gap.join(line.gap);
        if is_gone(line) {
            gap.widen(Break::Rule);
            return None;
        }
        Some(Line { gap: std::mem::take(&mut gap), ..line.clone() })
    };
    lines.iter().filter_map(keep).collect()
}
