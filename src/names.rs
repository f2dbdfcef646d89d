//! How requests and options name people and places.

use anyhow::{Context, anyhow, ensure};
use content::{Id, unknown_name};
use glam::Vec2;
use model::{PersonId, PlayerId, Snapshot};
use serde::Deserialize;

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
                let member = Some(Id::new(&name.to_lowercase()));
                let mut bodies = snapshot.world.bodies.iter();
                bodies.find(|(_, body)| body.persona.member() == member).map(|(id, _)| id)
            }),
        };
        let here = id.filter(|id| snapshot.world.bodies.get(*id).is_some());
        here.context(r#"no such person is here; use "player", the name of one of the cast, or an id from {"do":"look"}"#)
    }
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a place is [x, z], a person's id, or the name of a zone or a thing")]
pub enum Place {
    Point(Vec2),
    Person(PersonId),
    Name(String),
}

impl Place {
    pub fn find(&self, snapshot: &Snapshot) -> anyhow::Result<Vec2> {
        let (world, zones) = (&snapshot.world, &snapshot.content.site.zones);
        match self {
            Self::Point(point) => {
                ensure!(world.space.ground.contains(*point), "{point} lies beyond the site");
                Ok(*point)
            }
            Self::Person(id) => Ok(world.bodies.get(*id).context("no such person is here")?.at()),
            Self::Name(name) => {
                let zone = zones.get(Id::new(name)).map(|zone| zone.plot.at);
                let thing = world.space.fixtures.get(Id::new(name)).map(|fixture| {
                    let front = fixture.plot.grown(0.6).point(Vec2::new(0.5, 1.0));
                    fixture.stations.first().map_or(front, |station| station.approach)
                });
                let person =
                    || Some(world.bodies.get(Who::Name(name.clone()).find(snapshot).ok()?)?.at());
                let near = zone.or(thing).or_else(person).ok_or_else(|| {
                    let things = world.space.fixtures.iter().map(|(id, _)| id.name());
                    let known = zones.iter().map(|(id, _)| id.name()).chain(things);
                    anyhow!(unknown_name("place", name, known))
                })?;
                // The middle of a zone may hold a tent or a table.
                let spiral =
                    (0..400).map(|it| near + Vec2::from_angle(it as f32) * it as f32 / 50.0);
                spiral
                    .into_iter()
                    .find(|at| world.space.is_open(*at, 0.1))
                    .context("it is walled in")
            }
        }
    }
}
