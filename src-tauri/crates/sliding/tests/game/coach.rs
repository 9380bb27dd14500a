use parlor_common::testing::reloaded;
use parlor_sliding::{Lesson, Phase};

use super::*;

/// Returns the lessons that came up.
fn win_with_the_coach(game: &mut Game) -> Vec<Lesson> {
    let mut events = act(game, Action::StartCoach);
    while game.view().phase == Phase::Playing {
        act(game, Action::Hint);
        events.extend(slide(game, game.view().hint.unwrap()));
    }
    let lesson =
        |event| if let Event::Lesson { example } = event { Some(example.lesson) } else { None };
    events.into_iter().filter_map(lesson).collect()
}

#[test]
fn a_coached_game_is_marked_costs_no_hints_and_sets_no_record() {
    let mut game = shuffled(Shape::MEDIUM, 1);
    win_with_the_coach(&mut game);
    let view = game.view();
    let row = view.history[0];
    assert_eq!((row.win.coached, row.sets_records, row.win.hints), (true, false, 0));
    assert_eq!((view.records[1].best, view.advice), (None, None));
}

#[test]
fn sending_the_coach_away_does_not_bring_the_record_back() {
    let mut game = shuffled(Shape::EASY, 1);
    act(&mut game, Action::StartCoach);
    act(&mut game, Action::StopCoach);
    let mut game = reloaded(&game).unwrap();
    assert!(game.view().advice.is_none() && !game.view().play.sets_records);
    win_in(&mut game, 1_000);
    assert_eq!(game.view().records[0].best, None);
}

#[test]
fn a_lesson_comes_when_it_first_applies_and_when_asked_for() {
    let mut game = Game::default();
    let mut lessons = Vec::new();
    for seed in 0..12 {
        shuffle(&mut game, Shape::MEDIUM, seed);
        lessons.extend(win_with_the_coach(&mut game));
    }
    lessons.sort();
    assert_eq!(lessons, Lesson::ALL);
    act(&mut game, Action::Shuffle);
    assert_eq!(act(&mut game, Action::StartCoach), []);
    assert!(matches!(act(&mut game, Action::ShowLesson)[..], [Event::Lesson { .. }]));
}
