//! Several players on one device: each one's own data, their list, and the photos that they share.

use std::fs;

use parlor_common::Refusal;
use parlor_core::failure::{Cause, StorageError};
use parlor_core::games::GameName::{Jigsaw, War};
use parlor_core::games::Patch;
use parlor_core::home::Home;
use parlor_core::notices::{Notice, Subject};
use parlor_core::owner::{Owned, PlayerId};
use parlor_core::photos::Lifetime;
use parlor_core::players::Profile;
use parlor_core::settings::{Settings, Theme};
use serde_json::json;

use crate::support::{App, Device, built_in, photo};

const FIRST: PlayerId = PlayerId::FIRST;
const MIA: PlayerId = PlayerId(2);
const LEO: PlayerId = PlayerId(3);

/// The first player has every game under way, Mia a jigsaw of a photo, and Leo, who is present, War.
pub fn family() -> App {
    let app = Device::new().launch();
    app.play_everything();
    app.join("Mia");
    app.parlor
        .player()
        .settings
        .set(Settings { theme: Theme::Dark, ..Settings::default() })
        .unwrap();
    app.start_jigsaw(photo(&app.upload("Holiday")));
    app.start_jigsaw(built_in("jungle"));
    app.join("Leo");
    app.finish_war();
    app.parlor.save();
    app
}

fn names(app: &App) -> Vec<String> {
    app.roster().members.into_iter().map(|it| it.profile.name.unwrap_or_default()).collect()
}

fn after_a_year(app: App) -> App {
    let device = app.close();
    device.wait(365 * 24);
    device.launch()
}

#[test]
fn each_has_their_own_games_streak_and_settings_also_after_a_kill() {
    let app = family();
    let household = app.household();
    let device = app.device.clone();
    drop(app);
    let app = device.launch();
    assert_eq!((app.household(), app.roster().present), (household, LEO));
    let own = [FIRST, MIA, LEO].map(|id| {
        app.switch_to(id);
        let streak = Home::of(&app.parlor, None).unwrap().streak;
        (app.jigsaws().len(), streak, app.parlor.player().settings.get().theme)
    });
    // Leo started from the settings of Mia, who added him.
    assert_eq!(own, [(2, 0, Theme::System), (2, 0, Theme::Dark), (0, 1, Theme::Dark)]);
}

#[test]
fn one_player_needs_no_list_and_a_launch_reads_nobody_but_the_present_one() {
    let alone = Device::new().launch();
    alone.play_everything();
    assert!(!alone.close().save_names().contains("player"));

    let device = family().close();
    device.conditions.lock().saves_read.clear();
    let app = device.launch();
    Home::of(&app.parlor, None).unwrap();
    let mut read = std::mem::take(&mut device.conditions.lock().saves_read);
    read.retain(|path| !path.starts_with(device.root.join("saves/player-3")));
    assert_eq!(read, ["players", "photos"].map(|name| device.save_path(name)));
}

#[test]
fn nothing_that_was_meant_for_one_player_reaches_the_next() {
    let app = Device::new().launch();
    app.start_jigsaw(built_in("reef"));
    app.tell(War, "newGame");
    let first = app.parlor.player();
    first.games.named(Jigsaw).open(None).unwrap();
    let (seen, before) = (first.games.named(War).peek(None).unwrap(), app.views());
    app.join("Mia");
    app.tell(War, "newGame");
    app.device.conditions.lock().uptime += std::time::Duration::from_secs(1);
    app.parlor.save();

    let late = app.parlor.act(War, seen.revision, json!({ "kind": "draw" }), Some(seen.serial));
    let late = late.unwrap();
    assert!(late.events.is_empty() && matches!(late.view, Patch::Whole(_)));
    app.switch_to(FIRST);
    assert_eq!(app.views(), before, "their clock has stopped");
}

#[test]
fn a_name_is_one_short_line_or_none() {
    let app = Device::new().launch();
    for name in ["  <b>Zoë</b>\n", "\u{202E} \t", &"é".repeat(99)] {
        app.join(name);
    }
    assert_eq!(names(&app), ["", "<b>Zoë</b>", "", &"é".repeat(24)]);
}

