//! A client's own symbols and tile numbers, translated to the puzzle's.

use indexmap::IndexSet;

use super::entries::Entries;
use super::error::LegendError;
use super::number::{parse_integer, parse_tile_number, unflipped};
use super::piece::Piece;
use super::quote::quoted;
use super::raw_grid::Meaning;
use super::symbol;
use crate::maze::{Counts, Tile, Vocabulary};

/// Tiled's empty tile, -1.
const EMPTY_TILE: u32 = u32::MAX;

/// What a legend makes of a key.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    Fixed(Meaning),
    /// Floor whose cost is the cell's own number.
    OwnCost,
}

/// What kind of key an entry has.
#[derive(Clone, Copy, Debug)]
pub enum Key {
    Number(u32),
    Range(u32, u32),
    /// A character, a colour, a name in a Tiled map, or the empty key.
    Name,
    Other,
}

/// Each list but `keys` is sorted.
#[derive(Clone, Debug, Default)]
pub struct Legend {
    /// As the client wrote them.
    keys: Vec<(String, Key)>,
    /// The keys that are no number, no range and not `other`. In a Tiled map or a picture each is a name.
    names: Vec<(String, Meaning)>,
    /// Those of them that are one code point, and those that are one symbol of several.
    characters: Vec<(char, Meaning)>,
    clusters: Vec<(String, Meaning)>,
    numbers: Vec<(u32, Value)>,
    ranges: Vec<(u32, u32, Value)>,
    other: Option<Meaning>,
    /// The meaning of the key `""`, which names an empty cell.
    blank: Option<Meaning>,
    /// A piece for each [`Meaning::Described`].
    described: Vec<Piece>,
    /// The counts that their bundles refer to.
    counts: IndexSet<Counts>,
    /// The puzzle's own symbols for a start or an exit, if the legend has a start or an exit of its own. Among a
    /// client's symbols, they are likelier to mean something else.
    displaced: Vec<u8>,
}

impl Legend {
    /// The legend of a classic puzzle, whose values are that puzzle's symbols.
    ///
    /// # Errors
    ///
    /// If a key is of no known kind or is covered twice, or a value is no symbol of the puzzle.
    pub fn of_symbols(entries: &Entries<String>, vocabulary: &Vocabulary) -> Result<Self, LegendError> {
        let legend = Self::new(entries, |key, value| match value.as_bytes() {
            &[symbol] if vocabulary.is_symbol(symbol) => Ok(Value::Fixed(Meaning::Symbol(symbol))),
            _ => Err(LegendError::BadValue {
                key: quoted(key),
                value: quoted(value),
                symbols: vocabulary.symbols,
            }),
        })?;
        Ok(legend.completed(Vec::new(), IndexSet::new(), vocabulary))
    }

    /// Adds what is known once every entry has been translated.
    pub(super) fn completed(
        mut self,
        described: Vec<Piece>,
        counts: IndexSet<Counts>,
        vocabulary: &Vocabulary,
    ) -> Self {
        self.described = described;
        self.counts = counts;
        let values = self.numbers.iter().map(|entry| entry.1).chain(self.ranges.iter().map(|entry| entry.2));
        let fixed =
            values.filter_map(|value| if let Value::Fixed(meaning) = value { Some(meaning) } else { None });
        let meanings = fixed.chain(self.names.iter().map(|entry| entry.1)).chain(self.blank);
        let effects = meanings.map(|meaning| self.piece(meaning, vocabulary).effect);
        let has_start = effects.clone().any(|effect| displaces(effect, Tile::START));
        let has_exit = effects.clone().any(|effect| displaces(effect, Tile::EXIT));
        let is_displaced = |tile: Tile| (has_start && tile.is_start) || (has_exit && tile.is_exit);
        if has_start || has_exit {
            self.displaced =
                (0..128).filter(|&symbol| vocabulary.preset.tile(symbol).is_some_and(is_displaced)).collect();
        }
        self
    }

