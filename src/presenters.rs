//! The client, the mixer and the renderer with no window and no device, each on its own thread and
//! called in step with the ticks.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Instant;

use client::{Client, Input};
use content::Camera;
use cpu_time::ProcessTime;

use model::{Frame, Hud, Moment, PlayerId, SoundCue};
use render::{Offscreen, RenderError, Tally};
use runtime::{Crash, Host};
use winit::keyboard::KeyCode;

use crate::game::Game;
use crate::launch::ActorName;
use crate::viewpoint::Viewpoint;

const SAMPLE_RATE: u32 = 48_000;
const MOST_PIXELS: u32 = 8192;

/// A picture's width and height in pixels, written `1280x720`.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Size(pub [u32; 2]);

impl Default for Size {
    fn default() -> Self {
        Self([1280, 720])
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |text: &str| text.parse().ok().filter(|side| (1..=MOST_PIXELS).contains(side));
        let size =
            text.split_once(['x', 'X']).and_then(|(wide, high)| Some([side(wide)?, side(high)?]));
        size.map(Self)
            .ok_or_else(|| format!("write it like 1280x720, each side 1 to {MOST_PIXELS}"))
    }
}

impl TryFrom<String> for Size {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

type Framer = Host<Client, (Moment, Size, Option<Camera>), (Frame, SoundCue)>;
type Mixer = Host<audio::Offline, (Moment, SoundCue), ()>;
type Painter = Host<Offscreen, Frame, Result<Tally, RenderError>>;

pub struct Presenters {
    /// Without one, the client's camera is used, and its whole HUD shown.
    pub viewpoint: Option<Viewpoint>,
    client: Option<Framer>,
    audio: Option<Mixer>,
    render: Option<Painter>,
}

impl Presenters {
    /// Starts those of the `wanted` actors that `--actors` allows.
    pub fn start(
        game: &mut Game,
        wanted: &[ActorName],
        viewpoint: Option<Viewpoint>,
    ) -> anyhow::Result<Self> {
        let (began, options) = (ProcessTime::now(), game.options());
        let runs = |actor| wanted.contains(&actor) && options.runs(actor);
        let placement = options.placement();

        let content = game.content();
        let make = move || Ok::<_, Crash>(Client::new(content, PlayerId(0)));
        let client = runs(ActorName::Client).then(|| {
            Host::start("client", placement, make, |client, (moment, Size(size), camera)| {
                let frame = match camera {
                    Some(camera) => client.frame_from(camera, moment, size),
                    None => client.frame(moment, size),
                };
                (frame, client.cue())
            })
        });
        let make = || Ok::<_, Crash>(audio::Offline::new(SAMPLE_RATE));
        let audio = runs(ActorName::Audio).then(|| {
            Host::start("audio", placement, make, |mixer, (moment, cue)| {
                _ = mixer.hear(&moment, cue)
            })
        });
        let render = runs(ActorName::Render).then(|| {
            let (content, pool) = (game.content(), options.render_pool()?);
            let preset = options.quality.unwrap_or_default();
            let make = move || anyhow::Ok(Offscreen::new(content, pool, preset)?);
            Host::start("render", placement, make, Offscreen::draw)
        });
        let (client, audio, mut render) =
            (client.transpose()?, audio.transpose()?, render.transpose()?);

        if let Some(render) = &mut render {
            game.meter.device = render.visit(|it| it.renderer().to_owned())?;
        }
        game.meter.set_aside(began.elapsed());
        Ok(Self { viewpoint, client, audio, render })
    }

    /// Lets the client and the mixer follow the latest tick.
    pub fn present(&mut self, game: &mut Game, size: Size) -> anyhow::Result<Frame> {
        let moment = Moment::of_tick(Arc::clone(game.snapshot()));
        let (mut hud, mut camera, mut unseen, mut cue) =
            (Hud::default(), game.camera(), None, None);
        let mut marked = None;
        let fixed = self.viewpoint.as_mut().map(|it| it.camera(&moment.snapshot));
        if let Some(client) = &mut self.client {
            let (frame, ears) =
                timed(game, ActorName::Client, || client.call((moment.clone(), size, fixed)))?;
            (hud, camera, unseen, cue) = (frame.hud, frame.camera, frame.unseen, Some(ears));
            marked = frame.marked;
        }
        if let Some(fixed) = fixed {
            (camera, cue) = (fixed, None);
        }
        if let Some(audio) = &mut self.audio {
            let cue = cue.unwrap_or_else(|| client::cue_at(camera));
            timed(game, ActorName::Audio, || audio.call((moment.clone(), cue)))?;
        }
        Ok(Frame { moment, camera, size: size.0, unseen, marked, hud })
    }

    /// Once the client has seen the present moment. What it asks of the game is not done.
    pub fn press(
        &mut self,
        game: &mut Game,
        (key, letter): (KeyCode, char),
        size: Size,
    ) -> anyhow::Result<()> {
        // A frame that is not painted would take the HUD's textures with it.
        self.picture(game, size)?;
        let press = move |it: &mut Client| it.input(Input::KeyDown(key, Some(letter)));
        let pressed = self.client.as_mut().map_or(Ok(()), |client| client.visit(press));
        pressed.map_err(|crash| game.report_crash(crash))
    }

    /// Paints one whole frame, and counts it in the report.
    pub fn draw(&mut self, game: &mut Game, frame: Frame) -> anyhow::Result<()> {
        let (began, cpu) = (Instant::now(), ProcessTime::now());
        let tally = self.renderer()?.call(frame).map_err(|crash| game.report_crash(crash))??;
        game.meter.frame(began.elapsed(), cpu.elapsed(), tally);
        Ok(())
    }

    /// Paints the present moment without counting it. Returns RGB, from the top row down.
    pub fn picture(&mut self, game: &mut Game, size: Size) -> anyhow::Result<Vec<u8>> {
        let began = ProcessTime::now();
        let (frame, renderer) = (self.present(game, size)?, self.renderer()?);
        renderer.call(frame).map_err(|crash| game.report_crash(crash))??;
        let pixels = renderer.visit(|it| it.pixels()).map_err(|crash| game.report_crash(crash))?;
        game.meter.set_aside(began.elapsed());
        Ok(pixels)
    }

    fn renderer(&mut self) -> anyhow::Result<&mut Painter> {
        let problem = "nothing can be drawn without `render`; add it to --actors";
        self.render.as_mut().ok_or_else(|| crate::cli::WrongCall(problem.into()).into())
    }
}

fn timed<T>(
    game: &mut Game,
    actor: ActorName,
    call: impl FnOnce() -> Result<T, Crash>,
) -> anyhow::Result<T> {
    let began = Instant::now();
    let reply = call().map_err(|crash| game.report_crash(crash))?;
    game.meter.actor(actor, began.elapsed());
    Ok(reply)
}
