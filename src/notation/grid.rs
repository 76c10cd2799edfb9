//! Boards with a cell for every square, however the cells are boxed, labelled or padded.

use super::draft::Draft;
use super::error::{Doubt, Fault, Problem};
use super::rows::Row;
use super::shape::order;
use super::symbols::{self, is_piece};
use super::token::{Break, Gap, Kind, Token, cut, is_counting, is_made_of};

/// A row of a grid, with a symbol for each square.
#[derive(Clone)]
struct Line<'a> {
    squares: Vec<&'a str>,
    label: Option<Token<'a>>,
    /// The text to point at.
    start: &'a str,
    gap: Gap,
    /// What stands between its squares.
    spacing: Break,
}

/// Whether cells could be a row of squares, with or without a label at either end.
pub(super) fn is_drawn(cells: &[Token]) -> bool {
    let values = Vec::from_iter(cells.iter().copied().filter(|cell| !cell.is_blank()));
    if is_counting(cells) || values.iter().any(|cell| cell.is_word() || cell.kind == Kind::Fen) {
        false
    } else if values.iter().all(Token::is_entry) {
        is_drawn_in_numbers(&values, cells)
    } else {
        is_drawn_in_signs(&values, cells.len() - values.len())
    }
}

fn is_drawn_in_signs(mut values: &[Token], blanks: usize) -> bool {
    let is_sign = |cell: &&Token| {
        matches!(cell.kind, Kind::Marks | Kind::Cell) || cell.is_bits() && cell.text.len() > 2
    };
    let is_label = |cell: &Token| matches!(cell.kind, Kind::Number | Kind::Chess);
    if let [first, rest @ ..] = values
        && is_label(first)
        && !first.is_bits() | (rest.len() > 1 || rest.iter().any(|cell| cell.text.len() > 1))
        && !rest.is_empty()
    {
        values = match rest {
            [middle @ .., last] if last.text == first.text && middle.len() > 1 => middle,
            _ => rest,
        };
    } else if let [rest @ .., last] = values
        && last.kind == Kind::Number
        && !last.is_bits()
    {
        values = rest;
    }
    let signs = values.iter().filter(is_sign).count();
    let is_odd = |cell: &&Token| is_label(cell) && !cell.is_bits() && !is_piece(cell.text);
    let odd = values.iter().filter(is_odd).count();
    let has_two_symbols =
        values.iter().find(|cell| cell.text != values[0].text).is_none_or(|other| {
            values.iter().all(|cell| cell.text == values[0].text || cell.text == other.text)
        });
    let squares = blanks + values.iter().flat_map(|cell| cell.spelled_out()).take(2).count();
    let is_mostly_signs = 2 * (signs + blanks) > values.len() + blanks
        && odd <= 1
        && values.iter().filter(|cell| cell.is_entry() && !is_sign(cell)).count()
            <= 2 * usize::from(values.len() > 5) + 1;
    let is_chess = signs == 0 && blanks < 2 && !values.iter().any(|cell| cell.text == "0");
    squares >= 2
        && !is_chess
        && (has_two_symbols && (odd == 0 || values.len() >= 4)
            || is_mostly_signs && (odd == 0 || signs >= 2))
}

fn is_drawn_in_numbers(values: &[Token], cells: &[Token]) -> bool {
    let blanks = cells.len() - values.len();
    let is_ruled = |cell: &&Token| {
        cell.kind == Kind::Blank && (cell.gap.widest == Break::Bar || cell.boxed.is_some())
    };
    let is_matrix = |cells: &[Token]| {
        cells.len() >= 3 && cells.iter().all(|cell| cell.text.len() == 1 && cell.is_bits())
    };
    match *values {
        [] => blanks >= 2,
        [only] if only.text.len() > 1 && only.is_bits() => true,
        [only] if only.text.len() > 1 && blanks < 2 => {
            is_two_symbols(&Vec::from_iter(only.spelled_out()))
        }
        [only] => blanks >= 1 && only.text == "1" || cells.iter().filter(is_ruled).count() >= 2,
        [_, second] if blanks >= 2 && second.text == "1" => true,
        [label, row] if row.is_bits() && row.text.len() > 2 => {
            row.text.starts_with('0') || label.text.len() < 3
        }
        [first, ref middle @ .., last] => {
            values.iter().all(Token::is_bits)
                || is_matrix(&values[1..])
                || is_matrix(&values[..values.len() - 1])
                || first.text == last.text && is_matrix(middle)
                || is_two_symbols(values)
        }
    }
}

