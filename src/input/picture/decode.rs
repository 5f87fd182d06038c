//! From a picture's file to its pixels. Their number is checked, and their memory charged, before any is decoded.

use std::io::{BufRead, Seek};

use image::metadata::Orientation;
use image::{ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use memchr::memmem;

use super::pixels::Pixels;
use crate::input::context::Context;
use crate::input::error::{InputError, Malformed};
use crate::input::{foreign, metered};
use crate::maze::GridError;

/// A decoder may hold this much before the size is known: a row, and what the file has besides its pixels.
const MAX_HEADER_BYTES: usize = 2 << 20;
const PNG_END: &[u8] = b"IEND\xAE\x42\x60\x82";
const JPEG_SCAN: &[u8] = b"\xFF\xDA";
const JPEG_END: &[u8] = b"\xFF\xD9";
/// A JPEG cannot be stopped while it is decoded, and each scan is a pass over its pixels. Encoders write about ten.
const MAX_JPEG_SCANS: usize = 32;

/// Returns the format of a picture that can be read. A text may begin as a BMP or a PGM does, so those get a closer look.
pub fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().filter(|format| match format {
        ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif => true,
        ImageFormat::Bmp => bytes.iter().take(18).any(|&byte| byte == 0),
        ImageFormat::Pnm => foreign::is_netpbm(bytes),
        _ => false,
    })
}

fn name_of(format: ImageFormat) -> &'static str {
    match format {
        ImageFormat::Png => "PNG",
        ImageFormat::Jpeg => "JPEG",
        ImageFormat::Gif => "GIF",
        ImageFormat::Bmp => "BMP",
        _ => "PGM",
    }
}

pub fn decode(file: &[u8], format: ImageFormat, context: Context) -> Result<Pixels, InputError> {
    metered::read(file, context.budget, |source| decode_from(source, file, format, context))
}

fn decode_from(
    source: impl BufRead + Seek,
    file: &[u8],
    format: ImageFormat,
    context: Context,
) -> Result<Pixels, InputError> {
    let refusal = |error| match error {
        ImageError::Limits(_) => GridError::TooLarge { max_cells: context.max_cells }.into(),
        error => InputError::from(Malformed::damaged(name_of(format), error)),
    };
    let is_jpeg = format == ImageFormat::Jpeg;
    let working = context.budget.scope();
    // The JPEG decoder copies the file, into a vector that may be twice as large.
    let header_bytes = MAX_HEADER_BYTES + if is_jpeg { 2 * file.len() } else { 0 };
    let mut reader = ImageReader::with_format(source, format);
    reader.limits(limits_of(MAX_HEADER_BYTES));
    working.charge(header_bytes)?;
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let [width, height] = <[u32; 2]>::from(decoder.dimensions()).map(|side| side as usize);
    let pixel_count = context.cell_count(height, width)?;
    let passes = expect_whole(file, format)?;
    if is_jpeg && decoder.orientation().map_err(refusal)? != Orientation::NoTransforms {
        return Err(Malformed::TurnedPicture.into());
    }

    // Each decoder keeps a few rows. A progressive JPEG also keeps two bytes for each sample, and a GIF a whole frame.
    let per_pixel = match format {
        ImageFormat::Jpeg | ImageFormat::Gif => 8,
        _ => 0,
    };
    let working_bytes = 128 * width + per_pixel * pixel_count;
    working.charge(working_bytes)?;
    decoder.set_limits(limits_of(MAX_HEADER_BYTES + working_bytes)).map_err(refusal)?;
    let colour_type = decoder.color_type();
    let mut bytes = context.budget.vec(0, decoder.total_bytes() as usize)?;
    context.budget.spend(passes * pixel_count / 4)?;
    decoder.read_image(&mut bytes).map_err(refusal)?;

    let channels = usize::from(colour_type.channel_count());
    if colour_type.bytes_per_pixel() > colour_type.channel_count() {
        for sample in 0..pixel_count * channels {
            bytes[sample] = (u16::from_ne_bytes([bytes[2 * sample], bytes[2 * sample + 1]]) >> 8) as u8;
        }
        bytes.truncate(pixel_count * channels);
    }
    Ok(Pixels { width, height, channels, bytes })
}

fn limits_of(max_bytes: usize) -> Limits {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(max_bytes as u64);
    limits
}

/// Refuses a file that is cut short, which the decoders would let pass. Returns how many passes its decoding takes.
fn expect_whole(file: &[u8], format: ImageFormat) -> Result<usize, Malformed> {
    let (is_whole, passes) = match format {
        ImageFormat::Png => (memmem::rfind(file, PNG_END).is_some(), 1),
        ImageFormat::Jpeg => (
            memmem::rfind(file, JPEG_END) > memmem::rfind(file, JPEG_SCAN),
            memmem::find_iter(file, JPEG_SCAN).count(),
        ),
        _ => (true, 1),
    };
    match (is_whole, passes) {
        (false, _) => Err(Malformed::damaged(name_of(format), "its end is missing")),
        (true, ..=MAX_JPEG_SCANS) => Ok(passes),
        (true, _) => Err(Malformed::damaged(name_of(format), "it has too many scans")),
    }
}
