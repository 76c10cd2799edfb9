//! The one [`Board`] that answers for all of the sprint's boards, whose rows live in JavaScript.
//!
//! A learner's search calls these millions of times, so they take plain numbers, which
//! `www/sprint` has checked. A kind or a piece is its position in `ALL`.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::arguments::{self, Checked, range_error};
use crate::{Board, Line, LineKind, Piece, Square};

thread_local! {
    static SHARED: RefCell<Option<Board>> = const { RefCell::new(None) };
}

#[wasm_bindgen(js_name = sharedReset)]
pub fn shared_reset(n: &JsValue) -> Checked<()> {
    let board = Board::new(arguments::natural(n, "n", Board::MAX_SIZE)?).map_err(range_error)?;
    SHARED.set(Some(board));
    Ok(())
}

#[wasm_bindgen(js_name = sharedToggle)]
pub fn shared_toggle(row: usize, col: usize) -> bool {
    ask(|board| board.toggle_piece(Square::new(row, col)) == Ok(true))
}

#[wasm_bindgen(js_name = sharedHasConflictOn)]
pub fn shared_has_conflict_on(kind: usize, index: isize) -> bool {
    ask(|board| board.has_conflict_on(Line::new(pick(LineKind::ALL, kind), index)))
}

#[wasm_bindgen(js_name = sharedHasAnyConflict)]
pub fn shared_has_any_conflict(kind: usize) -> bool {
    ask(|board| board.has_any_conflict(pick(LineKind::ALL, kind)))
}

#[wasm_bindgen(js_name = sharedHasConflicts)]
pub fn shared_has_conflicts(piece: usize) -> bool {
    ask(|board| board.has_conflicts(pick(Piece::ALL, piece)))
}

/// The square may be off the board, and its diagonals may still cross it.
#[wasm_bindgen(js_name = sharedHasConflictThrough)]
pub fn shared_has_conflict_through(row: isize, col: isize, piece: usize) -> bool {
    let square = Square::new(row.cast_unsigned(), col.cast_unsigned());
    ask(|board| board.has_conflict_through(square, pick(Piece::ALL, piece)))
}

fn ask(question: impl FnOnce(&mut Board) -> bool) -> bool {
    SHARED.with_borrow_mut(|board| board.as_mut().is_some_and(question))
}

const fn pick<T: Copy, const N: usize>(all: [T; N], position: usize) -> T {
    all[position % N]
}
