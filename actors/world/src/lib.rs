//! Bodies, things and the verbs that change them. Minds and players say where to; the world does
//! the steering and the contact, and settles who gets what.

mod animals;
mod arrivals;
mod assembling;
mod berths;
mod burdens;
mod claims;
mod clearance;
mod condition;
mod consuming;
mod crossing;
mod dropping;
mod fire;
mod gatherings;
mod goals;
mod handling;
mod hauling;
mod jostling;
pub mod ladders;
mod layout;
mod legs;
mod loose;
mod mishaps;
mod motion;
mod obstacles;
mod players;
mod racks;
mod reach;
mod resting;
mod roaming;
mod route;
mod settling;
mod showing;
mod stairs;
mod stock;
mod storeys;
mod swinging;
mod trampling;
mod treading;
mod tuning;
mod umbrellas;
mod visits;
mod water;
mod wearing;
mod wind;
mod wood;
mod work;

use std::sync::Arc;

use content::{Content, ContentError, Id, Scene};
use crowd::{Crowd, Ways};
use model::{
    Body, Clock, Dice, Outbox, PersonId, Role, Roster, Snapshot, Things, Wear, WorldMail, WorldView,
};
use runtime::{Actor, Pool};
use serde::{Deserialize, Serialize};
use space::Space;

use animals::Creature;
use berths::Berth;
use claims::Claims;
use obstacles::Obstacles;
use players::Player;
use roaming::Roamer;
use tuning::Tuning;

/// Falling rain wets the ground at once by this share of its strength; the rest soaks in slowly.
const WET_AT_ONCE: f32 = 0.8;

pub struct World {
    content: Arc<Content>,
    tuning: Tuning,
    fire_tuning: fire::FireTuning,
    space: Arc<Space>,
    ways: Ways,
    obstacles: Obstacles,
    land: loose::Land,
    pool: Pool,
    state: State,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct State {
    tents: u32,
    ids_minted: u32,
    bodies: Roster<Body>,
    /// Everybody who is on their feet in the open.
    crowd: Crowd,
    /// Everybody else.
    berths: Roster<Berth>,
    /// Those in the crowd whom it does not steer just now, players aside.
    #[serde(default)]
    roamers: Roster<Roamer>,
    /// The speeds that those on stairs will take up again.
    #[serde(default)]
    slowed: Roster<f32>,
    /// The stances that wait until a body has got down or up.
    #[serde(default)]
    settling: Roster<model::Stance>,
    /// The yaws that standing people are turning to.
    aims: Roster<f32>,
    claims: Claims,
    players: Vec<Player>,
    wetness: f32,
    #[serde(default)]
    animals: Vec<Creature>,
    #[serde(default)]
    wear: Arc<Wear>,
    #[serde(default)]
    things: Things,
    /// The trees that are on their way down.
    #[serde(default)]
    falling: Vec<wood::Falling>,
    /// Whether the items that a game begins with have been brought.
    #[serde(default)]
    stocked: bool,
}

/// Builds the world as a game would, with every tent that the camps hold.
pub fn check(content: &Arc<Content>) -> Result<(), ContentError> {
    let state = State { tents: u32::MAX, ..State::default() };
    let world = World::new(Arc::clone(content), Pool::inline(), state)?;
    content.vouched_scenes().try_for_each(|(name, scene)| world.check_start(name, scene))
}

impl World {
    pub fn new(content: Arc<Content>, pool: Pool, state: State) -> Result<Self, ContentError> {
        let tuning = Tuning::load(&content)?;
        let fire_tuning = fire::FireTuning::load(&content)?;
        let space = Arc::new(Space::new(&content, state.tents as usize));
        let ways = Ways::new(layout::of(&content, &space), &pool);
        let obstacles = Obstacles::default();
        let land = loose::Land::new(&space.ground);
        let mut world = Self { content, tuning, fire_tuning, space, ways, obstacles, land, pool, state };
        world.check_ways()?;
        world.forget_what_the_content_lacks();
        world.forget_unknown_items();
        world.forget_unknown_fires();
        world.state.things.felled.clone().into_iter().for_each(|plant| world.uproot(plant));
        world.follow_items();
        world.muster_animals();
        Ok(world)
    }

    /// The player gets the first id, the guests who are there follow by ticket, and then the cast.
    pub fn of_scene(
        content: Arc<Content>,
        pool: Pool,
        (name, scene): (Id<Scene>, &Scene),
        dice: Dice,
    ) -> Result<Self, ContentError> {
        content.check_scene(name, scene)?;
        let state = State { tents: scene.guests.div_ceil(2), ..State::default() };
        let mut world = Self::new(content, pool, state)?;
        world.check_start(name, scene)?;
        world.add_player(scene.player, scene.player_turn.to_radians());
        let places = gatherings::places(scene, &world, dice);
        for (ticket, (at, yaw)) in (0..).zip(places) {
            world.add_body(arrivals::persona(dice, ticket), Role::Guest { ticket }, at, yaw);
        }
        world.tread_in(scene.trodden.into());
        scene.cast.iter().for_each(|entrance| world.bring_on(entrance));
        world.place_animals(scene);
        Ok(world)
    }

