//! `look`: what the player sees, in words and ids.

use anyhow::Context;
use glam::{Vec2, Vec3Swizzles};
use model::{Hand, Item, ItemId, PersonId, PlayerId, Snapshot, Soak, Spot, Target, WeatherView};
use serde_json::{Value, json};
use space::PlantId;
use verbs::Facts;

use super::items;

/// Metres within which people and things are named, and how many of each at most.
const SIGHT: f32 = 15.0;
const MOST: usize = 12;
/// The seconds for which a notice is told.
const NOTICED: f32 = 10.0;

pub fn around(now: &Snapshot) -> anyhow::Result<Value> {
    let (me, player) = now.world.player(PlayerId(0)).context("there is no player")?;
    let (here, site, texts) = (player.at(), &now.content.site, &now.content.texts);

    let others = now.world.bodies.iter().filter(|(id, body)| *id != me && !body.hidden);
    let people = nearest(others.map(|(id, body)| (body.at().distance(here), id)), |id| {
        let doing = now.people.doings.get(id).map(|doing| doing.activity);
        let words = doing.map(|name| texts.get(&format!("activity.{name}")).to_owned());
        let name = now.world.bodies.get(id).and_then(|body| body.persona.member());
        json!({"id": id, "name": name, "activity": doing, "doing": words, "verbs": ["walk_to"]})
    });
    let animals = now.world.animals.iter().map(|it| (it.at().distance(here), it));
    let animals = nearest(
        animals,
        |it| json!({"id": it.who, "at": it.at().to_array().map(tenths), "pose": it.pose, "travel": it.travel}),
    );
    let (facts, space, hayfield) = (Facts::of(now), &now.world.space, &now.world.things.hayfield);
    let metres = |target| Some((facts.point_on(target, player.feet)?.xz().distance(here), target));
    let describe = |target| items::describe(facts, me, target);
    let things =
        nearest(space.fixtures.iter().filter_map(|(id, _)| metres(Target::Fixture(id))), |it| {
            let mut entry = describe(it);
            if let Target::Fixture(id) = it {
                entry["waiting"] = now.world.demand(id).waiting.into();
            }
            entry
        });
    let items =
        facts.items().near(here, SIGHT).into_iter().filter_map(|(id, _)| metres(Target::Item(id)));
    let plants = space.plants.iter().filter_map(|it| metres(Target::Plant(PlantId::of(it))));
    let notice =
        facts.things.notices.get(&me).filter(|it| now.clock.tick.seconds_since(it.tick) < NOTICED);
    let zones = site.zones.iter().map(|(id, zone)| (zone.plot.distance(here).max(0.0), id));
    let place = zones.clone().min_by(|one, other| one.0.total_cmp(&other.0));
    let places: Vec<Value> =
        zones.map(|(metres, id)| json!({"id": id, "metres": tenths(metres)})).collect();
    Ok(json!({
        "time": now.clock.time.to_string(),
        "weather": weather(&now.weather),
        "place": place.map(|(metres, id)| format!("{}{}", if metres > 0.0 { "near " } else { "" }, texts.name(id))),
        "hint": client::hint(now, PlayerId(0)),
        "ambulance": now.world.things.ambulance,
        "car": now.world.things.car,
        "playing": now.story.playing,
        "hayfield": {"mown": hayfield.mown(), "raked": hayfield.raked(), "heaps": hayfield.heaps.len()},
        "awareness": now.people.awareness,
        "player": body(me, now),
        "people": people,
        "speech": super::saying::overheard(me, now),
        "menus": super::saying::menus(me, now),
        "animals": animals,
        "things": things,
        "items": nearest(items, describe),
        "plants": nearest(plants, describe),
        "notice": notice.map(|it| client::words::notice(it.words, texts)),
        "ground_water": ground_water(&now.world.things.water.ground),
        "places": places,
    }))
}

pub fn body(id: PersonId, now: &Snapshot) -> Value {
    now.world.bodies.get(id).map_or(Value::Null, |body| {
        let Vec2 { x, y: z } = body.at();
        let things = &now.world.things;
        let named = |(id, item): (ItemId, &Item)| json!({"id": id.to_string(), "kind": item.kind});
        json!({
            "id": id,
            "at": [tenths(x), tenths(z)],
            "height": tenths(body.feet.y),
            "travel": body.travel,
            "pose": body.stance.pose,
            "hidden": body.hidden,
            "holds": body.held,
            "left_hand": things.items.in_hand(id, Hand::Left).map(named),
            "right_hand": things.items.in_hand(id, Hand::Right).map(named),
            "pockets": things.items.in_pockets(id).map(named).collect::<Vec<_>>(),
            "task": things.works.get(&id).map(|work| work.deed.task),
            "feat": now.world.feats.get(id).map(|feat| feat.kind),
            "ablaze": things.ablaze.get(&id).map(|it| it.flames),
            "injury": things.injury(id),
            "skills": things.practice.get(&id),
            "claim": body.claim,
            "contact": things.contacts.get(&id),
            "condition": body.condition,
            "wear_underfoot": now.world.wear.at(body.at()),
            "underfoot": now.world.underfoot(body.feet),
            "on_ladder": things.climb_of(id).map(|(ladder, _)| ladder.to_string()),
            "on_roof": now.world.space.roof_under(body.feet).is_some(),
            "under_roof": now.world.space.is_covered(body.feet),
        })
    })
}

/// In litres.
fn ground_water(soak: &Soak) -> Value {
    let litres = |microlitres: u64| microlitres as f64 / 1e6;
    let sum = |of: fn(Spot) -> u32| litres(soak.spots().map(|it| u64::from(of(it.1))).sum());
    let (standing, soaked) = (sum(|it| it.standing), sum(|it| it.soaked));
    json!({"poured": litres(soak.poured), "standing": standing, "soaked": soaked, "gone": litres(soak.gone)})
}

fn nearest<T>(all: impl Iterator<Item = (f32, T)>, describe: impl Fn(T) -> Value) -> Vec<Value> {
    let mut near: Vec<_> = all.filter(|(metres, _)| *metres < SIGHT).collect();
    near.sort_by(|one, other| one.0.total_cmp(&other.0));
    let described = near.into_iter().take(MOST).map(|(metres, it)| {
        let mut entry = describe(it);
        entry["metres"] = tenths(metres.max(0.0)).into();
        entry
    });
    described.collect()
}

fn weather(weather: &WeatherView) -> &'static str {
    let signs = [
        (weather.storm > 0.5 && weather.rain > 0.3, "storm"),
        (weather.snow > 0.05, "snow"),
        (weather.rain > 0.05, "shower"),
        (weather.fog > 0.3, "fog"),
        (weather.clouds > 0.7, "overcast"),
    ];
    signs.into_iter().find(|(shows, _)| *shows).map_or("dry", |(_, word)| word)
}

fn tenths(metres: f32) -> f64 {
    (f64::from(metres) * 10.0).round() / 10.0
}
