//! A judge's size line, and the labels that may stand round its rows.

use super::Puzzle;
use super::legend::{self, Legend};
use super::lines::{Lines, cells};
use crate::maze::Stop;
use crate::problem::{Code, Failure, quoted};

/// The rows that a size line announces.
pub struct Announced<'a> {
    pub rows: Lines<'a>,
    pub separator: Option<u8>,
    pub max_breaks: Option<&'a str>,
}

/// Finds the size line, if there is one, and checks the first row, the number of rows and the labels against it.
pub fn find<'a>(all: &Lines<'a>, puzzle: Puzzle) -> Result<Option<Announced<'a>>, Failure> {
    let legend = all.legend;
    // A row of tile numbers looks just like a size line.
    if legend.has_other() || legend.names_a_number_above(1) {
        return Ok(None);
    }
    let (mut below, mut labels_above) = (all.clone(), 0);
    let (line, numbers) = loop {
        let Some(line) = below.next()? else { return Ok(None) };
        match numbers(line.text, &below)? {
            Some(numbers) => break (line.text, numbers),
            None => labels_above += 1,
        }
    };
    let mismatch = |fault: String| -> Failure {
        Code::SizeMismatch.because(format!("The size line {} {fault}", quoted(line))).field("grid").into()
    };

    let [first, second] = [numbers[0], numbers[1]].map(|number| number.parse().unwrap_or(usize::MAX));
    let shapes = [(first, second), (second, first)];
    let shapes = match (numbers.len(), puzzle) {
        (2, _) => &shapes[..],
        (_, Puzzle::BreakWall) => &shapes[..1],
        (_, Puzzle::Keys) => return Err(mismatch("has three numbers. For keys it is: rows cols.".into())),
    };
    let mut fitting = None;
    let mut first_width = 0;
    for &(rows, cols) in shapes {
        let separator = below.first(rows).separator()?;
        let first_row = below.first(rows).next()?.map_or("", |row| row.text);
        let found = width(first_row, separator, legend);
        first_width = first_width.max(found);
        // Read with too many rows, a label may lend its separator and make a whole row look like one cell.
        if found == cols
            && found > 0
            && (fitting.is_none() || is_row(first_row, cols, separator, legend, puzzle))
        {
            fitting = Some((rows, cols, separator));
        }
    }
    let Some((rows, cols, separator)) = fitting else {
        let advice = "Correct or drop it, and give a start or a goal as options, not as lines.";
        return Err(mismatch(format!(
            "does not fit the row below it, which has {first_width} cells. {advice}"
        )));
    };

    let announced = Announced { rows: below.first(rows), separator, max_breaks: numbers.get(2).copied() };
    for row in 0..rows {
        if below.next()?.is_none() {
            return Err(mismatch(format!(
                "announces {rows} rows, but {row} follow. Is the paste cut short?"
            )));
        }
    }
    for mut labels in [all.first(labels_above), below] {
        while let Some(label) = labels.next()? {
            if self::numbers(label.text, &labels)?.is_some()
                || is_row(label.text, cols, separator, legend, puzzle)
            {
                let label = quoted(label.text);
                return Err(mismatch(format!(
                    "announces {rows} rows, but {label} outside them looks like another row or size line. Send one \
                     maze and nothing else."
                )));
            }
        }
    }
    Ok(Some(announced))
}

/// The numbers of a size line, or `None` for any other line.
fn numbers<'a>(line: &'a str, below: &Lines) -> Result<Option<Vec<&'a str>>, Stop> {
    let is_integer = |word: &&str| {
        word.bytes().all(|byte| byte.is_ascii_digit()) && (*word == "0" || !word.starts_with('0'))
    };
    if line.len() > 200 || !line.starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(None);
    }
    // Where a space is a cell, "10 1" is a row.
    let is_cell = |character| character == '0' || character == '1' || below.legend.names(character);
    if line.chars().all(is_cell) {
        return Ok(None);
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    if !(2..=3).contains(&words.len()) || !words.iter().all(is_integer) {
        return Ok(None);
    }
    let one_above_one = words.iter().any(|&word| word != "0" && word != "1");
    let is_single_cell =
        |row: &str| row.trim_end_matches([',', ';']).trim_matches('"').chars().take(2).count() == 1;
    let one_by_one = words.iter().all(|&word| word == "1")
        && below.first(1).next()?.is_some_and(|row| is_single_cell(row.text));
    Ok((one_above_one || one_by_one).then_some(words))
}

fn width(row: &str, separator: Option<u8>, legend: &Legend) -> usize {
    separator.map_or_else(|| row.chars().count(), |separator| cells(row, separator, legend).count())
}

/// Whether a line is `cols` known cells, packed or set apart as the grid's are.
fn is_row(line: &str, cols: usize, separator: Option<u8>, legend: &Legend, puzzle: Puzzle) -> bool {
    let is_known = |character| legend.character(character, puzzle).is_some();
    let is_known_cell = |cell: &str| match cell.parse() {
        Ok(character) => is_known(character),
        Err(_) => legend::integer(cell.as_bytes()).is_some_and(|number| legend.number(number).is_some()),
    };
    width(line, separator, legend) == cols
        && separator
            .map_or_else(|| line.chars().all(is_known), |by| cells(line, by, legend).all(is_known_cell))
}
