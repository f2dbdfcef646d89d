//! Somebody's part in what is being said: their words, their gesture, and whom they look at.

use content::{Gesture, Volume};
use glam::Vec3;
use model::{Body, Moment, PersonId, Snapshot, Speech, TICK_SECONDS};

/// Metres from which a bystander looks round at a voice, as a share of how far it carries.
const TURNS_HEADS: f32 = 0.45;
/// The seconds that a gesture takes, whatever is said with it.
pub const GESTURE_SECONDS: f32 = 2.0;

#[derive(Clone, Copy, Default)]
pub struct Part {
    pub speaks: bool,
    pub act: Option<Act>,
    pub heeds: Option<PersonId>,
}

#[derive(Clone, Copy)]
pub struct Act {
    pub gesture: Gesture,
    /// Since it began.
    pub seconds: f32,
    /// What is spoken of, or else who is spoken to.
    pub towards: Option<Vec3>,
}

impl Part {
    pub fn of(moment: &Moment, who: PersonId, body: &Body) -> Self {
        let snapshot = &moment.snapshot;
        let (now, people) = (snapshot.clock.tick, &snapshot.people);
        let partner = people.dialogues.conversation_of(who);
        let mut part = Self::default();
        let mut overheard = None;
        for speech in &people.speech {
            if speech.who == who && part.act.is_none() {
                part.act = Act::of(speech, moment);
            }
            if !speech.is_going_on(now) {
                continue;
            }
            if speech.who == who {
                part.speaks = speech.line.is_some();
                part.heeds = speech.said.to.or(part.heeds);
            } else if speech.said.to == Some(who) {
                part.heeds = part.heeds.or(Some(speech.who));
            } else if turns_their_head(speech, body, snapshot) {
                overheard = Some(speech.who);
            }
        }
        let partner = partner.map(|it| if it.player == who { it.with } else { it.player });
        Self { heeds: part.heeds.or(partner).or(overheard), ..part }
    }
}

fn turns_their_head(speech: &Speech, body: &Body, snapshot: &Snapshot) -> bool {
    let speaker = speech.line.and_then(|_| snapshot.world.bodies.get(speech.who));
    let Some(metres) = speaker.map(|it| it.feet.distance(body.feet)) else { return false };
    metres < TURNS_HEADS * Volume::Shout.metres()
        && metres < TURNS_HEADS * speech.volume(snapshot).metres()
}

impl Act {
    fn of(speech: &Speech, moment: &Moment) -> Option<Self> {
        let Snapshot { clock, world, content, .. } = &*moment.snapshot;
        (speech.since <= clock.tick && speech.since < speech.until).then_some(())?;
        let seconds = clock.tick.seconds_since(speech.since) + (moment.share - 1.0) * TICK_SECONDS;
        let gesture = content.talk.get(speech.said.topic)?.gesture?;
        let about = speech.said.about;
        let person = |who: Option<PersonId>| Some(world.bodies.get(who?)?.feet + Vec3::Y);
        let item = || Some(world.things.items.get(about.item()?)?.place.placement()?.at);
        let place = about.place.map(|at| world.space.on_floor(at));
        let towards = place.or_else(item).or(person(about.person)).or(person(speech.said.to));
        (seconds < GESTURE_SECONDS).then_some(Self { gesture, seconds, towards })
    }
}
