//! The solver against known counts, and against the recursion that it stands for.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use nqueens_viewer::search::StepKind::{Backtrack, Place, Reject, Solution};
use nqueens_viewer::search::{
    Comparison, Fate, Goal, Jump, Path, Solver, Step, StepKind, Strategy, Surveyor, Travel, Visit,
    is_first_of_its_kind, solutions, tries_by_formula,
};
use nqueens_viewer::{Attack, Piece, Puzzle, Square};
use proptest::prelude::{any, prop, proptest};
use proptest::sample::Index;
use support::{any_puzzle, go, path, puzzle, queens, rooks, seeded};

/// The five strategies as plain recursion over squares, with no masks, writing down every step.
struct Naive<'a> {
    puzzle: &'a Puzzle,
    strategy: Strategy,
    columns: Vec<u8>,
    /// Every square tried is written here, and nothing is erased.
    written: Vec<u8>,
    log: Vec<(Step, Vec<u8>)>,
}

impl Naive<'_> {
    fn log(puzzle: &Puzzle, strategy: Strategy) -> Vec<(Step, Vec<u8>)> {
        let mut naive = Naive { puzzle, strategy, columns: vec![], written: vec![], log: vec![] };
        if puzzle.clash().is_none() {
            naive.search(0);
        }
        naive.log
    }

    fn steps(puzzle: &Puzzle, strategy: Strategy) -> Vec<Step> {
        Self::log(puzzle, strategy).into_iter().map(|(step, _)| step).collect()
    }

    fn search(&mut self, row: usize) {
        let n = self.puzzle.size().get();
        for square in (0..n).map(|col| Square::new(row, col)) {
            let attack = self.attack_on(square, n);
            let is_skipped = match self.strategy {
                Strategy::Permutations => self.columns.contains(&(square.col as u8)),
                Strategy::Bitmask => attack.is_some(),
                _ => false,
            };
            if is_skipped
                || self.puzzle.blocked().any(|blocked| blocked == square)
                || self.puzzle.pinned().any(|pin| pin.row == row && pin != square)
            {
                continue;
            }
            self.written.resize(self.written.len().max(row + 1), 0);
            self.written[row] = square.col as u8;
            if self.strategy == Strategy::CheckFirst && attack.is_some() {
                self.note(Reject, square, attack);
                continue;
            }
            self.columns.push(square.col as u8);
            self.note(Place, square, None);
            let conflict = match self.strategy {
                Strategy::Toggle => attack,
                _ if row + 1 == n => self.placed().find_map(|at| self.attack_on(at, at.row)),
                _ => None,
            };
            match conflict {
                Some(by) => self.note(Reject, by.target, conflict),
                None if row + 1 == n => self.note(Solution, square, None),
                None => self.search(row + 1),
            }
            self.columns.pop();
            self.note(Backtrack, square, None);
        }
    }

    fn placed(&self) -> impl Iterator<Item = Square> {
        self.columns.iter().enumerate().map(|(row, &col)| Square::new(row, col.into()))
    }

    fn attack_on(&self, target: Square, above_row: usize) -> Option<Attack> {
        let pieces = self.placed().chain(self.puzzle.pinned()).filter(|from| from.row < above_row);
        let attacks = pieces.filter_map(|from| self.puzzle.piece().attack(from, target));
        attacks.min_by_key(|attack| attack.from.row)
    }

    fn note(&mut self, kind: StepKind, square: Square, by: Option<Attack>) {
        let step = Step { kind, square, columns: path(&self.columns), by };
        self.log.push((step, self.written.clone()));
    }
}

fn count(steps: &[Step], kind: StepKind) -> u64 {
    steps.iter().filter(|step| step.kind == kind).count() as u64
}

/// The index after each solution.
fn marks(steps: &[Step]) -> Vec<u64> {
    (1..).zip(steps).filter(|(_, step)| step.kind == Solution).map(|(index, _)| index).collect()
}

/// Where a jump ends, if it can be made.
fn jump(solver: &Solver, jump: Jump) -> Option<u64> {
    let mut solver = solver.clone();
    let goal = solver.goal_of(jump)?;
    (go(&mut solver, goal) == Travel::Arrived).then(|| solver.index())
}

