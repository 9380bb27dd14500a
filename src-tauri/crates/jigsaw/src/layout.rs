//! The table's size, and the places around the board where loose pieces are laid out.

use crate::{Grid, Point, Rect};

/// Pieces are spread to suit a window of this shape, in width per 100 of height.
const SPREAD_SHAPE: i32 = 170;

/// It depends on the puzzle alone, so no change of screen can leave a piece outside.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    centre: Point,
    /// Half the board, with a clear strip around it.
    half_clearing: Point,
    /// Half the room that one piece needs, whichever way it may be turned.
    half_slot: Point,
    half_spread: Point,
}

impl Layout {
    pub fn new(grid: Grid, rotation: bool) -> Self {
        let centre = Point::new(grid.board().x / 2, grid.board().y / 2);
        let strip = grid.side() / 8 + centre.x.min(centre.y) / 30;
        let half_clearing = centre + Point::new(strip, strip);
        let half = grid.half_piece();
        let longer = half.x.max(half.y);
        let half_slot = if rotation { Point::new(longer, longer) } else { half };
        let mut layout = Self { centre, half_clearing, half_slot, half_spread: half_clearing };
        let mut height = 0;
        while layout.slot_count(layout.half_spread) < grid.count() {
            height += grid.side() / 8;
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

    /// Centres for `count` pieces, clear of each other, of the board and, as far as there is room,
    /// of the `obstacles`. The nearest to the board come first.
    pub fn slots(&self, count: usize, obstacles: &[Rect]) -> Vec<Point> {
        let is_blocked = |&slot: &Point| {
            let room = Rect::around(slot, self.half_slot);
            obstacles.iter().any(|obstacle| obstacle.overlaps(room))
        };
        let mut slots = self.slots_within(self.half_spread);
        slots.retain(|slot| !is_blocked(slot));
        if slots.len() < count {
            slots = self.slots_within(self.half_bounds());
            slots.sort_by_cached_key(is_blocked);
        }
        slots.truncate(count);
        slots
    }

    /// Centres for `count` pieces in rows, as near to `centre` as the table's edges allow.
    pub fn block(&self, count: usize, centre: Point) -> impl Iterator<Item = Point> + use<> {
        let (count, slot) = (count as i32, self.half_slot);
        let columns = (count - 1).max(0).isqrt() + 1;
        let rows = (count + columns - 1) / columns;
        let area = Rect::around(centre, Point::new(columns * slot.x, rows * slot.y));
        let corner = Point::new(area.left, area.top) + area.way_into(self.bounds()) + slot;
        (0..count).map(move |at| {
            corner + Point::new(at % columns * 2 * slot.x, at / columns * 2 * slot.y)
        })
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
