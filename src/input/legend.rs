//! A client's own symbols and tile numbers, translated to the puzzle's.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::options::Field;
use super::{Context, Puzzle};
use crate::problem::{Code, Failure, Problem, quoted};

/// Tiled's empty tile, -1.
const EMPTY_TILE: u32 = u32::MAX;
/// Tiled marks a flipped tile in these bits.
const FLIP_BITS: u32 = 0xF000_0000;

/// Each list is sorted. Numbers are kept as their 32 bits, since Tiled writes them signed or not.
#[derive(Debug, Default, PartialEq)]
pub struct Legend {
    characters: Vec<(char, u8)>,
    numbers: Vec<(u32, u8)>,
    ranges: Vec<(u32, u32, u8)>,
    other: Option<u8>,
}

pub static NONE: Legend =
    Legend { characters: Vec::new(), numbers: Vec::new(), ranges: Vec::new(), other: None };

/// The 32 bits of an integer written without leading zeros, if it fits.
#[inline]
pub fn integer(text: &[u8]) -> Option<u32> {
    let (negative, digits) = match text {
        [b'-', digits @ ..] => (true, digits),
        digits => (false, digits),
    };
    if !(1..=10).contains(&digits.len()) || (digits[0] == b'0' && text.len() > 1) {
        return None;
    }
    let add = |value: i64, digit: &u8| digit.is_ascii_digit().then(|| value * 10 + i64::from(digit - b'0'));
    let value = digits.iter().try_fold(0, add)?;
    if negative { i32::try_from(-value).ok().map(i32::cast_unsigned) } else { value.try_into().ok() }
}

impl Legend {
    pub(super) fn parse(json: &str, Context { puzzle, budget, .. }: Context) -> Result<Self, Failure> {
        budget.charge(json.len() * 24)?;
        budget.spend(json.len() * 4)?;
        let Entries(entries) = serde_json::from_str(json).map_err(|_| Field::Legend.refuse(json))?;
        let mut legend = Self::default();
        for (key, value) in &entries {
            match value.as_bytes() {
                &[symbol] if puzzle.is_symbol(symbol) => legend.add(key, symbol)?,
                _ => {
                    let (key, value, symbols) = (quoted(key), quoted(value), puzzle.symbols());
                    return Err(
                        bad(format!("maps {key} to {value}. A value must be one of {symbols}")).into()
                    );
                }
            }
        }
        legend.characters.sort_unstable();
        legend.numbers.sort_unstable();
        legend.ranges.sort_unstable();
        if let Some([(twice, _), _]) = legend.characters.array_windows().find(|[a, b]| a.0 == b.0) {
            return Err(bad(format!("names {} twice", quoted(&twice.to_string()))).into());
        }
        if let Some([(twice, _), _]) = legend.numbers.array_windows().find(|[a, b]| a.0 == b.0) {
            return Err(bad(format!("names the number {twice} twice")).into());
        }
        if let Some([a, b]) = legend.ranges.array_windows().find(|[a, b]| a.1 >= b.0) {
            return Err(bad(format!("has ranges that overlap: {}-{} and {}-{}", a.0, a.1, b.0, b.1)).into());
        }
        Ok(legend)
    }

    fn add(&mut self, key: &str, symbol: u8) -> Result<(), Box<Problem>> {
        let unsigned = |text: &str| integer(text.as_bytes()).filter(|_| !text.starts_with('-'));
        let range = key.split_once('-').and_then(|(low, high)| Some((unsigned(low)?, unsigned(high)?)));
        if let Some(number) = integer(key.as_bytes()) {
            self.numbers.push((number, symbol));
        } else if let Ok(character) = key.parse() {
            self.characters.push((character, symbol));
        } else if let Some((low, high)) = range.filter(|(low, high)| low <= high) {
            self.ranges.push((low, high, symbol));
        } else if key != "other" {
            let kinds = "one character, a 32-bit integer, a range such as 1-40, or \"other\"";
            return Err(bad(format!("has the key {}. A key must be {kinds}", quoted(key))));
        } else if self.other.replace(symbol).is_some() {
            return Err(bad("names \"other\" twice".into()));
        }
        Ok(())
    }

    pub fn has_other(&self) -> bool {
        self.other.is_some()
    }

    pub fn names(&self, character: char) -> bool {
        self.named_character(character).is_some()
    }

    pub fn names_a_number_above(&self, limit: u32) -> bool {
        self.numbers.last().is_some_and(|last| last.0 > limit)
            || self.ranges.last().is_some_and(|last| last.1 > limit)
    }

    fn named_character(&self, character: char) -> Option<u8> {
        let place = self.characters.binary_search_by_key(&character, |entry| entry.0).ok()?;
        Some(self.characters[place].1)
    }

    fn named_number(&self, number: u32) -> Option<u8> {
        if let Ok(place) = self.numbers.binary_search_by_key(&number, |entry| entry.0) {
            return Some(self.numbers[place].1);
        }
        let &(low, _, symbol) = self.ranges.get(self.ranges.partition_point(|range| range.1 < number))?;
        (low <= number && number != EMPTY_TILE).then_some(symbol)
    }

    pub fn character(&self, character: char, puzzle: Puzzle) -> Option<u8> {
        if let Some(digit) = character.to_digit(10) {
            return self.number(digit);
        }
        let usual = u8::try_from(character).ok().filter(|&byte| puzzle.is_symbol(byte));
        self.named_character(character).or(self.other).or(usual)
    }

    pub fn number(&self, number: u32) -> Option<u8> {
        let tile = if number == EMPTY_TILE || *self == NONE { number } else { number & !FLIP_BITS };
        // Among tile numbers, 0 and 1 are two more tiles, not floor and wall.
        let usual = || (tile <= 1 && !self.names_a_number_above(1)).then(|| b'0' + tile as u8);
        self.named_number(number).or_else(|| self.named_number(tile)).or(self.other).or_else(usual)
    }
}

fn bad(fault: String) -> Box<Problem> {
    Code::InvalidField.because(format!("The legend {fault}.")).field("legend")
}

/// A JSON object of strings as a list, since a map would hide a repeated key.
struct Entries(Vec<(String, String)>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object of strings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
