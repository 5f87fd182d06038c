//! The three kinds of coordinates in a map.
//!
//! An object's *position* and shape are in pixels along the map's axes. Tiled draws it on the *screen*, where it is
//! rotated, and moved by its layer. The grid counts in *cells*. Only in an isometric map do the first two differ.

use std::ops::{Add, Mul, Sub};

use super::map::{FORMAT, Map, Point};
use crate::input::error::Malformed;

/// No point lies further from the map's origin, in cells, so that sums and differences of coordinates cannot overflow.
const FAR: f64 = (1u64 << 40) as f64;
/// Cells are rounded to one part in this many, so that the error of a sine cannot move an edge across a cell's centre.
const PRECISION: f64 = (1u64 << 24) as f64;

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Clockwise on a screen, whose y grows downwards.
    pub fn rotated(self, degrees: f64) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// Scales each axis by itself.
impl Mul for Point {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.x * other.x, self.y * other.y)
    }
}

pub fn to_screen(position: Point, map: &Map) -> Point {
    if !map.is_isometric() {
        return position;
    }
    // Along both axes, a cell is `tileheight` long.
    let Point { x, y } = position;
    Point::new((x - y) * map.tilewidth / map.tileheight / 2.0, (x + y) / 2.0)
}

/// # Errors
///
/// If the result is no number.
pub fn to_cells(screen: Point, map: &Map) -> Result<Point, Malformed> {
    let [across, down] = [screen.x / map.tilewidth, screen.y / map.tileheight];
    let cells = if map.is_isometric() { [down + across, down - across] } else { [across, down] };
    if !cells.into_iter().all(f64::is_finite) {
        return Err(Malformed::damaged(FORMAT, "it has no tile size, or something in it has no place"));
    }
    let [x, y] = cells.map(|part| (part.clamp(-FAR, FAR) * PRECISION).round() / PRECISION);
    Ok(Point::new(x, y))
}
