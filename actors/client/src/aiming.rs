//! What the player means: the thing in reach that lies best in view, and what each button would do.

use content::{Button, Camera, Footing, TAGS};
use glam::{Vec3, Vec3Swizzles};
use model::{Body, Hand, Mark, PersonId, Target};
use space::Owner;
use verbs::{Attempt, Facts, Offer, Sighting};

/// Metres above the feet.
const EYES: f32 = 1.55;
/// The camera looks nearly level while a person looks at their work, so the gaze goes down by these
/// radians, and by this share more than the camera tilts.
const GAZE: (f32, f32) = (0.32, 1.5);
/// Radians to either side within which a thing counts as in front.
const CONE: f32 = 0.7;
/// Metres within which it counts anyway.
const UNDERFOOT: f32 = 0.45;
/// What a radian above or below the gaze, and a metre of distance, count beside a radian to the side.
const WEIGHTS: (f32, f32) = (0.4, 0.14);
/// What is taken off for a thing that is marked already, that can be worked, and that the tool in hand is for.
const BONUSES: (f32, f32, f32) = (0.06, 0.05, 0.22);
/// Of the best things, so many are looked at closely.
const CANDIDATES: usize = 6;
/// Metres up to which the camera's middle is followed, and within which a wall there is meant.
const SIGHT: (f32, f32) = (30.0, 6.0);
/// Metres ahead at which the gaze ends at the latest.
const AT_HAND: f32 = 1.6;

/// From where, and which way, a player looks.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub facts: Facts<'a>,
    pub who: PersonId,
    pub body: &'a Body,
    pub camera: Camera,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub sighting: Option<Sighting>,
    /// The higher ranks first.
    pub offers: Vec<Offer>,
}

