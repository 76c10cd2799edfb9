//! What the parts of a phrase are. A phrase is as much of a line as holds no key and no bracket,
//! and a stretch is as much of a phrase as holds no word.

use std::ops::Range;

use super::{Heading, Row, Setting};
use crate::notation::cells::{filled, has_two_texts, is_counting, is_drawn, is_long_permutation};
use crate::notation::token::{Bracket, Break, Gap, Kind, Token};
use crate::notation::words::{Role, is_verdict, role};

/// Where a stretch stands, which decides how much like a row it must look.
pub struct Surroundings<'p, 'a> {
    pub heading: Heading<'a>,
    /// What comes before it.
    pub gap: Gap,
    /// The words on either side of it, in the same phrase.
    pub words: [Option<&'p Token<'a>>; 2],
    pub fills_line: bool,
    /// The token after its phrase.
    pub next: Option<&'p Token<'a>>,
    /// The row on the line above.
    pub above: Option<&'p Row<'a>>,
    /// Whether the text has had no row yet.
    pub is_first: bool,
    pub is_whole_text: bool,
}

impl Surroundings<'_, '_> {
    /// Whether a stretch that stands here is a row.
    pub fn holds_row(&self, cells: &[Token]) -> bool {
        let values = Vec::from_iter(filled(cells));
        let is_numbers = values.iter().all(|value| value.is_entry());
        match cells {
            [value] => self.holds_value(value),
            _ if !values.is_empty() && values.iter().all(|value| is_square_name(value)) => {
                !self.words.into_iter().flatten().any(is_mistyped)
            }
            _ if !is_numbers && (is_counting(cells) || is_size(cells)) => false,
            _ if self.words.iter().all(Option::is_none) => {
                // As in `Time: 1 s`.
                let is_amount = self.heading.setting != Setting::Alone
                    && self.heading.label.is_none()
                    && cells.len() < 3;
                is_numbers || if is_amount { self.draws_row(cells) } else { is_drawn(cells) }
            }
            // In square brackets, a word is an entry gone wrong.
            _ if cells[0].within == Some(Bracket::Square) || values.is_empty() => false,
            _ => {
                is_numbers && values.len() == cells.len() && self.is_list_beside_word(cells)
                    || self.draws_row(cells)
            }
        }
    }

    /// Whether one token is a row, or an entry of a map.
    fn holds_value(&self, value: &Token) -> bool {
        let Heading { setting, label, .. } = self.heading;
        let stands_apart = self.words[0].is_none()
            && self.words[1].is_none_or(|word| word.gap.widest >= Break::Comma);
        let follows_key = stands_apart
            && (setting == Setting::Named || label.is_some_and(|label| label.key.is_some()));
        let comes_before_list = self.next.is_some_and(|next| next.depth > value.depth);
        let (length, is_listed) =
            (value.text.chars().count(), value.boxed == Some(Bracket::Square));
        match value.kind {
            Kind::Chess | Kind::Fen => true,
            Kind::Blank => is_listed && (self.fills_line || follows_key),
            Kind::Margin | Kind::Word => false,
            // One symbol on a line is a whole board, or a row that is too short.
            Kind::Marks if self.fills_line && length == 1 && label.is_none() => {
                matches!(value.text, "q" | "r")
                    || self.is_first && (value.text == "." || self.is_whole_text)
                    || self.above.is_some_and(|row| row.draws(value.text))
            }
            _ if self.fills_line => true,
            Kind::Marks if length > 1 => {
                stands_apart && (label.is_some() || setting == Setting::Alone)
                    || self.draws_row(&[*value])
            }
            // It is that list's label.
            _ if comes_before_list && (value.gap.widest < Break::Comma || !follows_key) => false,
            _ if follows_key => {
                label.is_some() || is_listed || value.kind == Kind::Number && length >= 4
            }
            // A number that shares its brackets with whole rows must be accounted for.
            _ => {
                stands_apart
                    && value.kind == Kind::Number
                    && value.within == Some(Bracket::Square)
                    && value.boxed.is_none()
            }
        }
    }

    /// Whether numbers beside a word are a list, and the word is not one of its entries.
    fn is_list_beside_word(&self, cells: &[Token]) -> bool {
        let inner = cells[1..].iter().map(|cell| cell.gap).max();
        let outer = [self.words[0].map(|_| self.gap), self.words[1].map(|word| word.gap)];
        let is_set_off = outer.into_iter().flatten().all(|outer| Some(outer) > inner);
        // `1,3,0,2,foo` has five entries, but the first cell of a table's row may be its name.
        let is_entry = |(word, gap): (&Token, Gap)| {
            let is_listed =
                Some(gap) == inner && (gap.widest != Break::Space || cells[0].boxed.is_some());
            is_listed && role(word.text).is_none() || is_mistyped(word)
        };
        let has_word_as_entry =
            (0..2).any(|side| self.words[side].zip(outer[side]).is_some_and(is_entry));
        let is_numbered = self.words[0].is_some() && is_long_permutation(&cells[1..]);
        let are_boxed = cells.iter().all(|cell| cell.boxed.is_some());
        is_set_off || !has_word_as_entry && (is_numbered || are_boxed || is_long_permutation(cells))
    }