/// Whether all but one of the cells are alike, as in `0 8 0 0`. Rows of `-1` are unfinished lists.
fn is_two_symbols(cells: &[Token]) -> bool {
    let is_ground = |ground: &Token| {
        let others = cells.iter().filter(|cell| cell.text != ground.text).count();
        ground.kind != Kind::Nothing
            && others <= 1
            && cells.len() >= if ground.text == "0" { 3 } else { 4 }
    };
    cells.iter().take(2).any(is_ground)
}

/// The boards in rows that are all drawn. There are none if the rows are only rules or ornaments.
pub(super) fn read<'a>(rows: &[Row<'a>]) -> Result<Vec<Draft<'a>>, Fault<'a>> {
    let mut lines = lines(rows)?;
    if lines.iter().all(is_rule) {
        // They may still be a board with no pieces.
        let is_empty_board = lines.len() > 1
            && is_square(&lines)
            && lines.iter().all(|line| line.squares[0] == lines[0].squares[0]);
        return Ok(Vec::from_iter(is_empty_board.then(|| board(&lines).ok()).flatten()));
    }
    remove_padding(&mut lines);
    remove_frame(&mut lines);
    let lines = without_ornaments(lines);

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

/// Takes off the borders and labels, and finds the squares in what is left.
fn lines<'a>(rows: &[Row<'a>]) -> Result<Vec<Line<'a>>, Fault<'a>> {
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
    let mut counts = cells
        .iter()
        .filter(|cells| !is_uniform(cells))
        .map(|cells| cells.iter().filter(|cell| !cell.is_blank()).count());
    let is_square_a_token =
        counts.next().is_some_and(|first| first >= 3 && counts.all(|count| count == first));
    let is_ruled = |cell: &Token| cell.kind == Kind::Blank && cell.gap.widest == Break::Bar;
    let is_table = cells.iter().any(|cells| cells.iter().any(is_ruled))
        && cells.iter().all(|cells| cells.iter().all(|cell| cell.text.len() < 6));
    let line = |((row, cells), label): ((&Row<'a>, &[Token<'a>]), _)| {
        let is_whole = cells.len() > 1
            && (is_square_a_token
                || is_table
                    && cells
                        .iter()
                        .filter(|cell| !cell.is_blank())
                        .all(|cell| cell.text.len() != rows.len()));
        let squares = match is_whole {
            true => cells.iter().map(|cell| cell.text).collect(),
            false => {
                cells.iter().flat_map(|cell| cell.spelled_out()).map(|square| square.text).collect()
            }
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
    if !(are_numbers || are_letters)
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
fn is_rule(line: &Line) -> bool {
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
    let filled = |line: &Line| line.squares.iter().filter(|square| !square.is_empty()).count();
    if has_two && (are_even(filled) || !are_even(|line| line.squares.len())) {
        *lines = without(lines, |line| filled(line) == 0);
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
fn without_ornaments<'a>(lines: Vec<Line<'a>>) -> Vec<Line<'a>> {
    let rows = Vec::from_iter(lines.iter().filter(|line| !is_rule(line)));
    let Some(&middle) = rows.get(rows.len() / 2) else { return lines };
    let alike = rows.iter().filter(|line| line.squares.len() == middle.squares.len());
    let symbols =
        std::collections::BTreeSet::from_iter(alike.flat_map(|line| line.squares.iter().copied()));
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
fn without<'a>(lines: &[Line<'a>], mut is_gone: impl FnMut(&Line) -> bool) -> Vec<Line<'a>> {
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

/// Cuts off the blank cells to the right of the boards.
fn cropped(mut lines: Vec<Line>) -> Vec<Line> {
    let used = |line: &Line| {
        line.squares.iter().rposition(|square| !square.is_empty()).map_or(1, |last| last + 1)
    };
    let used = lines.iter().map(used).max().unwrap_or(1);
    let is_one_board = lines.iter().all(|line| line.squares.len() >= lines.len());
    let width = if is_one_board { used.max(lines.len()) } else { used };
    lines.iter_mut().for_each(|line| line.squares.truncate(width));
    lines
}

fn is_square(lines: &[Line]) -> bool {
    lines.iter().all(|line| line.squares.len() == lines.len())
}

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
        _ => Err(misshapen(lines)),
    }
}

fn misshapen<'a>(lines: &[Line<'a>]) -> Fault<'a> {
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
    Ok(Draft { span: [lines[0].start, lines[n - 1].start], ..symbols::read(&rows)? })
}

/// A matrix on one line: n² squares, n of them with a piece. Below n = 4 that could be a list.
pub(super) fn flat<'a>(squares: &[&'a str]) -> Option<Draft<'a>> {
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
    (board.pieces.len() == n).then_some(Draft { form: super::Form::Flat, ..board })
}
