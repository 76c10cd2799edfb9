//! Whether cells are squares of a grid, and not the entries of a list.

use super::symbols::is_piece;
use crate::notation::rows::{Row, Setting};
use crate::notation::token::{Break, Kind, Token, has_two_texts, has_zero, is_counting};

/// Whether `rows[at]` is drawn, in the light of the rows around it.
pub fn is_drawn_row(rows: &[Row], at: usize) -> bool {
    let (row, neighbours) = (&rows[at], [rows[..at].last(), rows.get(at + 1)]);
    match row.cells[..] {
        [only]
            if neighbours[0]
                .is_some_and(|above| only.kind == Kind::Marks && above.draws(only.text)) =>
        {
            true
        }
        // A lone `10` is a size or a count, unless there are rows like it.
        [only]
            if only.kind == Kind::Number && only.text.len() < 16 && !only.text.starts_with('0') =>
        {
            let is_alike = |other: &Row| match other.cells[..] {
                [Token { kind: Kind::Number, text, .. }] => {
                    text.len() > 1
                        && text.len().abs_diff(only.text.len()) <= usize::from(only.text.len() > 2)
                }
                _ => false,
            };
            neighbours.into_iter().flatten().any(is_alike) && is_drawn(&row.cells)
        }
        // As in `Queen at (0, 1)`.
        _ if row.is_aside() && row.is_numbers() && row.heading.setting == Setting::InSentence => {
            false
        }
        _ => is_drawn(&row.cells),
    }
}

/// Whether cells could be a row of squares, with or without a label at either end.
pub fn is_drawn(cells: &[Token]) -> bool {
    let values = Vec::from_iter(cells.iter().copied().filter(|cell| !cell.is_blank()));
    if is_counting(cells) || values.iter().any(|cell| cell.is_word() || cell.kind == Kind::Fen) {
        false
    } else if values.iter().all(Token::is_entry) {
        is_drawn_in_numbers(&values, cells)
    } else {
        is_drawn_in_signs(&values, cells.len() - values.len())
    }
}

fn is_drawn_in_signs(values: &[Token], blanks: usize) -> bool {
    let values = without_labels(values);
    let count = |test: &dyn Fn(&Token) -> bool| values.iter().filter(|cell| test(cell)).count();
    let is_sign = |cell: &Token| {
        matches!(cell.kind, Kind::Marks | Kind::Cell) || cell.is_bits() && cell.text.len() > 2
    };
    let signs = count(&is_sign);
    let bits = count(&|cell| cell.is_entry() && !is_sign(cell));
    let strays = count(&|cell| could_be_label(cell) && !cell.is_bits() && !is_piece(cell.text));

    let squares = blanks + values.iter().flat_map(|cell| cell.spelled_out()).take(2).count();
    // `Q1` is a numbered queen only if there are empty squares beside it.
    let is_chess = signs == 0 && blanks < 2 && !has_zero(values);
    let is_two_symbols = has_two_texts(values) && (strays == 0 || values.len() >= 4);
    // A mistyped square does not stop it being a row.
    let is_mostly_signs = 2 * (signs + blanks) > values.len() + blanks
        && bits <= if values.len() > 5 { 3 } else { 1 }
        && strays <= usize::from(signs >= 2);
    squares >= 2 && !is_chess && (is_two_symbols || is_mostly_signs)
}

fn without_labels<'t, 'a>(cells: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match cells {
        [first, middle @ .., last]
            if could_be_label(first) && first.text == last.text && middle.len() > 1 =>
        {
            middle
        }
        [first, only] if first.is_bits() && only.text.len() == 1 => cells,
        [first, rest @ ..] if could_be_label(first) && !rest.is_empty() => rest,
        [rest @ .., last] if last.kind == Kind::Number && !last.is_bits() => rest,
        _ => cells,
    }
}

fn could_be_label(cell: &Token) -> bool {
    matches!(cell.kind, Kind::Number | Kind::Chess)
}

fn is_drawn_in_numbers(values: &[Token], cells: &[Token]) -> bool {
    let blanks = cells.len() - values.len();
    let is_ruled = |cell: &&Token| {
        cell.kind == Kind::Blank && (cell.gap.widest == Break::Bar || cell.boxed.is_some())
    };
    let is_matrix = |cells: &[Token]| {
        let is_all =
            |test: fn(&Token) -> bool| cells.iter().all(|cell| cell.text == "1" || test(cell));
        cells.len() >= 3
            && (is_all(|cell| cell.text == "0") || is_all(|cell| cell.kind == Kind::Nothing))
    };
    match *values {
        [] => blanks >= 2,
        [only] if only.text.len() > 1 && only.is_bits() => true,
        [only] if only.text.len() > 1 && blanks < 2 => {
            is_nearly_uniform(&Vec::from_iter(only.spelled_out()))
        }
        [only] => blanks >= 1 && only.text == "1" || cells.iter().filter(is_ruled).count() >= 2,
        [_, second] if blanks >= 2 && second.text == "1" => true,
        [label, row] if row.is_bits() && row.text.len() > 2 => {
            row.text.starts_with('0') || label.text.len() < 3
        }
        [first, ref middle @ .., last] => {
            values.iter().all(Token::is_bits)
                || is_matrix(values)
                || is_matrix(&values[1..])
                || is_matrix(&values[..values.len() - 1])
                || first.text == last.text && is_matrix(middle)
                || is_nearly_uniform(values)
        }
    }
}

/// Whether all but one of the cells are alike, as in `0 8 0 0`. Rows of `-1` are unfinished lists.
fn is_nearly_uniform(cells: &[Token]) -> bool {
    let is_ground = |ground: &Token| {
        let others = cells.iter().filter(|cell| cell.text != ground.text).count();
        ground.kind != Kind::Nothing
            && others <= 1
            && cells.len() >= if ground.text == "0" { 3 } else { 4 }
    };
    cells.iter().take(2).any(is_ground)
}
