//! The one thing that a player's buttons are about, and what each of them would do.

use content::{Button, Footing, Id, Pose, TAGS, Task, Verb};
use glam::{Vec3, Vec3Swizzles};
use model::{Deed, Hand, Mark, Refusal, Target};
use verbs::{Offer, Sighting};

use crate::aiming::Outlook;
use crate::words;

/// Of the things that lie best in view, so many are looked at closely.
const CANDIDATES: usize = 6;
/// What a thing gains, in radians off the gaze: if the tool in hand is for it, if it is marked
/// already, and if hands can do something with it.
const FOR_THE_TOOL: f32 = 0.22;
const MARKED: f32 = 0.06;
const FOR_HANDS: f32 = 0.05;
/// And what it loses, if there is only something to tell of it, or it is only a place to rest.
const ONLY_TOLD: f32 = -0.08;
const ONLY_A_PLACE: f32 = -0.25;
/// The radians off the gaze at which what they have been working on counts, wherever it is.
const STILL_AT_IT: f32 = 0.05;
/// Metres from a goal's marker within which a thing is the one that is meant.
pub const AT_THE_MARKER: f32 = 0.6;
/// The same for a place to rest, whose marker may hang before it.
const AT_THE_DOOR: f32 = 1.2;

/// What has just had their attention.
#[derive(Clone, Copy, Default)]
pub struct Recent {
    pub marked: Option<Target>,
    /// They have taken something out of it, and have not looked away or done anything else since.
    pub source: Option<Target>,
    /// Work may have led them round it, and they have not moved since.
    pub worked: Option<Target>,
    /// The task of the goal that they follow, and its marker.
    pub wanted: Option<(Id<Task>, Option<Vec3>)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub sighting: Option<Sighting>,
    /// The higher ranks first.
    pub offers: Vec<Offer>,
}

