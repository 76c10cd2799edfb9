//! One type for a place in any of the ten searches.

use thiserror::Error;

use super::checkpoints::{self, Checkpoints};
use super::look_ahead::LookAhead;
use super::{LocalSearch, Options, Step};
use crate::search::{SeekError, Solver, Travel};
use crate::{Puzzle, Square};

/// A place in a search by any [`Method`](super::Method). It iterates over the steps from there on,
/// and can also go back or seek. Its memory is bounded, however many steps it takes.
///
/// ```
/// use nqueens_viewer::run::{Method, Run, StepKind};
/// use nqueens_viewer::{Piece, Puzzle, Square};
///
/// let mut run = Run::new(&Puzzle::new(4, Piece::Queen)?, Method::ForwardChecking);
/// let third = run.nth(2).unwrap();
/// assert_eq!((third.kind, third.closed_row), (StepKind::Reject, Some(2)));
/// assert_eq!(run.pieces(), [Square::new(0, 0), Square::new(1, 2)]);
///
/// assert_eq!(run.previous(), Some(third));
/// assert_eq!(run.index(), 2);
/// # Ok::<(), nqueens_viewer::TooLarge>(())
/// ```
///
/// A local search takes a seed:
///
/// ```
/// use nqueens_viewer::run::{Method, Options, Run, StepKind};
/// use nqueens_viewer::{Piece, Puzzle};
///
/// let options = Options::new(Method::HillClimbing).seed(2).sideways(100);
/// let run = Run::new(&Puzzle::new(8, Piece::Queen)?, options);
/// assert_eq!(run.last().map(|step| step.kind), Some(StepKind::Solution));
/// # Ok::<(), nqueens_viewer::TooLarge>(())
/// ```
#[derive(Clone, Debug)]
pub struct Run(Search);

#[derive(Clone, Debug)]
enum Search {
    RowByRow(Box<Solver>),
    LookAhead(Box<Checkpoints<LookAhead>>),
    Local(Box<Checkpoints<LocalSearch>>),
}

/// Why a run cannot go to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RunError {
    /// The search has fewer steps, or a row-by-row search cannot get that far.
    #[error(transparent)]
    Seek(#[from] SeekError),
    /// The step is past [`Run::SEEK_LIMIT`].
    #[error("that lies beyond step {}, the limit on seeking for this strategy", Run::SEEK_LIMIT)]
    PastTheLimit,
}

impl Run {
    /// Searches that look ahead or repair seek by taking every step on the way, so they seek no
    /// further than this, unless iterating has already been there. It is enough for every step of
    /// queens at n = 14. The others have the limits of a [`Solver`].
    pub const SEEK_LIMIT: u64 = checkpoints::SEEK_LIMIT;

    /// A run before its first step. There are no steps for n = 0, or if pinned pieces clash.
    /// [`LocalSearch::new`] says what pins mean to a local search.
    pub fn new(puzzle: &Puzzle, options: impl Into<Options>) -> Self {
        let options = options.into();
        Self(match options.method.strategy() {
            Some(strategy) => Search::RowByRow(Solver::new(puzzle, strategy).into()),
            None if options.method.is_local() => {
                Search::Local(Checkpoints::new(LocalSearch::for_puzzle(puzzle, options)).into())
            }
            None => {
                Search::LookAhead(Checkpoints::new(LookAhead::new(puzzle, options.method)).into())
            }
        })
    }

    /// The number of steps taken.
    pub fn index(&self) -> u64 {
        match &self.0 {
            Search::RowByRow(solver) => solver.index(),
            Search::LookAhead(run) => run.here().index,
            Search::Local(run) => run.here().index,
        }
    }

