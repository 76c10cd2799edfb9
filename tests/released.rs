//! What the crate has released: its names, variants, fields, signatures and traits. This file stops
//! compiling if one of them changes, or if a released enum or struct gains a variant or a field.
//! Add to it; never take from it.
#![cfg(not(target_arch = "wasm32"))]
#![allow(dead_code, reason = "the compiler checks this code, and nothing runs it")]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

/// Stands for an argument of any type.
const fn any<T>() -> T {
    unreachable!()
}

/// Checks declarations against the crate. They are written as in Rust, with two additions:
/// `A, B: Trait + Trait;` lists traits, and a function's arguments are their types alone.
macro_rules! released {
    () => {};
    (enum $name:ident { $($variant:ident $(($($item:ty),+))? $({ $($fields:tt)+ })?),+ $(,)? }
     $($rest:tt)*) => {
        // With no wildcard, this match fails on a new variant and on `#[non_exhaustive]`.
        const _: fn($name) = |value| match value { $($name::$variant { .. } => ()),+ };
        $(made_from!($name: $name::$variant, $(($($item),+))? $({ $($fields)+ })?);)+
        released!($($rest)*);
    };
    (struct $name:ident $fields:tt $($rest:tt)*) => {
        made_from!($name: $name, $fields);
        released!($($rest)*);
    };
    (const fn $($path:ident)::+ ($($argument:ty),*) -> $result:ty; $($rest:tt)*) => {
        const _: () = { const fn call() -> $result { $($path)::+($(any::<$argument>()),*) } };
        released!($($rest)*);
    };
    (fn $($path:ident)::+ ($($argument:ty),*) $(-> $result:ty)?; $($rest:tt)*) => {
        const _: () = { fn call() $(-> $result)? { $($path)::+($(any::<$argument>()),*) } };
        released!($($rest)*);
    };
    (const $($path:ident)::+ : $type:ty; $($rest:tt)*) => {
        const _: $type = $($path)::+;
        released!($($rest)*);
    };
    ($($type:ident),+ : $first:tt $(<$of:ty>)? $(+ $bound:tt)*; $($rest:tt)*) => {
        const _: () = {
            const fn implements<T: $first $(<$of>)? $(+ $bound)*>() {}
            $(implements::<$type>();)+
        };
        released!($($rest)*);
    };
}

/// A struct or a variant can be made from exactly these fields.
macro_rules! made_from {
    ($type:ty: $($path:ident)::+,) => {
        const _: $type = $($path)::+;
    };
    ($type:ty: $($path:ident)::+, ($($item:ty),+)) => {
        const _: fn($($item),+) -> $type = $($path)::+;
    };
    ($type:ty: $($path:ident)::+, { $($field:ident: $of:ty),+ $(,)? }) => {
        const _: () = { fn make() -> $type { $($path)::+ { $($field: any::<$of>()),+ } } };
    };
}

use nqueens_viewer::{
    Attack, Board, Line, LineKind, OffBoard, Piece, Puzzle, PuzzleError, Size, Square, TooLarge,
};

