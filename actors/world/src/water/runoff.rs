//! Standing water runs to wherever its level is lower.

use std::collections::BTreeMap;

use glam::IVec2;
use model::{Soak, Spot, TileId, Wear};
use space::{Role, Solid, Space, noise};

/// The millimetres that cling to the ground and do not run.
const FILM: f32 = 1.5;
/// The share of the difference between two levels that is made up at a time.
const LEVELLING: f32 = 0.2;
/// Water has found its level when no more millimetres than these move.
const STILL: f32 = 0.02;
/// No ground is quite flat: the metres between two dips, and their millimetres.
const DIPS: (f32, f32) = (0.8, 4.0);
/// The millimetres by which a bare path lies below the grass.
const TRODDEN: f32 = 25.0;

/// The heights of the ground in millimetres, as far as they have been asked for.
struct Bed<'a> {
    space: &'a Space,
    wear: &'a Wear,
    known: BTreeMap<[i32; 2], f32>,
}

impl Bed<'_> {
    fn height(&mut self, point: IVec2) -> f32 {
        *self.known.entry(point.into()).or_insert_with(|| {
            let (space, place) = (self.space, Soak::place(point));
            let floor = space.floor_height(place);
            let dams = |it: &Solid| {
                let stands = it.role == Role::Wall && (it.bottom..it.top).contains(&(floor + 0.05));
                stands && it.distance(place) < Soak::PITCH / 2.0
            };
            if !space.ground.contains(place) || space.solids.near(place).any(dams) {
                return f32::MAX;
            }
            1e3 * floor + DIPS.1 * noise(place / DIPS.0, 31) - TRODDEN * self.wear.at(place)
        })
    }
}

/// One step for all that runs. Every move is worked out before any is made, so no way is favoured.
pub fn run(soak: &mut Soak, space: &Space, wear: &Wear) {
    let mut bed = Bed { space, wear, known: BTreeMap::new() };
    let mut moves = Vec::new();
    for id in std::mem::take(&mut soak.running) {
        let spots = soak.tiles.get(&id).into_iter().flat_map(|tile| tile.spots());
        for (number, spot) in spots.filter(|(_, spot)| spot.depth() > FILM + STILL) {
            moves.extend(outflows(id.point(number), spot, soak, &mut bed));
        }
    }
    for (from, to, microlitres) in moves {
        let source = soak.spot_mut(from);
        let wet = source.standing as f32 + source.soaked as f32;
        let stain = source.stain * microlitres as f32 / wet;
        (source.standing, source.stain) = (source.standing - microlitres, source.stain - stain);
        let sink = soak.spot_mut(to);
        sink.standing = sink.standing.saturating_add(microlitres);
        sink.stain = (sink.stain + stain).min(1.0);
        soak.running.extend([from, to].map(|point| TileId::of(point).0));
    }
}

/// From where, to where, and how many microlitres.
fn outflows(
    point: IVec2,
    spot: Spot,
    soak: &Soak,
    bed: &mut Bed,
) -> impl Iterator<Item = (IVec2, IVec2, u32)> + use<> {
    let (level, free) = (bed.height(point) + spot.depth(), spot.depth() - FILM);
    let falls = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| {
        let there = bed.height(point + step) + soak.spot(point + step).depth();
        (point + step, LEVELLING * (level - there).clamp(0.0, 1e3))
    });
    let scale = (free / falls.iter().map(|it| it.1).sum::<f32>()).min(1.0);
    let falls = falls.into_iter().filter(move |(_, fall)| fall * scale > STILL);
    falls.map(move |(to, fall)| (point, to, (fall * scale * Spot::MILLIMETRE) as u32))
}
