//! A bot's walking and working: it goes up to something, and presses the button that is offered.

use content::{Gait, Id, Rhythm, Tag, Task, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::tale::Tool;
use model::{Body, Command, Deed, Hand, ItemId, PersonId, Refusal, Stage, Target, Tick, Travel};
use space::PlantId;
use verbs::{Facts, Offer, Sighting};

/// Metres from a marker within which it tries the buttons, and within which the thing that is meant lies.
const AT_HAND: f32 = 2.0;
const MEANT: f32 = 2.5;
/// Metres from which it jogs, and by which a goal must have moved for it to turn.
const FAR: f32 = 10.0;
const MOVED: f32 = 1.5;
/// The seconds for which it winds up, holds a button at the most, and waits before it sets out for one place again.
const WINDING: f32 = 1.2;
const HOLDING: f32 = 20.0;
const AGAIN: f32 = 10.0;

/// So many places round a marker it tries, each so many radians on from the last.
const SIDES: u32 = 8;
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Default)]
pub struct Hands {
    /// Where it last set out for, and when.
    way: Option<(Vec2, Tick)>,
    pressed: Option<Tick>,
    /// The sides from which it has tried in vain.
    tries: u32,
}

/// The same, with what the bot sees now.
pub struct Limbs<'a> {
    pub facts: Facts<'a>,
    pub me: PersonId,
    pub body: &'a Body,
    hands: &'a mut Hands,
}

impl Hands {
    pub fn of<'a>(&'a mut self, facts: Facts<'a>, me: PersonId, body: &'a Body) -> Limbs<'a> {
        Limbs { facts, me, body, hands: self }
    }
}

