//! The players' bodies, which go by their commands and not by the crowd's steering.

mod held_up;

use glam::{FloatExt, Vec2, Vec3};
use model::{
    Body, Command, Gait, Outbox, PersonId, Persona, PlayerId, Role, Roster, Snapshot, Tick, Travel,
};
use serde::{Deserialize, Serialize};
use space::{Motion, Resolve, Stride};

use crate::World;
use crate::motion::end_travel;
use crate::route::Route;

/// Players for whom the cast has nobody count up from this.
const FIRST_PERSONA: u32 = 11;
/// A jump that is asked for this many ticks before landing still happens.
const JUMP_GRACE: u32 = 5;
/// The seconds for which a jump before a thing carries a standing player on towards it.
const STEPPING_UP: f32 = 1.2;

/// The share of their speed that somebody loses who is quite worn out.
const WEARY: f32 = 0.25;

/// From the first to the second number of bodies within `CLOSE` metres, the player's own among
/// them, they slow down to `EDGING` m/s.
const THRONG: (f32, f32) = (3.0, 12.0);
const CLOSE: f32 = 1.6;
const EDGING: f32 = 1.1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub person: PersonId,
    pub motion: Motion,
    gait: Gait,
    intent: Intent,
    jump_until: Tick,
    /// Until when they make for the thing in front, unless they are steered or have begun to climb it.
    #[serde(default)]
    climb_until: Tick,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Intent {
    Direction(Vec2),
    Route(Route),
}

impl Player {
    pub fn new(person: PersonId, feet: Vec3) -> Self {
        Self {
            person,
            motion: Motion::at_rest(feet),
            gait: Gait::Walk,
            intent: Intent::Direction(Vec2::ZERO),
            jump_until: Tick(0),
            climb_until: Tick(0),
        }
    }

    pub fn put_down(&mut self, feet: Vec3) {
        self.motion = Motion::at_rest(feet);
        self.halt();
    }

    pub fn halt(&mut self) {
        (self.intent, self.climb_until) = (Intent::Direction(Vec2::ZERO), Tick(0));
    }

    /// The way to go for one who is `steered` so, and may want to climb what lies `ahead`.
    fn heading(&mut self, steered: Vec2, ahead: Vec2, now: Tick) -> Vec2 {
        if steered != Vec2::ZERO || self.motion.feat.is_some() {
            self.climb_until = now;
        }
        if now < self.climb_until { ahead } else { steered }
    }
}

/// The share of their speed that tiredness leaves to one of the cast.
pub(crate) fn vigour(who: PersonId, snapshot: &Snapshot) -> f32 {
    let doing = snapshot.people.portraits.get(who).and_then(|_| snapshot.people.doings.get(who));
    1.0 - WEARY * doing.map_or(0.0, |it| it.demeanour.tired).powi(2)
}

/// The speed that the people round a player leave of the one that they want.
fn speed_among(bodies: &Roster<Body>, feet: Vec3, wanted: f32) -> f32 {
    let is_close = |body: &&Body| body.feet.distance_squared(feet) < CLOSE * CLOSE && !body.hidden;
    let close = bodies.values().iter().filter(is_close).count() as f32;
    let packed = f32::inverse_lerp(THRONG.0, THRONG.1, close).clamp(0.0, 1.0);
    wanted.lerp(wanted.min(EDGING), packed)
}

impl World {
    pub(crate) fn add_player(&mut self, at: Vec2, yaw: f32) {
        let number = self.state.roll.len();
        let played = self.content.cast.iter().filter(|(_, member)| member.played).nth(number);
        let rolled = Persona::Rolled(FIRST_PERSONA + number as u32);
        let persona = played.map_or(rolled, |(member, _)| Persona::Named(member));
        let person = self.add_body(persona, Role::Player, at, yaw);
        self.state.players.push(Player::new(person, self.space.on_floor(at)));
        self.state.roll.push(person);
    }