released! {
    enum LineKind { Row, Column, Major, Minor }
    enum Line { Row(isize), Column(isize), Major(isize), Minor(isize) }
    enum Piece { Queen, Rook }
    enum PuzzleError { TooLarge(TooLarge), OffBoard(OffBoard), PinnedAndBlocked(Square) }
    struct Square { row: usize, col: usize }
    struct Attack { from: Square, target: Square, line: LineKind }
    struct TooLarge { n: usize, limit: usize }
    struct OffBoard { square: Square, size: Size }

    Board, Puzzle: Clone + Debug + Eq + Send + Sync;
    Attack, Line, LineKind, Piece: Copy + Debug + Eq + Hash;
    Size, Square: Copy + Debug + Display + Ord + Hash;
    OffBoard, PuzzleError, TooLarge: Copy + Eq + Error;
    Piece: Default;
    Square: From<(usize, usize)>;
    PuzzleError: From<TooLarge>;
    PuzzleError: From<OffBoard>;

    const Size::MAX: usize;
    const fn Size::new(usize) -> Result<Size, TooLarge>;
    const fn Size::at_most(usize, usize) -> Result<Size, TooLarge>;
    const fn Size::get(Size) -> usize;
    const fn Size::contains(Size, Square) -> bool;
    const fn Size::check(Size, Square) -> Result<Square, OffBoard>;
    fn Size::squares(Size) -> impl Iterator<Item = Square> + Clone;
    fn Size::lines(Size, LineKind) -> impl Iterator<Item = Line> + Clone;
    fn Size::ends(Size, Line) -> Option<[Square; 2]>;

    const fn Square::new(usize, usize) -> Square;
    const fn Square::line(Square, LineKind) -> Line;
    const LineKind::ALL: [LineKind; 4];
    const fn LineKind::name(LineKind) -> &'static str;
    const fn Line::new(LineKind, isize) -> Line;
    const fn Line::kind(Line) -> LineKind;
    const fn Line::index(Line) -> isize;
    const Piece::ALL: [Piece; 2];
    const fn Piece::name(Piece) -> &'static str;
    const fn Piece::line_kinds(Piece) -> &'static [LineKind];
    fn Piece::attack(Piece, Square, Square) -> Option<Attack>;

    const Board::MAX_SIZE: usize;
    fn Board::new(usize) -> Result<Board, TooLarge>;
    const fn Board::size(&Board) -> Size;
    fn Board::toggle_piece(&mut Board, Square) -> Result<bool, OffBoard>;
    fn Board::has_piece(&Board, Square) -> bool;
    fn Board::pieces(&Board) -> impl Iterator<Item = Square> + Clone;
    fn Board::has_conflict_on(&Board, Line) -> bool;
    const fn Board::has_any_conflict(&Board, LineKind) -> bool;
    fn Board::has_conflicts(&Board, Piece) -> bool;
    fn Board::has_conflict_through(&Board, Square, Piece) -> bool;
    fn Board::conflicts(&Board, Piece) -> impl Iterator<Item = Line>;
    fn Board::is_solved(&Board, Piece) -> bool;

    const Puzzle::MAX_SIZE: usize;
    fn Puzzle::new(usize, Piece) -> Result<Puzzle, TooLarge>;
    fn Puzzle::pin(Puzzle, Square) -> Result<Puzzle, PuzzleError>;
    fn Puzzle::block(Puzzle, Square) -> Result<Puzzle, PuzzleError>;
    const fn Puzzle::with_piece(Puzzle, Piece) -> Puzzle;
    const fn Puzzle::size(&Puzzle) -> Size;
    const fn Puzzle::piece(&Puzzle) -> Piece;
    fn Puzzle::pinned(&Puzzle) -> impl Iterator<Item = Square> + Clone;
    fn Puzzle::blocked(&Puzzle) -> impl Iterator<Item = Square> + Clone;
    fn Puzzle::is_plain(&Puzzle) -> bool;
    const fn Puzzle::all_columns(&Puzzle) -> u32;
    fn Puzzle::candidates(&Puzzle, usize) -> u32;
    fn Puzzle::attacked_by_pins(&Puzzle, usize) -> u32;
    fn Puzzle::clash(&Puzzle) -> Option<Attack>;
}

mod search {
    use std::ops::Deref;

    use nqueens_viewer::search::*;

    use super::*;

