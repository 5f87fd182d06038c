//! A level's `grid` and `legend` as `/read/level` writes them.
//!
//! Floor, walls, starts and exits get their usual symbols, and a number that is its own cost stays a number. Each
//! other entry of the legend keeps its key if that is one character, and is given a letter if not.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::to_raw_value;

use crate::input::{Described, Entries, Meaning, RawGrid, TileEntries, Tileset, displaces, stands_alone};
use crate::maze::Tile;

/// A level's grid. It cannot be read before the legend is known, so deserialising gives an empty one, which `merge`
/// then fills.
#[derive(Default)]
pub struct LevelGrid {
    pub cells: RawGrid,
    pub tileset: Tileset,
}

impl<'de> Deserialize<'de> for LevelGrid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        IgnoredAny::deserialize(deserializer).map(|_| Self::default())
    }
}

impl LevelGrid {
    /// A character for each described tile.
    fn symbols(&self) -> Vec<char> {
        let own = |described: &Described| {
            let is_free = |&key: &char| !key.is_ascii_digit() && !".#SE".contains(key) && stands_alone(key);
            described.symbol.filter(is_free)
        };
        let taken: BTreeSet<char> = self.tileset.described.iter().filter_map(own).collect();
        let foreign_letters = ('À'..).filter(|&letter| letter.is_alphabetic() && stands_alone(letter));
        let letters = ('a'..='z').chain('A'..='Z').chain(foreign_letters);
        let mut spare = letters.filter(|letter| !taken.contains(letter) && !"SE".contains(*letter));
        let symbol =
            |described| own(described).or_else(|| spare.next()).expect("no legend has so many entries");
        self.tileset.described.iter().map(symbol).collect()
    }

    fn max_cost(&self) -> Option<u16> {
        let cost = |meaning| if let Meaning::Cost(cost) = meaning { Some(cost) } else { None };
        self.cells.meanings().filter_map(cost).max()
    }

    /// A name for each joined door that is made of several tiles.
    fn door_names(&self) -> BTreeMap<u32, String> {
        let mut seen = BTreeSet::new();
        let doors = self.tileset.described.iter().filter_map(|described| described.door);
        let shared: BTreeSet<u32> = doors.filter(|&door| !seen.insert(door)).collect();
        shared.into_iter().zip(1..).map(|(door, number)| (door, format!("door {number}"))).collect()
    }

    /// The legend that goes with the grid as it is serialised, if it needs one.
    pub fn legend(&self) -> Option<TileEntries> {
        let word = |word| to_raw_value(word).expect("a word is JSON");
        let costs =
            self.max_cost().map(|max| (if max < 10 { "0-9" } else { "0-65535" }.into(), word("cost")));
        let door_names = self.door_names();
        let tiles = self.tileset.described.iter().map(|&Described { tile, door, .. }| {
            self.tileset.names.describe(tile, door.and_then(|door| door_names.get(&door).cloned()))
        });
        let entries = costs.into_iter().chain(self.symbols().into_iter().map(String::from).zip(tiles));
        let displaced = [(b'S', Tile::START, "start"), (b'E', Tile::EXIT, "exit")].into_iter().filter(
            |&(symbol, own, _)| {
                self.tileset.described.iter().any(|described| displaces(described.tile, own))
                    && self.cells.holds(symbol)
            },
        );
        let entries =
            entries.chain(displaced.map(|(symbol, _, name)| (char::from(symbol).into(), word(name))));
        Some(Entries(entries.collect())).filter(|legend| !legend.0.is_empty())
    }
}

/// Rows are strings, unless a cost has two digits. Then they are arrays.
impl Serialize for LevelGrid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbols = self.symbols();
        let is_packed = self.max_cost().is_none_or(|max| max < 10);
        let mut cells = self.cells.meanings().map(|meaning| WrittenCell::new(meaning, &symbols));
        let rows = (0..self.cells.bytes.len().checked_div(self.cells.cols).unwrap_or(0)).map(|_| {
            let row = Row { cells: cells.clone().take(self.cells.cols), is_packed };
            cells.nth(self.cells.cols - 1);
            row
        });
        serializer.collect_seq(rows)
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum WrittenCell {
    Symbol(char),
    Cost(u16),
}

impl WrittenCell {
    fn new(meaning: Meaning, symbols: &[char]) -> Self {
        match meaning {
            Meaning::Symbol(b'0') => Self::Symbol('.'),
            Meaning::Symbol(b'1') => Self::Symbol('#'),
            Meaning::Symbol(symbol) => Self::Symbol(symbol.into()),
            Meaning::Cost(cost) => Self::Cost(cost),
            Meaning::Described(place) => Self::Symbol(symbols[place as usize]),
        }
    }
}

struct Row<I> {
    cells: I,
    is_packed: bool,
}

impl<I: Iterator<Item = WrittenCell> + Clone> Serialize for Row<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_packed { serializer.collect_str(self) } else { serializer.collect_seq(self.cells.clone()) }
    }
}

impl<I: Iterator<Item = WrittenCell> + Clone> fmt::Display for Row<I> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cells.clone().try_for_each(|cell| match cell {
            WrittenCell::Symbol(symbol) => f.write_char(symbol),
            WrittenCell::Cost(digit) => f.write_char(char::from(b'0' + digit as u8)),
        })
    }
}