    /// `translate` is given each key with its value, in order. The result must be [`Self::completed`].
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
        let kind = match (parse_tile_number(&symbol::without_selectors(key)), parse_range(key)) {
            (Some(number), _) => Key::Number(number),
            (_, Some((low, high))) => Key::Range(low, high),
            _ if key == "other" => Key::Other,
            _ => Key::Name,
        };
        let set_once = |slot: &mut Option<Meaning>| match slot.replace(fixed()?) {
            None => Ok(()),
            Some(_) => Err(LegendError::Repeated(quoted(key))),
        };
        match kind {
            Key::Number(number) => self.numbers.push((number, up_to(number)?)),
            Key::Range(low, high) => self.ranges.push((low, high, up_to(high)?)),
            Key::Other => set_once(&mut self.other)?,
            Key::Name if key.is_empty() => set_once(&mut self.blank)?,
            Key::Name => self.add_name(key, fixed()?),
        }
        self.keys.push((key.into(), kind));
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

    pub fn keys(&self) -> impl Iterator<Item = (&str, Key)> {
        self.keys.iter().map(|(text, kind)| (text.as_str(), *kind))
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

    pub fn blank(&self) -> Option<Meaning> {
        self.blank
    }

    pub fn piece(&self, meaning: Meaning, vocabulary: &Vocabulary) -> Piece {
        match meaning {
            Meaning::Symbol(symbol) => Piece::of_symbol(symbol, vocabulary),
            Meaning::Cost(cost) => Piece { meaning, cost: Some(cost), ..Piece::FLOOR },
            Meaning::Described(place) => self.described[place as usize],
        }
    }

    pub fn described_count(&self) -> usize {
        self.described.len()
    }

    pub fn counts(&self) -> &IndexSet<Counts> {
        &self.counts
    }

    pub fn displaces(&self, symbol: u8) -> bool {
        self.displaced.contains(&symbol)
    }

    pub fn has_other(&self) -> bool {
        self.other.is_some()
    }

    pub fn names(&self, character: char) -> bool {
        self.named_character(character).is_some()
    }

    /// Whether a character is white space that is no cell. Where a cell may be empty, a tab may end one.
    #[inline]
    pub fn is_padding(&self, character: char) -> bool {
        character.is_whitespace() && !self.names(character) && !(character == '\t' && self.blank.is_some())
    }

    pub fn names_a_number_above(&self, limit: u32) -> bool {
        self.numbers.last().is_some_and(|last| last.0 > limit)
            || self.ranges.last().is_some_and(|last| last.1 > limit)
    }

    /// The meaning of a name in a Tiled map.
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
        let usual =
            u8::try_from(character).ok().filter(|&byte| vocabulary.is_symbol(byte) && !self.displaces(byte));
        self.named_character(character).or(self.other).or(usual.map(Meaning::Symbol))
    }

    /// The meaning of a tile number, if it has one.
    pub fn number(&self, number: u32) -> Option<Meaning> {
        let unflipped = if number == EMPTY_TILE || !self.is_given() { number } else { unflipped(number) };
        // Among tile numbers, 0 and 1 are just two more tiles, and lose their usual meaning.
        let usual = || {
            let digit = (unflipped <= 1 && !self.names_a_number_above(1)).then(|| b'0' + unflipped as u8);
            digit.filter(|&digit| !self.displaces(digit)).map(Meaning::Symbol)
        };
        self.named_number(number).or_else(|| self.flipped_tile(number)).or(self.other).or_else(usual)
    }

    /// The meaning of a number that the legend names only without its flips. A table of costs has no flips, so a
    /// large number in one, such as a stand-in for infinity, is not taken for a small cost.
    pub fn flipped_tile(&self, number: u32) -> Option<Meaning> {
        match self.value_of(unflipped(number)) {
            Some(Value::Fixed(meaning)) if number != EMPTY_TILE && self.value_of(number).is_none() => {
                Some(meaning)
            }
            _ => None,
        }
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

/// Whether a legend with that tile takes the meaning from the puzzle's `own` start or exit. An exit with a rule, such as
/// a lock, may well stand beside the usual ones.
pub fn displaces(tile: Tile, own: Tile) -> bool {
    (own.is_start && tile.is_start) || (own.is_exit && tile.is_exit && tile.is_floor())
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
