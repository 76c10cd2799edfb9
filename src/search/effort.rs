//! How many squares each strategy tries: by formula where there is one, or else by measuring.

use std::ops::{Add, Mul};

use super::strategy::{Judges, Skips};
use super::tree::{Node, Tree};
use super::{OutOfReach, Solver, Strategy, Surveyor};
use crate::{Piece, Puzzle};

/// The squares tried in the whole search, if all the nodes of each row have the same number of
/// children. That holds for brute force, and on an empty board for permutations and for rooks.
/// Otherwise only a [`Comparison`] can tell.
///
/// The result reaches 10⁴⁸ at n = 32, so the caller chooses a type of number that holds it.
///
/// ```
/// use nqueens_viewer::search::{Strategy, tries_by_formula};
/// use nqueens_viewer::{Piece, Puzzle};
///
/// let puzzle = Puzzle::new(4, Piece::Queen)?;
/// assert_eq!(tries_by_formula(&puzzle, Strategy::BruteForce), Some(4 + 16 + 64 + 256_u64));
/// assert_eq!(tries_by_formula::<u64>(&puzzle, Strategy::CheckFirst), None);
/// # Ok::<(), nqueens_viewer::TooLarge>(())
/// ```
pub fn tries_by_formula<Number>(puzzle: &Puzzle, strategy: Strategy) -> Option<Number>
where
    Number: From<u32> + Add<Output = Number> + Mul<Output = Number>,
{
    tries_below(&Tree::new(puzzle, strategy), &Node::default())
}

fn tries_below<Number>(tree: &Tree, node: &Node) -> Option<Number>
where
    Number: From<u32> + Add<Output = Number> + Mul<Output = Number>,
{
    let tries = Number::from(tree.candidates(node).count_ones());
    let survivors = tree.survivors(node);
    if survivors == 0 {
        return Some(tries);
    }
    let first = survivors.trailing_zeros() as usize;
    let are_alike = survivors & !tree.rows[node.row()].alike[first] == 0;
    let first_stands_for_all = match (tree.skips, tree.judges) {
        (Skips::Nothing, Judges::OnAFullBoard) => true,
        (Skips::UsedColumns, Judges::OnAFullBoard) => are_alike,
        _ => are_alike && tree.puzzle.piece() == Piece::Rook,
    };
    if !first_stands_for_all {
        return None;
    }
    Some(
        tries + Number::from(survivors.count_ones()) * tries_below(tree, &tree.child(node, first))?,
    )
}

/// Measures the squares that the strategies try for one puzzle, a slice at a time.
///
/// ```
/// use nqueens_viewer::search::{Comparison, Strategy};
/// use nqueens_viewer::{Piece, Puzzle};
///
/// let mut comparison = Comparison::new(&Puzzle::new(8, Piece::Queen)?);
/// assert_eq!(comparison.work(Strategy::CheckFirst)?, Some(15_720));
/// assert_eq!(comparison.work(Strategy::Bitmask)?, Some(2056));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Comparison {
    puzzle: Puzzle,
    /// The strategies that judge each square enter the same nodes, so one search speaks for all.
    pruning: Surveyor,
    permutations: Surveyor,
    brute_force: Surveyor,
}

impl Comparison {
    /// A comparison with nothing measured yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        let surveyor = |strategy| Surveyor::new(Solver::new(puzzle, strategy));
        Self {
            puzzle: puzzle.clone(),
            pruning: surveyor(Strategy::CheckFirst),
            permutations: surveyor(Strategy::Permutations),
            brute_force: surveyor(Strategy::BruteForce),
        }
    }

    /// The puzzle being measured.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Does a slice of work, and returns the squares that `strategy` tries once they are known.
    ///
    /// # Errors
    /// If the search is too large.
    pub fn work(&mut self, strategy: Strategy) -> Result<Option<u64>, OutOfReach> {
        let (skips, judges) = strategy.rules();
        let surveyor = match (skips, judges) {
            (Skips::Nothing, Judges::OnAFullBoard) => &mut self.brute_force,
            (Skips::UsedColumns, Judges::OnAFullBoard) => &mut self.permutations,
            _ => &mut self.pruning,
        };
        let total = surveyor.work_on_total()?;
        Ok(total.map(|total| if skips == Skips::Attacked { total.places } else { total.tried() }))
    }
}
