//! The players' bodies, which go by their commands and not by the crowd's steering.

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use model::{
    Body, Command, Gait, Outbox, PersonId, Persona, PlayerId, Role, Roster, TICK_SECONDS, Tick,
    Travel,
};
use serde::{Deserialize, Serialize};
use space::{Motion, Stride};

use crate::World;
use crate::motion::{face_ahead, give_up, move_to};

/// The look of the first player; the others count up from it.
const FIRST_PERSONA: u32 = 11;
/// In radians a second.
const TURNING: f32 = 12.0;
/// A jump that is asked for this many ticks before landing still happens.
const JUMP_GRACE: u32 = 5;
/// Metres from a waypoint at which it counts as reached.
const WAYPOINT_REACH: f32 = 0.3;
/// Seconds without getting nearer to it after which the way is given up.
const PATIENCE: f32 = 25.0;

/// From the first to the second number of bodies within `CLOSE` metres, the player's own among
/// them, they slow down to `EDGING` m/s.
const THRONG: (f32, f32) = (3.0, 12.0);
const CLOSE: f32 = 1.6;
const EDGING: f32 = 1.1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub person: PersonId,
    motion: Motion,
    gait: Gait,
    intent: Intent,
    jump_until: Tick,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Intent {
    Direction(Vec2),
    Route(Route),
}

#[derive(Clone, Serialize, Deserialize)]
struct Route {
    /// The next one is the last.
    waypoints: Vec<Vec2>,
    /// The least distance to the next one so far, and when that was.
    nearest: Option<(f32, Tick)>,
}

impl Route {
    /// The direction to go in, or how the walk has ended.
    fn lead(&mut self, at: Vec2, now: Tick) -> Result<Vec2, Travel> {
        while self.waypoints.pop_if(|next| next.distance(at) < WAYPOINT_REACH).is_some() {
            self.nearest = None;
        }
        let (direction, distance) =
            (*self.waypoints.last().ok_or(Travel::Still)? - at).normalize_and_length();
        match self.nearest {
            Some((nearest, since)) if distance > nearest - WAYPOINT_REACH => {
                (now.seconds_since(since) < PATIENCE).then_some(()).ok_or(Travel::Stuck)?;
            }
            _ => self.nearest = Some((distance, now)),
        }
        // Slowing near a waypoint keeps a jogger from circling it.
        Ok(direction * distance.clamp(0.3, 1.0))
    }
}

impl Player {
    pub fn put_down(&mut self, feet: Vec3) {
        self.motion = at_rest(feet);
        self.intent = Intent::Direction(Vec2::ZERO);
    }
}

/// The speed that the people round a player leave of the one that they want.
fn speed_among(bodies: &Roster<Body>, feet: Vec3, wanted: f32) -> f32 {
    let is_close = |body: &&Body| body.feet.distance_squared(feet) < CLOSE * CLOSE && !body.hidden;
    let close = bodies.values().iter().filter(is_close).count() as f32;
    let packed = f32::inverse_lerp(THRONG.0, THRONG.1, close).clamp(0.0, 1.0);
    wanted.lerp(wanted.min(EDGING), packed)
}

fn at_rest(feet: Vec3) -> Motion {
    Motion { feet, velocity: Vec3::ZERO, airborne: false }
}

impl World {
    pub(crate) fn add_player(&mut self, at: Vec2, yaw: f32) {
        let persona = Persona(FIRST_PERSONA + self.state.players.len() as u32);
        let person = self.add_body(persona, Role::Player, at, yaw);
        self.state.players.push(Player {
            person,
            motion: at_rest(self.space.on_floor(at)),
            gait: Gait::Walk,
            intent: Intent::Direction(Vec2::ZERO),
            jump_until: Tick(0),
        });
    }

    pub(crate) fn obey(&mut self, player: PlayerId, command: Command, now: Tick) {
        let Some(player) = self.state.players.get_mut(usize::from(player.0)) else { return };
        let Some(body) = self.state.bodies.get_mut(player.person) else { return };
        (player.intent, player.gait, body.travel) = match command {
            Command::Jump => return player.jump_until = now.plus(JUMP_GRACE),
            Command::Walk { direction, gait } => {
                let direction = direction.normalize_or_zero() * direction.length().min(1.0);
                (Intent::Direction(direction), gait, Travel::Still)
            }
            Command::WalkTo { point, gait } => match self.ways.path(body.at(), point) {
                Some(mut waypoints) => {
                    waypoints.reverse();
                    (Intent::Route(Route { waypoints, nearest: None }), gait, Travel::Going)
                }
                None => (Intent::Direction(Vec2::ZERO), gait, Travel::Stuck),
            },
        };
    }

    pub(crate) fn move_players(&mut self, now: Tick, outbox: &mut Outbox) {
        let Self { state, space, tuning, .. } = self;
        for player in &mut state.players {
            let who = player.person;
            let speed =
                speed_among(&state.bodies, player.motion.feet, tuning.player_speed(player.gait));
            let Some(body) = state.bodies.get_mut(who) else { continue };
            let led = match &mut player.intent {
                Intent::Direction(direction) => Ok(*direction),
                Intent::Route(route) => route.lead(body.at(), now),
            };
            if let Err(travel) = led {
                (player.intent, body.travel) = (Intent::Direction(Vec2::ZERO), travel);
                if travel == Travel::Stuck {
                    give_up(who, body, outbox);
                }
            }
            let jumps = now < player.jump_until && !player.motion.airborne;
            if jumps {
                player.jump_until = now;
            }
            let stride = Stride {
                velocity: led.unwrap_or_default() * speed,
                jump: jumps.then_some(tuning.player_jump),
                shove: state.crowd.shove_on(who.0),
            };
            player.motion = space.stride(player.motion, stride, TICK_SECONDS);
            move_to(body, player.motion.feet);
            face_ahead(body, stride.velocity, TURNING);
            body.airborne = player.motion.airborne;
            state.crowd.drive(who.0, body.at(), player.motion.velocity.xz());
        }
    }
}
