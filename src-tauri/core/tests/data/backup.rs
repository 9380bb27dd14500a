//! Exporting everything to one file, importing it, and taking that back.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{Cursor, Read, Write};

use parlor_core::backup::{
    self, Omission, delete_earlier_state, earlier_states, export_and_confirm, export_to_path,
    restore_earlier_state,
};
use parlor_core::failure::{Cause, Failure, StorageError};
use parlor_core::games::GameName::{Jigsaw, War};
use parlor_core::settings::{Settings, Theme};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::support::{App, Device, built_in, file_of, files_in, messages, photo};

type Entries = Vec<(String, Vec<u8>)>;

/// With a photo in use, a kept one, and every game under way.
fn full_app() -> App {
    let app = Device::new().launch();
    app.start_jigsaw(photo(&app.upload("Holiday")));
    app.parlor.photos.keep(&app.upload("Grandma"), true).unwrap();
    app.parlor
        .player()
        .settings
        .set(Settings { theme: Theme::Dark, ..Settings::default() })
        .unwrap();
    app.play_everything();
    app
}

fn other_app(pictures: &[&str]) -> App {
    let app = Device::new().launch();
    pictures.iter().for_each(|picture| app.start_jigsaw(built_in(picture)));
    app.parlor.save();
    app
}

/// As an archiver would: compressed, and after any change.
pub fn repacked(backup: &[u8], change: impl FnOnce(&mut Entries)) -> Vec<u8> {
    let mut from = ZipArchive::new(Cursor::new(backup)).unwrap();
    let mut entries = Entries::from_iter((0..from.len()).map(|at| {
        let (mut entry, mut bytes) = (from.by_index(at).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().unwrap().into_owned(), bytes)
    }));
    change(&mut entries);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        zip.start_file(name, options).and_then(|()| Ok(zip.write_all(&bytes)?)).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn entry<'a>(entries: &'a mut Entries, part: &str) -> &'a mut Vec<u8> {
    &mut entries.iter_mut().find(|(name, _)| name.contains(part)).unwrap().1
}

fn assert_same(new: &App, old: &App) {
    assert_eq!(
        (new.views(), new.parlor.player().settings.get()),
        (old.views(), old.parlor.player().settings.get())
    );
    let shown = |app: &App| {
        let photos = app.photos().into_iter();
        let mut shown =
            Vec::from_iter(photos.map(|it| (app.parlor.photos.jpeg(&it.id), it.name, it.keep)));
        shown.sort();
        shown
    };
    assert!(shown(new) == shown(old));
}

fn assert_refused(app: &App, file: &[u8], error: StorageError) {
    let before = (app.views(), app.device.files(""));
    assert_eq!(app.import(file), Err(error.into()));
    assert!((app.views(), app.device.files("")) == before);
}

fn name() -> String {
    "trip.parlor".to_owned()
}

#[test]
fn an_export_imports_whole_as_it_is_and_after_an_archiver_has_repacked_it() {
    let old = full_app();
    let (file, omissions) = old.export();
    assert_eq!(omissions, []);
    let in_a_folder = repacked(&file, |entries| {
        entries.iter_mut().for_each(|(name, _)| *name = format!("Parlor 2027/{name}"));
        entries.push(("__MACOSX/Parlor 2027/._parlor.json".to_owned(), vec![0; 9]));
    });
    for file in [repacked(&file, |entries| entries.reverse()), in_a_folder, file] {
        let new = other_app(&["harbour", "lanterns"]);
        assert_eq!(new.import(&file).unwrap().omissions, []);
        assert_same(&new, &old);
        assert_same(&new.restart(), &old);
    }
}

#[cfg(unix)]
#[test]
fn a_backup_imports_from_a_pipe() {
    let (old, new) = (full_app(), Device::new().launch());
    let (reader, mut writer) = std::io::pipe().unwrap();
    let file = old.export().0;
    std::thread::spawn(move || writer.write_all(&file));
    backup::import(&new.parlor, "", File::from(std::os::fd::OwnedFd::from(reader)), &|_| true)
        .unwrap();
    assert_same(&new, &old);
}

#[test]
fn export_names_a_damaged_photo_the_rest_imports_and_a_good_copy_mends_it() {
    let old = full_app();
    let (sound_backup, id) = (old.export().0, old.photos()[0].id.clone());
    let sound = old.parlor.photos.jpeg(&id).unwrap();
    fs::write(old.device.photo_path(&id), &sound[..sound.len() / 2]).unwrap();
    let (file, omissions) = old.export();
    assert_eq!(omissions, [Omission::OmittedDamagedPhoto { name: "Grandma".to_owned() }]);
    let new = Device::new().launch();
    assert_eq!(new.import(&file).unwrap().omissions, []);
    assert_eq!((new.views(), new.photo_names()), (old.views(), vec!["Holiday".to_owned()]));

    old.import(&sound_backup).unwrap();
    assert!(old.parlor.photos.jpeg(&id) == Some(sound));
}

