//! Saves that are damaged, missing or from a later version.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{GAMES, built_in, files_in, launch, save_path};

type Damage = fn(Vec<u8>) -> Vec<u8>;

const DAMAGE: [Damage; 5] = [
    |_| Vec::new(),
    |bytes| bytes[..bytes.len() / 2].to_vec(),
    |bytes| vec![0; bytes.len()],
    |_| b"[1, 2]".to_vec(),
    |_| br#"{"format": 1, "data": {"options": 7}}"#.to_vec(),
];

/// A folder in which both copies of every game hold the views that are returned.
fn played() -> (TempDir, [Value; 3]) {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.play_everything();
    for game in GAMES {
        let previous = save_path(root.path(), &format!("{game}.previous"));
        fs::copy(save_path(root.path(), game), previous).unwrap();
    }
    (root, app.views())
}

fn spoil(root: &Path, name: &str, damage: impl Fn(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let path = save_path(root, name);
    let spoilt = damage(fs::read(&path).unwrap());
    fs::write(path, &spoilt).unwrap();
    spoilt
}

fn edit(change: impl Fn(&mut Value)) -> impl Fn(Vec<u8>) -> Vec<u8> {
    move |bytes| {
        let mut save = serde_json::from_slice(&bytes).unwrap();
        change(&mut save);
        serde_json::to_vec_pretty(&save).unwrap()
    }
}

fn assert_recovers(name: &str, damage: impl Fn(Vec<u8>) -> Vec<u8>) {
    let (root, views) = played();
    let spoilt = spoil(root.path(), name, damage);
    let app = launch(root.path());
    assert_eq!(app.views(), views);
    let [notice] = &app.notices()[..] else { panic!("{name}: the player is not told once") };
    assert!(notice.ends_with("set it aside and used the copy from just before."), "{notice}");

    app.play_everything();
    let set_aside = save_path(root.path(), &format!("{name}.damaged-1"));
    assert_eq!(fs::read(set_aside).unwrap(), spoilt);
    let next = launch(root.path());
    assert_eq!(next.views(), app.views());
    assert_eq!(next.notices(), [""; 0]);
}

#[test]
fn a_damaged_file_is_set_aside_and_the_previous_copy_is_used() {
    for name in ["sliding", "jigsaw", "jigsaw-shelf-0", "war"] {
        for damage in DAMAGE {
            assert_recovers(name, damage);
        }
    }
}

#[test]
fn a_hand_edited_save_that_breaks_a_rule_counts_as_damaged() {
    let swap_two_tiles = |save: &mut Value| {
        let tiles = save.pointer_mut("/data/slots/everyday/track/board").unwrap();
        tiles.as_array_mut().unwrap().swap(0, 1);
    };
    let add_a_card = |save: &mut Value| {
        let pile = save.pointer_mut("/data/plays/daily/piles/player").unwrap();
        let card = pile[0].clone();
        pile.as_array_mut().unwrap().push(card);
    };
    let push_off_the_table = |save: &mut Value| {
        *save.pointer_mut("/data/open/table/loose/0/0/0").unwrap() = json!(9_000_000);
    };
    assert_recovers("sliding", edit(swap_two_tiles));
    assert_recovers("war", edit(add_a_card));
    assert_recovers("jigsaw", edit(push_off_the_table));
}

#[test]
fn a_result_reaches_the_previous_copy_too() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.finish_war();
    app.parlor.save();
    spoil(root.path(), "war", DAMAGE[0]);
    assert_eq!(launch(root.path()).view("war"), app.view("war"));
}

#[test]
fn a_save_that_an_editor_only_reformatted_is_read() {
    let (root, views) = played();
    spoil(root.path(), "war", |bytes| {
        let pretty = String::from_utf8(edit(|_| {})(bytes)).unwrap();
        format!("\u{FEFF}{}\r\n", pretty.replace('\n', "\r\n")).into_bytes()
    });
    let app = launch(root.path());
    assert_eq!(app.views(), views);
    assert_eq!(app.notices(), [""; 0]);
}

#[test]
fn losing_both_copies_costs_no_other_game_and_spares_every_photo() {
    let (root, [sliding, jigsaw, _]) = played();
    let spoilt = ["war", "war.previous"].map(|name| spoil(root.path(), name, DAMAGE[1]));
    let app = launch(root.path());
    assert_eq!(app.views(), [sliding, jigsaw, launch(tempdir().unwrap().path()).view("war")]);
    assert!(
        app.notices().concat().starts_with("The save of your War games was damaged and had no")
    );
    assert_eq!(app.parlor.games.photos_in_use(), None);
    let kept =
        [1, 2].map(|n| fs::read(save_path(root.path(), &format!("war.damaged-{n}"))).unwrap());
    assert_eq!(kept, spoilt);
}

#[test]
fn jigsaws_on_the_shelf_outlive_both_copies_of_their_list() {
    let (root, [_, jigsaw, _]) = played();
    for name in ["jigsaw", "jigsaw.previous"] {
        spoil(root.path(), name, DAMAGE[2]);
    }
    launch(root.path()).views();
    let app = launch(root.path());
    app.start_jigsaw(built_in("harbour"));
    let unfinished = app.view("jigsaw")["unfinished"].take();
    assert_eq!(unfinished[1], jigsaw["unfinished"][1]);
    assert_ne!(unfinished[0]["id"], unfinished[1]["id"]);
}

#[test]
fn the_photo_of_a_save_that_was_set_aside_is_spared_in_later_runs() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.start_jigsaw(app.add_photo());
    app.parlor.save();
    let in_use = app.parlor.photos_to_spare();
    drop(app);
    spoil(root.path(), "jigsaw", DAMAGE[1]);
    launch(root.path()).views();
    let later = launch(root.path());
    assert_eq!(later.parlor.games.photos_in_use().unwrap().len(), 0);
    assert_eq!(later.parlor.photos_to_spare(), in_use);
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_read_is_not_taken_for_damaged() {
    let (root, _) = played();
    let path = save_path(root.path(), "war");
    fs::remove_file(&path).unwrap();
    // Even root cannot read a link to itself.
    std::os::unix::fs::symlink(&path, &path).unwrap();
    let app = launch(root.path());
    app.play_everything();
    assert!(app.notices().concat().starts_with("The save of your War games could not be read"));
    assert!(path.is_symlink());
}

#[test]
fn a_missing_jigsaw_costs_no_other() {
    let (root, [_, jigsaw, _]) = played();
    for name in ["jigsaw-shelf-0", "jigsaw-shelf-0.previous"] {
        fs::remove_file(save_path(root.path(), name)).unwrap();
    }
    let app = launch(root.path());
    assert_eq!(app.view("jigsaw")["open"], jigsaw["open"]);
    assert_eq!(app.notices(), ["The save of one unfinished Jigsaw is missing."]);
}

#[test]
fn a_newer_versions_file_is_left_untouched() {
    let (root, [sliding, ..]) = played();
    spoil(root.path(), "jigsaw", edit(|save| save["format"] = json!(2)));
    let jigsaw_files = || {
        let files = files_in(&root.path().join("saves")).into_iter();
        Vec::from_iter(files.filter(|(path, _)| path.to_string_lossy().contains("/jigsaw")))
    };
    let before = jigsaw_files();
    let app = launch(root.path());
    assert_eq!(app.view("sliding"), sliding);
    app.play_everything();
    assert!(
        app.notices().concat().starts_with("A newer version of Parlor saved your Jigsaw games")
    );
    assert_eq!(jigsaw_files(), before);
}
