//! Turns the sizes of buildings, stages and lines into walls, floors, steps, roofs and masts.
//!
//! The meshes are painted over these same pieces.

pub mod cellar;
pub mod roof;

use content::site::{Building, Door, LineKind, Partition, Side, Site, Spell, Stage, Stint};
use content::{Climb, Plot};
use glam::{Vec2, Vec3Swizzles};

use crate::ground::Ground;
use crate::growth::Growth;
use crate::solid::{Role, Solid};

pub const WALL_THICKNESS: f32 = 0.3;
pub const PARTITION_THICKNESS: f32 = 0.16;
/// Of a doorway in a partition.
pub const DOORWAY_HEIGHT: f32 = 2.1;
/// From this width on, an outer door has two leaves.
pub const GATE_WIDTH: f32 = 1.45;
/// The width of the timber round one.
pub const DOOR_FRAME: f32 = 0.16;
/// Walls reach this far into the ground, so that no slope opens a gap under them.
pub const FOOTING: f32 = 1.0;
pub const POST_RADIUS: f32 = 0.12;
const RISER: f32 = 0.175;
const TREAD: f32 = 0.3;
const SLAB: f32 = 0.2;
/// Metres from the shore at which the water gets too deep.
pub const SHALLOWS: f32 = 0.8;
/// A line is tied to a building, a stage or a tree that stands within so many metres.
pub const TYING_REACH: f32 = 0.8;
/// Of a dome's foot. Two sides to the left and two to the right of the front corner are open.
pub const DOME_CORNERS: u8 = 10;
/// When a stage's solids come. Its deck bears people from the joists on.
pub const JOISTS: Stint = Stint::FRAME.percent(28, 50);
pub const POSTS: Stint = Stint::FRAME.percent(50, 82);
pub const BACK_WALL: Stint = Stint::ROOF.percent(0, 42);
pub const SPEAKERS: Stint = Stint::LIGHT.percent(0, 30);
pub const BACKLINE: Stint = Stint::DECK.end();

/// All but the cellars.
pub(crate) fn of_site(site: &Site, ground: &Ground, growth: &mut Growth) -> Vec<Solid> {
    let mut solids = Vec::new();
    for building in site.buildings.values() {
        let base = ground.land(building.plot.at);
        solids.extend(Side::ALL.iter().flat_map(|side| wall(building, *side, base)));
        solids.extend(partitions(building, base));
        solids.extend(floor(building, base));
        let steps = building.doors.iter().flat_map(|door| steps(building, door, base));
        // Those of a passage to the next building would hang into its cellar.
        solids.extend(
            steps.filter(|step| !ground.is_in_cellar(step.plot.at.extend(step.bottom).xzy())),
        );
        solids.extend(roof::solids(building, site, base));
        solids.extend(ceiling(building, base));
    }
    let stages = site.stages.iter().flat_map(|it| stage(it, ground.height(it.plot.at)));
    solids.extend(stages.flat_map(|it| growth.enter_one(it)));
    for mast in masts(site, ground) {
        let spells = spells_of_mast(&mast, site, |it| growth.spell(it));
        solids.extend(spells.into_iter().flat_map(|spell| growth.enter_one((spell, mast))));
    }
    solids.extend(site.ponds.iter().map(|pond| {
        let (bottom, top) = (pond.level - 10.0, pond.level + 10.0);
        Solid::cylinder(pond.at, pond.radius - SHALLOWS, bottom, top, Role::Barrier)
    }));
    solids
}

/// One outer wall, as the pieces between and above its open doors. They face outwards.
pub fn wall(building: &Building, side: Side, base: f32) -> Vec<Solid> {
    let face = building.face(side);
    let plot = face.part(Vec2::new(0.0, -WALL_THICKNESS / 2.0), face.size.with_y(WALL_THICKNESS));
    let doors = building.doors.iter().filter(|door| door.open && door.side == side);
    let openings = doors.map(|door| (door.at, door.width, base + building.floor + door.height));
    pierced(Solid::block(plot, base - FOOTING, base + building.eaves, Role::Wall), openings)
}

/// The inner walls of the ground floor.
pub fn partitions(building: &Building, base: f32) -> impl Iterator<Item = Solid> {
    let levels = [base + building.floor, base + building.ceiling.unwrap_or(building.eaves)];
    let pieces = move |it| partition(building, it, PARTITION_THICKNESS, levels);
    building.partitions.iter().flat_map(pieces)
}

