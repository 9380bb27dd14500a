//! Reads what format 1 saved.

use parlor_common::format1::{Dailies, Slots};
use parlor_common::{Invalid, Millis, Save};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::records::{Records, Solve};
use crate::{Best, Level, Options, Puzzle, Score, Shape, Sliding, Time, Win};

#[derive(Deserialize)]
struct Old {
    options: Options,
    records: OldRecords,
    slots: Slots<Puzzle>,
    dailies: Dailies,
}

#[derive(Deserialize)]
struct OldRecords {
    standings: Vec<Standing>,
    history: Vec<Win>,
}

#[derive(Deserialize)]
struct Standing {
    level: Level,
    best: Option<Best>,
    /// The last five, newest first.
    times: Vec<Millis>,
}

impl From<OldRecords> for Records {
    /// A level's solves are its wins in the history, and before them any older times.
    fn from(OldRecords { standings, history }: OldRecords) -> Self {
        let mut records = Self::default();
        for Standing { level, best, times } in standings {
            let counts = |win: &&Win| win.level == level && win.origin.sets_records();
            let wins =
                history.iter().filter(counts).map(|it| (Some(it.at), it.time, Some(it.moves)));
            let older = times.iter().skip(wins.clone().count()).map(|&time| (None, time, None));
            let solves = records.of_mut(level);
            for (at, time, moves) in wins.chain(older).rev() {
                solves.add(Solve { id: 0, at, time: Time::Finished(time), moves, replay: None });
            }
            solves.restart_records(best);
        }
        Self { history, ..records }
    }
}

/// A size was a name, and a board a list of numbers.
fn give_shapes(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(give_shapes),
        Value::Object(fields) => {
            let size = fields.remove("size");
            let named = ["easy", "medium", "hard"].into_iter().zip(Shape::NAMED);
            for (_, shape) in named.filter(|&(name, _)| size == Some(name.into())) {
                fields.insert("shape".into(), json!(shape));
            }
            for (name, field) in fields {
                match (name.as_str(), field.as_array()) {
                    ("board" | "start", Some(numbers)) => {
                        let numbers = Vec::from_iter(numbers.iter().map(Value::to_string));
                        *field = numbers.join(" ").into();
                    }
                    _ => give_shapes(field),
                }
            }
        }
        _ => {}
    }
}

pub fn read(mut data: Value) -> Result<Save<Sliding>, Invalid> {
    give_shapes(&mut data);
    let slots = data.get_mut("slots").and_then(Value::as_object_mut);
    for play in slots.into_iter().flat_map(|slots| slots.values_mut()) {
        // A pause was a phase.
        if play["phase"]["kind"] == "paused" {
            (play["phase"]["kind"], play["paused"]) = ("playing".into(), true.into());
        }
    }
    let Old { options, records, slots, dailies } = serde_json::from_value(data)?;
    let rules = Sliding { options, records: records.into(), ..Sliding::default() };
    // "58 moves in 1:12 (par 42)"
    let score = |numbers: &[u32]| match *numbers {
        [moves, time, par] => Some(Score { moves, time: Millis(time), par, coached: false }),
        _ => None,
    };
    Ok(Save::from_format_1(rules, dailies, score)?.with_slots(slots))
}
