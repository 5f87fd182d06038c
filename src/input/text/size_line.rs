//! A judge's size line, and the labels that may stand around its rows.
//!
//! ```text
//! Sample Input 1      a label
//! 2 3                 the size line: rows and columns, in either order
//! 010
//! 110
//! Output: 4           a label
//! ```

use super::cells::Cells;
use super::lines::Lines;
use super::{packed, separated};
use crate::budget::Stop;
use crate::input::context::{Context, Parsed};
use crate::input::error::{InputError, SizeFault};
use crate::input::legend::Legend;
use crate::input::quote::quoted;
use crate::input::{number, symbol};
use crate::maze::{Preset, Vocabulary};

/// No size line is longer.
const MAX_BYTES: usize = 200;

pub struct SizeLine<'a> {
    text: &'a str,
    /// Two or three integers.
    numbers: Vec<&'a str>,
    above: Lines<'a>,
    below: Lines<'a>,
}

/// One way to read the rows under a size line.
#[derive(Clone, Copy)]
struct Layout {
    rows: usize,
    cols: usize,
    separator: Option<u8>,
}

impl<'a> SizeLine<'a> {
    pub fn first_in(lines: &Lines<'a>) -> Result<Option<Self>, Stop> {
        // A row of tile numbers would look just like a size line.
        if lines.legend.has_other() || lines.legend.names_a_number_above(1) || !lines.may_hold_spaces() {
            return Ok(None);
        }
        let mut below = lines.clone();
        let mut lines_above = 0;
        while let Some(text) = below.next()? {
            if let Some(numbers) = numbers(text, &below)? {
                let above = lines.first(lines_above);
                return Ok(Some(Self { text, numbers, above, below: below.below_frame()? }));
            }
            lines_above += 1;
        }
        Ok(None)
    }

    /// Reads the rows that it announces.
    pub fn read(&self, context: Context) -> Result<Parsed, InputError> {
        let layouts = self.layouts(context.vocabulary)?;
        match context.attempt(|context| self.read_in(self.fitting(&layouts, context.vocabulary)?, context))? {
            Ok(parsed) => {
                Ok(Parsed { max_breaks: self.numbers.get(2).map(|&number| number.into()), ..parsed })
            }
            Err(error) => Err(self.explain(error, &layouts, context)?),
        }
    }

    /// A layout for each order in which the rows and the columns may stand.
    fn layouts(&self, vocabulary: &Vocabulary) -> Result<Vec<Layout>, InputError> {
        let [first, second] = [0, 1].map(|place| self.numbers[place].parse().unwrap_or(usize::MAX));
        let both_orders = [(first, second), (second, first)];
        let orders = match self.numbers.len() {
            2 => &both_orders[..],
            _ if vocabulary.preset == Preset::BreakWall => &both_orders[..1],
            _ => return Err(self.error(SizeFault::ThreeNumbers)),
        };
        let layout =
            |&(rows, cols)| Ok(Layout { rows, cols, separator: self.below.first(rows).separator()? });
        orders.iter().map(layout).collect()
    }

    /// The layout that fits the first row.
    fn fitting(&self, layouts: &[Layout], vocabulary: &Vocabulary) -> Result<Layout, InputError> {
        let legend = self.below.legend;
        let first_row = self.below.clone().next()?.unwrap_or_default();
        let width = |layout: &Layout| layout.width(first_row, legend);
        let fitting = layouts
            .iter()
            .filter(|layout| layout.rows > 0 && layout.cols > 0 && width(layout) == layout.cols);
        // In the order with too many rows, a label may lend its separator, and a whole row then looks like one cell.
        // So if both orders fit, the second one wins when its first row is made of known cells.
        let best = fitting
            .reduce(|one, other| if other.is_row(first_row, legend, vocabulary) { other } else { one });
        let max_width = || layouts.iter().map(width).max().unwrap_or(0);
        best.copied().ok_or_else(|| self.error(SizeFault::WrongWidth { width: max_width() }))
    }

