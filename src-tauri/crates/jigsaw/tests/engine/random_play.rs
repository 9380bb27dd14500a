use std::cmp::Reverse;

use parlor_common::Rng;
use parlor_common::testing::{context, reloaded};
use parlor_jigsaw::*;
use proptest::prelude::*;

use crate::player::{HARBOUR, Player};

/// The engine learns of the screen only through this, so a new screen is a resize or a zoom.
fn any_screen() -> impl Strategy<Value = Screen> {
    (0.5..200.0, any::<bool>())
        .prop_map(|(units_per_pixel, strip)| Screen { units_per_pixel, strip })
}

fn any_action() -> impl Strategy<Value = Action> {
    let piece = || (0..18u16).prop_map(PieceId);
    let pieces = || prop::collection::vec(piece(), 0..3);
    let point = || (-20_000..20_000, -20_000..20_000).prop_map(|(x, y)| Point::new(x, y));
    // Few origins, so that pieces often meet.
    let shifts = [(0, 0), (900, 900), (-99_000, 0), (5200, -3000)].map(|(x, y)| Point::new(x, y));
    let shift = prop_oneof![3 => prop::sample::select(shifts.to_vec()), 1 => point()];
    let turn = prop::sample::select([0, 0, 0, 1, 2, 5].map(Turn).to_vec());
    let tray = || (1..4u16).prop_map(TrayId);
    let many = || prop::collection::vec(piece(), 0..12);
    let drop = (piece(), shift, turn, pieces(), any_screen());
    let at_table = prop_oneof![
        16 => drop.prop_map(|(piece, shift, turn, with, screen)| {
            let to = Grid::new(4, 3, 16).unwrap().home(piece).turned(turn) + shift;
            TableAction::Drop { step: Move { piece, to, turn, with }, screen }
        }),
        4 => (piece(), any_screen()).prop_map(|(piece, screen)| TableAction::Turn { piece, screen }),
        3 => Just(TableAction::Undo),
        1 => pieces().prop_map(|pieces| TableAction::PutBack { pieces }),
        2 => (pieces(), any::<bool>()).prop_map(|(order, everything)| TableAction::Tidy { order, everything }),
        2 => (many(), point(), prop::option::of((point(), point()))).prop_map(|(pieces, near, area)| {
            let spared = area.map(|(centre, half)| Rect::around(centre, half));
            TableAction::Gather { pieces, near, spared }
        }),
        4 => (many(), tray()).prop_map(|(pieces, tray)| TableAction::Stow { pieces, tray }),
        1 => (many(), many()).prop_map(|(red, blue)| TableAction::SortIntoTrays {
            heaps: vec![Heap { sort: Sort::Red, pieces: red }, Heap { sort: Sort::Blue, pieces: blue }],
        }),
        1 => tray().prop_map(|tray| TableAction::RenameTray { tray, name: "Sky".to_owned() }),
        2 => tray().prop_map(|tray| TableAction::RemoveTray { tray }),
        1 => Just(TableAction::MakeRoom),
        1 => piece().prop_map(|hole| TableAction::Shortlist { hole }),
        1 => any::<bool>().prop_map(|on| TableAction::EdgesOnly { on }),
        1 => piece().prop_map(|piece| TableAction::Hint { piece: Some(piece) }),
        1 => (point(), any::<u32>())
            .prop_map(|(centre, span)| TableAction::Look { camera: Some(Camera { centre, span }) }),
    ];
    prop_oneof![
        56 => at_table.prop_map(Action::from),
        1 => Just(Action::StartAgain),
    ]
}

fn any_style() -> impl Strategy<Value = Style> {
    prop::sample::select(&Style::ALL)
}

