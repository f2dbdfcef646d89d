//! Where in the picture the golden marker hangs, or which way it lies beyond the edge.

use content::story::Mark;
use content::{Camera, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::tale::Errand;
use model::{Moment, PlayerId};

use crate::bubbles::crown;
use crate::pin::on_screen;

/// Metres from the marker's tip down to a head, to a thing, and to a bare spot.
const OVER_A_HEAD: f32 = 0.1;
const OVER_A_THING: f32 = 0.45;
const OVER_A_SPOT: f32 = 1.05;
/// Metres within which somebody needs no arrow.
const UNDERFOOT: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marker {
    /// In whole pixels. One that is out of view lies far beyond the edge, on its side.
    pub tip: Vec2,
    pub is_in_view: bool,
    pub metres: u32,
}

impl Marker {
    pub fn of(
        errand: &Errand,
        (moment, player): (&Moment, PlayerId),
        camera: Camera,
        size: Vec2,
    ) -> Option<Self> {
        let snapshot = &*moment.snapshot;
        let ((me, body), foot) = (snapshot.world.player(player)?, errand.marker()?);
        let takes = errand.task.is_some_and(|it| snapshot.content.tasks[it].verb == Verb::Take);
        let (person, height) = match (errand.tool, errand.mark) {
            (Some(tool), _) => (tool.bearer, OVER_A_THING),
            (None, Some(Mark::Person(_))) => {
                let mut all = snapshot.world.bodies.iter();
                (all.find(|it| it.1.feet == foot).map(|it| it.0), OVER_A_SPOT)
            }
            (None, Some(Mark::Item(_))) => (None, OVER_A_THING),
            (None, _) if takes => (None, OVER_A_THING),
            (None, _) => (None, OVER_A_SPOT),
        };
        let head = person.and_then(|who| {
            let theirs = snapshot.world.bodies.get(who)?.during_tick(moment.share);
            Some(crown(who, &theirs, snapshot) + Vec3::Y * OVER_A_HEAD)
        });
        let (point, metres) = (head.unwrap_or(foot + Vec3::Y * height), foot.distance(body.feet));
        let pixel = on_screen(point, camera, size).ok();
        let seen = pixel.filter(|it| *it == it.clamp(Vec2::ZERO, size));
        if person == Some(me) || (seen.is_none() && metres < UNDERFOOT) {
            return None;
        }
        let behind = || {
            let [ahead, there] =
                [camera.target, point].map(|it| model::yaw((it - camera.eye).xz()));
            let turn = model::turn_towards(ahead, there);
            -Vec2::new(turn.sin(), turn.cos())
        };
        let way = pixel.map_or_else(behind, |it| (it - size / 2.0).normalize_or_zero());
        let tip = seen.unwrap_or((size / 2.0 + way * size.length()).round());
        Some(Self { tip, is_in_view: seen.is_some(), metres: metres.round() as u32 })
    }
}
