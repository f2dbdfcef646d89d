//! Halves and quarters: bark on the round side, and pale torn grain on the flat ones.

use std::f32::consts::{FRAC_PI_2, PI};

use content::site::Species;
use glam::{Vec3, vec3};
use scenery::paint::Paint;
use scenery::path::{SIDES, steps, up};
use scenery::plants;
use scenery::sketch::{Grid, Sketch};

use super::grain::{self, polar};
use crate::{Bits, Parts, Seen};

pub fn half(seen: &Seen, parts: &mut Parts) {
    parts.vary(4);
    parts.add((seen.size(), seen.item.timber.tree.species), |sketch, (Bits(size), species)| {
        sector(sketch, vec3(0.0, 0.0, size.z / 2.0), size, PI, species);
    });
}

pub fn quarter(seen: &Seen, parts: &mut Parts) {
    parts.vary(4);
    parts.add((seen.size(), seen.item.timber.tree.species), |sketch, (Bits(size), species)| {
        sector(sketch, vec3(-size.x, 0.0, size.z) / 2.0, size, FRAC_PI_2, species);
    });
}

fn sector(sketch: &mut Sketch, pith: Vec3, size: Vec3, span: f32, species: Species) {
    let (radius, half) = (size.z, size.y / 2.0);
    let angles: Vec<f32> = steps(0.0, span, 2 + (1.7 * span) as usize).collect();
    let hoop = |y: f32| angles.iter().map(move |angle| pith + polar(*angle, radius) + up(y));
    let bark = plants::bark(species, 0.0).toned(sketch.luck.between(0.9, 1.15));
    sketch.surface(&Grid::of_rows([-half, half].map(hoop)), bark);
    if species == Species::Birch {
        grain::scars(sketch, pith, [[-half, half], [0.0, span]], |_| radius);
    }
    for end in SIDES {
        grain::end_grain(sketch, (pith + up(end * half), end), radius, &angles, species);
    }
    let [sap, heart] = grain::colours(species).map(|colour| Paint::bark(colour).toned(1.04));
    for (angle, turn) in [(0.0, 1.0), (span, -1.0)] {
        let at = |share: f32, y: f32| pith + polar(angle, radius * share) + up(turn * y);
        for (from, to, paint) in [(0.0, 0.42, heart), (0.42, 1.0, sap)] {
            sketch.quad([at(from, -half), at(to, -half), at(to, half), at(from, half)], paint);
        }
        sketch.line(&[at(1.0, -half), at(1.0, half)], 0.5);
        let (share, length) = (sketch.luck.between(0.3, 0.8), sketch.luck.between(0.0, half));
        let fibre = [at(share, -half), at(share + 0.06, length - half / 2.0), at(share, length)];
        sketch.close(|sketch| sketch.line(&fibre, 0.25));
    }
    if span < PI {
        sketch.line(&[pith - up(half), pith + up(half)], 0.35);
    }
}
