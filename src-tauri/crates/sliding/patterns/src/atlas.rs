//! The tables of one size of board, at one bit for each pattern, zone and order.
//!
//! A move of one of a pattern's tiles changes its distance by exactly one, and the second-lowest
//! bits of `d - 1` and `d + 1` always differ. So that bit is all that a search needs to carry the
//! distance along, and the tables are small enough to be used straight from the program's file.

use std::ops::Range;

use crate::orders::{self, MOST_TILES, Reorder};
use crate::zones::Zones;
use crate::{Direction, MOST_PATTERNS, Partition, Place};

/// A zone and an order.
type Stand = (u16, u16);

/// Where one pattern's entries are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Section {
    /// Where zone 0 would be. It may wrap, as a pattern uses only some zones.
    origin: u32,
    orders: u32,
}

impl Section {
    #[inline]
    pub(crate) fn entry(self, (zone, order): Stand) -> u32 {
        self.origin.wrapping_add(u32::from(zone) * self.orders + u32::from(order))
    }

    fn stand(self, entry: u32) -> Stand {
        let offset = entry.wrapping_sub(self.origin);
        ((offset / self.orders) as u16, (offset % self.orders) as u16)
    }
}

pub struct Atlas {
    partition: Partition,
    pub(crate) zones: Zones,
    pub(crate) reorders: Vec<Reorder>,
    pub(crate) sections: [Section; MOST_PATTERNS],
    /// Each pattern's part of `bits`.
    spans: Vec<Range<usize>>,
    pub(crate) bits: &'static [u8],
}

impl Atlas {
    /// Takes what [`Atlas::generate`] gave for this partition.
    pub fn new(partition: Partition, bits: &'static [u8]) -> Self {
        let mut counts: Vec<_> = partition.patterns.iter().map(|homes| homes.len()).collect();
        counts.sort_unstable();
        counts.dedup();
        let zones = Zones::new(partition.side, &counts);
        let mut sections = [Section::default(); MOST_PATTERNS];
        let mut spans = Vec::new();
        let mut start = 0;
        for (section, homes) in sections.iter_mut().zip(partition.patterns) {
            let (numbers, orders) = (zones.of(homes.len()), orders::count(homes.len()));
            let origin = (start as u32 * 8).wrapping_sub((numbers.start * orders) as u32);
            *section = Section { origin, orders: orders as u32 };
            let end = start + (numbers.len() * orders).div_ceil(8);
            spans.push(start..end);
            start = end;
        }
        let reorders = orders::reorders(*counts.last().unwrap_or(&0));
        Self { partition, zones, reorders, sections, spans, bits }
    }

    /// Searches breadth first from each pattern's goal. The bytes are the same on every system.
    pub fn generate(partition: Partition) -> Vec<u8> {
        let atlas = Self::new(partition, &[]);
        let blank = || vec![0u8; atlas.spans.last().map_or(0, |span| span.end)];
        let (mut bits, mut seen, mut frontier) = (blank(), blank(), blank());
        for pattern in 0..atlas.spans.len() {
            set(&mut frontier, atlas.sections[pattern].entry(atlas.goal(pattern)));
        }
        let mut distance = 0;
        while frontier.iter().any(|&byte| byte != 0) {
            let mut next = blank();
            for (pattern, (span, section)) in atlas.spans.iter().zip(atlas.sections).enumerate() {
                for index in span.clone() {
                    let mut new = frontier[index] & !seen[index];
                    seen[index] |= new;
                    bits[index] |= new * stored_bit(distance);
                    while new != 0 {
                        let stand = section.stand(index as u32 * 8 + new.trailing_zeros());
                        atlas.neighbours(pattern, stand, |to| set(&mut next, section.entry(to)));
                        new &= new - 1;
                    }
                }
            }
            frontier = next;
            distance += 1;
        }
        bits
    }

    /// The place of a pattern whose tiles stand on these cells. It walks home for the distance.
    pub fn place(&self, pattern: usize, cells: &[u8], gap: usize) -> Place {
        let (start, goal) = (self.stand(cells, gap), self.goal(pattern));
        let bit = |stand| get(self.bits, self.sections[pattern].entry(stand));
        // Each move takes one tile to a cell of the other colour, as on a chessboard.
        let side = self.partition.side as u8;
        let ends = cells.iter().chain(self.partition.patterns[pattern]);
        let low_bits = ends.map(|cell| cell / side + cell % side).sum::<u8>() % 2 + 2 * bit(start);

        let (mut here, mut distance) = (start, 0);
        while here != goal {
            distance += 1;
            let nearer = stored_bit(low_bits.wrapping_sub(distance));
            self.neighbours(pattern, here, |to| here = if bit(to) == nearer { to } else { here });
        }
        Place::new(start.0, start.1, distance)
    }

    fn stand(&self, cells: &[u8], gap: usize) -> Stand {
        let filled = cells.iter().fold(0, |filled, cell| filled | 1 << cell);
        let mut order: Vec<_> = (0..cells.len()).collect();
        order.sort_by_key(|&tile| cells[tile]);
        (self.zones.number(filled, gap), orders::number(&order))
    }

    fn goal(&self, pattern: usize) -> Stand {
        self.stand(self.partition.patterns[pattern], self.partition.side.pow(2) - 1)
    }

    fn neighbours(&self, pattern: usize, (zone, order): Stand, mut visit: impl FnMut(Stand)) {
        let tiles = self.partition.patterns[pattern].len();
        for reorder in &self.reorders[usize::from(order) * MOST_TILES..][..tiles] {
            for way in Direction::ALL {
                let link = self.zones.links[self.zones.link_index(zone, reorder.slot, way)];
                if link.is_open() {
                    visit((link.zone(), reorder.orders[link.slot()]));
                }
            }
        }
    }
}

#[inline]
pub(crate) fn stored_bit(distance: u8) -> u8 {
    distance >> 1 & 1
}

#[inline]
pub(crate) fn get(bits: &[u8], entry: u32) -> u8 {
    bits[entry as usize / 8] >> (entry % 8) & 1
}

fn set(bits: &mut [u8], entry: u32) {
    bits[entry as usize / 8] |= 1 << (entry % 8);
}
