//! The colour of a pixel, and quick ways to deal with millions of them.

use std::collections::BTreeSet;
use std::fmt;

use crate::budget::{Budget, Stop};

/// No more distinct colours are kept, so that a photograph gives a short list.
const MAX_COLOURS: usize = 1 << 10;

/// A pixel with an alpha under 128 is transparent, and any other has its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Transparent,
    Opaque([u8; 3]),
}

impl Colour {
    #[inline]
    pub fn of(pixel: &[u8]) -> Self {
        match *pixel {
            [grey] | [grey, 128..=255] => Self::Opaque([grey; 3]),
            [red, green, blue] | [red, green, blue, 128..=255] => Self::Opaque([red, green, blue]),
            _ => Self::Transparent,
        }
    }

    /// From 0 to 255, for an opaque colour.
    pub fn brightness(self) -> Option<u32> {
        let Self::Opaque(channels) = self else { return None };
        let [red, green, blue] = channels.map(u32::from);
        Some((299 * red + 587 * green + 114 * blue) / 1000)
    }

    /// The colour that a key of a legend names.
    pub fn parse(key: &str) -> Option<Self> {
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, channels @ ..] =
            u32::from_str_radix(key.strip_prefix('#').filter(is_hex)?, 16).ok()?.to_be_bytes();
        Some(Self::Opaque(channels))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Transparent => f.write_str("transparent"),
            Self::Opaque([red, green, blue]) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

/// The distinct colours among `colours`, in the order in which they come.
pub fn distinct(colours: impl Iterator<Item = Colour>, budget: &Budget) -> Result<Vec<Colour>, Stop> {
    let mut seen = BTreeSet::new();
    let mut list = Vec::new();
    let mut recent = Recent::new();
    for colour in colours {
        if recent.get(colour).is_none() {
            budget.spend(4)?;
            recent.insert(colour, ());
            list.extend(seen.insert(colour).then_some(colour));
            if list.len() == MAX_COLOURS {
                break;
            }
        }
    }
    Ok(list)
}

/// A cache of something about each colour.
pub struct Recent<T>([Option<(Colour, T)>; 256]);

impl<T: Copy> Recent<T> {
    pub fn new() -> Self {
        Self([None; 256])
    }

    #[inline]
    fn slot(colour: Colour) -> usize {
        let Colour::Opaque([red, green, blue]) = colour else { return 1 };
        usize::from(
            red.wrapping_mul(3).wrapping_add(green.wrapping_mul(5)).wrapping_add(blue.wrapping_mul(7)),
        )
    }

    #[inline]
    pub fn get(&self, colour: Colour) -> Option<T> {
        self.0[Self::slot(colour)].filter(|(cached, _)| *cached == colour).map(|(_, value)| value)
    }

    pub fn insert(&mut self, colour: Colour, value: T) {
        self.0[Self::slot(colour)] = Some((colour, value));
    }
}
