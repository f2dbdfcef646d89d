//! Agreeing to help somebody, working out what they need, and being sent off again.

use content::{EventKind, Id, Impression, Need, Verb};
use model::{About, Body, ItemId, Part, PersonId, Portrait, Role, Work};

use crate::behaviour::{Ending, Offer};
use crate::notes;
use crate::ranking::Ranking;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// Metres within which a call for help is answered, and beyond which a helper has lost the other.
const EARSHOT: f32 = 34.0;
const LOST: f32 = 90.0;
/// The seconds for which a promise outlasts an interruption: to a player, and to anybody else.
const PROMISED: (f32, f32) = (300.0, 25.0);
/// The seconds for which somebody who has said no is passed over.
const PASSED_OVER: f32 = 40.0;
/// The ticks within which all who hear one call have thought about it.
const ONE_CALL: u32 = 4;
/// Helping goes before any job. It is taken up even before putting down what is in the hands, and
/// gives way to a pressing need.
const WANT: (f32, f32) = (1.15, 0.85);
/// Whoever wants what they are doing more than this leaves a call from the crew to the next.
const ENGROSSED: f32 = 0.75;
/// From so much on, a need or annoyance is a reason to refuse, and a need one to leave.
const TOO_MUCH: f32 = 0.75;
const PRESSING: f32 = 0.4;
/// With less readiness than this they refuse.
const READY: f32 = 0.4;
const THANKED: Impression = Impression { like: 0.03, spirits: 0.1, annoyed: 0.0, commitment: 0.02 };

pub const REACTIONS: &[Reaction] = &[
    Reaction::to_choice("help_me", |now, player| row(now, player, false), asked),
    Reaction::to_choice("help_enough", |now, player| row(now, player, true), sent_off),
    Reaction::hearing("help_anybody", called),
    Reaction::hearing("hand_wanted", called),
    Reaction::hearing("ladder_wanted", called),
    Reaction::hearing("help_off", sent_off),
    Reaction::hearing("call_it_off", sent_off),
    Reaction::hearing("hand_thanks", sent_off),
];

/// What somebody who is being helped has need of just now.
#[derive(Clone, Copy, PartialEq)]
pub enum Aid {
    Load(ItemId),
    Ladder(ItemId),
    OnTheRoof,
    Tent,
    Work(Work),
    Company,
}

fn row(now: &Situation, player: PersonId, helps: bool) -> Option<About> {
    (now.body.role == Role::Crew && (now.leader() == Some(player)) == helps).then(About::default)
}

fn portrait<'a>(now: &Situation<'a>, who: PersonId) -> Option<&'a Portrait> {
    now.snapshot.people.portraits.get(who)
}

/// The nearest who is free answers, and a host only for want of anybody else. Only a player takes
/// somebody off a job.
fn called(now: &mut Situation, heard: Heard) {
    let Some(caller) = now.body_of(heard.from).filter(|_| now.body.role == Role::Crew) else {
        return;
    };
    let builds = |it: &Portrait| it.job.is_some_and(|it| it.0 == crate::building::JOB);
    let builds_too = |it: &Portrait| {
        builds(it)
            && ["to_be_built", "my_project"]
                .iter()
                .any(|why| it.reason == Some(model::Reason::of(why)))
            && portrait(now, heard.from).is_some_and(builds)
    };
    let is_free = |(who, body): &(PersonId, &Body)| {
        let is_awake = !now.snapshot.people.is_asleep(*who);
        let is_idle = |it: &Portrait| (it.job.is_none() || builds_too(it)) && !now.is_a_host(body);
        let is_open = portrait(now, *who).is_some_and(|it| {
            it.helps.is_none()
                && it.declines != Some(heard.from)
                && (caller.role == Role::Player || is_idle(it))
        });
        let has_their_hands_full =
            now.things().hold_of(*who).is_some() || now.helper_of(*who).is_some();
        *who != heard.from && !body.hidden && is_awake && is_open && !has_their_hands_full
    };
    let rank = |it: &(PersonId, &Body)| {
        (now.is_a_host(it.1), (1e3 * it.1.feet.distance(caller.feet)) as u32)
    };
    let near = now.crew().filter(|(_, body)| body.at().distance(caller.at()) <= EARSHOT);
    let is_their_turn = near.filter(is_free).min_by_key(rank).is_some_and(|it| it.0 == now.who);
    let is_answered = now.snapshot.people.speech.iter().any(|it| {
        let is_an_answer =
            ["help_yes", "help_no"].iter().any(|name| it.said.topic.name().starts_with(name));
        is_an_answer && it.said.to == Some(heard.from) && it.since.plus(ONE_CALL) >= now.tick()
    });
    let is_engrossed = now.current.main.is_some_and(|it| it.want > ENGROSSED);
    match is_their_turn && !is_answered {
        true if is_engrossed && caller.role != Role::Player => {
            now.note(notes::DECLINED_TO_HELP, About::person(heard.from), PASSED_OVER);
        }
        true => asked(now, heard),
        false => {}
    }
}

