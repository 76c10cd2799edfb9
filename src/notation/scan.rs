//! Splits a text into tokens, and notes the gap before each.

use super::error::{Fault, Problem};
use super::forms::fen;
use super::line::{
    is_grid, is_row_of_separators, is_rule, remove_chained_keys, starts_with_time, without_comment,
};
use super::token::{Bracket, Break, Gap, Kind, Token, classify, is_made_of, number};
use super::words::{self, Role};

/// Brackets inside more brackets than this add nothing to a gap.
const DEEPEST: u8 = 12;

pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, Fault<'_>> {
    let mut scanner = Scanner::default();
    for line in text.split('\n') {
        let content = without_comment(line);
        if line.len() > 1
            && line.contains('\t')
            && is_made_of(line, "\t ")
            && scanner.open.is_empty()
        {
            // A spreadsheet's row with nothing in it.
            scanner.line(line);
        } else if line.trim_ascii().is_empty() {
            scanner.gap.widen(Break::EmptyLine);
        } else if is_row_of_separators(content) {
            scanner.gap.widen(Break::Line);
            for squares in content.split_ascii_whitespace() {
                scanner.push(Kind::Marks, squares);
                scanner.gap.widen(Break::Space);
            }
        } else if is_rule(content) {
            scanner.gap.widen(Break::Rule);
        } else {
            scanner.line(content);
        }
    }
    match scanner.open.iter().find(|open| open.first < scanner.tokens.len()) {
        Some(open) => Err(Fault::new(open.bracket, Problem::Unclosed)),
        None => Ok(scanner.tokens),
    }
}

/// A bracket that has not been closed yet.
struct Open<'a> {
    bracket: &'a str,
    kind: Bracket,
    /// The index of the first token inside it.
    first: usize,
}

#[derive(Default)]
struct Scanner<'a> {
    tokens: Vec<Token<'a>>,
    open: Vec<Open<'a>>,
    /// What has come since the last token.
    gap: Gap,
    follows_comma: bool,
    /// The separator that began the current cell, for as long as that cell is empty.
    empty_since: Option<char>,
    /// The index of this line's first token.
    line_start: usize,
    /// Whether a slash on this line ends a row, and whether `1/2` and `1-2` are pairs.
    has_rows_in_slashes: bool,
    has_pairs: bool,
    /// Whether this line is only numbers with dashes between them.
    is_dashed: bool,
}

impl<'a> Scanner<'a> {
    fn line(&mut self, line: &'a str) {
        let is_wrapped = !self.open.is_empty() && self.follows_comma;
        self.gap.widen(if is_wrapped { Break::Wrap } else { Break::Line });
        if self.open.is_empty() {
            self.empty_since = Some('\n');
        }
        self.line_start = self.tokens.len();
        let open_before = self.open.len();
        self.has_rows_in_slashes = !line.contains(|character| matches!(character, '2'..='9'));
        let is_pair = |three: &&[u8]| matches!(three, [b'0'..=b'9', b'-' | b'/', b'0'..=b'9']);
        self.has_pairs = line.as_bytes().windows(3).filter(is_pair).count() >= 3;
        self.is_dashed =
            line.contains('-') && line.trim().split(" - ").all(|part| number(part).is_some());

        let mut rest = line;
        while !rest.is_empty() {
            let (atom, after) = rest.split_at(self.atom_length(rest));
            rest = if atom.is_empty() { self.separator(rest) } else { self.atom(atom, after) };
        }
        if self.open.is_empty() {
            self.end_cell('\n', rest);
        }
        // A bracket in a sentence need not be closed: `Solution (first of 2`.
        let is_in_sentence = |open: &mut Open| {
            self.tokens.get(open.first).is_some_and(|first| {
                first.is_word()
                    && first.key.is_none()
                    && first.depth < 2
                    && open.kind != Bracket::Curly
            })
        };
        if self.open.len() > open_before {
            self.open.pop_if(is_in_sentence);
        }
        remove_chained_keys(&mut self.tokens[self.line_start..]);
    }

