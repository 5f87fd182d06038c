//! A table as pandas saves it by default: an empty corner, a header that counts the columns, and an index that counts
//! the rows.
//!
//! ```text
//! ,0,1,2
//! 0,S,#,E
//! 1,.,.,.
//! ```

use super::cells::Cells;
use super::lines::Lines;
use crate::budget::Stop;
use crate::input::number::parse_integer;

/// The rows below the header and their separator, if the lines are such a table.
pub fn find<'a>(lines: &Lines<'a>) -> Result<Option<(Lines<'a>, u8)>, Stop> {
    let mut rows = lines.clone();
    let Some(header) = rows.next()? else { return Ok(None) };
    let header = header.strip_prefix("\"\"").unwrap_or(header);
    let (separator, labels) = match header.bytes().next() {
        Some(separator @ (b',' | b';' | b'\t')) => (separator, &header[1..]),
        // A tab after a bare corner has been dropped as an indent.
        _ if header.starts_with("0\t") => (b'\t', header),
        _ => return Ok(None),
    };
    let cells = |row| Cells::new(row, separator, lines.legend);
    let Some(cols) = cells(labels).count_from_zero() else { return Ok(None) };

    let mut index = 0;
    let mut ahead = rows.clone();
    while let Some(row) = ahead.next()? {
        let is_numbered = cells(row).next().and_then(parse_integer) == Some(index);
        if !is_numbered || (index == 0 && cells(row).count() != cols + 1) {
            return Ok(None);
        }
        index += 1;
    }
    Ok((index > 0 && !lines.legend.names(separator.into())).then_some((rows, separator)))
}
