use parlor_war::{Action, Awaits, Bet, Call, Event, Side};

use crate::support::{CASINO, Game, QUICK, act, dealt, finish, go_on, next_move, play};

fn asking(mut game: Game) -> Game {
    act(&mut game, Action::SetWhoWins { on: true });
    game
}

#[test]
fn a_game_is_the_same_with_and_without_the_questions() {
    for entropy in 0..10 {
        let plain = finish(&mut dealt(QUICK, entropy));
        let asked = finish(&mut asking(dealt(QUICK, entropy)));
        assert_eq!((asked.tally, asked.recent), (plain.tally, plain.recent));
    }
}

#[test]
fn a_wrong_answer_or_another_draw_changes_nothing_and_the_right_one_settles_the_round() {
    let mut game = asking(dealt(QUICK, 1));
    act(&mut game, Action::Draw);
    let asked = play(&game);
    assert_eq!((asked.awaits, asked.tally.rounds), (Awaits::Answer, 0));
    assert_eq!(next_move(&asked), Action::Answer { higher: Some(Side::Player) });
    for higher in [None, Some(Side::Computer)] {
        assert_eq!(act(&mut game, Action::Answer { higher }), [Event::Mistaken]);
    }
    assert_eq!(act(&mut game, Action::Draw), []);
    assert_eq!(play(&game), asked);
    assert_eq!(go_on(&mut game), [Event::Taken { winner: Side::Player, cards: 2 }]);
}

#[test]
fn a_war_takes_the_swords_and_a_press_for_each_card_and_shows_none_that_is_face_down() {
    let mut game = asking(dealt(QUICK, 1));
    while next_move(&play(&game)) != (Action::Answer { higher: None }) {
        assert_ne!(go_on(&mut game), []);
    }
    assert_eq!(
        go_on(&mut game),
        [Event::Tied { depth: 1 }, Event::Staked { each: 0, at_stake: 10 }]
    );
    // A round that has begun is finished in the same way.
    act(&mut game, Action::SetWhoWins { on: false });
    for _ in 0..3 {
        assert_eq!((play(&game).awaits, play(&game).at_stake), (Awaits::Lay, 10));
        assert_eq!(act(&mut game, Action::Draw), [Event::Laid]);
    }
    assert!(matches!(act(&mut game, Action::Draw)[..], [Event::Turned { .. }]));
    let face_up = Vec::from_iter(play(&game).rows.player.iter().map(Option::is_some));
    assert_eq!(face_up, [true, false, false, false, true]);
}

#[test]
fn nobody_bets_on_cards_that_are_already_turned_or_is_hurried_by_the_timer() {
    let mut game = asking(dealt(CASINO, 1));
    act(&mut game, Action::SetTimer { on: true });
    assert_eq!(play(&game).time_to_draw, None);
    act(&mut game, Action::Draw);
    act(&mut game, Action::PlaceBet { bet: Bet { points: 5, on: Call::Win } });
    go_on(&mut game);
    assert_eq!(play(&game).recent[0].payout, 1);
}
