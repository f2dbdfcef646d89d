//! The tick: hands each lockstep actor the snapshot and its mail, and joins their answers.

use std::mem::take;
use std::sync::Arc;
use std::time::Duration;

use content::{Content, Id, Scene};
use model::{
    Clock, ClockMail, Dice, Event, Letter, Mail, Outbox, PeopleMail, Places, Snapshot, StoryMail,
};
use people::People;
use runtime::{Actor, Crash, Executor, Placement, Tick};
use story::Story;
use weather::Weather;
use world::World;

use crate::launch::{ActorName, Start};
use crate::places::{Everywhere, beside_the_farm};
use crate::state::{Elsewhere, GameState};

pub struct Conductor {
    scene: Id<Scene>,
    snapshot: Arc<Snapshot>,
    /// For the next tick.
    pub mail: Mail,
    world: Seat<Everywhere<World>>,
    people: Seat<Everywhere<People>>,
    weather: Seat<Weather>,
    story: Seat<Story>,
}

/// What came of one tick.
pub struct Beat {
    pub events: Vec<Event>,
    /// The wall time of each actor that ran.
    pub took: Vec<(ActorName, Duration)>,
}

struct Actors {
    places: (Everywhere<World>, Everywhere<People>),
    weather: Weather,
    story: Story,
}

impl Conductor {
    pub fn of_scene(content: &Arc<Content>, start: &Start) -> anyhow::Result<Self> {
        let (name, scene, plan) = start.scene(content)?;
        let content = &content.laid_out(&plan)?;
        let scene = scene.spread_over(content);
        let (dice, pool) = (Dice(start.seed.unwrap_or(1)), start.pool()?);
        let held = Clock { tick: model::Tick(0), time: scene.time, ratio: 0.0 };
        let world = World::of_scene(content.clone(), pool.clone(), (name, &scene), dice)?;
        let people =
            People::of_scene(content.clone(), pool.clone(), &scene, &world.view(None), held)?;
        let elsewhere = scene.story.as_ref().map(|_| Elsewhere::new());
        let actors = Actors {
            places: beside_the_farm((world, people), elsewhere, (content, &pool, held))?,
            weather: Weather::of_scene(content, &scene, held, dice)?,
            story: Story::of_scene(content.clone(), (name, &scene))?,
        };
        let ratio = actors.story.clock_ratio();
        let mut conductor = Self::seat(actors, (name, Some(&scene)), (held, dice), content, start)?;
        // Those who are to stand frozen play the lead-in too, since it is part of the scene.
        for _ in 0..scene.lead_in {
            conductor.step(true)?;
        }
        Arc::make_mut(&mut conductor.snapshot).clock.ratio = ratio;
        Ok(conductor)
    }

    pub fn of_save(
        content: &Arc<Content>,
        start: &Start,
        mut saved: GameState,
    ) -> anyhow::Result<Self> {
        let (pool, content) = (start.pool()?, &saved.fit_to(content)?);
        let world = World::new(content.clone(), pool.clone(), saved.world)?;
        let people = People::new(content.clone(), pool.clone(), saved.people)?;
        let elsewhere = Some(saved.elsewhere).filter(|it| !it.is_empty());
        let actors = Actors {
            places: beside_the_farm((world, people), elsewhere, (content, &pool, saved.clock))?,
            weather: Weather::new(content, saved.weather)?,
            story: Story::new(content.clone(), saved.story)?,
        };
        let conductor =
            Self::seat(actors, (saved.scene, None), (saved.clock, saved.seed), content, start)?;
        Ok(Self { mail: saved.mail, ..conductor })
    }

    fn seat(
        Actors { places: (mut world, people), weather, story }: Actors,
        (scene, stock): (Id<Scene>, Option<&Scene>),
        (clock, dice): (Clock, Dice),
        content: &Arc<Content>,
        start: &Start,
    ) -> Result<Self, Crash> {
        let places = Places { worlds: world.view(None).into(), peoples: people.view(None).into() };
        let mut snapshot = Snapshot {
            clock,
            dice,
            content: content.clone(),
            world: places.worlds[0].1.clone(),
            people: places.peoples[0].1.clone(),
            places,
            weather: Arc::new(weather.view(None)),
            story: Arc::new(story.view(None)),
        };
        for (place, world) in world.iter_mut() {
            snapshot.at(place).into_iter().for_each(|here| world.stock_up(stock, &here));
        }
        snapshot.places.worlds = world.view(None).into();
        snapshot.world = snapshot.places.worlds[0].1.clone();
        Ok(Self {
            scene,
            snapshot: Arc::new(snapshot),
            mail: Mail::default(),
            world: Seat::new(world, ActorName::World, start)?,
            people: Seat::new(people, ActorName::People, start)?,
            weather: Seat::new(weather, ActorName::Weather, start)?,
            story: Seat::new(story, ActorName::Story, start)?,
        })
    }

