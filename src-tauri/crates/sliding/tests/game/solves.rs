use parlor_sliding::Time::{Finished, Unfinished};
use parlor_sliding::{Colours, Statistics, Switch, Time, average};

use super::*;

fn seconds(count: u32) -> Time {
    Finished(Millis(count * 1_000))
}

/// 0 stands for a solve that is given up.
fn solve_in(game: &mut Game, times: &[u32]) {
    for (seed, &time) in (0..).zip(times) {
        shuffle(game, Shape::EASY, seed);
        if time == 0 {
            move_once(game);
            act(game, Action::GiveUp);
        } else {
            win_in(game, time * 1_000);
        }
    }
}

fn statistics(game: &mut Game) -> Statistics {
    match act(game, Action::ListSolves { level: game.view().level }).pop() {
        Some(Event::Listed { statistics, .. }) => statistics,
        other => panic!("{other:?} is no list"),
    }
}

#[test]
fn averages_agree_with_worked_examples() {
    let of = |times: &[u32]| {
        average(&Vec::from_iter(
            times.iter().map(|&it| if it == 0 { Unfinished } else { seconds(it) }),
        ))
    };
    // (11 + 12 + 14) / 3
    assert_eq!(of(&[14, 9, 30, 11, 12]), Finished(Millis(12_333)));
    // The given-up solve is the worst: (11 + 14 + 31) / 3
    assert_eq!(of(&[14, 9, 31, 11, 0]), Finished(Millis(18_666)));
    assert_eq!(of(&[14, 0, 30, 11, 0]), Unfinished);
    // 5% of 12 rounds up to one: (2 + … + 11) / 10
    assert_eq!(of(&[1, 2, 3, 4, 5, 0, 6, 7, 8, 9, 10, 11]), Finished(Millis(6_500)));
    assert_eq!(of(&[1, 2, 3, 4, 5, 0, 6, 7, 8, 9, 10, 0]), Unfinished);
    // Five go from each end: (6 + … + 95) / 90
    let hundred = |given_up: u32| {
        Vec::from_iter((1..=100).map(|it| if it > 100 - given_up { 0 } else { it }))
    };
    assert_eq!(of(&hundred(5)), Finished(Millis(50_500)));
    assert_eq!(of(&hundred(6)), Unfinished);
}

#[test]
fn a_level_lists_every_solve_with_its_current_and_best_averages() {
    let mut game = Game::default();
    solve_in(&mut game, &[10, 20, 30, 40, 0, 50, 0, 5]);
    let listed = statistics(&mut game);
    let averages = Vec::from_iter(listed.averages.iter().map(|it| (it.of, it.current, it.best)));
    assert_eq!(
        averages,
        [
            (1, Some(seconds(5)), Some(seconds(5))),
            (5, Some(Unfinished), Some(seconds(30))),
            (12, None, None),
            (100, None, None),
        ]
    );
    assert_eq!((listed.count, listed.mean), (8, Some(Millis(25_833))));
    assert_eq!(listed.rows[2].average_of_five, Some(seconds(40)));
    assert_eq!(listed.rows[0].moves_a_second, Some(game.view().moves as f32 / 5.0));
    assert_eq!(game.view().history.len(), 6, "the history lists only wins");
}

#[test]
fn deleting_a_solve_takes_its_record_but_brings_back_none_that_was_cleared() {
    let mut game = Game::default();
    solve_in(&mut game, &[3]);
    act(&mut game, Action::ClearRecords);
    solve_in(&mut game, &[20, 10]);
    let (level, id) = (game.view().level, statistics(&mut game).rows[0].id);
    act(&mut game, Action::DeleteSolve { level, id });
    assert_eq!(game.view().records[0].best.unwrap().time, Millis(20_000));
    assert_eq!(game.view().phase, parlor_sliding::Phase::Won { beaten: Default::default() });
    assert_eq!(statistics(&mut game).count, 2);
}

#[test]
fn an_earlier_solve_can_be_reviewed() {
    let mut game = shuffled(Shape::EASY, 9);
    let start = game.view().board;
    win_in(&mut game, 1_000);
    solve_in(&mut game, &[2]);
    let (level, id) = (game.view().level, statistics(&mut game).rows[1].id);
    act(&mut game, Action::ReviewSolve { level, id });
    let played = game.view().review.unwrap().played;
    assert!(played.start == start && start.after(&played.moves).unwrap().is_solved());
}

#[test]
fn speed_solving_starts_a_session_and_puts_the_look_back_afterwards() {
    let mut game = Game::default();
    let switch = |game: &mut Game, on| {
        act(game, Action::Set { switch: Switch::Speed, on });
        let view = game.view();
        (view.options.large_board, view.options.colours, view.session.map(|it| it.count))
    };
    assert_eq!(switch(&mut game, true), (true, Colours::Fringe, Some(0)));
    solve_in(&mut game, &[4, 6]);
    assert_eq!(switch(&mut game, true).2, Some(2));
    assert_eq!(switch(&mut game, false), (false, Colours::Plain, None));
    assert_eq!(switch(&mut game, true).2, Some(0));
    assert_eq!(statistics(&mut game).count, 2);
}
