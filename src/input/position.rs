//! A place in a text, as an editor shows it.

use std::fmt;

use memchr::memchr2_iter;

/// Both are counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    /// Where `part`, which is a slice of `text`, begins.
    #[cold]
    pub fn of(part: &str, text: &str) -> Self {
        Self::at_byte(part.as_ptr().addr() - text.as_ptr().addr(), text)
    }

    #[cold]
    pub fn at_byte(offset: usize, text: &str) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let ends_line = |&at: &usize| !before[at..].starts_with("\r\n");
        Self {
            line: 1 + memchr2_iter(b'\n', b'\r', before.as_bytes()).filter(ends_line).count(),
            column: 1 + before.rsplit(['\n', '\r']).next().unwrap_or_default().chars().count(),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
