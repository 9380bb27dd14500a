//! Shares the board out among the pieces, on a lattice of small hexagons.
//!
//! A cell changes hands only when both patches stay whole, and hexagons meet in threes. So the
//! borders between the patches always make a sound map, which is all that the saw lines need.

use parlor_common::Rng;

use super::border::{Border, End};
use super::rim::Rim;
use super::vector::Vector;

const CELL: f64 = 135.0;
/// No cell's centre is nearer to a rim than this.
const CLEARANCE: f64 = 120.0;
/// A patch is loath to reach further than this from its centre.
const REACH: f64 = 720.0;
const ROUNDS: usize = 16;
/// How much longer than wide a patch tries to be.
const STRETCH: [f64; 2] = [1.2, 2.3];
const SIZES: [f64; 2] = [0.85, 1.2];
/// A patch beside a rim also gets the strip along it, and what lies between a figure's limbs.
const SIZE_BESIDE_RIM: f64 = 0.8;
/// Costs are squared lengths. This is the hunger that a patch gains by lacking a whole mean area.
const APPETITE: f64 = 2e5;
/// What a cell saves for each neighbour in the same patch, which keeps the borders smooth.
const COMPANY: f64 = 3e4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    Nobody,
    Rim(u16),
    Piece(u16),
}

struct Patch {
    centre: Vector,
    grain: Vector,
    stretch: f64,
    size: f64,
    /// Rises while it is too small.
    hunger: f64,
}

impl Patch {
    fn cost(&self, cell: Vector) -> f64 {
        let away = cell - self.centre;
        let (along, across) = (away.dot(self.grain), away.dot(self.grain.right()));
        let sprawl = (away.squared() - REACH * REACH).max(0.0) * 6.0;
        along * along / self.stretch + across * across * self.stretch + sprawl - self.hunger
    }
}

/// Odd rows are half a cell further right. The outermost cells belong to the frame.
struct Lattice {
    columns: usize,
    pitch: Vector,
    centres: Vec<Vector>,
    owners: Vec<Owner>,
}

pub struct Patches {
    lattice: Lattice,
    patches: Vec<Patch>,
}

impl Patches {
    pub fn new(rims: &[Rim], count: usize, rng: &mut Rng) -> Self {
        let mut lattice = Lattice::around(rims);
        let seeds = lattice.scatter(count, rng);
        lattice.flood(&seeds);
        let patch = |seed: usize| Patch {
            centre: lattice.centres[seed],
            grain: Vector::EAST.turned(rng.between(-1.0, 1.0)),
            stretch: rng.between(STRETCH[0], STRETCH[1]),
            size: rng.between(SIZES[0], SIZES[1]),
            hunger: 0.0,
        };
        let mut patches = Self { patches: seeds.into_iter().map(patch).collect(), lattice };
        patches.haggle(ROUNDS);
        patches
    }

    /// Makes these patches smaller and rounder, and lets the others take up the room.
    pub fn rein_in(&mut self, sprawling: &[usize]) {
        for &piece in sprawling {
            if let Some(patch) = self.patches.get_mut(piece) {
                (patch.size, patch.stretch) = (patch.size * 0.75, 1.0);
            }
        }
        self.haggle(ROUNDS / 4);
    }

    pub fn borders(&self) -> Vec<Border> {
        self.lattice.trace()
    }

    fn haggle(&mut self, rounds: usize) {
        for _ in 0..rounds {
            self.lattice.weigh(&mut self.patches);
            self.lattice.trade(&self.patches);
        }
    }
}

