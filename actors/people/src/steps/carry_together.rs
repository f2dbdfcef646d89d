//! Takes something heavy to a place: calls for a hand, lifts, walks, and sets it down.

use content::{EventKind, Pose};
use glam::Vec2;
use model::{About, Goal, ItemId, Pace, Tick, Travel};
use serde::{Deserialize, Serialize};

use super::{Chore, Chores, TakeHold};
use crate::behaviour::{Outcome, Pending, stay_while};
use crate::situation::Situation;

/// The seconds between two calls, and after which they give up waiting.
const CALLING: (f32, f32) = (9.0, 60.0);
/// Metres within which a player is asked first.
const PLAYER_NEAR: f32 = 9.0;
/// The share of the load's weight that they want to be able to lift, so that nobody's strength runs out.
const MARGIN: f32 = 1.05;
/// The seconds in which it comes up, and goes down.
const SETTLING: f32 = 0.9;
/// How often they pick it up again after one of them has let go.
const DROPS: u8 = 2;
/// The seconds after which the resolved set off without help.
const ON_THEIR_OWN: f32 = 13.0;

/// Calls for somebody to help, again and again.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct CallForHelp {
    /// The first call, and the last.
    called: Option<[Tick; 2]>,
}

impl CallForHelp {
    /// Since the first call.
    fn seconds(self, now: &Situation) -> f32 {
        self.called.map_or(0.0, |[first, _]| now.tick().seconds_since(first))
    }

    /// Goes on until it fails, when nobody has come for a minute. The caller sees for themselves when
    /// there are enough. While a helper is on the way, they keep quiet.
    pub fn step(&mut self, now: &mut Situation, topic: &str, about: About) -> Outcome {
        let (tick, is_first) = (now.tick(), self.called.is_none());
        let [first, last] = self.called.get_or_insert([tick; 2]);
        let cast = now.snapshot.people.portraits.iter();
        let is_coming = cast
            .filter(|it| it.1.helps == Some(now.who))
            .any(|it| now.things().hold_of(it.0).is_none());
        if !is_coming && (is_first || tick.seconds_since(*last) > CALLING.0) {
            *last = tick;
            let player = now.nearest_person(PLAYER_NEAR, |who, _| now.is_a_player(who));
            match player.filter(|_| is_first && about.target.is_some()) {
                Some(player) => now.say("hand_from_you").to(player).about(about),
                None => now.say(topic).about(about),
            };
        }
        let patience = CALLING.1 * if is_coming { 2.0 } else { 1.0 };
        stay_while(tick.seconds_since(*first) < patience).and(Err(Pending::Never))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct CarryTogether {
    pub item: ItemId,
    to: Vec2,
    along: Vec2,
    take_hold: TakeHold,
    call: CallForHelp,
    stage: Stage,
    #[serde(default)]
    drops: u8,
    /// They ask for a hand even if they could lift it, and manage alone if none comes.
    #[serde(default)]
    is_resolved: bool,
    /// None has come, so it stays on the ground.
    #[serde(default)]
    drags: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    Gathering,
    Lifting(Chores),
    Walking,
    Lowering(Chores),
    Done,
}

/// Through once the load has had time to follow.
fn all_together(task: &str, chores: &mut Chores, now: &mut Situation) -> Outcome {
    let done = chores.done;
    let chore = |now: &mut Situation| {
        let attempt = Chore::task(task);
        let wait = || (done < 2).then(|| Chore::wait(SETTLING, Pose::Stand, None));
        attempt.deed(now).is_ok().then(|| attempt.into()).or_else(wait)
    };
    chores.step(now, chore)
}

impl CarryTogether {
    /// It comes to lie `along` a direction, or as it arrives if that is zero.
    pub fn new(item: ItemId, to: Vec2, along: Vec2) -> Self {
        let (take_hold, call) = Default::default();
        Self {
            item,
            to,
            along,
            take_hold,
            call,
            stage: Stage::Gathering,
            drops: 0,
            is_resolved: false,
            drags: false,
        }
    }

    pub fn by_any_means(self) -> Self {
        Self { is_resolved: true, ..self }
    }

    /// A behaviour should not be broken off lightly then.
    pub fn is_off_the_ground(&self) -> bool {
        !matches!(self.stage, Stage::Gathering | Stage::Done)
    }

    /// Their hands must be empty.
    pub fn step(&mut self, now: &mut Situation) -> Outcome {
        if matches!(self.stage, Stage::Done) {
            return Ok(());
        }
        if matches!(self.stage, Stage::Gathering) {
            self.take_hold.step(now, self.item, Pace::Walk)?;
        }
        let is_walking = matches!(self.stage, Stage::Walking);
        let load = now
            .facts()
            .load_of(now.who)
            .filter(|it| !is_walking || (self.drags && it.budges()) || it.kilos <= it.strength);
        let Some(load) = load else {
            (self.stage, self.call) = (Stage::Gathering, CallForHelp::default());
            (self.drops, self.drags) = (self.drops + 1, false);
            now.ask(Goal::Halt);
            return stay_while(self.drops <= DROPS).and(Err(Pending::Never));
        };
        self.stage = match &mut self.stage {
            Stage::Gathering if self.is_resolved && load.holds.len() < 2 && load.budges() => {
                let about = About::target(self.item).named(load.item.kind.name());
                let is_waiting = self.call.step(now, "hand_wanted", about) == Err(Pending::NotYet);
                let is_coming = now.helper_of(now.who).is_some();
                stay_while(is_waiting && (is_coming || self.call.seconds(now) < ON_THEIR_OWN))?;
                self.drags = true;
                now.ask(Goal::Bear { to: self.to, along: self.along });
                Stage::Walking
            }
            Stage::Gathering
                if !(self.is_resolved && load.budges()) && MARGIN * load.kilos > load.strength =>
            {
                let about = About::target(self.item).named(load.item.kind.name());
                let outcome = self.call.step(now, "hand_wanted", about);
                if outcome == Err(Pending::Never) {
                    now.say("hand_nobody");
                }
                return outcome;
            }
            Stage::Gathering => {
                now.say("load_lift");
                Stage::Lifting(Chores::default())
            }
            Stage::Lifting(chores) => {
                all_together("lift", chores, now)?;
                self.drags = self.is_resolved && load.kilos > load.strength;
                now.ask(Goal::Bear { to: self.to, along: self.along });
                Stage::Walking
            }
            Stage::Walking => {
                stay_while(now.body.travel == Travel::Going)?;
                (now.body.travel != Travel::Stuck).then_some(()).ok_or(Pending::Never)?;
                now.say("load_down");
                Stage::Lowering(Chores::default())
            }
            Stage::Lowering(chores) => {
                all_together("lower", chores, now)?;
                let other = load.holds.iter().map(|it| it.who).find(|who| *who != now.who);
                now.report_of(EventKind::CarriedTogether, other, Some(load.item.kind.cast()));
                other.into_iter().for_each(|other| _ = now.say("hand_thanks").to(other));
                now.ask(Goal::Halt);
                Stage::Done
            }
            Stage::Done => return Ok(()),
        };
        now.think_again_soon();
        Err(Pending::NotYet)
    }
}
