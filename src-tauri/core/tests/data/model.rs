//! Random lives of a data folder: play, kills, damage, removal, putting back, a full disk, clock
//! jumps, sweeps, exports, imports, undos, and players who come, switch and go. Nothing that was
//! sound and kept may ever be gone.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use parlor_common::{PhotoId, Rng};
use parlor_core::Parlor;
use parlor_core::backup::{self, earlier_states, restore_earlier_state};
use parlor_core::failure::Failure;
use parlor_core::games::GameName::Jigsaw;
use parlor_core::owner::PlayerId;
use parlor_core::players::{Profile, Roster};
use parlor_core::saves::owner_of;
use serde_json::{Value, json};

use crate::support::{App, Device, built_in, file_of, photo, view_of};

const STEPS: usize = 48;

/// A puzzle is known by its time, which is made different for each.
type Time = u64;

struct Life {
    rng: Rng,
    device: Device,
    /// Missing only while the player tampers with the folder.
    app: Option<App>,
    story: Vec<String>,
    /// The puzzles that were saved and not given up, with their photos.
    puzzles: BTreeMap<Time, Option<PhotoId>>,
    kept: BTreeSet<PhotoId>,
    /// The sound bytes of each file that has been damaged or removed.
    spares: Vec<(PathBuf, Vec<u8>)>,
    backups: Vec<Vec<u8>>,
}

fn times_of(app: &App, player: PlayerId) -> Vec<Time> {
    let view = view_of(&app.parlor.players.open(player), Jigsaw);
    view["underWay"].as_array().unwrap().iter().map(|it| it["elapsed"].as_u64().unwrap()).collect()
}

/// Everyone's, as a removed player can be brought back.
fn times(app: &App) -> Vec<Time> {
    app.roster().ids().into_iter().flat_map(|player| times_of(app, player)).collect()
}

/// Plays from files of different moments may share an id, and are then numbered afresh.
fn without_play_ids(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_play_ids).collect(),
        Value::Object(fields) => fields
            .into_iter()
            .filter(|(name, it)| name != "begun" && !(name == "id" && it.is_number()))
            .map(|(name, it)| (name, without_play_ids(it)))
            .collect(),
        other => other,
    }
}

impl Life {
    fn app(&self) -> &App {
        self.app.as_ref().unwrap()
    }

    fn can_write(&self) -> bool {
        !self.device.conditions.lock().disk_is_full && !self.device.is_killed()
    }

    fn relaunch(&mut self, meanwhile: impl FnOnce(&mut Self)) {
        self.app = None;
        meanwhile(self);
        self.app = Some(self.device.launch());
    }

    fn step(&mut self, time: Time) {
        let is_killed = self.rng.chance(0.25);
        self.device.conditions.lock().steps_left = is_killed.then(|| self.rng.below(40));
        let (name, step): (_, fn(&mut Self, Time)) = match self.rng.below(21) {
            0..=3 => ("start a puzzle", Self::start_puzzle),
            4 => ("keep a photo", Self::keep_photo),
            5 => ("bring one back", Self::bring_back),
            6 => ("finish one", Self::finish),
            7 | 8 => ("damage a file", |life, _| life.relaunch(Self::damage)),
            9 => ("put one back", |life, _| life.relaunch(Self::put_back)),
            10 => ("fill or free the disk", |life, _| {
                life.device.conditions.lock().disk_is_full = life.rng.chance(0.4);
            }),
            11 | 12 => ("jump the clock and sweep", |life, _| {
                life.device.wait([25, 25, 90_000, -500][life.rng.below(4)]);
                life.app().parlor.tidy_up();
            }),
            13 => ("export", Self::export),
            14 => ("import", Self::import),
            15 => ("undo", Self::undo),
            16 => ("add a player", Self::add_player),
            17 | 18 => ("switch", |life, _| life.with_a_player(Parlor::switch_player)),
            19 => ("remove or bring back a player", |life, _| {
                let is_removal = life.rng.chance(0.7);
                life.with_a_player(if is_removal {
                    Parlor::remove_player
                } else {
                    Parlor::restore_player
                });
            }),
            _ => ("delete a removed player", Self::delete_player),
        };
        self.story.push(format!("{time}: {name}{}", if is_killed { ", killed" } else { "" }));
        step(self, time);
        self.app().parlor.save();
        if is_killed {
            self.relaunch(|_| {});
        }
    }

