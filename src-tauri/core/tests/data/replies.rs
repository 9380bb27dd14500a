//! A reply carries only what has changed in the view.

use parlor_common::Rng;
use parlor_core::games::GameName::Jigsaw;
use parlor_core::games::Patch;
use serde_json::{Value, json};

use crate::support::{Device, built_in};

fn apply(view: &mut Value, patch: Patch) {
    match patch {
        Patch::Whole(whole) => *view = whole,
        Patch::Fields(fields) => {
            fields.into_iter().for_each(|(name, it)| apply(&mut view[name], it))
        }
        Patch::Splices(splices) => {
            for (at, going, coming) in splices {
                view.as_array_mut().unwrap().splice(at..at + going, coming);
            }
        }
    }
}

#[test]
fn a_move_among_a_thousand_pieces_is_answered_in_few_bytes_that_give_the_engines_own_view() {
    let app = Device::new().launch();
    app.act(Jigsaw, json!({ "kind": "setSize", "size": "1000" }));
    app.start_jigsaw(built_in("reef"));
    let (mut view, mut known, mut rng) = (Value::Null, None, Rng::new(1));
    for step in 0..24 {
        let to = [rng.below(9000), rng.below(9000)];
        let moved = json!({ "piece": rng.below(999), "to": to, "turn": 0, "with": [] });
        let screen = json!({ "unitsPerPixel": 1, "strip": false });
        let (action, is_small) = match step % 8 {
            0 => (json!({ "kind": "edgesOnly", "on": step == 8 }), false),
            3 => (json!({ "kind": "look", "camera": { "centre": to, "span": 900 } }), true),
            5 => (json!({ "kind": "undo" }), true),
            7 => (json!({ "kind": "tidy", "order": [], "everything": true }), false),
            _ => (json!({ "kind": "drop", "step": moved, "screen": screen }), true),
        };
        let revision = app.parlor.player().games.named(Jigsaw).revision();
        let reply = app.parlor.act(Jigsaw, revision, action, known).unwrap();
        let bytes = serde_json::to_string(&reply).unwrap().len();
        assert!(!is_small || bytes < 2500, "step {step} took {bytes} bytes");
        known = Some(reply.serial);
        apply(&mut view, reply.view);
        assert_eq!(view, app.bare_view(Jigsaw));
    }
}
