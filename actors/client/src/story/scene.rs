//! A script that has the word: its line, its question, and a camera that turns to the speaker.

use model::tale::{Cursor, Decision, Move};
use model::{Command, Moment, PersonId, PlayerId, Snapshot, Tick, Utterance};

use crate::Client;
use crate::hud::Hit;
use crate::keys::{Action, Way};
use crate::mail::{Input, Request};
use crate::table::wrapped;

/// The seconds for which a line outlasts the voice.
const LINGERING: f32 = 0.9;
/// The seconds for which a question is safe from a key that was meant for the lines before it.
const FRESH: f64 = 0.8;
/// The ticks within which an answer is heard.
const ROUND_TRIP: u32 = 15;
/// The seconds for which the camera is the player's after they have turned it.
const THEIR_TURN: f64 = 3.0;
/// Metres within which it turns to a speaker, and its rate of easing per second.
const FRAMED: (f32, f32) = (10.0, 1.7);
/// Metres by which the speaker is seen to the right of the player's head, and the most radians for that.
const PAST_THE_HEAD: (f32, f32) = (1.0, 0.8);
/// Radians by which it may be off.
const LEEWAY: f32 = 0.15;

#[derive(Clone, Debug, PartialEq)]
pub struct Subtitle {
    pub who: PersonId,
    pub name: String,
    pub text: String,
}

/// A decision as its card has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Ballot {
    pub decision: Decision,
    /// The line that led to it.
    pub after: Option<Subtitle>,
    /// What a click would pick.
    pub marked: Option<usize>,
}

#[derive(Default)]
pub struct Scene {
    line: Option<Subtitle>,
    /// The last of this talk that was not the player's.
    heard: Option<Subtitle>,
    decision: Option<Decision>,
    marked: Option<usize>,
    answered: Option<(Cursor, Tick)>,
    /// Whether a script is in the middle of its lines.
    talks: bool,
    has_nothing_to_call_off: bool,
    tick: Tick,
    /// On the presentation's clock, like the two below.
    now: f64,
    asked_since: f64,
    looks_until: f64,
}

impl Scene {
    pub fn follow(&mut self, moment: &Moment, player: PlayerId) {
        let (snapshot, tick) = (&*moment.snapshot, moment.snapshot.clock.tick);
        let (reading, me) = (snapshot.reading(), snapshot.world.player(player).map(|it| it.0));
        (self.now, self.tick) = (moment.seconds, tick);
        self.line = subtitle(snapshot, me);
        self.talks = reading.tale.is_in_a_talk();
        self.has_nothing_to_call_off =
            reading.tale.is_told && !crate::hint::waits_to_be_shown(snapshot);
        self.heard.take_if(|_| reading.tale.floor.is_none());
        self.heard = self.line.clone().filter(|it| Some(it.who) != me).or(self.heard.take());
        self.answered.take_if(|it| tick > it.1.plus(ROUND_TRIP));
        let decision =
            reading.decision().filter(|it| self.answered.is_none_or(|to| to.0 != it.cursor));
        if decision.as_ref().map(|it| it.cursor) != self.decision.as_ref().map(|it| it.cursor) {
            (self.marked, self.asked_since) = (None, self.now);
        }
        self.decision = decision;
    }

    pub fn is_on(&self) -> bool {
        self.talks || self.line.is_some()
    }

    pub fn asks(&self) -> bool {
        self.decision.is_some()
    }

    pub fn subtitle(&self) -> Option<Subtitle> {
        self.line.clone().filter(|_| !self.asks())
    }

    pub fn ballot(&self) -> Option<Ballot> {
        let decision = self.decision.clone()?;
        Some(Ballot { decision, after: self.heard.clone(), marked: self.marked })
    }

    fn move_mark(&mut self, down: bool) {
        let rows = self.decision.as_ref().map_or(0, |it| it.offers.len());
        let from = self.marked.map_or(-isize::from(down), |it| it as isize);
        self.marked = Some(wrapped(from + if down { 1 } else { -1 }, rows));
    }

    fn pick(&mut self, row: Option<usize>) -> Option<Command> {
        let topic = self.decision.as_ref()?.offers.get(row?)?.topic;
        self.answered = self.decision.take().map(|it| (it.cursor, self.tick));
        self.heard = None;
        Some(Command::Say(Utterance::new(topic.name())))
    }
}

