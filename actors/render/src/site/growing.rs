//! Shows what stands by now. All is meshed once, and what is felled or not due is left out.

use content::Content;
use gl::GlError;
use model::Things;
use scenery::Tenure;

use super::{Site, cover};

impl Site {
    /// Returns whether anything has come or gone that throws a shadow.
    pub fn show_what_stands(
        &mut self,
        things: &Things,
        content: &Content,
    ) -> Result<bool, GlError> {
        let advance = Some(things.advance());
        let is_as_before =
            things.felled.iter().eq(&self.felled) && things.blown_over.len() == self.blown_over;
        if is_as_before && advance == self.advance {
            return Ok(false);
        }
        runtime::zone!("growing");
        (self.felled, self.advance) = (things.felled.iter().copied().collect(), advance);
        self.blown_over = things.blown_over.len();
        let stands = |spell| things.stands(spell, content);
        let is_missing = |tenure: &Tenure| match *tenure {
            Tenure::Plant(plant) => things.felled.contains(&plant),
            Tenure::Spell(spell) => !stands(spell),
            Tenure::Frail { id, is_down, spell } => {
                !stands(spell) || things.blown_over.contains(&id) != is_down
            }
        };
        let casters = [&mut self.solids, &mut self.leaves].map(|it| it.leave_out(is_missing));
        for batch in
            [&mut self.strokes, &mut self.tufts, &mut self.smoke, &mut self.beams, &mut self.glows]
        {
            batch.leave_out(is_missing);
        }
        self.lamps = self.all_lamps.iter().filter(|it| stands(it.lamp.spell)).copied().collect();
        self.paths.dig(self.digging.dug(stands));
        let roofs = Vec::from_iter(cover::roofs(&self.space).map(|it| it.owner));
        if self.roofs.as_ref().is_none_or(|it| it.0 != roofs) {
            self.roofs = Some((roofs, cover::roof_map(&self.gl, &self.space, self.map_size)?));
        }
        Ok(casters.contains(&true))
    }
}
