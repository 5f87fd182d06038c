//! A route's `path` and `directions` as JSON. They are most of a long answer, so they are written in pieces.
//!
//! A move changes one digit of a cell's text nine times in ten, so the text is kept and edited. With serde_json
//! writing each cell, a request for a route of 500,000 moves took 1.25 times as long.

use std::fmt;
use std::io::{self, Write};

use serde::ser::{Serialize, SerializeSeq, Serializer};
use serde_json::ser::Formatter;

use crate::maze::{Cell, Coordinates, Maze, Move};

const MOVES_PER_PIECE: usize = 256;
/// The longest `[row,col],` in a grid of `MAX_CELLS` has 13 bytes. Copying a fixed 16 is one instruction.
const CELL_BYTES: usize = 16;

/// The cells along legal moves. It must be written with [`BytesAsJson`].
pub struct Path<'a>(pub &'a Maze, pub &'a [Move]);

/// Moves as a string, with a letter for each.
pub struct Directions<'a>(pub &'a [Move]);

/// Makes serde_json take bytes for JSON that is ready, and copy them as they are.
pub struct BytesAsJson;

impl Formatter for BytesAsJson {
    fn write_byte_array<W: ?Sized + Write>(&mut self, writer: &mut W, bytes: &[u8]) -> io::Result<()> {
        writer.write_all(bytes)
    }
}

/// Items of an array, as JSON that is ready. It too must be written with [`BytesAsJson`].
struct Piece<'a>(&'a [u8]);

impl Serialize for Piece<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}

/// A cell, and its text, such as `[35,14],`.
struct CellText {
    cell: Cell,
    coordinates: Coordinates,
    bytes: [u8; CELL_BYTES],
    len: usize,
    /// The places of the last digits of the row and of the column.
    last_digits: [usize; 2],
}

impl CellText {
    fn new(cell: Cell, coordinates: Coordinates) -> Self {
        let [first, second] = coordinates.name(cell).pair();
        let mut text = Self { cell, coordinates, bytes: [0; CELL_BYTES], len: 0, last_digits: [0; 2] };
        text.append("[");
        text.append(itoa::Buffer::new().format(first));
        let end_of_first = text.len - 1;
        text.append(",");
        text.append(itoa::Buffer::new().format(second));
        text.last_digits = coordinates.reorder([end_of_first, text.len - 1]);
        text.append("],");
        text
    }

    fn append(&mut self, text: &str) {
        self.bytes[self.len..][..text.len()].copy_from_slice(text.as_bytes());
        self.len += text.len();
    }

    /// Makes a straight move.
    #[inline]
    fn advance(&mut self, direction: Move) {
        let (down, right) = direction.offset();
        let place = self.last_digits[usize::from(down == 0)];
        self.cell = self.cell.neighbour(direction);
        self.bytes[place] = self.bytes[place].wrapping_add_signed((down + right) as i8);
        if !self.bytes[place].is_ascii_digit() {
            *self = Self::new(self.cell, self.coordinates);
        }
    }
}

/// Writes the cells along the moves. `after` gives the cell that a diagonal move or a jump enters.
fn serialize_path<S: Serializer>(
    start: Cell,
    coordinates: Coordinates,
    moves: &[Move],
    after: impl Fn(Cell, Move) -> Cell,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(None)?;
    list.serialize_element(&coordinates.name(start).pair())?;
    let mut text = CellText::new(start, coordinates);
    let mut piece = [0; MOVES_PER_PIECE * CELL_BYTES];
    for moves in moves.chunks(MOVES_PER_PIECE) {
        let mut len = 0;
        for &direction in moves {
            if Move::STRAIGHT.contains(&direction) {
                text.advance(direction);
            } else {
                text = CellText::new(after(text.cell, direction), coordinates);
            }
            piece[len..][..CELL_BYTES].copy_from_slice(&text.bytes);
            len += text.len;
        }
        // serde_json writes the comma between two pieces.
        list.serialize_element(&Piece(&piece[..len - 1]))?;
    }
    list.end()
}

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(maze, moves) = *self;
        serialize_path(
            maze.grid().cell(maze.start()),
            maze.grid().coordinates(),
            moves,
            |cell, direction| maze.after(cell, direction),
            serializer,
        )
    }
}

impl Serialize for Directions<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Directions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chunks(MOVES_PER_PIECE).try_for_each(|moves| {
            let letters: Vec<u8> = moves.iter().map(|direction| direction.letter()).collect();
            f.write_str(str::from_utf8(&letters).map_err(|_| fmt::Error)?)
        })
    }
}

/// About how many bytes an answer takes with a path of that many moves.
pub fn expected_len(moves: usize, rows: usize, cols: usize) -> usize {
    let digits = |count: usize| (count - 1).max(1).ilog10() as usize + 1;
    4096 + moves * ("[,],U".len() + digits(rows) + digits(cols))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// Returns random moves, mostly straight ones, and the cells that they pass.
    fn random_route(start: Cell, len: usize, rng: &mut Rng) -> (Vec<Move>, Vec<Cell>) {
        let (mut moves, mut cells) = (Vec::new(), vec![start]);
        while moves.len() < len {
            let direction = Move::ALL[if rng.u8(..20) == 0 { rng.usize(4..8) } else { rng.usize(..4) }];
            let next = cells[moves.len()].neighbour(direction);
            if next.row != usize::MAX && next.col != usize::MAX {
                moves.push(direction);
                cells.push(next);
            }
        }
        (moves, cells)
    }

    #[test]
    fn a_path_is_what_serde_json_writes_for_its_cells() {
        let mut rng = Rng::with_seed(1);
        for (row, col) in [(0, 0), (9, 10), (99, 1000), (8191, 8191), (9_999_999, 3), (0, (1 << 26) - 1)] {
            for len in [0, 1, MOVES_PER_PIECE, MOVES_PER_PIECE + 1, 3000] {
                let (moves, cells) = random_route(Cell { row, col }, len, &mut rng);
                for coordinates in [Coordinates::RowCol, Coordinates::Xy] {
                    let mut writer = serde_json::Serializer::with_formatter(Vec::new(), BytesAsJson);
                    serialize_path(cells[0], coordinates, &moves, Cell::neighbour, &mut writer).unwrap();
                    let cells: Vec<_> = cells.iter().map(|&cell| coordinates.name(cell).pair()).collect();
                    assert_eq!(writer.into_inner(), serde_json::to_vec(&cells).unwrap());
                }
            }
        }
    }
}