    /// The squares on which the search has a piece, from the top. A tree search has a pinned piece
    /// once it has come to its row.
    pub fn pieces(&self) -> Vec<Square> {
        match &self.0 {
            Search::RowByRow(solver) => solver.columns().squares().collect(),
            Search::LookAhead(run) => run.here().state.board.pieces_from_the_top().collect(),
            Search::Local(run) => run.here().state.board().pieces().collect(),
        }
    }

    /// Undoes a step and returns it, or `None` at the start.
    pub fn previous(&mut self) -> Option<Step> {
        match &mut self.0 {
            Search::RowByRow(solver) => solver.previous().map(Step::from),
            Search::LookAhead(run) => run.previous(),
            Search::Local(run) => run.previous(),
        }
    }

    /// Goes to the moment after `index` steps.
    ///
    /// ```
    /// use nqueens_viewer::run::{Method, Run};
    /// use nqueens_viewer::{Piece, Puzzle};
    ///
    /// let mut run = Run::new(&Puzzle::new(32, Piece::Queen)?, Method::FewestSquares);
    /// run.seek(10_000)?;
    /// assert!(run.seek(Run::SEEK_LIMIT + 1).is_err());
    /// assert_eq!(run.index(), 10_000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are fewer steps, or `index` is past [`Run::SEEK_LIMIT`]. The run stays put.
    pub fn seek(&mut self, index: u64) -> Result<(), RunError> {
        match &mut self.0 {
            Search::RowByRow(solver) => Ok(solver.seek(index)?),
            Search::LookAhead(run) => seek(run, index),
            Search::Local(run) => seek(run, index),
        }
    }

    /// Takes this many steps, or all that are left, and returns how many it took.
    ///
    /// # Errors
    /// If that leads past [`Run::SEEK_LIMIT`]. The run stays put.
    pub fn advance(&mut self, steps: u64) -> Result<u64, RunError> {
        if let Search::RowByRow(solver) = &mut self.0 {
            return Ok(solver.advance(steps).map_err(SeekError::from)?);
        }
        let start = self.index();
        let wanted = start.saturating_add(steps);
        if self.seek(wanted).is_err() {
            let end = self.total()?;
            self.seek(end)?;
        }
        Ok(self.index() - start)
    }

    /// The number of steps in the whole search. Seeks are quick afterwards.
    ///
    /// # Errors
    /// If there are more than [`Run::SEEK_LIMIT`].
    pub fn total(&mut self) -> Result<u64, RunError> {
        match &mut self.0 {
            Search::RowByRow(solver) => Ok(solver.total().map_err(SeekError::from)?),
            Search::LookAhead(run) => {
                total(run, |search| search.is_far_longer_than(Self::SEEK_LIMIT))
            }
            Search::Local(run) => total(run, |_| false),
        }
    }
}

impl Iterator for Run {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        match &mut self.0 {
            Search::RowByRow(solver) => solver.next().map(Step::from),
            Search::LookAhead(run) => run.next(),
            Search::Local(run) => run.next(),
        }
    }
}

fn seek<I: Iterator<Item = Step> + Clone>(
    run: &mut Checkpoints<I>,
    index: u64,
) -> Result<(), RunError> {
    if index > run.reach() {
        return Err(RunError::PastTheLimit);
    }
    let start = run.here().index;
    run.seek(index);
    let total = run.here().index;
    if total < index {
        run.seek(start);
        return Err(SeekError::PastTheEnd { index, total }.into());
    }
    Ok(())
}

fn total<I: Iterator<Item = Step> + Clone>(
    run: &mut Checkpoints<I>,
    is_plainly_too_long: impl Fn(&I) -> bool,
) -> Result<u64, RunError> {
    const SLICE: u64 = 1 << 16;
    let (start, reach) = (run.here().index, run.reach());
    while run.travel(|moment| moment.index < reach, SLICE) == Travel::Underway
        && !is_plainly_too_long(&run.here().state)
    {}
    let end = run.peek().is_none().then_some(run.here().index);
    run.seek(start);
    end.ok_or(RunError::PastTheLimit)
}