fn any_strategy() -> prop::sample::Select<Strategy> {
    prop::sample::select(&Strategy::ALL[..])
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn it_takes_the_steps_of_the_recursion_both_ways(
        puzzle in any_puzzle(6), strategy in any_strategy(),
    ) {
        let expected = Naive::steps(&puzzle, strategy);
        let mut solver = Solver::new(&puzzle, strategy);
        assert_eq!(solver.by_ref().collect::<Vec<_>>(), expected);
        assert_eq!(solver.index(), expected.len() as u64);
        assert!(std::iter::from_fn(|| solver.previous()).eq(expected.into_iter().rev()));
        assert_eq!(solver.tally(), &Default::default());
    }

    #[test]
    fn a_seek_ends_where_stepping_does(
        puzzle in any_puzzle(6), strategy in any_strategy(), stops in any::<[Index; 6]>(),
    ) {
        let log = Naive::log(&puzzle, strategy);
        let mut seeker = Solver::new(&puzzle, strategy);
        for index in stops.map(|stop| stop.index(log.len() + 1)) {
            let mut stepper = Solver::new(&puzzle, strategy);
            stepper.by_ref().take(index).for_each(drop);
            seeker.seek(index as u64).unwrap();
            assert_eq!(seeker.tally(), stepper.tally());
            assert_eq!(seeker.rejected(), stepper.rejected());
            assert_eq!(seeker.peek(), log.get(index).map(|entry| entry.0));
            assert_eq!(seeker.peek_back(), log[..index].last().map(|entry| entry.0));
            if index > 0 && !matches!(strategy, Strategy::Permutations | Strategy::Bitmask) {
                assert_eq!(*seeker.written(), log[index - 1].1);
            }
            assert_eq!(seeker.total(), Ok(log.len() as u64));
        }
    }

    #[test]
    fn jumps_end_where_the_log_says(
        puzzle in any_puzzle(5), strategy in any_strategy(), start in any::<Index>(),
    ) {
        let steps = Naive::steps(&puzzle, strategy);
        let here = start.index(steps.len() + 1);
        let mut solver = Solver::new(&puzzle, strategy);
        solver.seek(here as u64).unwrap();
        let depth = solver.columns().len();
        let first = |test: &dyn Fn(&Step) -> bool| {
            steps[here..].iter().position(test).map(|ahead| (here + ahead + 1) as u64)
        };
        assert_eq!(jump(&solver, Jump::NextSolution), first(&|step| step.kind == Solution));
        assert_eq!(jump(&solver, Jump::StepOver), first(&|step| step.columns.len() <= depth));
        assert_eq!(jump(&solver, Jump::StepOut), first(&|step| step.columns.len() < depth));
        let earlier = marks(&steps).into_iter().rfind(|&mark| mark < here as u64);
        assert_eq!(jump(&solver, Jump::PreviousSolution), earlier);

        let step = here as u64 + 7;
        let next_solution = first(&|step| step.kind == Solution).unwrap_or(u64::MAX);
        let mut player = solver.clone();
        go(&mut player, Goal::StepOrSolution { step, solution: solver.tally().solutions + 1 });
        assert_eq!(player.index(), step.min(next_solution).min(steps.len() as u64));

        let dead_end = jump(&solver, Jump::NextDeadEnd);
        while solver.next().is_some() {
            if solver.backtrack_cause() == Some(Fate::DeadEnd) {
                assert_eq!(dead_end, Some(solver.index()));
                return Ok(());
            }
        }
        assert_eq!(dead_end, None);
    }

    #[test]
    fn every_node_knows_its_steps(
        puzzle in any_puzzle(4), strategy in any_strategy(), now in any::<Index>(),
    ) {
        let steps = Naive::steps(&puzzle, strategy);
        let now = now.index(steps.len() + 1);
        let mut solver = Solver::new(&puzzle, strategy);
        solver.seek(now as u64).unwrap();
        let (mut parents, mut nodes) = (vec![(Path::default(), 0)], 0);
        while let Some((parent, mut start)) = parents.pop() {
            for child in solver.children(&parent) {
                let node = path(&[&parent[..], &[child.col as u8]].concat());
                let length = steps[start..].iter().position(|step| step.columns == parent).unwrap() + 1;
                let own = &steps[start..start + length];
                assert_eq!(own[0].square, Square::new(parent.len(), child.col));

                let subtree = solver.subtree(&node).unwrap();
                assert_eq!((subtree.steps, subtree.solutions), (length as u64, count(own, Solution)));
                let visit = match now {
                    _ if now <= start => Visit::Ahead,
                    _ if now < start + length => Visit::Open,
                    _ => Visit::Done,
                };
                assert_eq!(child.visit, visit);

                let mut visitor = solver.clone();
                assert_eq!(go(&mut visitor, Goal::Node(node)), Travel::Arrived);
                assert_eq!(visitor.index(), start as u64 + 1);
                assert!(solver.reaches(&node));
                parents.push((node, start + 1));
                start += length;
                nodes += 1;
            }
        }
        let whole = solver.subtree(&Path::default()).unwrap();
        assert_eq!((whole.steps, whole.tried), (steps.len() as u64, nodes));
    }

    #[test]
    fn a_survey_a_formula_and_the_solutions_agree_with_the_steps(
        puzzle in any_puzzle(5), strategy in any_strategy(),
    ) {
        let steps = Naive::steps(&puzzle, strategy);
        let refused = if strategy == Strategy::CheckFirst { count(&steps, Reject) } else { 0 };
        let tried = count(&steps, Place) + refused;
        let mut surveyor = Surveyor::new(Solver::new(&puzzle, strategy));
        let survey = std::iter::repeat_with(|| surveyor.work().unwrap()).flatten().next().unwrap();
        assert_eq!((survey.total.tried(), survey.marks), (tried, marks(&steps)));
        assert!(tries_by_formula(&puzzle, strategy).is_none_or(|tries: u64| tries == tried));
        assert_eq!(Comparison::new(&puzzle).work(strategy), Ok(Some(tried)));

        let boards = steps.iter().filter(|step| step.kind == Solution).map(|step| Ok(step.columns));
        assert!(solutions(&puzzle).eq(boards));
    }
}

