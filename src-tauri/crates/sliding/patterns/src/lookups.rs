//! Looks many moves up at once.
//!
//! A move needs two reads that tend to miss the processor's caches, the second found by the first.
//! One move at a time, a search mostly waits. Here each kind of read has a short loop of its own,
//! with no branch to mispredict, so the processor keeps many in flight.

use crate::atlas::{get, stored_bit};
use crate::orders::MOST_TILES;
use crate::zones::Link;
use crate::{Atlas, Direction, Place};

/// A tile, by the index of its pattern and its index there.
#[derive(Clone, Copy, Default)]
pub struct Member {
    pub pattern: u8,
    pub tile: u8,
}

/// A tile that slides into the gap, and its pattern's place before that.
pub struct Slide {
    pub member: Member,
    pub place: Place,
    pub way: Direction,
}

/// A pattern after a slide.
#[derive(Clone, Copy)]
pub struct Slid {
    pub place: Place,
    /// In the distance: 1 or -1.
    pub change: i8,
}

struct Lookup {
    link: u32,
    reorder: u16,
    pattern: u8,
    distance: u8,
}

/// Room for the work, kept from batch to batch.
#[derive(Default)]
pub struct Lookups {
    lookups: Vec<[Lookup; 2]>,
    links: Vec<Link>,
    /// An entry, and the place as if the slide led away from the goal.
    probes: Vec<(u32, Place)>,
    results: Vec<Slid>,
}

impl Lookups {
    /// Slides come in pairs, for a board and its mirror image.
    #[inline]
    pub fn slide(
        &mut self,
        atlas: &Atlas,
        pairs: impl Iterator<Item = [Slide; 2]>,
    ) -> &[[Slid; 2]] {
        let (reorders, links) = (atlas.reorders.as_slice(), atlas.zones.links.as_slice());
        let prepare = |Slide { member, place, way }| {
            let reorder = usize::from(place.order()) * MOST_TILES + usize::from(member.tile);
            let link = atlas.zones.link_index(place.zone(), reorders[reorder].slot, way) as u32;
            let (pattern, distance) = (member.pattern, place.distance());
            Lookup { link, reorder: reorder as u16, pattern, distance }
        };
        refill(&mut self.lookups, pairs.map(|[board, mirror]| [prepare(board), prepare(mirror)]));
        let lookups = self.lookups.as_flattened();

        refill(&mut self.links, lookups.iter().map(|lookup| links[lookup.link as usize]));

        let probes = lookups.iter().zip(&self.links).map(|(lookup, link)| {
            let order = reorders[usize::from(lookup.reorder)].orders[link.slot()];
            let entry = atlas.sections[usize::from(lookup.pattern)].entry((link.zone(), order));
            (entry, Place::new(link.zone(), order, lookup.distance + 1))
        });
        refill(&mut self.probes, probes);

        let bits = atlas.bits;
        let results = self.probes.iter().map(|&(entry, further)| {
            let nearer = 2 * (get(bits, entry) ^ stored_bit(further.distance()));
            Slid { place: further.nearer_by(nearer), change: 1 - nearer as i8 }
        });
        refill(&mut self.results, results);
        self.results.as_chunks().0
    }
}

#[inline(always)]
fn refill<T>(room: &mut Vec<T>, items: impl Iterator<Item = T>) {
    room.clear();
    room.extend(items);
}
