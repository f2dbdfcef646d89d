//! Runs `world` or `people` in every place at once, and moves people between them.
//!
//! The farm always runs. Any other place sleeps while no player is in it, and only reads its mail.

use std::sync::Arc;

use content::{Content, ContentError, Id, Site};
use model::{
    Address, ByPlace, Clock, Journey, Letter, Outbox, PeopleMail, PersonId, Snapshot, WorldMail,
};
use people::People;
use runtime::{Actor, Pool};
use world::World;

use crate::state::Elsewhere;

/// An actor that keeps one place.
pub trait Local: Actor<Snapshot = Snapshot, Outbox = Outbox, Mail: Letter + Copy> {
    type Traveller;

    fn has(&self, who: PersonId) -> bool;
    fn read(&mut self, mail: Self::Mail, snapshot: &Snapshot, outbox: &mut Outbox);
    fn withdraw(&mut self, who: PersonId, snapshot: &Snapshot) -> Option<Self::Traveller>;
    fn welcome(&mut self, traveller: Self::Traveller, journey: Journey);
}

/// The farm comes first.
pub struct Everywhere<A: Local>(Vec<Place<A>>);

struct Place<A: Local> {
    content: Arc<Content>,
    actor: A,
    /// Its view, while nothing changes that.
    asleep: Option<Arc<A::View>>,
}

/// The farm and, for a game with a story, all other places: as they were `saved`, or else new.
pub fn beside_the_farm(
    (mut world, people): (World, People),
    mut saved: Option<Elsewhere>,
    (content, pool, clock): (&Arc<Content>, &Pool, Clock),
) -> Result<(Everywhere<World>, Everywhere<People>), ContentError> {
    let (mut worlds, mut peoples) = (Vec::new(), Vec::new());
    for content in content.of_each_place().skip(1) {
        let Some(saved) = &mut saved else { break };
        let (bodies, minds) = match saved.remove(&content.place) {
            Some((bodies, minds)) => (
                World::new(content.clone(), pool.clone(), bodies)?,
                People::new(content.clone(), pool.clone(), minds)?,
            ),
            None => {
                let bodies = world.found(content)?;
                let minds = people.found(content, &bodies.view(None), clock)?;
                (bodies, minds)
            }
        };
        worlds.push((content.clone(), bodies));
        peoples.push((content.clone(), minds));
    }
    Ok((
        Everywhere::new([(content.clone(), world)].into_iter().chain(worlds)),
        Everywhere::new([(content.clone(), people)].into_iter().chain(peoples)),
    ))
}

impl<A: Local> Everywhere<A> {
    pub fn new(places: impl IntoIterator<Item = (Arc<Content>, A)>) -> Self {
        Self(
            places
                .into_iter()
                .map(|(content, actor)| Place { content, actor, asleep: None })
                .collect(),
        )
    }

    pub fn iter(&self) -> impl Iterator<Item = &A> {
        self.0.iter().map(|place| &place.actor)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Id<Site>, &mut A)> {
        self.0.iter_mut().map(|place| (place.content.place, &mut place.actor))
    }

    /// Of the place where somebody is.
    pub fn around(&self, who: PersonId) -> Option<&A> {
        self.iter().find(|actor| actor.has(who))
    }

    fn travel(&mut self, journey: Journey, snapshot: &Snapshot) -> Option<()> {
        let to = self.0.iter().position(|place| place.content.place == journey.to)?;
        let from = self.0.iter_mut().find(|place| place.actor.has(journey.who))?;
        let traveller = from.actor.withdraw(journey.who, &snapshot.at(from.content.place)?)?;
        (from.asleep, self.0[to].asleep) = (None, None);
        self.0[to].actor.welcome(traveller, journey);
        Some(())
    }
}

