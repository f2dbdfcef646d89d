//! Thousands of random commands, after each of which the world must still be sound.

pub mod soundness;

use std::collections::BTreeSet;

use content::{Id, Sky, TAGS, Tag, Task, Verb};
use entropie::{Game, Start};
use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{
    Command, Deed, Gait, Hand, Mail, PlayerId, Rolls, Snapshot, Target, WeatherMail, WorldMail,
};
use space::{Owner, PlantId};
use verbs::{Facts, Sighting};

use crate::harness::Home;

const PLAYER: PlayerId = PlayerId(0);
/// For each seed in `MONKEY_SEEDS`.
const COMMANDS: u32 = 1500;
/// After so many, the game is saved at whatever tick it is, and loaded into a second one.
const BETWEEN_SAVES: u32 = 60;
/// The second game gets so many of the same commands.
const COMPARED: u32 = 15;

struct Monkey {
    luck: Rng,
    /// The tasks that have taken effect.
    done: BTreeSet<Id<Task>>,
    /// The next one is the last.
    plan: Vec<Step>,
    /// The tool that the plan is after.
    wanted: Option<Id<Tag>>,
}

/// Chance alone would seldom bring a tool and its work together.
#[derive(Clone, Copy)]
enum Step {
    Visit(Id<Tag>),
    /// Any task whose verb is this one's.
    Try(Verb),
    Keep(Id<Task>),
}

fn commanded(command: Command) -> Mail {
    Mail { world: vec![WorldMail::Command(PLAYER, command)], ..Mail::default() }
}

impl Monkey {
    /// With the ticks that pass until the next. Some tasks are broken off at any point.
    fn next(&mut self, now: &Snapshot) -> (Mail, u32) {
        let (who, body) = now.world.player(PLAYER).unwrap();
        let near =
            body.feet + (self.luck.in_disc() * 4.0).extend(self.luck.between(-0.5, 3.0)).xzy();
        let deed = |fits: &dyn Fn(Id<Task>) -> bool, monkey: &mut Self| {
            let deed = monkey.offered_deed(now, near, fits);
            deed.map_or(Command::LetGo, |deed| Command::Do(Deed { keep_on: true, ..deed }))
        };
        match self.plan.pop() {
            Some(Step::Visit(tag)) => {
                let world =
                    Vec::from_iter(self.beside(tag, now).map(|at| WorldMail::Teleport(who, at)));
                (Mail { world, ..Mail::default() }, 2)
            }
            Some(Step::Try(verb)) => {
                (commanded(deed(&|it| now.content.tasks[it].verb == verb, self)), 75)
            }
            Some(Step::Keep(task)) => {
                (commanded(deed(&|it| it == task, self)), self.luck.u32(60..1200))
            }
            None => {
                let most = self.luck.choice([4, 45, 45, 70, 70, 300]).unwrap();
                (self.whim(now, near), self.luck.u32(most / 4..most))
            }
        }
    }

    fn whim(&mut self, now: &Snapshot, near: Vec3) -> Mail {
        let gait = self.luck.choice([Gait::Walk, Gait::Jog, Gait::Sprint]).unwrap();
        commanded(match self.luck.u32(..100) {
            0 => return self.change_of_weather(),
            1..13 => self.make_a_plan(now),
            13..21 => Command::Walk { direction: self.luck.in_disc().normalize_or_zero(), gait },
            21..25 => Command::WalkTo { point: near.xz(), gait },
            25..28 => Command::Jump,
            28..33 => Command::LetGo,
            33..35 => Command::Aim { at: near },
            35..40 => Command::Do(self.any_deed(now, near)),
            _ => self.offered_deed(now, near, &|_| true).map_or(Command::LetGo, Command::Do),
        })
    }

    /// For a task that has not been done yet, if there is one. It begins with getting up.
    fn make_a_plan(&mut self, now: &Snapshot) -> Command {
        let untried =
            Vec::from_iter(now.content.tasks.iter().filter(|it| !self.done.contains(&it.0)));
        let (id, task) = self.luck.choice(untried).or(now.content.tasks.iter().next()).unwrap();
        let tool = self.luck.choice(&task.with).filter(|tag| **tag != TAGS.nothing);
        self.plan = vec![Step::Try(Verb::Put); 2];
        self.plan
            .extend(tool.into_iter().flat_map(|tag| [Step::Visit(*tag), Step::Try(Verb::Take)]));
        self.plan.extend(self.luck.choice(&task.on).map(|tag| Step::Visit(*tag)));
        self.plan.push(Step::Keep(id));
        self.plan.reverse();
        self.wanted = tool.copied();
        Command::Jump
    }

    fn change_of_weather(&mut self) -> Mail {
        let sky = self.luck.choice([Sky::Dry, Sky::Dry, Sky::Shower, Sky::Storm]);
        Mail { weather: vec![WeatherMail::Hold(sky)], ..Mail::default() }
    }

    fn beside(&mut self, tag: Id<Tag>, now: &Snapshot) -> Option<Vec2> {
        let (facts, space) = (Facts::of(now), &now.world.space);
        let items = facts.items().iter().map(|it| Target::Item(it.0));
        let all = (items.chain(space.plants.iter().map(|it| Target::Plant(PlantId::of(it)))))
            .chain(space.fixtures.iter().map(|it| Target::Fixture(it.0)))
            .chain(facts.bodies.ids().iter().map(|who| Target::Person(*who)));
        let target = self.luck.choice(Vec::from_iter(all.filter(|it| facts.has_tag(*it, tag))))?;
        let at = facts.point_on(target, Vec3::ZERO)?;
        let is_fit = |it: &Vec2| {
            space.is_open(*it, 0.15)
                && !space.solids.wall_between(at, space.on_floor(*it) + Vec3::Y)
        };
        (0..30).map(|_| at.xz() + self.luck.in_disc() * 1.5).find(is_fit)
    }

