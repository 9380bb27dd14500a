//! What the home screen shows: the games under way, today's dailies and the streak.

use std::collections::BTreeMap;

use parlor_common::{Context, DailyLog, Date, Summary, UnderWay};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Home {
    pub today: Date,
    pub streak: u32,
    /// By name.
    pub games: BTreeMap<&'static str, Standing>,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub struct Standing {
    pub under_way: Option<UnderWay>,
    pub daily: Daily,
    /// Every date whose daily is finished.
    pub dates: Vec<Date>,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export)]
pub enum Daily {
    Waiting,
    UnderWay,
    Finished { result: String },
}

impl Home {
    pub fn new(games: impl Iterator<Item = (&'static str, Summary)>, context: &Context) -> Self {
        let today = context.today();
        let mut finished = DailyLog::default();
        let mut standings = BTreeMap::new();
        for (name, summary) in games {
            let daily = match summary.dailies.get(today) {
                Some(result) => Daily::Finished { result: result.text.clone() },
                None if summary.daily_under_way == Some(today) => Daily::UnderWay,
                None => Daily::Waiting,
            };
            let dates = summary.dailies.dates().collect();
            standings.insert(name, Standing { under_way: summary.under_way, daily, dates });
            finished.merge(summary.dailies);
        }
        Self { today, streak: finished.streak(context), games: standings }
    }
}
