//! Bodies, things and the verbs that change them. Minds and players say where to; the world does
//! the steering and the contact, and settles who gets what.

mod acts;
mod ambulance;
mod animals;
mod arrivals;
mod assembling;
mod benches;
mod berths;
mod building;
mod burdens;
mod car;
mod carving;
mod claims;
mod clearance;
mod company;
mod condition;
mod consuming;
mod crossing;
mod driving;
mod dropping;
mod drunkenness;
mod fire;
mod gale;
mod gatherings;
mod goals;
mod handling;
mod hauling;
mod haymaking;
mod injuries;
mod jostling;
pub mod ladders;
pub mod layout;
mod legs;
mod littering;
mod loose;
mod mishaps;
mod motion;
mod obstacles;
mod passing;
mod players;
mod racks;
mod raising;
mod reach;
mod refitting;
mod resting;
mod roaming;
mod route;
mod settling;
mod showing;
mod shut_in;
mod skipping;
mod smoking;
mod snails;
mod stairs;
mod stock;
mod storeys;
mod swinging;
mod tick;
mod touching;
mod trampling;
mod travel;
mod treading;
mod tuning;
mod umbrellas;
mod visitors;
mod visits;
mod water;
mod wearing;
mod wind;
mod wood;
mod work;

use std::sync::Arc;

use content::{Content, ContentError, Id, MOST_GUESTS, Plan, Scene};
use crowd::{Crowd, Ways};
use model::{
    Body, Dice, Outbox, PersonId, Role, Roster, Snapshot, Things, Wear, WorldMail, WorldView,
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
pub use travel::Traveller;
use tuning::Tuning;

pub struct World {
    content: Arc<Content>,
    tuning: Tuning,
    space: Arc<Space>,
    ways: Ways,
    obstacles: Obstacles,
    /// That which the space shows.
    advance: model::Advance,
    land: loose::Land,
    pool: Pool,
    state: State,
    /// Kept for its memory.
    sightings: Vec<crowd::Sighting>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct State {
    /// The pairs for whom there are to be some.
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
    /// Those who walk along with somebody.
    #[serde(default)]
    companions: Roster<company::Companion>,
    /// The loads that are on their way to a place.
    #[serde(default)]
    convoys: Vec<(model::ItemId, hauling::Convoy)>,
    /// The speeds that those on stairs will take up again.
    #[serde(default)]
    slowed: Roster<f32>,
    /// The stances that wait until a body has got down or up.
    #[serde(default)]
    settling: Roster<model::Stance>,
    /// The yaws that standing people are turning to.
    aims: Roster<f32>,
    claims: Claims,
    /// Those who are here.
    players: Vec<Player>,
    /// All of them, by their numbers.
    #[serde(default)]
    roll: Vec<PersonId>,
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
    /// Those of the ambulance, while it is out.
    #[serde(default)]
    tracks: ambulance::Tracks,
    #[serde(default)]
    trip: car::Trip,
    #[serde(default)]
    acts: acts::Acts,
    /// The guests' litter that lies as items, for a player with a bag.
    #[serde(default)]
    laid_out: Vec<model::ItemId>,
    /// Whether the items that a game begins with have been brought.
    #[serde(default)]
    stocked: bool,
    /// A digest of the site that the items were last fitted to.
    #[serde(default)]
    fitted_to: u64,
}

/// Builds the world as a game would, with every tent that the camps hold.
pub fn check(content: &Arc<Content>) -> Result<(), ContentError> {
    let build = |content: &Arc<Content>| {
        World::new(
            Arc::clone(content),
            Pool::inline(),
            State { tents: u32::MAX, ..State::default() },
        )
    };
    content.of_each_place().skip(1).try_for_each(|place| build(place)?.check_spots())?;
    let world = build(content)?;
    world.check_spots()?;
    let largest = content.laid_out(&Plan::usual(MOST_GUESTS, content))?;
    if largest.site.zones.len() > content.site.zones.len() {
        build(&largest)?;
    }
    content.vouched_scenes().try_for_each(|(name, scene)| world.check_start(name, scene))
}

impl World {
    pub fn new(content: Arc<Content>, pool: Pool, mut state: State) -> Result<Self, ContentError> {
        if state.roll.is_empty() {
            state.roll.extend(state.players.iter().map(|it| it.person));
        }
        let tuning = Tuning::load(&content)?;
        let (space, ways) = state.lay_out(&content, &pool);
        let (obstacles, advance) = (Obstacles::default(), state.things.advance());
        let land = loose::Land::new(&space.ground);
        let sightings = Vec::new();
        let mut world =
            Self { content, tuning, space, ways, obstacles, advance, land, pool, state, sightings };
        world.check_ways()?;
        world.raise();
        world.forget_what_the_content_lacks();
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
        let mut state = State { tents: scene.guests.div_ceil(2), ..State::default() };
        state.things.begin_building(scene, &content);
        let mut world = Self::new(content, pool, state)?;
        world.check_start(name, scene)?;
        world.add_player(scene.player, scene.player_turn.to_radians());
        let places = gatherings::places(scene, &world, dice);
        for (ticket, (at, yaw)) in (0..).zip(places) {
            world.add_body(arrivals::persona(dice, ticket), Role::Guest { ticket }, at, yaw);
        }
        world.tread_in(scene.trodden.into());
        world.strew((scene.strewn * scene.guests as f32) as u32, dice);
        scene.cast.iter().for_each(|entrance| world.bring_on(entrance));
        world.place_animals(scene);
        Ok(world)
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
        self.tick(snapshot, inbox, outbox);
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
            players: self.state.roll.clone(),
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
