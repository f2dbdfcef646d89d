//! A wait, a night and a week go by.

use model::Wound;
use serde_json::json;

use super::*;

impl Player {
    fn hour(&self) -> f32 {
        self.game.snapshot().clock.time.hour()
    }

    fn lets_time_pass(&mut self) {
        self.hits(KeyCode::KeyL);
        assert!(self.page().story.passage.is_some());
        for _ in 0..600 {
            if self.page().story.passage.is_none() {
                return;
            }
            self.wait(0.2);
        }
        panic!("it never ends");
    }
}

#[test]
fn a_wait_ends_on_any_key_or_with_the_next_goal() {
    let goal = json!({"hint": "Up you get.", "until": "hour > 20"});
    let beats = json!({"1_pause": {"wait": "hour > 10.1", "within": 300}, "2_goal": {"goal": goal, "within": 300}});
    let mut you = Player::told(10.0, json!({"trial": {"beats": beats}}));
    you.hits(KeyCode::KeyL);
    assert!(you.page().story.passage.is_some() && you.client.cue().muted);
    you.hits(KeyCode::KeyB);
    assert!(you.page().story.passage.is_none() && you.page().belongings.is_none());
    you.lets_time_pass();
    assert!(you.page().story.guide.is_some());
}

#[test]
fn late_in_the_evening_one_key_walks_to_a_tent_and_sleeps_until_morning() {
    let beats = json!({"1_night": {"wait": "asleep:player", "within": 300, "then": [{"pace": 600}]},
        "2_dawn": {"wait": "hour > 7.9 and hour < 12", "within": 300, "then": [{"pace": null}]}});
    let mut you = Player::told(3.0, json!({"trial": {"beats": beats}}));
    you.stands_before(Vec2::new(4.0, 20.0));
    assert!(you.hint().contains("Press L"), "{}", you.hint());
    you.lets_time_pass();
    assert!((8.0..8.2).contains(&you.hour()), "{}", you.hour());
    assert!(you.game.snapshot().world.bodies.get(YOU).unwrap().berth.is_some());
    you.wait(6.0);
    assert!(you.game.snapshot().world.things.rests.get(&YOU).is_none());
}

#[test]
fn after_a_week_the_fire_is_out_the_ambulance_gone_and_the_sky_dry() {
    let leap = json!({"wait": "holds:stone", "within": 300, "do": [{"skip_to": "Fri 09:00"}, {"skip_to": "Thu 17:00"}]});
    let mut you = Player::told(10.0, json!({"trial": {"beats": {"leap": leap}}}));
    you.lights_the_fire();
    let jana = you.game.snapshot().story.tale.cast[&Id::new("jana")];
    let hurt = vec![WorldMail::SetWound(jana, Some(Wound::BrokenLeg))];
    you.game.post(Mail { world: hurt, ..Mail::default() });
    let things = |you: &Player| you.game.snapshot().world.things.clone();
    for _ in 0..200 {
        if things(&you).ambulance.is_none_or(|it| it.medics.is_none()) {
            you.wait(1.0);
        }
    }
    assert!(things(&you).is_helpless(jana) && things(&you).ambulance.is_some());

    you.gets("stone");
    you.wait(3.0);
    let (snapshot, things) = (you.game.snapshot(), things(&you));
    assert!(things.fires.values().all(|it| !it.is_hot() && it.size == 0.0));
    assert!(things.ambulance.is_none() && things.injury(jana).is_none());
    assert!(snapshot.world.bodies.iter().all(|it| it.1.role != model::Role::Medic && !it.1.hidden));
    assert!(snapshot.weather.rain == 0.0 && things.water.ground.tiles.is_empty());
    assert!(snapshot.world.wear.tiles().iter().flatten().count() <= 4);
}