impl Outlook<'_> {
    pub fn focus(&self, Recent { marked, source, worked, wanted }: Recent) -> Focus {
        let worked = worked.and_then(|it| self.within_reach(it)).map(|it| (STILL_AT_IT, it));
        let foci = worked.into_iter().chain(self.in_view()).filter_map(|(rank, sighting)| {
            let mut offers = self.facts.offers_on(self.who, sighting);
            offers.retain(|offer| offer.button != Button::Pocket);
            let merit = self.merit(sighting, &offers)?;
            Some((rank - merit - MARKED * f32::from(sighting.target == marked), sighting, offers))
        });
        let is_awake = !self.is_helpless();
        let foci = foci.take(if is_awake { CANDIDATES } else { 0 });
        let best = foci.min_by(|one, other| one.0.total_cmp(&other.0));
        let (sighting, mut offers) = best.map(|it| (Some(it.1), it.2)).unwrap_or_default();
        offers.extend(self.offers_without_target());
        // Only a leap or the like is over so soon that it is worth waiting for.
        let is_passing =
            self.body.airborne || self.facts.snapshot.world.feats.get(self.who).is_some();
        offers.retain(|offer| match offer.refusal {
            None => true,
            Some(Refusal::Busy) => is_awake && is_passing,
            Some(_) => is_awake,
        });
        let sighting = sighting.or_else(|| self.found_nearby(&mut offers));
        let wanted = wanted.filter(|_| is_awake);
        let marker = wanted.and_then(|(task, at)| Some((task, at?)));
        let sighting = marker.and_then(|it| self.found_marked(it, &mut offers)).or(sighting);
        wanted.into_iter().for_each(|(task, _)| clear_the_button_for(task, &mut offers));
        offers.sort_by_key(|offer| -self.facts.content.tasks[offer.deed.task].rank);
        let mut focus = Focus { sighting, offers };
        source.into_iter().for_each(|source| focus.keep_out_of(source, self));
        Focus { sighting: self.subject(&focus), ..focus }
    }

    /// What a task has found beside them counts as looked at, unless the click is for something else.
    fn found_nearby(&self, offers: &mut Vec<Offer>) -> Option<Sighting> {
        let found = offers.iter().filter(|it| it.is_open()).find_map(sighting_of)?;
        if Offer::of(offers, Button::Use, None).is_none() {
            offers.extend(self.facts.offers_on(self.who, found));
        }
        Some(found)
    }

    /// The button that a goal names does its task at the marker, unless they look at another thing for it.
    /// The marked seat, bed or thing to take comes before any other.
    fn found_marked(
        &self,
        (task, at): (Id<Task>, Vec3),
        offers: &mut Vec<Offer>,
    ) -> Option<Sighting> {
        let Task { button, verb, .. } = self.facts.content.tasks.get(task)?;
        let button = *button;
        let is_meant = |it: &(Sighting, Offer)| {
            let point = it.0.target.and_then(|target| self.facts.point_on(target, at));
            *verb != Verb::Take || point.is_some_and(|it| it.distance(at) < AT_THE_MARKER)
        };
        let first = matches!(verb, Verb::Rest(_) | Verb::Take).then(|| self.offer_at(task, at));
        if let Some((sighting, offer)) = first.flatten().filter(is_meant) {
            offers.retain(|it| it.button != button);
            offers.insert(0, offer);
            return Some(sighting);
        }
        if let Some(offer) = offers.iter().find(|it| it.deed.task == task && it.is_open()) {
            return sighting_of(offer);
        }
        let (sighting, offer) = self.offer_at(task, at)?;
        offers.insert(0, offer);
        Some(sighting)
    }

    fn offer_at(&self, task: Id<Task>, at: Vec3) -> Option<(Sighting, Offer)> {
        (at.distance(self.body.feet) < verbs::Attempt::RANGE + AT_THE_MARKER).then_some(())?;
        let rests = matches!(self.facts.content.tasks[task].verb, Verb::Rest(_));
        let items = self
            .facts
            .items()
            .near(at.xz(), AT_THE_MARKER)
            .into_iter()
            .map(|it| Target::Item(it.0));
        let placed = self.facts.space.fixtures.iter().filter(|it| {
            it.1.plot.distance(at.xz()) < if rests { AT_THE_DOOR } else { AT_THE_MARKER }
        });
        let targets = items.chain(placed.map(|it| Target::Fixture(it.0)));
        let found = targets.filter_map(|target| {
            let sighting = self.within_reach(target)?;
            // On a bench, it is the marked place.
            let sighting = if rests { Sighting { at, ..sighting } } else { sighting };
            let mut all = self.facts.offers_on(self.who, sighting).into_iter();
            let offer = all.find(|it| it.deed.task == task && it.is_open())?;
            Some((self.facts.point_on(target, at)?.distance(at), sighting, offer))
        });
        found.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| (it.1, it.2))
    }

    /// Lying, or shut in somewhere.
    fn is_helpless(&self) -> bool {
        self.body.hidden || self.body.stance.pose == Pose::Lie
    }

    /// None if there is nothing to do with it, and nothing to say.
    fn merit(&self, sighting: Sighting, offers: &[Offer]) -> Option<f32> {
        let merit = |offer: &Offer| {
            let with = &self.facts.content.tasks[offer.deed.task].with;
            let takes_a_tool = with.iter().any(|tag| ![TAGS.item, TAGS.nothing].contains(tag));
            match offer.button {
                _ if takes_a_tool && offer.is_open() => FOR_THE_TOOL,
                Button::Rest | Button::Sleep | Button::Pee => ONLY_A_PLACE,
                _ if offer.is_open() => FOR_HANDS,
                _ => ONLY_TOLD,
            }
        };
        let is_told = || !words::remarks(self.facts, self.who, sighting).is_empty();
        offers.iter().map(merit).reduce(f32::max).or_else(|| is_told().then_some(ONLY_TOLD))
    }

    /// The first there is of: what a click would act on, what they hold on to, what is looked at.
    fn subject(&self, focus: &Focus) -> Option<Sighting> {
        let click = focus.offer(Button::Use, None).filter(Offer::is_open);
        let clicked = click.and_then(|it| sighting_of(&it).or_else(|| self.flames_for(it.deed)));
        // A tool that is aimed past something leaves that alone, unless a hand is free for it.
        let matters = |seen: &Sighting| {
            let mut by_hand = focus.offers.iter().filter(|it| it.button == Button::Hand);
            click.is_none_or(|it| self.facts.content.tasks[it.deed.task].verb == Verb::Consume)
                || by_hand.any(|it| it.is_open() && it.deed.target == seen.target)
        };
        let linked = self.facts.things.hold_of(self.who).map(|(id, _)| Target::Item(id));
        let linked = linked.map(|it| Sighting { target: Some(it), at: self.body.feet });
        clicked.or(linked).or(focus.sighting.filter(matters))
    }

    /// What they step up to goes by their gaze, and what they throw or spray by the camera.
    fn offers_without_target(&self) -> impl Iterator<Item = Offer> {
        let far = self.far_point();
        [(self.near_point(far), true), (far, false)].into_iter().flat_map(move |(at, steps_up)| {
            let offers = self.facts.offers(self.who, Sighting { target: None, at });
            offers.into_iter().filter(move |offer| {
                let footing = self.facts.content.tasks[offer.deed.task].footing;
                steps_up == matches!(footing, Footing::Near | Footing::At(_))
            })
        })
    }
}

