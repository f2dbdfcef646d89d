//! Reads what the other actors, and the players, tell the minds.

use content::EventKind;
use model::festival::Entry;
use model::{Event, Outbox, PeopleMail, PersonId, Snapshot, Utterance};

use crate::People;
use crate::identity::Identity;
use crate::mind::Mind;
use crate::reaction::{Percept, SIGHT};

/// What the guestbook counts.
const ENTERED: [EventKind; 2] = [EventKind::LeftEarly, EventKind::HeardWarning];

impl People {
    pub fn read(&mut self, mail: PeopleMail, snapshot: &Snapshot, outbox: &mut Outbox) {
        let clock = snapshot.clock;
        let mut tell = |who, news: &dyn Fn(&mut Mind)| {
            if let Some(mind) = self.state.minds.get_mut(who) {
                news(mind);
                mind.wake();
            }
        };
        match mail {
            PeopleMail::Wake(who) => tell(who, &|_| {}),
            PeopleMail::Refused(who, why) => tell(who, &|mind| mind.take_refusal(why, clock.tick)),
            PeopleMail::SetNeed(who, need, to) => tell(who, &|mind| mind.needs.set(need, to)),
            PeopleMail::SetDrunk(who, to) => tell(who, &|mind| mind.feelings.set_drunk(to)),
            PeopleMail::SetAnnoyed(who, to) => tell(who, &|mind| mind.feelings.annoyed = to),
            PeopleMail::SetTrait(who, which, to) => tell(who, &|mind| mind.set_trait(which, to)),
            PeopleMail::SetCommitment(who, to) => tell(who, &|mind| mind.commitment = to),
            PeopleMail::SetBond(who, other, to) => tell(who, &|mind| mind.relations.set(other, to)),
            PeopleMail::Feel(who, need, by) => tell(who, &|mind| mind.undergo(need, by)),
            PeopleMail::Alcohol(who, dose) => tell(who, &|mind| mind.take_alcohol(dose)),
            PeopleMail::Impress(who, impression) => {
                let player = snapshot.world.players.first().copied();
                tell(who, &|mind| mind.take_to_heart(impression, player, snapshot));
            }
            PeopleMail::Hush(who) => self.state.talk.hush(who, clock.tick),
            PeopleMail::Skipped(hours) => self.skip(hours, clock),
            PeopleMail::Travel(_) => {}
            PeopleMail::Allow(allowed) => self.state.allowed = allowed,
            PeopleMail::Say(who, said) => {
                outbox.mail.world.extend(crate::talk::turning_to_greet(who, said, snapshot));
                self.speak(who, said, snapshot, outbox);
            }
            PeopleMail::SetAwareness(to) => self.state.awareness.0 = to,
            PeopleMail::Happened(event) => {
                self.state.awareness.take_in(event, snapshot);
                if ENTERED.contains(&event.kind) && snapshot.story.arrived > snapshot.story.left {
                    self.state.guestbook.enter(Entry::Event(event.kind), clock.tick);
                }
                self.witness(event, snapshot);
            }
            PeopleMail::Arrived { who, persona, role } => {
                let identity = Identity::new(persona, role, &self.tuning);
                self.add(who, Mind::new(identity, clock, &self.content));
            }
            PeopleMail::Departed(who) => {
                let mind = self.state.minds.remove(who);
                if let Some(mind) = mind.filter(|it| it.identity.role.is_a_guest()) {
                    self.state
                        .guestbook
                        .enter(Entry::Verdict(mind.experience.liking()), clock.tick);
                }
                self.shown.show(who, None, &self.content);
            }
        }
    }

    pub(crate) fn speak(
        &mut self,
        who: PersonId,
        said: Utterance,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let crate::State { minds, talk, .. } = &mut self.state;
        // A paramedic has no mind, and speaks as anybody would who has just got here.
        let visitor =
            snapshot.world.bodies.get(who).filter(|it| it.role == model::Role::Medic).map(|it| {
                Mind::new(
                    Identity::new(it.persona, it.role, &self.tuning),
                    snapshot.clock,
                    &self.content,
                )
            });
        let mind = minds.get(who).or(visitor.as_ref());
        if mind.and_then(|mind| talk.speak((who, mind), said, snapshot, outbox)).is_some() {
            *self.tally.topics.entry(said.topic).or_default() += 1;
        }
    }

    pub(crate) fn listen(&mut self, snapshot: &Snapshot) {
        for (who, heard) in self.state.talk.listen(&self.shown.cells, snapshot) {
            self.state
                .minds
                .get_mut(who)
                .into_iter()
                .for_each(|it| it.perceive(Percept::Heard(heard)));
        }
    }

    fn witness(&mut self, event: Event, snapshot: &Snapshot) {
        let Some(doer) = event.who.and_then(|who| snapshot.world.bodies.get(who)) else { return };
        let news = (!doer.role.is_a_guest()).then(|| self.tuning.news.of(event)).flatten();
        let ranges = SIGHT.get(&event.kind).copied().into_iter().chain(news.map(|it| it.1.metres));
        let Some(metres) = ranges.reduce(f32::max) else { return };
        for (who, _) in self.shown.cells.within(metres, doer.at(), &snapshot.world) {
            self.state
                .minds
                .get_mut(who)
                .into_iter()
                .for_each(|it| it.perceive(Percept::Seen(event)));
        }
    }
}
