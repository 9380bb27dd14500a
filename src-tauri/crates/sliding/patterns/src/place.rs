/// How a pattern's tiles and the gap stand, and how far that is from the goal.
#[derive(Clone, Copy, Default)]
pub struct Place(u32);

impl Place {
    #[inline]
    pub(crate) fn new(zone: u16, order: u16, distance: u8) -> Self {
        Self(u32::from(zone) << 16 | u32::from(order) << 6 | u32::from(distance))
    }

    #[inline]
    pub(crate) fn zone(self) -> u16 {
        (self.0 >> 16) as u16
    }

    #[inline]
    pub(crate) fn order(self) -> u16 {
        self.0 as u16 >> 6
    }

    /// The fewest moves of the pattern's own tiles that take them home.
    #[inline]
    pub fn distance(self) -> u8 {
        self.0 as u8 & 63
    }

    #[inline]
    pub(crate) fn nearer_by(self, moves: u8) -> Self {
        Self(self.0 - u32::from(moves))
    }
}
