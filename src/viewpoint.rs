//! Where `shot`, `bench` and `audit` look from.

use content::Camera;
use glam::Vec3;
use model::Snapshot;

use crate::cli::WrongCall;
use crate::game::Game;
use crate::launch::number;
use crate::names::Somebody;

/// From the feet of somebody who is followed: level with their chest, and from the south.
const BESIDE: (Vec3, Vec3) = (Vec3::new(0.0, 1.3, 3.6), Vec3::new(0.0, 0.95, 0.0));
/// Metres that such a camera keeps from a wall that would hide them, and at the least from them.
const CLEARANCE: f32 = 0.1;
const NEAREST: f32 = 0.8;

/// The options that choose one, if it is not to be the scene's camera.
#[derive(clap::Args)]
pub struct View {
    /// Put the camera here
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true, requires = "target")]
    eye: Option<Vec3>,
    /// and aim it here
    #[arg(long, value_name = "X,Y,Z", value_parser = point, allow_hyphen_values = true, requires = "eye")]
    target: Option<Vec3>,
    /// Keep one person or animal in view, by name or id; --eye and --target then count from their feet
    #[arg(long, value_name = "WHO")]
    follow: Option<String>,
    /// Look over the player's shoulder, with the HUD
    #[arg(long, conflicts_with_all = ["eye", "follow"])]
    player_view: bool,
}

pub struct Viewpoint {
    camera: Camera,
    /// Whose feet the camera counts from, if not from the origin.
    follows: Option<Somebody>,
    /// Where those last were, so that it stays there when they leave.
    feet: Vec3,
}

impl View {
    /// With both points counted from their feet, if there are any.
    pub fn round_the_player(
        eye: Option<Vec3>,
        target: Option<Vec3>,
    ) -> anyhow::Result<Option<Self>> {
        anyhow::ensure!(
            eye.is_some() == target.is_some(),
            "give both `eye` and `target`, or neither"
        );
        let is_near = |point: &Vec3| point.abs().max_element() <= 1000.0;
        anyhow::ensure!(eye.iter().chain(&target).all(is_near), "a point lies within 1000 m");
        Ok(eye.map(|_| Self { eye, target, follow: Some("player".into()), player_view: false }))
    }

    /// None stands for the player's view.
    pub fn point(&self, game: &Game) -> Result<Option<Viewpoint>, WrongCall> {
        let who = self.follow.as_ref().map(|name| Somebody::named(name, game.snapshot()));
        let follows =
            who.transpose().map_err(|problem| WrongCall(format!("--follow: {problem}")))?;
        let camera = match self.eye.zip(self.target).or(follows.map(|_| BESIDE)) {
            Some((eye, target)) if eye.distance(target) < 0.01 => {
                return Err(WrongCall("--eye and --target must differ".into()));
            }
            Some((eye, target)) => Some(Camera { eye, target, ..game.camera() }),
            None => game.scene_camera().filter(|_| !self.player_view),
        };
        let feet = follows.and_then(|who| who.feet(game.snapshot())).unwrap_or_default();
        Ok(camera.map(|camera| Viewpoint { camera, follows, feet }))
    }
}

impl Viewpoint {
    pub fn camera(&mut self, now: &Snapshot) -> Camera {
        self.feet = self.follows.and_then(|who| who.feet(now)).unwrap_or(self.feet);
        let Self { camera, feet, .. } = *self;
        let (eye, target) = (feet + camera.eye, feet + camera.target);
        let room = self.follows.map(|_| now.world.space.sweep(target, eye, CLEARANCE).max(NEAREST));
        Camera { eye: room.map_or(eye, |it| target.move_towards(eye, it)), target, ..camera }
    }
}

fn point(text: &str) -> Result<Vec3, String> {
    let metres: Result<Vec<f32>, _> =
        text.split(',').map(|it| number(it, -1000.0, 1000.0)).collect();
    <[f32; 3]>::try_from(metres?)
        .map(Vec3::from)
        .or(Err("give three numbers, like 2,1.7,-5".into()))
}