#[test]
fn on_a_full_disk_players_come_and_go_and_all_is_saved_once_there_is_room() {
    let app = family();
    app.device.conditions.lock().disk_is_full = true;
    app.tell(War, "newGame");
    app.tell(War, "draw");
    app.join("Ada");
    app.start_jigsaw(built_in("harbour"));
    app.switch_to(FIRST);
    app.parlor.remove_player(LEO).unwrap();
    app.parlor.save();
    assert_eq!(app.notices(), [Notice::SavingFailed { cause: Cause::DiskFull }]);

    app.device.conditions.lock().disk_is_full = false;
    app.parlor.save();
    assert_eq!(app.notices(), [Notice::SavingWorks]);
    assert_eq!(app.device.start().household(), app.household());
}

#[test]
fn a_removed_player_comes_back_whole_and_the_last_cannot_be_removed() {
    let app = family();
    let household = app.household();
    assert_eq!(app.parlor.remove_player(LEO).unwrap().present, FIRST);
    assert_eq!(app.parlor.remove_player(FIRST).unwrap().present, MIA);
    assert_eq!(app.parlor.remove_player(MIA), Err(StorageError::PlayerIsLast.into()));
    assert_eq!(app.parlor.switch_player(LEO), Err(StorageError::PlayerGone.into()));
    assert_eq!(app.parlor.delete_player(MIA), Err(StorageError::PlayerGone.into()));

    let app = after_a_year(app);
    app.device.wait(-365 * 24);
    [FIRST, LEO].into_iter().for_each(|id| drop(app.parlor.restore_player(id).unwrap()));
    app.switch_to(LEO);
    assert_eq!(app.household(), household);
}

#[test]
fn a_photo_is_spared_for_a_player_who_is_away_or_removed_until_they_are_deleted() {
    let app = after_a_year(family());
    let [listing] = &app.parlor.list_photos()[..] else { panic!("there is one photo") };
    assert_eq!((listing.lifetime, listing.in_use), (Lifetime::WhileInUse, true));
    let id = &listing.photo.id;
    assert_eq!(app.parlor.delete_photo(id), Err(StorageError::PhotoNeededByOther));
    // Another puzzle of it comes and goes.
    app.start_jigsaw(photo(id));
    app.parlor.save();
    app.finish_jigsaw();

    app.parlor.remove_player(MIA).unwrap();
    let app = after_a_year(app);
    assert_eq!(app.parlor.delete_photo(id), Err(StorageError::PhotoNeededByRemoved));
    let app = after_a_year(app);
    app.parlor.delete_player(MIA).unwrap();
    assert_eq!(app.restart().photos().len(), 1, "its 24 hours start now");
}

#[test]
fn a_photo_is_spared_for_a_player_whose_use_of_it_the_index_has_forgotten() {
    let device = family().close();
    for name in ["photos", "photos.previous"] {
        fs::write(device.save_path(name), "").unwrap();
    }
    let app = device.launch();
    app.parlor.photos.keep(&app.photos()[0].id, false).unwrap();
    assert_eq!(after_a_year(app).photos().len(), 1);
}

#[test]
fn deleting_a_player_frees_their_files_and_photos_and_touches_nobody_elses() {
    for gone in [FIRST, MIA] {
        let app = family();
        app.switch_to(gone);
        app.parlor.change_player(gone, Profile { betting: false, ..Profile::usual(gone) }).unwrap();
        app.device.conditions.lock().disk_is_full = true;
        app.move_jigsaw_piece(3);
        app.parlor.save();
        let mut others = app.household()[1].as_array().unwrap().clone();
        others.remove(gone.0 as usize - 1);
        app.parlor.remove_player(gone).and(app.parlor.delete_player(gone)).unwrap();
        app.device.conditions.lock().disk_is_full = false;
        app.parlor.save();
        assert_eq!(app.notices().last(), Some(&Notice::SavingWorks));

        let app = app.restart();
        assert_eq!((&app.household()[1], app.notices()), (&json!(others), vec![]));
        app.join("Ada");
        assert_eq!(app.views(), Device::new().launch().views());
        assert_eq!(after_a_year(app).photos().len(), usize::from(gone != MIA));
    }
}

