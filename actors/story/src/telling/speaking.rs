//! Has a beat's lines said one after the other, and takes the player's choice.

use content::story::{Beat, Choice, Cue, Script};
use content::{EventKind, Id, Topic};
use model::tale::{Cursor, Skipping, Step, Thread};
use model::{About, PeopleMail, Utterance};

use super::Telling;
use super::beats::ROUND_TRIP;

/// The seconds between two lines.
const BREATH: f32 = 0.2;

impl Telling<'_> {
    pub(super) fn speak(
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

    pub(super) fn offered(&self, thread: &Thread, beat: &Beat) -> impl Iterator<Item = Id<Choice>> {
        let reading = self.reading(thread.them);
        beat.ask.iter().filter(move |(_, it)| reading.allows(it.only_if.as_ref())).map(|it| it.0)
    }

    pub(super) fn choose(
        &mut self,
        thread: &Thread,
        (cursor, beat): (Cursor, &Beat),
        choice: Id<Choice>,
    ) -> Step {
        self.apply(&beat.ask[choice].effects, thread);
        self.report(EventKind::Decided, Script::choice_of(cursor.script, cursor.beat, choice));
        Step::Answering(choice)
    }
}
