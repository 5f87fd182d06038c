//! A distance map as a picture. Near cells are pale yellow and far ones are violet. Cells out of reach stay blank.

use std::io::{self, Write};

use super::canvas::{Canvas, Caption, MAX_SHAPES, Point, WALL};
use super::picture::Picture;
use super::style::Style;
use crate::budget::{Budget, Stop};
use crate::maze::{Measure, Move};
use crate::output::distance::Distance;
use crate::output::distances;
use crate::output::look::Look;
use crate::output::writer::{BudgetedWriter, Reply};
use crate::solve::DistanceMap;

const BANDS: u8 = 24;
/// On a map with a longer side, cells are too small to show their costs.
const MAX_LABELLED_SIDE: usize = 40;

pub fn write_distances(map: &DistanceMap, budget: &Budget) -> Result<Reply, Stop> {
    let grid = map.maze.grid();
    let farthest = distances::farthest(map).map_or(0.0, |(_, cost)| cost);
    let band_of = |cost: f64| (cost / farthest.max(1.0) * f64::from(BANDS - 1)).round() as u8;
    budget.charge(map.costs.len())?;
    let bands: Vec<u8> = map.costs.iter().map(|&cost| band_of(cost)).collect();

    let style = Style::new(grid);
    let mut captions = style.tile_captions(budget)?;
    let mut samples = [0.0, (farthest / 2.0).floor(), farthest].to_vec();
    samples.dedup();
    let caption =
        |cost| Caption::swatch(&colour(band_of(cost)), format!("costs {}", Distance::rounded(cost)));
    captions.extend(samples.into_iter().map(caption));

    BudgetedWriter::collect("image/svg+xml", 4096, budget, |out| {
        let canvas = Canvas::open(out, grid.rows(), grid.cols(), &distances::summary(map), &captions)?;
        let mut picture = Picture::new(canvas, style);
        for band in (0..BANDS).filter(|band| bands.contains(band)) {
            picture.canvas.fill_cells(&colour(band), |index| bands[index] == band)?;
        }
        picture.walls()?;
        picture.markers()?;
        let mut canvas = picture.canvas;
        if grid.rows().max(grid.cols()) <= MAX_LABELLED_SIDE {
            label_cells(map, &mut canvas)?;
        }
        for source in map.maze.sources().take(MAX_SHAPES) {
            let is_bare = Look::of(grid.tile_at(source)).is_bare();
            match map.maze.measure() {
                Measure::FromStart => canvas.start(grid.cell(source), is_bare)?,
                Measure::ToExit => canvas.exit(grid.cell(source), is_bare)?,
            }
        }
        canvas.close()
    })
}

/// The hue turns and the colour darkens, so that the order also shows in grey.
fn colour(band: u8) -> String {
    let share = f64::from(band) / f64::from(BANDS - 1);
    format!("hsl({:.0},80%,{:.0}%)", 415.0 - 165.0 * share, 84.0 - 16.0 * share)
}

/// Writes its cost on each floor cell, and a small arrowhead for each move to take.
fn label_cells(map: &DistanceMap, canvas: &mut Canvas) -> io::Result<()> {
    let grid = map.maze.grid();
    writeln!(canvas.out, r#"<g fill="{WALL}" font-weight="normal">"#)?;
    for (index, &cost) in map.costs.iter().enumerate().filter(|(_, cost)| cost.is_finite()) {
        let centre = Point::centre(grid.cell(index));
        if Look::of(grid.tile_at(index)).is_bare() {
            let label = ((cost * 10.0).round() / 10.0).to_string();
            let size = (28 / label.len()).clamp(2, 8);
            writeln!(
                canvas.out,
                r#"<text x="{}" y="{}" font-size="{size}">{label}</text>"#,
                centre.x,
                centre.y + 3
            )?;
        }
        if let Some(direction) =
            map.next.as_ref().and_then(|next| next[index]).filter(|&direction| direction != Move::Jump)
        {
            let corners = [(11, 0), (8, -2), (8, 2)]
                .map(|(ahead, right)| centre + Point::facing(direction.offset(), ahead, right));
            let points = corners.map(|Point { x, y }| format!("{x},{y}")).join(" ");
            writeln!(canvas.out, r#"<polygon points="{points}"/>"#)?;
        }
    }
    writeln!(canvas.out, "</g>")
}
