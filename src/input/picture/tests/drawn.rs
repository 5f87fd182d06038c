//! Mazes are drawn as a puzzle book or a generator would, and must be read back to the same walls.

use std::io::Cursor;

use fastrand::Rng;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::api::Limits;
use crate::api::harness::{post, post_within, refuses};
use crate::budget::{Allowance, Budget};
use crate::input::tests::plan::Plan;
use crate::testing::{pick, seeded};

const BLACK: [u8; 3] = [0, 0, 0];
const WHITE: [u8; 3] = [255, 255, 255];
const RED: [u8; 3] = [255, 0, 0];

#[derive(Clone, Copy, Debug)]
struct Style {
    line: u32,
    way: u32,
    margin: u32,
    ink: [u8; 3],
    paper: [u8; 3],
}

const BOOK: Style = Style { line: 2, way: 14, margin: 30, ink: BLACK, paper: WHITE };

impl Style {
    /// One in four has walls as wide as its ways, and so is one of squares.
    fn random(rng: &mut Rng) -> Self {
        let (line, way) = match (rng.u32(1..=5), rng.u32(6..=12)) {
            (_, side) if rng.u8(..4) == 0 => (side, side),
            (line, _) => (line, rng.u32((2 * line).max(7)..=18)),
        };
        let dark = [rng.u8(..110), rng.u8(..60), rng.u8(..140)];
        let light = [rng.u8(220..), rng.u8(220..), rng.u8(190..)];
        let (ink, paper) = match rng.u8(..4) {
            0 if line < way => (light, dark),
            0 | 1 => (dark, light),
            _ => (BLACK, WHITE),
        };
        Self { line, way, margin: pick(rng, [0, 1, 7, 30]), ink, paper }
    }

    /// Where a row or a column of the plan begins.
    fn place(self, number: usize) -> u32 {
        self.margin + (number as u32).div_ceil(2) * self.line + number as u32 / 2 * self.way
    }

    fn draw(self, plan: &Plan) -> RgbImage {
        let [width, height] = [plan.0[0].len(), plan.0.len()].map(|count| self.place(count) + self.margin);
        let mut picture = RgbImage::from_pixel(width, height, Rgb(self.paper));
        for (row, cells) in plan.0.iter().enumerate() {
            for col in (0..cells.len()).filter(|&col| cells[col]) {
                let [x, y] = [self.place(col), self.place(row)];
                fill(&mut picture, [x, y], [self.place(col + 1) - x, self.place(row + 1) - y], self.ink);
            }
        }
        // These stand for the letters of a caption.
        for letter in (0..6).filter(|_| self.margin >= 30) {
            fill(&mut picture, [20 + 7 * letter, height - 20], [3, 8], self.ink);
        }
        picture
    }

    /// Whether an answer of `/read` has the plan's walls.
    fn shows(self, plan: &Plan, answer: &Value) -> bool {
        if self.line < self.way { Plan::of_rooms(answer) == *plan } else { Plan::of_squares(answer) == *plan }
    }
}

fn fill(picture: &mut RgbImage, [x, y]: [u32; 2], [width, height]: [u32; 2], colour: [u8; 3]) {
    imageops::replace(picture, &RgbImage::from_pixel(width, height, Rgb(colour)), x.into(), y.into());
}

fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(picture: &RgbImage) -> Vec<u8> {
    saved(picture.clone(), ImageFormat::Png)
}

fn jpeg(picture: &RgbImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, quality).encode_image(picture).unwrap();
    file
}

fn scaled(picture: &RgbImage, scale: f32, rng: &mut Rng) -> RgbImage {
    let [width, height] =
        [picture.width(), picture.height()].map(|side| (side as f32 * scale).round() as u32);
    imageops::resize(
        picture,
        width,
        height,
        pick(rng, [FilterType::Triangle, FilterType::CatmullRom, FilterType::Lanczos3]),
    )
}