impl Outlook<'_> {
    /// Where the middle of the picture meets something beyond the player.
    pub fn far_point(&self) -> Vec3 {
        let way = self.forward();
        let from = self.camera.eye + way * (self.eyes() - self.camera.eye).dot(way).max(0.0);
        let space = self.facts.space;
        let point = from + way * space.sweep(from, from + way * SIGHT.0, 0.0);
        space.ground.confine(point.xz(), 1.0).extend(point.y).xzy()
    }

    pub fn focus(&self, before: Option<Target>) -> Focus {
        let ranked = self.candidates().filter_map(|target| self.rank(target));
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
        let foci = ranked.into_iter().filter_map(|(rank, sighting)| {
            let mut offers = self.facts.offers(self.who, sighting);
            offers.retain(|offer| {
                offer.deed.target == sighting.target && offer.button != Button::Pocket
            });
            let bonus = self.bonus(&offers) + BONUSES.0 * f32::from(sighting.target == before);
            (!offers.is_empty()).then_some((rank - bonus, sighting, offers))
        });
        let best = foci.take(CANDIDATES).min_by(|one, other| one.0.total_cmp(&other.0));
        let (sighting, mut offers) = best.map(|it| (Some(it.1), it.2)).unwrap_or_default();
        offers.extend(self.offers_without_target());
        offers.sort_by_key(|offer| -self.facts.content.tasks[offer.deed.task].rank);
        Focus { sighting, offers }
    }

    /// What they step up to goes by their gaze, and what they throw or spray by the camera.
    fn offers_without_target(&self) -> impl Iterator<Item = Offer> {
        let (far, space) = (self.far_point(), self.facts.space);
        let is_a_wall =
            far.y > space.floor_under(far) + 0.3 && far.xz().distance(self.body.at()) < SIGHT.1;
        let near = if is_a_wall { far } else { self.near_point() };
        [(near, true), (far, false)].into_iter().flat_map(move |(at, steps_up)| {
            let offers = self.facts.offers(self.who, Sighting { target: None, at });
            offers.into_iter().filter(move |offer| {
                let footing = self.facts.content.tasks[offer.deed.task].footing;
                steps_up == matches!(footing, Footing::Near | Footing::At(_))
            })
        })
    }

    fn near_point(&self) -> Vec3 {
        let (from, way, space) = (self.eyes(), self.gaze(), self.facts.space);
        let metres = (AT_HAND / way.xz().length()).min(2.0 * EYES);
        let met = space.sweep(from, from + way * metres, 0.0);
        let point = from + way * met;
        if met < metres {
            point
        } else {
            point.with_y(space.floor_under(point.with_y(self.body.feet.y)))
        }
    }

    fn candidates(&self) -> impl Iterator<Item = Target> {
        let Self { facts, who, body, .. } = *self;
        let (at, range) = (body.at(), Attempt::RANGE);
        let is_near = move |place: glam::Vec2| place.distance_squared(at) < range * range;
        let items = facts.items().near(at, range).into_iter().map(|(id, _)| Target::Item(id));
        let plants = facts.space.solids.within((at - range, at + range)).filter_map(|solid| {
            match solid.owner {
                Owner::Plant(id) => Some(Target::Plant(id)),
                _ => None,
            }
        });
        let fixtures = facts
            .space
            .fixtures
            .iter()
            .filter(move |(_, it)| !it.stations.is_empty() && it.plot.distance(at) < range);
        let has_something =
            [Hand::Left, Hand::Right].iter().any(|it| facts.items().in_hand(who, *it).is_some());
        let people = has_something.then(|| facts.bodies.iter()).into_iter().flatten();
        let people = people.filter(move |(id, it)| *id != who && !it.hidden && is_near(it.at()));
        let animals = facts.snapshot.world.animals.iter().filter(move |it| is_near(it.at()));
        (items.chain(plants))
            .chain(fixtures.map(|(id, _)| Target::Fixture(id)))
            .chain(people.map(|(id, _)| Target::Person(id)))
            .chain(animals.map(|it| Target::Animal(it.who)))
    }

    /// The lower, the better it lies in view. None if it is not in front.
    fn rank(&self, target: Target) -> Option<(f32, Sighting)> {
        let (eyes, gaze, ahead) = (self.eyes(), self.gaze(), self.gaze().xz().normalize());
        let in_gaze = |point: Vec3| {
            eyes + gaze * (point - eyes).xz().dot(ahead).max(0.3) / gaze.xz().length()
        };
        let first = self.facts.point_on(target, self.body.feet + Vec3::Y)?;
        let at = (0..2).try_fold(first, |point, _| self.facts.point_on(target, in_gaze(point)))?;
        let (way, metres) = (at - eyes).xz().normalize_and_length();
        let aside = if metres < UNDERFOOT {
            ahead.angle_to(way).abs().min(CONE)
        } else {
            ahead.angle_to(way).abs()
        };
        let above = ((at.y - eyes.y).atan2(metres) - gaze.y.asin()).abs();
        let is_in_sight =
            || !self.facts.space.solids.wall_between(eyes, at.move_towards(eyes, 0.2));
        let is_on_this_storey = (at.y - eyes.y).abs() < 2.6;
        (aside <= CONE && metres <= Attempt::RANGE && is_on_this_storey && is_in_sight()).then_some(
            (aside + WEIGHTS.0 * above + WEIGHTS.1 * metres, Sighting { target: Some(target), at }),
        )
    }

    fn bonus(&self, offers: &[Offer]) -> f32 {
        let worth = |offer: &Offer| {
            let with = &self.facts.content.tasks[offer.deed.task].with;
            let takes_a_tool = with.iter().any(|tag| ![TAGS.item, TAGS.nothing].contains(tag));
            if takes_a_tool { BONUSES.2 } else { BONUSES.1 }
        };
        offers.iter().filter(|offer| offer.refusal.is_none()).map(worth).fold(0.0, f32::max)
    }

    fn eyes(&self) -> Vec3 {
        self.body.feet + Vec3::Y * EYES
    }

    fn forward(&self) -> Vec3 {
        (self.camera.target - self.camera.eye).normalize_or(Vec3::Z)
    }

    fn gaze(&self) -> Vec3 {
        let way = self.forward();
        let (down, level) = (GAZE.0 - GAZE.1 * way.y.asin()).clamp(-0.8, 1.35).sin_cos();
        (way.xz().normalize_or(glam::Vec2::Y) * level).extend(-down).xzy()
    }
}

impl Focus {
    pub fn target(&self) -> Option<Target> {
        self.sighting?.target
    }

    pub fn offer(&self, button: Button, hand: Option<Hand>) -> Option<Offer> {
        Offer::of(&self.offers, button, hand)
    }

    /// What is being worked on stays marked. A bare point is marked for a click that aims at it.
    pub fn mark(&self, outlook: &Outlook) -> Option<Mark> {
        let Outlook { facts, who, .. } = *outlook;
        let is_on_them = |at: Vec3| at.xz().distance(outlook.body.at()) < 0.2;
        let work = facts.things.works.get(&who).map(|work| work.deed);
        let click = self.offer(Button::Use, None).filter(|it| it.refusal.is_none());
        let deed =
            work.or_else(|| facts.check(who, click?.deed).ok()).filter(|deed| !is_on_them(deed.at));
        let deed = deed.filter(|deed| {
            deed.target.is_some() || work.is_some_and(|it| it.keep_on) || self.sighting.is_none()
        });
        let seen = self
            .sighting
            .filter(|_| work.is_none())
            .map(|it| Mark { target: it.target, at: it.at });
        deed.map(|deed| Mark { target: deed.target, at: deed.at }).or(seen)
    }
}
