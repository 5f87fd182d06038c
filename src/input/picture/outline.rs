//! Where a maze lies on its page. Its sides are the outermost long strokes, so a caption or an arrow is no part of it.

use std::ops::Range;

use super::ink::{INKED, Ink, most, sum};
use super::pixels::Area;

/// A side has at least this share of the ink of the fullest row or column.
const SIDE_SHARE: f32 = 0.4;
/// An outer wall covers at least this share of the way round.
const WALLED_SHARE: f32 = 0.75;
/// A smoothed edge reaches no further than this many pixels, and a hundredth of the maze.
const BLUR: usize = 2;

pub struct Outline {
    pub area: Area,
    /// Whether nothing is drawn beside it. There may still be a caption above or below.
    pub is_alone: bool,
}

impl Outline {
    /// Returns `None` if the page has no figure, or several that are about as tall.
    pub fn find(ink: &Ink) -> Option<Self> {
        let bands = bands(&ink.by_row(|row| most(row) >= INKED));
        let tallest = bands.iter().max_by_key(|band| band.len())?;
        let column_sums = ink.by_column(tallest.clone());
        let xs = between_sides(&column_sums)?;
        let blur = BLUR + xs.len() / 100;
        let near = xs.start.saturating_sub(blur)..ink.width.min(xs.end + blur);

        // A way that leads straight through the maze parts it. Its other part has a side of just the same width.
        let row_sums = ink.by_row(|row| sum(&row[xs.clone()]));
        let is_side = |y: usize| {
            let row = ink.row(y);
            let [first, last] = [row.iter().position(is_inked), row.iter().rposition(is_inked)];
            row.iter().filter(|ink| is_inked(ink)).count() as f32 >= WALLED_SHARE * xs.len() as f32
                && first.is_some_and(|first| first.abs_diff(xs.start) <= blur)
                && last.is_some_and(|last| last.abs_diff(xs.end - 1) <= blur)
        };
        let is_part = |band: &&Range<usize>| *band == tallest || (*band).clone().any(is_side);
        let figure = bands.iter().find(is_part)?.start..bands.iter().rfind(is_part)?.end;
        if bands.iter().any(|band| !figure.contains(&band.start) && 2 * band.len() >= figure.len()) {
            return None;
        }

        let within = between_sides(&row_sums[figure.clone()])?;
        let ys = figure.start + within.start..figure.start + within.end;
        let beside = column_sums[..near.start].iter().chain(&column_sums[near.end..]);
        let is_alone = beside.copied().all(|sum| sum < 255) && figure.len() <= ys.len() + 2 * blur;
        let area = Area { xs, ys };
        Some(Self { is_alone: is_alone && !is_touched(ink, &area), area })
    }

    /// Whether its sides are wall, but for some gaps.
    pub fn is_walled(&self, ink: &Ink) -> bool {
        let Area { xs, ys } = &self.area;
        let depth = BLUR.min(xs.len()).min(ys.len());
        let across = [ys.start..ys.start + depth, ys.end - depth..ys.end]
            .map(|side| ink.extremes(side).most[xs.clone()].iter().filter(|ink| is_inked(ink)).count());
        let down = [xs.start..xs.start + depth, xs.end - depth..xs.end]
            .map(|side| ys.clone().filter(|&y| most(&ink.row(y)[side.clone()]) >= INKED).count());
        let inked: usize = across.into_iter().chain(down).sum();
        inked as f32 >= WALLED_SHARE * 2.0 * (xs.len() + ys.len()) as f32
    }
}

/// Whether a wall lies just outside the area. Blur leaves less ink there.
fn is_touched(ink: &Ink, Area { xs, ys }: &Area) -> bool {
    const SOLID: u8 = 200;
    let around =
        |pixels: &Range<usize>, size: usize| pixels.start.saturating_sub(1)..size.min(pixels.end + 1);
    let wider = around(xs, ink.width);
    around(ys, ink.height()).any(|y| {
        let row = ink.row(y);
        if ys.contains(&y) {
            most(&row[wider.start..xs.start]).max(most(&row[xs.end..wider.end])) >= SOLID
        } else {
            most(&row[wider.clone()]) >= SOLID
        }
    })
}

fn is_inked(ink: &u8) -> bool {
    *ink >= INKED
}

/// Returns the runs of rows that have ink.
fn bands(has_ink: &[bool]) -> Vec<Range<usize>> {
    let mut end = 0;
    let runs = has_ink.chunk_by(bool::eq).map(|run| {
        end += run.len();
        (run[0], end - run.len()..end)
    });
    runs.filter_map(|(has_ink, band)| has_ink.then_some(band)).collect()
}

/// Returns the places from the first side to the last, by the ink at each.
fn between_sides(sums: &[u32]) -> Option<Range<usize>> {
    let fullest = *sums.iter().max()?;
    let is_side = |&sum: &u32| sum as f32 >= SIDE_SHARE * fullest as f32;
    Some(sums.iter().position(is_side)?..sums.iter().rposition(is_side)? + 1)
}