/// Has at least that many rooms each way.
fn random_maze(least: usize, rng: &mut Rng) -> (Plan, Style) {
    (Plan::random(rng.usize(least..=9), rng.usize(least..=9), rng), Style::random(rng))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_maze_is_read_back_in_any_style_and_at_any_scale(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (plan, style) = random_maze(4, rng);
        let scale = pick(rng, [1.0, 1.0, 0.9, 1.3]) * if rng.bool() { 1.0 + rng.f32() / 4.0 } else { 1.0 };
        let answer = post("read/level", png(&scaled(&style.draw(&plan), scale, rng)));
        prop_assert!(answer["code"].is_null() && style.shows(&plan, &answer), "{style:?} at {scale}: {answer}");
    }

    #[test]
    fn a_noisy_maze_has_the_same_walls_or_is_refused(seed: u64) {
        check_noisy_maze(seed);
    }
}

fn check_noisy_maze(seed: u64) {
    let rng = &mut Rng::with_seed(seed);
    let (plan, style) = random_maze(2, rng);
    let mut picture = scaled(&style.draw(&plan), 0.6 + rng.f32(), rng);
    let strength = pick(rng, [0, 8, 20, 40, 90]);
    picture.iter_mut().for_each(|value| *value = value.saturating_add_signed(rng.i8(-strength..=strength)));
    for _ in 0..pick(rng, [0, 0, 3, 30]) {
        let (x, y) = (rng.u32(..picture.width()), rng.u32(..picture.height()));
        picture.put_pixel(x, y, Rgb(pick(rng, [BLACK, WHITE, RED])));
    }
    let file = if rng.bool() { jpeg(&picture, rng.u8(20..=95)) } else { png(&picture) };
    // Without this, a picture in which no cells are found would be read by its pixels.
    let answer = post("read/level?read_as=cells", file);
    assert!(
        answer["code"].is_string() || style.shows(&plan, &answer),
        "{style:?}, noise {strength}: {answer}"
    );
}

#[test]
fn noise_does_not_make_squares_of_rooms_or_of_larger_squares() {
    [12_509_708_660_856_010_182, 4_574_477_628_382_908_363, 14_172_426_451_880_586_063]
        .into_iter()
        .for_each(check_noisy_maze);
}

fn book() -> (Plan, RgbImage) {
    let plan = Plan::random(6, 8, &mut Rng::with_seed(1));
    let picture = BOOK.draw(&plan);
    (plan, picture)
}

#[test]
fn every_format_gives_the_same_maze_with_its_ends_and_its_place() {
    let (plan, picture) = book();
    let grey = DynamicImage::from(picture.clone()).to_luma8();
    let pgm = |kind: &str| format!("{kind}\n# a maze\n{} {}\n255\n", grey.width(), grey.height());
    let numbers: String = grey.iter().map(|value| format!("{value}\n")).collect();
    let files = [
        png(&picture),
        saved(DynamicImage::from(picture.clone()).to_rgba16(), ImageFormat::Png),
        saved(picture.clone(), ImageFormat::Gif),
        saved(picture.clone(), ImageFormat::Bmp),
        jpeg(&picture, 75),
        [pgm("P5").as_bytes(), &grey].concat(),
        (pgm("P2") + &numbers).into_bytes(),
    ];
    let distance = post("solve/level", plan.drawing("+-|", 3))["distance"].as_u64().unwrap();
    for file in files {
        assert_eq!(Plan::of_rooms(&post("read/level", &file)), plan);
        let answer = post("solve/level", &file);
        assert_eq!(answer["distance"], distance);
        for (field, pixels) in [("left", 31.0), ("top", 31.0), ("cell_width", 16.0), ("cell_height", 16.0)] {
            assert!((answer["picture"][field].as_f64().unwrap() - pixels).abs() < 0.1, "{answer}");
        }
        refuses("level", &file[..file.len() * 3 / 4], "malformed_body", "is damaged");
    }
}

#[test]
fn rooms_are_for_a_level_and_their_cells_must_be_meant() {
    let file = png(&book().1);
    refuses("keys", &file, "invalid_field", "only a level");
    refuses("break-wall?read_as=cells", &file, "invalid_field", "only a level");
    refuses("level?start=0,0&goal=0,1", &file, "invalid_field", "may count rooms or pixels");
    assert_eq!(post("solve/level?start=0,0&goal=0,0&read_as=cells", &file)["distance"], 0);
    assert_eq!(post("solve/level?start=0,0&read_as=cells", &file)["code"], "missing_exit");
}

