//! Says when each piece comes on a site that is being built. On a finished one all of this just
//! draws, but for what is gone by then.

use content::Project;
use content::site::{Spell, Stint};
use glam::Vec3;

use super::pile::Layer;
use super::{Frame, Sketch};
use crate::paint::{FRESH_BOARDS, Paint};

/// One paint for each look that a lead may pick. The first is the finished site's.
pub type Coats = [Paint; Project::VARIANTS as usize];

impl Sketch {
    /// Draws what stands for a spell, if there is one.
    pub fn during(&mut self, spell: Option<Spell>, draw: impl FnOnce(&mut Self)) {
        if let Some(spell) = spell {
            self.within(Frame { layer: Layer { spell, ..self.frame.layer }, ..self.frame }, draw);
        }
    }

    /// Whether what is being drawn is seen in the making.
    pub fn is_in_steps(&self) -> bool {
        self.spell().in_steps
    }

    /// Draws what is made in a stint.
    pub fn made(&mut self, stint: Stint, draw: impl FnOnce(&mut Self)) {
        self.during(Some(self.spell().from(stint)), draw);
    }

    /// Draws what the builders need for a while: from a stint, or else from the very start.
    pub fn meanwhile(&mut self, from: Option<Stint>, until: Stint, draw: impl FnOnce(&mut Self)) {
        let mut spell = self.spell();
        (spell.from, spell.until) = (from, Some(until));
        self.during(spell.in_steps.then_some(spell), draw);
    }

    /// Draws what is made in a stint and stays, though the finished site does without it.
    pub fn added(&mut self, stint: Stint, draw: impl FnOnce(&mut Self)) {
        self.during(self.is_in_steps().then_some(self.spell().from(stint)), draw);
    }

    /// Draws what goes when the guests come.
    pub fn before_the_festival(&mut self, draw: impl FnOnce(&mut Self)) {
        let mut spell = self.spell();
        spell.festival = Some(false);
        self.during(spell.in_steps.then_some(spell), draw);
    }

    /// Draws each in its own part of the stints that hold now.
    pub fn one_by_one<T>(
        &mut self,
        all: impl IntoIterator<Item = T>,
        mut draw: impl FnMut(&mut Self, T),
    ) {
        let (all, spell) = (Vec::from_iter(all), self.spell());
        let count = all.len();
        for (number, one) in all.into_iter().enumerate() {
            self.during(Some(spell.piece(number, count)), |sketch| draw(sketch, one));
        }
    }

    /// The two together.
    pub fn each_made<T>(
        &mut self,
        stint: Stint,
        all: impl IntoIterator<Item = T>,
        draw: impl FnMut(&mut Self, T),
    ) {
        self.made(stint, |sketch| sketch.one_by_one(all, draw));
    }

    /// Draws each as bare wood from its part of the first stint, and coated from its part of the
    /// second.
    pub fn each_coated<T: Copy>(
        &mut self,
        [made, coated]: [Stint; 2],
        all: impl IntoIterator<Item = T>,
        coats: Coats,
        draw: impl Fn(&mut Self, T, Paint),
    ) {
        let all = Vec::from_iter(all);
        self.meanwhile(Some(made), coated, |sketch| {
            sketch.one_by_one(&all, |sketch, one| {
                let bare = FRESH_BOARDS.toned(sketch.luck.between(0.9, 1.08));
                draw(sketch, *one, bare.inked(coats[0].ink).with(coats[0].body));
            });
        });
        let (mut spell, is_chosen) = (self.spell().from(coated), self.is_in_steps());
        for (variant, coat) in (0..).zip(coats).take(if is_chosen { coats.len() } else { 1 }) {
            spell.variant = is_chosen.then_some(variant);
            self.during(Some(spell), |it| it.one_by_one(&all, |it, one| draw(it, *one, coat)));
        }
    }

    /// A [`Self::block`] that goes up board by board from left to right, and is coated likewise.
    pub fn boarding(&mut self, stints: [Stint; 2], foot: Vec3, size: Vec3, coats: Coats) {
        /// In metres.
        const BOARD: f32 = 0.3;
        if !self.is_in_steps() {
            return self.block(foot, size, coats[0]);
        }
        let (along, length) =
            if size.z > 4.0 * size.x { (Vec3::Z, size.z) } else { (Vec3::X, size.x) };
        let middles = crate::path::bays(length, BOARD);
        let board = size - along * length * (1.0 - 1.0 / middles.clone().count() as f32);
        self.each_coated(stints, middles, coats, |sketch, middle, paint| {
            sketch.block(foot + along * middle, board, paint.inked(0.42 * paint.ink));
        });
    }

    fn spell(&self) -> Spell {
        self.frame.layer.spell
    }
}
