//! `site.json`: what stands where. Colliders, the walking map and the meshes all come from it.

mod buildings;
mod land;
mod rooms;
mod spells;
mod town;

use glam::{Vec2, Vec3};
use serde::Deserialize;

pub use buildings::{Building, BuildingStyle, Door, Side, Stage};
pub use land::{Forest, Hedge, Patch, Plant, Pond, Relief, Rise, Road, Species, Surface};
pub use rooms::{Cellar, Doorway, Finish, Partition, Room, Stairs};
pub use spells::{Spell, Stint};
pub use town::{Local, Town};

use crate::Content;
use crate::catalog::{Catalog, Id};
use crate::error::{Fault, require};
use crate::floors::Floor;
use crate::plot::Plot;
use crate::things::ThingKind;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    /// The side of the square, which has the origin at its centre.
    pub size: f32,
    /// The part that guests walk in.
    pub grounds: Plot,
    pub relief: Relief,
    pub patches: Vec<Patch>,
    pub roads: Catalog<Road>,
    pub ponds: Vec<Pond>,
    pub buildings: Catalog<Building>,
    pub stages: Vec<Stage>,
    pub zones: Catalog<Zone>,
    pub props: Catalog<Prop>,
    /// Of the obstacle course, whose obstacles are props.
    #[serde(default)]
    pub lanes: Vec<Lane>,
    pub lines: Vec<Line>,
    /// When the large rooms are decorated.
    #[serde(default)]
    pub festoons: Spell,
    pub plants: Vec<Plant>,
    pub hedges: Vec<Hedge>,
    pub forest: Forest,
    /// Of a place where nobody works, camps or goes to a festival.
    pub town: Option<Town>,
}

/// An area that people go to.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub plot: Plot,
    pub purpose: Purpose,
    /// How many people, if not as many as usual for its area.
    pub holds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Purpose {
    /// Where guests come from and go home to.
    Arrival,
    /// Filled with tents of this kind, in rows from its front.
    Camp(Id<ThingKind>),
    Dance(Id<Floor>),
    /// For sitting about and talking.
    Lounge,
    /// Keeps the rain off, and no more.
    Cover,
    /// Safe from a storm.
    Shelter,
    /// The same is true inside the things that stand in it.
    Coaches,
}

/// A placed thing.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub kind: Id<ThingKind>,
    pub at: Vec2,
    /// Degrees: at 0 it faces south, at 90 east.
    #[serde(default)]
    pub turn: f32,
    /// Units in a row.
    #[serde(default = "one")]
    pub count: u8,
    /// The line that people wait along, from its head. By default it runs straight out in front.
    #[serde(default)]
    pub queue: Vec<Vec2>,
    #[serde(default)]
    pub storey: Storey,
    #[serde(default)]
    pub when: Spell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Storey {
    #[default]
    Ground,
    Cellar,
}

impl Prop {
    pub fn plain(kind: Id<ThingKind>, at: Vec2, turn: f32) -> Self {
        let (queue, storey, when) = Default::default();
        Self { kind, at, turn, count: 1, queue, storey, when }
    }
}

fn one() -> u8 {
    1
}

/// A straight run over whatever stands in it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lane {
    pub from: Vec2,
    pub to: Vec2,
    /// The points of the way back to the start.
    pub back: Vec<Vec2>,
}

/// Something strung between points, whose `y` is their height above the ground.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    pub kind: LineKind,
    pub points: Vec<Vec3>,
    /// Metres by which each span hangs through.
    pub sag: f32,
    #[serde(default)]
    pub when: Spell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    Bunting,
    Bulbs,
    Lanterns,
    Wire,
}

/// Of each sort of entry in a site.
const MOST_ENTRIES: usize = 4096;
/// Each costs the memory of a routing field.
const MOST_ZONES: usize = 64;
/// Each building and each metre of a line costs the memory of its mesh.
const MOST_BUILDINGS: usize = 256;
const MOST_METRES_STRUNG: usize = 10_000;

impl Site {
    /// The place that `site.json` describes.
    pub fn farm() -> Id<Self> {
        Id::new("farm")
    }

    pub fn plot(&self) -> Plot {
        Plot::new(Vec2::ZERO, Vec2::splat(self.size), 0.0)
    }

