//! Tells the rows of boards from the prose around them, one line at a time.

use super::draft::Findings;
use super::error::{Doubt, Fault, Problem, TOO_LARGE};
use super::token::{Break, Gap, Kind, Token, is_convincing, is_counting, is_in_range};
use super::words::{Role, role};
use super::{grid, named};

/// More rows than a text of one board, or of all the solutions for one size, can need.
const MOST_ROWS: usize = 2 * crate::Size::MAX;

/// Cells that belong together: a list of columns, a row of squares, a pair, or a single value.
#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    /// Never empty.
    pub cells: Vec<Token<'a>>,
    /// What has come since the row before.
    pub gap: Gap,
    pub heading: Heading<'a>,
    /// A word that stands alone on the next line, and may be an entry gone wrong.
    pub next_word: Option<&'a str>,
}

/// What the prose before a row says about it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heading<'a> {
    pub setting: Setting,
    /// The number of the row, or of the whole board.
    pub label: Option<Token<'a>>,
    /// The role of the last word that has one.
    pub role: Option<Role>,
    /// Whether the text has said that columns come before rows.
    pub is_transposed: bool,
    /// For a row that was gathered from a map, its lowest key.
    pub keys_from: Option<usize>,
    /// The `n` of an object such as `{ "n": 4, … }`.
    pub size: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Setting {
    /// No word comes before it on its line.
    #[default]
    Alone,
    /// It follows `name:` or `name =`.
    Named,
    InSentence,
}

impl<'a> Row<'a> {
    pub fn first(&self) -> Token<'a> {
        self.cells[0]
    }

    pub fn last(&self) -> Token<'a> {
        self.cells[self.cells.len() - 1]
    }

    pub fn is_numbers(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_entry() || cell.is_blank())
    }

    pub fn draws(&self, symbol: &str) -> bool {
        self.cells.iter().any(|cell| {
            cell.kind == Kind::Marks && cell.text != symbol && cell.text.contains(symbol)
        })
    }

    /// Whether it is one large number such as `14,200`, or a few numbers that are named as amounts.
    pub fn is_amount(&self) -> bool {
        let is_thousands = |cell: &Token| cell.text.len() == 3 && cell.gap.widest == Break::Tight;
        let is_named = self.heading.role == Some(Role::Amount)
            && self.first().depth == 0
            && !is_in_range(&self.cells);
        self.is_aside()
            && self.is_numbers()
            && self.cells.len() > 1
            && (is_named || self.cells[1..].iter().all(is_thousands))
    }

    /// Whether it is a few numbers among words, which need not be a board at all: `solve(4, 0)`.
    pub fn is_aside(&self) -> bool {
        self.heading.setting != Setting::Alone
            && self.cells.len() < 4
            && self.first().within != Some(b'[')
    }
}

pub(super) fn find<'a>(
    tokens: &[Token<'a>],
    findings: &mut Findings<'a>,
) -> Result<Vec<Row<'a>>, Fault<'a>> {
    let mut sifter =
        Sifter { rows: Vec::new(), gap: Gap::default(), heading: Heading::default(), findings };
    // A line goes on for as long as its innermost bracket does.
    let continues =
        |next: &Token| next.gap.widest < Break::Line || next.gap.brackets == 0 && next.depth > 0;
    for line in tokens.chunk_by(|_, next| continues(next)) {
        sifter.line(line)?;
    }
    Ok(sifter.rows)
}

struct Sifter<'a, 'f> {
    rows: Vec<Row<'a>>,
    /// The gap and the heading that the next row will get.
    gap: Gap,
    heading: Heading<'a>,
    findings: &'f mut Findings<'a>,
}

