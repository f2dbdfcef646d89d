//! A player's tasks go through the real game into the real mixer, and each is heard.

#[path = "../../actors/audio/tests/hearing/wav.rs"]
mod wav;

use std::sync::Arc;

use audio::Offline;
use content::{Content, Id, LadderVerb, Need, Sky, Verb};
use entropie::{Game, Start};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{
    Body, Command, Deed, Hand, Listener, Mail, Moment, PeopleMail, PersonId, PlayerId, Snapshot,
    SoundCue, TICKS_PER_SECOND, Target, Things, WorldMail, WorldView,
};
use space::PlantId;

const YOU: PersonId = PersonId(0);
const RATE: u32 = 48_000;
/// The young pine by the garages, and a spot from which it falls into the yard.
const PINE: Vec2 = Vec2::new(-11.6, -11.4);
const BEHIND_IT: Vec2 = Vec2::new(-11.4, -12.6);
const MEADOW: Vec2 = Vec2::new(5.0, -28.0);

struct Hearer {
    game: Game,
    ears: Offline,
    /// They hear the same game without its things: the wind, steps, voices and animals.
    other_ears: Offline,
}

/// What came of the things.
#[derive(Debug, Default)]
struct Heard {
    /// For which they drowned all else.
    seconds: f32,
    peak: f32,
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn without_things(world: &WorldView) -> WorldView {
    WorldView {
        space: Arc::clone(&world.space),
        bodies: world.bodies.clone(),
        feats: world.feats.clone(),
        animals: world.animals.clone(),
        players: world.players.clone(),
        demand: world.demand.clone(),
        wear: Arc::clone(&world.wear),
        things: Things::default(),
        ..*world
    }
}

impl Hearer {
    fn new() -> Self {
        let (scene, weather) = (Some("day-off".into()), Some(Sky::Dry));
        let home = crate::harness::Home::new();
        let config = Some(home.casts("day-off", serde_json::json!([])));
        let game = Game::start(&Start { scene, weather, config, inline: true, ..Start::default() })
            .unwrap();
        Self { game, ears: Offline::new(RATE), other_ears: Offline::new(RATE) }
    }

    fn world(&self) -> &WorldView {
        &self.game.snapshot().world
    }

    fn body(&self) -> Body {
        *self.world().bodies.get(YOU).unwrap()
    }

    fn listens(&mut self, seconds: f32, name: &str) -> Heard {
        let (mut heard, mut frames) = (Heard::default(), Vec::new());
        for _ in 0..(seconds * TICKS_PER_SECOND as f32) as u32 {
            self.game.tick().unwrap();
            let Body { feet, yaw, .. } = self.body();
            let cue =
                SoundCue { listener: Listener { at: feet + Vec3::Y * 1.6, yaw }, muted: false };
            let snapshot = Arc::clone(self.game.snapshot());
            let world = Arc::new(without_things(self.world()));
            let bare = Arc::new(Snapshot { world, ..Snapshot::clone(&snapshot) });
            let all_else = peak(self.other_ears.hear(&Moment::of_tick(bare), cue));
            let all = self.ears.hear(&Moment::of_tick(snapshot), cue);
            if peak(all) > 1.5 * all_else + 0.005 {
                heard.seconds += model::TICK_SECONDS;
                heard.peak = heard.peak.max(peak(all));
            }
            frames.extend(all);
        }
        wav::keep(name, RATE, &frames);
        heard
    }

    fn is_sent(&mut self, mail: WorldMail) {
        self.game.post(Mail { world: vec![mail], ..Mail::default() });
        self.listens(1.5, "pause");
    }

    fn gets(&mut self, kind: &str) {
        self.is_sent(WorldMail::Give(YOU, Id::new(kind)));
    }

    fn find(&self, kind: &str) -> (Option<Target>, Vec3) {
        let WorldView { things, bodies, .. } = self.world();
        let at = |id| things.items.placement(id, bodies, &self.game.content()).unwrap().at;
        let all =
            things.items.of_kind(Id::new(kind)).map(|(id, _)| (Some(Target::Item(id)), at(id)));
        all.min_by_key(|(_, at)| at.distance(self.body().feet) as u32).unwrap()
    }

    fn goes_to(&mut self, kind: &str) -> (Option<Target>, Vec3) {
        let ((target, at), space) = (self.find(kind), &self.world().space);
        let is_fit = |spot: &Vec2| {
            space.is_open(*spot, 0.3)
                && !space.solids.wall_between(space.on_floor(*spot) + Vec3::Y, at)
        };
        let spiral = |turn: f32| at.xz() + Vec2::from_angle(turn) * (1.3 + 0.05 * turn);
        let mut spots = (0..60_u8).map(|it| spiral(f32::from(it) / 2.0));
        self.is_sent(WorldMail::Teleport(YOU, spots.find(is_fit).unwrap()));
        (target, at)
    }

    fn ahead(&self, metres: f32) -> (Option<Target>, Vec3) {
        let body = self.body();
        (None, self.world().space.on_floor(body.at() + model::direction(body.yaw) * metres))
    }

    /// Holds the button for some seconds, and listens until all has died down.
    #[track_caller]
    fn does(&mut self, task: &str, (target, at): (Option<Target>, Vec3), seconds: f32) -> Heard {
        let deed = Deed { task: Id::new(task), hand: Hand::Right, target, at, keep_on: true };
        self.game.command(PlayerId(0), Command::Do(deed));
        let heard = self.listens(seconds, &format!("task-{task}"));
        self.game.command(PlayerId(0), Command::LetGo);
        let after = self.listens(3.0, &format!("task-{task}-after"));
        let heard =
            Heard { seconds: heard.seconds + after.seconds, peak: heard.peak.max(after.peak) };
        let notice = self.world().things.notices.get(&YOU);
        assert!((0.02..0.9).contains(&heard.peak), "{task}: {heard:?} {notice:?}");
        heard
    }

