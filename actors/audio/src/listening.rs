//! The listening side: from a snapshot and a pair of ears to a soundscape and one-off shots.

mod animals;
mod camp;
mod climbers;
mod contact;
mod crowd;
mod ears;
mod earshot;
mod engines;
mod feats;
mod fires;
mod floors;
mod footsteps;
mod goals;
mod happenings;
mod motion;
mod streams;
mod swings;
mod town;
mod weather;

use animals::Cries;
use camp::Camp;
use climbers::Climbers;
use ears::Ears;
use earshot::Earshot;
use engines::Engines;
use fastrand::Rng;
use floors::Floors;
use footsteps::Footsteps;
use goals::Goals;
use happenings::Happenings;
use model::{Listener, Snapshot, SoundCue, Tick};
use weather::Storm;

use crate::soundscape::{Crowd, Drone, Shelter, Shot, Soundscape};

/// More ticks than fast-forward puts between two hearings: a skip, or a save that was loaded.
const LEAP_TICKS: u32 = 300;
/// Seconds from one survey to the next, which goes through everybody.
const SURVEY_SECONDS: f64 = 0.15;
/// No more seconds count between two hearings, so that nothing piles up in a stall.
const LONGEST_GAP: f64 = 0.1;

pub struct Listening {
    /// When it last listened, by the game's clock and by the presentation's.
    heard: Option<(Tick, f64)>,
    /// And where.
    place: Option<content::Id<content::Site>>,
    rolls: Rng,
    shots: Vec<Shot>,
    drones: Vec<(f32, Drone)>,
    floors: Floors,
    followed: Followed,
}

/// All that is followed from one hearing to the next, and is dropped at a leap.
#[derive(Default)]
struct Followed {
    footsteps: Footsteps,
    climbers: Climbers,
    cries: Cries,
    storm: Storm,
    goals: Goals,
    happenings: Happenings,
    engines: Engines,
    surveyed: Option<f64>,
    /// Whether some thing goes on sounding. If none does, the next is looked for at a survey.
    is_astir: bool,
    shelter: Shelter,
    crowd: Crowd,
    camp: Camp,
}

impl Listening {
    pub fn new() -> Self {
        Self {
            heard: None,
            place: None,
            rolls: Rng::with_seed(0),
            shots: Vec::new(),
            drones: Vec::new(),
            floors: Floors::default(),
            followed: Followed::default(),
        }
    }

    /// What sounds at `seconds` on the presentation's clock, and what has begun since last time.
    pub fn listen(
        &mut self,
        snapshot: &Snapshot,
        cue: SoundCue,
        seconds: f64,
    ) -> (Soundscape, &[Shot]) {
        runtime::zone!("listen");
        let now = (snapshot.clock.tick, seconds);
        let follows = |(last, _): &(Tick, f64)| (*last..=last.plus(LEAP_TICKS)).contains(&now.0);
        let has_stayed = self.place.replace(snapshot.content.place) == Some(snapshot.content.place);
        let heard = self.heard.replace(now).filter(follows).filter(|_| has_stayed);
        if heard.is_none() || cue.muted {
            self.followed = Followed::default();
        }
        self.shots.clear();
        self.drones.clear();
        if cue.muted {
            return (Soundscape { muted: true, ..Soundscape::default() }, &self.shots);
        }

        let (tick, then) = heard.unwrap_or(now);
        self.followed.survey(snapshot, cue.listener, seconds);
        let ears = Ears::new(cue.listener, self.followed.shelter);
        let mut soundscape = Soundscape {
            floors: self.floors.listen(snapshot, &ears),
            air: weather::air(&snapshot.weather, &ears),
            ..Soundscape::default()
        };
        let earshot = &mut Earshot {
            ears: &ears,
            space: &snapshot.world.space,
            rolls: &mut self.rolls,
            seconds: (seconds - then).clamp(0.0, LONGEST_GAP) as f32,
            din: soundscape.din(),
            shots: &mut self.shots,
            drones: &mut self.drones,
        };
        self.followed.listen(snapshot, tick, seconds, earshot);

        soundscape.crowd = self.followed.crowd;
        self.drones.sort_by(|one, other| other.0.total_cmp(&one.0));
        for (place, (_, drone)) in soundscape.drones.iter_mut().zip(&self.drones) {
            *place = Some(*drone);
        }
        (soundscape, &self.shots)
    }
}

impl Followed {
    /// Looks for all that takes a search and can wait a moment, if it is time to.
    fn survey(&mut self, snapshot: &Snapshot, listener: Listener, seconds: f64) {
        if self.surveyed.is_some_and(|then| (then..then + SURVEY_SECONDS).contains(&seconds)) {
            return;
        }
        (self.surveyed, self.is_astir) = (Some(seconds), true);
        self.shelter = ears::shelter(listener.at, &snapshot.world);
        self.crowd = crowd::listen(&snapshot.world, &Ears::new(listener, self.shelter));
        self.footsteps.survey(&snapshot.world, listener.at);
        self.camp.survey(snapshot, listener.at);
    }

    /// `heard` is the tick of the last hearing.
    fn listen(&mut self, snapshot: &Snapshot, heard: Tick, seconds: f64, earshot: &mut Earshot) {
        self.happenings.listen(snapshot, seconds, earshot);
        self.footsteps.listen(&snapshot.world, seconds, earshot);
        self.cries.listen(snapshot, seconds, earshot);
        self.storm.listen(snapshot, seconds, earshot);
        self.goals.listen(snapshot, earshot);
        let things = &snapshot.world.things;
        if self.is_astir || !things.works.is_empty() {
            self.climbers.listen(snapshot, earshot);
            self.engines.listen(snapshot, earshot);
            swings::listen(snapshot, heard, earshot);
            fires::listen(&snapshot.world, earshot);
            streams::listen(snapshot, earshot);
            motion::listen(snapshot, earshot);
            self.is_astir = !earshot.drones.is_empty() || !things.climbs.is_empty();
        }
        if let Some(van) = things.ambulance.filter(model::Ambulance::sounds_its_horn) {
            earshot.hold(0, &crate::lasting::Siren { seconds }, van.vehicle.at[0] + glam::Vec3::Y);
        }
        for (number, traffic) in (0..).zip(things.traffic()) {
            let model::Vehicle { at, speed, .. } = traffic.vehicle;
            earshot.hold(number, &crate::lasting::Motor { speed }, at[0] + glam::Vec3::Y);
        }
        self.camp.listen(snapshot, seconds, earshot);
        town::listen(snapshot, earshot);
    }
}