    fn start_puzzle(&mut self, time: Time) {
        let name = self.rng.chance(0.7).then(|| format!("photo {}", self.rng.below(4)));
        let (app, could_write) = (self.app(), self.can_write());
        let id = name.map(|name| app.upload(&name));
        app.start_jigsaw(id.as_ref().map_or(built_in("reef"), photo));
        app.sit_at(Jigsaw, time);
        app.parlor.save();
        if could_write && self.can_write() {
            self.puzzles.insert(time, id);
        }
    }

    fn keep_photo(&mut self, _: Time) {
        let name = format!("photo {}", self.rng.below(8));
        let id = self.app().upload(&name);
        if self.app().parlor.photos.keep(&id, true).is_ok() {
            self.kept.insert(id);
        }
    }

    fn bring_back(&mut self, _: Time) {
        if let Some(listing) = self.rng.pick(&self.app.as_ref().unwrap().jigsaws()) {
            self.app().act(Jigsaw, json!({ "kind": "bringBack", "id": listing["id"] }));
            self.app().move_jigsaw_piece(7);
        }
    }

    fn finish(&mut self, _: Time) {
        if let Some(time) = self.app().view(Jigsaw)["open"]["elapsed"].as_u64() {
            self.puzzles.remove(&time);
            self.app().finish_jigsaw();
        }
    }

    fn add_player(&mut self, _: Time) {
        let id = self.app().join("");
        let profile = Profile { betting: self.rng.chance(0.5), ..Profile::usual(id) };
        self.app().parlor.change_player(id, profile).unwrap();
    }

    /// It may be refused, as for the last player.
    fn with_a_player(&mut self, change: fn(&Parlor, PlayerId) -> Result<Roster, Failure>) {
        let player = *self.rng.pick(&self.app.as_ref().unwrap().roster().ids()).unwrap();
        self.story.push(format!("  {player}"));
        change(&self.app().parlor, player).ok();
    }

    fn delete_player(&mut self, _: Time) {
        // What is damaged now cannot be told to be theirs.
        let members = self.app().roster().members.into_iter();
        let Some(member) = members.filter(|_| self.spares.is_empty()).find(|it| it.removed) else {
            return;
        };
        for time in times_of(self.app(), member.id) {
            self.puzzles.remove(&time);
        }
        self.app().parlor.delete_player(member.id).ok();
    }

    /// A file, and perhaps its previous copy.
    fn damage(&mut self) {
        let is_sound = |(path, _): &(PathBuf, Vec<u8>)| {
            let name = path.file_name().unwrap().to_string_lossy();
            name.matches('.').count() == 1
                && (name.ends_with(".json") || name.ends_with(".jpg"))
                && self.spares.iter().all(|(spare, _)| spare != path)
        };
        let files = [self.device.files("saves"), self.device.files("photos")].concat();
        let files = Vec::from_iter(files.into_iter().filter(is_sound));
        let Some((path, bytes)) = self.rng.pick(&files).cloned() else { return };
        let (how, both) = (self.rng.below(3), self.rng.chance(0.6));
        self.story.push(format!("  {path:?}, in way {how}, both: {both}"));
        let previous = path.with_extension("previous.json");
        for path in [&path, &previous].into_iter().take(1 + usize::from(both && previous.exists()))
        {
            match how {
                0 => fs::remove_file(path),
                1 => fs::write(path, &bytes[..bytes.len() / 2]),
                _ => fs::write(path, vec![0; bytes.len()]),
            }
            .unwrap();
        }
        self.spares.push((path, bytes));
    }

