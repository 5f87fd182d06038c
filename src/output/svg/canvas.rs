//! What all pictures share: the frame, the colours, and the shapes that stand on a cell.

use std::io::{self, Write};
use std::ops::Add;

use crate::maze::Cell;
use crate::output::look::ThinWalls;
use crate::output::writer::BudgetedWriter;

/// A cell's side in the picture's own units, which keeps coordinates whole.
pub const SIDE: isize = 20;
/// Past this many of a kind, shapes are too small to see and would only slow a browser down.
pub const MAX_SHAPES: usize = 5000;
const MAX_ARROWS: usize = 300;
/// More markers than this would hide the maze if they outgrew their cells.
pub const MAX_ENLARGED: usize = 120;

const PAPER: &str = "#fbfaf7";
pub const WALL: &str = "#39404e";
pub const ROUTE: &str = "#1467d6";
const EXIT: &str = "#157f3c";
pub const REACHABLE: &str = "#cfe5fb";
pub const ALARM: &str = "#d92d20";

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: isize,
    pub y: isize,
}

impl Point {
    pub fn centre(cell: Cell) -> Self {
        Self { x: cell.col as isize * SIDE + SIDE / 2, y: cell.row as isize * SIDE + SIDE / 2 }
    }

    /// The offset that lies `ahead` and to the `right` of one who faces along a move's offset.
    pub fn facing((dy, dx): (isize, isize), ahead: isize, right: isize) -> Self {
        Self { x: dx * ahead - dy * right, y: dy * ahead + dx * right }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

pub fn ring(colour: &str) -> String {
    format!(r#"<circle r="9.5" fill="none" stroke="{colour}" stroke-width="2"/>"#)
}

/// Escapes text for XML. It must hold no control characters, which XML cannot.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A line under the picture: a marker, and what it stands for.
pub struct Caption {
    pub shapes: String,
    pub text: String,
}

impl Caption {
    pub fn swatch(fill: &str, text: String) -> Self {
        Self { shapes: format!(r#"<rect x="-10" y="-10" width="20" height="20" fill="{fill}"/>"#), text }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Across,
    Down,
}

pub struct Canvas<'a, 'b> {
    pub out: &'a mut BudgetedWriter<'b>,
    rows: usize,
    cols: usize,
    /// On a large maze, the route and the markers outgrow their cells by this factor, to stay visible.
    pub zoom: f64,
}

impl<'a, 'b> Canvas<'a, 'b> {
    /// Writes the start of the document, an empty board, and the captions.
    pub fn open(
        out: &'a mut BudgetedWriter<'b>,
        rows: usize,
        cols: usize,
        title: &str,
        captions: &[Caption],
    ) -> io::Result<Self> {
        let zoom = (rows.max(cols) as f64 / 60.0).clamp(1.0, 20.0);
        let width = cols as isize * SIDE;
        let height = rows as isize * SIDE;
        let margin = (4.0 + 10.0 * (zoom - 1.0)) as isize;
        let pixels_per_cell = (1000.0 / rows.max(cols) as f64).min(36.0);
        let scale = pixels_per_cell / SIDE as f64;

        // Captions keep their size on the screen, however many cells there are.
        let caption_zoom = 1.2 / scale;
        let line_height = 22.0 * caption_zoom;
        let caption_width =
            |caption: &Caption| (30.0 + 7.0 * caption.text.chars().count() as f64) * caption_zoom;
        let widest = captions.iter().map(caption_width).fold(0.0, f64::max);
        let full_width = width.max(widest as isize) + 2 * margin;
        let full_height = height + 2 * margin + (captions.len() as f64 * line_height) as isize;
        let [across, down] = [full_width, full_height].map(|side| (side as f64 * scale).ceil());
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="-{margin} -{margin} {full_width} {full_height}" role="img" font-family="sans-serif" font-weight="bold" font-size="12" text-anchor="middle">
<title>{}</title>
<rect x="-{margin}" y="-{margin}" width="{full_width}" height="{full_height}" rx="3" fill="{WALL}"/>
<rect width="{width}" height="{height}" fill="{PAPER}"/>"#,
            escaped(title)
        )?;
        for (line, Caption { shapes, text }) in captions.iter().enumerate() {
            let x = 10.0 * caption_zoom;
            let y = (height + margin / 2) as f64 + (line as f64 + 0.5) * line_height;
            writeln!(
                out,
                r#"<g transform="translate({x:.0} {y:.0}) scale({caption_zoom:.2})"><rect x="-10" y="-10" width="20" height="20" fill="{PAPER}"/>{shapes}<text x="16" y="4" fill="{PAPER}" font-weight="normal" text-anchor="start">{}</text></g>"#,
                escaped(text)
            )?;
        }
        Ok(Self { out, rows, cols, zoom })
    }

    pub fn close(self) -> io::Result<()> {
        writeln!(self.out, "</svg>")
    }

    /// Paints the cells whose index `is_chosen`, with one stroke for each run of them in a row.
    pub fn fill_cells(&mut self, colour: &str, is_chosen: impl Fn(usize) -> bool) -> io::Result<()> {
        let cols = self.cols;
        self.open_strokes(colour, "")?;
        for row in 0..self.rows {
            self.stroke_runs(Axis::Across, row as f64 + 0.5, |col| is_chosen(row * cols + col))?;
        }
        writeln!(self.out, "</g>")
    }

    /// Draws the walls between cells, with one stroke for each straight run of them.
    pub fn thin_walls(&mut self, walls: &ThinWalls) -> io::Result<()> {
        let width = (0.14 * self.zoom.sqrt()).min(0.3);
        self.open_strokes(WALL, &format!(r#" stroke-width="{width:.2}" stroke-linecap="square""#))?;
        for row in 1..self.rows {
            self.stroke_runs(Axis::Across, row as f64, |col| walls.is_above(row, col))?;
        }
        for col in 1..self.cols {
            self.stroke_runs(Axis::Down, col as f64, |row| walls.is_left_of(row, col))?;
        }
        writeln!(self.out, "</g>")
    }

    /// Opens a group in which a cell's side is 1.
    fn open_strokes(&mut self, colour: &str, attributes: &str) -> io::Result<()> {
        let edges = if self.zoom < 5.0 { r#" shape-rendering="crispEdges""# } else { "" };
        writeln!(
            self.out,
            r#"<g transform="scale({SIDE})" fill="none" stroke="{colour}"{attributes}{edges}>"#
        )
    }

    /// Strokes the chosen places of a line that crosses the board, `offset` cells from its top or its left.
    fn stroke_runs(&mut self, axis: Axis, offset: f64, is_chosen: impl Fn(usize) -> bool) -> io::Result<()> {
        let len = if axis == Axis::Across { self.cols } else { self.rows };
        // The place at which the latest run ended.
        let mut pen = 0;
        while let Some(first) = (pen..len).find(|&place| is_chosen(place)) {
            let end = (first..len).find(|&place| !is_chosen(place)).unwrap_or(len);
            let (gap, run) = (first - pen, end - first);
            match (axis, pen) {
                (Axis::Across, 0) => write!(self.out, r#"<path d="M{gap} {offset}h{run}"#)?,
                (Axis::Across, _) => write!(self.out, "m{gap} 0h{run}")?,
                (Axis::Down, 0) => write!(self.out, r#"<path d="M{offset} {gap}v{run}"#)?,
                (Axis::Down, _) => write!(self.out, "m0 {gap}v{run}")?,
            }
            pen = end;
        }
        if pen > 0 {
            writeln!(self.out, r#""/>"#)?;
        }
        self.out.spend(len)
    }

    /// Returns the number of moves between two arrowheads, for a route of that many moves.
    pub fn arrow_spacing(&self, moves: usize) -> usize {
        (moves / MAX_ARROWS + 1).max(3 * self.zoom as usize - 1)
    }

    /// Adds an arrowhead to an open path, halfway along a move and `lane` to its right.
    pub fn arrowhead(&mut self, from: Cell, offset: (isize, isize), lane: isize) -> io::Result<()> {
        let size = (3.0 * self.zoom) as isize;
        let middle = Point::centre(from) + Point::facing(offset, SIDE / 2, lane);
        let tip = middle + Point::facing(offset, size + 1, 0);
        let left = middle + Point::facing(offset, -size, -size - 1);
        let right = middle + Point::facing(offset, -size, size + 1);
        write!(self.out, "M{} {} {} {} {} {}z", tip.x, tip.y, left.x, left.y, right.x, right.y)
    }

    pub fn exit(&mut self, cell: Cell, is_bare: bool) -> io::Result<()> {
        let flag = format!(
            r##"<circle r="8.5" fill="{EXIT}"/><path d="M-3.5 5.5v-11l8.5 3.25-7 2.75v5z" fill="#fff"/>"##
        );
        self.end_marker(cell, is_bare, &flag)
    }

    pub fn start(&mut self, cell: Cell, is_bare: bool) -> io::Result<()> {
        let disc = format!(r##"<circle r="8.5" fill="{ROUTE}"/><circle r="3.5" fill="#fff"/>"##);
        self.end_marker(cell, is_bare, &disc)
    }

    /// Draws `shapes` on a bare cell. They would hide any other tile, so there they shrink into a corner.
    fn end_marker(&mut self, cell: Cell, is_bare: bool, shapes: &str) -> io::Result<()> {
        if is_bare {
            return self.marker(cell, self.zoom, shapes);
        }
        self.marker(cell, self.zoom, &format!(r#"<g transform="translate(-7.5 7.5) scale(.6)">{shapes}</g>"#))
    }

    /// Draws `shapes` around a cell's centre.
    pub fn marker(&mut self, cell: Cell, zoom: f64, shapes: &str) -> io::Result<()> {
        let Point { x, y } = Point::centre(cell);
        writeln!(self.out, r#"<g transform="translate({x} {y}) scale({zoom:.1})">{shapes}</g>"#)
    }
}
