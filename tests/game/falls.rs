//! Who trips and falls, where they land, and who lies down of their own accord.

use entropie::{Game, Start};
use fastrand::Rng;
use glam::{Vec3, Vec3Swizzles};
use model::{Mail, Rolls, WorldMail};
use serde_json::{Value, json};
use space::{Agility, BODY_RADIUS, Fall, Mishap};

use crate::harness::{Home, count, level, point};
use crate::player::SPACE;

fn events(report: &Value, kind: &str) -> u64 {
    count(&report["events"][kind])
}

#[test]
fn no_fall_leads_into_or_beyond_anything() {
    let (mut rolls, mut falls) = (Rng::with_seed(1), 0);
    let places: Vec<_> = SPACE.outlines.all().iter().filter(|it| it.round == 0.0).collect();
    for luck in 0..6000 {
        let at = places[rolls.usize(..places.len())].plot.at + 5.0 * rolls.in_disc();
        let mishap = rolls.choice([Mishap::Trip, Mishap::Slip, Mishap::Crash]).unwrap();
        let (feet, velocity) = (SPACE.on_floor(at), 6.0 * rolls.in_disc());
        let agility = Agility { clumsiness: 1.0, ..Agility::default() };
        let feat = SPACE.mishap(mishap, feet, velocity, &agility, luck);
        let Some(feat) = feat.filter(|_| SPACE.is_open(at, 0.0)) else { continue };
        let tumble = feat.kind.tumble().unwrap();
        falls += u32::from(tumble.fall.goes_down());
        for tenths in 1..20 {
            let waist = tumble.feet(tumble.fall.rests() * tenths as f32 / 19.0) + 0.5 * Vec3::Y;
            let is_met = |it: &space::Solid| {
                (it.bottom..it.top).contains(&waist.y)
                    && it.distance(waist.xz()) < 0.9 * BODY_RADIUS
            };
            assert!(!SPACE.solids.near(waist.xz()).any(is_met), "{tumble:?}");
            assert!(!SPACE.solids.wall_between(feet + Vec3::Y, waist), "{tumble:?}");
        }
        assert!(SPACE.is_open(tumble.to.xz(), 0.0), "{tumble:?}");
    }
    assert!(falls > 500, "{falls}");
}

#[test]
fn the_unsure_fall_more_often_and_lie_for_longer() {
    let tally = |agility: Agility| {
        let (feet, velocity) = (SPACE.on_floor([-100.0, 48.0].into()), [3.5, 0.0].into());
        let feats =
            (0..200).filter_map(|it| SPACE.mishap(Mishap::Trip, feet, velocity, &agility, it));
        let falls: Vec<_> =
            feats.filter(|it| it.kind.tumble().unwrap().fall != Fall::Stumble).collect();
        (falls.len(), falls.iter().map(|it| it.seconds()).sum::<f32>() / falls.len() as f32)
    };
    let sporty = Agility { fitness: 0.95, ..Agility::default() };
    let [sober, drunk] = [sporty, Agility { drunk: 0.9, ..sporty }].map(tally);
    assert!(3 * sober.0 < drunk.0 && sober.1 + 1.5 < drunk.1, "{sober:?} {drunk:?}");
}

#[test]
fn somebody_soon_falls_on_the_course_and_is_dirty_afterwards() {
    let home = Home::new();
    let soon = (1..=5).filter(|seed| {
        let mut game = home.drive(&format!("--scene course --seed {seed} --inline"));
        let has_fallen = events(&game.step(30), "fell") > 0;
        has_fallen && (1..=5).any(|id| level(&game.inspect(id)["body"]["condition"]["dirty"]) > 0.1)
    });
    assert!(soon.count() >= 3);
}

#[test]
fn a_sober_walk_never_trips_even_a_clumsy_player_in_the_rain() {
    let home = Home::new();
    home.modify("cast/you.json", |you| {
        (you["traits"]["clumsiness"], you["traits"]["fitness"]) = (json!(1), json!(0));
    });
    home.modify("scenes/festival-weekend.json", |scene| scene["cast"] = json!([]));
    let mut game = home.drive("--guests 0 --weather shower --config mod --inline");
    let mut mishaps = |gait: &str| {
        for leg in 0..60 {
            game.ask(json!({"do": "set", "teleport": "kartoffelacker"}));
            let direction = [0, 1 - 2 * (leg % 2)];
            game.ask(
                json!({"do": "command", "command": "walk", "direction": direction, "gait": gait}),
            );
            game.step(8);
        }
        let report = game.ask(json!({"do": "report"}));
        events(&report, "fell") + events(&report, "tripped")
    };
    assert_eq!(mishaps("walk"), 0);
    // By now the field is mud.
    assert!((1..60).contains(&mishaps("jog")));
}

#[test]
fn reeling_guests_fall_and_get_on_with_their_errands() {
    let home = Home::new();
    let mut game = home.drive("--scene festival-night --guests 120 --inline");
    for who in 1..=120 {
        game.ask(json!({"do": "set", "who": who, "drunk": 1}));
    }
    let report = game.step(120);
    assert!(events(&report, "fell") > 2 && events(&report, "tripped") > 5, "{report}");
    assert!(
        events(&report, "peed") + events(&report, "ate") > 5 && report["stuck"] == 0,
        "{report}"
    );
}

#[test]
fn some_lie_down_to_rest_and_get_up_before_they_go() {
    let home = Home::new();
    let mut game = home.drive("--scene overview --guests 200 --weather dry --inline");
    game.step(20);
    let who = (1..=200).find(|who| game.inspect(*who)["body"]["pose"] == "lie").unwrap();
    let lay = point(&game.inspect(who)["body"]["at"]);
    game.ask(json!({"do": "set", "who": who, "needs": {"bladder": 1, "fatigue": 0}}));
    game.until(who, 200, |it| it["body"]["pose"] != "lie");
    game.step(1);
    assert!(point(&game.inspect(who)["body"]["at"]).distance(lay) < 0.6);
    game.until(who, 30, |it| point(&it["body"]["at"]).distance(lay) > 2.0);
}

#[test]
fn somebody_who_is_teleported_in_a_leap_comes_down_on_their_feet() {
    let start = Start { scene: Some("course".into()), inline: true, ..Start::default() };
    let mut game = Game::start(&start).unwrap();
    let leaper = (0..3000).find_map(|_| {
        game.tick().unwrap();
        game.snapshot().world.bodies.iter().find(|(_, body)| body.airborne).map(|(who, _)| who)
    });
    let (who, to) = (leaper.unwrap(), [-34.0, -99.0].into());
    game.post(Mail { world: vec![WorldMail::Teleport(who, to)], ..Mail::default() });
    game.tick().unwrap();
    let body = game.snapshot().world.bodies.get(who).unwrap();
    assert!(body.at().distance(to) < 0.1 && !body.airborne, "{body:?}");
}
