//! Scraps of paper with torn edges, strokes of paint, and the tape that holds them.

use egui::emath::Rot2;
use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Context, Mesh, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions,
    Vec2, pos2, vec2,
};

use super::pen::{INK, Pen, drift, subdivided};

/// The side of the grain's texture, in texels and in points.
const GRAIN: usize = 256;
const SHADOW: Color32 = Color32::from_rgba_premultiplied(14, 8, 26, 84);
const SHADOW_OFFSET: Vec2 = vec2(3.0, 4.5);
/// Paint gathers at an edge as it dries: this colour, over this many points.
const RIM: Color32 = Color32::from_rgb(214, 160, 108);
const RIM_WIDTH: f32 = 9.0;
/// The roughness of a torn edge: features of so many points stray by so many.
const TEARS: [(f32, f32); 3] = [(130.0, 3.2), (26.0, 1.3), (6.0, 0.7)];
const TAPE: Vec2 = vec2(46.0, 15.0);

/// Fibres and stains, which darken whatever is painted with them.
pub fn grain(context: &Context) -> TextureHandle {
    let texels = (0..GRAIN * GRAIN).map(|texel| {
        let at = glam::Vec2::new((texel % GRAIN) as f32, (texel / GRAIN) as f32);
        let stain = (6.0 * space::noise(at / glam::Vec2::new(70.0, 24.0), 0)).clamp(-1.0, 1.0);
        let fibre = space::noise(at / 1.6, 1) + 0.6 * space::noise(at / 5.0, 2);
        let dark = |stain_weight: f32| (4.0 + 2.5 * fibre + stain_weight * (1.0 + stain)).max(0.0);
        let [red, green, blue] = [1.0, 2.5, 5.0].map(|weight| 255 - dark(weight) as u8);
        Color32::from_rgb(red, green, blue)
    });
    let image = ColorImage::new([GRAIN; 2], texels.collect());
    context.load_texture("grain", image, TextureOptions::LINEAR_MIRRORED_REPEAT)
}

impl Pen<'_> {
    /// Each `seed` is torn in its own way.
    pub fn scrap(&self, rect: Rect, paper: Color32, seed: u32) {
        self.cut_out(rect, self.torn(rect, seed, 1.0), paper, Stroke::new(1.6, INK));
    }

    /// Paper of any outline that goes clockwise round `rect`.
    pub fn cut_out(&self, rect: Rect, edge: Vec<Pos2>, paper: Color32, ink: Stroke) {
        self.covered.borrow_mut().push(rect);
        let shadow: Vec<Pos2> = edge.iter().map(|point| *point + SHADOW_OFFSET).collect();
        self.fill(rect.translate(SHADOW_OFFSET), &shadow, SHADOW, SHADOW);
        self.fill(rect, &edge, paper, paper.lerp_to_gamma(RIM, 0.3));
        self.painter.add(Shape::closed_line(edge, ink));
    }

    /// One stroke of a broad brush.
    pub fn swash(&self, rect: Rect, paint: Color32, seed: u32) {
        let edge = self.torn(rect, seed, 1.3);
        self.fill(rect, &edge, paint.lerp_to_gamma(self.paper, 0.25), paint);
        self.painter.add(Shape::closed_line(edge, Stroke::new(1.0, paint)));
    }

    /// The same, ragged and with no paper showing through.
    pub fn wash(&self, rect: Rect, paint: Color32, seed: u32) {
        self.fill(rect, &self.torn(rect, seed, 5.0), paint, paint);
    }

    /// Lets the paper show through what has been painted.
    pub fn grain_over(&self, rect: Rect) {
        let uv = Rect::from_min_size(Pos2::ZERO, rect.size() / GRAIN as f32);
        self.painter.image(self.grain, rect, uv, self.paper.gamma_multiply(0.16));
    }

    /// Turned clockwise by `angle` radians.
    pub fn tape(&self, centre: Pos2, angle: f32, colour: Color32) {
        let place = |x: f32, y: f32| centre + Rot2::from_angle(angle) * (vec2(x, y) * TAPE / 2.0);
        let strip = [place(-1.0, -1.0), place(0.94, -1.0), place(1.0, 1.0), place(-0.92, 1.0)];
        self.patch(strip, colour, INK);
        for x in [-0.6, -0.2, 0.2, 0.6] {
            self.line(&[place(x + 0.08, -0.7), place(x - 0.08, 0.7)], 2.5, self.paper);
        }
    }

    /// The outline, clockwise. It is torn in the scrap's own frame, so it travels with it.
    fn torn(&self, rect: Rect, seed: u32, roughness: f32) -> Vec<Pos2> {
        let (left, right) = (rect.left_top(), rect.right_top());
        let corners = [left, right, rect.right_bottom(), rect.left_bottom(), left];
        let tear = |point: Pos2| {
            let local = (point - rect.min).to_pos2();
            let strays = TEARS.map(|(size, stray)| stray * drift(local, size, seed + 10));
            self.boiled(strays.into_iter().fold(point, |point, by| point + by * roughness))
        };
        let mut edge: Vec<Pos2> = subdivided(&corners).map(tear).collect();
        edge.pop();
        edge
    }

    /// A straight middle, and a band from there out to the torn edge.
    fn fill(&self, rect: Rect, edge: &[Pos2], middle: Color32, rim: Color32) {
        let inner = rect.shrink(RIM_WIDTH);
        let vertex = |pos: Pos2, color| {
            let uv = (pos - rect.min) / GRAIN as f32;
            Vertex { pos, uv: pos2(uv.x, uv.y), color }
        };
        let mut mesh = Mesh::with_texture(self.grain);
        for point in edge {
            mesh.vertices.extend([vertex(*point, rim), vertex(inner.clamp(*point), middle)]);
        }
        let centre = mesh.vertices.len() as u32;
        mesh.vertices.push(vertex(rect.center(), middle));
        for this in (0..centre).step_by(2) {
            let next = (this + 2) % centre;
            mesh.add_triangle(this, next, this + 1);
            mesh.add_triangle(next, next + 1, this + 1);
            mesh.add_triangle(this + 1, next + 1, centre);
        }
        self.painter.add(mesh);
    }
}
