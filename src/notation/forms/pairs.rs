//! Boards given square by square: pairs of row and column, or chess squares.

use crate::notation::Form;
use crate::notation::error::{Doubt, Fault, Problem};
use crate::notation::findings::{Confidence, Draft, Findings};
use crate::notation::rows::{Row, Setting};
use crate::notation::token::{Gap, Kind, Token, chess_square, cut};
use crate::notation::words::Role;
use crate::{Size, Square};

/// A square as the text counts it.
#[derive(Clone, Copy)]
struct GivenSquare<'a> {
    square: Square,
    text: &'a str,
    gap: Gap,
    is_in_prose: bool,
}

/// Rows of two numbers each.
pub fn read_numbers<'a>(rows: &[Row<'a>], findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    let mut squares = Vec::new();
    for row in rows {
        let [a, b] = [row.first(), row.last()]
            .map(|cell| cell.number().ok_or(Fault::new(cell.text, Problem::Unexpected)));
        let square =
            if row.heading.is_transposed { Square::new(b?, a?) } else { Square::new(a?, b?) };
        squares.push(GivenSquare {
            square,
            text: row.first().text,
            gap: row.gap,
            is_in_prose: row.heading.setting != Setting::Alone,
        });
    }
    // A heading may give the board's size: `shape (4, 4)`.
    if let [size, rest @ ..] = &squares[..]
        && size.is_in_prose
        && !rest[0].is_in_prose
        && size.square == Square::new(rest.len(), rest.len())
    {
        squares.remove(0);
    }
    if rows.len() < 4 && rows.iter().all(Row::is_few_among_words) {
        return Ok(());
    }
    for squares in divide(&squares) {
        findings.add(numbered_board(squares, rows[0].heading.size)?);
    }
    Ok(())
}

/// Rows of chess squares. Each board is the smallest that holds its squares.
pub fn read_chess<'a>(rows: &[Row<'a>], findings: &mut Findings<'a>) -> Result<(), Fault<'a>> {
    let is_one_a_line = rows.len() > 1 && rows.iter().all(|row| row.values().count() == 1);
    let is_in_prose = |row: &Row| match row.heading.setting {
        Setting::Alone => false,
        Setting::Named => {
            let starts_list = row.heading.role == Some(Role::Board) && is_one_a_line;
            matches!(row.cells[..], [Token { boxed: None, .. }])
                && row.heading.label.is_none()
                && !starts_list
        }
        Setting::InSentence => row.cells.len() < 3,
    };
    // `R1 C2` and `x1 y2` name a row and a column.
    let letter = |cell: &Token<'a>| cell.text.trim_end_matches(char::is_numeric);
    let names = [letter(&rows[0].first()), letter(&rows[0].last())];
    if rows.len() >= 4
        && (names.contains(&"r") || names.contains(&"x"))
        && rows.iter().all(|row| row.cells.iter().map(letter).eq(names))
    {
        return Err(Fault::doubt(rows[0].first().text, Doubt::WhichAxis));
    }
    // A word among the squares may be one of them, mistyped.
    let must_be_full =
        rows.iter().any(|row| row.heading.setting == Setting::InSentence && !is_in_prose(row));
    let mut squares = Vec::new();
    for row in rows {
        for (index, cell) in row.cells.iter().filter(|cell| cell.kind == Kind::Chess).enumerate() {
            let (file, rank) = chess_square(cell.text).unwrap_or_default();
            let gap = if index == 0 { row.gap } else { cell.gap };
            squares.push(GivenSquare {
                square: Square::new(rank, file),
                text: cell.text,
                gap,
                is_in_prose: is_in_prose(row),
            });
        }
    }
    // Words such as `v2` and `A4` look like squares.
    let (in_prose, plain): (Vec<GivenSquare>, Vec<GivenSquare>) =
        squares.iter().partition(|named| named.is_in_prose);
    for squares in divide(if plain.is_empty() { &in_prose } else { &plain }) {
        let n = extent(squares) + 1;
        if let Some(far) =
            squares.iter().find(|named| named.square.row >= Size::MAX && !named.is_in_prose)
        {
            return Err(Fault::new(far.text, Problem::TooLarge));
        }
        let is_full = squares.len() == n && n >= 4;
        let is_doubtful = !is_full && (must_be_full || plain.is_empty());
        if is_doubtful && squares.len() >= 3 && n <= 2 * squares.len() {
            findings.note_leftover(Fault::doubt(squares[0].text, Doubt::LeftOver), n);
        }
        if is_doubtful || matches!(squares, [lone] if lone.square.col >= 8) && findings.has_prose {
            continue;
        }
        // A table's heads, such as `q1 q2 q3 q4`, are all on one file.
        let is_one_file = squares.iter().all(|named| named.square.col == squares[0].square.col);
        let board =
            board(Form::Chess, squares, n, |Square { row, col }| Square::new(n - 1 - row, col))?;
        findings.add(Draft {
            confidence: if is_one_file { Confidence::IfNothingBetter } else { Confidence::Sure },
            ..board
        });
    }
    Ok(())
}

