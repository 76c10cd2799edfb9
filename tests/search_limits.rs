//! Searches too large to step through: landmarks, budgets and refusals.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use nqueens_viewer::Square;
use nqueens_viewer::search::{
    Goal, OutOfReach, SeekError, Solver, Strategy, Surveyor, Travel, solutions,
};
use support::{go, path, queens, rooks};

#[test]
fn landmarks_from_a_survey_make_a_far_seek_short() {
    let start = Solver::new(&queens(13), Strategy::CheckFirst);
    let mut surveyor = Surveyor::new(start.clone());
    let survey = std::iter::repeat_with(|| surveyor.work().unwrap()).flatten().next().unwrap();
    assert_eq!((survey.total.steps(), survey.marks.len()), (64_563_915, 200));

    let (mut guided, mut unguided) = (start.clone(), start);
    guided.adopt(&survey.landmarks);
    let goal = Goal::Step(60_000_000);
    assert_eq!(guided.travel(&goal, 500_000), Travel::Arrived);
    assert_eq!(unguided.travel(&goal, 500_000), Travel::Underway);
    go(&mut unguided, goal);
    assert_eq!((guided.peek(), guided.tally()), (unguided.peek(), unguided.tally()));
}

#[test]
fn a_survey_gives_up_early_on_a_search_that_is_far_too_large() {
    let mut surveyor = Surveyor::new(Solver::new(&queens(32), Strategy::CheckFirst));
    assert!((0..20).all(|_| surveyor.work() == Ok(None)), "a forecast needs a sample first");
    let refusal = (0..80).find_map(|_| surveyor.work().err());
    assert_eq!(refusal, Some(OutOfReach::Work(Surveyor::BUDGET)));
}

#[test]
#[ignore = "waits out a budget; test:hosts runs it"]
fn a_survey_of_sixteen_queens_ends_at_its_budget() {
    let mut surveyor = Surveyor::new(Solver::new(&queens(16), Strategy::CheckFirst));
    let outcome = std::iter::repeat_with(|| surveyor.work()).find(|slice| *slice != Ok(None));
    assert_eq!(outcome, Some(Err(OutOfReach::Work(Surveyor::BUDGET))));
}

#[test]
fn landmarks_stay_few_however_far_the_search_goes() {
    let mut surveyor = Surveyor::new(Solver::new(&queens(15), Strategy::Bitmask));
    let survey = std::iter::repeat_with(|| surveyor.work().unwrap()).flatten().next().unwrap();
    assert_eq!(survey.total.solutions, 2_279_184);
    assert!(size_of_val(&survey.landmarks[..]) < 180 * 1024);

    // Thinned out, they still lie all along the search.
    for tenth in 1..10 {
        let mut solver = Solver::new(&queens(15), Strategy::Bitmask);
        solver.adopt(&survey.landmarks);
        let goal = Goal::Step(survey.total.steps() / 10 * tenth);
        assert_eq!(solver.travel(&goal, 2_000_000), Travel::Arrived);
    }
}

#[test]
#[ignore = "waits out a budget; test:hosts runs it"]
fn a_call_that_runs_out_of_work_leaves_no_head_start() {
    let mut solver = Solver::new(&queens(15), Strategy::Bitmask);
    assert_eq!(solver.total(), Err(OutOfReach::Work(Solver::BUDGET)));
    assert_eq!(solver.travel(&Goal::Step(50_000_000), 500_000), Travel::Underway);
}

#[test]
fn rooks_whose_columns_all_differ_still_travel_in_slices() {
    let puzzle = (0..32).fold(rooks(32), |puzzle, at| puzzle.block(Square::new(at, at)).unwrap());
    let mut solver = Solver::new(&puzzle, Strategy::Bitmask);
    assert_eq!(solver.travel(&Goal::End, 1000), Travel::Underway);
}

#[test]
fn a_refused_seek_moves_nothing() {
    let mut solver = Solver::new(&queens(4), Strategy::CheckFirst);
    assert_eq!(solver.advance(5), Ok(5));
    assert_eq!(solver.seek(79), Err(SeekError::PastTheEnd { index: 79, total: 78 }));
    assert_eq!(solver.index(), 5);
    assert_eq!(solver.advance(u64::MAX), Ok(73));
}

#[test]
fn no_search_goes_past_the_largest_index() {
    let mut solver = Solver::new(&queens(32), Strategy::BruteForce);
    assert_eq!(solver.total(), Err(OutOfReach::Index));
    assert_eq!(go(&mut solver, Goal::Solution(1)), Travel::TooFar);
    assert_eq!((solver.index(), solver.next()), (9_007_199_254_740_991, None));
    assert!(solver.previous().is_some());
    assert!(!solver.subtree(&path(&[0, 0])).unwrap().is_exact);
}

#[test]
fn a_blocked_row_ends_the_solutions_at_once() {
    let puzzle =
        (0..32).fold(queens(32), |puzzle, col| puzzle.block(Square::new(31, col)).unwrap());
    assert_eq!(solutions(&puzzle).next(), None);
}
