//! Plays one script's beats, by at most one step in a tick.

use content::story::{Beat, Choice, Condition, Cue, Measure, Personal, Script, Whom};
use content::{EventKind, Id, Topic};
use model::tale::{Call, Cursor, Post, Skipping, Step, Thread, Title};
use model::{About, Event, PeopleMail, Utterance};

use super::Telling;

/// The seconds in which what has been sent shows in the snapshot.
const ROUND_TRIP: f32 = 0.09;
/// The seconds between two lines.
const BREATH: f32 = 0.2;
/// The seconds after which somebody who was to come says it from where they are.
const COMING: f32 = 60.0;
/// The seconds for which a question stands: on the side, and in the main line.
const LAPSE: (f32, f32) = (60.0, 300.0);

impl Telling<'_> {
    pub(super) fn advance(&mut self, thread: &mut Thread) {
        let Some(cursor) = thread.cursor() else { return };
        let Some(beat) = cursor.beat(&self.snapshot.content) else {
            return self.move_to(thread, cursor.index);
        };
        // A title behind which the player is sent elsewhere is played to its end.
        let is_a_cut =
            beat.is_only_a_title() && !matches!(thread.step, Step::Waiting | Step::Fading);
        if !thread.is_main && !is_a_cut && !self.has_an_audience(thread.script) {
            self.state.tale.calls.retain(|_, call| call.by != thread.script);
            thread.since = thread.since.plus(1);
            self.drop_if_passing(thread);
            return self.fall_silent(thread);
        }
        if let Some(next) = self.next_step(thread, cursor, beat) {
            self.take_step(thread, next);
        }
    }

    fn drop_if_passing(&self, thread: &mut Thread) {
        if self.snapshot.content.story.scripts.get(thread.script).is_some_and(Script::is_passing) {
            thread.stack.clear();
        }
    }

    fn take_step(&self, thread: &mut Thread, next: Step) {
        (thread.step, thread.since) = (next, self.snapshot.clock.tick);
    }

    fn next_step(&mut self, thread: &mut Thread, cursor: Cursor, beat: &Beat) -> Option<Step> {
        let seconds = self.snapshot.clock.tick.seconds_since(thread.since);
        let is_overdue = beat.within.is_some_and(|it| seconds >= it);
        Some(match thread.step {
            Step::Waiting if !self.reading(thread.them).allows(beat.only_if.as_ref()) => {
                self.move_to(thread, cursor.index + 1);
                return None;
            }
            Step::Waiting => {
                self.wait_for(beat.wait.as_ref(), is_overdue, thread)?;
                beat.title.as_ref().map_or(Some(()), |_| self.take_the_floor(thread))?;
                Step::Fading
            }
            Step::Fading => {
                (beat.title.is_none() || seconds >= Title::FADE).then_some(())?;
                self.apply(&beat.effects, thread);
                self.count_anew(beat);
                Step::Settling
            }
            Step::Settling => self.settle(thread, (cursor, beat), seconds)?,
            Step::Goal => {
                let until = beat.goal.as_ref().map(|it| &it.until);
                self.wait_for(until, is_overdue, thread)?;
                if self.reading(thread.them).allows(until) {
                    self.report(
                        EventKind::GoalMet,
                        format_args!("{}.{}", cursor.script, cursor.beat),
                    );
                } else {
                    self.drop_if_passing(thread);
                }
                Step::Meeting
            }
            Step::Meeting => self.meet(thread, beat, seconds)?,
            Step::Lines(choice, begun) => self.speak(thread, (cursor, beat), (choice, begun))?,
            Step::Asking => {
                self.take_the_floor(thread)?;
                let lapse = if thread.is_main { LAPSE.1 } else { LAPSE.0 };
                (thread.skips == Skipping::All || seconds >= lapse).then_some(())?;
                let first = self.offered(thread, beat).next();
                first.map_or(Step::Leaving, |choice| self.choose(thread, (cursor, beat), choice))
            }
            Step::Answering(choice) => {
                (seconds >= ROUND_TRIP).then_some(Step::Lines(Some(choice), 0))?
            }
            Step::Leaving => {
                (beat.then.is_empty() || seconds >= ROUND_TRIP).then_some(())?;
                self.leave(thread, cursor, beat);
                return None;
            }
        })
    }

    fn count_anew(&mut self, beat: &Beat) {
        let tale = &mut self.state.tale;
        for measure in beat.goal.iter().flat_map(|it| it.until.measures()) {
            if let Measure::Anew(kind) = measure {
                tale.marks.insert(kind, tale.seen.get(&kind).map_or(0, |counts| counts[1]));
            }
        }
    }

    fn settle(
        &mut self,
        thread: &mut Thread,
        (cursor, beat): (Cursor, &Beat),
        seconds: f32,
    ) -> Option<Step> {
        let least = if beat.effects.is_empty() { 0.0 } else { ROUND_TRIP };
        (seconds >= beat.title.as_ref().map_or(least, |_| Title::STANDS)).then_some(())?;
        if beat.title.is_some() {
            thread.skips = Skipping::Nothing;
        }
        if self.reading(thread.them).allows(beat.goal.as_ref().map(|it| &it.until)) {
            return Some(Step::Meeting);
        }
        self.report(EventKind::GoalSet, format_args!("{}.{}", cursor.script, cursor.beat));
        Some(Step::Goal)
    }

    fn meet(&mut self, thread: &mut Thread, beat: &Beat, seconds: f32) -> Option<Step> {
        let reading = self.reading(thread.them);
        let pair =
            beat.meet.and_then(|whom| reading.person(whom)).zip(reading.player().map(|it| it.0));
        if let Some((who, player)) = pair {
            // Whoever is nearest or weariest may be another by the time that they have come.
            thread.them = thread.them.or(Some(who));
            self.take_the_floor(thread)?;
            self.state.tale.calls.insert(who, Call { to: Post::With(player), by: thread.script });
            let is_near =
                self.reading(Some(who)).measure(Measure::Personal(Personal::Near, Whom::Them));
            (is_near > 0.0 || seconds >= COMING || thread.skips != Skipping::Nothing)
                .then_some(())?;
        }
        Some(Step::Lines(None, 0))
    }

    fn speak(
        &mut self,
        thread: &mut Thread,
        (cursor, beat): (Cursor, &Beat),
        (choice, begun): (Option<Id<Choice>>, usize),
    ) -> Option<Step> {
        let lines: &[Cue] = choice
            .map_or(Some(&beat.lines), |it| Some(&beat.ask.get(it)?.lines))
            .map_or(&[], |it| it);
        let asks = choice.is_none() && !beat.ask.is_empty();
        if !lines.is_empty() || asks || choice.is_some() {
            self.take_the_floor(thread)?;
            (thread.skips != Skipping::Nothing || self.all_is_said(thread, begun)).then_some(())?;
        }
        let (reading, them) = (self.reading(thread.them), thread.them);
        let rest =
            lines.iter().enumerate().skip(begun).filter(|_| thread.skips == Skipping::Nothing);
        let mut fitting = rest.filter(|(_, cue)| reading.allows(cue.only_if.as_ref()));
        if let Some((index, cue, who)) =
            fitting.find_map(|(index, cue)| Some((index, cue, reading.person(cue.who)?)))
        {
            let topic = Script::line_of((cursor.script, cursor.beat), choice, index);
            let to = cue.to.and_then(|whom| reading.person(whom));
            let said = Utterance { topic, to, about: About { person: them, ..About::default() } };
            self.outbox.mail.people.push(PeopleMail::Say(who, said));
            return Some(Step::Lines(choice, index + 1));
        }
        if asks {
            thread.skips =
                if thread.skips == Skipping::All { Skipping::All } else { Skipping::Nothing };
            return Some(Step::Asking);
        }
        if choice.and_then(|it| beat.ask.get(it)).is_some_and(|it| it.ends) {
            self.move_to(thread, usize::MAX);
            return None;
        }
        self.apply(&beat.then, thread);
        Some(Step::Leaving)
    }

    fn all_is_said(&self, thread: &Thread, begun: usize) -> bool {
        let (snapshot, now) = (self.snapshot, self.snapshot.clock.tick);
        let is_scripted =
            |topic| snapshot.content.talk.get(topic).is_some_and(|it: &Topic| it.is_scripted);
        let mut lines = snapshot.people.speech.iter().filter(|it| is_scripted(it.said.topic));
        (begun == 0 || now.seconds_since(thread.since) >= ROUND_TRIP)
            && lines.all(|it| now >= it.until.plus_seconds(BREATH))
    }

    pub(super) fn hear_answer(&mut self, thread: &mut Thread, topic: Id<Topic>) {
        let asked = thread.cursor().filter(|_| thread.step == Step::Asking);
        let Some((cursor, beat)) =
            asked.and_then(|it| Some((it, it.beat(&self.snapshot.content)?)))
        else {
            return;
        };
        let is_it = |it: &Id<Choice>| Script::choice_of(cursor.script, cursor.beat, *it) == topic;
        let picked = self.offered(thread, beat).find(is_it);
        if let Some(choice) = picked {
            let next = self.choose(thread, (cursor, beat), choice);
            self.take_step(thread, next);
        }
    }

    fn offered(&self, thread: &Thread, beat: &Beat) -> impl Iterator<Item = Id<Choice>> {
        let reading = self.reading(thread.them);
        beat.ask.iter().filter(move |(_, it)| reading.allows(it.only_if.as_ref())).map(|it| it.0)
    }

    fn choose(
        &mut self,
        thread: &Thread,
        (cursor, beat): (Cursor, &Beat),
        choice: Id<Choice>,
    ) -> Step {
        self.apply(&beat.ask[choice].effects, thread);
        self.report(EventKind::Decided, Script::choice_of(cursor.script, cursor.beat, choice));
        Step::Answering(choice)
    }

    fn leave(&mut self, thread: &mut Thread, cursor: Cursor, beat: &Beat) {
        match beat.play.and_then(|script| Cursor::at(script, 0, &self.snapshot.content)) {
            Some(first) => {
                thread.stack.push(first);
                self.take_step(thread, Step::Waiting);
            }
            None => self.move_to(thread, cursor.index + 1),
        }
    }

    /// To a beat of the script that it is in or, past its end, back to the one that played it.
    fn move_to(&mut self, thread: &mut Thread, mut index: usize) {
        let Self { snapshot, .. } = *self;
        while let Some(left) = thread.stack.pop() {
            if let Some(next) = Cursor::at(left.script, index, &snapshot.content) {
                thread.stack.push(next);
                break;
            }
            self.state.tale.done.insert(left.script, snapshot.clock.time);
            index = thread.cursor().map_or(0, |it| it.index + 1);
        }
        self.take_step(thread, Step::Waiting);
    }

    /// While it waits, others may speak.
    fn wait_for(
        &mut self,
        condition: Option<&Condition>,
        is_overdue: bool,
        thread: &mut Thread,
    ) -> Option<()> {
        let is_over = is_overdue || self.reading(thread.them).allows(condition);
        if !is_over {
            self.fall_silent(thread);
        }
        is_over.then_some(())
    }

    fn fall_silent(&mut self, thread: &mut Thread) {
        thread.skips = Skipping::Nothing;
        self.state.tale.floor.take_if(|it| *it == thread.script);
    }

    /// The main script cuts any other short. One on the side waits its turn.
    fn take_the_floor(&mut self, thread: &mut Thread) -> Option<()> {
        let floor = &mut self.state.tale.floor;
        let has_it = thread.is_main || floor.is_none_or(|it| it == thread.script);
        if has_it {
            *floor = Some(thread.script);
        } else {
            thread.since = self.snapshot.clock.tick;
        }
        has_it.then_some(())
    }

    fn has_an_audience(&self, script: Id<Script>) -> bool {
        let content = &self.snapshot.content;
        content.story.scripts.get(script).is_some_and(|it| it.place == content.place)
            && self.is_the_player_up()
    }

    pub(super) fn is_the_player_up(&self) -> bool {
        let is = |what| self.reading(None).measure(Measure::Personal(what, Whom::Player)) > 0.0;
        !is(Personal::Asleep) && !is(Personal::Helpless)
    }

    fn report(&mut self, kind: EventKind, what: impl ToString) {
        let (who, what) = (self.reading(None).player().map(|it| it.0), Id::new(&what.to_string()));
        self.outbox.events.push(Event { kind, who, whom: None, what: Some(what) });
        if kind != EventKind::GoalMet {
            self.stir();
        }
    }
}
