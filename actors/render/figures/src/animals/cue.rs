//! All that a painter knows of an animal at one instant, with what changes at a stroke eased.

use bytemuck::{Pod, Zeroable};
use content::Species;
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};
use model::{AnimalBody, Attention, Dice, Moment, Rolls, TICK_SECONDS, Tick};
use space::Space;

use crate::bone::Bone;
use crate::mix::{arch, mix_numbers, ramp, wave};

/// After this many seconds without a frame, the last one is forgotten.
const FORGOTTEN: f32 = 0.2;
/// The share of a lag that is made up each second: in most things, and in following the floor.
const EASING: f32 = 11.0;
const CLIMBING: f32 = 30.0;
/// Metres above their feet at which an animal looks at somebody.
const FACE: f32 = 1.3;
/// Metres by which the floor under a foot may differ from that under the body.
const HIGHEST_STEP: f32 = 0.26;
/// Metres by which a leg can make up for uneven ground.
const LEEWAY: f32 = 0.055;
/// Seconds that a bark or a cluck takes.
const CRY: f32 = 0.25;

/// What the world changes from one tick to the next.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Drift {
    /// In m/s: of the body, and what its feet have to make up.
    pub speed: f32,
    pub tread: f32,
    /// In radians a second, to the left.
    pub turning: f32,
    /// Degrees to the left and up to what it attends to, and from 0 to 1 how much it does.
    pub gaze: Vec2,
    pub attends: f32,
    pub joy: f32,
}

pub struct Cue<'a> {
    pub body: AnimalBody,
    pub species: &'a Species,
    pub drift: Drift,
    /// Under its middle, along the slope.
    pub ground: Bone,
    /// The degrees by which that rises from its tail to its nose.
    pub slope: f32,
    /// Seconds of the game since the last frame, if there was one.
    pub elapsed: Option<f32>,
    /// Seconds of the game since it took its pose.
    pub posed: f32,
    /// From 0 up to 1 and back over a bark or a cluck.
    pub cry: f32,
    space: &'a Space,
    /// The presentation's clock, offset so that no two animals keep time.
    seconds: f64,
    number: u32,
}

/// A record of numbers that follows its aim with a little lag.
struct Eased<T>(Option<T>);

impl<T> Default for Eased<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Pod> Eased<T> {
    fn follow(&mut self, aim: T, elapsed: Option<f32>, rate: f32) -> T {
        let eased = |(last, elapsed): (T, f32)| mix_numbers(aim, last, (-rate * elapsed).exp());
        *self.0.insert(self.0.zip(elapsed).map_or(aim, eased))
    }
}

#[derive(Default)]
pub struct Recall {
    /// Of the game, at the last frame.
    seconds: Option<f64>,
    drift: Eased<Drift>,
    footing: Eased<[f32; 2]>,
}

impl Recall {
    /// `size` scales the whole animal.
    pub fn cue<'a>(
        &mut self,
        moment: &'a Moment,
        body: &AnimalBody,
        number: u32,
        size: f32,
    ) -> Cue<'a> {
        let snapshot = &moment.snapshot;
        let (species, space) =
            (snapshot.content.fauna.species_of(body.who), &*snapshot.world.space);
        let body = body.during_tick(moment.share, species);
        let now = snapshot.clock.tick.seconds() - f64::from((1.0 - moment.share) * TICK_SECONDS);
        let elapsed = self.seconds.replace(now).map(|last| (now - last) as f32);
        let elapsed = elapsed.filter(|elapsed| (0.0..FORGOTTEN).contains(elapsed));
        let since = |tick: Tick| (now - tick.seconds()) as f32;

        let drift = self.drift.follow(drift(moment, &body, species), elapsed, EASING);
        let [height, slope] =
            self.footing.follow(footing(space, &body, species), elapsed, CLIMBING);
        let level = Bone { origin: body.feet, axes: Mat3::from_rotation_y(body.yaw), scale: size };
        Cue {
            ground: level.child(body.feet.with_y(height), Vec3::Y * -slope),
            slope,
            posed: since(body.pose_since),
            cry: body.cried.map_or(0.0, |tick| arch(since(tick) / CRY).max(0.0)),
            seconds: moment.seconds + 3.71 * f64::from(number),
            body,
            species,
            drift,
            elapsed,
            space,
            number,
        }
    }
}

