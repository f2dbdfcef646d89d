//! The HUD: ink on scraps of painted paper, laid out in points and handed over as egui's triangles.

mod bubbles;
mod chart;
mod clock;
mod goals;
mod legend;
mod notebook;
mod notes;
mod overview;
mod paper;
mod pen;
mod phrase;
mod prompts;
mod scene;
mod sheets;
mod table;
mod talk;

use std::sync::Arc;

use content::Texts;
use egui::{
    ClippedPrimitive, Context, FontData, FontDefinitions, FontFamily, LayerId, Pos2, RawInput,
    Rect, TextureHandle, TexturesDelta,
};
use glam::{UVec2, Vec2};
use model::{Hud, Moment};

pub use clock::Face;
pub use pen::Drawing;

use crate::belongings::Belongings;
use crate::bubbles::Bubble;
use crate::hint::Hint;
use crate::keys::Layout;
use crate::lessons::Lesson;
use crate::menu::{Choice, Menu, Sheet};
use crate::pin::Mark;
use crate::prompts::Prompts;
use crate::story::Told;
use crate::table::Table;
use crate::talking::Card;
use crate::toasts::Toast;
use pen::Pen;

/// In the order in which a letter is looked for. Gochi Hand has Latin letters and no arrows.
const FONTS: [(&str, &[u8]); 3] = [
    ("Gochi Hand", include_bytes!("../assets/GochiHand-Regular.ttf")),
    ("Ubuntu", epaint_default_fonts::UBUNTU_LIGHT),
    ("Hack", epaint_default_fonts::HACK_REGULAR),
];
/// The HUD grows with the picture as if that were this many points high.
const USUAL_HEIGHT: f32 = 760.0;
/// Points that the HUD needs, with the game to be seen round it. In a smaller window everything shrinks.
const LEAST_ROOM: Vec2 = Vec2::new(1000.0, 660.0);
/// Scales come in steps, since each new one fills the font's texture anew.
const SCALE_STEP: f32 = 0.125;
/// Points between a scrap and the picture's edge.
const MARGIN: f32 = 24.0;

/// All that a HUD shows. Two equal pages look the same.
#[derive(PartialEq)]
pub struct Page {
    pub face: Face,
    pub layout: Layout,
    pub hint: Option<Hint>,
    /// What comes next in a story. It takes the line from the hint, as a goal does.
    pub meanwhile: Option<Hint>,
    pub story: Told,
    pub prompts: Prompts,
    /// The talk menu, the shout menu or a question.
    pub card: Option<Card>,
    /// What the talk key would do.
    pub invitation: Option<String>,
    pub bubbles: Vec<Bubble>,
    /// The names of the needs that press.
    pub pressing: Vec<&'static str>,
    /// While their sheets are open.
    pub belongings: Option<Belongings>,
    pub table: Option<Table>,
    pub survey: Option<crate::overview::Survey>,
    pub ideas: Option<Vec<String>>,
    pub lessons: Vec<Lesson>,
    pub pin: Option<Mark>,
    pub toasts: Vec<Toast>,
    pub menu: Menu,
    pub speed: f32,
    pub muted: bool,
    pub drawing: Drawing,
    /// In pixels.
    pub size: [u32; 2],
}

/// What lasts from one HUD to the next.
pub struct Easel {
    context: Context,
    grain: TextureHandle,
    display_scale: f32,
    /// The last page drawn, and its triangles.
    page: Option<Page>,
    primitives: Vec<ClippedPrimitive>,
    /// Where it has what can be clicked, in pixels.
    buttons: Vec<(Rect, Hit)>,
}

/// What can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Menu(Choice),
    /// A decision's choice, or a tab of the notebook.
    Row(usize),
    Leaf(usize),
}

/// What a window of `size` pixels shows while the farm is built. It brings its own textures.
pub fn cover(texts: &Texts, size: [u32; 2]) -> Hud {
    const DAYLIGHT: f32 = 1.0;
    let mut easel = Easel::new();
    let textures = easel.redraw(texts, size, (Drawing::at(0.0), DAYLIGHT), sheets::cover);
    easel.hud(size, textures)
}

impl Easel {
    pub fn new() -> Self {
        let mut fonts = FontDefinitions::empty();
        for (name, bytes) in FONTS {
            fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
            fonts.families.entry(FontFamily::Proportional).or_default().push(name.into());
        }
        let context = Context::default();
        context.set_fonts(fonts);
        // The theme decides how heavy letters are rasterised, and ours are dark on light.
        context.set_theme(egui::Theme::Light);
        Self {
            grain: paper::grain(&context),
            context,
            display_scale: 1.0,
            page: None,
            primitives: Vec::new(),
            buttons: Vec::new(),
        }
    }

    pub fn set_display_scale(&mut self, scale: f32) {
        (self.display_scale, self.page) = (scale, None);
    }

    pub fn hit_at(&self, pixel: Vec2) -> Option<Hit> {
        let under = |(button, _): &&(Rect, Hit)| button.contains(pixel.to_array().into());
        self.buttons.iter().find(under).map(|(_, hit)| *hit)
    }

    pub fn choice_at(&self, pixel: Vec2) -> Option<Choice> {
        if let Hit::Menu(choice) = self.hit_at(pixel)? { Some(choice) } else { None }
    }

    pub fn shows(&self, hit: Hit) -> bool {
        self.buttons.iter().any(|it| it.1 == hit)
    }