/// The largest row or column.
fn extent(squares: &[GivenSquare]) -> usize {
    squares.iter().map(|GivenSquare { square, .. }| square.row.max(square.col)).max().unwrap_or(0)
}

/// The squares of each board.
fn divide<'r, 'a>(squares: &'r [GivenSquare<'a>]) -> Vec<&'r [GivenSquare<'a>]> {
    let could_be_board = |part: &&[GivenSquare]| part.len() >= 3 && extent(part) <= part.len() + 1;
    let n = extent(squares) + usize::from(squares.iter().any(|named| named.square.row == 0));
    if squares.len() <= n + 1 {
        return Vec::from_iter([squares].into_iter().filter(|squares| !squares.is_empty()));
    }
    if let Some((parts, _)) =
        cut(squares, |named| named.gap).filter(|(parts, _)| parts.iter().all(could_be_board))
    {
        return parts.into_iter().flat_map(divide).collect();
    }
    let fills_rows = |part: &[GivenSquare]| {
        let mut rows = Vec::from_iter(part.iter().map(|named| named.square.row));
        rows.sort_unstable();
        rows.dedup();
        rows.len() == n
    };
    if n >= 4 && squares.chunks(n).all(fills_rows) {
        squares.chunks(n).collect()
    } else {
        vec![squares]
    }
}

/// Pairs do not give the size, so they must about fill the smallest board that holds them.
fn numbered_board<'a>(
    squares: &[GivenSquare<'a>],
    size: Option<usize>,
) -> Result<Draft<'a>, Fault<'a>> {
    let (count, largest) = (squares.len(), extent(squares));
    let has_zero =
        squares.iter().any(|GivenSquare { square, .. }| square.row == 0 || square.col == 0);
    let (n, counts_from) = match size {
        Some(n) if largest < n => (n, 0),
        _ if !has_zero && largest == count => (count, 1),
        _ if has_zero && largest < count && count <= largest + 2 => (largest + 1, 0),
        _ => {
            let furthest = squares.iter().find(|named| extent(&[**named]) == largest);
            let fault = Fault::doubt(furthest.unwrap_or(&squares[0]).text, Doubt::WhichSize);
            return Err(board(Form::Pairs, squares, 0, |square| square).err().unwrap_or(fault));
        }
    };
    let from_zero = |Square { row, col }| Square::new(row - counts_from, col - counts_from);
    Ok(Draft { counts_from, ..board(Form::Pairs, squares, n, from_zero)? })
}

/// The board with a piece where `place` puts each square, unless a square is given twice.
fn board<'a>(
    form: Form,
    squares: &[GivenSquare<'a>],
    n: usize,
    place: impl Fn(Square) -> Square,
) -> Result<Draft<'a>, Fault<'a>> {
    let mut pieces = Vec::from_iter(squares.iter().map(|named| place(named.square)).zip(0_usize..));
    pieces.sort_unstable();
    if let Some(again) =
        pieces.windows(2).filter(|two| two[0].0 == two[1].0).map(|two| two[1].1).min()
    {
        return Err(Fault::new(squares[again].text, Problem::Repeated));
    }
    let span = [squares[0].text, squares[squares.len() - 1].text];
    Ok(Draft::new(form, span, n, pieces.into_iter().map(|(square, _)| square).collect()))
}
