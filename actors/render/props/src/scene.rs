//! What builders and effects are told.

use content::{Content, ItemKind};
use glam::{Affine3A, Quat, Vec3};
use model::{Item, ItemId, Moment, Placement, Snapshot, Things, Tick};

use crate::key::Bits;
use crate::whereabouts::{Whereabouts, game_seconds};

pub struct Scene<'a> {
    pub snapshot: &'a Snapshot,
    pub content: &'a Content,
    pub things: &'a Things,
    /// Of the game, running smoothly within the tick.
    pub seconds: f64,
    /// The presentation's clock, for what must not flash faster in fast-forward.
    pub real_seconds: f64,
    /// How much of the snapshot's tick has gone by.
    pub share: f32,
    pub eye: Vec3,
    pub cigarettes: &'a [model::Cigarette],
    whereabouts: &'a Whereabouts,
}

/// One item in view.
pub struct Seen<'a> {
    pub id: ItemId,
    pub item: &'a Item,
    pub kind: &'a ItemKind,
    /// Where it is drawn.
    pub placement: Placement,
    pub scene: &'a Scene<'a>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(moment: &'a Moment, whereabouts: &'a Whereabouts, eye: Vec3) -> Self {
        let snapshot = moment.snapshot.as_ref();
        Self {
            snapshot,
            content: &snapshot.content,
            things: &snapshot.world.things,
            seconds: game_seconds(moment),
            real_seconds: moment.seconds,
            share: moment.share,
            eye,
            cigarettes: &[],
            whereabouts,
        }
    }

    /// Where an item is drawn.
    pub fn placement(&self, id: ItemId) -> Option<Placement> {
        Some(self.whereabouts.shown(id, self.things.items.get(id)?, self.content)?.placement)
    }

    /// In seconds.
    pub fn since(&self, tick: Tick) -> f32 {
        (self.seconds - tick.seconds()).max(0.0) as f32
    }
}

impl<'a> Seen<'a> {
    pub(crate) fn new(id: ItemId, item: &'a Item, placement: Placement, scene: &'a Scene) -> Self {
        Self { id, item, kind: &scene.content.items[item.kind], placement, scene }
    }

    /// The share of its glide to a new place that it has behind it.
    pub fn arrived(&self) -> f32 {
        self.scene.whereabouts.arrived(self.id)
    }

    /// For what has no stiff shape: a level frame under its box, whichever way up that has landed.
    pub fn upright(&self) -> Affine3A {
        let (turn, depth) = (self.placement.turn, self.placement.reach(self.item.size).y);
        let level = Quat::from_rotation_arc(turn.inverse() * Vec3::Y, Vec3::Y).inverse();
        Affine3A::from_quat(level) * Affine3A::from_translation(Vec3::NEG_Y * depth)
    }

    /// To the millimetre.
    pub fn size(&self) -> Bits<Vec3> {
        Bits((self.item.size * 1e3).round() / 1e3)
    }
}
