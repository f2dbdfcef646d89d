//! What the wind does to light things: it blows them along, and tears them out of a hand.

use content::Material;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Hands, Item, ItemId, Place, Rolls, Snapshot, TICK_SECONDS, agility};

use crate::World;
use crate::loose::Mover;

/// The square of the m/s that shift a kilo which is spread over a square metre.
const SHIFTING: f32 = 40.0;
/// The kilos a cubic metre with which still air holds a thing back.
const AIR: f32 = 0.4;
/// Metres upwind within which a wall gives shelter, and above the thing at which the air is felt.
const LEE: (f32, f32) = (2.5, 0.3);
/// Each m/s beyond what shifts a thing gives it so many m/s² along, and at most so many upwards.
const GUSTS: (f32, f32) = (2.5, 4.0);
/// No thing gets faster than such a share of the wind.
const SLIPPING: f32 = 0.45;
/// The m/s with which it leaves the ground.
const LIFTING: f32 = 0.8;
/// What lies about and what is held is looked at once in so many ticks.
const ROUND: u32 = 15;
/// The wind lifts nothing more while so many items are moving.
const MOST_ALOFT: usize = 12;
/// A hand holds against so many m/s more than the ground does. Each further one has this chance in
/// a second of winning.
const GRIP: (f32, f32) = (3.0, 0.04);

pub fn can_blow(material: Material) -> bool {
    matches!(material, Material::Paper | Material::Plastic | Material::Cloth)
}

/// The m/s by which a wind is beyond the one that shifts a thing of so many square metres and kilos.
pub fn excess(area: f32, kilos: f32, wind: Vec2) -> Vec2 {
    let (way, speed) = wind.normalize_and_length();
    way * (speed - (SHIFTING * kilos / area).sqrt()).max(0.0)
}

/// Multiplies the chance that the wind gets the better of a hand.
pub fn carelessness(agility: space::Agility) -> f32 {
    0.5 + agility.drunk + 0.5 * agility.clumsiness
}

/// The mean of a box's faces.
fn area(size: Vec3) -> f32 {
    size.dot(size.yzx()) / 3.0
}

impl World {
    /// None under a roof, in a lee or in the forest.
    pub(crate) fn wind_at(&self, point: Vec3, snapshot: &Snapshot) -> Vec2 {
        let (wind, above) = (snapshot.weather.wind, point + Vec3::Y * LEE.1);
        let upwind = above - wind.normalize_or_zero().extend(0.0).xzy() * LEE.0;
        let is_sheltered = self.space.is_covered(point)
            || self.space.ground.surface(point.xz()) == content::site::Surface::Needles
            || self.space.solids.wall_between(above, upwind);
        if is_sheltered { Vec2::ZERO } else { wind }
    }

    /// The excess of the wind on a loose item, unless it has been blown up against something.
    fn gust_on(&self, mover: &Mover, snapshot: &Snapshot) -> Option<Vec2> {
        /// In metres.
        const SNAGGED: f32 = 0.3;
        let (at, wind) = (mover.placement.at, snapshot.weather.wind);
        let item = self.state.things.items.get(mover.id);
        let gust = match item.and_then(|item| item.blows_from(&self.content)) {
            Some(least) => wind - wind.clamp_length_max(least),
            None => excess(area(mover.size), mover.kilos, wind),
        };
        let is_light = can_blow(self.content.items[mover.kind].material);
        let way = gust.try_normalize().filter(|_| is_light)?;
        let ahead = at + way.extend(0.0).xzy() * (SNAGGED + mover.size.max_element() / 2.0);
        let is_snagged = || {
            self.space.solids.near(ahead.xz()).any(|solid| {
                solid.top > at.y
                    && solid.bottom < at.y + SNAGGED
                    && solid.distance(ahead.xz()) < 0.1
            })
        };
        (self.wind_at(at, snapshot) != Vec2::ZERO && !is_snagged()).then_some(gust)
    }

