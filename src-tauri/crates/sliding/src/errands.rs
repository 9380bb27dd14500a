//! The searches that run in the background. Each may finish after the player has moved on.

use std::hash::{DefaultHasher, Hash, Hasher};

use parlor_common::Errand;

use crate::play::Play;
use crate::{Phase, Plan, Sliding, solver};

/// The search that the play needs most.
pub(crate) fn next(play: &Play) -> Option<Errand<Sliding>> {
    match play.phase {
        Phase::Free => None,
        _ if play.par.is_none() => Some(find_par(play)),
        Phase::Playing if play.hints.may_improve() => Some(improve_plan(play)),
        _ if play.reviewing && play.distances.is_none() => measure_distances(play),
        _ => None,
    }
}

fn key(question: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    question.hash(&mut hasher);
    hasher.finish()
}

fn find_par(play: &Play) -> Errand<Sliding> {
    let start = *play.track.start();
    Errand::new(key(("par", start)), move |cancel| {
        let par = solver::par(&start, cancel);
        move |game: &mut Sliding| {
            if let Some(par) = par {
                game.slots.current_mut().learn_par(par);
            }
        }
    })
}

fn improve_plan(play: &Play) -> Errand<Sliding> {
    let board = *play.track.board();
    Errand::new(key(("plan", board)), move |cancel| {
        let found = solver::par(&board, cancel);
        move |game: &mut Sliding| {
            let play = game.slots.current_mut();
            if let Some(found) = found.filter(|_| play.phase.is_unfinished()) {
                play.hints.offer(play.track.board(), found);
            }
        }
    })
}

fn measure_distances(play: &Play) -> Option<Errand<Sliding>> {
    let track = play.track.clone();
    let plan = Plan::with(*track.start(), play.par.clone()?)?;
    Some(Errand::new(key(("distances", track.start(), track.moves())), move |cancel| {
        let distances = solver::distances(&plan, track.moves(), cancel);
        move |game: &mut Sliding| {
            let play = game.slots.current_mut();
            if play.track == track && play.phase.is_over() {
                play.distances = distances;
            }
        }
    }))
}
