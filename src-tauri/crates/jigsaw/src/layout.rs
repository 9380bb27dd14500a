//! The table's size, and the places around the board where loose pieces are laid out.

use crate::crowd::Crowd;
use crate::{Cut, Point, Rect};

/// Pieces are spread to suit a window of this shape, in width per 100 of height.
const SPREAD_SHAPE: i32 = 170;

/// It depends on the puzzle alone, so no change of screen can leave a piece outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    centre: Point,
    /// Half the board, with a clear strip around it.
    half_clearing: Point,
    /// Half the room that one piece needs, whichever way it may be turned.
    half_slot: Point,
    half_spread: Point,
}

impl Layout {
    pub fn new(cut: &Cut, rotation: bool) -> Self {
        let centre = Point::new(cut.board().x / 2, cut.board().y / 2);
        let strip = cut.side() / 8 + centre.x.min(centre.y) / 30;
        let half_clearing = centre + Point::new(strip, strip);
        let half = cut.half_piece();
        let longer = half.x.max(half.y);
        let half_slot = if rotation { Point::new(longer, longer) } else { half };
        let mut layout = Self { centre, half_clearing, half_slot, half_spread: half_clearing };
        let mut height = 0;
        while layout.slot_count(layout.half_spread) < cut.count() {
            height += cut.side() / 8;
            let width = height * SPREAD_SHAPE / 100;
            layout.half_spread =
                Point::new(width.max(half_clearing.x), height.max(half_clearing.y));
        }
        layout
    }

    /// What holds the board and the pieces as they are first laid out.
    pub fn spread(&self) -> Rect {
        let (slot, clearing) = (self.half_slot, self.half_clearing);
        let (beside, above) = self.blocks(self.half_spread);
        let half_height = (beside.y * slot.y).max(clearing.y + 2 * above.y * slot.y);
        Rect::around(self.centre, Point::new(clearing.x + 2 * beside.x * slot.x, half_height))
    }

    /// What no piece may leave. It has room to work in, and for the whole picture on its side.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.centre, self.half_bounds())
    }

    /// What one piece needs, whichever way it may be turned.
    pub fn room_at(&self, slot: Point) -> Rect {
        Rect::around(slot, self.half_slot)
    }

    /// Centres for `count` pieces, clear of each other, of the board and, as far as there is room,
    /// of the `crowd`. The nearest to the board come first.
    pub fn slots(&self, count: usize, crowd: &Crowd) -> Vec<Point> {
        let is_blocked = |&slot: &Point| crowd.touches(self.room_at(slot));
        let mut slots = self.slots_within(self.half_spread);
        slots.retain(|slot| !is_blocked(slot));
        if slots.len() < count {
            slots = self.slots_within(self.half_bounds());
            slots.sort_by_cached_key(is_blocked);
        }
        slots.truncate(count);
        slots
    }

    /// Centres for pieces side by side all over the table, in growing squares about `near`.
    pub fn slots_around(&self, near: Point) -> Vec<Point> {
        let (slot, bounds) = (self.half_slot, self.bounds());
        let first = near + self.room_at(near).way_into(bounds);
        let steps = |from: i32, least: i32, most: i32, half: i32| {
            -((from - half - least) / (2 * half))..=(most - half - from) / (2 * half)
        };
        let rows = steps(first.y, bounds.top, bounds.bottom, slot.y);
        let columns = steps(first.x, bounds.left, bounds.right, slot.x);
        let mut cells = Vec::from_iter(rows.flat_map(|y| columns.clone().map(move |x| (x, y))));
        // Off centre by a quarter, so that squares with an even side come up too.
        cells.sort_by_key(|&(x, y)| ((4 * x - 1).abs().max((4 * y - 1).abs()), x * x + y * y));
        cells.into_iter().map(|(x, y)| first + Point::new(2 * x * slot.x, 2 * y * slot.y)).collect()
    }

    fn half_bounds(&self) -> Point {
        let least = self.half_clearing.x.max(self.half_clearing.y) * 9 / 5;
        let roomy = |half: i32| (half * 13 / 10).max(least);
        Point::new(roomy(self.half_spread.x), roomy(self.half_spread.y))
    }

    /// The columns and rows of the block on each side of the board, and of that above and below.
    fn blocks(&self, half_frame: Point) -> (Point, Point) {
        let (slot, room) = (self.half_slot, half_frame - self.half_clearing);
        let beside = Point::new(room.x / (2 * slot.x), half_frame.y / slot.y);
        let above = Point::new(self.half_clearing.x / slot.x, room.y / (2 * slot.y));
        (beside, above)
    }

    fn slot_count(&self, half_frame: Point) -> usize {
        let (beside, above) = self.blocks(half_frame);
        2 * (beside.x * beside.y + above.x * above.y) as usize
    }

    fn slots_within(&self, half_frame: Point) -> Vec<Point> {
        let (slot, clearing) = (self.half_slot, self.half_clearing);
        let (beside, above) = self.blocks(half_frame);
        let cells =
            |block: Point| (0..block.x).flat_map(move |x| (0..block.y).map(move |y| (x, y)));
        let right = cells(beside).map(|(x, y)| {
            Point::new(clearing.x + (2 * x + 1) * slot.x, (2 * y + 1 - beside.y) * slot.y)
        });
        let below = cells(above).map(|(x, y)| {
            Point::new((2 * x + 1 - above.x) * slot.x, clearing.y + (2 * y + 1) * slot.y)
        });
        let mut half: Vec<Point> = right.chain(below).collect();
        half.sort_by_key(|at| (at.x.abs() * 100).max(at.y.abs() * SPREAD_SHAPE));
        half.into_iter().flat_map(|at| [self.centre - at, self.centre + at]).collect()
    }
}
