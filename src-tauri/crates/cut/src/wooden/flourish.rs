//! The cutter's repertoire: the knobs, curls and earlets that a saw line tries to make.

use parlor_common::Rng;

use super::border::Border;
use super::vector::{Vector, half_tangent};

/// How far apart the beads of a line are.
pub const PITCH: f64 = 78.0;
/// How many phrases a cut chooses among, and how many flourishes they have in turn.
const PHRASES: usize = 1500;
const FLOURISHES_IN_A_PHRASE: [usize; 10] = [0, 1, 1, 1, 1, 1, 1, 2, 2, 3];
/// How many times longer than its span a phrase may be.
const MOST_WINDING: f64 = 4.2;

/// A radius, and the degrees that it turns through to the right.
type Arc = (f64, f64);

/// An ornament that leaves the line and comes back to it. It may also be mirrored or reversed.
struct Flourish {
    often: usize,
    /// How much crowding it is worth.
    charm: f64,
    arcs: &'static [(i16, i16)],
}

#[rustfmt::skip]
const FLOURISHES: [Flourish; 9] = [
    // A ball.
    Flourish { often: 3, charm: 1.5, arcs: &[
        (88, -138), (126, 284), (88, -138),
    ] },
    // A ball that leans.
    Flourish { often: 4, charm: 1.6, arcs: &[
        (170, -82), (124, 282), (80, -192),
    ] },
    // A drop on a long neck.
    Flourish { often: 3, charm: 1.7, arcs: &[
        (125, -104), (500, -14), (126, 270), (330, -28), (92, -118),
    ] },
    // Two heads that hold each other.
    Flourish { often: 5, charm: 2.0, arcs: &[
        (105, -106), (116, 276), (116, -276), (105, 106),
    ] },
    // A curl like a breaking wave.
    Flourish { often: 4, charm: 2.1, arcs: &[
        (250, -50), (300, 100), (108, 218), (96, -205), (220, -60),
    ] },
    // Two curls that wind into each other.
    Flourish { often: 3, charm: 2.1, arcs: &[
        (340, 85), (108, 222), (108, -222), (340, -85),
    ] },
    // An earlet, like a mushroom's cap.
    Flourish { often: 4, charm: 2.1, arcs: &[
        (72, -172), (78, 138), (240, 68), (78, 138), (72, -172),
    ] },
    // Two lobes, like a heart.
    Flourish { often: 3, charm: 2.3, arcs: &[
        (80, -146), (300, 22), (92, 205), (44, -162), (92, 205), (300, 22), (80, -146),
    ] },
    // Three lobes, like a clover leaf.
    Flourish { often: 2, charm: 2.9, arcs: &[
        (70, -195), (80, 245), (52, -185), (84, 270), (52, -185), (80, 245), (70, -195),
    ] },
];

/// A whole line from one fork to the next: a few flourishes, and the sweeps that lead to them.
pub struct Phrase {
    /// The turn at each bead between its ends, as a [`half_tangent`].
    pub bends: Vec<f64>,
    /// Where its beads lie when nothing presses on them, in pitches. The last is east of the first.
    pub at_rest: Vec<Vector>,
    pub charm: f64,
}

impl Phrase {
    /// Many phrases, from the shortest span to the longest.
    pub fn repertoire(rng: &mut Rng) -> Vec<Self> {
        let counts = FLOURISHES_IN_A_PHRASE.into_iter().cycle().take(PHRASES);
        let mut phrases = Vec::from_iter(counts.map(|count| Self::improvised(count, rng)));
        phrases.retain(|phrase| phrase.span() * MOST_WINDING > phrase.bends.len() as f64);
        phrases.sort_by(|a, b| a.span().total_cmp(&b.span()));
        phrases
    }

    /// From its first bead to its last, in pitches.
    pub fn span(&self) -> f64 {
        self.at_rest[self.at_rest.len() - 1].x
    }

