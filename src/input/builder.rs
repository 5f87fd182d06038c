//! The one way into a grid: it translates cells by the legend, counts them, and keeps the rows even.

use std::fmt::Display;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::context::Context;
use super::error::{CellFault, InputError, Ragged};
use super::flips::Flips;
use super::found::{Found, SymbolKind};
use super::legend::Legend;
use super::quote::quoted;
use super::raw_grid::{Meaning, RawGrid, Variant, WIDE};
use super::{number, symbol};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, GridError, NamedCell, Notation, Preset, Tile};

/// A packed row is translated in pieces of this many bytes.
const PIECE: usize = 1 << 14;
/// A row of fewer bytes is quicker cell by cell.
const MIN_PIECE: usize = 8;
/// This many single cells are added between two looks at the limits.
const BATCH: usize = 1 << 10;
/// The most that a variant takes, here and later in the tileset.
const VARIANT_BYTES: usize = 512;

pub struct Builder<'a> {
    context: Context<'a>,
    legend: &'a Legend,
    /// The byte of each ASCII character's meaning. Here and in `recent`, `WIDE` stands for any that needs a closer
    /// look.
    ascii: [u8; 256],
    /// A cache of tile numbers and their bytes, by the lowest byte of the number.
    recent: [(i64, u8); 256],
    symbols: Vec<u8>,
    /// The memory of `symbols`, which has room for more cells than the source may turn out to hold.
    symbols_scope: Budget<'a>,
    wide: Vec<Meaning>,
    /// Each with its place among the described tiles.
    variants: FxHashMap<Variant, u32>,
    unnamed_letters: Vec<(char, NamedCell)>,
    found: Found,
    /// The limits are looked at again when there are this many symbols.
    next_check: usize,
    rows: usize,
    cols: usize,
}

impl<'a> Builder<'a> {
    /// `max_len` is the most cells that the source can hold.
    pub fn new(legend: &'a Legend, max_len: usize, context: Context<'a>) -> Result<Self, InputError> {
        let mut symbols = Vec::new();
        let symbols_scope = context.budget.scope();
        symbols_scope.reserve(&mut symbols, max_len.min(context.max_cells))?;
        let ascii = ascii_bytes(legend, context);
        let recent = [(i64::MAX, WIDE); 256];
        Ok(Self {
            context,
            legend,
            ascii,
            recent,
            symbols,
            symbols_scope,
            wide: Vec::new(),
            variants: FxHashMap::default(),
            unnamed_letters: Vec::new(),
            found: Found::default(),
            next_check: 0,
            rows: 0,
            cols: 0,
        })
    }

    /// The cell that comes next.
    #[inline]
    pub fn cursor(&self) -> NamedCell {
        self.context.name(Cell { row: self.rows, col: self.symbols.len() - self.rows * self.cols })
    }

    /// Adds a cell for each symbol.
    #[inline]
    pub fn characters(&mut self, text: &str) -> Result<(), InputError> {
        if !text.is_ascii() {
            return symbol::split(text).try_for_each(|symbol| self.cluster(symbol));
        }
        for piece in text.as_bytes().chunks(PIECE) {
            self.context.budget.spend(piece.len() / 8)?;
            if piece.len() < MIN_PIECE || !self.try_ascii(piece) {
                piece.iter().try_for_each(|&byte| self.character(byte.into()))?;
            }
        }
        Ok(())
    }

    /// Adds all of `bytes` at once if they are known ASCII characters and within the limit, and otherwise none.
    fn try_ascii(&mut self, bytes: &[u8]) -> bool {
        let len_before = self.symbols.len();
        if len_before + bytes.len() > self.context.max_cells {
            return false;
        }
        if self.legend.is_empty() && !self.context.is_survey && (self.context.vocabulary.are_symbols)(bytes) {
            self.symbols.extend_from_slice(bytes);
            return true;
        }
        self.symbols.extend(bytes.iter().map(|&byte| self.ascii[usize::from(byte)]));
        let all_known = !self.symbols[len_before..].contains(&WIDE);
        if !all_known {
            self.symbols.truncate(len_before);
        }
        all_known
    }

    #[inline]
    pub fn character(&mut self, character: char) -> Result<(), InputError> {
        match self.ascii.get(character as usize) {
            Some(&byte) if byte != WIDE => self.push(byte),
            _ => self.rare_character(character),
        }
    }