#[test]
fn a_named_colour_counts_at_the_middle_of_a_room() {
    let target = r##"level?legend={"#ff0000":"start","#00ff00":"exit"}"##;
    let marked = |marks: &[([u32; 2], [u8; 3])]| {
        let (_, mut picture) = book();
        marks.iter().for_each(|&(place, colour)| fill(&mut picture, place, [4, 4], colour));
        png(&picture)
    };
    let [start, exit] = [([37, 37], RED), ([53, 69], [0, 255, 0])];
    let answer = post(
        &format!("solve/{target}&include_path"),
        marked(&[start, exit, ([85, 85], BLACK), ([101, 53], [0, 0, 255])]),
    );
    let path = answer["path"].as_array().unwrap();
    assert_eq!([&path[0], &path[path.len() - 1]], [&json!([0, 0]), &json!([2, 1])]);
    refuses(target, marked(&[start, exit, ([80, 80], RED)]), "invalid_field", "x=80, y=80");
    refuses(target, marked(&[start, ([50, 66], [0, 255, 0])]), "invalid_field", "not at the middle");
    refuses(target, marked(&[start, exit, ([85, 85], [0, 250, 0])]), "unknown_symbol", "#00fa00");
}

#[test]
fn what_lies_in_a_doorway_is_a_route_or_is_in_doubt() {
    let (plan, clean) = book();
    let doorway = (2..plan.0[5].len() - 1).step_by(2).find(|&col| !plan.0[5][col]).unwrap();
    let [x, y] = [BOOK.place(doorway), BOOK.place(5)];
    let with = |place, size, colour| {
        let mut picture = clean.clone();
        fill(&mut picture, place, size, colour);
        png(&picture)
    };
    assert_eq!(Plan::of_rooms(&post("read/level", with([x - 8, y + 6], [18, 2], RED))), plan);
    for (size, colour) in [([2, 14], RED), ([2, 14], [190; 3]), ([2, 8], BLACK)] {
        refuses("level", with([x, y], size, colour), "invalid_field", "neither found nor ruled out");
    }
}

#[test]
fn what_is_no_regular_maze_is_refused() {
    let rings = RgbImage::from_fn(200, 200, |x, y| {
        let radius = (x as f32 - 100.0).hypot(y as f32 - 100.0) as u32;
        Rgb(if radius < 92 && radius % 15 < 2 && !(95..105).contains(&x) { BLACK } else { WHITE })
    });
    let (_, maze) = book();
    let slanted = RgbImage::from_fn(maze.width(), maze.height(), |x, y| {
        *maze.get_pixel(x, (y + x / 12).min(maze.height() - 1))
    });
    for (puzzle, picture) in [("level", &rings), ("break-wall", &rings), ("level", &slanted)] {
        refuses(puzzle, png(picture), "invalid_field", "no regular maze");
    }
    let photo = RgbImage::from_fn(200, 200, |x, y| Rgb([x as u8, y as u8, (x * y / 160) as u8]));
    refuses("level", jpeg(&photo, 80), "unknown_symbol", "A photo");

    let mut page = RgbImage::from_pixel(maze.width() + 40, 2 * maze.height(), Rgb(WHITE));
    imageops::replace(&mut page, &maze, 0, 0);
    imageops::replace(&mut page, &maze, 40, maze.height().into());
    assert!(post("solve/level", png(&page))["code"].is_string(), "two mazes on a page");
}

#[test]
fn a_picture_that_declares_too_many_pixels_is_refused_before_it_is_decoded() {
    let small = RgbImage::from_pixel(8, 8, Rgb(WHITE));
    let with = |mut file: Vec<u8>, place: usize, size: &[u8]| {
        file[place..][..size.len()].copy_from_slice(size);
        file
    };
    let frame = memchr::memmem::find(&jpeg(&small, 80), b"\xFF\xC0").unwrap();
    let files = [
        with(jpeg(&small, 80), frame + 5, &[0x70; 4]),
        with(saved(small.clone(), ImageFormat::Gif), 6, &[0x70; 4]),
        with(saved(small, ImageFormat::Bmp), 18, &[0, 0x70, 0, 0, 0, 0x70, 0, 0]),
        b"P5 30000 30000 255\n".to_vec(),
    ];
    let allowance = Allowance { work: 100_000, bytes: 4 << 20 };
    for file in files {
        let limits = Limits { max_cells: 1 << 20, ..Limits::NONE };
        assert_eq!(
            post_within("read/level", &file, limits, &Budget::new(&allowance))["code"],
            "grid_too_large"
        );
    }
}
