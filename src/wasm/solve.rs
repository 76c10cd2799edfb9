//! Bindings for [`crate::solve`].

use std::task::Poll;

use wasm_bindgen::prelude::*;

use super::arguments::{self, Checked, range_error};
use super::values;
use crate::solve::{self, Completion};
use crate::{Board, Size};

/// Some seconds of work. It is counted in positions, so that every machine gives one answer.
const BUDGET: u32 = 2_000_000;

enum Work {
    Constructed(Option<Vec<usize>>),
    Searching(Box<Completion>),
}

#[wasm_bindgen]
pub struct CoreCompletion(Work);

#[wasm_bindgen]
impl CoreCompletion {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue) -> Checked<Self> {
        Ok(Self(if arguments::is_plain(puzzle)? {
            let size = arguments::size(&arguments::field(puzzle, "n")?, Size::MAX)?;
            let piece = arguments::piece(&arguments::field(puzzle, "piece")?)?;
            Work::Constructed(solve::construct(size, piece))
        } else {
            Work::Searching(Box::new(Completion::new(&arguments::puzzle(puzzle)?)))
        }))
    }

    /// A solution, null if there is none, or undefined if this many positions did not settle it.
    #[wasm_bindgen(unchecked_return_type = "number[] | null | undefined")]
    pub fn advance(&mut self, positions: u32) -> JsValue {
        match &mut self.0 {
            Work::Constructed(solution) => columns(solution.as_deref()),
            Work::Searching(completion) => match completion.advance(positions) {
                Poll::Ready(solution) => columns(solution.as_deref()),
                Poll::Pending => JsValue::UNDEFINED,
            },
        }
    }
}

/// A solution, or null if there is none. It throws if the budget settles neither.
#[wasm_bindgen(unchecked_return_type = "number[] | null")]
pub fn solve(puzzle: &JsValue) -> Checked<JsValue> {
    let answer = CoreCompletion::new(puzzle)?.advance(BUDGET);
    if answer.is_undefined() {
        return Err(range_error(format_args!(
            "solve looks at {BUDGET} positions at most, and this puzzle needs more. \
             The page and the command \"nqueens-viewer solve\" have no such limit."
        )));
    }
    Ok(answer)
}

#[wasm_bindgen(js_name = findSolution, unchecked_return_type = "number[] | null")]
pub fn find_solution(n: &JsValue, piece: &JsValue) -> Checked<JsValue> {
    let size = arguments::size(n, Board::MAX_SIZE)?;
    Ok(columns(solve::find(size, arguments::piece(piece)?).as_deref()))
}

fn columns(solution: Option<&[usize]>) -> JsValue {
    solution.map_or(JsValue::NULL, |columns| values::numbers(columns.iter().copied()))
}