    /// Whether cells beside a word are squares, and not an decoration as in `*** Solution 1 ***`.
    fn draws_row(&self, cells: &[Token]) -> bool {
        let has_label = cells[0].kind == Kind::Number && (!cells[0].is_bits() || cells.len() == 2);
        let mut squares =
            cells[usize::from(has_label)..].iter().flat_map(|cell| cell.spelled_out());
        let is_long = squares.clone().nth(3).is_some();
        let is_mixed =
            squares.next().is_some_and(|first| squares.any(|square| square.text != first.text));
        // Numbers may follow a prompt, but are a row before no word, and with no blanks.
        let is_doubtful = cells.iter().all(|cell| cell.is_blank() || cell.is_entry())
            && (cells.iter().any(Token::is_blank)
                || self.words[1].is_some()
                || self.words[0].is_some_and(is_mistyped));
        is_drawn(cells)
            && (self.heading.role == Some(Role::Row) || is_long && is_mixed && !is_doubtful)
    }
}

/// Whether the one word after a list stands where its next entry would: `1 3 0 2 five`.
pub fn could_be_last_entry(word: &Token, list: &[Token]) -> bool {
    list.iter().all(Token::is_entry)
        && list.last().is_some_and(|last| last.gap == word.gap)
        && word.text.chars().all(|character| character.is_ascii_alphanumeric())
        && role(word.text).is_none()
        && !is_verdict(word.text)
}

/// The token that spoils a phrase which is mostly what rows are made of, and that row's length.
pub fn odd_one_out<'a>(phrase: &[Token<'a>]) -> Option<(&'a str, usize)> {
    let cells = Vec::from_iter(filled(phrase));
    let is_header = (0..=2).any(|corner| phrase.get(corner..).is_some_and(is_counting));
    if is_header || cells.len() < 6 && phrase.windows(3).any(is_size) {
        return None;
    }
    let words = Vec::from_iter(phrase.iter().copied().filter(Token::is_word));
    // Heads such as `col2, col1, col3` would reorder the columns of the grid below them.
    let is_head = |word: &&Token| word.ordinal().is_some() && role(word.text) == Some(Role::Column);
    let heads = Vec::from_iter(words.iter().filter(is_head));
    if let Some(two) = heads.windows(2).find(|two| two[0].ordinal() > two[1].ordinal())
        && heads.len() == words.len()
    {
        return Some((two[1].text, heads.len()));
    }
    if words.len() >= 4
        && has_two_texts(&words)
        && let Some(rarer) = words.iter().find(|word| word.text != words[0].text)
        && 2 * words.len() > cells.len()
    {
        return Some((rarer.text, words.len()));
    }
    let mistyped = cells.iter().filter(|token| is_mistyped(token)).count();
    let kinds: [fn(&Token) -> bool; 3] = [
        |token| token.is_entry(),
        |token| token.kind == Kind::Chess,
        |token| token.kind == Kind::Marks && token.text.chars().count() == 1 || token.is_bits(),
    ];
    kinds.into_iter().find_map(|fits| {
        let fitting = cells.iter().filter(|token| fits(token)).count();
        let odd = cells.iter().find(|token| !fits(token))?;
        (fitting >= 2 && 2 * (fitting + mistyped) > cells.len()).then_some((odd.text, fitting + 1))
    })
}

/// The part of a stretch that is left without a bullet, a counter or a tick at either end.
pub fn without_bullets(stretch: &[Token]) -> Range<usize> {
    let mut cells = 0..stretch.len();
    if stretch[0].within == Some(Bracket::Square)
        || stretch[0].depth > 0 && is_long_permutation(stretch)
    {
        return cells;
    }
    if let [rest @ .., last] = stretch
        && let [first, middle @ ..] = rest
    {
        let is_apart = |rest| is_bullet(last, last.gap, rest, stretch);
        cells.end -=
            usize::from(is_apart(rest) || is_sign(first) && !middle.is_empty() && is_apart(middle));
    }
    if let [first, rest @ ..] = &stretch[cells.clone()]
        && let [second, others @ ..] = rest
    {
        let is_item = matches!(first.text, "-" | "•") && second.is_entry() && others.is_empty();
        cells.start += usize::from(is_item || is_bullet(first, second.gap, rest, stretch));
    }
    cells
}

