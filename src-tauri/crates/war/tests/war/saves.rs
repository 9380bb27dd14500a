use parlor_common::{Game, restore};
use parlor_war::{Action, Ending, Event, Outcome, Sides, Totals, War};
use serde_json::{Value, json};

use crate::support::{CASINO, CLASSIC, act, dealt, finish, play, totals};

#[test]
fn an_impossible_save_is_rejected() {
    let mut game = dealt(CASINO, 1);
    finish(&mut game);
    act(&mut game, Action::PlayAgain);
    act(&mut game, Action::Draw);
    let good = serde_json::to_value(&game).unwrap();
    assert_eq!(restore(&good), Ok(game));

    let pile = good.pointer("/plays/everyday/piles/player").unwrap().as_array().unwrap();
    let one_more = Value::from([pile, &pile[..1]].concat());
    for (path, value) in [
        ("/plays/everyday/piles/player", one_more),
        ("/plays/everyday/piles/player", pile[1..].into()),
        ("/plays/everyday/piles/player/1", pile[0].clone()),
        ("/plays/everyday/piles/player/0/rank", json!(15)),
        ("/plays/everyday/log/tally/wins", json!(u32::MAX)),
        ("/plays/everyday/log/recent", json!([])),
        ("/plays/everyday/log/recent/0/winner", Value::Null),
        ("/plays/everyday/bank", Value::Null),
        ("/plays/everyday/bank/points", json!(1000)),
        ("/plays/everyday/bank/bet/points", json!(6)),
        ("/plays/everyday/records", json!(["bestBank"])),
        ("/statistics/0/won", json!(2)),
        ("/statistics/0/longestStreak", json!(2)),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(path).unwrap() = value;
        assert!(restore::<War>(&bad).is_err(), "{path}");
    }
}

#[test]
fn a_draw_counts_as_played_only() {
    // Equal ranks all the way down: six wars, and then each side has one card for the seventh.
    let pile = |suits: [&str; 2]| -> Vec<Value> {
        (2..=14).flat_map(|rank| suits.map(|suit| json!({ "rank": rank, "suit": suit }))).collect()
    };
    let piles = Sides { player: pile(["clubs", "hearts"]), computer: pile(["spades", "diamonds"]) };
    let mut save = serde_json::to_value(dealt(CLASSIC, 1)).unwrap();
    save["plays"]["everyday"]["piles"] = json!(piles);
    let mut game: War = restore(&save).unwrap();

    let events = act(&mut game, Action::Draw);
    assert!(events.contains(&Event::Returned) && events.iter().any(War::is_result));
    let ending = Ending::RanShort { left: Sides { player: 1, computer: 1 } };
    assert_eq!(play(&game).outcome, Some(Outcome { winner: None, ending }));
    assert_eq!(totals(&game), Totals { played: 1, ..Totals::default() });
    assert_eq!(restore(&json!(game)), Ok(game));
}
