//! Grows the plain borders between the pieces into saw lines.
//!
//! Each line is a springy wire of beads, which wants to bend into its phrase. It starts squeezed
//! onto its border, and lengthens. Beads push each other away, so the lines make room for each other
//! and flow around the figures, and no neck gets much narrower than a bead.

use std::ops::Range;

use super::border::{self, Arm, Border, End};
use super::crowd::Crowd;
use super::fit::Knot;
use super::flourish::{PITCH, Phrase};
use super::rim::{PERCH_HEIGHT, Rim};
use super::springs::{self, Bead, Brace};
use super::vector::{Bounds, Vector};

/// A bead's radius, in pitches. It is over a half, so that no bead slips through a wire.
const GIRTH: f64 = 0.7;
/// The radius of the beads that stand along a rim.
const RIM_RADIUS: f64 = 72.0;
/// How many links apart a brace's beads are.
const BRACE_LINKS: usize = 3;
const PULL_OF_POST: f64 = 0.001;
const PULL_OF_PEN: f64 = 0.03;
const GROWING_STEPS: usize = 72;
const RESTING_STEPS: usize = 32;
const STEPS_BETWEEN_SURVEYS: usize = 8;
/// How much nearer than at the last survey two beads are taken to come.
const SURVEY_MARGIN: f64 = 40.0;

struct Wire<'a> {
    phrase: &'a Phrase,
    /// The beads at its ends. One at a fork is shared with two other wires. One on a perch stands
    /// still, and the bead after it is its mark on the rim.
    ends: [usize; 2],
    between: Range<usize>,
    first_pitch: f64,
    /// It keeps within this, so that neither of its pieces sprawls.
    pen: Bounds,
}

impl Wire<'_> {
    fn links(&self) -> usize {
        self.between.len() + 1
    }

    fn bead(&self, nth: usize) -> usize {
        match nth {
            0 => self.ends[0],
            last if last == self.links() => self.ends[1],
            _ => self.between.start + nth - 1,
        }
    }

    /// Pushes its beads towards the length and the bends that it has when it is so far along.
    fn spring(&self, beads: &mut [Bead], grown: f64, shaped: f64) {
        let pitch = self.first_pitch + (PITCH - self.first_pitch) * grown;
        let [mut before, mut at] = [0, 1].map(|nth| beads[self.bead(nth)].at);
        // The pushes are carried along, so that each bead is written only once.
        let pull = springs::link([before, at], pitch);
        let (mut behind, mut pushes) = (self.ends[0], [pull, Vector::ZERO - pull]);
        for (bead, turn) in self.between.clone().zip(&self.phrase.bends) {
            let after = beads[if bead + 1 < self.between.end { bead + 1 } else { self.ends[1] }].at;
            let pull = springs::link([at, after], pitch);
            let bend = springs::bend([before, at, after], turn * shaped);
            let penned = (self.pen.hold(at) - at) * PULL_OF_PEN;
            beads[behind].speed += pushes[0] + bend[0];
            beads[bead].radius = GIRTH * pitch;
            pushes = [pushes[1] + bend[1] + pull + penned, bend[2] - pull];
            (behind, before, at) = (bead, at, after);
        }
        beads[behind].speed += pushes[0];
        beads[self.ends[1]].speed += pushes[1];
        for end in self.ends {
            beads[end].radius = beads[end].radius.min(GIRTH * pitch);
        }
    }

    /// The three beads after one end, and where they rest if the wire sets out eastwards from there.
    fn onset(&self, end: usize) -> [(usize, Vector); 3] {
        let eastwards = self.phrase.heading(end).mirrored();
        let nth = |step: usize| if end == 0 { step } else { self.links() - step };
        let rest = |step: usize| self.phrase.at_rest[nth(step)];
        [1, 2, 3].map(|step| (self.bead(nth(step)), (rest(step) - rest(0)).times(eastwards)))
    }
}

pub struct Wires<'a> {
    board: Vector,
    wires: Vec<Wire<'a>>,
    /// Those of the wires, then the forks, and then those that stand still.
    beads: Vec<Bead>,
    forks: Range<usize>,
    /// At each fork two wires run on as one stroke of the saw, and the third ends on it.
    strokes: Vec<Stroke>,
    braces: Vec<Brace>,
    /// The beads before and after each that is between a wire's ends.
    strung: Vec<[usize; 2]>,
    /// Beads that may touch before the next survey.
    close: Vec<[u32; 2]>,
}

