//! A client's own symbols and tile numbers, translated to the puzzle's.

use super::entries::Entries;
use super::error::LegendError;
use super::number::{parse_integer, parse_tile_number, unflipped};
use super::quote::quoted;
use super::raw_grid::Meaning;
use super::symbol;
use crate::maze::Vocabulary;

/// Tiled's empty tile, -1.
const EMPTY_TILE: u32 = u32::MAX;

/// What a legend makes of a key.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    Fixed(Meaning),
    /// Floor whose cost is the cell's own number.
    OwnCost,
}

/// Each list but `keys` is sorted.
#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// As the client wrote them.
    keys: Vec<String>,
    /// The keys that are no number, no range and not `other`. In a Tiled map or a picture each is a name.
    names: Vec<(String, Meaning)>,
    /// Those of them that are one code point, and those that are one symbol of several.
    characters: Vec<(char, Meaning)>,
    clusters: Vec<(String, Meaning)>,
    numbers: Vec<(u32, Value)>,
    ranges: Vec<(u32, u32, Value)>,
    other: Option<Meaning>,
}

impl Legend {
    /// The legend of a classic puzzle, whose values are that puzzle's symbols.
    ///
    /// # Errors
    ///
    /// If a key is of no known kind or is covered twice, or a value is no symbol of the puzzle.
    pub fn of_symbols(entries: &Entries<String>, vocabulary: &Vocabulary) -> Result<Self, LegendError> {
        Self::new(entries, |key, value| match value.as_bytes() {
            &[symbol] if vocabulary.is_symbol(symbol) => Ok(Value::Fixed(Meaning::Symbol(symbol))),
            _ => Err(LegendError::BadValue {
                key: quoted(key),
                value: quoted(value),
                symbols: vocabulary.symbols,
            }),
        })
    }

    /// `translate` is given each key with its value, in order.
    pub(super) fn new<V>(
        entries: &Entries<V>,
        mut translate: impl FnMut(&str, &V) -> Result<Value, LegendError>,
    ) -> Result<Self, LegendError> {
        let mut legend = Self::default();
        for (key, value) in &entries.0 {
            legend.add(key, translate(key, value)?)?;
        }
        for list in [&mut legend.names, &mut legend.clusters] {
            list.sort_unstable_by(|a, b| a.0.cmp(&b.0));
            if let Some([(twice, _), _]) = list.array_windows().find(|[a, b]| a.0 == b.0) {
                return Err(LegendError::Repeated(quoted(twice)));
            }
        }
        legend.characters.sort_unstable_by_key(|entry| entry.0);
        legend.numbers.sort_unstable_by_key(|entry| entry.0);
        legend.ranges.sort_unstable_by_key(|entry| (entry.0, entry.1));
        if let Some([(twice, _), _]) = legend.characters.array_windows().find(|[a, b]| a.0 == b.0) {
            return Err(LegendError::Repeated(quoted(&twice.to_string())));
        }
        if let Some(&[(twice, _), _]) = legend.numbers.array_windows().find(|[a, b]| a.0 == b.0) {
            return Err(LegendError::RepeatedNumber(twice));
        }
        if let Some([a, b]) = legend.ranges.array_windows().find(|[a, b]| a.1 >= b.0) {
            return Err(LegendError::Overlap((a.0, a.1), (b.0, b.1)));
        }
        Ok(legend)
    }

    fn add(&mut self, key: &str, value: Value) -> Result<(), LegendError> {
        let fixed = || match value {
            Value::Fixed(meaning) => Ok(meaning),
            Value::OwnCost => Err(LegendError::NoCost(quoted(key))),
        };
        let up_to =
            |highest: u32| if highest <= u16::MAX.into() { Ok(value) } else { fixed().map(Value::Fixed) };
        if let Some(number) = parse_tile_number(&symbol::without_selectors(key)) {
            self.numbers.push((number, up_to(number)?));
        } else if let Some((low, high)) = parse_range(key) {
            self.ranges.push((low, high, up_to(high)?));
        } else if key.is_empty() {
            return Err(LegendError::BadKey(quoted(key)));
        } else if key != "other" {
            self.add_name(key, fixed()?);
        } else if self.other.replace(fixed()?).is_some() {
            return Err(LegendError::Repeated(quoted(key)));
        }
        self.keys.push(key.into());
        Ok(())
    }

    fn add_name(&mut self, name: &str, meaning: Meaning) {
        self.names.push((name.into(), meaning));
        if let Some(symbol) = symbol::single(name).map(symbol::without_selectors) {
            match symbol.parse() {
                Ok(character) => self.characters.push((character, meaning)),
                Err(_) => self.clusters.push((symbol.into(), meaning)),
            }
        }
    }

