//! What the searches share for keeping layers of boards.

/// How a board was reached: its parent's index in the layer before, and the tile that moved.
#[derive(Clone, Copy, Default)]
pub struct Link(u32);

impl Link {
    pub fn new(parent: usize, tile: u8) -> Self {
        Self((parent as u32) << 8 | u32::from(tile))
    }

    pub fn parent(self) -> usize {
        (self.0 >> 8) as usize
    }

    pub fn tile(self) -> u8 {
        self.0 as u8
    }
}

/// The numbers of the tiles that lead to a link, given the layers before its own.
pub fn retrace(trail: &[Vec<Link>], mut link: Link) -> Vec<u8> {
    let mut tiles = vec![link.tile()];
    for layer in trail.iter().rev() {
        link = layer[link.parent()];
        tiles.push(link.tile());
    }
    tiles.reverse();
    tiles
}

/// Moves the items to keep to the front and returns them, with no branch on the answer.
#[inline(always)]
pub fn sift<T: Copy>(items: &mut [T], mut keep: impl FnMut(usize, &T) -> bool) -> &mut [T] {
    let mut kept = 0;
    for index in 0..items.len() {
        let is_kept = keep(index, &items[index]);
        items[kept] = items[index];
        kept += usize::from(is_kept);
    }
    &mut items[..kept]
}
