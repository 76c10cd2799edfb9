//! Measuring whole searches, for background tasks.

use js_sys::{BigInt, BigUint64Array};
use wasm_bindgen::prelude::*;

use super::{number, puzzle_and_strategy, solver};
use crate::search::{self, OutOfReach, Surveyor};
use crate::wasm::arguments::Checked;
use crate::wasm::values::{list, object};

/// Each method does a slice of work. It returns `undefined` while there is more to do, and `null`
/// if the search is too large.
#[wasm_bindgen]
pub struct CoreSurveyor(Surveyor);

#[wasm_bindgen]
impl CoreSurveyor {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Checked<CoreSurveyor> {
        Ok(Self(Surveyor::new(solver(options)?)))
    }

    /// A `Survey`, with `landmarks` for `CoreSearch.adopt`.
    pub fn survey(&mut self) -> JsValue {
        progress(self.0.work(), |survey| {
            object(&[
                ("steps", number(survey.total.steps())),
                ("tried", number(survey.total.tried())),
                ("solutions", number(survey.total.solutions)),
                ("marks", list(survey.marks.iter().copied().map(number))),
                ("landmarks", BigUint64Array::from(&survey.landmarks[..]).into()),
            ])
        })
    }

    /// The squares tried, as a `bigint`.
    pub fn tried(&mut self) -> JsValue {
        progress(self.0.work_on_total(), |total| total.tried().into())
    }
}

fn progress<T>(slice: Result<Option<T>, OutOfReach>, convert: fn(T) -> JsValue) -> JsValue {
    slice.map_or(JsValue::NULL, |result| result.map_or(JsValue::UNDEFINED, convert))
}

#[wasm_bindgen(js_name = triesByFormula)]
pub fn tries_by_formula(options: &JsValue) -> Checked<Option<BigInt>> {
    let (puzzle, strategy) = puzzle_and_strategy(options)?;
    Ok(search::tries_by_formula(&puzzle, strategy))
}
