//! What a newcomer might miss. Each is told once, when it fits and nothing else is worth telling.

use std::collections::BTreeSet;
use std::ops::Range;

use content::{Id, ItemKind};
use glam::{Vec2, Vec3Swizzles};

use super::bearing::nearest;
use super::storm::doors;
use super::{Hint, Outlook, Topic};

/// Seconds for which a tip stays, that pass from its start until the next may come, and
/// between two looks for one that fits.
const TELLING: f64 = 9.0;
const APART: f64 = 25.0;
const PONDERING: f64 = 1.0;
/// Seconds at the start in which the programme has the line to itself.
const SETTLING_IN: f64 = 12.0;
/// Metres from which each sight is worth a walk, and not in plain view anyway.
const TO_THE_COURSE: Range<f32> = 8.0..70.0;
const TO_THE_FIRE: Range<f32> = 6.0..80.0;
const TO_THE_HOUSE: Range<f32> = 3.0..30.0;
/// From 0 to 1: how wet, dirty or winded the player is, or how worn the grass, to be told of it.
const PLAIN_TO_SEE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Winded,
    Wet,
    Dirty,
    Fire,
    Course,
    House,
    Path,
    Lead(Id<ItemKind>),
}

impl Tip {
    /// Those that pass soonest come first, then the leads, and the sights last.
    const PASSING: [Self; 4] = [Self::Winded, Self::Wet, Self::Dirty, Self::Fire];
    const SIGHTS: [Self; 3] = [Self::Course, Self::House, Self::Path];

    fn hint(self, outlook: &Outlook) -> Option<Hint> {
        let Outlook { snapshot, content, texts, body, .. } = *outlook;
        let (world, at, topic) = (&snapshot.world, body.at(), Topic::Tip(self));
        let remark =
            |key, level: f32| (level > PLAIN_TO_SEE).then(|| Hint::new(topic, texts.get(key)));
        let sight = |key, metres: Range<f32>, places: &mut dyn Iterator<Item = Vec2>| {
            let place = nearest(places.map(|place| (place.distance(at), place)))?;
            metres.contains(&place.distance(at)).then(|| outlook.directions(topic, key, &[], place))
        };
        match self {
            Self::Lead(kind) => super::leads::to(kind, topic, outlook),
            Self::Winded => remark("tip.winded", body.condition.winded),
            Self::Wet => remark("tip.wet", body.condition.wet),
            Self::Dirty => remark("tip.dirty", body.condition.dirty),
            Self::Path => remark("tip.path", world.wear.at(at)),
            Self::Fire => {
                sight("tip.fire", TO_THE_FIRE, &mut world.things.burning().map(|it| it.at.xz()))
            }
            Self::Course => {
                let starts = &mut content.site.lanes.iter().map(|lane| lane.from);
                sight("tip.course", TO_THE_COURSE, starts).filter(|_| snapshot.weather.sun.y > 0.0)
            }
            Self::House => {
                let houses = content.site.buildings.values().filter(|it| it.cellar.is_some());
                sight("tip.house", TO_THE_HOUSE, &mut houses.flat_map(doors))
                    .filter(|_| outlook.building().is_none())
            }
        }
    }
}

#[derive(Default)]
pub struct Tips {
    /// The last is the latest.
    told: Vec<Tip>,
    found: BTreeSet<Id<ItemKind>>,
    /// When that began, on the presentation's clock.
    since: Option<f64>,
    /// Until when none is looked for, since none did fit.
    idle_until: f64,
}

impl Tips {
    pub(super) fn have_begun(&self) -> bool {
        !self.told.is_empty()
    }

    /// Nobody needs the way to what they have found by themselves.
    pub(super) fn notice_hands(&mut self, outlook: &Outlook) {
        let theirs = outlook.snapshot.world.things.items.on(outlook.who);
        self.found.extend(theirs.map(|(_, item)| item.kind));
    }

    /// For a moment at which the line has room for one.
    pub(super) fn tell(&mut self, outlook: &Outlook, seconds: f64) -> Option<Hint> {
        let passed = seconds - *self.since.get_or_insert(seconds + SETTLING_IN - APART);
        if passed < APART {
            return self.told.last().filter(|_| passed < TELLING)?.hint(outlook);
        }
        if seconds < self.idle_until {
            return None;
        }
        let kinds = outlook.content.items.iter().map(|(kind, _)| kind);
        let leads = kinds.filter(|kind| !self.found.contains(kind)).map(Tip::Lead);
        let all = Tip::PASSING.into_iter().chain(leads).chain(Tip::SIGHTS);
        let mut untold = all.filter(|tip| !self.told.contains(tip));
        let Some((tip, hint)) = untold.find_map(|tip| Some((tip, tip.hint(outlook)?))) else {
            self.idle_until = seconds + PONDERING;
            return None;
        };
        self.told.push(tip);
        self.since = Some(seconds);
        Some(hint)
    }
}
