//! The colours of a picture's paper and of its walls, as a person sees them.

use std::cmp::Reverse;
use std::iter;

use super::colour::Colour;
use super::pixels::Pixels;

pub type Rgb = [u8; 3];

/// Smoothing and JPEG leave a flat colour within this of itself, in every channel.
pub const NOISE: u8 = 48;
const MAX_SAMPLES: usize = 2048;
/// The outer wall is sought along this many lines from each side of the picture, and followed this far in.
const PROBES: usize = 32;
const PROBE_DEPTH: usize = 8;

/// The greatest difference in any channel.
#[inline]
pub fn distance(one: Rgb, other: Rgb) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).fold(0, u8::max)
}

/// Whether both colours are opaque, and no further apart than `max_distance`.
pub fn are_near(one: Colour, other: Colour, max_distance: u8) -> bool {
    matches!((one, other), (Colour::Opaque(one), Colour::Opaque(other)) if distance(one, other) <= max_distance)
}

/// A colour as a legend names it, and as it is seen.
#[derive(Clone, Copy)]
pub struct Shade {
    pub colour: Colour,
    pub seen: Rgb,
}

pub struct Shades<'a> {
    pub pixels: &'a Pixels,
    /// What shows through transparent pixels: white, unless the picture is drawn in light colours on nothing.
    backdrop: u8,
    pub commonest: Shade,
    /// The commonest of the colours that look unlike that.
    pub second: Option<Shade>,
}

impl<'a> Shades<'a> {
    pub fn new(pixels: &'a Pixels) -> Self {
        // Steps by the golden ratio fall in with no lattice.
        const GOLDEN: f64 = 0.618_033_988_749_895;
        let count = MAX_SAMPLES.min(pixels.width * pixels.height);
        let sample = |place: usize| {
            let x = ((place as f64 * GOLDEN).fract() * pixels.width as f64) as usize;
            pixels.colour(x, place * pixels.height / count)
        };
        let mut samples: Vec<Colour> = (0..count).map(sample).collect();
        let those =
            |test: fn(Option<u32>) -> bool| samples.iter().filter(|colour| test(colour.brightness())).count();
        let dark = those(|brightness| brightness.is_some_and(|brightness| brightness < 192));
        let clear = those(|brightness| brightness.is_none());
        let backdrop = if clear > dark && count - clear - dark > 8 * dark { 0 } else { u8::MAX };

        let shade = |colour| Shade {
            colour,
            seen: if let Colour::Opaque(rgb) = colour { rgb } else { [backdrop; 3] },
        };
        let commonest = shade(commonest(&mut samples).expect("a picture has a pixel"));
        samples.retain(|&colour| distance(shade(colour).seen, commonest.seen) > NOISE);
        Self { pixels, backdrop, commonest, second: self::commonest(&mut samples).map(shade) }
    }

    #[inline(always)]
    pub fn seen(&self, x: usize, y: usize) -> Rgb {
        let over_backdrop = |value: u8, alpha: u8| {
            let sum =
                u32::from(value) * u32::from(alpha) + u32::from(self.backdrop) * u32::from(u8::MAX - alpha);
            (sum / 255) as u8
        };
        match *self.pixels.pixel(x, y) {
            [red, green, blue] => [red, green, blue],
            [red, green, blue, alpha] => [red, green, blue].map(|value| over_backdrop(value, alpha)),
            [grey, alpha] => [over_backdrop(grey, alpha); 3],
            ref grey => [grey[0]; 3],
        }
    }

    /// Returns the colour of what is usually met first, on the way in from the picture's sides over the `paper`.
    pub fn outermost(&self, paper: Rgb) -> Option<Rgb> {
        let Pixels { width, height, .. } = *self.pixels;
        let is_paper = |&seen: &Rgb| distance(seen, paper) <= NOISE;
        let contrast = |seen: &Rgb| {
            iter::zip(seen, paper).map(|(one, other)| u32::from(one.abs_diff(other))).sum::<u32>()
        };
        let first_met = |line: &mut dyn Iterator<Item = (usize, usize)>| {
            let beyond_paper = line.map(|(x, y)| self.seen(x, y)).skip_while(is_paper);
            beyond_paper.take(PROBE_DEPTH).take_while(|seen| !is_paper(seen)).max_by_key(contrast)
        };
        let mut met = Vec::new();
        for probe in 0..PROBES {
            let [x, y] = [width, height].map(|side| (2 * probe + 1) * side / (2 * PROBES));
            met.extend(first_met(&mut (0..width).map(|x| (x, y))));
            met.extend(first_met(&mut (0..width).rev().map(|x| (x, y))));
            met.extend(first_met(&mut (0..height).map(|y| (x, y))));
            met.extend(first_met(&mut (0..height).rev().map(|y| (x, y))));
        }
        met.sort_unstable_by_key(|seen| Reverse(contrast(seen)));
        met.get(met.len() / 2).copied()
    }
}

/// Returns the commonest colour of the largest group of like ones.
fn commonest(samples: &mut [Colour]) -> Option<Colour> {
    let group = |colour: &Colour| {
        if let Colour::Opaque(rgb) = colour { Some(rgb.map(|value| value / 32)) } else { None }
    };
    samples.sort_unstable_by_key(|colour| (group(colour), *colour));
    let largest =
        samples.chunk_by(|one, other| group(one) == group(other)).max_by_key(|alike| alike.len())?;
    largest.chunk_by(Colour::eq).max_by_key(|same| same.len()).map(|same| same[0])
}
