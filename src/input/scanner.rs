//! A cursor over JSON text.
//!
//! A legend may follow the grid that it translates, and serde cannot step over a large value without parsing
//! it. So this finds where values end, and serde_json parses the small ones.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr3};

use super::Context;
use crate::problem::{Code, Failure};

#[derive(Clone)]
pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    context: Context<'a>,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, context: Context<'a>) -> Self {
        Self { text, at: text.len() - text.trim_start().len(), context }
    }

    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// The next byte that is no white space.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\n' | b'\r' | b'\t') => self.at += 1,
                byte => return byte.copied(),
            }
        }
    }

    #[inline]
    pub fn take(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    /// At an opening bracket, reads items set apart by commas, up to `close`.
    #[inline]
    pub fn list(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.at += 1;
        if self.take(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if !self.take(b',') {
                return if self.take(close) {
                    Ok(())
                } else {
                    Err(self.broken("a comma or a closing bracket"))
                };
            }
        }
    }

    pub fn end(&mut self) -> Result<(), Failure> {
        if self.peek().is_none() { Ok(()) } else { Err(self.broken("nothing more")) }
    }

    pub fn string(&mut self) -> Result<Cow<'a, str>, Failure> {
        if self.peek() != Some(b'"') {
            return Err(self.broken("a string in double quotes"));
        }
        let start = self.clone();
        let literal = self.skip_string()?;
        if !literal.bytes().fold(false, |any, byte| any | (byte == b'\\') | (byte < b' ')) {
            return Ok(Cow::Borrowed(&literal[1..literal.len() - 1]));
        }
        // Short strings are dropped at once. A long one may be the whole grid, and is built in two copies.
        if literal.len() > 1 << 16 {
            self.context.budget.charge(3 * literal.len())?;
        }
        self.context.budget.spend(16 + literal.len() / 4)?;
        let unescaped = serde_json::from_str(literal).map(Cow::Owned);
        unescaped.map_err(|_| start.broken("a string with valid escapes, and \\n for a line break"))
    }

    /// The text of the next value, unchecked.
    pub fn skip_value(&mut self) -> Result<&'a str, Failure> {
        match self.peek() {
            Some(b'"') => self.skip_string(),
            Some(b'[') => self.skip_brackets(b'[', b']'),
            Some(b'{') => self.skip_brackets(b'{', b'}'),
            _ => Ok(self.word()),
        }
    }

    /// The text of a number or of a bare word.
    #[inline]
    pub fn word(&mut self) -> &'a str {
        let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'+' | b'.');
        let (start, len) = (self.at, self.rest().iter().take_while(is_part).count());
        self.at += len;
        &self.text[start..self.at]
    }

    fn skip_string(&mut self) -> Result<&'a str, Failure> {
        let (rest, mut end) = (self.rest(), 1);
        while let Some(found) = memchr(b'"', &rest[end..]) {
            end += found + 1;
            if rest[..end - 1].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0 {
                self.at += end;
                return Ok(&self.text[self.at - end..self.at]);
            }
            self.context.budget.spend(2)?;
        }
        Err(self.broken("this string to end"))
    }

    fn skip_brackets(&mut self, open: u8, close: u8) -> Result<&'a str, Failure> {
        let rest = self.rest();
        let (mut end, mut depth, mut in_string) = (0, 0usize, false);
        while let Some(found) = rest.get(end..).and_then(|ahead| memchr3(open, close, b'\\', ahead)) {
            in_string ^= memchr_iter(b'"', &rest[end..end + found]).count() % 2 == 1;
            end += found + 1;
            match rest[end - 1] {
                b'\\' => end += 1,
                _ if in_string => {}
                byte if byte == open => depth += 1,
                _ if depth > 1 => depth -= 1,
                _ => {
                    self.at += end;
                    return Ok(&self.text[self.at - end..self.at]);
                }
            }
            self.context.budget.spend(4)?;
        }
        Err(self.broken("this bracket, and each string in it, to be closed"))
    }

    #[cold]
    pub fn broken(&self, expected: &str) -> Failure {
        let before = &self.text[..self.text.floor_char_boundary(self.at)];
        let line = memchr_iter(b'\n', before.as_bytes()).count() + 1;
        let column = before.rsplit('\n').next().map_or(0, |start| start.chars().count()) + 1;
        let detail = format!(
            "The JSON is broken at line {line}, column {column}: expected {expected}. Send JSON such as {}, with \
             double quotes. If your shell eats them, save it to a file and use --data-binary @file.",
            self.context.puzzle.example()
        );
        Code::MalformedBody.because(detail).into()
    }
}
