//! A PNG picture, with a pixel for each cell.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, Seek};

use png::{Decoder, Limits, OutputInfo, Transformations};

use super::builder::Builder;
use super::context::{Context, Parsed};
use super::error::{InputError, LegendError, Malformed};
use super::found::{Found, SymbolKind};
use super::legend::Legend;
use super::metered;
use super::quote::quoted;
use super::raw_grid::Meaning;
use super::warning::Warning;
use crate::budget::{Budget, Stop};

/// The decoder may hold this much for chunks other than the pixels.
const MAX_CHUNK_BYTES: usize = 1 << 20;

type Rgb = [u8; 3];

pub fn read(bytes: &[u8], legend: &Legend, context: Context) -> Result<Parsed, InputError> {
    let mut colours = Colours::new(legend)?;
    let bytes_before = context.budget.bytes_held();
    let (pixels, info) = metered::read(bytes, context.budget, |source| decode(source, context))?;
    let decoding_bytes = context.budget.bytes_held() - bytes_before;

    if context.is_survey {
        return Ok(list_colours(&pixels, &info, context.budget)?.into());
    }

    let mut builder = Builder::new(legend, pixels.len() / info.color_type.samples(), context)?;
    for row in pixels.chunks_exact(info.line_size) {
        for pixel in row.chunks_exact(info.color_type.samples()) {
            builder.meaning(colours.meaning(opaque_colour(pixel)))?;
        }
        builder.end_row()?;
    }
    context.budget.refund(decoding_bytes);
    Ok(Parsed { warnings: colours.warnings(legend), ..builder.finish()?.into() })
}

/// The pixels, with a byte for each channel.
fn decode(source: impl BufRead + Seek, context: Context) -> Result<(Vec<u8>, OutputInfo), InputError> {
    let damaged = |error| Malformed::damaged("PNG", error);
    let mut decoder = Decoder::new(source);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let cell_count = context.cell_count(height as usize, width as usize)?;

    // The decoder keeps a few rows, at up to eight bytes a pixel.
    let working_bytes = 4 * 8 * width as usize + MAX_CHUNK_BYTES;
    context.budget.charge(working_bytes)?;
    decoder.set_limits(Limits { bytes: working_bytes });
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = context.budget.vec(0, cell_count * reader.output_color_type().0.samples())?;
    let info = reader.next_frame(&mut pixels).map_err(damaged)?;
    reader.finish().map_err(damaged)?;
    pixels.truncate(info.buffer_size());
    Ok((pixels, info))
}

fn list_colours(pixels: &[u8], info: &OutputInfo, budget: &Budget) -> Result<Found, Stop> {
    let mut found = Found::default();
    let mut seen = BTreeSet::new();
    for colour in pixels.chunks_exact(info.color_type.samples()).map(opaque_colour) {
        budget.spend(1)?;
        if let Some([red, green, blue]) = colour.filter(|&colour| !found.is_full() && seen.insert(colour)) {
            found.add(SymbolKind::Colour, format_args!("#{red:02x}{green:02x}{blue:02x}"));
        }
    }
    Ok(found)
}

#[inline]
fn opaque_colour(pixel: &[u8]) -> Option<Rgb> {
    match *pixel {
        [grey] | [grey, 128..=255] => Some([grey; 3]),
        [red, green, blue] | [red, green, blue, 128..=255] => Some([red, green, blue]),
        _ => None,
    }
}

#[inline]
fn is_dark(colour: Rgb) -> bool {
    let [red, green, blue] = colour.map(u32::from);
    299 * red + 587 * green + 114 * blue < 128_000
}

/// The colours that a legend names.
struct Colours {
    /// Each has its meaning, and whether a pixel has had it.
    named: BTreeMap<Rgb, (Meaning, bool)>,
    other: Option<Meaning>,
}

impl Colours {
    fn new(legend: &Legend) -> Result<Self, LegendError> {
        if let Some(name) = legend.long_names().find(|name| parse_colour(name).is_none()) {
            return Err(LegendError::NoColour(quoted(name)));
        }
        let mut named = BTreeMap::new();
        for (name, meaning) in legend.all_names() {
            if let Some(colour) = parse_colour(name)
                && named.insert(colour, (meaning, false)).is_some()
            {
                return Err(LegendError::Repeated(quoted(name)));
            }
        }
        Ok(Self { named, other: legend.other() })
    }

    /// `None` is a transparent pixel.
    #[inline]
    fn meaning(&mut self, colour: Option<Rgb>) -> Meaning {
        if let Some((meaning, is_used)) = colour.and_then(|colour| self.named.get_mut(&colour)) {
            *is_used = true;
            return *meaning;
        }
        self.other.unwrap_or(if colour.is_some_and(is_dark) { Meaning::WALL } else { Meaning::FLOOR })
    }

    /// A picture has no characters and no tile numbers, so such keys are unused too.
    fn warnings(&self, legend: &Legend) -> Vec<Warning> {
        let is_used = |key: &str| parse_colour(key).is_some_and(|colour| self.named[&colour].1);
        Warning::unused_names(legend.keys().filter(|&key| key != "other" && !is_used(key)))
    }
}

fn parse_colour(name: &str) -> Option<Rgb> {
    let is_hex = |digits: &&str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let [_, colour @ ..] =
        u32::from_str_radix(name.strip_prefix('#').filter(is_hex)?, 16).ok()?.to_be_bytes();
    Some(colour)
}
