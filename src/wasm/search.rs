//! Bindings for `search`.

use wasm_bindgen::prelude::*;

use super::arguments::{self, Checked, MAX_SAFE_INTEGER, range_error};
use crate::search::{self, OutOfReach, Path, Solutions, Solver, Step};

/// `{ ...puzzle, strategy? }`.
fn solver(options: &JsValue) -> Checked<Solver> {
    let puzzle = arguments::puzzle(options)?;
    Ok(Solver::new(&puzzle, arguments::strategy(&arguments::field(options, "strategy")?)?))
}

/// An index, or a number of steps.
pub(super) fn count(value: &JsValue, name: &str) -> Checked<u64> {
    arguments::integer(value, name, 0, MAX_SAFE_INTEGER).map(i64::cast_unsigned)
}

/// A `number`, where wasm-bindgen would make a `bigint`. No counter passes `Solver::MAX_INDEX`.
pub(super) fn number(count: u64) -> JsValue {
    JsValue::from_f64(count as f64)
}

/// A step as bytes, for `www/engine/solver.ts`: kind, row, col, then the attacker's row,
/// col and line or three zeros, then the columns.
fn pack(step: Step) -> Vec<u8> {
    let by = step.by.map_or([0; 3], |by| [by.from.row as u8, by.from.col as u8, by.line as u8]);
    let head = [step.kind as u8, step.square.row as u8, step.square.col as u8];
    [&head[..], &by, &step.columns].concat()
}

#[wasm_bindgen]
pub struct CoreSolver(Solver);

#[wasm_bindgen]
impl CoreSolver {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Checked<CoreSolver> {
        solver(options).map(Self)
    }

    pub fn index(&self) -> f64 {
        self.0.index() as f64
    }

    pub fn forward(&mut self) -> Checked<Option<Vec<u8>>> {
        match self.0.next() {
            Some(step) => Ok(Some(pack(step))),
            // At the last index the search may not be over, which `advance` reports.
            None => self.0.advance(1).map(|_| None).map_err(range_error),
        }
    }

    pub fn backward(&mut self) -> Option<Vec<u8>> {
        self.0.previous().map(pack)
    }

    pub fn seek(&mut self, index: &JsValue) -> Checked<()> {
        self.0.seek(count(index, "index")?).map_err(range_error)
    }

    pub fn advance(&mut self, steps: &JsValue) -> Checked<f64> {
        Ok(self.0.advance(count(steps, "steps")?).map_err(range_error)? as f64)
    }

    pub fn total(&mut self) -> Checked<f64> {
        Ok(self.0.total().map_err(range_error)? as f64)
    }
}

#[wasm_bindgen]
pub struct CoreSolutions(Solutions);

#[wasm_bindgen]
impl CoreSolutions {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue) -> Checked<CoreSolutions> {
        Ok(Self(search::solutions(&arguments::puzzle(puzzle)?)))
    }

    pub fn forward(&mut self) -> Checked<Option<Vec<u8>>> {
        Ok(self.0.next().transpose().map_err(range_error)?.map(|columns| columns.to_vec()))
    }
}

/// Whether a solution is the first among its rotations and reflections.
#[wasm_bindgen(js_name = isFirstOfItsKind)]
pub fn is_first_of_its_kind(puzzle: &JsValue, columns: &[u8]) -> Checked<bool> {
    let columns = Path::new(columns).ok_or_else(|| range_error("that is no solution"))?;
    Ok(search::is_first_of_its_kind(&arguments::puzzle(puzzle)?, &columns))
}

/// What a slice of work came to: `undefined` while there is more, and `null` if there is too much.
pub(super) fn progress<T>(
    slice: Result<Option<T>, OutOfReach>,
    convert: fn(T) -> JsValue,
) -> JsValue {
    slice.map_or(JsValue::NULL, |result| result.map_or(JsValue::UNDEFINED, convert))
}