    released! {
        enum Strategy { CheckFirst, Toggle, BruteForce, Permutations, Bitmask }
        enum Judges { BeforePlacing, AfterPlacing, OnAFullBoard }
        enum StepKind { Place, Reject, Backtrack, Solution }
        enum Fate { Rejected, Solution, DeadEnd, Branch }
        enum Visit { Ahead, Open, Done }
        enum Goal {
            Step(u64), Solution(u64), StepOrSolution { step: u64, solution: u64 }, DeadEnd(u64),
            Node(Path), PastNode(Path), End,
        }
        enum Jump { NextSolution, PreviousSolution, NextDeadEnd, StepOver, StepOut }
        enum Travel { Arrived, Underway, Ended, TooFar }
        enum OutOfReach { Work(u64), Index }
        enum SeekError { PastTheEnd { index: u64, total: u64 }, OutOfReach(OutOfReach) }
        struct Step { kind: StepKind, square: Square, columns: Path, by: Option<Attack> }
        struct Branch { col: usize, fate: Fate, visit: Visit }
        struct Subtree { steps: u64, tried: u64, solutions: u64, is_exact: bool }
        struct RowMasks { columns: u32, major: u32, minor: u32, free: u32 }
        struct Survey { total: Tally, marks: Vec<u64>, landmarks: Vec<u64> }
        struct Tally {
            places: u64, rejects: u64, backtracks: u64, solutions: u64, dead_ends: u64,
            tries: [u64; 32],
        }

        Comparison, Solutions, Solver, Surveyor: Clone + Debug + Send + Sync;
        Survey: Clone + Debug + Eq;
        Branch, Goal, RowMasks, Subtree, Tally: Copy + Debug + Eq;
        Fate, Judges, Jump, Path, Step, StepKind, Strategy, Travel, Visit: Copy + Debug + Eq + Hash;
        OutOfReach, SeekError: Copy + Eq + Error;
        Path, Strategy, Tally: Default;
        SeekError: From<OutOfReach>;

        fn solutions(&Puzzle) -> Solutions;
        fn Solutions::next(&mut Solutions) -> Option<Result<Path, OutOfReach>>;
        fn is_first_of_its_kind(&Puzzle, &Path) -> bool;
        fn tries_by_formula(&Puzzle, Strategy) -> Option<u128>;
        fn tries_by_formula(&Puzzle, Strategy) -> Option<f64>;

        const Strategy::ALL: [Strategy; 5];
        const fn Strategy::name(Strategy) -> &'static str;
        const StepKind::ALL: [StepKind; 4];
        const fn StepKind::name(StepKind) -> &'static str;
        const Jump::ALL: [Jump; 5];
        const fn Jump::name(Jump) -> &'static str;
        fn Path::new(&[u8]) -> Option<Path>;
        fn Path::squares(&Path) -> impl DoubleEndedIterator<Item = Square> + Clone;
        fn Deref::deref(&Path) -> &'static [u8];
        fn Tally::steps(&Tally) -> u64;
        fn Tally::tried(&Tally) -> u64;

        const Solver::MAX_INDEX: u64;
        const Solver::BUDGET: u64;
        fn Solver::new(&Puzzle, Strategy) -> Solver;
        const fn Solver::puzzle(&Solver) -> &'static Puzzle;
        fn Solver::index(&Solver) -> u64;
        const fn Solver::columns(&Solver) -> Path;
        const fn Solver::tally(&Solver) -> &'static Tally;
        fn Iterator::next(&mut Solver) -> Option<Step>;
        fn Solver::previous(&mut Solver) -> Option<Step>;
        fn Solver::peek(&Solver) -> Option<Step>;
        fn Solver::peek_back(&Solver) -> Option<Step>;
        fn Solver::total(&mut Solver) -> Result<u64, OutOfReach>;
        fn Solver::seek(&mut Solver, u64) -> Result<(), SeekError>;
        fn Solver::advance(&mut Solver, u64) -> Result<u64, OutOfReach>;
        fn Solver::goal_of(&Solver, Jump) -> Option<Goal>;
        fn Solver::travel(&mut Solver, &Goal, u64) -> Travel;
        fn Solver::adopt(&mut Solver, &[u64]);
        const fn Solver::judges(&Solver) -> Judges;
        fn Solver::candidate(&Solver) -> Option<Square>;
        fn Solver::backtrack_cause(&Solver) -> Option<Fate>;
        fn Solver::rejected(&Solver) -> Vec<Square>;
        fn Solver::written(&Solver) -> Path;
        fn Solver::masks(&Solver) -> impl Iterator<Item = RowMasks>;
        fn Solver::attacked(&Solver, usize) -> Vec<Square>;
        fn Solver::reaches(&Solver, &Path) -> bool;
        fn Solver::children(&Solver, &Path) -> impl Iterator<Item = Branch>;
        fn Solver::subtree(&Solver, &Path) -> Option<Subtree>;

        fn Comparison::new(&Puzzle) -> Comparison;
        const fn Comparison::puzzle(&Comparison) -> &'static Puzzle;
        fn Comparison::work(&mut Comparison, Strategy) -> Result<Option<u64>, OutOfReach>;
        const Survey::MAX_MARKS: u64;
        const Surveyor::BUDGET: u64;
        const fn Surveyor::new(Solver) -> Surveyor;
        fn Surveyor::work(&mut Surveyor) -> Result<Option<Survey>, OutOfReach>;
    }
}

mod count {
    use std::iter::Sum;

    use nqueens_viewer::count::{count, *};

    use super::*;

