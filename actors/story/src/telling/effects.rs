//! Carries out what scripts do.

use content::story::{Amount, Effect, Group, Mark, Spot, Whom};
use content::{EventKind, Id, MOST_GUESTS, Tag, Time};
use glam::Vec3Swizzles;
use model::festival::Review;
use model::tale::{Booking, Post, Thread};
use model::{ClockMail, Event, Journey, PeopleMail, PersonId, Phase, WeatherMail, WorldMail};

use super::Telling;

/// Metres round an item within which those stand who are called to it, and the least for a spot.
const ROUND_A_THING: f32 = 2.5;
const ELBOW_ROOM: f32 = 0.5;

impl Telling<'_> {
    pub(super) fn apply(&mut self, effects: &[Effect], thread: &Thread) {
        effects.iter().for_each(|effect| self.apply_one(effect, thread));
    }

    fn apply_one(&mut self, effect: &Effect, thread: &Thread) {
        let reading = self.reading(thread.them);
        let (amount, people) = (|it: &Amount| reading.amount(it), |it: &Whom| reading.people(*it));
        match effect {
            Effect::Set(fact, to) => {
                let to = amount(to);
                self.state.tale.facts.insert(*fact, to);
            }
            Effect::Add(fact, more) => {
                let more = amount(more);
                *self.state.tale.facts.entry(*fact).or_default() += more;
            }
            Effect::If(condition, effects) => {
                if reading.holds(condition) {
                    self.apply(effects, thread);
                }
            }
            Effect::Pay(euros, what) => self.book(-amount(euros), *what),
            Effect::Earn(euros, what) => self.book(amount(euros), *what),
            Effect::Sell(more) => {
                let tickets =
                    self.state.gate.tickets.saturating_add_signed(amount(more).round() as i32);
                self.state.gate.tickets = tickets.min(MOST_GUESTS);
            }
            Effect::Send(whom, spot) => {
                people(whom).into_iter().for_each(|who| self.send(who, *spot))
            }
            Effect::Call(whom, mark) => self.call(*whom, *mark, false, thread),
            Effect::Seat(whom, spot) => self.call(*whom, Mark::Spot(*spot), true, thread),
            Effect::Dismiss(whom) => {
                let people = people(whom);
                self.state.tale.calls.take_back(thread.script, |who| people.contains(&who));
            }
            Effect::Excuse(whom) => {
                people(whom).into_iter().for_each(|who| _ = self.state.tale.excused.insert(who))
            }
            Effect::Expect(Whom::Group(group)) => self.expect_all(*group),
            Effect::Expect(whom) => {
                people(whom).iter().for_each(|who| _ = self.state.tale.excused.remove(who))
            }
            Effect::Impress(whom, how) => {
                let mail = people(whom).into_iter().map(|who| PeopleMail::Impress(who, *how));
                self.outbox.mail.people.extend(mail);
            }
            Effect::Give(whom, kind) => {
                let mail = people(whom).into_iter().map(|who| WorldMail::Give(who, *kind));
                self.outbox.mail.world.extend(mail);
            }
            Effect::Lead(project, whom) => {
                let lead = whom.and_then(|whom| people(&whom).first().copied());
                self.recharge(reading.project(*project), |it| it.lead = lead);
            }
            Effect::Open(project) => {
                self.recharge(reading.project(*project), |it| it.is_open = true)
            }
            Effect::Urge(project, urge) => {
                let urge = amount(urge).max(0.0);
                self.recharge(reading.project(*project), |it| it.urge = urge);
            }
            Effect::Tree(order) => {
                for who in reading.ordered(order) {
                    self.state.tale.tree_jobs.remove(&who);
                    self.state.tale.tree_jobs.extend(order.job.map(|job| (who, job)));
                }
            }
            Effect::Pick(project) => self.state.tale.picked = reading.project(*project),
            Effect::Car(effect) => self.move_car(effect, thread),
            Effect::List(what) => self.list(*what),
            Effect::Buy(share) => self.buy(amount(share)),
            Effect::Want(kind, spot) => _ = self.state.tale.wanted.insert(*kind, *spot),
            Effect::Visit(who, spot) => {
                let at = self.snapshot.content.story.spots[*spot].at;
                self.outbox.mail.world.push(WorldMail::Visitor(*who, at));
            }
            Effect::SeeOff(who) => {
                let leaving = reading.visitor(*who).map(WorldMail::SeeOff);
                self.outbox.mail.world.extend(leaving);
            }
            Effect::Stock(lot) => self.outbox.mail.world.push(WorldMail::Stock(*lot)),
            Effect::Campfire => self.outbox.mail.world.push(WorldMail::Campfire),
            Effect::SkipTo(time) => self.skip_to(self.state.time.next(*time)),
            Effect::Pace(ratio) => self.state.pace = *ratio,
            Effect::Weather(sky) => self.outbox.mail.weather.push(WeatherMail::Hold(*sky)),
            Effect::Music(floor) => self.state.tale.music = *floor,
            Effect::Report(kind) => {
                self.report_of_the_player(*kind, thread.cursor().map(|it| it.script))
            }
            Effect::Start(script) => self.begin(*script, thread.them),
            Effect::Lack(provision) => _ = self.state.tale.festival.lacks.insert(*provision),
            Effect::Shut(venue) => _ = self.state.tale.festival.shut.insert(*venue),
            Effect::Reopen(venue) => _ = self.state.tale.festival.shut.remove(venue),
            Effect::PackUp => self.pack_up(),
            Effect::Strike(project) => {
                let project = reading.project(*project);
                self.state.tale.festival.struck.extend(project);
            }
            Effect::TheEnd => self.end(),
            Effect::FestivalWeek => self.begin_the_festival_week(),
        }
    }

    fn begin_the_festival_week(&mut self) {
        self.state.tale.is_festival = true;
        self.state.festival_week = Some(self.state.time.start_of_the_week());
    }

    fn pack_up(&mut self) {
        self.state.tale.festival.review = Some(Review::of(self.snapshot));
        (self.state.phase, self.state.tale.is_festival) = (Phase::Over, false);
        self.state.tale.charges.values_mut().for_each(|it| it.is_open = false);
        self.outbox.mail.world.push(WorldMail::SetFestival(false));
    }

    fn end(&mut self) {
        self.state.phase = Phase::Ended;
        self.outbox.report(EventKind::GameEnded, None);
    }

    /// A group's name leaves out the excused, so they are found by its list.
    fn expect_all(&mut self, group: Id<Group>) {
        let (members, tale) = (&self.snapshot.content.story.groups[group].0, &mut self.state.tale);
        members
            .iter()
            .filter_map(|it| tale.cast.get(it))
            .for_each(|who| _ = tale.excused.remove(who));
    }

    pub(super) fn recharge(
        &mut self,
        project: Option<Id<content::Project>>,
        change: impl FnOnce(&mut model::tale::Charge),
    ) {
        if let Some(project) = project {
            change(self.state.tale.charges.entry(project).or_default());
        }
    }

    pub fn book(&mut self, euros: f32, what: Id<Tag>) {
        let booking = Booking { when: self.state.time, euros: euros.round() as i32, what };
        self.state.tale.cash_box.book(booking);
    }

    fn send(&mut self, who: PersonId, spot: Id<Spot>) {
        let Spot { place, at, turn, within } = self.snapshot.content.story.spots[spot];
        // A leap of the clock in this very tick has let them out of hospital.
        let leaps = self.outbox.mail.world.iter().any(|it| matches!(it, WorldMail::Skipped(_)));
        let is_up = |there: model::Snapshot| leaps || !there.world.things.is_helpless(who);
        if self.snapshot.around(who).is_some_and(is_up) {
            self.state.tale.calls.free(who);
            self.outbox.mail.travel(Journey { who, to: place, at, within, yaw: turn.to_radians() });
            let (kind, what) = (EventKind::Travelled, Some(place.cast()));
            self.outbox.events.push(Event { kind, who: Some(who), whom: None, what });
        }
    }

    fn call(&mut self, whom: Whom, mark: Mark, sits: bool, thread: &Thread) {
        let reading = self.reading(thread.them);
        let to = match mark {
            Mark::Person(other) => reading.people(other).first().copied().map(Post::With),
            Mark::Spot(spot) => {
                let Spot { at, within, .. } = self.snapshot.content.story.spots[spot];
                Some(Post::Round { middle: at, metres: within.max(ELBOW_ROOM), sits })
            }
            Mark::Item(_) | Mark::Tree(_) | Mark::Project(_) | Mark::Grass(_) | Mark::Wanted(_) => {
                reading.point(mark).map(|it| Post::Round {
                    middle: it.xz(),
                    metres: ROUND_A_THING,
                    sits,
                })
            }
        };
        let called = reading
            .people(whom)
            .into_iter()
            .filter(|who| !self.snapshot.world.players.contains(who));
        for (who, to) in called.filter_map(|who| Some((who, to?))) {
            self.state.tale.calls.call(who, to, thread.script);
        }
    }

    fn skip_to(&mut self, time: Time) {
        let (hours, mail) = (time.hours_since(self.state.time), &mut self.outbox.mail);
        mail.clock.push(ClockMail::Set(time));
        mail.world.push(WorldMail::Skipped(hours));
        mail.people.push(PeopleMail::Skipped(hours));
        mail.weather.push(WeatherMail::Skipped(time));
        (self.state.time, self.state.tale.week) = (time, time.start_of_the_week());
        self.stir();
    }
}
