//! Chooses for each border the phrase that best fills the room around it.

use parlor_common::Rng;

use super::border::{self, Arm, Border, End};
use super::flourish::{PITCH, Phrase};
use super::rim::Rim;
use super::vector::Vector;

/// Each border is visited this often, and tries this many phrases each time.
const ROUNDS: usize = 2;
const TRIES: usize = 16;
/// A bead that lies right on another line costs 1.
const COST_OF_NO_HOLD: f64 = 4.0;
const COST_ASKEW_ON_RIM: f64 = 4.0;
const COST_ASKEW_AT_FORK: f64 = 2.5;
/// The side of the squares in which crowding is counted.
const SQUARE: f64 = 60.0;
/// How many squares away a line is felt.
const REACH: usize = 3;
const SPREAD: usize = 2 * REACH + 1;

/// How crowded each square of the board is by the lines that are planned so far.
struct Crowding {
    columns: usize,
    rows: usize,
    squares: Vec<i16>,
}

struct Plan<'a> {
    borders: &'a [Border],
    rims: &'a [Rim],
    crowding: Crowding,
    /// For each end of each border: the way in which its line sets out.
    headings: Vec<[Vector; 2]>,
    /// For each end at a fork: the other two arms.
    fellows: Vec<[Option<[Arm; 2]>; 2]>,
}

/// `repertoire` goes from the shortest span to the longest.
pub fn phrases<'a>(
    borders: &[Border],
    rims: &[Rim],
    repertoire: &'a [Phrase],
    rng: &mut Rng,
) -> Vec<&'a Phrase> {
    let mut plan = Plan::new(borders, rims);
    let mut chosen = vec![None::<&Phrase>; borders.len()];
    for _ in 0..ROUNDS {
        for (index, (border, chosen)) in borders.iter().zip(&mut chosen).enumerate() {
            match chosen {
                Some(phrase) => plan.crowding.add(phrase.laid_on(border), -1),
                None => plan.crowding.add(border.path.iter().copied(), -1),
            }
            let fitting = fitting(repertoire, border);
            let tried = (0..TRIES).filter_map(|_| rng.pick(fitting)).chain(*chosen);
            let costs = tried.map(|phrase| (plan.cost(index, phrase), phrase));
            let Some((_, best)) = costs.min_by(|a, b| a.0.total_cmp(&b.0)) else { continue };
            plan.crowding.add(best.laid_on(border), 1);
            plan.headings[index] = [0, 1].map(|end| best.heading_on(border, end));
            *chosen = Some(best);
        }
    }
    chosen.into_iter().flatten().collect()
}

/// The phrases that span about as much as the border does, or else the nearest few.
fn fitting<'a>(repertoire: &'a [Phrase], border: &Border) -> &'a [Phrase] {
    const FEWEST: usize = 20;
    let [from, to] = border.tips();
    let span = (to - from).length().max(0.75 * border.length()) / PITCH;
    let shorter = |share: f64| repertoire.partition_point(|phrase| phrase.span() < span * share);
    let first = shorter(0.9).min(repertoire.len() - FEWEST);
    &repertoire[first..shorter(1.12).max(first + FEWEST)]
}

impl<'a> Plan<'a> {
    fn new(borders: &'a [Border], rims: &'a [Rim]) -> Self {
        let mut crowding = Crowding::new(rims[0].bounds.size());
        for rim in rims {
            // A figure stands out when the lines keep their distance.
            let times = if rim.figure.is_some() { 2 } else { 1 };
            crowding.add(rim.marks.iter().step_by(2).map(|mark| mark.at), times);
        }
        crowding.add(borders.iter().flat_map(|border| border.path.iter().copied()), 1);
        let straight = |border: &Border| {
            let [from, to] = border.tips();
            [(to - from).unit(), (from - to).unit()]
        };
        let mut fellows = vec![[None; 2]; borders.len()];
        for [a, b, c] in border::forks(borders) {
            for (arm, others) in [(a, [b, c]), (b, [c, a]), (c, [a, b])] {
                fellows[arm.border][arm.end] = Some(others);
            }
        }
        Self { borders, rims, crowding, headings: borders.iter().map(straight).collect(), fellows }
    }

    fn cost(&self, index: usize, phrase: &Phrase) -> f64 {
        let border = &self.borders[index];
        let crowded = phrase.laid_on(border).map(|at| self.crowding.at(at)).map(|it| it * it);
        let askew = [0, 1]
            .map(|end| self.askew(Arm { border: index, end }, phrase.heading_on(border, end)));
        // A piece on a rim has fewer sides to hold on by.
        let is_loose = phrase.charm == 0.0 && self.fellows[index].contains(&None);
        let loose = if is_loose { COST_OF_NO_HOLD } else { 0.0 };
        crowded.sum::<f64>() + askew[0] + askew[1] + loose - phrase.charm
    }

    /// How far a line that sets out this way is from meeting a rim squarely, or making a T at a fork.
    fn askew(&self, arm: Arm, heading: Vector) -> f64 {
        if let End::Rim { rim, mark } = self.borders[arm.border].ends[arm.end] {
            return COST_ASKEW_ON_RIM * (1.0 - heading.dot(self.rims[rim].marks[mark].upright));
        }
        let Some(fellows) = self.fellows[arm.border][arm.end] else { return 0.0 };
        let [a, b] = fellows.map(|other| self.headings[other.border][other.end]);
        let (with_a, with_b) = (heading.dot(a), heading.dot(b));
        COST_ASKEW_AT_FORK * (with_a.min(with_b).min(a.dot(b)) + with_a.max(with_b).max(0.0))
    }
}

impl Crowding {
    /// What one bead adds to the squares around it. A line makes about 256 where it runs.
    const NEAR: [[i16; SPREAD]; SPREAD] = {
        let (mut near, mut index) = ([[0; SPREAD]; SPREAD], 0);
        while index < SPREAD * SPREAD {
            let (row, column) = (index / SPREAD, index % SPREAD);
            let left =
                16usize.saturating_sub(row.abs_diff(REACH).pow(2) + column.abs_diff(REACH).pow(2));
            near[row][column] = (left * left * 3 / 10) as i16;
            index += 1;
        }
        near
    };

    fn new(board: Vector) -> Self {
        let (columns, rows) = ((board.x / SQUARE) as usize + 1, (board.y / SQUARE) as usize + 1);
        Self { columns, rows, squares: vec![0; (columns + SPREAD) * (rows + SPREAD)] }
    }

    /// The first of the squares that a bead here is felt in.
    fn corner(&self, at: Vector) -> usize {
        let at = at / SQUARE;
        (at.y as usize).min(self.rows) * (self.columns + SPREAD) + (at.x as usize).min(self.columns)
    }

    fn at(&self, at: Vector) -> f64 {
        f64::from(self.squares[self.corner(at) + REACH * (self.columns + SPREAD + 1)]) / 256.0
    }

    fn add(&mut self, beads: impl Iterator<Item = Vector>, times: i16) {
        for bead in beads {
            let corner = self.corner(bead);
            for (row, near) in Self::NEAR.iter().enumerate() {
                let squares = &mut self.squares[corner + row * (self.columns + SPREAD)..][..SPREAD];
                for (square, near) in squares.iter_mut().zip(near) {
                    *square = square.wrapping_add(near.wrapping_mul(times));
                }
            }
        }
    }
}
