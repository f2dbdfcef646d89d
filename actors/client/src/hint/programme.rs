//! How the weekend stands: the gates, the floors that play or soon will, and the end.

use std::fmt::Display;

use content::site::Purpose;
use content::{Floor, Id, MusicStyle, Plot, Texts, Time};
use model::Phase;
use model::tale::{Lull, Step};

use super::bearing::nearest;
use super::{Hint, Outlook, Topic};

/// Metres from a dance floor's edge that count as being there.
const FRINGE: f32 = 3.0;
/// The hours before the gates open from which a story has room for the programme.
const EVE: f32 = 12.0;
/// The hours from which supper is worth waiting for, and by which it is usually served.
const EVENING: (f32, f32) = (17.5, 19.4);

pub fn news(outlook: &Outlook) -> Option<Hint> {
    outlook.content.is_the_farm().then_some(())?;
    let story = &outlook.snapshot.story;
    if let Some(hint) = between_goals(outlook) {
        return Some(hint);
    }
    let counts: [(&str, &dyn Display); 4] = [
        ("time", &time_of_day(story.gates_open, outlook.texts)),
        ("tickets", &story.tickets),
        ("arrived", &story.arrived),
        ("left", &story.left),
    ];
    let told = |key| Hint::new(Topic::Programme, &outlook.texts.fill(key, &counts));
    Some(match story.phase {
        Phase::BeforeGates if story.tickets == 0 => told("hint.no_tickets"),
        Phase::BeforeGates => told("hint.before_gates"),
        Phase::Open | Phase::StormWarning => {
            playing(outlook).or_else(|| next_set(outlook)).unwrap_or_else(|| told("hint.quiet"))
        }
        Phase::GoingHome => playing(outlook).unwrap_or_else(|| told("hint.going_home")),
        Phase::Over | Phase::Ended => told("hint.ended"),
    })
}

/// What comes next, on a farm with no festival on.
pub fn between_goals(outlook: &Outlook) -> Option<Hint> {
    let (reading, story) = (outlook.snapshot.reading(), &outlook.snapshot.story);
    let time = outlook.snapshot.clock.time;
    let is_far_off = story.phase == Phase::BeforeGates
        && story.tale.is_told
        && !(0.0..EVE).contains(&story.gates_open.hours_since(time));
    (outlook.content.is_the_farm() && (is_far_off || story.phase == Phase::Over)).then_some(())?;
    let meeting = story.tale.speaking().filter(|it| it.step == Step::Meeting);
    let caller = meeting.and_then(|it| reading.person(it.cursor()?.beat(outlook.content)?.meet?));
    let key = match caller {
        Some(_) => "hint.coming",
        None if Lull::is_late(time) => "hint.late",
        None if time.hour() >= EVENING.1 => "hint.evening",
        None if time.hour() >= EVENING.0 => "hint.before_supper",
        None => "hint.idle",
    };
    let text = outlook.texts.fill(key, &[("name", &reading.name(caller))]);
    Some(Hint::new(Topic::Programme, &text))
}

/// Sends the player to the nearest floor that plays; from one of them, on to the next.
fn playing(outlook: &Outlook) -> Option<Hint> {
    let at = outlook.body.at();
    let floors = outlook.snapshot.story.playing.iter();
    let floors = floors.filter_map(|floor| Some((*floor, outlook.dance_floor(*floor)?)));
    let floors = floors.map(|(floor, plot)| (plot.distance(at), (floor, plot)));
    let here = nearest(floors.clone().filter(|(metres, _)| *metres < FRINGE));
    let elsewhere = nearest(floors.filter(|(metres, _)| *metres >= FRINGE));
    let here = here.map(|(floor, _)| outlook.billing(floor));
    let Some((floor, plot)) = elsewhere else {
        let text = outlook.texts.fill("hint.floor.only", &[("here", &here?)]);
        return Some(Hint::new(Topic::Programme, &text));
    };
    let key = if here.is_some() { "hint.floor.also" } else { "hint.floor" };
    let values: [(&str, &dyn Display); 2] =
        [("here", &here.unwrap_or_default()), ("act", &outlook.billing(floor))];
    Some(outlook.directions(Topic::Programme, key, &values, plot.at))
}

fn next_set(outlook: &Outlook) -> Option<Hint> {
    let Outlook { snapshot, content, texts, body, .. } = *outlook;
    let floors = content.floors.iter().filter(|(id, _)| !snapshot.story.tale.silent.contains(id));
    let sets = floors.flat_map(|(id, floor)| {
        let waits = floor.timetable.iter().map(|set| snapshot.story.when(set.from));
        waits.map(move |from| (from.hours_since(snapshot.clock.time), (id, from)))
    });
    let (floor, from) = nearest(sets.filter(|(hours, _)| *hours > 0.0))?;
    let (plot, story) = (outlook.dance_floor(floor)?, &snapshot.story);
    let values: [(&str, &dyn Display); 4] = [
        ("act", &outlook.billing(floor)),
        ("time", &time_of_day(from, texts)),
        ("arrived", &story.arrived),
        ("tickets", &story.tickets),
    ];
    if plot.distance(body.at()) < FRINGE {
        return Some(Hint::new(Topic::Programme, &texts.fill("hint.next.here", &values)));
    }
    let key = if story.arrived < story.tickets { "hint.next.arrivals" } else { "hint.next" };
    Some(outlook.directions(Topic::Programme, key, &values, plot.at))
}

/// "19:00"
pub fn time_of_day(time: Time, texts: &Texts) -> String {
    let (hour, minute) = time.hour_and_minute();
    let [hour, minute] = [hour, minute].map(|number| format!("{number:02}"));
    texts.fill("clock.time", &[("hour", &hour), ("minute", &minute)])
}

impl Outlook<'_> {
    fn dance_floor(&self, floor: Id<Floor>) -> Option<Plot> {
        self.content.site.zones_for(Purpose::Dance(floor)).next().map(|(_, zone)| zone.plot)
    }

    /// "rock at the Hofbühne"
    fn billing(&self, floor: Id<Floor>) -> String {
        let key = match self.content.floors[floor].style {
            MusicStyle::Rock => "music.rock",
            MusicStyle::Psytrance => "music.psytrance",
            MusicStyle::HandDrums => "music.hand_drums",
            MusicStyle::Techno => "music.techno",
        };
        self.texts.fill(key, &[("place", &self.texts.name(floor))])
    }
}