    fn rare_character(&mut self, character: char) -> Result<(), InputError> {
        if self.context.is_survey {
            if character.is_ascii() {
                self.ascii[character as usize] = Meaning::FLOOR.to_byte();
            }
            let kind = if character.is_ascii_digit() { SymbolKind::Number } else { SymbolKind::Character };
            return self.note(kind, character);
        }
        if is_unnamed_letter(character, self.legend, self.context) {
            self.unnamed_letters.push((character, self.cursor()));
            self.ascii[character as usize] = character as u8;
        }
        self.push_meaning(self.legend.character(character, self.context.vocabulary), character)
    }

    /// Adds the cell of a text that must be one symbol. `fault` is for any other.
    pub fn symbol(&mut self, text: &str, fault: CellFault) -> Result<(), InputError> {
        match text.parse() {
            Ok(character) => self.character(character),
            Err(_) if text.is_empty() => self.blank(),
            Err(_) => self.cluster(symbol::single(text).ok_or_else(|| self.bad_cell(text, fault))?),
        }
    }

    fn blank(&mut self) -> Result<(), InputError> {
        self.meaning(self.legend.blank().ok_or_else(|| self.bad_cell("", CellFault::NoCell))?)
    }

    #[inline]
    fn cluster(&mut self, symbol: &str) -> Result<(), InputError> {
        self.context.budget.spend(symbol.len())?;
        match symbol.parse() {
            Ok(character) => self.character(character),
            Err(_) if self.context.is_survey => {
                self.note(SymbolKind::Character, symbol::without_selectors(symbol))
            }
            Err(_) => self.push_meaning(self.legend.symbol(symbol, self.context.vocabulary), symbol),
        }
    }

    /// Adds a cell that is written as one symbol or as a number.
    #[inline(always)]
    pub fn word(&mut self, word: &str) -> Result<(), InputError> {
        if let &[byte] = word.as_bytes() {
            return self.character(byte.into());
        }
        match number::parse_cell(word) {
            Some(integer) => self.integer(integer),
            None => self.symbol(word, CellFault::NoCell),
        }
    }

    /// Adds the cell of a tile number.
    #[inline(always)]
    pub fn integer(&mut self, integer: i64) -> Result<(), InputError> {
        let slot = usize::from(integer as u8);
        match self.recent[slot] {
            (cached, byte) if cached == integer && byte != WIDE => self.push(byte),
            _ => self.look_up(integer, slot),
        }
    }

    fn look_up(&mut self, integer: i64, slot: usize) -> Result<(), InputError> {
        let number = number::tile_number(integer);
        let number = number.ok_or_else(|| self.bad_cell(&integer.to_string(), CellFault::NoCell))?;
        if self.context.is_survey {
            self.recent[slot] = (integer, Meaning::FLOOR.to_byte());
            return self.note(SymbolKind::Number, integer.min(number::unflipped(number).into()));
        }
        let meaning = match self.legend.flipped_tile(number) {
            Some(upright) => {
                let piece = self.legend.piece(upright, self.context.vocabulary).turned(Flips::of(number));
                Some(self.variant(upright, piece.tile())?)
            }
            None => self.legend.number(number),
        };
        self.recent[slot] = (integer, meaning.map_or(WIDE, Meaning::to_byte));
        self.push_meaning(meaning, integer)
    }

    /// The meaning of a cell that is like `original`, but has the directions, the cost and the ice of `tile`.
    pub fn variant(&mut self, original: Meaning, tile: Tile) -> Result<Meaning, Stop> {
        self.variant_in_door(original, tile, self.legend.piece(original, self.context.vocabulary).door)
    }

    /// Like [`Self::variant`], for a cell that may belong to another joined door than `original` does.
    pub fn variant_in_door(
        &mut self,
        original: Meaning,
        tile: Tile,
        door: Option<u32>,
    ) -> Result<Meaning, Stop> {
        let piece = self.legend.piece(original, self.context.vocabulary);
        if (piece.tile(), piece.door) == (tile, door) {
            return Ok(original);
        }
        let next_place = (self.legend.described_count() + self.variants.len()) as u32;
        let place = *self.variants.entry(Variant { tile, door }).or_insert(next_place);
        if place == next_place {
            self.context.budget.charge(VARIANT_BYTES)?;
        }
        Ok(Meaning::Described(place))
    }

    /// In a survey: lists a symbol, and adds a cell for it.
    fn note(&mut self, kind: SymbolKind, key: impl Display) -> Result<(), InputError> {
        if !self.found.is_full() {
            self.context.budget.spend(32)?;
            self.found.add(kind, key);
        }
        self.meaning(Meaning::FLOOR)
    }