impl<A: Local> Place<A> {
    fn gets(&self, address: Address, journeys: &[Journey], snapshot: &Snapshot) -> bool {
        let is_here = |who| self.actor.has(who) && journeys.iter().all(|it| it.who != who);
        let is_nameless =
            |who| {
                snapshot.world.bodies.get(who).is_some_and(|it| {
                    it.persona.member().is_none() && it.role != model::Role::Player
                })
            };
        match address {
            Address::Farm => self.content.is_the_farm(),
            Address::Everywhere => true,
            // A paramedic has no mind, and a guest gets one a tick late.
            Address::Person(who) | Address::Body(who)
                if self.content.is_the_farm() && is_nameless(who) =>
            {
                true
            }
            Address::Person(who) => self.actor.has(who),
            Address::Body(who) => is_here(who),
            Address::Player(it) => {
                snapshot.world.players.get(usize::from(it.0)).is_some_and(|it| is_here(*it))
            }
            Address::Lot(lot) => {
                self.content.stock.get(lot).is_some_and(|it| it.place == self.content.place)
            }
            Address::Journey(_) => false,
        }
    }

    fn step(&mut self, snapshot: &Snapshot, inbox: &[A::Mail], outbox: &mut Outbox) -> Option<()> {
        let has_a_player = snapshot.world.players.iter().any(|who| self.actor.has(*who));
        if has_a_player || self.content.is_the_farm() {
            self.asleep = None;
            self.actor.step(&snapshot.at(self.content.place)?, inbox, outbox);
        } else if self.asleep.is_none() || !inbox.is_empty() {
            let here = snapshot.at(self.content.place)?;
            inbox.iter().for_each(|mail| self.actor.read(*mail, &here, outbox));
            self.asleep = Some(Arc::new(self.actor.view(None)));
        }
        Some(())
    }
}

impl<A: Local> Actor for Everywhere<A> {
    const NAME: &'static str = A::NAME;
    type Snapshot = Snapshot;
    type Mail = A::Mail;
    type Outbox = Outbox;
    type View = ByPlace<A::View>;
    type State = Vec<(Id<Site>, A::State)>;

    fn step(&mut self, snapshot: &Snapshot, inbox: &[A::Mail], outbox: &mut Outbox) {
        if let [farm] = &mut self.0[..] {
            return farm.actor.step(snapshot, inbox, outbox);
        }
        let journey = |mail: &A::Mail| {
            if let Address::Journey(it) = mail.address() { Some(it) } else { None }
        };
        let journeys = Vec::from_iter(inbox.iter().filter_map(journey));
        journeys.iter().for_each(|journey| _ = self.travel(*journey, snapshot));
        for place in &mut self.0 {
            let own = inbox.iter().filter(|mail| place.gets(mail.address(), &journeys, snapshot));
            place.step(snapshot, &Vec::from_iter(own.copied()), outbox);
        }
    }

    fn view(&self, spare: Option<Self::View>) -> Self::View {
        let mut spares = spare.into_iter().flatten().map(|(_, view)| Arc::into_inner(view));
        let views = self.0.iter().map(|Place { content, actor, asleep }| {
            let spare = spares.next().flatten();
            (Arc::clone(content), asleep.clone().unwrap_or_else(|| Arc::new(actor.view(spare))))
        });
        views.collect()
    }

    fn state(&self) -> Self::State {
        self.0.iter().map(|place| (place.content.place, place.actor.state())).collect()
    }
}

impl Local for World {
    type Traveller = world::Traveller;

    fn has(&self, who: PersonId) -> bool {
        self.has(who)
    }

    fn read(&mut self, mail: WorldMail, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.read(mail, snapshot, outbox);
    }

    fn withdraw(&mut self, who: PersonId, snapshot: &Snapshot) -> Option<Self::Traveller> {
        self.withdraw(who, snapshot)
    }

    fn welcome(&mut self, traveller: Self::Traveller, journey: Journey) {
        self.welcome(traveller, journey);
    }
}

impl Local for People {
    type Traveller = people::Traveller;

    fn has(&self, who: PersonId) -> bool {
        self.has(who)
    }

    fn read(&mut self, mail: PeopleMail, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.read(mail, snapshot, outbox);
    }

    fn withdraw(&mut self, who: PersonId, _: &Snapshot) -> Option<Self::Traveller> {
        self.withdraw(who)
    }

    fn welcome(&mut self, traveller: Self::Traveller, journey: Journey) {
        self.welcome(journey.who, traveller);
    }
}
