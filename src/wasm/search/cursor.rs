//! The viewer's place in a search. `www/engine/search.ts` describes the methods and their values.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::{count, number, pack, solver};
use crate::Puzzle;
use crate::search::{self, Fate, Goal, Judges, Jump, Path, Solver, Step, Travel, Visit};
use crate::wasm::arguments::{self, Checked};
use crate::wasm::values::{list, numbers, object, square, squares};

/// The work between two looks at the clock: about a tenth of a millisecond.
const SLICE: u64 = 1 << 14;

/// Subtrees that a formula measures cost no time, so play would otherwise run out of indices in
/// one frame. At this many steps a frame they last for a day and a half.
const MOST_STEPS_IN_PLAY: f64 = 1e9;

#[wasm_bindgen]
pub struct CoreSearch {
    solver: Solver,
    clock: Performance,
    goal: Option<Goal>,
    /// The index at which the goal was set.
    origin: u64,
}

#[wasm_bindgen]
impl CoreSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Checked<CoreSearch> {
        // There is no `window` in Node or in a worker.
        let clock = Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        Ok(Self { solver: solver(options)?, clock, goal: None, origin: 0 })
    }

    /// A `Moment`, with its two steps packed.
    pub fn moment(&self) -> JsValue {
        let (solver, tally) = (&self.solver, self.solver.tally());
        let cause = solver.backtrack_cause().map(|fate| match fate {
            Fate::Branch => "exhausted",
            fate => fate_name(fate),
        });
        let judges = match solver.judges() {
            Judges::BeforePlacing => "before-placing",
            Judges::AfterPlacing => "after-placing",
            Judges::OnAFullBoard => "on-a-full-board",
        };
        let masks = solver.masks().map(|masks| {
            object(&[
                ("columns", masks.columns.into()),
                ("major", masks.major.into()),
                ("minor", masks.minor.into()),
                ("free", masks.free.into()),
            ])
        });
        object(&[
            ("index", number(solver.index())),
            ("step", packed(solver.peek_back())),
            ("next", packed(solver.peek())),
            ("candidate", solver.candidate().map_or(JsValue::NULL, square)),
            ("judges", judges.into()),
            ("columns", columns(&solver.columns())),
            ("tried", number(tally.tried())),
            ("backtracks", number(tally.backtracks)),
            ("solutions", number(tally.solutions)),
            ("cause", cause.map_or(JsValue::NULL, JsValue::from)),
            ("rejected", squares(solver.rejected())),
            ("written", columns(&solver.written())),
            ("masks", list(masks)),
        ])
    }

    pub fn forward(&mut self) -> bool {
        self.goal = None;
        self.solver.next().is_some()
    }

    pub fn backward(&mut self) -> bool {
        self.goal = None;
        self.solver.previous().is_some()
    }

    pub fn play(&mut self, steps: f64, milliseconds: f64, stop_at_solution: bool) -> f64 {
        self.goal = None;
        let start = self.solver.index();
        let step = start + steps.clamp(0.0, MOST_STEPS_IN_PLAY) as u64;
        let solution = if stop_at_solution { self.solver.tally().solutions + 1 } else { u64::MAX };
        if step > start {
            self.travel_for(&Goal::StepOrSolution { step, solution }, milliseconds);
        }
        (self.solver.index() - start) as f64
    }

    pub fn aim(&mut self, goal: &JsValue) -> Checked<()> {
        self.goal = self.read_goal(goal)?;
        self.origin = self.solver.index();
        Ok(())
    }

    pub fn travel(&mut self, milliseconds: f64) -> JsValue {
        let Some(goal) = self.goal else { return "missing".into() };
        match self.travel_for(&goal, milliseconds) {
            Travel::Underway => "travelling",
            Travel::Arrived => "arrived",
            Travel::Ended if matches!(goal, Goal::Step(_)) => "arrived",
            Travel::Ended => "missing",
            Travel::TooFar => {
                // The last index is not the end of the search, so it is no place to stay.
                self.goal = None;
                let _ = self.solver.seek(self.origin);
                "missing"
            }
        }
        .into()
    }

    pub fn attacked(&self, rows: &JsValue) -> Checked<JsValue> {
        Ok(squares(self.solver.attacked(arguments::natural(rows, "rows", Puzzle::MAX_SIZE)?)))
    }

    pub fn children(&self, columns: &JsValue) -> Checked<JsValue> {
        Ok(list(self.solver.children(&path(columns)?).map(|child| {
            let visit = match child.visit {
                Visit::Ahead => "ahead",
                Visit::Open => "open",
                Visit::Done => "done",
            };
            let fate = fate_name(child.fate);
            object(&[("col", child.col.into()), ("fate", fate.into()), ("visit", visit.into())])
        })))
    }

    pub fn subtree(&self, columns: &JsValue) -> Checked<JsValue> {
        let subtree = self.solver.subtree(&path(columns)?);
        let subtree = subtree
            .ok_or_else(|| arguments::out_of_range("path", "a node of the tree", columns))?;
        Ok(object(&[
            ("steps", number(subtree.steps)),
            ("tried", number(subtree.tried)),
            ("solutions", number(subtree.solutions)),
            ("exact", subtree.is_exact.into()),
        ]))
    }

    /// Whether the board is the first solution among its rotations and reflections.
    #[wasm_bindgen(js_name = isFirstOfItsKind)]
    pub fn is_first_of_its_kind(&self) -> bool {
        search::is_first_of_its_kind(self.solver.puzzle(), &self.solver.columns())
    }

    pub fn adopt(&mut self, landmarks: &[u64]) {
        self.solver.adopt(landmarks);
    }
}

