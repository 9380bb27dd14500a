//! Saves that are damaged, missing, unreadable or from a later version, and that come back.

use std::fs;

use parlor_core::backup::{Omission, earlier_states};
use parlor_core::failure::StorageError;
use parlor_core::games::GameName::{Jigsaw, Sliding, War};
use parlor_core::home::Home;
use parlor_core::notices::{Notice, Subject};
use serde_json::{Value, json};

use crate::support::{Device, built_in, photo};

type Damage = fn(Vec<u8>) -> Vec<u8>;

const DAMAGE: [Damage; 5] = [
    |_| Vec::new(),
    |bytes| bytes[..bytes.len() / 2].to_vec(),
    |bytes| vec![0; bytes.len()],
    |_| b"[1, 2]".to_vec(),
    |_| br#"{"format": 1, "data": {"options": 7}}"#.to_vec(),
];

/// A device on which both copies of every game hold the views that are returned.
fn played() -> (Device, [Value; 3]) {
    let app = Device::new().launch();
    app.play_everything();
    for game in ["sliding", "jigsaw", "war"] {
        let [current, previous] = copies(game).map(|name| app.device.save_path(&name));
        fs::copy(current, previous).unwrap();
    }
    (app.device.clone(), app.views())
}

fn copies(name: &str) -> [String; 2] {
    [name.to_owned(), format!("{name}.previous")]
}

/// Returns the bytes before and after.
fn damage(device: &Device, name: &str, change: impl Fn(Vec<u8>) -> Vec<u8>) -> [Vec<u8>; 2] {
    let sound = fs::read(device.save_path(name)).unwrap();
    let damaged = change(sound.clone());
    fs::write(device.save_path(name), &damaged).unwrap();
    [sound, damaged]
}

fn edit(change: impl Fn(&mut Value)) -> impl Fn(Vec<u8>) -> Vec<u8> {
    move |bytes| {
        let mut save = serde_json::from_slice(&bytes).unwrap();
        change(&mut save);
        serde_json::to_vec_pretty(&save).unwrap()
    }
}

