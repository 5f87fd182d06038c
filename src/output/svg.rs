//! A maze and its route, or what blocks it, as a picture. No text of the client's but single letters gets in.

use std::io::{self, Write};

use super::sheet::Sheet;
use super::{Reply, Solution, summary};
use crate::maze::keys::Access;
use crate::maze::{Budget, Cell, Direction, Grid, Route, Stop, break_wall, keys};

pub const MOST_SVG_CELLS: usize = 1 << 20;
/// A cell's side in the picture's own units, which keeps coordinates whole.
const SIDE: i64 = 20;
/// Past this many of a kind, shapes are too small to see and would only slow a browser down.
const MOST_SHAPES: usize = 5000;
const MOST_ARROWS: usize = 300;
/// More keys and doors than this would hide the maze if they outgrew their cells.
const MOST_ENLARGED: usize = 120;
const PAPER: &str = "#fbfaf7";
const WALL: &str = "#39404e";
const ROUTE: &str = "#1467d6";
const REACHED: &str = "#cfe5fb";
const ALARM: &str = "#d92d20";

pub fn svg(solution: &Solution, budget: &Budget) -> Result<Reply, Stop> {
    let grid = solution.grid();
    let longest = grid.rows().max(grid.cols());
    // On a large maze the route and the markers outgrow their cells, to stay visible.
    let zoom = (longest as f64 / 60.0).clamp(1.0, 20.0);
    Sheet::fill("image/svg+xml", 4096, budget, |sheet| {
        let mut picture = Picture { sheet, solution, grid, zoom };
        picture.open(longest)?;
        if let Solution::Keys(_, keys::Outcome::Shut(shut)) = solution {
            picture.runs(REACHED, |index| shut.area[index] == Access::Reached)?;
        }
        picture.runs(WALL, |index| solution.terrain(grid.symbols()[index]) == b'#')?;
        match solution {
            Solution::BreakWall(maze, break_wall::Outcome::Found(found)) => {
                picture.crosses(
                    found.route.iter().flat_map(|route| maze.events(route)).map(|event| event.cell),
                )?;
            }
            Solution::BreakWall(_, break_wall::Outcome::Shut(shut)) => {
                picture.crosses(shut.walls.iter().flatten().copied())?;
            }
            Solution::Keys(..) => {}
        }
        solution.route().map_or(Ok(()), |route| picture.route(route))?;
        picture.keys_and_doors()?;
        if let Solution::Keys(_, keys::Outcome::Shut(shut)) = solution {
            let locked = (0..shut.area.len()).filter(|&index| shut.area[index] == Access::LockedDoor);
            locked.take(MOST_SHAPES).try_for_each(|index| picture.padlock(grid.cell(index)))?;
        }
        picture.ends()?;
        picture.sheet.write_all(b"</svg>\n")
    })
}

struct Picture<'a, 'b> {
    sheet: &'a mut Sheet<'b>,
    solution: &'a Solution,
    grid: &'a Grid,
    zoom: f64,
}

fn centre(cell: Cell) -> (i64, i64) {
    (cell.col as i64 * SIDE + SIDE / 2, cell.row as i64 * SIDE + SIDE / 2)
}

fn heading(direction: Direction) -> (i64, i64) {
    [(0, -1), (0, 1), (-1, 0), (1, 0)][direction as usize]
}

/// The golden angle keeps the hues of neighbouring letters far apart.
fn colour(letter: u8) -> String {
    let hue = (f64::from(letter.to_ascii_lowercase() - b'a') * 137.5 + 40.0) % 360.0;
    format!("hsl({hue:.0},75%,34%)")
}

impl Picture<'_, '_> {
    fn open(&mut self, longest: usize) -> io::Result<()> {
        let (width, height) = (self.grid.cols() as i64 * SIDE, self.grid.rows() as i64 * SIDE);
        let margin = (4.0 + 10.0 * (self.zoom - 1.0)) as i64;
        let (full_width, full_height) = (width + 2 * margin, height + 2 * margin);
        let scale = (1000.0 / longest as f64).min(36.0) / SIDE as f64;
        let [across, down] = [full_width, full_height].map(|side| (side as f64 * scale).ceil());
        writeln!(
            self.sheet,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="-{margin} -{margin} {full_width} {full_height}" role="img" font-family="sans-serif" font-weight="bold" font-size="12" text-anchor="middle">
<title>{}</title>
<rect x="-{margin}" y="-{margin}" width="{full_width}" height="{full_height}" rx="3" fill="{WALL}"/>
<rect width="{width}" height="{height}" fill="{PAPER}"/>"#,
            summary::of(self.solution)
        )
    }