/// Whether `edge` is no part of the `rest` of a stretch, from which `gap` divides it.
fn is_bullet(edge: &Token, gap: Gap, rest: &[Token], stretch: &[Token]) -> bool {
    let is_list = rest.len() >= 4 && rest.iter().all(Token::is_entry);
    let is_set_off = is_list && rest[1..].iter().all(|cell| cell.gap < gap);
    match edge.kind {
        // `1 3 0 2 (1)`
        Kind::Number if edge.boxed.is_some() => {
            is_set_off || rest.len() >= 2 && rest.iter().all(|cell| cell.boxed != edge.boxed)
        }
        // `1 | 1 3 0 2`. A space or a comma may have been typed by accident.
        Kind::Number => {
            let is_meant = gap.widest >= Break::Bar
                || !is_long_permutation(stretch)
                    && (gap.widest == Break::Space || is_long_permutation(rest));
            is_set_off && is_meant && !rest.iter().all(Token::is_bits)
        }
        // `Q1 0 1`
        Kind::Chess | Kind::Marks
            if edge.ordinal().is_some() && edge.text.starts_with(char::is_alphabetic) =>
        {
            rest.iter().all(Token::is_entry)
                && (rest.len() == 2 || rest.len() > 2 && !rest.iter().all(Token::is_bits))
                && edge.gap.widest >= Break::Line
        }
        // `- 1 3 0 2 ✓`
        _ => {
            let is_full_stop = is_list
                && edge.text == "."
                && gap.widest < Break::Space
                && rest.len() > 4
                && !is_drawn(rest);
            let is_spaced = gap.widest == Break::Space && edge.boxed.is_none() && edge.text != "?";
            is_sign(edge)
                && (is_set_off
                    || is_full_stop
                    || is_spaced && (is_long_permutation(rest) || rest.iter().all(is_square_name)))
        }
    }
}

fn is_sign(token: &Token) -> bool {
    token.kind == Kind::Marks && !token.text.contains(char::is_alphanumeric)
}

fn is_square_name(token: &Token) -> bool {
    matches!(token.kind, Kind::Chess | Kind::Fen)
}

/// As in `8 x 8`.
fn is_size(tokens: &[Token]) -> bool {
    matches!(tokens, [a, sign, b] if a.number() > Some(1) && a.text == b.text && matches!(sign.text, "x" | "×" | "*"))
}

/// Whether a word is nearly a number or a chess square: `-2`, `0.5`, `c0`, `#N/A`.
fn is_mistyped(token: &Token) -> bool {
    let has_digit = token.text.len() <= 3 && token.text.contains(|c: char| c.is_ascii_digit());
    token.is_word() && token.key.is_none() && (has_digit || token.text.starts_with('#'))
}

/// Words, and the one-syllable words of Korean that have a role.
pub fn is_prose(token: &Token) -> bool {
    token.is_word()
        || !token.text.is_ascii() && role(token.text).is_some_and(|role| role != Role::Piece)
}

/// Whether `line[at]` names what follows it, and is not the end of a row as in `1 3 0 2: valid`.
pub fn is_key(line: &[Token], at: usize) -> bool {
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
        // As in a console's `(1) [0]`.
        let is_length = |next: &Token| {
            token.boxed == Some(Bracket::Round) && next.boxed == Some(Bracket::Square)
        };
        return token.boxed.is_some()
            && matches!(token.kind, Kind::Number | Kind::Word)
            && previous.is_none_or(|previous| {
                previous.is_word() || previous.kind == Kind::Marks && at == 1
            })
            && line.get(at + 1).is_some_and(|next| is_plain(next) || is_length(next));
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

/// The `...` with which Node and NumPy leave out part of a long list.
pub fn ellipsis<'p, 'a>(phrase: &'p [Token<'a>]) -> Option<&'p Token<'a>> {
    let is_dots = |token: &&Token| {
        token.text == "..." && token.within == Some(Bracket::Square) && token.boxed.is_none()
    };
    let is_row_of_three = |token: &Token| token.kind == Kind::Marks && token.text.len() == 3;
    phrase
        .iter()
        .find(is_dots)
        .filter(|_| phrase.iter().filter(|token| is_row_of_three(token)).count() == 1)
}

/// Words as cells, if a phrase repeats only two of them: `[Empty, Queen, Empty, Empty]`.
pub fn words_for_squares<'a>(phrase: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let word = phrase.iter().find(|token| token.is_word())?;
    let mut cells =
        Vec::from_iter(phrase.iter().filter(|token| token.kind != Kind::Margin).copied());
    if cells[0].kind == Kind::Number {
        cells.remove(0);
    }
    // A spreadsheet pads its title with blank cells.
    let is_title = cells.iter().any(Token::is_blank) && role(word.text) != Some(Role::Piece);
    let is_row = cells.len() >= 4
        && has_two_texts(&cells)
        && !is_title
        && cells.iter().all(|cell| cell.kind != Kind::Number);
    let as_cell = |&token: &Token<'a>| {
        if token.is_word() { Token { kind: Kind::Cell, ..token } } else { token }
    };
    is_row.then(|| phrase.iter().map(as_cell).collect())
}
