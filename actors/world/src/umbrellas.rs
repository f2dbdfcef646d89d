//! An umbrella in the hand opens in the rain, keeps it off, and is turned inside out by gusts.

use content::{Canopy, Cue, Sweep};
use glam::Vec3;
use model::{ItemId, PersonId, Place, Ribs, Rolls, Shade, Snapshot, TICK_SECONDS, agility};

use crate::World;

/// Less rain than this opens none.
const DRIZZLE: f32 = 0.05;
/// One that is less far open keeps nothing off, and catches no wind.
const SPREAD: f32 = 0.8;

impl World {
    pub(crate) fn hold_umbrellas(&mut self, snapshot: &Snapshot) {
        self.state.things.shades.clear();
        let items = &self.state.things.items;
        let kinds =
            snapshot.content.items.iter().filter_map(|(id, it)| Some((id, it.opens?.canopy?)));
        let all =
            kinds.flat_map(|(kind, canopy)| items.of_kind(kind).map(move |it| (it.0, canopy)));
        for (id, canopy) in all.collect::<Vec<_>>() {
            self.mind_umbrella(id, canopy, snapshot);
        }
    }

    fn mind_umbrella(&mut self, id: ItemId, canopy: Canopy, snapshot: &Snapshot) -> Option<()> {
        let (item, now) = (self.state.things.items.get(id)?, snapshot.clock.tick);
        let (was, place, is_spread) = (item.ribs, item.place, item.open > SPREAD);
        let holds = |since: &_| was.broken || now.seconds_since(*since) < Ribs::FLIPPED;
        let mut ribs = Ribs { inside_out: was.inside_out.filter(holds), in_the_rain: false, ..was };
        if let Place::Held(who, _) = place
            && !ribs.broken
        {
            let body = *self.state.bodies.get(who)?;
            let is_out = !body.hidden && !self.space.is_covered(body.feet);
            ribs.in_the_rain = snapshot.weather.rain > DRIZZLE && is_out;
            if ribs.in_the_rain != was.in_the_rain {
                self.set_swinging(
                    id,
                    if ribs.in_the_rain { Sweep::Open } else { Sweep::Shut },
                    who,
                );
                self.show(Cue::Rustle, body.feet + Vec3::Y, Vec3::ZERO, now);
            }
            if is_spread && ribs.inside_out.is_none() {
                let middle = self.facts(snapshot).placement(id).ok()?.at.with_y(body.feet.y);
                self.state.things.shades.push_back(Shade { middle, radius: canopy.shelters });
                ribs = self.flipped(who, ribs, canopy, snapshot).unwrap_or(ribs);
            }
        }
        if ribs != was {
            self.state.things.items.change(id, |item| item.ribs = ribs);
        }
        Some(())
    }

    /// None unless the wind gets under it in this tick.
    fn flipped(
        &mut self,
        who: PersonId,
        ribs: Ribs,
        canopy: Canopy,
        snapshot: &Snapshot,
    ) -> Option<Ribs> {
        let (body, now) = (self.state.bodies.get(who)?, snapshot.clock.tick);
        let overhead = body.feet + Vec3::Y * space::BODY_HEIGHT;
        let wind = self.wind_at(overhead, snapshot).length();
        let risk =
            canopy.flips.risk(wind) * crate::wind::carelessness(agility(who, body, snapshot));
        snapshot.dice.rolls(now, who.0, "flip").chance(risk * TICK_SECONDS).then_some(())?;
        let flips = ribs.flips.saturating_add(1);
        let broken = flips >= canopy.lives || wind >= canopy.breaks_from;
        self.show(Cue::Whoosh, overhead, Vec3::Y, now);
        let remark = if broken { "umbrella_broke" } else { "umbrella_flipped" };
        self.remark(who, remark, now);
        Some(Ribs { flips, inside_out: Some(now), broken, ..ribs })
    }
}
