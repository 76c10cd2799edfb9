//! Bindings for [`crate::notation`].

use js_sys::{RangeError, SyntaxError};
use wasm_bindgen::prelude::*;

use super::arguments::{self, Checked, range_error};
use super::values::{self, assign, object};
use crate::Board;
use crate::notation::{self, Format, Placement, Problem, ReadError, Reading};

#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "import('../notation.ts').Reading")]
pub fn read_board(text: &str) -> Checked<JsValue> {
    let (placement, how_read) = read(text)?;
    Ok(assign(how_read, &[("pieces", values::squares(placement.pieces().iter().copied()))]))
}

/// Reads and judges in one call, so that a million pieces never become JavaScript values.
#[wasm_bindgen(js_name = checkBoard, unchecked_return_type = "import('../notation.ts').Check")]
pub fn check_board(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "string | undefined")] piece: &JsValue,
) -> Checked<JsValue> {
    let piece = arguments::piece(piece)?;
    let (placement, how_read) = read(text)?;
    let judgement = placement.judge(piece);
    let fields = [
        ("pieceCount", placement.pieces().len().into()),
        ("solved", judgement.is_solution.into()),
        ("attackCount", (judgement.pairs as f64).into()),
        ("attacks", values::list(judgement.first_pairs.into_iter().map(values::attack))),
    ];
    Ok(assign(how_read, &fields))
}

#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(
    n: usize,
    #[wasm_bindgen(unchecked_param_type = "import('../types.ts').Square[]")] pieces: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "import('../notation.ts').Format")] format: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] piece: &JsValue,
) -> Checked<Option<String>> {
    let mut board = Board::new(n).map_err(range_error)?;
    for square in arguments::squares(pieces, "pieces", board.size())? {
        board.toggle_piece(square).map_err(range_error)?;
    }
    let format = Format::ALL[arguments::choice(format, "format", &Format::ALL.map(Format::name))?];
    Ok(notation::write(&board, format, arguments::piece(piece)?))
}

/// The board, and an object that says how it was read.
fn read(text: &str) -> Checked<(Placement, JsValue)> {
    let Reading { placement, format, counts_from } = notation::read(text).map_err(exception)?;
    let how_read = object(&[
        ("n", placement.size().get().into()),
        ("format", format.name().into()),
        ("countsFrom", counts_from.into()),
    ]);
    Ok((placement, how_read))
}

/// A `RangeError` for a text that is past a limit, and otherwise a `SyntaxError`.
fn exception(error: ReadError) -> JsValue {
    let message = error.to_string();
    let thrown = match error.problem {
        Problem::TooLong | Problem::TooLarge => RangeError::new(&message).into(),
        _ => SyntaxError::new(&message).into(),
    };
    let place = [
        ("code", error.problem.code().into()),
        ("found", error.found.as_str().into()),
        ("line", error.line.into()),
        ("column", error.column.into()),
    ];
    let numbers: &[_] = match error.problem {
        Problem::OffBoard { n } | Problem::ZeroAndN { n } => &[("n", n)],
        Problem::Ragged { length, expected } => &[("length", length), ("expected", expected)],
        Problem::NotSquare { rows, columns } => &[("rows", rows), ("columns", columns)],
        _ => &[],
    };
    let with_number =
        |thrown, &(key, number): &(&str, usize)| assign(thrown, &[(key, number.into())]);
    numbers.iter().fold(assign(thrown, &place), with_number)
}