#[test]
fn a_deletion_that_is_killed_at_any_step_leaves_the_player_removed_or_gone() {
    let sound = family();
    sound.parlor.remove_player(MIA).unwrap();
    let (household, device) = (sound.household(), sound.close());
    for steps in 0.. {
        let app = device.copy().launch();
        app.device.conditions.lock().steps_left = Some(steps);
        app.parlor.delete_player(MIA).ok();
        let (device, was_killed) = (app.device.clone(), app.device.is_killed());
        drop(app);
        let app = device.launch();
        assert!(app.roster().member(MIA).is_none_or(|mia| mia.removed), "{steps}");
        let now = app.household()[1].as_array().unwrap().clone();
        assert_eq!([now.first(), now.last()], [0, 2].map(|at| household[1].get(at)));
        assert_eq!(app.notices(), [], "{steps}");
        if !was_killed {
            return assert!(steps > 5 && now.len() == 2);
        }
    }
}

#[test]
fn a_list_that_is_damaged_missing_or_newer_costs_only_names_until_it_is_put_back() {
    let found = Notice::PlayersFound { count: 2 };
    let ways = [
        (Some("{"), vec![Notice::SaveLost(Subject::Players), found.clone()]),
        (None, vec![found.clone()]),
        (Some(r#"{"format": 99}"#), vec![Notice::SaveNewer(Subject::Players), found]),
    ];
    let app = family();
    let (household, sound) = (app.household(), app.close());
    for (text, notices) in ways {
        let device = sound.copy();
        for path in ["players", "players.previous"].map(|name| device.save_path(name)) {
            text.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        }
        let app = device.launch();
        assert_eq!((&app.household()[1], app.notices()), (&household[1], notices));
        app.join("Ada");
        app.start_jigsaw(built_in("harbour"));
        drop(app.close());

        fs::copy(sound.save_path("players"), device.save_path("players")).unwrap();
        let app = device.launch();
        assert_eq!(names(&app), ["", "Mia", "Leo", ""]);
        app.switch_to(PlayerId(4));
        assert_eq!(app.jigsaws().len(), 1);
    }
}

#[test]
fn the_previous_copy_of_the_list_has_its_last_change() {
    let app = family();
    app.parlor.change_player(MIA, Profile { betting: false, ..Profile::usual(LEO) }).unwrap();
    let (roster, device) = (app.roster(), app.close());
    fs::write(device.save_path("players"), "").unwrap();
    let app = device.launch();
    assert_eq!(
        (app.roster(), app.notices()),
        (roster, vec![Notice::SaveRestored(Subject::Players)])
    );
}

#[test]
fn damage_to_one_players_save_is_told_as_theirs_and_costs_no_other() {
    let app = family();
    let (household, device) = (app.household(), app.close());
    for name in ["player-2/jigsaw", "player-2/jigsaw.previous"] {
        fs::write(device.save_path(name), "{").unwrap();
    }
    let app = device.launch();
    assert_eq!(app.notices(), []);
    let now = app.household();
    assert_eq!([&now[1][0], &now[1][2]], [&household[1][0], &household[1][2]]);
    let message = Notice::SaveLost(Subject::Game { game: Jigsaw });
    assert_eq!(app.owned_notices(), [Owned { owner: Some(MIA), message }]);
}

#[test]
fn no_betting_is_one_players_and_holds_from_the_launch() {
    let app = family();
    app.switch_to(FIRST);
    let casino = app.view(War)["play"].take();
    let set = |app: &App, betting| {
        app.parlor.change_player(FIRST, Profile { betting, ..Profile::usual(FIRST) }).unwrap();
    };
    set(&app, false);
    let app = app.restart();
    let game_of_code = || app.parlor.player().games.of_code(casino["code"].as_str().unwrap());
    assert_eq!(
        (app.view(War)["toContinue"].take(), game_of_code()),
        (json!(null), Err(Refusal::CodeHasBets))
    );
    app.switch_to(MIA);
    assert_eq!(game_of_code(), Ok(War));

    set(&app, true);
    app.switch_to(FIRST);
    app.tell(War, "continue");
    assert_eq!(app.view(War)["play"], casino);
}
