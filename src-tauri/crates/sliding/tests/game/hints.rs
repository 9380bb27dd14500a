use parlor_common::testing::run_errands;
use parlor_common::{Cancel, Origin};
use parlor_sliding::{Par, Phase, Replay};

use super::*;

fn solves(replay: &Replay) -> bool {
    replay.start.after(&replay.moves).unwrap().is_solved()
}

fn hint(game: &mut Game) -> Option<Tile> {
    act(game, Action::Hint);
    game.view().hint
}

#[test]
fn a_game_has_three_hints_and_asking_again_before_moving_is_free() {
    let mut game = shuffled(Shape::EASY, 1);
    for left in [2, 1, 0] {
        let tile = hint(&mut game).unwrap();
        assert_eq!(hint(&mut game), Some(tile));
        assert_eq!(game.view().hints_left, left);
        slide(&mut game, tile);
        assert_eq!(game.view().hint, None);
    }
    assert_eq!(hint(&mut game), None);
    win_in(&mut game, 1_000);
    assert_eq!(game.view().history[0].win.hints, 3);
    act(&mut game, Action::Shuffle);
    assert_eq!(game.view().hints_left, 3);
}

#[test]
fn hints_lead_the_shortest_way_even_after_a_detour() {
    let mut game = shuffled(Shape::EASY, 2);
    run_errands(&mut game);
    (0..3).for_each(|_| _ = move_once(&mut game));
    let distance = |game: &Game| solver::quick(&game.view().board).moves.len();
    let before = distance(&game);
    for _ in 0..3 {
        let tile = hint(&mut game).unwrap();
        slide(&mut game, tile);
    }
    assert_eq!(distance(&game), before - 3);
}

#[test]
fn par_is_sought_from_the_shuffle_on_and_once() {
    assert!(Game::default().errand().is_none());
    let mut game = shuffled(Shape::EASY, 1);
    let shortest = solver::optimal(&game.view().board, &Cancel::default()).unwrap();
    let errand = game.errand().unwrap();
    move_once(&mut game);
    assert_eq!(game.errand().unwrap().key(), errand.key());
    errand.run(&Cancel::default())(game.position_mut().unwrap());
    assert_eq!(game.view().par, Some(Par { moves: shortest.moves.len() as u32, optimal: true }));
    assert!(game.errand().is_none());
}

#[test]
fn a_par_that_arrives_after_another_shuffle_is_dropped() {
    let mut game = shuffled(Shape::EASY, 1);
    let findings = game.errand().unwrap().run(&Cancel::default());
    shuffle(&mut game, Shape::EASY, 2);
    let before = game.clone();
    findings(game.position_mut().unwrap());
    assert_eq!(game.save(), before.save());
}

#[test]
fn a_win_that_beats_the_background_search_has_the_same_par() {
    let (mut hasty, mut patient) = (shuffled(Shape::EASY, 3), shuffled(Shape::EASY, 3));
    run_errands(&mut patient);
    win_in(&mut hasty, 1_000);
    assert_eq!(hasty.view().history[0].win.par, patient.view().par);
}

#[test]
fn a_review_shows_where_moves_were_lost() {
    let mut game = shuffled(Shape::EASY, 1);
    act(&mut game, Action::OpenReview);
    assert_eq!(game.view().review, None);
    let first = hint(&mut game).unwrap();
    slide(&mut game, first);
    act(&mut game, Action::Undo);
    win_in(&mut game, 1_000);
    act(&mut game, Action::OpenReview);
    run_errands(&mut game);

    let review = game.view().review.unwrap();
    let best = review.best.unwrap();
    let par = best.moves.len() as u32;
    assert!(solves(&best) && solves(&review.played));
    let distances: Vec<_> = review.distances.unwrap().iter().map(|it| it.moves).collect();
    assert_eq!(distances, Vec::from_iter([par, par - 1].into_iter().chain((0..=par).rev())));
}

#[test]
fn giving_up_shows_the_way_on_and_sets_no_record() {
    let mut game = shuffled(Shape::EASY, 1);
    let start = game.view().board;
    move_once(&mut game);
    act(&mut game, Action::GiveUp);
    assert_eq!(game.view().review, None, "the search for par is left to the background");
    run_errands(&mut game);
    let view = game.view();
    let review = view.review.unwrap();
    let (best, rest) = (review.best.unwrap(), review.rest.unwrap());
    assert!(solves(&best) && solves(&rest));
    assert_eq!((best.start, rest.start), (start, view.board));
    assert_eq!((view.phase, view.history, view.records[0].best), (Phase::GaveUp, vec![], None));
    assert_eq!(move_once(&mut game), []);
}

#[test]
fn trying_again_replays_the_same_shuffle() {
    let mut game = Game::default();
    act(&mut game, Action::ChooseShape { shape: Shape::EASY });
    let shuffled = act(&mut game, Action::Shuffle);
    win_in(&mut game, 1_000);
    assert_eq!(act(&mut game, PlayAction::TryAgain), shuffled);
    let view = game.view();
    assert_eq!((view.phase, view.moves, view.play.origin), (Phase::Playing, 0, Origin::Known));
}

#[test]
fn a_board_too_large_for_par_has_hints_and_a_solution() {
    let mut game = shuffled(Shape::new(8, 7).unwrap(), 1);
    assert!(game.errand().is_none() && !game.view().solving);
    let mut beaten = game.clone();
    let tile = hint(&mut game).unwrap();
    assert!(game.view().movable.contains(&tile));
    act(&mut game, Action::GiveUp);
    run_errands(&mut game);
    let review = game.view().review.unwrap();
    assert!(review.best.is_none() && solves(&review.rest.unwrap()));

    win_in(&mut beaten, 1_000);
    let view = beaten.view();
    assert!(view.history[0].win.par.is_none() && view.records[3].best.is_some());
}
