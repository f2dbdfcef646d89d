//! How requests and options name people, animals and places.

pub mod targets;

use anyhow::{Context, ensure};
use content::site::Storey;
use content::{Animal, Id, unknown_name};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{PersonId, PlayerId, Snapshot};
use serde::Deserialize;
use verbs::Facts;

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = r#"a person is their id, such as 12 or "12", their name, or "player""#
)]
pub enum Who {
    Id(PersonId),
    Name(String),
}

impl Default for Who {
    fn default() -> Self {
        Self::Name("player".into())
    }
}

impl Who {
    pub fn find(&self, snapshot: &Snapshot) -> anyhow::Result<PersonId> {
        let id = match self {
            Self::Id(id) => Some(*id),
            Self::Name(name) if name == "player" => {
                snapshot.world.player(PlayerId(0)).map(|it| it.0)
            }
            Self::Name(name) => name.parse().ok().map(PersonId).or_else(|| {
                cast(snapshot).find(|(_, known)| is_called(known, name)).map(|(id, _)| id)
            }),
        };
        id.filter(|id| snapshot.world.bodies.get(*id).is_some()).with_context(|| {
            let names: String = cast(snapshot).map(|(_, name)| format!("{name}, ")).collect();
            format!(r#"no such person is here; use {names}"player", or an id from {{"do":"look"}}"#)
        })
    }
}

/// What [`Who`] finds somebody by.
pub fn of(who: PersonId, snapshot: &Snapshot) -> String {
    if snapshot.world.players.first() == Some(&who) {
        return "player".into();
    }
    let member = snapshot.body_anywhere(who).and_then(|body| body.persona.member());
    member.map_or_else(|| who.to_string(), |member| member.to_string())
}

/// Those of the cast who are here.
fn cast(snapshot: &Snapshot) -> impl Iterator<Item = (PersonId, &'static str)> {
    snapshot.world.bodies.iter().filter_map(|(id, body)| Some((id, body.persona.member()?.name())))
}

fn is_called(known: &str, name: &str) -> bool {
    known.to_lowercase() == name.to_lowercase()
}

/// A person or an animal.
#[derive(Clone, Copy)]
pub enum Somebody {
    Person(PersonId),
    Animal(Id<Animal>),
}

impl Somebody {
    pub fn named(name: &str, snapshot: &Snapshot) -> anyhow::Result<Self> {
        match snapshot.world.animals.iter().find(|body| is_called(body.who.name(), name)) {
            Some(body) => Ok(Self::Animal(body.who)),
            None => Who::Name(name.to_owned()).find(snapshot).map(Self::Person),
        }
    }

    /// None once they have left.
    pub fn feet(self, snapshot: &Snapshot) -> Option<Vec3> {
        let world = &snapshot.world;
        match self {
            Self::Person(who) => world.bodies.get(who).map(|body| body.feet),
            Self::Animal(who) => world.animals.iter().find(|it| it.who == who).map(|it| it.feet),
        }
    }
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "a place is [x, z], a person's id, or the name of a zone, a thing or somebody"
)]
pub enum Place {
    Point(Vec2),
    Person(PersonId),
    Name(String),
}

impl Place {
    pub fn find(&self, snapshot: &Snapshot) -> anyhow::Result<Vec2> {
        let world = &snapshot.world;
        match self {
            Self::Point(point) => {
                ensure!(world.space.ground.contains(*point), "{point} lies beyond the site");
                Ok(*point)
            }
            Self::Person(id) => Ok(world.bodies.get(*id).context("no such person is here")?.at()),
            Self::Name(name) => open_ground_at(name, snapshot),
        }
    }
}

/// The nearest, since the middle of a zone may hold a tent, and a thing may stand against a wall.
fn open_ground_at(name: &str, snapshot: &Snapshot) -> anyhow::Result<Vec2> {
    let (space, zones) = (&snapshot.world.space, &snapshot.content.site.zones);
    let [from, near] = if let Some(zone) = zones.get(Id::new(name)) {
        [zone.plot.at; 2]
    } else if let Some(thing) = space.fixtures.get(Id::new(name)) {
        ensure!(thing.storey == Storey::Ground, "`{name}` is in a cellar; go there with `walk`");
        let front = thing.plot.grown(0.6).point(Vec2::new(0.5, 1.0));
        thing.stations.first().map_or([thing.plot.at, front], |station| [station.approach; 2])
    } else if let Some(feet) = Somebody::named(name, snapshot).ok().and_then(|it| it.feet(snapshot))
    {
        [feet.xz(); 2]
    } else {
        beside(name, snapshot)
            .with_context(|| unknown_name("place", name, place_names(snapshot)))?
    };
    space.open_ground(from, near).context("it is walled in")
}

/// The point of an item or a plant that is nearest to the player, and one a step before it.
fn beside(name: &str, snapshot: &Snapshot) -> Option<[Vec2; 2]> {
    const STEP: f32 = 0.8;
    let (facts, (_, player)) = (Facts::of(snapshot), snapshot.world.player(PlayerId(0))?);
    let at = facts.point_on(targets::find(facts, name).ok()?, player.feet)?.xz();
    Some([at, at.move_towards(player.at(), STEP)])
}

fn place_names(snapshot: &Snapshot) -> impl Iterator<Item = &'static str> {
    let zones = snapshot.content.site.zones.iter().map(|(id, _)| id.name());
    let things = snapshot.world.space.fixtures.iter().map(|(id, _)| id.name());
    let animals = snapshot.world.animals.iter().map(|body| body.who.name());
    zones
        .chain(things)
        .chain(cast(snapshot).map(|(_, name)| name))
        .chain(animals)
        .chain(snapshot.content.items.iter().map(|(id, _)| id.name()))
}
