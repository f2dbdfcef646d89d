//! One file for each [`Fall`], with one function that writes its keys up to the lying still.

mod crumple;
mod dive;
mod flat;
mod knees;
mod roll;
mod seat;
mod teeter;
mod twist;

use glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use model::Body;
use space::{Fall, Tumble};

use super::rising::Rising;
use super::{Key, Performer, Script};
use crate::expression::Expression;
use crate::mix::{Mix, gently, ramp};
use crate::posture::{Arm, LEFT, Leg, RIGHT};

const STARTLED: Expression =
    Expression { gape: 0.7, lids: 1.0, brow_lift: 1.0, smile: -0.3, ..Expression::WORRIED };
const WINCING: Expression =
    Expression { gape: 0.3, lids: 0.0, smile: -0.9, ..Expression::MISERABLE };
/// Thrown out to break a fall.
const REACHING: Arm = Arm::to(0.27, 0.36, 0.44, 40.0).hand(75.0, -45.0, 0.05);
const GUARDING: Arm = Arm::to(0.24, 0.26, 0.24, 35.0).hand(75.0, -50.0, 0.1);
const FLUNG: Arm = Arm::to(0.57, 0.3, 0.12, 45.0).hand(50.0, -25.0, 0.05);
/// In m/s.
const SPRINTING: f32 = 4.5;

pub fn script<'a>(tumble: &Tumble, who: Performer<'a>) -> Script<'a> {
    let mut falling =
        Falling { script: Script::new(who, tumble.from, tumble.ahead), tumble, lagging: 0.0 };
    falling.script.take_over(0.3, (tumble.velocities[0] + 0.6 * tumble.charge).dot(tumble.ahead));
    if tumble.charge != Vec2::ZERO {
        falling.meet_the_blow();
    }
    falling.script.shortest_step = 0.1;
    // A sprinter's feet have no strength to spare for a jolt, nor their knees for a rush half-way.
    if tumble.velocities[0].length() > SPRINTING {
        falling.script.step_easing = |share| ramp(0.0, 1.0, share).mix(gently(share), 0.5);
    }

    falling.at(0.15).face(STARTLED).knee(LEFT, 8.0).knee(RIGHT, 8.0);
    match tumble.fall {
        Fall::Stumble => teeter::stumble(&mut falling),
        Fall::Stagger => teeter::stagger(&mut falling),
        Fall::Reel => teeter::reel(&mut falling),
        Fall::Flat => flat::write(&mut falling),
        Fall::Knees => knees::write(&mut falling),
        Fall::Twist => twist::write(&mut falling),
        Fall::Dive => dive::write(&mut falling),
        Fall::Roll => roll::write(&mut falling),
        Fall::Seat => seat::write(&mut falling),
        Fall::Crumple => crumple::write(&mut falling),
    }
    if tumble.fall.goes_down() {
        falling.dust_off();
    }
    falling.script
}

/// The gait beneath a blow goes on as if nothing had happened, for as long as it shows.
pub fn beneath(tumble: &Tumble, seconds: f32, body: &mut Body) {
    if tumble.charge != Vec2::ZERO && seconds < 0.4 {
        body.velocity = (tumble.velocities[0] + tumble.charge).extend(0.0).xzy();
    }
}

/// A script whose keys go along with the body.
struct Falling<'t, 'a> {
    script: Script<'a>,
    tumble: &'t Tumble,
    /// The metres by which the feet come down short of the body.
    lagging: f32,
}

