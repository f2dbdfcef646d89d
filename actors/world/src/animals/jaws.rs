//! What an animal takes in its mouth: it snaps it up, carries it, and drops it or eats it.

use std::f32::consts::FRAC_PI_2;

use content::{Cue, EventKind, Habit};
use glam::{Vec3, Vec3Swizzles};
use model::{
    AnimalBody, Event, ItemId, Jaws, Moving, Outbox, PersonId, Place, Placement, Quarry, Snapshot,
    Tick,
};

use crate::World;

/// Metres from which it sees a throw.
const SIGHT: f32 = 25.0;
/// The most kilos and metres that it carries.
const MOUTHFUL: (f32, f32) = (0.9, 1.3);
/// Metres beyond its nose, and above its feet, within which it gets hold of something.
const SNAP: (f32, f32) = (0.45, 0.75);
/// The height of its mouth as a share of its reach: on its feet, and lying down.
const MOUTH: (f32, f32) = (0.52, 0.24);
/// And how far ahead it is.
const JAWS: f32 = 0.92;
/// From one bite to the next.
const CHEWING_TICKS: u32 = 75;

impl World {
    pub(crate) fn throw_before_animals(&mut self, from: PersonId, id: ItemId, since: Tick) {
        let Self { state, content, .. } = self;
        let Some((item, thrower)) = state.things.items.get(id).zip(state.bodies.get(from)) else {
            return;
        };
        let kind = &content.items[item.kind];
        let is_a_toy = kind.material == content::Material::Wood
            || kind.tags.iter().any(|it| it.name() == "toy");
        let fits = is_a_toy && item.kilos <= MOUTHFUL.0 && item.size.max_element() <= MOUTHFUL.1;
        for body in state.animals.iter_mut().map(|it| &mut it.body).filter(|_| fits) {
            let fetches = content.fauna.species_of(body.who).habits.contains(&Habit::Fetch);
            if fetches && body.carries.is_none() && body.feet.distance(thrower.feet) < SIGHT {
                body.quarry = Some(Quarry { item: id, from, since, is_back: false });
            }
        }
    }

    /// Takes a bite off some food.
    pub(crate) fn nibble(&mut self, id: ItemId) {
        let content = self.content.clone();
        if let Some(food) =
            self.state.things.items.get(id).and_then(|it| content.items[it.kind].food.as_ref())
        {
            self.bite(id, food);
        }
    }

    /// It comes after the solver, and puts back in the mouth what that has let sink.
    pub(crate) fn use_jaws(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for number in 0..self.state.animals.len() {
            let body = &self.state.animals[number].body;
            if body.carries.is_some() || body.wish.jaws != Jaws::Empty {
                let body = *body;
                self.state.animals[number].body = self.mouth(body, snapshot, outbox);
            }
        }
    }

    fn mouth(
        &mut self,
        mut body: AnimalBody,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> AnimalBody {
        let now = snapshot.clock.tick;
        let wanted = match body.wish.jaws {
            Jaws::Empty => None,
            Jaws::Hold(id) | Jaws::Chew(id) => Some(id),
        };
        let dropped = body.carries.take_if(|id| Some(*id) != wanted);
        if let Some(quarry) = body.quarry.filter(|it| Some(it.item) == dropped) {
            body.quarry = Some(Quarry { since: now, is_back: true, ..quarry });
            outbox.report(EventKind::Fetched, Some(quarry.from));
        }
        let had_it = body.carries.is_some();
        body.carries = wanted.filter(|id| self.has_hold(&body, *id, snapshot));
        let Some((id, item)) =
            body.carries.and_then(|id| Some((id, self.state.things.items.get(id)?)))
        else {
            return body;
        };
        if !had_it && self.content.items[item.kind].food.is_some() {
            let what = Some(item.kind.cast());
            outbox.events.push(Event { kind: EventKind::DogStole, who: None, whom: None, what });
        }
        let species = self.content.fauna.species_of(body.who);
        let [from, placement] =
            [0.0, 1.0].map(|it| in_the_mouth(&body.during_tick(it, species), species.reach));
        let moving =
            Moving { velocity: 0.3 * body.velocity, from: Some(from), ..Moving::default() };
        self.state.things.items.put(id, Place::Loose { placement, moving: Some(moving) });
        if body.wish.jaws == Jaws::Chew(id) && now.0.is_multiple_of(CHEWING_TICKS) {
            self.show(Cue::Crunch, placement.at, Vec3::Y * 0.2, now);
            self.nibble(id);
        }
        body
    }

    /// Whoever takes it out of its mouth has it.
    fn has_hold(&self, body: &AnimalBody, id: ItemId, snapshot: &Snapshot) -> bool {
        let (facts, reach) = (self.facts(snapshot), self.content.fauna.species_of(body.who).reach);
        let Some((outer, item)) = facts.items().nesting(id).last() else { return false };
        let Place::Loose { placement, .. } = item.place else { return false };
        let way = placement.nearest(item.size, body.feet) - body.feet;
        !facts.things.is_in_use(outer) && way.xz().length() < reach + SNAP.0 && way.y.abs() < SNAP.1
    }
}

/// Across its jaws.
fn in_the_mouth(body: &AnimalBody, reach: f32) -> Placement {
    let height = if body.pose == content::AnimalPose::Lie { MOUTH.1 } else { MOUTH.0 };
    let nose = (JAWS * model::direction(body.yaw)).extend(height).xzy() * reach;
    Placement::lying(body.feet + nose, body.yaw + FRAC_PI_2)
}
