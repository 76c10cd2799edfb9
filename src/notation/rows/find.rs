//! Tells the rows of boards from the prose around them, one line at a time.

use super::named;
use super::phrase::{self, Surroundings, is_key, is_prose};
use super::{Heading, Row, Setting};
use crate::notation::cells::{filled, is_in_range};
use crate::notation::error::{Doubt, Fault, Problem, TOO_LARGE};
use crate::notation::findings::Findings;
use crate::notation::token::{Bracket, Break, Gap, Kind, Token};
use crate::notation::words::{Role, role};

/// More rows than a text of one board, or of all the solutions for one size, can need.
const MOST_ROWS: usize = 2 * crate::Size::MAX;

pub fn rows<'a>(
    tokens: &[Token<'a>],
    findings: &mut Findings<'a>,
) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let mut finder = Finder {
        rows: Vec::new(),
        gap: Gap::default(),
        heading: Heading::default(),
        findings,
        has_one_token: tokens.len() == 1,
    };
    // A line goes on for as long as its innermost bracket does.
    let continues =
        |next: &Token| next.gap.widest < Break::Line || next.gap.brackets == 0 && next.depth > 0;
    for line in tokens.chunk_by(|_, next| continues(next)) {
        finder.line(line)?;
    }
    Ok(finder.rows)
}

struct Finder<'a, 'f> {
    rows: Vec<Row<'a>>,
    /// The gap and the heading that the next row will get.
    gap: Gap,
    heading: Heading<'a>,
    findings: &'f mut Findings<'a>,
    has_one_token: bool,
}

