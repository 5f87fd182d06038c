//! A cursor over JSON text. It steps over brackets, commas and plain cells, and leaves all else to serde_json.
//!
//! A legend may follow the grid that it translates, so the grid is passed twice. With serde_json for both passes
//! (`RawValue`, then a `DeserializeSeed`), a request for 1000×1000 cells took 1.3 to 1.6 times as long with row
//! strings, and 2.8 to 3.9 times as long with nested arrays.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr3};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::budget::{Budget, Stop};
use crate::input::context::Context;
use crate::input::error::{InputError, Malformed};
use crate::input::position::Position;

/// The longest value other than a grid or a route. It bounds the time and memory that serde_json takes outside the budget.
const MAX_VALUE_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub struct Scanner<'a> {
    body: &'a str,
    at: usize,
    context: Context<'a>,
}

impl<'a> Scanner<'a> {
    pub fn new(body: &'a str, context: Context<'a>) -> Self {
        Self { body, at: body.len() - body.trim_start().len(), context }
    }

    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.body.as_bytes()[self.at..]
    }

    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Skips white space, and returns the byte after it.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.body.as_bytes().get(self.at) {
                Some(b' ' | b'\n' | b'\r' | b'\t') => self.at += 1,
                byte => return byte.copied(),
            }
        }
    }

    /// Steps over `byte` if it comes next, and says whether it did.
    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == Some(byte);
        self.at += usize::from(found);
        found
    }

    /// From an opening bracket to `close`, calls `read_item` for each item.
    #[inline]
    pub fn list(
        &mut self,
        close: u8,
        mut read_item: impl FnMut(&mut Self) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        self.at += 1;
        if self.eat(close) {
            return Ok(());
        }
        read_item(self)?;
        while self.eat(b',') {
            read_item(self)?;
        }
        if self.eat(close) { Ok(()) } else { Err(self.broken("expected a comma or a closing bracket")) }
    }

    pub fn expect_end(&mut self) -> Result<(), InputError> {
        if self.peek().is_none() { Ok(()) } else { Err(self.broken("expected nothing more")) }
    }

    /// Reads a string, of any length. A copy that it makes stays charged to the budget if it is long.
    #[inline]
    pub fn string(&mut self) -> Result<Cow<'a, str>, InputError> {
        if !self.eat(b'"') {
            return Err(self.broken("expected a string in double quotes"));
        }
        if let Some(len) = memchr(b'"', self.rest()) {
            let text = &self.body[self.at..][..len];
            // A fold has no early exit, so it is vectorised.
            let is_plain = text.bytes().fold(true, |plain, byte| plain & (byte != b'\\') & (byte >= b' '));
            if is_plain {
                self.at += len + 1;
                return Ok(Cow::Borrowed(text));
            }
        }
        self.at -= 1;
        self.escaped_string().map(Cow::Owned)
    }

    fn escaped_string(&mut self) -> Result<String, InputError> {
        let len = self.clone().skip_string()?;
        // serde_json builds it in two copies. A short one is dropped at once, but a long one may be the whole grid.
        if len > 1 << 16 {
            self.context.budget.charge(3 * len)?;
        }
        self.context.budget.spend(16 + len / 4)?;
        self.parse(len).map_err(|error| self.serde_error(&error))
    }

    /// Steps over the string that starts here, and returns its length in the body.
    pub fn skip_string(&mut self) -> Result<usize, InputError> {
        let literal: &RawValue = self.parse(usize::MAX).map_err(|error| self.serde_error(&error))?;
        Ok(literal.get().len())
    }

    /// The text of the next value, or `None` if that is too long for an option.
    pub fn short_value(&mut self) -> Result<Option<&'a str>, InputError> {
        self.peek();
        match self.parse::<&RawValue>(MAX_VALUE_BYTES) {
            Ok(value) => Ok(Some(value.get())),
            Err(error) if error.is_eof() && self.rest().len() > MAX_VALUE_BYTES => Ok(None),
            Err(error) => Err(self.serde_error(&error)),
        }
    }

    /// The text of the next value, which may be as long as a route.
    pub fn long_value(&mut self) -> Result<&'a str, InputError> {
        self.peek();
        // serde_json keeps a byte for each open bracket, and has no checkpoints, so the rest is paid for first.
        self.context.budget.charge(self.rest().len())?;
        self.context.budget.spend(self.rest().len() / 8)?;
        Ok(self.parse::<&RawValue>(usize::MAX).map_err(|error| self.serde_error(&error))?.get())
    }

    /// Steps over the array that starts here, and returns its text. It checks only the brackets and the strings.
    pub fn skip_array(&mut self) -> Result<&'a str, InputError> {
        let rest = self.rest();
        let mut end = 0;
        let mut depth = 0usize;
        let mut in_string = false;
        while let Some(gap) = rest.get(end..).and_then(|ahead| memchr3(b'[', b']', b'\\', ahead)) {
            in_string ^= memchr_iter(b'"', &rest[end..end + gap]).count() % 2 == 1;
            end += gap + 1;
            match rest[end - 1] {
                // The escaped character may be a quote.
                b'\\' => end += 1,
                _ if in_string => {}
                b'[' => depth += 1,
                _ if depth > 1 => depth -= 1,
                _ => {
                    self.at += end;
                    return Ok(&self.body[self.at - end..self.at]);
                }
            }
            self.context.budget.spend(4)?;
        }
        // serde_json can say more exactly what is wrong, if that lies near enough.
        self.clone().short_value()?;
        Err(self.broken("expected this bracket, and each string in it, to be closed"))
    }

    /// Lets serde_json read one value from the next `max_bytes`, and steps over it.
    fn parse<T: Deserialize<'a>>(&mut self, max_bytes: usize) -> serde_json::Result<T> {
        let rest = &self.body[self.at..];
        let window = &rest[..rest.floor_char_boundary(max_bytes)];
        let mut values = serde_json::Deserializer::from_str(window).into_iter();
        // With nothing left there is no item, and parsing the same again gives the fitting error.
        let value = values.next().unwrap_or_else(|| serde_json::from_str(window))?;
        self.at += values.byte_offset();
        Ok(value)
    }

    /// serde_json counts lines and bytes from where it began, but a person counts characters in the whole body.
    #[cold]
    fn serde_error(&self, error: &serde_json::Error) -> InputError {
        let line_breaks = memchr_iter(b'\n', self.rest()).take(error.line().saturating_sub(1));
        let line_start = line_breaks.last().map_or(0, |at| at + 1);
        let at = self.at + line_start + error.column().saturating_sub(1);
        let its_place = format!(" at line {} column {}", error.line(), error.column());
        Self { at, ..*self }.broken(error.to_string().trim_end_matches(&its_place))
    }

    #[cold]
    pub fn broken(&self, reason: &str) -> InputError {
        let at = Position::at_byte(self.at, self.body);
        Malformed::BrokenJson { at, reason: reason.into(), example: self.context.example() }.into()
    }
}

pub fn is_valid(json: &str, budget: &Budget) -> Result<bool, Stop> {
    budget.spend(json.len() / 8)?;
    // serde_json keeps a byte for each open bracket.
    let budget = budget.scope();
    budget.charge(json.len())?;
    Ok(serde_json::from_str::<&RawValue>(json).is_ok())
}