    released! {
        enum Solutions { All, Distinct }
        enum CountError { TooManyQueens(usize), TooManyRooks(usize), DistinctNeedsEmptyBoard }
        struct Tally(u64)

        Share, Solutions, Tally: Copy + Debug + Eq;
        CountError: Copy + Eq + Error;
        Tally: Sum;

        const MAX_QUEENS: usize;
        const MAX_BLOCKED_ROOKS: usize;
        fn count(&Puzzle) -> Result<u128, CountError>;
        fn count_distinct(&Puzzle) -> Result<u128, CountError>;
        const Share::WHOLE: Share;
        const fn Share::new(u32, u32) -> Option<Share>;
        fn Counter::new(&Puzzle, Solutions) -> Result<Counter, CountError>;
        fn Counter::begin(&mut Counter, Share);
        fn Counter::advance(&mut Counter) -> bool;
        const fn Counter::progress(&Counter) -> f64;
        const fn Counter::tally(&Counter) -> Tally;
        fn Counter::total(&Counter, Tally) -> u128;
        fn Counter::is_quick(&Counter) -> bool;
    }
}

mod solve {
    use std::task::Poll;

    use nqueens_viewer::solve::*;

    use super::*;

    released! {
        Completion: Clone + Debug + Send + Sync;

        const SEARCHED_UP_TO: usize;
        fn construct(Size, Piece) -> Option<Vec<usize>>;
        fn find(Size, Piece) -> Option<Vec<usize>>;
        fn Completion::new(&Puzzle) -> Completion;
        fn Completion::advance(&mut Completion, u32) -> Poll<Option<Vec<usize>>>;
        fn Completion::finish(Completion) -> Option<Vec<usize>>;
    }
}

mod notation {
    use nqueens_viewer::notation::*;

    use super::*;

    released! {
        enum Format { Columns, Matrix, Picture, Chess, Fen }
        enum Problem {
            TooLong, NotText, NoBoard, Unexpected, Missing, Unclosed, OffBoard { n: usize },
            ZeroAndN { n: usize }, Ragged { length: usize, expected: usize },
            NotSquare { rows: usize, columns: usize }, Several, Repeated, TooLarge,
        }
        struct Reading { placement: Placement, format: Format, counts_from: usize }
        struct ReadError { line: usize, column: usize, found: String, problem: Problem }
        struct Judgement { is_solution: bool, pairs: u64, first_pairs: Vec<Attack> }

        Judgement, Placement, Reading: Clone + Debug + Eq + Send + Sync;
        Format: Copy + Debug + Eq;
        Problem: Copy + Eq + Error;
        ReadError: Clone + Eq + Error;
        Placement: From<&'static Board>;

        const MAX_BYTES: usize;
        fn read(&str) -> Result<Reading, ReadError>;
        const fn Format::name(Format) -> &'static str;
        const fn Problem::code(Problem) -> &'static str;
        const Judgement::LISTED: usize;
        const fn Placement::size(&Placement) -> Size;
        fn Placement::pieces(&Placement) -> &'static [Square];
        fn Placement::judge(&Placement, Piece) -> Judgement;
    }
}

mod exercise {
    use std::ops::RangeInclusive;

    use nqueens_viewer::practice::exercise::{Setup, SetupError};
    use nqueens_viewer::search::{SeekError, Step, StepKind, Strategy};

    use super::*;

    released! {
        enum SetupError {
            Size { n: usize, sizes: RangeInclusive<usize> }, Questions(usize), Puzzle(PuzzleError),
            Seek(SeekError),
        }
        struct Setup { n: usize, piece: Piece, strategy: Strategy, seed: u32, questions: usize }

        Setup: Copy + Debug + Eq;
        SetupError: Clone + Eq + Error;
        SetupError: From<PuzzleError>;
        SetupError: From<SeekError>;

        const Setup::MAX_QUESTIONS: usize;
        fn Setup::new(usize, u32, usize) -> Setup;
    }

    mod predict {
        use nqueens_viewer::practice::exercise::predict::*;

        use super::*;

        released! {
            enum Verdict { Right, WrongSquare, Wrong }

            Question, Verdict: Copy + Debug + Eq;

            const SIZES: RangeInclusive<usize>;
            fn questions(&Setup) -> Result<Vec<Question>, SetupError>;
            const fn choices(Strategy) -> &'static [StepKind];
            const fn tries_a_square(StepKind, Strategy) -> bool;
            const fn Question::index(&Question) -> u64;
            const fn Question::answer(&Question) -> Step;
            fn Question::judge(&Question, StepKind, Option<Square>) -> Verdict;
        }
    }

