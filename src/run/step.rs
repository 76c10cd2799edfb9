//! What a run reports.

use crate::{Attack, Square, search};

/// One decision of any search. [`Run::pieces`](super::Run::pieces) gives the board after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// What was decided.
    pub kind: StepKind,
    /// Where. For a move it is where the piece goes. For a solution or for being stuck it is the
    /// last square placed or moved to, or else that of the bottom row's piece.
    pub square: Square,
    /// For a rejection by a row-by-row search, the attack on `square` by the topmost attacker.
    pub by: Option<Attack>,
    /// For a rejection by a search that looks ahead, the topmost row left with no open square.
    pub closed_row: Option<usize>,
}

/// What a step can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepKind {
    /// Puts a piece on the board.
    Place,
    /// Finds that a square cannot be part of a solution.
    Reject,
    /// Takes up the last piece placed.
    Backtrack,
    /// Counts a full board on which no piece is attacked.
    Solution,
    /// Moves a piece along its row.
    Move,
    /// Ends a local search without a solution.
    Stuck,
}

impl StepKind {
    /// The kind's name in the JavaScript API.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Place => search::StepKind::Place.name(),
            Self::Reject => search::StepKind::Reject.name(),
            Self::Backtrack => search::StepKind::Backtrack.name(),
            Self::Solution => search::StepKind::Solution.name(),
            Self::Move => "move",
            Self::Stuck => "stuck",
        }
    }
}

impl Step {
    pub(crate) const fn new(kind: StepKind, square: Square) -> Self {
        Self { kind, square, by: None, closed_row: None }
    }
}

impl From<search::Step> for Step {
    fn from(step: search::Step) -> Self {
        let kind = match step.kind {
            search::StepKind::Place => StepKind::Place,
            search::StepKind::Reject => StepKind::Reject,
            search::StepKind::Backtrack => StepKind::Backtrack,
            search::StepKind::Solution => StepKind::Solution,
        };
        Self { by: step.by, ..Self::new(kind, step.square) }
    }
}
