//! Paints the client's draw list over the picture.

use gl::Gl;
use model::Hud;

use crate::RenderError;

pub struct HudPainter(egui_glow::Painter);

impl HudPainter {
    pub fn new(gl: &Gl) -> Result<Self, RenderError> {
        let painter = egui_glow::Painter::new(gl.api().clone(), "", None, false);
        painter.map(Self).map_err(|error| RenderError::Hud(error.to_string()))
    }

    pub fn paint(&mut self, hud: &mut Hud, size: [u32; 2]) {
        runtime::zone!("hud");
        let Hud { primitives, textures, pixels_per_point } = hud;
        if !(primitives.is_empty() && textures.is_empty()) {
            self.0.paint_and_update_textures(size, *pixels_per_point, primitives, textures);
        }
    }
}

impl Drop for HudPainter {
    fn drop(&mut self) {
        self.0.destroy();
    }
}