#[test]
fn the_counters_are_the_known_ones() {
    use Strategy::{Bitmask, BruteForce, CheckFirst, Permutations, Toggle};
    // Places, rejects and solutions, then the index of the first solution.
    let known = [
        (queens(4), CheckFirst, [16, 44, 2], 31),
        (queens(8), CheckFirst, [2056, 13_664, 92], 982),
        (queens(8), Toggle, [15_720, 13_664, 92], 2508),
        (queens(6), BruteForce, [55_986, 46_652, 4], 43_385),
        (queens(8), Permutations, [109_600, 40_228, 92], 18_295),
        (queens(8), Bitmask, [2056, 0, 92], 219),
        (rooks(8), CheckFirst, [109_600, 444_648, 40_320], 37),
        (rooks(8), Toggle, [554_248, 444_648, 40_320], 93),
        (rooks(6), BruteForce, [55_986, 45_936, 720], 6342),
        (rooks(8), Permutations, [109_600, 0, 40_320], 9),
        (rooks(8), Bitmask, [109_600, 0, 40_320], 9),
    ];
    for (puzzle, strategy, counters, first_solution) in known {
        let mut solver = Solver::new(&puzzle, strategy);
        go(&mut solver, Goal::End);
        let tally = solver.tally();
        assert_eq!([tally.places, tally.rejects, tally.solutions], counters, "{strategy:?}");
        go(&mut solver, Goal::Solution(1));
        assert_eq!(solver.index(), first_solution, "{strategy:?}");
    }
}

#[test]
fn a_pinned_piece_attacks_upwards_and_a_blocked_square_takes_no_step() {
    let picture = "
        . . . .
        . x . .
        Q . . .
        . . . .";
    let solver = Solver::new(&puzzle(Piece::Queen, picture), Strategy::CheckFirst);
    let told = solver.take(4).map(|step| {
        let by = step.by.map(|by| format!(" by {} {}", by.from, by.line.name()));
        format!("{:?} {}{}", step.kind, step.square, by.unwrap_or_default())
    });
    assert!(told.eq([
        "Reject [0, 0] by [2, 0] column",
        "Place [0, 1]",
        "Reject [1, 0] by [0, 1] minor",
        "Reject [1, 2] by [0, 1] major",
    ]));
}

