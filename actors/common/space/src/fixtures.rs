//! Placed things, with the places at which people use them and wait for them.

use content::site::{Prop, Purpose, Spell, Storey, Zone};
use content::{Access, Content, Id, Part, Plot, ThingKind};
use fastrand::Rng;
use glam::{Vec2, Vec3};

use crate::curve::along;
use crate::ground::Ground;
use crate::growth::Growth;
use crate::stride::BODY_RADIUS;
use crate::structure::POST_RADIUS;
use crate::{Role, Solid, Solids};

/// Metres between two people in a queue.
const QUEUE_SPACING: f32 = 0.7;
/// Where a queue begins and ends when the site does not say, in metres before the thing.
const PLAIN_QUEUE: [f32; 2] = [2.2, 14.0];
/// Metres between tents, to the side and to the next row.
const TENT_GAPS: Vec2 = Vec2::new(1.5, 2.9);
/// Metres by which a collider reaches below its thing's foot, for the sake of slopes.
const SUNK: f32 = 0.5;
/// The thickness of the roof of a thing that has parts, and so may be hollow.
const THIN_ROOF: f32 = 0.08;

#[derive(Clone, Debug)]
pub struct Fixture {
    pub kind: Id<ThingKind>,
    /// Of the whole row of units.
    pub plot: Plot,
    pub count: u8,
    /// The height that it stands at.
    pub base: f32,
    pub storey: Storey,
    pub spell: Spell,
    pub stations: Vec<Station>,
    /// Where those who wait stand, from the head of the line; empty unless it has a queue.
    pub queue: Vec<Vec2>,
}

/// One person's place at a fixture.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    pub approach: Vec2,
    /// Where the feet of somebody who has settled in are.
    pub berth: Option<Vec3>,
    /// The height of the seat there, above the feet.
    pub seat: f32,
    /// In radians about +y.
    pub yaw: f32,
    pub hidden: bool,
}

impl Fixture {
    fn new(prop: &Prop, content: &Content, solids: &Solids, ground: &Ground) -> Self {
        let kind = &content.things[prop.kind];
        let size = Vec2::new(kind.size.x * f32::from(prop.count), kind.size.z);
        let plot = Plot::new(prop.at, size, prop.turn.to_radians());
        let base = match prop.storey {
            Storey::Ground => solids.floor_at(prop.at, ground.height(prop.at)),
            Storey::Cellar => ground.height(prop.at),
        };
        let mut fixture = Self {
            kind: prop.kind,
            plot,
            count: prop.count,
            base,
            storey: prop.storey,
            spell: prop.when,
            stations: vec![],
            queue: vec![],
        };
        let places = kind.places.iter().cycle().take(kind.capacity());
        let places = fixture.units().flat_map(|unit| places.clone().map(move |it| (unit, it)));
        fixture.stations = places
            .map(|(unit, place)| Station {
                approach: unit.to_world(place.approach),
                berth: place.berth.map(|berth| {
                    let at = unit.to_world(Vec2::new(berth.x, berth.z));
                    Vec3::new(at.x, base, at.y)
                }),
                seat: place.berth.map_or(0.0, |berth| berth.y),
                yaw: plot.yaw() + place.turn.to_radians(),
                hidden: place.hidden,
            })
            .collect();
        if kind.access == Access::Queue {
            let plain = PLAIN_QUEUE.map(|out| plot.to_world(Vec2::new(0.0, plot.half().y + out)));
            let line = if prop.queue.is_empty() { &plain[..] } else { &prop.queue };
            let spots = along(line, QUEUE_SPACING).into_iter().map(|(spot, _)| spot);
            fixture.queue = spots.filter(|spot| solids.is_clear(*spot, BODY_RADIUS)).collect();
        }
        fixture
    }

    /// That it sleeps, as a tent.
    pub(crate) fn pairs(&self) -> usize {
        self.stations.len().div_ceil(2)
    }

    /// The plot of each unit in the row.
    pub fn units(&self) -> impl Iterator<Item = Plot> + use<> {
        let (plot, count) = (self.plot, f32::from(self.count));
        let size = plot.size / Vec2::new(count, 1.0);
        (0..self.count).map(move |unit| {
            plot.part(Vec2::new((f32::from(unit) - (count - 1.0) / 2.0) * size.x, 0.0), size)
        })
    }

    /// The spell of each unit in the row.
    pub fn spells(&self) -> impl Iterator<Item = Spell> + use<> {
        let (spell, count) = (self.spell, usize::from(self.count));
        (0..count).map(move |unit| spell.turn(unit, unit + 1, count))
    }

    /// A row that a project builds comes unit by unit, and any other as a whole.
    pub(crate) fn as_it_is_built(&self) -> Vec<Self> {
        let unit = |(plot, spell)| Self { plot, spell, count: 1, ..self.clone() };
        match self.spell.project {
            Some(_) => self.units().zip(self.spells()).map(unit).collect(),
            None => vec![self.clone()],
        }
    }

    /// Its solids, and its outlines on the walking map.
    pub(crate) fn colliders(&self, content: &Content) -> [Vec<Solid>; 2] {
        let climb = content.things[self.kind].climb;
        let solids = self.solids(content).into_iter().map(|solid| solid.climbed(climb));
        let outlines = self.outlines(content).into_iter().filter(|_| self.storey == Storey::Ground);
        [solids.collect(), outlines.collect()]
    }

