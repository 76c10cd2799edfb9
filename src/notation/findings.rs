//! Collects possible boards and leftovers, and decides at the end which boards the text holds.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::cells::{is_counting, is_long_permutation};
use super::error::{Doubt, Fault, Problem};
use super::rows::{Row, Setting};
use super::symbols::is_empty;
use super::token::{Bracket, Break, Kind, Token, chess_square};
use super::words::Role;
use super::{Form, Placement, counts_from};
use crate::{Piece, Square};

/// When a draft counts as a board, from the least certain to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// A lone `0` or `[]`: a board only if it is the whole text.
    IfWholeText,
    /// A board only if the text has no better one.
    IfNothingBetter,
    Sure,
}

/// A board, whose pieces may yet turn out to be off it.
#[derive(Clone, Debug)]
pub struct Draft<'a> {
    pub form: Form,
    /// Where it starts and ends.
    pub span: [&'a str; 2],
    pub n: usize,
    /// In reading order.
    pub pieces: Vec<Square>,
    pub piece: Option<Piece>,
    pub counts_from: usize,
    pub confidence: Confidence,
    /// A list's entries. They become pieces when it is known what the text counts from.
    pub entries: Vec<Token<'a>>,
    /// Whether the entries are the row in each column.
    pub is_transposed: bool,
    /// Whether a heading such as `Solution 1:` stands before the list.
    pub is_called_board: bool,
}

impl<'a> Draft<'a> {
    pub fn new(form: Form, span: [&'a str; 2], n: usize, pieces: Vec<Square>) -> Self {
        let (confidence, entries) = (Confidence::Sure, Vec::new());
        Self {
            form,
            span,
            n,
            pieces,
            piece: None,
            counts_from: 0,
            confidence,
            entries,
            is_transposed: false,
            is_called_board: false,
        }
    }

    /// A list of columns, which is not empty. `keys_from` is the lowest key of a map.
    pub fn list(entries: Vec<Token<'a>>, keys_from: Option<usize>) -> Result<Self, Fault<'a>> {
        if let Some(blank) = entries.iter().find(|entry| entry.is_blank()) {
            return Err(Fault::new(blank.text, Problem::Missing));
        }
        // The entries of a map need not be in the order of the text.
        let texts = || entries.iter().map(|entry| entry.text);
        let span =
            [texts().min_by_key(|text| text.as_ptr()), texts().max_by_key(|text| text.as_ptr())];
        let list = Self::new(
            Form::Columns,
            span.map(Option::unwrap_or_default),
            entries.len(),
            Vec::new(),
        );
        Ok(Self { entries, counts_from: usize::from(keys_from == Some(1)), ..list })
    }

    /// What is wrong with the first entry that is off the board.
    pub fn off_board(&self) -> Option<Fault<'a>> {
        let n = self.n;
        let entry =
            self.entries.iter().find(|entry| entry.number() >= Some(n + self.counts_from))?;
        let problem = if entry.number() == Some(n) {
            Problem::ZeroAndN { n }
        } else {
            Problem::OffBoard { n }
        };
        Some(Fault::new(entry.text, problem))
    }

    fn holds(&self, number: usize) -> bool {
        self.entries.iter().any(|entry| entry.number() == Some(number))
    }
}

#[derive(Default)]
pub struct Findings<'a> {
    pub drafts: Vec<Draft<'a>>,
    pub has_prose: bool,
    /// What looked like part of a board but was not read as one, and how many cells it has.
    leftovers: Vec<(Fault<'a>, usize)>,
}

impl<'a> Findings<'a> {
    pub fn add(&mut self, draft: Draft<'a>) {
        self.drafts.push(draft);
    }

    pub fn note_leftover(&mut self, fault: Fault<'a>, cells: usize) {
        self.leftovers.push((fault, cells));
    }

