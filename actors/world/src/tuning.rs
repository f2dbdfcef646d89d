//! `tuning/bodies.json`, and with it the world's other tuning files.

mod hands;

use content::{Content, ContentError, between};
use glam::FloatExt;
use model::{Body, Gait, Pace, Role};
use serde::Deserialize;

use self::hands::HandsTuning;
use crate::fire::FireTuning;
use crate::injuries::InjuryTuning;
use crate::ladders::LadderTuning;
use crate::water;

/// In m/s: how the least fit jog, and what the fittest add to it.
const JOG: f32 = 2.9;
const JOG_BY_FITNESS: f32 = 1.0;
/// How winded somebody is when their sprint begins to fade.
const FLAGGING: f32 = 0.8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// In m/s, like the two below.
    player_walk: f32,
    player_jog: f32,
    pub player_jump: f32,
    /// Times the speed of a jog.
    #[serde(default = "usual_sprint")]
    sprint: f32,
    /// Times a person's own walking speed, like the one below.
    stroll: f32,
    hurry: f32,
    /// Game hours that the ground takes in the hardest rain, and after it.
    pub hours_to_soak: f32,
    pub hours_to_dry: f32,
    #[serde(skip)]
    pub hands: HandsTuning,
    #[serde(skip)]
    pub fire: FireTuning,
    #[serde(skip)]
    pub water: water::Tuning,
    #[serde(skip)]
    pub ladders: LadderTuning,
    #[serde(skip)]
    pub injuries: InjuryTuning,
}

fn usual_sprint() -> f32 {
    1.5
}

impl Tuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let bodies = content.read("tuning/bodies.json", |it: &Self| {
            between(it.player_walk, "player_walk", 0.1, 12.0)?;
            between(it.player_jog, "player_jog", 0.1, 12.0)?;
            between(it.player_jump, "player_jump", 0.0, 12.0)?;
            between(it.sprint, "sprint", 1.0, 2.0)?;
            between(it.stroll, "stroll", 0.2, 2.0)?;
            between(it.hurry, "hurry", 0.2, 2.0)?;
            between(it.hours_to_soak, "hours_to_soak", 0.01, 1000.0)?;
            between(it.hours_to_dry, "hours_to_dry", 0.01, 1000.0)
        })?;
        Ok(Self {
            hands: HandsTuning::load(content)?,
            fire: FireTuning::load(content)?,
            ladders: LadderTuning::load(content)?,
            injuries: InjuryTuning::load(content)?,
            water: water::Tuning::load(content)?,
            ..bodies
        })
    }

    /// In m/s, for a body that goes by its own legs. A sprint fades to a jog as the breath goes.
    pub fn speed(&self, gait: Gait, body: &Body, content: &Content) -> f32 {
        let (walk, jog) = if body.role == Role::Player {
            (self.player_walk, self.player_jog)
        } else {
            let traits = body.persona.traits(content);
            (
                body.persona.walking_speed(content),
                (JOG + JOG_BY_FITNESS * traits.fitness) * traits.youth().sqrt(),
            )
        };
        let breath = ((1.0 - body.condition.winded) / (1.0 - FLAGGING)).min(1.0);
        match gait {
            Gait::Walk => walk,
            Gait::Jog => jog,
            Gait::Sprint => jog.lerp(jog * self.sprint, breath),
        }
    }

    pub fn haste(&self, pace: Pace) -> f32 {
        match pace {
            Pace::Stroll => self.stroll,
            Pace::Walk => 1.0,
            Pace::Hurry => self.hurry,
        }
    }
}
