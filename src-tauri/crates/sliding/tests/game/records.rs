use parlor_sliding::{Beaten, Best, Phase, Time};

use super::*;

/// Wins one Easy board, always the same, with some moves wasted first.
fn win(game: &mut Game, wasted: u32, millis: u32) -> Beaten {
    shuffle(game, Shape::EASY, 1);
    for _ in 0..wasted / 2 {
        move_once(game);
        act(game, Action::Undo);
    }
    win_in(game, millis);
    beaten(game)
}

fn beaten(game: &Game) -> Beaten {
    let Phase::Won { beaten } = game.view().phase else { panic!("the game is not won") };
    beaten
}

#[test]
fn the_two_bests_are_independent() {
    let mut game = Game::default();
    assert_eq!(win(&mut game, 4, 20_000), Beaten { moves: true, time: true });
    assert_eq!(win(&mut game, 8, 10_000), Beaten { moves: false, time: true });
    assert_eq!(win(&mut game, 0, 30_000), Beaten { moves: true, time: false });
    assert_eq!(win(&mut game, 0, 10_000), Beaten { moves: false, time: false });
    let view = game.view();
    let best = Best { moves: view.par.unwrap().moves, time: Millis(10_000) };
    assert_eq!(Vec::from_iter(view.records.iter().map(|row| row.best)), [Some(best), None, None]);
}

#[test]
fn the_history_is_the_last_ten_wins_newest_first() {
    let mut game = Game::default();
    (1..=12).for_each(|millis| _ = win(&mut game, 0, millis));
    let times = Vec::from_iter(game.view().history.iter().map(|row| row.win.time.0));
    assert_eq!(times, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
}

#[test]
fn the_average_drops_the_best_and_worst_of_five_and_outlives_the_history() {
    let mut game = Game::default();
    for millis in [7_000, 90_000, 1_000, 20_000, 30_000] {
        assert_eq!(game.view().records[0].average, None);
        win(&mut game, 0, millis);
    }
    assert_eq!(game.view().records[0].average, Some(Time::Finished(Millis(19_000))));
    win(&mut game, 0, 40_000);
    let code = game.view().play.code.unwrap();
    for _ in 0..10 {
        act(&mut game, PlayAction::PlayCode { code: code.clone() });
        win_in(&mut game, 500);
    }
    assert_eq!(game.view().records[0].average, Some(Time::Finished(Millis(30_000))));
}

#[test]
fn a_board_that_is_retried_or_typed_in_sets_no_record() {
    let mut game = Game::default();
    win(&mut game, 6, 20_000);
    let first = game.view();
    for again in [PlayAction::TryAgain, PlayAction::PlayCode { code: first.play.code.unwrap() }] {
        act(&mut game, again);
        win_in(&mut game, 1_000);
        assert_eq!((beaten(&game), &game.view().records), (Beaten::default(), &first.records));
    }
    assert_eq!(game.view().history.len(), 3);
}

#[test]
fn time_attack_has_easier_boards_and_so_its_own_records() {
    let mut game = time_attack(Shape::EASY);
    win_in(&mut game, 9_000);
    assert_eq!(game.view().records[0].best.unwrap().time, Millis(9_000));
    act(&mut game, Action::ChooseMode { mode: Mode::Classic });
    assert_eq!(game.view().records[0].best, None);
}

#[test]
fn records_and_history_are_cleared_apart() {
    let mut game = Game::default();
    (0..5).for_each(|_| _ = win(&mut game, 0, 1_000));
    let left_by = |action| {
        let mut game = game.clone();
        act(&mut game, action);
        let view = game.view();
        (view.records[0].best.is_some(), view.records[0].average.is_some(), view.history.len())
    };
    assert_eq!(left_by(Action::ClearRecords), (false, true, 5));
    assert_eq!(left_by(Action::ClearHistory), (true, false, 0));
}

#[test]
fn a_result_claims_no_record_that_has_been_cleared() {
    let mut game = Game::default();
    win(&mut game, 0, 1_000);
    act(&mut game, Action::ClearRecords);
    assert_eq!(beaten(&game), Beaten::default());
}
