//! Text as lines.

use memchr::{memchr, memchr2};

use crate::budget::{Budget, Stop};
use crate::input::builder::Builder;
use crate::input::error::InputError;
use crate::input::frame;
use crate::input::legend::Legend;
use crate::input::position::Position;

/// The end of a line is looked for byte by byte this far, since a call of `memchr` costs more on a short one.
const SHORT_LINE: usize = 8;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The line without the white space around it.
    pub text: &'a str,
    pub indent: &'a str,
    /// The line with it.
    pub raw: &'a str,
}

/// The lines of a text, inside its frame. White space that the legend names is a cell, and is kept.
#[derive(Clone)]
pub struct Lines<'a> {
    /// The whole text, in which errors are placed.
    text: &'a str,
    rest: &'a str,
    /// How many more lines to give, not counting blank ones.
    limit: usize,
    /// A bit for each ASCII character that is a line break, or white space that is no cell.
    blanks: u64,
    pub legend: &'a Legend,
    budget: &'a Budget<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, legend: &'a Legend, budget: &'a Budget<'a>) -> Result<Self, Stop> {
        let is_blank = |&byte: &u8| is_line_break(byte) || legend.is_padding(byte.into());
        let blanks = (0..=b' ').filter(is_blank).fold(0, |bits, byte| bits | 1 << byte);
        let rest = frame::remove(text, legend, budget)?;
        Ok(Self { text, rest, limit: usize::MAX, blanks, legend, budget })
    }

    /// Skips a frame that opens here, as it may below a size line.
    pub fn below_frame(self) -> Result<Self, Stop> {
        Ok(Self { rest: frame::remove_top(self.rest, self.legend, self.budget)?, ..self })
    }

    /// How many bytes are left. They hold no more cells than that.
    pub fn len(&self) -> usize {
        self.rest.len()
    }

    /// The next `count` of these lines.
    pub fn first(&self, count: usize) -> Self {
        Self { limit: count, ..self.clone() }
    }

    /// Whether `byte` is anywhere in the text from here on. That is far quicker than a look at each line.
    pub fn may_hold(&self, byte: u8) -> bool {
        memchr(byte, self.rest.as_bytes()).is_some()
    }

    /// Whether the text from here on has white space other than line breaks, or may have.
    pub fn may_hold_spaces(&self) -> bool {
        b" \t\x0B\x0C".iter().any(|&space| self.may_hold(space)) || !self.rest.is_ascii()
    }

    /// The next line that is not blank.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<&'a str>, Stop> {
        Ok(self.next_line()?.map(|line| line.text))
    }

    /// The same with the white space after it. Its indent is lost.
    #[inline(always)]
    pub fn next_line(&mut self) -> Result<Option<Line<'a>>, Stop> {
        loop {
            let blank_bytes = self.rest.bytes().take_while(|&byte| self.is_blank(byte)).count();
            self.rest = &self.rest[blank_bytes..];
            self.budget.spend(blank_bytes / 4)?;
            match self.next_or_blank()? {
                Some(Line { text: "", .. }) => {}
                line => return Ok(line),
            }
        }
    }

    #[inline(always)]
    pub fn next_or_blank(&mut self) -> Result<Option<Line<'a>>, Stop> {
        if self.limit == 0 || self.rest.is_empty() {
            return Ok(None);
        }
        let bytes = self.rest.as_bytes();
        let short_end = bytes.iter().take(SHORT_LINE).position(|&byte| is_line_break(byte));
        let end = short_end.or_else(|| memchr2(b'\n', b'\r', bytes)).unwrap_or(bytes.len());
        let line = self.trim(&self.rest[..end]);
        let break_len = if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        self.rest = &self.rest[bytes.len().min(end + break_len)..];
        self.limit -= usize::from(!line.text.is_empty());
        self.budget.spend(2 + end / 64)?;
        Ok(Some(line))
    }

    /// Makes a row of each line that is not blank. `read_cells` adds its cells.
    #[inline(always)]
    pub fn read_each<'b>(
        &self,
        builder: &mut Builder<'b>,
        mut read_cells: impl FnMut(&'a str, &mut Builder<'b>) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        let mut lines = self.clone();
        while let Some(row) = lines.next()? {
            read_cells(row, builder)
                .and_then(|()| builder.end_row())
                .map_err(|error| self.locate(error, row))?;
        }
        Ok(())
    }

    /// Like [`Self::read_each`], but a blank line between two rows is a row too, for which `read_cells` is given nothing.
    pub fn read_each_or_blank<'b>(
        &self,
        builder: &mut Builder<'b>,
        mut read_cells: impl FnMut(&'a str, &mut Builder<'b>) -> Result<(), InputError>,
    ) -> Result<(), InputError> {
        self.each_row(|row| {
            read_cells(row, builder).and_then(|()| builder.end_row()).map_err(|error| self.locate(error, row))
        })
    }

    /// Visits each line from the first row to the last, and the blank ones too, unless the text is double-spaced.
    pub fn each_row<E: From<Stop>>(&self, mut visit: impl FnMut(&'a str) -> Result<(), E>) -> Result<(), E> {
        let is_double_spaced = self.is_double_spaced()?;
        let mut lines = self.clone();
        let Some(first_row) = lines.next()? else { return Ok(()) };
        visit(first_row)?;
        // An error about a blank row is placed at the first blank line of its run.
        let mut first_blank = "";
        let mut blank_lines: usize = 0;
        while let Some(Line { text, .. }) = lines.next_or_blank()? {
            if text.is_empty() {
                if blank_lines == 0 {
                    first_blank = text;
                }
                blank_lines += 1;
                continue;
            }
            // In a double-spaced text, each blank row also has a blank line after it.
            let blank_rows = if is_double_spaced { blank_lines.saturating_sub(1) / 2 } else { blank_lines };
            (0..blank_rows).try_for_each(|_| visit(first_blank))?;
            blank_lines = 0;
            visit(text)?;
        }
        Ok(())
    }

    /// Whether a blank line follows every row, as when line ends were translated twice. A paste loses the last of those
    /// lines, so among three rows or more, that one is not needed.
    fn is_double_spaced(&self) -> Result<bool, Stop> {
        let mut lines = self.clone();
        let mut rows = 0;
        let mut follows_row = false;
        while let Some(line) = lines.next_or_blank()? {
            let is_row = !line.text.is_empty();
            if is_row && follows_row {
                return Ok(false);
            }
            rows += usize::from(is_row);
            follows_row = is_row;
        }
        Ok(!follows_row || rows >= 3)
    }

    /// Adds the number of a line to an error about it.
    #[cold]
    pub fn locate(&self, error: InputError, line: &str) -> InputError {
        error.at_line(Position::of(line, self.text).line)
    }

    #[inline(always)]
    fn is_blank(&self, byte: u8) -> bool {
        byte <= b' ' && self.blanks >> byte & 1 == 1
    }

    #[inline(always)]
    fn trim(&self, raw: &'a str) -> Line<'a> {
        let ends = [raw.bytes().next(), raw.bytes().next_back()];
        if ends.iter().flatten().all(u8::is_ascii_graphic) {
            return Line { text: raw, indent: "", raw };
        }
        let is_padding = |character| self.legend.is_padding(character);
        let (indent, text) = raw.split_at(raw.len() - raw.trim_start_matches(is_padding).len());
        Line { text: text.trim_end_matches(is_padding), indent, raw }
    }

    /// What sets the cells of these lines apart, or `None` if they are packed.
    pub fn separator(&self) -> Result<Option<u8>, Stop> {
        const BY_PRECEDENCE: [u8; 4] = *b",;\t ";
        let is_possible = |&byte: &u8| !self.legend.names(byte.into()) && self.may_hold(byte);
        let possible: Vec<u8> = BY_PRECEDENCE.into_iter().filter(is_possible).collect();
        let mut best = possible.len();
        let mut lines = self.clone();
        while best > 0
            && let Some(line) = lines.next()?
        {
            best = possible[..best].iter().position(|byte| line.as_bytes().contains(byte)).unwrap_or(best);
        }
        Ok(possible.get(best).copied())
    }
}

fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
