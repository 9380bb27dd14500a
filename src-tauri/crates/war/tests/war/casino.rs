use parlor_common::testing::{context, reloaded};
use parlor_common::{PlayAction, Refusal};
use parlor_war::{Action, Bank, Bet, Call, Event, Round};

use crate::support::{CASINO, CLASSIC, Game, QUICK, act, dealt, finish, play, start};

fn place(game: &mut Game, points: u32, on: Call) {
    act(game, Action::PlaceBet { bet: Bet { points, on } });
}

/// Looks ahead at each round and bets the most on the wrong side, until the bank is this low.
fn lose_down_to(game: &mut Game, points: u32) {
    while let Some(bank) = play(game).bank.filter(|bank| bank.points > points) {
        let mut ahead = game.clone();
        act(&mut ahead, Action::Draw);
        let will_win = play(&ahead).tally.wins > play(game).tally.wins;
        place(game, (bank.points - points).min(5), if will_win { Call::Loss } else { Call::Win });
        act(game, Action::Draw);
    }
}

#[test]
fn the_bank_opens_at_twenty_with_a_bet_on_a_win_and_only_in_casino_war() {
    let opening = Bank { points: 20, bet: Bet { points: 1, on: Call::Win } };
    assert_eq!(play(&dealt(CASINO, 1)).bank, Some(opening));
    assert_eq!(play(&dealt(CLASSIC, 1)).bank, None);
}

#[test]
fn the_last_bet_stays_selected() {
    let mut game = dealt(CASINO, 1);
    place(&mut game, 4, Call::Loss);
    act(&mut game, Action::Draw);
    assert_eq!(play(&game).bank.unwrap().bet, Bet { points: 4, on: Call::Loss });
}

#[test]
fn a_bet_cannot_exceed_five_points_or_the_bank() {
    let mut game = dealt(CASINO, 1);
    place(&mut game, 6, Call::Win);
    assert_eq!(play(&game).bank.unwrap().bet.points, 5);

    lose_down_to(&mut game, 2);
    for on in [Call::Win, Call::Loss] {
        place(&mut game, 5, on);
        assert_eq!(play(&game).bank.unwrap().bet, Bet { points: 2, on });
    }
}

#[test]
fn an_empty_bank_never_blocks_a_draw() {
    let mut game = dealt(CASINO, 1);
    lose_down_to(&mut game, 0);
    let events = act(&mut game, Action::Draw);
    assert!(matches!(events.last(), Some(Event::Taken { .. })));
    assert_eq!(play(&game).bank.unwrap().points, 0);
}

#[test]
fn points_never_affect_the_cards() {
    let mut betting = dealt(CASINO, 5);
    place(&mut betting, 5, Call::Loss);
    let (with, without) = (finish(&mut betting), finish(&mut dealt(CLASSIC, 5)));
    let unpaid = Vec::from_iter(with.recent.iter().map(|&round| Round { payout: 0, ..round }));
    assert_eq!((with.tally, unpaid), (without.tally, without.recent));
}

#[test]
fn with_no_betting_nothing_leads_to_casino_war_and_its_games_wait_out_of_sight() {
    let mut game = dealt(CASINO, 1);
    let finished = finish(&mut game).play;
    start(&mut game, CASINO, 2);
    act(&mut game, Action::Draw);
    let under_way = play(&game);

    game.allow_betting(false);
    let view = game.view();
    assert_eq!((view.play, view.to_continue, view.last_game), (None, None, None));
    assert_eq!((view.options.rules, view.set_aside), (CLASSIC, vec![]));
    let mut refusal = |action: PlayAction<Action>| game.act(action, &context(0)).unwrap_err();
    for id in [finished.id, under_way.play.id] {
        assert_eq!(refusal(PlayAction::BringBack { id }), Refusal::PlayGone);
    }
    assert_eq!(
        refusal(PlayAction::PlayCode { code: finished.code.unwrap() }),
        Refusal::CodeHasBets
    );
    start(&mut game, CASINO, 3);
    assert_eq!((play(&game).rules, play(&game).bank), (CLASSIC, None));

    let mut game = reloaded(&game).unwrap();
    game.allow_betting(true);
    act(&mut game, PlayAction::BringBack { id: under_way.play.id });
    assert_eq!(play(&game), under_way);
}

#[test]
fn with_no_betting_the_daily_is_a_plain_quick_game_of_the_same_cards() {
    let (mut with, mut without) = (Game::default(), Game::default());
    act(&mut without, PlayAction::PlayDaily { date: None });
    act(&mut without, Action::Draw);
    without.allow_betting(false);
    let [with, plain] = [&mut with, &mut without].map(|game| {
        act(game, PlayAction::PlayDaily { date: None });
        finish(game)
    });
    assert_eq!((plain.rules, plain.bank, plain.tally), (QUICK, None, with.tally));
    let result = without.standing(context(0).today()).daily.result.unwrap();
    assert_eq!((result.score.points, result.first_try), (None, false));
}