#[test]
fn export_has_photos_that_could_not_be_stored_or_whose_index_cannot_be_read() {
    let device = full_app().close();
    fs::write(device.save_path("photos"), r#"{"format": 99}"#).unwrap();
    let old = device.launch();
    device.conditions.lock().disk_is_full = true;
    old.upload("homeless");
    let (file, omissions) = old.export();
    assert_eq!(omissions, [Omission::OmittedPhotoNames]);
    let new = Device::new().launch();
    new.import(&file).unwrap();
    assert_eq!(new.photos().len(), 3);
}

#[test]
fn import_takes_what_is_sound_and_says_what_was_not() {
    let old = full_app();
    let holiday = old.photos()[1].id.to_string();
    let file = repacked(&old.export().0, |entries| {
        for part in ["war.json", "jigsaw-shelf-1", &holiday] {
            entry(entries, part).truncate(50);
        }
    });
    let new = Device::new().launch();
    new.tell(War, "newGame");
    let own_war = new.view(War);
    let wanted = [
        Omission::OmittedDamagedPlay { game: Jigsaw },
        Omission::OmittedDamagedGame { game: War },
        Omission::OmittedDamagedPhoto { name: "Holiday".to_owned() },
    ];
    assert_eq!(messages(new.import(&file).unwrap().omissions), wanted);
    assert_eq!((new.view(War), new.jigsaws().len(), new.photos().len()), (own_war, 2, 1));
}

#[test]
fn each_undo_returns_to_the_state_before_that_very_import() {
    let (a, b) = (full_app(), other_app(&["jungle", "koi-pond"]));
    let app = other_app(&["harbour", "lanterns", "balloons"]);
    let own = app.views();
    let undo = |number| restore_earlier_state(&app.parlor, number, &|_| true).unwrap().unwrap();
    let before_a = app.import(&a.export().0).unwrap().earlier_state;
    let before_b = app.import(&b.export().0).unwrap().earlier_state;
    let before_undo = undo(before_b).earlier_state;
    assert_eq!(app.views(), a.views());
    undo(before_a);
    assert_eq!(
        (app.views(), app.parlor.player().settings.get()),
        (own.clone(), Settings::default())
    );
    undo(before_undo);
    assert_eq!(app.views(), b.views());

    undo(before_a);
    delete_earlier_state(&app.parlor, before_a).unwrap();
    let gone = restore_earlier_state(&app.parlor, before_a, &|_| true);
    assert_eq!(gone, Err(StorageError::EarlierStateGone.into()));
    undo(app.import(&a.export().0).unwrap().earlier_state);
    assert_eq!(app.restart().views(), own);
}

#[test]
fn an_earlier_state_brings_its_photos_back_long_after_they_were_swept() {
    let app = full_app();
    let views = app.views();
    app.import(&other_app(&["jungle"]).export().0).unwrap();
    app.device.wait(365 * 24);
    let app = app.restart();
    assert_eq!(app.photo_names(), ["Grandma"]);
    let [state] = &earlier_states(&app.parlor)[..] else { panic!("there is one earlier state") };
    assert_eq!(state.made, parlor_common::testing::context(0).timestamp());
    restore_earlier_state(&app.parlor, state.number, &|_| true).unwrap();
    assert_eq!((app.views(), app.photos().len()), (views, 2));
}

#[test]
fn an_import_that_is_killed_at_any_step_is_all_or_nothing() {
    let old = full_app();
    let file = old.export().0;
    let mut outcomes = [0, 0];
    for steps in 0.. {
        let app = other_app(&["harbour", "lanterns"]);
        let (device, before) = (app.device.clone(), app.views());
        device.conditions.lock().steps_left = Some(steps);
        backup::import(&app.parlor, "", file_of(&file), &|_| true).ok();
        let was_killed = device.is_killed();
        drop(app);
        let app = device.launch();
        let is_imported = app.views() != before;
        if is_imported {
            assert_same(&app, &old);
        }
        assert_eq!(earlier_states(&app.parlor).len(), usize::from(is_imported));
        assert_eq!((app.photos().is_empty(), app.notices()), (!is_imported, vec![]));
        assert_eq!((device.files("importing"), device.files("imported")), (vec![], vec![]));
        outcomes[usize::from(is_imported)] += 1;
        if !was_killed {
            break;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 5), "{outcomes:?}");
}

#[test]
fn an_import_that_is_cancelled_or_overtaken_by_play_changes_nothing() {
    let file = full_app().export().0;
    let app = other_app(&["harbour"]);
    let before = (app.views(), app.device.files(""));
    for limit in [0.0, 0.4, 0.85, 1.0] {
        assert_eq!(backup::import(&app.parlor, "", file_of(&file), &|done| done < limit), Ok(None));
        assert!((app.views(), app.device.files("")) == before);
    }
    let play = |done| done > 0.5 || app.tell(War, "newGame").len() == 1;
    assert_eq!(backup::import(&app.parlor, "", file_of(&file), &play), Ok(None));
    assert_eq!(app.view(Jigsaw), before.0[1]);
}

#[test]
fn a_wrong_cut_or_newer_file_is_refused_by_name() {
    let (app, file) = (other_app(&["harbour", "reef"]), full_app().export().0);
    let document =
        repacked(&file, |entries| *entries = vec![("word/document.xml".to_owned(), vec![])]);
    for wrong in [&[][..], b"%PDF-1.7", &document, &file[..50], &file[..file.len() - 10]] {
        assert_refused(&app, wrong, StorageError::NotABackup { name: name() });
    }
    let ruined =
        repacked(&file, |entries| *entries = vec![("parlor.json".to_owned(), vec![b' '; 99])]);
    assert_refused(&app, &ruined, StorageError::BackupDamaged { name: name() });
    for part in ["parlor.json", "war.json"] {
        let newer = repacked(&file, |entries| *entry(entries, part) = br#"{"format": 99}"#.into());
        assert_refused(&app, &newer, StorageError::BackupNewer { name: name() });
    }
}

#[test]
fn nothing_is_imported_over_a_newer_save_or_into_a_read_only_folder() {
    let file = full_app().export().0;
    let app = other_app(&["harbour"]);
    app.device.conditions.lock().read_only = true;
    let folder = app.device.root.display().to_string();
    assert_refused(&app, &file, StorageError::ImportNotWritten { folder, cause: Cause::ReadOnly });
    let device = app.close();
    device.conditions.lock().read_only = false;
    fs::write(device.save_path("war"), r#"{"format": 99}"#).unwrap();
    assert_refused(&device.launch(), &file, StorageError::ImportBlocked);
}

#[test]
fn a_move_is_saved_while_an_export_is_under_way_and_the_export_stays_whole() {
    let app = full_app();
    let (jigsaws, mut file, entries) = (app.jigsaws(), Vec::new(), Cell::new(0));
    let play_on = |_| {
        // At the first jigsaw that is set aside, with the second still to be read.
        if entries.replace(entries.get() + 1) == 4 {
            app.act(Jigsaw, serde_json::json!({ "kind": "bringBack", "id": jigsaws[1]["id"] }));
            app.parlor.save();
            assert_eq!(app.device.start().view(Jigsaw), app.view(Jigsaw));
        }
        true
    };
    assert_eq!(backup::export(&app.parlor, &mut file, &play_on).unwrap(), []);
    let new = Device::new().launch();
    new.import(&file).unwrap();
    assert_eq!(new.jigsaws(), jigsaws);
}

#[test]
fn an_export_that_is_cancelled_or_killed_leaves_nothing_in_the_players_folder() {
    let (app, folder) = (full_app(), tempfile::tempdir().unwrap());
    let path = folder.path().join("trip.parlor");
    fs::write(&path, "an earlier backup").unwrap();
    let before = files_in(folder.path());
    assert!(export_to_path(&app.parlor, &path, &|done| done < 0.5).is_err());
    assert_eq!(files_in(folder.path()), before);

    let killed =
        || export_to_path(&app.parlor, &path, &|_| std::panic::resume_unwind(Box::new(())));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(killed)).is_err());
    assert_eq!(files_in(folder.path()).len(), 2);
    drop(app.restart());
    assert_eq!(files_in(folder.path()), before);
}

#[test]
fn an_export_to_a_drive_that_drops_it_is_not_called_done() -> Result<(), Failure> {
    let (app, folder) = (full_app(), tempfile::tempdir().unwrap());
    let path = folder.path().join("trip.parlor");
    let export = |read: &dyn Fn() -> std::io::Result<File>| {
        export_and_confirm(&app.parlor, || File::create(&path), read, &|_| true).unwrap()
    };
    assert_eq!(export(&|| File::open(&path)), Some(vec![]));
    Device::new().launch().import(&fs::read(&path).unwrap())?;
    assert_eq!(export(&tempfile::tempfile), None);
    Ok(())
}
