//! Poses and paints the animals, with the brushes and the shadows of people. See `docs/animals.md`.

mod cue;
mod dachshund;
mod fade;
mod gait;
mod hen;
mod paw;

use content::{Animal, AnimalShape, Content, ContentError, Fault};
use model::Moment;

use self::cue::{Cue, Recall};
use self::dachshund::Dachshund;
use self::hen::Hen;
use crate::cast::Sheet;
use crate::colour::Colour;
use crate::fineness::Fineness;
use crate::look::MODEL_HEIGHT;
use crate::mix::ramp;
use crate::shadows::Silhouette;
use crate::strokes::Canvas;
use crate::view::Sight;

/// Pixels to the metre between which an animal dwindles away, and between which its eyes, toes and
/// the like grow in.
const SHOWS: (f32, f32) = (5.0, 8.0);
const DETAILED: (f32, f32) = (55.0, 110.0);
/// Pixels to the metre from which it is painted with strokes, and not with dabs.
const STROKED: f32 = 36.0;
/// The share of its brightness that a soaked coat loses.
const SOAKED: f32 = 0.25;

/// Draws one animal, and remembers what it needs of the last frame.
trait Painter: Send + Sync {
    fn pose(&mut self, cue: &Cue);

    /// `detail` runs from 0, for none, to 1.
    fn paint(&self, canvas: &mut Canvas, coat: &Coat, detail: f32);

    fn cast_shadow(&self, silhouette: &mut Silhouette, coat: &Coat);
}

struct Coat {
    ground: Colour,
    markings: Colour,
    /// Of a collar or a comb.
    trim: Colour,
}

struct Model {
    coat: Coat,
    recall: Recall,
    painter: Box<dyn Painter>,
}

/// In the order of `animals.json`.
pub struct Animals(Vec<Model>);

impl Animals {
    pub fn new(content: &Content) -> Result<Self, ContentError> {
        let fauna = &content.fauna;
        let models = fauna.animals.iter().map(|(who, animal)| {
            let coat = Coat::of(animal).map_err(|fault| fault.within(who).within("animals"))?;
            let painter: Box<dyn Painter> = match fauna.species_of(who).shape {
                AnimalShape::Dachshund => Box::new(Dachshund::default()),
                AnimalShape::Hen => Box::new(Hen::default()),
            };
            Ok(Model { coat, recall: Recall::default(), painter })
        });
        content.blame("animals.json", models.collect()).map(Self)
    }

    pub fn paint(&mut self, moment: &Moment, sight: &Sight, sheet: &mut Sheet) {
        runtime::zone!("paint animals");
        let (world, fauna) = (&moment.snapshot.world, &moment.snapshot.content.fauna);
        for body in &world.animals {
            let Some(sighting) = sight.sighting(body.feet) else { continue };
            let Some(number) = fauna.animals.position(body.who) else { continue };
            let pixels = sighting.pixels / MODEL_HEIGHT;
            if pixels <= SHOWS.0 {
                continue;
            }
            let Model { coat, recall, painter } = &mut self.0[number];
            let size = ramp(SHOWS.0, SHOWS.1, pixels).max(0.05);
            let cue = recall.cue(moment, body, number as u32, size);
            painter.pose(&cue);
            let mut silhouette = sheet.shadows.silhouette(cue.body.feet, size, &world.space);
            painter.cast_shadow(&mut silhouette, coat);
            if sighting.in_view {
                let (strokes, seed) = (&mut sheet.strokes, 1.7 * number as f32);
                let canvas = &mut Canvas::new(strokes, seed, Fineness((pixels / STROKED).max(0.5)));
                painter.paint(canvas, &coat.soaked(body.wet), ramp(DETAILED.0, DETAILED.1, pixels));
            }
        }
    }
}

impl Coat {
    fn of(animal: &Animal) -> Result<Self, Fault> {
        let read = |text: String| Colour::try_from(text).map_err(|why| Fault::new("colours", why));
        let [ground, markings, trim] = animal.colours.clone().map(read);
        Ok(Self { ground: ground?, markings: markings?, trim: trim? })
    }

    fn soaked(&self, wet: f32) -> Self {
        Self {
            ground: self.toned(1.0 - SOAKED * wet),
            markings: self.marked(1.0 - SOAKED * wet),
            ..*self
        }
    }

    /// The ground colour, darker below 1.
    fn toned(&self, tone: f32) -> Colour {
        Colour::of_channels(self.ground.channels() * tone)
    }

    /// From the ground colour at 0 to that of the markings at 1.
    fn marked(&self, share: f32) -> Colour {
        Colour::of_channels(self.ground.channels().lerp(self.markings.channels(), share))
    }
}