    fn read_in(&self, layout: Layout, context: Context) -> Result<Parsed, InputError> {
        let mut after_rows = self.below.clone();
        for found in 0..layout.rows {
            if after_rows.next()?.is_none() {
                return Err(self.error(SizeFault::TooFewRows { rows: layout.rows, found }));
            }
        }
        let rows = self.below.first(layout.rows);
        let parsed = match layout.separator {
            Some(separator) => separated::read(&rows, separator, context),
            None => packed::read(&rows, context),
        };
        let parsed = parsed.map_err(InputError::under_size_line)?;
        // A number below the rows is the expected answer. One above them is part of another puzzle's input.
        for (mut labels, may_be_numbers) in [(self.above.clone(), false), (after_rows, true)] {
            while let Some(label) = labels.next()? {
                if (is_only_numbers(label) && !may_be_numbers)
                    || numbers(label, &labels)?.is_some()
                    || layout.is_row(label, labels.legend, context.vocabulary)
                {
                    let fault = SizeFault::StrayLine { rows: layout.rows, line: quoted(label) };
                    return Err(labels.locate(InputError::SizeLine { line: quoted(self.text), fault }, label));
                }
            }
        }
        Ok(parsed)
    }

    /// The size line is not to blame if packed rows would fit it, but for the separators among them.
    fn explain(&self, error: InputError, layouts: &[Layout], context: Context) -> Result<InputError, Stop> {
        // The rows themselves were read without a fault.
        if matches!(error.cause(), InputError::SizeLine { fault: SizeFault::StrayLine { .. }, .. }) {
            return Ok(error);
        }
        for &Layout { rows, cols, separator } in layouts {
            let Some(separator) = separator else { continue };
            let mut lines = self.below.first(rows);
            let mut fitting_rows = 0;
            // The separator may stand in place of a cell, or beside one.
            while lines.next()?.is_some_and(|row| matches!(symbol::count(row).checked_sub(cols), Some(0 | 1)))
            {
                fitting_rows += 1;
            }
            if fitting_rows == rows {
                let error =
                    separated::stray_separator(&self.below.first(rows), separator, context)?.unwrap_or(error);
                return Ok(separated::advise_on_spaces(error, separator, context));
            }
        }
        Ok(error)
    }

    fn error(&self, fault: SizeFault) -> InputError {
        self.below.locate(InputError::SizeLine { line: quoted(self.text), fault }, self.text)
    }
}

impl Layout {
    fn width(self, line: &str, legend: &Legend) -> usize {
        match self.separator {
            Some(separator) => Cells::new(line, separator, legend).count(),
            None => symbol::count(line),
        }
    }

    /// Whether a line is as many known cells as a row has.
    fn is_row(self, line: &str, legend: &Legend, vocabulary: &Vocabulary) -> bool {
        let is_known = |cell: &str| match number::parse_cell(cell).and_then(number::tile_number) {
            Some(number) => legend.number(number).is_some(),
            None => legend.symbol(cell, vocabulary).is_some(),
        };
        self.width(line, legend) == self.cols
            && match self.separator {
                Some(separator) => Cells::new(line, separator, legend).all(is_known),
                None => symbol::split(line).all(is_known),
            }
    }
}

/// The numbers of a size line, or `None` for any other line.
fn numbers<'a>(line: &'a str, below: &Lines) -> Result<Option<Vec<&'a str>>, Stop> {
    if line.len() > MAX_BYTES || !line.starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(None);
    }
    let words = || line.split_whitespace();
    if !words().all(is_natural_number) || !(2..=3).contains(&words().count()) {
        return Ok(None);
    }
    let next_row = below.clone().below_frame()?.next()?.unwrap_or_default();
    let is_size_line = if line.chars().all(|part| matches!(part, '0' | '1') || below.legend.names(part)) {
        // Where a space is a cell, "10 11" is a row, unless it gives the other width of the row below it.
        let width = symbol::count(next_row);
        width > 1 && width != line.len() && words().any(|word| word.parse() == Ok(width))
    } else if words().all(|word| word == "0" || word == "1") {
        // This is a row, except for "1 1" or "1 1 1" above a single cell.
        words().all(|word| word == "1") && is_single_cell(next_row, below.legend)
    } else {
        true
    };
    Ok(is_size_line.then(|| words().collect()))
}

fn is_only_numbers(line: &str) -> bool {
    line.split_whitespace().all(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_natural_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit()) && (word == "0" || !word.starts_with('0'))
}

fn is_single_cell(row: &str, legend: &Legend) -> bool {
    let cell = row.trim_end_matches([',', ';']).trim_end_matches(|character| legend.is_padding(character));
    symbol::single(cell.trim_matches('"')).is_some()
}