    /// Takes in a row of one value, which is a board of size 0 or 1 only if it can be nothing else.
    pub fn add_single_value(&mut self, row: &Row<'a>) {
        let mut values = row.values();
        let (value, heading) = (*values.next().unwrap_or(&row.first()), row.heading);
        if let Some(second) = values.next() {
            return self
                .note_leftover(Fault::new(second.text, Problem::Unexpected), row.cells.len());
        }
        let square = |form, has_piece: bool| {
            Draft::new(
                form,
                [value.text; 2],
                1,
                Vec::from_iter(has_piece.then_some(Square::new(0, 0))),
            )
        };
        let is_listed = value.boxed == Some(Bracket::Square);
        let draft = match (value.kind, value.text) {
            (Kind::Blank, _) if value.boxes == 1 && is_listed => {
                Draft::new(Form::Columns, [value.text; 2], 0, Vec::new())
            }
            (Kind::Number, "0" | "1") if value.boxes > 1 => square(Form::Matrix, value.text == "1"),
            (Kind::Cell, "true" | "false") if is_listed => {
                square(Form::Matrix, value.text == "true")
            }
            (Kind::Number, "0" | "1") => {
                Draft { entries: vec![value], ..square(Form::Columns, false) }
            }
            (Kind::Number | Kind::Nothing, _) if is_listed && value.boxes == 1 => {
                Draft { entries: vec![value], ..square(Form::Columns, false) }
            }
            (_, "q") => Draft { piece: Some(Piece::Queen), ..square(Form::Picture, true) },
            (_, "r") => Draft { piece: Some(Piece::Rook), ..square(Form::Picture, true) },
            (_, "x" | "*" | "●") => square(Form::Picture, true),
            (Kind::Marks, "t" | "f") => square(Form::Matrix, value.text == "t"),
            (Kind::Marks, symbol) if symbol.chars().count() == 1 && is_empty(symbol) => {
                square(Form::Picture, false)
            }
            _ => return self.has_prose = true,
        };
        let is_introduced = heading.setting == Setting::Alone || heading.role == Some(Role::Board);
        let is_heading = value.text != "0"
            && value.kind == Kind::Number
            && value.boxes == 1
            && heading.role != Some(Role::Board);
        let is_meant = heading.size == Some(draft.n) && is_listed
            || is_introduced && (is_listed && draft.n == 1 || draft.piece.is_some()) && !is_heading;
        self.add(Draft {
            confidence: if is_meant {
                Confidence::IfNothingBetter
            } else {
                Confidence::IfWholeText
            },
            ..draft
        });
    }

    /// The boards, unless something is left over that could be part of one. `outcome` says whether
    /// all the rows could be read.
    pub fn into_boards(
        self,
        outcome: Result<(), Fault<'a>>,
        tokens: &[Token<'a>],
    ) -> Result<Vec<Draft<'a>>, Fault<'a>> {
        let Self { mut drafts, has_prose, leftovers } = self;
        // The largest leftover is the likeliest, and of those the first.
        let leftover = leftovers.into_iter().rev().max_by_key(|&(_, cells)| cells);
        if let Err(fault) = outcome {
            // A row has gone missing, and the leftover is most likely that row.
            return Err(match (fault.problem, leftover) {
                (Problem::NotSquare { columns, .. }, Some((row, cells))) if cells >= columns => row,
                _ => fault,
            });
        }
        let is_whole_text = drafts.len() == 1 && !has_prose;
        let least =
            if is_whole_text { Confidence::IfWholeText } else { Confidence::IfNothingBetter };
        let needed = drafts.iter().map(|draft| draft.confidence).fold(least, Ord::max);
        // A search that prints each position on its way starts with lists of one entry.
        let is_trace = drafts
            .iter()
            .any(|draft| draft.confidence == Confidence::Sure && draft.entries.len() == 2);
        let is_first_step = |draft: &Draft| {
            matches!(draft.entries[..], [Token { boxed: Some(Bracket::Square), .. }])
        };
        drafts.retain(|draft| draft.confidence >= needed || is_trace && is_first_step(draft));

        if let Some(extra) = counter_in_list(&drafts) {
            return Err(Fault::doubt(extra, Doubt::LeftOver));
        }
        let smallest = drafts.iter().map(|draft| draft.n).min();
        // A leftover that is shorter than every board cannot be a row of one.
        let is_serious = |&(_, cells): &(Fault, usize)| smallest.is_none_or(|n| cells >= n);
        if let Some((fault, _)) = leftover.filter(is_serious) {
            return Err(fault);
        }
        if drafts.is_empty() {
            return Err(Fault::of_text(Problem::NoBoard));
        }
        place_lists(&mut drafts);
        let drafts = without_second_forms(drafts);
        match possible_header(&drafts).or_else(|| stray_piece(&drafts, tokens)) {
            Some(text) => Err(Fault::doubt(text, Doubt::LeftOver)),
            None => Ok(drafts),
        }
    }
}

/// The first or last entry of the only list that is longer than the rest, if it is a board without it.
fn counter_in_list<'a>(drafts: &[Draft<'a>]) -> Option<&'a str> {
    let longest = &drafts.iter().max_by_key(|draft| draft.entries.len())?.entries[..];
    let count = |length: usize| drafts.iter().filter(|draft| draft.n == length).count();
    let ends = [longest.split_first()?, longest.split_last()?];
    let (extra, _) = ends.into_iter().find(|(_, rest)| is_long_permutation(rest))?;
    (count(longest.len()) == 1 && count(longest.len() - 1) > 0 && !is_long_permutation(longest))
        .then_some(extra.text)
}