fn start(size: Size, (style, rotation): (Style, bool), (width, height): (u32, u32)) -> Player {
    let mut player = Player::default();
    player.act(Action::SetSize { size });
    player.act(Action::SetStyle { style });
    player.act(Action::SetRotation { on: rotation });
    let id = "photo".to_owned().try_into().unwrap();
    let photo = parlor_common::Picture::Photo { id, framing: None };
    let picture = if (width, height) == (4, 3) { HARBOUR } else { photo };
    player.act(Action::ChoosePicture { picture, width, height });
    player
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn any_order_of_right_drops_finishes_the_puzzle(
        size in prop::sample::select(vec![6, 16, 25, 36, 100]).prop_map(Size::about),
        cutting in (any_style(), any::<bool>()),
        seed: u64,
    ) {
        let mut player = start(size, cutting, (4, 3));
        let rng = &mut Rng::new(seed);
        let mut pieces: Vec<PieceId> = player.cut().pieces().collect();
        rng.shuffle(&mut pieces);
        for piece in pieces {
            prop_assert_eq!(player.puzzle().outcome, None);
            let slip = Point::new(rng.below(200) as i32 - 100, rng.below(200) as i32 - 100);
            prop_assert_eq!(player.drop(piece.0, slip), Some(Fit::Placed));
        }
        prop_assert!(player.puzzle().outcome.is_some());
    }

    #[test]
    fn whatever_the_player_does_every_piece_is_in_one_place_and_in_reach(
        cutting in (any_style(), any::<bool>()),
        actions in prop::collection::vec(any_action(), 0..80),
    ) {
        let mut player = start(Size::EASY, cutting, (4, 3));
        for action in actions {
            player.act(action);
            let (cut, survey, PuzzleView { bounds, trays, .. }) = (player.cut(), player.survey(), player.puzzle());
            let mut pieces = Vec::from_iter(survey.pieces());
            pieces.sort();
            prop_assert!(pieces.into_iter().eq(cut.pieces()));
            for group in &survey.groups {
                let is_there = |tray: &Tray| group.spot == Spot::Tray(tray.id);
                prop_assert!(!group.is_in_a_tray() || trays.iter().any(is_there));
                prop_assert!(group.footprints(&cut).all(|at| bounds.contains(at)));
            }
        }
        player.finish();
        prop_assert!(player.puzzle().outcome.is_some());
    }

    #[test]
    fn the_changes_that_are_told_give_the_engines_own_table(
        cutting in (any_style(), any::<bool>()),
        actions in prop::collection::vec(any_action(), 0..60),
    ) {
        let mut player = start(Size::EASY, cutting, (4, 3));
        let (mut known, mut edition) = (player.survey(), 0);
        for action in actions.into_iter().filter(|it| *it != Action::StartAgain) {
            for event in player.ask(action.into()) {
                let Event::Changed { change } = event else { continue };
                let touched = Vec::from_iter(change.pieces());
                known.groups.retain(|group| !touched.contains(&group.pieces[0]));
                known.placed.retain(|piece| !touched.contains(piece));
                known.groups.extend(change.groups);
                known.placed.extend(change.placed);
                known.trays = change.trays.or(known.trays);
                edition += 1;
            }
            known.groups.sort_by_key(|group| (Reverse(group.pieces.len()), group.rank));
            known.placed.sort();
            prop_assert_eq!((&known, edition), (&player.survey(), player.puzzle().edition));
        }
    }

    #[test]
    fn play_goes_on_identically_after_every_reload(
        cutting in (any_style(), any::<bool>()),
        actions in prop::collection::vec(any_action(), 0..40),
    ) {
        let mut game = start(Size::EASY, cutting, (4, 3)).game;
        for action in actions {
            let mut copy = reloaded(&game).unwrap();
            prop_assert_eq!(copy.act(action.clone(), &context(3)), game.act(action, &context(3)));
            prop_assert_eq!(copy.view(), game.view());
prop_assert!(copy.position_mut() == game.position_mut());
        }
    }

    #[test]
    fn pieces_start_around_the_board_without_overlap(
        size in prop::sample::select(vec![6, 16, 25, 36, 100, 250, 500, 1000]).prop_map(Size::about),
        cutting in (any_style(), any::<bool>()),
        shape in (64..4096u32, 64..4096u32),
    ) {
        let player = start(size, cutting, shape);
        let (cut, loose, PuzzleView { spread, board, .. }) = (player.cut(), player.loose(), player.puzzle());
        let mut taken = vec![Rect { left: 0, top: 0, right: board.x, bottom: board.y }];
        for room in loose.iter().flat_map(|group| group.footprints(&cut)) {
            prop_assert!(spread.contains(room));
            prop_assert!(!taken.iter().any(|other| other.overlaps(room)));
            taken.push(room);
        }
        prop_assert_eq!(taken.len(), cut.count() + 1);
        prop_assert!(reloaded(&player.game).is_ok());
    }
}
