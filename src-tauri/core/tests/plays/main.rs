//! What a play is. One suite, run against all three games and against a fourth that exists only here.

#![allow(clippy::unwrap_used)]

mod countdown;
mod players;
mod suite;

macro_rules! for_each_game {
    ($($test:ident)*) => {
        for_each_game!(sliding, parlor_sliding::Sliding; $($test)*);
        for_each_game!(jigsaw, parlor_jigsaw::Jigsaw; $($test)*);
        for_each_game!(war, parlor_war::War; $($test)*);
        for_each_game!(fourth, crate::countdown::Countdown; $($test)*);
    };
    ($name:ident, $game:ty; $($test:ident)*) => {
        mod $name {
            $(#[test] fn $test() { crate::suite::$test::<$game>(Default::default()) })*
        }
    };
}

for_each_game! {
    an_untouched_play_is_not_under_way_and_goes_without_a_word
    no_number_of_slips_costs_a_play_with_real_progress
    every_play_with_real_progress_stays_until_it_is_discarded
    continue_prefers_the_players_own_game_to_a_daily
    a_pause_stops_the_clock_and_the_moves_and_survives_a_restart
    the_last_result_can_be_opened_again
    a_code_deals_the_same_play_and_sets_no_record
    a_play_whose_code_has_been_played_sets_no_record
    a_daily_that_was_played_by_its_code_is_no_first_try
    only_a_dailys_first_try_counts_and_its_first_result_stands
    a_daily_that_was_begun_and_discarded_is_no_first_try
    a_daily_begun_before_midnight_counts_for_its_own_date
    trying_yesterdays_daily_again_leaves_todays_first_try
    a_past_daily_is_late_and_mends_no_streak
    a_wrong_clock_hides_no_daily
    play_goes_on_identically_after_every_restart
}
