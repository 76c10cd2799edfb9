//! The one [`Board`] that answers for all of the sprint's boards, whose rows live in JavaScript.
//!
//! A learner's search asks millions of times, and may ask from inside a sandbox. So there is one
//! function, of plain numbers, which never throws. `www/sprint/referee.ts` names its requests.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::{Board, Line, LineKind, Piece, Square};

thread_local! {
    static BOARD: RefCell<Option<Board>> = const { RefCell::new(None) };
}

// A request about a kind of line or a piece adds its position in `LineKind::ALL` or `Piece::ALL`.
const CONFLICT_ON_LINE: usize = 0;
const ANY_CONFLICT_OF_KIND: usize = 4;
const INDEX_OF_LINE: usize = 8;
const ANY_CONFLICT: usize = 12;
const CONFLICT_THROUGH_SQUARE: usize = 14;
const TOGGLE: usize = 16;
const RESET: usize = 17;
const LARGEST_SIZE: usize = 18;

/// Yes is 1 and no is 0. A request that has no answer, such as one about row 2.5, gets NaN.
#[wasm_bindgen(js_name = sprintReferee)]
pub fn sprint_referee(request: usize, first: f64, second: f64) -> f64 {
    BOARD.with_borrow_mut(|board| answer(board, request, first, second)).map_or(f64::NAN, f64::from)
}

fn answer(board: &mut Option<Board>, request: usize, first: f64, second: f64) -> Option<i32> {
    let whole = |number: f64| (number as isize as f64 == number).then_some(number as isize);
    // The square may be off the board, and its diagonals may still cross it.
    let square =
        || Some(Square::new(whole(first)?.cast_unsigned(), whole(second)?.cast_unsigned()));
    let (kind, piece) = (LineKind::ALL[request % 4], Piece::ALL[request % 2]);
    Some(match request {
        CONFLICT_ON_LINE..ANY_CONFLICT_OF_KIND => {
            board.as_ref()?.has_conflict_on(Line::new(kind, whole(first)?)).into()
        }
        ANY_CONFLICT_OF_KIND..INDEX_OF_LINE => board.as_ref()?.has_any_conflict(kind).into(),
        INDEX_OF_LINE..ANY_CONFLICT => square()?.line(kind).index() as i32,
        ANY_CONFLICT..CONFLICT_THROUGH_SQUARE => board.as_ref()?.has_conflicts(piece).into(),
        CONFLICT_THROUGH_SQUARE..TOGGLE => {
            board.as_ref()?.has_conflict_through(square()?, piece).into()
        }
        TOGGLE => board.as_mut()?.toggle_piece(square()?).ok()?.into(),
        RESET => {
            *board = Board::new(whole(first)?.cast_unsigned()).ok();
            board.is_some().into()
        }
        LARGEST_SIZE => Board::MAX_SIZE as i32,
        _ => return None,
    })
}