    fn targets(now: &Snapshot) -> Vec<Option<Target>> {
        let (world, (who, body)) = (&now.world, now.world.player(PLAYER).unwrap());
        let items =
            world.things.items.near(body.at(), 1.5).into_iter().chain(world.things.items.on(who));
        let items =
            items.flat_map(|it| [it].into_iter().chain(world.things.items.inside(it.0).take(1)));
        let plants =
            world.space.solids.within((body.at() - 2.5, body.at() + 2.5)).filter_map(|it| match it
                .owner
            {
                Owner::Plant(id) => Some(Target::Plant(id)),
                _ => None,
            });
        let fixtures = world.space.fixtures.iter().filter(|it| it.1.plot.distance(body.at()) < 2.5);
        (items.map(|it| Target::Item(it.0)).chain(plants))
            .chain(fixtures.map(|it| Target::Fixture(it.0)))
            .chain(world.bodies.ids().iter().map(|who| Target::Person(*who)))
            .map(Some)
            .chain([None])
            .collect()
    }

    /// One that can be done, and most often one that has not been yet.
    fn offered_deed(
        &mut self,
        now: &Snapshot,
        at: Vec3,
        fits: &dyn Fn(Id<Task>) -> bool,
    ) -> Option<Deed> {
        let (facts, who) = (Facts::of(now), now.world.player(PLAYER)?.0);
        let mut targets = Self::targets(now);
        self.luck.shuffle(&mut targets);
        if let Some(tool) =
            self.wanted.filter(|_| matches!(self.plan.last(), Some(Step::Visit(_) | Step::Keep(_))))
        {
            targets.retain(|it| it.is_none_or(|it| facts.has_tag(it, tool)));
        }
        let offers = targets
            .into_iter()
            .take(32)
            .flat_map(|target| facts.offers(who, Sighting { target, at }));
        let deeds: Vec<_> = offers
            .filter(|it| it.refusal.is_none() && fits(it.deed.task))
            .map(|it| it.deed)
            .collect();
        let tasks: BTreeSet<_> = deeds.iter().map(|deed| deed.task).collect();
        let untried: Vec<_> =
            tasks.difference(&self.done).filter(|_| self.luck.bool()).copied().collect();
        let task = self.luck.choice(untried).or_else(|| self.luck.choice(tasks))?;
        let deed =
            self.luck.choice(Vec::from_iter(deeds.into_iter().filter(|deed| deed.task == task)))?;
        Some(Deed { keep_on: self.luck.bool(), ..deed })
    }

    fn any_deed(&mut self, now: &Snapshot, at: Vec3) -> Deed {
        Deed {
            task: self.luck.choice(now.content.tasks.iter()).unwrap().0,
            hand: if self.luck.bool() { Hand::Left } else { Hand::Right },
            target: self.luck.choice(Self::targets(now)).flatten(),
            at: if self.luck.chance(0.1) { at * 1e30 } else { at },
            keep_on: self.luck.bool(),
        }
    }
}

fn play(seed: u64) -> BTreeSet<Id<Task>> {
    let home = Home::new();
    let start =
        Start { scene: Some("day-off".into()), seed: Some(seed), inline: true, ..Start::default() };
    let (mut game, mut twin) = (Game::start(&start).unwrap(), None);
    let mut monkey = Monkey {
        luck: Rng::with_seed(seed),
        done: BTreeSet::new(),
        plan: Vec::new(),
        wanted: None,
    };
    for number in 0..COMMANDS {
        let (mail, ticks) = monkey.next(game.snapshot());
        let context = format!(
            "seed {seed}, command {number}, tick {}: {mail:?}",
            game.snapshot().clock.tick.0
        );
        for game in [&mut game].into_iter().chain(&mut twin) {
            game.post(mail.clone());
            for _ in 0..ticks {
                game.tick().unwrap();
                let works = game.snapshot().world.things.works.values();
                monkey
                    .done
                    .extend(works.filter(|work| work.effects > 0).map(|work| work.deed.task));
            }
        }
        soundness::check(game.snapshot()).unwrap_or_else(|fault| panic!("{fault}; {context}"));
        if number % BETWEEN_SAVES == 0 {
            let load = home.path("monkey.save");
            game.save(&load).unwrap().wait().unwrap();
            twin = Some(
                Game::start(&Start { load: Some(load), inline: true, ..Start::default() }).unwrap(),
            );
        } else if let Some(mut twin) = twin.take_if(|_| number % BETWEEN_SAVES == COMPARED) {
            let [own, loaded] = [&mut game, &mut twin].map(|it| it.report().unwrap().hash);
            assert_eq!(own, loaded, "the loaded game has gone another way; {context}");
        }
    }
    monkey.done
}

#[test]
fn nothing_is_doubled_lost_or_walled_in_and_a_loaded_game_goes_on_alike() {
    let seeds = std::env::var("MONKEY_SEEDS").unwrap_or_else(|_| "1 37 41".into());
    let done: BTreeSet<_> =
        seeds.split_whitespace().flat_map(|seed| play(seed.parse().unwrap())).collect();
    println!("{} tasks took effect: {done:?}", done.len());
    assert!(done.len() >= 50, "the monkey must get to most of what can be done");
}
