//! Where a scene's guests stand when it begins.

use content::site::{Purpose, Zone};
use content::{Layout, Plot, Scene};
use fastrand::Rng;
use glam::Vec2;
use model::{Dice, Rolls, Tick};
use space::{Raster, Space};

use crate::World;
use crate::arrivals::spread;

/// Metres between the places on offer, which makes just under two to the square metre.
const PITCH: f32 = 0.75;
/// Metres of distance from the stage that count for no more than luck, so that the edge frays.
const FRAYING: f32 = 9.0;

/// A place and a yaw for each guest who is there, by ticket.
pub fn places(scene: &Scene, world: &World, dice: Dice) -> Vec<(Vec2, f32)> {
    if scene.gatherings.is_empty() {
        return Vec::new();
    }
    let (site, space) = (&world.content.site, &*world.space);
    let mut luck = dice.rolls(Tick(0), 0, "gatherings");
    let lattice = Raster::new(site.size, PITCH, |at| at).values;
    let mut free: Vec<Vec2> = (lattice.into_iter())
        .map(|at| at + luck.in_disc() * 0.16)
        .filter(|at| site.grounds.contains(*at) && at.distance(scene.player) > PITCH)
        .filter(|at| space.is_open(*at, 0.15))
        .collect();
    let mut places = Vec::new();
    for (layout, tickets) in scene.attendance() {
        match layout {
            Layout::Rows(plot) => {
                places.extend(rows(*plot, tickets.len() as u32, space, &mut luck))
            }
            Layout::Zone(zone) => {
                let zone = &site.zones[*zone];
                let taken = take_nearest(&mut free, zone, tickets.len(), world, &mut luck);
                places.extend(taken.into_iter().map(|at| (at, luck.between(-3.0, 3.0))));
            }
        }
    }
    places
}

/// Fills the zone first, and then the open air round it.
fn take_nearest(
    free: &mut Vec<Vec2>,
    zone: &Zone,
    count: usize,
    world: &World,
    luck: &mut Rng,
) -> Vec<Vec2> {
    let space = &world.space;
    let front_row = zone.plot.point(Vec2::new(0.5, 0.0));
    let mut rank = |at: Vec2| match zone.plot.distance(at) {
        ..0.0 if matches!(zone.purpose, Purpose::Dance(_)) => {
            at.distance(front_row) + (FRAYING + 0.8 * (count as f32).sqrt()) * luck.f32()
        }
        ..0.0 => luck.f32(),
        _ if space.is_covered(space.on_floor(at)) => f32::MAX,
        beyond => 1000.0 + beyond + FRAYING * luck.f32(),
    };
    let reach = 2.0 * PITCH * (count as f32).sqrt() + 3.0 * FRAYING;
    let near = free.iter().enumerate().filter(|it| zone.plot.distance(*it.1) < reach);
    let mut ranked: Vec<(u32, usize)> =
        near.map(|(index, at)| (rank(*at).to_bits(), index)).collect();
    ranked.sort_unstable();
    let best_first = ranked.into_iter().map(|(_, index)| index);
    let mut taken: Vec<usize> =
        best_first.filter(|it| world.can_reach(free[*it])).take(count).collect();
    taken.sort_unstable();
    let mut places: Vec<Vec2> = taken.into_iter().rev().map(|it| free.swap_remove(it)).collect();
    luck.shuffle(&mut places);
    places
}

/// Whoever would stand in something goes to the back instead.
fn rows(plot: Plot, count: u32, space: &Space, luck: &mut Rng) -> Vec<(Vec2, f32)> {
    let columns = (count as f32).sqrt().ceil().max(1.0) as u32;
    let place = |number: u32| {
        let (row, column) = ((number / columns) as f32, (number % columns) as f32);
        let even = Vec2::new(column - (columns - 1) as f32 / 2.0, -row);
        plot.to_world(even + 0.3 * (2.0 * spread(number) - 1.0))
    };
    let open = (0..8 * count).map(place).filter(|at| space.is_open(*at, 0.0));
    open.take(count as usize).map(|at| (at, plot.yaw() + luck.between(-1.0, 1.0))).collect()
}
