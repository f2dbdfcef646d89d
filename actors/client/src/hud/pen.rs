//! The HUD's colours, its lettering, and lines that wobble like those of the picture.

use std::cell::RefCell;
use std::f32::consts::TAU;
use std::rc::Rc;
use std::sync::Arc;

use content::Texts;
use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Shape, Stroke, TextureId, Vec2, vec2,
};

pub const INK: Color32 = Color32::from_rgb(52, 36, 58);
pub const FAINT_INK: Color32 = Color32::from_rgb(112, 84, 96);
pub const RED: Color32 = Color32::from_rgb(208, 68, 56);
pub const YELLOW: Color32 = Color32::from_rgb(244, 188, 66);
pub const TEAL: Color32 = Color32::from_rgb(52, 150, 138);
pub const BLUE: Color32 = Color32::from_rgb(66, 80, 148);
pub const PINK: Color32 = Color32::from_rgb(236, 122, 142);
pub const CHALK: Color32 = Color32::from_rgb(255, 250, 234);
const PAPER_BY_DAY: Color32 = Color32::from_rgb(253, 243, 216);
/// As under a lamp, so that it does not glare out of a dark picture.
const PAPER_BY_NIGHT: Color32 = Color32::from_rgb(232, 208, 168);
const VEIL: Color32 = Color32::from_rgba_premultiplied(20, 13, 30, 120);

/// Sizes of letters, in points.
pub const SMALL: f32 = 20.0;
pub const PLAIN: f32 = 25.0;
pub const LARGE: f32 = 33.0;
pub const TITLE: f32 = 50.0;
/// Room between letters, as a share of their size. The font's own runs "rry" together.
const TRACKING: f32 = 0.035;

/// Lines are drawn anew this often in a second, as one of a few drawings in turn.
const BOILS_PER_SECOND: f64 = 6.0;
const DRAWINGS: f64 = 3.0;
/// Points by which they differ, and between the corners of a line.
const BOIL: f32 = 0.55;
const STEP: f32 = 5.0;

/// Which of those is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Drawing(u32);

impl Drawing {
    pub fn at(seconds: f64) -> Self {
        Self((seconds * BOILS_PER_SECOND % DRAWINGS) as u32)
    }
}

#[derive(Clone)]
pub struct Pen<'a> {
    pub texts: &'a Texts,
    pub painter: Painter,
    pub grain: TextureId,
    pub paper: Color32,
    drawing: Drawing,
    /// Where there is paper so far.
    pub covered: Rc<RefCell<Vec<Rect>>>,
}

impl<'a> Pen<'a> {
    pub fn new(
        painter: Painter,
        texts: &'a Texts,
        grain: TextureId,
        drawing: Drawing,
        daylight: f32,
    ) -> Self {
        let paper = PAPER_BY_NIGHT.lerp_to_gamma(PAPER_BY_DAY, daylight);
        Self { texts, painter, grain, paper, drawing, covered: Rc::default() }
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    /// For what is read with the picture dimmed.
    pub fn by_day(&self) -> Self {
        Self { paper: PAPER_BY_DAY, ..self.clone() }
    }

    /// It paints nothing outside.
    pub fn within(&self, frame: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(frame), ..self.clone() }
    }

    /// From 0 to 2, with the drawing that is shown.
    pub fn bob(&self) -> f32 {
        self.drawing.0 as f32
    }

    /// Dims the picture.
    pub fn veil(&self, screen: Rect) {
        self.painter.rect_filled(screen.expand(1.0), 0.0, VEIL);
    }

    pub fn letter(&self, text: &str, size: f32, width: f32) -> Arc<Galley> {
        self.painter.layout_job(self.job(text, size, width))
    }

    /// What takes more than so many rows ends in dots.
    pub fn clipped(&self, text: &str, size: f32, width: f32, rows: usize) -> Arc<Galley> {
        let mut job = self.job(text, size, width);
        (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, rows == 1);
        self.painter.layout_job(job)
    }

    /// Letters without paper, in a rim of another colour.
    pub fn label(&self, centre: Pos2, text: &str, size: f32, ink: Color32, rim: Color32) {
        spokes(8)
            .for_each(|it| self.write(centre + 1.6 * it, Align2::CENTER_CENTER, text, size, rim));
        self.write(centre, Align2::CENTER_CENTER, text, size, ink);
    }

    pub fn job(&self, text: &str, size: f32, width: f32) -> LayoutJob {
        let font = FontId::proportional(size);
        let mut job = LayoutJob::simple(text.into(), font, Color32::PLACEHOLDER, width);
        job.sections.iter_mut().for_each(|it| it.format.extra_letter_spacing = size * TRACKING);
        job
    }

    /// Letters stay upright and still, on whole pixels, which keeps them sharp.
    pub fn write(&self, at: Pos2, anchor: Align2, text: &str, size: f32, ink: Color32) {
        let letters = self.letter(text, size, f32::INFINITY);
        self.painter.galley(anchor.anchor_size(at, letters.size()).min, letters, ink);
    }

    pub fn line(&self, corners: &[Pos2], width: f32, ink: Color32) {
        let points = subdivided(corners).map(|point| self.boiled(point)).collect();
        self.painter.add(Shape::line(points, Stroke::new(width, ink)));
    }

    /// A patch of paint within an ink line. The outline must be convex.
    pub fn patch(&self, outline: impl IntoIterator<Item = Pos2>, paint: Color32, ink: Color32) {
        let points = outline.into_iter().map(|point| self.boiled(point)).collect();
        self.painter.add(Shape::convex_polygon(points, paint, Stroke::new(1.5, ink)));
    }

    pub fn disc(&self, centre: Pos2, radius: f32, paint: Color32, ink: Color32) {
        self.patch(spokes(24).map(|spoke| centre + spoke * radius), paint, ink);
    }

    /// A box with round corners, drawn without a ruler.
    pub fn pebble(&self, rect: Rect, radius: f32, paint: Color32, ink: Color32) {
        let inner = rect.size() / 2.0 - Vec2::splat(radius);
        let corner = |spoke: Vec2| inner * vec2(spoke.x.signum(), spoke.y.signum());
        self.patch(spokes(16).map(|it| rect.center() + corner(it) + it * radius), paint, ink);
    }

    pub fn boiled(&self, point: Pos2) -> Pos2 {
        point + BOIL * drift(point, 14.0, self.drawing.0)
    }
}

/// Unit vectors, clockwise on the screen, none of them on an axis.
pub fn spokes(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |spoke| Vec2::angled((f32::from(spoke) + 0.5) / f32::from(count) * TAU))
}

/// A smooth random offset of up to a point each way, with features `size` points apart.
pub fn drift(point: Pos2, size: f32, seed: u32) -> Vec2 {
    let at = glam::Vec2::new(point.x, point.y) / size;
    vec2(space::noise(at, 2 * seed), space::noise(at, 2 * seed + 1))
}

/// The same line in short steps.
pub fn subdivided(corners: &[Pos2]) -> impl Iterator<Item = Pos2> {
    let steps = corners.windows(2).flat_map(|ends| {
        let count = (ends[0].distance(ends[1]) / STEP).ceil();
        (0..count as u32).map(move |step| ends[0].lerp(ends[1], step as f32 / count))
    });
    steps.chain(corners.last().copied())
}
