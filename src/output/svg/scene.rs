//! A maze as a picture: with its route, with what blocks it, or with what an audit has found.

use std::io;

use super::canvas::{ALARM, Canvas, Caption, MAX_SHAPES, REACHABLE, ring};
use super::marks::ONE_WAY;
use super::picture::Picture;
use super::style::Style;
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Maze, Move};
use crate::output::look::Look;
use crate::output::summary;
use crate::output::writer::{BudgetedWriter, Reply};
use crate::solve::{Audit, Blocked, Solution};

pub fn write(solution: &Solution, budget: &Budget) -> Result<Reply, Stop> {
    Scene::of(solution).write(budget)
}

/// Draws the play that loses if there is one, and otherwise the cheapest route.
pub fn write_audit(audit: &Audit, budget: &Budget) -> Result<Reply, Stop> {
    let mut scene = Scene { title: summary::of_audit(audit), ..Scene::of(&audit.solution) };
    let Some(findings) = &audit.findings else { return scene.write(budget) };
    let optional =
        format!(r#"<circle r="10" fill="none" stroke="{ONE_WAY}" stroke-width="1.5" stroke-dasharray="3"/>"#);
    scene.mark(&findings.unreachable, ring(ALARM), "no play enters it");
    scene.mark(&findings.optional_pickups, optional, "optional pickup");
    if let Some(moves) = &findings.losing_play {
        let cross = r#"path d="M-7-7 7 7M7-7-7 7" stroke-linecap="round""#;
        let shapes = format!(
            r##"<{cross} stroke="#fff" stroke-width="5"/><{cross} stroke="{ALARM}" stroke-width="3"/>"##
        );
        scene.moves = Some(moves);
        scene.is_tour = false;
        scene.mark(&[scene.maze.end_of(moves)], shapes, "the move that loses");
    }
    scene.write(budget)
}

struct Scene<'a> {
    maze: &'a Maze,
    title: String,
    moves: Option<&'a [Move]>,
    /// The moves end a maze that has no exit, so their last cell is drawn as one.
    is_tour: bool,
    blocked: Option<&'a Blocked>,
    /// Cells, and the shapes to draw on top of each.
    marks: Vec<(Vec<Cell>, String)>,
    mark_captions: Vec<Caption>,
}

impl<'a> Scene<'a> {
    fn of(solution: &'a Solution) -> Self {
        let mut scene = Self {
            maze: &solution.maze,
            title: summary::of(solution),
            moves: solution.moves(),
            is_tour: !solution.maze.has_exit(),
            blocked: solution.blocked(),
            marks: Vec::new(),
            mark_captions: Vec::new(),
        };
        if let Some(blocked) = scene.blocked {
            let padlock = format!(
                r##"<g fill="none" stroke="{ALARM}"><rect x="-10" y="-10" width="20" height="20" rx="2" stroke-width="2"/><circle cx="8" cy="-8" r="4.5" fill="{ALARM}"/><path d="M5.5-8h5" stroke="#fff" stroke-width="1.8"/></g>"##
            );
            if blocked.entered.is_some() {
                scene.mark_captions.push(Caption::swatch(REACHABLE, "can be reached".into()));
            }
            scene.mark(&blocked.locked_doors, padlock, "stays shut");
            scene.mark(&blocked.unreachable, ring(ALARM), "no play enters it");
        }
        scene
    }

    fn mark(&mut self, cells: &[Cell], shapes: String, meaning: &str) {
        if !cells.is_empty() {
            self.marks.push((cells.iter().copied().take(MAX_SHAPES).collect(), shapes.clone()));
            self.mark_captions.push(Caption { shapes, text: meaning.into() });
        }
    }

    fn write(mut self, budget: &Budget) -> Result<Reply, Stop> {
        let grid = self.maze.grid();
        let style = Style::new(grid);
        let mut captions = style.tile_captions(budget)?;
        captions.append(&mut style.terrain_captions());
        captions.append(&mut self.mark_captions);
        BudgetedWriter::collect("image/svg+xml", 4096, budget, |out| {
            let canvas = Canvas::open(out, grid.rows(), grid.cols(), &self.title, &captions)?;
            self.draw(Picture::new(canvas, style))
        })
    }

    /// Draws from the bottom layer to the top.
    fn draw(&self, mut picture: Picture) -> io::Result<()> {
        let maze = self.maze;
        let grid = maze.grid();
        picture.free_floor()?;
        if let Some(entered) = self.blocked.and_then(|blocked| blocked.entered.as_ref()) {
            picture.canvas.fill_cells(REACHABLE, |index| entered.contains(index))?;
        }
        picture.ice()?;
        picture.expensive_floor()?;
        picture.walls()?;
        if grid.tiles().any(|tile| tile.is_breakable_wall) {
            let passed = maze.cells_along(self.moves.unwrap_or_default());
            let to_break = self.blocked.into_iter().flat_map(|blocked| blocked.walls.iter().copied());
            picture.broken_walls(passed.filter(|&cell| grid.tile(cell).is_breakable_wall).chain(to_break))?;
        }
        if let Some(moves) = self.moves {
            picture.route(maze, moves)?;
        }
        picture.markers()?;

        let mut canvas = picture.canvas;
        // The exit that the route takes comes last, so that it is drawn however many there are.
        let last_cell = self.moves.map(|moves| maze.end_of(moves));
        let route_end = last_cell.filter(|&cell| maze.is_exit(grid.index(cell)) || self.is_tour);
        let others = maze.exits().map(|exit| grid.cell(exit)).filter(|&exit| Some(exit) != route_end);
        for exit in others.take(MAX_SHAPES).chain(route_end) {
            canvas.exit(exit, Look::of(grid.tile(exit)).is_bare())?;
        }
        canvas.start(grid.cell(maze.start()), Look::of(grid.tile_at(maze.start())).is_bare())?;
        for (cells, shapes) in &self.marks {
            cells.iter().try_for_each(|&cell| canvas.marker(cell, canvas.zoom, shapes))?;
        }
        canvas.close()
    }
}