    /// A tick of the air on an item that moves: it is held back, or skips and tumbles along.
    pub(crate) fn blow_along(&self, mover: &mut Mover, snapshot: &Snapshot) {
        /// The ticks after which it is left to settle, so that others get their turn.
        const FLURRY: u16 = 150;
        let gust = self.gust_on(mover, snapshot).filter(|_| mover.moving.ticks < FLURRY);
        let Some(gust) = gust else {
            let drag = AIR * area(mover.size) * mover.moving.velocity.length() / mover.kilos;
            mover.moving.velocity /= 1.0 + drag * TICK_SECONDS;
            return;
        };
        let mut luck = snapshot.dice.rolls(snapshot.clock.tick, mover.id.0, "flutter");
        let (velocity, strength) = (&mut mover.moving.velocity, gust.length().min(3.0));
        let wanted = snapshot.weather.wind * SLIPPING + luck.in_disc() * strength;
        let level = velocity.xz().move_towards(wanted, GUSTS.0 * (1.0 + strength) * TICK_SECONDS);
        let lift = GUSTS.1 * (1.0 + strength) * luck.share().powi(2) * TICK_SECONDS;
        *velocity = level.extend(velocity.y + lift).xzy();
        let tumbling = Vec3::Y.cross(*velocity) / mover.size.max_element();
        mover.moving.spin = mover.moving.spin.lerp(tumbling, 0.3);
    }

    /// Lifts what lies about and what is held. In a calm it looks at no item.
    pub(crate) fn blow(&mut self, snapshot: &Snapshot) {
        let tick = snapshot.clock.tick;
        if !tick.0.is_multiple_of(ROUND) {
            return;
        }
        let items = &self.state.things.items;
        let kinds = snapshot.content.items.iter().filter(|(_, kind)| {
            can_blow(kind.material)
                && excess(area(kind.size), kind.kilos, snapshot.weather.wind) != Vec2::ZERO
        });
        let kinds: Vec<_> = kinds.map(|(kind, _)| kind).collect();
        // An umbrella turns inside out instead.
        let is_held = |it: &Item| {
            matches!(it.place, Place::Held(_, Hands::One(_))) && it.canopy(&self.content).is_none()
        };
        let held = items.held().filter(|(_, it)| is_held(it) && kinds.contains(&it.kind));
        let held: Vec<_> = held.map(|(id, _)| id).collect();
        let room = MOST_ALOFT - items.moving().take(MOST_ALOFT).count();
        let mut luck = snapshot.dice.rolls(tick, 0, "gust");
        let share = luck.share();
        let lying = kinds.iter().flat_map(|kind| items.of_kind_from(*kind, share).take(MOST_ALOFT));
        let lying = lying.filter(|(_, it)| matches!(it.place, Place::Loose { moving: None, .. }));
        // A hat that has stopped bowling stays down, or nobody would ever catch theirs.
        let lying = lying.filter(|(_, it)| !it.is_a_hat(&self.content));
        for id in luck.choose_multiple(lying.map(|it| it.0), room) {
            if let Some(gust) = self.mover(id).and_then(|it| self.gust_on(&it, snapshot)) {
                self.stir(id, gust.clamp_length_max(1.0).extend(LIFTING).xzy(), Vec3::ZERO);
            }
        }
        held.into_iter().for_each(|id| _ = self.snatch(id, snapshot));
    }

    fn snatch(&mut self, id: ItemId, snapshot: &Snapshot) -> Option<()> {
        let facts = self.facts(snapshot);
        let (&Item { size, place, .. }, held) = (facts.item(id).ok()?, facts.placement(id).ok()?);
        let who = place.person()?;
        let gust = excess(area(size), facts.items().kilos(id), self.wind_at(held.at, snapshot));
        let carelessness = carelessness(agility(who, facts.bodies.get(who)?, snapshot));
        let risk = (gust.length() - GRIP.0) * GRIP.1 * carelessness * ROUND as f32 * TICK_SECONDS;
        let tick = snapshot.clock.tick;
        snapshot.dice.rolls(tick, id.0, "snatch").chance(risk).then_some(())?;
        self.let_fall(who, id, gust.clamp_length_max(3.0).extend(2.0).xzy(), snapshot);
        self.remark(who, "snatched", tick);
        Some(())
    }
}
