//! Unpacks the tiles of a layer. No more comes out than the layer declares.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::map::{Data, FORMAT, Layer};
use crate::budget::Budget;
use crate::input::error::{InputError, Malformed};
use crate::input::quote::quoted;
use crate::input::{metered, number};

pub const ID_BYTES: usize = 4;
/// This many bytes are unpacked between two calls on the budget.
const PIECE: usize = 1 << 16;
/// zstd keeps a window of what it has unpacked. Unless told otherwise, its encoder uses none larger than this, or than
/// the data.
const MIN_ZSTD_WINDOW: usize = 8 << 20;

/// Unpacks one rectangle of a layer.
pub struct Unpacker<'a> {
    pub layer: &'a Layer<'a>,
    pub cell_count: usize,
    pub budget: &'a Budget<'a>,
}

impl Unpacker<'_> {
    /// The global id of each cell, in little-endian bytes.
    pub fn unpack<'d>(&self, data: &'d Data) -> Result<Cow<'d, [u8]>, InputError> {
        let bytes: Cow<[u8]> = match data {
            Data::None => Cow::Borrowed(&[]),
            Data::Elements(ids) => ids.as_flattened().into(),
            Data::Csv(text) => self.csv(text)?.into(),
            Data::Base64(text) => self.base64(text)?.into(),
        };
        match bytes.len() {
            len if len > self.len() => {
                Err(self.damaged(format!("has more than its {} tiles", self.cell_count)))
            }
            len if len < self.len() => {
                Err(self.damaged(format!("has {} of its {} tiles", len / ID_BYTES, self.cell_count)))
            }
            _ => Ok(bytes),
        }
    }

    fn len(&self) -> usize {
        self.cell_count * ID_BYTES
    }

    /// It has room for one id too many, which is enough to tell that the data is too long.
    fn buffer(&self) -> Result<Vec<u8>, InputError> {
        let mut bytes = Vec::new();
        self.budget.reserve(&mut bytes, self.len() + ID_BYTES)?;
        Ok(bytes)
    }

    fn csv(&self, text: &str) -> Result<Vec<u8>, InputError> {
        let mut bytes = self.buffer()?;
        let mut rest = text.as_bytes().trim_ascii_start();
        while !rest.is_empty() && bytes.len() <= self.len() {
            if bytes.len() % PIECE == 0 {
                self.budget.spend(rest.len().min(PIECE) / 8)?;
            }
            let no_id = || self.damaged("holds something other than tile ids and commas");
            let (id, len) = number::leading_integer(rest).ok_or_else(no_id)?;
            bytes.extend_from_slice(&u32::try_from(id).map_err(|_| no_id())?.to_le_bytes());
            rest = match rest[len..].trim_ascii_start() {
                [b',', after @ ..] => after.trim_ascii_start(),
                [] => &[],
                _ => return Err(no_id()),
            };
        }
        Ok(bytes)
    }

    fn base64(&self, text: &str) -> Result<Vec<u8>, InputError> {
        self.budget.charge(text.len())?;
        self.budget.spend(text.len() / 8)?;
        let mut digits = Cow::Borrowed(text.trim_ascii());
        // Formatters wrap long lines.
        if memchr::memchr3(b' ', b'\n', b'\r', digits.as_bytes()).is_some() {
            self.budget.charge(2 * text.len())?;
            digits = text.split_ascii_whitespace().collect();
        }
        let bytes = STANDARD.decode(&*digits).map_err(|_| self.damaged("is no base64"))?;
        if self.layer.compression.is_empty() {
            return Ok(bytes);
        }
        metered::read(&bytes, self.budget, |source| match self.layer.compression.as_str() {
            "zlib" => self.drain(ZlibDecoder::new(source)),
            "gzip" => self.drain(GzDecoder::new(source)),
            "zstd" => self.zstd(source),
            other => Err(self.damaged(format!("has the unknown compression {}", quoted(other)))),
        })
    }

    fn zstd(&self, source: impl Read) -> Result<Vec<u8>, InputError> {
        let window = self.len().next_power_of_two().max(MIN_ZSTD_WINDOW);
        // The decoder's buffer doubles once it holds a whole window.
        let decoder_scope = self.budget.scope();
        decoder_scope.charge(2 * window)?;
        let stream = StreamingDecoder::new_with_max_window_size(source, window as u64);
        let mut stream = stream.map_err(|_| self.damaged("cannot be unpacked"))?;
        let bytes = self.drain(&mut stream)?;
        let checksum = stream.decoder.get_checksum_from_data();
        let is_intact = checksum.is_none() || checksum == stream.decoder.get_calculated_checksum();
        if is_intact || bytes.len() != self.len() {
            Ok(bytes)
        } else {
            Err(self.damaged("cannot be unpacked"))
        }
    }

    fn drain(&self, decoder: impl Read) -> Result<Vec<u8>, InputError> {
        let mut bytes = self.buffer()?;
        let mut decoder = decoder.take(self.len() as u64 + 1);
        loop {
            let piece = decoder.by_ref().take(PIECE as u64).read_to_end(&mut bytes);
            match piece.map_err(|_| self.damaged("cannot be unpacked"))? {
                0 => return Ok(bytes),
                // Even a tiny stream takes a while, since its decoder has tables to build.
                len => self.budget.spend(256 + len / 8)?,
            }
        }
    }

    #[cold]
    fn damaged(&self, fault: impl Display) -> InputError {
        Malformed::damaged(FORMAT, format!("the layer {} {fault}", quoted(&self.layer.name))).into()
    }
}
