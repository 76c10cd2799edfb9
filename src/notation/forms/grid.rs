//! Boards with a cell for every square, however the cells are boxed, labelled or padded.

use super::lines::{self, Line, is_rule, without};
use crate::notation::Form;
use crate::notation::error::{Doubt, Fault, Problem};
use crate::notation::findings::{Confidence, Draft};
use crate::notation::rows::{Row, order};
use crate::notation::symbols;
use crate::notation::token::{Break, Token, cut, is_made_of};

/// The boards in rows that are all drawn. There are none if the rows are only rules or decorations.
pub fn read<'a>(rows: &[Row<'a>]) -> Result<Vec<Draft<'a>>, Fault<'a>> {
    let lines = lines::clean(rows)?;
    if lines.iter().all(is_rule) {
        // They may still be a board with no pieces, with or without lines of dashes.
        let is_dashes = |line: &Line| line.squares[0] == "-";
        let lines = if lines.iter().all(is_dashes) { lines } else { without(&lines, is_dashes) };
        let is_empty_board = lines.len() > 1
            && is_square(&lines)
            && lines.iter().all(|line| line.squares[0] == lines[0].squares[0]);
        // Blank rows also divide the parts of a spreadsheet.
        let confidence = if lines.iter().all(|line| line.squares[0].is_empty()) {
            Confidence::IfWholeText
        } else {
            Confidence::Sure
        };
        let board = is_empty_board.then(|| board(&lines).ok()).flatten();
        return Ok(Vec::from_iter(board.map(|board| Draft { confidence, ..board })));
    }

    boards(&lines).or_else(|fault| {
        // A spreadsheet is padded to the right and below, and a rule may be as wide as a row.
        let is_divider = |line: &Line| is_rule(line) && line.squares[0] != ".";
        let has_signs = lines.iter().any(|line| is_divider(line) && !line.squares[0].is_empty());
        let undivided = || {
            boards(&cropped(without(&lines, is_divider)))
                .ok()
                .filter(|boards| boards.len() > usize::from(has_signs))
        };
        boards(&cropped(lines.clone())).ok().or_else(undivided).ok_or(fault)
    })
}

/// Cuts off the blank cells to the right of the boards.
fn cropped(mut lines: Vec<Line>) -> Vec<Line> {
    let used = |line: &Line| {
        line.squares.iter().rposition(|square| !square.is_empty()).map_or(1, |last| last + 1)
    };
    let used = lines.iter().map(used).max().unwrap_or(1);
    let is_one_board = lines.iter().all(|line| line.squares.len() >= lines.len());
    // A row that was taken for prose may be missing.
    if is_one_board && lines.iter().skip(1).any(|line| line.gap.widest == Break::Prose) {
        return lines;
    }
    let width = if is_one_board { used.max(lines.len()) } else { used };
    lines.iter_mut().for_each(|line| line.squares.truncate(width));
    lines
}

fn is_square(lines: &[Line]) -> bool {
    lines.iter().all(|line| line.squares.len() == lines.len())
}

/// Divides the lines into square boards, at the widest gaps if they do not divide evenly.
fn boards<'a>(lines: &[Line<'a>]) -> Result<Vec<Draft<'a>>, Fault<'a>> {
    let Some(n) = lines.first().map(|line| line.squares.len()) else { return Ok(Vec::new()) };
    if is_square(lines) {
        return Ok(vec![board(lines)?]);
    }
    if let Some(flat) = lines.iter().map(|line| flat(&line.squares)).collect() {
        return Ok(flat);
    }
    let is_one_board = |rows: &[Line]| {
        let is_set_apart = rows[1..].iter().all(|row| row.gap < rows[0].gap);
        let has_rule = rows.iter().any(|row| is_rule(row) && row.squares[0] != ".");
        rows.len() == n
            && is_square(rows)
            && cut(rows, |row| row.gap).is_none()
            && (!has_rule || is_set_apart)
    };
    if n > 1 && lines.chunks(n).all(is_one_board) {
        return lines.chunks(n).map(board).collect();
    }
    match cut(lines, |line| line.gap) {
        // An empty line inside a lone board does not make two of it.
        Some((parts, _)) if lines.len() > n + 1 || parts.iter().any(|part| is_square(part)) => {
            parts
                .into_iter()
                .map(boards)
                .collect::<Result<Vec<_>, _>>()
                .map(|boards| boards.into_iter().flatten().collect())
        }
        _ => Err(shape_fault(lines)),
    }
}

/// Why the lines are no square board.
fn shape_fault<'a>(lines: &[Line<'a>]) -> Fault<'a> {
    let rows = lines.len();
    let mut widths = Vec::from_iter(lines.iter().map(|line| line.squares.len()));
    // If the rows differ, those that make a square are the ones to trust, or else the most.
    let first = widths[0];
    widths.sort_unstable();
    let expected = if widths.contains(&rows) {
        rows
    } else if rows > 2 {
        widths[rows / 2]
    } else {
        first
    };
    match lines.iter().find(|line| line.squares.len() != expected) {
        Some(line) => {
            Fault::new(line.start, Problem::Ragged { length: line.squares.len(), expected })
        }
        None => Fault::new(
            lines[expected.min(rows - 1)].start,
            Problem::NotSquare { rows, columns: expected },
        ),
    }
}

/// The board in lines that make a square, with its rows in the order of their labels.
fn board<'a>(lines: &[Line<'a>]) -> Result<Draft<'a>, Fault<'a>> {
    let n = lines.len();
    // A label on the first row alone numbers the board.
    let labels = Vec::from_iter(lines.iter().filter_map(|line| line.label));
    if let Some(bare) = lines.iter().find(|line| {
        line.label.is_none() && labels.len() > 1 && !labels.is_sorted_by_key(Token::ordinal)
    }) {
        return Err(Fault::doubt(bare.start, Doubt::LeftOver));
    }
    let are_ranks = labels.iter().map(Token::ordinal).eq((1..=n).rev().map(Some));
    let say_nothing = labels.len() < n || labels.iter().all(|label| label.text == labels[0].text);
    let order = if are_ranks || say_nothing { Vec::from_iter(0..n) } else { order(&labels)? };
    let rows = Vec::from_iter(order.into_iter().map(|at| &lines[at].squares[..]));
    // Two short lines with prose between them are too easily a square.
    let is_doubtful = n == 2 && lines[1].gap.widest == Break::Prose;
    let confidence = if is_doubtful { Confidence::IfWholeText } else { Confidence::Sure };
    Ok(Draft { span: [lines[0].start, lines[n - 1].start], confidence, ..symbols::read(&rows)? })
}

/// A matrix on one line: n² squares, n of them with a piece. Below n = 4 that could be a list.
pub fn flat<'a>(squares: &[&'a str]) -> Option<Draft<'a>> {
    let n = squares.len().isqrt();
    if n < 4
        || n * n != squares.len()
        || squares
            .iter()
            .any(|square| !is_made_of(square, "01") && square.starts_with(char::is_numeric))
    {
        return None;
    }
    let board = symbols::read(&Vec::from_iter(squares.chunks(n))).ok()?;
    (board.pieces.len() == n).then_some(Draft { form: Form::Flat, ..board })
}
