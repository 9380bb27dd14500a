//! Best times: one for each picture, however it is framed, and each size, cut and rotation.

use parlor_common::{Millis, Picture};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Figure, Finish};

/// Whether a hint or a guide on the board has helped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Aids {
    Unaided,
    Aided,
    /// Format 1 did not note them.
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Best {
    pub time: Millis,
    pub aids: Aids,
}

/// How a finished puzzle stands against the records, and what was found in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Outcome {
    /// Whether it may set a record, and has beaten an earlier time.
    pub new_best: bool,
    /// The time that it had to beat.
    pub earlier_best: Option<Millis>,
    #[serde(default)]
    pub aids: Aids,
    #[serde(default)]
    pub figures: Vec<Figure>,
}

/// What a picture's finishes share.
pub fn subject(picture: &Picture) -> Picture {
    picture.clone().with_framing(None)
}

/// Of finishes that share a picture and a setup: the best unaided time, and then the best of all if
/// that is another.
pub fn bests<'a>(rivals: impl Iterator<Item = &'a Finish> + Clone) -> Vec<Best> {
    let unaided = quickest(rivals.clone().filter(|it| it.aids == Aids::Unaided));
    let other = quickest(rivals).filter(|best| unaided.is_none_or(|it| best.time < it.time));
    unaided.into_iter().chain(other).collect()
}

/// An unaided time is never measured against an aided one.
pub fn outcome(finish: &Finish, earlier: &[Finish]) -> Outcome {
    let picture = subject(&finish.picture);
    let rivals =
        || earlier.iter().filter(|it| it.setup == finish.setup && subject(&it.picture) == picture);
    let best_with = |aids| quickest(rivals().filter(|it| it.aids == aids));
    let to_beat = match finish.aids {
        Aids::Unaided => best_with(Aids::Unaided).or_else(|| best_with(Aids::Unknown)),
        Aids::Aided | Aids::Unknown => quickest(rivals()),
    };
    let earlier_best = to_beat.map(|best| best.time);
    let new_best = finish.sets_records && earlier_best.is_some_and(|best| finish.time < best);
    Outcome { new_best, earlier_best, aids: finish.aids, figures: finish.figures.clone() }
}

fn quickest<'a>(finishes: impl Iterator<Item = &'a Finish>) -> Option<Best> {
    let quickest = finishes.filter(|it| it.sets_records).min_by_key(|it| it.time)?;
    Some(Best { time: quickest.time, aids: quickest.aids })
}
