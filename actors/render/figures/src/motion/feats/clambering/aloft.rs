//! The flight of a leap: one leg leads, the other trails, and the arms answer them.

use glam::{FloatExt, Vec3};
use space::{Flight, Way};

use super::passage::{BACK, DRIVING, FORWARD, Passage, WIDE, ball};
use crate::posture::SIDES;

pub struct Aloft {
    pub flight: Flight,
    /// The foot that has pushed off.
    pub side: usize,
    /// The height of the hips over the floor that it leaves, and over the one that it meets.
    pub hips: (f32, f32),
}

impl Aloft {
    pub fn write(&self, it: &mut Passage) {
        it.during(it.share(self.flight.begins), it.share(self.flight.ends), |it| {
            for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                let at = self.hips_at(it, share);
                it.at(share).hips(at.x, at.y, at.z);
            }
            let (leading, trailing) = match it.clamber.way {
                Way::Hurdle => OVER,
                _ if self.flight.drop() > 0.0 => DOWN,
                _ => UP,
            };
            for tuck in leading {
                let at = tuck.place(self.hips_at(it, tuck.share));
                it.at(tuck.share).foot(1 - self.side, ball(0.09, at.y, at.z, tuck.pitch));
            }
            self.trail(it, trailing);
            self.counter(it);
        });
        it.script.impact(self.flight.ends);
    }

    fn hips_at(&self, it: &Passage, share: f32) -> Vec3 {
        it.body(share) + Vec3::Y * self.hips.0.lerp(self.hips.1, share)
    }

    fn trail(&self, it: &mut Passage, tucks: &[Tuck]) {
        // This foot needs a moment to catch up, however short the flight.
        let first = tucks[0].share;
        let delay = (it.after(0.0, 0.14).min(0.45) - first).max(0.0);
        let out = if it.clamber.way == Way::Hurdle { 0.1 + 0.3 * it.height } else { 0.09 };
        for tuck in tucks {
            let share = tuck.share + delay * (1.0 - tuck.share) / (1.0 - first);
            let at = tuck.place(self.hips_at(it, share));
            let early = if share > 0.5 { share * gathered(self.flight.drop()) } else { 0.0 };
            it.at(share).foot(self.side, ball(out, at.y, at.z + early, tuck.pitch - 70.0 * early));
        }
    }

    /// The trunk and the arms, and the knee that a hurdler turns out.
    fn counter(&self, it: &mut Passage) {
        let (drop, side, other) = (self.flight.drop(), self.side, 1 - self.side);
        let (sign, over) = (SIDES[side], 20.0 + 36.0 * it.height.min(0.55));
        let (splay, lean, look) = match it.clamber.way {
            Way::Hurdle => ((110.0 * it.height).min(55.0), over, 10.0),
            _ if drop > 0.0 => (8.0, 12.0, 26.0),
            _ => (8.0, over, 10.0),
        };
        it.at(0.0).knee(side, 8.0).pelvis(10.0 * sign, 8.0, 0.0).chest(-12.0 * sign, 14.0, 0.0);
        it.at(0.1).arm(side, DRIVING).arm(other, BACK);
        it.at(0.55).knee(side, splay).pelvis(8.0 * sign, 0.6 * lean, 0.15 * splay * sign);
        it.at(0.55).chest(-8.0 * sign, lean, 0.0).head(0.0, look, 0.0);
        if drop > 0.4 {
            it.at(0.65).arms(WIDE.shifted(-0.02, 0.16 * drop.min(1.5), -0.08));
        } else {
            it.at(0.65).arm(side, FORWARD.shifted(0.04, 0.26, 0.1));
            it.at(0.65).arm(other, BACK.shifted(0.15, 0.1, 0.05));
        }
        it.at(1.0).knee(side, 10.0).bow(12.0 + 10.0 * drop.abs(), 18.0 + 12.0 * drop.abs(), 14.0);
    }
}

/// The metres by which the trailing foot comes forward in a long fall, to be ready for the ground.
pub fn gathered(drop: f32) -> f32 {
    0.24 * drop.clamp(0.0, 1.2)
}

/// Where the ball of a foot is at a share of a flight, counted from the hips.
struct Tuck {
    share: f32,
    below: f32,
    ahead: f32,
    pitch: f32,
    /// It is drawn up further, if that is what it takes to clear the top.
    over_top: bool,
}

impl Tuck {
    fn place(&self, hips: Vec3) -> Vec3 {
        const CLEARANCE: f32 = 0.1;
        let at = hips + Vec3::new(0.0, -self.below, self.ahead);
        if self.over_top { at.with_y(at.y.max(CLEARANCE)) } else { at }
    }
}

const fn tuck(share: f32, below: f32, ahead: f32, pitch: f32, over_top: bool) -> Tuck {
    Tuck { share, below, ahead, pitch, over_top }
}

/// The leading foot, and the one that has pushed off.
type Legs = (&'static [Tuck], &'static [Tuck]);

const OVER: Legs = (
    &[
        tuck(0.0, 0.58, 0.28, 25.0, false),
        tuck(0.22, 0.48, 0.48, 5.0, true),
        tuck(0.44, 0.42, 0.82, -15.0, true),
        tuck(0.7, 0.58, 0.68, -5.0, false),
    ],
    &[
        tuck(0.33, 0.62, -0.47, 80.0, false),
        tuck(0.62, 0.5, -0.42, 80.0, true),
        tuck(0.85, 0.44, -0.3, 75.0, true),
        tuck(1.0, 0.38, -0.2, 65.0, false),
    ],
);
const UP: Legs = (
    &[tuck(0.0, 0.55, 0.22, 30.0, false), tuck(0.45, 0.58, 0.38, 10.0, true)],
    &[tuck(0.36, 0.64, -0.44, 80.0, false), tuck(1.0, 0.55, -0.42, 80.0, true)],
);
const DOWN: Legs = (
    &[tuck(0.0, 0.56, 0.24, 30.0, true), tuck(0.4, 0.58, 0.5, 5.0, false)],
    &[
        tuck(0.3, 0.58, -0.5, 80.0, true),
        tuck(0.66, 0.55, -0.39, 70.0, false),
        tuck(1.0, 0.58, -0.22, 60.0, false),
    ],
);
