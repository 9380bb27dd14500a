//! Exporting everything to one file, and importing it.

use std::fs::File;
use std::io::{Cursor, Read, Seek, Write};

use parlor_lib::backup::{Backup, import, undo_import};
use parlor_lib::failure::Failure;
use parlor_lib::settings::{Settings, Theme};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Launched, built_in, files_in, launch};

fn exported() -> (TempDir, Launched, Vec<u8>) {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.start_jigsaw(app.add_photo());
    app.parlor.settings.set(Settings { theme: Theme::Dark, ..Settings::default() }).unwrap();
    app.play_everything();
    let mut file = Vec::new();
    Backup::of(&app.parlor).unwrap().write(&mut file).unwrap();
    (root, app, file)
}

fn archive(name: &str, contents: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(contents).unwrap();
    zip.finish().unwrap().into_inner()
}

/// The backup's JSON after a change, without its photo files.
fn edited(backup: &[u8], change: impl Fn(&mut Value)) -> Vec<u8> {
    let mut zip = zip::ZipArchive::new(Cursor::new(backup)).unwrap();
    let mut contents = serde_json::from_reader(zip.by_name("parlor.json").unwrap()).unwrap();
    change(&mut contents);
    archive("parlor.json", &serde_json::to_vec(&contents).unwrap())
}

fn assert_refused(file: impl Read + Seek, cause: &str) {
    let root = tempdir().unwrap();
    let app = launch(root.path());
    app.play_everything();
    let before = (app.views(), files_in(root.path()));
    let Err(Failure::Refused { message }) = import(&app.parlor, "trip.parlor", file) else {
        panic!("a file that {cause} was not refused");
    };
    assert!(message.starts_with(&format!("“trip.parlor” {cause}")), "{message}");
    app.parlor.save();
    assert_eq!((app.views(), files_in(root.path())), before);
}

#[test]
fn an_export_imports_into_an_empty_folder_with_everything_in_it() {
    let (_from, old, file) = exported();
    let root = tempdir().unwrap();
    import(&launch(root.path()).parlor, "trip.parlor", Cursor::new(file)).unwrap();

    let new = launch(root.path());
    assert_eq!(new.views(), old.views());
    assert_eq!(new.parlor.settings.get().theme, Theme::Dark);
    let [photo] = &new.parlor.photos.records()[..] else { panic!("the photo is missing") };
    assert_eq!(photo.name, "Holiday");
    assert_eq!(
        new.parlor.photos.jpeg(&photo.id).unwrap(),
        old.parlor.photos.jpeg(&photo.id).unwrap()
    );
}

#[test]
fn an_import_replaces_other_jigsaws_and_can_be_taken_back() {
    let (_from, old, file) = exported();
    let root = tempdir().unwrap();
    let app = launch(root.path());
    for picture in ["harbour", "lanterns", "balloons"] {
        app.start_jigsaw(built_in(picture));
    }
    app.parlor.save();
    let before = app.views();

    import(&app.parlor, "trip.parlor", Cursor::new(file)).unwrap();
    assert_eq!(launch(root.path()).views(), old.views());

    undo_import(&app.parlor).unwrap();
    assert_eq!(launch(root.path()).views(), before);
    assert!(root.path().join("saves/before-import-1.parlor").exists());
}

#[test]
fn a_wrong_file_is_refused_by_name() {
    for file in [Vec::new(), b"%PDF-1.7".to_vec(), archive("word/document.xml", b"<w/>")] {
        assert_refused(Cursor::new(file), "is not a Parlor backup");
    }
}

#[test]
fn a_cut_file_is_refused_by_name() {
    let (.., file) = exported();
    for length in [50, file.len() / 2, file.len() - 10] {
        assert_refused(Cursor::new(&file[..length]), "is cut short");
    }
}

#[test]
fn a_damaged_file_is_refused_by_name() {
    let (.., file) = exported();
    for at in [200, file.len() - 1000] {
        let mut flipped = file.clone();
        flipped[at] ^= 1;
        assert_refused(Cursor::new(flipped), "is damaged");
    }
    assert_refused(Cursor::new(edited(&file, |_| {})), "is damaged");
    let no_shelf = edited(&file, |contents| {
        contents["data"]["photos"] = Value::Null;
        contents["data"]["games"]["jigsaw"]["shelf"] = json!({});
    });
    assert_refused(Cursor::new(no_shelf), "is damaged");
}

#[test]
fn a_newer_file_is_refused_by_name() {
    let newer = edited(&exported().2, |contents| contents["format"] = json!(2));
    assert_refused(Cursor::new(newer), "comes from a newer version");
}

#[test]
fn an_oversized_file_is_refused_by_name() {
    let sparse: File = tempfile::tempfile().unwrap();
    sparse.set_len(17 << 30).unwrap();
    assert_refused(sparse, "is too large");
    assert_refused(Cursor::new(archive("parlor.json", &vec![b' '; 65 << 20])), "is too large");
}
