//! The flips that Tiled marks in the top bits of a tile's number. Three of them make every rotation and mirror image.

use crate::maze::Move;

/// They apply in the order of the fields.
#[derive(Clone, Copy)]
pub struct Flips {
    /// Swaps the two axes.
    diagonal: bool,
    horizontal: bool,
    vertical: bool,
}

impl Flips {
    pub fn of(number: u32) -> Self {
        let is_set = |bit: u32| number >> bit & 1 == 1;
        Self { diagonal: is_set(29), horizontal: is_set(31), vertical: is_set(30) }
    }

    pub fn clockwise(quarter_turns: usize) -> Self {
        let turns = quarter_turns % 4;
        Self {
            diagonal: turns % 2 == 1,
            horizontal: matches!(turns, 1 | 2),
            vertical: matches!(turns, 2 | 3),
        }
    }

    /// The flips of an image on the screen, as flips of a grid whose axes run diagonally across that screen.
    pub fn on_isometric_grid(self) -> Self {
        // On the screen, the grid's right runs to the lower right, and its down to the lower left.
        let [right, down] = [(1, 1), (1, -1)].map(|offset| self.of_offset(offset));
        let is_along_columns = |(down, right): (isize, isize)| down != right;
        let goes_up = |(down, _): (isize, isize)| down < 0;
        let diagonal = is_along_columns(right);
        let [to_row, to_column] = if diagonal { [down, right] } else { [right, down] };
        Self { diagonal, horizontal: goes_up(to_row), vertical: goes_up(to_column) }
    }

    fn of_offset(self, (down, right): (isize, isize)) -> (isize, isize) {
        let (down, right) = if self.diagonal { (right, down) } else { (down, right) };
        (if self.vertical { -down } else { down }, if self.horizontal { -right } else { right })
    }

    pub fn turn(self, direction: Move) -> Move {
        let offset = self.of_offset(direction.offset());
        Move::ALL.into_iter().find(|turned| turned.offset() == offset).expect("a flipped move is a move")
    }
}