    /// A save may come from before a change to the site, or from a game with a mod.
    fn forget_what_the_content_lacks(&mut self) {
        let Self { content, space, state, .. } = self;
        for (_, body) in state.bodies.iter_mut() {
            for stance in [&mut body.stance, &mut body.former_stance] {
                stance.beat = stance.beat.filter(|floor| content.floors.get(*floor).is_some());
            }
        }
        for who in state.claims.at_changed_fixtures(&state.bodies, space) {
            self.release(who);
        }
    }

    fn read(&mut self, mail: WorldMail, snapshot: &Snapshot, outbox: &mut Outbox) {
        match mail {
            WorldMail::Command(player, command) => self.obey(player, command, snapshot, outbox),
            WorldMail::Goal(who, goal) => self.pursue(who, goal, snapshot, outbox),
            WorldMail::Animal(who, wish) => self.grant(who, wish, snapshot.clock.tick),
            WorldMail::Admit { ticket } => self.admit(ticket, snapshot.dice, outbox),
            WorldMail::SetCondition(who, to) => {
                if let Some(body) = self.state.bodies.get_mut(who) {
                    body.condition = to;
                }
            }
            WorldMail::Give(who, kind) => self.conjure(who, kind, snapshot),
            WorldMail::Teleport(who, to) => self.teleport(who, to, outbox),
        }
    }

    fn soak(&mut self, rain: f32, clock: Clock) {
        let change = if rain > 0.0 {
            rain / self.tuning.hours_to_soak
        } else {
            -self.tuning.hours_to_dry.recip()
        };
        let wetness = self.state.wetness + change * clock.hours_per_tick();
        self.state.wetness = wetness.max(WET_AT_ONCE * rain).min(1.0);
    }

    fn player_ids(&self) -> impl Iterator<Item = PersonId> {
        self.state.players.iter().map(|player| player.person)
    }
}

impl Actor for World {
    const NAME: &'static str = "world";
    type Snapshot = Snapshot;
    type Mail = WorldMail;
    type Outbox = Outbox;
    type View = WorldView;
    type State = State;

    fn step(&mut self, snapshot: &Snapshot, inbox: &[WorldMail], outbox: &mut Outbox) {
        runtime::zone!("world");
        let tick = snapshot.clock.tick;
        inbox.iter().for_each(|mail| self.read(*mail, snapshot, outbox));
        for who in self.state.claims.overdue(tick) {
            self.release(who);
            goals::wake(who, outbox);
        }
        self.state.claims.call_next(&mut self.state.bodies, tick, outbox);
        self.move_players(snapshot, outbox);
        self.settle(snapshot);
        self.topple_drunks(snapshot);
        self.move_roamers(snapshot, outbox);
        self.count_the_fallen(snapshot, outbox);
        self.state.crowd.step(&self.ways, &self.pool);
        self.follow_crowd(outbox);
        self.glide();
        self.turn_to_aims();
        self.state.things.water.streams.clear();
        self.pass_doors(snapshot, outbox);
        self.work_on(snapshot, outbox);
        self.hold_umbrellas(snapshot);
        self.swing_on(snapshot);
        self.mind_ladders(snapshot);
        self.keep_rests(snapshot, outbox);
        self.blow_assemblies(snapshot, outbox);
        self.tend_water(snapshot, outbox);
        self.move_animals(snapshot);
        self.weather_bodies(snapshot);
        self.trample(snapshot.clock);
        self.soak(snapshot.weather.rain, snapshot.clock);
        self.mind_loads(snapshot, outbox);
        self.tire_the_laden(snapshot, outbox);
        self.tread_on_things(snapshot);
        self.blow(snapshot);
        self.blow_hats_off(snapshot, outbox);
        self.move_loose_items(snapshot, outbox);
        self.bring_trees_down(snapshot);
        self.tend_fires(snapshot, outbox);
        self.forget_happenings(tick);
        self.follow_items();
        self.unsettle_hoses(snapshot);
    }

    fn view(&self, spare: Option<WorldView>) -> WorldView {
        let (mut bodies, mut feats) = spare.map(|it| (it.bodies, it.feats)).unwrap_or_default();
        feats.clear();
        self.feats().for_each(|(who, feat)| feats.insert(who, *feat));
        bodies.clone_from(&self.state.bodies);
        WorldView {
            space: Arc::clone(&self.space),
            bodies,
            feats,
            animals: self.state.animals.iter().map(|creature| creature.body).collect(),
            players: self.player_ids().collect(),
            demand: self.state.claims.demands().collect(),
            wetness: self.state.wetness,
            wear: Arc::clone(&self.state.wear),
            things: self.state.things.clone(),
        }
    }

    fn state(&self) -> State {
        self.state.clone()
    }
}