fn subtitle(snapshot: &Snapshot, me: Option<PersonId>) -> Option<Subtitle> {
    let now = snapshot.clock.tick;
    let said = snapshot.people.speech.iter().filter(|it| {
        (it.since..it.until.plus_seconds(LINGERING)).contains(&now) && it.is_scripted(snapshot)
    });
    let speech = said.max_by_key(|it| it.since)?;
    let name = match Some(speech.who) == me {
        true => snapshot.content.texts.get("scene.you").into(),
        false => snapshot.reading().name(Some(speech.who)),
    };
    Some(Subtitle { who: speech.who, name, text: crate::spoken(speech, snapshot)? })
}

impl Client {
    pub(super) fn scene_takes(&mut self, input: Input, action: Option<Action>) -> bool {
        let scene = &mut self.story.scene;
        if matches!(input, Input::Look(_)) || matches!(action, Some(Action::Look(_))) {
            scene.looks_until = scene.now + THEIR_TURN;
        }
        // A sheet that is open has the first claim on numbers and arrows.
        let asks = scene.asks() && self.menu.sheet().is_none();
        let command = match (input, action) {
            (_, Some(Action::Jump)) if scene.is_on() => Some(Command::Story { what: Move::Next }),
            (_, Some(Action::CallOff)) if scene.is_on() => {
                let is_fresh = scene.asks() && scene.now < scene.asked_since + FRESH;
                (!is_fresh).then_some(Command::Story { what: Move::Skip })
            }
            // Once too often, it is not shouted at nobody.
            (_, Some(Action::CallOff)) if scene.has_nothing_to_call_off => None,
            _ if !asks => return false,
            (_, Some(Action::Line(row))) => scene.pick(Some(row.into())),
            (Input::Click, _) | (_, Some(Action::Confirm)) => scene.pick(scene.marked),
            (Input::Point(pixel), _) => {
                scene.marked = match self.easel.hit_at(pixel) {
                    Some(Hit::Row(row)) => Some(row),
                    _ => None,
                };
                None
            }
            (Input::Wheel(notches), _) if notches != 0.0 => {
                scene.move_mark(notches < 0.0);
                None
            }
            (_, Some(Action::Look(way @ (Way::Up | Way::Down)))) => {
                scene.move_mark(way == Way::Down);
                None
            }
            _ => return false,
        };
        command.into_iter().for_each(|it| self.requests.push(Request::Command(it)));
        true
    }

    /// A question gets the whole table.
    pub(super) fn direct_the_camera(&mut self, moment: &Moment, seconds: f32) -> Option<()> {
        let (scene, snapshot) = (&self.story.scene, &*moment.snapshot);
        let (me, body) = snapshot.world.player(self.player)?;
        let is_free = !self.controls.walks() && !self.is_paused() && scene.now >= scene.looks_until;
        let shown = self.boom.close_up();
        let speaker = scene.line.as_ref().map(|it| it.who).or(shown.filter(|_| scene.talks));
        let cuts = (is_free || shown.is_some()) && !scene.asks();
        self.boom.cut_to(speaker.filter(|_| cuts), body, snapshot);
        let watches = is_free.then(|| self.boom.watch_the_old_tree(me, snapshot, seconds));
        watches.flatten().or_else(|| self.face_the_speaker(moment, seconds))
    }

    /// Only while the player neither walks, works nor looks about.
    fn face_the_speaker(&mut self, moment: &Moment, seconds: f32) -> Option<()> {
        let (scene, world) = (&self.story.scene, &moment.snapshot.world);
        let (speaker, (me, body)) = (scene.line.as_ref()?.who, world.player(self.player)?);
        let way = world.bodies.get(speaker).filter(|_| speaker != me)?.at() - body.at();
        let is_busy = self.controls.walks() || world.things.works.contains_key(&me);
        if !is_busy
            && !self.is_paused()
            && scene.now >= scene.looks_until
            && way.length() < FRAMED.0
        {
            let past = (PAST_THE_HEAD.0 / way.length()).min(PAST_THE_HEAD.1);
            let turn = model::turn_towards(self.boom.view_yaw(), model::yaw(way) + past);
            let excess = turn - turn.clamp(-LEEWAY, LEEWAY);
            let eased = 1.0 - (-FRAMED.1 * seconds).exp();
            self.boom.lean(excess.clamp(-1.0, 1.0) * eased);
        }
        Some(())
    }
}
