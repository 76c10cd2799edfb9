//! What the viewer's one player asks of a run, wherever the run came from.
//!
//! ```text
//! row-by-row solver ─┐
//! other searches ────┼→ Playable → Moment → panels, pictures
//! a learner's code ──┘
//! ```
//!
//! This serves the page, and is no part of the crate's promised API.

mod local;
mod look_ahead;
mod moment;
mod outline;
mod recorded;
mod solver;
mod timeline;
mod tree;

pub use moment::{Cause, Counter, LocalState, Marks, Memory, Moment, Reason, Step};
pub use outline::{Outline, OutlineNode};
pub use recorded::{Move, Recorded};
pub use timeline::{Measuring, Timeline};
pub use tree::{AnyTree, Branch, Count, Fate, Nodes, Tree};

use crate::Puzzle;
use crate::run::Options;
use crate::search::{Goal, Jump, Path, Solver, Travel, Visit};

/// The work of one step of a run that cannot skip, in the units of [`Solver::travel`].
const STEP_WORK: u64 = 16;

/// The run of a method on a puzzle.
pub fn open(puzzle: &Puzzle, options: Options) -> Box<dyn Playable> {
    match options.method.strategy() {
        Some(strategy) => Box::new(Solver::new(puzzle, strategy)),
        None if options.method.is_local() => Box::new(local::Repairing::new(puzzle, options)),
        None => Box::new(look_ahead::LookingAhead::new(puzzle, options.method)),
    }
}

/// How far a run has got. Unlike a [`Moment`], it is cheap enough to ask after every step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The steps taken.
    pub index: u64,
    pub solutions: u64,
    /// The dead ends that it has backtracked from.
    pub dead_ends: u64,
}

impl Progress {
    /// Whether `goal` is still ahead of a run that has got this far, and so far with each node.
    fn is_before(self, goal: &Goal, visit: impl Fn(&Path) -> Visit) -> bool {
        let Self { index, solutions, dead_ends } = self;
        match goal {
            Goal::Step(step) => index < *step,
            Goal::Solution(number) => solutions < *number,
            Goal::StepOrSolution { step, solution } => index < *step && solutions < *solution,
            Goal::DeadEnd(number) => dead_ends < *number,
            Goal::Node(route) => visit(route) == Visit::Ahead,
            Goal::PastNode(route) => visit(route) != Visit::Done,
            Goal::End => true,
        }
    }
}

/// A place in a run, which can move both ways.
pub trait Playable: 'static {
    /// All that there is to show about this place.
    fn moment(&self) -> Moment;

    fn progress(&self) -> Progress;

    /// Takes a step; false at the end.
    fn forward(&mut self) -> bool;

    /// Undoes a step; false at the start.
    fn backward(&mut self) -> bool;

    /// The tree that the run walks, if it walks one.
    fn tree(&self) -> Option<&dyn AnyTree> {
        None
    }

    /// Moves towards `goal` for about this much work. A run that can skip steps does better.
    fn travel(&mut self, goal: &Goal, work: u64) -> Travel {
        for _ in 0..=work / STEP_WORK {
            if !self.is_before(goal) {
                if !self.backward() {
                    return Travel::Arrived;
                }
            } else if !self.forward() {
                return Travel::Ended;
            } else if !self.is_before(goal) {
                return Travel::Arrived;
            }
        }
        Travel::Underway
    }

    /// Measures the whole run for a timeline, a slice at a time.
    fn measure(self: Box<Self>) -> Measuring {
        timeline::by_stepping(self)
    }

    /// Takes over the [`Timeline::landmarks`] of the same run, so that seeks are quick.
    fn adopt(&mut self, _landmarks: &[u64]) {}

    fn is_before(&self, goal: &Goal) -> bool {
        let visit = |route: &Path| self.tree().map_or(Visit::Done, |tree| tree.visit(route));
        self.progress().is_before(goal, visit)
    }

    /// The goal that `jump` means from here, if there can be one.
    fn goal_of(&mut self, jump: Jump) -> Option<Goal> {
        let (Progress { index, solutions, dead_ends }, here) = (self.progress(), self.moment());
        match jump {
            Jump::NextSolution => Some(Goal::Solution(solutions + 1)),
            Jump::PreviousSolution => {
                let number = solutions.saturating_sub(here.is_solution().into());
                (number > 0).then_some(Goal::Solution(number))
            }
            Jump::NextDeadEnd => Some(Goal::DeadEnd(dead_ends + 1)),
            Jump::StepOver => {
                let next = self.forward().then(|| self.moment().route)?;
                self.backward();
                let goes_down = next.len() > here.route.len();
                Some(if goes_down { Goal::PastNode(next) } else { Goal::Step(index + 1) })
            }
            Jump::StepOut => (!here.route.is_empty()).then_some(Goal::PastNode(here.route)),
        }
    }
}
