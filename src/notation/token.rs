//! The smallest parts of a text, and what stands between them.

/// What stands between two tokens, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    Glued,
    /// A comma with no space, as inside each pair of `0,1 2,3`.
    Tight,
    Space,
    Comma,
    /// A comma at the end of a line, inside brackets.
    Wrap,
    /// A bar or a tab.
    Bar,
    /// A semicolon, a slash or a quotation mark.
    Clause,
    Line,
    /// A line that is only drawn, or a comment.
    Rule,
    EmptyLine,
    Prose,
}

/// A text's structure is in its gaps: those between boards are wider than those between rows,
/// which are wider than those between cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    /// How many brackets close and open here.
    pub brackets: u8,
    pub widest: Break,
}

impl Gap {
    pub fn widen(&mut self, to: Break) {
        self.widest = self.widest.max(to);
    }

    /// The one gap that is left when what stands between two gaps is passed over.
    pub fn join(self, other: Self) -> Self {
        Self { brackets: self.brackets.max(other.brackets), widest: self.widest.max(other.widest) }
    }
}

/// Cuts `items` at their widest gaps, and says how wide those are. `None` if all are alike.
pub fn cut<T>(items: &[T], gap: impl Fn(&T) -> Gap) -> Option<(Vec<&[T]>, Gap)> {
    let gaps = items.iter().skip(1).map(&gap);
    let widest = gaps.clone().max().filter(|&widest| Some(widest) != gaps.min())?;
    Some((items.chunk_by(|_, next| gap(next) < widest).collect(), widest))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Digits, without any `.0` after them.
    Number,
    /// `-1`, `null` and the like: a row with no piece.
    Nothing,
    /// A cell with nothing in it.
    Blank,
    /// The room outside the first or last bar of a line, which is a cell only if that bar is no border.
    Margin,
    /// One square for each character: `Q`, `.Q..`.
    Marks,
    /// A word for one square: `true`.
    Cell,
    /// The name of a square: `b4`.
    Chess,
    /// A whole board: `1Q2/3Q/Q3/2Q1`.
    Fen,
    Word,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bracket {
    Round,
    Square,
    Curly,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// What comes before it.
    pub gap: Gap,
    /// The sign after it that makes it the name of what follows, such as the `:` of `0: 1`.
    pub key: Option<u8>,
    /// The innermost bracket that it shares with other tokens, and how many of those there are.
    pub within: Option<Bracket>,
    pub depth: u8,
    /// The bracket that it has to itself, as in `[Q]` or `(1)`, and how many of those there are.
    pub boxed: Option<Bracket>,
    pub boxes: u8,
}

impl<'a> Token<'a> {
    pub fn number(&self) -> Option<usize> {
        number(self.text)
    }

    /// The one number in a label: `3`, `q_3`, `#3`, `3행`.
    pub fn ordinal(&self) -> Option<usize> {
        let is_other = |character: char| !character.is_ascii_digit() && character != '.';
        number(self.text.trim_matches(is_other)).filter(|_| self.kind != Kind::Nothing)
    }

    /// Whether it can stand in a list of columns.
    pub fn is_entry(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Nothing)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Margin)
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_bits(&self) -> bool {
        self.kind == Kind::Number && is_made_of(self.text, "01")
    }

    /// Whether it is a list with a digit for each row, as in 15863724, and too large to be one
    /// entry among `count` others.
    pub fn is_digit_list(&self, count: usize) -> bool {
        self.text.len() >= 4 && self.number() > Some(count) && self.boxed.is_none()
    }

    pub fn digits(&self) -> Vec<Self> {
        self.spelled_out().collect()
    }

    /// A token for each character, if they could be squares or digits.
    pub fn spelled_out(self) -> impl Iterator<Item = Self> + Clone {
        let is_whole = !matches!(self.kind, Kind::Marks | Kind::Number);
        let characters = self.text.split_inclusive(move |_| !is_whole);
        characters
            .chain(self.is_blank().then_some(self.text))
            .map(move |text| Self { text, ..self })
    }
}

/// The kind of a run of characters with no separator in it, and the part of it that matters.
pub fn classify(text: &str) -> (Kind, &str) {
    // Floats that are whole, long integers such as `3n`, and the last word of a sentence.
    let float = text.strip_suffix("e+00").unwrap_or(text);
    let whole = float.split_once('.').filter(|(_, zeros)| is_made_of(zeros, "0"));
    let whole = whole.map_or(float, |(whole, _)| whole);
    let mut without_ending =
        ["!", "n", "l", "입니다"].iter().filter_map(|end| whole.strip_suffix(end));
    let bare = without_ending.find(|rest| rest.ends_with(char::is_numeric)).unwrap_or(whole);
    match bare {
        _ if number(bare).is_some() => (Kind::Number, bare),
        "-1" | "null" | "none" | "nil" | "undefined" | "na" | "nan" => (Kind::Nothing, bare),
        _ if matches!(text, "true" | "false") => (Kind::Cell, text),
        _ if chess_square(bare).is_some() => (Kind::Chess, bare),
        _ if is_marks(text) => (Kind::Marks, text),
        _ => (Kind::Word, text),
    }
}

/// Whether each character could be a square. Rows repeat a few symbols, which words seldom do.
fn is_marks(text: &str) -> bool {
    let mut symbols = String::new();
    for character in text.chars() {
        if !symbols.contains(character) {
            symbols.push(character);
        }
        if symbols.chars().count() > 4 {
            return false;
        }
    }
    let length = text.chars().count();
    if symbols.contains(|character: char| character.is_ascii_digit()) {
        // `0.1` and `10x10` are amounts, but `0x00` is a row.
        let joins_numbers =
            |sign| text.split_once(sign).is_some_and(|(a, b)| number(a).and(number(b)).is_some());
        let is_amount = joins_numbers('.') || joins_numbers('x') && !text.starts_with('0');
        return is_made_of(&symbols, "01qrx.-_*#")
            && !is_amount
            && !(length < 4 && text.starts_with('#'));
    }
    let letters = String::from_iter(symbols.matches(char::is_alphabetic));
    let is_mostly_signs = 2 * text.matches(char::is_alphabetic).count() <= length;
    symbols != "…"
        && (length == 1
            || ["qxo", "rx", "tf"].iter().any(|known| is_made_of(&letters, known))
            || length >= 4 && symbols.chars().count() <= 2
            || is_mostly_signs && (letters.chars().count() == 1 || letters.contains('q')))
}

/// The file and the rank of `b4` or `Qb4`, both counted from 0.
pub fn chess_square(text: &str) -> Option<(usize, usize)> {
    match text.as_bytes() {
        [b'q' | b'r', file @ b'a'..=b'z', b'1'..=b'9', ..] => Some((file, &text[2..])),
        [file @ b'a'..=b'z', b'1'..=b'9', ..] => Some((file, &text[1..])),
        _ => None,
    }
    .and_then(|(file, rank)| Some(((file - b'a').into(), number(rank)? - 1)))
}

/// Digits as a number. One that is too large for any board stays so, and does not overflow.
pub fn number(digits: &str) -> Option<usize> {
    const HUGE: usize = 100_000_000;
    digits.bytes().next()?;
    digits.bytes().try_fold(0, |number: usize, digit| {
        digit.is_ascii_digit().then(|| (number * 10 + usize::from(digit - b'0')).min(HUGE))
    })
}

pub fn is_made_of(text: &str, characters: &str) -> bool {
    text.chars().all(|character| characters.contains(character))
}
