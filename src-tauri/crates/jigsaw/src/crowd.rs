//! Says whether part of the table is taken, however many pieces lie elsewhere.

use std::collections::HashMap;

use crate::Rect;

/// The side of the squares that rectangles are filed under: about two pieces.
const SQUARE: i32 = 3000;

#[derive(Default)]
pub struct Crowd(HashMap<(i32, i32), Vec<Rect>>);

impl Crowd {
    pub fn touches(&self, room: Rect) -> bool {
        squares(room).filter_map(|it| self.0.get(&it)).flatten().any(|taken| taken.overlaps(room))
    }
}

impl Extend<Rect> for Crowd {
    fn extend<T: IntoIterator<Item = Rect>>(&mut self, rects: T) {
        for rect in rects {
            squares(rect).for_each(|square| self.0.entry(square).or_default().push(rect));
        }
    }
}

impl FromIterator<Rect> for Crowd {
    fn from_iter<T: IntoIterator<Item = Rect>>(rects: T) -> Self {
        let mut crowd = Self::default();
        crowd.extend(rects);
        crowd
    }
}

fn squares(Rect { left, top, right, bottom }: Rect) -> impl Iterator<Item = (i32, i32)> {
    let span = |from: i32, to: i32| from.div_euclid(SQUARE)..=to.div_euclid(SQUARE);
    span(left, right).flat_map(move |x| span(top, bottom).map(move |y| (x, y)))
}
