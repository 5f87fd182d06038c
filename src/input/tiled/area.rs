//! A rectangle of a map's cells. An infinite map has rows and columns below zero too.

use std::ops::Range;

/// No area reaches further from the map's origin, so that sums and differences of coordinates cannot overflow.
const FAR: f64 = (1u64 << 40) as f64;

#[derive(Clone, Debug, PartialEq)]
pub struct Area {
    pub rows: Range<i64>,
    pub cols: Range<i64>,
}

impl Area {
    pub fn new(top: i64, left: i64, height: u32, width: u32) -> Self {
        Self { rows: top..top + i64::from(height), cols: left..left + i64::from(width) }
    }

    /// The cells whose centres a rectangle holds, or else the cell of its own centre. Its edges are measured in cells.
    pub fn covered_by(ys: Range<f64>, xs: Range<f64>) -> Self {
        let whole = |coordinate: f64| coordinate.clamp(-FAR, FAR) as i64;
        let centres = |edges: &Range<f64>| whole((edges.start - 0.5).ceil())..whole((edges.end - 0.5).ceil());
        let middle = |edges: &Range<f64>| whole(edges.start.midpoint(edges.end).floor());
        let area = Self { rows: centres(&ys), cols: centres(&xs) };
        if area.is_empty() { Self::new(middle(&ys), middle(&xs), 1, 1) } else { area }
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

    /// Where a part of one of its rows lies in a list of this area's cells.
    pub fn span(&self, row: i64, cols: &Range<i64>) -> Range<usize> {
        let index =
            |col: i64| (row - self.rows.start) as usize * self.width() + (col - self.cols.start) as usize;
        index(cols.start)..index(cols.end)
    }
}
