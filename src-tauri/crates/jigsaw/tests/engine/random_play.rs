use parlor_common::Rng;
use parlor_common::testing::{context, reloaded};
use parlor_jigsaw::*;
use proptest::prelude::*;

use crate::player::{HARBOUR, Player};

/// The engine learns of the screen only through this, so a new screen is a resize or a zoom.
fn any_screen() -> impl Strategy<Value = Screen> {
    (0.5..200.0, any::<bool>()).prop_map(|(units_per_pixel, tray)| Screen { units_per_pixel, tray })
}

fn any_action() -> impl Strategy<Value = Action> {
    let piece = || (0..18u16).prop_map(PieceId);
    let pieces = || prop::collection::vec(piece(), 0..3);
    let point = || (-20_000..20_000, -20_000..20_000).prop_map(|(x, y)| Point::new(x, y));
    // Few origins, so that pieces often meet.
    let shifts = [(0, 0), (900, 900), (-99_000, 0), (5200, -3000)].map(|(x, y)| Point::new(x, y));
    let shift = prop_oneof![3 => prop::sample::select(shifts.to_vec()), 1 => point()];
    let turn = prop::sample::select([0, 0, 0, 1, 2].map(|index| Turn::ALL[index]).to_vec());
    let drop = (piece(), shift, turn, pieces(), any_screen());
    let at_table = prop_oneof![
        16 => drop.prop_map(|(piece, shift, turn, with, screen)| {
            let to = Grid::new(4, 3, 16).unwrap().home(piece).turned(turn) + shift;
            TableAction::Drop { step: Move { piece, to, turn, with }, screen }
        }),
        4 => (piece(), any_screen()).prop_map(|(piece, screen)| TableAction::Turn { piece, screen }),
        3 => Just(TableAction::Undo),
        1 => piece().prop_map(|piece| TableAction::PutBack { piece }),
        1 => pieces().prop_map(|order| TableAction::Tidy { order }),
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

fn start(size: Size, rotation: bool, (width, height): (u32, u32)) -> Player {
    let mut player = Player::default();
    player.act(Action::SetSize { size });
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
        rotation: bool,
        seed: u64,
    ) {
        let mut player = start(size, rotation, (4, 3));
        let rng = &mut Rng::new(seed);
        let mut pieces: Vec<PieceId> = player.puzzle().grid.pieces().collect();
        rng.shuffle(&mut pieces);
        for piece in pieces {
            prop_assert_eq!(player.puzzle().outcome, None);
            let slip = Point::new(rng.below(200) as i32 - 100, rng.below(200) as i32 - 100);
            prop_assert_eq!(player.drop(piece.0, slip), Some(Fit::Placed));
        }
        prop_assert!(player.puzzle().outcome.is_some());
    }

    #[test]
    fn no_drops_turns_or_resizes_put_a_piece_out_of_reach(
        rotation: bool,
        actions in prop::collection::vec(any_action(), 0..80),
    ) {
        let mut player = start(Size::EASY, rotation, (4, 3));
        for action in actions {
            player.act(action);
            let PuzzleView { grid, bounds, loose, .. } = player.puzzle();
            prop_assert!(loose.iter().flat_map(|it| it.footprints(grid)).all(|at| bounds.contains(at)));
            prop_assert!(loose.is_sorted_by(|under, over| under.pieces.len() >= over.pieces.len()));
        }
        player.finish();
        prop_assert_eq!(player.puzzle().placed.len(), 16);
    }

    #[test]
    fn play_goes_on_identically_after_every_reload(
        rotation: bool,
        actions in prop::collection::vec(any_action(), 0..40),
    ) {
        let mut game = start(Size::EASY, rotation, (4, 3)).game;
        for action in actions {
            let mut copy = reloaded(&game).unwrap();
            prop_assert_eq!(copy.act(action.clone(), &context(3)), game.act(action, &context(3)));
            prop_assert_eq!(copy.view(), game.view());
        }
    }

    #[test]
    fn pieces_start_around_the_board_without_overlap(
        size in prop::sample::select(vec![6, 16, 25, 36, 100, 250, 500, 1000]).prop_map(Size::about),
        rotation: bool,
        shape in (64..4096u32, 64..4096u32),
    ) {
        let player = start(size, rotation, shape);
        let PuzzleView { grid, spread, loose, .. } = player.puzzle();
        let mut taken = vec![Rect { left: 0, top: 0, right: grid.board().x, bottom: grid.board().y }];
        for room in loose.iter().flat_map(|group| group.footprints(grid)) {
            prop_assert!(spread.contains(room));
            prop_assert!(!taken.iter().any(|other| other.overlaps(room)));
            taken.push(room);
        }
        prop_assert_eq!(taken.len(), grid.count() + 1);
        prop_assert!(reloaded(&player.game).is_ok());
    }
}
