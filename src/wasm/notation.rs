//! Bindings for [`crate::notation`].

use js_sys::{Object, RangeError, Reflect, SyntaxError};
use wasm_bindgen::prelude::*;

use super::arguments::{self, Checked};
use super::values;
use crate::notation::{self, Placement, Problem, ReadError, Reading};

#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "import('../notation.ts').Reading")]
pub fn read_board(text: &str) -> Checked<JsValue> {
    let (placement, result) = read(text)?;
    set(&result, "pieces", values::squares(placement.pieces().iter().copied()));
    Ok(result)
}

/// Reads and judges in one call, so that a million pieces never become JavaScript values.
#[wasm_bindgen(js_name = checkBoard, unchecked_return_type = "import('../notation.ts').Check")]
pub fn check_board(text: &str, piece: &JsValue) -> Checked<JsValue> {
    let piece = arguments::piece(piece)?;
    let (placement, result) = read(text)?;
    let judgement = placement.judge(piece);
    set_number(&result, "pieceCount", placement.pieces().len());
    set(&result, "solved", judgement.is_solution.into());
    set(&result, "attackCount", (judgement.pairs as f64).into());
    set(&result, "attacks", values::list(judgement.first_pairs.into_iter().map(values::attack)));
    Ok(result)
}

/// The board, and an object that says how it was read.
fn read(text: &str) -> Checked<(Placement, JsValue)> {
    let Reading { placement, format, counts_from } = notation::read(text).map_err(exception)?;
    let result = Object::new().into();
    set_number(&result, "n", placement.size().get());
    set(&result, "format", format.name().into());
    set_number(&result, "countsFrom", counts_from);
    Ok((placement, result))
}

/// A `RangeError` for a text that is past a limit, and otherwise a `SyntaxError`.
fn exception(error: ReadError) -> JsValue {
    let message = error.to_string();
    let thrown = match error.problem {
        Problem::TooLong | Problem::TooLarge => RangeError::new(&message).into(),
        _ => SyntaxError::new(&message).into(),
    };
    set(&thrown, "code", error.problem.code().into());
    set(&thrown, "found", error.found.as_str().into());
    let set_number = |key, number| set_number(&thrown, key, number);
    set_number("line", error.line);
    set_number("column", error.column);
    match error.problem {
        Problem::OffBoard { n } | Problem::ZeroAndN { n } => set_number("n", n),
        Problem::Ragged { length, expected } => {
            set_number("length", length);
            set_number("expected", expected);
        }
        Problem::NotSquare { rows, columns } => {
            set_number("rows", rows);
            set_number("columns", columns);
        }
        _ => {}
    }
    thrown
}

fn set(object: &JsValue, key: &str, value: JsValue) {
    // Setting a property of an object made here cannot fail.
    let _ = Reflect::set(object, &key.into(), &value);
}

fn set_number(object: &JsValue, key: &str, number: usize) {
    set(object, key, number.into());
}
