//! The saves that each released format really wrote, which every later version must open whole.

use std::fs;
use std::path::PathBuf;

use parlor_core::backup::{earlier_states, restore_earlier_state};
use parlor_core::games::GameName::{self, Jigsaw, Sliding, War};
use parlor_core::home::Home;
use serde_json::{Value, json};

use crate::support::{App, Device, GAMES, fixture, fixtures, photo};

const FOLDERS: [&str; 2] = ["format-1", "format-1-dailies"];
/// The hours from the tests' usual time back to when the fixtures were written.
const WRITTEN: i64 = -8 * 24;

fn path(folder: &str, name: &str) -> PathBuf {
    fixtures().join("saves").join(folder).join(name)
}

fn empty_device() -> Device {
    let device = Device::new();
    device.wait(WRITTEN);
    device
}

fn device_with(folder: &str) -> Device {
    let device = empty_device();
    device.take_files_of(&path(folder, "data"));
    device
}

/// What format 1 showed in another shape, or as a sentence. Each is checked by itself below.
const RESHAPED: [&str; 9] = [
    "bests",
    "setAside",
    "unfinished",
    "toContinue",
    "replaced",
    "running",
    "difficulty",
    "clockRuns",
    "id",
];

/// What format 1 called a sliding puzzle of this shape.
fn size_name(shape: &Value) -> &'static str {
    let is_square = |side: usize| *shape == json!({ "width": side, "height": side });
    (3..).zip(["easy", "medium", "hard"]).find(|&(side, _)| is_square(side)).unwrap().1
}

/// A later version may show more, but nothing less and nothing else.
fn assert_holds(now: &Value, then: &Value, at: &str) {
    match then {
        Value::Object(_) if then["kind"] == "paused" => assert_eq!(now["kind"], "playing"),
        Value::Object(fields) => {
            let is_kept = |name: &str, value: &Value| {
                value.is_string() && name == "id" || !RESHAPED.contains(&name)
            };
            for (name, then) in fields.iter().filter(|(name, value)| is_kept(name, value)) {
                let at = format!("{at}/{name}");
                match (name.as_str(), now.get("shape").or(now["level"].get("shape"))) {
                    ("size", Some(shape)) => assert_eq!(size_name(shape), then, "{at}"),
                    ("placed" | "loose", _) if now["survey"].is_object() => {
                        assert_lies_as_it_did(&now["survey"], name, then);
                    }
                    ("average", _) => assert_holds(&now[name]["finished"], then, &at),
                    ("quick", _) => assert_eq!(&json!(now["length"] == "quick"), then, "{at}"),
                    _ => assert_holds(&now[name], then, &at),
                }
            }
        }
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{at}");
            for (index, then) in items.iter().enumerate() {
                assert_holds(&now[index], then, &format!("{at}/{index}"));
            }
        }
        Value::Number(number) => assert_eq!(now.as_f64(), number.as_f64(), "{at}"),
        _ => assert_eq!(now, then, "{at}"),
    }
}

/// Format 1 showed a jigsaw's pieces in its view.
fn assert_lies_as_it_did(survey: &Value, list: &str, then: &Value) {
    let mut then = then.as_array().unwrap().clone();
    if list == "placed" {
        then.sort_by_key(Value::as_u64);
        return assert_eq!(survey["placed"], json!(then));
    }
    let as_then = |it: &Value| json!([it[0], it[1], it[2] == "waiting", it[3]]);
    assert_eq!(Vec::from_iter(survey["groups"].as_array().unwrap().iter().map(as_then)), then);
}

fn shown(folder: &str) -> Value {
    serde_json::from_slice(&fs::read(path(folder, "shown.json")).unwrap()).unwrap()
}

/// Every play of a game, each as it shows once it is on the table.
fn every_play(app: &App, game: GameName) -> Vec<Value> {
    let view = app.view(game);
    let lists = ["setAside", "underWay"].into_iter().filter_map(|list| view[list].as_array());
    let listed = lists.flatten().chain(view.get("toContinue")).filter_map(|it| it.get("id"));
    let on_table = |view: Value| view.get("open").or(view.get("play")).unwrap_or(&view).clone();
    let brought_back = listed.map(|id| {
        app.act(game, json!({ "kind": "bringBack", "id": id }));
        on_table(app.view(game))
    });
    [on_table(view.clone())].into_iter().chain(brought_back).collect()
}

fn assert_shows_what_it_showed(app: &App, folder: &str) {
    let (then, photos) = (shown(folder), app.photos());
    let now = json!({ "views": app.views(), "settings": app.parlor.player().settings.get(), "photos": photos });
    ["views", "settings", "photos"]
        .into_iter()
        .for_each(|it| assert_holds(&now[it], &then[it], it));
    assert!(photos.iter().all(|photo| app.parlor.photos.jpeg(&photo.id).is_some()));
    assert_eq!(app.jigsaws().len(), then["views"][1]["unfinished"].as_array().unwrap().len());
    let bests = then["views"][1]["bests"].as_array().unwrap();
    assert!(bests.iter().all(|it| app.best(&it["picture"], &it["size"]) == it["time"]));
    assert_eq!(app.wall().len(), bests.len());
    assert_eq!(app.notices(), []);
    if folder == "format-1-dailies" {
        assert_has_its_dailies_and_plays(app, &then);
    }
}

