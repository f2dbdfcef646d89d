//! Opens and ends players' conversations and the questions put to them, and gathers their choices.

use content::story::Script;
use content::{Id, Line, Page, Pose, Topic, Volume};
use model::topics::HELLO;
use model::{
    About, Conversation, Dialogues, Goal, PersonId, Question, Role, Snapshot, Tick, Utterance,
    WorldMail,
};

use crate::People;
use crate::batches::Thoughts;
use crate::reaction;
use crate::situation::Situation;
use crate::steps::{ASKING, GIVING_UP};

/// Metres at which two have parted.
const PARTED: f32 = 4.5;
/// The seconds for which a question stands, even if nobody waits for the answer.
const STANDS: f32 = 10.0;
/// The ticks after which the choices of a conversation are gathered anew, and the shouts.
const FRESH: (u32, u32) = (10, 30);
/// In m/s.
const STANDING: f32 = 0.3;
/// So many of the crew can be called by name.
const NEAREST: usize = 3;

/// What it changes that somebody says something, from a tick on.
pub fn hear(
    dialogues: &mut Dialogues,
    (who, said, since): (PersonId, Utterance, Tick),
    line: impl FnOnce() -> Option<Id<Line>>,
    snapshot: &Snapshot,
) -> Option<()> {
    let Dialogues { conversations, questions, .. } = dialogues;
    let (topic, to) = (snapshot.content.talk.get(said.topic)?, said.to?);
    let is_a_player = |who| snapshot.world.players.contains(&who);
    if is_a_player(who) {
        let answers = |it: &Question| {
            let asked = snapshot.content.talk.get(it.said.topic);
            topic.means.is_some() || asked.is_some_and(|it| it.answers.contains(&said.topic))
        };
        questions.retain(|it| !(it.from == to && it.said.to == Some(who) && answers(it)));
        let greets = said.topic.name() == HELLO;
        let goes_on =
            |it: &Conversation| !greets && (it.with != to || topic.keeps_the_talk_going());
        conversations.retain(|it| it.player != who || goes_on(it));
        if greets && !is_a_player(to) {
            conversations.push(Conversation { player: who, with: to, choices: Vec::new() });
        }
    } else if said.topic.name() == GIVING_UP {
        conversations.retain(|it| (it.player, it.with) != (to, who));
        questions.retain(|it| it.from != who);
    } else if is_a_player(to) && !topic.answers.is_empty() {
        questions.retain(|it| it.from != who);
        questions.push(Question { from: who, said, line: line(), since });
    }
    Some(())
}

/// A player who stands about faces the one whom they greet.
pub fn turning_to_greet(who: PersonId, said: Utterance, snapshot: &Snapshot) -> Option<WorldMail> {
    let world = &snapshot.world;
    let (body, theirs) = (world.bodies.get(who)?, world.bodies.get(said.to?)?);
    let is_at_leisure = body.stance.pose == Pose::Stand
        && body.speed() < STANDING
        && world.things.hold_of(who).is_none()
        && !world.things.works.contains_key(&who);
    (is_at_leisure && said.topic.name() == HELLO)
        .then(|| WorldMail::Goal(who, Goal::Face(theirs.at())))
}

/// The metres from a player who is awake to somebody who has a mind.
fn between(player: PersonId, other: PersonId, snapshot: &Snapshot) -> Option<f32> {
    snapshot.people.doings.get(other).filter(|_| !snapshot.people.is_asleep(player))?;
    let bodies = &snapshot.world.bodies;
    Some(bodies.get(player)?.feet.distance(bodies.get(other)?.feet))
}

