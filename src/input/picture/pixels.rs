//! A decoded picture, and the squares that it is made of.

use std::io::{BufRead, Seek};

use png::{Decoder, Limits, Transformations};

use super::colour::Colour;
use crate::budget::{Budget, Stop};
use crate::input::context::Context;
use crate::input::error::{InputError, Malformed};
use crate::input::metered;

/// The decoder may hold this much for chunks other than the pixels.
const MAX_CHUNK_BYTES: usize = 1 << 20;

pub struct Pixels {
    pub width: usize,
    pub height: usize,
    channels: usize,
    /// A byte for each channel of each pixel, row by row.
    bytes: Vec<u8>,
}

impl Pixels {
    pub fn decode(png: &[u8], context: Context) -> Result<Self, InputError> {
        metered::read(png, context.budget, |source| Self::read(source, context))
    }

    fn read(source: impl BufRead + Seek, context: Context) -> Result<Self, InputError> {
        let damaged = |error| Malformed::damaged("PNG", error);
        let mut decoder = Decoder::new(source);
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        let pixel_count = context.cell_count(height as usize, width as usize)?;

        // The decoder keeps a few rows, at up to eight bytes a pixel.
        let working_bytes = 4 * 8 * width as usize + MAX_CHUNK_BYTES;
        context.budget.charge(working_bytes)?;
        decoder.set_limits(Limits { bytes: working_bytes });
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut bytes = context.budget.vec(0, pixel_count * reader.output_color_type().0.samples())?;
        let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
        reader.finish().map_err(damaged)?;
        bytes.truncate(frame.buffer_size());
        let [width, height] = [frame.width, frame.height].map(|side| side as usize);
        Ok(Self { width, height, channels: frame.color_type.samples(), bytes })
    }

    /// The colour of each square of `side` pixels, row by row.
    pub fn rows(&self, side: usize) -> impl Iterator<Item = impl Iterator<Item = Colour>> {
        let rows = self.bytes.chunks_exact(self.width * self.channels).step_by(side);
        rows.map(move |row| {
            row.chunks_exact(side * self.channels).map(|square| Colour::of(&square[..self.channels]))
        })
    }

    /// The side of the largest squares of one colour each that tile the picture. It is 1 if there is only one colour.
    pub fn square_side(&self, budget: &Budget) -> Result<usize, Stop> {
        let mut side = gcd(self.width, self.height);
        let mut has_edges = false;
        let rows = || self.bytes.chunks_exact(self.width * self.channels);
        let colours = |row| <[u8]>::chunks_exact(row, self.channels).map(Colour::of);
        let above = [None].into_iter().chain(rows().map(Some));
        for (y, (row, above)) in rows().zip(above).enumerate() {
            if side == 1 {
                break;
            }
            budget.spend(1 + self.width / 4)?;
            if above.is_some_and(|above| above == row || colours(above).eq(colours(row))) {
                continue;
            }
            let changes =
                (1..).zip(colours(row).zip(colours(row).skip(1))).filter(|(_, (left, right))| left != right);
            for edge in changes.map(|(x, _)| x).chain((y > 0).then_some(y)) {
                side = gcd(side, edge);
                has_edges = true;
            }
        }
        Ok(if has_edges { side } else { 1 })
    }
}

/// The greatest common divisor.
fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
