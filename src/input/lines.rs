//! Text as lines, and a line as cells.

use memchr::{memchr, memchr2};

use super::legend::Legend;
use crate::maze::{Budget, Stop};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Without the white space round it.
    pub text: &'a str,
    pub indent: &'a str,
}

/// The lines of a text, less blank ones and Markdown fences.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    /// How many more lines to give.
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

    /// Like [`Self::next`], but gives blank lines too.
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

    pub fn next(&mut self) -> Result<Option<Line<'a>>, Stop> {
        loop {
            match self.next_or_blank()? {
                Some(Line { text: "", .. }) => {}
                line => return Ok(line),
            }
        }
    }

    /// Three or more backticks or tildes, and perhaps a language's name.
    fn is_fence(&self, text: &str) -> bool {
        let mark = match text.as_bytes() {
            [b'`', b'`', b'`', ..] => '`',
            // Maps draw water with tildes.
            [b'~', b'~', b'~', ..] if !self.legend.has_other() => '~',
            _ => return false,
        };
        let language = text.trim_start_matches(mark).trim_start();
        let is_name = !language.starts_with(|first: char| first.is_ascii_digit())
            && language.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-".contains(&byte));
        is_name && !self.legend.names(mark)
    }

    /// What sets the cells of these lines apart; `None` if they are packed.
    pub fn separator(mut self) -> Result<Option<u8>, Stop> {
        const PRECEDENCE: &[u8] = b",;\t ";
        let (legend, mut best) = (self.legend, PRECEDENCE.len());
        while best > 0
            && let Some(line) = self.next()?
        {
            let occurs =
                |&byte: &u8| memchr(byte, line.text.as_bytes()).is_some() && !legend.names(byte.into());
            best = PRECEDENCE[..best].iter().position(occurs).unwrap_or(best);
        }
        Ok(PRECEDENCE.get(best).copied())
    }
}

/// The cells of a row, without the spaces and the quotes round each.
pub fn cells<'a>(row: &'a str, separator: u8, legend: &Legend) -> impl Iterator<Item = &'a str> + use<'a> {
    // A run of spaces is one separator, but two tabs hold an empty cell.
    let (spaces_pad, tabs_pad) = (!legend.names(' '), !legend.names('\t') && separator != b'\t');
    let pads = move |byte: u8| (byte == b' ' && spaces_pad) || (byte == b'\t' && tabs_pad);
    let (bytes, quotes_wrap) = (row.as_bytes(), !legend.names('"'));
    let mut at = 0;
    std::iter::from_fn(move || {
        while pads(*bytes.get(at)?) {
            at += 1;
        }
        let mut start = at;
        while bytes.get(at).is_some_and(|&byte| byte != separator) {
            at += 1;
        }
        let mut end = at;
        at += 1;
        while end > start && pads(bytes[end - 1]) {
            end -= 1;
        }
        if let [b'"', inner @ .., b'"'] = &bytes[start..end]
            && (quotes_wrap || !inner.is_empty())
        {
            (start, end) = (start + 1, end - 1);
        }
        Some(&row[start..end])
    })
}
