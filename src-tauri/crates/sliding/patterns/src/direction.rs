/// The way that a tile moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Up,
    Left,
    Right,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }

    /// The same move with rows and columns exchanged.
    #[inline]
    pub const fn mirrored(self) -> Self {
        match self as u8 ^ 1 {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Right,
            _ => Self::Down,
        }
    }

    /// The next cell this way, or `None` at the edge of the board.
    pub fn from(self, cell: usize, side: usize) -> Option<usize> {
        match self {
            Self::Up => cell.checked_sub(side),
            Self::Left => (!cell.is_multiple_of(side)).then(|| cell - 1),
            Self::Right => (cell % side + 1 < side).then_some(cell + 1),
            Self::Down => (cell / side + 1 < side).then_some(cell + side),
        }
    }
}
