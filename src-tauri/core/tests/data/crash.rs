//! Kills a real process that is saving, and looks at what it left.

// Under an emulator a test cannot start itself again.
#![cfg(any(target_arch = "x86_64", target_os = "macos"))]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use parlor_common::Rng;
use parlor_core::games::GameName::{self, Jigsaw, War};
use parlor_core::owner::PlayerId;
use parlor_core::players::Profile;
use serde_json::{Value, json};

use crate::support::{App, Device, built_in, view_of};

const KILLS: usize = if cfg!(windows) { 30 } else { 150 };
/// Set for the copy of this test that plays the victim.
const VICTIM_FOLDER: &str = "PARLOR_VICTIM_FOLDER";

#[test]
fn a_kill_at_any_moment_leaves_a_whole_write() {
    if let Some(root) = env::var_os(VICTIM_FOLDER) {
        return play_until_killed(&Device::at(root.as_ref()).launch());
    }
    let app = Device::new().launch();
    for picture in ["reef", "quilt", "jungle"] {
        app.start_jigsaw(built_in(picture));
    }
    app.tell(War, "newGame");
    let mut before = [Jigsaw, War].map(|game| (game, app.view(game)));
    let (device, mut rng) = (app.close(), Rng::new(1));
    for _ in 0..KILLS {
        let delay = Duration::from_micros(rng.below(10_000) as u64);
        let said = kill_after(&device.root, rng.below(6), delay);
        let app = device.start();
        for (game, before) in &mut before {
            let found = app.view(*game);
            let last =
                |stage: &str| said.iter().rfind(|line| line[0] == stage && line[1] == json!(game));
            let written = last("written").map_or(&*before, |line| &line[2]);
            let in_progress = last("writing").is_some_and(|line| line[2] == found);
            assert!(found == *written || in_progress || ends_one_game(written, &found), "{game:?}");
            *before = found;
        }
        assert_eq!(app.notices(), []);
    }
    assert_eq!(before[0].1["underWay"].as_array().unwrap().len(), 3);
    assert!(games_played(&before[1].1) > 0);
}

/// Each turn switches, plays, renames, and removes and brings back the player who is waiting.
#[test]
fn a_kill_while_players_come_and_go_costs_none_of_them_anything() {
    if let Some(root) = env::var_os(VICTIM_FOLDER) {
        return take_turns_until_killed(&Device::at(root.as_ref()).launch());
    }
    let app = Device::new().launch();
    app.start_jigsaw(built_in("reef"));
    app.join("0");
    app.start_jigsaw(built_in("quilt"));
    let (device, mut rng) = (app.close(), Rng::new(1));
    for _ in 0..KILLS / 8 {
        let delay = Duration::from_micros(rng.below(10_000) as u64);
        let said = kill_after(&device.root, 1 + rng.below(3), delay);
        let app = device.start();
        let roster = app.roster();
        let puzzles = roster.ids().into_iter().map(|id| {
            let view = view_of(&app.parlor.players.open(id), Jigsaw);
            (view["open"]["picture"].clone(), view["underWay"].as_array().unwrap().len())
        });
        assert_eq!(Vec::from_iter(puzzles), [(built_in("reef"), 1), (built_in("quilt"), 1)]);
        let name = roster.members[1].profile.name.as_ref().unwrap().parse::<u64>().unwrap();
        assert!(matches!(name.checked_sub(said.last().unwrap().as_u64().unwrap()), Some(0 | 1)));
        assert_eq!(app.notices(), []);
    }
}

fn take_turns_until_killed(app: &App) {
    let (parlor, both) = (&app.parlor, [PlayerId(1), PlayerId(2)]);
    println!("ready");
    for turn in 0.. {
        let [playing, waiting] = [0, 1].map(|it| both[(turn + it) % 2]);
        parlor.restore_player(playing).unwrap();
        app.switch_to(playing);
        app.move_jigsaw_piece(turn as u32 % 100);
        parlor.remove_player(waiting).unwrap();
        parlor.save();
        let name = Some(turn.to_string());
        parlor.change_player(both[1], Profile { name, ..Profile::usual(both[1]) }).unwrap();
        println!("{turn}");
    }
}

fn games_played(war: &Value) -> u64 {
    let all = json!({ "mode": null, "difficulty": null, "level": null });
    let totals = war["statistics"].as_array().into_iter().flatten().find(|it| it["filter"] == all);
    totals.map_or(0, |totals| totals["played"].as_u64().unwrap())
}

/// The write of a result starts inside the action, before the victim can say what it holds.
fn ends_one_game(written: &Value, found: &Value) -> bool {
    written["play"]["outcome"].is_null()
        && found["play"]["outcome"].is_object()
        && found["play"]["code"] == written["play"]["code"]
        && games_played(found) == games_played(written) + 1
}

/// Waits for some lines first, so that games end on a slow disk too. Returns all the whole lines.
fn kill_after(root: &Path, line_count: usize, delay: Duration) -> Vec<Value> {
    let mut command = Command::new(env::current_exe().unwrap());
    let this_test = thread::current().name().unwrap().to_owned();
    command.args(["--exact", &this_test, "--nocapture"]).env(VICTIM_FOLDER, root);
    let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
    assert!(lines.any(|line| line.ends_with("ready")));
    let mut lines = lines.filter_map(|line| serde_json::from_str(&line).ok());
    let first: Vec<Value> = lines.by_ref().take(line_count).collect();
    let said = thread::spawn(|| first.into_iter().chain(lines).collect());
    thread::sleep(delay);
    assert_eq!(victim.try_wait().unwrap(), None, "the victim ended by itself");
    victim.kill().unwrap();
    victim.wait().unwrap();
    said.join().unwrap()
}

fn play_until_killed(app: &App) {
    println!("ready");
    for step in 0.. {
        if app.view(War)["play"]["outcome"].is_object() {
            app.tell(War, "playAgain");
            save(app, War);
        } else if (0..20).any(|_| app.tell(War, "draw").iter().any(|event| event == "ended")) {
            say(app, "written", War);
        } else {
            save(app, War);
        }
        app.act(Jigsaw, json!({ "kind": "bringBack", "id": app.jigsaws()[2]["id"] }));
        app.move_jigsaw_piece(step % 100);
        save(app, Jigsaw);
    }
}

fn save(app: &App, game: GameName) {
    say(app, "writing", game);
    app.parlor.save();
    say(app, "written", game);
}

fn say(app: &App, stage: &str, game: GameName) {
    println!("{}", json!([stage, game, app.view(game)]));
}