impl<'a> Sifter<'a, '_> {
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

        let mut words = line.iter().filter(|token| !token.is_blank());
        let is_prose = self.rows.len() == rows_before && words.clone().next().is_some();
        if is_prose {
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
        let goes_on = is_prose && line.last().is_some_and(|last| last.key.is_some());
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

    fn key(&mut self, key: Token<'a>, value: Option<&Token>) {
        let kind = if key.kind == Kind::Number { key.kind } else { Kind::Word };
        self.pass(&[Token { kind, ..key }]);
        if self.heading.setting == Setting::InSentence {
            self.heading.setting = Setting::Named;
        }
        let label = Some(key).filter(|key| key.ordinal().is_some()).or(self.heading.label);
        self.heading.label = label.map(|label| Token { key: Some(b':'), ..label });
        if key.text == "n" && key.within == Some(b'{') {
            self.heading.size = value.and_then(Token::number);
        }
    }

    /// Takes in `line[start..end]`, which holds no key and no bracket.
    fn phrase(&mut self, line: &[Token<'a>], start: usize, end: usize) -> Result<(), Fault<'a>> {
        let phrase = &line[start..end];
        if phrase.is_empty() {
            return Ok(());
        }
        if let Some(dots) = ellipsis(phrase) {
            return Err(Fault::doubt(dots.text, Doubt::CutShort));
        }
        if let Some(cells) = words_for_squares(phrase) {
            self.push(&cells);
            return Ok(());
        }
        let rows_before = self.rows.len();
        let mut at = 0;
        for stretch in phrase.chunk_by(|a, b| is_prose(a) == is_prose(b)) {
            let cells = without_edges(stretch);
            let words = [phrase[..at].last(), phrase.get(at + stretch.len())];
            let fills_line = line.len() == phrase.len()
                && stretch.iter().filter(|cell| !cell.is_blank()).count()
                    == line.iter().filter(|cell| !cell.is_blank()).take(stretch.len() + 1).count();
            let is_row = !is_prose(&stretch[0])
                && match &stretch[cells.clone()] {
                    [value] => self.is_value(value, fills_line, words, line.get(end)),
                    cells => self.is_row(cells, stretch[0].gap, words),
                };
            if is_row {
                self.pass(&stretch[..cells.start]);
                if (words[1].is_some() || stretch[cells.end - 1].key.is_some())
                    && self.heading.setting == Setting::Alone
                {
                    self.heading.setting = Setting::InSentence;
                }
                self.push(&stretch[cells]);
            } else {
                self.pass(stretch);
            }
            at += stretch.len();
        }
        if self.rows.len() == rows_before {
            self.suspect(phrase);
        }
        Ok(())
    }

    /// Whether one token is a row. `words` are its neighbours, and `next` follows its phrase.
    fn is_value(
        &self,
        value: &Token,
        fills_line: bool,
        words: [Option<&Token>; 2],
        next: Option<&Token>,
    ) -> bool {
        let stands_apart =
            words[0].is_none() && words[1].is_none_or(|word| word.gap.widest >= Break::Comma);
        let Heading { setting, label, .. } = self.heading;
        let is_keyed = stands_apart
            && (setting == Setting::Named || label.is_some_and(|label| label.key.is_some()));
        let opens_list = next.is_some_and(|next| next.depth > value.depth);
        let length = value.text.chars().count();
        match value.kind {
            Kind::Chess | Kind::Fen => true,
            Kind::Blank if value.boxed == Some(b'[') => fills_line || is_keyed,
            Kind::Blank | Kind::Margin | Kind::Word => false,
            Kind::Marks if fills_line && length == 1 && self.heading.label.is_none() => {
                let goes_on = |row: &Row| {
                    row.draws(value.text) && self.gap.join(value.gap).widest == Break::Line
                };
                matches!(value.text, "q" | "r")
                    || self.rows.last().map_or(value.text == ".", goes_on)
            }
            _ if fills_line => true,
            Kind::Marks if length > 1 => {
                stands_apart && (label.is_some() || setting == Setting::Alone)
                    || self.is_drawn_row(&[*value])
            }
            _ if opens_list && value.gap.widest < Break::Comma || opens_list && !is_keyed => false,
            _ if is_keyed => {
                label.is_some()
                    || value.boxed == Some(b'[')
                    || value.kind == Kind::Number && length >= 4
            }
            // It shares its brackets with whole rows.
            _ => {
                stands_apart
                    && value.within == Some(b'[')
                    && value.boxed.is_none()
                    && value.kind == Kind::Number
            }
        }
    }

    /// Whether several tokens are a row. `gap` comes before them, and `words` are their neighbours.
    fn is_row(&self, cells: &[Token], gap: Gap, words: [Option<&Token>; 2]) -> bool {
        let is_all =
            |test: fn(&Token) -> bool| cells.iter().all(|cell| test(cell) || cell.is_blank());
        let is_numbers = is_all(|cell| cell.is_entry());
        if is_all(|cell| matches!(cell.kind, Kind::Chess | Kind::Fen)) && !is_all(|_| false) {
            return !words.into_iter().flatten().any(is_mistyped);
        }
        if !is_numbers && (is_counting(cells) || is_size(cells)) {
            return false;
        }
        if words.iter().all(Option::is_none) {
            let is_unit = self.heading.setting != Setting::Alone
                && self.heading.label.is_none()
                && cells.len() < 3;
            return is_numbers || grid::is_drawn(cells) && (!is_unit || self.is_drawn_row(cells));
        }
        // In square brackets, a word is an entry gone wrong.
        if cells[0].within == Some(b'[') || is_all(|_| false) {
            return false;
        }
        let widest = cells[1..].iter().map(|cell| cell.gap).max();
        let outer = [words[0].map(|_| gap), words[1].map(|word| word.gap)];
        let is_set_off = is_all(|cell| cell.boxed.is_some())
            || outer.into_iter().flatten().all(|outer| Some(outer) > widest);
        let is_numbered = words[0].is_some() && is_convincing(&cells[1..]);
        is_numbers
            && (is_set_off || is_convincing(cells) || is_numbered)
            && cells.iter().all(|cell| !cell.is_blank())
            || self.is_drawn_row(cells)
    }

    /// Whether cells among words are squares, and not an ornament such as `*** Solution 1 ***`.
    fn is_drawn_row(&self, cells: &[Token]) -> bool {
        let after_label = &cells[usize::from(
            cells[0].kind == Kind::Number && !cells[0].is_bits()
                || cells.len() == 2 && cells[0].kind == Kind::Number,
        )..];
        let mut squares =
            after_label.iter().flat_map(|cell| cell.spelled_out()).map(|square| square.text);
        let is_long = squares.clone().nth(3).is_some();
        let first = squares.next();
        let is_mixed = squares.any(|square| Some(square) != first);
        let is_padding = cells.iter().any(Token::is_blank)
            && cells.iter().all(|cell| cell.is_blank() || cell.is_entry());
        grid::is_drawn(cells)
            && (self.heading.role == Some(Role::Row) || is_long && is_mixed && !is_padding)
    }

    /// Notes a phrase that gave no row, if it is mostly what rows are made of.
    fn suspect(&mut self, phrase: &[Token<'a>]) {
        let cells = Vec::from_iter(phrase.iter().filter(|token| !token.is_blank()));
        if phrase.windows(3).any(is_size) && cells.len() < 6
            || is_counting(phrase)
            || is_counting(&phrase[1..])
        {
            return;
        }
        let mistyped = cells.iter().filter(|token| is_mistyped(token)).count();
        let kinds: [fn(&Token) -> bool; 3] = [
            |token| token.is_entry(),
            |token| token.kind == Kind::Chess,
            |token| token.kind == Kind::Marks && token.text.chars().count() == 1 || token.is_bits(),
        ];
        for fits in kinds {
            let fitting = cells.iter().filter(|token| fits(token)).count();
            if fitting >= 2
                && 2 * (fitting + mistyped) > cells.len()
                && let Some(misfit) = cells.iter().find(|token| !fits(token))
            {
                return self
                    .findings
                    .suspect(Fault::new(misfit.text, Problem::Unexpected), fitting + 1);
            }
        }
    }

    /// Passes over prose, and keeps what it says about the next row.
    fn pass(&mut self, prose: &[Token<'a>]) {
        for token in prose {
            self.gap = self.gap.join(token.gap);
            let heading = &mut self.heading;
            // Neither the `(4)` of `0: (4) [0, 1, 0, 0]` nor the value of `n = 4` numbers anything.
            let is_amount = token.boxed == Some(b'(')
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

/// As in `8 x 8`.
fn is_size(tokens: &[Token]) -> bool {
    matches!(tokens, [a, sign, b] if a.number() > Some(1) && a.text == b.text && matches!(sign.text, "x" | "×" | "*"))
}

/// Whether a word is nearly a number or a chess square: `-2`, `0.5`, `c0`.
fn is_mistyped(token: &Token) -> bool {
    token.is_word()
        && token.text.len() <= 3
        && token.text.contains(|c: char| c.is_ascii_digit())
        && token.key.is_none()
}

/// Words, and the one-syllable words of Korean that have a role.
fn is_prose(token: &Token) -> bool {
    token.is_word()
        || matches!(role(token.text), Some(role) if role != Role::Piece && !token.text.is_ascii())
}

/// Whether `line[at]` names what follows it, and is not the end of a row as in `1 3 0 2: valid`.
fn is_key(line: &[Token], at: usize) -> bool {
    let token = line[at];
    let previous =
        line[..at].last().filter(|previous| previous.key.is_none() && !previous.is_blank());
    if token.key.is_none() {
        // As in R's `[1] 2 4 1 3`.
        let is_plain = |next: &Token| {
            next.boxed.is_none()
                && !next.is_blank()
                && next.gap.brackets == 0
                && matches!(next.gap.widest, Break::Space | Break::Bar | Break::Clause)
        };
        return token.boxed.is_some()
            && matches!(token.kind, Kind::Number | Kind::Word)
            && previous.is_none_or(|previous| {
                previous.is_word() || previous.kind == Kind::Marks && at == 1
            })
            && line.get(at + 1).is_some_and(is_plain);
    }
    previous.is_none_or(|previous| {
        let is_whole_value = at >= 2 && line[at - 2].key.is_some();
        token.is_word()
            || previous.is_word()
            || token.is_entry() != previous.is_entry()
            || is_whole_value
            || token.gap.brackets > 0
            || at >= 2 && token.gap > previous.gap
    })
}

/// The part of a stretch that is left without a bullet, a counter or a tick at either end.
fn without_edges(stretch: &[Token]) -> std::ops::Range<usize> {
    let mut cells = 0..stretch.len();
    if stretch[0].within == Some(b'[') {
        return cells;
    }
    let is_sign =
        |token: &Token| token.kind == Kind::Marks && !token.text.contains(char::is_alphanumeric);
    // Whether `edge`, with `gap` between them, is no part of `rest`.
    let is_apart = |edge: &Token, gap: Gap, rest: &[Token]| {
        let is_wider =
            rest.len() >= 4 && rest[1..].iter().all(|cell| cell.gap < gap && cell.is_entry());
        let is_full_stop = edge.text == "."
            && gap.widest < Break::Space
            && rest.len() > 4
            && rest.iter().all(Token::is_entry)
            && !grid::is_drawn(rest);
        match edge.kind {
            Kind::Number if edge.boxed.is_some() => {
                is_wider || rest.len() >= 2 && rest.iter().all(|cell| cell.boxed != edge.boxed)
            }
            Kind::Number => {
                is_wider
                    && (gap.widest >= Break::Bar
                        || !is_convincing(stretch)
                            && (gap.widest == Break::Space || is_convincing(rest)))
                    && !rest.iter().all(Token::is_bits)
            }
            _ => {
                is_sign(edge)
                    && (is_convincing(rest)
                        || is_wider
                        || is_full_stop
                        || rest.iter().all(|cell| matches!(cell.kind, Kind::Chess | Kind::Fen)))
            }
        }
    };
    if let [rest @ .., last] = stretch
        && !rest.is_empty()
        && (is_apart(last, last.gap, rest)
            || rest.len() > 1 && is_apart(last, last.gap, &rest[1..]) && is_sign(&rest[0]))
    {
        cells.end -= 1;
    }
    if let [first, rest @ ..] = &stretch[cells.clone()]
        && let Some(second) = rest.first()
        && (is_apart(first, second.gap, rest)
            || rest.len() == 1 && matches!(first.text, "-" | "•") && second.is_entry())
    {
        cells.start += 1;
    }
    cells
}

/// The `...` with which Node and NumPy leave out part of a long list.
fn ellipsis<'p, 'a>(phrase: &'p [Token<'a>]) -> Option<&'p Token<'a>> {
    let is_dots =
        |token: &&Token| token.text == "..." && token.within == Some(b'[') && token.boxed.is_none();
    let is_row_of_three = |token: &Token| token.kind == Kind::Marks && token.text.len() == 3;
    phrase
        .iter()
        .find(is_dots)
        .filter(|_| phrase.iter().filter(|token| is_row_of_three(token)).count() == 1)
}

/// Words as cells, if a phrase repeats only two of them: `[Empty, Queen, Empty, Empty]`.
fn words_for_squares<'a>(phrase: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let cells = phrase.iter().filter(|token| token.kind != Kind::Margin);
    let mut texts = cells
        .enumerate()
        .filter(|&(at, token)| at > 0 || token.kind != Kind::Number)
        .map(|(_, token)| token.text);
    let (count, first) = (texts.clone().count(), texts.next()?);
    let second = texts.clone().find(|&text| text != first);
    let has_two = texts.all(|text| text == first || Some(text) == second);
    let word = phrase.iter().find(|token| token.is_word())?;
    // A spreadsheet pads its title with blank cells.
    let is_title =
        [Some(first), second].contains(&Some("")) && role(word.text) != Some(Role::Piece);
    let as_cell = |token: &Token<'a>| Token {
        kind: if token.is_word() { Kind::Cell } else { token.kind },
        ..*token
    };
    (count >= 4
        && has_two
        && !is_title
        && !phrase[1..].iter().any(|token| token.kind == Kind::Number))
    .then(|| phrase.iter().map(as_cell).collect())
}
