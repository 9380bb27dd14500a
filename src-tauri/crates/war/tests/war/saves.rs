use parlor_common::testing::{read, reloaded, written};
use parlor_war::{Action, Ending, Event, Outcome, Sides, Totals, War};
use serde_json::{Value, json};

use crate::support::{CASINO, CLASSIC, Game, act, dealt, finish, play, totals};

#[test]
fn an_impossible_save_is_rejected() {
    let mut game = dealt(CASINO, 1);
    finish(&mut game);
    act(&mut game, Action::PlayAgain);
    act(&mut game, Action::Draw);
    let good: Value = written(&game).unwrap().parse().unwrap();
    assert_eq!(reloaded(&game).unwrap().save(), game.save());

    let pile = good.pointer("/data/open/position/piles/player").unwrap().as_array().unwrap();
    let one_more = Value::from([pile, &pile[..1]].concat());
    for (path, value) in [
        ("/data/open/position/piles/player", one_more),
        ("/data/open/position/piles/player", pile[1..].into()),
        ("/data/open/position/piles/player/1", pile[0].clone()),
        ("/data/open/position/piles/player/0/rank", json!(15)),
        ("/data/open/position/log/tally/wins", json!(u32::MAX)),
        ("/data/open/position/log/recent", json!([])),
        ("/data/open/position/log/recent/0/winner", Value::Null),
        ("/data/open/position/bank", Value::Null),
        ("/data/open/position/bank/bet/points", json!(60)),
        ("/data/open/position/records", json!(["bestBank"])),
        ("/data/rules/statistics/0/won", json!(2)),
        ("/data/rules/statistics/0/longestStreak", json!(2)),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(path).unwrap() = value;
        assert!(read::<War>(&bad.to_string()).is_err(), "{path}");
    }
}

#[test]
fn a_draw_counts_as_played_only() {
    // Equal ranks all the way down: six wars, and then each side has one card for the seventh.
    let pile = |suits: [&str; 2]| -> Vec<Value> {
        (2..=14).flat_map(|rank| suits.map(|suit| json!({ "rank": rank, "suit": suit }))).collect()
    };
    let piles = Sides { player: pile(["clubs", "hearts"]), computer: pile(["spades", "diamonds"]) };
    let mut save: Value = written(&dealt(CLASSIC, 1)).unwrap().parse().unwrap();
    save["data"]["open"]["position"]["piles"] = json!(piles);
    let mut game: Game = read(&save.to_string()).unwrap();

    let events = act(&mut game, Action::Draw);
    assert!(events.contains(&Event::Returned));
    let ending = Ending::RanShort { left: Sides { player: 1, computer: 1 } };
    assert_eq!(play(&game).outcome, Some(Outcome { winner: None, ending }));
    assert_eq!(totals(&game), Totals { played: 1, ..Totals::default() });
    assert_eq!(reloaded(&game).unwrap().save(), game.save());
}
