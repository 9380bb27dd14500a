use parlor_common::{Game, Millis};
use parlor_war::{Action, Ending, Event, Mode, Rules, Sides, War};

use crate::support::{CASINO, CLASSIC, QUICK, act, dealt, finish, play, start};

#[test]
fn each_side_is_dealt_twenty_six_cards() {
    assert_eq!(play(&dealt(CLASSIC, 3)).counts, Sides { player: 26, computer: 26 });
}

#[test]
fn a_quick_game_goes_to_most_cards_after_a_hundred_rounds_or_to_a_tiebreak() {
    let mut tiebreaks = 0;
    for entropy in 0..200 {
        let mut game = dealt(QUICK, entropy);
        let tied = (0..100).flat_map(|_| act(&mut game, Action::Draw)).last();
        let tied = tied == Some(Event::Tiebreak);
        let end = finish(&mut game);
        let outcome = end.outcome.unwrap();
        assert_eq!(outcome.winner, end.counts.leader());
        if outcome.ending == Ending::MostCards {
            assert_eq!(end.tally.rounds, if tied { 101 } else { 100 });
        }
        tiebreaks += u32::from(tied);
    }
    assert!(tiebreaks > 0);
}

#[test]
fn the_rules_are_fixed_for_a_game_and_play_again_keeps_them() {
    let mut game = dealt(CASINO, 3);
    act(&mut game, Action::Choose { rules: QUICK });
    assert_eq!(finish(&mut game).rules, CASINO);
    assert_eq!(act(&mut game, Action::PlayAgain), [Event::Dealt]);
    assert_eq!(play(&game).rules, CASINO);
}

#[test]
fn a_replaced_game_can_be_brought_back_even_after_a_second_slip() {
    let mut game = dealt(CLASSIC, 3);
    act(&mut game, Action::Draw);
    let before = play(&game);
    assert_eq!(start(&mut game, QUICK, 4), [Event::Replaced, Event::Dealt]);
    assert_eq!(start(&mut game, QUICK, 5), [Event::Dealt]);
    act(&mut game, Action::BringBack);
    assert_eq!(play(&game), before);
}

#[test]
fn the_daily_has_its_own_slot_and_continue_finds_the_unfinished_game() {
    let mut game = dealt(CLASSIC, 3);
    act(&mut game, Action::Draw);
    let everyday = play(&game);
    act(&mut game, Action::PlayDaily);
    act(&mut game, Action::Draw);
    assert_eq!(act(&mut game, Action::PlayDaily), []);
    assert_eq!(play(&game).tally.rounds, 1);
    assert!(game.summary().daily_under_way.is_some());
    act(&mut game, Action::Continue);
    assert_eq!(play(&game), everyday);
    act(&mut game, Action::PlayDaily);

    finish(&mut game);
    assert!(game.summary().under_way.unwrap().label.starts_with("Classic · round 1 · "));
    act(&mut game, Action::Continue);
    assert_eq!(play(&game), everyday);
}

#[test]
fn the_next_daily_keeps_an_unfinished_one() {
    let mut game = War::default();
    act(&mut game, Action::PlayDaily);
    act(&mut game, Action::Draw);
    let left = play(&game);
    let mut tomorrow = parlor_common::testing::context(1);
    tomorrow.now += chrono::TimeDelta::days(1);
    let events = game.act(Action::PlayDaily, &tomorrow).unwrap();
    assert_eq!(events, [Event::ReplacedDaily, Event::Dealt]);
    let next = play(&game);

    act(&mut game, Action::BringBackOtherDaily);
    assert_eq!(play(&game), left);
    assert_eq!(game.act(Action::PlayDaily, &tomorrow), Ok(Vec::new()));
    assert_eq!(play(&game), next);
    finish(&mut game);
    act(&mut game, Action::Continue);
    assert_eq!(play(&game), left);
}

#[test]
fn the_clock_runs_from_the_first_draw_to_the_last_except_while_paused() {
    let second = Millis(1000);
    let mut game = dealt(CLASSIC, 3);
    assert!(!game.pass_time(second));
    act(&mut game, Action::Draw);
    assert!(game.pass_time(second));
    act(&mut game, Action::SetPaused { paused: true });
    assert!(!game.pass_time(second));
    finish(&mut game);
    assert!(!game.pass_time(second));
    assert_eq!(play(&game).elapsed, second);
}

#[test]
fn speed_war_sets_the_pace_and_the_timer_is_for_the_other_modes() {
    let pace = |game: &War| (play(game).draw_every, play(game).time_to_draw, play(game).speed);
    let mut game = dealt(Rules { mode: Mode::Speed, ..CLASSIC }, 3);
    act(&mut game, Action::SetTimer { on: true });
    assert_eq!(pace(&game), (Some(Millis(1500)), None, 1));
    act(&mut game, Action::SetFastForward { on: true });
    assert_eq!(pace(&game), (Some(Millis(500)), None, 3));
    start(&mut game, CASINO, 4);
    assert_eq!(pace(&game), (None, Some(Millis(3000)), 1));
}
