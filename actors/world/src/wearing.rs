//! What goes onto a body and comes off it, by hand or by a gust.

use content::{Cue, Wearing};
use glam::{Vec3, Vec3Swizzles};
use model::{ItemId, Outbox, Place, Refusal, Rolls, Snapshot, TICK_SECONDS};

use crate::World;
use crate::goals::wake;
use crate::work::Act;

/// Hats are looked at once in so many ticks.
const ROUND: u32 = 15;
/// Each time that one is lost it is pulled down, so that it holds by this much more.
const TIGHTER: f32 = 3.0;
/// It leaves with this share of the wind, and so many m/s upwards.
const FLIGHT: (f32, f32) = (0.3, 2.0);

impl World {
    pub(crate) fn wear(&mut self, act: &Act, how: Wearing) -> Result<(), Refusal> {
        let attempt = self.attempt(act)?;
        let (id, _) = attempt.subject()?;
        let place = match how {
            Wearing::On | Wearing::RoundTheHips => Place::Worn(act.who),
            Wearing::Off => Place::Held(act.who, attempt.grasp(id)?.0),
            Wearing::Down => Place::dropped(attempt.laying_down()?),
        };
        self.state.things.items.change(id, |item| {
            (item.place, item.cloth.tied) = (place, how == Wearing::RoundTheHips);
        });
        Ok(())
    }

    pub(crate) fn blow_hats_off(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        if snapshot.clock.tick.0.is_multiple_of(ROUND) {
            let worn = self.state.things.items.on_people();
            let worn = worn.filter(|(_, it)| matches!(it.place, Place::Worn(_))).map(|(id, _)| id);
            for id in worn.collect::<Vec<_>>() {
                self.blow_off(id, snapshot, outbox);
            }
        }
    }

    fn blow_off(&mut self, id: ItemId, snapshot: &Snapshot, outbox: &mut Outbox) -> Option<()> {
        let (facts, now) = (self.facts(snapshot), snapshot.clock.tick);
        let hat = facts.item(id).ok()?;
        let (who, gust) = (hat.place.person()?, hat.garment(facts.content)?.blows_off?);
        facts.bodies.get(who).filter(|body| !body.hidden && !snapshot.has_hood_up(who))?;
        let at = facts.placement(id).ok()?.at;
        let wind = self.wind_at(at, snapshot);
        let risk = gust.risk(wind.length()) / (1.0 + TIGHTER * f32::from(hat.cloth.losses));
        let mut luck = snapshot.dice.rolls(now, id.0, "hat");
        luck.chance(risk * ROUND as f32 * TICK_SECONDS).then_some(())?;
        self.let_fall(who, id, (wind * FLIGHT.0).extend(FLIGHT.1).xzy(), snapshot);
        self.state.things.items.change(id, |hat| {
            (hat.cloth.losses, hat.cloth.lost) = (hat.cloth.losses.saturating_add(1), Some(now));
        });
        self.show(Cue::Whoosh, at, Vec3::Y * 0.4, now);
        self.remark(who, "hat_blown_off", now);
        wake(who, outbox);
        Some(())
    }
}