    pub fn stage(&self, floor: Id<Floor>) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.floor == floor)
    }

    /// Each line with its turn among those that are hung in the same step.
    pub fn lines_in_turns(&self) -> Vec<(&Line, Spell)> {
        let spells: Vec<_> = self.lines.iter().map(|it| (it.when, it.points.len() - 1)).collect();
        self.lines.iter().zip(Spell::in_turns(&spells)).collect()
    }

    pub fn nearest_zone(&self, at: Vec2) -> Option<Id<Zone>> {
        let away = |it: &(_, &Zone)| it.1.plot.distance(at);
        let named = self.zones.iter().filter(|it| it.1.purpose != Purpose::Coaches);
        named.min_by(|one, other| away(one).total_cmp(&away(other))).map(|it| it.0)
    }

    pub fn zones_for(&self, purpose: Purpose) -> impl Iterator<Item = (Id<Zone>, &Zone)> + Clone {
        self.zones.iter().filter(move |(_, zone)| zone.purpose == purpose)
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require((20.0..=512.0).contains(&self.size), "size", "lie between 20 and 512 m")?;
        let (least, greatest) = self.grounds.bounds();
        self.check_points("grounds", [least, greatest])?;
        self.check_land(content)?;
        self.festoons.check("festoons", content)?;
        self.check_counts()?;
        self.check_town(content)?;
        within("buildings", self.buildings.check(Building::check))?;
        each("stages", &self.stages, |stage| stage.check(content))?;
        within("zones", self.zones.check(|zone| self.check_zone(zone, content)))?;
        let open = self.zones_for(Purpose::Arrival).next().is_some();
        require(open, "zones", "hold one whose purpose is \"arrival\"")?;
        within("props", self.props.check(|prop| self.check_prop(prop, content)))?;
        each("lanes", &self.lanes, |lane| {
            self.check_path([&[lane.from, lane.to], &lane.back[..]].concat())
        })?;
        each("lines", &self.lines, |line| {
            let modest = |metres: f32| (0.0..=50.0).contains(&metres);
            line.when.check("when", content)?;
            require(modest(line.sag), "sag", "lie between 0 and 50")?;
            require(line.points.iter().all(|point| modest(point.y)), "points", "be 0 to 50 m up")?;
            self.check_path(line.points.iter().map(|point| Vec2::new(point.x, point.z)).collect())
        })
    }

    fn check_counts(&self) -> Result<(), Fault> {
        let units = self.props.values().map(|prop| usize::from(prop.count)).sum();
        let knots = self.lines.iter().map(|line| line.points.len()).sum();
        let spans = self.lines.iter().flat_map(|line| line.points.windows(2));
        let strung: f32 = spans.map(|span| span[0].distance(span[1])).sum();
        let planted: f32 = self.hedges.iter().map(Hedge::plant_count).sum();
        let zones = self.zones.values().filter(|it| it.purpose != Purpose::Coaches);
        let counts = [
            ("zones", zones.count(), MOST_ZONES, "zones"),
            ("roads", self.roads.len(), MOST_ENTRIES, "roads"),
            ("buildings", self.buildings.len(), MOST_BUILDINGS, "buildings"),
            ("props", units, MOST_ENTRIES, "units"),
            ("lines", knots, MOST_ENTRIES, "points"),
            ("lines", strung as usize, MOST_METRES_STRUNG, "metres"),
            ("hedges", planted as usize, MOST_ENTRIES, "plants"),
        ];
        counts.into_iter().try_for_each(|(field, count, most, what)| {
            require(count <= most, field, format_args!("hold at most {most} {what}"))
        })
    }

    fn check_zone(&self, zone: &Zone, content: &Content) -> Result<(), Fault> {
        let (least, greatest) = zone.plot.bounds();
        let inside = self.grounds.contains(least) && self.grounds.contains(greatest);
        require(inside, "plot", "lie within the grounds")?;
        require(zone.plot.size.min_element() >= 1.0, "plot", "measure at least 1 m each way")?;
        require(zone.holds != Some(0), "holds", "be above 0")?;
        match zone.purpose {
            Purpose::Camp(kind) => {
                let tent = content.things.find(kind, "purpose.camp")?;
                require(!tent.places.is_empty(), "purpose.camp", "name a thing with a place")
            }
            Purpose::Dance(floor) => {
                content.floors.find(floor, "purpose.dance")?;
                require(self.stage(floor).is_some(), "purpose.dance", "name a floor with a stage")
            }
            _ => Ok(()),
        }
    }

    fn check_prop(&self, prop: &Prop, content: &Content) -> Result<(), Fault> {
        let kind = content.things.find(prop.kind, "kind")?;
        prop.when.check("when", content)?;
        require(prop.count > 0, "count", "be at least 1")?;
        require(prop.turn.abs() <= 360.0, "turn", "lie between -360 and 360")?;
        self.check_points("at", [prop.at])?;
        let reached = kind.uses.is_empty() || self.grounds.contains(prop.at);
        require(reached, "at", "lie within the grounds, since guests use it")?;
        if prop.storey == Storey::Cellar {
            let holds = |it: &Building| it.cellar.is_some() && it.plot.contains(prop.at);
            require(self.buildings.values().any(holds), "at", "lie in a building with a cellar")?;
            require(kind.places.is_empty(), "storey", "be \"ground\", since guests use it")?;
        }
        require(prop.queue.len() != 1, "queue", "hold two points or more")?;
        self.check_points("queue", prop.queue.iter().copied())
    }

    fn check_path(&self, points: Vec<Vec2>) -> Result<(), Fault> {
        require((2..=256).contains(&points.len()), "points", "hold 2 to 256 points")?;
        let apart = points.windows(2).all(|pair| pair[0].distance(pair[1]) > 0.01);
        require(apart, "points", "not hold one point twice in a row")?;
        self.check_points("points", points)
    }

    fn check_points(
        &self,
        field: &str,
        points: impl IntoIterator<Item = Vec2>,
    ) -> Result<(), Fault> {
        require(points.into_iter().all(|at| self.plot().contains(at)), field, "lie on the site")
    }
}

fn within(field: &str, checked: Result<(), Fault>) -> Result<(), Fault> {
    checked.map_err(|fault| fault.within(field))
}

fn each<T>(
    field: &str,
    entries: &[T],
    check: impl Fn(&T) -> Result<(), Fault>,
) -> Result<(), Fault> {
    require(entries.len() <= MOST_ENTRIES, field, format_args!("hold at most {MOST_ENTRIES}"))?;
    let mut entries = entries.iter().enumerate();
    entries.try_for_each(|(index, entry)| within(&format!("{field}[{index}]"), check(entry)))
}
