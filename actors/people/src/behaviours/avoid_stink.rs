//! Remarks on a fresh puddle, and moves off.

use glam::Vec2;
use model::{About, Pace, Rolls, Soak};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome};
use crate::situation::Situation;
use crate::steps::{GoTo, spots};
use crate::{living, notes};

/// The stain that smells, and the points of the ground's lattice from which it does.
const SMELLY: f32 = 0.4;
const NOSE: i32 = 6;
/// In metres.
const AWAY: f32 = 6.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct AvoidStink {
    from: Vec2,
    go: GoTo,
}

fn puddle(now: &Situation) -> Option<Vec2> {
    let (ground, middle) = (&now.things().water.ground, Soak::nearest(now.body.at()));
    let corners = [(-NOSE, -NOSE), (-NOSE, NOSE), (NOSE, -NOSE), (NOSE, NOSE)];
    let is_wet = |corner| {
        ground.tiles.contains_key(&model::TileId::of(middle + glam::IVec2::from(corner)).0)
    };
    corners.into_iter().any(is_wet).then_some(())?;
    let mut round =
        (-NOSE..=NOSE).flat_map(|x| (-NOSE..=NOSE).map(move |y| middle + glam::ivec2(x, y)));
    round.find(|point| ground.spot(*point).stain > SMELLY).map(Soak::place)
}

impl Behaviour for AvoidStink {
    const NAME: &'static str = "avoid_stink";
    const ABOUT: &'static str = "Remarks on a fresh puddle, and moves off";
    const PAUSE: f32 = 45.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        (now.body.speed() < 0.3 && !now.body.hidden && now.noted(notes::OWN_PUDDLE).is_none())
            .then_some(())?;
        let behaviour = Self { from: puddle(now)?, go: GoTo::default() };
        Offer::new(0.75 + 0.4 * living::care(now), "stink", behaviour)
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if now.once_in(Self::PAUSE, "smelt_it") {
            now.mind.feelings.annoy(0.3);
            now.say("stinks").about(About::place(self.from));
        }
        let away = self.from + AWAY * (now.body.at() - self.from).normalize_or(Vec2::X);
        self.go.step(now, 0.8, Pace::Walk, |now| {
            spots::outdoors(now, |now| away + now.luck.in_disc() * 0.5 * AWAY)
        })
    }
}
