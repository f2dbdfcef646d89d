//! Getting up from the ground: by hands and knees, or from the seat. Played backwards, the same
//! keys lie and sit down.

use glam::{FloatExt, Vec3};

use super::falls::trailing;
use super::{Grip, Key, Script};
use crate::posture::{Arm, LEFT, Leg, RIGHT};

/// Under the shoulders of somebody on their belly, and beside the seat of somebody who sits.
pub const PUSH_UP: Grip = Grip::on(0.27, 0.0, 0.26).flared(35.0);
pub const PROP: Grip = Grip { fingers: Vec3::X, ..Grip::on(0.32, 0.0, -0.3).flared(15.0) };
/// The feet of somebody who kneels, before they are rolled, and of somebody who sits.
pub const TOES_TUCKED: Leg = Leg::flat(0.11, -0.94, 0.0);
pub const UNDER_THE_KNEES: Leg = Leg::flat(0.14, 0.06, 14.0);
const STANDING: Leg = Leg::flat(0.14, 0.0, 12.0);
const BALANCING: Arm = Arm::to(0.2, 0.26, 0.44, 30.0).hand(50.0, 0.0, 0.3);
/// The vigour below which somebody pushes on their knees, and needs two goes.
const LABOURING: f32 = 0.4;

pub fn prone<'s, 'a>(key: Key<'s, 'a>) -> Key<'s, 'a> {
    key.hips(0.0, 0.115, 0.0)
        .bow(90.0, 88.0, 84.0)
        .foot(LEFT, trailing(0.17, 0.1, -0.86, 135.0))
        .foot(RIGHT, trailing(0.13, 0.1, -0.89, 135.0))
        .knee(LEFT, 60.0)
        .knee(RIGHT, 45.0)
}

pub fn on_all_fours<'s, 'a>(key: Key<'s, 'a>) -> Key<'s, 'a> {
    let foot = TOES_TUCKED.rolled(80.0);
    key.hips(0.0, 0.46, -0.3)
        .bow(76.0, 88.0, 70.0)
        .hands(PUSH_UP)
        .plant(LEFT, foot)
        .plant(RIGHT, foot)
        .knee(LEFT, 6.0)
        .knee(RIGHT, 6.0)
}

pub fn on_the_back<'s, 'a>(key: Key<'s, 'a>) -> Key<'s, 'a> {
    let foot = UNDER_THE_KNEES.shifted(0.0, 0.0, 0.16);
    key.hips(0.0, 0.11, -0.3)
        .bow(-88.0, -88.0, -84.0)
        .plant(LEFT, foot)
        .plant(RIGHT, foot.shifted(0.02, 0.0, 0.1))
}

pub fn seated<'s, 'a>(key: Key<'s, 'a>) -> Key<'s, 'a> {
    key.hips(0.0, 0.115, -0.3)
        .pelvis(0.0, -28.0, 3.0)
        .chest(-8.0, 10.0, 10.0)
        .head(0.0, 10.0, 3.0)
        .hand(RIGHT, PROP)
        .knee(LEFT, 16.0)
        .knee(RIGHT, 20.0)
        .plant(LEFT, UNDER_THE_KNEES)
        .plant(RIGHT, UNDER_THE_KNEES)
}

/// Keys at shares of a span of time, from the ground at 0 to standing at 1.
pub struct Rising<'s, 'a> {
    pub script: &'s mut Script<'a>,
    /// Where they will stand.
    pub place: Vec3,
    pub span: [f32; 2],
    /// See [`space::Tumble::vigour`].
    pub vigour: f32,
}

