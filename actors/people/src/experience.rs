//! What a guest makes of their stay: how they like it, what they complain of, and what they drop.

use content::site::Purpose;
use content::{EventKind, Gripe, Need, Pose, Provision};
use model::festival::Entry;
use model::{About, Goal, Phase, Rolls, Tick};
use serde::{Deserialize, Serialize};

use crate::situation::Situation;

/// A guest looks round in one of so many thoughts.
const EVERY: u32 = 16;
/// The seconds for which they keep quiet after a complaint.
const QUIET: f32 = 200.0;
/// The mood that they come in, and the seconds for which that counts.
const EXPECTING: (f32, f32) = (0.55, 300.0);
/// Their liking at a mood of 0, what the best of moods adds, and what a complaint takes off.
const LIKING: (f32, f32, f32) = (0.42, 0.8, 0.03);
/// The level from which a need is worth complaining of.
const DIRE: f32 = 0.97;
/// People to the square metre from which it is a crush.
const CRUSH: f32 = 2.2;
/// Metres from a stage within which ears ring.
const DEAFENING: f32 = 12.0;
/// So many pieces within so many metres are a mess.
const MESS: (u32, f32) = (14, 2.0);
/// The chance that what was in their hand ends on the ground: with a deposit on it and without, and what drink adds.
const DROPPING: (f32, f32, f32) = (0.08, 0.4, 0.3);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Experience {
    /// Mood times seconds, and the seconds, while they were awake.
    moods: f32,
    seconds: f32,
    complaints: u8,
    quiet_until: Tick,
    /// Of the storm.
    pub is_warned: bool,
}

impl Experience {
    pub fn live(&mut self, mood: f32, seconds: f32) {
        (self.moods, self.seconds) = (self.moods + mood * seconds, self.seconds + seconds);
    }

    /// From 0 to 1.
    pub fn liking(self) -> f32 {
        let mood = (self.moods + EXPECTING.0 * EXPECTING.1) / (self.seconds + EXPECTING.1);
        (LIKING.0 + LIKING.1 * mood - LIKING.2 * f32::from(self.complaints)).clamp(0.0, 1.0)
    }
}

impl Situation<'_> {
    pub fn complain(&mut self, gripe: Gripe) {
        let (now, is_a_guest) = (self.tick(), self.is_a_guest());
        let experience = &mut self.mind.experience;
        if is_a_guest && now >= experience.quiet_until {
            experience.complaints = experience.complaints.saturating_add(1);
            experience.quiet_until = now.plus_seconds(QUIET);
            self.enter(Entry::Complaint(gripe, self.who, self.body.at()));
            self.report_of(EventKind::Complained, None, Some(content::Id::new(gripe.name())));
            self.say("gripe").about(About::name(gripe.name()));
        }
    }

    pub fn enter(&mut self, entry: Entry) {
        self.thoughts.entries.push(entry);
    }

    pub fn be_rid_of_the_wrapping(&mut self) {
        let usual =
            if self.snapshot.provides(Provision::Deposit) { DROPPING.0 } else { DROPPING.1 };
        let odds = (usual + DROPPING.2 * self.mind.feelings.drunk) * 2.0 * (1.0 - self.traits.care);
        if self.is_a_guest() && self.luck.chance(odds) {
            self.ask(Goal::Litter);
        }
    }

    pub fn look_round(&mut self) {
        let is_due = self.mind.thoughts.wrapping_add(self.who.0).is_multiple_of(EVERY)
            && self.tick() >= self.mind.experience.quiet_until
            && !self.body.hidden;
        if let Some((gripe, odds)) = is_due.then(|| grievance(self)).flatten()
            && self.luck.chance(odds)
        {
            self.complain(gripe);
        }
    }
}

/// The worst that is wrong here and now, with the chance that they say so.
fn grievance(now: &Situation) -> Option<(Gripe, f32)> {
    let (snapshot, at) = (now.snapshot, now.body.at());
    let lacks = |provision| !snapshot.provides(provision);
    let is_dire = |need| now.mind.needs.level(need) > DIRE && now.body.claim.is_none();
    let floor = now.body.stance.beat.filter(|_| now.body.stance.pose == Pose::Dance);
    let stage = floor.and_then(|it| now.content().site.stage(it));
    let is_dull = || {
        let is_evening = !(4.0..19.0).contains(&now.hour()) && snapshot.story.phase == Phase::Open;
        is_evening && snapshot.story.playing.is_empty() && now.urgency(Need::Boredom) > 0.5
    };
    let litter = || now.things().litter.near(at, MESS.1).map(|it| u32::from(it.1)).sum::<u32>();
    let is_at_the_gate =
        || now.content().site.zones_for(Purpose::Arrival).any(|it| it.1.plot.distance(at) < 40.0);
    Some(match () {
        _ if snapshot.weather.rages() && !snapshot.world.is_safe(now.body, now.content()) => {
            (Gripe::Storm, 1.0)
        }
        _ if is_dire(Need::Thirst) => (Gripe::Thirst, 0.5),
        _ if is_dire(Need::Hunger) => (Gripe::Hunger, 0.5),
        _ if floor.is_some() && now.cells.density_at(at) > CRUSH => (Gripe::Crush, 0.1),
        _ if lacks(Provision::Earplugs)
            && stage.is_some_and(|it| it.plot.distance(at) < DEAFENING) =>
        {
            (Gripe::Ears, 0.03)
        }
        _ if lacks(Provision::Shirts) && floor.is_some() && now.traits.woman => {
            (Gripe::Shirts, 0.01)
        }
        _ if lacks(Provision::PackingList) && now.body.condition.wet > 0.6 => (Gripe::Soaked, 0.1),
        _ if lacks(Provision::Parking) && now.current.is("camp") && is_at_the_gate() => {
            (Gripe::Parking, 0.4)
        }
        _ if is_dull() => (Gripe::NoMusic, 0.15),
        _ if litter() >= MESS.0 => (Gripe::Litter, 0.04),
        _ => return None,
    })
}
