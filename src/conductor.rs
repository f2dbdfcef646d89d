//! The tick: hands each lockstep actor the snapshot and its mail, and joins their answers.

use std::io::Write;
use std::mem::take;
use std::sync::Arc;
use std::time::Duration;

use content::{Content, Id, Lot, Scene};
use model::{Clock, ClockMail, Dice, Event, Letter, Mail, Outbox, PeopleMail, Snapshot};
use people::People;
use runtime::{Actor, Crash, Executor, Placement, Tick};
use story::Story;
use weather::Weather;
use world::World;

use crate::launch::{ActorName, Start};
use crate::state::GameState;

pub struct Conductor {
    scene: Id<Scene>,
    snapshot: Arc<Snapshot>,
    /// For the next tick.
    pub mail: Mail,
    world: Seat<World>,
    people: Seat<People>,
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
    world: World,
    people: People,
    weather: Weather,
    story: Story,
}

impl Conductor {
    pub fn of_scene(content: &Arc<Content>, start: &Start) -> anyhow::Result<Self> {
        let (name, scene) = start.scene(content)?;
        let (dice, pool) = (Dice(start.seed.unwrap_or(1)), start.pool()?);
        let held = Clock { tick: model::Tick(0), time: scene.time, ratio: 0.0 };
        let world = World::of_scene(content.clone(), pool.clone(), (name, &scene), dice)?;
        let actors = Actors {
            people: People::of_scene(content.clone(), pool, &scene, &world.view(None), held)?,
            weather: Weather::of_scene(content, &scene, held, dice)?,
            story: Story::of_scene(content.clone(), &scene)?,
            world,
        };
        let ratio = actors.story.clock_ratio();
        let mut conductor = Self::seat(actors, (name, &scene.stock), (held, dice), content, start)?;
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
        saved: GameState,
    ) -> anyhow::Result<Self> {
        let pool = start.pool()?;
        let missing = saved.world.kinds_missing_from(content);
        if !missing.is_empty() {
            let kinds = Vec::from_iter(missing.into_iter().map(Id::name)).join(", ");
            let remedy = "to keep them, load the save with the --config that it was made with";
            writeln!(std::io::stderr(), "entropie: unknown items are left out ({kinds}); {remedy}")
                .ok();
        }
        let actors = Actors {
            world: World::new(content.clone(), pool.clone(), saved.world)?,
            people: People::new(content.clone(), pool, saved.people)?,
            weather: Weather::new(content, saved.weather)?,
            story: Story::new(content.clone(), saved.story)?,
        };
        let conductor =
            Self::seat(actors, (saved.scene, &[]), (saved.clock, saved.seed), content, start)?;
        Ok(Self { mail: saved.mail, ..conductor })
    }

    fn seat(
        Actors { mut world, people, weather, story }: Actors,
        (scene, stock): (Id<Scene>, &[Id<Lot>]),
        (clock, dice): (Clock, Dice),
        content: &Arc<Content>,
        start: &Start,
    ) -> Result<Self, Crash> {
        let mut snapshot = Snapshot {
            clock,
            dice,
            content: content.clone(),
            world: Arc::new(world.view(None)),
            people: Arc::new(people.view(None)),
            weather: Arc::new(weather.view(None)),
            story: Arc::new(story.view(None)),
        };
        world.stock_up(stock, &snapshot);
        snapshot.world = Arc::new(world.view(None));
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
        self.world.finish(&mut next.world, &mut outbox, &mut took)?;
        self.people.finish(&mut next.people, &mut outbox, &mut took)?;
        self.weather.finish(&mut next.weather, &mut outbox, &mut took)?;
        self.story.finish(&mut next.story, &mut outbox, &mut took)?;
        next.clock = clock.into_iter().fold(next.clock.advanced(), |clock, mail| match mail {
            ClockMail::Ratio(ratio) => Clock { ratio, ..clock },
            ClockMail::Set(time) => Clock { time, ..clock },
        });
        outbox.mail.people.extend(outbox.events.iter().copied().map(PeopleMail::Happened));
        (self.snapshot, self.mail) = (Arc::new(next), outbox.mail);
        runtime::profiling::tick_done();
        Ok(Beat { events: outbox.events, took })
    }

    pub fn state(&mut self) -> Result<GameState, Crash> {
        Ok(GameState {
            scene: self.scene,
            seed: self.snapshot.dice,
            clock: self.snapshot.clock,
            mail: self.mail.clone(),
            world: self.world.executor.ask(World::state)?,
            people: self.people.executor.ask(People::state)?,
            weather: self.weather.executor.ask(Weather::state)?,
            story: self.story.executor.ask(Story::state)?,
        })
    }

    pub fn ask_people<T: Send + 'static>(
        &mut self,
        question: impl FnOnce(&People) -> T + Send + 'static,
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
