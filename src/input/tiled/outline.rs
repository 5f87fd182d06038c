//! The outline of an object, measured in cells, and how it lies among the centres of the cells.
//!
//! Both questions are answered by scanlines: where the outline crosses the line through the centres of a row. Edges are
//! half-open, so a centre on the top or left edge is inside, and one on the bottom or right edge is not.

use std::ops::Range;

use super::area::Area;
use super::map::Point;
use crate::budget::{Budget, Stop};

#[derive(Clone)]
pub enum Outline {
    Polygon(Vec<Point>),
    /// It is open, and holds nothing.
    Polyline(Vec<Point>),
    /// An ellipse; or a capsule, which is two of them and the quadrilateral between. `axes` lead from the centre of an
    /// ellipse to the ends of two conjugate diameters.
    Rounded {
        centres: [Point; 2],
        axes: [Point; 2],
        body: Vec<Point>,
    },
}

/// A row and a column.
pub type Place = [i64; 2];

/// To find the moves that it crosses, an outline is moved up and left by this much, which is less than its points are
/// rounded to. No centre then lies on it, so the scans of rows and of columns agree on the side that each is on.
/// Otherwise a slanted fence through a centre would have a hole there. No line that a person draws has this slope.
const NUDGE: Point = Point::new(2.9e-8, 3.1e-9);

/// The cells along one axis whose centres lie from `start` up to `end`.
fn centres_within(start: f64, end: f64) -> Range<i64> {
    (start - 0.5).ceil() as i64..(end - 0.5).ceil() as i64
}

impl Outline {
    /// The top left and the bottom right corner of the smallest rectangle around it.
    fn bounds(&self) -> [Point; 2] {
        let (points, reach) = match self {
            Self::Polygon(points) | Self::Polyline(points) => (&points[..], Point::default()),
            Self::Rounded { centres, axes: [u, v], .. } => {
                (&centres[..], Point::new(u.x.hypot(v.x), u.y.hypot(v.y)))
            }
        };
        let corner = |pick: fn(f64, f64) -> f64| {
            let pick_both = |a: Point, b: Point| Point::new(pick(a.x, b.x), pick(a.y, b.y));
            points.iter().copied().reduce(pick_both).unwrap_or_default()
        };
        [corner(f64::min) - reach, corner(f64::max) + reach]
    }

    /// The rows and the columns whose line of centres it crosses.
    pub fn lines_crossed(&self) -> Area {
        let [low, high] = self.bounds();
        Area { rows: centres_within(low.y, high.y), cols: centres_within(low.x, high.x) }
    }

    pub fn centre(&self) -> Point {
        let [low, high] = self.bounds();
        Point::new(low.x.midpoint(high.x), low.y.midpoint(high.y))
    }

    /// The cells of `clip` whose centres it holds, as runs within one row, in reading order.
    pub fn cells(&self, clip: &Area, budget: &Budget) -> Result<Vec<Area>, Stop> {
        let mut runs = Vec::new();
        if matches!(self, Self::Polyline(_)) {
            return Ok(runs);
        }
        for row in self.lines_crossed().intersection(clip).rows {
            for &[left, right] in self.crossings(row, budget)?.as_chunks().0 {
                let run = Area { rows: row..row + 1, cols: centres_within(left, right) }.intersection(clip);
                if !run.is_empty() {
                    budget.push(&mut runs, run)?;
                }
            }
        }
        Ok(runs)
    }

    /// Returns each straight move within `clip` that crosses the outline, sorted, as its left or upper end and then the
    /// other.
    pub fn crossed_moves(&self, clip: &Area, budget: &Budget) -> Result<Vec<[Place; 2]>, Stop> {
        let nudged = self.nudged();
        let mut moves = Vec::new();
        nudged.add_moves_along_rows(clip, &mut moves, budget)?;
        let along_rows = moves.len();
        nudged.transposed().add_moves_along_rows(&clip.transposed(), &mut moves, budget)?;
        moves[along_rows..].iter_mut().flatten().for_each(|end| end.reverse());
        moves.sort_unstable();
        moves.dedup();
        Ok(moves)
    }

    fn add_moves_along_rows(
        &self,
        clip: &Area,
        moves: &mut Vec<[Place; 2]>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        for row in self.lines_crossed().intersection(clip).rows {
            for x in self.crossings(row, budget)? {
                let col = centres_within(x, x).start;
                let ends = [[row, col.saturating_sub(1)], [row, col]];
                if ends.iter().all(|&[row, col]| clip.contains(row, col)) {
                    budget.spend(16)?;
                    budget.push(moves, ends)?;
                }
            }
        }
        Ok(())
    }

    fn nudged(&self) -> Self {
        let mut copy = self.clone();
        let points: Vec<&mut Point> = match &mut copy {
            Self::Polygon(points) | Self::Polyline(points) => points.iter_mut().collect(),
            Self::Rounded { centres, body, .. } => centres.iter_mut().chain(body).collect(),
        };
        points.into_iter().for_each(|point| *point = *point - NUDGE);
        copy
    }

    fn transposed(&self) -> Self {
        let mut copy = self.clone();
        let points: Vec<&mut Point> = match &mut copy {
            Self::Polygon(points) | Self::Polyline(points) => points.iter_mut().collect(),
            Self::Rounded { centres, axes, body } => centres.iter_mut().chain(axes).chain(body).collect(),
        };
        points.into_iter().for_each(|point| *point = Point::new(point.y, point.x));
        copy
    }

    /// The x of each place where it crosses the line through the centres of `row`, from left to right.
    fn crossings(&self, row: i64, budget: &Budget) -> Result<Vec<f64>, Stop> {
        let y = row as f64 + 0.5;
        let (Self::Polygon(points) | Self::Polyline(points) | Self::Rounded { body: points, .. }) = self;
        budget.spend(4 + points.len())?;
        let closing_edge = points.first().filter(|_| !matches!(self, Self::Polyline(_)));
        let edges = points.iter().zip(points.iter().skip(1).chain(closing_edge));
        let mut xs: Vec<f64> = edges.filter_map(|(&from, &to)| edge_crossing(from, to, y)).collect();
        if let Self::Rounded { centres, axes, .. } = self {
            xs.extend(centres.iter().filter_map(|&centre| ellipse_crossings(centre, *axes, y)).flatten());
        }
        xs.sort_unstable_by(f64::total_cmp);
        // The parts of a capsule overlap, and together they are convex.
        if let (Self::Rounded { .. }, &[first, .., last]) = (self, &xs[..]) {
            xs = vec![first, last];
        }
        Ok(xs)
    }
}

fn edge_crossing(from: Point, to: Point, y: f64) -> Option<f64> {
    ((from.y <= y) != (to.y <= y)).then(|| from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y))
}

/// The ellipse is `centre + u cos t + v sin t`.
fn ellipse_crossings(centre: Point, [u, v]: [Point; 2], y: f64) -> Option<[f64; 2]> {
    let below = y - centre.y;
    let reach_squared = u.y * u.y + v.y * v.y;
    (below * below < reach_squared).then(|| {
        let middle = centre.x + below * (u.x * u.y + v.x * v.y) / reach_squared;
        let half = (u.x * v.y - u.y * v.x).abs() * (reach_squared - below * below).sqrt() / reach_squared;
        [middle - half, middle + half]
    })
}
