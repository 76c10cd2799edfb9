//! What a viewer asks about a moment, and about the tree around it.

use super::measure::measure;
use super::moment::Move;
use super::strategy::{Judges, Skips};
use super::{Fate, Path, Solver, Visit};
use crate::Square;
use crate::mask::{columns, left_of};

/// A square that the strategy tries, as a child of some node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The square's column.
    pub col: usize,
    /// What becomes of it.
    pub fate: Fate,
    /// Whether that has happened yet.
    pub visit: Visit,
}

/// What a node and everything below it come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subtree {
    /// Steps, from the one that tries the node's square to its backtrack.
    pub steps: u64,
    /// Squares tried, the node's own included.
    pub tried: u64,
    /// Solutions.
    pub solutions: u64,
    /// If not, the subtree is too large to measure at once, and the figures are lower bounds.
    pub is_exact: bool,
}

/// The squares of one row that are attacked from above, with bit `c` for column `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowMasks {
    /// Along ↓.
    pub columns: u32,
    /// Along ↘.
    pub major: u32,
    /// Along ↙.
    pub minor: u32,
    /// The squares that are left, less those that are blocked or that a pinned piece rules out.
    pub free: u32,
}

impl Solver {
    /// When this search judges a square.
    pub const fn judges(&self) -> Judges {
        self.tree.judges
    }

    /// The square that the next step tries, unless that step is about pieces already placed.
    ///
    /// ```
    /// use nqueens_viewer::search::{Solver, Strategy};
    /// use nqueens_viewer::{Piece, Puzzle, Square};
    ///
    /// let mut solver = Solver::new(&Puzzle::new(4, Piece::Queen)?, Strategy::Toggle);
    /// solver.next();
    /// assert_eq!(solver.candidate(), Some(Square::new(1, 0)));
    /// solver.next();
    /// assert_eq!(solver.candidate(), None);
    /// # Ok::<(), nqueens_viewer::TooLarge>(())
    /// ```
    pub fn candidate(&self) -> Option<Square> {
        match self.moment.upcoming(&self.tree)? {
            Move::Place(square) | Move::Refuse(square) => Some(square),
            Move::Judge(_) | Move::Backtrack(..) => None,
        }
    }

    /// If the last step took a piece up, what had become of that piece: the reason for it.
    pub fn backtrack_cause(&self) -> Option<Fate> {
        match self.moment.clone().backward(&self.tree)? {
            Move::Backtrack(_, fate) => Some(fate),
            _ => None,
        }
    }

    /// The squares rejected so far in the rows that are on the stack, in reading order.
    /// A strategy that judges only full boards has none.
    pub fn rejected(&self) -> Vec<Square> {
        let (tree, moment) = (&self.tree, &self.moment);
        let mut squares = Vec::new();
        if tree.judges == Judges::OnAFullBoard {
            return squares;
        }
        for row in 0..=moment.node.row() {
            let node = tree.ancestor(&moment.node, row);
            let tried = tree.candidates(&node) & left_of(moment.progress_in(row));
            columns(tried & !tree.safe(&node)).for_each(|col| squares.push(Square::new(row, col)));
        }
        if moment.node.has_conflict && moment.progress > 0 {
            squares.extend(moment.node.path.squares().next_back());
        }
        squares
    }

