//! A decoded picture.

use std::ops::Range;

use super::colour::Colour;

pub struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Grey, grey and alpha, RGB, or RGB and alpha.
    pub channels: usize,
    /// A byte for each channel of each pixel, row by row.
    pub bytes: Vec<u8>,
}

/// A rectangle of pixels.
#[derive(Clone, PartialEq, Eq)]
pub struct Area {
    pub xs: Range<usize>,
    pub ys: Range<usize>,
}

impl Pixels {
    pub fn whole(&self) -> Area {
        Area { xs: 0..self.width, ys: 0..self.height }
    }

    /// The bytes of a part of a row.
    #[inline]
    pub fn row(&self, y: usize, xs: &Range<usize>) -> &[u8] {
        &self.bytes[(y * self.width + xs.start) * self.channels..][..xs.len() * self.channels]
    }

    #[inline]
    pub fn pixel(&self, x: usize, y: usize) -> &[u8] {
        &self.bytes[(y * self.width + x) * self.channels..][..self.channels]
    }

    #[inline]
    pub fn colour(&self, x: usize, y: usize) -> Colour {
        Colour::of(self.pixel(x, y))
    }

    pub fn colours(&self, y: usize, xs: &Range<usize>) -> impl Iterator<Item = Colour> + use<'_> {
        self.row(y, xs).chunks_exact(self.channels).map(Colour::of)
    }
}
