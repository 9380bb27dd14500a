use parlor_sliding::Phase;

use super::*;

#[test]
fn the_clock_starts_at_the_first_move() {
    for mut game in [shuffled(Shape::EASY, 1), time_attack(Shape::EASY)] {
        assert!(!game.pass_time(Millis(100_000)));
        move_once(&mut game);
        assert!(game.pass_time(Millis(1_250)));
        assert_eq!(game.view().play.elapsed, Millis(1_250));
    }
}

#[test]
fn time_attack_gives_60_seconds_and_90_on_the_largest_board() {
    let limits = Shape::NAMED.map(|shape| time_attack(shape).view().time_limit);
    assert_eq!(limits, [60_000, 60_000, 90_000].map(|limit| Some(Millis(limit))));
    assert_eq!(shuffled(Shape::EASY, 1).view().time_limit, None);
}

#[test]
fn a_move_just_before_the_deadline_wins() {
    assert!(win_in(&mut time_attack(Shape::EASY), 59_999).contains(&Event::Won));
}

#[test]
fn a_move_at_or_after_the_deadline_does_not_count() {
    for late in [60_000, 61_000] {
        let mut game = time_attack(Shape::EASY);
        assert_eq!(win_in(&mut game, late), []);
        let view = game.view();
        assert_eq!(
            (view.phase, view.play.elapsed, view.in_place),
            (Phase::TimeUp, Millis(60_000), 7)
        );
        assert_eq!(view.history, []);
    }
}