impl<'a> Finder<'a, '_> {
    fn line(&mut self, line: &[Token<'a>]) -> Result<(), Fault<'a>> {
        let rows_before = self.rows.len();
        let named = named::squares(line, self.findings);
        if named.is_empty() {
            self.heading.is_transposed =
                named::is_transposed(line).unwrap_or(self.heading.is_transposed);
            self.phrases(line)?;
        }
        for mut row in named {
            row.gap = std::mem::take(&mut self.gap).join(row.gap);
            self.rows.push(row);
        }

        let mut words = filled(line);
        let is_only_prose = self.rows.len() == rows_before && words.clone().next().is_some();
        if is_only_prose {
            if let (Some(word), None, Some(row)) =
                (words.next(), words.next(), self.rows.last_mut())
                && self.gap.widest < Break::Prose
                && word.key.is_none()
            {
                row.next_word = Some(word.text);
            }
            self.gap.widen(Break::Prose);
            self.findings.has_prose = true;
        }
        // A heading may have a line to itself: `Row 0:`.
        let goes_on = is_only_prose && line.last().is_some_and(|last| last.key.is_some());
        let Heading { label, role, .. } = self.take_heading();
        if goes_on {
            self.heading =
                Heading { label: label.filter(|_| role == Some(Role::Row)), role, ..self.heading };
        }
        if self.rows.len() > MOST_ROWS { Err(TOO_LARGE) } else { Ok(()) }
    }

    /// Cuts a line at its brackets and around its keys.
    fn phrases(&mut self, line: &[Token<'a>]) -> Result<(), Fault<'a>> {
        let mut start = 0;
        for end in 1..=line.len() {
            if is_key(line, end - 1) {
                self.phrase(line, start, end - 1)?;
                self.key(line[end - 1], line.get(end));
            } else if line[end - 1].key.is_some()
                || line.get(end).is_none_or(|next| next.gap.brackets > 0)
            {
                self.phrase(line, start, end)?;
            } else {
                continue;
            }
            start = end;
        }
        Ok(())
    }

    /// Makes a key the name or the label of the next row.
    fn key(&mut self, key: Token<'a>, value: Option<&Token>) {
        let kind = if key.kind == Kind::Number { key.kind } else { Kind::Word };
        self.pass(&[Token { kind, ..key }]);
        if self.heading.setting == Setting::InSentence {
            self.heading.setting = Setting::Named;
        }
        let label = Some(key).filter(|key| key.ordinal().is_some()).or(self.heading.label);
        self.heading.label = label.map(|label| Token { key: Some(b':'), ..label });
        if key.text == "n" && key.within == Some(Bracket::Curly) {
            self.heading.size = value.and_then(Token::number);
        }
    }

    /// Takes in `line[start..end]`, which holds no key and no bracket.
    fn phrase(&mut self, line: &[Token<'a>], start: usize, end: usize) -> Result<(), Fault<'a>> {
        let phrase = &line[start..end];
        if let Some(dots) = phrase::ellipsis(phrase) {
            return Err(Fault::doubt(dots.text, Doubt::CutShort));
        }
        if let Some(cells) = phrase::words_for_squares(phrase) {
            self.push(&cells);
            return Ok(());
        }
        let rows_before = self.rows.len();
        let mut at = 0;
        for stretch in phrase.chunk_by(|a, b| is_prose(a) == is_prose(b)) {
            let around = Surroundings {
                heading: self.heading,
                gap: stretch[0].gap,
                words: [phrase[..at].last(), phrase.get(at + stretch.len())],
                fills_line: stretch.len() == line.len(),
                next: line.get(end),
                above: self
                    .rows
                    .last()
                    .filter(|_| self.gap.join(stretch[0].gap).widest == Break::Line),
                is_first: self.rows.is_empty(),
                is_whole_text: self.has_one_token,
            };
            at += stretch.len();
            let cells = phrase::without_bullets(stretch);
            if is_prose(&stretch[0]) || !around.holds_row(&stretch[cells.clone()]) {
                let is_last = phrase.len() == 1
                    && around.next.is_none_or(|next| next.gap.brackets == 0 && next.key.is_some());
                self.pass_stretch(stretch, is_last);
                continue;
            }
            let is_followed = around.words[1].is_some() || stretch[cells.end - 1].key.is_some();
            if let [word] = &phrase[at..]
                && phrase::could_be_last_entry(word, &stretch[cells.start..])
            {
                self.findings
                    .note_leftover(Fault::doubt(word.text, Doubt::LeftOver), stretch.len() + 1);
            }
            self.pass(&stretch[..cells.start]);
            if is_followed
                && (self.heading.setting == Setting::Alone
                    || stretch[cells.start].kind == Kind::Chess)
            {
                self.heading.setting = Setting::InSentence;
            }
            self.push(&stretch[cells]);
        }
        if let Some((odd, cells)) =
            phrase::odd_one_out(phrase).filter(|_| self.rows.len() == rows_before)
        {
            self.findings.note_leftover(Fault::new(odd, Problem::Unexpected), cells);
        }
        Ok(())
    }

    /// Passes over what is no row, but notes what could be part of a board. `is_last` says that
    /// the stretch is all that follows a key.
    fn pass_stretch(&mut self, stretch: &[Token<'a>], is_last: bool) {
        if stretch.len() >= 4 && stretch.iter().all(Token::is_entry) && is_in_range(stretch) {
            self.findings
                .note_leftover(Fault::doubt(stretch[0].text, Doubt::LeftOver), stretch.len());
        }
        // As in `3: ?`, without which the other entries of a map might make a smaller board.
        if let ([value], Some(label @ Token { key: Some(_), .. })) = (stretch, self.heading.label)
            && matches!(self.heading.role, None | Some(Role::Row | Role::Piece))
            && (self.heading.setting == Setting::Alone || self.heading.role.is_some())
            && value.is_word()
            && !matches!(value.text, "array" | "list")
            && is_last
        {
            let rows = label.ordinal().filter(|&row| row > 0).unwrap_or(usize::MAX);
            self.findings.note_leftover(Fault::new(value.text, Problem::Unexpected), rows);
        }
        self.pass(stretch);
    }

    /// Passes over prose, and keeps what it says about the next row.
    fn pass(&mut self, prose: &[Token<'a>]) {
        for token in prose {
            self.gap = self.gap.join(token.gap);
            let heading = &mut self.heading;
            // Neither the `(4)` of `0: (4) [0, 1, 0, 0]` nor the value of `n = 4` numbers anything.
            let is_amount = token.boxed == Some(Bracket::Round)
                || heading.setting == Setting::Named && heading.role == Some(Role::Amount);
            if token.ordinal().is_some() && !is_amount {
                heading.label = Some(*token);
            }
            if token.text.contains(char::is_alphabetic) || token.is_word() {
                heading.setting = Setting::InSentence;
                heading.role = role(token.text).or(heading.role);
                self.findings.has_prose = true;
            }
        }
    }

    fn push(&mut self, cells: &[Token<'a>]) {
        let gap = std::mem::take(&mut self.gap).join(cells[0].gap);
        let heading = self.take_heading();
        self.rows.push(Row { cells: cells.to_vec(), gap, heading, next_word: None });
    }

    /// Takes what was said of one row, and leaves what holds for the rest of the text.
    fn take_heading(&mut self) -> Heading<'a> {
        let Heading { is_transposed, size, .. } = self.heading;
        std::mem::replace(&mut self.heading, Heading { is_transposed, size, ..Heading::default() })
    }
}
