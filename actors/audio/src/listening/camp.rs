//! The nearest tents in the weather, and the nearest sleepers.

use glam::{Vec3, Vec3Swizzles};
use model::{Body, Entry, PersonId, Snapshot};
use space::Fixture;

use super::Earshot;
use crate::lasting::Canvas;
use crate::sounds::Snore;
use crate::soundscape::Shelter;

const EARSHOT_METRES: f32 = 20.0;
const MOST_TENTS: usize = 2;
const MOST_SLEEPERS: usize = 3;
/// Of so many guests in tents, one snores.
const ONE_IN: u32 = 3;
/// The seconds of the quickest breath, and of the slowest.
const BREATH: (f64, f64) = (3.6, 4.8);

struct Tent {
    is_up: bool,
    is_slack: bool,
}

#[derive(Default)]
pub struct Camp {
    tents: Vec<(Tent, Vec3)>,
    sleepers: Vec<(PersonId, Vec3)>,
}

pub fn is_in_a_tent(body: &Body) -> bool {
    body.hidden && body.berth.is_some_and(|it| matches!(it.entry, Entry::Ducking | Entry::Crawling))
}

fn nearest<T>(most: usize, ears: Vec3, all: impl Iterator<Item = (T, Vec3)>) -> Vec<(T, Vec3)> {
    let mut near: Vec<_> = all.filter(|(_, at)| at.distance(ears) < EARSHOT_METRES).collect();
    near.sort_by(|one, other| one.1.distance(ears).total_cmp(&other.1.distance(ears)));
    near.truncate(most);
    near
}

impl Camp {
    /// Looks for them, which need not be done at every hearing.
    pub fn survey(&mut self, snapshot: &Snapshot, ears: Vec3) {
        let world = &snapshot.world;
        let weather = &snapshot.weather;
        let is_calm =
            Canvas { wind: weather.wind.length(), rain: weather.rain, is_slack: true }.is_still();
        self.tents = if is_calm { Vec::new() } else { nearest(MOST_TENTS, ears, tents(snapshot)) };

        let resting =
            world.things.rests.keys().filter(|who| world.things.sleep_of(**who).is_some());
        let resting = resting.filter_map(|who| Some((*who, world.bodies.get(*who)?)));
        let at_night = (snapshot.weather.sun.y < 0.0).then(|| world.bodies.iter());
        let guests = at_night.into_iter().flatten().filter(|(who, body)| {
            is_in_a_tent(body)
                && who.0.is_multiple_of(ONE_IN)
                && !world.things.rests.contains_key(who)
        });
        let sleepers = resting.chain(guests).map(|(who, body)| (who, body.feet + Vec3::Y * 0.3));
        self.sleepers = nearest(MOST_SLEEPERS, ears, sleepers);
    }

    pub(super) fn listen(&self, snapshot: &Snapshot, seconds: f64, earshot: &mut Earshot) {
        for &(who, at) in &self.sleepers {
            // Steps of the golden ratio give neighbours unlike voices.
            let voice = (0.618 * f64::from(who.0 + 1)).fract();
            let breath = BREATH.1 + (BREATH.0 - BREATH.1) * voice;
            let breaths = |seconds: f64| (seconds / breath + voice).floor();
            if breaths(seconds) > breaths(seconds - f64::from(earshot.seconds)) {
                earshot.sound_after(0.0, &Snore { voice: voice as f32 }, at);
            }
        }
        let (wind, rain) = (snapshot.weather.wind.length(), snapshot.weather.rain);
        if earshot.ears.shelter == Shelter::Tent {
            // The rain's bed drums all round.
            let canvas = Canvas { wind, rain: 0.0, is_slack: false };
            return earshot.hold(u32::MAX, &canvas, earshot.ears.at);
        }
        for (number, (tent, at)) in (0..).zip(&self.tents) {
            let rain = if tent.is_up { rain } else { 0.0 };
            earshot.hold(number, &Canvas { wind, rain, is_slack: tent.is_slack }, *at);
        }
    }
}

/// Those that are items, and the guests'.
fn tents(snapshot: &Snapshot) -> impl Iterator<Item = (Tent, Vec3)> {
    let (world, content) = (&snapshot.world, &snapshot.content);
    let kinds = content.items.iter().filter(|(_, kind)| kind.assembly.is_some());
    let items = kinds.flat_map(|(kind, _)| world.things.items.of_kind(kind));
    let items = items.filter_map(|(_, item)| {
        let tent =
            Tent { is_up: item.is_usable(content), is_slack: item.blows_from(content).is_some() };
        Some((tent, item.place.placement()?.at))
    });
    let fixtures = world.space.fixtures.values();
    let props = fixtures.len() - world.space.tents.len();
    let at = |it: &Fixture| it.plot.at.extend(it.base + 0.5).xzy();
    items.chain(fixtures.skip(props).map(move |it| (Tent { is_up: true, is_slack: false }, at(it))))
}
