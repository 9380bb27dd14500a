//! When files are written, and what happens when they cannot be.

use std::fs;

use parlor_lib::settings::Settings;
use serde_json::json;
use tempfile::tempdir;

use crate::support::{built_in, files_in, launch, save_path};

#[test]
fn every_game_comes_back_as_it_was() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.play_everything();
    assert_eq!(launch(root.path()).views(), app.views());
}

#[test]
fn a_result_is_on_disk_before_it_is_shown() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.finish_war();
    assert_eq!(launch(root.path()).view("war"), app.view("war"));
}

#[test]
fn a_repeated_action_changes_nothing() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.tell("war", "newGame");
    let war = app.parlor.games.named("war").unwrap();
    let [first, again] = [(); 2].map(|()| war.act(1, json!({ "kind": "draw" })).unwrap());
    assert_eq!(first["view"]["play"]["tally"]["rounds"], 1);
    assert_eq!((&again["view"], &again["events"]), (&first["view"], &json!([])));
}

#[test]
fn a_move_rewrites_only_its_own_game() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.play_everything();
    let others = || {
        let paths = ["sliding", "war", "jigsaw-shelf-0"].map(|name| save_path(root.path(), name));
        paths.map(|path| fs::metadata(path).unwrap().modified().unwrap())
    };
    let before = others();
    app.move_jigsaw_piece(7);
    app.parlor.save();
    assert_eq!(others(), before);
    assert_eq!(launch(root.path()).view("jigsaw"), app.view("jigsaw"));
}

#[test]
fn a_jigsaws_file_goes_once_neither_copy_of_the_game_lists_it() {
    for restart in [false, true] {
        let root = tempdir().unwrap();
        let mut app = launch(root.path());
        app.play_everything();
        let shelved = app.view("jigsaw")["unfinished"][1]["id"].take();
        app.act("jigsaw", json!({ "kind": "delete", "id": shelved }));
        app.parlor.save();
        assert!(save_path(root.path(), "jigsaw-shelf-0").exists());
        if restart {
            app = launch(root.path());
        }
        app.move_jigsaw_piece(7);
        app.parlor.save();
        assert!(!app.parlor.folder.save_files().concat().contains("shelf"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_told_once_and_saving_resumes() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.play_everything();
    let saved = files_in(root.path());
    app.start_jigsaw(built_in("harbour"));
    for _ in 0..3 {
        app.tell("war", "draw");
        for staging in ["war.new", "jigsaw-shelf-1.new"] {
            std::os::unix::fs::symlink("/dev/full", save_path(root.path(), staging)).unwrap();
        }
        app.parlor.save();
    }
    let [notice] = &app.notices()[..] else { panic!("the player is not told once") };
    assert!(notice.starts_with("Parlor cannot save because the disk is full"), "{notice}");
    assert_eq!(files_in(root.path()), saved);

    app.parlor.save();
    assert_eq!(app.notices(), ["Saving works again, and everything is saved."]);
    assert_eq!(launch(root.path()).views(), app.views());
}

#[cfg(target_os = "linux")]
#[test]
fn a_setting_that_is_changed_back_after_a_failed_write_ends_the_warning() {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.play_everything();
    std::os::unix::fs::symlink("/dev/full", save_path(root.path(), "settings.new")).unwrap();
    for muted in [true, false] {
        app.parlor.settings.set(Settings { muted, ..app.parlor.settings.get() }).unwrap();
        app.parlor.save();
    }
    assert_eq!(app.notices()[1], "Saving works again, and everything is saved.");
}

#[test]
fn a_second_copy_writes_nothing_while_the_first_is_open() {
    let root = tempdir().unwrap();
    let first = launch(root.path());
    first.play_everything();
    let saved = files_in(root.path());
    let second = launch(root.path());
    second.play_everything();
    assert!(second.notices().concat().contains("another copy of it is open"));
    assert_eq!(files_in(root.path()), saved);
}