    mod finish {
        use nqueens_viewer::practice::exercise::finish::*;

        use super::*;

        released! {
            enum Verdict { Right, Missing(usize), Blocked(Square), Attacked(Attack) }
            enum Hint { Remove(Square), Next { square: Square, choices: usize }, Done }

            Question: Clone + Debug + Eq;
            Hint, Verdict: Copy + Debug + Eq;

            const SIZES: RangeInclusive<usize>;
            fn questions(&Setup) -> Result<Vec<Question>, SetupError>;
            const fn Question::puzzle(&Question) -> &'static Puzzle;
            fn Question::answer(&Question) -> &'static [Square];
            fn Question::judge(&Question, &[Square]) -> Verdict;
            fn Question::hint(&Question, &[Square]) -> Hint;
            fn Question::attacked(&Question, &[Square]) -> Vec<Square>;
        }
    }

    mod diagonal {
        use nqueens_viewer::practice::exercise::diagonal::*;

        use super::*;

        released! {
            enum Verdict { Right, OtherDiagonal, Reversed, CountedFromOne, Wrong }
            struct Question { square: Square, kind: LineKind }

            Question, Verdict: Copy + Debug + Eq;

            const SIZES: RangeInclusive<usize>;
            fn questions(&Setup) -> Result<Vec<Question>, SetupError>;
            const fn Question::answer(&Question) -> Line;
            fn Question::judge(&Question, isize) -> Verdict;
        }
    }
}

mod review {
    use std::str::FromStr;

    use nqueens_viewer::practice::review::*;

    use super::*;

    type Evidence = nqueens_viewer::practice::review::Evidence<'static>;

    released! {
        enum Answer { Count(u64), Board(Vec<Square>) }
        enum Flaw {
            Count { expected: u64 }, Attack(Attack), Pieces { found: usize, expected: usize },
        }
        enum Mistake {
            ZeroSize, NoUndo, RowsEmptied, SharedRows, MissingDiagonal(Option<LineKind>),
            NoDiagonals, StopsEarly,
        }
        enum Query { Line(LineKind), Any(LineKind), Pieces(Piece) }
        enum Fault {
            OffBoard(usize, Square), Illegal(usize, Attack), Repeated(usize, usize),
            Missing(Vec<Square>),
        }
        enum PrintoutError { NoArrays, TooLong { line: usize } }
        struct Evidence {
            answer: &Answer, recording: &Recording, longer: Option<&Recording>, counts: &[u64],
        }
        struct Diagnosis {
            mistake: Option<Mistake>, pieces: Vec<Square>, attack: Option<Attack>,
            at: Option<usize>, missed: bool,
        }
        struct Disagreement {
            index: usize, pieces: Vec<Square>, line: Option<Line>, expected: bool,
            only_off_board: bool,
        }
        struct PrintedArray { line: usize, pieces: Vec<Square> }

        Answer, Diagnosis, Disagreement, Fault, PrintedArray, Printout, Recording:
            Clone + Debug + Eq + Send + Sync;
        Flaw, Mistake, Query: Copy + Debug + Eq;
        Evidence: Copy + Debug;
        PrintoutError: Copy + Eq + Error;
        Diagnosis: Default;

        const MAX_SIZE: usize;
        fn Answer::flaw(&Answer, Size, Piece) -> Result<Option<Flaw>, TooLarge>;
        fn Evidence::diagnose(&Evidence) -> Diagnosis;
        fn trial_boards(usize) -> Result<Vec<Vec<Square>>, TooLarge>;
        fn Query::answers(Query, usize, &[Square]) -> Result<Vec<(Option<Line>, bool)>, TooLarge>;
        fn Query::disagreement(Query, usize, &[Option<bool>])
            -> Result<Option<Disagreement>, TooLarge>;

        const Printout::MAX_SIZE: usize;
        fn FromStr::from_str(&str) -> Result<Printout, PrintoutError>;
        const fn Printout::size(&Printout) -> Size;
        const fn Printout::counts_from_one(&Printout) -> bool;
        fn Printout::arrays(&Printout) -> &'static [PrintedArray];
        fn Printout::fault(&Printout, Piece) -> Option<Fault>;

        fn Recording::new(usize, Piece) -> Result<Recording, TooLarge>;
        fn Recording::push(&mut Recording, [Square; 1]);
        fn Recording::push(&mut Recording, std::iter::Empty<Square>);
        fn Recording::solutions(&Recording) -> Vec<usize>;
        fn Recording::depth(&Recording) -> usize;
    }
}

