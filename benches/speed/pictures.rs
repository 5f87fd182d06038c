//! Reading a picture of rooms, beside decoding it alone.

use std::io::Cursor;

use image::{DynamicImage, GrayImage, ImageFormat, Luma};

use crate::mazes::Maze;
use crate::timing::{best_of, post, shown};

const LINE: u32 = 2;
const PITCH: u32 = 16;
const MARGIN: u32 = 20;
/// About 400 thousand and 4 million pixels.
const ROOM_COUNTS: [u32; 2] = [37, 122];

type Form = (&'static str, ImageFormat, fn(GrayImage) -> DynamicImage);

const FORMS: [Form; 4] = [
    ("PNG, grey", ImageFormat::Png, DynamicImage::from),
    ("PNG, RGB", ImageFormat::Png, in_colour),
    ("PNG, RGB, smoothed", ImageFormat::Png, |picture| in_colour(image::imageops::fast_blur(&picture, 0.8))),
    ("JPEG", ImageFormat::Jpeg, in_colour),
];

pub fn report() {
    println!("\n| Rooms as | Read, 634² | Read, 1994² | Decode alone, 1994² |\n|---|--:|--:|--:|");
    for (name, format, convert) in FORMS {
        let [(small, _), (large, decoding)] = ROOM_COUNTS.map(|count| {
            let mut file = Cursor::new(Vec::new());
            convert(drawn(count)).write_to(&mut file, format).unwrap();
            let file = file.into_inner();
            let (reading, answer) = best_of(|| post("/read/level", &file));
            let rows = serde_json::from_slice::<serde_json::Value>(&answer).unwrap()["grid"]
                .as_array()
                .map(Vec::len);
            assert_eq!(rows, Some(count as usize), "{name} was misread");
            (reading, best_of(|| image::load_from_memory(&file).unwrap()).0)
        });
        println!("| {name} | {} | {} | {} |", shown(small), shown(large), shown(decoding));
    }
}

fn in_colour(picture: GrayImage) -> DynamicImage {
    DynamicImage::from(picture).to_rgb8().into()
}

/// Draws corridors between that many rooms each way.
fn drawn(count: u32) -> GrayImage {
    let maze = Maze::corridors(2 * count as usize - 1);
    // The outer wall is 0 and twice the count. The maze's own cells lie between.
    let place = |pixel: u32| {
        let inside = pixel.checked_sub(MARGIN).filter(|&inside| inside < count * PITCH + LINE)?;
        Some((inside / PITCH * 2 + u32::from(inside % PITCH >= LINE)) as usize)
    };
    let is_wall = |(row, col): (usize, usize)| {
        [row, col].iter().any(|place| !(1..=maze.side).contains(place))
            || maze.cells[(row - 1) * maze.side + col - 1] == b'#'
    };
    let side = count * PITCH + LINE + 2 * MARGIN;
    GrayImage::from_fn(side, side, |x, y| {
        Luma([if place(y).zip(place(x)).is_some_and(is_wall) { 0 } else { 255 }])
    })
}
