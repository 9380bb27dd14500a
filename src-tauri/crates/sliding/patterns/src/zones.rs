//! A *zone* says which cells a pattern's tiles fill, and which region of the other cells holds the
//! gap. Within its region the gap travels free, as only other patterns' tiles move.

use std::ops::Range;

use crate::Direction;

/// A set of cells, a bit each.
type Cells = u32;

#[derive(Clone, Copy)]
struct Zone {
    tiles: u8,
    filled: Cells,
    region: Cells,
}

/// Where moving the tile in one slot leads: the new zone, and the tile's slot there.
#[derive(Clone, Copy)]
pub struct Link(u32);

impl Link {
    pub const BLOCKED: Self = Self(u32::MAX);

    #[inline]
    pub fn is_open(self) -> bool {
        self.0 != Self::BLOCKED.0
    }

    #[inline]
    pub fn zone(self) -> u16 {
        (self.0 >> 16) as u16
    }

    #[inline]
    pub fn slot(self) -> usize {
        usize::from(self.0 as u16)
    }
}

/// Numbers the zones of a board, in 16 bits: enough for six tiles of 4×4, or four of 5×5.
pub struct Zones {
    /// Sorted by tile count, and then by the cells filled.
    zones: Vec<Zone>,
    /// By zone, slot and direction.
    pub links: Vec<Link>,
    /// How many links each zone has.
    stride: usize,
}

impl Zones {
    /// For patterns of these tile counts, which rise.
    pub fn new(side: usize, counts: &[usize]) -> Self {
        let zones: Vec<_> = counts.iter().flat_map(|&tiles| zones(side, tiles)).collect();
        let stride = counts.last().unwrap_or(&0) * Direction::ALL.len();
        let mut this = Self { links: vec![Link::BLOCKED; zones.len() * stride], zones, stride };
        for (number, &Zone { filled, region, .. }) in (0..).zip(&this.zones) {
            for (slot, from) in members(filled).enumerate() {
                for way in Direction::ALL {
                    let Some(to) = way.from(from, side).filter(|to| region & 1 << to != 0) else {
                        continue;
                    };
                    let filled = filled ^ 1 << from ^ 1 << to;
                    let new_slot = (filled & ((1 << to) - 1)).count_ones();
                    let index = this.link_index(number, slot as u8, way);
                    this.links[index] = Link(u32::from(this.number(filled, from)) << 16 | new_slot);
                }
            }
        }
        this
    }

    /// The numbers of the zones with so many tiles.
    pub fn of(&self, tiles: usize) -> Range<usize> {
        let below = |tiles| self.zones.partition_point(|zone| usize::from(zone.tiles) < tiles);
        below(tiles)..below(tiles + 1)
    }

    pub fn number(&self, filled: Cells, gap: usize) -> u16 {
        let sought = (filled.count_ones() as u8, filled);
        let first = self.zones.partition_point(|zone| (zone.tiles, zone.filled) < sought);
        let others = self.zones[first..].iter().take_while(|zone| zone.region & 1 << gap == 0);
        (first + others.count()) as u16
    }

    #[inline]
    pub fn link_index(&self, zone: u16, slot: u8, way: Direction) -> usize {
        usize::from(zone) * self.stride + usize::from(slot) * Direction::ALL.len() + way as usize
    }
}

fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

fn zones(side: usize, tiles: usize) -> Vec<Zone> {
    let cells = side * side;
    let mut fillings: Vec<Cells> = vec![0];
    for _ in 0..tiles {
        let above = |filled: Cells| (Cells::BITS - filled.leading_zeros()) as usize..cells;
        let extended = |&filled: &Cells| above(filled).map(move |cell| filled | 1 << cell);
        fillings = fillings.iter().flat_map(extended).collect();
    }
    fillings.sort_unstable();
    let mut zones = Vec::new();
    for filled in fillings {
        let mut open = !filled & ((1 << cells) - 1);
        while open != 0 {
            let region = flood(1 << open.trailing_zeros(), open, side);
            zones.push(Zone { tiles: tiles as u8, filled, region });
            open &= !region;
        }
    }
    zones
}

/// Spreads a region over all the open cells that it can reach.
fn flood(mut region: Cells, open: Cells, side: usize) -> Cells {
    let first_column: Cells = (0..side).map(|row| 1 << (row * side)).sum();
    loop {
        let across = (region << 1 & !first_column) | (region & !first_column) >> 1;
        let spread = (region | across | region << side | region >> side) & open;
        if spread == region {
            return region;
        }
        region = spread;
    }
}
