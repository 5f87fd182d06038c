//! Writes a grid as another program would save it, in a format picked at random.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use fastrand::Rng;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use png::{BitDepth, ColorType};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::{Map, Value, json};

use super::random_texts::encode;
use crate::api::harness::Symbols;
use crate::testing::pick;

/// A query and a body.
pub fn write(grid: &Symbols, rng: &mut Rng) -> (String, Vec<u8>) {
    if rng.usize(..6) == 0 {
        // A random grid may by chance look like an enlargement.
        return (legend(grid, |symbol| format!("#{symbol:02X}00ff")) + "&read_as=pixels", picture(grid, rng));
    }
    let (query, text) = pick(rng, [tmx, tmj, moving_ai, printed, spreadsheet, emoji])(grid, rng);
    let body = if rng.usize(..4) == 0 { json!({"grid": text}).to_string() } else { text };
    (query, encode(&body, rng))
}

fn legend(grid: &Symbols, key: impl Fn(u8) -> String) -> String {
    let entries: Map<_, _> = grid.bytes.iter().map(|&symbol| (key(symbol), json!(symbol as char))).collect();
    form_urlencoded::Serializer::new(String::new())
        .append_pair("legend", &json!(entries).to_string())
        .finish()
}

fn rows(grid: &Symbols, separator: &str, cell: impl Fn(u8) -> String) -> Vec<String> {
    grid.lines()
        .map(|line| line.iter().map(|&symbol| cell(symbol)).collect::<Vec<_>>().join(separator))
        .collect()
}

fn plain(symbol: u8) -> String {
    char::from(symbol).into()
}

pub fn png(cols: usize, rows: usize, colour: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, cols as u32, rows as u32);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette((0..128).flat_map(|index| [index, 0, 255]).collect::<Vec<u8>>());
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn picture(grid: &Symbols, rng: &mut Rng) -> Vec<u8> {
    let (colour, depth, rest): (_, _, &[u8]) = match rng.usize(..4) {
        0 => (ColorType::Indexed, BitDepth::Eight, &[]),
        1 => (ColorType::Rgb, BitDepth::Eight, &[0, 255]),
        2 => (ColorType::Rgba, BitDepth::Eight, &[0, 255, 200]),
        _ => (ColorType::Rgb, BitDepth::Sixteen, &[0, 0, 0, 255, 255]),
    };
    let data: Vec<u8> = grid.bytes.iter().flat_map(|&symbol| [&[symbol], rest].concat()).collect();
    png(grid.cols, grid.rows(), colour, depth, &data)
}

