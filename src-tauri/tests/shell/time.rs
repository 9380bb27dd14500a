//! A game's clock under the host, with the uptime passed in.

use std::time::Duration;

use parlor_common::testing::context;
use parlor_common::{Context, Host, Millis};
use parlor_war::{Action, War};

fn under_way() -> Host<War> {
    let mut host = Host::new(War::default());
    host.open(Duration::ZERO);
    for (revision, action) in (0..).zip([Action::NewGame, Action::Draw]) {
        host.act(revision, action, Duration::ZERO, &context(1)).unwrap();
    }
    host
}

fn elapsed(host: &Host<War>) -> Millis {
    host.peek().view.play.unwrap().elapsed
}

#[test]
fn time_away_does_not_count() {
    let mut host = under_way();
    host.leave(Duration::from_secs(2));
    host.tick(Duration::from_secs(4));
    host.open(Duration::from_secs(5));
    host.tick(Duration::from_secs(6));
    assert_eq!(elapsed(&host), Millis(3000));
}

#[test]
fn time_asleep_does_not_count() {
    let mut host = under_way();
    for seconds in [1, 3600, 3601] {
        host.tick(Duration::from_secs(seconds));
    }
    assert_eq!(elapsed(&host), Millis(2000));
}

#[test]
fn many_short_ticks_lose_nothing() {
    let mut host = under_way();
    for tick in 1..=1000 {
        host.tick(Duration::from_micros(tick * 1500));
    }
    assert_eq!(elapsed(&host), Millis(1500));
}

#[test]
fn a_changed_wall_clock_changes_no_games_time() {
    let mut host = under_way();
    let years_back = Context { now: "2001-01-01T00:00:00+09:00".parse().unwrap(), entropy: 1 };
    host.act(2, Action::Draw, Duration::from_secs(1), &years_back).unwrap();
    assert_eq!(elapsed(&host), Millis(1000));
}
