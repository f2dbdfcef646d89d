//! Sky, wind, rain and lightning.

mod almanac;
mod conditions;
mod front;
mod spells;
mod tuning;

use content::{Content, ContentError, EventKind, Scene, Sky, Time};
use glam::Vec2;
use model::{
    Clock, Dice, Lightning, Outbox, Rolls, Snapshot, TICK_SECONDS, WeatherMail, WeatherView,
};
use runtime::Actor;
use serde::{Deserialize, Serialize};

use conditions::Conditions;
use front::Front;
use spells::Spell;
use tuning::Tuning;

/// Metres to a stroke of lightning as a storm draws near, and when it is overhead.
const STROKE_DISTANCES: (f32, f32) = (2400.0, 420.0);

pub struct Weather {
    tuning: Tuning,
    state: State,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    clock: Clock,
    spell: Spell,
    /// On their way to the spell's.
    conditions: Conditions,
    /// Where the wind blows to, in radians about +y.
    wind_yaw: f32,
    drift: Vec2,
    front: Option<Front>,
    held: Option<Sky>,
    lightning: Option<Lightning>,
}

pub fn check(content: &Content) -> Result<(), ContentError> {
    Tuning::load(content).map(drop)
}

impl Weather {
    pub fn new(content: &Content, state: State) -> Result<Self, ContentError> {
        Ok(Self { tuning: Tuning::load(content)?, state })
    }

    pub fn of_scene(
        content: &Content,
        scene: &Scene,
        clock: Clock,
        dice: Dice,
    ) -> Result<Self, ContentError> {
        let tuning = Tuning::load(content)?;
        let spell = Spell::dry(clock.time, &tuning, &mut dice.rolls(clock.tick, 0, "spell"));
        let state = State {
            clock,
            conditions: spell.conditions,
            wind_yaw: spell.wind_yaw,
            spell,
            drift: Vec2::ZERO,
            front: None,
            held: scene.weather,
            lightning: None,
        };
        Ok(Self { tuning, state })
    }

    fn conditions(&self) -> Conditions {
        let State { held, front, conditions, clock, .. } = self.state;
        match (held, front) {
            (Some(sky), _) => self.tuning.skies.of(sky),
            (None, Some(front)) => front.over(conditions, self.tuning.skies.storm, clock.time),
            (None, None) => conditions,
        }
    }

    fn follow_spell(&mut self, snapshot: &Snapshot) {
        let Self { tuning, state } = self;
        let Clock { tick, time, .. } = snapshot.clock;
        if time >= state.spell.until {
            state.spell =
                state.spell.next(time, tuning, &mut snapshot.dice.rolls(tick, 0, "spell"));
        }
        let share = (snapshot.clock.hours_per_tick() / tuning.easing_hours).min(1.0);
        state.conditions = state.conditions.towards(state.spell.conditions, share);
        state.wind_yaw += model::turn_towards(state.wind_yaw, state.spell.wind_yaw) * share;
    }

    /// Days later, nothing is left of the last spell.
    fn begin_anew(&mut self, time: Time, snapshot: &Snapshot) {
        let luck = &mut snapshot.dice.rolls(snapshot.clock.tick, 0, "spell");
        let (spell, state) = (Spell::dry(time, &self.tuning, luck), &mut self.state);
        (state.spell, state.conditions, state.wind_yaw) = (spell, spell.conditions, spell.wind_yaw);
    }

    fn strike(&mut self, snapshot: &Snapshot, storm: f32, outbox: &mut Outbox) {
        let tick = snapshot.clock.tick;
        let mut luck = snapshot.dice.rolls(tick, 0, "lightning");
        let rested = self.state.lightning.is_none_or(|last| tick.seconds_since(last.tick) > 1.0);
        if rested && luck.chance(storm * TICK_SECONDS / self.tuning.seconds_between_strokes) {
            let (far, near) = STROKE_DISTANCES;
            let distance = (far + (near - far) * storm) * luck.between(0.7, 1.6);
            // A storm that is still coming stands to windward.
            let bearing = self.state.wind_yaw + storm * luck.between(-3.0, 3.0);
            let at = -model::direction(bearing) * distance;
            self.state.lightning = Some(Lightning { tick, at });
            outbox.report(EventKind::LightningStruck, None);
        }
    }

    fn time(&self) -> Time {
        self.state.clock.time
    }
}

impl Actor for Weather {
    const NAME: &'static str = "weather";
    type Snapshot = Snapshot;
    type Mail = WeatherMail;
    type Outbox = Outbox;
    type View = WeatherView;
    type State = State;

    fn step(&mut self, snapshot: &Snapshot, inbox: &[WeatherMail], outbox: &mut Outbox) {
        runtime::zone!("weather");
        // A spell keeps what is left of it when the clock is set back.
        let set_back = self.time().hours_since(snapshot.clock.time).max(0.0);
        self.state.spell.until = self.state.spell.until.plus_hours(-set_back);
        self.state.clock = snapshot.clock;
        for mail in inbox {
            match *mail {
                WeatherMail::Hold(sky) => self.state.held = sky,
                WeatherMail::Skipped(time) => self.begin_anew(time, snapshot),
                WeatherMail::StormAhead { breaks, passes } => {
                    self.state.front = Some(Front { breaks, passes });
                }
            }
        }
        self.follow_spell(snapshot);
        let now = self.conditions();
        self.state.drift += model::direction(self.state.wind_yaw) * now.wind * TICK_SECONDS;
        self.strike(snapshot, now.storm, outbox);
    }

    fn view(&self, _: Option<WeatherView>) -> WeatherView {
        let now = self.conditions();
        let Conditions { clouds, rain, snow, fog, storm, .. } = now;
        let State { clock, wind_yaw, drift, lightning, .. } = self.state;
        let almanac::Heavens { sun, moon, moon_phase } = almanac::at(self.time(), &self.tuning);
        let wind = now.gusting(wind_yaw, clock.tick.seconds());
        WeatherView {
            sun,
            moon,
            moon_phase,
            clouds,
            rain,
            snow,
            fog,
            storm,
            wind,
            drift,
            lightning,
        }
    }

    fn state(&self) -> State {
        self.state.clone()
    }
}