fn partition(
    building: &Building,
    Partition { from, to, doors }: &Partition,
    thickness: f32,
    [floor, ceiling]: [f32; 2],
) -> Vec<Solid> {
    let [from, to] = [from, to].map(|end| building.plot.to_world(*end));
    let plot = Plot::between(from, to, thickness);
    let open = doors.iter().filter(|door| door.open);
    let openings = open.map(|door| (door.at - plot.half().x, door.width, floor + DOORWAY_HEIGHT));
    pierced(Solid::block(plot, floor - SLAB, ceiling, Role::Wall), openings)
}

/// The pieces of a wall between and above openings, each given by its metres to the right of the
/// wall's middle, its width and the height of its top.
fn pierced(wall: Solid, openings: impl Iterator<Item = (f32, f32, f32)>) -> Vec<Solid> {
    let piece = |from: f32, to: f32, bottom: f32, role| {
        let plot = wall.plot.part(Vec2::X * from.midpoint(to), wall.plot.size.with_x(to - from));
        Solid::block(plot, bottom, wall.top, role)
    };
    let mut openings: Vec<_> = openings.collect();
    openings.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (mut pieces, mut from) = (Vec::new(), -wall.plot.half().x);
    for (at, width, top) in openings {
        let (left, right) = (at - width / 2.0, at + width / 2.0);
        pieces.push(piece(from, left, wall.bottom, Role::Wall));
        pieces.push(piece(left, right, top, Role::Lintel));
        from = right;
    }
    pieces.push(piece(from, wall.plot.half().x, wall.bottom, Role::Wall));
    pieces.retain(|piece| piece.plot.size.x > 0.0 && piece.top > piece.bottom);
    pieces
}

/// The ground floor: one block, or the slabs over a cellar.
pub fn floor(building: &Building, base: f32) -> Vec<Solid> {
    match &building.cellar {
        Some(below) => cellar::slabs(building, below, base).into(),
        None => {
            vec![Solid::block(building.plot, base - FOOTING, base + building.floor, Role::Floor)]
        }
    }
}

/// The steps before a door, from the top one down. Each is wider than the one above, so that they
/// can be climbed from every side.
pub fn steps(building: &Building, door: &Door, base: f32) -> impl Iterator<Item = Solid> {
    let count = (building.floor / RISER).round();
    let (face, door, floor) = (building.face(door.side), *door, building.floor);
    (0..count as u8).map(f32::from).map(move |step| {
        let size = Vec2::new(door.width + 2.0 * TREAD * (step + 1.0), TREAD * (step + 2.0));
        let plot = face.part(Vec2::new(door.at, size.y / 2.0), size);
        Solid::block(plot, base - FOOTING, base + floor * (1.0 - step / count), Role::Floor)
    })
}

fn ceiling(building: &Building, base: f32) -> Option<Solid> {
    let height = base + building.ceiling?;
    Some(Solid::block(building.plot, height, height + SLAB, Role::Roof))
}

/// Where a stage's four posts stand.
pub fn posts(stage: &Stage) -> [Vec2; 4] {
    let corner = stage.plot.half() - POST_RADIUS;
    [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)]
        .map(|signs| stage.plot.to_world(corner * Vec2::from(signs)))
}

/// The two stacks of loudspeakers beside a stage's front.
pub fn speakers(stage: &Stage, base: f32) -> [Solid; 2] {
    const SIZE: Vec2 = Vec2::new(1.1, 0.9);
    const HEIGHT: f32 = 2.3;
    [-1.0, 1.0].map(|side| {
        let half = stage.plot.half();
        let centre = Vec2::new(side * (half.x + 0.7), half.y - SIZE.y / 2.0);
        Solid::block(stage.plot.part(centre, SIZE), base, base + HEIGHT, Role::Thing)
    })
}

/// The instruments or the desk, on the deck.
pub fn backline(stage: &Stage, base: f32) -> Solid {
    const HEIGHT: f32 = 1.1;
    /// The stage beyond whose size the instruments grow no further.
    const LIFE_SIZE: Vec2 = Vec2::new(8.4, 5.0);
    let used = stage.plot.size.min(LIFE_SIZE);
    let centre = Vec2::new(0.0, 0.36 * used.y - stage.plot.half().y);
    let plot = stage.plot.part(centre, used * Vec2::new(0.68, 0.26));
    Solid::block(plot, base + stage.deck, base + stage.deck + HEIGHT, Role::Thing)
}

