//! How long it takes to put a move of a 1,000-piece jigsaw on the disk, with the write and the sync.

use std::error::Error;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;
use std::{fs, io};

use parlor_common::Envelope;
use parlor_core::Parlor;
use parlor_core::games::GameName::Jigsaw;
use parlor_core::saves::{Disk, Folder, parse};
use parlor_core::world::System;
use serde_json::json;

const SAVES: usize = 200;

/// As the store plugin reads and writes.
struct Plain;

impl Disk for Plain {
    fn read_save(&self, path: &Path) -> io::Result<Envelope> {
        Ok(parse(&fs::read(path)?)?)
    }

    fn write_save(&self, path: &Path, envelope: &Envelope) -> io::Result<()> {
        fs::write(path, serde_json::to_vec(envelope)?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // The system's temporary folder may be in memory, where a sync costs nothing.
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let parlor = Parlor::new(Folder::new(Plain, root.path().to_owned()), Arc::new(System));
    let act = |action| {
        let revision = parlor.player().games.named(Jigsaw).revision();
        parlor.act(Jigsaw, revision, action, None).map_err(|failure| format!("{failure:?}"))
    };
    let picture = json!({ "kind": "builtIn", "name": "harbour" });
    act(json!({ "kind": "setSize", "size": "1000" }))?;
    act(json!({ "kind": "choosePicture", "picture": picture, "width": 4, "height": 3 }))?;

    let mut times = Vec::new();
    for piece in 0..SAVES {
        let step = json!({ "piece": piece, "to": [0, 0], "turn": 0, "with": [] });
        act(
            json!({ "kind": "drop", "step": step, "screen": { "unitsPerPixel": 1, "strip": false } }),
        )?;
        let start = Instant::now();
        parlor.save();
        times.push(start.elapsed());
    }
    times.sort();
    let (median, longest) = (times[SAVES / 2], times[SAVES - 1]);
    println!("Saving a move, of {SAVES}: median {median:.1?}, longest {longest:.1?}");
    Ok(())
}
