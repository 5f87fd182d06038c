//! Text as lines.

use memchr::{memchr, memchr2};

use crate::budget::{Budget, Stop};
use crate::input::legend::Legend;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line without the white space around it.
    pub text: &'a str,
    pub indent: &'a str,
}

/// The lines of a text, without Markdown fences. White space that the legend names is a cell, and is kept.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    /// How many more lines to give, not counting blank ones.
    limit: usize,
    pub legend: &'a Legend,
    budget: &'a Budget<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, legend: &'a Legend, budget: &'a Budget<'a>) -> Self {
        Self { rest: text, limit: usize::MAX, legend, budget }
    }

    /// The next `count` of these lines.
    pub fn first(&self, count: usize) -> Self {
        Self { limit: count, ..self.clone() }
    }

    /// The next line that is not blank.
    pub fn next(&mut self) -> Result<Option<&'a str>, Stop> {
        while let Some(line) = self.next_or_blank()? {
            if !line.text.is_empty() {
                return Ok(Some(line.text));
            }
        }
        Ok(None)
    }

    pub fn next_or_blank(&mut self) -> Result<Option<Line<'a>>, Stop> {
        while self.limit > 0 && !self.rest.is_empty() {
            let end = memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
            let raw = &self.rest[..end];
            self.rest = self.rest.get(end + 1..).unwrap_or("");
            self.budget.spend(4 + end / 64)?;
            let is_padding = |character: char| character.is_whitespace() && !self.legend.names(character);
            let (indent, text) = raw.split_at(raw.len() - raw.trim_start_matches(is_padding).len());
            let text = text.trim_end_matches(is_padding);
            if !self.is_fence(text) {
                self.limit -= usize::from(!text.is_empty());
                return Ok(Some(Line { text, indent }));
            }
        }
        Ok(None)
    }

    /// A fence is three or more backticks or tildes, and perhaps the name of a language.
    fn is_fence(&self, text: &str) -> bool {
        let mark = match text.as_bytes() {
            [b'`', b'`', b'`', ..] => '`',
            // Maps draw water with tildes, and `other` would cover them.
            [b'~', b'~', b'~', ..] if !self.legend.has_other() => '~',
            _ => return false,
        };
        let language = text.trim_start_matches(mark).trim_start();
        let is_name = !language.starts_with(|first: char| first.is_ascii_digit())
            && language.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-".contains(&byte));
        is_name && !self.legend.names(mark)
    }

    /// What sets the cells of these lines apart, or `None` if they are packed.
    pub fn separator(mut self) -> Result<Option<u8>, Stop> {
        const BY_PRECEDENCE: &[u8] = b",;\t ";
        let legend = self.legend;
        let mut best = BY_PRECEDENCE.len();
        while best > 0
            && let Some(line) = self.next()?
        {
            let occurs = |&byte: &u8| memchr(byte, line.as_bytes()).is_some() && !legend.names(byte.into());
            best = BY_PRECEDENCE[..best].iter().position(occurs).unwrap_or(best);
        }
        Ok(BY_PRECEDENCE.get(best).copied())
    }
}
