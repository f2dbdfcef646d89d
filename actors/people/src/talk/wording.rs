//! Picks the line in which somebody puts a topic.

use std::collections::BTreeMap;

use content::{Id, Line, Need, Occasion, Topic, When};
use model::{Body, PersonId, Phase, Role, Rolls, Snapshot, Tick, Utterance};

use crate::mind::Mind;

/// Times as likely as a line that always fits: for one of their own, and for each other condition.
const OWN_VOICE: f32 = 12.0;
const APT: f32 = 3.0;
/// With less sociability than this, somebody goes for the short ones.
const TERSE: f32 = 0.25;

pub struct Speaker<'a> {
    pub who: PersonId,
    pub mind: &'a Mind,
    pub body: &'a Body,
    pub said: Utterance,
    pub snapshot: &'a Snapshot,
}

impl Speaker<'_> {
    /// Where no player listens, half of the lines are saved for where one does.
    pub fn line(
        &self,
        topic: &Topic,
        is_overheard: bool,
        stale: &BTreeMap<Id<Line>, Tick>,
    ) -> Option<Id<Line>> {
        let Self { who, snapshot, .. } = *self;
        let (stale, fresh): (Vec<&Line>, Vec<&Line>) =
            self.fitting(topic).partition(|line| stale.contains_key(&line.key));
        (is_overheard || fresh.len() > stale.len()).then_some(())?;
        let weight = |line: &Line| -> f32 {
            let fit = line.when.iter().map(|it| if let When::By(_) = it { OWN_VOICE } else { APT });
            let letters = snapshot.content.texts.get(line.key.name()).len().max(1) as f32;
            let is_terse = self.mind.traits.sociable < TERSE;
            fit.product::<f32>() / if is_terse { letters.powi(3) } else { 1.0 }
        };
        let share = snapshot.dice.rolls(snapshot.clock.tick, who.0, "line").share();
        let mut left = share * fresh.iter().copied().map(weight).sum::<f32>();
        let chosen = fresh.iter().find(|line| {
            left -= weight(line);
            left <= 0.0
        });
        chosen.or(fresh.last()).map(|line| line.key)
    }

    /// Of those that fit, the one that was said longest ago.
    pub fn stalest(&self, topic: &Topic, stale: &BTreeMap<Id<Line>, Tick>) -> Option<Id<Line>> {
        self.fitting(topic).map(|line| line.key).min_by_key(|key| stale.get(key).copied())
    }

    fn fitting<'t>(&self, topic: &'t Topic) -> impl Iterator<Item = &'t Line> {
        let Self { who, said, snapshot, .. } = *self;
        topic.lines.0.iter().filter(move |line| {
            line.when.iter().all(|when| self.holds(*when))
                && line.blanks.iter().all(|blank| said.filling(*blank, who, snapshot).is_some())
        })
    }

    fn holds(&self, when: When) -> bool {
        let member = |who: Option<PersonId>| self.snapshot.world.bodies.get(who?)?.persona.member();
        match when {
            When::By(name) => self.body.persona.member() == Some(name),
            When::To(name) => member(self.said.to) == Some(name),
            When::Of(name) => member(self.said.about.person) == Some(name),
            When::It(name) => self.said.about.name == Some(name),
            When::Is(occasion) => self.is(occasion),
            When::IsNot(occasion) => !self.is(occasion),
        }
    }

    fn is(&self, occasion: Occasion) -> bool {
        let Self { mind, body, said, snapshot, .. } = *self;
        let presses = |need| mind.needs.level(need) > 0.65;
        let bond = || said.to.map(|other| mind.bond(other, snapshot));
        let hour = snapshot.clock.time.hour();
        let member = body.persona.member().and_then(|it| snapshot.content.cast.get(it));
        match occasion {
            Occasion::Drunk => mind.feelings.drunk > 0.4,
            Occasion::Tired => presses(Need::Fatigue) || presses(Need::Sleepiness),
            Occasion::Hungry => presses(Need::Hunger),
            Occasion::Annoyed => mind.feelings.annoyed > 0.4,
            Occasion::Glad => mind.mood > 0.55,
            Occasion::Glum => mind.mood < 0.0,
            Occasion::Keen => mind.commitment > 0.75,
            Occasion::FedUp => mind.commitment < 0.3,
            Occasion::Proud => mind.traits.pride > 0.4,
            Occasion::Shy => mind.traits.pride < -0.3,
            Occasion::Nervous => mind.traits.nerves > 0.55,
            Occasion::Tidy => mind.traits.care > 0.65,
            Occasion::Smoker => mind.traits.smoker > 0.0,
            Occasion::Wet => body.condition.wet > 0.4,
            Occasion::Cold => presses(Need::Cold),
            Occasion::Hot => presses(Need::Heat),
            Occasion::Crew => body.role == Role::Crew && !member.is_some_and(|it| it.host),
            Occasion::Host => member.is_some_and(|it| it.host),
            Occasion::Guest => body.role.is_a_guest(),
            Occasion::Player => body.role == Role::Player,
            Occasion::ToPlayer => said.to.is_some_and(|it| snapshot.world.players.contains(&it)),
            Occasion::ToFriend => bond().is_some_and(|it| it.is_friendship()),
            Occasion::ToLove => bond().is_some_and(|it| it.is_love()),
            Occasion::ToStranger => bond().is_some_and(|it| it.like < 0.15 && !it.is_a_grudge()),
            Occasion::ToFoe => bond().is_some_and(|it| it.is_a_grudge()),
            Occasion::Morning => (5.0..11.5).contains(&hour),
            Occasion::Afternoon => (11.5..18.0).contains(&hour),
            Occasion::Evening => (18.0..23.0).contains(&hour),
            Occasion::Night => !(5.0..23.0).contains(&hour),
            Occasion::Rain => snapshot.weather.rain > 0.1,
            Occasion::Festival => snapshot.story.phase != Phase::BeforeGates,
        }
    }
}
