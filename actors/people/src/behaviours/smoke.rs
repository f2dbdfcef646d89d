//! Rolls or takes a cigarette in a quiet moment, lights it, and smokes it beside whatever they do.

use content::{EventKind, Need, Smoking, Verb};
use model::{Event, Goal, Reason, Target};
use serde::{Deserialize, Serialize};
use verbs::Sighting;

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, stay_while};
use crate::reaction::Reaction;
use crate::situation::Situation;
use crate::steps::Stay;

/// The craving at which they light up: beside another smoker, in a quiet moment, and anywhere.
const CRAVING: [f32; 3] = [0.45, 0.7, 0.97];
/// Metres within which another's cigarette tempts them.
const COMPANY: f32 = 4.0;
/// The care from which a butt is not flicked, and from which another's flicking is remarked on.
const MINDFUL: f32 = 0.45;
const STRICT: f32 = 0.75;
/// Metres from which that is seen, and the seconds before they bring it up again.
const SIGHT: f32 = 8.0;
const NAGGING: f32 = 400.0;
/// The share of cigarettes that get a word.
const REMARKED: f32 = 0.4;
/// The seconds for which they wait for a light or a free hand, and carry a butt in hope of an ashtray.
const WAITING: (f32, f32) = (90.0, 90.0);
const HOPING: f32 = 45.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Smoke {
    wait: Stay,
    has_smoked: bool,
}

/// Whether they want one now. It is cheap.
pub fn fancies_one(now: &Situation) -> bool {
    let craving = now.mind.needs.level(Need::Craving);
    if craving < CRAVING[0] || now.traits.smoker == 0.0 || !now.snapshot.people.allowed.smoking {
        return false;
    }
    let is_pressed = now.current.main.is_some_and(|it| it.want > 1.0) && now.body.speed() > 0.1;
    let is_down = now.body.hidden || now.body.stance.pose == content::Pose::Lie;
    let is_quiet = now.current.job().is_none() && !now.current.parts.overlap(Parts::HANDS);
    let has_company = || now.things().smokes.keys().any(|it| now.is_within(COMPANY, *it));
    let gives_in = craving > CRAVING[2] || (is_quiet && (craving > CRAVING[1] || has_company()));
    gives_in && !is_pressed && !is_down && !now.current.is("sleep")
}

/// What they would have to ask for first. A filter is asked for by those who are used to one.
pub fn lacks(now: &Situation) -> Option<&'static str> {
    let has = |kind| now.items().supply(now.who, kind).is_some();
    if let Some(smoke) = now.things().smokes.get(&now.who) {
        return (!smoke.is_lit && !has("lighter")).then_some("lighter");
    }
    let brought =
        |kind: &str| now.member().is_some_and(|it| it.carries.iter().any(|it| it.name() == kind));
    let does_without = now.noted("no_filter").is_some() || now.is_a_host(now.body);
    let makings = ["tobacco", "papers", "filters"];
    let missing = makings[..3 - usize::from(does_without)].iter().copied().find(|it| !has(it))?;
    let wants_a_pack =
        brought("cigarettes") && missing == "tobacco" && now.noted("no_pack").is_none();
    (!has("cigarettes")).then_some(if wants_a_pack { "cigarettes" } else { missing })
}

/// The first of these steps that can be done from where they are.
fn deed(now: &Situation, steps: &[Smoking], target: Option<Target>) -> Option<model::Deed> {
    let sighting = Sighting { target, at: now.body.feet };
    steps.iter().find_map(|step| {
        let is_free = |task: &content::Task| task.footing == content::Footing::Free;
        now.facts().deed(now.who, sighting, |task| task.verb == Verb::Smoke(*step) && is_free(task))
    })
}

pub fn is_mindful(now: &Situation) -> bool {
    now.traits.care - 0.5 * now.mind.feelings.drunk >= MINDFUL
}

/// The mindful leave it to `stub_out` for a while.
fn be_rid_of_it(now: &Situation, smoke: model::Smoke) -> Option<model::Deed> {
    let mut fires = now.things().fires.keys();
    let into_fire = fires.find_map(|id| deed(now, &[Smoking::Stub], Some(Target::Item(*id))));
    let has_hoped = now.tick().seconds_since(smoke.since) > model::Smoke::SECONDS + HOPING;
    let steps: &[Smoking] = match (is_mindful(now), has_hoped) {
        (false, _) => &[Smoking::Pocket, Smoking::Flick],
        (true, false) => &[Smoking::Pocket],
        (true, true) => &[Smoking::Pocket, Smoking::Keep],
    };
    into_fire.or_else(|| deed(now, steps, None))
}

fn saw_flick(now: &mut Situation, event: Event) {
    let Some(who) = event.who.filter(|it| *it != now.who && !now.is_a_guest()) else { return };
    let is_stricter =
        |(other, body)| other != who && now.snapshot.traits(other, body).care > now.traits.care;
    let is_up_to_them = now.traits.care >= STRICT && !now.neighbours(SIGHT).any(is_stricter);
    if is_up_to_them && now.once_in(NAGGING, "minded_butt") {
        now.take_to_heart(
            content::Impression { like: -0.03, annoyed: 0.15, ..Default::default() },
            Some(who),
        );
        now.say("butt_seen").to(who);
    }
}

impl Behaviour for Smoke {
    const NAME: &'static str = "smoke";
    const ABOUT: &'static str =
        "Rolls or takes a cigarette in a quiet moment, and smokes it beside anything else";
    const PARTS: Parts = Parts::NONE;
    const PAUSE: f32 = 20.0;
    const REACTIONS: &'static [Reaction] =
        &[Reaction::seeing(EventKind::ButtFlicked, SIGHT, saw_flick)];

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let is_ready = || {
            fancies_one(now)
                && lacks(now).is_none()
                && !now.things().works.contains_key(&now.who)
                && deed(now, &[Smoking::Draw, Smoking::Roll], None).is_some()
        };
        (now.things().smokes.contains_key(&now.who) || is_ready()).then_some(())?;
        Some(Offer { want: 0.9, reason: Reason::Need(Need::Craving), behaviour: Self::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let smoke = now.things().smokes.get(&now.who).copied();
        if (self.has_smoked && smoke.is_none()) || !now.snapshot.people.allowed.smoking {
            return Ok(());
        }
        if smoke.is_some_and(|it| it.is_lit) && !std::mem::replace(&mut self.has_smoked, true) {
            now.forget("no_filter");
            now.forget("no_pack");
            if now.roll("remark") < REMARKED {
                now.say("first_drag");
            }
        }
        if !self.has_smoked && self.wait.wait(now, WAITING).is_ok() {
            return Err(Pending::Never);
        }
        stay_while(now.things().works.contains_key(&now.who) || now.has_asked())?;
        let deed = match smoke {
            None => deed(now, &[Smoking::Draw, Smoking::Roll], None),
            Some(it) if !it.is_lit => deed(now, &[Smoking::Light], None),
            Some(it) => (it.burnt(now.tick()) >= 1.0).then(|| be_rid_of_it(now, it)).flatten(),
        };
        deed.into_iter().for_each(|deed| now.ask(Goal::Work(deed)));
        Err(Pending::NotYet)
    }
}