impl CoreSearch {
    fn travel_for(&mut self, goal: &Goal, milliseconds: f64) -> Travel {
        let deadline = self.clock.now() + milliseconds;
        let mut travel = self.solver.travel(goal, SLICE);
        while travel == Travel::Underway && self.clock.now() < deadline {
            travel = self.solver.travel(goal, SLICE);
        }
        travel
    }

    /// `None` for a goal that is well formed but cannot exist.
    fn read_goal(&self, goal: &JsValue) -> Checked<Option<Goal>> {
        if goal.is_string() {
            let position = arguments::choice(goal, "goal", &Jump::ALL.map(Jump::name))?;
            return Ok(self.solver.goal_of(Jump::ALL[position]));
        }
        let (solution, node) =
            (arguments::field(goal, "solution")?, arguments::field(goal, "node")?);
        Ok(if !solution.is_undefined() {
            Some(count(&solution, "solution")?).filter(|&number| number > 0).map(Goal::Solution)
        } else if !node.is_undefined() {
            Some(path(&node)?).filter(|path| self.solver.reaches(path)).map(Goal::Node)
        } else {
            Some(Goal::Step(count(&arguments::field(goal, "step")?, "step")?))
        })
    }
}

fn path(value: &JsValue) -> Checked<Path> {
    const ALLOWED: &str = "an array of up to 32 columns";
    let mut columns = Vec::new();
    for col in arguments::array(value, "path", ALLOWED)?.iter() {
        columns.push(arguments::natural(&col, "col", Puzzle::MAX_SIZE - 1)? as u8);
    }
    Path::new(&columns).ok_or_else(|| arguments::out_of_range("path", ALLOWED, value))
}

fn columns(path: &Path) -> JsValue {
    numbers(path.iter().map(|&col| col.into()))
}

fn packed(step: Option<Step>) -> JsValue {
    step.map_or(JsValue::NULL, |step| Uint8Array::from(&pack(step)[..]).into())
}

const fn fate_name(fate: Fate) -> &'static str {
    match fate {
        Fate::Rejected => "rejected",
        Fate::Solution => "solution",
        Fate::DeadEnd => "dead-end",
        Fate::Branch => "branch",
    }
}
