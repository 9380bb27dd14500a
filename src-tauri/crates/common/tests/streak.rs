#![allow(clippy::unwrap_used)]

use parlor_common::Context;

fn at(local_time: &str) -> Context {
    Context { now: local_time.parse().unwrap(), entropy: 0 }
}

fn streak(finished: &[&str], now: &str) -> u32 {
    let dates = finished.iter().map(|time| at(time));
    let dates = dates.map(|then| (then.today(), then.now.offset().local_minus_utc()));
    parlor_common::streak(&dates.collect(), &at(now))
}

#[test]
fn a_streak_survives_midnight_and_ends_after_a_whole_day_missed() {
    let finished = ["2027-03-01T00:01:00+00:00", "2027-03-02T23:59:00+00:00"];
    assert_eq!(streak(&finished, "2027-03-03T00:00:01+00:00"), 2);
    assert_eq!(streak(&finished, "2027-03-03T23:59:59+00:00"), 2);
    assert_eq!(streak(&finished, "2027-03-04T00:00:01+00:00"), 0);
}

#[test]
fn only_the_latest_run_of_dates_counts() {
    let finished = ["01", "02", "04"].map(|day| format!("2027-03-{day}T12:00:00+00:00"));
    assert_eq!(streak(&finished.each_ref().map(String::as_str), &finished[2]), 1);
}

#[test]
fn a_streak_survives_both_daylight_saving_changes() {
    let spring = ["2027-03-27T23:50:00+01:00", "2027-03-28T23:50:00+02:00"];
    assert_eq!(streak(&spring, "2027-03-29T00:10:00+02:00"), 2);
    let autumn = ["2027-10-30T00:10:00+02:00", "2027-10-31T23:50:00+01:00"];
    assert_eq!(streak(&autumn, "2027-11-01T23:50:00+01:00"), 2);
}

#[test]
fn a_streak_survives_flying_west_into_yesterday() {
    let sydney = ["2027-06-01T09:00:00+10:00", "2027-06-02T09:00:00+10:00"];
    assert_eq!(streak(&sydney, "2027-06-01T23:00:00-10:00"), 2);
}

#[test]
fn a_date_that_is_skipped_by_flying_east_is_forgiven() {
    let (leaving, landing) = ("2027-06-01T22:00:00-07:00", "2027-06-03T07:00:00+10:00");
    assert_eq!(streak(&[leaving], landing), 1);
    assert_eq!(streak(&[leaving, landing], landing), 2);
}

#[test]
fn a_date_from_a_wrong_clock_does_not_hide_the_streak() {
    let finished = ["2037-01-01T12:00:00+00:00", "2027-06-01T12:00:00+00:00"];
    assert_eq!(streak(&finished, "2027-06-02T12:00:00+00:00"), 1);
}
