//! How many squares a strategy tries, where a formula says so.

use std::ops::{Add, Mul};

use super::Strategy;
use super::strategy::{Judges, Skips};
use super::tree::{Node, Tree};
use crate::{Piece, Puzzle};

/// The squares tried in the whole search, if all the nodes of each row have the same number of
/// children. That holds for brute force, and on an empty board for permutations and for rooks.
/// Otherwise only a [`Surveyor`](super::Surveyor) can tell.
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
