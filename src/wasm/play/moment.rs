//! A moment, in the shape that `www/engine/moment.ts` declares.

use wasm_bindgen::prelude::*;

use crate::play::{Cause, Counter, LocalState, Marks, Memory, Moment, Progress, Reason, Step};
use crate::search::Path;
use crate::wasm::run::stuck_name;
use crate::wasm::search::number;
use crate::wasm::values::{assign, attack, list, numbers, object, square, squares};

pub fn value(moment: &Moment, progress: Progress) -> JsValue {
    let counters = moment.counters.iter().map(|&(counter, value)| {
        object(&[("name", counter_name(counter).into()), ("value", number(value))])
    });
    object(&[
        ("index", number(progress.index)),
        ("solutions", number(progress.solutions)),
        ("step", moment.step.map_or(JsValue::NULL, step)),
        ("next", moment.next.map_or(JsValue::NULL, step)),
        ("candidate", moment.candidate.map_or(JsValue::NULL, square)),
        ("pieces", squares(moment.pieces.iter().copied())),
        ("pinned", squares(moment.pinned.iter().copied())),
        ("route", path(&moment.route)),
        ("counters", list(counters)),
        ("marks", marks(&moment.marks)),
        ("memory", moment.memory.as_ref().map_or(JsValue::NULL, memory)),
        ("local", moment.local.as_ref().map_or(JsValue::NULL, local)),
    ])
}

fn step(step: Step) -> JsValue {
    let (kind, reason, facts) = match step.reason {
        Reason::Safe => ("place", "safe", vec![]),
        Reason::Unchecked => ("place", "unchecked", vec![]),
        Reason::Pinned => ("place", "pinned", vec![]),
        Reason::Attacked(by) => ("reject", "attacked", vec![("attack", attack(by))]),
        Reason::BoardFails(by) => ("reject", "board-fails", vec![("attack", attack(by))]),
        Reason::Solution => ("solution", "solution", vec![]),
        Reason::Backtrack(cause) => {
            ("backtrack", "backtrack", vec![("cause", cause_name(cause).into())])
        }
        Reason::Shown => ("show", "shown", vec![]),
        Reason::Open { nth, open } => {
            ("place", "open", vec![("nth", nth.into()), ("open", open.into())])
        }
        Reason::Fewest { open, is_tied } => {
            ("place", "fewest", vec![("open", open.into()), ("isTied", is_tied.into())])
        }
        Reason::Closes { row } => ("reject", "closes", vec![("row", row.into())]),
        Reason::RowClosed { row } => ("backtrack", "row-closed", vec![("row", row.into())]),
        Reason::RowTried { row } => ("backtrack", "row-tried", vec![("row", row.into())]),
        Reason::Climbed { before, after, ties } => (
            "move",
            "climbed",
            vec![("before", before.into()), ("after", after.into()), ("ties", ties.into())],
        ),
        Reason::Repaired { before, after } => {
            ("move", "repaired", vec![("before", before.into()), ("after", after.into())])
        }
        Reason::Solved { moves } => ("solution", "solved", vec![("moves", moves.into())]),
        Reason::Stuck { why, h, moves } => (
            "stuck",
            "stuck",
            vec![("why", stuck_name(why).into()), ("h", h.into()), ("moves", moves.into())],
        ),
    };
    let common = object(&[
        ("kind", kind.into()),
        ("reason", reason.into()),
        ("square", square(step.square)),
        ("line", step.line.map_or(JsValue::NULL, JsValue::from)),
    ]);
    assign(common, &facts)
}

fn marks(marks: &Marks) -> JsValue {
    let pair = |at: JsValue, value: u32| list([at, value.into()]);
    let rows = marks.row_numbers.iter().map(|&(row, value)| pair(row.into(), value));
    let on_squares = marks.square_numbers.iter().map(|&(at, value)| pair(square(at), value));
    object(&[
        ("rejected", squares(marks.rejected.iter().copied())),
        ("open", marks.open.clone().map_or(JsValue::NULL, squares)),
        ("rowNumbers", list(rows)),
        ("squareNumbers", list(on_squares)),
        ("best", squares(marks.best.iter().copied())),
        ("row", marks.row.map_or(JsValue::NULL, JsValue::from)),
        ("showsConflicts", marks.shows_conflicts.into()),
        ("missed", marks.missed.map_or(JsValue::NULL, square)),
    ])
}

fn memory(memory: &Memory) -> JsValue {
    let masks = memory.masks.iter().map(|masks| {
        object(&[
            ("columns", masks.columns.into()),
            ("major", masks.major.into()),
            ("minor", masks.minor.into()),
            ("free", masks.free.into()),
        ])
    });
    object(&[("written", path(&memory.written)), ("masks", list(masks))])
}

fn local(local: &LocalState) -> JsValue {
    object(&[
        ("climbs", local.climbs.into()),
        ("moves", local.moves.into()),
        ("curve", list(local.curve.iter().map(|&h| h.into()))),
        ("mayTurnOver", local.may_turn_over.into()),
    ])
}

fn path(path: &Path) -> JsValue {
    numbers(path.iter().map(|&key| key.into()))
}

const fn cause_name(cause: Cause) -> &'static str {
    match cause {
        Cause::Rejected => "rejected",
        Cause::Solution => "solution",
        Cause::NoSafeSquare => "no-safe-square",
        Cause::NoFreeSquare => "no-free-square",
        Cause::Exhausted => "exhausted",
        Cause::Unknown => "unknown",
    }
}

const fn counter_name(counter: Counter) -> &'static str {
    match counter {
        Counter::Checked => "checked",
        Counter::Promising => "promising",
        Counter::Placements => "placements",
        Counter::Backtracks => "backtracks",
        Counter::Solutions => "solutions",
        Counter::Moves => "moves",
        Counter::Pairs => "pairs",
    }
}
