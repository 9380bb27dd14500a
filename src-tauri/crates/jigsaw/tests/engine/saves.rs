use parlor_common::testing::{read, written};
use parlor_jigsaw::*;
use serde_json::json;

use crate::player::{ASIDE, Player};

#[test]
fn impossible_saves_are_rejected() {
    let mut player = Player::at(Size::EASY);
    player.drop(15, Point::ORIGIN);
    player.drop(0, ASIDE);
    player.drop(1, ASIDE);
    let good: serde_json::Value = written(&player.game).unwrap().parse().unwrap();
    assert!(read::<Jigsaw>(&good.to_string()).is_ok());
    let damage = [
        ("/table/survey/groups/0/0", json!([900_000, 0]), "off the table"),
        ("/table/survey/groups/0/0", json!([i32::MIN, 0]), "out of range"),
        ("/table/survey/groups/0/1", json!(1), "is turned"),
        ("/table/survey/groups/0/2", json!("waiting"), "are waiting"),
        ("/table/survey/groups/0/2", json!(3), "tray that is not there"),
        ("/table/survey/groups/0/3", json!([0, 15]), "missing or doubled"),
        ("/table/survey/groups/0/3", json!([]), "is empty"),
        ("/table/history/2", json!({ "groups": [[[0, 0], 0, "moved", [0, 15], 1]] }), "do not fit"),
        ("/table/survey/groups/1/3", json!([16]), "unknown"),
        ("/table/survey/placed", json!([]), "missing or doubled"),
        ("/table/survey/placed", json!([0]), "missing or doubled"),
        (
            "/table/history/2",
            json!({ "groups": [[[0, 0], 0, "moved", [0], 1]] }),
            "missing or doubled",
        ),
        ("/table/cut/columns", json!(0), "size is impossible"),
        ("/table/cut/cellHeight", json!(-4), "shape is impossible"),
        ("/outcome", json!({ "newBest": true, "earlierBest": null }), "out of step"),
        ("/camera", json!({ "centre": [0, 0], "span": 0 }), "view is off"),
    ];
    for (path, value, complaint) in damage {
        let mut saved = good.clone();
        *saved["data"]["open"]["position"].pointer_mut(path).unwrap() = value;
        let error = read::<Jigsaw>(&saved.to_string()).err().unwrap().to_string();
        assert!(error.contains(complaint), "{path}: {error}");
    }
}

#[test]
fn a_save_of_a_thousand_pieces_stays_small_however_long_the_play() {
    let mut player = Player::at(Size::about(1000));
    assert!(written(&player.game).unwrap().len() < 48_000);
    for _ in 0..60 {
        player.act(TableAction::Tidy { order: Vec::new(), everything: false });
    }
    assert!(written(&player.game).unwrap().len() < 192_000);
}
