//! Plays one script's beats, by at most one step in a tick.

use content::story::{Beat, Condition, Measure, Personal, Script, Whom};
use content::{EventKind, Id};
use model::tale::{Cursor, Post, Skipping, Step, Thread, Title};

use super::Telling;

/// The seconds in which what has been sent shows in the snapshot.
pub(super) const ROUND_TRIP: f32 = 0.09;
/// The seconds after which somebody who was to come says it from where they are.
const COMING: f32 = 40.0;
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
            self.state.tale.calls.take_back(thread.script, |_| true);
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

    pub(super) fn take_step(&self, thread: &mut Thread, next: Step) {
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
                tale.marks.insert(kind, tale.times_by_a_player(kind));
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
            self.state.tale.calls.call(who, Post::With(player), thread.script);
            let is_near =
                self.reading(Some(who)).measure(Measure::Personal(Personal::Near, Whom::Them));
            (is_near > 0.0 || seconds >= COMING || thread.skips != Skipping::Nothing)
                .then_some(())?;
        }
        Some(Step::Lines(None, 0))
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
    pub(super) fn move_to(&mut self, thread: &mut Thread, mut index: usize) {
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
    pub(super) fn take_the_floor(&mut self, thread: &mut Thread) -> Option<()> {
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

    pub(super) fn report(&mut self, kind: EventKind, what: impl ToString) {
        self.report_of_the_player(kind, Some(Id::<Script>::new(&what.to_string())));
        if kind != EventKind::GoalMet {
            self.stir();
        }
    }
}
