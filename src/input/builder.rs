//! The one way into a grid: it translates cells, counts them, and keeps the rows even.

use super::legend::{self, Legend};
use super::{Context, Puzzle};
use crate::maze::{Cell, Grid, break_wall, keys};
use crate::problem::{Code, Failure, quoted};

const UNKNOWN: u8 = 0;
/// Cells between two calls on the budget.
const BATCH: usize = 1 << 14;

pub struct Builder<'a> {
    context: Context<'a>,
    legend: &'a Legend,
    /// The symbol for each ASCII character.
    ascii: [u8; 256],
    /// The latest texts that [`Self::integers`] met and their symbols, by hash.
    known: Vec<(u128, u8)>,
    symbols: Vec<u8>,
    /// How many symbols may be pushed before the limits are looked at again.
    cleared: usize,
    rows: usize,
    cols: usize,
}

impl<'a> Builder<'a> {
    /// Every cell takes at least one of the `text_len` bytes that are to be read.
    pub fn new(legend: &'a Legend, text_len: usize, context: Context<'a>) -> Result<Self, Failure> {
        let mut symbols = Vec::new();
        context.budget.reserve(&mut symbols, text_len.min(context.max_cells))?;
        let mut ascii = [UNKNOWN; 256];
        let has_legend = *legend != legend::NONE;
        for (byte, symbol) in (0..128).zip(&mut ascii) {
            if has_legend {
                *symbol = legend.character(byte.into(), context.puzzle).unwrap_or(UNKNOWN);
            } else if context.puzzle.is_symbol(byte) {
                *symbol = byte;
            }
        }
        Ok(Self { context, legend, ascii, known: Vec::new(), symbols, cleared: 0, rows: 0, cols: 0 })
    }

    /// The cell that comes next.
    pub fn cursor(&self) -> Cell {
        Cell { row: self.rows, col: self.symbols.len() - self.rows * self.cols }
    }

    /// Adds a cell for each character.
    pub fn characters(&mut self, mut text: &str) -> Result<(), Failure> {
        while !text.is_empty() {
            let piece;
            (piece, text) = text.split_at(text.floor_char_boundary(BATCH));
            let (bytes, before) = (piece.as_bytes(), self.symbols.len());
            if bytes.is_ascii() && before + bytes.len() <= self.context.max_cells {
                self.context.budget.spend(bytes.len() / 8)?;
                if *self.legend == legend::NONE && all_symbols(bytes, self.context.puzzle) {
                    self.symbols.extend_from_slice(bytes);
                    continue;
                }
                self.symbols.extend(bytes.iter().map(|&byte| self.ascii[usize::from(byte)]));
                if !self.symbols[before..].contains(&UNKNOWN) {
                    continue;
                }
                self.symbols.truncate(before);
            }
            piece.chars().try_for_each(|character| self.character(character))?;
        }
        Ok(())
    }

    #[inline]
    pub fn character(&mut self, character: char) -> Result<(), Failure> {
        let symbol = match self.ascii.get(character as usize).filter(|_| character.is_ascii()) {
            Some(&symbol) => symbol,
            None => self.legend.character(character, self.context.puzzle).unwrap_or(UNKNOWN),
        };
        if symbol == UNKNOWN {
            Err(self.unknown(character.encode_utf8(&mut [0; 4])))
        } else {
            self.push(symbol)
        }
    }

    /// Adds the cell that `text` gives as an integer.
    #[inline]
    pub fn integer(&mut self, text: &str) -> Result<(), Failure> {
        let Some(number) = legend::integer(text.as_bytes()) else { return Err(self.not_a_cell(text)) };
        let Some(symbol) = self.legend.number(number) else { return Err(self.unknown(text)) };
        self.push(symbol)
    }

