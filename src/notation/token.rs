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
    Chess,
    Fen,
    Word,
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
    pub within: Option<u8>,
    pub depth: u8,
    /// The bracket that it has to itself, as in `[Q]` or `(1)`, and how many of those there are.
    pub boxed: Option<u8>,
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
    let whole = whole.map_or(text, |(whole, _)| whole);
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

/// Whether the tokens are the numbers from 0, or from 1, in some order.
pub fn is_permutation(tokens: &[Token]) -> bool {
    let n = tokens.len();
    let mut seen = vec![false; n + 1];
    let is_new = |token: &Token| {
        let seen = token.number().and_then(|number| seen.get_mut(number));
        seen.is_some_and(|seen| !std::mem::replace(seen, true))
    };
    tokens.iter().all(is_new) && !(seen[0] && seen[n])
}

/// Whether the tokens are a board beyond doubt. Fewer than four are a permutation too easily.
pub fn is_convincing(tokens: &[Token]) -> bool {
    tokens.len() >= 4 && is_permutation(tokens)
}

/// Whether each number is a column of a board with a row for each token.
pub fn is_in_range(tokens: &[Token]) -> bool {
    largest(tokens) + usize::from(has_zero(tokens)) <= tokens.len()
}

/// Whether no more than two different tokens are among them.
pub fn has_two_texts(tokens: &[Token]) -> bool {
    let mut others = tokens.iter().filter(|token| token.text != tokens[0].text);
    others.next().is_none_or(|second| others.all(|token| token.text == second.text))
}

pub fn has_zero(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| token.number() == Some(0))
}

pub fn largest<'a>(tokens: impl IntoIterator<Item = &'a Token<'a>>) -> usize {
    tokens.into_iter().filter_map(Token::number).max().unwrap_or(0)
}

/// Whether the tokens count up as the heads of columns do: `0 1 2`, `a b c`, `V1 V2 V3`.
pub fn is_counting(tokens: &[Token]) -> bool {
    let place = |token: &Token| match token.text.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => token.ordinal(),
    };
    let stem = |token: &Token<'_>| {
        token.text.find(|c: char| c.is_ascii_digit()).map(|at| token.text[..at].to_owned())
    };
    let mut heads = tokens.iter().filter(|token| !token.is_blank()).peekable();
    let Some(&first) = heads.peek() else { return false };
    let Some(start @ (0 | 1)) = place(first) else { return false };
    // Narrow boards print only the last digit.
    let fits =
        |(head, at)| [at, at % 10].map(Some).contains(&place(head)) && stem(head) == stem(first);
    heads.clone().count() >= 3 && heads.zip(start..).all(fits)
}
