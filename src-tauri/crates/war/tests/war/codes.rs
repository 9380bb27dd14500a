use parlor_common::testing::context;
use parlor_common::{GameCode, PlayAction, Refusal, Seed};
use parlor_war::{Difficulty, HeadStart, Length, Level, Setup, Side};

use crate::support::{CASINO, CLASSIC, Game, TACTICS, act, dealt, finish, go_on, play, start};

/// The code, the first cards turned and the final tally, which depends on every card and shuffle.
fn story(mut game: Game) -> String {
    go_on(&mut game);
    let first = play(&game).recent[0].shown.map(|card| format!("{:?} {:?}", card.rank, card.suit));
    let end = finish(&mut game);
    let (rounds, wins, wars) = (end.tally.rounds, end.tally.wins, end.tally.wars);
    format!(
        "{}: {} v {}; {rounds}/{wins}/{wars}",
        end.play.code.unwrap_or_default(),
        first.player,
        first.computer
    )
}

#[test]
fn codes_and_dates_give_the_same_games_in_every_release() {
    let daily = |days: u64| {
        let (mut game, mut context) = (Game::default(), context(0));
        context.now += std::time::Duration::from_secs(days * 24 * 3600);
        game.act(PlayAction::PlayDaily { date: None }, &context).unwrap();
        game
    };
    let games = [
        dealt(CLASSIC, 1),
        dealt(Setup { difficulty: Difficulty::Lucky, ..CASINO }, 2),
        dealt(Setup { difficulty: Difficulty::Unlucky, length: Length::Quick, ..CLASSIC }, 3),
        daily(0),
        daily(1),
        dealt(Setup { level: Level::Hard, ..TACTICS }, 4),
        dealt(Setup { level: Level::Medium, ..TACTICS }, 4),
        dealt(TACTICS, 4),
        dealt(
            Setup {
                two_players: true,
                head_start: HeadStart::Large,
                length: Length::Short,
                ..CLASSIC
            },
            5,
        ),
    ];
    let pinned = [
        "W0000-001X5: Rank(11) Spades v Rank(10) Hearts; 243/123/10",
        "W0600-002TK: Rank(14) Hearts v Rank(4) Clubs; 552/287/25",
        "W0R00-003K3: Rank(4) Hearts v Rank(5) Spades; 100/55/6",
        "W0JWG-8KRG2: Rank(10) Clubs v Rank(5) Clubs; 100/54/7",
        "W0J2J-YPE5R: Rank(5) Clubs v Rank(8) Diamonds; 100/48/6",
        "W0B00-004K1: Rank(10) Clubs v Rank(10) Hearts; 26/8/4",
        "W0700-004ZA: Rank(10) Clubs v Rank(12) Diamonds; 26/9/1",
        "W0300-004BP: Rank(10) Clubs v Rank(12) Diamonds; 26/9/2",
        "WF000-005PQ: Rank(3) Diamonds v Rank(12) Clubs; 20/8/1",
    ];
    assert_eq!(games.map(story), pinned);
}

#[test]
fn a_code_carries_the_deal_and_all_the_rules() {
    for rules in Setup::all() {
        let mut original = dealt(rules, 9);
        if rules.first == Side::Computer {
            start(&mut original, rules, 9);
        }
        let mut typed = Game::default();
        act(
            &mut typed,
            PlayAction::PlayCode { code: play(&original).play.code.unwrap().to_lowercase() },
        );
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
        (code('S', 0), Refusal::CodeOfAnotherGame),
        (code('W', 12), Refusal::CodeUnknown),
        ("W123".to_owned(), Refusal::CodeLength { length: 4 }),
    ] {
        assert_eq!(game.act(PlayAction::PlayCode { code }, &context(0)), Err(error));
    }
    assert_eq!(game.save(), before.save());
}
