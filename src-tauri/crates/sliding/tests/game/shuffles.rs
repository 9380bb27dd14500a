use parlor_common::{GameCode, Origin, Refusal, Seed};
use parlor_sliding::{Board, Deal, Level, Phase, Switch};
use proptest::prelude::*;

use super::*;

proptest! {
    #[test]
    fn a_shuffle_is_100_legal_moves_that_end_far_from_the_goal(seed: u32, place in 0..6usize) {
        let level = Level::all().nth(place).unwrap();
        let shuffle = Deal { level, seed: seed.into() }.shuffle();
        prop_assert_eq!(shuffle.walk.len(), 100);
        prop_assert_eq!(Board::solved(level.shape).after(&shuffle.walk), Some(shuffle.board));
        prop_assert!(Board::new(level.shape, shuffle.board.numbers()).is_ok());
        prop_assert!(shuffle.board.manhattan() >= [12, 28, 40, 8, 16, 20][place]);
        if level.mode == Mode::Classic {
            prop_assert!(shuffle.walk.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn a_code_names_its_deal(seed: u32, place in 0..86usize) {
        let deal = Deal { level: Level::all().nth(place).unwrap(), seed: seed.into() };
        prop_assert_eq!(Deal::from_code(deal.code()), Some(deal));
    }
}

#[test]
fn codes_give_the_same_boards_in_every_release() {
    let dealt = [0, 1, 2, 3, 4, 5, 6, 24].map(|place| {
        let level = Level::all().nth(place).unwrap();
        let deal = Deal { level, seed: Seed::from(2_027) };
        format!("{}: {}", deal.code(), deal.shuffle().board)
    });
    assert_eq!(
        dealt,
        [
            "S0000-1ZBJD: 5 7 1/2 4 6/0 8 3",
            "S0100-1ZBQA: 1 4 8 15/9 6 7 11/14 13 5 10/12 0 2 3",
            "S0200-1ZBW7: 6 1 3 13 24/16 8 2 0 4/12 11 9 7 17/21 18 19 22 5/23 14 15 20 10",
            "S0300-1ZB17: 4 1 3/6 0 2/5 7 8",
            "S0400-1ZB64: 9 6 11 1/5 8 2 4/0 14 3 7/13 10 15 12",
            "S0500-1ZBB1: 6 1 7 8 3/12 2 4 9 5/11 13 18 14 10/16 17 23 20 15/21 22 0 19 24",
            "S0600-1ZBFY: 1 5/3 2/4 0",
            "S0R00-1ZB8H: 11 3 2 9/4 10 7 5/1 8 0 6"
        ]
    );
}

#[test]
fn dates_give_the_same_boards_in_every_release() {
    let dealt = ["2027-01-01", "2027-01-02", "2040-02-29"]
        .map(|date| Deal::daily(date.parse().unwrap()).shuffle().board.to_string());
    assert_eq!(
        dealt,
        [
            "13 1 0 5/2 10 4 3/15 9 6 8/12 11 14 7",
            "7 8 12 4/1 14 11 10/9 5 0 13/6 3 2 15",
            "6 15 8 3/2 0 7 5/1 12 13 4/10 9 14 11"
        ]
    );
}

#[test]
fn a_typed_code_deals_the_same_board_at_its_own_size_and_mode() {
    let first = time_attack(Shape::HARD).view();
    let mut game = Game::default();
    act(&mut game, PlayAction::PlayCode { code: first.play.code.unwrap() });
    let view = game.view();
    assert_eq!(
        (view.board, view.level, view.play.origin),
        (first.board, first.level, Origin::Known)
    );
}

#[test]
fn a_bad_code_is_named_and_changes_nothing() {
    let mut game = shuffled(Shape::EASY, 1);
    let before = game.clone();
    for (code, error) in [
        ("S123".to_owned(), Refusal::CodeLength { length: 4 }),
        (GameCode::new('W', 0, Seed::from(1)).to_string(), Refusal::CodeOfAnotherGame),
        (GameCode::new('S', 86, Seed::from(1)).to_string(), Refusal::CodeUnknown),
    ] {
        assert_eq!(game.act(PlayAction::PlayCode { code }, &context(1)), Err(error));
    }
    assert_eq!(game.save(), before.save());
}

#[test]
fn choosing_a_size_lays_it_out_in_order_and_zeroes_the_counters() {
    assert_eq!(Game::default().view().board, Board::solved(Shape::MEDIUM));
    let mut game = shuffled(Shape::MEDIUM, 1);
    move_once(&mut game);
    game.pass_time(Millis(900));
    act(&mut game, Action::ChooseShape { shape: Shape::HARD });
    let view = game.view();
    assert_eq!(view.board, Board::solved(Shape::HARD));
    assert_eq!((view.phase, view.moves, view.play.elapsed), (Phase::Free, 0, Millis(0)));
}

#[test]
fn reset_puts_the_tiles_in_order_and_is_no_win() {
    let mut game = shuffled(Shape::EASY, 1);
    assert_eq!(act(&mut game, Action::Reset), [Event::LaidOut]);
    assert!(game.view().board.is_solved());
    assert_eq!(game.view().history, []);
}

#[test]
fn every_deal_of_every_shape_can_be_solved() {
    assert_eq!(Shape::all().count(), 80);
    for (seed, shape) in (0..).zip(Shape::all()) {
        let view = shuffled(shape, seed).view();
        assert_eq!(view.level.mode == Mode::Random, shape.difficulty().is_none());
        // Playing it out shows what the parity rule only claims.
        let end = view.board.after(&parlor_sliding::coach::solve(&view.board)).unwrap();
        assert!(!view.board.is_solved() && end == Board::solved(shape), "{}", view.board);
    }
}

#[test]
fn small_shapes_are_dealt_uniformly() {
    for (width, height, boards, deals) in [(2, 3, 359, 20), (3, 2, 359, 20), (4, 2, 20_159, 5)] {
        let level = Level { shape: Shape::new(width, height).unwrap(), mode: Mode::Random };
        let mut counts = std::collections::HashMap::<Board, f64>::new();
        for seed in 0..boards * deals {
            *counts.entry(Deal { level, seed: seed.into() }.shuffle().board).or_default() += 1.0;
        }
        let (boards, expected) = (f64::from(boards), f64::from(deals));
        let squares: f64 = counts.values().map(|count| count * count).sum();
        let chi_squared = squares / expected - boards * expected;
        let deviations = (chi_squared - (boards - 1.0)) / (2.0 * boards).sqrt();
        assert!(deviations.abs() < 3.5, "{width}×{height} is {deviations} deviations off");
    }
}

#[test]
fn fully_random_and_speed_solving_deal_the_named_shapes_at_random() {
    for switch in [Switch::FullyRandom, Switch::Speed] {
        let mut game = Game::default();
        act(&mut game, Action::Set { switch, on: true });
        assert_eq!(game.view().records[0].level.mode, Mode::Random);
        assert_eq!(act(&mut game, Action::Shuffle), [Event::Shuffled { walk: vec![] }]);
        win_in(&mut game, 9_000);
        assert!(game.view().records[1].best.is_some());
        act(&mut game, Action::Set { switch, on: false });
        act(&mut game, Action::Shuffle);
        let view = game.view();
        assert_eq!((view.level.mode, view.records[1].best), (Mode::Classic, None));
    }
}