    /// A copy in which a format gives its own meaning to those of `characters` that the client did not name.
    pub fn with_defaults(&self, characters: &str, meaning: Meaning) -> Self {
        let mut legend = self.clone();
        legend
            .characters
            .extend(characters.chars().filter(|&own| !self.names(own)).map(|own| (own, meaning)));
        legend.characters.sort_unstable_by_key(|entry| entry.0);
        legend
    }

    /// # Errors
    ///
    /// If it has a name of several symbols, which only a Tiled map or a picture could match.
    pub fn expect_no_names(&self) -> Result<(), LegendError> {
        self.long_names().next().map_or(Ok(()), |name| Err(LegendError::BadKey(quoted(name))))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(String::as_str)
    }

    pub fn all_names(&self) -> impl Iterator<Item = (&str, Meaning)> {
        self.names.iter().map(|(name, meaning)| (name.as_str(), *meaning))
    }

    /// The names that cannot be a cell of a text.
    pub fn long_names(&self) -> impl Iterator<Item = &str> {
        self.all_names().map(|(name, _)| name).filter(|name| symbol::single(name).is_none())
    }

    /// Whether the client gave a legend.
    pub fn is_given(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Whether every symbol keeps the puzzle's own meaning.
    pub fn is_empty(&self) -> bool {
        !self.is_given() && self.characters.is_empty()
    }

    pub fn other(&self) -> Option<Meaning> {
        self.other
    }

    pub fn has_other(&self) -> bool {
        self.other.is_some()
    }

    pub fn names(&self, character: char) -> bool {
        self.named_character(character).is_some()
    }

    /// Whether a character is white space that is no cell.
    #[inline]
    pub fn is_padding(&self, character: char) -> bool {
        character.is_whitespace() && !self.names(character)
    }

    pub fn names_a_number_above(&self, limit: u32) -> bool {
        self.numbers.last().is_some_and(|last| last.0 > limit)
            || self.ranges.last().is_some_and(|last| last.1 > limit)
    }

    pub fn name(&self, name: &str) -> Option<Meaning> {
        find(&self.names, name)
    }

    /// The meaning of a symbol of any number of code points, if it has one.
    pub fn symbol(&self, symbol: &str, vocabulary: &Vocabulary) -> Option<Meaning> {
        let symbol = symbol::without_selectors(symbol);
        match symbol.parse() {
            Ok(character) => self.character(character, vocabulary),
            Err(_) => find(&self.clusters, &symbol).or(self.other),
        }
    }

    /// The meaning of a character of the client's, if it has one.
    #[inline]
    pub fn character(&self, character: char, vocabulary: &Vocabulary) -> Option<Meaning> {
        if let Some(digit) = character.to_digit(10) {
            return self.number(digit);
        }
        let usual = u8::try_from(character).ok().filter(|&byte| vocabulary.is_symbol(byte));
        self.named_character(character).or(self.other).or(usual.map(Meaning::Symbol))
    }

    /// The meaning of a tile number, if it has one.
    pub fn number(&self, number: u32) -> Option<Meaning> {
        let unflipped = if number == EMPTY_TILE || !self.is_given() { number } else { unflipped(number) };
        // Among tile numbers, 0 and 1 are just two more tiles, and lose their usual meaning.
        let usual = || {
            (unflipped <= 1 && !self.names_a_number_above(1)).then(|| Meaning::Symbol(b'0' + unflipped as u8))
        };
        self.named_number(number).or_else(|| self.named_number(unflipped)).or(self.other).or_else(usual)
    }

    #[inline]
    fn named_character(&self, character: char) -> Option<Meaning> {
        let place = self.characters.binary_search_by_key(&character, |entry| entry.0).ok()?;
        Some(self.characters[place].1)
    }

    /// Like [`Self::number`], but only if the legend has that very number or a range around it.
    pub fn named_number(&self, number: u32) -> Option<Meaning> {
        self.value_of(number).map(|value| match value {
            Value::Fixed(meaning) => meaning,
            Value::OwnCost => Meaning::Cost(number as u16),
        })
    }

    fn value_of(&self, number: u32) -> Option<Value> {
        if let Ok(place) = self.numbers.binary_search_by_key(&number, |entry| entry.0) {
            return Some(self.numbers[place].1);
        }
        let &(low, _, value) = self.ranges.get(self.ranges.partition_point(|range| range.1 < number))?;
        (low <= number && number != EMPTY_TILE).then_some(value)
    }
}

fn find(sorted: &[(String, Meaning)], key: &str) -> Option<Meaning> {
    sorted.binary_search_by(|entry| entry.0.as_str().cmp(key)).ok().map(|place| sorted[place].1)
}

/// The ends of a range such as `1-40`.
fn parse_range(text: &str) -> Option<(u32, u32)> {
    let (low, high) = text.split_once('-')?;
    let low = u32::try_from(parse_integer(low)?).ok()?;
    let high = u32::try_from(parse_integer(high)?).ok()?;
    (low <= high).then_some((low, high))
}