impl<'a> Falling<'_, 'a> {
    fn place(&self, seconds: f32) -> Vec3 {
        self.script.local(self.tumble.feet(seconds))
    }

    /// In the model's m/s.
    fn velocity(&self, seconds: f32) -> Vec3 {
        (self.place(seconds + 0.05) - self.place(seconds)) / 0.05
    }

    /// A key that is written from where the body has got to.
    fn at(&mut self, seconds: f32) -> Key<'_, 'a> {
        let place = self.place(seconds);
        self.script.at(seconds).from(place).draped()
    }

    /// One that is written from where it comes to lie.
    fn down(&mut self, seconds: f32) -> Key<'_, 'a> {
        let place = self.script.local(self.tumble.to);
        self.script.at(seconds).from(place).draped()
    }

    /// When it lies still, some `seconds` after the start unless it is soon up again, and when it
    /// stirs again.
    fn lull(&self, seconds: f32) -> [f32; 2] {
        [seconds.min(self.tumble.rises() - 0.1), self.tumble.rises()]
    }

    fn rising(&mut self) -> Rising<'_, 'a> {
        let Tumble { to, vigour, .. } = *self.tumble;
        let (place, span) = (self.script.local(to), [self.tumble.rises(), self.tumble.stands()]);
        Rising { script: &mut self.script, place, span, vigour }
    }

    fn hit(&mut self) {
        let seconds = self.tumble.fall.strikes();
        self.script.impact(seconds);
        self.script.at(seconds - 0.1).face(STARTLED);
        self.script.at(seconds + 0.05).face(WINCING);
    }

    /// Slams a foot down under the body, until it has gone over it, or for `longest` seconds.
    fn catch(&mut self, side: usize, lands: f32, longest: f32) {
        /// The metres for which a foot can bear a body.
        const TREAD: f32 = 0.46;
        let (way, speed) = self.velocity(lands).normalize_and_length();
        let stands = (TREAD / speed).min(longest);
        let place = self.place(lands + 0.55 * stands) + (0.06 - self.lagging) * way;
        // Going sideways, one foot keeps ahead, so that the legs cross instead of meeting.
        let ahead = if side == LEFT { 0.12 } else { -0.12 } * way.x.abs();
        let leg = Leg::flat(0.12, ahead - 0.04, 12.0);
        self.script.at(lands).from(place).plant(side, leg);
        self.script.at(lands + 0.35 * stands).stay(side, 0.0);
        self.script.at(lands + stands).stay(side, 8.0 + 22.0 * way.z.max(0.0));
    }

    /// The hands come up too late, and the head is thrown back.
    fn meet_the_blow(&mut self) {
        self.script.take_over(0.25, 0.6 * self.tumble.charge.length());
        self.script.impact(0.1);
        self.script.stepping_high = 0.75;
        self.at(0.06).hips(0.0, 0.88, 0.0).bow(4.0, 6.0, 4.0);
        self.at(0.15)
            .hips(0.0, 0.87, 0.0)
            .arms(GUARDING.shifted(0.02, -0.14, -0.05))
            .face(WINCING)
            .shrug(0.04);
        self.at(0.45).face(STARTLED).shrug(0.0);
    }

    /// The right foot comes down, wherever it was.
    fn first_step(&mut self, longest: f32) {
        // A sprinter's has further to go, and keeps with the body, or it would be drawn straight.
        let speed = self.velocity(0.0).length();
        let lands = 0.32 + 0.025 * ramp(4.0, 6.5, speed);
        self.script.take_foot(RIGHT, (0.0075 * speed).min(0.015), lands);
        if speed > SPRINTING {
            self.at(lands - 0.17).foot(RIGHT, trailing(0.12, 0.17, 0.65, 10.0));
        }
        self.catch(RIGHT, lands, longest);
    }

    /// The left toe catches and is left behind, and the right foot comes down too soon.
    fn snag(&mut self) {
        self.at(0.28).foot(LEFT, trailing(0.1, 0.24, -0.48, 75.0));
        let speed = self.velocity(0.0).length();
        self.lagging = 0.22 * ramp(3.5, 1.0, speed);
        self.script.take_foot(LEFT, 0.0, 0.34 + 0.04 * ramp(4.0, 6.5, speed));
        self.first_step(0.1);
    }

    /// Looks down at the damage, if there is time, and beats the dirt from the sides of the legs.
    fn dust_off(&mut self) {
        const STROKE: f32 = 0.17;
        let high = Arm::to(0.27, -0.03, 0.13, 50.0).hand(25.0, -15.0, 0.1);
        let low = Arm::to(0.22, -0.19, 0.05, 35.0).hand(25.0, 15.0, 0.1);
        let (up, end) = (self.tumble.stands(), self.tumble.seconds());
        self.script.at(self.tumble.rises()).face(Expression::MISERABLE);
        self.script.at(up + 0.3).face(Expression::DOUBTFUL);
        for stroke in 1..=6 {
            self.script.at(up + STROKE * stroke as f32).arms([low, high][stroke % 2]);
        }
        if end > up {
            for (seconds, side) in [(up + 0.3, 1.0), (end - 0.15, -1.0)] {
                let key =
                    self.down(seconds).hips(0.015 * side, 0.895, -0.05).pelvis(0.0, 14.0, 0.0);
                key.chest(9.0 * side, 24.0, -4.0 * side).head(24.0 * side, 55.0, 0.0);
            }
        }
        self.script.hand_back(end - 0.1, end + 0.4, 0.0);
        self.script.linger(up + 6.0 * STROKE, up + 8.0 * STROKE);
    }
}

/// A foot off the ground, by its ankle and its pitch.
pub const fn trailing(x: f32, y: f32, z: f32, pitch: f32) -> Leg {
    Leg { ankle: vec3(x, y, z), knee: Vec3::Z, foot: vec3(0.0, pitch, 0.0) }
}