    pub(crate) fn obey(
        &mut self,
        player: PlayerId,
        command: Command,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) {
        let now = snapshot.clock.tick;
        let who = self.state.roll.get(usize::from(player.0)).copied();
        let Some(number) = self.player_ids().position(|it| Some(it) == who) else { return };
        let Player { person, motion, .. } = self.state.players[number];
        if (self.state.things.is_helpless(person) || self.state.things.rides(person))
            && !matches!(command, Command::Say(_) | Command::Story { .. })
        {
            return;
        }
        let (intent, gait, travel) = match command {
            Command::Jump if self.state.things.rests.contains_key(&person) => {
                return self.rise(person);
            }
            Command::Jump => return self.state.players[number].jump_until = now.plus(JUMP_GRACE),
            Command::Do(deed) => return self.begin(person, deed, snapshot, outbox),
            Command::LetGo => return self.let_go(person),
            Command::PullAway => return self.part(person),
            Command::Aim { at } => return self.aim(person, at),
            Command::Say(said) => {
                return outbox.mail.people.push(model::PeopleMail::Say(person, said));
            }
            Command::Story { what } => return outbox.mail.story.push(model::StoryMail::Move(what)),
            Command::Call => return self.call_animals(person, now),
            Command::Walk { direction, gait } => {
                let direction = direction.normalize_or_zero() * direction.length().min(1.0);
                (Intent::Direction(direction), gait, Travel::Still)
            }
            Command::WalkTo { point, gait } => match self.way(person, motion.feet, point) {
                Some(waypoints) => (Intent::Route(Route::new(waypoints)), gait, Travel::Going),
                None => (Intent::Direction(Vec2::ZERO), gait, Travel::Stuck),
            },
        };
        if !matches!(intent, Intent::Direction(Vec2::ZERO)) {
            self.walk_off(person);
        }
        let player = &mut self.state.players[number];
        (player.intent, player.gait) = (intent, gait);
        self.state.bodies.get_mut(person).into_iter().for_each(|body| body.travel = travel);
    }

    pub(crate) fn move_players(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        for number in 0..self.state.players.len() {
            self.rethink_route(number, snapshot.clock.tick);
            if self.is_off_their_feet(self.state.players[number].person) {
                continue;
            }
            let Some(wish) = self.wish_of_player(number, snapshot, outbox) else {
                continue;
            };
            let Player { person, motion, .. } = self.state.players[number];
            self.state.players[number].motion = self.stride(person, motion, wish, snapshot);
        }
    }

    fn wish_of_player(
        &mut self,
        number: usize,
        snapshot: &Snapshot,
        outbox: &mut Outbox,
    ) -> Option<Stride> {
        let Self { state, tuning, content, space, .. } = self;
        let (player, now) = (&mut state.players[number], snapshot.clock.tick);
        let wanted = tuning.speed(player.gait, state.bodies.get(player.person)?, content);
        let wanted = wanted * vigour(player.person, snapshot);
        let speed = speed_among(&state.bodies, player.motion.feet, wanted);
        let body = state.bodies.get_mut(player.person)?;
        let led = match &mut player.intent {
            Intent::Direction(direction) => Ok(*direction),
            Intent::Route(route) => route.lead(body.at(), now),
        };
        if let Err(travel) = led {
            player.intent = Intent::Direction(Vec2::ZERO);
            end_travel(player.person, body, travel, outbox);
        }
        let jumps =
            now < player.jump_until && !player.motion.airborne && player.motion.feat.is_none();
        let ahead = model::direction(body.yaw);
        if jumps {
            player.jump_until = now;
            let agility = model::agility(player.person, body, snapshot);
            if space.is_climbed_on_purpose(body.feet, ahead, agility) {
                player.climb_until = now.plus_seconds(STEPPING_UP);
            }
        }
        let velocity = player.heading(led.unwrap_or_default(), ahead, now) * speed;
        let jump = jumps.then_some(tuning.player_jump);
        let resolve = match &player.intent {
            Intent::Direction(_) => Resolve::Roaming,
            Intent::Route(route) => held_up::resolve_on(route, now),
        };
        let is_routed = matches!(player.intent, Intent::Route(_));
        Some(Stride { velocity, jump, resolve, is_routed, ..Stride::default() })
    }
}
