//! A maze and its route, or what blocks it, as a picture. None of the client's text gets in but single letters.

use std::io::{self, Write};
use std::ops::Add;

use super::summary;
use super::writer::{BudgetedWriter, Reply};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Direction, EventKind, Grid, Key, KeySet, Route, Tile};
use crate::solve::Solution;

/// A browser cannot show a larger grid usefully.
pub const MAX_CELLS: usize = 1 << 20;
/// A cell's side in the picture's own units, which keeps coordinates whole.
const SIDE: isize = 20;
/// Past this many of a kind, shapes are too small to see and would only slow a browser down.
const MAX_SHAPES: usize = 5000;
const MAX_ARROWS: usize = 300;
/// More keys and doors than this would hide the maze if they outgrew their cells.
const MAX_ENLARGED: usize = 120;

const PAPER: &str = "#fbfaf7";
const WALL: &str = "#39404e";
const ROUTE: &str = "#1467d6";
const EXIT: &str = "#157f3c";
const REACHABLE: &str = "#cfe5fb";
const BROKEN: &str = "#ffd9b3";
const ALARM: &str = "#d92d20";

pub fn write(solution: &Solution, budget: &Budget) -> Result<Reply, Stop> {
    let grid = solution.maze.grid();
    let zoom = (grid.rows().max(grid.cols()) as f64 / 60.0).clamp(1.0, 20.0);
    BudgetedWriter::collect("image/svg+xml", 4096, budget, |out| Picture { out, solution, grid, zoom }.draw())
}

struct Picture<'a, 'b> {
    out: &'a mut BudgetedWriter<'b>,
    solution: &'a Solution,
    grid: &'a Grid,
    /// On a large maze, the route and the markers outgrow their cells by this factor, to stay visible.
    zoom: f64,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Point {
    x: isize,
    y: isize,
}

impl Point {
    fn centre(cell: Cell) -> Self {
        Self { x: cell.col as isize * SIDE + SIDE / 2, y: cell.row as isize * SIDE + SIDE / 2 }
    }