    /// The array of a program that writes each candidate before checking it and never erases:
    /// [`columns`](Self::columns), then what is left in the rows below from earlier tries.
    /// A strategy that skips squares has no such leftovers.
    ///
    /// ```
    /// use nqueens_viewer::search::{Solver, Strategy};
    /// use nqueens_viewer::{Piece, Puzzle};
    ///
    /// let mut solver = Solver::new(&Puzzle::new(4, Piece::Queen)?, Strategy::CheckFirst);
    /// solver.seek(9)?;
    /// assert_eq!(*solver.columns(), [0]);
    /// assert_eq!(*solver.written(), [0, 2, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn written(&self) -> Path {
        let mut written = self.columns();
        if self.tree.skips != Skips::Nothing {
            return written;
        }
        let mut tried_in_this_call =
            self.tree.candidates(&self.moment.node) & left_of(self.moment.progress);
        for row in written.len()..self.tree.size() {
            let open = self.tree.rows[row].open;
            let in_this_call = std::mem::take(&mut tried_in_this_call).checked_ilog2();
            // An earlier call has run its loop to the end.
            let earlier = open.checked_ilog2().filter(|_| self.tally().tries[row] > 0);
            let Some(col) = in_this_call.or(earlier) else { break };
            written = written.with(col as usize);
        }
        written
    }

    /// The masks of each row that has a piece, and of the row below the last piece.
    pub fn masks(&self) -> impl Iterator<Item = RowMasks> {
        let board = self.puzzle().all_columns();
        (0..=self.moment.node.row()).map(move |row| {
            let node = self.tree.ancestor(&self.moment.node, row);
            RowMasks {
                columns: node.attacks.columns,
                major: node.attacks.major & board,
                minor: node.attacks.minor,
                free: self.tree.safe(&node),
            }
        })
    }

    /// The squares that the pinned pieces and those in the first `rows` rows attack.
    pub fn attacked(&self, rows: usize) -> Vec<Square> {
        let puzzle = self.puzzle();
        let mut pieces = Vec::new();
        self.columns().squares().take(rows).chain(puzzle.pinned()).for_each(|at| pieces.push(at));
        let mut attacked = Vec::new();
        for square in puzzle.size().squares() {
            if puzzle.piece().attack_on(square, pieces.iter().copied()).is_some() {
                attacked.push(square);
            }
        }
        attacked
    }

    /// Whether the search ever tries the squares of `path`, one below the other.
    pub fn reaches(&self, path: &Path) -> bool {
        self.tree.find(path).is_some()
    }

    /// The children of the node at the end of `path`, from the left. None, if there is no such node.
    ///
    /// ```
    /// use nqueens_viewer::search::{Fate, Path, Solver, Strategy};
    /// use nqueens_viewer::{Piece, Puzzle};
    ///
    /// let solver = Solver::new(&Puzzle::new(4, Piece::Queen)?, Strategy::CheckFirst);
    /// let corner = Path::new(&[0]).unwrap();
    /// let fates: Vec<_> = solver.children(&corner).map(|child| child.fate).collect();
    /// assert_eq!(fates, [Fate::Rejected, Fate::Rejected, Fate::DeadEnd, Fate::Branch]);
    /// assert_eq!(solver.subtree(&corner).map(|below| below.solutions), Some(0));
    /// # Ok::<(), nqueens_viewer::TooLarge>(())
    /// ```
    pub fn children(&self, path: &Path) -> impl Iterator<Item = Branch> + use<'_> {
        let found = self.tree.find(path);
        let candidates = found.map_or(0, |node| self.tree.candidates(&node));
        let node = found.unwrap_or_default();
        columns(candidates).map(move |col| {
            let child = self.tree.child(&node, col);
            Branch { col, fate: self.tree.fate(&child), visit: self.moment.visit(&child.path) }
        })
    }

    /// Measures the node at the end of `path`, if there is one, for about a millisecond at most.
    pub fn subtree(&self, path: &Path) -> Option<Subtree> {
        const ALLOWANCE: u32 = 100_000;
        let node = self.tree.find(path)?;
        let leaf = |steps, solutions| Subtree { steps, tried: 1, solutions, is_exact: true };
        Some(match self.tree.fate(&node) {
            Fate::Rejected if self.tree.judges == Judges::BeforePlacing => leaf(1, 0),
            Fate::Rejected => leaf(3, 0),
            Fate::Solution => leaf(3, 1),
            Fate::DeadEnd | Fate::Branch => {
                let below = measure(&self.tree, &node, ALLOWANCE);
                let own_square = u64::from(!path.is_empty());
                let steps = below.tally.steps().saturating_add(2 * own_square);
                Subtree {
                    steps: steps.min(Self::MAX_INDEX),
                    tried: below.tally.tried().saturating_add(own_square).min(Self::MAX_INDEX),
                    solutions: below.tally.solutions.min(Self::MAX_INDEX),
                    is_exact: below.is_complete && steps <= Self::MAX_INDEX,
                }
            }
        })
    }
}
