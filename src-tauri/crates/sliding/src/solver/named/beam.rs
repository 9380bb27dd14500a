//! Beam search: breadth first, but keeping only the most promising boards at each depth.

use std::hint::black_box;

use parlor_common::Cancel;

use super::estimate::{Estimate, SCORES};
use super::expander::{BATCH, Expander};
use super::position::{Position, Step};
use super::tables::Tables;
use crate::Board;
use crate::solver::layers::{Link, retrace, sift};

#[derive(Clone, Copy)]
struct Candidate {
    step: Step,
    link: Link,
    hash: u64,
    stray: i16,
    score: u16,
}

/// The numbers of the tiles to move, if a beam of this width finds a solution shorter than
/// `limit` before it is cancelled. The board must not be solved already.
pub fn search(board: &Board, limit: usize, width: usize, cancel: &Cancel) -> Option<Vec<u8>> {
    let longest = u8::try_from(limit.saturating_sub(1)).unwrap_or(u8::MAX);
    let tables = Tables::of(board.shape());
    let mut expander = Expander::new(tables);
    let (estimate, stray) = Estimate::new(board);
    let mut layer = vec![Position::new(board, tables, stray)];
    let (mut next, mut candidates) = (Vec::new(), Vec::new());
    // Marks of recent boards. One that is forgotten or mistaken costs only a place in the beam.
    let slots = (width * 2).next_power_of_two();
    let mut met = vec![0u32; slots];
    let mut trail: Vec<Vec<Link>> = Vec::new();

    while !layer.is_empty() && !cancel.is_cancelled() {
        candidates.clear();
        for (first, batch) in (0..).step_by(BATCH).zip(layer.chunks(BATCH)) {
            let steps = expander.expand(batch, longest);
            let link = |step: &Step| Link::new(first + usize::from(step.parent), step.tile);
            if let Some(last) = steps.iter().find(|step| step.bound() == 0) {
                return Some(retrace(&trail, link(last)));
            }
            candidates.extend(steps.iter().map(|step| {
                let parent = &batch[usize::from(step.parent)];
                let stray = estimate.stray_after(parent.note, step, parent.gap());
                let (hash, score) = (parent.key_after(step).hash(), Estimate::score(step, stray));
                Candidate { step: *step, link: link(step), hash, stray, score }
            }));
        }

        let best = keep_best(&mut candidates, width);
        let slot = |candidate: &Candidate| candidate.hash as usize & (slots - 1);
        // Brings all the slots into the cache at once.
        black_box(best.iter().fold(0, |all, candidate| all ^ met[slot(candidate)]));
        let kept = sift(best, |_, candidate| {
            let mark = (candidate.hash >> 32) as u32;
            std::mem::replace(&mut met[slot(candidate)], mark) != mark
        });

        next.clear();
        for batch in kept.chunks(BATCH) {
            let first = next.len();
            next.extend(batch.iter().map(|candidate| layer[candidate.link.parent()]));
            for (position, candidate) in next[first..].iter_mut().zip(batch) {
                position.make(&candidate.step, tables);
                position.note = candidate.stray;
            }
        }
        trail.push(kept.iter().map(|candidate| candidate.link).collect());
        std::mem::swap(&mut layer, &mut next);
    }
    None
}

/// The `width` lowest scores, in their order. Counting is quicker than sorting, and unlike the
/// library's selection it breaks ties the same way in every version of Rust.
fn keep_best(candidates: &mut [Candidate], width: usize) -> &mut [Candidate] {
    if candidates.len() <= width {
        return candidates;
    }
    let mut counts = [0u32; SCORES];
    for candidate in candidates.iter() {
        counts[usize::from(candidate.score)] += 1;
    }
    let (mut cutoff, mut room) = (0, width as u32);
    while counts[usize::from(cutoff)] < room {
        room -= counts[usize::from(cutoff)];
        cutoff += 1;
    }
    sift(candidates, |_, candidate| {
        let wins_tie = (candidate.score == cutoff) & (room > 0);
        room -= u32::from(wins_tie);
        (candidate.score < cutoff) | wins_tie
    })
}
