//! What the client tells the renderer and the mixer. None of it reaches the simulation.

use std::sync::Arc;

use content::Camera;
use glam::Vec3;

use crate::roster::PersonId;
use crate::snapshot::Snapshot;
use crate::things::Target;

/// The instant that is shown or heard.
#[derive(Clone)]
pub struct Moment {
    pub snapshot: Arc<Snapshot>,
    /// How much of the snapshot's tick has gone by; see [`crate::Body::during_tick`].
    pub share: f32,
    /// The presentation's clock, which beats, boiling ink and swaying leaves follow. In a window it
    /// is real time at any game speed; without one it is derived from the tick.
    pub seconds: f64,
}

impl Moment {
    /// The end of a snapshot's tick, for runs without a window.
    pub fn of_tick(snapshot: Arc<Snapshot>) -> Self {
        Self { seconds: snapshot.clock.tick.seconds(), share: 1.0, snapshot }
    }

    /// By the game's clock, running smoothly within the tick.
    pub fn game_seconds(&self) -> f64 {
        self.snapshot.clock.tick.seconds() - f64::from((1.0 - self.share) * crate::TICK_SECONDS)
    }
}

/// One picture to paint.
pub struct Frame {
    pub moment: Moment,
    pub camera: Camera,
    /// In pixels.
    pub size: [u32; 2],
    /// Somebody whom the camera is too close to.
    pub unseen: Option<PersonId>,
    pub marked: Option<Mark>,
    pub hud: Hud,
}

/// What a click would act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// Without one it is a bare point of the ground or of a wall.
    pub target: Option<Target>,
    /// The point that is aimed at.
    pub at: Vec3,
    /// The ground that the click would take up.
    pub plot: Option<content::Plot>,
}

impl Mark {
    pub fn new(target: Option<Target>, at: Vec3) -> Self {
        Self { target, at, plot: None }
    }
}

/// A draw list for what lies over the picture. Every one must reach the renderer, since it may
/// carry changes to the font's texture.
#[derive(Default)]
pub struct Hud {
    pub primitives: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    pub pixels_per_point: f32,
}

/// Where the ears are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listener {
    pub at: Vec3,
    /// In radians about +y: at 0 they face +z.
    pub yaw: f32,
}

/// From the client to the mixer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundCue {
    pub listener: Listener,
    pub muted: bool,
}

/// A cigarette in one frame, where a posed figure has it.
#[derive(Clone, Copy, Debug)]
pub struct Cigarette {
    pub seed: u32,
    /// Its mouth end, and the direction from there to its tip.
    pub end: Vec3,
    pub along: Vec3,
    pub has_filter: bool,
    /// From 0 to 1, like the one below.
    pub burnt: f32,
    /// None unless it burns. A drag brings it to 1.
    pub glow: Option<f32>,
    /// A lighter is held to it.
    pub has_flame: bool,
    pub lips: Vec3,
    /// The direction of the breath, and the seconds since the last drag ended.
    pub facing: Vec3,
    pub exhaled: Option<f32>,
}