impl Limbs<'_> {
    fn now(&self) -> Tick {
        self.facts.snapshot.clock.tick
    }

    pub fn is_within(&self, metres: f32, of: Vec3) -> bool {
        self.body.at().distance(of.xz()) < metres
    }

    /// Stands still, with no button held.
    pub fn pause(&mut self) -> Option<Command> {
        if self.hands.pressed.take().is_some() {
            return Some(Command::LetGo);
        }
        self.hands.way.take_if(|_| self.body.travel == Travel::Going)?;
        Some(Command::Walk { direction: Vec2::ZERO, gait: Gait::Walk })
    }

    pub fn walk(&mut self, to: Vec3) -> Option<Command> {
        let (point, now) = (to.xz(), self.now());
        let is_tethered = |it: (ItemId, _)| self.has(it.0, &[Id::new("nozzle")]);
        if !self.is_within(2.0 * FAR, to) && self.facts.items().held_by(self.me).any(is_tethered) {
            return self.put_down_all_but(&[]);
        }
        let is_under_way = self.hands.way.is_some_and(|(before, since)| {
            before.distance(point) < MOVED
                && (self.body.travel == Travel::Going || now.seconds_since(since) < AGAIN)
        });
        (!is_under_way && !self.facts.things.works.contains_key(&self.me)
            || self.hands.pressed.take().is_some())
        .then_some(())?;
        self.hands.way = Some((point, now));
        let gait = if self.is_within(FAR, to) { Gait::Walk } else { Gait::Jog };
        Some(Command::WalkTo { point, gait })
    }

    /// Fetches what a task takes, goes to the point and does it there.
    pub fn work(&mut self, id: Id<Task>, at: Vec3, on: Option<Target>) -> Option<Command> {
        if let Some(work) = self.facts.things.works.get(&self.me) {
            let longest = if work.stage == Stage::WindingUp { WINDING } else { HOLDING };
            let now = self.now();
            self.hands.pressed.take_if(|since| now.seconds_since(*since) >= longest)?;
            return Some(Command::LetGo);
        }
        let task = self.facts.content.tasks.get(id)?;
        let rest = self.facts.things.rests.get(&self.me);
        if matches!(task.verb, Verb::Rest(_))
            && rest.is_some()
            && self.is_within(AT_HAND + MEANT, at)
        {
            return None;
        }
        if let Some(tool) = self.facts.snapshot.reading().tool_for(id) {
            return self.fetch(tool);
        }
        let has_arrived = self.body.travel != Travel::Going;
        let offer = self.offer(id, at, on).filter(|_| has_arrived || self.is_within(AT_HAND, at));
        match offer.map(|it| (it.deed, it.refusal)) {
            Some((deed, None)) if self.is_within(AT_HAND + MEANT, at) => self.press(task, deed),
            Some((_, Some(Refusal::Busy))) => self.get_up(),
            _ if !self.is_within(AT_HAND + MEANT, at) => self.walk(at),
            _ => self.put_down_all_but(&task.with).or_else(|| self.try_another_side(at)),
        }
    }

    /// First the point itself, and then ever wider round it.
    fn try_another_side(&mut self, at: Vec3) -> Option<Command> {
        let tries = self.hands.tries % SIDES;
        let is_walking = self.body.travel == Travel::Going;
        self.hands
            .way
            .is_none_or(|it| !is_walking && self.now().seconds_since(it.1) > 1.0)
            .then_some(())?;
        self.hands.tries += 1;
        let metres = (AT_HAND + 1.0) * (tries as f32 / SIDES as f32).sqrt();
        let point = at.xz() + Vec2::from_angle(GOLDEN_ANGLE * tries as f32) * metres;
        self.hands.way = Some((at.xz(), self.now()));
        Some(Command::WalkTo { point, gait: Gait::Walk })
    }

    fn press(&mut self, task: &Task, deed: Deed) -> Option<Command> {
        let keep_on = task.rhythm != Rhythm::Once && !task.latches;
        (self.hands.way, self.hands.pressed) = (None, keep_on.then_some(self.now()));
        self.hands.tries = 0;
        Some(Command::Do(Deed { keep_on, ..deed }))
    }

    /// The best that is offered of a task, about the things round a point.
    fn offer(&self, task: Id<Task>, at: Vec3, on: Option<Target>) -> Option<Offer> {
        let Facts { space, .. } = self.facts;
        self.is_within(AT_HAND + MEANT, at).then_some(())?;
        let items = self.facts.items().near(at.xz(), MEANT).into_iter().map(|it| it.0.into());
        let placed = space.fixtures.iter().filter(|it| it.1.plot.distance(at.xz()) < MEANT);
        let plant = Target::Plant(PlantId::near(at.xz()));
        let round = items.chain(placed.map(|it| it.0.into())).chain([plant]);
        let mut sightings = Vec::from_iter(on.into_iter().chain(round).filter_map(|target| {
            Some(Sighting { target: Some(target), at: self.facts.point_on(target, at)? })
        }));
        sightings.sort_by(|one, other| one.at.distance(at).total_cmp(&other.at.distance(at)));
        sightings.push(Sighting { target: None, at });
        sightings.retain(|it| on.is_none_or(|on| it.target == Some(on)));
        let offers = sightings.into_iter().flat_map(|it| self.facts.offers(self.me, it));
        offers.filter(|it| it.deed.task == task).min_by_key(|it| it.refusal.is_some())
    }

    fn has(&self, item: ItemId, tags: &[Id<Tag>]) -> bool {
        tags.iter().any(|tag| self.facts.has_tag(item.into(), *tag))
    }

    fn fetch(&mut self, tool: Tool) -> Option<Command> {
        let task = if tool.bearer == Some(self.me) { "unpocket" } else { "take_in_hand" };
        self.work(Id::new(task), tool.at, Some(tool.item.into()))
    }

    fn put_down_all_but(&mut self, wanted: &[Id<Tag>]) -> Option<Command> {
        let is_in_the_way = |hand: &Hand| {
            self.facts.items().in_hand(self.me, *hand).is_some_and(|it| !self.has(it.0, wanted))
        };
        let hand = [Hand::Right, Hand::Left].into_iter().find(is_in_the_way)?;
        let ahead = self.body.feet + model::direction(self.body.yaw).extend(0.0).xzy() * 0.6;
        let deed = Deed { hand, ..Deed::new(Id::new("put_from_hand"), None, ahead) };
        self.facts.check(self.me, deed).ok().map(Command::Do)
    }

    fn get_up(&mut self) -> Option<Command> {
        self.facts.things.rests.contains_key(&self.me).then_some(Command::Jump)
    }
}
