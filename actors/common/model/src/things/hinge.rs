//! An item that is on its way open or shut, and where the leaf of a door is meanwhile.

use std::f32::consts::PI;

use content::site::BuildingStyle;
use content::{Content, Plot, Sweep};
use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use space::{Owner, Role, Solid};

use super::item::{Item, ItemId, Place};
use super::placement::Placement;
use crate::body::{Body, direction};
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    pub way: Sweep,
    pub by: PersonId,
    /// How far open it was a tick ago, for the pictures in between.
    pub from: f32,
    /// The seconds for which something has held it up.
    pub waited: f32,
}

/// A leaf swings half a turn, out of the wall's face and flat against it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hinge {
    /// The middle of the axis.
    pub at: Vec3,
    /// That in which the wall faces.
    pub yaw: f32,
    /// The sign of x, in the leaf's frame, on the side of the axis.
    pub side: f32,
    /// The other leaf of a double door.
    pub twin: Option<ItemId>,
    /// Of the building, which has the paint.
    pub style: BuildingStyle,
}

impl Hinge {
    /// Of a leaf of this size. It sets off and arrives gently.
    pub fn placement(&self, size: Vec3, open: f32) -> Placement {
        let angle = PI * open * open * (3.0 - 2.0 * open);
        let turn = Quat::from_rotation_y(self.yaw + self.side * angle);
        Placement { at: self.at - turn * Vec3::X * self.side * size.x / 2.0, turn }
    }

    /// The same from above. Its front leads as it opens.
    pub fn plot(&self, size: Vec3, open: f32) -> Plot {
        let Placement { at, turn } = self.placement(size, open);
        Plot { at: at.xz(), size: size.xz(), front: (turn * Vec3::Z).xz().normalize() }
    }

    pub fn is_level_with(&self, size: Vec3, feet: Vec3) -> bool {
        /// Metres by which steps and ground may differ from the sill.
        const SILL: f32 = 1.0;
        (feet.y - self.at.y + size.y / 2.0).abs() < SILL
    }

    /// The point at which somebody is about to go through the leaf's part of the doorway.
    pub fn ahead_of(&self, size: Vec3, body: &Body) -> Option<Vec2> {
        /// Metres from which they reach for it, and at which they have run into it.
        const NEAR: (f32, f32) = (1.1, 0.3);
        /// The least cosine with which they face it. Whoever walks along the wall leaves it alone.
        const FACING: f32 = 0.4;
        let (shut, ahead) = (self.plot(size, 0.0), direction(body.yaw));
        let point = shut.nearest(body.at());
        let (way, metres) = (point - body.at()).normalize_and_length();
        let facing = way.dot(ahead).min(shut.front.dot(ahead).abs());
        let is_ahead = (metres < NEAR.0 && facing > FACING) || (metres < NEAR.1 && facing > 0.0);
        (is_ahead && self.is_level_with(size, body.feet)).then_some(point)
    }
}

impl Item {
    /// From this share on, a leaf is as good as flat against its wall.
    const WIDE_OPEN: f32 = 0.8;

    /// Whether it is a leaf that may be in somebody's way.
    pub fn is_drawn_to(&self) -> bool {
        self.hinge.is_some() && self.open < Self::WIDE_OPEN
    }

    /// How far open it is once it has swung.
    pub fn bound_open(&self) -> f32 {
        self.swing.map_or(self.open, |swing| swing.way.end())
    }

    /// The same when a share of the last tick had gone by.
    pub fn open_during(&self, share: f32) -> f32 {
        self.swing.map_or(self.open, |swing| swing.from + (self.open - swing.from) * share)
    }

    /// Its place or its size follows.
    pub fn open_to(&mut self, open: f32, content: &Content) {
        self.open = open;
        if let Some(hinge) = self.hinge {
            self.place = Place::Fixed(hinge.placement(self.size, open));
        }
        if let Some(canopy) = self.canopy(content) {
            let spread = content.items[self.kind].size;
            self.size = Vec3::splat(canopy.furled).lerp(spread, open).with_y(spread.y);
        }
    }

    /// A leaf is a wall while it stands still. In motion it pushes instead.
    pub(super) fn leaf_solid(&self, id: ItemId) -> Option<Solid> {
        let hinge = self.hinge.filter(|_| self.is_drawn_to() && self.swing.is_none())?;
        let [bottom, top] = [-0.5, 0.5].map(|end| hinge.at.y + end * self.size.y);
        let wall = Solid::block(hinge.plot(self.size, self.open), bottom, top, Role::Wall);
        Some(Solid { owner: Owner::Item(id.0), ..wall })
    }
}
