//! Stops, and turns to a player who has said hello.

use content::{Id, Label, Pose};
use model::topics::{GOODBYE, HELLO};
use model::{About, Activity, Goal, Item, PersonId, Tick};
use serde::{Deserialize, Serialize};

use super::{Any, ComeOver};
use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason, stay_while};
use crate::chooser::Pursuit;
use crate::reaction::{Heard, Reaction};
use crate::situation::{Main, Situation};
use crate::steps::ASKING;

/// While the player's menu is open, and for the last word after it.
const WANT: (f32, f32) = (1.15, 0.3);
/// What is wanted so much is not broken off for a talk.
const PRESSING: f32 = 0.9;
/// The seconds for which they hold on to a tool, so as to go on with it.
const RESUMING: f32 = 6.0;
/// Radians by which the player may be to one side before they turn.
const ASKANCE: f32 = 0.35;

#[derive(Clone, Serialize, Deserialize)]
pub struct Attend {
    player: PersonId,
    before: Option<Interrupted>,
}

/// A [`Main`] that can be saved.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Interrupted {
    activity: Id<Activity>,
    want: f32,
    reason: Reason,
    since: Tick,
    job: Option<Label>,
}

impl Situation<'_> {
    /// To what they hear and may be told, they are still at what they have stopped for a talk.
    pub fn look_past_the_talk(&mut self, pursuits: &[Pursuit]) {
        for pursuit in pursuits {
            if let Any::Attend(Attend { before, .. }) = &pursuit.behaviour {
                self.current.main =
                    before.map(|Interrupted { activity, want, reason, since, job }| Main {
                        activity,
                        want,
                        reason,
                        since,
                        job: job.map(|it| it.0),
                    });
            }
        }
    }

    /// The player whose talk menu is open for them, unless they sleep through it.
    pub fn talks_with(&self) -> Option<PersonId> {
        let player = self.snapshot.people.dialogues.conversation_of(self.who)?.player;
        (!self.doing_of(self.who)?.demeanour.asleep).then_some(player)
    }

    pub fn is_pressed(&self) -> bool {
        let is_for_the_talk = self.current.is(Attend::NAME) || self.current.is(ComeOver::NAME);
        !is_for_the_talk && self.current.main.is_some_and(|main| main.want >= PRESSING)
    }

    /// For `{doing}` and `{why}`.
    pub fn about_their_doing(&self) -> Option<About> {
        self.current
            .main
            .map(|it| About { why: Some(it.reason), ..About::name(it.activity.name()) })
    }

    pub fn was_interrupted(&self) -> bool {
        self.noted("interrupted").is_some()
    }

    /// Stands facing somebody, with whatever they hold.
    pub fn turn_to(&mut self, other: PersonId) -> Outcome {
        let at = self.body_of(other).ok_or(Pending::Never)?.at();
        self.hold_on();
        if model::turn_towards(self.body.yaw, model::yaw(at - self.body.at())).abs() > ASKANCE {
            self.ask(Goal::Face(at));
        }
        Ok(())
    }

    /// What is in their hands is not spare: they will want it again.
    pub fn hold_on(&mut self) {
        self.note("interrupted", About::default(), RESUMING);
    }
}

/// Whoever sits, queues, climbs, bears a load or waits for an answer only turns their head.
fn can_stop(now: &Situation) -> bool {
    matches!(now.body.stance.pose, Pose::Stand | Pose::Chat | Pose::Dance | Pose::Crouch)
        && !now.is_pressed()
        && now.noted(ASKING).is_none()
        && now.body.claim.is_none()
        && now.things().hold_of(now.who).is_none()
        && now.snapshot.world.feats.get(now.who).is_none()
}

fn greeted(now: &mut Situation, heard: Heard) {
    let is_hurried = now.is_pressed() && now.body.speed() > 0.5;
    let hurt = now.casualty(now.who).filter(|it| it.injury.is_helpless());
    let (topic, about) = if let Some(hurt) = hurt {
        ("hurt_answers", Some(hurt.about()))
    } else if now.is_cross_with(heard.from) {
        ("hello_cross", None)
    } else if is_hurried {
        ("hello_in_passing", now.about_their_doing())
    } else if now.once_in(90.0, "said_hello") {
        ("hello_back", None)
    } else {
        ("hello_again", None)
    };
    if heard.is_for_them {
        now.say(topic).to(heard.from).about(about.unwrap_or_default());
    }
}

fn seen_off(now: &mut Situation, heard: Heard) {
    if heard.is_for_them && now.luck.f32() < 0.4 + now.traits.sociable {
        now.say("goodbye_back").to(heard.from);
    }
}

impl Behaviour for Attend {
    const NAME: &'static str = "attend";
    const ABOUT: &'static str = "Stops and turns to a player who talks to them";
    const COMMITMENT: f32 = 0.0;
    const FOR_GUESTS: bool = true;
    const FOR_VISITORS: bool = true;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::hearing(HELLO, greeted), Reaction::hearing(GOODBYE, seen_off)];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let player = now.talks_with().filter(|_| can_stop(now))?;
        let before = now.current.main.map(|Main { activity, want, reason, since, job }| {
            Interrupted { activity, want, reason, since, job: job.map(Label) }
        });
        Offer::new(WANT.0, "spoken_to", Self { player, before })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        now.turn_to(self.player)?;
        let has_more = now.is_speaking(now.who) || now.is_spoken_to_by(self.player);
        stay_while(now.talks_with().is_some() || has_more)
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let is_on = now.talks_with().is_some() || now.is_speaking(self.player);
        Some((if is_on { WANT.0 } else { WANT.1 }, Reason::of("spoken_to")))
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }
}