    /// What bodies meet. A roof that is not solid stands on a post at each corner.
    fn solids(&self, content: &Content) -> Vec<Solid> {
        let ThingKind { parts, size, roofed, .. } = &content.things[self.kind];
        if parts.is_empty() {
            return self.outlines(content);
        }
        let of_unit = |unit| parts.iter().map(move |part| self.part(unit, part, size.y));
        let top = self.base + size.y;
        let roof = roofed.then(|| Solid::block(self.plot, top - THIN_ROOF, top, Role::Roof));
        self.units().flat_map(of_unit).chain(roof).collect()
    }

    fn part(&self, unit: Plot, &Part { x, y, z, round, soft }: &Part, height: f32) -> Solid {
        let (least, most) = (Vec2::new(x.0, z.0), Vec2::new(x.1, z.1));
        let plot =
            Plot { at: unit.point(least.midpoint(most)), size: (most - least) * unit.size, ..unit };
        let round = if round { plot.half().min_element() } else { 0.0 };
        let bottom = self.base + if y.0 == 0.0 { -SUNK } else { y.0 * height };
        let role = if soft { Role::Barrier } else { Role::Thing };
        Solid { round, ..Solid::block(plot.grown(-round), bottom, self.base + y.1 * height, role) }
    }

    /// What walkers go round: the thing as one box, whatever its parts.
    fn outlines(&self, content: &Content) -> Vec<Solid> {
        let kind = &content.things[self.kind];
        let (bottom, top) = (self.base - SUNK, self.base + kind.size.y);
        let mut solids = Vec::new();
        if kind.solid {
            solids.push(Solid::block(self.plot, bottom, top, Role::Thing));
        }
        if kind.roofed {
            solids.push(Solid::block(self.plot, top - 0.25 * kind.size.y, top, Role::Roof));
        }
        if kind.roofed && !kind.solid {
            let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];
            let posts = self.units().flat_map(|unit| corners.map(|corner| unit.point(corner)));
            let post = |at| Solid::cylinder(at, POST_RADIUS / 2.0, bottom, top, Role::Barrier);
            solids.extend(posts.map(post));
        }
        solids
    }
}

pub(crate) fn props(
    content: &Content,
    solids: &Solids,
    ground: &Ground,
    growth: &Growth,
) -> Vec<(Id<Fixture>, Fixture)> {
    let props = &content.site.props;
    let spells: Vec<_> = props.values().map(|it| (it.when, it.count.into())).collect();
    let placed = props.iter().zip(Spell::in_turns(&spells)).filter_map(|((id, prop), spell)| {
        let fixture = Fixture::new(prop, content, solids, ground);
        Some((id.cast(), Fixture { spell: growth.spell(spell)?, ..fixture }))
    });
    placed.collect()
}

/// Fills the camps in the site's order, each from its front.
pub(crate) fn tents(
    content: &Content,
    solids: &Solids,
    ground: &Ground,
    mut pairs: usize,
) -> Vec<(Id<Fixture>, Fixture)> {
    let hired = Vec::from_iter(content.plan.rows.iter().map(|it| it.footprint(content).grown(1.0)));
    let has_room = |tent: &Fixture| {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE, Vec2::splat(0.5)];
        let doors = tent.stations.iter().map(|station| station.approach);
        let mut points = corners.map(|corner| tent.plot.point(corner)).into_iter().chain(doors);
        points.all(|at| {
            solids.is_clear(at, Solids::REACH) && ground.surface(at) == Default::default()
        }) && !hired.iter().any(|it| it.overlaps(&tent.plot))
    };
    (content.site.zones.values())
        .flat_map(|zone| pitches(zone, content))
        .map(|pitch| Fixture::new(&pitch, content, solids, ground))
        .filter(has_room)
        .take_while(|tent| {
            let is_wanted = pairs > 0;
            pairs = pairs.saturating_sub(tent.pairs());
            is_wanted
        })
        .enumerate()
        .map(|(number, tent)| (Id::new(&format!("tent-{number}")), tent))
        .collect()
}

/// Rows of pitches, none quite straight.
fn pitches(zone: &Zone, content: &Content) -> Vec<Prop> {
    let Purpose::Camp(kind) = zone.purpose else { return Vec::new() };
    let size = content.things[kind].size;
    let counts = (zone.plot.size / (Vec2::new(size.x, size.z) + TENT_GAPS)).floor();
    let mut luck = Rng::with_seed(counts.element_product() as u64);
    let mut stray = || 2.0 * luck.f32() - 1.0;
    let mut pitches = Vec::new();
    for row in (0..counts.y as u32).rev() {
        for column in 0..counts.x as u32 {
            let cell = Vec2::new(column as f32, row as f32) + 0.5;
            let at = zone.plot.point(cell / counts) + Vec2::new(stray(), stray()) * 0.25;
            let turn = zone.plot.yaw().to_degrees() + 16.0 * stray();
            pitches.push(Prop::plain(kind, at, turn));
        }
    }
    pitches
}
