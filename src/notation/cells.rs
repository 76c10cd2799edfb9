//! What a run of cells looks like: a list of columns, the heads of a table, or a row of squares.

use super::symbols::is_piece;
use super::token::{Break, Kind, Token};

/// The cells that are not blank.
pub fn filled<'c, 'a>(cells: &'c [Token<'a>]) -> impl Iterator<Item = &'c Token<'a>> + Clone {
    cells.iter().filter(|cell| !cell.is_blank())
}

/// Whether the tokens are the numbers from 0, or from 1, in some order.
pub fn is_permutation(tokens: &[Token]) -> bool {
    let n = tokens.len();
    let mut seen = vec![false; n + 1];
    let is_new = |token: &Token| {
        let seen = token.number().and_then(|number| seen.get_mut(number));
        seen.is_some_and(|seen| !std::mem::replace(seen, true))
    };
    tokens.iter().all(is_new) && !(seen[0] && seen[n])
}

/// Whether the tokens are a board beyond doubt. Fewer than four are a permutation too easily.
pub fn is_long_permutation(tokens: &[Token]) -> bool {
    tokens.len() >= 4 && is_permutation(tokens)
}

/// Whether each number is a column of a board with a row for each token.
pub fn is_in_range(tokens: &[Token]) -> bool {
    size_needed(tokens) <= tokens.len()
}

/// The size of the smallest board that has all these columns.
pub fn size_needed(tokens: &[Token]) -> usize {
    largest(tokens) + usize::from(has_zero(tokens))
}

/// Whether no more than two different tokens are among them.
pub fn has_two_texts(tokens: &[Token]) -> bool {
    let mut others = tokens.iter().filter(|token| token.text != tokens[0].text);
    others.next().is_none_or(|second| others.all(|token| token.text == second.text))
}

pub fn has_zero(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.number() == Some(0))
}

pub fn largest(tokens: &[Token]) -> usize {
    tokens.iter().filter_map(Token::number).max().unwrap_or(0)
}

/// Whether the tokens count up as the heads of columns do: `0 1 2`, `a b c`, `V1 V2 V3`.
pub fn is_counting(tokens: &[Token]) -> bool {
    let place = |token: &Token| match token.text.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => token.ordinal(),
    };
    let stem = |token: &Token<'_>| {
        token.text.find(|c: char| c.is_ascii_digit()).map(|at| token.text[..at].to_owned())
    };
    let mut heads = filled(tokens).peekable();
    let Some(&first) = heads.peek() else { return false };
    let Some(start @ (0 | 1)) = place(first) else { return false };
    // Narrow boards print only the last digit.
    let fits =
        |(head, at)| [at, at % 10].map(Some).contains(&place(head)) && stem(head) == stem(first);
    heads.clone().count() >= 3 && heads.zip(start..).all(fits)
}

/// Whether cells could be a row of squares, with or without a label at either end.
pub fn is_drawn(cells: &[Token]) -> bool {
    let values = Vec::from_iter(filled(cells).copied());
    if is_counting(cells) || values.iter().any(|cell| cell.is_word() || cell.kind == Kind::Fen) {
        false
    } else if values.iter().all(Token::is_entry) {
        is_drawn_in_numbers(&values, cells)
    } else {
        is_drawn_in_signs(&values, cells.len() - values.len())
    }
}

/// For cells that are not all numbers. `values` are those that are not blank.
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

/// For cells that are all numbers or blank. `values` are those that are not blank.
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
    let is_background = |background: &Token| {
        let others = cells.iter().filter(|cell| cell.text != background.text).count();
        background.kind != Kind::Nothing
            && others <= 1
            && cells.len() >= if background.text == "0" { 3 } else { 4 }
    };
    cells.iter().take(2).any(is_background)
}
