//! A cursor over the brackets and the words of a printed array.

use std::borrow::Cow;

use crate::budget::Budget;
use crate::input::error::{InputError, Malformed};
use crate::input::position::Position;

/// NumPy 2 prints a value in a list with its type, as in `np.int64(0)`. The names of the types begin with these.
const SCALAR_TYPES: [&str; 5] = ["np.int", "np.uint", "np.float", "np.str_", "np.bytes_"];

pub enum Word<'a> {
    Quoted(Cow<'a, str>),
    /// It is empty between two commas.
    Bare(&'a str),
}

#[derive(Clone)]
pub struct Tokens<'a> {
    /// The whole text, in which errors are placed.
    text: &'a str,
    pub rest: &'a str,
    /// Whether round brackets make lists too. They do unless the legend makes them cells.
    has_tuples: bool,
    budget: &'a Budget<'a>,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, array: &'a str, has_tuples: bool, budget: &'a Budget<'a>) -> Self {
        Self { text, rest: array, has_tuples, budget }
    }

    /// Steps over `mark` if it comes next, and says whether it did.
    #[inline]
    pub fn eat(&mut self, mark: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(mark).inspect(|after| self.rest = after).is_some()
    }

    fn opens(&self, mark: char) -> bool {
        matches!(mark, '[' | '{') || (mark == '(' && self.has_tuples)
    }

    fn closes(&self, mark: char) -> bool {
        matches!(mark, ']' | '}') || (mark == ')' && self.has_tuples)
    }

    pub fn is_at_list(&self) -> bool {
        self.rest.trim_start().starts_with(|next| self.opens(next))
    }

    /// Steps over an opening bracket, and returns the one that will close it.
    pub fn open(&mut self) -> Result<char, InputError> {
        if self.eat('[') {
            Ok(']')
        } else if self.eat('{') {
            Ok('}')
        } else if self.has_tuples && self.eat('(') {
            Ok(')')
        } else {
            let error = self.broken("expected a row in brackets");
            // A row that NumPy left out has its own message.
            self.word().and(Err(error))
        }
    }

    /// From an opening bracket to its closing one, calls `read_item` for each item. A comma may follow each.
    #[inline]
    pub fn list(
        &mut self,
        mut read_item: impl FnMut(&mut Self) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let close = self.open()?;
        while !self.eat(close) {
            self.budget.spend(1)?;
            read_item(self)?;
            self.eat(',');
        }
        Ok(())
    }

    #[inline]
    pub fn word(&mut self) -> Result<Word<'a>, InputError> {
        let word = self.plain_word()?;
        match word {
            Word::Bare(name) if name.starts_with("np.") => self.scalar(name),
            _ => Ok(word),
        }
    }

    /// The value of the NumPy scalar that begins with `name`.
    fn scalar(&mut self, name: &'a str) -> Result<Word<'a>, InputError> {
        if let Some(boolean @ ("True" | "False")) = name["np.".len()..].strip_suffix('_') {
            return Ok(Word::Bare(boolean));
        }
        if !SCALAR_TYPES.iter().any(|known| name.starts_with(known)) || !self.eat('(') {
            return Ok(Word::Bare(name));
        }
        let value = self.plain_word()?;
        if self.eat(')') { Ok(value) } else { Err(self.broken("expected a closing bracket")) }
    }

    #[inline]
    fn plain_word(&mut self) -> Result<Word<'a>, InputError> {
        match *self.rest.as_bytes() {
            [] => Err(self.broken("expected a closing bracket")),
            [next, ..] if self.opens(next.into()) => Err(self.broken("expected a cell, not another list")),
            [next, ..] if self.closes(next.into()) => Err(self.broken("expected another kind of bracket")),
            [quote @ (b'"' | b'\''), ..] => self.string(quote.into()).map(Word::Quoted),
            // Python prints bytes so.
            [b'b', quote @ (b'"' | b'\''), ..] => {
                self.rest = &self.rest[1..];
                self.string(quote.into()).map(Word::Quoted)
            }
            _ => {
                let ends_word =
                    |next: char| next.is_whitespace() || next == ',' || self.opens(next) || self.closes(next);
                let word;
                (word, self.rest) = self.rest.split_at(self.rest.find(ends_word).unwrap_or(self.rest.len()));
                if word == "..." { Err(Malformed::CutShort.into()) } else { Ok(Word::Bare(word)) }
            }
        }
    }

    /// A backslash may stand before a quote or another backslash.
    fn string(&mut self, quote: char) -> Result<Cow<'a, str>, InputError> {
        let mut string = Cow::Borrowed("");
        self.rest = &self.rest[1..];
        loop {
            let piece;
            let end = self.rest.find([quote, '\\', '\n', '\r']).unwrap_or(self.rest.len());
            (piece, self.rest) = self.rest.split_at(end);
            self.budget.spend(1 + end / 8)?;
            if !string.is_empty() || self.rest.starts_with('\\') {
                // The copy doubles as it grows.
                self.budget.charge(2 * (end + 1))?;
            }
            string += piece;
            match self.rest.as_bytes() {
                [b'\\', escaped @ (b'\\' | b'"' | b'\''), ..] => string.to_mut().push((*escaped).into()),
                [b'\\', ..] => return Err(self.broken("expected the character itself, not an escape")),
                [b'"' | b'\'', ..] => break,
                _ => return Err(self.broken("expected a closing quote")),
            }
            self.rest = &self.rest[2..];
        }
        self.rest = &self.rest[1..];
        Ok(string)
    }

    pub fn position(&self) -> Position {
        Position::of(self.rest, self.text)
    }

    #[cold]
    pub fn broken(&self, reason: &'static str) -> InputError {
        Malformed::BrokenArray { at: self.position(), reason }.into()
    }
}
