//! What the search reports.

use super::Path;
use crate::{Attack, Square};

/// One decision of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// What was decided.
    pub kind: StepKind,
    /// Where. For a solution it is the last square placed, and for a rejected full board the
    /// topmost piece that is attacked from above.
    pub square: Square,
    /// The column in each row searched so far, after this step.
    pub columns: Path,
    /// For a rejection, the attack on `square` by the topmost attacker.
    pub by: Option<Attack>,
}

/// The four things that a step can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepKind {
    /// Puts a piece on the board.
    Place,
    /// Finds a square under attack.
    Reject,
    /// Takes up the last piece placed.
    Backtrack,
    /// Counts a full board on which no piece is attacked.
    Solution,
}

impl StepKind {
    /// Every kind, in the order of declaration.
    pub const ALL: [Self; 4] = [Self::Place, Self::Reject, Self::Backtrack, Self::Solution];

    /// The kind's name in the JavaScript API.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Place => "place",
            Self::Reject => "reject",
            Self::Backtrack => "backtrack",
            Self::Solution => "solution",
        }
    }
}