    fn put_back(&mut self) {
        let Some((mut path, bytes)) = self.spares.pop() else { return };
        self.story.push(format!("  {path:?}"));
        if path.ends_with("jigsaw.json") {
            // The player writes over the puzzle that is on the table now.
            self.device.conditions.lock().steps_left = None;
            let name = path.strip_prefix(self.device.root.join("saves")).unwrap().to_string_lossy();
            let (app, player) = (self.device.start(), owner_of(&name.replace('\\', "/")).unwrap());
            let on_table =
                view_of(&app.parlor.players.open(player), Jigsaw)["open"]["elapsed"].as_u64();
            on_table.map(|time| self.puzzles.remove(&time));
        } else if path.exists() && path.to_string_lossy().contains("shelf") {
            path.set_file_name(format!("jigsaw-shelf-{}.json", 1000 * self.story.len()));
        }
        fs::create_dir_all(path.parent().unwrap()).and(fs::write(path, bytes)).unwrap();
    }

    /// What it does not name as left out must all import.
    fn export(&mut self, _: Time) {
        let (old, new) = (self.app(), Device::new().launch());
        let (backup, omissions) = old.export();
        assert_eq!(new.import(&backup).unwrap().omissions, []);
        assert_eq!(without_play_ids(new.household()), without_play_ids(old.household()));
        assert_eq!(new.wall(), old.wall());
        if omissions.is_empty() {
            let jpegs = |app: &App| {
                BTreeSet::from_iter(app.photos().iter().map(|it| app.parlor.photos.jpeg(&it.id)))
            };
            assert!(jpegs(&new) == jpegs(old));
        }
        self.backups.push(backup);
    }

    fn import(&mut self, _: Time) {
        if let Some(backup) = self.rng.pick(&self.backups) {
            backup::import(&self.app().parlor, "", file_of(backup), &|_| true).ok();
        }
    }

    fn undo(&mut self, _: Time) {
        if let Some(state) = self.rng.pick(&earlier_states(&self.app.as_ref().unwrap().parlor)) {
            restore_earlier_state(&self.app().parlor, state.number, &|_| true).ok();
        }
    }

    /// Mends all that was damaged, and looks for everything in the app or its earlier states.
    fn assert_nothing_is_gone(&mut self) {
        self.device.conditions.lock().disk_is_full = false;
        while !self.spares.is_empty() {
            self.relaunch(Self::put_back);
        }
        self.relaunch(|life| life.device.wait(25));
        let app = self.app();
        assert!(
            self.kept.iter().all(|id| app.parlor.photos.jpeg(id).is_some()),
            "a kept photo is gone"
        );
        let mut found = times(app);
        for (time, id) in self.puzzles.iter().filter(|(time, _)| found.contains(time)) {
            assert!(
                id.iter().all(|id| app.parlor.photos.jpeg(id).is_some()),
                "{time} lost its photo"
            );
        }
        for state in earlier_states(&app.parlor) {
            restore_earlier_state(&app.parlor, state.number, &|_| true).unwrap();
            found.extend(times(app));
        }
        let gone = Vec::from_iter(self.puzzles.keys().filter(|time| !found.contains(time)));
        assert!(gone.is_empty(), "the puzzles {gone:?} are gone");
    }
}

impl Drop for Life {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.story.join("\n"));
        }
    }
}

/// `PARLOR_LIVES=1000` searches further.
#[test]
fn nothing_that_was_sound_and_kept_is_ever_gone() {
    let lives = std::env::var("PARLOR_LIVES").map_or(20, |lives| lives.parse().unwrap());
    for seed in 0..lives {
        let device = Device::new();
        let (puzzles, kept, spares, backups) = Default::default();
        let (app, rng, story) =
            (Some(device.launch()), Rng::new(seed), vec![format!("seed {seed}")]);
        let mut life = Life { rng, device, app, story, puzzles, kept, spares, backups };
        (1..=STEPS as Time).for_each(|time| life.step(time));
        life.assert_nothing_is_gone();
    }
}
