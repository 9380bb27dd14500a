//! Backups of several players, and of one from before there were any.

use std::fs;

use parlor_core::backup::{self, Omission, earlier_states, restore_earlier_state};
use parlor_core::failure::StorageError;
use parlor_core::games::GameName::War;
use parlor_core::notices::Notice;
use parlor_core::owner::{Owned, PlayerId};
use serde_json::json;

use crate::backup::{entry, repacked};
use crate::players::family;
use crate::support::{App, Device, built_in, file_of, fixture};

fn couple() -> App {
    let app = Device::new().launch();
    app.start_jigsaw(built_in("harbour"));
    app.join("Ada");
    app.start_jigsaw(built_in("lanterns"));
    app.start_jigsaw(built_in("balloons"));
    app.parlor.save();
    app
}

fn undo(app: &App, number: u32) {
    restore_earlier_state(&app.parlor, number, &|_| true).unwrap().unwrap();
}

#[test]
fn a_backup_holds_everyone_and_undo_returns_to_just_those_who_were_here() {
    let old = family();
    old.parlor.remove_player(PlayerId(2)).unwrap();
    let app = couple();
    let own = app.household();
    let imported = app.import(&old.export().0).unwrap();
    assert_eq!((app.household(), imported.omissions), (old.household(), vec![]));
    let app = app.restart();
    assert_eq!(app.household(), old.household());

    undo(&app, imported.earlier_state);
    assert!(!app.device.root.join("saves/player-3").exists());
    app.device.wait(25);
    let app = app.restart();
    assert_eq!((app.household(), app.notices(), app.photos()), (own, vec![], vec![]));
    undo(&app, earlier_states(&app.parlor)[0].number);
    assert_eq!((app.household(), app.photo_names()), (old.household(), vec!["Holiday".into()]));
}

#[test]
fn a_released_backup_becomes_the_first_players_and_leaves_the_others_alone() {
    let file = fixture("saves/format-1/backup.parlor");
    let alone = Device::new().launch();
    alone.import(&file).unwrap();
    for is_removed in [false, true] {
        let app = couple();
        let (roster, ada) = (app.roster(), app.household()[1][1].take());
        if is_removed {
            app.parlor.remove_player(PlayerId::FIRST).unwrap();
        }
        assert_eq!(app.import(&file).unwrap().omissions, []);
        let app = app.restart();
        assert_eq!((app.roster().present, app.roster().members), (PlayerId::FIRST, roster.members));
        assert_eq!(app.household()[1], json!([alone.household()[1][0], ada]));
    }
}

#[test]
fn what_is_damaged_in_a_backup_is_named_with_its_player() {
    let old = family();
    let file = repacked(&old.export().0, |entries| {
        ["players.json", "player-3/war.json"].into_iter().for_each(|it| entry(entries, it).clear());
    });
    let app = Device::new().launch();
    let wanted = [
        Owned { owner: None, message: Omission::OmittedPlayerNames },
        Owned { owner: Some(PlayerId(3)), message: Omission::OmittedDamagedGame { game: War } },
    ];
    assert_eq!(app.import(&file).unwrap().omissions, wanted);
    assert_eq!((app.roster().members.len(), &app.household()[1][1]), (3, &old.household()[1][1]));
}

#[test]
fn an_import_that_changes_the_players_is_all_or_nothing_under_a_kill() {
    let (many, few) = (family(), couple());
    let (file, after) = (few.export().0, few.household());
    let (before, device) = (many.household(), many.close());
    let mut outcomes = [0, 0];
    for steps in (0..).step_by(5) {
        let app = device.copy().launch();
        app.device.conditions.lock().steps_left = Some(steps);
        backup::import(&app.parlor, "", file_of(&file), &|_| true).ok();
        let (device, was_killed) = (app.device.clone(), app.device.is_killed());
        drop(app);
        let app = device.launch();
        let outcome = [&before, &after].iter().position(|&it| *it == app.household());
        outcomes[outcome.unwrap_or_else(|| panic!("half done after {steps} steps"))] += 1;
        assert_eq!(app.notices(), []);
        if !was_killed {
            break;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 3), "{outcomes:?}");
}

#[test]
fn an_import_stops_for_a_change_of_players_and_for_anyones_newer_save() {
    let (app, file) = (couple(), family().export().0);
    let switch = |done| done > 0.5 || app.parlor.switch_player(PlayerId::FIRST).is_ok();
    assert_eq!(backup::import(&app.parlor, "", file_of(&file), &switch), Ok(None));
    let device = app.close();
    assert!(!device.save_names().contains("player-3"));
    fs::write(device.save_path("player-2/war"), r#"{"format": 99}"#).unwrap();
    assert_eq!(device.launch().import(&file), Err(StorageError::ImportBlocked.into()));
}

#[test]
fn play_from_beside_a_newer_save_joins_its_own_player() {
    let device = couple().close();
    fs::write(device.save_path("player-2/war"), r#"{"format": 99}"#).unwrap();
    let app = device.launch();
    app.finish_war();
    let played = app.view(War);
    app.switch_to(PlayerId::FIRST);
    let first = app.views();
    drop(app.close());

    fs::remove_file(device.save_path("player-2/war")).unwrap();
    let app = device.launch();
    app.switch_to(PlayerId(2));
    assert_eq!(app.notices(), [Notice::BesideTakenIn { game: War }]);
    let [state] = &earlier_states(&app.parlor)[..] else { panic!("there is one earlier state") };
    assert_eq!((state.only, state.owner), (Some(War), Some(PlayerId(2))));
    app.switch_to(PlayerId::FIRST);
    undo(&app, state.number);
    assert_eq!((app.view(War), &app.household()[1][0][0]), (played, &json!(first)));
}
