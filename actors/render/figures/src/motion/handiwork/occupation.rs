//! What the few people who hold something, work or hold on are occupied with, in one frame.

use std::collections::BTreeMap;

use content::{Carry, Movement, Rhythm, Verb};
use glam::{Quat, Vec3};
use model::{
    Hand, Hands, Item, ItemId, Moment, Part, PersonId, Place, Placement, Stage, TICK_SECONDS,
    Target, Touch, Work,
};

use super::job::{Job, Purpose, Timing};
use super::links::Holding;
use super::load::{Load, place_of};
use super::touching::{self, Partner, Touching};
use crate::motion::feats::Climbing;

/// In the world.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occupation {
    /// What takes both hands is in both.
    pub(super) loads: [Option<Load>; 2],
    pub(super) job: Option<Job>,
    pub(super) holding: Option<Holding>,
    pub(super) touching: Option<Touching>,
    pub climbing: Option<Climbing>,
}

impl Occupation {
    pub(super) fn climbs(&self) -> bool {
        self.holding.is_some_and(|it| it.part == Part::Climbs)
    }

    /// Whether a hand is wanted for it.
    pub fn takes(&self, side: usize) -> bool {
        let shows =
            |job: Job| job.movement != Movement::Unseen && job.time.stage != Stage::SteppingUp;
        self.loads[side].is_some()
            || self.job.is_some_and(shows)
            || self.holding.is_some()
            || self.touching.is_some_and(|it| it.takes(side))
    }
}

/// It costs as much as there are such people.
#[derive(Default)]
pub struct Occupations(BTreeMap<PersonId, Occupation>);

impl Occupations {
    pub fn of(moment: &Moment) -> Self {
        let (things, content) = (&moment.snapshot.world.things, &moment.snapshot.content);
        let mut all = BTreeMap::<PersonId, Occupation>::new();
        for (id, item) in things.items.on_people() {
            let Place::Held(who, hands) = item.place else { continue };
            let load = Load::of((id, item), hands, &things.items, content);
            for hand in [Hand::Left, Hand::Right].into_iter().filter(|it| hands.include(*it)) {
                all.entry(who).or_default().loads[place_of(hand)] = Some(load);
            }
        }
        for (id, link) in &things.links {
            let Some((item, placement)) = things.items.get(*id).zip(shown(moment, *id)) else {
                continue;
            };
            for hold in &link.holds {
                let at = item.handled_at(moment.game_seconds(), content).unwrap_or(hold.at);
                let (part, size) = (hold.part, item.size);
                all.entry(hold.who).or_default().holding =
                    Some(Holding { id: *id, part, at, size, placement });
            }
        }
        for (who, &contact) in things.contacts.iter().filter(|it| it.1.made.is_some()) {
            let Some(other) = moment.snapshot.world.bodies.get(contact.with) else { continue };
            let (occupation, feet) =
                (all.entry(*who).or_default(), other.during_tick(moment.share).feet);
            occupation.touching = Some(Touching { contact, feet, other: None });
            let shares = contact.touch == Touch::Umbrella && contact.gives;
            if let Some(load) = occupation.loads[place_of(contact.hand)].as_mut().filter(|_| shares)
            {
                load.gripped += touching::sharing(contact.hand);
            }
        }
        for who in things.climbs.keys() {
            all.entry(*who).or_default().climbing = Climbing::of(moment, *who);
        }
        for (who, work) in &things.works {
            let occupation = all.entry(*who).or_default();
            let hand = &mut occupation.loads[place_of(work.deed.hand)];
            *hand = hand.or_else(|| passed(moment, *who, work));
            let job = job(moment, work, occupation);
            occupation.job = job;
            if let (Some(job), Some(Target::Person(other))) = (job, work.deed.target)
                && job.purpose == Purpose::Give
                && !things.works.contains_key(&other)
            {
                let occupation = all.entry(other).or_default();
                occupation.job = receiving(job, work.tool, occupation);
            }
        }
        Self(all)
    }

    /// Whom somebody touches.
    pub fn partner_of(&self, who: PersonId) -> Option<PersonId> {
        Some(self.get(who)?.touching?.contact.with)
    }

    pub fn meet(&mut self, who: PersonId, other: Partner) {
        let touching = self.0.get_mut(&who).and_then(|it| it.touching.as_mut());
        touching.into_iter().for_each(|it| it.other = Some(other));
    }

    pub fn get(&self, who: PersonId) -> Option<&Occupation> {
        self.0.get(&who)
    }
}

/// What goes from pocket to pocket is in the hand on its way.
fn passed(moment: &Moment, who: PersonId, work: &Work) -> Option<Load> {
    let (items, content) = (&moment.snapshot.world.things.items, &moment.snapshot.content);
    let (Verb::Pass(what), Target::Person(to)) =
        (content.tasks.get(work.deed.task)?.verb, work.deed.target?)
    else {
        return None;
    };
    Some(Load::of(
        items.to_pass(who, to, what.kind).filter(|_| work.effects == 0)?,
        Hands::One(work.deed.hand),
        items,
        content,
    ))
}

/// Where an item is, between two ticks.
fn shown(moment: &Moment, id: ItemId) -> Option<Placement> {
    let (world, content) = (&moment.snapshot.world, &moment.snapshot.content);
    let placement = world.things.items.placement(id, &world.bodies, content)?;
    let item = world.things.items.get(id)?;
    Some(match item.place {
        Place::Loose { moving: Some(moving), .. } => {
            moving.from.map_or(placement, |from| from.lerp(placement, moment.share))
        }
        _ => item.standing(moment.game_seconds(), content).map_or(placement, |it| it.0),
    })
}

