//! Getting over, onto and off things: who takes which way, and that nobody ends where they must not.

use std::collections::BTreeSet;

use fastrand::Rng;
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Rolls, TICK_SECONDS};
use serde_json::{Value, json};
use space::{Agility, BODY_RADIUS, FeatKind, Motion, Resolve, Role, STEP_HEIGHT, Stride, Way};

use crate::harness::{Home, count, level, point};
use crate::player::{CONTENT, SPACE};

const WALK: f32 = 1.4;
const RUN: f32 = 4.0;

/// A body on its own legs, and the ways that it has taken.
struct Runner {
    motion: Motion,
    stride: Stride,
    ways: Vec<Way>,
    has_fallen: bool,
}

impl Runner {
    fn at(at: Vec2, agility: Agility) -> Self {
        let (motion, stride) =
            (Motion::at_rest(SPACE.on_floor(at)), Stride { agility, ..Stride::default() });
        Self { motion, stride, ways: Vec::new(), has_fallen: false }
    }

    /// Some metres before the front of a prop, with a wish to go at it.
    fn before(prop: &str, metres: f32, speed: f32, agility: Agility) -> Self {
        let plot = prop_plot(prop);
        let mut runner = Self::at(plot.to_world(Vec2::Y * (plot.half().y + metres)), agility);
        runner.stride.velocity = -speed * plot.front;
        runner
    }

    fn tick(&mut self) {
        let former = self.motion.feat.map(|feat| feat.kind);
        self.motion = SPACE.stride(self.motion, self.stride, TICK_SECONDS);
        match self.motion.feat.map(|feat| feat.kind).filter(|kind| Some(*kind) != former) {
            Some(FeatKind::Clamber(clamber)) => self.ways.push(clamber.way),
            Some(_) => self.has_fallen = true,
            None => {}
        }
        let phase = (self.stride.phase + 1.5 * TICK_SECONDS).fract();
        self.stride = Stride { jump: None, phase, luck: self.stride.luck + 1, ..self.stride };
    }

    /// Until it has gone so many metres, or for a good while.
    fn go(mut self, metres: f32) -> Self {
        let (start, mut ticks) = (self.motion.feet, 0..600);
        while self.motion.feet.xz().distance(start.xz()) < metres && ticks.next().is_some() {
            self.tick();
        }
        self
    }
}

fn prop_plot(prop: &str) -> content::Plot {
    SPACE.fixtures.iter().find(|(id, _)| id.name() == prop).unwrap().1.plot
}

fn fit(fitness: f32) -> Agility {
    Agility { fitness, ..Agility::default() }
}

#[test]
fn the_way_is_chosen_by_the_thing_the_pace_and_the_body() {
    use Way::*;
    let (sporty, usual, unfit) = (fit(0.95), fit(0.6), fit(0.15));
    let laden = Agility { hands_free: false, ..sporty };
    let cases: [(&str, f32, Agility, &[Way]); 16] = [
        ("low-hurdle", WALK, usual, &[StepOver]),
        ("low-hurdle", RUN, usual, &[Hurdle]),
        ("low-pallet", WALK, usual, &[StepOnto, StepDown]),
        ("middle-bales", RUN, usual, &[Bound]),
        ("middle-block", WALK, usual, &[KneeUp, HopDown]),
        ("middle-block", WALK, unfit, &[SitUp, SitDown]),
        ("middle-wall", RUN, usual, &[Vault]),
        ("middle-wall", WALK, unfit, &[]),
        ("high-block", WALK, unfit, &[BellyFirst, SitDown]),
        ("high-block", WALK, Agility { drunk: 0.8, ..sporty }, &[RollOn, SitDown]),
        ("high-stack", WALK, fit(0.45), &[PullUp, LowerDown]),
        ("high-stack", WALK, laden, &[]),
        ("high-stack", WALK, Agility { tired: 1.0, ..sporty }, &[]),
        ("high-container", RUN, sporty, &[PullUp, LeapDown, Roll]),
        ("high-container", WALK, Agility { height: 1.6, ..sporty }, &[]),
        ("low-beam", RUN, sporty, &[StepOnto, StepDown]),
    ];
    for (prop, speed, agility, ways) in cases {
        let metres = if prop.ends_with("container") {
            10.5
        } else {
            4.6 + prop_plot(&format!("course-{prop}")).size.y
        };
        let runner = Runner::before(&format!("course-{prop}"), 4.0, speed, agility).go(metres);
        assert_eq!(runner.ways, ways, "{prop} at {speed} m/s for {agility:?}");
    }
}

