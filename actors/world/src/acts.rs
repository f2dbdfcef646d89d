//! Those who perform. They have bodies and no minds: they come on from the wings, and go off there.

use std::collections::BTreeMap;

use content::site::Stage;
use content::{Floor, Id};
use glam::Vec3Swizzles;
use model::{PersonId, Persona, Role, Snapshot, Stance, Tick};
use serde::{Deserialize, Serialize};
use space::Station;

use crate::World;

/// The share of the deck from its side at which the wings are.
const WINGS: f32 = 0.06;
/// High enough for anybody to walk in upright, in metres.
const HEADROOM: f32 = 3.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Acts {
    on: BTreeMap<Id<Floor>, Turn>,
    going_off: Vec<PersonId>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Turn {
    number: u32,
    /// Each with what they do once they are on their mark.
    artists: Vec<(PersonId, Stance)>,
}

impl World {
    pub(crate) fn run_the_stages(&mut self, snapshot: &Snapshot) {
        let (playing, tick) = (&snapshot.story.playing, snapshot.clock.tick);
        let due = |floor| {
            let is_on = playing.contains(&floor) && snapshot.story.arrived > 0;
            snapshot
                .content
                .floors
                .get(floor)
                .filter(|_| is_on)
                .map(|it| it.turn_at(snapshot.clock.time))
        };
        let over =
            self.state.acts.on.extract_if(.., |floor, turn| due(*floor) != Some(turn.number));
        for (who, _) in Vec::from_iter(over.flat_map(|it| it.1.artists)) {
            self.take_stance(who, Stance::default(), tick);
            self.get_up(who);
            self.state.acts.going_off.push(who);
        }
        for stage in &snapshot.content.site.stages {
            if let Some(number) =
                due(stage.floor).filter(|_| !self.state.acts.on.contains_key(&stage.floor))
            {
                let artists = self.bring_on_an_act(stage, number, snapshot);
                self.state.acts.on.insert(stage.floor, Turn { number, artists });
            }
        }
        let crate::State { acts, berths, bodies, .. } = &mut self.state;
        let is_due = |(who, stance): &&(PersonId, Stance)| {
            berths.get(*who).is_some_and(|it| it.is_settled())
                && bodies.get(*who).is_some_and(|it| it.stance != *stance)
        };
        let starting =
            Vec::from_iter(acts.on.values().flat_map(|it| &it.artists).filter(is_due).copied());
        let is_off = |who: &mut PersonId| berths.get(*who).is_none();
        for who in Vec::from_iter(acts.going_off.extract_if(.., is_off)) {
            self.lift_out(who);
            self.state.bodies.remove(who);
        }
        starting.into_iter().for_each(|(who, stance)| self.take_stance(who, stance, tick));
    }

    fn bring_on_an_act(
        &mut self,
        stage: &Stage,
        number: u32,
        snapshot: &Snapshot,
    ) -> Vec<(PersonId, Stance)> {
        let acts = &snapshot.content.floors[stage.floor].acts;
        let act = (number as usize).checked_rem(acts.len()).and_then(|it| acts.values().nth(it));
        let deck = self.space.ground.land(stage.plot.at) + stage.deck;
        let mut artists = Vec::new();
        for (place, &(pose, mark)) in (0..).zip(act.into_iter().flatten()) {
            let persona = Persona::Rolled(
                snapshot.dice.rolls(Tick(number), place, stage.floor.name()).u32(..),
            );
            let side = if mark.x < 0.5 { WINGS } else { 1.0 - WINGS };
            let wings = stage.plot.point(mark.with_x(side));
            let berth = stage.plot.point(mark).extend(deck).xzy();
            let who = self.add_body(persona, Role::Artist, wings, stage.plot.yaw());
            self.state.bodies.get_mut(who).into_iter().for_each(|it| it.feet.y = deck);
            let station = Station {
                approach: wings,
                berth: Some(berth),
                seat: 0.0,
                yaw: stage.plot.yaw(),
                hidden: false,
            };
            self.enter_berth(who, station, HEADROOM);
            artists.push((who, Stance { pose, beat: Some(stage.floor) }));
        }
        artists
    }
}