    /// The length of the atom that `rest` starts with: a run of characters with no separator in it.
    fn atom_length(&self, rest: &str) -> usize {
        let follows_key = self.tokens.last().is_some_and(|last| last.key.is_some());
        if starts_with_time(rest) && !(follows_key && self.gap.widest == Break::Glued) {
            return rest
                .find(|c: char| !c.is_ascii_digit() && !":.".contains(c))
                .unwrap_or(rest.len());
        }
        let ends = |&(at, character): &(usize, char)| match character {
            // A console writes where a line was printed: `solvers.js:12`.
            ':' => !(rest[..at].ends_with(".js") && rest[at + 1..].starts_with(char::is_numeric)),
            '-' => rest[at..].starts_with("->"),
            '<' => !rest[at + 1..].starts_with(char::is_alphabetic),
            '0'..='9' | 'a'..='z' => false,
            _ => " \t,;|&()[]{}>=→\"'`\\".contains(character),
        };
        rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)
    }

    /// Takes in an atom, and returns what is left of the line.
    fn atom(&mut self, atom: &'a str, after: &'a str) -> &'a str {
        if number(atom).is_some() {
            self.push(Kind::Number, atom);
            return after;
        }
        // `2/2` is an empty board only where it cannot be a counter.
        let is_counter = atom == "2/2"
            && !fen::starts_with_turn(after)
            && (!is_made_of(after.trim(), "\"")
                || self.last_on_line().is_some_and(|last| last.text != "fen"));
        if let Some(board) = fen::find(atom).filter(|_| !is_counter) {
            self.push(Kind::Fen, board);
            return fen::after_other_fields(after);
        }
        let joins_numbers = |sign: char| {
            let count = atom.split(sign).try_fold(0, |count, part| number(part).map(|_| count + 1));
            count >= Some(4) || count == Some(2) && self.has_pairs
        };
        if atom == "/" || self.has_rows_in_slashes && atom.contains('/') {
            self.parts(atom, '/', Break::Clause);
        } else if let Some(sign) = ['-', '/'].into_iter().find(|&sign| joins_numbers(sign)) {
            self.parts(atom, sign, Break::Glued);
        } else if words::is_like_colon(atom) {
            self.key(b':');
        } else if atom == "-" && self.is_dash_a_key(after) {
            self.key(b'-');
        } else if words::is_like_comma(atom) {
            self.gap.widen(Break::Comma);
        } else if !words::is_wrapper(atom, after) {
            self.single(atom, after);
        }
        after
    }

    /// As in `0 - 1` and `Solution 1 - 1 3 0 2`. Elsewhere a dash is a square.
    fn is_dash_a_key(&self, after: &str) -> bool {
        let follows_name = matches!(self.tokens[self.line_start..], [.., name, last] if name.is_word() && last.is_entry());
        self.is_dashed
            || follows_name
                && after.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '[')
    }

    /// Takes in the parts of an atom such as `1-3-0-2`.
    fn parts(&mut self, atom: &'a str, sign: char, between: Break) {
        for (index, part) in atom.split(sign).enumerate() {
            if index > 0 {
                self.gap.widen(between);
            }
            if !part.is_empty() {
                let (kind, text) = classify(part);
                self.push(kind, text);
            }
        }
    }

    /// Takes in an atom that is one token.
    fn single(&mut self, atom: &'a str, after: &str) {
        let is_item_number = |atom: &str| atom.strip_suffix('.').and_then(number).is_some();
        let is_word = |word: &&str| !matches!(*word, "" | "|");
        let next = after
            .strip_prefix(' ')
            .and_then(|after| after.split([' ', '\t', ',', ';', '/', '\'']).find(is_word));
        let starts_item = is_item_number(atom)
            && self.open.is_empty()
            && self
                .last_on_line()
                .is_none_or(|last| last.is_word() || last.key.is_some() && !last.is_entry())
            && next.is_some_and(|next| !is_item_number(next));

        let (kind, text) = classify(atom);
        let is_name = after.starts_with(['(', '[']) && atom.ends_with(char::is_alphabetic);
        let token = self.push(if is_name { Kind::Word } else { kind }, text);
        let is_numbered =
            atom.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_label = token.is_word()
            && token.ordinal().is_some()
            && (is_numbered || words::role(atom) == Some(Role::Row));
        if starts_item || is_label {
            self.key(b':');
        }
    }

    /// Takes in the separator that `rest` starts with, and returns what follows it.
    fn separator(&mut self, rest: &'a str) -> &'a str {
        let longer =
            ["->", "=>", "<- ", "\\n", "=="].into_iter().find(|sign| rest.starts_with(sign));
        let first = rest.chars().next().unwrap_or(' ');
        let (sign, after) = rest.split_at(longer.map_or(first.len_utf8(), str::len));
        if let Some(after) = self.spaces_in_quotes(sign, after) {
            return after;
        }
        let is_padding = !self.open.is_empty() || matches!(self.empty_since, Some(',' | ';' | '|'));
        match sign {
            "(" => self.open(sign, Bracket::Round),
            "[" => self.open(sign, Bracket::Square),
            "{" => self.open(sign, Bracket::Curly),
            ")" | "]" | "}" => self.close(&rest[..0]),
            ":" | "=" => self.key(sign.as_bytes()[0]),
            "->" | "=>" | "→" | "<- " => self.key(b'>'),
            "\"" | "'" | "\\n" | "<" | ">" => self.gap.widen(Break::Clause),
            "\t" if is_padding => self.gap.widen(Break::Space),
            "," | ";" | "|" | "&" | "\t" => self.end_cell(first, &rest[..0]),
            _ if self.follows_comma => self.gap.widen(Break::Comma),
            _ => self.gap.widen(Break::Space),
        }
        // A row's first cell may be blank after its label: `0: ,Q,,`.
        if sign == ":" && after.starts_with(' ') && self.open.is_empty() {
            self.empty_since = Some('\n');
        }
        if sign == "==" { after.trim_start_matches('=') } else { after }
    }

    /// Takes in a quotation in which spaces matter, `" "` or `" Q  "`, and returns what follows it.
    fn spaces_in_quotes(&mut self, quote: &str, rest: &'a str) -> Option<&'a str> {
        if !matches!(quote, "\"" | "'") || self.gap == Gap::default() {
            return None;
        }
        let (quoted, after) =
            rest.split_at(rest.find(|character| !matches!(character, ' ' | 'q'))?);
        let after =
            after.strip_prefix(quote).filter(|_| quoted.len() >= 4 || !quoted.contains('q'))?;
        self.gap.widen(Break::Clause);
        if quoted.len() >= 4 {
            self.push(Kind::Marks, quoted)
        } else {
            self.push(Kind::Blank, &quoted[..0])
        };
        self.gap.widen(Break::Clause);
        Some(after)
    }

    /// `here` is the empty slice at which the cell ends.
    fn end_cell(&mut self, separator: char, here: &'a str) {
        match (self.empty_since.replace(separator), separator) {
            (None, _) | (Some('\n'), '\n') | (Some('['), '|' | ']') | (Some('|'), ']') => {}
            (Some('\n'), '|') | (Some('|'), '\n') => drop(self.push(Kind::Margin, here)),
            _ => drop(self.push(Kind::Blank, here)),
        }
        self.empty_since = Some(separator);
        self.follows_comma |= separator == ',';
        self.gap.widen(match separator {
            ',' => Break::Tight,
            ';' => Break::Clause,
            '|' | '&' | '\t' => Break::Bar,
            _ => Break::Glued,
        });
    }

    /// Makes the last token the key of what follows.
    fn key(&mut self, sign: u8) {
        if let Some(last) = self.last_on_line() {
            last.key = Some(sign);
        }
        self.empty_since = None;
    }

    fn open(&mut self, bracket: &'a str, kind: Bracket) {
        self.open.push(Open { bracket, kind, first: self.tokens.len() });
        self.gap.brackets = DEEPEST.min(self.gap.brackets + 1);
        self.empty_since = Some('[');
    }

    /// Takes in a closing bracket. `here` is the empty slice at which it stands.
    fn close(&mut self, here: &'a str) {
        let Some(first) = self.open.last().map(|open| open.first) else {
            // The `1)` that numbers an item.
            if matches!(
                self.tokens[self.line_start..],
                [_] | [.., Token { kind: Kind::Word, .. } | Token { key: Some(_), .. }, _]
            ) {
                self.key(b':');
            }
            return self.gap.widen(Break::Space);
        };
        if first == self.tokens.len() {
            self.push(Kind::Blank, here);
        } else if self.gap.brackets == 0 {
            self.end_cell(']', here);
        }
        let bracket = self.open.pop().map(|open| open.kind);
        self.empty_since = None;

        // R labels its rows `[1,]` and its columns `[,1]`.
        if let [a, b] = self.tokens[first..]
            && self.open.is_empty()
            && let [(Kind::Number, kept), (Kind::Blank, _)]
            | [(Kind::Blank, _), (Kind::Number, kept)] = [(a.kind, a), (b.kind, b)]
        {
            self.tokens.truncate(first);
            self.line_start = self.line_start.min(first + 1);
            self.tokens.push(Token { gap: a.gap, ..kept });
        }
        let (within, depth) = self.surroundings();
        let is_outermost = matches!(self.open[..], [] | [Open { kind: Bracket::Round, .. }]);
        let inside = &mut self.tokens[first..];
        // Brackets around the lines of a grid do not make one row of them.
        if is_outermost && is_grid(inside, depth + 1) {
            inside.iter_mut().for_each(|token| (token.within, token.depth) = (None, 0));
        }
        match inside {
            // Brackets around one token are a box for it, and make no gap.
            [only] => {
                only.gap.brackets = only.gap.brackets.saturating_sub(1);
                (only.within, only.depth) = (within, depth);
                // The call in `array([0])` adds nothing to the list.
                let is_call =
                    only.boxed == Some(Bracket::Square) && bracket == Some(Bracket::Round);
                if !is_call {
                    (only.boxed, only.boxes) = (bracket, only.boxes.saturating_add(1));
                }
            }
            _ => self.gap.brackets = DEEPEST.min(self.gap.brackets + 1),
        }
    }

    /// The innermost open bracket, and how many are open.
    fn surroundings(&self) -> (Option<Bracket>, u8) {
        let innermost = self.open.last().map(|open| open.kind);
        (innermost, self.open.len().try_into().unwrap_or(u8::MAX))
    }

    fn push(&mut self, kind: Kind, text: &'a str) -> Token<'a> {
        let (gap, (within, depth)) = (std::mem::take(&mut self.gap), self.surroundings());
        let token = Token { text, kind, gap, key: None, within, depth, boxed: None, boxes: 0 };
        self.tokens.push(token);
        (self.follows_comma, self.empty_since) = (false, None);
        token
    }

    fn last_on_line(&mut self) -> Option<&mut Token<'a>> {
        self.tokens.get_mut(self.line_start..)?.last_mut()
    }
}
