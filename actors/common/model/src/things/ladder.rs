//! A ladder that has been put up: where it stands, what holds it, and how it gets there.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use content::{Content, Ladder, Opening, Plot};
use glam::{FloatExt, Quat, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use space::{BODY_HEIGHT, Role, Solid};

use super::item::{Hand, Item};
use super::placement::Placement;
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stand {
    /// Between the feet of the rails that are climbed.
    pub foot: Vec3,
    /// The level direction from which it is climbed.
    pub outwards: Vec2,
    /// Radians from the level.
    pub angle: f32,
    /// As an item's.
    pub open: f32,
    /// From 0 to 1, while nobody holds it.
    pub steadiness: f32,
    /// Metres up it at which a climber's feet stop, lest their head meet something.
    pub headroom: f32,
    /// Where it touches what it leans on.
    pub rest: Option<Vec3>,
    pub exit: Option<Exit>,
    pub handling: Option<Handling>,
    /// When it last began to rock.
    pub wobbled: Option<Tick>,
}

/// The way off its top.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit {
    pub edge: Vec3,
    /// Where a climber comes to stand: beside the rails, if those stick up.
    pub landing: Vec3,
}

/// It is being put up or taken down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handling {
    pub who: PersonId,
    /// The hand that takes it, if it is coming down.
    pub into: Option<Hand>,
    /// How it lies in the hand, and how far it is open there.
    pub held: Placement,
    pub open: f32,
    pub since: Tick,
}

impl Handling {
    pub const SECONDS: f32 = 1.1;

    /// From 0, in the hand, to 1, at a time of the game's clock.
    pub fn share(&self, seconds: f64) -> f32 {
        let gone = ((seconds - self.since.seconds()) as f32 / Self::SECONDS).clamp(0.0, 1.0);
        if self.into.is_some() { 1.0 - gone } else { gone }
    }
}

