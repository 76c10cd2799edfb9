//! What the viewer's sentences need to know about a board.

use wasm_bindgen::prelude::*;

use super::arguments::{self, Checked};
use super::values::{line, list};
use crate::Puzzle;
use crate::solve::{self, Blame};

/// The lines along which a piece on this square attacks.
#[wasm_bindgen(js_name = attackLines, unchecked_return_type = "import('../types.ts').Line[]")]
pub fn attack_lines(
    n: &JsValue,
    piece: &JsValue,
    row: &JsValue,
    col: &JsValue,
) -> Checked<JsValue> {
    let size = arguments::size(n, Puzzle::MAX_SIZE)?;
    let (square, piece) = (arguments::square(row, col, size)?, arguments::piece(piece)?);
    Ok(list(piece.line_kinds().iter().map(|&kind| line(square.line(kind), size))))
}

/// What to blame for a puzzle that has no solution.
#[wasm_bindgen(unchecked_return_type = "'size' | 'blocks' | 'pins' | 'both'")]
pub fn blame(puzzle: &JsValue) -> Checked<JsValue> {
    Ok(JsValue::from(match solve::blame(&arguments::puzzle(puzzle)?) {
        Blame::Size => "size",
        Blame::Blocks => "blocks",
        Blame::Pins => "pins",
        Blame::Both => "both",
    }))
}
