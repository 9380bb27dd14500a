//! Cuts a grid into pieces with a tab or a blank on each inner side.

use parlor_common::{Rng, Seed};

use crate::{Grid, Outline, Place, Point};

/// How far a corner strays from the grid, as a share of a side.
const CORNER_JITTER: f64 = 0.028;
/// A cubic curve with handles this long is a quarter of a circle.
const ARC_HANDLE: f64 = 0.55;

pub fn places(grid: Grid) -> Vec<Place> {
    let place = |piece| {
        let neighbours = Vec::from_iter(grid.neighbours(piece));
        Place { home: grid.home(piece), is_edge: neighbours.len() < 4, neighbours }
    };
    grid.pieces().map(place).collect()
}

/// Every piece's outline, in the order of their ids.
pub fn outlines(grid: Grid, seed: Seed) -> Vec<Outline> {
    let rng = &mut seed.rng();
    let (columns, rows) = (usize::from(grid.columns()), usize::from(grid.rows()));
    let side = f64::from(grid.side());
    let corners = table(columns + 1, rows + 1, |column, row| {
        let mut place = |line: usize, last: usize, length: i32| {
            let stray = (rng.between(-CORNER_JITTER, CORNER_JITTER) * side) as i32;
            line as i32 * length + if line == 0 || line == last { 0 } else { stray }
        };
        Point::new(place(column, columns, grid.cell().x), place(row, rows, grid.cell().y))
    });
    let mut edge = |from: Point, to: Point, on_border: bool, outwards: bool| {
        if on_border { straight(from, to) } else { tabbed(from, to, side, outwards, rng) }
    };
    let across = table(columns, rows + 1, |column, row| {
        let (from, to) = (corners[row][column], corners[row][column + 1]);
        edge(from, to, row == 0 || row == rows, (column + row) % 2 == 0)
    });
    let down = table(columns + 1, rows, |column, row| {
        let (from, to) = (corners[row][column], corners[row + 1][column]);
        edge(from, to, column == 0 || column == columns, (column + row) % 2 == 0)
    });

    let outline = |piece| {
        let (column, row) = grid.column_and_row(piece);
        let (column, row) = (usize::from(column), usize::from(row));
        let clockwise = across[row][column]
            .iter()
            .chain(down[row][column + 1].iter().skip(1))
            .chain(across[row + 1][column].iter().rev().skip(1))
            .chain(down[row][column].iter().rev().skip(1));
        let home = grid.home(piece);
        Outline(clockwise.flat_map(|&point| <[i32; 2]>::from(point - home)).collect())
    };
    grid.pieces().map(outline).collect()
}

fn table<T>(columns: usize, rows: usize, mut make: impl FnMut(usize, usize) -> T) -> Vec<Vec<T>> {
    (0..rows).map(|row| (0..columns).map(|column| make(column, row)).collect()).collect()
}

fn straight(from: Point, to: Point) -> Vec<Point> {
    let third = Point::new((to.x - from.x) / 3, (to.y - from.y) / 3);
    vec![from, from + third, to - third, to]
}

/// Six curves: a shoulder, a neck and half of the head, and the same again on the way down.
///
/// Tabs mostly alternate, which gives the classic piece with two tabs facing two sockets. Some are
/// flipped, so that every other shape turns up too.
fn tabbed(from: Point, to: Point, side: f64, outwards: bool, rng: &mut Rng) -> Vec<Point> {
    let (dx, dy) = (f64::from(to.x - from.x), f64::from(to.y - from.y));
    let length = (dx * dx + dy * dy).sqrt();
    let facing = if outwards == rng.chance(0.78) { 1.0 } else { -1.0 };
    let middle = length / side * rng.between(0.455, 0.545);
    let height = rng.between(0.19, 0.215);
    let lean = rng.between(-0.14, 0.14);

    // From a corner to the top of the tab, in sides: away from the tab's middle, and up.
    let mut half = |corner: f64| {
        let dip = -rng.between(0.022, 0.045);
        let head = rng.between(0.112, 0.13);
        let widest = height - head * rng.between(0.72, 0.82);
        let neck = rng.between(-0.012, 0.008);
        [
            (corner * 0.72, rng.between(-0.012, 0.012)),
            (corner * 0.3 + 0.07, dip - 0.006),
            (0.125, dip),
            (neck, dip + 0.01),
            (head, widest - 0.07),
            (head, widest),
            (head, widest + (height - widest) * ARC_HANDLE),
            (head * ARC_HANDLE, height),
        ]
    };
    let rising = half(middle).map(|(away, up)| (-away, up));
    let falling = half(length / side - middle);

    let on_table = |(away, up): (f64, f64)| {
        let (along, out) =
            ((middle + away + up * lean) * side / length, up * facing * side / length);
        from + Point::new(
            (along * dx - out * dy).round() as i32,
            (along * dy + out * dx).round() as i32,
        )
    };
    let tab = rising.into_iter().chain([(0.0, height)]).chain(falling.into_iter().rev());
    [from].into_iter().chain(tab.map(on_table)).chain([to]).collect()
}
