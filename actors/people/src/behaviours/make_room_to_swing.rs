//! Carries a piece of wood away from a wall, to where an axe can be swung.

use glam::Vec3Swizzles;
use model::ItemId;
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts};
use crate::claims::Claim;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};
use crate::woodwork::work_place::{self, CRAMPED};

/// The metres that they carry it at the least, and that are to be free round it.
const AWAY: f32 = 2.0;
const ROOM: f32 = 1.5;
/// The seconds between two remarks.
const REMARKS: f32 = 120.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct MakeRoomToSwing {
    piece: ItemId,
    has_had_it: bool,
    chores: Chores,
}

impl Behaviour for MakeRoomToSwing {
    const NAME: &'static str = "make_room_to_swing";
    const ABOUT: &'static str = "Carries a piece of wood to where there is room to split it";
    const PARTS: Parts = Parts::WORK;
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let piece = now.available(now.noted(CRAMPED)?.item()?)?.id;
        Offer::new(0.95, "no_room", Self { piece, has_had_it: false, chores: Chores::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let Self { piece, has_had_it, chores } = self;
        chores.step(now, |now| {
            if now.items().bearer(*piece) != Some(now.who) {
                return (!*has_had_it && !now.shuns(*piece)).then(|| Chore::take(*piece, now));
            }
            if !std::mem::replace(has_had_it, true) && now.once_in(REMARKS, "swing_remark") {
                now.say("no_room_to_swing");
            }
            let (stand, at) = work_place::open_ground(now.body.feet.xz(), AWAY, ROOM, now)?;
            Some(
                Chore::task("put_from_hand").at(now.space().on_floor(at)).standing_at(stand).into(),
            )
        })
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        std::iter::once(Claim::of(self.piece))
    }

    fn end(&self, _: Ending, now: &mut Situation) {
        now.forget(CRAMPED);
    }
}
