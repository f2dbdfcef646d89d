//! What the time since the last thought has done to needs, mood and temper.

use content::{Need, Pose};
use model::{Body, PersonId, Snapshot};
use space::FeatKind;

use super::{Mind, sleeps};
use crate::situation::Surroundings;
use crate::steps::sulk;

/// More game hours than this between two thoughts mean that the clock was set, not lived through.
const LONGEST_GAP: f32 = 0.25;
/// In a waking hour of the heaviest smoker.
const CRAVING: f32 = 0.45;
/// Seconds that the mood takes to follow what happens.
const MOOD_LAG: f32 = 20.0;
/// The mood of somebody who wants for nothing, and of one who dances too.
const CONTENT: f32 = 0.45;
const DANCING: f32 = 0.9;
/// What a need at its worst takes off the mood.
const WANTING: f32 = 0.6;
/// The annoyance of any wait, and what a need at its worst adds to it.
const WAITING: (f32, f32) = (0.25, 0.7);
/// The annoyance of standing in the hardest rain.
const RAINED_ON: f32 = 0.5;

impl Mind {
    pub(super) fn catch_up(&mut self, who: PersonId, body: &Body, around: Surroundings) {
        let Surroundings { snapshot, tuning, .. } = around;
        let (world, pose, (tick, time)) = (&snapshot.world, body.stance.pose, self.last_thought);
        let seconds = snapshot.clock.tick.seconds_since(tick);
        let hours = snapshot.clock.time.hours_since(time).clamp(0.0, LONGEST_GAP);
        let asleep = sleeps(who, &self.pursuits, snapshot);
        self.advance_needs((who, pose), (hours, asleep), around);

        let rain = snapshot.weather.rain;
        let is_rained_on = rain > 0.0 && !world.things.is_sheltered(body.feet, &world.space);
        let soaking = if is_rained_on { rain } else { 0.0 };
        let pressing: f32 =
            Need::ALL.iter().map(|it| self.needs.urgency(*it, tuning).powi(2)).sum();
        self.feel_the_weather((who, body), (seconds, asleep), snapshot);

        let joy = if pose == Pose::Dance { DANCING } else { CONTENT };
        let fitting = (joy + self.feelings.spirits - WANTING * pressing - soaking).clamp(-1.0, 1.0);
        self.mood += (fitting - self.mood) * (seconds / MOOD_LAG).min(1.0);
        if !asleep && body.role.is_a_guest() {
            self.experience.live(self.mood, seconds);
        }

        let kept_waiting = if pose == Pose::Wait { WAITING.0 + WAITING.1 * pressing } else { 0.0 };
        let bother = kept_waiting + RAINED_ON * soaking + sulk(&self.memory);
        self.feelings.advance((seconds, hours), asleep, bother);
        if world.feats.get(who).is_some_and(|it| matches!(it.kind, FeatKind::Tumble(_))) {
            self.feelings.esteem = -1.0;
        }
    }

    fn advance_needs(
        &mut self,
        (who, pose): (PersonId, Pose),
        (hours, asleep): (f32, bool),
        Surroundings { snapshot, tuning, .. }: Surroundings,
    ) {
        let rates = match pose {
            _ if asleep => tuning.asleep,
            Pose::Dance => tuning.dancing,
            Pose::Sit | Pose::SitOnGround | Pose::Lie => tuning.sitting,
            _ => tuning.awake,
        };
        self.needs.advance(rates, hours * self.identity.metabolism);
        self.crave(hours * f32::from(!asleep), snapshot);
        self.live(hours, asleep, rates, snapshot.people.allowed);
        let depth = snapshot.world.things.sleep_of(who);
        let sounder = depth.map_or(0.0, |depth| depth - 1.0) * hours * self.identity.metabolism;
        for need in [Need::Sleepiness, Need::Fatigue] {
            self.needs.change(need, rates.level(need) * sounder);
        }
    }

    /// Only the crew's craving counts: a guest's cigarette is paint.
    fn crave(&mut self, hours: f32, snapshot: &Snapshot) {
        if !self.identity.role.is_a_guest() {
            let smokes = snapshot.people.allowed.smoking && self.traits.smoker > 0.0;
            let change = if smokes { CRAVING * self.traits.smoker * hours } else { -1.0 };
            self.needs.change(Need::Craving, change);
        }
    }
}
