//! Recognises, by their walls, the pictures whose cells are neither their pixels nor their squares.
//!
//! Such a picture would give a route through its margin, or a distance in the wrong unit.

use std::ops::Range;

use crate::budget::{Budget, Stop};
use crate::input::raw_grid::RawGrid;
use crate::maze::Vocabulary;

/// Resizing makes a length vary by a pixel. In one shorter than this, a pixel more is another length.
const MIN_RESIZED: usize = 4;
/// Fewer edges than this along both axes may lie evenly by chance.
const MIN_EVEN_EDGES: usize = 4;

/// The walls of a grid, within the smallest rectangle around them.
pub struct Layout<'a> {
    grid: &'a RawGrid,
    /// 1 for each byte that is a wall.
    walls: [u8; 256],
    /// The rows and the columns at which wall turns to no wall, or back, anywhere. They include the rectangle's sides.
    ys: Vec<usize>,
    xs: Vec<usize>,
}

impl<'a> Layout<'a> {
    /// `None` if there are no walls.
    pub fn of(grid: &'a RawGrid, vocabulary: &Vocabulary, budget: &Budget) -> Result<Option<Self>, Stop> {
        let walls = std::array::from_fn(|byte| u8::from(vocabulary.is_wall(byte as u8)));
        let mut layout = Self { grid, walls, ys: Vec::new(), xs: Vec::new() };
        let rows = layout.tallest_band(budget)?;
        if rows.is_empty() {
            return Ok(None);
        }
        // Each mask has a cell of no wall at either end.
        let mut mask = budget.vec(0, grid.cols + 2)?;
        let mut above = budget.vec(0, grid.cols + 2)?;
        let mut has_edge = budget.vec(0, grid.cols + 2)?;
        for y in rows.clone() {
            budget.spend(1 + grid.cols / 8)?;
            mask[1..]
                .iter_mut()
                .zip(layout.row(y))
                .for_each(|(wall, &byte)| *wall = walls[usize::from(byte)]);
            if mask != above {
                budget.push(&mut layout.ys, y)?;
                has_edge
                    .iter_mut()
                    .zip(mask.array_windows())
                    .for_each(|(edge, [left, right])| *edge |= left ^ right);
            }
            std::mem::swap(&mut mask, &mut above);
        }
        budget.push(&mut layout.ys, rows.end)?;
        for x in (0..=grid.cols).filter(|&x| has_edge[x] == 1) {
            budget.push(&mut layout.xs, x)?;
        }
        Ok(Some(layout))
    }

