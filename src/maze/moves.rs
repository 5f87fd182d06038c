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
    /// From one end of a portal to the other, or from a warp to its landing.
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

    #[inline]
    pub fn opposite(self) -> Self {
        use Move::*;
        [Down, Up, Right, Left, DownRight, DownLeft, UpRight, UpLeft, Jump][self as usize]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        matches!(self, Self::UpLeft | Self::UpRight | Self::DownLeft | Self::DownRight)
    }

    /// The vertical and the horizontal move of which a diagonal one is made.
    pub fn parts(self) -> [Self; 2] {
        let (down, right) = self.offset();
        [if down < 0 { Self::Up } else { Self::Down }, if right < 0 { Self::Left } else { Self::Right }]
    }
}

/// Some of a cell's four sides, each known by the move that crosses it on the way out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn contains(self, side: Move) -> bool {
        u16::from(self.0) >> side as u8 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// In the order of [`Move::STRAIGHT`].
    pub fn iter(self) -> impl Iterator<Item = Move> {
        Move::STRAIGHT.into_iter().filter(move |&side| self.contains(side))
    }
}

impl FromIterator<Move> for Sides {
    fn from_iter<I: IntoIterator<Item = Move>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |bits, side| bits | 1 << side as u8))
    }
}

/// What the moves so far mean for the next one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Every direction is as good as another.
    #[default]
    Any,
    /// A turn from this direction costs something.
    Facing(Move),
    /// The player is on ice, and must make this move.
    Sliding(Move),
}

impl Heading {
    /// Returns the angle to a move, in eighths of a full turn. A jump does not turn.
    #[inline]
    pub fn eighths_to(self, direction: Move) -> u8 {
        /// For each of [`Move::ALL`] but the jump, clockwise from up.
        const BEARINGS: [u8; 8] = [0, 4, 6, 2, 7, 1, 5, 3];
        match self {
            Self::Facing(before) if direction != Move::Jump => {
                let angle = BEARINGS[before as usize].abs_diff(BEARINGS[direction as usize]);
                angle.min(8 - angle)
            }
            _ => 0,
        }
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
