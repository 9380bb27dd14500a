use parlor_common::{Millis, PlayAction};
use parlor_war::{Action, BrokenRecord, Difficulty, Filter, Mode, Setup, Side, Totals};

use crate::support::{CASINO, CLASSIC, Game, QUICK, act, dealt, finish, play, start, totals};

/// Finishes the first deal that this side wins.
fn finish_one(game: &mut Game, rules: Setup, winner: Side) {
    let wins = |&entropy: &u64| finish(&mut dealt(rules, entropy)).counts.leader() == Some(winner);
    start(game, rules, (0..).find(wins).unwrap_or_default());
    act(game, Action::Draw);
    game.pass_time(Millis(9000));
    finish(game);
}

#[test]
fn only_finished_games_count_each_exactly_once() {
    let mut game = dealt(CLASSIC, 1);
    act(&mut game, Action::Draw);
    start(&mut game, CLASSIC, 2);
    assert_eq!(totals(&game), Totals::default());

    let end = finish(&mut game);
    act(&mut game, Action::Draw);
    assert_eq!((totals(&game).played, totals(&game).wars), (1, end.tally.wars));
}

#[test]
fn streaks_count_games_within_each_filter() {
    let mut game = Game::default();
    finish_one(&mut game, CLASSIC, Side::Player);
    finish_one(&mut game, CASINO, Side::Computer);
    finish_one(&mut game, CLASSIC, Side::Player);

    let of = |mode, difficulty| {
        let totals = game.view().statistics.totals(Filter { mode, difficulty, level: None });
        (totals.played, totals.won, totals.lost, totals.longest_streak)
    };
    assert_eq!(of(None, None), (3, 2, 1, 1));
    assert_eq!(of(Some(Mode::Classic), None), (2, 2, 0, 2));
    assert_eq!(of(Some(Mode::Casino), Some(Difficulty::Fair)), (1, 0, 1, 0));
    assert_eq!(of(None, Some(Difficulty::Lucky)), (0, 0, 0, 0));
}

#[test]
fn fastest_counts_lost_games_but_not_quick_ones_and_the_time_leaves_out_speed_war() {
    let fastest = |game: &Game| (totals(game).fewest_rounds, totals(game).best_time);
    let mut game = Game::default();
    finish_one(&mut game, QUICK, Side::Player);
    assert_eq!(fastest(&game), (None, None));

    finish_one(&mut game, Setup { mode: Mode::Speed, ..CLASSIC }, Side::Computer);
    let rounds = Some(play(&game).tally.rounds);
    assert_eq!(fastest(&game), (rounds, None));

    finish_one(&mut game, CLASSIC, Side::Computer);
    assert_eq!(fastest(&game), (rounds, Some(Millis(9000))));
    assert_eq!(play(&game).records, [BrokenRecord::BestTime]);
}

#[test]
fn the_biggest_war_won_and_the_final_bank_are_records() {
    let mut game = dealt(CASINO, 2);
    let mut biggest = None;
    while !act(&mut game, Action::Draw).is_empty() {
        let round = play(&game).recent[0];
        biggest = biggest.max((round.war_winner() == Some(Side::Player)).then_some(round.cards));
    }
    assert!(biggest >= Some(10));
    assert_eq!(totals(&game).biggest_war, biggest);
    assert_eq!(totals(&game).best_bank, play(&game).bank.map(|bank| bank.points));
}

#[test]
fn a_game_from_a_code_is_counted_but_sets_no_record() {
    let mut game = Game::default();
    act(&mut game, PlayAction::PlayCode { code: play(&dealt(CASINO, 2)).play.code.unwrap() });
    assert_eq!(finish(&mut game).records, []);
    let totals = totals(&game);
    assert_eq!((totals.played, totals.fewest_rounds, totals.best_bank), (1, None, None));
}

#[test]
fn clearing_keeps_the_game_under_way_and_the_dailies_and_leaves_no_record_claimed() {
    let mut game = Game::default();
    act(&mut game, PlayAction::PlayDaily { date: None });
    assert_ne!(finish(&mut game).records, []);
    start(&mut game, CLASSIC, 1);
    act(&mut game, Action::Draw);
    let today = parlor_common::testing::context(0).today();
    let before = game.standing(today);
    act(&mut game, Action::ClearStatistics);
    assert_eq!((totals(&game), game.standing(today)), (Totals::default(), before));
    let id = game.view().last_game.unwrap().id;
    act(&mut game, PlayAction::BringBack { id });
    assert_eq!(play(&game).records, []);
}