impl People {
    pub(crate) fn follow_dialogues(&mut self, snapshot: &Snapshot) {
        let (tick, mut all) = (snapshot.clock.tick, std::mem::take(&mut self.state.talk.dialogues));
        all.questions.retain(|it| self.stands(it, snapshot) == Some(true));
        all.conversations
            .retain(|it| between(it.player, it.with, snapshot).is_some_and(|it| it < PARTED));
        for it in &mut all.conversations {
            if it.choices.is_empty() || tick.0.is_multiple_of(FRESH.0) {
                let is_awake = !snapshot.people.is_asleep(it.with);
                let is_spoken =
                    |topic: &Topic| topic.page != Page::Shout && (is_awake || topic.to_sleepers);
                it.choices = self.choices([it.player, it.with], is_spoken, snapshot);
            }
        }
        if tick.0.is_multiple_of(if all.shouts.is_empty() { FRESH.0 } else { FRESH.1 }) {
            all.shouts.clear();
            for player in &snapshot.world.players {
                all.shouts
                    .extend(self.shouts(*player, snapshot).into_iter().map(|it| (*player, it)));
            }
        }
        self.state.talk.dialogues = all;
    }

    fn stands(&self, question: &Question, snapshot: &Snapshot) -> Option<bool> {
        let Question { from, said, since, .. } = *question;
        let carries = snapshot.content.talk.get(said.topic)?.volume.metres();
        let mut notes = self.state.minds.get(from)?.memory.notes.iter();
        let is_awaited = notes.any(|it| it.what.0 == ASKING && it.about.person == said.to);
        let is_new = snapshot.clock.tick < since.plus_seconds(STANDS);
        let is_near = between(said.to?, from, snapshot)? < carries.max(Volume::Talk.metres());
        Some(is_near && (is_awaited || is_new) && !snapshot.world.things.is_helpless(from))
    }

    /// A row that names nobody is for everybody, and comes first.
    fn shouts(&mut self, player: PersonId, snapshot: &Snapshot) -> Vec<Utterance> {
        let bodies = &snapshot.world.bodies;
        let away = |who: &PersonId| {
            let theirs = bodies.get(*who).filter(|it| it.role == Role::Crew)?;
            Some((theirs.feet.distance(bodies.get(player)?.feet), *who))
        };
        let mut crew: Vec<_> = self.cast.iter().filter_map(away).collect();
        crew.sort_by(|one, other| one.0.total_cmp(&other.0));
        let (mut for_all, mut by_name) = (Vec::<Utterance>::new(), Vec::new());
        for (_, who) in crew.into_iter().take(NEAREST) {
            for said in self.choices([player, who], |it| it.page == Page::Shout, snapshot) {
                let row = snapshot.content.talk.get(said.topic).and_then(|it| it.choice.as_ref());
                if row.is_some_and(|row| row.contains("{you}")) {
                    by_name.push(said);
                } else if for_all.iter().all(|it| it.topic != said.topic) {
                    for_all.push(Utterance { to: None, ..said });
                }
            }
        }
        [for_all, by_name].concat()
    }

    fn choices(
        &mut self,
        [player, who]: [PersonId; 2],
        is_wanted: impl Fn(&Topic) -> bool,
        snapshot: &Snapshot,
    ) -> Vec<Utterance> {
        let around =
            self.shown.surroundings(snapshot, &self.tuning, &self.amenities, &self.state.talk);
        let Some((mind, body)) = self.state.minds.get_mut(who).zip(snapshot.world.bodies.get(who))
        else {
            return Vec::new();
        };
        let (pursuits, mut thoughts) = (std::mem::take(&mut mind.pursuits), Thoughts::default());
        let mut now = Situation::new((who, body), (mind, &pursuits), around, &mut thoughts);
        now.look_past_the_talk(&pursuits);
        let rows = snapshot.reading().rows(who).map(Script::row_of);
        let rows = rows.filter(|it| snapshot.content.talk.get(*it).is_some_and(&is_wanted));
        let rows = rows.map(|topic| Utterance { topic, to: Some(who), about: About::default() });
        // The farm's jobs and tools are far away, and the locals have not heard of a festival.
        let is_fitting = |topic: &Topic| {
            let is_of_the_farm = matches!(topic.page, Page::Work | Page::Things | Page::Shout);
            snapshot.content.site.town.is_none() || !(is_of_the_farm || body.role.is_a_guest())
        };
        let is_offered = |topic: &Topic| is_wanted(topic) && is_fitting(topic);
        let choices = rows.chain(reaction::choices(&now, player, is_offered)).collect();
        mind.pursuits = pursuits;
        choices
    }
}