fn drift(moment: &Moment, body: &AnimalBody, species: &Species) -> Drift {
    let world = &moment.snapshot.world;
    let point = body.wish.attention.and_then(|attention| match attention {
        Attention::Point(point) => Some(point),
        Attention::Person(who) => Some(world.bodies.get(who)?.feet + Vec3::Y * FACE),
    });
    let gaze = point.map_or(Vec2::ZERO, |point| {
        let offset = point - body.feet - Vec3::Y * species.reach * 0.7;
        let left = model::turn_towards(body.yaw, model::yaw(offset.xz()));
        Vec2::new(left, offset.y.atan2(offset.xz().length())).map(f32::to_degrees)
    });
    // What is right behind it is let be, or its head would whip from one side to the other.
    let attends = if point.is_some() { 1.0 - ramp(125.0, 165.0, gaze.x.abs()) } else { 0.0 };
    Drift {
        speed: body.speed(),
        tread: body.tread(species),
        turning: body.turned / TICK_SECONDS,
        gaze: gaze * attends,
        attends,
        joy: body.wish.joy,
    }
}

/// The height and the slope in degrees of the line that best fits the floor along its length, so that
/// stairs are a ramp.
fn footing(space: &Space, body: &AnimalBody, species: &Species) -> [f32; 2] {
    let places = [-0.6, -0.36, -0.12, 0.12, 0.36, 0.6].map(|share| share * species.reach);
    let ahead = model::direction(body.yaw);
    let sum = |of: &dyn Fn(f32) -> f32| places.into_iter().map(of).sum::<f32>();
    let rise = |place: f32| floor(space, body, body.at() + ahead * place) - body.feet.y;
    let gradient = sum(&|place| place * rise(place)) / sum(&|place| place * place);
    [body.feet.y + sum(&rise) / places.len() as f32, gradient.atan().to_degrees()]
}

/// Beside a ledge, it is the height of the ledge.
fn floor(space: &Space, body: &AnimalBody, point: Vec2) -> f32 {
    let height = space.floor_height(point);
    if (height - body.feet.y).abs() < HIGHEST_STEP { height } else { body.feet.y }
}

impl Cue<'_> {
    /// The height of what a foot would stand on, as far as its leg reaches.
    pub fn floor(&self, point: Vec2) -> f32 {
        let Bone { origin, axes, .. } = self.ground;
        let ramp = origin.y - axes.y_axis.xz().dot(point - origin.xz()) / axes.y_axis.y;
        floor(self.space, &self.body, point).clamp(ramp - LEEWAY, ramp + LEEWAY)
    }

    /// From 0 up to 1, so many times a second.
    pub fn cycle(&self, hertz: f32) -> f32 {
        (self.seconds * f64::from(hertz)).fract() as f32
    }

    /// From -1 to 1, so many times a second, and late by a share of a period.
    pub fn beat(&self, hertz: f32, late: f32) -> f32 {
        wave(self.cycle(hertz) - late)
    }

    /// From -1 to 1. It holds for a `spell` of seconds, and takes `change` of them to the next.
    pub fn whim(&self, about: &str, spell: f32, change: f32) -> f32 {
        let spells = self.seconds / f64::from(spell);
        let roll = |count| Dice(0).rolls(Tick(count), self.number, about).between(-1.0, 1.0);
        let (last, next) = (roll(spells as u32), roll(spells as u32 + 1));
        last + (next - last) * ramp(0.0, change, spells.fract() as f32 * spell)
    }

    /// 1 in the middle of a blink.
    pub fn blink(&self) -> f32 {
        const BLINK: f32 = 0.18;
        let shut = |period: f32| arch(self.cycle(period.recip()) * period / BLINK).max(0.0);
        shut(3.7).max(shut(5.9))
    }
}
