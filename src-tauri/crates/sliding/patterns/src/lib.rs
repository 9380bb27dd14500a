//! Pattern tables: lower bounds on the moves that a sliding puzzle needs.
//!
//! A pattern is a few tiles. Its table tells, for any way that they and the gap may stand, how
//! often those tiles must move to get home. A move shifts one tile, so the distances of patterns
//! that share no tile add up to a lower bound for the board.
//!
//! The solver's build script generates the tables. This is a crate of its own so that it is
//! optimised even there, and so that only a change here generates them again.

mod atlas;
mod direction;
mod lookups;
mod orders;
mod place;
mod zones;

pub use atlas::Atlas;
pub use direction::Direction;
pub use lookups::{Lookups, Member, Slid, Slide};
pub use place::Place;

/// The most patterns that a board is split into.
pub const MOST_PATTERNS: usize = 6;

/// A board's tiles, split into patterns.
#[derive(Clone, Copy)]
pub struct Partition {
    pub side: usize,
    /// Each pattern's tiles, by their home cells.
    pub patterns: &'static [&'static [u8]],
}

/// The solver also looks at each board's mirror image, which tells it most when the split is
/// unlike its own mirror image.
///
/// ```text
/// a a a     c c c b     a a a a b
/// b b a     a a b b     c c d d b
/// b b       a a b b     c c d d b
///           a a b       e e f f b
///                       e e f f
/// ```
pub const PARTITIONS: [Partition; 3] = [
    Partition { side: 3, patterns: &[&[0, 1, 2, 5], &[3, 4, 6, 7]] },
    Partition { side: 4, patterns: &[&[4, 5, 8, 9, 12, 13], &[3, 6, 7, 10, 11, 14], &[0, 1, 2]] },
    Partition {
        side: 5,
        patterns: &[
            &[0, 1, 2, 3],
            &[4, 9, 14, 19],
            &[5, 6, 10, 11],
            &[7, 8, 12, 13],
            &[15, 16, 20, 21],
            &[17, 18, 22, 23],
        ],
    },
];
