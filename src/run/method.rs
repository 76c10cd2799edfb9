//! Every way to search, by name.

use crate::search::Strategy;

/// A way to search: one of the five row-by-row [`Strategy`] values, or one of those beside them.
///
/// ```
/// use nqueens_viewer::run::Method;
/// use nqueens_viewer::search::Strategy;
///
/// assert_eq!(Method::FewestSquares.name(), "fewest-squares");
/// assert_eq!(Method::Flags.strategy(), Some(Strategy::CheckFirst));
/// assert_eq!(Method::from(Strategy::Toggle), Method::Toggle);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// [`Strategy::CheckFirst`].
    #[default]
    CheckFirst,
    /// [`Strategy::Toggle`].
    Toggle,
    /// [`Strategy::BruteForce`].
    BruteForce,
    /// [`Strategy::Permutations`].
    Permutations,
    /// [`Strategy::Bitmask`].
    Bitmask,
    /// The steps of [`Strategy::CheckFirst`], by a program that keeps three arrays of flags.
    Flags,
    /// Takes a piece up again as soon as it leaves some row with no open square.
    ForwardChecking,
    /// Forward checking that always fills the row with the fewest open squares.
    FewestSquares,
    /// Starts with a full board, and makes the move that leaves the fewest attacking pairs.
    HillClimbing,
    /// Starts with a full board, and moves an attacked piece to its row's least attacked square.
    MinConflicts,
}

impl Method {
    /// Every method, in the order of declaration.
    pub const ALL: [Self; 10] = [
        Self::CheckFirst,
        Self::Toggle,
        Self::BruteForce,
        Self::Permutations,
        Self::Bitmask,
        Self::Flags,
        Self::ForwardChecking,
        Self::FewestSquares,
        Self::HillClimbing,
        Self::MinConflicts,
    ];

    /// The method's name as a `strategy` in the JavaScript API.
    pub const fn name(self) -> &'static str {
        match self {
            Self::CheckFirst => Strategy::CheckFirst.name(),
            Self::Toggle => Strategy::Toggle.name(),
            Self::BruteForce => Strategy::BruteForce.name(),
            Self::Permutations => Strategy::Permutations.name(),
            Self::Bitmask => Strategy::Bitmask.name(),
            Self::Flags => "flags",
            Self::ForwardChecking => "forward-checking",
            Self::FewestSquares => "fewest-squares",
            Self::HillClimbing => "hill-climbing",
            Self::MinConflicts => "min-conflicts",
        }
    }

    /// The row-by-row strategy whose steps this method takes, if there is one.
    pub const fn strategy(self) -> Option<Strategy> {
        match self {
            Self::CheckFirst | Self::Flags => Some(Strategy::CheckFirst),
            Self::Toggle => Some(Strategy::Toggle),
            Self::BruteForce => Some(Strategy::BruteForce),
            Self::Permutations => Some(Strategy::Permutations),
            Self::Bitmask => Some(Strategy::Bitmask),
            _ => None,
        }
    }

    /// Whether it repairs a full board. Such a search has a seed and no tree, and cannot count.
    pub const fn is_local(self) -> bool {
        matches!(self, Self::HillClimbing | Self::MinConflicts)
    }
}

impl From<Strategy> for Method {
    fn from(strategy: Strategy) -> Self {
        match strategy {
            Strategy::CheckFirst => Self::CheckFirst,
            Strategy::Toggle => Self::Toggle,
            Strategy::BruteForce => Self::BruteForce,
            Strategy::Permutations => Self::Permutations,
            Strategy::Bitmask => Self::Bitmask,
        }
    }
}

/// A method, with the settings that only local search reads. Both default to 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// How to search.
    pub method: Method,
    /// Fixes the start and every tie, on every platform and in every release.
    pub seed: u32,
    /// How many moves in a row hill climbing may make that leave h as it is.
    pub sideways: u32,
}

impl Options {
    /// The options of `method`, with the defaults.
    pub const fn new(method: Method) -> Self {
        Self { method, seed: 0, sideways: 0 }
    }

    /// These options with another seed.
    #[must_use]
    pub const fn seed(self, seed: u32) -> Self {
        Self { seed, ..self }
    }

    /// These options with another number of sideways moves.
    #[must_use]
    pub const fn sideways(self, sideways: u32) -> Self {
        Self { sideways, ..self }
    }
}

impl From<Method> for Options {
    fn from(method: Method) -> Self {
        Self::new(method)
    }
}