#[test]
fn a_moment_explains_itself() {
    let mut solver = Solver::new(&queens(4), Strategy::CheckFirst);
    solver.seek(6).unwrap();
    assert_eq!(*solver.columns(), [0, 2]);
    assert_eq!(solver.rejected(), [(1, 0), (1, 1), (2, 0), (2, 1)].map(Square::from));
    let masks = solver.masks().last().unwrap();
    assert_eq!([masks.columns, masks.major, masks.minor, masks.free], [0b0101, 0b1100, 0b0010, 0]);
    let attacked = [(0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (2, 0), (2, 2), (3, 0), (3, 3)];
    assert_eq!(solver.attacked(1), attacked.map(Square::from));

    let causes = [8, 9, 21, 32].map(|index| {
        solver.seek(index).unwrap();
        solver.backtrack_cause()
    });
    assert_eq!(causes, [None, Some(Fate::DeadEnd), Some(Fate::Branch), Some(Fate::Solution)]);
}

#[test]
fn toggle_marks_a_square_as_rejected_only_once_it_has_checked_it() {
    let mut solver = Solver::new(&queens(4), Strategy::Toggle);
    solver.seek(2).unwrap();
    assert_eq!(solver.rejected(), []);
    solver.seek(3).unwrap();
    assert_eq!(solver.rejected(), [Square::new(1, 0)]);
    assert!(!solver.reaches(&path(&[0, 0, 0])));
}

#[test]
fn a_line_with_two_pieces_is_still_attacked_below_them() {
    let masks_below = |columns| {
        let mut solver = Solver::new(&queens(4), Strategy::BruteForce);
        go(&mut solver, Goal::Node(path(columns)));
        assert_eq!(format!("{:?}", solver.columns()), format!("{columns:?}"));
        solver.masks().last().unwrap()
    };
    assert_eq!(masks_below(&[0, 0]).columns, 0b0001);
    assert_eq!(masks_below(&[0, 1]).major, 0b0100);
    assert_eq!(masks_below(&[3, 2]).minor, 0b0010);
}

#[test]
fn a_formula_counts_the_tries_wherever_all_branches_are_alike() {
    use Strategy::{BruteForce, CheckFirst, Permutations};
    let blocked = queens(4).block(Square::new(2, 1)).unwrap();
    let tries = tries_by_formula::<u64>;
    assert_eq!(tries(&queens(4), BruteForce), Some(4 + 16 + 64 + 256));
    assert_eq!(tries(&blocked, BruteForce), Some(4 + 16 + 48 + 192));
    assert_eq!(tries(&queens(4), Permutations), Some(4 + 12 + 24 + 24));
    assert_eq!(tries(&rooks(4), CheckFirst), Some(4 + 16 + 48 + 96));
    assert_eq!(tries(&blocked, Permutations), None);
    assert_eq!(tries(&queens(4), CheckFirst), None);
}

#[test]
fn strategies_jumps_and_steps_have_the_names_that_javascript_sees() {
    let strategies = "check-first toggle brute-force permutations bitmask";
    assert_eq!(Strategy::ALL.map(Strategy::name).join(" "), strategies);
    let jumps = "next-solution previous-solution next-dead-end step-over step-out";
    assert_eq!(Jump::ALL.map(Jump::name).join(" "), jumps);
    assert_eq!(StepKind::ALL.map(StepKind::name).join(" "), "place reject backtrack solution");
}

#[test]
fn the_candidates_are_the_squares_tried() {
    for strategy in Strategy::ALL {
        let mut solver = Solver::new(&queens(4), strategy);
        while let (candidate, tried, Some(step)) =
            (solver.candidate(), solver.tally().tried(), solver.next())
        {
            assert_eq!(candidate, (solver.tally().tried() > tried).then_some(step.square));
        }
    }
}

#[test]
fn the_empty_board_has_one_solution_and_no_steps() {
    for strategy in Strategy::ALL {
        let mut solver = Solver::new(&queens(0), strategy);
        assert_eq!((solver.next(), solver.previous(), solver.total()), (None, None, Ok(0)));
    }
    assert!(solutions(&queens(0)).eq([Ok(Path::default())]));
}

#[test]
fn a_top_row_with_no_safe_square_is_no_dead_end_since_no_piece_is_taken_up() {
    let puzzle = puzzle(Piece::Rook, ". x\nQ .");
    let mut solver = Solver::new(&puzzle, Strategy::CheckFirst);
    assert_eq!((solver.advance(9), solver.tally().dead_ends), (Ok(1), 0));
}

#[test]
fn solutions_group_by_rotation_and_reflection() {
    let distinct = |puzzle: Puzzle| {
        solutions(&puzzle).flatten().filter(|one| is_first_of_its_kind(&puzzle, one)).count()
    };
    assert!((0..=10).map(queens).map(distinct).eq([1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92]));
    // The mirror image that comes first does not keep this pin, so it hides nothing.
    assert_eq!(distinct(queens(4).pin(Square::new(0, 2)).unwrap()), 1);
}
