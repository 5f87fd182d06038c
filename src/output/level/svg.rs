//! A level as a picture: with its route, with what blocks it, or with what an audit has found.

use std::io;

use super::picture::Picture;
use super::style::{ONE_WAY, Style};
use super::summary;
use crate::budget::{Budget, Stop};
use crate::maze::level::{Level, Move};
use crate::maze::{Cell, CellSet};
use crate::output::canvas::{ALARM, Canvas, Caption, MAX_SHAPES, REACHABLE, ring};
use crate::output::writer::{BudgetedWriter, Reply};
use crate::solve::level::{Audit, Solution};

pub fn write(solution: &Solution, budget: &Budget) -> Result<Reply, Stop> {
    Scene::of(solution).write(budget)
}

/// It shows the play that loses if there is one, and otherwise the cheapest route.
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
        scene.mark(scene.level.cells_along(moves).last().as_slice(), shapes, "the move that loses");
    }
    scene.write(budget)
}

struct Scene<'a> {
    level: &'a Level,
    title: String,
    moves: Option<&'a [Move]>,
    /// The cells that some play enters, if the level cannot be finished.
    entered: Option<&'a CellSet>,
    /// Cells, and the shapes to draw on top of each.
    marks: Vec<(Vec<Cell>, String)>,
    mark_captions: Vec<Caption>,
}

impl<'a> Scene<'a> {
    fn of(solution: &'a Solution) -> Self {
        let reach = solution.blocked().and_then(|blocked| blocked.reach.as_ref());
        Self {
            level: &solution.level,
            title: summary::of(solution),
            moves: solution.route().map(|route| route.moves.as_slice()),
            entered: reach.map(|reach| &reach.cells),
            marks: reach.iter().map(|reach| (reach.unreachable.clone(), ring(ALARM))).collect(),
            mark_captions: Vec::new(),
        }
    }

    fn mark(&mut self, cells: &[Cell], shapes: String, meaning: &str) {
        if !cells.is_empty() {
            self.marks.push((cells.iter().copied().take(MAX_SHAPES).collect(), shapes.clone()));
            self.mark_captions.push(Caption { shapes, text: meaning.into() });
        }
    }

    fn write(mut self, budget: &Budget) -> Result<Reply, Stop> {
        let layout = self.level.layout();
        let style = Style::new(layout);
        let mut captions = style.marker_captions();
        captions.append(&mut style.terrain_captions());
        captions.append(&mut self.mark_captions);
        BudgetedWriter::collect("image/svg+xml", 4096, budget, |out| {
            let canvas = Canvas::open(out, layout.rows(), layout.cols(), &self.title, &captions)?;
            self.draw(Picture { canvas, style })
        })
    }

    /// Draws from the bottom layer to the top.
    fn draw(&self, mut picture: Picture) -> io::Result<()> {
        let level = self.level;
        let layout = level.layout();
        picture.free_floor()?;
        if let Some(entered) = self.entered {
            picture.canvas.fill_cells(REACHABLE, |index| entered.contains(index))?;
        }
        picture.dear_floor()?;
        picture.walls()?;
        if let Some(moves) = self.moves {
            picture.route(level, moves)?;
        }
        picture.markers()?;

        let mut canvas = picture.canvas;
        // The exit that the route takes comes last, so that it is drawn however many there are.
        let last_cell = self.moves.and_then(|moves| level.cells_along(moves).last());
        let route_end = last_cell.filter(|&cell| level.is_exit(layout.index(cell)));
        let others = level.exits().map(|exit| layout.cell(exit)).filter(|&exit| Some(exit) != route_end);
        for exit in others.take(MAX_SHAPES).chain(route_end) {
            canvas.exit(exit, layout.role(layout.index(exit)).is_floor())?;
        }
        canvas.start(layout.cell(level.start()), layout.role(level.start()).is_floor())?;
        for (cells, shapes) in &self.marks {
            cells.iter().try_for_each(|&cell| canvas.marker(cell, canvas.zoom, shapes))?;
        }
        canvas.close()
    }
}