struct Stroke {
    beads: [usize; 3],
    turn: f64,
    /// Where the fork began, and is gently held.
    post: Vector,
}

impl<'a> Wires<'a> {
    /// `pens` has a square for each piece to stay in.
    pub fn new(borders: &[Border], phrases: &[&'a Phrase], rims: &[Rim], pens: &[Bounds]) -> Self {
        let mut beads = Vec::new();
        let wire = |(border, &phrase): (&Border, &&'a Phrase)| {
            let (start, links) = (beads.len(), phrase.bends.len() + 1);
            let first_pitch = border.length() / links as f64;
            beads.extend((1..links).map(|nth| Bead::new(border.at(nth as f64 * first_pitch), 0.0)));
            let pen = pens[border.left].within(pens[border.right]);
            Wire { phrase, ends: [0; 2], between: start..beads.len(), first_pitch, pen }
        };
        let wires = borders.iter().zip(phrases).map(wire).collect();
        let (board, forks) = (rims[0].bounds.size(), beads.len()..beads.len());
        let (strokes, braces, strung, close) = Default::default();
        let mut wires = Self { board, wires, beads, forks, strokes, braces, strung, close };
        let forks = border::forks(borders);
        wires.tie_ends(borders, &forks, rims);
        wires.join_strokes(borders, &forks);
        wires.brace();
        wires
    }

    fn tie_ends(&mut self, borders: &[Border], forks: &[[Arm; 3]], rims: &[Rim]) {
        for arms in forks {
            arms.iter().for_each(|arm| self.wires[arm.border].ends[arm.end] = self.beads.len());
            self.beads.push(Bead::new(borders[arms[0].border].tips()[arms[0].end], 0.0));
        }
        self.forks.end = self.beads.len();
        for (arm, end) in border::arms(borders) {
            let End::Rim { rim, mark } = end else { continue };
            let mark = rims[rim].marks[mark];
            self.wires[arm.border].ends[arm.end] = self.beads.len();
            self.beads.extend([mark.perch(), mark.at].map(|at| Bead::new(at, 0.0)));
        }
        let posts = rims.iter().flat_map(|rim| rim.marks.iter().step_by(2));
        self.beads.extend(posts.map(|mark| Bead::new(mark.at, RIM_RADIUS)));
    }

    fn join_strokes(&mut self, borders: &[Border], forks: &[[Arm; 3]]) {
        for (fork, arms) in self.forks.clone().zip(forks) {
            let post = self.beads[fork].at;
            let heading =
                |arm: Arm| self.wires[arm.border].phrase.heading_on(&borders[arm.border], arm.end);
            let pairs = [0, 1, 2].map(|first| [arms[first], arms[(first + 1) % 3]]);
            let sharpness = |[a, b]: [Arm; 2]| heading(a).dot(heading(b));
            let straighter = |a, b| if sharpness(b) < sharpness(a) { b } else { a };
            let stroke = pairs.into_iter().fold(pairs[0], straighter);
            // The stroke bends at the fork as it does on either side of it.
            let [back, on] = stroke.map(|arm| self.wires[arm.border].onset(arm.end));
            let bend = |onset: [(usize, Vector); 3]| onset[1].1.y / onset[1].1.x;
            let turn = (bend(on) - bend(back)) / 2.0;
            let before = back.map(|(bead, at)| (bead, Vector::ZERO - at));
            let after = on.map(|(bead, at)| (bead, at.turned(turn)));
            self.braces.push(Brace::new([before[2], (fork, Vector::ZERO), after[2]]));
            self.braces.push(Brace::new([before[2], before[0], after[0]]));
            self.braces.push(Brace::new([before[0], after[0], after[2]]));
            self.strokes.push(Stroke { beads: [before[0].0, fork, after[0].0], turn, post });
        }
    }

    fn brace(&mut self) {
        for wire in &self.wires {
            // A line meets a rim squarely.
            for (end, &perch) in
                wire.ends.iter().enumerate().filter(|(_, bead)| !self.forks.contains(bead))
            {
                let mark = (perch + 1, Vector::new(-PERCH_HEIGHT / PITCH, 0.0));
                self.braces.extend(
                    wire.onset(end).map(|bead| Brace::new([mark, (perch, Vector::ZERO), bead])),
                );
            }
            self.strung
                .extend((1..wire.links()).map(|nth| [wire.bead(nth - 1), wire.bead(nth + 1)]));
            for first in 0..(wire.links() + 1).saturating_sub(2 * BRACE_LINKS) {
                let three = [0, 1, 2].map(|step| first + step * BRACE_LINKS);
                self.braces
                    .push(Brace::new(three.map(|nth| (wire.bead(nth), wire.phrase.at_rest[nth]))));
            }
        }
    }

    pub fn grow(&mut self) {
        for step in 0..GROWING_STEPS + RESTING_STEPS {
            let grown = (step as f64 / GROWING_STEPS as f64).min(1.0);
            // A wire takes its shape while it is still small, and there is room.
            let shaped = (grown * 3.0).min(1.0);
            for end in self.wires.iter().flat_map(|wire| wire.ends) {
                self.beads[end].radius = GIRTH * PITCH;
            }
            self.wires.iter().for_each(|wire| wire.spring(&mut self.beads, grown, shaped));
            for &Stroke { beads, turn, post } in &self.strokes {
                let pushes = springs::bend(beads.map(|bead| self.beads[bead].at), turn * shaped);
                for (bead, push) in beads.into_iter().zip(pushes) {
                    self.beads[bead].speed += push;
                }
                let fork = &mut self.beads[beads[1]];
                fork.speed += (post - fork.at) * PULL_OF_POST;
            }
            self.braces.iter().for_each(|brace| brace.push(&mut self.beads, shaped));
            if step % STEPS_BETWEEN_SURVEYS == 0 {
                self.survey();
            }
            for pair in &self.close {
                springs::part(&mut self.beads, pair.map(|bead| bead as usize));
            }
            self.beads[..self.forks.end].iter_mut().for_each(Bead::advance);
        }
    }

    fn survey(&mut self) {
        let reach = 2.0 * GIRTH * PITCH + SURVEY_MARGIN;
        let crowd = Crowd::new(self.beads.iter().map(|bead| bead.at), self.board, reach);
        self.close.clear();
        crowd.for_close_pairs(|a, b| {
            let (a, b) = (a.min(b), a.max(b));
            let is_strung = self.strung.get(a).is_some_and(|strung| strung.contains(&b));
            if a < self.forks.end && !is_strung {
                self.close.push([a as u32, b as u32]);
            }
        });
    }

    /// The smooth line along a border's wire, from end to end.
    pub fn line(&self, border: usize) -> Vec<Knot> {
        let wire = &self.wires[border];
        let beside = |nth: usize| self.knot([nth - 1, nth, nth + 1].map(|nth| wire.bead(nth)));
        let mut knots = self.setting_out(wire.ends[0], wire.bead(1));
        knots.extend((1..wire.links()).map(beside));
        let back = self.setting_out(wire.ends[1], wire.bead(wire.links() - 1));
        knots.extend(back.into_iter().rev().map(Knot::reversed));
        knots
    }

    /// The knots at the end of a wire whose next bead is `inner`.
    fn setting_out(&self, end: usize, inner: usize) -> Vec<Knot> {
        let Some(stroke) = self.strokes.get(end - self.forks.start) else {
            let [landing, foot, inner] = [end + 1, end, inner].map(|bead| self.beads[bead].at);
            let first = Knot { at: landing, heading: (foot - landing).unit() };
            return vec![first, Knot::beside([foot - first.heading * PITCH, foot, inner])];
        };
        let knot = self.knot(stroke.beads);
        vec![match stroke.beads {
            [before, ..] if before == inner => knot.reversed(),
            [.., after] if after == inner => knot,
            _ => Knot { heading: (self.beads[inner].at - knot.at).unit(), ..knot },
        }]
    }

    fn knot(&self, beads: [usize; 3]) -> Knot {
        Knot::beside(beads.map(|bead| self.beads[bead].at))
    }
}