    pub fn scene(&self) -> Id<Scene> {
        self.scene
    }

    /// Of the farm.
    pub fn snapshot(&self) -> &Arc<Snapshot> {
        &self.snapshot
    }

    pub fn tick(&mut self) -> Result<Beat, Crash> {
        self.step(false)
    }

    /// Nobody sees work of the same tick, and answers are joined in a fixed order, so scheduling
    /// cannot change a result.
    fn step(&mut self, frozen_too: bool) -> Result<Beat, Crash> {
        runtime::zone!("tick");
        let mut mail = take(&mut self.mail);
        self.world.begin(&self.snapshot, &mut mail.world, frozen_too);
        self.people.begin(&self.snapshot, &mut mail.people, frozen_too);
        self.weather.begin(&self.snapshot, &mut mail.weather, frozen_too);
        self.story.begin(&self.snapshot, &mut mail.story, frozen_too);
        let clock = take(&mut mail.clock);

        let mut next = Snapshot::clone(&self.snapshot);
        let (mut outbox, mut took) = (Outbox { mail, events: Vec::new() }, Vec::new());
        self.world.finish(&mut next.places.worlds, &mut outbox, &mut took)?;
        self.people.finish(&mut next.places.peoples, &mut outbox, &mut took)?;
        (next.world, next.people) =
            (next.places.worlds[0].1.clone(), next.places.peoples[0].1.clone());
        self.weather.finish(&mut next.weather, &mut outbox, &mut took)?;
        self.story.finish(&mut next.story, &mut outbox, &mut took)?;
        next.clock = clock.into_iter().fold(next.clock.advanced(), |clock, mail| match mail {
            ClockMail::Ratio(ratio) => Clock { ratio, ..clock },
            ClockMail::Set(time) => Clock { time, ..clock },
        });
        outbox.mail.people.extend(outbox.events.iter().copied().map(PeopleMail::Happened));
        if next.story.tale.is_told {
            outbox.mail.story.extend(outbox.events.iter().copied().map(StoryMail::Happened));
        }
        (self.snapshot, self.mail) = (Arc::new(next), outbox.mail);
        runtime::profiling::tick_done();
        Ok(Beat { events: outbox.events, took })
    }

    pub fn state(&mut self) -> Result<GameState, Crash> {
        let mut worlds = self.world.executor.ask(Everywhere::state)?;
        let mut peoples = self.people.executor.ask(Everywhere::state)?;
        let (world, people) = (worlds.remove(0).1, peoples.remove(0).1);
        let elsewhere =
            worlds.into_iter().zip(peoples).map(|((place, it), (_, minds))| (place, (it, minds)));
        Ok(GameState {
            scene: self.scene,
            plan: self.snapshot.content.plan.clone(),
            seed: self.snapshot.dice,
            clock: self.snapshot.clock,
            mail: self.mail.clone(),
            world,
            people,
            elsewhere: elsewhere.collect(),
            weather: self.weather.executor.ask(Weather::state)?,
            story: self.story.executor.ask(Story::state)?,
        })
    }

    pub fn ask_people<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&Everywhere<People>) -> T + Send + 'static,
    ) -> Result<T, Crash> {
        self.people.executor.ask(question)
    }
}

/// A frozen actor has no thread. Its view stays as it is, and only mail that keeps waits for it.
struct Seat<A: Actor> {
    name: ActorName,
    executor: Executor<A>,
    frozen: bool,
    busy: bool,
}

impl<A: Actor<Snapshot = Snapshot, Outbox = Outbox, Mail: Letter>> Seat<A> {
    fn new(actor: A, name: ActorName, start: &Start) -> Result<Self, Crash> {
        let frozen = !start.runs(name);
        let placement = if frozen { Placement::Inline } else { start.placement() };
        Ok(Self { name, executor: Executor::start(actor, placement)?, frozen, busy: false })
    }

    fn begin(&mut self, snapshot: &Arc<Snapshot>, mail: &mut Vec<A::Mail>, frozen_too: bool) {
        self.busy = frozen_too || !self.frozen;
        if self.busy {
            self.executor.begin(Tick { snapshot: Arc::clone(snapshot), inbox: take(mail) });
        } else {
            mail.retain(Letter::keeps);
        }
    }

    fn finish(
        &mut self,
        view: &mut Arc<A::View>,
        outbox: &mut Outbox,
        took: &mut Vec<(ActorName, Duration)>,
    ) -> Result<(), Crash> {
        if take(&mut self.busy) {
            let answer = self.executor.finish()?;
            *view = answer.view;
            outbox.append(answer.outbox);
            took.push((self.name, answer.took));
        }
        Ok(())
    }
}