    /// Most frames have the page of the one before, and get its triangles again.
    pub fn draw(&mut self, page: Page, texts: &Texts) -> Hud {
        let (size, mut textures) = (page.size, TexturesDelta::default());
        if self.page.as_ref() != Some(&page) {
            let (scale, mut buttons) = (self.pixels_per_point(size), Vec::new());
            textures =
                self.redraw(texts, size, (page.drawing, page.face.daylight), |pen, screen| {
                    buttons = compose(pen, &page, screen);
                });
            self.buttons = buttons.into_iter().map(|(rect, it)| (rect * scale, it)).collect();
            self.page = Some(page);
        }
        self.hud(size, textures)
    }

    /// With nothing else.
    pub fn draw_bubbles(&mut self, all: &[Bubble], moment: &Moment, size: [u32; 2]) -> Hud {
        let light = (Drawing::at(moment.seconds), Face::of(&moment.snapshot).daylight);
        let texts = &moment.snapshot.content.texts;
        let textures =
            self.redraw(texts, size, light, |pen, screen| bubbles::draw(pen, all, screen));
        self.page = None;
        self.hud(size, textures)
    }

    fn hud(&self, size: [u32; 2], textures: TexturesDelta) -> Hud {
        let pixels_per_point = self.pixels_per_point(size);
        Hud { primitives: self.primitives.clone(), textures, pixels_per_point }
    }

    /// `draw` gets a pen and the screen, in points.
    fn redraw(
        &mut self,
        texts: &Texts,
        size: [u32; 2],
        (drawing, daylight): (Drawing, f32),
        mut draw: impl FnMut(&Pen, Rect),
    ) -> TexturesDelta {
        let scale = self.pixels_per_point(size);
        let size = (pixels(size) / scale).to_array().into();
        let screen = Rect::from_min_size(Pos2::ZERO, size);
        let mut input = RawInput { screen_rect: Some(screen), ..RawInput::default() };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        let output = self.context.run_pass(input, |context| {
            let painter = context.layer_painter(LayerId::background());
            draw(&Pen::new(painter, texts, self.grain.id(), drawing, daylight), screen);
        });
        self.primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
        output.textures_delta
    }

    fn pixels_per_point(&self, size: [u32; 2]) -> f32 {
        let pixels = pixels(size);
        let wanted = self.display_scale.max(pixels.y / USUAL_HEIGHT);
        let fitting = wanted.min((pixels / LEAST_ROOM).min_element());
        (fitting / SCALE_STEP).floor().max(2.0) * SCALE_STEP
    }
}

fn pixels(size: [u32; 2]) -> Vec2 {
    UVec2::from(size).as_vec2().max(Vec2::ONE)
}

/// Returns what can be clicked.
fn compose(pen: &Pen, page: &Page, screen: Rect) -> Vec<(Rect, Hit)> {
    let (room, story, mut buttons) = (screen.shrink(MARGIN), &page.story, Vec::new());
    if let Some(passage) = &story.passage {
        scene::passage(pen, passage, screen);
        return buttons;
    }
    if let Some(mark) = page.pin {
        notes::pin(pen, mark);
    }
    let sheet = page.menu.sheet();
    let is_paused = sheet.is_some_and(Sheet::pauses);
    if is_paused {
        story.title.iter().for_each(|it| scene::title(pen, it, screen));
        pen.veil(screen);
    }
    if let Some(book) = &story.book {
        return notebook::draw(pen, page, book, screen.shrink(MARGIN / 1.5));
    }
    if let Some(survey) = &page.survey {
        overview::draw(pen, survey, room);
        clock::draw(pen, page, room);
        notes::toasts(
            pen,
            page,
            room.with_min_x(room.center().x).with_min_y(room.top() + 2.0 * MARGIN),
        );
        return buttons;
    }
    clock::draw(pen, page, room);
    let mut below = room;
    if story.is_told && sheet.is_none() && story.line.is_none() && story.decision.is_none() {
        below.min.y = goals::corner(pen, page, room).bottom() + MARGIN / 2.0;
    }
    match (sheet, &story.decision) {
        (Some(Sheet::Pause), _) => buttons = sheets::pause(pen, page, room),
        (Some(Sheet::Keys | Sheet::KeysInPause), _) => sheets::keys(pen, page, room),
        (Some(Sheet::Crew), _) => {
            page.table.iter().for_each(|it| table::draw(pen, it, room));
            page.card.iter().for_each(|_| talk::draw(pen, page, room));
        }
        (None, Some(ballot)) => buttons = scene::decision(pen, page, ballot, room),
        _ => {
            let sides = notes::hint_line(pen, page, room);
            if page.card.as_ref().is_none_or(|it| it.marked.is_none()) {
                prompts::buttons(pen, page, sides);
            }
            talk::draw(pen, page, sides);
            page.belongings.iter().for_each(|it| prompts::pockets(pen, it, room));
            page.table.iter().for_each(|it| table::draw(pen, it, room));
            page.ideas.iter().for_each(|it| prompts::ideas(pen, it, room));
        }
    }
    notes::toasts(pen, page, below);
    if !is_paused {
        if sheet != Some(Sheet::Crew) {
            story
                .marker
                .filter(|_| sheet != Some(Sheet::Keys))
                .into_iter()
                .for_each(|it| goals::marker(pen, it, screen));
            bubbles::draw(pen, &page.bubbles, screen);
        }
        story.title.iter().for_each(|it| scene::title(pen, it, screen));
    }
    buttons
}