    fn row(&self, y: usize) -> &'a [u8] {
        &self.grid.bytes[y * self.grid.cols..][..self.grid.cols]
    }

    fn is_wall(&self, y: usize, x: usize) -> bool {
        self.walls[usize::from(self.row(y)[x])] == 1
    }

    /// The longest run of rows that each have a wall. That leaves out a caption.
    fn tallest_band(&self, budget: &Budget) -> Result<Range<usize>, Stop> {
        let mut tallest = 0..0;
        let mut top = 0;
        for (y, row) in self.grid.bytes.chunks(self.grid.cols).enumerate() {
            budget.spend(1 + row.len() / 16)?;
            if row.iter().all(|&byte| self.walls[usize::from(byte)] == 0) {
                top = y + 1;
            } else if y + 1 - top > tallest.len() {
                tallest = top..y + 1;
            }
        }
        Ok(tallest)
    }

    fn rectangle(&self) -> [Range<usize>; 2] {
        [&self.ys, &self.xs].map(|edges| edges[0]..edges[edges.len() - 1])
    }

    /// Whether the rectangle's rim is wall, but for some gaps, and has something else inside it.
    fn has_outer_wall(&self) -> bool {
        let [rows, cols] = self.rectangle();
        let across = cols.clone().flat_map(|x| [(rows.start, x), (rows.end - 1, x)]);
        let down = rows.clone().flat_map(|y| [(y, cols.start), (y, cols.end - 1)]);
        let walls = across.chain(down).filter(|&(y, x)| self.is_wall(y, x)).count();
        let rim = 2 * (rows.len() + cols.len());
        4 * walls >= 3 * rim && self.ys.len() > 3 && self.xs.len() > 3
    }

    /// Whether there are cells outside the outer wall, and they are all alike.
    pub fn has_margin(&self) -> bool {
        let [rows, cols] = self.rectangle();
        let outside = self.grid.bytes.chunks(self.grid.cols).enumerate().flat_map(|(y, row)| {
            if rows.contains(&y) { [&row[..cols.start], &row[cols.end..]] } else { [row, &[]] }
        });
        // Any wall out there is a caption.
        let mut margin = outside.flatten().filter(|&&byte| self.walls[usize::from(byte)] == 0);
        self.has_outer_wall() && margin.next().is_some_and(|first| margin.all(|byte| byte == first))
    }

    /// Whether it has an outer wall, and its walls are thin lines between evenly spaced posts.
    pub fn has_rooms(&self) -> bool {
        let is_lattice = self.ys.len().max(self.xs.len()) >= 6 && are_lines(&self.ys) && are_lines(&self.xs);
        if !is_lattice || !self.has_outer_wall() {
            return false;
        }
        // The bands between the edges are lines and ways in turn. Two lines cross at a post, and two ways at a room.
        let (rows, cols) = (self.ys.len() - 1, self.xs.len() - 1);
        let is_wall = |i: usize, j: usize| i < rows && j < cols && self.is_wall(self.ys[i], self.xs[j]);
        let is_doorway = |i: usize, j: usize| {
            let is_in_row = is_wall(i, j.wrapping_sub(1)) && is_wall(i, j + 1);
            let is_in_column = is_wall(i.wrapping_sub(1), j) && is_wall(i + 1, j);
            !is_wall(i, j) && (is_in_row || is_in_column)
        };
        // A gap as narrow as the wall is thick shows that a pixel is a cell.
        (0..rows).flat_map(|i| (0..cols).map(move |j| (i, j))).all(|(i, j)| match (i % 2, j % 2) {
            (0, 0) => !is_doorway(i, j),
            (1, 1) => !is_wall(i, j),
            _ => true,
        })
    }

    /// Whether all edges lie on a grid of several pixels, wherever that begins, and even if it is no whole number of them.
    pub fn is_enlarged(&self) -> bool {
        let gaps = || gaps(&self.ys).chain(gaps(&self.xs));
        let smallest = gaps().min().unwrap_or(0);
        let slack = usize::from(smallest >= MIN_RESIZED);
        let single = || gaps().filter(|&gap| gap <= smallest + slack);
        let pitch = single().sum::<usize>() as f64 / single().count() as f64;
        let is_multiple =
            |gap: usize| (gap as f64 - (gap as f64 / pitch).round() * pitch).abs() <= slack as f64;
        smallest >= 2 && self.ys.len().max(self.xs.len()) >= MIN_EVEN_EDGES && gaps().all(is_multiple)
    }
}

fn gaps(edges: &[usize]) -> impl Iterator<Item = usize> + Clone {
    edges.array_windows().map(|[from, to]| to - from)
}

/// Whether the edges are those of even lines, at most two thirds as wide as the even ways between them.
fn are_lines(edges: &[usize]) -> bool {
    let extremes = |first: usize| {
        let widths = gaps(edges).skip(first).step_by(2);
        widths.clone().min().zip(widths.max())
    };
    let (Some((thinnest, thickest)), Some((narrowest, widest))) = (extremes(0), extremes(1)) else {
        return false;
    };
    let slack = usize::from(narrowest >= MIN_RESIZED);
    edges.len().is_multiple_of(2)
        && thickest - thinnest <= slack
        && widest - narrowest <= slack
        && 3 * thickest <= 2 * narrowest
}
