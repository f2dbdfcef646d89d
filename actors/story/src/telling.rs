//! Opens scripts, and hands what the players say and do to those that are under way.

mod beats;
mod effects;
mod shopping;
mod speaking;

use content::story::{Opening, Script};
use content::{EventKind, Id};
use glam::Vec3;
use model::tale::{Cursor, Move, Post, Reading, Skipping, Step, Thread};
use model::{Event, Outbox, PeopleMail, PersonId, Snapshot, TICKS_PER_SECOND};

use crate::State;

/// Metres within which a player sees what somebody does, and where the eyes are.
const SIGHT: f32 = 25.0;
const EYES: Vec3 = Vec3::new(0.0, 1.5, 0.0);

/// The story in one tick.
pub struct Telling<'a> {
    /// Of the first player's place.
    pub snapshot: &'a Snapshot,
    pub state: &'a mut State,
    pub outbox: &'a mut Outbox,
}

impl Telling<'_> {
    pub fn open(&mut self, Opening { script, from, effects }: &Opening) {
        let (snapshot, tale) = (self.snapshot, &mut self.state.tale);
        let bodies = snapshot.world.bodies.iter();
        tale.cast = bodies.filter_map(|(who, body)| Some((body.persona.member()?, who))).collect();
        tale.week = snapshot.clock.time.start_of_the_week();
        tale.stirred = snapshot.clock.time;
        let beats = &snapshot.content.story.scripts[*script].beats;
        let index = from.and_then(|beat| beats.position(beat)).unwrap_or_default();
        let thread = Thread { is_main: true, ..self.thread(*script, index, None) };
        self.state.tale.threads.push(thread.clone());
        self.apply(effects, &thread);
    }

    pub fn go_on(&mut self) {
        if self.snapshot.clock.tick.0.is_multiple_of(TICKS_PER_SECOND) {
            if !self.is_the_player_up() {
                self.stir();
            }
            self.open_what_is_due();
        }
        for place in 0..self.state.tale.threads.len() {
            self.with_thread(place, Self::advance);
        }
        let (tale, now) = (&mut self.state.tale, self.snapshot.clock.time);
        for ended in tale.threads.extract_if(.., |it| it.stack.is_empty()) {
            tale.done.insert(ended.script, now);
            tale.calls.take_back(ended.script, |_| true);
            tale.floor.take_if(|it| *it == ended.script);
        }
    }

    pub fn witness(&mut self, event: Event) {
        let player = event.who.filter(|who| self.snapshot.world.players.contains(who));
        let counts = self.state.tale.seen.entry(event.kind).or_default();
        *counts = [counts[0].saturating_add(1), counts[1].saturating_add(player.is_some().into())];
        if player.is_none() && self.is_in_sight(event.who) {
            self.state.tale.sights.insert(event.kind, (self.snapshot.clock.tick, event.who));
        }
        if event.kind == EventKind::LeadQuit {
            self.recharge(event.what.map(Id::cast), |it| {
                _ = it.lead.take_if(|it| Some(*it) == event.who)
            });
        }
        if let (EventKind::SetUp, Some(kind)) = (event.kind, event.what) {
            self.state.tale.wanted.remove(&kind.cast());
        }
        let (EventKind::Said, Some(player), Some(topic)) = (event.kind, player, event.what) else {
            return;
        };
        self.with_the_speaking(|telling, thread| telling.hear_answer(thread, topic.cast()));
        let is_its_row = |script: &Id<Script>| Script::row_of(*script) == topic.cast();
        let asked = event
            .whom
            .and_then(|whom| Some((self.reading(None).rows(whom).find(is_its_row)?, whom)));
        if let Some((script, whom)) = asked {
            self.begin(script, Some(whom));
            self.state.tale.calls.call(whom, Post::With(player), script);
        }
    }

    /// What nobody does, such as lightning, is seen from anywhere.
    fn is_in_sight(&self, who: Option<PersonId>) -> bool {
        let world = &self.snapshot.world;
        let Some((_, eyes)) = self.reading(None).player().filter(|it| !it.1.hidden) else {
            return false;
        };
        who.is_none_or(|who| {
            world.bodies.get(who).is_some_and(|it| {
                it.feet.distance(eyes.feet) < SIGHT
                    && !world.space.solids.wall_between(eyes.feet + EYES, it.feet + EYES)
            })
        })
    }

    pub fn obey(&mut self, what: Move) {
        if self.write_on_list(what) {
            return;
        }
        let speaker = self.reading(None).line().map(|it| it.who);
        self.outbox.mail.people.extend(speaker.map(PeopleMail::Hush));
        if what == Move::Skip {
            self.with_the_speaking(|_, thread| {
                let is_asked = thread.step == Step::Asking || thread.skips == Skipping::All;
                thread.skips = if is_asked { Skipping::All } else { Skipping::Lines };
            });
        }
    }

    fn open_what_is_due(&mut self) {
        let Snapshot { content, clock, .. } = self.snapshot;
        for (id, script) in content.story.scripts.iter().filter(|it| it.1.place == content.place) {
            let holds = |opens| {
                self.state.tale.may_begin(id, script, clock.time) && self.reading(None).holds(opens)
            };
            if script.opens.as_ref().is_some_and(holds) {
                self.begin(id, None);
                if script.is_passing() {
                    self.stir();
                }
            }
        }
    }

    fn report_of_the_player<T>(&mut self, kind: EventKind, what: Option<Id<T>>) {
        let who = self.reading(None).player().map(|it| it.0);
        self.outbox.events.push(Event { kind, who, whom: None, what: what.map(Id::cast) });
    }

    /// Ends the lull.
    fn stir(&mut self) {
        self.state.tale.stirred = self.state.time;
    }

    fn begin(&mut self, script: Id<Script>, them: Option<PersonId>) {
        if self.state.tale.threads.iter().all(|it| it.script != script) {
            let thread = self.thread(script, 0, them);
            self.state.tale.threads.push(thread);
        }
    }

    fn thread(&self, script: Id<Script>, index: usize, them: Option<PersonId>) -> Thread {
        Thread {
            script,
            is_main: false,
            stack: Vec::from_iter(Cursor::at(script, index, &self.snapshot.content)),
            step: Step::Waiting,
            since: self.snapshot.clock.tick,
            them,
            skips: Skipping::Nothing,
        }
    }

    fn reading(&self, them: Option<PersonId>) -> Reading<'_> {
        Reading { snapshot: self.snapshot, tale: &self.state.tale, them }
    }

    fn with_the_speaking(&mut self, change: impl FnOnce(&mut Self, &mut Thread)) {
        let tale = &self.state.tale;
        if let Some(place) = tale.threads.iter().position(|it| Some(it.script) == tale.floor) {
            self.with_thread(place, change);
        }
    }

    fn with_thread(&mut self, place: usize, change: impl FnOnce(&mut Self, &mut Thread)) {
        let mut thread = self.state.tale.threads[place].clone();
        change(self, &mut thread);
        self.state.tale.threads[place] = thread;
    }
}