/// In a table, `0,1,2,3` above a solution for queens may number the columns. It is also the first
/// solution for rooks, but the second of those is no solution for queens.
fn possible_header<'a>(drafts: &[Draft<'a>]) -> Option<&'a str> {
    let [top, next, ..] = drafts else { return None };
    let [first, second, ..] = top.entries[..] else { return None };
    let has_name = first.gap.widest < Break::Line;
    let is_table =
        has_name || matches!(second.gap.widest, Break::Tight | Break::Bar | Break::Clause);
    let is_header = is_table
        && !top.is_called_board
        && top.n == next.n
        && is_counting(&top.entries)
        && first.depth == 0
        && next.off_board().is_none()
        && Placement::new(next.n, next.pieces.clone())?.judge(Piece::Queen).is_solution;
    is_header.then_some(top.span[0])
}

/// A piece that was taken for prose or for a board of its own, but may belong to the one that was read.
fn stray_piece<'a>(drafts: &[Draft], tokens: &[Token<'a>]) -> Option<&'a str> {
    let mut texts = tokens.iter().map(|token| token.text);
    if let [Draft { form: Form::Chess, n, ref pieces, .. }] = *drafts {
        let could_belong = |(file, rank): (usize, usize)| match file.max(rank).cmp(&n) {
            Ordering::Less => {
                pieces.len() < n && pieces.binary_search(&Square::new(n - 1 - rank, file)).is_err()
            }
            Ordering::Equal => true,
            Ordering::Greater => false,
        };
        return texts.find(|text| chess_square(text).is_some_and(could_belong));
    }
    // The rows of a board whose empty squares are spaces look like boards of size 1.
    if !drafts.iter().all(|draft| draft.n == 1 && draft.form == Form::Picture) {
        return None;
    }
    let piece = drafts[0].span[0];
    let next_row = tokens.windows(2).find(|two| two[0].text == piece && two[1].text == piece);
    next_row.map(|two| two[1].text).or(texts.filter(|&text| text == piece).nth(drafts.len()))
}

/// All the lists of a text count alike. Keys that start at 1 say as much as a column `n` does.
fn place_lists(drafts: &mut [Draft]) {
    let mut lists = Vec::from_iter(drafts.iter_mut().filter(|draft| !draft.entries.is_empty()));
    let n = lists.iter().map(|list| list.n).max().unwrap_or(0);
    let has_keys_from_one = lists.iter().any(|list| list.counts_from == 1);
    let holds =
        |number| number == n && has_keys_from_one || lists.iter().any(|list| list.holds(number));
    let first = counts_from(n, holds);
    for list in &mut lists {
        list.counts_from = first;
        let square = |(at, entry): (usize, &Token)| {
            let other = entry.number()? - first;
            Some(if list.is_transposed { Square::new(other, at) } else { Square::new(at, other) })
        };
        list.pieces = list.entries.iter().enumerate().filter_map(square).collect();
        list.pieces.sort_unstable();
    }
}

/// A program may print a board twice, say as a list and as a picture. It is still one board.
fn without_second_forms(mut drafts: Vec<Draft>) -> Vec<Draft> {
    let mut forms = Vec::new();
    for draft in &drafts {
        if !forms.contains(&draft.form) {
            forms.push(draft.form);
        }
    }
    // The form that is used most is kept, and of those the first.
    let count = |form: &Form| drafts.iter().filter(|draft| draft.form == *form).count();
    let Some(main) = forms.iter().copied().rev().max_by_key(count).filter(|_| forms.len() > 1)
    else {
        return drafts;
    };
    let boards = BTreeSet::from_iter(
        drafts
            .iter()
            .filter(|draft| draft.form == main)
            .map(|draft| (draft.n, draft.pieces.clone())),
    );
    drafts.retain(|draft| draft.form == main || !boards.contains(&(draft.n, draft.pieces.clone())));
    drafts
}
