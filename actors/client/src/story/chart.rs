//! What the map of the farm shows, in metres.

use content::site::{Purpose, Surface};
use content::{Plot, Site};
use glam::{Vec2, Vec3Swizzles};
use model::{PersonId, PlayerId, Snapshot};

use super::goals::Goals;
use crate::words::sentence;

/// Metres of land round all that must be on it.
const BORDER: f32 = 12.0;

#[derive(PartialEq)]
pub struct Chart {
    /// The least and the greatest corner of what must be on it.
    pub bounds: (Vec2, Vec2),
    pub clearings: Vec<Plot>,
    /// Each with whether it is an oval.
    pub patches: Vec<(Plot, Surface, bool)>,
    /// Each with its width.
    pub roads: Vec<(Vec<Vec2>, f32, Surface)>,
    /// Middles and radii.
    pub ponds: Vec<(Vec2, f32)>,
    pub trees: Vec<(Vec2, f32, content::site::Species)>,
    pub houses: Vec<Plot>,
    /// Those that matter most come first, and have the first choice of a place for their name.
    pub signs: Vec<Sign>,
}

#[derive(PartialEq)]
pub struct Sign {
    pub at: Vec2,
    pub name: String,
    pub token: Token,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// With the yaw of their view.
    Player(f32),
    /// With whether it is followed.
    Goal(bool),
    /// How far it is, unless it has not been begun.
    Project(Option<f32>),
    Place,
    Person(PersonId),
}

impl Chart {
    pub fn of(snapshot: &Snapshot, viewer: (PlayerId, f32), goals: &Goals) -> Option<Self> {
        let farm = snapshot.at(Site::farm())?;
        let site = &farm.content.site;
        let mut signs = Vec::new();
        if snapshot.content.is_the_farm() {
            signs.extend(own_signs(&farm, viewer, goals));
        }
        let own = signs.len();
        signs.extend(projects(&farm));
        let is_near = |purpose| !matches!(purpose, Purpose::Camp(_) | Purpose::Arrival);
        let zones = site.zones.values().filter(|it| is_near(it.purpose)).map(|it| it.plot.bounds());
        let corners = zones.chain(signs.iter().map(|it| (it.at, it.at)));
        let (least, greatest) = corners.reduce(|all, it| (all.0.min(it.0), all.1.max(it.1)))?;
        signs.splice(own..own, places(&farm));
        signs.extend(crew(&farm));
        let plants = farm
            .world
            .space
            .plants
            .iter()
            .filter(|it| !farm.world.things.felled.contains(&space::PlantId::of(it)));
        Some(Self {
            bounds: (least - BORDER, greatest + BORDER),
            clearings: site.forest.clearings.clone(),
            patches: site.patches.iter().map(|it| (it.plot, it.surface, it.oval)).collect(),
            roads: site
                .roads
                .values()
                .map(|it| (space::smooth(&it.points), it.width, it.surface))
                .collect(),
            ponds: site.ponds.iter().map(|it| (it.at, it.radius)).collect(),
            trees: plants.map(|it| (it.at, space::crown_radius(it), it.species)).collect(),
            houses: site.buildings.values().map(|it| it.plot).collect(),
            signs,
        })
    }
}

fn own_signs(farm: &Snapshot, (player, yaw): (PlayerId, f32), goals: &Goals) -> Vec<Sign> {
    let name = farm.content.texts.get("scene.you").into();
    let me =
        farm.world.player(player).map(|it| Sign { at: it.1.at(), name, token: Token::Player(yaw) });
    let all = goals
        .followed()
        .map(|it| (it, true))
        .into_iter()
        .chain(goals.others().map(|it| (it, false)));
    let marked = all.filter_map(|(errand, is_followed)| {
        Some(Sign {
            at: errand.marker()?.xz(),
            name: String::new(),
            token: Token::Goal(is_followed),
        })
    });
    me.into_iter().chain(marked).collect()
}

fn projects(farm: &Snapshot) -> impl Iterator<Item = Sign> {
    farm.content.projects.iter().map(|(id, project)| {
        let built = farm.world.things.built(id).of_all(project);
        let is_begun = built > 0.0 || farm.story.tale.charge(id).is_open;
        let name = sentence(farm.content.texts.get(&format!("project.{id}")));
        Sign { at: project.plot.at, name, token: Token::Project(is_begun.then_some(built)) }
    })
}

/// `map.NAME` names a building, a zone or a prop.
fn places(farm: &Snapshot) -> impl Iterator<Item = Sign> {
    let (site, texts) = (&farm.content.site, &farm.content.texts);
    let houses = site.buildings.iter().map(|(id, it)| (id.name(), it.plot.at));
    let zones = site.zones.iter().map(|(id, it)| (id.name(), it.plot.at));
    let props = site.props.iter().map(|(id, it)| (id.name(), it.at));
    let zones = zones.filter(|it| site.buildings.get(content::Id::new(it.0)).is_none());
    houses.chain(zones).chain(props).filter_map(move |(name, at)| {
        let key = Some(format!("map.{name}")).filter(|key| texts.has(key))?;
        Some(Sign { at, name: texts.get(&key).into(), token: Token::Place })
    })
}

fn crew(farm: &Snapshot) -> impl Iterator<Item = Sign> {
    let others = farm.world.bodies.iter().filter(|it| !farm.world.players.contains(&it.0));
    others.filter_map(|(who, body)| {
        let name = farm.content.texts.name(body.persona.member()?);
        Some(Sign { at: body.at(), name, token: Token::Person(who) })
    })
}
