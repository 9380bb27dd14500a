//! Beam search: breadth first, but keeping only the most promising boards at each depth.

use std::hint::black_box;

use parlor_common::{Cancel, Rng};

use super::estimate::{Estimate, Table, table};
use crate::solver::layers::{Link, retrace, sift};
use crate::{Board, Tile, coach};

/// A beam that has come no nearer for so many depths has lost its way.
const PATIENCE: usize = 120;

/// `ROOM` is more than the board's cells. The last holds 0, and stands for all that is off the board.
#[derive(Clone, Copy)]
struct Node<const ROOM: usize> {
    numbers: [u8; ROOM],
    gap: u8,
    last_gap: u8,
    score: i32,
    hash: u64,
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    hash: u64,
    link: Link,
    score: i32,
    /// The score with the outlook, which the next board does not inherit.
    rank: i32,
    from: u8,
}

/// The numbers of the tiles to move, if a beam of this width finds a solution shorter than
/// `limit` before it is cancelled. The board must not be solved already.
pub fn search(board: &Board, limit: usize, width: usize, cancel: &Cancel) -> Option<Vec<u8>> {
    // Copying boards is much of the work, so those with a par are held in less room.
    let search = if board.shape().cells() < 50 { search_in::<50> } else { search_in::<101> };
    search(board, limit, width, cancel).filter(|moves| moves.len() < limit)
}

fn search_in<const ROOM: usize>(
    start: &Board,
    limit: usize,
    width: usize,
    cancel: &Cancel,
) -> Option<Vec<u8>> {
    let mut rng = Rng::new(0);
    let keys: Table<u64> = table(|_, _| rng.next_u64());
    let hash = |board: &Board| {
        board.tiles().fold(0, |all, (cell, it)| all ^ keys[usize::from(it.number())][cell])
    };
    let goal = hash(&Board::solved(start.shape()));

    let mut estimate = Estimate::<ROOM>::new(start.shape());
    let mut numbers = [0; ROOM];
    numbers[..start.numbers().len()].copy_from_slice(start.numbers());
    let gap = start.gap() as u8;
    let mut layer = vec![Node { numbers, gap, last_gap: gap, score: 0, hash: hash(start) }];
    let (mut next, mut candidates, mut ranks) = (Vec::new(), Vec::new(), Vec::new());
    // Marks of recent boards. One that is forgotten or mistaken costs only a place in the beam.
    let slots = (width * 3).next_power_of_two().max(1 << 12);
    let mut met = vec![0u32; slots];
    let mut trail: Vec<Vec<Link>> = Vec::new();
    // The lowest Manhattan distance of a layer's best board, with that layer's depth and the index.
    let (mut nearest, mut leader) = ((usize::MAX, 0, 0), 0);

    while !layer.is_empty() && trail.len() < nearest.1 + PATIENCE {
        if trail.len() + 1 >= limit || cancel.is_cancelled() {
            return None;
        }
        let manhattan = estimate.manhattan(&layer[leader].numbers);
        nearest = nearest.min((manhattan, trail.len(), leader));
        if estimate.enter_stage(manhattan) {
            layer.iter_mut().for_each(|node| node.score = estimate.score(&node.numbers, node.gap));
        }

        // Each candidate is written and then counted or not: an `if` would often be mispredicted.
        candidates.resize(4 * layer.len(), Candidate::default());
        let mut count = 0;
        for (parent, node) in layer.iter().enumerate() {
            for (from, is_on_board) in estimate.beside(node.gap) {
                let tile = node.numbers[usize::from(from)];
                let keys = &keys[usize::from(tile)];
                let hash = node.hash ^ keys[usize::from(from)] ^ keys[usize::from(node.gap)];
                let link = Link::new(parent, tile);
                if hash == goal {
                    return Some(retrace(&trail, link));
                }
                candidates[count] = Candidate { hash, link, score: node.score, rank: 0, from };
                count += usize::from(is_on_board & (from != node.last_gap));
            }
        }
        candidates.truncate(count);
        let slot = |candidate: &Candidate| candidate.hash as usize & (slots - 1);
        // Brings the slots into the cache together.
        black_box(candidates.iter().fold(0, |all, candidate| all ^ met[slot(candidate)]));
        retain(&mut candidates, |candidate| {
            let mark = (candidate.hash >> 32) as u32;
            std::mem::replace(&mut met[slot(candidate)], mark) != mark
        });
        for candidate in &mut candidates {
            let node = &mut layer[candidate.link.parent()];
            let (change, outlook) = estimate.slide(&mut node.numbers, candidate.from, node.gap);
            candidate.score += change;
            candidate.rank = candidate.score + outlook;
        }
        keep_best(&mut candidates, width, &mut ranks);

        next.clear();
        next.extend(candidates.iter().map(|candidate| layer[candidate.link.parent()]));
        for (node, &Candidate { hash, score, from, .. }) in next.iter_mut().zip(&candidates) {
            node.numbers.swap(node.gap.into(), from.into());
            (node.last_gap, node.gap, node.score, node.hash) = (node.gap, from, score, hash);
        }
        leader = (0..candidates.len()).min_by_key(|&it| candidates[it].rank).unwrap_or_default();
        trail.push(candidates.iter().map(|candidate| candidate.link).collect());
        std::mem::swap(&mut layer, &mut next);
    }

    // The coach never loses its way, and takes over where the beam came nearest.
    let (_, depth, index) = nearest;
    let way = trail[..depth].split_last().map(|(last, before)| retrace(before, last[index]));
    let mut moves = Vec::from_iter(way.into_iter().flatten().filter_map(Tile::new));
    moves.extend(coach::solve(&start.after(&moves)?));
    Some(moves.into_iter().map(Tile::number).collect())
}

/// Keeps the `width` lowest ranks in their order, so ties fall the same way in every version of Rust.
fn keep_best(candidates: &mut Vec<Candidate>, width: usize, ranks: &mut Vec<i32>) {
    if candidates.len() <= width {
        return;
    }
    ranks.clear();
    ranks.extend(candidates.iter().map(|candidate| candidate.rank));
    let (below, &mut cutoff, _) = ranks.select_nth_unstable(width);
    let mut room = below.iter().filter(|&&rank| rank == cutoff).count();
    retain(candidates, |candidate| {
        let wins_tie = (candidate.rank == cutoff) & (room > 0);
        room -= usize::from(wins_tie);
        (candidate.rank < cutoff) | wins_tie
    });
}

fn retain(candidates: &mut Vec<Candidate>, mut keep: impl FnMut(&Candidate) -> bool) {
    let kept = sift(candidates, |_, candidate| keep(candidate)).len();
    candidates.truncate(kept);
}