/// These types are `#[non_exhaustive]`, so they may gain variants and fields.
mod run {
    use std::task::Poll;

    use nqueens_viewer::notation::{Found, Refusal, read_all, read_one};
    use nqueens_viewer::run::*;
    use nqueens_viewer::search::Strategy;
    use nqueens_viewer::solve::{Blame, blame};
    use nqueens_viewer::{Attack, Piece, Puzzle, Square};

    use super::any;

    released! {
        fn Method::name(Method) -> &'static str;
        fn Method::strategy(Method) -> Option<Strategy>;
        fn Method::is_local(Method) -> bool;
        fn Options::new(Method) -> Options;
        fn Options::seed(Options, u32) -> Options;
        fn Options::sideways(Options, u32) -> Options;
        fn Run::new(&Puzzle, Options) -> Run;
        fn Run::index(&Run) -> u64;
        fn Run::pieces(&Run) -> Vec<Square>;
        fn Run::next(&mut Run) -> Option<Step>;
        fn Run::previous(&mut Run) -> Option<Step>;
        fn Run::seek(&mut Run, u64) -> Result<(), RunError>;
        fn Run::advance(&mut Run, u64) -> Result<u64, RunError>;
        fn Run::total(&mut Run) -> Result<u64, RunError>;
        const Run::SEEK_LIMIT: u64;
        fn StepKind::name(StepKind) -> &'static str;
        const LocalSearch::MAX_MOVES: u64;
        const LocalSearch::MAX_CLIMBING_SIZE: usize;
        fn LocalSearch::new(&Puzzle, Options) -> Result<LocalSearch, LocalError>;
        fn LocalSearch::on_empty_board(usize, Piece, Options) -> Result<LocalSearch, LocalError>;
        fn LocalSearch::next(&mut LocalSearch) -> Option<Step>;
        fn LocalSearch::columns(&LocalSearch) -> &'static [usize];
        fn LocalSearch::solution(&LocalSearch) -> Option<&'static [usize]>;
        fn LocalSearch::h(&LocalSearch) -> u32;
        fn LocalSearch::moves(&LocalSearch) -> u64;
        fn LocalSearch::stuck(&LocalSearch) -> Option<Stuck>;
        fn NodeCounter::new(&Puzzle) -> NodeCounter;
        fn NodeCounter::in_all(&mut NodeCounter, Method) -> Poll<Nodes<u128>>;
        fn NodeCounter::until_first(&mut NodeCounter, Method) -> Poll<Option<Nodes<u128>>>;
        fn Trials::new(&Puzzle, Options, u32) -> Result<Trials, LocalError>;
        fn Trials::work(&mut Trials) -> Poll<()>;
        fn Trials::solved(&Trials) -> Outcomes;
        fn Trials::stuck(&Trials) -> Outcomes;
        fn blame(&Puzzle) -> Blame;
        fn read_one(&str) -> Result<Found, Refusal>;
        fn read_all(&str) -> Result<Vec<Found>, Refusal>;
    }

    const _: fn(Step) -> (StepKind, Square) = |step| (step.kind, step.square);
    const _: fn(Step) -> (Option<Attack>, Option<usize>) = |step| (step.by, step.closed_row);
    const _: fn(Options) -> (Method, u32, u32) = |set| (set.method, set.seed, set.sideways);
    const _: fn(Outcomes) -> (u32, u64) = |outcomes| (outcomes.starts, outcomes.moves);
    const _: fn(Nodes<u64>) -> [Option<u64>; 3] =
        |nodes| [nodes.checked, nodes.promising, nodes.placements];

    const _: [Method; 10] = {
        use Method::*;
        [
            CheckFirst,
            Toggle,
            BruteForce,
            Permutations,
            Bitmask,
            Flags,
            ForwardChecking,
            FewestSquares,
            HillClimbing,
            MinConflicts,
        ]
    };
    const _: [StepKind; 6] = {
        use StepKind::*;
        [Place, Reject, Backtrack, Solution, Move, Stuck]
    };
    const _: [Stuck; 4] =
        [Stuck::LocalMinimum, Stuck::Plateau, Stuck::NoBetterSquare, Stuck::OutOfMoves];
    const _: [Blame; 4] = [Blame::Size, Blame::Blocks, Blame::Pins, Blame::Both];
}
