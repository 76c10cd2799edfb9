//! The search as an iterator of steps.

use super::landmarks::Landmarks;
use super::moment::{Moment, Move};
use super::tree::Tree;
use super::{Fate, Path, Step, StepKind, Strategy, Tally};
use crate::{Attack, Puzzle, Square};

/// A place in the search of a puzzle. It iterates over the steps from there on, and can also go
/// back or [seek](Solver::seek). Its memory does not grow with the steps taken.
///
/// ```
/// use nqueens_viewer::search::{Solver, StepKind, Strategy};
/// use nqueens_viewer::{LineKind, Piece, Puzzle, Square};
///
/// let mut solver = Solver::new(&Puzzle::new(4, Piece::Queen)?, Strategy::CheckFirst);
/// let third = solver.nth(2).unwrap();
/// assert_eq!((third.kind, third.square), (StepKind::Reject, Square::new(1, 1)));
/// assert_eq!(third.by.map(|by| by.line), Some(LineKind::Major));
///
/// assert_eq!(solver.previous(), Some(third));
/// assert_eq!(solver.index(), 2);
/// # Ok::<(), nqueens_viewer::TooLarge>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    pub(crate) tree: Tree,
    pub(crate) moment: Moment,
    pub(super) landmarks: Landmarks,
}

impl Solver {
    /// No solver goes past this index, the largest that a JavaScript number holds exactly.
    pub const MAX_INDEX: u64 = (1 << 53) - 1;

    /// A solver before its first step. There are no steps for n = 0, or if pinned pieces clash.
    pub fn new(puzzle: &Puzzle, strategy: Strategy) -> Self {
        Self {
            tree: Tree::new(puzzle, strategy),
            moment: Moment::default(),
            landmarks: Landmarks::new(),
        }
    }

    /// The puzzle being solved.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.tree.puzzle
    }

    /// The number of steps taken.
    pub fn index(&self) -> u64 {
        self.moment.index()
    }

    /// The column in each row searched so far.
    pub const fn columns(&self) -> Path {
        self.moment.node.path
    }

    /// What those steps come to.
    pub const fn tally(&self) -> &Tally {
        &self.moment.tally
    }

    /// Undoes a step and returns it, or `None` at the start.
    pub fn previous(&mut self) -> Option<Step> {
        self.moment.backward(&self.tree)?;
        self.peek()
    }

    /// The step that comes next, without taking it.
    pub fn peek(&self) -> Option<Step> {
        self.step_after(&mut self.moment.clone())
    }

    /// The step that led here, without undoing it.
    pub fn peek_back(&self) -> Option<Step> {
        let mut before = self.moment;
        before.backward(&self.tree)?;
        self.step_after(&mut before)
    }

    fn step_after(&self, moment: &mut Moment) -> Option<Step> {
        let made = moment.forward(&self.tree)?;
        Some(self.describe(made, moment.node.path))
    }

    fn describe(&self, made: Move, columns: Path) -> Step {
        let last = || Square::new(columns.len() - 1, columns[columns.len() - 1].into());
        let (kind, square, by) = match made {
            Move::Place(square) => (StepKind::Place, square, None),
            Move::Backtrack(square, _) => (StepKind::Backtrack, square, None),
            Move::Judge(Fate::Solution) => (StepKind::Solution, last(), None),
            Move::Refuse(square) => (StepKind::Reject, square, self.attack_on(square, &columns)),
            Move::Judge(_) => {
                // Failing an attack from above, a pinned piece further down attacks the last one.
                let from_above = self.puzzle().piece().first_attack(columns.squares());
                let by = from_above.or_else(|| self.attack_on(last(), &columns));
                (StepKind::Reject, by.map_or_else(last, |by| by.target), by)
            }
        };
        Step { kind, square, columns, by }
    }

    /// The attack on `target` by the topmost piece that has one, placed or pinned.
    fn attack_on(&self, target: Square, placed: &Path) -> Option<Attack> {
        self.puzzle().piece().attack_on(target, placed.squares().chain(self.puzzle().pinned()))
    }

    /// Makes the next move, unless it would pass [`Solver::MAX_INDEX`].
    pub(super) fn forward(&mut self) -> Option<Move> {
        (self.index() < Self::MAX_INDEX).then(|| self.moment.forward(&self.tree))?
    }
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let made = self.forward()?;
        Some(self.describe(made, self.columns()))
    }
}
