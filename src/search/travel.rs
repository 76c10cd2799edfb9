//! Seeking: walking the search, but skipping every subtree that ends before the goal.

use thiserror::Error;

use super::measure::measure;
use super::moment::{Moment, Move};
use super::{Fate, Path, Solver, StepKind, Visit};

/// A subtree that takes more work than this to measure is entered instead, and its children are
/// measured. So no single piece of work holds the thread for more than about a millisecond.
const ALLOWANCE: u64 = 1 << 16;

/// The work of one step, in nodes measured.
const STEP_WORK: u64 = 16;

/// Somewhere in a search. Once reached, a goal stays reached, which is what allows skipping.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// After this many steps.
    Step(u64),
    /// The step that counts this solution, numbered from 1.
    Solution(u64),
    /// Whichever of the two comes first.
    StepOrSolution {
        /// As in [`Goal::Step`].
        step: u64,
        /// As in [`Goal::Solution`].
        solution: u64,
    },
    /// The backtrack from this dead end, numbered from 1.
    DeadEnd(u64),
    /// The step that tries the last square of a path.
    Node(Path),
    /// The last step that belongs to the last square of a path.
    PastNode(Path),
    /// Never reached: travel goes on to the end.
    End,
}

/// A goal that is relative to where a solver stands, as in a debugger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jump {
    /// To the next step that counts a solution.
    NextSolution,
    /// To the last such step before this one.
    PreviousSolution,
    /// To the next backtrack from a dead end.
    NextDeadEnd,
    /// Past the next step and, if it places a piece, past that piece's backtrack.
    StepOver,
    /// Past the backtrack of the last piece placed.
    StepOut,
}

impl Jump {
    /// Every jump, in the order of declaration.
    pub const ALL: [Self; 5] = [
        Self::NextSolution,
        Self::PreviousSolution,
        Self::NextDeadEnd,
        Self::StepOver,
        Self::StepOut,
    ];

    /// The jump's name in JavaScript.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NextSolution => "next-solution",
            Self::PreviousSolution => "previous-solution",
            Self::NextDeadEnd => "next-dead-end",
            Self::StepOver => "step-over",
            Self::StepOut => "step-out",
        }
    }
}

/// How a stretch of travel ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Travel {
    /// At the goal.
    Arrived,
    /// The work ran out. Another call goes on from here.
    Underway,
    /// The search ended before the goal.
    Ended,
    /// The goal is not within [`Solver::MAX_INDEX`] steps.
    TooFar,
}

/// A part of a search that cannot be reached in one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum OutOfReach {
    /// The budget of work, given here, ran out.
    #[error("the search is too large: that takes more than the limit of {0} boards examined")]
    Work(u64),
    /// It lies beyond [`Solver::MAX_INDEX`].
    #[error("the search is too large: that lies beyond the limit of {} steps", Solver::MAX_INDEX)]
    Index,
}

/// Why a solver cannot go to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SeekError {
    /// The search has fewer steps.
    #[error("index must be a whole number from 0 to {total}, but got {index}")]
    PastTheEnd {
        /// The step asked for.
        index: u64,
        /// The steps that there are.
        total: u64,
    },
    /// The step is too far away.
    #[error(transparent)]
    OutOfReach(#[from] OutOfReach),
}

impl Goal {
    pub(super) fn is_ahead_of(&self, moment: &Moment) -> bool {
        let tally = &moment.tally;
        match self {
            Self::Step(step) => moment.index() < *step,
            Self::Solution(number) => tally.solutions < *number,
            Self::StepOrSolution { step, solution } => {
                moment.index() < *step && tally.solutions < *solution
            }
            Self::DeadEnd(number) => tally.dead_ends < *number,
            Self::Node(path) => moment.visit(path) == Visit::Ahead,
            Self::PastNode(path) => moment.visit(path) != Visit::Done,
            Self::End => true,
        }
    }

    /// The goal is not after this step.
    const fn latest(&self) -> u64 {
        match *self {
            Self::Step(step) | Self::StepOrSolution { step, .. } => step,
            _ => u64::MAX,
        }
    }
}

impl Solver {
    /// The work that [`total`](Self::total), [`seek`](Self::seek) and [`advance`](Self::advance)
    /// do at most, in boards examined. It is enough for queens at n = 14.
    pub const BUDGET: u64 = 100_000_000;

    /// The number of steps in the whole search. Seeks are quick afterwards.
    ///
    /// ```
    /// use nqueens_viewer::search::{Solver, Strategy};
    /// use nqueens_viewer::{Piece, Puzzle};
    ///
    /// let mut solver = Solver::new(&Puzzle::new(10, Piece::Queen)?, Strategy::CheckFirst);
    /// assert_eq!(solver.total()?, 384_412);
    /// solver.seek(384_412)?;
    /// assert_eq!(solver.tally().solutions, 724);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If that takes more than [`Solver::BUDGET`].
    pub fn total(&mut self) -> Result<u64, OutOfReach> {
        Ok(self.scout(&Goal::End, Self::BUDGET)?.index())
    }

