//! Where Tiled draws an object, by its shape, alignment, rotation and offsets.

use super::instance::Instance;
use super::map::{Map, Point, Tileset};
use super::outline::Outline;
use super::projection::{to_cells, to_screen};
use crate::budget::Budget;
use crate::input::error::InputError;
use crate::input::number::unflipped;

/// An object as it lies on the grid. It is measured in cells.
pub struct Figure {
    pub outline: Outline,
    /// Where it is, if it takes only one cell: the foot of a tile object, or else the centre.
    pub anchor: Point,
}

/// What all points of an object share on their way to the grid.
struct Frame<'a> {
    map: &'a Map<'a>,
    /// The object's position on the screen.
    origin: Point,
    rotation: f64,
}

impl Figure {
    /// `offset` is that of the object's layer and groups.
    pub fn of(object: Instance, offset: Point, map: &Map, budget: &Budget) -> Result<Self, InputError> {
        let origin = to_screen(Point::new(object.own.x, object.own.y), map) + offset;
        let frame = Frame { map, origin, rotation: object.rotation() };
        match object.gid {
            Some(gid) => frame.sprite(object, unflipped(gid)),
            None => frame.shape(object, budget).map(|outline| Self { anchor: outline.centre(), outline }),
        }
    }
}

impl Frame<'_> {
    /// `point` is counted on the screen, from the object's position.
    fn place(&self, point: Point) -> Result<Point, InputError> {
        Ok(to_cells(self.origin + point.rotated(self.rotation), self.map)?)
    }

    /// A tile object stands upright on the screen, even in an isometric map.
    fn sprite(&self, object: Instance, id: u32) -> Result<Figure, InputError> {
        let tileset = self.map.tileset_of(id);
        let image = image_size(object, tileset, self.map);
        let size = Point::new(object.width().unwrap_or(image.x), object.height().unwrap_or(image.y));
        let scale = Point::new(size.x / image.x, size.y / image.y);
        let offset = tileset.map_or(Point::default(), |tileset| tileset.tileoffset * scale);
        let alignment = tileset.and_then(|tileset| tileset.objectalignment.as_deref());
        let top_left = offset - size * aligned_point(alignment, self.map);

        let foot = top_left + size * Point::new(0.5, 1.0);
        let anchor = self.place(foot - Point::new(0.0, 0.5))?;
        let corners = if self.map.is_isometric() {
            // The image rises over the cells behind it. It stands on the diamond at its foot.
            let side = (size.x / self.map.tilewidth).max(1.0);
            let side = Point::new(side, side);
            rectangle(self.place(foot)? - side, side).to_vec()
        } else {
            rectangle(top_left, size)
                .into_iter()
                .map(|corner| self.place(corner))
                .collect::<Result<_, _>>()?
        };
        Ok(Figure { outline: Outline::Polygon(corners), anchor })
    }

    fn shape(&self, object: Instance, budget: &Budget) -> Result<Outline, InputError> {
        let place = |point| self.place(to_screen(point, self.map));
        let place_all = |points: &[Point]| -> Result<Vec<Point>, InputError> {
            budget.spend(8 * points.len())?;
            // A polygon with no points is still somewhere.
            let points = if points.is_empty() { &[Point::default()] } else { points };
            points.iter().copied().map(place).collect()
        };
        let shape = object.shape();
        let size = Point::new(object.width().unwrap_or(0.0), object.height().unwrap_or(0.0));
        Ok(match (&shape.polygon, &shape.polyline) {
            (Some(points), _) => Outline::Polygon(place_all(points)?),
            (_, Some(points)) => Outline::Polyline(place_all(points)?),
            _ if shape.point => Outline::Polygon(place_all(&[])?),
            _ if shape.ellipse || shape.capsule => {
                let half = size * Point::new(0.5, 0.5);
                let radii =
                    if shape.capsule { Point::new(half.x.min(half.y), half.x.min(half.y)) } else { half };
                let [first, second] = [radii, size - radii];
                let across =
                    if size.x > size.y { Point::new(0.0, radii.y) } else { Point::new(radii.x, 0.0) };
                let axis = |radius: Point| Ok::<_, InputError>(place(first + radius)? - place(first)?);
                Outline::Rounded {
                    centres: [place(first)?, place(second)?],
                    axes: [axis(Point::new(radii.x, 0.0))?, axis(Point::new(0.0, radii.y))?],
                    body: place_all(&[first - across, first + across, second + across, second - across])?,
                }
            }
            _ => Outline::Polygon(place_all(&rectangle(Point::default(), size))?),
        })
    }
}

fn rectangle(top_left: Point, size: Point) -> [Point; 4] {
    [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| top_left + size * Point::new(x, y))
}

/// The size of a tile object's image, in pixels.
fn image_size(object: Instance, tileset: Option<&Tileset>, map: &Map) -> Point {
    let tile = object.tile;
    let width =
        tile.and_then(|tile| tile.width.or(tile.imagewidth)).or(tileset.and_then(|set| set.tilewidth));
    let height =
        tile.and_then(|tile| tile.height.or(tile.imageheight)).or(tileset.and_then(|set| set.tileheight));
    let known = |length: Option<f64>| length.filter(|&length| length > 0.0);
    Point::new(known(width).unwrap_or(map.tilewidth), known(height).unwrap_or(map.tileheight))
}

/// Which point of its image a tile object's position is, as shares of the width and the height.
fn aligned_point(alignment: Option<&str>, map: &Map) -> Point {
    let (x, y) = match alignment.unwrap_or_default() {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottomleft" => (0.0, 1.0),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        _ if map.is_isometric() => (0.5, 1.0),
        _ => (0.0, 1.0),
    };
    Point::new(x, y)
}