/// How far a share has got through a span of such shares, gently at both ends.
pub(super) fn eased(from: f32, to: f32, share: f32) -> f32 {
    let share = f32::inverse_lerp(from, to, share).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Stand {
    /// Below these it is a bit wobbly, and very.
    pub const WOBBLY: [f32; 2] = [0.85, 0.5];
    /// The seconds for which it rocks.
    pub const ROCKING: f32 = 1.5;
    /// Metres before its foot at which somebody stands to climb it or to handle it.
    pub const STANCE: f32 = 0.32;

    /// The direction of its rails.
    pub fn up(&self) -> Vec3 {
        (-self.outwards * self.angle.cos()).extend(self.angle.sin()).xzy()
    }

    /// The point so many metres up between its rails.
    pub fn point(&self, along: f32) -> Vec3 {
        self.foot + along * self.up()
    }

    /// To the left of somebody who climbs it.
    pub fn left(&self) -> Vec2 {
        self.outwards.perp()
    }

    pub fn stance(&self) -> Vec2 {
        self.foot.xz() + Self::STANCE * self.outwards
    }

    /// 1 for a point on a climber's left, and otherwise -1.
    pub fn side_of(&self, point: Vec2) -> f32 {
        (point - self.foot.xz()).dot(self.left()).signum()
    }

    /// The side on which a climber goes round its top, unless they go straight over.
    pub fn side_left_by(&self) -> Option<f32> {
        let aside = (self.exit?.landing - self.foot).xz().dot(self.left());
        (aside.abs() > Self::STANCE).then(|| aside.signum())
    }

    /// Where somebody who steadies it stands, out of the climber's way.
    pub fn beside(&self, side: f32) -> Vec2 {
        /// In metres before its foot, and aside.
        const SPOT: (f32, f32) = (0.06, 0.6);
        self.foot.xz() + SPOT.0 * self.outwards + side * SPOT.1 * self.left()
    }

    /// How it is turned about its foot by its rocking, at a time of the game's clock.
    pub fn rocking(&self, seconds: f64) -> Quat {
        /// In radians, and to and fro each second.
        const SWAY: (f32, f32) = (0.04, 1.7);
        let Some(since) = self.wobbled.map(|it| (seconds - it.seconds()) as f32) else {
            return Quat::IDENTITY;
        };
        let strength = (PI * (since / Self::ROCKING).clamp(0.0, 1.0)).sin().powi(2);
        let angle = SWAY.0 * strength * (TAU * SWAY.1 * since).sin();
        Quat::from_axis_angle(self.outwards.extend(0.0).xzy(), angle)
    }

    /// Where its box is, if it is `tipped` from 0, upright, to 1.
    fn placement(&self, ladder: &Ladder, size: Vec3, tipped: f32) -> Placement {
        let upright = Placement::standing(self.foot, crate::yaw(self.outwards));
        if ladder.opening == Opening::Spreads {
            let middle = Vec3::new(0.0, size.y / 2.0, -ladder.length * Ladder::SPREAD.sin());
            return Placement { at: upright.to_world(middle), ..upright };
        }
        let turn = upright.turn * Quat::from_rotation_x(tipped * (self.angle - FRAC_PI_2));
        Placement { at: self.foot + turn * Vec3::Y * size.y / 2.0, turn }
    }

    /// What keeps bodies from walking through it: a fence round as much as is lower than a head,
    /// and another round what sticks up beyond an edge.
    pub(super) fn fences(&self, ladder: &Ladder, width: f32) -> Vec<Solid> {
        /// The metres of the second: deep, and high.
        const HORNS: (f32, f32) = (0.2, 0.9);
        let fence = |from: Vec3, (deep, high): (f32, f32)| {
            let at = from.xz() - self.outwards * deep / 2.0;
            let plot = Plot { at, size: Vec2::new(width, deep), front: self.outwards };
            Solid::block(plot, from.y, from.y + high, Role::Barrier)
        };
        let reach = match ladder.opening {
            Opening::Spreads => 2.0 * ladder.length * Ladder::SPREAD.sin(),
            _ => BODY_HEIGHT / self.angle.tan(),
        };
        let horns = self.exit.filter(|_| self.side_left_by().is_some());
        let horns = horns.map(|exit| fence(exit.edge, HORNS));
        [fence(self.foot, (reach, BODY_HEIGHT))].into_iter().chain(horns).collect()
    }
}

impl Item {
    /// Opens a ladder from 0 to 1, with the size that goes with that.
    pub fn open_ladder(&mut self, open: f32, content: &Content) {
        let kind = &content.items[self.kind];
        if let Some(ladder) = kind.ladder {
            (self.open, self.size) = (open, ladder.size(kind.size, open));
        }
    }

    /// Where a ladder that has been put up is at a time of the game's clock, and how far open.
    pub fn standing(&self, seconds: f64, content: &Content) -> Option<(Placement, f32)> {
        /// The metres by which it is swung out on its way up.
        const PAST_THE_LEGS: f32 = 0.3;
        let (stand, kind) = (self.stand.as_ref()?, &content.items[self.kind]);
        let ladder = kind.ladder.as_ref()?;
        let Some(handling) = stand.handling else {
            let still = stand.placement(ladder, ladder.size(kind.size, stand.open), 1.0);
            let rocking = stand.rocking(seconds);
            let at = stand.foot + rocking * (still.at - stand.foot);
            return Some((Placement { at, turn: rocking * still.turn }, stand.open));
        };
        // It is stood upright, then opened, and then tipped onto its rest.
        let share = handling.share(seconds);
        let open = handling.open.lerp(stand.open, eased(0.35, 0.85, share));
        let size = ladder.size(kind.size, open);
        let stood = stand.placement(ladder, size, eased(0.65, 1.0, share));
        let raised = eased(0.0, 0.5, share);
        let Placement { at, turn } = handling.held.lerp(stood, raised);
        let at = at - PAST_THE_LEGS * (PI * raised).sin() * stand.outwards.extend(0.0).xzy();
        let lowest = (stand.foot.y + Placement { at, turn }.reach(size).y).min(stood.at.y);
        Some((Placement { at: at.with_y(at.y.max(lowest)), turn }, open))
    }

    /// The point of its own frame between the hands of whoever puts it up or takes it down, at
    /// such a time. The rails slide through them.
    pub fn handled_at(&self, seconds: f64, content: &Content) -> Option<Vec3> {
        /// Metres above the ground.
        const HANDS: f32 = 1.4;
        let (stand, kind) =
            (self.stand.filter(|it| it.handling.is_some())?, &content.items[self.kind]);
        let (ladder, (placement, open)) = kind.ladder.zip(self.standing(seconds, content))?;
        let half = ladder.size(kind.size, open) / 2.0;
        let chest = stand.stance().extend(stand.foot.y + HANDS).xzy();
        let along = placement.to_local(chest).y.clamp(-0.8 * half.y, 0.8 * half.y);
        let spread = (half.z - kind.size.z / 2.0) * (0.5 - 0.5 * along / half.y);
        Some(Vec3::new(0.0, along, spread))
    }
}
