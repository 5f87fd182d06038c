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
use crate::input::error::{Counting, InputError};
use crate::input::number::parse_integer;

/// `0,1` is too common in a maze to be suspected as a header or an index.
const MIN_COUNT: usize = 3;

/// Refuses a table that has a header or an index, but was not found to have both. It may as well be a maze that begins
/// with those numbers.
pub fn expect_no_counting(rows: &Lines, separator: u8) -> Result<(), InputError> {
    let cells = |row| Cells::new(row, separator, rows.legend);
    let mut ahead = rows.clone();
    let Some(first_row) = ahead.next()? else { return Ok(()) };
    let refuse = |line| Err(rows.locate(InputError::Counting(line), first_row));
    if cells(first_row).count_from_zero().is_some_and(|count| count >= MIN_COUNT) && ahead.next()?.is_some() {
        return refuse(Counting::Row);
    }
    match count_of_index(rows, separator)? {
        Some(MIN_COUNT..) if cells(first_row).nth(1).is_some() => refuse(Counting::Column),
        _ => Ok(()),
    }
}

/// How many rows there are, if their first cells are 0, 1, 2 and so on.
fn count_of_index(rows: &Lines, separator: u8) -> Result<Option<usize>, Stop> {
    let mut ahead = rows.clone();
    let mut count = 0;
    while let Some(row) = ahead.next()? {
        if Cells::new(row, separator, rows.legend).next().and_then(parse_integer) != Some(count as i64) {
            return Ok(None);
        }
        count += 1;
    }
    Ok(Some(count))
}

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
    let is_one_wider = rows.clone().next()?.is_some_and(|row| cells(row).count() == cols + 1);
    let is_table =
        is_one_wider && !lines.legend.names(separator.into()) && count_of_index(&rows, separator)?.is_some();
    Ok(is_table.then_some((rows, separator)))
}
