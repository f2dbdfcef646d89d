//! The one list of behaviours. To add one, write its file and name it here.

use content::Id;
use content::site::Zone;
use model::{Activity, Circle};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Reason};
use crate::situation::Situation;

mod burn;
mod camp;
mod chase_hat;
mod chat;
mod dance;
mod go_home;
mod help_pitch;
mod hold_ladder;
mod keep_fire;
mod lend_a_hand;
mod rest;
mod run_course;
mod shelter;
mod sit_by_fire;
mod sleep;
mod snack;
mod stroll;
mod unload;
mod use_thing;
mod wait;

macro_rules! register {
    ($($file:ident::$behaviour:ident),* $(,)?) => {
        $(pub use $file::$behaviour;)*

        /// Each behaviour's name, and a line on it.
        pub const LIST: &[(&str, &str)] = &[$(($behaviour::NAME, $behaviour::ABOUT)),*];

        #[derive(Clone, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Any {
            $($behaviour($behaviour)),*
        }

        $(impl From<$behaviour> for Any {
            fn from(behaviour: $behaviour) -> Self {
                Self::$behaviour(behaviour)
            }
        })*

        impl Any {
            /// Collects an offer from each behaviour that is not under way already.
            pub fn offers<'a>(
                now: &Situation,
                under_way: impl Iterator<Item = &'a Self> + Clone,
                mut take: impl FnMut(Offer<Self>),
            ) {
                $(if !under_way.clone().any(|it| matches!(it, Self::$behaviour(_)))
                    && let Some(Offer { want, reason, behaviour }) = $behaviour::offer(now)
                {
                    take(Offer { want, reason, behaviour: behaviour.into() });
                })*
            }

            pub fn step(&mut self, now: &mut Situation) -> Outcome {
                match self { $(Self::$behaviour(it) => it.step(now)),* }
            }

            pub fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
                match self { $(Self::$behaviour(it) => it.want_now(now)),* }
            }

            pub fn name(&self) -> Id<Activity> {
                match self { $(Self::$behaviour(it) => it.name()),* }
            }

            pub fn zone(&self) -> Option<Id<Zone>> {
                match self { $(Self::$behaviour(it) => it.zone()),* }
            }

            pub fn circle(&self) -> Option<Circle> {
                match self { $(Self::$behaviour(it) => it.circle()),* }
            }

            pub fn is_asleep(&self) -> bool {
                match self { $(Self::$behaviour(it) => it.is_asleep()),* }
            }

            pub fn parts(&self) -> Parts {
                match self { $(Self::$behaviour(_) => $behaviour::PARTS),* }
            }

            pub fn commitment(&self) -> f32 {
                match self { $(Self::$behaviour(_) => $behaviour::COMMITMENT),* }
            }
        }
    };
}

register![
    burn::Burn,
    camp::Camp,
    chase_hat::ChaseHat,
    chat::Chat,
    dance::Dance,
    go_home::GoHome,
    help_pitch::HelpPitch,
    keep_fire::KeepFire,
    lend_a_hand::LendAHand,
    hold_ladder::HoldLadder,
    rest::Rest,
    run_course::RunCourse,
    shelter::Shelter,
    sit_by_fire::SitByFire,
    sleep::Sleep,
    snack::Snack,
    stroll::Stroll,
    unload::Unload,
    use_thing::UseThing,
    wait::Wait,
];
