//! What goes on is heard for as long as it does, and tells how it goes.

use content::site::Surface;
use content::{Feed, Id};
use glam::{Vec2, Vec3};
use model::{
    Ablaze, Berth, Deed, Entry, Fire, Hand, Hands, Item, ItemId, PersonId, Place, Placement, Rest,
    Resting, Stage, Stream, Work,
};

use crate::recording::Recording;
use crate::setting::{CONTENT, PLAYER, Setting};

impl Setting {
    fn ahead(&mut self, metres: f32) -> Vec3 {
        self.player().feet + Vec3::Z * metres
    }

    fn add(&mut self, kind: &str, place: Place) -> ItemId {
        self.things.items.add(Item::new(Id::new(kind), place, &CONTENT))
    }

    fn dies_away(&mut self) -> bool {
        self.settled(3.0).peak() < 0.001 && self.settled(1.0).is_silent()
    }

    fn kept(&mut self, name: &str) -> Recording {
        let recording = self.settled(4.0);
        recording.keep(name);
        assert!(recording.peak() < 0.8, "{name} peaks at {}", recording.peak());
        recording
    }
}

fn fire(name: &str, feed: Feed, change: impl FnOnce(&mut Fire)) -> Recording {
    let mut setting = Setting::on(Surface::Tar);
    let mut fire = Fire::cold(feed, setting.ahead(1.5), 0.7);
    change(&mut fire);
    setting.things.fires.insert(ItemId(0), fire);
    setting.kept(name)
}

#[test]
fn a_fire_sounds_as_big_as_it_is_and_food_sizzles_on_it() {
    let burning = |name, size, sizzling| {
        fire(name, Feed::Fuel, |it| *it = Fire { lit: true, size, embers: 0.7, sizzling, ..*it })
    };
    let [embers, small, big] = [("embers", 0.0), ("fire-small", 0.4), ("fire-big", 1.3)]
        .map(|(name, size)| burning(name, size, 0));
    assert!(embers.peak() > 0.005 && small.level() > 2.0 * embers.level());
    assert!(big.level() > 2.0 * small.level() && big.brightness() < small.brightness());
    assert!(burning("fire-grill", 0.4, 4).brightness() > 1.3 * small.brightness());
    assert!(fire("stove", Feed::Gas, |it| (it.lit, it.sizzling) = (true, 1)).level() > 0.005);
    assert!(fire("steam", Feed::Fuel, |it| it.steam = 1.0).brightness() > 3000.0);
    assert!(fire("fire-cold", Feed::Fuel, |_| ()).is_silent());
}

#[test]
fn somebody_who_is_ablaze_roars_from_their_side() {
    let mut setting = Setting::on(Surface::Tar);
    setting.add_person(Vec2::X * 3.0, 0.0);
    let talking = setting.settled(4.0);
    let ablaze = Ablaze { since: setting.tick, flames: 1.0, second_hand: false, dropping: None };
    setting.things.ablaze.insert(PersonId(1), ablaze);
    let burning = setting.kept("ablaze");
    assert!(burning.level() > 1.5 * talking.level() && burning.rightness() < 0.7);
}

#[test]
fn a_chainsaw_idles_in_the_hand_races_labours_in_the_wood_and_stops_when_put_down() {
    let mut setting = Setting::on(Surface::Tar);
    let at = setting.ahead(1.0);
    let lying = Place::resting(Placement::standing(at, 0.0));
    let saw = setting.add("chainsaw", lying);
    assert!(setting.record(0.5).is_silent());
    setting.things.items.put(saw, Place::Held(PLAYER, Hands::One(Hand::Right)));
    let idle = setting.kept("saw-idle");
    let [racing, labouring] = [Stage::Reaching, Stage::FollowingThrough].map(|stage| {
        let deed =
            Deed { task: Id::new("saw"), hand: Hand::Right, target: None, at, keep_on: true };
        let (tool, since) = (Some(saw), setting.tick);
        let work = Work {
            deed,
            tool,
            spot: None,
            stage,
            since,
            seconds: 1.0,
            effects: 0,
            is_through: false,
            power: 0.0,
        };
        setting.things.works.insert(PLAYER, work);
        setting.kept(&format!("saw-{stage:?}"))
    });
    assert!(idle.level() > 0.015 && labouring.level() > 2.0 * idle.level());
    let pitch = |it: &Recording| it.strongest(120..260);
    assert!(pitch(&racing) > pitch(&labouring) + 40);

    setting.things.items.put(saw, lying);
    assert!(setting.dies_away());
}