    /// The offset that lies `ahead` and to the `right` of one who faces in `direction`.
    fn facing(direction: Direction, ahead: isize, right: isize) -> Self {
        let (dy, dx) = direction.offset();
        Self { x: dx * ahead - dy * right, y: dy * ahead + dx * right }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

/// The colour of a key and its doors. The golden angle keeps the hues of neighbouring letters far apart.
fn colour(key: Key) -> String {
    let hue = (key.index() as f64 * 137.5 + 40.0) % 360.0;
    format!("hsl({hue:.0},75%,34%)")
}

fn ring(colour: &str) -> String {
    format!(r#"<circle r="9.5" fill="none" stroke="{colour}" stroke-width="2"/>"#)
}

impl Picture<'_, '_> {
    /// Draws from the bottom layer to the top.
    fn draw(mut self) -> io::Result<()> {
        let Self { solution, grid, .. } = self;
        let blocked = solution.blocked();
        self.header()?;
        if let Some(blocked) = blocked.filter(|blocked| !blocked.reachable.is_empty()) {
            self.fill_cells(REACHABLE, |index| blocked.reachable.contains(index))?;
        }
        self.fill_cells(WALL, |index| grid.tile_at(index).is_wall())?;
        if grid.vocabulary().has_breakable_walls {
            let broken =
                solution.events().filter(|event| event.kind == EventKind::Break).map(|event| event.cell);
            let to_break = blocked.into_iter().flat_map(|blocked| blocked.walls.iter().copied());
            self.crosses(broken.chain(to_break))?;
        }
        if let Some(route) = solution.route() {
            self.route_line(route)?;
            self.arrows(route)?;
        }
        self.keys_and_doors()?;
        for &door in blocked.iter().flat_map(|blocked| &blocked.locked_doors).take(MAX_SHAPES) {
            self.padlock(door)?;
        }
        self.exits()?;
        self.start()?;
        writeln!(self.out, "</svg>")
    }

    fn header(&mut self) -> io::Result<()> {
        let width = self.grid.cols() as isize * SIDE;
        let height = self.grid.rows() as isize * SIDE;
        let margin = (4.0 + 10.0 * (self.zoom - 1.0)) as isize;
        let (full_width, full_height) = (width + 2 * margin, height + 2 * margin);
        let pixels_per_cell = (1000.0 / self.grid.rows().max(self.grid.cols()) as f64).min(36.0);
        let scale = pixels_per_cell / SIDE as f64;
        let [across, down] = [full_width, full_height].map(|side| (side as f64 * scale).ceil());
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="-{margin} -{margin} {full_width} {full_height}" role="img" font-family="sans-serif" font-weight="bold" font-size="12" text-anchor="middle">
<title>{}</title>
<rect x="-{margin}" y="-{margin}" width="{full_width}" height="{full_height}" rx="3" fill="{WALL}"/>
<rect width="{width}" height="{height}" fill="{PAPER}"/>"#,
            summary::of(self.solution)
        )
    }

    /// Paints the cells whose index `is_chosen`, with one stroke for each run of them in a row.
    fn fill_cells(&mut self, colour: &str, is_chosen: impl Fn(usize) -> bool) -> io::Result<()> {
        let cols = self.grid.cols();
        let edges = if self.zoom < 5.0 { r#" shape-rendering="crispEdges""# } else { "" };
        writeln!(self.out, r#"<g transform="scale({SIDE})" fill="none" stroke="{colour}"{edges}>"#)?;
        for row in 0..self.grid.rows() {
            // The column at which the latest run ended.
            let mut pen = 0;
            while let Some(first) = (pen..cols).find(|col| is_chosen(row * cols + col)) {
                let end = (first..cols).find(|col| !is_chosen(row * cols + col)).unwrap_or(cols);
                if pen == 0 {
                    write!(self.out, r#"<path d="M{first} {row}.5h{}"#, end - first)?;
                } else {
                    write!(self.out, "m{} 0h{}", first - pen, end - first)?;
                }
                pen = end;
            }
            if pen > 0 {
                writeln!(self.out, r#""/>"#)?;
            }
            self.out.spend(cols)?;
        }
        writeln!(self.out, "</g>")
    }

    /// Where a route may fetch a key and come back, it keeps this far to the right, so that both ways show.
    fn lane(&self) -> isize {
        if self.grid.vocabulary().has_keys { 4 } else { 0 }
    }

    fn route_line(&mut self, route: &Route) -> io::Result<()> {
        let width = 2.5 * self.zoom;
        write!(
            self.out,
            r#"<polyline fill="none" stroke="{ROUTE}" stroke-width="{width:.1}" stroke-linejoin="round" points=""#
        )?;
        let mut corner = Point::centre(route.start);
        // The offsets of the lanes that come into the corner and go out of it.
        let mut lane_in = Point::default();
        for run in route.moves.chunk_by(|a, b| a == b) {
            let lane_out = Point::facing(run[0], 0, self.lane());
            let turns_back = self.lane() > 0 && lane_in + lane_out == Point::default();
            let points = if turns_back {
                &[corner + lane_in, corner + lane_out][..]
            } else {
                &[corner + lane_in + lane_out]
            };
            points.iter().try_for_each(|Point { x, y }| write!(self.out, "{x},{y} "))?;
            corner = corner + Point::facing(run[0], SIDE * run.len() as isize, 0);
            lane_in = lane_out;
        }
        let Point { x, y } = corner + lane_in;
        writeln!(self.out, r#"{x},{y}"/>"#)
    }

    fn arrows(&mut self, route: &Route) -> io::Result<()> {
        write!(self.out, r#"<path fill="{ROUTE}" d=""#)?;
        let size = (3.0 * self.zoom) as isize;
        let spacing = (route.moves.len() / MAX_ARROWS + 1).max(3 * self.zoom as usize - 1);
        for (cell, &direction) in route.cells().zip(&route.moves).step_by(spacing) {
            let middle = Point::centre(cell) + Point::facing(direction, SIDE / 2, self.lane());
            let tip = middle + Point::facing(direction, size + 1, 0);
            let left = middle + Point::facing(direction, -size, -size - 1);
            let right = middle + Point::facing(direction, -size, size + 1);
            write!(self.out, "M{} {} {} {} {} {}z", tip.x, tip.y, left.x, left.y, right.x, right.y)?;
        }
        writeln!(self.out, r#""/>"#)
    }

    /// Marks walls that are broken, or would have to be.
    fn crosses(&mut self, walls: impl Iterator<Item = Cell>) -> io::Result<()> {
        let arm = (6.0 * self.zoom) as isize;
        let span = 2 * arm;
        let mut crosses = String::new();
        write!(self.out, r#"<path fill="{BROKEN}" d=""#)?;
        for (number, Point { x, y }) in walls.map(Point::centre).enumerate() {
            write!(self.out, "M{} {}h{SIDE}v{SIDE}h-{SIDE}z", x - SIDE / 2, y - SIDE / 2)?;
            if number < MAX_SHAPES {
                crosses += &format!("M{} {}l{span} {span}m0-{span}l-{span} {span}", x - arm, y - arm);
            }
        }
        let width = 3.0 * self.zoom;
        writeln!(
            self.out,
            r#""/><path stroke="{ALARM}" stroke-width="{width:.1}" stroke-linecap="round" d="{crosses}"/>"#
        )
    }

    /// Keys are discs and doors are squares. In their thousands, both are plain cells of colour.
    fn keys_and_doors(&mut self) -> io::Result<()> {
        const DISC: &str = r#"circle r="7.5""#;
        const SQUARE: &str = r#"rect x="-9" y="-9" width="18" height="18" rx="2""#;
        let grid = self.grid;
        let lettered = grid.cells().filter_map(|cell| Some((cell, grid.tile(cell).key()?)));
        let count = lettered.clone().count();
        if count > MAX_SHAPES {
            let keys: KeySet = lettered.map(|(_, key)| key).collect();
            for key in keys.iter() {
                self.fill_cells(&colour(key), |index| grid.tile_at(index).key() == Some(key))?;
            }
            return Ok(());
        }
        let zoom = if count > MAX_ENLARGED { 1.0 } else { self.zoom };
        for (cell, key) in lettered {
            let (shape, letter) = match grid.tile(cell) {
                Tile::Door(_) => (SQUARE, key.door_letter()),
                _ => (DISC, key.letter()),
            };
            let shapes =
                format!(r##"<{shape} fill="{}"/><text y="4" fill="#fff">{letter}</text>"##, colour(key));
            self.marker(cell, zoom, &shapes)?;
        }
        Ok(())
    }

    fn padlock(&mut self, door: Cell) -> io::Result<()> {
        let shapes = format!(
            r##"<g fill="none" stroke="{ALARM}"><rect x="-10" y="-10" width="20" height="20" rx="2" stroke-width="2"/><circle cx="8" cy="-8" r="4.5" fill="{ALARM}"/><path d="M5.5-8h5" stroke="#fff" stroke-width="1.8"/></g>"##
        );
        self.marker(door, self.zoom, &shapes)
    }

    /// The exit that the route takes comes last, so that it is drawn however many there are.
    fn exits(&mut self) -> io::Result<()> {
        let maze = &self.solution.maze;
        let route_end = self.solution.route().map(Route::end);
        let others = self.grid.cells().filter(|&cell| maze.is_exit(cell) && Some(cell) != route_end);
        let flag = format!(
            r##"<circle r="8.5" fill="{EXIT}"/><path d="M-3.5 5.5v-11l8.5 3.25-7 2.75v5z" fill="#fff"/>"##
        );
        others.take(MAX_SHAPES).chain(route_end).try_for_each(|exit| self.end_marker(exit, &flag, EXIT))
    }

    fn start(&mut self) -> io::Result<()> {
        let disc = format!(r##"<circle r="8.5" fill="{ROUTE}"/><circle r="3.5" fill="#fff"/>"##);
        self.end_marker(self.solution.maze.start(), &disc, ROUTE)
    }

    /// Draws `shapes` on floor. They would hide a key, a door or a broken wall, so those get a ring instead.
    fn end_marker(&mut self, cell: Cell, shapes: &str, colour: &str) -> io::Result<()> {
        if self.grid.tile(cell).is_floor() {
            self.marker(cell, self.zoom, shapes)
        } else {
            self.marker(cell, self.zoom, &ring(colour))
        }
    }

    /// Draws `shapes` around a cell's centre.
    fn marker(&mut self, cell: Cell, zoom: f64, shapes: &str) -> io::Result<()> {
        let Point { x, y } = Point::centre(cell);
        writeln!(self.out, r#"<g transform="translate({x} {y}) scale({zoom:.1})">{shapes}</g>"#)
    }
}