#[test]
fn an_edge_out_of_reach_takes_a_jump() {
    let short = Agility { height: 1.6, ..fit(0.9) };
    let mut runner = Runner::before("course-high-container", 1.0, WALK, short).go(2.0);
    runner.stride.jump = Some(4.4);
    let runner = runner.go(1.0);
    assert_eq!(runner.ways, [Way::JumpForEdge]);
    assert_eq!(runner.motion.feet.y, 2.0);
}

#[test]
fn a_hurdle_costs_no_pace_and_a_beam_does() {
    let pace = |prop: &str, metres| {
        let mut runner = Runner::before(prop, 4.0, RUN, fit(0.8));
        runner.motion.velocity = runner.stride.velocity.extend(0.0).xzy();
        runner.go(metres).motion.velocity.xz().length()
    };
    for metres in [3.0, 4.0, 5.0, 6.0] {
        assert!(pace("course-low-hurdle", metres) > 0.98 * RUN, "after {metres} m");
    }
    assert!(pace("course-low-beam", 6.0) < 1.2);
}

#[test]
fn a_runner_pulls_up_before_what_they_cannot_climb() {
    let mut runner = Runner::before("course-high-container", 2.5, RUN, fit(0.15));
    let (mut fastest, mut hardest) = (0.0_f32, 0.0_f32);
    for _ in 0..90 {
        let before = runner.motion.velocity.length();
        runner.tick();
        let speed = runner.motion.velocity.length();
        (fastest, hardest) = (fastest.max(speed), hardest.max(before - speed));
    }
    assert!(runner.ways.is_empty() && !runner.has_fallen);
    assert!(fastest > 3.0 && hardest < 0.6, "{fastest} m/s, and {hardest} lost in a tick");
}

#[test]
fn brushing_along_a_thing_climbs_nothing() {
    let mut runner = Runner::before("course-high-block", 0.5, WALK, fit(0.9));
    runner.stride.velocity = Vec2::from_angle(1.0).rotate(runner.stride.velocity);
    assert_eq!(runner.go(3.0).ways, []);
}

#[test]
fn going_along_the_edge_of_a_top_leads_away_from_it() {
    let plot = prop_plot("course-high-container");
    let mut runner = Runner::at(plot.to_world(plot.half() * Vec2::new(0.98, 0.8)), fit(0.5));
    runner.motion.feet.y = 2.0;
    runner.stride.velocity = WALK * (0.2 * plot.right() - plot.front);
    let feet = runner.go(1.5).motion.feet;
    assert!(feet.y == 2.0 && plot.distance(feet.xz()) < -0.15, "{feet}");
}

#[test]
fn only_what_invites_it_is_climbed_without_a_jump() {
    let (mut climbed, mut rolls) = (BTreeSet::new(), Rng::with_seed(1));
    for (id, fixture) in SPACE.fixtures.iter().flat_map(|it| [it; 12]) {
        let outwards = Vec2::from_angle(rolls.between(0.0, 6.3));
        let start = fixture.plot.point(rolls.shares()) + 2.5 * outwards;
        if !SPACE.is_open(start, 0.1) {
            continue;
        }
        let mut runner = Runner::at(start, fit(0.9));
        runner.stride.velocity = -WALK * outwards;
        let edge = (0..90).find_map(|_| {
            runner.tick();
            let FeatKind::Clamber(clamber) = runner.motion.feat?.kind else { return None };
            Some(clamber.edge).filter(|edge| edge.y - clamber.from.y > STEP_HEIGHT + 0.1)
        });
        if edge.is_some_and(|edge| fixture.plot.distance(edge.xz()) < 0.01) {
            climbed.insert((fixture.kind.name(), id.name()));
        }
    }
    let kinds: BTreeSet<_> = climbed.iter().map(|(kind, _)| *kind).collect();
    for kind in ["campfire", "tent", "bar", "toilet", "beer_table", "dining_table"] {
        assert!(!kinds.contains(kind), "{kind} in {climbed:?}");
    }
    for kind in ["car", "round_bale", "woodpile", "fence"] {
        assert!(kinds.contains(kind), "{kind} not in {kinds:?}");
    }
}

#[test]
fn a_fall_from_too_high_is_a_crash() {
    let falls = |metres: f32| {
        let mut runner = Runner::at(Vec2::new(-100.0, 48.0), fit(0.5));
        (runner.motion.feet.y, runner.motion.airborne) = (runner.motion.feet.y + metres, true);
        runner.go(9.0).has_fallen
    };
    assert!(!falls(1.8) && falls(3.5));
}

fn any_agility(rolls: &mut Rng) -> Agility {
    let (drunk, tired) = (rolls.share().powi(3), rolls.share().powi(3));
    let (height, clumsiness) = (rolls.between(1.5, 2.0), rolls.share());
    Agility {
        height,
        clumsiness,
        drunk,
        tired,
        hands_free: rolls.chance(0.8),
        ..fit(rolls.share())
    }
}

