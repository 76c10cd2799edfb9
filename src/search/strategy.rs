//! Five ways to walk one tree.

/// How the search prunes. Every strategy goes through rows from the top and columns from the
/// left, so all find the same solutions in the same order.
///
/// ```
/// use nqueens_viewer::search::{Solver, Strategy};
/// use nqueens_viewer::{Piece, Puzzle};
///
/// let puzzle = Puzzle::new(4, Piece::Queen)?;
/// let steps = Strategy::ALL.map(|strategy| Solver::new(&puzzle, strategy).count());
/// assert_eq!(steps, [78, 166, 936, 152, 34]);
/// # Ok::<(), nqueens_viewer::TooLarge>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// Rejects an attacked square without placing a piece on it.
    #[default]
    CheckFirst,
    /// Places a piece, and takes it up again if it is attacked.
    Toggle,
    /// Fills the board before looking for a conflict.
    BruteForce,
    /// Fills the board, with no column used twice, before looking for a conflict.
    Permutations,
    /// Knows which squares are attacked, and tries only the others.
    Bitmask,
}

/// The squares that are passed over without a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skips {
    Nothing,
    /// `measure` counts the tries of such a search only if it judges [`Judges::OnAFullBoard`].
    UsedColumns,
    Attacked,
}

/// When a square is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judges {
    /// While it is still empty, so a piece goes only on a safe square.
    BeforePlacing,
    /// With its piece on it.
    AfterPlacing,
    /// Only once every row has a piece.
    OnAFullBoard,
}

impl Strategy {
    /// Every strategy, in the order of declaration.
    pub const ALL: [Self; 5] =
        [Self::CheckFirst, Self::Toggle, Self::BruteForce, Self::Permutations, Self::Bitmask];

    /// The strategy's name in the JavaScript API.
    pub const fn name(self) -> &'static str {
        match self {
            Self::CheckFirst => "check-first",
            Self::Toggle => "toggle",
            Self::BruteForce => "brute-force",
            Self::Permutations => "permutations",
            Self::Bitmask => "bitmask",
        }
    }

    /// All that the rest of the crate knows about a strategy.
    pub(crate) const fn rules(self) -> (Skips, Judges) {
        match self {
            Self::CheckFirst => (Skips::Nothing, Judges::BeforePlacing),
            Self::Toggle => (Skips::Nothing, Judges::AfterPlacing),
            Self::BruteForce => (Skips::Nothing, Judges::OnAFullBoard),
            Self::Permutations => (Skips::UsedColumns, Judges::OnAFullBoard),
            Self::Bitmask => (Skips::Attacked, Judges::BeforePlacing),
        }
    }
}
