//! The searches that run in the background. Each may finish after the player has moved on.

use std::hash::{DefaultHasher, Hash, Hasher};

use parlor_common::Errand;

use crate::{Phase, Plan, Puzzle, solver};

/// The search that the puzzle needs most.
pub(crate) fn next(puzzle: &Puzzle) -> Option<Errand<Puzzle>> {
    if let Some(guest) = &puzzle.guest {
        return next(guest).map(for_guest);
    }
    match puzzle.phase {
        Phase::Free => None,
        _ if puzzle.par.is_none() && puzzle.level().shape.has_par() => Some(find_par(puzzle)),
        Phase::GaveUp if puzzle.rest.is_none() => Some(find_rest(puzzle)),
        Phase::Playing if puzzle.hints.may_improve() => Some(improve_plan(puzzle)),
        _ if puzzle.reviewing && puzzle.distances.is_none() => measure_distances(puzzle),
        _ => None,
    }
}

/// Whether the ui should look again soon. It never sees a plan improve.
pub(crate) fn is_awaited(puzzle: &Puzzle) -> bool {
    match (&puzzle.guest, puzzle.phase) {
        (None, Phase::Playing) => puzzle.par.is_none() && puzzle.level().shape.has_par(),
        _ => next(puzzle).is_some(),
    }
}

fn key(question: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    question.hash(&mut hasher);
    hasher.finish()
}

fn for_guest(errand: Errand<Puzzle>) -> Errand<Puzzle> {
    Errand::new(key(("guest", errand.key())), move |cancel| {
        let findings = errand.run(cancel);
        move |puzzle: &mut Puzzle| {
            if let Some(guest) = &mut puzzle.guest {
                findings(guest);
            }
        }
    })
}

fn find_rest(puzzle: &Puzzle) -> Errand<Puzzle> {
    let board = *puzzle.track.board();
    let known = puzzle.hints.plan().cloned();
    let is_settled = known.as_ref().is_some_and(|it| it.optimal) || puzzle.track.count() == 0;
    Errand::new(key(("rest", board)), move |cancel| {
        let found = if is_settled && known.is_some() { None } else { solver::par(&board, cancel) };
        let best = found.into_iter().chain(known).min_by_key(|it| it.moves.len());
        let best = best.filter(|_| !cancel.is_cancelled());
        move |puzzle: &mut Puzzle| {
            if best.is_some() && puzzle.phase == Phase::GaveUp && *puzzle.track.board() == board {
                puzzle.rest = best;
            }
        }
    })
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
