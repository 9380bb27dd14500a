use parlor_common::Refusal;
use parlor_common::testing::{reloaded, run_errands};
use parlor_sliding::Phase;

use super::*;

const BOARD: &str = "8 2 0/4 6 1/3 7 5";
const SOLUTION: &str = "R2U2LDLDRURDLULDRULURDLU";

fn paste(text: &str) -> Action {
    Action::Paste { text: text.into() }
}

#[test]
fn a_pasted_board_is_a_game_that_sets_no_record() {
    let mut game = Game::default();
    act(&mut game, paste(BOARD));
    act(&mut game, PlayAction::Pause);
    let mut game = reloaded(&game).unwrap();
    assert!(game.view().play.paused);
    act(&mut game, PlayAction::Resume);
    assert!(win_in(&mut game, 1_000).contains(&Event::Won));
    assert_eq!(game.view().records[0].best, None);
    act(&mut game, PlayAction::TryAgain);
    assert_eq!((game.view().phase, game.view().notation), (Phase::Playing, BOARD.into()));
}

#[test]
fn a_pasted_solution_is_watched_while_the_game_waits() {
    for text in [&format!("{BOARD}\n{SOLUTION}"), SOLUTION] {
        let mut game = shuffled(Shape::EASY, 1);
        move_once(&mut game);
        run_errands(&mut game);
        let before = game.view();
        act(&mut game, paste(text));
        assert_eq!((move_once(&mut game), game.pass_time(Millis(500))), (vec![], false));
        run_errands(&mut game);
        let review = game.view().review.unwrap();
        assert_eq!(review.played.notation, [BOARD, SOLUTION]);
        assert_eq!(review.distances.unwrap().last().unwrap().moves, 0);
        act(&mut game, Action::CloseReview);
        assert_eq!(game.view(), before);
    }
}

#[test]
fn practising_a_copy_of_the_board_costs_its_record() {
    let mut game = shuffled(Shape::EASY, 1);
    move_once(&mut game);
    let copy = game.view().notation;
    act(&mut game, paste(&copy));
    assert!(!game.view().set_aside[0].sets_records);
}

#[test]
fn a_bad_text_is_refused_with_its_reason_and_changes_nothing() {
    let mut game = shuffled(Shape::EASY, 1);
    let before = game.save();
    for (text, refusal) in [
        ("", Refusal::BoardEmpty),
        ("hello", Refusal::BoardWord { word: "hello".into() }),
        ("2 1 3/4 5 0", Refusal::BoardUnsolvable),
        ("1 2 3/4 5 0", Refusal::BoardInOrder),
        ("1 2 3/4 6 0", Refusal::BoardTile { number: 6, last: 5 }),
        ("1 2 3/4 0 5 L2", Refusal::MovesImpossible { number: 2 }),
        ("L5", Refusal::MovesNeedBoard),
        (&"LR".repeat(30_000), Refusal::BoardTooLong),
    ] {
        assert_eq!(game.act(paste(text), &context(1)), Err(refusal));
    }
    assert_eq!(game.save(), before);
}
