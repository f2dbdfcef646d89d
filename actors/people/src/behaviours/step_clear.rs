//! Gets out of the way of a tree that is about to fall, and watches it from there.

use content::{EventKind, Plot, Pose};
use glam::{Vec2, vec2};
use model::{Item, Pace, Role, Target};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, stay_while};
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};
use crate::woodwork::trees::{self, DANGER};

const WARNED: &str = "timber";
/// The seconds for which a warning holds.
const HOLDS: f32 = 11.0;
/// The metres from which they see a tree go, and the seconds that it takes to land.
const FALL: (f32, f32) = (40.0, 4.0);
/// The share of a player's cut from which the crew see it coming.
const GOING: f32 = 0.25;
/// The metres beyond the danger at which they look for a place.
const MARGINS: [f32; 3] = [1.2, 2.5, 4.0];

#[derive(Clone, Serialize, Deserialize)]
pub struct StepClear {
    to: Vec2,
    go: GoTo,
    stay: Stay,
}

fn warned(now: &mut Situation, heard: Heard) {
    now.forget(WARNED);
    now.note(WARNED, heard.about, HOLDS);
}

/// The foot of a tree that they were warned of or see a player felling, and where its top will land.
fn threat(now: &Situation) -> Option<(Vec2, Vec2)> {
    if let Some(about) = now.noted(WARNED) {
        let Some(Target::Plant(tree)) = about.target else { return None };
        return Some((tree.at(), about.place?));
    }
    (now.body.role == Role::Crew).then_some(())?;
    now.snapshot.world.players.iter().find_map(|who| {
        let item = now.items().get(now.things().works.get(who)?.deed.item()?)?;
        let is_going =
            item.kind == now.content().forestry.pieces.tree && item.timber.cut?.done > GOING;
        let (tree, feller) = (item.timber.tree, now.body_of(*who)?.at());
        is_going.then(|| (tree.at, trees::tip(&tree, feller)))
    })
}

/// Sideways, on their own side if there is room.
fn refuge(danger: Plot, now: &Situation) -> Option<Vec2> {
    let local = danger.to_local(now.body.at());
    let sides = [local.y.signum(), -local.y.signum()].into_iter();
    let mut spots = sides
        .flat_map(|side| MARGINS.map(|it| danger.to_world(vec2(local.x, side * (DANGER + it)))));
    spots.find(|it| {
        now.space().is_open(*it, 0.2) && !now.space().is_covered(now.space().on_floor(*it))
    })
}

impl Behaviour for StepClear {
    const NAME: &'static str = "step_clear";
    const ABOUT: &'static str = "Gets out of the way of a tree that is about to fall";
    const FOR_GUESTS: bool = true;
    const REACTIONS: &'static [Reaction] = &[
        Reaction::hearing("timber", warned),
        Reaction::hearing("timber_move", warned),
        Reaction::seeing(EventKind::TreeFelled, FALL.0, |now, _| {
            now.noted(WARNED).into_iter().for_each(|about| now.note(WARNED, about, FALL.1))
        }),
    ];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let (foot, tip) = threat(now)?;
        let danger = trees::danger(foot, tip);
        let soon = now.body.at() + 2.0 * vec2(now.body.velocity.x, now.body.velocity.z);
        (danger.contains(now.body.at()) || danger.contains(soon)).then_some(())?;
        Offer::new(
            1.75,
            "timber",
            Self { to: refuge(danger, now)?, go: GoTo::default(), stay: Stay::default() },
        )
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if matches!(self.go, GoTo::Undecided) {
            now.say("stepping_clear");
        }
        self.go.step(now, 0.4, Pace::Hurry, |_| Some(self.to))?;
        let threat = threat(now);
        self.stay.step(now, Pose::Stand, threat.map(|it| it.0), (3.0, 5.0))?;
        stay_while(threat.is_some())
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }
}
