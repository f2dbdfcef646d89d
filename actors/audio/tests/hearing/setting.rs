//! A hand-made situation on the real site, which plays on while it is recorded.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use audio::Offline;
use content::site::{Stage, Surface};
use content::{Content, Cue, Id, Span, Time};
use glam::{Vec2, Vec3};
use model::{
    Body, Clock, Dice, Happening, Listener, Moment, PersonId, Persona, Phase, Roster, Snapshot,
    SoundCue, StoryView, TICKS_PER_SECOND, Things, Tick, WeatherView, WorldView, yaw,
};
use space::Space;

use crate::recording::Recording;

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::load(None).expect("the built-in content")));
pub static SPACE: LazyLock<Arc<Space>> = LazyLock::new(|| Arc::new(Space::new(&CONTENT, 0)));

pub const EAR_HEIGHT: f32 = 1.6;
pub const PLAYER: PersonId = PersonId(0);

pub struct Setting {
    pub cue: SoundCue,
    pub tick: Tick,
    /// Ticks of the game in each tick of real time; 0 is a pause.
    pub speed: u32,
    /// The presentation's clock.
    pub seconds: f64,
    pub playing: Vec<&'static str>,
    pub weather: WeatherView,
    pub wetness: f32,
    /// They keep to their spots, and only their strides go on.
    pub bodies: Roster<Body>,
    /// They go on with the ticks, and never end.
    pub feats: Roster<space::Feat>,
    pub animals: Vec<model::AnimalBody>,
    pub things: Things,
    rate: u32,
    offline: Offline,
}

impl Setting {
    /// The player stands alone, in still air.
    pub fn at(point: Vec2) -> Self {
        let feet = SPACE.on_floor(point);
        let mut bodies = Roster::default();
        bodies.insert(PLAYER, Body::new(Persona::Rolled(0), model::Role::Player, feet, 0.0));
        let listener = Listener { at: feet + Vec3::Y * EAR_HEIGHT, yaw: 0.0 };
        Self {
            cue: SoundCue { listener, muted: false },
            tick: Tick(0),
            speed: 1,
            seconds: 0.0,
            playing: Vec::new(),
            weather: WeatherView::default(),
            wetness: 0.0,
            bodies,
            feats: Roster::default(),
            animals: Vec::new(),
            things: Things::default(),
            rate: 48_000,
            offline: Offline::new(48_000),
        }
    }

    /// Facing a floor that plays, from some metres in front of its stage.
    pub fn before(floor: &'static str, metres: f32) -> Self {
        let plot = stage(floor).plot;
        let mut setting = Self::at(plot.at + plot.front * (plot.half().y + metres));
        setting.cue.listener.yaw = yaw(-plot.front);
        setting.playing.push(floor);
        setting
    }

    /// Somewhere in the open on this surface.
    pub fn on(surface: Surface) -> Self {
        Self::find(|feet| SPACE.surface(feet) == surface && !SPACE.is_covered(feet))
    }

    /// Where first the feet would stand as wanted.
    pub fn find(wanted: impl Fn(Vec3) -> bool) -> Self {
        let metres = || (-150..150).map(|metre| metre as f32);
        let mut points = metres().flat_map(|x| metres().map(move |z| Vec2::new(x, z)));
        let fits = |point: &Vec2| SPACE.is_open(*point, 0.5) && wanted(SPACE.on_floor(*point));
        Self::at(points.find(fits).expect("such a place on the site"))
    }

    pub fn with_rate(self, rate: u32) -> Self {
        Self { rate, offline: Offline::new(rate), ..self }
    }

    pub fn player(&mut self) -> &mut Body {
        self.bodies.get_mut(PLAYER).expect("the player")
    }

    /// Somebody at an offset from the player, who walks at `speed`.
    pub fn add_person(&mut self, offset: Vec2, speed: f32) {
        let number = self.bodies.len() as u32;
        let body = Body::new(
            Persona::Rolled(number),
            model::Role::Player,
            SPACE.on_floor(self.player().at() + offset),
            0.0,
        );
        let stride = (number as f32 * 0.37).fract();
        self.bodies.insert(PersonId(number), Body { velocity: Vec3::Z * speed, stride, ..body });
    }

    /// People spread evenly round the player, one to three square metres.
    pub fn add_crowd(&mut self, people: u32, speed: f32) {
        for person in 1..=people {
            let offset = Vec2::from_angle(2.4 * person as f32) * (1.0 + person as f32).sqrt();
            self.add_person(offset, speed);
        }
    }

    /// It happens now, at an offset from the ears.
    pub fn show(&mut self, cue: Cue, offset: Vec3, force: f32) {
        let (tick, at) = (self.tick, self.cue.listener.at + offset);
        self.things.happenings.push_back(Happening { tick, cue, at, force: Vec3::Y * force });
    }

    pub fn record(&mut self, seconds: f32) -> Recording {
        let mut recording = Recording { rate: self.rate, from: self.seconds, frames: Vec::new() };
        for _ in 0..(seconds * TICKS_PER_SECOND as f32).round() as u32 {
            let moment = self.next_moment();
            recording.frames.extend(self.offline.hear(&moment, self.cue));
        }
        recording
    }

    /// Records once all has faded in or out.
    pub fn settled(&mut self, seconds: f32) -> Recording {
        self.record(2.0);
        self.record(seconds)
    }

    pub fn next_moment(&mut self) -> Moment {
        let moment =
            Moment { snapshot: Arc::new(self.snapshot()), share: 1.0, seconds: self.seconds };
        self.seconds += 1.0 / f64::from(TICKS_PER_SECOND);
        self.tick = self.tick.plus(self.speed);
        for (_, body) in self.bodies.iter_mut() {
            let strides = self.speed as f32 * body.stride_per_tick();
            body.stride = (body.stride + strides).fract();
        }
        self.feats.iter_mut().for_each(|(_, feat)| feat.elapsed += model::TICK_SECONDS);
        moment
    }

    fn snapshot(&self) -> Snapshot {
        let world = WorldView {
            feats: self.feats.clone(),
            animals: self.animals.clone(),
            wear: Default::default(),
            space: Arc::clone(&SPACE),
            bodies: self.bodies.clone(),
            players: vec![PLAYER],
            demand: BTreeMap::new(),
            wetness: self.wetness,
            things: self.things.clone(),
        };
        let story = StoryView {
            phase: Phase::Open,
            playing: self.playing.iter().map(|name| Id::new(name)).collect(),
            tickets: 0,
            arrived: 0,
            left: 0,
            caught_in_storm: 0,
            gates_open: Time(0.0),
            departures: Span { from: Time(1.0), until: Time(2.0) },
            festival_week: Default::default(),
            tale: Arc::default(),
        };
        Snapshot {
            clock: Clock { tick: self.tick, time: Time(0.0), ratio: 1.0 },
            dice: Dice(0),
            content: Arc::clone(&CONTENT),
            world: Arc::new(world),
            people: Arc::default(),
            weather: Arc::new(self.weather),
            story: Arc::new(story),
            places: Default::default(),
        }
    }
}

pub fn stage(floor: &str) -> &'static Stage {
    CONTENT.site.stage(Id::new(floor)).expect("a stage for the floor")
}

pub fn floors() -> impl Iterator<Item = &'static str> {
    CONTENT.floors.iter().map(|(id, _)| id.name())
}
