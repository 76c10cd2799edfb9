//! The crate's public names. This file stops compiling if one goes missing. Add to it; never
//! take from it.
#![cfg(not(target_arch = "wasm32"))]

/// Names each item of a module and, in brackets, the item's functions and constants.
macro_rules! promised {
    ($module:path: $($item:ident $([$($member:ident)+])?),+ $(,)?) => {
        const _: () = {
            use $module as module;
            $(
                #[allow(unused_imports)]
                use module::$item;
                $($(let _ = $item::$member;)+)?
            )+
        };
    };
}

promised! { nqueens_viewer:
    Attack, OffBoard, PuzzleError, TooLarge,
    Board [
        MAX_SIZE new size toggle_piece has_piece pieces has_conflict_on has_any_conflict
        has_conflicts has_conflict_through conflicts is_solved
    ],
    Line [new kind index],
    LineKind [ALL name],
    Piece [ALL name line_kinds attack],
    Puzzle [
        MAX_SIZE new pin block with_piece size piece pinned blocked is_plain all_columns
        candidates attacked_by_pins clash
    ],
    Size [MAX new at_most get contains check squares lines ends],
    Square [new line],
}

promised! { nqueens_viewer::search:
    solutions, is_first_of_its_kind, tries_by_formula,
    Branch, Fate, Goal, Judges, OutOfReach, RowMasks, SeekError, Solutions, Step, Subtree, Travel,
    Visit,
    Comparison [new puzzle work],
    Jump [ALL name],
    Path [new squares],
    Solver [
        MAX_INDEX BUDGET new puzzle index columns tally previous peek peek_back total seek advance
        goal_of travel adopt judges candidate backtrack_cause rejected written masks attacked
        reaches children subtree
    ],
    StepKind [ALL name],
    Strategy [ALL name],
    Survey [MAX_MARKS],
    Surveyor [BUDGET new work],
    Tally [steps tried],
}

promised! { nqueens_viewer::count:
    MAX_QUEENS, MAX_BLOCKED_ROOKS, count, count_distinct, CountError, Solutions, Tally,
    Counter [new begin advance progress tally total is_quick],
    Share [WHOLE new],
}

promised! { nqueens_viewer::solve: SEARCHED_UP_TO, construct, find, Completion [new advance finish] }

promised! { nqueens_viewer::notation:
    MAX_BYTES, read, ReadError, Reading,
    Format [name],
    Judgement [LISTED],
    Placement [size pieces judge],
    Problem [code],
}

promised! { nqueens_viewer::practice::exercise: SetupError, Setup [MAX_QUESTIONS new] }

promised! { nqueens_viewer::practice::exercise::predict:
    SIZES, questions, choices, tries_a_square, Verdict, Question [index answer judge]
}

promised! { nqueens_viewer::practice::exercise::finish:
    SIZES, questions, Hint, Verdict, Question [puzzle answer judge hint attacked]
}

promised! { nqueens_viewer::practice::exercise::diagonal:
    SIZES, questions, Verdict, Question [answer judge]
}

promised! { nqueens_viewer::practice::review:
    MAX_SIZE, trial_boards, Diagnosis, Disagreement, Fault, Flaw, Mistake, PrintedArray,
    PrintoutError,
    Answer [flaw],
    Evidence [diagnose],
    Printout [MAX_SIZE size counts_from_one arrays fault],
    Query [answers disagreement],
    Recording [new solutions depth],
}

// It takes any iterator, so only a call names it.
const _: fn(&mut nqueens_viewer::practice::review::Recording) = |recording| recording.push([]);