impl<'a> Rising<'_, 'a> {
    pub fn at(&mut self, share: f32) -> Key<'_, 'a> {
        self.script.at(self.span[0].lerp(self.span[1], share)).from(self.place).draped()
    }

    /// What is left of it from some share on.
    pub fn after(&mut self, share: f32) -> Rising<'_, 'a> {
        let span = [self.span[0].lerp(self.span[1], share), self.span[1]];
        Rising { script: self.script, span, ..*self }
    }

    fn labours(&self) -> bool {
        self.vigour < LABOURING
    }

    /// The chest comes up first, and the hips are pushed back over the knees.
    pub fn off_the_belly(&mut self) {
        prone(self.at(0.17)).hips(0.0, 0.14, -0.02).bow(82.0, 66.0, 58.0).hands(PUSH_UP);
        on_all_fours(self.at(0.37));
        self.after(0.37).off_all_fours();
    }

    /// The left foot comes through, and a hand on that knee helps the body up over it.
    pub fn off_all_fours(&mut self) {
        let (kneeling, knee) =
            (TOES_TUCKED.rolled(80.0), Grip::on(0.17, 0.54, 0.0).turned_out(-50.0).flared(65.0));
        let stoop = 12.0 * (1.0 - self.vigour);
        self.at(0.1).hips(-0.04, 0.48, -0.36).bow(66.0, 80.0, 62.0).hand(RIGHT, PUSH_UP);
        self.at(0.19).foot(LEFT, trailing(0.2, 0.2, -0.36, 45.0)).knee(LEFT, 30.0);
        self.at(0.37)
            .hips(-0.03, 0.48, -0.38)
            .bow(30.0, 50.0, 40.0)
            .plant(LEFT, STANDING)
            .knee(LEFT, 12.0);
        self.at(0.4).hand(LEFT, knee).arm(RIGHT, Arm::SWINGING.shifted(-0.05, 0.0, 0.15));
        self.at(0.5).hips(0.0, 0.49, -0.31).bow(20.0 + stoop, 34.0 + stoop, 22.0 + stoop);
        self.at(0.62).plant(RIGHT, kneeling);
        self.at(0.68)
            .hips(0.05, 0.66, -0.18)
            .bow(38.0 + stoop, 50.0 + stoop, 28.0)
            .hand(LEFT, knee);
        if self.labours() {
            let other = Grip { at: Vec3::new(-0.08, 0.56, -0.05), ..knee };
            self.at(0.5).hand(RIGHT, other);
            self.at(0.68).hand(RIGHT, other);
        }
        self.at(0.93).plant(RIGHT, STANDING);
        self.stand(STANDING);
    }

    /// Up onto the elbows, and on to sitting.
    pub fn off_the_back(&mut self) {
        let on_elbow = Arm::to(0.25, -0.1, 0.0, 10.0).hand(70.0, -10.0, 0.3);
        on_the_back(self.at(0.16)).bow(-68.0, -50.0, -12.0).arms(on_elbow);
        seated(self.at(0.36)).arm(LEFT, BALANCING);
        self.after(0.36).off_the_seat();
    }

    /// A hand beside the seat pushes the body forward over its feet, and up out of the squat.
    pub fn off_the_seat(&mut self) {
        let is_labour = self.labours() && self.span[0] < self.span[1];
        if is_labour {
            self.heave(0.16, 0.18);
            seated(self.at(0.3)).head(0.0, 28.0, 0.0).arm(LEFT, Arm::GROOVING);
        }
        let mut rest = self.after(if is_labour { 0.3 } else { 0.0 });
        rest.heave(0.26, 0.25);
        rest.at(0.48)
            .hips(0.0, 0.42, -0.17)
            .bow(30.0, 54.0, 30.0)
            .arm(RIGHT, Arm::SWINGING.shifted(0.0, 0.1, 0.15));
        rest.at(0.48).knee(LEFT, 14.0).knee(RIGHT, 8.0);
        rest.at(0.72)
            .hips(0.0, 0.7, -0.14)
            .bow(36.0, 46.0, 24.0)
            .arms(Arm::SWINGING.shifted(-0.05, 0.06, 0.18));
        if rest.labours() {
            let knee = Grip::on(0.17, 0.54, 0.14).turned_out(-25.0).flared(35.0);
            rest.at(0.64).hands(knee);
            rest.at(0.78).hands(knee);
        }
        rest.at(1.0).plant(RIGHT, UNDER_THE_KNEES);
        rest.stand(UNDER_THE_KNEES);
    }

    /// The seat comes off the ground, to a `height`.
    fn heave(&mut self, share: f32, height: f32) {
        let key = self.at(share).hips(-0.05, height, -0.26).hand(RIGHT, PROP).arm(LEFT, BALANCING);
        key.pelvis(-6.0, 2.0, 12.0).chest(-24.0, 42.0, 20.0).head(-8.0, 26.0, 8.0);
    }

    fn stand(&mut self, left: Leg) {
        let key = self.at(1.0).hips(0.0, 0.895, -0.01).bow(5.0, 10.0, 16.0);
        key.arms(Arm::HANGING.shifted(0.0, 0.02, 0.06))
            .plant(LEFT, left)
            .knee(LEFT, 8.0)
            .knee(RIGHT, 8.0);
    }
}