    /// `source` is what the client wrote for the cell.
    #[inline]
    fn push_meaning(&mut self, meaning: Option<Meaning>, source: impl Display) -> Result<(), InputError> {
        self.meaning(meaning.ok_or_else(|| self.unknown(source))?)
    }

    /// Adds a cell that its reader has translated.
    #[inline]
    pub fn meaning(&mut self, meaning: Meaning) -> Result<(), InputError> {
        let byte = meaning.to_byte();
        if byte == WIDE {
            self.context.budget.push(&mut self.wide, meaning)?;
        }
        self.push(byte)
    }

    #[inline]
    fn push(&mut self, byte: u8) -> Result<(), InputError> {
        if self.symbols.len() >= self.next_check {
            self.check_limits()?;
        }
        self.symbols.push(byte);
        Ok(())
    }

    #[cold]
    fn check_limits(&mut self) -> Result<(), InputError> {
        let Context { max_cells, budget, .. } = self.context;
        if self.symbols.len() >= max_cells {
            return Err(GridError::TooLarge { max_cells }.into());
        }
        self.next_check = max_cells.min(self.symbols.len() + BATCH);
        Ok(budget.spend(BATCH)?)
    }

    #[inline]
    pub fn end_row(&mut self) -> Result<(), InputError> {
        let Cell { row, col: width } = self.cursor().cell;
        if row == 0 {
            if width == 0 {
                return Err(GridError::Empty.into());
            }
            self.cols = width;
        }
        if width != self.cols {
            let coordinates = self.context.hints.coordinates;
            return Err(InputError::Ragged(Ragged { row, width, cols: self.cols, coordinates }));
        }
        self.rows += 1;
        Ok(self.context.budget.spend(4)?)
    }

    pub fn finish(mut self) -> Result<RawGrid, InputError> {
        if self.symbols.is_empty() {
            return Err(GridError::Empty.into());
        }
        let spare = self.symbols.capacity() - self.symbols.len();
        if spare > PIECE {
            self.symbols.shrink_to_fit();
            self.symbols_scope.set_charge(self.symbols.capacity())?;
        }
        self.context.budget.keep(self.symbols_scope);
        let mut variants = Vec::from_iter(self.variants);
        variants.sort_unstable_by_key(|&(_, place)| place);
        Ok(RawGrid {
            cols: self.cols,
            bytes: self.symbols,
            wide: self.wide,
            variants: variants.into_iter().map(|(variant, _)| variant).collect(),
            counts: IndexSet::new(),
            unnamed_letters: self.unnamed_letters,
            notation: Notation::Pair(self.context.hints.coordinates),
            found: self.found,
        })
    }

    #[cold]
    fn unknown(&self, source: impl Display) -> InputError {
        let text = source.to_string();
        let fault = match text.as_bytes() {
            &[symbol] if self.legend.displaces(symbol) => CellFault::Displaced,
            _ if self.legend.is_given() => CellFault::NotInLegend,
            _ => CellFault::NoSymbol { symbols: self.context.vocabulary.symbols },
        };
        self.bad_cell(&text, fault)
    }

    /// The error for `text` in the place of the next cell.
    #[cold]
    pub fn bad_cell(&self, text: &str, fault: CellFault) -> InputError {
        let cell = self.cursor();
        if text.is_empty() {
            InputError::EmptyCell { cell, floor: self.context.vocabulary.floor_name }
        } else {
            InputError::BadCell { cell, text: quoted(text), fault }
        }
    }
}

/// Returns the byte of each ASCII character's meaning, or [`WIDE`] where that needs a closer look.
fn ascii_bytes(legend: &Legend, context: Context) -> [u8; 256] {
    let mut bytes = [WIDE; 256];
    if context.is_survey {
        return bytes;
    }
    // Asking an empty legend about each character would take a fifth of the time of a tiny maze.
    if legend.is_empty() {
        context.vocabulary.all.iter().for_each(|&symbol| bytes[usize::from(symbol)] = symbol);
        return bytes;
    }
    for (character, byte) in ('\0'..='\x7F').zip(&mut bytes) {
        if !is_unnamed_letter(character, legend, context) {
            *byte = legend.character(character, context.vocabulary).map_or(WIDE, Meaning::to_byte);
        }
    }
    bytes
}

/// Whether a character becomes a key or a door only because the client's legend is silent about it.
fn is_unnamed_letter(character: char, legend: &Legend, context: Context) -> bool {
    character.is_ascii_alphabetic()
        && context.vocabulary.preset == Preset::Keys
        && legend.is_given()
        && !legend.has_other()
        && !legend.names(character)
}