fn job(moment: &Moment, work: &Work, occupation: &Occupation) -> Option<Job> {
    let (snapshot, deed) = (&moment.snapshot, work.deed);
    let task = snapshot.content.tasks.get(deed.task)?;
    let seconds =
        snapshot.clock.tick.seconds_since(work.since) + (moment.share - 1.0) * TICK_SECONDS;
    let target = deed.item().and_then(|id| shown(moment, id));
    let has_a_free_hand = occupation.loads[place_of(deed.hand.other())].is_none();
    let tool = occupation.loads[place_of(deed.hand)];
    let has_a_basket = tool.is_some_and(|it| it.carry == Carry::Hanging);
    let (purpose, hand) = match task.verb {
        Verb::Take | Verb::Fetch(_) | Verb::Pick(_) => (Purpose::Take, deed.hand),
        Verb::Gather if has_a_free_hand => (Purpose::Take, deed.hand.other()),
        Verb::Stack if has_a_free_hand && has_a_basket => (Purpose::Use, deed.hand.other()),
        Verb::Tap(_) => (Purpose::Fill, deed.hand),
        // Once they have got hold of it, they do as their part in the link says.
        Verb::Haul(_) if occupation.holding.is_some() => return None,
        Verb::Haul(_) => (Purpose::Seize, deed.hand),
        Verb::Put => (Purpose::Put, deed.hand),
        Verb::Stow | Verb::Stack => (Purpose::Stow(racked_turn(moment, work, target)), deed.hand),
        Verb::Give | Verb::Pass(_) => (Purpose::Give, deed.hand),
        _ => (Purpose::Use, deed.hand),
    };
    let stands = |placement: Placement| (placement.turn * Vec3::Y).y.abs() > 0.7;
    let items = &snapshot.world.things.items;
    let takes_both = |id: ItemId| {
        let hands = |it: &Item| it.hands(hand, items.kilos(id), &snapshot.content);
        items.get(id).map(hands) == Some(Hands::Both)
    };
    let is_winding = work.stage == Stage::WindingUp && work.power < 1.0;
    Some(Job {
        task: deed.task,
        began: (work.effects == 0).then_some(work.since),
        movement: task.movement,
        purpose,
        hand,
        point: deed.at,
        tool: occupation.loads[place_of(hand)],
        object: object(moment, work, purpose, hand).filter(|_| task.movement == Movement::Reach),
        took_both: work.tool.is_some_and(takes_both),
        is_upright: matches!(deed.target, Some(Target::Plant(_))) || target.is_some_and(stands),
        power: work.power + if is_winding { (moment.share - 1.0) * TICK_SECONDS } else { 0.0 },
        gape: work.gape(task, seconds),
        time: Timing::of(work, seconds, task.impact, task.rhythm == Rhythm::Steady),
    })
}

/// How the target's racks turn what is in them.
fn racked_turn(moment: &Moment, work: &Work, target: Option<Placement>) -> Quat {
    let (items, content) = (&moment.snapshot.world.things.items, &moment.snapshot.content);
    let holder = work.deed.item().and_then(|id| items.get(id));
    let kind = holder.map(|it| &content.items[it.kind]);
    let rack = kind.and_then(|it| it.racks.first());
    // Firewood goes in head first, wherever they stand.
    if rack.is_some_and(|it| it.piled) || kind.is_some_and(|it| it.burner.is_some()) {
        return Placement::lying(Vec3::ZERO, 0.0).turn;
    }
    let lies = rack.is_some_and(|it| it.lying);
    let within = if lies { Placement::lying(Vec3::ZERO, 0.0) } else { Placement::default() };
    target.unwrap_or_default().then(within).turn
}

/// What an empty hand is about to take, or has just let go of.
fn object(moment: &Moment, work: &Work, purpose: Purpose, hand: Hand) -> Option<(Load, Placement)> {
    /// The most metres from the point to its middle.
    const THERE: f32 = 0.2;
    let (items, content) = (&moment.snapshot.world.things.items, &moment.snapshot.content);
    let lying = |id: ItemId| {
        let item = items.get(id).filter(|item| !matches!(item.place, Place::Held(..)))?;
        let hands = item.hands(hand, items.kilos(id), content);
        Some((Load::of((id, item), hands, items, content), shown(moment, id)?))
    };
    let off = |(_, placement): &(Load, Placement)| placement.at.distance(work.deed.at);
    match purpose {
        Purpose::Take if work.stage != Stage::FollowingThrough => {
            let (target, task) = (work.deed.item()?, content.tasks.get(work.deed.task)?);
            if !matches!(task.verb, Verb::Fetch(_)) {
                return lying(target);
            }
            let inside = items.inside(target).filter_map(|(id, _)| Some((id, shown(moment, id)?)));
            let (id, _) = inside.min_by_key(|(_, it)| it.at.distance(work.deed.at).to_bits())?;
            lying(id).filter(|it| off(it) < THERE)
        }
        Purpose::Put | Purpose::Stow(_) => lying(work.tool?).filter(|it| off(it) < THERE),
        _ => None,
    }
}

/// Whoever is given something holds out a hand for it.
fn receiving(giving: Job, gift: Option<ItemId>, occupation: &Occupation) -> Option<Job> {
    let with = |held: Option<ItemId>| {
        let holds = |hand: &Hand| occupation.loads[place_of(*hand)].map(|it| it.id) == held;
        [Hand::Right, Hand::Left].into_iter().find(holds)
    };
    let hand = with(gift).or_else(|| with(None))?;
    let tool = occupation.loads[place_of(hand)];
    Some(Job { purpose: Purpose::Receive, hand, tool, object: None, ..giving })
}
