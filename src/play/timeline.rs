//! The length of a run, and where its solutions lie.

use super::Playable;
use crate::run::checkpoints::SEEK_LIMIT;
use crate::search::{OutOfReach, Survey};

/// A whole run, measured.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    pub steps: u64,
    pub solutions: u64,
    /// The index after each solution, or after an even sample of them.
    pub marks: Vec<u64>,
    /// For [`Playable::adopt`]. Plain numbers, so that they can come from another thread.
    pub landmarks: Vec<u64>,
}

/// Does a slice of work on each call, and gives the timeline once it is complete.
pub type Measuring = Box<dyn FnMut() -> Result<Option<Timeline>, OutOfReach>>;

/// Measures a run by taking every step.
pub(super) fn by_stepping<Run: Playable + ?Sized>(mut run: Box<Run>) -> Measuring {
    const SLICE: u64 = 1 << 12;
    let (mut marks, mut spacing) = (Vec::new(), 1);
    Box::new(move || {
        for _ in 0..SLICE {
            let is_over = !run.forward();
            let progress = run.progress();
            if is_over {
                let (steps, solutions, marks) = (progress.index, progress.solutions, marks.clone());
                return Ok(Some(Timeline { steps, solutions, marks, landmarks: Vec::new() }));
            }
            if progress.solutions > marks.len() as u64 * spacing {
                marks.push(progress.index);
            }
            if marks.len() as u64 > Survey::MAX_MARKS {
                marks = marks.iter().copied().step_by(2).collect();
                spacing *= 2;
            }
        }
        if run.progress().index > SEEK_LIMIT { Err(OutOfReach::Work(SEEK_LIMIT)) } else { Ok(None) }
    })
}
