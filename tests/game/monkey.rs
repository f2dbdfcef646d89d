//! Thousands of random commands, after each of which the world must still be sound.

mod soundness;

use std::collections::BTreeSet;

use content::{Id, Sky, Task};
use entropie::{Game, Start};
use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{
    Command, Deed, Gait, Hand, Mail, PlayerId, Rolls, Snapshot, Target, WeatherMail, WorldMail,
};
use space::Owner;
use verbs::{Facts, Sighting};

use crate::harness::Home;

const PLAYER: PlayerId = PlayerId(0);
/// For each seed. `scripts/sweep` asks for more seeds.
const COMMANDS: u32 = 1500;
/// After so many, the game is saved at whatever tick it is, and loaded into a second one.
const BETWEEN_SAVES: u32 = 60;
/// The second game gets so many of the same commands.
const COMPARED: u32 = 15;

struct Monkey {
    luck: Rng,
    /// The tasks that have taken effect.
    done: BTreeSet<Id<Task>>,
}

impl Monkey {
    fn mail(&mut self, now: &Snapshot) -> Mail {
        let (who, body) = now.world.player(PLAYER).unwrap();
        let near =
            body.feet + (self.luck.in_disc() * 4.0).extend(self.luck.between(-0.5, 3.0)).xzy();
        let gait = self.luck.choice([Gait::Walk, Gait::Jog, Gait::Sprint]).unwrap();
        let command = match self.luck.u32(..100) {
            0 => return self.change_of_weather(),
            1..9 => {
                return Mail {
                    world: Vec::from_iter(
                        self.elsewhere(now).map(|at| WorldMail::Teleport(who, at)),
                    ),
                    ..Mail::default()
                };
            }
            9..15 => Command::Walk { direction: self.luck.in_disc().normalize_or_zero(), gait },
            15..19 => Command::WalkTo { point: near.xz(), gait },
            19..21 => Command::Jump,
            21..27 => Command::LetGo,
            27..29 => Command::Aim { at: near },
            29..34 => Command::Do(self.any_deed(now, near)),
            _ => self.offered_deed(now, near).map_or(Command::LetGo, Command::Do),
        };
        Mail { world: vec![WorldMail::Command(PLAYER, command)], ..Mail::default() }
    }

    fn change_of_weather(&mut self) -> Mail {
        let sky = self.luck.choice([Sky::Dry, Sky::Dry, Sky::Shower, Sky::Storm]);
        Mail { weather: vec![WeatherMail::Hold(sky)], ..Mail::default() }
    }

    /// Beside something of a random kind, so that the rare kinds are met as often as the common ones.
    fn elsewhere(&mut self, now: &Snapshot) -> Option<Vec2> {
        let (facts, space) = (Facts::of(now), &now.world.space);
        let kind = self.luck.choice(now.content.items.iter())?.0;
        let all: Vec<_> =
            facts.items().of_kind(kind).filter_map(|(id, _)| facts.placement(id).ok()).collect();
        let plant =
            self.luck.choice(&space.plants[..60.min(space.plants.len())]).map(|plant| plant.at);
        let at = self.luck.choice(all).map(|it| it.at.xz()).or(plant)?;
        (0..20).map(|_| at + self.luck.in_disc() * 1.8).find(|at| space.is_open(*at, 0.15))
    }

    fn targets(now: &Snapshot, near: Vec3) -> Vec<Option<Target>> {
        let (world, (who, body)) = (&now.world, now.world.player(PLAYER).unwrap());
        let items =
            world.things.items.near(body.at(), 2.0).into_iter().chain(world.things.items.on(who));
        let plants =
            world.space.solids.within((near.xz() - 5.0, near.xz() + 5.0)).filter_map(|it| match it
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
    fn offered_deed(&mut self, now: &Snapshot, at: Vec3) -> Option<Deed> {
        let (facts, who) = (Facts::of(now), now.world.player(PLAYER)?.0);
        let mut targets = Self::targets(now, at);
        self.luck.shuffle(&mut targets);
        let offers = targets
            .into_iter()
            .take(16)
            .flat_map(|target| facts.offers(who, Sighting { target, at }));
        let deeds: Vec<_> = offers.filter(|it| it.refusal.is_none()).map(|it| it.deed).collect();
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
            target: self.luck.choice(Self::targets(now, at)).flatten(),
            at: if self.luck.chance(0.1) { at * 1e30 } else { at },
            keep_on: self.luck.bool(),
        }
    }

    /// Some tasks are broken off at any point, and some go on for long.
    fn patience(&mut self) -> u32 {
        let most = self.luck.choice([4, 45, 45, 70, 70, 400]).unwrap();
        self.luck.u32(most / 4..most)
    }
}

fn play(seed: u64) -> BTreeSet<Id<Task>> {
    let home = Home::new();
    let start = Start {
        scene: Some("build-day".into()),
        seed: Some(seed),
        inline: true,
        ..Start::default()
    };
    let (mut game, mut twin) = (Game::start(&start).unwrap(), None);
    let mut monkey = Monkey { luck: Rng::with_seed(seed), done: BTreeSet::new() };
    for number in 0..COMMANDS {
        let (mail, ticks) = (monkey.mail(game.snapshot()), monkey.patience());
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
    let seeds = std::env::var("MONKEY_SEEDS").unwrap_or_else(|_| "1 2".into());
    let done: BTreeSet<_> =
        seeds.split_whitespace().flat_map(|seed| play(seed.parse().unwrap())).collect();
    println!("{} tasks took effect: {done:?}", done.len());
    assert!(done.len() >= 30, "the monkey must get to most of what can be done");
}
