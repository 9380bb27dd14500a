//! Finds the moves from a batch of positions, for both searches.

use parlor_patterns::{Direction, Lookups, Slide};

use super::position::{Position, Step};
use super::tables::Tables;

/// The most positions in a batch: enough for memory reads to overlap, and few enough for the work
/// to stay in the nearest cache.
pub const BATCH: usize = 64;
const MOST_MOVES: usize = BATCH * Direction::ALL.len();

#[derive(Clone, Copy)]
#[repr(align(4))]
struct Move {
    parent: u8,
    way: Direction,
    from: u8,
    tile: u8,
}

pub struct Expander {
    tables: &'static Tables,
    lookups: Lookups,
    moves: [Move; MOST_MOVES],
    steps: [Step; MOST_MOVES],
}

impl Expander {
    pub fn new(tables: &'static Tables) -> Self {
        let moves = [Move { parent: 0, way: Direction::Up, from: 0, tile: 0 }; MOST_MOVES];
        Self { tables, lookups: Lookups::default(), moves, steps: [Step::default(); MOST_MOVES] }
    }

    /// The moves that may yet lead to the goal within `length` moves of the search's start,
    /// without those that take back the last.
    ///
    /// Here and in the searches, lists grow by writing an item and then counting it or not. An
    /// `if` would be mispredicted about every other time.
    pub fn expand<Note>(&mut self, batch: &[Position<Note>], length: u8) -> &mut [Step] {
        let tables = self.tables;
        let mut count = 0;
        for (parent, position) in (0..).zip(batch) {
            let choices = position.choices(tables);
            let moves = choices.moves.map(|(way, from)| Move { parent, way, from, tile: 0 });
            self.moves[count..][..moves.len()].copy_from_slice(&moves);
            count += usize::from(choices.count);
        }
        let moves = &mut self.moves[..count];

        let slides = moves.iter_mut().map(|it| {
            let position = &batch[usize::from(it.parent)];
            it.tile = position.tile_at(it.from);
            let members = tables.members(it.tile);
            let slide = |view: usize, way| Slide {
                member: members[view],
                place: position.place(view, members[view]),
                way,
            };
            [slide(0, it.way), slide(1, it.way.mirrored())]
        });
        let results = self.lookups.slide(&tables.atlas, slides);

        let mut count = 0;
        for (&Move { parent, way, from, tile }, slid) in moves.iter().zip(results) {
            let position = &batch[usize::from(parent)];
            let sums =
                [0, 1].map(|view| position.sums[view].wrapping_add_signed(slid[view].change));
            let step = Step { parent, way, from, tile, sums, places: slid.map(|it| it.place) };
            self.steps[count % MOST_MOVES] = step;
            count += usize::from(step.bound() < length - position.depth);
        }
        &mut self.steps[..count]
    }
}
