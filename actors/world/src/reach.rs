//! Holds a site to what people need of it: a way from the gate to everything that they go to.

use content::site::Purpose;
use content::{ContentError, Id, Scene, require};
use glam::Vec2;

use crate::World;
use crate::arrivals::spread;

/// A zone must have open ground at one of this many points.
const SAMPLES: u32 = 32;
/// Metres from a closed place within which somebody comes as near to it as they can.
const AS_NEAR_AS: f32 = 15.0;

impl World {
    /// Whether somebody could stand here, and walk here from the gate.
    pub(crate) fn can_reach(&self, point: Vec2) -> bool {
        self.space.is_open(point, 0.0) && self.leads_to_the_gate(point)
    }

    pub(crate) fn leads_to_the_gate(&self, point: Vec2) -> bool {
        let mut gates = self.content.site.zones_for(Purpose::Arrival);
        gates.all(|(_, it)| self.ways.connects(point, it.plot.at))
    }

    /// The point itself, or the nearest with a way to the gate if it has none.
    pub(crate) fn approach_to(&self, point: Vec2) -> Vec2 {
        let gate = self.content.site.zones_for(Purpose::Arrival).next();
        let gate = gate.filter(|_| !self.leads_to_the_gate(point));
        gate.and_then(|(_, it)| self.ways.nearest_to(it.plot.at, point, AS_NEAR_AS))
            .unwrap_or(point)
    }

    pub(crate) fn check_ways(&self) -> Result<(), ContentError> {
        let site = &self.content.site;
        let zones = site.zones.iter().map(|(name, zone)| {
            let open = (0..SAMPLES).any(|number| self.can_reach(zone.plot.point(spread(number))));
            require(open, format_args!("zones.{name}"), "hold open ground with a way to the gate")
        });
        let props = site.props.iter().filter(|it| it.1.when.lasts()).map(|(name, _)| {
            let stations = self.space.planned.get(name.cast()).map_or(&[][..], |it| &it.stations);
            stations.iter().map(|station| station.approach).try_for_each(|at| {
                let must = format_args!("have a way to the gate from {at:.1}, where it is used");
                require(self.can_reach(at), format_args!("props.{name}"), must)
            })
        });

        self.content.blame(&self.content.site_file(), zones.chain(props).collect())
    }

    /// A user's own farm is held to the story's spots only if it is to be played on.
    pub(crate) fn check_spots(&self) -> Result<(), ContentError> {
        let content = &self.content;
        let is_played = content.vouched_scenes().any(|(_, scene)| scene.story.is_some());
        content.check_tables("spots", &content.story.spots, |spot| {
            let open =
                || self.space.open_ground(spot.at, spot.at).is_some_and(|it| self.can_reach(it));
            let holds = !is_played || spot.place != content.place || open();
            require(holds, "at", "have open ground beside it, with a way to the gate")
        })
    }

    pub(crate) fn check_start(&self, name: Id<Scene>, scene: &Scene) -> Result<(), ContentError> {
        let must = "stand on open ground with a way to the gate";
        // A built-in scene does without those of its cast for whom a user's site has no room.
        let is_vouched = self.content.vouched_scenes().any(|(vouched, _)| vouched == name);
        let cast =
            scene.cast.iter().filter(|_| is_vouched).map(|it| (it.at, format!("cast.{}", it.who)));
        let mut everybody = [(scene.player, "player".into())].into_iter().chain(cast);
        let checked =
            everybody.try_for_each(|(at, field)| require(self.can_reach(at), field, must));
        self.content.blame(&format!("scenes/{name}.json"), checked)
    }
}
