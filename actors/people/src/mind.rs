//! One person's mind, and one moment of its thinking.

use content::{Id, Need, Pose, Time};
use model::{Activity, Body, Circle, Clock, Demeanour, Doing, PersonId, Refusal, Rolls, Tick};
use serde::{Deserialize, Serialize};
use space::FeatKind;

use crate::attention;
use crate::batches::Thoughts;
use crate::behaviour::Parts;
use crate::chooser::{self, Pursuit};
use crate::feelings::Feelings;
use crate::identity::Identity;
use crate::memory::{Agenda, Memory};
use crate::needs::{self, Needs};
use crate::situation::{Situation, Surroundings};

/// A goal takes one tick to reach the world and one to show, so no mind thinks again sooner. What
/// it then sees of its body already follows from all that it has asked for.
const ROUND_TRIP: u32 = 2;
/// The ticks between two thoughts when nothing wakes the mind. The spread keeps minds staggered.
const PONDERING: std::ops::Range<u32> = 24..37;
/// More game hours than this between two thoughts mean that the clock was set, not lived through.
const LONGEST_GAP: f32 = 0.25;
/// The hour at which somebody new got up, at home.
const ROSE_AT: f32 = 8.0;
/// Seconds that the mood takes to follow what happens.
const MOOD_LAG: f32 = 20.0;
/// How much it annoys them when the world says no.
const REBUFF: f32 = 0.2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Mind {
    next_thought: Tick,
    last_thought: (Tick, Time),
    pub identity: Identity,
    pub needs: Needs,
    /// From -1 to 1.
    pub mood: f32,
    #[serde(default)]
    pub feelings: Feelings,
    /// As of the last thought.
    #[serde(default)]
    demeanour: Demeanour,
    pub memory: Memory,
    pub agenda: Agenda,
    /// No two of them use the same part of the body.
    pub pursuits: Vec<Pursuit>,
}

impl Mind {
    /// Somebody who has just got here, with the journey in their bones.
    pub fn new(identity: Identity, clock: Clock) -> Self {
        let (mut needs, mut luck) = (Needs::default(), identity.persona.rolls("needs"));
        let most = if identity.has_a_chooser() { 0.7 } else { 0.3 };
        needs::ALL.into_iter().for_each(|need| needs.set(need, luck.between(0.0, most)));
        needs.set(Need::Sleepiness, (clock.time.hour() - ROSE_AT).rem_euclid(24.0) / 24.0);
        Self {
            next_thought: clock.tick,
            last_thought: (clock.tick, clock.time),
            identity,
            needs,
            mood: 0.4,
            feelings: Feelings::default(),
            demeanour: Demeanour::default(),
            memory: Memory::default(),
            agenda: Agenda::Arriving,
            pursuits: Vec::new(),
        }
    }

    pub fn is_due(&self, now: Tick) -> bool {
        self.next_thought <= now
    }

    pub fn wake(&mut self) {
        self.next_thought = self.next_thought.min(self.last_thought.0.plus(ROUND_TRIP));
    }

    pub fn take_refusal(&mut self, why: Refusal) {
        self.memory.refusal = Some(why);
        self.feelings.annoy(REBUFF);
    }

    pub fn think(&mut self, who: PersonId, body: &Body, around: Surroundings, out: &mut Thoughts) {
        let clock = around.snapshot.clock;
        self.feel(who, body, around);
        self.last_thought = (clock.tick, clock.time);
        let mut pursuits = std::mem::take(&mut self.pursuits);
        let mut now = Situation::new(who, body, self, around, out);
        let pause = now.luck.u32(PONDERING);
        if now.mind.identity.has_a_chooser() {
            chooser::carry_on(&mut pursuits, &mut now);
        }
        self.demeanour = demeanour(&now, circle(&pursuits));
        (self.pursuits, self.next_thought) = (pursuits, clock.tick.plus(pause));
    }

    pub fn activities(&self) -> impl Iterator<Item = Id<Activity>> {
        self.pursuits.iter().map(|pursuit| pursuit.name)
    }

    /// What the legs are busy with is what others see.
    pub fn doing(&self) -> Doing {
        let main = self.pursuits.iter().find(|it| it.behaviour.parts().overlap(Parts::LEGS));
        Doing {
            activity: main.map_or_else(|| Id::new("idle"), |pursuit| pursuit.name),
            zone: main.and_then(|pursuit| pursuit.behaviour.zone()),
            mood: self.mood,
            demeanour: self.demeanour,
            circle: circle(&self.pursuits),
        }
    }

    /// Catches up with the time since the last thought.
    fn feel(&mut self, who: PersonId, body: &Body, around: Surroundings) {
        let Surroundings { snapshot, tuning, .. } = around;
        let (tick, time) = self.last_thought;
        let depth = snapshot.world.things.sleep_of(who);
        let asleep = depth.is_some() || self.pursuits.iter().any(|it| it.behaviour.is_asleep());
        let rates = match body.stance.pose {
            _ if asleep => tuning.asleep,
            Pose::Dance => tuning.dancing,
            Pose::Sit | Pose::SitOnGround | Pose::Lie => tuning.sitting,
            _ => tuning.awake,
        };
        let hours = snapshot.clock.time.hours_since(time).clamp(0.0, LONGEST_GAP);
        self.needs.advance(rates, hours * self.identity.metabolism);
        let sounder = depth.map_or(0.0, |depth| depth - 1.0) * hours * self.identity.metabolism;
        for need in [Need::Sleepiness, Need::Fatigue] {
            self.needs.change(need, rates.level(need) * sounder);
        }

        let rain = snapshot.weather.rain;
        let soaking = if rain > 0.0
            && !snapshot.world.things.is_sheltered(body.feet, &snapshot.world.space)
        {
            rain
        } else {
            0.0
        };
        let pressing = needs::ALL.map(|need| self.needs.urgency(need, tuning).powi(2));
        let joy = if body.stance.pose == Pose::Dance { 0.9 } else { 0.45 };
        let fitting = (joy - 0.6 * pressing.iter().sum::<f32>() - soaking).max(-1.0);
        let seconds = snapshot.clock.tick.seconds_since(tick);
        self.mood += (fitting - self.mood) * (seconds / MOOD_LAG).min(1.0);

        let kept_waiting = if body.stance.pose == Pose::Wait {
            0.25 + 0.7 * pressing.iter().sum::<f32>()
        } else {
            0.0
        };
        self.feelings.advance((seconds, hours), asleep, kept_waiting + 0.5 * soaking);
        if snapshot.world.feats.get(who).is_some_and(|it| matches!(it.kind, FeatKind::Tumble(_))) {
            self.feelings.esteem = -1.0;
        }
    }
}

fn circle(pursuits: &[Pursuit]) -> Option<Circle> {
    pursuits.iter().find_map(|pursuit| pursuit.behaviour.circle())
}

fn demeanour(now: &Situation, circle: Option<Circle>) -> Demeanour {
    let Feelings { drunk, annoyed, esteem, .. } = now.mind.feelings;
    let pride =
        (now.body.persona.traits(now.content()).pride + esteem + 0.4 * drunk).clamp(-1.0, 1.0);
    let asleep = now.snapshot.world.things.sleep_of(now.who).is_some();
    let (attention, speaks) =
        if asleep { (None, false) } else { attention::of(now, circle, pride) };
    let famished = now.urgency(Need::Hunger).max(now.urgency(Need::Thirst)).powi(3) * 0.7;
    let tired = now.urgency(Need::Sleepiness).max(now.urgency(Need::Fatigue)).max(famished);
    Demeanour { drunk, tired, annoyed, pride, attention, speaks, asleep }
}