/// Where a goal's task can be done, its button does nothing else, since the hint line says so.
fn clear_the_button_for(task: Id<Task>, offers: &mut Vec<Offer>) {
    if let Some(wanted) = offers.iter().copied().find(|it| it.deed.task == task && it.is_open()) {
        offers.retain(|it| it.deed.task == task || it.button != wanted.button);
    }
}

fn sighting_of(offer: &Offer) -> Option<Sighting> {
    offer.deed.target.map(|target| Sighting { target: Some(target), at: offer.deed.at })
}

impl Focus {
    pub fn target(&self) -> Option<Target> {
        self.sighting?.target
    }

    pub fn offer(&self, button: Button, hand: Option<Hand>) -> Option<Offer> {
        Offer::of(&self.offers, button, hand)
    }

    /// The click that follows does not put it straight back: it bites, drinks, or takes another.
    fn keep_out_of(&mut self, source: Target, outlook: &Outlook) {
        let verb = |offer: &Offer| outlook.facts.content.tasks[offer.deed.task].verb;
        let can_consume = self.offers.iter().any(|it| verb(it) == Verb::Consume && it.is_open());
        self.offers.retain(|offer| {
            let puts_back = matches!(verb(offer), Verb::Stow | Verb::Lay | Verb::Stack);
            let is_on_it = offer.button == Button::Use && offer.deed.target == Some(source);
            !(is_on_it && (puts_back || can_consume))
        });
    }

    /// What is being worked on stays marked. A bare point is marked for a click that aims at it.
    pub fn mark(&self, outlook: &Outlook) -> Option<Mark> {
        let Outlook { facts, who, .. } = *outlook;
        let work = facts.things.works.get(&who).map(|work| work.deed);
        let click = self.offer(Button::Use, None).filter(|it| it.refusal.is_none());
        let deed = work.or_else(|| facts.check(who, click?.deed).ok());
        if let Some((deed, plot)) = deed.and_then(|it| Some((it, facts.marked_out(who, it)?))) {
            return Some(Mark { plot: Some(plot), ..Mark::new(None, deed.at) });
        }
        if let Some(Sighting { target, at }) = deed.and_then(|it| outlook.flames_for(it)) {
            return Some(Mark::new(target, at));
        }
        let served = deed.filter(|it| facts.content.tasks[it.task].verb == Verb::Serve);
        if let Some((deed, (food, _))) =
            served.and_then(|it| Some((it, facts.most_done(it.item()?)?)))
        {
            return Some(Mark::new(Some(Target::Item(food)), deed.at));
        }
        let deed = deed.map(|deed| Deed { at: outlook.landing(deed).unwrap_or(deed.at), ..deed });
        let is_on_them = |at: Vec3| at.xz().distance(outlook.body.at()) < 0.2;
        let is_theirs = |id| facts.items().on(who).any(|it| it.0 == id);
        let deed = deed.filter(|it| !is_on_them(it.at) && !it.item().is_some_and(is_theirs));
        let deed = deed.filter(|deed| {
            deed.target.is_some() || work.is_some_and(|it| it.keep_on) || self.sighting.is_none()
        });
        let has_offers = self.offers.iter().any(|it| it.deed.target == self.target())
            && facts.things.hold_of(who).is_none();
        let seen = self.sighting.filter(|_| work.is_none() && has_offers);
        let seen = seen.map(|it| Mark::new(it.target, it.at));
        deed.map(|deed| Mark::new(deed.target, deed.at)).or(seen)
    }
}
