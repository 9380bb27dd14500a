//! Beads, and the springs that push them about.

use super::vector::Vector;

/// The share of a spring's strain that is undone in one step. Much more would set it ringing.
const STIFFNESS: f64 = 0.35;
const HARDNESS: f64 = 0.45;
const MOMENTUM: f64 = 0.9;
/// Slow enough that no bead jumps through a wire.
const TOP_SPEED: f64 = 8.0;

#[derive(Clone, Copy, Default)]
pub struct Bead {
    pub at: Vector,
    pub speed: Vector,
    pub radius: f64,
}

impl Bead {
    pub fn new(at: Vector, radius: f64) -> Self {
        Self { at, speed: Vector::ZERO, radius }
    }

    pub fn advance(&mut self) {
        let squared = self.speed.squared();
        if squared > TOP_SPEED * TOP_SPEED {
            self.speed = self.speed * (TOP_SPEED / squared.sqrt());
        }
        self.at += self.speed;
        self.speed = self.speed * MOMENTUM;
    }
}

/// The pull on the first of two beads that are held `length` apart. The second gets its opposite.
pub fn link([a, b]: [Vector; 2], length: f64) -> Vector {
    // Near enough to the stretch, and it takes no square root.
    let stretch = 1.0 - 2.0 * length * length / ((b - a).squared() + length * length);
    (b - a) * (STIFFNESS * stretch)
}

/// Pushes two beads apart if they overlap.
pub fn part(beads: &mut [Bead], [a, b]: [usize; 2]) {
    let (way, apart) = (beads[b].at - beads[a].at, beads[a].radius + beads[b].radius);
    if way.squared() < apart * apart {
        let push = (way.unit() * apart - way) * HARDNESS;
        beads[a].speed -= push;
        beads[b].speed += push;
    }
}

/// The pushes that make three beads turn to the right by the angle whose half has this tangent.
pub fn bend([before, bead, after]: [Vector; 3], turn: f64) -> [Vector; 3] {
    let wanted = (before + after - (after - before).right() * turn) * 0.5;
    let push = (wanted - bead) * STIFFNESS;
    [push * -0.5, push, push * -0.5]
}

/// Holds three beads that are a few links apart in the triangle that they make at rest, at any size
/// and turn. Bends alone are too slow to shape a whole knob, and the wire would crumple.
pub struct Brace {
    beads: [u32; 3],
    /// The sides opposite the outer beads, scaled so that every brace is as stiff.
    sides: [Vector; 2],
}

impl Brace {
    pub fn new(at_rest: [(usize, Vector); 3]) -> Self {
        let (beads, [a, b, c]) = (at_rest.map(|it| it.0 as u32), at_rest.map(|it| it.1));
        let size = ((b - a).squared() + (c - b).squared() + (a - c).squared()).sqrt();
        Self { beads, sides: [(c - b) / size, (b - a) / size] }
    }

    /// With this share of its full strength.
    pub fn push(&self, beads: &mut [Bead], share: f64) {
        let [a, b, c] = self.beads.map(|bead| bead as usize);
        let [to_a, to_c] = [a, c].map(|outer| beads[outer].at - beads[b].at);
        let strain = (to_a.times(self.sides[0]) + to_c.times(self.sides[1])) * (STIFFNESS * share);
        let [on_a, on_c] = self.sides.map(|side| strain.times(side.mirrored()));
        beads[a].speed -= on_a;
        beads[b].speed += on_a + on_c;
        beads[c].speed -= on_c;
    }
}
