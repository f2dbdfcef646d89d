//! `scenes/`: moments to start the game at.

use std::ops::Range;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::Content;
use crate::animals::AnimalStart;
use crate::cast::Member;
use crate::catalog::{Catalog, Id};
use crate::error::{Fault, between, require};
use crate::plot::{MOST_METRES, Plot};
use crate::site::{Purpose, Zone};
use crate::stock::Lot;
use crate::story::Opening;
use crate::things::{Gait, Held};
use crate::time::Time;

pub const MOST_GUESTS: u32 = 20_000;
const MOST_LEAD_IN: u32 = 9_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// One line for `entropie list scenes`.
    pub about: String,
    pub time: Time,
    /// How many have a ticket.
    pub guests: u32,
    /// Holds the weather; without it, the weather goes its own way.
    pub weather: Option<Sky>,
    pub player: Vec2,
    /// Degrees: at 0 the player faces south, at 90 east.
    pub player_turn: f32,
    /// For `shot` and `bench`; without it they look over the player's shoulder.
    pub camera: Option<Camera>,
    /// Where the guests are at the start. With none, they are yet to come.
    #[serde(default)]
    pub gatherings: Vec<Gathering>,
    /// Those of the cast who are there. Whoever is played stands at `player` instead.
    #[serde(default)]
    pub cast: Vec<Entrance>,
    /// Instead of that, another scene's.
    pub cast_of: Option<Id<Scene>>,
    /// None of them works on the first day, unless they are asked to.
    #[serde(default)]
    pub day_off: bool,
    /// The animals who do not start at home.
    #[serde(default)]
    pub animals: Catalog<AnimalStart>,
    /// The lots of `stock/` that are there, beside those that always are.
    #[serde(default)]
    pub stock: Vec<Id<Lot>>,
    /// Those that are not there after all.
    #[serde(default)]
    pub without: Vec<Id<Lot>>,
    /// How many have gone each of the usual ways before it begins, and worn the grass.
    #[serde(default)]
    pub trodden: u8,
    /// The pieces of litter that lie on the floors and in the camps, for each ticket.
    #[serde(default)]
    pub strewn: f32,
    /// Ticks that are played with the clock held, so that people are in the middle of things.
    #[serde(default)]
    pub lead_in: u32,
    /// With it the festival is yet to be earned, and every place is there.
    pub story: Option<Opening>,
    /// How far projects have got, from 0 to 1. With it or a story, the others are not begun.
    pub built: Option<Catalog<f32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camera {
    pub eye: Vec3,
    pub target: Vec3,
    /// Vertical, in degrees.
    pub field_of_view: f32,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumIter, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Sky {
    Dry,
    Gusty,
    Shower,
    Storm,
    Fog,
    Snow,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gathering {
    /// Its weight among the scene's gatherings.
    pub share: f32,
    pub layout: Layout,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// Spread over a zone, in the mood for what it is there for.
    Zone(Id<Zone>),
    /// A square of one person to the square metre, whose front row runs through the plot's centre.
    /// Every fourth strolls, and the rest are in the mood to dance.
    Rows(Plot),
}

/// Where one of the cast is when a scene begins, and what they are in the middle of.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entrance {
    pub who: Id<Member>,
    pub at: Vec2,
    /// In degrees, like the player's.
    #[serde(default)]
    pub turn: f32,
    /// Without it they make up their own mind.
    pub doing: Option<Business>,
    /// When they leave off doing that. Without it they go on until something matters more.
    pub until: Option<Time>,
    pub holds: Option<Held>,
    /// From 0 to 1.
    #[serde(default)]
    pub drunk: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Business {
    Wait,
    /// On the seat beside them, if there is one.
    SitByFire,
    /// From where they are in the nearest lane.
    RunCourse(Gait),
}

impl Business {
    /// Metres from a fire within which somebody can be asked to sit by it.
    pub const BY_THE_FIRE: f32 = 8.0;
}

impl Entrance {
    /// Whether the site has what they are to do.
    pub(crate) fn check_business(&self, content: &Content) -> Result<(), Fault> {
        let (site, field) = (&content.site, format!("cast.{}.doing", self.who));
        match self.doing {
            Some(Business::SitByFire) => {
                let mut fires = site.props.values().filter(|it| content.things[it.kind].hearth);
                let is_near = fires.any(|fire| fire.at.distance(self.at) < Business::BY_THE_FIRE);
                require(
                    is_near,
                    field,
                    format_args!("have a fire within {} m", Business::BY_THE_FIRE),
                )
            }
            Some(Business::RunCourse(_)) => {
                require(!site.lanes.is_empty(), field, "have `lanes` in site.json")
            }
            Some(Business::Wait) | None => Ok(()),
        }
    }

    fn check(&self, content: &Content) -> Result<(), Fault> {
        content.cast.find(self.who, "cast.who")?;
        require(self.at.abs().max_element() <= MOST_METRES, "cast.at", "lie on the site")?;
        between(self.turn, "cast.turn", -360.0, 360.0)?;
        between(self.drunk, "cast.drunk", 0.0, 1.0)
    }
}

impl Scene {
    /// The same scenes, with each `cast_of` spelt out.
    pub(crate) fn with_their_casts(all: &Catalog<Self>) -> Catalog<Self> {
        let spelt_out = |scene: &Self| {
            let cast = scene.cast_of.and_then(|it| all.get(it)).unwrap_or(scene).cast.clone();
            Self { cast, cast_of: None, ..scene.clone() }
        };
        all.iter().map(|(name, scene)| (name, spelt_out(scene))).collect()
    }

    /// Those whom a zone of the farm has no room for gather in the annexes' zones of its sort instead.
    pub fn spread_over(mut self, content: &Content) -> Self {
        /// People to the square metre: on a floor, in a camp, and elsewhere.
        const ROOM: (f32, f32, f32) = (0.95, 0.06, 0.4);
        let (zones, bare) = (&content.site.zones, &content.bare_site().zones);
        let each = self.gatherings.iter().map(|it| it.share).sum::<f32>() / self.guests as f32;
        let room = |id: Id<Zone>| {
            let density = match zones[id].purpose {
                Purpose::Dance(_) => ROOM.0,
                Purpose::Camp(_) => ROOM.1,
                _ => ROOM.2,
            };
            each * density * zones[id].plot.area()
        };
        let is_open = |zone: &Zone| match zone.purpose {
            Purpose::Dance(it) => {
                content.floors[it].timetable.iter().any(|it| it.contains(self.time))
            }
            purpose => matches!(purpose, Purpose::Camp(_) | Purpose::Lounge),
        };
        let lent = zones.iter().filter(|(id, zone)| bare.get(*id).is_none() && is_open(zone));
        let lent = Vec::from_iter(lent.map(|(id, _)| (id, room(id))));
        let mut surplus = 0.0;
        for gathering in self.gatherings.iter_mut().filter(|_| !lent.is_empty()) {
            if let Layout::Zone(id) = gathering.layout {
                surplus += (gathering.share - room(id)).max(0.0);
                gathering.share = gathering.share.min(room(id));
            }
        }
        let all: f32 = lent.iter().map(|it| it.1).sum();
        let of_annex =
            |(id, room)| Gathering { share: surplus * room / all, layout: Layout::Zone(id) };
        self.gatherings.extend(lent.into_iter().map(of_annex).filter(|it| it.share > 0.0));
        self
    }

    /// Each gathering with the tickets of those in it.
    pub fn attendance(&self) -> impl Iterator<Item = (&Layout, Range<u32>)> {
        let total: f32 = self.gatherings.iter().map(|gathering| gathering.share).sum();
        let ticket = move |share: f32| (share / total * self.guests as f32).round() as u32;
        self.gatherings.iter().scan(0.0, move |before, Gathering { share, layout }| {
            let first = ticket(*before);
            *before += share;
            Some((layout, first..ticket(*before)))
        })
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), Fault> {
        require(self.guests <= MOST_GUESTS, "guests", format_args!("be at most {MOST_GUESTS}"))?;
        between(self.strewn, "strewn", 0.0, 10.0)?;
        let brief = self.lead_in <= MOST_LEAD_IN;
        require(brief, "lead_in", format_args!("be at most {MOST_LEAD_IN} ticks"))?;
        require(content.site.plot().contains(self.player), "player", "lie on the site")?;
        require(self.player_turn.abs() <= 360.0, "player_turn", "lie between -360 and 360")?;
        if let Some(Camera { eye, target, field_of_view }) = self.camera {
            let lens = (5.0..=120.0).contains(&field_of_view);
            require(lens, "camera.field_of_view", "lie between 5 and 120")?;
            let near = eye.abs().max(target.abs()).max_element() <= MOST_METRES;
            require(near, "camera", format_args!("lie within {MOST_METRES} m of the origin"))?;
            require(eye.distance(target) > 0.01, "camera.target", "differ from the eye")?;
        }
        for (project, share) in self.built.iter().flat_map(Catalog::iter) {
            content
                .projects
                .find(project.cast(), "built")
                .and(between(*share, "built", 0.0, 1.0))?;
        }
        self.stock.iter().try_for_each(|lot| content.stock.find(*lot, "stock").map(drop))?;
        self.without.iter().try_for_each(|lot| content.stock.find(*lot, "without").map(drop))?;
        if let Some(other) = self.cast_of {
            require(self.cast.is_empty(), "cast_of", "not stand beside `cast`")?;
            let has_its_own = content.scenes.find(other, "cast_of")?.cast_of.is_none();
            require(has_its_own, "cast_of", "name a scene that has no `cast_of` itself")?;
        }
        for (place, entrance) in self.cast.iter().enumerate() {
            entrance.check(content)?;
            let once = self.cast[..place].iter().all(|earlier| earlier.who != entrance.who);
            require(once, "cast", format_args!("name {} only once", entrance.who))?;
        }
        self.gatherings.iter().try_for_each(|Gathering { share, layout }| {
            require(*share > 0.0 && *share <= 1e6, "gatherings.share", "be above 0")?;
            match layout {
                Layout::Zone(id) => content.site.zones.find(*id, "gatherings.layout").map(drop),
                Layout::Rows(_) => Ok(()),
            }
        })
    }
}
