//! How much of a wall each pixel is, from 0 for paper to 255 for the wall's own colour.
//!
//! Each channel says how far the pixel lies on the way from the paper's colour to the wall's, and the least counts. So a
//! smoothed edge has some ink, and a red mark on black and white has none.

use std::ops::Range;
use std::{array, iter};

use super::pixels::Pixels;
use super::shades::{Rgb, distance};
use crate::budget::{Budget, Stop};

/// Only between these shares of the way does the ink grow. The rest is taken for noise, which JPEG makes worst in walls.
const RAMP: Range<f32> = 0.15..0.72;

/// A pixel of a wall has at least this much, even where smoothing has spread a hairline over two.
pub const INKED: u8 = 106;
/// A pixel of a way has at most this much.
pub const CLEAR: u8 = 82;

/// Most rows of a sharp picture are like the one above, and are kept only once.
pub struct Ink {
    pub width: usize,
    bytes: Vec<u8>,
    /// For each row, where it begins in `bytes`.
    starts: Vec<usize>,
}

/// The least and the most ink of each column, in some rows.
pub struct Extremes {
    pub least: Vec<u8>,
    pub most: Vec<u8>,
}

/// How much ink begins and ends at each border between pixels, along one axis. Border 0 is the picture's edge.
pub struct Changes {
    pub rises: Vec<u32>,
    pub falls: Vec<u32>,
}

impl Ink {
    pub fn new(pixels: &Pixels, paper: Rgb, wall: Rgb, budget: &Budget) -> Result<Self, Stop> {
        let table = |from: u8, to: u8| -> [u8; 256] {
            array::from_fn(|value| {
                let share = (value as f32 - f32::from(from)) / (f32::from(to) - f32::from(from));
                ((share - RAMP.start) / (RAMP.end - RAMP.start) * 255.0) as u8
            })
        };
        // A channel in which the two colours hardly differ would show only noise.
        let is_telling = |channel: usize| paper[channel].abs_diff(wall[channel]) > distance(paper, wall) / 2;
        let [red, green, blue] = array::from_fn(|channel| {
            if is_telling(channel) { table(paper[channel], wall[channel]) } else { [u8::MAX; 256] }
        });
        let alpha = table(0, u8::MAX);

        let (width, xs) = (pixels.width, pixels.whole().xs);
        let mut ink = Self { width, bytes: Vec::new(), starts: budget.vec(0, pixels.height)? };
        for y in 0..pixels.height {
            let row = pixels.row(y, &xs);
            budget.spend(1 + width / 64)?;
            if y == 0 || row != pixels.row(y - 1, &xs) {
                // This also pays for the passes that others make over the row.
                budget.spend(width / 2)?;
                budget.reserve(&mut ink.bytes, width)?;
                match pixels.channels {
                    1 => ink.add_row(row, [&red]),
                    2 => ink.add_row(row, [&red, &alpha]),
                    3 => ink.add_row(row, [&red, &green, &blue]),
                    _ => ink.add_row(row, [&red, &green, &blue, &alpha]),
                }
            }
            ink.starts[y] = ink.bytes.len() - width;
        }
        Ok(ink)
    }

    fn add_row<const CHANNELS: usize>(&mut self, row: &[u8], tables: [&[u8; 256]; CHANNELS]) {
        let ink_of = |pixel: &[u8; CHANNELS]| {
            iter::zip(pixel, tables).map(|(&value, table)| table[usize::from(value)]).fold(u8::MAX, u8::min)
        };
        self.bytes.extend(row.as_chunks().0.iter().map(ink_of));
    }

    pub fn height(&self) -> usize {
        self.starts.len()
    }

    #[inline]
    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes[self.starts[y]..][..self.width]
    }

    /// Returns each run of like rows, as its length and its row.
    fn runs(&self, ys: Range<usize>) -> impl Iterator<Item = (usize, &[u8])> {
        self.starts[ys].chunk_by(usize::eq).map(|run| (run.len(), &self.bytes[run[0]..][..self.width]))
    }

    /// Returns a value for each row of the picture.
    pub fn by_row<T: Clone>(&self, value_of: impl Fn(&[u8]) -> T) -> Vec<T> {
        self.runs(0..self.height()).flat_map(|(count, row)| iter::repeat_n(value_of(row), count)).collect()
    }

    /// Returns the ink of each column, in some rows.
    pub fn by_column(&self, ys: Range<usize>) -> Vec<u32> {
        let mut sums = vec![0; self.width];
        self.runs(ys).for_each(|(count, row)| add(&mut sums, row.iter().copied(), count));
        sums
    }

    pub fn extremes(&self, ys: Range<usize>) -> Extremes {
        let mut extremes = Extremes { least: vec![u8::MAX; self.width], most: vec![0; self.width] };
        for (_, row) in self.runs(ys) {
            iter::zip(&mut extremes.least, row).for_each(|(least, &ink)| *least = ink.min(*least));
            iter::zip(&mut extremes.most, row).for_each(|(most, &ink)| *most = ink.max(*most));
        }
        extremes
    }

    /// The changes from left to right, in some rows.
    pub fn changes_across(&self, ys: Range<usize>) -> Changes {
        let mut rises = vec![0; self.width + 1];
        let mut sums = vec![0; self.width + 2];
        for (count, row) in self.runs(ys) {
            add(
                &mut rises[1..],
                iter::zip(row, &row[1..]).map(|(left, right)| right.saturating_sub(*left)),
                count,
            );
            add(&mut sums[1..], row.iter().copied(), count);
        }
        rises[0] = sums[1];
        Changes::new(rises, &sums)
    }

    /// The changes from top to bottom, in some columns.
    pub fn changes_down(&self, xs: Range<usize>) -> Changes {
        let sums = [&[0], &self.by_row(|row| sum(&row[xs.clone()]))[..], &[0]].concat();
        let rise = |y: usize| {
            let pairs = iter::zip(&self.row(y - 1)[xs.clone()], &self.row(y)[xs.clone()]);
            let is_same = self.starts[y - 1] == self.starts[y];
            if is_same {
                0
            } else {
                pairs.map(|(above, below)| u32::from(below.saturating_sub(*above))).sum()
            }
        };
        let rises = iter::once(sums[1]).chain((1..self.height()).map(rise)).chain([0]).collect();
        Changes::new(rises, &sums)
    }
}

impl Changes {
    /// What falls at a border follows from what rises, and from the `sums` of the ink before and after it.
    fn new(rises: Vec<u32>, sums: &[u32]) -> Self {
        let falls = iter::zip(&rises, sums.array_windows())
            .map(|(rise, [before, after])| before + rise - after)
            .collect();
        Self { rises, falls }
    }
}

/// Adds `count` times each of the values to its sum.
#[inline]
fn add(sums: &mut [u32], values: impl Iterator<Item = u8>, count: usize) {
    // A product of two 16-bit numbers is vectorised everywhere.
    let count = u32::from(count as u16);
    iter::zip(sums, values).for_each(|(sum, value)| *sum += u32::from(value) * count);
}

pub fn sum(ink: &[u8]) -> u32 {
    ink.iter().map(|&ink| u32::from(ink)).sum()
}

#[inline]
pub fn most(ink: &[u8]) -> u8 {
    ink.iter().copied().fold(0, u8::max)
}

#[inline]
pub fn least(ink: &[u8]) -> u8 {
    ink.iter().copied().fold(u8::MAX, u8::min)
}