    /// Paints the chosen cells, with one stroke for each run in a row.
    fn runs(&mut self, colour: &str, is_chosen: impl Fn(usize) -> bool) -> io::Result<()> {
        let cols = self.grid.cols();
        let edges = if self.zoom < 5.0 { r#" shape-rendering="crispEdges""# } else { "" };
        writeln!(self.sheet, r#"<g transform="scale({SIDE})" fill="none" stroke="{colour}"{edges}>"#)?;
        for row in 0..self.grid.rows() {
            let (mut col, mut pen) = (0, None);
            while let Some(first) = (col..cols).find(|col| is_chosen(row * cols + col)) {
                col = (first..cols).find(|col| !is_chosen(row * cols + col)).unwrap_or(cols);
                match pen.replace(col) {
                    None => write!(self.sheet, r#"<path d="M{first} {row}.5h{}"#, col - first)?,
                    Some(pen) => write!(self.sheet, "m{} 0h{}", first - pen, col - first)?,
                }
            }
            self.sheet.write_all(if pen.is_some() { b"\"/>\n" } else { b"" })?;
            self.sheet.spend(cols)?;
        }
        self.sheet.write_all(b"</g>\n")
    }

    fn route(&mut self, route: &Route) -> io::Result<()> {
        // A route for keys keeps to the right, so that the ways there and back both show.
        let lane = if matches!(self.solution, Solution::Keys(..)) { 4 } else { 0 };
        let width = 2.5 * self.zoom;
        write!(
            self.sheet,
            r#"<polyline fill="none" stroke="{ROUTE}" stroke-width="{width:.1}" stroke-linejoin="round" points=""#
        )?;
        let ((mut x, mut y), mut side) = (centre(route.start), (0, 0));
        for run in route.moves.chunk_by(|a, b| a == b) {
            let (dx, dy) = heading(run[0]);
            let (before, after) = (side, (-dy * lane, dx * lane));
            if lane > 0 && after == (-before.0, -before.1) {
                write!(self.sheet, "{},{} {},{} ", x + before.0, y + before.1, x + after.0, y + after.1)?;
            } else {
                write!(self.sheet, "{},{} ", x + before.0 + after.0, y + before.1 + after.1)?;
            }
            (x, y, side) = (x + dx * SIDE * run.len() as i64, y + dy * SIDE * run.len() as i64, after);
        }
        write!(self.sheet, "{},{}\"/>\n<path fill=\"{ROUTE}\" d=\"", x + side.0, y + side.1)?;
        let size = (3.0 * self.zoom) as i64;
        let every = (route.moves.len() / MOST_ARROWS + 1).max(3 * self.zoom as usize - 1);
        for (cell, &direction) in route.cells().zip(&route.moves).step_by(every) {
            let ((x, y), (dx, dy)) = (centre(cell), heading(direction));
            let (x, y) = (x + dx * SIDE / 2 - dy * lane, y + dy * SIDE / 2 + dx * lane);
            let [tip, left, right] =
                [(size + 1, 0), (-size, -size - 1), (-size, size + 1)].map(|(ahead, aside)| {
                    format!("{} {}", x + dx * ahead - dy * aside, y + dy * ahead + dx * aside)
                });
            write!(self.sheet, "M{tip} {left} {right}z")?;
        }
        self.sheet.write_all(b"\"/>\n")
    }

    /// Walls that are broken, or would have to be.
    fn crosses(&mut self, walls: impl Iterator<Item = Cell>) -> io::Result<()> {
        let (arm, width) = ((6.0 * self.zoom) as i64, 3.0 * self.zoom);
        let mut crosses = String::new();
        self.sheet.write_all(br##"<path fill="#ffd9b3" d=""##)?;
        for (number, (x, y)) in walls.map(centre).enumerate() {
            write!(self.sheet, "M{} {}h{SIDE}v{SIDE}h-{SIDE}z", x - SIDE / 2, y - SIDE / 2)?;
            if number < MOST_SHAPES {
                crosses += &format!(
                    "M{} {}l{span} {span}m0-{span}l-{span} {span}",
                    x - arm,
                    y - arm,
                    span = 2 * arm
                );
            }
        }
        writeln!(
            self.sheet,
            r#""/><path stroke="{ALARM}" stroke-width="{width:.1}" stroke-linecap="round" d="{crosses}"/>"#
        )
    }

    /// Keys are discs and doors are squares. In their thousands, both are plain runs of colour.
    fn keys_and_doors(&mut self) -> io::Result<()> {
        let symbols = self.grid.symbols();
        let lettered = (0..symbols.len()).filter(|&index| symbols[index].is_ascii_alphabetic());
        if lettered.clone().nth(MOST_SHAPES).is_some() {
            let present = |key: &u8| memchr::memchr2(*key, key.to_ascii_uppercase(), symbols).is_some();
            let mut keys = (b'a'..=b'z').filter(present);
            return keys.try_for_each(|key| {
                self.runs(&colour(key), |index| symbols[index].to_ascii_lowercase() == key)
            });
        }
        let zoom = if lettered.clone().nth(MOST_ENLARGED).is_some() { 1.0 } else { self.zoom };
        for index in lettered {
            let letter = symbols[index];
            let shape = if letter.is_ascii_lowercase() {
                r#"circle r="7.5""#
            } else {
                r#"rect x="-9" y="-9" width="18" height="18" rx="2""#
            };
            self.badge(
                self.grid.cell(index),
                zoom,
                &format!(r#"<{shape} fill="{}"/>"#, colour(letter)),
                letter.into(),
            )?;
        }
        Ok(())
    }

    fn padlock(&mut self, door: Cell) -> io::Result<()> {
        let frame = format!(
            r##"<g fill="none" stroke="{ALARM}"><rect x="-10" y="-10" width="20" height="20" rx="2" stroke-width="2"/><circle cx="8" cy="-8" r="4.5" fill="{ALARM}"/><path d="M5.5-8h5" stroke="#fff" stroke-width="1.8"/></g>"##
        );
        self.badge(door, self.zoom, &frame, ' ')
    }

    fn ends(&mut self) -> io::Result<()> {
        let (grid, solution) = (self.grid, self.solution);
        let exits = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Cell { row, col }));
        let reached = solution.route().and_then(|route| route.cells().last());
        let others = exits.filter(|&cell| solution.is_exit(cell) && Some(cell) != reached).take(MOST_SHAPES);
        let flag =
            r##"<circle r="8.5" fill="#157f3c"/><path d="M-3.5 5.5v-11l8.5 3.25-7 2.75v5z" fill="#fff"/>"##;
        let ring = r##"<circle r="9.5" fill="none" stroke="#157f3c" stroke-width="2"/>"##;
        for exit in others.chain(reached) {
            // A flag would hide the key, door or broken wall that the route ends on.
            let is_bare = solution.terrain(grid.at(exit)) == b'.';
            self.badge(exit, self.zoom, if is_bare { flag } else { ring }, ' ')?;
        }
        let disc = format!(r##"<circle r="8.5" fill="{ROUTE}"/><circle r="3.5" fill="#fff"/>"##);
        let is_bare = solution.terrain(grid.at(solution.start())) == b'.';
        self.badge(
            solution.start(),
            self.zoom,
            &if is_bare { disc } else { ring.replace("#157f3c", ROUTE) },
            ' ',
        )
    }

    /// Draws `shapes` round a cell's centre, with a letter on them unless it is a space.
    fn badge(&mut self, cell: Cell, zoom: f64, shapes: &str, letter: char) -> io::Result<()> {
        let (x, y) = centre(cell);
        write!(self.sheet, r#"<g transform="translate({x} {y}) scale({zoom:.1})">{shapes}"#)?;
        if letter != ' ' {
            write!(self.sheet, r##"<text y="4" fill="#fff">{letter}</text>"##)?;
        }
        self.sheet.write_all(b"</g>\n")
    }
}