    /// The way in which it sets out from its start, or from its end.
    pub fn heading(&self, end: usize) -> Vector {
        let last = self.at_rest.len() - 1;
        let [tip, inner] = [[0, 1], [last, last - 1]][end].map(|bead| self.at_rest[bead]);
        inner - tip
    }

    /// The same, as it would lie along a border.
    pub fn heading_on(&self, border: &Border, end: usize) -> Vector {
        let [from, to] = border.tips();
        self.heading(end).times((to - from).unit())
    }

    /// Its beads, as it would lie along a border.
    pub fn laid_on(&self, border: &Border) -> impl Iterator<Item = Vector> {
        let [from, to] = border.tips();
        let pitch = (to - from) / self.span();
        self.at_rest.iter().map(move |at| from + at.times(pitch))
    }

    fn improvised(count: usize, rng: &mut Rng) -> Self {
        let sweep = |length: f64, side: f64, rng: &mut Rng| {
            let radius = rng.between(170.0, 420.0);
            (radius, (length / radius).to_degrees() * side)
        };
        if count == 0 {
            return Self::new(&[sweep(rng.between(150.0, 420.0), sign(rng), rng)], 0.0);
        }
        let (mut arcs, mut charm) = (Vec::new(), 0.0);
        for _ in 0..count {
            let all = FLOURISHES.iter().flat_map(|it| std::iter::repeat_n(it, it.often));
            let flourish = all.clone().nth(rng.below(all.count())).unwrap_or(&FLOURISHES[0]);
            let (side, scale) = (sign(rng), rng.between(1.08, 1.42));
            let [before, after] =
                [flourish.arcs[0], flourish.arcs[flourish.arcs.len() - 1]].map(|arc| {
                    let onwards = if rng.chance(0.3) { 1.0 } else { -1.0 };
                    sweep(rng.between(70.0, 320.0), f64::from(arc.1.signum()) * onwards, rng)
                });
            let varied = flourish.arcs.iter().map(|&(radius, degrees)| {
                (
                    f64::from(radius) * scale * rng.between(0.95, 1.05),
                    f64::from(degrees) * rng.between(0.97, 1.03),
                )
            });
            let mut own = Vec::from_iter([before].into_iter().chain(varied).chain([after]));
            if rng.chance(0.5) {
                own.reverse();
            }
            arcs.extend(own.into_iter().map(|(radius, degrees)| (radius, degrees * side)));
            charm += flourish.charm * scale;
        }
        Self::new(&arcs, charm)
    }

    /// Each bead takes the turning of the arcs within half a pitch of it.
    fn new(arcs: &[Arc], charm: f64) -> Self {
        let length = |&(radius, degrees): &Arc| radius * degrees.abs().to_radians();
        let whole: f64 = arcs.iter().map(length).sum();
        let links = (whole / PITCH).round().max(3.0);
        let heading = |link: usize| {
            let mut left = (link as f64 + 0.5) * whole / links;
            let turned = |arc: &Arc| {
                let share = (left / length(arc)).clamp(0.0, 1.0);
                left -= length(arc);
                arc.1 * share
            };
            arcs.iter().map(turned).sum::<f64>()
        };
        let headings = Vec::from_iter((0..links as usize).map(heading));
        let bends = Vec::from_iter(headings.windows(2).map(|it| half_tangent(it[1] - it[0])));
        let (mut at_rest, mut link) = (vec![Vector::ZERO, Vector::EAST], Vector::EAST);
        for &bend in &bends {
            link = link.turned(bend);
            at_rest.push(at_rest[at_rest.len() - 1] + link);
        }
        let eastwards = at_rest[at_rest.len() - 1].unit().mirrored();
        at_rest.iter_mut().for_each(|at| *at = at.times(eastwards));
        Self { bends, at_rest, charm }
    }
}

fn sign(rng: &mut Rng) -> f64 {
    if rng.chance(0.5) { 1.0 } else { -1.0 }
}
