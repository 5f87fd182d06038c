//! A separated row as cells.

use crate::input::legend::Legend;
use crate::input::number::parse_integer;

/// The cells of a row, without the spaces and the quotes around each. One separator at the row's end is dropped,
/// unless the legend names empty cells.
pub struct Cells<'a> {
    row: &'a str,
    at: usize,
    separator: u8,
    spaces_pad: bool,
    tabs_pad: bool,
    quote_is_cell: bool,
    keeps_empty_end: bool,
}

impl<'a> Cells<'a> {
    pub fn new(row: &'a str, separator: u8, legend: &Legend) -> Self {
        Self {
            row,
            at: 0,
            separator,
            // A run of spaces is one separator, but two tabs hold an empty cell.
            spaces_pad: !legend.names(' '),
            tabs_pad: !legend.names('\t') && separator != b'\t',
            quote_is_cell: legend.names('"'),
            keeps_empty_end: legend.blank().is_some() && separator != b' ',
        }
    }

    /// A separator at the row's end is followed by an empty cell.
    pub fn with_empty_end(self) -> Self {
        Self { keeps_empty_end: true, ..self }
    }

    /// How many cells there are, if they are 0, 1, 2 and so on, as in a header.
    pub fn count_from_zero(mut self) -> Option<usize> {
        self.try_fold(0, |count, cell| (parse_integer(cell) == Some(count as i64)).then_some(count + 1))
    }

    #[inline]
    fn is_padding(&self, byte: u8) -> bool {
        (byte == b' ' && self.spaces_pad) || (byte == b'\t' && self.tabs_pad)
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    #[inline(always)]
    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.row.as_bytes();
        let mut start = self.at;
        loop {
            match bytes.get(start) {
                Some(&byte) if self.is_padding(byte) => start += 1,
                Some(_) => break,
                None if start == bytes.len() && self.keeps_empty_end => break,
                None => return None,
            }
        }
        let mut end = start;
        while bytes.get(end).is_some_and(|&byte| byte != self.separator) {
            end += 1;
        }
        self.at = end + 1;
        while end > start && self.is_padding(bytes[end - 1]) {
            end -= 1;
        }
        match &bytes[start..end] {
            [b'"', inner @ .., b'"'] if !(self.quote_is_cell && inner.is_empty()) => {
                Some(&self.row[start + 1..end - 1])
            }
            _ => Some(&self.row[start..end]),
        }
    }
}
