use parlor_common::testing::context;
use parlor_common::{CodeError, Game, GameCode, Origin, Seed};
use parlor_war::{Action, Bet, Call, Difficulty, Rules, War};

use crate::support::{CASINO, CLASSIC, act, dealt, finish, play, totals};

/// The code, the first cards turned and the final tally, which depends on every card and shuffle.
fn story(mut game: War) -> String {
    act(&mut game, Action::Draw);
    let first = play(&game).recent[0].shown.map(|card| format!("{:?} {:?}", card.rank, card.suit));
    let end = finish(&mut game);
    let (rounds, wins, wars) = (end.tally.rounds, end.tally.wins, end.tally.wars);
    format!("{}: {} v {}; {rounds}/{wins}/{wars}", end.code, first.player, first.computer)
}

#[test]
fn codes_and_dates_give_the_same_games_in_every_release() {
    let daily = |days: u64| {
        let (mut game, mut context) = (War::default(), context(0));
        context.now += std::time::Duration::from_secs(days * 24 * 3600);
        game.act(Action::PlayDaily, &context).unwrap();
        game
    };
    let games = [
        dealt(CLASSIC, 1),
        dealt(Rules { difficulty: Difficulty::Lucky, ..CASINO }, 2),
        dealt(Rules { difficulty: Difficulty::Unlucky, quick: true, ..CLASSIC }, 3),
        daily(0),
        daily(1),
    ];
    let pinned = [
        "W0000-001X5: Rank(11) Spades v Rank(10) Hearts; 243/123/10",
        "W0600-002TK: Rank(14) Hearts v Rank(4) Clubs; 552/287/25",
        "W0R00-003K3: Rank(4) Hearts v Rank(5) Spades; 100/55/6",
        "W0JWG-8KRG2: Rank(10) Clubs v Rank(5) Clubs; 100/54/7",
        "W0J2J-YPE5R: Rank(5) Clubs v Rank(8) Diamonds; 100/48/6",
    ];
    assert_eq!(games.map(story), pinned);
}

#[test]
fn a_code_carries_the_deal_and_all_the_rules() {
    for rules in Rules::all() {
        let original = dealt(rules, 9);
        let mut typed = War::default();
        act(&mut typed, Action::PlayCode { code: play(&original).code.to_lowercase() });
        assert_eq!(play(&typed).rules, rules);
        assert_eq!(story(typed), story(original));
    }
}

#[test]
fn a_wrong_code_is_named_and_changes_nothing() {
    let mut game = dealt(CLASSIC, 1);
    let before = game.clone();
    let code = |letter, variant| GameCode::new(letter, variant, Seed::from(1)).to_string();
    for (code, error) in [
        (code('S', 0), CodeError::OtherGame),
        (code('W', 3), CodeError::Unknown),
        ("W123".to_owned(), CodeError::Length(4)),
    ] {
        assert_eq!(game.act(Action::PlayCode { code }, &context(0)), Err(error.into()));
    }
    assert_eq!(game, before);
}

#[test]
fn the_daily_is_a_quick_casino_game_and_only_its_first_try_scores() {
    let date = context(0).today();
    let mut game = War::default();
    act(&mut game, Action::PlayDaily);
    let first = finish(&mut game);
    assert_eq!(
        (first.rules, first.origin),
        (Rules::DAILY, Origin::Daily { date, first_try: true })
    );
    let (logged, best) = (game.summary().dailies, totals(&game).best_bank);
    let points = first.bank.unwrap().points;
    assert!(logged.get(date).unwrap().text.starts_with(&format!("{points} point")));

    act(&mut game, Action::PlayDaily);
    act(&mut game, Action::PlaceBet { bet: Bet { points: 2, on: Call::Loss } });
    let second = finish(&mut game);
    assert_eq!(second.origin, Origin::Daily { date, first_try: false });
    assert_ne!(second.bank.unwrap().points, points);
    assert_eq!((game.summary().dailies, totals(&game).best_bank), (logged, best));
}