#[test]
fn a_lasting_sound_that_comes_goes_or_changes_sides_makes_no_click() {
    let mut setting = Setting::on(Surface::Tar);
    let held = Place::Held(PLAYER, Hands::One(Hand::Right));
    let saw = setting.add("chainsaw", held);
    // From afar there is only bass, in which any click stands out.
    setting.cue.listener.at += Vec3::new(50.0, 50.0, 0.0);
    let mut recording = setting.settled(3.0);
    let usual = recording.sharpest_corner();
    let (item, mut id) = (setting.things.items.get(saw).cloned(), Some(saw));
    for _ in 0..12 {
        setting.cue.listener.yaw += 2.0;
        setting.tick = setting.tick.plus(1000);
        let items = &mut setting.things.items;
        let was_there = id.take().and_then(|id| items.remove(id)).is_some();
        id = item.clone().filter(|_| !was_there).map(|item| items.add(item));
        recording.frames.extend(setting.record(0.3).frames);
    }
    assert!(usual > 0.0 && recording.sharpest_corner() < 2.0 * usual);
}

#[test]
fn a_stream_is_brighter_on_stone_than_on_soil_and_ends_with_its_water() {
    let [stone, soil] = [Surface::Tar, Surface::Field].map(|surface| {
        let mut setting = Setting::on(surface);
        let (from, velocity) = (setting.ahead(0.0) + Vec3::Y, Vec3::Z * 0.5);
        let liquid = Id::new("water");
        let stream = Stream { liquid, litres: 0.4, tool: None, from, velocity, seconds: 0.45 };
        setting.things.water.streams.push_back(stream);
        let recording = setting.kept(&format!("stream-{surface:?}"));
        setting.things.water.streams.clear();
        assert!(setting.dies_away());
        recording
    });
    assert!(soil.level() > 0.005 && stone.brightness() > 1.1 * soil.brightness());
}

#[test]
fn what_rolls_or_slides_is_heard_and_what_flies_is_not() {
    let moving = |kind, surface, height, rolls: bool| {
        let mut setting = Setting::on(surface);
        let size = CONTENT.items[Id::new(kind)].size;
        let at = setting.ahead(0.3);
        let placement = Placement::lying(at, 0.0).upon(at.y + height, size);
        let spin = Vec3::Z * f32::from(rolls) * 2.0 / size.x;
        setting.add(kind, Place::flying(placement, Vec3::X, spin));
        setting.kept(&format!("moving-{kind}-{surface:?}-{height}"))
    };
    let bottle = moving("beer_bottle", Surface::Tar, 0.0, true);
    let roller = moving("roller", Surface::Tar, 0.0, true);
    assert!(roller.level() > bottle.level() && bottle.brightness() > roller.brightness());
    assert!(moving("beer_bottle", Surface::Grass, 0.0, true).level() < bottle.level());
    let [gravel, grass] =
        [Surface::Gravel, Surface::Grass].map(|it| moving("beam", it, 0.0, false));
    assert!(gravel.level() > grass.level() && grass.level() > 0.005);
    assert!(moving("beer_bottle", Surface::Tar, 1.0, true).is_silent());
}

#[test]
fn a_tent_flaps_in_the_wind_and_rain_drums_dull_inside_it() {
    let meadow = |wind, rain| {
        let mut setting = Setting::on(Surface::Grass);
        (setting.weather.wind, setting.weather.rain) = (Vec2::X * wind, rain);
        setting
    };
    let beside_a_tent = |wind, name| {
        let mut setting = meadow(wind, 0.0);
        let at = setting.ahead(1.5);
        setting.add("small_tent", Place::Fixed(Placement::standing(at, 0.0)));
        setting.kept(name)
    };
    assert!(beside_a_tent(0.0, "tent-calm").is_silent());
    assert!(beside_a_tent(8.0, "tent-wind").peak() > 1.3 * meadow(8.0, 0.0).kept("wind").peak());

    let (open, mut setting) = (meadow(0.0, 0.8).kept("rain"), meadow(0.0, 0.8));
    let berth = Berth { at: setting.player().at(), outwards: Vec2::X, entry: Entry::Crawling };
    (setting.player().hidden, setting.player().berth) = (true, Some(berth));
    let inside = setting.kept("tent-rain");
    assert!(inside.brightness() < 0.3 * open.brightness() && inside.level() > 0.7 * open.level());
}

#[test]
fn a_sleeper_snores_and_somebody_who_only_lies_there_does_not() {
    let lying = |stage| {
        let mut setting = Setting::on(Surface::Grass);
        let rest = Rest { task: Id::new("lie_down"), item: None, pins: false, stage };
        setting.things.rests.insert(PLAYER, rest);
        setting.record(9.0)
    };
    let asleep = lying(Resting::Asleep(1.0));
    asleep.keep("snore");
    assert!((0.02..0.2).contains(&asleep.peak()), "{}", asleep.peak());
    assert!(lying(Resting::GoingDown).is_silent());
}
