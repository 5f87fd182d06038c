//! A rectangle of a map's cells. An infinite map has rows and columns below zero too.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub rows: Range<i64>,
    pub cols: Range<i64>,
}

impl Area {
    pub fn new(top: i64, left: i64, height: u32, width: u32) -> Self {
        Self { rows: top..top + i64::from(height), cols: left..left + i64::from(width) }
    }

    /// The cell that holds a point, which is measured in cells.
    pub fn at(x: f64, y: f64) -> Self {
        Self::new(y.floor() as i64, x.floor() as i64, 1, 1)
    }

    pub fn moved(&self, rows: i64, cols: i64) -> Self {
        Self {
            rows: self.rows.start + rows..self.rows.end + rows,
            cols: self.cols.start + cols..self.cols.end + cols,
        }
    }

    pub fn transposed(&self) -> Self {
        Self { rows: self.cols.clone(), cols: self.rows.clone() }
    }

    pub fn contains(&self, row: i64, col: i64) -> bool {
        self.rows.contains(&row) && self.cols.contains(&col)
    }

    pub fn height(&self) -> usize {
        (self.rows.end - self.rows.start).max(0) as usize
    }

    pub fn width(&self) -> usize {
        (self.cols.end - self.cols.start).max(0) as usize
    }

    pub fn cell_count(&self) -> usize {
        self.height().saturating_mul(self.width())
    }

    pub fn is_empty(&self) -> bool {
        self.cell_count() == 0
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let common =
            |one: &Range<i64>, other: &Range<i64>| one.start.max(other.start)..one.end.min(other.end);
        Self { rows: common(&self.rows, &other.rows), cols: common(&self.cols, &other.cols) }
    }

    /// The smallest area around both.
    pub fn union(self, other: Self) -> Self {
        let around = |one: Range<i64>, other: Range<i64>| one.start.min(other.start)..one.end.max(other.end);
        Self { rows: around(self.rows, other.rows), cols: around(self.cols, other.cols) }
    }

    /// Where each row of `part` lies in a list of this area's cells. What is outside this area is left out.
    pub fn spans(&self, part: &Self) -> impl Iterator<Item = Range<usize>> + use<> {
        let (whole, inside) = (self.clone(), self.intersection(part));
        let rows = if inside.is_empty() { 0..0 } else { inside.rows };
        rows.map(move |row| whole.span(row, &inside.cols))
    }

    /// Where a part of one of its rows lies in a list of this area's cells.
    pub fn span(&self, row: i64, cols: &Range<i64>) -> Range<usize> {
        let index =
            |col: i64| (row - self.rows.start) as usize * self.width() + (col - self.cols.start) as usize;
        index(cols.start)..index(cols.end)
    }
}