    /// Goes to the moment after `index` steps.
    ///
    /// # Errors
    /// If there are fewer steps, or that takes more than [`Solver::BUDGET`]. The solver stays put.
    pub fn seek(&mut self, index: u64) -> Result<(), SeekError> {
        let there = self.scout(&Goal::Step(index), Self::BUDGET)?;
        if there.index() < index {
            return Err(SeekError::PastTheEnd { index, total: there.index() });
        }
        self.moment = there;
        Ok(())
    }

    /// Takes this many steps, or all that are left, and returns how many it took.
    ///
    /// # Errors
    /// If that takes more than [`Solver::BUDGET`]. The solver stays put.
    pub fn advance(&mut self, steps: u64) -> Result<u64, OutOfReach> {
        let start = self.index();
        self.moment = self.scout(&Goal::Step(start.saturating_add(steps)), Self::BUDGET)?;
        Ok(self.index() - start)
    }

    /// The goal that `jump` means from here, if there can be one.
    pub fn goal_of(&self, jump: Jump) -> Option<Goal> {
        let (tally, path) = (self.tally(), self.columns());
        match jump {
            Jump::NextSolution => Some(Goal::Solution(tally.solutions + 1)),
            Jump::PreviousSolution => {
                let is_at_one = self.peek_back()?.kind == StepKind::Solution;
                let number = tally.solutions.saturating_sub(is_at_one.into());
                (number > 0).then_some(Goal::Solution(number))
            }
            Jump::NextDeadEnd => Some(Goal::DeadEnd(tally.dead_ends + 1)),
            Jump::StepOver => Some(match self.moment.upcoming(&self.tree)? {
                Move::Place(square) => Goal::PastNode(path.with(square.col)),
                _ => Goal::Step(self.index() + 1),
            }),
            Jump::StepOut => (!path.is_empty()).then_some(Goal::PastNode(path)),
        }
    }

    /// Moves towards `goal`, ahead or behind, until about `work` boards have been examined.
    /// Every place on the way is a true moment of the search, so a caller may stop at any time.
    ///
    /// ```
    /// use nqueens_viewer::search::{Goal, Solver, Strategy, Travel};
    /// use nqueens_viewer::{Piece, Puzzle};
    ///
    /// let mut solver = Solver::new(&Puzzle::new(8, Piece::Queen)?, Strategy::CheckFirst);
    /// while solver.travel(&Goal::Solution(1), 100) == Travel::Underway {
    ///     // Draw a frame, or give up.
    /// }
    /// assert_eq!(solver.index(), 982);
    /// assert_eq!(*solver.columns(), [0, 4, 7, 5, 2, 6, 1, 3]);
    /// # Ok::<(), nqueens_viewer::TooLarge>(())
    /// ```
    pub fn travel(&mut self, goal: &Goal, work: u64) -> Travel {
        self.set_out_for(goal);
        let mut spent = 0;
        while goal.is_ahead_of(&self.moment) {
            if spent > work {
                return Travel::Underway;
            }
            let cost = self.skip_subtree_before(goal) + STEP_WORK;
            if self.forward().is_none() {
                self.landmarks.remember(&self.moment);
                let is_over = self.moment.upcoming(&self.tree).is_none();
                return if is_over { Travel::Ended } else { Travel::TooFar };
            }
            self.landmarks.pass(&self.moment, cost);
            spent += cost;
        }
        Travel::Arrived
    }

    /// The moment at `goal`, or the last one, found without moving.
    pub(super) fn scout(&mut self, goal: &Goal, budget: u64) -> Result<Moment, OutOfReach> {
        let (here, frontier) = (self.moment, self.landmarks.frontier());
        let outcome = self.travel(goal, budget);
        let there = std::mem::replace(&mut self.moment, here);
        let error = match outcome {
            Travel::Arrived | Travel::Ended => return Ok(there),
            Travel::Underway => OutOfReach::Work(budget),
            Travel::TooFar => OutOfReach::Index,
        };
        // Otherwise a call that fails would succeed when repeated often enough.
        self.landmarks.forget_beyond(frontier);
        Err(error)
    }

    /// Moves to the latest known moment that is not past `goal`.
    fn set_out_for(&mut self, goal: &Goal) {
        if *goal == Goal::Step(self.index()) {
            return;
        }
        let landmark = self.landmarks.before(goal);
        if !goal.is_ahead_of(&self.moment) || landmark.index() > self.index() {
            self.moment = landmark;
        }
    }

    /// At a node that has just been entered, skips to just before its backtrack if `goal` is
    /// still ahead there. Returns the work that it took to find out.
    fn skip_subtree_before(&mut self, goal: &Goal) -> u64 {
        let Moment { node, progress, tally, safe_places } = &self.moment;
        if *progress > 0 || self.tree.fate(node) != Fate::Branch {
            return 0;
        }
        // Each node takes a step, so a subtree with more nodes than there are steps to go is entered.
        let allowance = ALLOWANCE.min(goal.latest() - self.index());
        let below = measure(&self.tree, node, allowance as u32);
        let after = Moment {
            node: *node,
            progress: self.tree.size(),
            tally: tally.plus(below.tally),
            safe_places: safe_places.saturating_add(below.safe_places),
        };
        if below.is_complete && after.index() <= Self::MAX_INDEX && goal.is_ahead_of(&after) {
            self.moment = after;
        }
        below.work
    }
}
