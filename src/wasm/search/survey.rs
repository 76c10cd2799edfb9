//! Measuring whole searches, for background tasks.
//!
//! Each method does a slice of work. It returns `undefined` while there is more to do, and `null`
//! if the search is too large.

use js_sys::{BigInt, BigUint64Array};
use wasm_bindgen::prelude::*;

use super::{number, solver};
use crate::search::{Comparison, OutOfReach, Surveyor, tries_by_formula};
use crate::wasm::arguments::{self, Checked};
use crate::wasm::values::{list, object};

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
}

#[wasm_bindgen]
pub struct CoreComparison(Comparison);

#[wasm_bindgen]
impl CoreComparison {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue) -> Checked<CoreComparison> {
        Ok(Self(Comparison::new(&arguments::puzzle(puzzle)?)))
    }

    /// The squares that a strategy tries, as a `bigint`.
    pub fn tried(&mut self, name: &JsValue) -> Checked<JsValue> {
        let strategy = arguments::strategy(name)?;
        Ok(match tries_by_formula::<BigInt>(self.0.puzzle(), strategy) {
            Some(tries) => tries.into(),
            None => progress(self.0.work(strategy), JsValue::from),
        })
    }
}

fn progress<T>(slice: Result<Option<T>, OutOfReach>, convert: fn(T) -> JsValue) -> JsValue {
    slice.map_or(JsValue::NULL, |result| result.map_or(JsValue::UNDEFINED, convert))
}
