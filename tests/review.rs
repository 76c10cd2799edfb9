//! Judging learners' programs from their answers, their moves and their printouts.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use nqueens_viewer::practice::review::{
    Answer, Diagnosis, Evidence, Fault, Flaw, Mistake, Printout, PrintoutError, Query, Recording,
    trial_boards,
};
use nqueens_viewer::{Line, LineKind, Piece, Size, Square};
use proptest::prelude::*;

fn pieces(picture: &str) -> Vec<Square> {
    support::board(picture).pieces().collect()
}

fn in_columns(columns: &[usize]) -> Vec<Square> {
    columns.iter().copied().enumerate().map(Square::from).collect()
}

fn flaw(n: usize, answer: Answer) -> Option<Flaw> {
    answer.flaw(Size::new(n).unwrap(), Piece::Queen).unwrap()
}

fn recording(n: usize, positions: &[&[(usize, usize)]]) -> Recording {
    let mut recording = Recording::new(n, Piece::Queen).unwrap();
    for position in positions {
        recording.push(position.iter().copied().map(Square::from));
    }
    recording
}

fn diagnose(answer: Answer, recording: &Recording, counts: &[u64]) -> Diagnosis {
    Evidence { answer: &answer, recording, longer: None, counts }.diagnose()
}

/// What a method answers if it is right, except that it says false wherever `blind` holds.
fn answers(query: Query, n: usize, blind: impl Fn(Line) -> bool) -> Vec<Option<bool>> {
    let right = trial_boards(n).unwrap().into_iter().flat_map(|at| query.answers(n, &at).unwrap());
    right.map(|(line, right)| Some(right && !line.is_some_and(&blind))).collect()
}

fn fault(text: &str) -> Option<Fault> {
    text.parse::<Printout>().unwrap().fault(Piece::Queen)
}

#[test]
fn the_known_counts_are_right_and_their_neighbours_wrong() {
    for (n, expected) in [1, 1, 0, 0, 2, 10, 4, 40, 92].into_iter().enumerate() {
        assert_eq!(flaw(n, Answer::Count(expected)), None);
        assert_eq!(flaw(n, Answer::Count(expected + 1)), Some(Flaw::Count { expected }));
    }
    assert!(Answer::Count(352).flaw(Size::new(9).unwrap(), Piece::Queen).is_err());
}

#[test]
fn any_solution_is_right_and_so_is_an_empty_board_where_there_is_none() {
    assert_eq!(flaw(4, Answer::Board(in_columns(&[1, 3, 0, 2]))), None);
    assert_eq!(flaw(4, Answer::Board(in_columns(&[2, 0, 3, 1]))), None);
    assert_eq!(flaw(3, Answer::Board(vec![])), None);
    assert_eq!(flaw(4, Answer::Board(vec![])), Some(Flaw::Pieces { found: 0, expected: 4 }));
    let two_on_three = Answer::Board(in_columns(&[0, 2]));
    assert_eq!(flaw(3, two_on_three), Some(Flaw::Pieces { found: 2, expected: 0 }));
}

#[test]
fn a_method_that_misses_negative_diagonals_fails_first_at_three() {
    let query = Query::Line(LineKind::Major);
    let check = |n| query.disagreement(n, &answers(query, n, |line| line.index() < 0)).unwrap();
    assert_eq!(check(2), None);

    let found = check(3).unwrap();
    let expected = pieces(
        ". . .
         Q . .
         . Q .",
    );
    assert_eq!((found.pieces, found.line), (expected, Some(Line::Major(-1))));
    assert!(found.expected && found.only_off_board);
}

#[test]
fn a_method_that_misses_more_is_not_blamed_on_the_edge() {
    let query = Query::Any(LineKind::Minor);
    let found = query.disagreement(4, &answers(query, 4, |line| line.index() >= 3)).unwrap();
    assert!(!found.unwrap().only_off_board);
}

