//! Being asked to lend something, to share it or to give it back, and being offered it.

use content::{EventKind, Impression};
use model::{About, Event, ItemId, PersonId};

use crate::notes;
use crate::reaction::{Heard, Reaction};
use crate::situation::Situation;

/// The seconds for which an owner does not miss what they have lent, and remembers a cadger.
const TRUST: f32 = 75.0;
const CADGED: f32 = 400.0;
/// From here on somebody knows of no borrowed lighter.
const PAST_KNOWING: f32 = 0.6;
const OBLIGED: Impression =
    Impression { like: 0.03, spirits: 0.05, annoyed: -0.1, commitment: 0.0 };

pub const REACTIONS: &[Reaction] = &[
    Reaction::hearing("borrow", asked),
    Reaction::hearing("cadge", asked),
    Reaction::hearing("want_it_back", asked_back),
    Reaction::to_choice("borrow_lighter", lighter_to_borrow, asked_for_lighter),
    Reaction::to_choice("have_mine_back", |now, player| held_of(now, now.who, player), asked_back),
    Reaction::to_choice(
        "here_is_yours",
        |now, player| held_of(now, player, now.who),
        offered_theirs,
    ),
    Reaction::to_choice("ask_for_cigarette", cigarette_to_ask_for, asked_for_cigarette),
    Reaction::to_choice("offer_cigarette", cigarette_to_offer, offered_cigarette),
    Reaction::seeing(EventKind::Lent, 3.0, changed_hands),
    Reaction::seeing(EventKind::Shared, 3.0, changed_hands),
    Reaction::seeing(EventKind::GaveBack, 3.0, changed_hands),
];

/// What one has that belongs to the other.
fn held_of(now: &Situation, holder: PersonId, owner: PersonId) -> Option<About> {
    let (id, item, _) = now.borrowed_by(holder).find(|it| it.2 == owner)?;
    Some(About::target(id).named(item.kind.name()))
}

fn lighter_to_borrow(now: &Situation, player: PersonId) -> Option<About> {
    let is_lacking =
        now.usable_on(player, "lighter").is_none() && held_of(now, now.who, player).is_none();
    (is_lacking && !now.is_a_guest()).then(|| About::name("lighter"))
}

fn asked_for_lighter(now: &mut Situation, heard: Heard) {
    asked(now, Heard { about: About::name("lighter"), ..heard });
}

fn asked(now: &mut Situation, heard: Heard) {
    let Some(tag) = heard.about.name else { return };
    answer(now, heard.from, &[tag.name()], "lend_yes");
}

/// For all of these things, or for none.
fn answer(now: &mut Situation, asker: PersonId, tags: &[&str], yes: &str) {
    let spares: Option<Vec<_>> = tags.iter().map(|tag| now.spare_on(now.who, tag)).collect();
    let is_in_use = |id: ItemId| {
        now.items().held_by(now.who).any(|it| it.0 == id) && now.current.job().is_some()
    };
    let is_theirs =
        |spares: &[(ItemId, &model::Item)]| spares.iter().all(|it| it.1.owner == Some(asker));
    let was_offered = now.usable_on(asker, tags[0]).is_some_and(|it| it.1.owner == Some(now.who));
    let topic = match spares {
        None if was_offered && !now.is_a_player(asker) => return,
        None => "lend_have_none",
        Some(spares) if spares.iter().any(|it| is_in_use(it.0)) => "lend_in_use",
        Some(spares) if now.is_obliging_to(asker) || is_theirs(&spares) => {
            spares.into_iter().for_each(|(id, _)| now.promise(id, asker));
            yes
        }
        Some(_) => {
            now.report_of(EventKind::RefusedToLend, Some(asker), About::name(tags[0]).name);
            "lend_no"
        }
    };
    now.say(topic).to(asker).about(About::name(tags[0]));
}

fn asked_back(now: &mut Situation, heard: Heard) {
    let Some(about) = held_of(now, now.who, heard.from) else { return };
    let denies = now.mind.feelings.drunk > PAST_KNOWING;
    if let Some(id) = about.item().filter(|_| !denies) {
        now.promise(id, heard.from);
    }
    now.say(if denies { "deny_having" } else { "return_yes" }).to(heard.from).about(about);
}

fn offered_theirs(now: &mut Situation, heard: Heard) {
    let Some(about) = held_of(now, heard.from, now.who) else { return };
    about.item().into_iter().for_each(|id| now.take_from_player(heard.from, id));
    now.say("got_it_back").to(heard.from).about(about);
}

fn cigarette_to_ask_for(now: &Situation, player: PersonId) -> Option<About> {
    let is_asked =
        now.snapshot.people.allowed.smoking && now.traits.smoker > 0.0 && !now.is_a_guest();
    (is_asked && !now.things().smokes.contains_key(&player)).then(About::default)
}

/// Whoever rolls their own hands over the makings.
fn asked_for_cigarette(now: &mut Situation, heard: Heard) {
    if !now.snapshot.people.allowed.smoking {
        return;
    }
    if now.spare_on(now.who, "cigarettes").is_some() {
        answer(now, heard.from, &["cigarettes"], "lend_yes");
    } else {
        let has_papers = now.usable_on(heard.from, "papers").is_some();
        answer(
            now,
            heard.from,
            &["tobacco", "papers"][..2 - usize::from(has_papers)],
            "roll_your_own",
        );
    }
}

fn cigarette_to_offer(now: &Situation, player: PersonId) -> Option<About> {
    (now.snapshot.people.allowed.smoking && !now.is_a_guest()).then_some(())?;
    let (id, _) =
        now.usable_on(player, "cigarettes").or_else(|| now.usable_on(player, "tobacco"))?;
    Some(About::target(id))
}

fn offered_cigarette(now: &mut Situation, heard: Heard) {
    let Some(id) = cigarette_to_offer(now, heard.from).and_then(About::item) else { return };
    let is_smoking = now.things().smokes.contains_key(&now.who);
    let topic = match (now.traits.smoker > 0.0, is_smoking) {
        (false, _) => "smoke_never",
        (true, true) => "smoke_have_one",
        (true, false) => {
            now.take_from_player(heard.from, id);
            now.mind.needs.change(content::Need::Craving, 0.75);
            "smoke_gladly"
        }
    };
    now.say(topic).to(heard.from);
}

fn changed_hands(now: &mut Situation, event: Event) {
    if event.whom == Some(now.who) && now.once_in(TRUST, "obliged") {
        now.take_to_heart(OBLIGED, event.who);
    }
    match (event.kind, event.whom.filter(|_| event.who == Some(now.who))) {
        (EventKind::Lent, Some(other)) => now.note(notes::LENT, About::person(other), TRUST),
        (EventKind::Shared, Some(other)) => now.note(notes::CADGED, About::person(other), CADGED),
        _ => {}
    }
}
