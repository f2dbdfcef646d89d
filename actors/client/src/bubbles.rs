//! What is being said within earshot, and where in the picture each speaker's head is.

use std::cmp::Reverse;

use content::{Camera, Pose, Volume};
use glam::{UVec2, Vec2, Vec3};
use model::{Body, Moment, PersonId, Snapshot, Speech, TICK_SECONDS};

use crate::pin::on_screen;

const MOST_AT_ONCE: usize = 6;
/// The seconds in which a bubble comes, for which it outlasts the voice, and in which it goes.
const COMING: f32 = 0.12;
const LINGERING: f32 = 1.3;
const GOING: f32 = 0.3;
/// The last metres of earshot, over which it fades.
const FAINT: f32 = 1.0;
/// In heights of the picture: two heads are one behind the other, and their bubbles would touch.
const IN_LINE: f32 = 0.02;
const SIDE_BY_SIDE: f32 = 0.22;
/// Metres from the crown of the head to the tip of the tail.
const ABOVE_HEAD: f32 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Bubble {
    pub who: PersonId,
    /// Of one of the cast.
    pub name: Option<String>,
    pub text: String,
    pub volume: Volume,
    pub is_own: bool,
    /// In whole pixels: over the head, or on the picture's edge that is nearest to it.
    pub tip: Vec2,
    pub is_in_view: bool,
    /// From -1, left, to 1: away from the one who is spoken to, so as to leave room for the answer.
    pub lean: f32,
    pub opacity: f32,
}

struct Onlooker<'a> {
    moment: &'a Moment,
    player: Option<PersonId>,
    camera: Camera,
    size: Vec2,
}

/// The oldest first. Without a player, the ears are at the camera and at what it looks at.
pub fn seen(
    moment: &Moment,
    player: Option<PersonId>,
    camera: Camera,
    size: [u32; 2],
) -> Vec<Bubble> {
    let onlooker = Onlooker { moment, player, camera, size: UVec2::from(size).as_vec2() };
    let (now, all) = (moment.snapshot.clock.tick, &moment.snapshot.people.speech);
    let begun = || all.iter().filter(|it| it.since <= now && it.since < it.until);
    let latest =
        begun().filter(|it| !begun().any(|next| next.who == it.who && next.since > it.since));
    let mut shown: Vec<_> = latest.filter_map(|it| Some((it, onlooker.bubble(it)?))).collect();
    shown.sort_by_key(|(it, _)| Reverse((onlooker.is_concerned(it), now < it.until)));
    shown.truncate(MOST_AT_ONCE);
    shown.sort_by_key(|(it, _)| (it.since, it.who));
    shown.into_iter().map(|(_, bubble)| bubble).collect()
}

/// A player whose lines have run out says what stood in the menu.
pub fn words(speech: &Speech, snapshot: &Snapshot) -> Option<String> {
    speech.text(snapshot).or_else(|| {
        let row = format!("choice.{}", speech.said.topic);
        let has_one =
            snapshot.world.players.contains(&speech.who) && snapshot.content.texts.has(&row);
        has_one.then(|| speech.said.words(&row, speech.who, snapshot))
    })
}

pub fn crown(who: PersonId, body: &Body, snapshot: &Snapshot) -> Vec3 {
    let height = snapshot.traits(who, body).height;
    let above_feet = match body.stance.pose {
        Pose::Sit => body.seat + 0.53 * height,
        Pose::SitOnGround | Pose::Crouch => 0.58 * height,
        Pose::Lie => 0.25 * height,
        _ => height,
    };
    body.feet + Vec3::Y * (above_feet + ABOVE_HEAD)
}

impl Onlooker<'_> {
    fn is_concerned(&self, speech: &Speech) -> bool {
        self.player.is_some_and(|it| speech.who == it || speech.said.to == Some(it))
    }

    /// Metres by which a speaker is within earshot.
    fn margin(&self, volume: Volume, speaker: &Body) -> f32 {
        let snapshot = &self.moment.snapshot;
        match self.player.and_then(|who| Some((who, snapshot.world.bodies.get(who)?))) {
            Some(ears) => {
                model::earshot(volume, ears, snapshot) - ears.1.feet.distance(speaker.feet)
            }
            None => {
                let [eye, target] = [self.camera.eye, self.camera.target];
                volume.metres() - eye.distance(speaker.feet).min(target.distance(speaker.feet))
            }
        }
    }

    fn opacity(&self, speech: &Speech) -> f32 {
        let Moment { snapshot, share, .. } = self.moment;
        let since = snapshot.clock.tick.seconds_since(speech.since) + share * TICK_SECONDS;
        let left = speech.until.seconds_since(speech.since) + LINGERING - since;
        (since / COMING).min(left / GOING)
    }

    fn lean(&self, speech: &Speech, tip: Vec2) -> Option<f32> {
        let listener = self.moment.snapshot.world.bodies.get(speech.said.to?)?;
        let theirs =
            on_screen(listener.during_tick(self.moment.share).feet, self.camera, self.size);
        let aside = (tip.x - theirs.ok()?.x) / self.size.y;
        Some(
            (aside / IN_LINE).clamp(-1.0, 1.0) * (2.0 - aside.abs() / SIDE_BY_SIDE).clamp(0.0, 1.0),
        )
    }

    fn bubble(&self, speech: &Speech) -> Option<Bubble> {
        let (snapshot, who) = (&*self.moment.snapshot, speech.who);
        let body = snapshot.world.bodies.get(who)?.during_tick(self.moment.share);
        let volume = speech.volume(snapshot);
        let opacity = self.opacity(speech).min(self.margin(volume, &body) / FAINT).min(1.0);
        let head = (opacity > 0.0).then(|| crown(who, &body, snapshot))?;
        let pixel = on_screen(head, self.camera, self.size);
        let behind = |right: f32| self.size * Vec2::new(f32::from(right > 0.0), 0.55);
        let tip = pixel.map_or_else(behind, |it| it.clamp(Vec2::ZERO, self.size)).round();
        let is_in_view = pixel == Ok(tip);
        let is_seen =
            is_in_view && !snapshot.world.space.solids.wall_between(self.camera.eye, head);
        (is_seen || volume == Volume::Shout || self.is_concerned(speech)).then_some(())?;
        let is_own = self.player == Some(who);
        let name =
            body.persona.member().filter(|_| !is_own).map(|it| snapshot.content.texts.name(it));
        let lean = self.lean(speech, tip).filter(|_| is_in_view).unwrap_or_default();
        // A player reads a script's line in its subtitle, and the bubble only shows who speaks.
        let text = if self.player.is_some() && speech.is_scripted(snapshot) {
            let speaks = is_seen && !is_own && speech.is_going_on(snapshot.clock.tick);
            speaks.then(|| snapshot.content.texts.get("scene.speaking").into())?
        } else {
            words(speech, snapshot)?
        };
        Some(Bubble { who, name, text, volume, is_own, tip, is_in_view, lean, opacity })
    }
}
