//! Iterative deepening: tries every way of one length before any longer one, so it proves.

use std::hint::black_box;

use parlor_common::Cancel;

use super::expander::{BATCH, Expander};
use super::position::{Position, Step};
use super::tables::Tables;
use crate::Board;
use crate::solver::Proof;
use crate::solver::layers::sift;

/// A position notes the ways of its first moves, in two bits each.
type Opening = u64;
const OPENING_MOVES: u8 = Opening::BITS as u8 / 2;

/// How many boards a pass remembers. More would save few nodes, and miss the caches.
const FEWEST_SLOTS: u64 = 1 << 8;
const MOST_SLOTS: u64 = 1 << 15;

/// Looks for a solution shorter than `limit`, until it has expanded `nodes` boards or is cancelled.
pub fn search(board: &Board, limit: usize, nodes: u64, cancel: &Cancel) -> Proof {
    let tables = Tables::of(board.shape());
    let mut position = Position::new(board, tables, 0);
    let expander = Expander::new(tables);
    let mut search = Search { tables, expander, cancel, budget: nodes, spent: 0 };
    let mut length = position.bound();
    let mut tiles = Vec::new();
    while position.bound() > 0 {
        if usize::from(length) >= limit {
            return Proof::AtLeast(length.into());
        }
        let left = length - tiles.len() as u8;
        match search.pass(position, left) {
            Pass::Stopped => return Proof::AtLeast(length.into()),
            // All of a board's solutions have one parity.
            Pass::Refuted => length += 2,
            Pass::Found(opening) => {
                for index in 0..left.min(OPENING_MOVES) {
                    tiles.extend(search.replay(&mut position, opening >> (2 * index) & 3));
                }
                // Finding the rest again costs little, and keeps positions small.
                (position.depth, search.budget, search.spent) = (0, u64::MAX, 0);
            }
        }
    }
    Proof::Shortest(tiles)
}

enum Pass {
    Found(Opening),
    Refuted,
    Stopped,
}

struct Search<'a> {
    tables: &'static Tables,
    expander: Expander,
    cancel: &'a Cancel,
    budget: u64,
    spent: u64,
}

impl Search<'_> {
    /// Goes depth first, a batch at a time, through the ways of one length.
    fn pass(&mut self, start: Position<Opening>, length: u8) -> Pass {
        // Boards already met, each with the moves that it had left. A pass outgrows all before it.
        let slots = (self.spent * 2).clamp(FEWEST_SLOTS, MOST_SLOTS).next_power_of_two() as usize;
        let mut met = vec![0u128; slots];
        let mut stack = vec![start];
        let (mut batch, mut entries, mut sorted) = (Vec::new(), Vec::new(), Vec::new());
        while !stack.is_empty() {
            if self.spent >= self.budget || self.cancel.is_cancelled() {
                return Pass::Stopped;
            }
            let rest = stack.len().saturating_sub(BATCH);
            batch.clear();
            batch.extend_from_slice(&stack[rest..]);
            stack.truncate(rest);
            self.spent += batch.len() as u64;
            let steps = self.expander.expand(&batch, length);

            entries.clear();
            entries.extend(steps.iter().map(|step| {
                let parent = &batch[usize::from(step.parent)];
                let key = parent.key_after(step);
                (key.hash() as usize & (slots - 1), key.with(length - parent.depth))
            }));
            // Brings all the slots into the cache at once.
            black_box(entries.iter().fold(0, |all, &(slot, _)| all ^ met[slot] as u8));
            let steps = sift(steps, |index, _| {
                let (slot, entry) = entries[index];
                // Unless the same board came here before with as many moves left, or more.
                let before = std::mem::replace(&mut met[slot], entry);
                before.wrapping_sub(entry) > u128::from(u8::MAX - entry as u8)
            });

            let steps = nearest_last(steps, &mut sorted);
            stack.extend(steps.iter().map(|step| batch[usize::from(step.parent)]));
            for (position, step) in stack[rest..].iter_mut().zip(steps) {
                position.note |= (step.way as Opening).unbounded_shl(2 * u32::from(position.depth));
                position.make(step, self.tables);
                if step.bound() == 0 {
                    return Pass::Found(position.note);
                }
            }
        }
        Pass::Refuted
    }

    /// Makes one move of an opening, and returns its tile's number.
    fn replay(&mut self, position: &mut Position<Opening>, way: Opening) -> Option<u8> {
        let steps = self.expander.expand(&[*position], u8::MAX);
        let step = steps.iter().find(|step| step.way as Opening == way)?;
        position.make(step, self.tables);
        Some(step.tile)
    }
}

/// Puts the boards with the lowest bounds on top of the stack, so the last pass ends sooner.
/// It is a counting sort, since comparing would cost most of what the order saves.
fn nearest_last<'a>(steps: &[Step], sorted: &'a mut Vec<Step>) -> &'a [Step] {
    const RANKS: usize = 16;
    let distance = |step: &Step| usize::from(step.sums[0].midpoint(step.sums[1]));
    let nearest = steps.iter().map(distance).min().unwrap_or_default();
    let rank = |step: &Step| (RANKS - 1).saturating_sub(distance(step) - nearest);
    let mut next_place = [0; RANKS + 1];
    for step in steps {
        next_place[rank(step) + 1] += 1;
    }
    for rank in 1..RANKS {
        next_place[rank] += next_place[rank - 1];
    }
    sorted.resize(steps.len(), Step::default());
    for step in steps {
        sorted[next_place[rank(step)]] = *step;
        next_place[rank(step)] += 1;
    }
    sorted
}
