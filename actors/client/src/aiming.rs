//! Where a player looks: the things in reach by how well they lie in view, and the point aimed at.

use content::{Camera, Pouring, Source, Verb, Whereto};
use glam::{Vec3, Vec3Swizzles};
use model::{Body, Deed, Hand, PersonId, Stream, Target};
use space::Owner;
use verbs::{Attempt, Facts, Sighting};

/// Metres above the feet.
const EYES: f32 = 1.55;
/// The camera looks nearly level while a person looks at their work, so the gaze goes down by these
/// radians, and by this share more than the camera tilts.
const GAZE: (f32, f32) = (0.32, 1.5);
/// Radians to either side within which a thing counts as in front.
const CONE: f32 = 0.7;
/// Metres from the feet, level and upwards, within which it counts anyway.
const UNDERFOOT: f32 = 0.45;
/// What a radian above or below the gaze, and a metre of distance, count beside a radian to the side.
const WEIGHTS: (f32, f32) = (0.4, 0.14);
/// What is added for an animal, so that one that tags along does not take the clicks from the work.
const AT_HEEL: f32 = 0.35;
/// Metres up to which the camera's middle is followed, and within which a wall there is meant.
const SIGHT: (f32, f32) = (30.0, 6.0);
/// Metres ahead at which the gaze ends at the latest.
const AT_HAND: f32 = 1.6;
/// Radians and metres by which a stream may be aimed beside flames, and still go to them.
const FORGIVEN: (f32, f32) = (0.25, 0.7);
/// Metres that the arm and the fall from it add to a stream's range.
const ARM_AND_FALL: f32 = 1.0;

/// From where, and which way, a player looks.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub facts: Facts<'a>,
    pub who: PersonId,
    pub body: &'a Body,
    pub camera: Camera,
}

/// In metres from the feet.
fn range(pouring: Pouring) -> f32 {
    pouring.speed.powi(2) / Stream::GRAVITY + ARM_AND_FALL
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

    /// Where a stream without a target goes: to flames, or as far towards the picture's middle as it can.
    pub fn landing(&self, deed: Deed) -> Option<Vec3> {
        let (far, range) = (self.far_point(), range(self.aimed_pouring(deed)?));
        let furthest = self.body.at().move_towards(far.xz(), range).extend(self.body.feet.y).xzy();
        let is_in_range = far.xz().distance(self.body.at()) <= range;
        let point =
            if is_in_range { far } else { furthest.with_y(self.facts.space.floor_under(furthest)) };
        Some(self.flames_for(deed).map_or(point, |flames| flames.at))
    }

    fn aimed_pouring(&self, deed: Deed) -> Option<Pouring> {
        let Verb::Pour(pouring) = self.facts.content.tasks.get(deed.task)?.verb else {
            return None;
        };
        (deed.target.is_none() && pouring.over != Whereto::Oneself).then_some(pouring)
    }

    /// The fire, or the person on fire, that such a stream is meant for.
    pub fn flames_for(&self, deed: Deed) -> Option<Sighting> {
        let (Self { facts, who, body, .. }, pouring) = (*self, self.aimed_pouring(deed)?);
        let fires = facts.things.fires.iter().filter(|(_, fire)| fire.is_hot());
        let fires = fires.map(|(id, fire)| (Target::Item(*id), fire.at));
        let is_water = pouring.from == Source::Hand;
        let people = facts.things.ablaze.keys().filter(|it| is_water && **it != who);
        let people = people.filter_map(|it| {
            Some((Target::Person(*it), facts.point_on(Target::Person(*it), body.feet)?))
        });
        let meant = fires.chain(people).filter_map(|(target, at)| {
            let (way, metres) = (at.xz() - body.at()).normalize_and_length();
            let aside = self.forward().xz().angle_to(way).abs();
            let is_meant = metres < range(pouring) + FORGIVEN.1
                && aside < FORGIVEN.0 + FORGIVEN.1.atan2(metres);
            (is_meant && !facts.space.solids.wall_between(self.eyes(), at))
                .then_some((aside, Sighting { target: Some(target), at }))
        });
        meant.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
    }

    /// The best first, each with its radians off the gaze.
    pub fn in_view(&self) -> Vec<(f32, Sighting)> {
        let mut ranked: Vec<_> = self.candidates().filter_map(|it| self.rank(it)).collect();
        ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
        ranked
    }

    /// Its nearest point, whichever way they look.
    pub fn within_reach(&self, target: Target) -> Option<Sighting> {
        let at = self.facts.point_on(target, self.body.feet + Vec3::Y)?;
        (at.xz().distance(self.body.at()) <= Attempt::RANGE)
            .then_some(Sighting { target: Some(target), at })
    }

    /// Where their gaze ends, unless the `far` point is on a wall before them.
    pub fn near_point(&self, far: Vec3) -> Vec3 {
        let (from, way, space) = (self.eyes(), self.gaze(), self.facts.space);
        if far.y > space.floor_under(far) + 0.3 && far.xz().distance(self.body.at()) < SIGHT.1 {
            return far;
        }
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
        let aside = if metres < UNDERFOOT && at.y < self.body.feet.y + UNDERFOOT {
            ahead.angle_to(way).abs().min(CONE)
        } else {
            ahead.angle_to(way).abs()
        };
        let above = ((at.y - eyes.y).atan2(metres) - gaze.y.asin()).abs();
        let is_in_sight =
            || !self.facts.space.solids.wall_between(eyes, at.move_towards(eyes, 0.2));
        let at_heel = AT_HEEL * f32::from(matches!(target, Target::Animal(_)));
        let is_on_this_storey = (at.y - eyes.y).abs() < 2.6;
        (aside <= CONE && metres <= Attempt::RANGE && is_on_this_storey && is_in_sight()).then_some(
            (
                aside + WEIGHTS.0 * above + WEIGHTS.1 * metres + at_heel,
                Sighting { target: Some(target), at },
            ),
        )
    }

    fn eyes(&self) -> Vec3 {
        self.body.feet + Vec3::Y * EYES
    }

    pub fn forward(&self) -> Vec3 {
        (self.camera.target - self.camera.eye).normalize_or(Vec3::Z)
    }

    fn gaze(&self) -> Vec3 {
        let way = self.forward();
        let (down, level) = (GAZE.0 - GAZE.1 * way.y.asin()).clamp(-0.8, 1.35).sin_cos();
        (way.xz().normalize_or(glam::Vec2::Y) * level).extend(-down).xzy()
    }
}