impl Lattice {
    fn around(rims: &[Rim]) -> Self {
        let inner = rims[0].bounds.size() - Vector::both(2.0 * CLEARANCE);
        let (across, down) = ((inner.x / CELL) as usize, (inner.y / (0.866 * CELL)) as usize);
        let pitch = Vector::new(inner.x / (across as f64 + 0.5), inner.y / down as f64);
        let (columns, rows) = (across + 3, down + 3);
        let places = || (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let centre = |(column, row): (usize, usize)| {
            let (x, y) = (column as f64 + (row % 2) as f64 / 2.0 - 1.0, row as f64 - 1.0);
            Vector::new(x * pitch.x, y * pitch.y) + Vector::both(CLEARANCE)
        };
        let owner = |(column, row): (usize, usize)| {
            let is_outermost = column % (columns - 1) == 0 || row % (rows - 1) == 0;
            if is_outermost { Owner::Rim(0) } else { Owner::Nobody }
        };
        let (centres, owners) = (places().map(centre).collect(), places().map(owner).collect());
        let mut lattice = Self { columns, pitch, centres, owners };
        for (index, rim) in rims.iter().enumerate().skip(1) {
            for cell in
                lattice.near(rim.bounds.centre(), rim.bounds.longer_side() / 2.0 + CLEARANCE)
            {
                if rim.covers(lattice.centres[cell], CLEARANCE) {
                    lattice.owners[cell] = Owner::Rim(index as u16);
                }
            }
        }
        lattice
    }

    /// At least the cells in a square about the point.
    fn near(&self, point: Vector, reach: f64) -> impl Iterator<Item = usize> + use<> {
        let lines = |at: f64, pitch: f64, count: usize| {
            ((at - reach - CLEARANCE) / pitch) as usize
                ..count.min(((at + reach) / pitch) as usize + 2)
        };
        let columns = self.columns;
        let across = lines(point.x, self.pitch.x, columns);
        let down = lines(point.y, self.pitch.y, self.owners.len() / columns);
        down.flat_map(move |row| across.clone().map(move |column| row * columns + column))
    }

    /// Clockwise from the east, about a cell that is not outermost.
    fn ring(&self, cell: usize) -> [usize; 6] {
        let odd = cell / self.columns % 2;
        let (above, below) = (cell - self.columns + odd, cell + self.columns + odd);
        [cell + 1, below, below - 1, cell - 1, above - 1, above]
    }

    /// A first cell for each piece, as far from the others and from the rims as chance allows.
    fn scatter(&self, pieces: usize, rng: &mut Rng) -> Vec<usize> {
        let mut room = vec![f64::MAX; self.owners.len()];
        let crowd = |room: &mut [f64], from: usize, reach: f64, weight: f64| {
            for cell in self.near(self.centres[from], reach / weight) {
                let squared = (self.centres[cell] - self.centres[from]).squared();
                room[cell] = room[cell].min(squared * weight * weight);
            }
        };
        let is_free = |cell: &usize| self.owners[*cell] == Owner::Nobody;
        let mut free = Vec::from_iter((0..self.owners.len()).filter(is_free));
        for &cell in &free {
            if let Some(rim) = self.ring(cell).into_iter().find(|cell| !is_free(cell)) {
                crowd(&mut room, rim, 1000.0, 2.5);
            }
        }
        rng.shuffle(&mut free);
        let mut seeds = Vec::new();
        for apart in (1..=10).rev().map(|step| f64::from(step) * 100.0) {
            for &cell in &free {
                if seeds.len() < pieces && room[cell] >= apart * apart {
                    seeds.push(cell);
                    crowd(&mut room, cell, apart, 1.0);
                }
            }
        }
        // Neighbours then lie near each other in memory.
        seeds.sort_unstable();
        seeds
    }

    fn flood(&mut self, seeds: &[usize]) {
        for (piece, &seed) in seeds.iter().enumerate() {
            self.owners[seed] = Owner::Piece(piece as u16);
        }
        let (mut reached, mut next) = (seeds.to_vec(), 0);
        while let Some(&cell) = reached.get(next) {
            for other in self.ring(cell) {
                if self.owners[other] == Owner::Nobody {
                    self.owners[other] = self.owners[cell];
                    reached.push(other);
                }
            }
            next += 1;
        }
        // What no piece reached is shut in by a figure's limbs.
        for cell in 1..self.owners.len() {
            if self.owners[cell] == Owner::Nobody {
                self.owners[cell] = self.owners[cell - 1];
            }
        }
    }

    /// Moves each patch's centre to the middle of its cells, and feeds the hunger of the small.
    fn weigh(&self, patches: &mut [Patch]) {
        let mut tallies = vec![(Vector::ZERO, 0.0, 1.0); patches.len()];
        for (cell, &owner) in self.owners.iter().enumerate() {
            let Owner::Piece(piece) = owner else { continue };
            let (sum, count, share) = &mut tallies[usize::from(piece)];
            *sum += self.centres[cell];
            *count += 1.0;
            let beside = [cell - 1, cell + 1, cell - self.columns, cell + self.columns];
            if beside.iter().any(|&other| matches!(self.owners[other], Owner::Rim(_))) {
                *share = SIZE_BESIDE_RIM;
            }
        }
        let mean = tallies.iter().map(|tally| tally.1).sum::<f64>() / patches.len() as f64;
        let usual = tallies.iter().map(|tally| tally.2).sum::<f64>() / patches.len() as f64;
        for (patch, (sum, count, share)) in patches.iter_mut().zip(tallies) {
            patch.centre = sum / count;
            patch.hunger =
                0.9 * patch.hunger + APPETITE * (patch.size * share / usual - count / mean);
        }
    }

    /// Gives each cell on a border to the patch that it costs least.
    fn trade(&mut self, patches: &[Patch]) {
        for cell in 0..self.owners.len() {
            let owner @ Owner::Piece(piece) = self.owners[cell] else { continue };
            let ring = self.ring(cell).map(|other| self.owners[other]);
            let stays_whole = |owner: Owner| {
                (0..6).filter(|&at| ring[at] == owner && ring[(at + 1) % 6] != owner).count() == 1
            };
            if ring == [owner; 6] || !stays_whole(owner) {
                continue;
            }
            let cost = |piece: u16| {
                let company = ring.iter().filter(|&&other| other == Owner::Piece(piece)).count();
                patches[usize::from(piece)].cost(self.centres[cell]) - COMPANY * company as f64
            };
            let mut least = cost(piece);
            for other in ring {
                if let Owner::Piece(rival) = other
                    && other != owner
                    && cost(rival) < least
                    && stays_whole(other)
                {
                    (least, self.owners[cell]) = (cost(rival), other);
                }
            }
        }
    }

    /// Each border once, with the lower number on its left.
    fn trace(&self) -> Vec<Border> {
        let mut borders = Vec::new();
        for (cell, &owner) in self.owners.iter().enumerate() {
            let Owner::Piece(left) = owner else { continue };
            let ring = self.ring(cell);
            for way in 0..6 {
                let (across, behind) = (self.owners[ring[way]], self.owners[ring[(way + 1) % 6]]);
                if let Owner::Piece(right) = across
                    && left < right
                    && behind != owner
                    && behind != across
                {
                    borders.push(self.follow(cell, way, left.into(), right.into()));
                }
            }
        }
        borders
    }

    /// Walks between `cell` and the cell that lies `way` from it, until a third owner is met.
    fn follow(&self, mut cell: usize, mut way: usize, left: usize, right: usize) -> Border {
        let mut path = Vec::new();
        let end = |path: &mut Vec<Vector>, cells: [usize; 3]| {
            if let Owner::Rim(rim) = self.owners[cells[2]] {
                return End::Rim { rim: rim.into(), mark: 0 };
            }
            let [a, b, c] = cells.map(|cell| self.centres[cell]);
            path.push((a + b + c) / 3.0);
            // Only one triangle with a given first cell has a second cell next to it in the row.
            let first = cells[0].min(cells[1]).min(cells[2]);
            End::Fork(2 * first + usize::from(cells.contains(&(first + 1))))
        };
        let ring = self.ring(cell);
        let start = end(&mut path, [cell, ring[way], ring[(way + 1) % 6]]);
        loop {
            let ring = self.ring(cell);
            let (across, ahead) = (ring[way], ring[(way + 5) % 6]);
            path.push(self.centres[cell].towards(self.centres[across], 0.5));
            if self.owners[ahead] == self.owners[cell] {
                (cell, way) = (ahead, (way + 1) % 6);
            } else if self.owners[ahead] == self.owners[across] {
                way = (way + 5) % 6;
            } else {
                let ends = [start, end(&mut path, [cell, across, ahead])];
                return Border { left, right, path, ends };
            }
        }
    }
}