fn pressing_need(now: &Situation, from: f32) -> Option<Need> {
    let bodily = [Need::Bladder, Need::Thirst, Need::Hunger, Need::Sleepiness, Need::Fatigue];
    let worst = bodily.into_iter().most_by(|it| now.urgency(*it));
    worst.filter(|need| now.urgency(*need) >= from)
}

fn asked(now: &mut Situation, Heard { from, .. }: Heard) {
    let readiness =
        now.traits.willing + 0.4 * now.bond(from).like + 0.2 * (now.mind.commitment - 0.5);
    let need = pressing_need(now, TOO_MUCH);
    let topic = match need {
        _ if now.is_a_host(now.body) => "help_no_host",
        Some(_) => "help_no_need",
        None if now.things().is_unfit(now.who) => "help_no_need",
        None if readiness < READY
            || now.mind.feelings.annoyed >= TOO_MUCH
            || now.is_cross_with(from) =>
        {
            "help_no"
        }
        None => {
            let theirs = now.doing_of(from).map(|it| it.activity.cast());
            now.forget(notes::DECLINED_TO_HELP);
            promise(now, About { name: theirs, ..About::person(from) });
            if now.current.job().is_some() {
                now.stop_work();
            }
            now.report_of(EventKind::Helped, Some(from), None);
            now.say("help_yes").to(from);
            return;
        }
    };
    now.note(notes::DECLINED_TO_HELP, About::person(from), PASSED_OVER);
    now.say(topic).to(from).about(need.map(|it| About::name(it.into())).unwrap_or_default());
}

fn promise(now: &mut Situation, about: About) {
    let is_to_a_player = about.person.is_some_and(|it| now.is_a_player(it));
    now.forget(notes::HELPING);
    now.note(notes::HELPING, about, if is_to_a_player { PROMISED.0 } else { PROMISED.1 });
}

fn sent_off(now: &mut Situation, heard: Heard) {
    if now.noted(notes::HELPING).is_some_and(|it| it.person == Some(heard.from)) {
        now.stop_helping();
        now.take_to_heart(THANKED, Some(heard.from));
        now.say("help_welcome").to(heard.from);
    }
}

pub fn offer<B>(behaviour: B) -> Option<Offer<B>> {
    Offer::new(WANT.0, "asked", behaviour)
}

/// Whether they leave off what they want so much, however set on it they are, since they have said yes.
pub fn keeps_their_word<B>(offer: &Offer<B>, rival: f32, now: &Situation) -> bool {
    offer.reason == model::Reason::of("asked")
        && rival <= ENGROSSED
        && now.leader().is_some()
        && now.noted("excused").is_none()
}

/// For `want_now`.
pub const UNDER_WAY: Option<(f32, model::Reason)> = Some((WANT.1, model::Reason::of("asked")));

