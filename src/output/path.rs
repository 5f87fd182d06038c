//! A route's `path` and `directions` as JSON. They are most of a long answer, so they are written in pieces.

use std::fmt;
use std::io::{self, Write};

use serde::ser::{Serialize, SerializeSeq, Serializer};

use crate::maze::{Cell, Direction, Route};

const MOVES_A_PIECE: usize = 256;
/// The longest `[row,col],` in a grid of `MOST_CELLS` has 13 bytes.
const CELL_BYTES: usize = size_of::<u128>();

pub struct Path<'a>(pub &'a Route);
pub struct Directions<'a>(pub &'a Route);

/// Makes serde_json copy bytes as they are. [`Path`] needs it.
pub struct Verbatim;

impl serde_json::ser::Formatter for Verbatim {
    fn write_byte_array<W: ?Sized + Write>(&mut self, writer: &mut W, bytes: &[u8]) -> io::Result<()> {
        writer.write_all(bytes)
    }
}

struct Piece<'a>(&'a [u8]);

impl Serialize for Piece<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// `[row,col],` in one integer, first byte lowest. Nine moves in ten change one digit, by an addition.
struct CellText {
    bytes: u128,
    len: usize,
    /// For each direction, what it adds.
    changes: [u128; 4],
}

impl CellText {
    fn new(Cell { row, col }: Cell) -> Self {
        let (mut bytes, mut len) = (u128::from(b','), 1);
        let mut prepend = |byte: u8| {
            (bytes, len) = (bytes << 8 | u128::from(byte), len + 1);
            len
        };
        prepend(b']');
        let mut number = |mut number: usize, mark: u8| loop {
            prepend(b'0' + (number % 10) as u8);
            number /= 10;
            if number == 0 {
                return prepend(mark);
            }
        };
        let (after_row, _) = (number(col, b','), number(row, b'['));
        let [down, right] = [after_row, 2].map(|bytes_after| 1u128 << (8 * (len - bytes_after - 1)));
        Self { bytes, len, changes: [down.wrapping_neg(), down, right.wrapping_neg(), right] }
    }
}

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut cell, mut list) = (self.0.start, serializer.serialize_seq(None)?);
        let (mut text, mut piece) = (CellText::new(cell), [0; MOVES_A_PIECE * CELL_BYTES]);
        list.serialize_element(&[cell.row, cell.col])?;
        for moves in self.0.moves.chunks(MOVES_A_PIECE) {
            let mut len = 0;
            for &direction in moves {
                let next = direction.from(cell);
                let is_vertical = matches!(direction, Direction::Up | Direction::Down);
                let higher = if is_vertical { cell.row.max(next.row) } else { cell.col.max(next.col) };
                if higher % 10 == 0 {
                    text = CellText::new(next);
                } else {
                    text.bytes = text.bytes.wrapping_add(text.changes[direction as usize]);
                }
                piece[len..][..CELL_BYTES].copy_from_slice(&text.bytes.to_le_bytes());
                (cell, len) = (next, len + text.len);
            }
            list.serialize_element(&Piece(&piece[..len - 1]))?;
        }
        list.end()
    }
}

impl Serialize for Directions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Directions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.moves.chunks(MOVES_A_PIECE).try_for_each(|moves| {
            let mut letters = [0; MOVES_A_PIECE];
            letters.iter_mut().zip(moves).for_each(|(letter, direction)| *letter = direction.letter());
            f.write_str(str::from_utf8(&letters[..moves.len()]).map_err(|_| fmt::Error)?)
        })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn a_path_is_what_serde_json_writes_for_its_cells() {
        let mut rng = Rng::with_seed(1);
        for (row, col) in [(0, 0), (9, 10), (99, 1000), (8191, 8191), (9_999_999, 3), (0, (1 << 26) - 1)] {
            for length in [0, 1, MOVES_A_PIECE, MOVES_A_PIECE + 1, 3000] {
                let mut route = Route { start: Cell { row, col }, moves: Vec::new() };
                let mut cells = vec![[row, col]];
                while let Some(&[row, col]) = cells.last().filter(|_| cells.len() <= length) {
                    let direction = Direction::ALL[rng.usize(..4)];
                    let next = direction.from(Cell { row, col });
                    if next.row.max(next.col) != usize::MAX {
                        route.moves.push(direction);
                        cells.push([next.row, next.col]);
                    }
                }
                let mut writer = serde_json::Serializer::with_formatter(Vec::new(), Verbatim);
                Path(&route).serialize(&mut writer).unwrap();
                assert_eq!(writer.into_inner(), serde_json::to_vec(&cells).unwrap());
            }
        }
    }
}