    /// A shortcut through the start of a long row: adds cells while they are integers, each before `separator`.
    /// `unwrap` takes off padding. Returns the bytes that it used; the caller reads on, and reports any fault.
    pub fn integers(
        &mut self,
        text: &[u8],
        separator: u8,
        unwrap: impl Fn(&str) -> &str,
    ) -> Result<usize, Failure> {
        const ONES: u128 = u128::MAX / 255;
        let mut used = 0;
        while let Some(&ahead) = text[used..].first_chunk() {
            // The first byte that equals the separator gets its top bit set, without a branch to mispredict.
            let bytes = u128::from_le_bytes(ahead);
            let others = bytes ^ (ONES * u128::from(separator));
            let found = others.wrapping_sub(ONES) & !others & ONES << 7;
            let (len, cell) = (found.trailing_zeros() as usize / 8, bytes & (found ^ found.wrapping_sub(1)));
            let slot =
                ((cell as u64 ^ (cell >> 64) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize;
            if self.known.get(slot).is_none_or(|known| known.0 != cell) {
                let text = str::from_utf8(&ahead[..len]).ok().filter(|_| found != 0);
                let number = text.and_then(|text| legend::integer(unwrap(text).as_bytes()));
                let Some(symbol) = number.and_then(|number| self.legend.number(number)) else { break };
                self.known.resize(256, (u128::MAX, UNKNOWN));
                self.known[slot] = (cell, symbol);
            }
            self.push(self.known[slot].1)?;
            used += len + 1;
        }
        Ok(used)
    }

    #[inline]
    fn push(&mut self, symbol: u8) -> Result<(), Failure> {
        if self.symbols.len() >= self.cleared {
            self.clear_a_batch()?;
        }
        self.symbols.push(symbol);
        Ok(())
    }

    #[cold]
    fn clear_a_batch(&mut self) -> Result<(), Failure> {
        let Context { max_cells, budget, .. } = self.context;
        if self.symbols.len() >= max_cells {
            let detail = format!("The grid has more than {max_cells} cells, this service's --max-cells.");
            return Err(Code::GridTooLarge.because(detail).field("grid").into());
        }
        self.cleared = max_cells.min(self.symbols.len() + BATCH / 16);
        Ok(budget.spend(BATCH / 16)?)
    }

    pub fn end_row(&mut self) -> Result<(), Failure> {
        let Cell { row, col: width } = self.cursor();
        if row == 0 {
            if width == 0 {
                return Err(empty());
            }
            self.cols = width;
        }
        if width != self.cols {
            let cols = self.cols;
            let detail =
                format!("Row {row} has {width} cells, but row 0 has {cols}. Make every row the same length.");
            return Err(Code::RaggedGrid
                .because(detail)
                .field("grid")
                .cell(Cell { row, col: width.min(cols) })
                .into());
        }
        self.rows += 1;
        Ok(self.context.budget.spend(4)?)
    }

    pub fn finish(mut self) -> Result<Grid, Failure> {
        if self.rows == 0 {
            return Err(empty());
        }
        let spare = self.symbols.capacity() - self.symbols.len();
        if spare > BATCH {
            self.symbols.shrink_to_fit();
            self.context.budget.refund(spare);
        }
        Ok(Grid::new(self.cols, self.symbols))
    }

    #[cold]
    fn unknown(&self, text: &str) -> Failure {
        if *self.legend == legend::NONE {
            let symbols = self.context.puzzle.symbols();
            self.refuse_cell(text, &format!("This endpoint reads {symbols}; map others with \"legend\"."))
        } else {
            self.refuse_cell(text, "The legend does not name it. Add it, or add \"other\".")
        }
    }

    #[cold]
    pub fn not_a_cell(&self, text: &str) -> Failure {
        self.refuse_cell(
            text,
            "A cell is one character, or a 32-bit integer without leading zeros or a decimal point.",
        )
    }

    #[cold]
    pub fn refuse_cell(&self, text: &str, advice: &str) -> Failure {
        let cell = self.cursor();
        let content = if text.is_empty() { "is empty".into() } else { format!("holds {}", quoted(text)) };
        let detail = format!("Row {}, column {} {content}. {advice}", cell.row, cell.col);
        Code::UnknownSymbol.because(detail).field("grid").cell(cell).into()
    }
}

/// With no early exit, so that it is vectorised.
fn all_symbols(bytes: &[u8], puzzle: Puzzle) -> bool {
    match puzzle {
        Puzzle::Keys => bytes.iter().fold(true, |all, &byte| all & keys::is_symbol(byte)),
        Puzzle::BreakWall => bytes.iter().fold(true, |all, &byte| all & break_wall::is_symbol(byte)),
    }
}

fn empty() -> Failure {
    Code::EmptyGrid
        .because("The grid, or its first row, has no cells. Send at least one.")
        .field("grid")
        .into()
}
