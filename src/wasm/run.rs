//! Bindings for [`crate::run`]. `www/engine/run-types.ts` describes the values.
//!
//! A method that does a slice of work returns `undefined` while there is more to do.

use std::task::Poll;

use js_sys::{BigInt, Uint32Array};
use wasm_bindgen::prelude::*;

use super::arguments::{self, Checked, field, range_error};
use super::search::count;
use super::values::{assign, object, squares, tagged};
use crate::run::{
    LocalSearch, Method, NodeCounter, Nodes, Options, Outcomes, Run, Step, Stuck, Trials,
};
use crate::{Size, Square};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as run from '../run-types.ts'";

/// More than any board needs, and few enough that a search on a plateau soon ends.
const MOST_SIDEWAYS: i64 = 100_000;

/// Any of the ten strategies by name; the default if there is none.
fn method(value: &JsValue) -> Checked<Method> {
    if value.is_undefined() {
        return Ok(Method::default());
    }
    Ok(Method::ALL[arguments::choice(value, "strategy", &Method::ALL.map(Method::name))?])
}

/// `{ strategy?, seed?, sideways? }`.
pub fn options(value: &JsValue) -> Checked<Options> {
    let setting = |name, max| {
        let given = field(value, name)?;
        if given.is_undefined() { Ok(0) } else { arguments::integer(&given, name, 0, max) }
    };
    Ok(Options::new(method(&field(value, "strategy")?)?)
        .seed(setting("seed", u32::MAX.into())? as u32)
        .sideways(setting("sideways", MOST_SIDEWAYS)? as u32))
}

pub const fn stuck_name(stuck: Stuck) -> &'static str {
    match stuck {
        Stuck::LocalMinimum => "local-minimum",
        Stuck::Plateau => "plateau",
        Stuck::NoBetterSquare => "no-better-square",
        Stuck::OutOfMoves => "out-of-moves",
    }
}

#[wasm_bindgen]
pub struct CoreRun(Run);

#[wasm_bindgen]
impl CoreRun {
    #[wasm_bindgen(constructor)]
    pub fn new(value: &JsValue) -> Checked<Self> {
        Ok(Self(Run::new(&arguments::puzzle(value)?, options(value)?)))
    }

    pub fn index(&self) -> f64 {
        self.0.index() as f64
    }

    #[wasm_bindgen(unchecked_return_type = "run.RunStep['pieces']")]
    pub fn pieces(&self) -> JsValue {
        squares(self.0.pieces())
    }

    #[wasm_bindgen(unchecked_return_type = "run.RunStep | undefined")]
    pub fn forward(&mut self) -> Checked<JsValue> {
        match self.0.next() {
            Some(taken) => Ok(step(taken, self.0.pieces())),
            // At the last index the search may not be over, which `advance` reports.
            None => self.0.advance(1).map(|_| JsValue::UNDEFINED).map_err(range_error),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "run.RunStep | undefined")]
    pub fn backward(&mut self) -> JsValue {
        let pieces = self.0.pieces();
        self.0.previous().map(|undone| step(undone, pieces)).into()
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

fn step(step: Step, pieces: Vec<Square>) -> JsValue {
    let at = |square: Square| [("row", square.row.into()), ("col", square.col.into())];
    let value = assign(tagged(step.kind.name(), &at(step.square)), &[("pieces", squares(pieces))]);
    match (step.by, step.closed_row) {
        (Some(by), _) => {
            let by = assign(object(&at(by.from)), &[("line", by.line.name().into())]);
            assign(value, &[("by", by)])
        }
        (_, Some(row)) => assign(value, &[("closedRow", row.into())]),
        _ => value,
    }
}

/// Runs a local search to its end, on a board of any size that it takes.
#[wasm_bindgen(js_name = searchLocally, unchecked_return_type = "run.LocalResult")]
pub fn search_locally(value: &JsValue) -> Checked<JsValue> {
    let options = options(value)?;
    let (n, search) = if arguments::is_plain(value)? {
        let n = arguments::size(&field(value, "n")?, Size::MAX)?.get();
        (n, LocalSearch::on_empty_board(n, arguments::piece(&field(value, "piece")?)?, options))
    } else {
        let puzzle = arguments::puzzle(value)?;
        (puzzle.size().get(), LocalSearch::new(&puzzle, options))
    };
    let mut search = search.map_err(range_error)?;
    search.by_ref().for_each(drop);
    let solution = search.solution().filter(|columns| columns.len() == n);
    // A million numbers cross in one call.
    let typed_array = |columns: &[usize]| {
        Uint32Array::from(&Vec::from_iter(columns.iter().map(|&col| col as u32))[..]).into()
    };
    Ok(object(&[
        ("solution", solution.map_or(JsValue::NULL, typed_array)),
        ("stuck", search.stuck().map_or(JsValue::NULL, |stuck| stuck_name(stuck).into())),
        ("moves", (search.moves() as f64).into()),
        ("h", search.h().into()),
    ]))
}

#[wasm_bindgen]
pub struct CoreTrials(Trials);

#[wasm_bindgen]
impl CoreTrials {
    #[wasm_bindgen(constructor)]
    pub fn new(value: &JsValue, starts: u32) -> Checked<Self> {
        Trials::new(&arguments::puzzle(value)?, options(value)?, starts)
            .map(Self)
            .map_err(range_error)
    }

    /// Does a slice of work, and says whether every start has been tried.
    pub fn work(&mut self) -> bool {
        self.0.work().is_ready()
    }

    #[wasm_bindgen(unchecked_return_type = "run.Trials")]
    pub fn outcomes(&self) -> JsValue {
        let convert = |Outcomes { starts, moves }| {
            object(&[("starts", starts.into()), ("moves", (moves as f64).into())])
        };
        object(&[("solved", convert(self.0.solved())), ("stuck", convert(self.0.stuck()))])
    }
}

#[wasm_bindgen]
pub struct CoreNodeCounter(NodeCounter);

#[wasm_bindgen]
impl CoreNodeCounter {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &JsValue) -> Checked<Self> {
        Ok(Self(NodeCounter::new(&arguments::puzzle(puzzle)?)))
    }

    #[wasm_bindgen(js_name = inAll, unchecked_return_type = "run.Nodes | undefined")]
    pub fn in_all(&mut self, strategy: &JsValue) -> Checked<JsValue> {
        Ok(or_undefined(self.0.in_all(tree_method(strategy)?).map(nodes)))
    }

    #[wasm_bindgen(js_name = toFirst, unchecked_return_type = "run.Nodes | null | undefined")]
    pub fn until_first(&mut self, strategy: &JsValue) -> Checked<JsValue> {
        let found = self.0.until_first(tree_method(strategy)?);
        Ok(or_undefined(found.map(|found| found.map_or(JsValue::NULL, nodes))))
    }
}

fn tree_method(value: &JsValue) -> Checked<Method> {
    let method = method(value)?;
    if method.is_local() {
        return Err(range_error(format_args!(
            "{} cannot count: a local search has no tree, and stops at the first solution it finds",
            method.name()
        )));
    }
    Ok(method)
}

fn nodes(nodes: Nodes<BigInt>) -> JsValue {
    let figure = |figure: Option<BigInt>| figure.map_or(JsValue::NULL, JsValue::from);
    object(&[
        ("checked", figure(nodes.checked)),
        ("promising", figure(nodes.promising)),
        ("placements", figure(nodes.placements)),
    ])
}

fn or_undefined(slice: Poll<JsValue>) -> JsValue {
    if let Poll::Ready(value) = slice { value } else { JsValue::UNDEFINED }
}
