//! An *order* says which of a pattern's tiles is in which *slot*: its filled cells, by rows.

pub const MOST_TILES: usize = 6;

/// One tile in one order: its slot, and the order that results from its going to each slot.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Reorder {
    pub slot: u8,
    pub orders: [u16; MOST_TILES],
}

pub fn count(tiles: usize) -> usize {
    (1..=tiles).product()
}

/// Numbers an order, given as each slot's tile. Further tiles in their own slots add nothing, so
/// patterns of any length share one numbering, and use the start of it.
pub fn number(order: &[usize]) -> u16 {
    let greater_before = |slot| order[..slot].iter().filter(|&&tile| tile > order[slot]).count();
    (0..order.len()).rev().fold(0, |number, slot| number * (slot + 1) + greater_before(slot)) as u16
}

/// By order and tile, [`MOST_TILES`] to an order.
pub fn reorders(tiles: usize) -> Vec<Reorder> {
    let mut reorders = vec![Reorder::default(); count(tiles) * MOST_TILES];
    for order in all(tiles) {
        let first = usize::from(number(&order)) * MOST_TILES;
        for (slot, &tile) in order.iter().enumerate() {
            let reorder = &mut reorders[first + tile];
            reorder.slot = slot as u8;
            let mut moved = order.clone();
            moved.remove(slot);
            for to in 0..tiles {
                moved.insert(to, tile);
                reorder.orders[to] = number(&moved);
                moved.remove(to);
            }
        }
    }
    reorders
}

fn all(tiles: usize) -> Vec<Vec<usize>> {
    (0..tiles).fold(vec![Vec::new()], |orders, tile| {
        let inserted = |order: &[usize], slot| [&order[..slot], &[tile], &order[slot..]].concat();
        orders.iter().flat_map(|order| (0..=tile).map(move |slot| inserted(order, slot))).collect()
    })
}