/// Tile ids in base64.
pub fn packed(ids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => packed = compress_to_vec(&*bytes, CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    STANDARD.encode(packed)
}

/// A rectangle of a layer: its x, y, width and height, and its tiles.
type Chunk = ([i64; 4], Vec<u32>);

/// A tile's id is its symbol. A finite map is one chunk. An infinite one has a few, with empty margins.
fn chunks(grid: &Symbols, is_infinite: bool, rng: &mut Rng) -> Vec<Chunk> {
    let (rows, cols) = (grid.rows() as i64, grid.cols as i64);
    let (width, height, margin) =
        if is_infinite { (cols / 2 + 2, 3, rng.i64(0..3)) } else { (cols, rows, 0) };
    let shift = if is_infinite { rng.i64(-40..40) } else { 0 };
    let mut id = |row: i64, col: i64| {
        let is_inside = (0..rows).contains(&row) && (0..cols).contains(&col);
        if is_inside {
            u32::from(grid.bytes[(row * cols + col) as usize]) | pick(rng, [0, 10]) << 28
        } else {
            0
        }
    };
    let mut chunks = Vec::new();
    for top in (-margin..rows).step_by(height as usize) {
        for left in (-margin..cols).step_by(width as usize) {
            let ids =
                (0..width * height).map(|index| id(top + index / width, left + index % width)).collect();
            chunks.push(([left + shift, top - shift, width, height], ids));
        }
    }
    chunks
}

fn tmx(grid: &Symbols, rng: &mut Rng) -> (String, String) {
    let (is_infinite, form) = (rng.bool(), pick(rng, ["csv", "elements", "", "zlib", "gzip", "zstd"]));
    let attributes = match form {
        "csv" => r#"encoding="csv""#.into(),
        "elements" => String::new(),
        _ => format!(r#"encoding="base64" compression="{form}""#),
    };
    let piece = |([x, y, width, height], ids): Chunk| {
        let data = match form {
            "csv" => ids.iter().map(u32::to_string).collect::<Vec<_>>().join(",\r\n"),
            "elements" => ids.iter().map(|id| format!(r#"<tile gid="{id}"/>"#)).collect(),
            _ => packed(&ids, form),
        };
        let chunk = format!(r#"<chunk x="{x}" y="{y}" width="{width}" height="{height}">{data}</chunk>"#);
        format!("\n  {}\n", if is_infinite { chunk } else { data })
    };
    let data: String = chunks(grid, is_infinite, rng).into_iter().map(piece).collect();
    let tile = |id| format!(r#"<tile id="{id}" type="class {id}"/>"#);
    let map = format!(
        r#"<?xml version="1.0"?><map width="{}" height="{}" infinite="{}"><tileset firstgid="0">{}</tileset>
           <group><layer><data {attributes}>{data}</data></layer></group></map>"#,
        grid.cols,
        grid.rows(),
        u8::from(is_infinite),
        (0..128).map(tile).collect::<String>(),
    );
    (legend(grid, |symbol| format!("class {symbol}")), map)
}

fn tmj(grid: &Symbols, rng: &mut Rng) -> (String, String) {
    let (is_infinite, form) = (rng.bool(), pick(rng, ["array", "", "zlib", "gzip", "zstd"]));
    let piece = |([x, y, width, height], ids): Chunk| {
        let data = if form == "array" { json!(ids) } else { json!(packed(&ids, form)) };
        json!({"x": x, "y": y, "width": width, "height": height, "data": data})
    };
    let mut pieces: Vec<Value> = chunks(grid, is_infinite, rng).into_iter().map(piece).collect();
    let mut layer = if is_infinite { json!({"chunks": pieces}) } else { pieces.remove(0) };
    layer["compression"] = json!(if form == "array" { "" } else { form });
    let map = json!({"height": grid.rows(), "infinite": is_infinite, "layers": [layer], "width": grid.cols});
    (legend(grid, |symbol| symbol.to_string()), format!("{map:#}").replace('/', "\\/"))
}

fn moving_ai(grid: &Symbols, _: &mut Rng) -> (String, String) {
    let rows = rows(grid, "", |symbol| if symbol == b'#' { "T".into() } else { plain(symbol) }).join("\n");
    let text = format!("type octile\nheight {}\nwidth {}\nmap\n{rows}\n", grid.rows(), grid.cols);
    (legend(grid, plain).repeat(grid.bytes.contains(&b'@').into()), text)
}

/// 0 and 1 as a program may print them.
fn number_style(rng: &mut Rng) -> impl Fn(u8) -> Option<String> + use<> {
    let [zero, one] = pick(rng, [["0", "1"], ["0.", "1."], ["0.000e+00", "1.000e+00"], ["False", "True"]]);
    move |symbol| [(b'0', zero), (b'1', one)].iter().find(|pair| pair.0 == symbol).map(|pair| pair.1.into())
}

fn printed(grid: &Symbols, rng: &mut Rng) -> (String, String) {
    let ([open, close], gap) = (pick(rng, [["[", "]"], ["{", "}"], ["(", ")"]]), pick(rng, [",", ", ", " "]));
    let (number, quote) = (number_style(rng), pick(rng, ["'", "\"", ""]));
    let cell = |symbol| number(symbol).unwrap_or(format!("{quote}{}{quote}", plain(symbol)));
    let is_flat = rng.usize(..4) == 0;
    let rows: Vec<String> = if is_flat {
        rows(grid, "", plain).iter().map(|row| format!("'{row}'")).collect()
    } else {
        rows(grid, gap, cell).iter().map(|row| format!("{open}{row}{close}")).collect()
    };
    let mut array = rows.join(&format!("{gap}\n")) + pick(rng, ["", gap]);
    if is_flat || grid.rows() == 1 || rng.bool() {
        array = format!("{open}{array}{close}");
    }
    let wrapper =
        pick(rng, ["?", "grid = ?", "np.array(?, dtype=int)", "int[][] a = ?;", "```py\nmaze=?\n```"]);
    (String::new(), wrapper.replace('?', &array))
}

fn spreadsheet(grid: &Symbols, rng: &mut Rng) -> (String, String) {
    let (separator, number) = (pick(rng, [",", ";", "\t"]), number_style(rng));
    let mut lines = rows(grid, separator, |symbol| number(symbol).unwrap_or(plain(symbol)));
    if grid.cols == 1 || rng.bool() {
        let separator = if grid.cols == 1 { "," } else { separator };
        lines = lines.iter().enumerate().map(|(index, line)| format!("{index}{separator}{line}")).collect();
        lines.insert(0, (0..grid.cols).map(|col| format!("{separator}{col}")).collect());
    } else {
        lines.insert(0, format!("sep={separator}"));
        lines.insert(1, separator.repeat(grid.cols));
        if rng.bool() {
            lines.insert(1, format!("The cellar{}", separator.repeat(grid.cols - 1)));
        }
        lines.push(separator.repeat(grid.cols));
    }
    (String::new(), lines.join("\r\n"))
}

fn emoji(grid: &Symbols, rng: &mut Rng) -> (String, String) {
    let pictogram = |symbol: u8| char::from_u32(0x1F400 + u32::from(symbol)).unwrap();
    let tail = pick(rng, ["", "\u{200D}🔥", "\u{301}"]);
    let rows = rows(grid, pick(rng, ["", ","]), |symbol| format!("{}\u{FE0F}{tail}", pictogram(symbol)));
    (legend(grid, |symbol| format!("{}{tail}", pictogram(symbol))), rows.join("\n") + "\n")
}
