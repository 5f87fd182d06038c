//! A maze as a Tiled map and as a picture.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::json;

use crate::mazes::Maze;

/// A name, a query and a body.
pub type Form = (&'static str, &'static str, Vec<u8>);

const LEGEND: &str = r#"?legend={"walls":"1"}"#;
/// Tiled's default.
const CHUNK_SIDE: usize = 16;

pub fn forms(maze: &Maze) -> Vec<Form> {
    let side = maze.side;
    let ids: Vec<u32> = maze.cells.iter().map(|&cell| if cell == b'#' { 217 } else { 0 }).collect();
    let tmx = |attributes: &str, data: String| {
        let size =
            format!(r#"width="{side}" height="{side}" infinite="{}""#, u8::from(data.starts_with("<chunk")));
        format!(r#"<map {size}><layer name="walls"><data {attributes}>{data}</data></layer></map>"#)
            .into_bytes()
    };
    let csv = ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let zstd = compress_to_vec(&*bytes(&ids), CompressionLevel::Fastest);
    let elements = ids.iter().map(|id| format!(r#"<tile gid="{id}"/>"#)).collect();
    let tmj = json!({"width": side, "height": side, "layers": [{"name": "walls", "data": ids}]});
    let zipped = r#"encoding="base64" compression="zlib""#;
    vec![
        ("TMX, CSV", LEGEND, tmx(r#"encoding="csv""#, csv)),
        ("TMX, base64", LEGEND, tmx(r#"encoding="base64""#, STANDARD.encode(bytes(&ids)))),
        ("TMX, zlib", LEGEND, tmx(zipped, zlib(&ids))),
        ("TMX, zstd", LEGEND, tmx(r#"encoding="base64" compression="zstd""#, STANDARD.encode(zstd))),
        ("TMX, zlib, infinite", LEGEND, tmx(zipped, chunks(&ids, side))),
        ("TMX, `<tile>` elements", LEGEND, tmx("", elements)),
        ("TMJ, array", LEGEND, tmj.to_string().into()),
        ("PNG, grey", "", picture(maze, png::ColorType::Grayscale)),
        (
            "PNG, RGB, legend",
            r##"?legend={"#000000":"1","#ff0000":"1"}"##,
            picture(maze, png::ColorType::Rgb),
        ),
    ]
}

fn bytes(ids: &[u32]) -> Vec<u8> {
    ids.iter().flat_map(|id| id.to_le_bytes()).collect()
}

fn zlib(ids: &[u32]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&bytes(ids)).unwrap();
    STANDARD.encode(encoder.finish().unwrap())
}

fn chunks(ids: &[u32], side: usize) -> String {
    let chunk = |x: usize, y: usize| {
        let (width, height) = (CHUNK_SIDE.min(side - x), CHUNK_SIDE.min(side - y));
        let inside: Vec<u32> =
            (y..y + height).flat_map(|row| &ids[row * side + x..][..width]).copied().collect();
        format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{}</chunk>"#, zlib(&inside))
    };
    let starts = || (0..side).step_by(CHUNK_SIDE);
    starts().flat_map(|y| starts().map(move |x| chunk(x, y))).collect()
}

fn picture(maze: &Maze, colour: png::ColorType) -> Vec<u8> {
    let pixel = |&cell: &u8| std::iter::repeat_n(if cell == b'#' { 0 } else { 255 }, colour.samples());
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, maze.side as u32, maze.side as u32);
    encoder.set_color(colour);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&maze.cells.iter().flat_map(pixel).collect::<Vec<_>>())
        .unwrap();
    file
}
