//! Reads a picture as an enlargement, with a square of several pixels for each cell.

use std::iter;
use std::ops::Range;

use super::cells::Cells;
use super::ink::{Changes, Extremes, Ink, least, most};
use super::lattice::{Lattice, edges};
use super::pixels::{Area, Pixels};
use crate::budget::{Budget, Stop};
use crate::input::number::gcd;

/// A side of a square is sought among the edges with this share of the strongest one's change. The first leaves out marks
/// and noise, and the second finds single squares in a large picture.
const EDGE_SHARES: [f32; 2] = [0.2, 0.01];
/// Fewer edges than this along both axes may lie evenly by chance, and so may those of a finer lattice than that.
const MIN_EVEN_EDGES: usize = 4;
const MIN_PITCH: f32 = 2.9;
/// The ink within one square varies by no more than this.
const EVEN_INK: u8 = 130;

/// Returns the side of the largest squares of one colour each that fill the area. It is 1 if there is only one colour.
pub fn exact_side(pixels: &Pixels, area: &Area, budget: &Budget) -> Result<usize, Stop> {
    let Area { xs, ys } = area;
    let mut side = gcd(xs.len(), ys.len());
    let mut has_edges = false;
    let colours = |y| pixels.colours(y, xs);
    for y in ys.clone() {
        if side == 1 {
            break;
        }
        budget.spend(1 + xs.len() / 4)?;
        if y > ys.start && (pixels.row(y - 1, xs) == pixels.row(y, xs) || colours(y - 1).eq(colours(y))) {
            continue;
        }
        let changes =
            (1..).zip(colours(y).zip(colours(y).skip(1))).filter(|(_, (left, right))| left != right);
        for edge in changes.map(|(x, _)| x).chain((y > ys.start).then_some(y - ys.start)) {
            side = gcd(side, edge);
            has_edges = true;
        }
    }
    Ok(if has_edges { side } else { 1 })
}

pub enum Reading {
    Squares(Cells),
    /// Its edges lie evenly, but they make no squares that fill the area.
    Doubt,
    NoSquares,
}

/// Looks for squares that are smoothed, or are no whole number of pixels.
pub fn resized(ink: &Ink, area: &Area) -> Reading {
    let either_way =
        |changes: Changes| iter::zip(changes.rises, changes.falls).map(|(rise, fall)| rise + fall).collect();
    let changes: [Vec<u32>; 2] =
        [ink.changes_across(area.ys.clone()), ink.changes_down(area.xs.clone())].map(either_way);
    let mut reading = Reading::NoSquares;
    for share in EDGE_SHARES {
        let places = |changes, within| edges(changes, within, share).iter().map(|edge| edge.place).collect();
        let [across, down]: [Vec<f32>; 2] = [places(&changes[0], &area.xs), places(&changes[1], &area.ys)];
        if across.len().max(down.len()) < MIN_EVEN_EDGES {
            continue;
        }
        if let Some((across, down)) = filling(&across, &area.xs).zip(filling(&down, &area.ys)) {
            let [across, down] = [across.cut_to_suit(down.pitch()), down.cut_to_suit(across.pitch())];
            if across.pitch().min(down.pitch()) >= MIN_PITCH
                && are_even(ink, &across, &down)
                && has_single_squares(ink, &across, &down)
            {
                return Reading::Squares(Cells::between(&across, &down));
            }
        }
        if lattice_through(&across).is_some() && lattice_through(&down).is_some() {
            reading = Reading::Doubt;
        }
    }
    reading
}

fn lattice_through(edges: &[f32]) -> Option<Lattice> {
    Lattice::through(edges, |pitch| if pitch < 4.0 { 0.9 } else { 1.0 + pitch / 30.0 })
        .filter(|lattice| lattice.pitch() >= MIN_PITCH)
}

/// Returns a lattice through the edges that runs from one side of some pixels to the other.
fn filling(edges: &[f32], pixels: &Range<usize>) -> Option<Lattice> {
    // A side shows as an edge of its own only where there is ink along it.
    let [first, last] = [pixels.start, pixels.end].map(|side| side as f32);
    let first = edges.first().is_none_or(|&edge| edge > first + 1.5).then_some(first);
    let last = edges.last().is_none_or(|&edge| edge < last - 1.5).then_some(last);
    lattice_through(&first.into_iter().chain(edges.iter().copied()).chain(last).collect::<Vec<_>>())
}

/// Whether the ink is even within each square, and from each to a neighbour that is like it. So a line between two squares
/// of floor is never overlooked.
fn are_even(ink: &Ink, across: &Lattice, down: &Lattice) -> bool {
    let columns = insides(across, ink.width);
    let rows = insides(down, ink.height());
    let is_even =
        |band: &Extremes, xs: Range<usize>| most(&band.most[xs.clone()]) - least(&band.least[xs]) <= EVEN_INK;
    let ink_at = |xs: &Range<usize>, ys: &Range<usize>| {
        ink.row(ys.start.midpoint(ys.end - 1))[xs.start.midpoint(xs.end - 1)]
    };
    let are_alike = |one: u8, other: u8| one.abs_diff(other) <= EVEN_INK / 2;

    let is_row_even = |ys: &Range<usize>| {
        let band = ink.extremes(ys.clone());
        let is_pair_even = |[left, right]: &[Range<usize>; 2]| {
            !are_alike(ink_at(left, ys), ink_at(right, ys)) || is_even(&band, left.start..right.end)
        };
        columns.iter().all(|xs| is_even(&band, xs.clone())) && columns.array_windows().all(is_pair_even)
    };
    let are_rows_even = |[above, below]: &[Range<usize>; 2]| {
        let band = ink.extremes(above.end - 1..below.start + 1);
        columns
            .iter()
            .all(|xs| !are_alike(ink_at(xs, above), ink_at(xs, below)) || is_even(&band, xs.clone()))
    };
    rows.iter().all(is_row_even) && rows.array_windows().all(are_rows_even)
}

/// Whether some wall and some way are each one square wide. Otherwise the squares may be parts of larger ones or of rooms,
/// which noise has hidden.
fn has_single_squares(ink: &Ink, across: &Lattice, down: &Lattice) -> bool {
    let (xs, ys) = (across.middles(), down.middles());
    let ink_at = |x: u32, y: u32| ink.row(y as usize)[x as usize];
    let is_single_wall = |[before, own, after]: [u8; 3]| own.saturating_sub(before.max(after)) > EVEN_INK;
    let is_single_way = |[before, own, after]: [u8; 3]| before.min(after).saturating_sub(own) > EVEN_INK;
    [is_single_wall, is_single_way].into_iter().all(|is_single| {
        ys.iter().any(|&y| xs.array_windows().any(|three| is_single(three.map(|x| ink_at(x, y)))))
            || xs.iter().any(|&x| ys.array_windows().any(|three| is_single(three.map(|y| ink_at(x, y)))))
    })
}

/// Returns the pixels of each cell that are too far from its sides to be blurred. Each has at least one, below `size`.
fn insides(lattice: &Lattice, size: usize) -> Vec<Range<usize>> {
    let blur = (lattice.pitch() / 4.0).max(1.0);
    let inside = |&[from, to]: &[f32; 2]| {
        let middle = (from.midpoint(to) as usize).min(size - 1);
        middle.min((from + blur).round() as usize)..((to - blur).round() as usize).clamp(middle + 1, size)
    };
    lattice.lines.array_windows().map(inside).collect()
}