    #[track_caller]
    fn does_here(&mut self, task: &str, seconds: f32) -> Heard {
        self.does(task, self.ahead(0.6), seconds)
    }
}

#[test]
fn every_task_has_a_cue_unless_what_it_does_is_heard_anyway() {
    for (name, task) in Content::load(None).unwrap().tasks.iter() {
        use Verb::*;
        let knocks =
            matches!(task.verb, Take | Put | Give | Stow | Gather | Fetch(_) | Stack | Lay | Serve);
        let lasts = matches!(task.verb, Pour(_) | Tap(_) | Roast);
        let is_bodily = matches!(
            task.verb,
            Roll | Ladder(LadderVerb::Mount | LadderVerb::Ascend | LadderVerb::Descend)
        );
        assert!(task.cue.is_some() || knocks || lasts || is_bodily, "`{name}` is silent");
    }
}

#[test]
fn a_beer_is_heard_from_its_crate_to_its_shards() {
    let mut you = Hearer::new();
    assert_eq!(you.listens(3.0, "nothing").seconds, 0.0);
    let crate_of_beer = you.goes_to("beer_crate");
    let taken = you.does("take_bottle", crate_of_beer, 2.5);
    you.does_here("drink", 4.0);
    you.is_sent(WorldMail::Teleport(YOU, Vec2::new(10.0, -7.0)));
    let smashed = you.does("throw", (None, Vec3::new(10.0, 1.5, -10.0)), 1.5);
    assert!(smashed.peak > 2.0 * taken.peak, "{smashed:?} {taken:?}");

    you.gets("apple");
    ["eat", "pocket"].into_iter().for_each(|task| _ = you.does_here(task, 2.0));
    ["sit_down", "get_up"].into_iter().for_each(|task| _ = you.does_here(task, 1.0));
}

#[test]
fn a_tree_is_chopped_at_sawn_down_and_dragged() {
    let mut you = Hearer::new();
    you.is_sent(WorldMail::Teleport(YOU, BEHIND_IT));
    let at = you.world().space.on_floor(PINE) + Vec3::Y * 0.7;
    you.gets("axe");
    let chopped = you.does("fell", (Some(Target::Plant(PlantId::near(PINE))), at), 4.0);
    assert!(chopped.peak > 0.2 && chopped.seconds < 3.0, "{chopped:?}");
    you.does_here("put", 1.5);

    you.gets("chainsaw");
    assert!(you.listens(2.0, "idling").seconds > 1.5);
    let felled = you.does("saw_down", (you.find("notched_tree").0, at), 12.0);
    assert!(felled.seconds > 10.0 && you.world().things.felled.len() == 1, "{felled:?}");
    you.does_here("put", 1.5);
    assert_eq!(you.listens(2.0, "nothing").seconds, 0.0);

    let trunk = you.goes_to("felled_tree");
    you.does("haul", trunk, 2.0);
    let direction = -model::direction(you.body().yaw);
    you.game.command(PlayerId(0), Command::Walk { direction, gait: model::Gait::Walk });
    assert!(you.listens(3.0, "dragging").seconds > 1.0);
}

#[test]
fn a_fire_is_lit_grilled_on_and_put_out_with_the_can() {
    let mut you = Hearer::new();
    let fire = you.goes_to("fire");
    for _ in 0..3 {
        you.gets("quarter");
        you.does("stoke", fire, 2.0);
    }
    you.does("light_fire", fire, 12.0);
    you.gets("sausage");
    you.does("roast", fire, 3.0);
    you.does("grill", fire, 12.0);
    assert!(you.listens(4.0, "burning").seconds > 1.5);

    let tap = you.goes_to("garden_tap");
    you.gets("watering_can");
    assert!(you.does("fill", tap, 9.0).seconds > 3.0);
    you.goes_to("fire");
    you.does("water_with_can", (None, fire.1 - Vec3::Y * 0.6), 7.0);
    assert!(you.world().things.burning().next().is_none());
}

#[test]
fn the_hose_and_the_toilet_are_heard() {
    let mut you = Hearer::new();
    let nozzle = you.goes_to("nozzle");
    you.does("take", nozzle, 3.0);
    assert!(you.does("spray", you.ahead(3.0), 4.0).seconds > 2.5);
    you.does_here("put", 1.5);

    let closet = you.find("closet_seat");
    you.is_sent(WorldMail::Teleport(YOU, closet.1.xz() + Vec2::X * 0.7));
    let people = vec![PeopleMail::Feel(YOU, Need::Bladder, 0.8)];
    you.game.post(Mail { people, ..Mail::default() });
    you.listens(0.2, "pause");
    assert!(you.does("use_toilet", closet, 30.0).seconds > 2.0);
}

#[test]
fn a_tent_is_pitched_and_a_ladder_is_climbed() {
    let mut you = Hearer::new();
    you.is_sent(WorldMail::Teleport(YOU, MEADOW));
    you.gets("packed_small_tent");
    assert!(you.does("unpack_from_hand", you.ahead(2.0), 30.0).seconds > 3.0);

    you.is_sent(WorldMail::Teleport(YOU, Vec2::new(10.0, -7.8)));
    you.gets("telescopic_ladder");
    you.does("lean_ladder", (None, Vec3::new(10.0, 1.5, -10.0)), 3.0);
    you.does("climb_ladder", you.find("telescopic_ladder"), 3.0);
    assert!(you.does_here("climb_up", 7.0).seconds > 0.5);
}