fn assert_has_its_dailies_and_plays(app: &App, then: &Value) {
    let home = Home::of(&app.parlor, None).unwrap();
    assert_eq!(json!(home.streak), then["home"]["streak"]);
    for (game, standing) in &home.games {
        let name = json!(game);
        assert_eq!(standing["finished"], then["home"]["games"][name.as_str().unwrap()]["dates"]);
        assert_eq!(standing["daily"]["underWay"], true);
    }
    let result = |game, date: &str| {
        let home = Home::of(&app.parlor, date.parse().ok()).unwrap();
        let result = &home.games[&game]["daily"]["result"];
        (result["score"].clone(), result["firstTry"] == true)
    };
    let cards = json!({ "player": 28, "computer": 24 });
    assert_eq!(
        result(Sliding, "2026-12-21"),
        (json!({ "moves": 54, "time": 1000, "par": 54, "coached": false }), true)
    );
    assert!(!result(Sliding, "2026-12-22").1);
    assert_eq!(result(Jigsaw, "2026-12-21").0, json!({ "pieces": 36, "time": 2000, "hints": 1 }));
    assert_eq!(
        result(War, "2026-12-22").0,
        json!({ "points": 50, "winner": "player", "cards": cards })
    );
    let sizes = [("sliding", "hard"), ("jigsaw", "100"), ("jigsaw", "easy")];
    let played = Vec::from_iter(app.photos().into_iter().map(|photo| photo.last_played));
    assert_eq!(
        json!(played),
        json!(sizes.map(|(game, size)| json!({ "game": game, "size": size })))
    );

    for game in GAMES {
        let now = every_play(app, game);
        for then in then["plays"][json!(game).as_str().unwrap()].as_array().unwrap() {
            let is_it = |now: &&Value| now["code"] == then["code"];
            let now = now.iter().find(is_it).unwrap_or_else(|| panic!("{} is gone", then["code"]));
            assert_holds(now, then, &format!("{game:?} {}", then["code"]));
            assert!(then["phase"]["kind"] != "paused" || now["paused"] == true);
        }
    }
}

#[test]
fn every_released_data_folder_opens_whole() {
    for folder in FOLDERS {
        assert_shows_what_it_showed(&device_with(folder).launch(), folder);
    }
}

#[test]
fn every_released_backup_imports_whole_and_serves_as_an_earlier_state() {
    for folder in FOLDERS {
        let app = empty_device().launch();
        assert_eq!(
            app.import(&fs::read(path(folder, "backup.parlor")).unwrap()).unwrap().omissions,
            []
        );
        assert_shows_what_it_showed(&app.restart(), folder);

        let app = empty_device().launch();
        app.play_everything();
        fs::copy(
            path(folder, "backup.parlor"),
            app.device.root.join("saves/before-import-1.parlor"),
        )
        .unwrap();
        restore_earlier_state(&app.parlor, earlier_states(&app.parlor)[0].number, &|_| true)
            .unwrap();
        assert_shows_what_it_showed(&app, folder);
    }
}

#[test]
fn a_migration_that_is_killed_at_any_step_loses_nothing() {
    for steps in (0..).step_by(3) {
        let device = device_with("format-1-dailies");
        device.conditions.lock().steps_left = Some(steps);
        let app = device.start();
        // An action that changes nothing still has each game written in today's format.
        GAMES.into_iter().for_each(|game| drop(app.tell(game, "resume")));
        app.parlor.tidy_up();
        let was_killed = device.is_killed();
        drop(app);
        let app = device.launch();
        assert_eq!(app.view(Sliding)["setAside"].as_array().unwrap().len(), 3, "{steps}");
        assert_shows_what_it_showed(&app, "format-1-dailies");
        if !was_killed {
            return assert!(steps > 20);
        }
    }
}

#[test]
fn every_jigsaw_that_format_1_began_finishes_and_joins_the_wall() {
    for folder in FOLDERS {
        let app = device_with(folder).launch();
        let (begun, hung) = (app.jigsaws(), app.wall().len());
        for listing in &begun {
            app.act(Jigsaw, json!({ "kind": "bringBack", "id": listing["id"] }));
            let hints = app.view(Jigsaw)["open"]["hints"].take();
            app.finish_jigsaw();
            let finish = &app.wall()[0];
            assert_eq!(finish["picture"], listing["picture"]);
            assert_eq!(finish["pieces"], listing["label"]["pieces"]);
            assert_eq!(finish["aids"], if hints == 0 { "unknown" } else { "aided" });
        }
        assert_eq!(app.restart().wall().len(), hung + begun.len());
    }
}

#[test]
fn a_photo_that_format_1_stored_or_swept_is_known_by_its_file() {
    let app = device_with("format-1-dailies").launch();
    let stored = app.open_photo("again", fixture("photos/exif_6.jpg"));
    assert_eq!(
        (stored.name.as_deref(), stored.keep, app.photos().len()),
        (Some("exif_6"), true, 3)
    );
    let swept = app.open_photo("grey", fixture("photos/grey.jpg"));
    assert_eq!(app.best(&photo(&swept.id), &json!("easy")), 2105);
}

#[test]
fn a_photo_whose_save_format_1_had_set_aside_is_spared_for_good() {
    let device = device_with("format-1-dailies");
    for (copy, count) in [("jigsaw-shelf-0", 1), ("jigsaw-shelf-0.previous", 2)] {
        fs::rename(
            device.save_path(copy),
            device.save_path(&format!("jigsaw-shelf-0.damaged-{count}")),
        )
        .unwrap();
    }
    device.wait(365 * 24);
    assert_eq!(device.launch().restart().photos().len(), 3);
}