#[test]
fn a_second_piece_in_a_row_is_a_missing_undo_unless_it_is_taken_up_at_once() {
    let left = recording(4, &[&[(0, 0)], &[(0, 0), (0, 1)], &[(0, 0), (0, 1), (0, 2)]]);
    let found = diagnose(Answer::Count(0), &left, &[]);
    assert_eq!((found.mistake, found.at), (Some(Mistake::NoUndo), Some(1)));

    let tried = recording(4, &[&[(0, 0)], &[(0, 0), (0, 1)], &[(0, 0)]]);
    let found = diagnose(Answer::Count(0), &tried, &[]);
    assert_eq!((found.mistake, found.missed), (None, true));
    assert_eq!(found.pieces, in_columns(&[1, 3, 0, 2]));
}

#[test]
fn too_high_a_count_is_shown_where_the_search_went_on_from_a_conflict() {
    let moves = recording(4, &[&[(0, 0), (1, 1)], &[(0, 0), (1, 1), (2, 3)], &[(0, 0), (1, 1)]]);
    let found = diagnose(Answer::Count(3), &moves, &[]);
    assert_eq!((found.mistake, found.at), (None, Some(1)));
    assert_eq!(found.attack.map(|attack| attack.line), Some(LineKind::Major));
}

#[test]
fn an_empty_answer_after_a_solved_board_had_its_rows_emptied() {
    let found = diagnose(Answer::Board(vec![]), &recording(1, &[&[(0, 0)], &[]]), &[]);
    assert_eq!((found.mistake, found.at), (Some(Mistake::RowsEmptied), Some(1)));
    assert_eq!(diagnose(Answer::Board(vec![]), &recording(1, &[]), &[]).mistake, None);
}

#[test]
fn counts_tell_which_rule_is_missing_only_when_there_are_enough_of_them() {
    let mistake = |counts: &[u64]| diagnose(Answer::Count(1), &recording(2, &[]), counts).mistake;
    assert_eq!(mistake(&[1, 1, 3, 7, 23]), Some(Mistake::MissingDiagonal(None)));
    assert_eq!(mistake(&[1, 2, 6, 24, 120]), Some(Mistake::NoDiagonals));
    assert_eq!(mistake(&[1, 1, 3]), None);
    assert_eq!(mistake(&[1, 1, 3, 7, 24]), None);
}

#[test]
fn arrays_are_read_as_languages_print_them() {
    for text in [
        "[1, 3, 0, 2]\n[2, 0, 3, 1]",
        "\u{feff}1 3 0 2\r\n2 0 3 1 \r\n2\r\n",
        "Solution #1: (2, 4, 1, 3)\rSolution #2: (3, 1, 4, 2)\rtotal = 2",
        "[1]\n[1, 3, -1, None]\nList(1, 3, 0, 2)\n{2,0,3,1}",
        "[[1 3 0 2]\n [2 0 3 1]]",
    ] {
        assert_eq!(fault(text), None, "{text}");
    }
}

#[test]
fn the_first_bad_array_comes_before_a_missing_one() {
    assert_eq!(fault("[1,3,0,2]"), Some(Fault::Missing(in_columns(&[2, 0, 3, 1]))));
    assert_eq!(fault("[1,3,0,2]\n[1,3,0,2]"), Some(Fault::Repeated(1, 0)));
    assert_eq!(fault("[1,3,0,7]"), Some(Fault::OffBoard(0, Square::new(3, 7))));
    let Some(Fault::Illegal(1, attack)) = fault("[1,3,0,2]\n[0,2,1,3]") else { panic!() };
    assert_eq!((attack.target, attack.line), (Square::new(2, 1), LineKind::Minor));
}

#[test]
fn a_text_without_arrays_or_with_too_long_a_one_is_refused() {
    assert_eq!("92\nhello".parse::<Printout>(), Err(PrintoutError::NoArrays));
    let long = format!("[0]\n[{}]", "1,".repeat(Printout::MAX_SIZE + 1));
    assert_eq!(long.parse::<Printout>(), Err(PrintoutError::TooLong { line: 2 }));
}

proptest! {
    #![proptest_config(support::seeded(300))]

    #[test]
    fn a_fault_names_an_array_that_is_there(text in r"[\[\]0-5, \n:é-]{0,14}") {
        if let Ok(printout) = text.parse::<Printout>()
            && let Some(Fault::OffBoard(at, _) | Fault::Illegal(at, _) | Fault::Repeated(at, _)) =
                printout.fault(Piece::Queen)
        {
            prop_assert!(at < printout.arrays().len());
        }
    }
}
