//! Where `shot`, `bench` and `audit` look from.

use content::{Animal, Camera, Id};
use glam::Vec3;
use model::{PersonId, Snapshot};

use crate::cli::WrongCall;
use crate::game::Game;
use crate::launch::number;
use crate::names::Who;

/// From the feet of somebody who is followed: level with their chest, and from the south.
const BESIDE: (Vec3, Vec3) = (Vec3::new(0.0, 1.3, 3.6), Vec3::new(0.0, 0.95, 0.0));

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

#[derive(Clone, Copy)]
pub struct Viewpoint {
    camera: Camera,
    /// Whose feet the camera counts from, if not from the origin.
    follows: Option<Followed>,
}

#[derive(Clone, Copy)]
enum Followed {
    Person(PersonId),
    Animal(Id<Animal>),
}

impl Followed {
    fn named(name: String, now: &Snapshot) -> anyhow::Result<Self> {
        match now.world.animals.iter().find(|body| body.who.name() == name) {
            Some(body) => Ok(Self::Animal(body.who)),
            None => Who::Name(name).find(now).map(Self::Person),
        }
    }

    fn feet(self, now: &Snapshot) -> Option<Vec3> {
        match self {
            Self::Person(who) => now.world.bodies.get(who).map(|body| body.feet),
            Self::Animal(who) => {
                now.world.animals.iter().find(|it| it.who == who).map(|it| it.feet)
            }
        }
    }
}

impl View {
    /// None stands for the player's view.
    pub fn point(&self, game: &Game) -> Result<Option<Viewpoint>, WrongCall> {
        let who = self.follow.clone().map(|name| Followed::named(name, game.snapshot()));
        let follows =
            who.transpose().map_err(|problem| WrongCall(format!("--follow: {problem}")))?;
        let camera = match self.eye.zip(self.target).or(follows.map(|_| BESIDE)) {
            Some((eye, target)) if eye.distance(target) < 0.01 => {
                return Err(WrongCall("--eye and --target must differ".into()));
            }
            Some((eye, target)) => Some(Camera { eye, target, ..game.camera() }),
            None => game.scene_camera().filter(|_| !self.player_view),
        };
        Ok(camera.map(|camera| Viewpoint { camera, follows }))
    }
}

impl Viewpoint {
    pub fn camera(&self, now: &Snapshot) -> Camera {
        let followed = self.follows.and_then(|who| who.feet(now));
        let (camera, feet) = (self.camera, followed.unwrap_or_default());
        Camera { eye: feet + camera.eye, target: feet + camera.target, ..camera }
    }
}

fn point(text: &str) -> Result<Vec3, String> {
    let metres: Result<Vec<f32>, _> =
        text.split(',').map(|it| number(it, -1000.0, 1000.0)).collect();
    <[f32; 3]>::try_from(metres?)
        .map(Vec3::from)
        .or(Err("give three numbers, like 2,1.7,-5".into()))
}
