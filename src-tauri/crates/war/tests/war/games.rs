use parlor_common::{Millis, PlayAction};
use parlor_war::{Action, Ending, Event, Length, Mode, Setup, Sides};

use crate::support::{CASINO, CLASSIC, Game, QUICK, act, dealt, finish, play, start, totals};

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
fn the_clock_runs_from_the_first_draw_to_the_last_except_while_paused() {
    let second = Millis(1000);
    let mut game = dealt(CLASSIC, 3);
    assert!(!game.pass_time(second));
    act(&mut game, Action::Draw);
    assert!(game.pass_time(second));
    act(&mut game, PlayAction::Pause);
    assert!(!game.pass_time(second));
    act(&mut game, PlayAction::Resume);
    finish(&mut game);
    assert!(!game.pass_time(second));
    assert_eq!(play(&game).play.elapsed, second);
}

#[test]
fn speed_war_sets_the_pace_and_the_timer_is_for_the_other_modes() {
    let pace = |game: &Game| (play(game).draw_every, play(game).time_to_draw, play(game).speed);
    let mut game = dealt(Setup { mode: Mode::Speed, ..CLASSIC }, 3);
    act(&mut game, Action::SetTimer { on: true });
    assert_eq!(pace(&game), (Some(Millis(1500)), None, 1));
    act(&mut game, Action::SetFastForward { on: true });
    assert_eq!(pace(&game), (Some(Millis(500)), None, 3));
    start(&mut game, CASINO, 4);
    assert_eq!(pace(&game), (None, Some(Millis(3000)), 1));
}

#[test]
fn a_speed_war_is_under_way_only_once_it_has_been_watched_for_a_while() {
    let mut game = dealt(Setup { mode: Mode::Speed, ..CLASSIC }, 3);
    for round in 1..=10 {
        act(&mut game, Action::Draw);
        assert_eq!(game.under_way().len(), usize::from(round == 10));
        assert!(game.view().to_continue.is_some(), "it is still on the table");
    }
}

#[test]
fn a_short_game_has_twenty_rounds_and_sets_no_record_for_speed() {
    let mut game = dealt(Setup { length: Length::Short, ..CLASSIC }, 1);
    let end = finish(&mut game);
    assert_eq!((end.tally.rounds, end.outcome.unwrap().ending), (20, Ending::MostCards));
    assert_eq!((totals(&game).played, totals(&game).fewest_rounds), (1, None));
}