#[test]
fn anybody_gets_to_the_end_of_every_lane() {
    for seed in 0..240 {
        let mut rolls = Rng::with_seed(seed);
        let lane = &CONTENT.site.lanes[seed as usize % CONTENT.site.lanes.len()];
        let (mut runner, speed) =
            (Runner::at(lane.from, any_agility(&mut rolls)), rolls.between(1.0, 6.0));
        let arrives = (0..4500).any(|_| {
            let (way, left) = (lane.to - runner.motion.feet.xz()).normalize_and_length();
            (runner.stride.velocity, runner.stride.resolve) =
                (speed * way, Resolve::Crossing(left));
            runner.tick();
            left < 1.0
        });
        assert!(arrives, "seed {seed} is at {}", runner.motion.feet);
    }
}

/// What is wrong with a tick's move, if anything.
fn trespass(from: Vec3, motion: &Motion) -> Option<String> {
    let feet = motion.feet;
    let holds = |solid: &&space::Solid| {
        let is_beside = solid.top_at(feet.xz()) > feet.y + STEP_HEIGHT + 0.01
            && solid.bottom_at(feet.xz()) < feet.y + 1.5;
        is_beside && solid.distance(feet.xz()) < 0.5 * BODY_RADIUS
    };
    let mut holding = SPACE.solids.near(feet.xz()).filter(holds);
    let inside = |solid| format!("in {solid:?}");
    match motion.feat {
        _ if SPACE.solids.wall_between(from + Vec3::Y, feet + Vec3::Y) => {
            Some("beyond a wall".into())
        }
        Some(_) => {
            holding.find(|solid| solid.role != Role::Thing && solid.role != Role::Floor).map(inside)
        }
        None if feet.y < SPACE.ground.height(feet.xz()) - 0.01 => Some("under the ground".into()),
        None => holding.next().map(inside),
    }
}

#[test]
fn nobody_ends_up_inside_or_beyond_a_wall() {
    let is_built = |solid: &&space::Solid| solid.role != Role::Barrier;
    let built: Vec<_> = SPACE.solids.all().iter().filter(is_built).collect();
    let (mut ways, mut faults) = (BTreeSet::new(), Vec::new());
    for seed in 0..3000 {
        let mut rolls = Rng::with_seed(seed);
        let aim = built[rolls.usize(..built.len())].plot.point(rolls.shares());
        let start = aim + 6.0 * rolls.in_disc();
        let mut runner = Runner::at(start, any_agility(&mut rolls));
        if SPACE.ground.height(start) < SPACE.ground.land(start) && rolls.bool() {
            runner.motion.feet.y = SPACE.ground.height(start);
        }
        if !SPACE.is_open(start, 0.1) || trespass(runner.motion.feet, &runner.motion).is_some() {
            continue;
        }
        for tick in 0..400 {
            if tick % 80 == 0 {
                let way = (aim + rolls.in_disc() - runner.motion.feet.xz()).normalize_or_zero();
                runner.stride.velocity = way * rolls.between(0.8, 7.0);
            }
            runner.stride.jump = rolls.chance(0.015).then_some(4.4);
            let from = runner.motion.feet;
            runner.tick();
            if let Some(fault) = trespass(from, &runner.motion) {
                faults.push(format!(
                    "seed {seed}: {fault} at {} after {:?}",
                    runner.motion.feet,
                    runner.ways.last()
                ));
                break;
            }
        }
        ways.extend(runner.ways);
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(ways.len() >= 15, "{ways:?}");
}

#[test]
fn the_player_climbs_by_walking_at_a_thing_and_stays_on_top() {
    let home = Home::new();
    let mut game = home.drive("--guests 0 --inline");
    let walk =
        |direction: Value| json!({"do": "command", "command": "walk", "direction": direction});
    game.ask(json!({"do": "set", "teleport": [-26, -111]}));
    game.ask(walk(json!([1, 0.3])));
    game.ask(json!({"do": "step", "ticks": 45}));
    game.ask(walk(json!([0, 0])));
    game.step(3);
    let body = &game.inspect(0)["body"];
    assert!((level(&body["height"]) - 1.3).abs() < 0.01, "{body}");

    game.ask(walk(json!([1, 0])));
    game.step(4);
    let body = &game.inspect(0)["body"];
    assert!(level(&body["height"]) < 0.01 && point(&body["at"]).x > -21.0, "{body}");
}

#[test]
fn nobody_gets_stuck_on_the_course() {
    let home = Home::new();
    assert_eq!(count(&home.report("run --scene course --ticks 9000 --inline")["stuck"]), 0);
}