/// For `end`: they say why they leave, and come back unless it is for the night.
pub fn excuse(how: Ending, now: &mut Situation) {
    let leader = now.leader().filter(|_| how == Ending::BrokenOff);
    let leader = leader.filter(|it| !now.is_speaking(*it));
    let Some((leader, need)) = leader.zip(pressing_need(now, PRESSING)) else { return };
    if need == Need::Sleepiness || !now.is_a_player(leader) {
        now.stop_helping();
        now.say("help_quits").to(leader);
    } else {
        now.note("excused", About::default(), PROMISED.0);
        now.say("help_back_soon").to(leader).about(About::name(need.into()));
    }
}

impl Situation<'_> {
    /// Whom they help: a player until they are sent off, and anybody else with one activity.
    pub fn leader(&self) -> Option<PersonId> {
        let About { person, name, .. } = self.noted(notes::HELPING)?;
        let leader = person.filter(|it| self.is_within(LOST, *it))?;
        let theirs = self.doing_of(leader)?.activity;
        (self.is_a_player(leader) || name.map(Id::cast) == Some(theirs)).then_some(leader)
    }

    /// One who has agreed to help them.
    pub fn helper_of(&self, who: PersonId) -> Option<PersonId> {
        let mut cast = self.snapshot.people.portraits.iter();
        cast.find(|(_, it)| it.helps == Some(who)).map(|(helper, _)| helper)
    }

    /// How many of those who help the same person come before them.
    pub fn rank_among_helpers(&self, leader: PersonId) -> usize {
        let cast = self.snapshot.people.portraits.iter();
        cast.filter(|(who, it)| it.helps == Some(leader) && *who < self.who).count()
    }

    /// For each step of a helper's behaviour. It keeps the promise alive.
    pub fn go_on_helping(&mut self) -> Option<PersonId> {
        let (leader, about) = self.leader().zip(self.noted(notes::HELPING))?;
        promise(self, about);
        if self.noted("excused").is_some() && self.is_within(6.0, leader) {
            self.forget("excused");
            self.say("help_back").to(leader);
        }
        Some(leader)
    }

    pub fn stop_helping(&mut self) {
        self.forget(notes::HELPING);
        self.forget("excused");
    }

    /// Thanks whoever has helped them, which sends them off.
    pub fn thank_helper(&mut self) {
        if let Some(helper) = self.helper_of(self.who) {
            self.say("hand_thanks").to(helper);
        }
    }

    /// It costs next to nothing in somebody who helps nobody.
    pub fn aid(&self) -> Option<Aid> {
        let leader = self.leader()?;
        let (things, is_a_player) = (self.things(), self.is_a_player(leader));
        let is_up =
            |who| self.body_of(who).is_some_and(|it| self.space().roof_under(it.feet).is_some());
        let is_by = |stand: model::Stand| {
            let is_near = |it: &Body| it.feet.distance(stand.foot) < 2.5 || is_up(leader);
            !is_a_player && stand.handling.is_none() && self.body_of(leader).is_some_and(is_near)
        };
        let about_to_climb =
            || things.items.stood_up().find(|it| it.1.stand.is_some_and(is_by)).map(|it| it.0);
        let ladder = things.climb_of(leader).map(|it| it.0).or_else(about_to_climb);
        let is_unheld =
            |id: &ItemId| things.who_has(Part::Steadies, *id).is_none_or(|it| it == self.who);
        let work = things.works.get(&leader).filter(|it| is_a_player && it.deed.target.is_some());
        let verb = work.and_then(|it| self.content().tasks.get(it.deed.task)).map(|it| it.verb);
        Some(match (self.facts().load_of(leader), ladder.filter(is_unheld), work.zip(verb)) {
            _ if is_up(self.who) || things.climbs.contains_key(&self.who) => Aid::OnTheRoof,
            (Some(load), ..) => Aid::Load(load.id),
            (_, Some(ladder), _) => Aid::Ladder(ladder),
            _ if is_a_player && is_up(leader) => Aid::OnTheRoof,
            (.., Some((_, Verb::Assemble(_)))) => Aid::Tent,
            (.., Some((work, Verb::Cut(_) | Verb::Gather))) => Aid::Work(*work),
            _ => Aid::Company,
        })
    }
}