/// Makes both copies of a save damaged, missing, unreadable or newer, and returns how to mend it.
fn lose(device: &Device, name: &str, how: &str) -> impl FnOnce() + use<> {
    let [path, previous] = copies(name).map(|name| device.save_path(&name));
    let sound = fs::read(&path).unwrap();
    match how {
        "damaged" => [&path, &previous].map(|path| fs::write(path, [0; 99])).into_iter().collect(),
        "missing" => fs::remove_file(&previous).and(fs::remove_file(&path)),
        // Not even root can read a folder as a file.
        "unreadable" => fs::remove_file(&path).and(fs::create_dir(&path)),
        _ => fs::write(&path, r#"{"format": 99}"#),
    }
    .unwrap();
    move || {
        fs::remove_dir(&path).ok();
        fs::write(path, sound).unwrap();
    }
}

const WAYS: [&str; 4] = ["damaged", "missing", "unreadable", "newer"];

fn assert_recovers(name: &str, change: impl Fn(Vec<u8>) -> Vec<u8>) {
    let (device, views) = played();
    let [_, damaged] = damage(&device, name, change);
    let app = device.launch();
    assert_eq!(app.views(), views);
    assert!(matches!(app.notices()[..], [Notice::SaveRestored(_)]), "{name}");

    app.play_everything();
    assert_eq!(fs::read(device.save_path(&format!("{name}.damaged-1"))).unwrap(), damaged);
    let views = app.views();
    let next = app.restart();
    assert_eq!((next.views(), next.notices()), (views, vec![]));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_previous_copy_is_used() {
    for name in ["sliding", "jigsaw", "jigsaw-shelf-0", "war"] {
        DAMAGE.into_iter().for_each(|change| assert_recovers(name, change));
    }
}

#[test]
fn a_hand_edited_save_that_breaks_a_rule_counts_as_damaged() {
    let at = |path: &'static str, change: fn(&mut Value)| {
        edit(move |save| change(save.pointer_mut(&format!("/data/open/position/{path}")).unwrap()))
    };
    assert_recovers("sliding", at("track/board", |board| *board = "2 1 3/4 5 6/7 8 0".into()));
    assert_recovers("war", at("piles/player", |pile| pile[0] = pile[1].clone()));
    assert_recovers("jigsaw", at("table/survey/groups/0/0/0", |x| *x = json!(9_000_000)));
}

#[test]
fn a_result_reaches_the_previous_copy_too() {
    let app = Device::new().launch();
    app.finish_war();
    damage(&app.device, "war", DAMAGE[0]);
    assert_eq!(app.device.start().view(War), app.view(War));
}

#[test]
fn a_save_that_an_editor_only_reformatted_is_read() {
    let (device, views) = played();
    damage(&device, "war", |bytes| {
        let pretty = String::from_utf8(edit(|_| {})(bytes)).unwrap();
        format!("\u{FEFF}{}\r\n", pretty.replace('\n', "\r\n")).into_bytes()
    });
    let app = device.launch();
    assert_eq!((app.views(), app.notices()), (views, vec![]));
}

#[test]
fn losing_both_copies_costs_no_other_game() {
    let (device, [sliding, jigsaw, _]) = played();
    let damaged = copies("war").map(|name| damage(&device, &name, DAMAGE[1])[1].clone());
    let app = device.launch();
    assert_eq!(app.views(), [sliding, jigsaw, Device::new().launch().view(War)]);
    assert_eq!(app.notices(), [Notice::SaveLost(Subject::Game { game: War })]);
    let kept = [1, 2].map(|n| fs::read(device.save_path(&format!("war.damaged-{n}"))).unwrap());
    assert_eq!(kept, damaged);
}

#[test]
fn plays_that_are_set_aside_outlive_both_copies_of_their_list() {
    let (device, [_, jigsaw, _]) = played();
    drop(lose(&device, "jigsaw", "damaged"));
    let app = device.launch().restart();
    app.start_jigsaw(built_in("harbour"));
    let jigsaws = app.jigsaws();
    assert_eq!(jigsaws[1], jigsaw["underWay"][1]);
    assert_ne!(jigsaws[0]["id"], jigsaws[1]["id"]);
}

#[test]
fn a_puzzle_that_is_mended_years_later_comes_back_with_its_photo() {
    for (name, how) in
        ["jigsaw-shelf-0", "jigsaw"].into_iter().flat_map(|it| WAYS.map(|how| (it, how)))
    {
        let app = Device::new().launch();
        let ids = ["set aside", "on the table"].map(|name| app.upload(name));
        ids.iter().for_each(|id| app.start_jigsaw(photo(id)));
        app.parlor.save();
        app.move_jigsaw_piece(3);
        let device = app.close();
        let mend = lose(&device, name, how);

        let app = device.launch();
        let other = app.upload("meanwhile");
        app.start_jigsaw(photo(&other));
        assert_eq!(
            app.parlor.delete_photo(&other),
            Err(StorageError::PhotoInUse { sliding: 0, jigsaws: 1 })
        );
        // Another puzzle of the same photo comes and goes.
        for id in &ids {
            app.start_jigsaw(photo(id));
            app.parlor.save();
            app.finish_jigsaw();
        }
        let app = app.restart();
        device.wait(3 * 365 * 24);
        drop(app.restart().close());

        mend();
        let app = device.launch().restart();
        for id in &ids {
            assert!(app.jigsaws().iter().any(|it| it["picture"] == photo(id)), "{name} {how}");
            assert!(app.parlor.photos.jpeg(id).is_some(), "{name} {how}");
        }
    }
}

#[test]
fn a_missing_play_is_told_once_and_costs_no_other() {
    let (device, [_, jigsaw, _]) = played();
    drop(lose(&device, "jigsaw-shelf-0", "missing"));
    let app = device.launch();
    assert_eq!(app.view(Jigsaw)["open"], jigsaw["open"]);
    assert_eq!(app.notices(), [Notice::SaveMissing(Subject::Play { game: Jigsaw })]);
    assert_eq!(app.restart().notices(), []);
}

#[test]
fn play_is_saved_beside_a_file_that_must_be_left_and_joins_it_when_it_is_usable_again() {
    for how in ["unreadable", "newer"] {
        let (device, [sliding, ..]) = played();
        let mend = lose(&device, "war", how);
        let blocked = fs::read(device.save_path("war")).ok();
        let app = device.launch();
        assert!(matches!(app.notices()[..], [Notice::SaveNewer(_) | Notice::SaveUnreadable(_)]));
        device.wait(24);
        app.finish_war();
        app.tell(War, "newGame");
        app.tell(War, "draw");
        let beside = app.view(War);
        let app = app.restart();
        assert_eq!((app.view(War), app.view(Sliding)), (beside, sliding));
        assert_eq!(app.export().1, [Omission::OmittedBlockedGame { game: War }]);
        drop(app.close());
        assert_eq!(fs::read(device.save_path("war")).ok(), blocked);

        mend();
        let app = device.launch();
        assert_eq!(app.notices(), [Notice::BesideTakenIn { game: War }]);
        let home = Home::of(&app.parlor, None).unwrap();
        assert_eq!((home.streak, app.view(War)["setAside"].as_array().unwrap().len()), (1, 1));
        assert_eq!(earlier_states(&app.parlor)[0].only, Some(War));
        assert!(!app.device.save_names().contains("beside"));
    }
}

#[test]
fn a_mended_save_that_is_put_back_keeps_the_play_since() {
    let app = Device::new().launch();
    app.start_jigsaw(built_in("reef"));
    let device = app.close();
    let sound = fs::read(device.save_path("jigsaw")).unwrap();
    for name in ["jigsaw", "jigsaw.previous"] {
        fs::write(device.save_path(name), "{").unwrap();
    }
    let app = device.launch();
    assert_eq!(app.export().1.len(), 1, "an export says that it lacks the damaged save");
    app.start_jigsaw(built_in("harbour"));
    app.parlor.save();
    app.move_jigsaw_piece(300);
    let device = app.close();

    fs::write(device.save_path("jigsaw"), sound).unwrap();
    assert_eq!(device.launch().restart().jigsaws().len(), 2);
}

#[test]
fn a_play_that_is_damaged_while_the_app_runs_does_not_stop_an_import() {
    let app = Device::new().launch();
    app.start_jigsaw(built_in("reef"));
    app.start_jigsaw(built_in("harbour"));
    app.parlor.save();
    let (backup, _) = app.export();
    for name in ["jigsaw-shelf-0", "jigsaw-shelf-0.previous"] {
        fs::write(app.device.save_path(name), "{").unwrap();
    }
    app.import(&backup).unwrap();
    assert_eq!(app.jigsaws().len(), 2);
}
