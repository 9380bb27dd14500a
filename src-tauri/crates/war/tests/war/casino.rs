use parlor_war::{Action, Bank, Bet, Call, Event, Round};

use crate::support::{CASINO, CLASSIC, Game, act, dealt, finish, play};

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