/// The foot of a stage's dome, from the right of its opening round the back.
fn dome(stage: &Stage, base: f32) -> impl Iterator<Item = Solid> {
    const THICKNESS: f32 = 0.4;
    let plot = stage.plot;
    stage.dome.into_iter().flat_map(move |radius| {
        let corner = move |number: u8| {
            let angle = std::f32::consts::TAU * f32::from(number) / f32::from(DOME_CORNERS);
            plot.to_world(Vec2::new(angle.sin(), angle.cos()) * (radius - THICKNESS / 2.0))
        };
        (2..DOME_CORNERS - 2).map(move |number| {
            let side = Plot::between(corner(number), corner(number + 1), THICKNESS);
            Solid::block(side, base - FOOTING, base + radius / 2.0, Role::Thing)
        })
    })
}

/// A mast under each point of a line that has nothing else to be tied to. Lines that meet share
/// one.
pub fn masts(site: &Site, ground: &Ground) -> Vec<Solid> {
    const ABOVE_THE_KNOT: f32 = 0.25;
    let built = site.buildings.values().map(|building| building.plot);
    let stems = site.plants.iter().map(|plant| Plot::new(plant.at, Vec2::ZERO, 0.0));
    let holds: Vec<Plot> = built.chain(site.stages.iter().map(|it| it.plot)).chain(stems).collect();
    let mut masts: Vec<Solid> = Vec::new();
    for line in &site.lines {
        let radius = if line.kind == LineKind::Wire { POST_RADIUS } else { 0.6 * POST_RADIUS };
        for point in &line.points {
            let (at, foot) = (point.xz(), ground.land(point.xz()));
            let top = foot + point.y + ABOVE_THE_KNOT;
            if let Some(mast) = masts.iter_mut().find(|mast| mast.plot.at == at) {
                (mast.top, mast.round) = (mast.top.max(top), mast.round.max(radius));
            } else if holds.iter().all(|plot| plot.distance(at) > TYING_REACH) {
                masts.push(Solid::cylinder(at, radius, foot - FOOTING, top, Role::Barrier));
            }
        }
    }
    masts
}

/// It goes up with any span that is tied to it. `here` is as [`crate::Space::spell`].
pub fn spells_of_mast(
    mast: &Solid,
    site: &Site,
    here: impl Fn(Spell) -> Option<Spell>,
) -> Vec<Spell> {
    let tied = site.lines_in_turns().into_iter().filter_map(|(line, spell)| {
        let knot = line.points.iter().position(|point| point.xz() == mast.plot.at)?;
        here(spell.piece(knot.saturating_sub(1), line.points.len() - 1))
    });
    let mut spells: Vec<_> = tied.collect();
    spells.sort_unstable();
    spells.dedup();
    if spells.iter().any(|it| it.is_always()) { vec![Spell::default()] } else { spells }
}

fn stage(stage: &Stage, base: f32) -> impl Iterator<Item = (Spell, Solid)> {
    let Stage { plot, deck, eaves, when, dome_when, .. } = *stage;
    let back = Vec2::new(0.0, PARTITION_THICKNESS / 2.0 - plot.half().y);
    let back = plot.part(back, plot.size.with_y(PARTITION_THICKNESS));
    let post = move |at| Solid::cylinder(at, POST_RADIUS, base, base + eaves, Role::Barrier);
    let floor = Solid::block(plot, base - FOOTING, base + deck, Role::Thing);
    let roof = Solid::block(plot, base + eaves, base + eaves + SLAB, Role::Roof);
    [
        (when.from(JOISTS), floor.climbed(Climb::Freely)),
        (when.from(BACK_WALL), Solid::block(back, base, base + eaves, Role::Thing)),
        (when.from(Stint::ROOF.percent(90, 100)), roof),
    ]
    .into_iter()
    .chain(one_by_one(when.from(POSTS), posts(stage).map(post)))
    .chain(one_by_one(when.from(SPEAKERS), speakers(stage, base)))
    .chain([(when.from(BACKLINE).at_the_festival(), backline(stage, base))])
    .chain(dome(stage, base).map(move |side| (dome_when.from(Stint::FRAME.percent(15, 30)), side)))
}

fn one_by_one<const N: usize>(spell: Spell, all: [Solid; N]) -> [(Spell, Solid); N] {
    std::array::from_fn(|number| (spell.piece(number, N), all[number]))
}
