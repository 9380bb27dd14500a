//! The searches that run in the background. Each may finish after the player has moved on.

use std::hash::{DefaultHasher, Hash, Hasher};

use parlor_common::Errand;

use crate::{Phase, Plan, Puzzle, solver};

/// The search that the puzzle needs most.
pub(crate) fn next(puzzle: &Puzzle) -> Option<Errand<Puzzle>> {
    match puzzle.phase {
        Phase::Free => None,
        _ if puzzle.par.is_none() => Some(find_par(puzzle)),
        Phase::Playing if puzzle.hints.may_improve() => Some(improve_plan(puzzle)),
        _ if puzzle.reviewing && puzzle.distances.is_none() => measure_distances(puzzle),
        _ => None,
    }
}

fn key(question: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    question.hash(&mut hasher);
    hasher.finish()
}

fn find_par(puzzle: &Puzzle) -> Errand<Puzzle> {
    let start = *puzzle.track.start();
    Errand::new(key(("par", start)), move |cancel| {
        let par = solver::par(&start, cancel);
        move |puzzle: &mut Puzzle| {
            if let Some(par) = par {
                puzzle.learn_par(par);
            }
        }
    })
}

fn improve_plan(puzzle: &Puzzle) -> Errand<Puzzle> {
    let board = *puzzle.track.board();
    Errand::new(key(("plan", board)), move |cancel| {
        let found = solver::par(&board, cancel);
        move |puzzle: &mut Puzzle| {
            if let Some(found) = found.filter(|_| puzzle.phase == Phase::Playing) {
                puzzle.hints.offer(puzzle.track.board(), found);
            }
        }
    })
}

fn measure_distances(puzzle: &Puzzle) -> Option<Errand<Puzzle>> {
    let track = puzzle.track.clone();
    let plan = Plan::with(*track.start(), puzzle.par.clone()?)?;
    Some(Errand::new(key(("distances", track.start(), track.moves())), move |cancel| {
        let distances = solver::distances(&plan, track.moves(), cancel);
        move |puzzle: &mut Puzzle| {
            if puzzle.track == track && puzzle.phase.is_over() {
                puzzle.distances = distances;
            }
        }
    }))
}
