//! One place in a run, as plain data.

use crate::search::{Judges, Path, RowMasks};
use crate::{Attack, Square};

/// Everything that the viewer shows about a run after some steps.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    /// The step that led here.
    pub step: Option<Step>,
    /// The step that comes next.
    pub next: Option<Step>,
    /// The square that `next` tries, which a class can be asked about first.
    pub candidate: Option<Square>,
    /// The run's own pieces, in the order of placing. A pin is among them once it is reached.
    pub pieces: Vec<Square>,
    /// The pieces that stay where they are throughout.
    pub pinned: Vec<Square>,
    /// The [key](super::Branch::key) of each node on the way down the tree to here.
    pub route: Path,
    pub counters: Vec<(Counter, u64)>,
    pub marks: Marks,
    /// What a row-by-row program holds at this point.
    pub memory: Option<Memory>,
}

impl Moment {
    pub fn is_solution(&self) -> bool {
        self.step.is_some_and(|step| step.reason == Reason::Solution)
    }
}

/// One decision of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub square: Square,
    pub reason: Reason,
    /// The line of a learner's text that took it.
    pub line: Option<u32>,
}

/// What a step does, and the facts that explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Places a piece on a square that was found safe.
    Safe,
    /// Places a piece, with no claim about the square.
    Unchecked,
    /// Passes a row whose piece is pinned.
    Pinned,
    /// Rejects a square.
    Attacked(Attack),
    /// Rejects a full board, on which this is the first attack.
    BoardFails(Attack),
    /// Counts a solution.
    Solution,
    /// Takes a piece up.
    Backtrack(Cause),
    /// Shows a whole board in place of the last.
    Shown,
}

/// Why a piece is taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Rejected,
    Solution,
    /// Every square of the row below is attacked.
    NoSafeSquare,
    /// The row below offers no square, though not all of them are attacked.
    NoFreeSquare,
    /// Everything below has been tried.
    Exhausted,
    /// A learner's code does not say.
    Unknown,
}

/// Something that a run counts. Nodes are counted as the books do, with the root.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// The root and every square tried.
    Checked,
    /// The root, and those of them that could still lead to a solution.
    Promising,
    Placements,
    Backtracks,
    Solutions,
}

/// What a run writes on the board besides its pieces.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// The squares rejected so far in the rows that are on the stack.
    pub rejected: Vec<Square>,
    /// The squares that are still open, if the run keeps track of them.
    pub open: Option<Vec<Square>>,
    /// A number beside some of the rows.
    pub row_numbers: Vec<(usize, u32)>,
    /// A number on some of the squares.
    pub square_numbers: Vec<(Square, u32)>,
    /// The best of those squares.
    pub best: Vec<Square>,
    /// A row that the step is about, other than its own.
    pub row: Option<usize>,
    /// Whether to show every line that holds two pieces.
    pub shows_conflicts: bool,
}

/// The variables of a row-by-row program.
#[derive(Clone, Debug)]
pub struct Memory {
    pub judges: Judges,
    /// See [`Solver::written`](crate::search::Solver::written).
    pub written: Path,
    /// See [`Solver::masks`](crate::search::Solver::masks).
    pub masks: Vec<RowMasks>,
}
