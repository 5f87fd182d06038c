//! The moves that a player can make.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    /// From one end of a portal to the other.
    Jump,
}

impl Move {
    pub const STRAIGHT: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    /// The straight moves, then the diagonal ones, then the jump.
    pub const ALL: [Self; 9] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
        Self::Jump,
    ];

    /// Diagonals are written as on a numeric keypad.
    pub fn letter(self) -> u8 {
        b"UDLR7913J"[self as usize]
    }

    /// What the move adds to the row and to the column. A jump has no fixed offset, and gives zeros.
    #[inline]
    pub fn offset(self) -> (isize, isize) {
        const OFFSETS: &[(isize, isize); 9] =
            &[(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1), (0, 0)];
        OFFSETS[self as usize]
    }

    pub fn opposite(self) -> Self {
        use Move::*;
        [Down, Up, Right, Left, DownRight, DownLeft, UpRight, UpLeft, Jump][self as usize]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::UpLeft | Self::UpRight | Self::DownLeft | Self::DownRight)
    }
}

impl From<Move> for char {
    fn from(direction: Move) -> Self {
        direction.letter().into()
    }
}

/// When a diagonal move is allowed. It passes between two side cells, each of which is open or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagonal {
    Never,
    Always,
    OneSideOpen,
    BothSidesOpen,
}

impl Diagonal {
    /// No move has three open sides, so that forbids them all.
    pub fn open_sides_needed(self) -> u8 {
        match self {
            Self::Always => 0,
            Self::OneSideOpen => 1,
            Self::BothSidesOpen => 2,
            Self::Never => 3,
        }
    }
}
