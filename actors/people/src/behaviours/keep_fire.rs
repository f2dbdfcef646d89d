//! Keeps the fire going through the evening: fetches wood, puts it on and lights it.

use content::{Feed, Id};
use glam::Vec3Swizzles;
use model::{Fire, Item, ItemId, Role};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending};
use crate::claims::Claim;
use crate::jobs::hearth;
use crate::situation::Situation;
use crate::steps::{Borrow, Chore, Chores};

/// The kilos of fuel below which the crew minds, below which a guest does, and that are enough.
const LOW: f32 = 11.0;
const DYING: f32 = 4.0;
const PLENTY: f32 = 15.0;
/// Metres from which it draws the crew: when it is only low, and when it is out or dying.
const DRAW: (f32, f32) = (12.0, 150.0);
/// The same for a guest.
const IN_SIGHT: f32 = 25.0;
/// The hours between which nobody bothers.
const SMALL_HOURS: std::ops::Range<f32> = 3.5..12.0;
/// The hour from which one that burns is kept going until dusk.
const TEATIME: f32 = 17.0;
/// The chance in each thought that one of the crew who loves the job looks at it, and that a guest does.
const GLANCING: (f32, f32) = (0.6, 0.05);
/// Metres round the fire within which they look for a lighter.
const SEARCH: f32 = 45.0;
/// They leave it after so many chores.
const MOST_CHORES: u16 = 24;
/// One person at a time sees to the fire.
pub const STOKER: Claim = Claim::sole("stoker");

#[derive(Clone, Serialize, Deserialize)]
pub struct KeepFire {
    fire: ItemId,
    #[serde(default)]
    chores: Chores,
    #[serde(default)]
    borrow: Borrow,
    /// Nobody has lent them a lighter, so they look for a spare one.
    #[serde(default)]
    has_asked_in_vain: bool,
}

/// None once there is nothing more that they can do.
fn next(now: &Situation, id: ItemId) -> Option<Chore> {
    let fire = now.things().fires.get(&id)?;
    if fire.is_hot() || now.in_hand("fuel").is_some() {
        return hearth::feed(now, id, PLENTY);
    }
    if now.facts().lighter_of(now.who, Id::new("lighter")).is_err() {
        let spare = now.nearest_to(fire.at.xz(), SEARCH, "lighter", |it| it.item.portions > 0)?;
        return Some(Chore::take(spare.id, now));
    }
    if hearth::lacks_tinder(now, id, fire) {
        return hearth::feed(now, id, PLENTY);
    }
    (!now.snapshot.weather.is_pouring()).then(|| Chore::task("light_fire").on(id).into())
}

/// Guests do not ask round for one.
fn needs_a_flame(now: &Situation, fire: &Fire) -> bool {
    !now.is_a_guest() && !fire.is_hot() && now.in_hand("fuel").is_none()
}

fn minds(now: &Situation, fire: &Fire) -> bool {
    let (dusk, is_crew) = (now.snapshot.weather.dusk(), now.body.role == Role::Crew);
    let is_dire = !fire.lit || fire.fuel < DYING;
    let minds = if is_crew { is_dire || fire.fuel < LOW } else { is_dire && dusk >= 1.0 };
    let draw = match is_crew {
        true if now.has_duty("fire") => DRAW.1,
        true if is_dire => DRAW.0.max(DRAW.1 * dusk),
        true => DRAW.0,
        false => IN_SIGHT,
    };
    fire.feed == Feed::Fuel && minds && fire.at.xz().distance(now.body.at()) < draw
}

impl Behaviour for KeepFire {
    const NAME: &'static str = "keep_fire";
    const ABOUT: &'static str =
        "Fetches wood for the fire in the evening, puts it on and lights it";
    const PARTS: Parts = Parts::WORK;
    const FOR_GUESTS: bool = true;
    const JOB: Option<&'static str> = Some("fire");

    /// Whatever the working hours, and on a day off too.
    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let weather = &now.snapshot.weather;
        let burns_early =
            || now.hour() >= TEATIME && now.things().burning().any(|it| it.feed == Feed::Fuel);
        let is_time = !SMALL_HOURS.contains(&now.hour()) && (weather.dusk() > 0.0 || burns_early());
        (is_time && !weather.is_pouring() && !now.body.hidden).then_some(())?;
        let (id, fire) = now.things().fires.iter().find(|(_, fire)| minds(now, fire))?;
        let glancing =
            if now.is_a_guest() { GLANCING.1 } else { GLANCING.0 * now.liking("fire").powi(3) };
        let looks = now.has_duty("fire") || now.roll(Self::NAME) < glancing;
        (looks && !now.is_on_a_break() && now.is_free(STOKER)).then_some(())?;
        let could_borrow = || {
            needs_a_flame(now, fire)
                && now.usable_on(now.who, "lighter").is_none()
                && Borrow::lender(now, "lighter").is_some()
        };
        (next(now, *id).is_some() || could_borrow()).then_some(())?;
        let (chores, borrow) = Default::default();
        Offer::new(1.3, "fire", Self { fire: *id, chores, borrow, has_asked_in_vain: false })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let fire = now.things().fires.get(&self.fire).ok_or(Pending::Never)?;
        if needs_a_flame(now, fire) && !self.has_asked_in_vain {
            match self.borrow.step(now, "lighter") {
                Err(Pending::Never) => self.has_asked_in_vain = true,
                outcome => outcome?,
            }
        }
        let (fire, goes_on) = (self.fire, self.chores.done < MOST_CHORES);
        self.chores.step(now, |now| next(now, fire).filter(|_| goes_on))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        self.chores.claims().chain([STOKER])
    }

    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("fuel", item)
    }
}
