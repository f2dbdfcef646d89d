//! The meshes that one item is made of. Each is drawn when it is first named, and then kept.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use glam::{Affine3A, Vec3, Vec4};
use scenery::sketch::{Grain, Sketch};

use crate::meshes::Meshes;
use crate::sighting::Level;

/// A mesh that has not been named for so many frames may be dropped.
const KEPT_FRAMES: u32 = 256;

pub(crate) struct Part {
    pub meshes: Rc<Meshes>,
    pub to_world: Affine3A,
}

/// What is laid over all the paint of an item.
#[derive(Clone, Copy, Default)]
pub(crate) struct Coat {
    /// Premultiplied by its share, which comes last.
    pub stain: Vec4,
    pub embers: f32,
}

#[derive(Default)]
pub struct Parts {
    /// By the hash of their keys, with the frame in which each was last named.
    kept: BTreeMap<u64, (Rc<Meshes>, u32)>,
    frame: u32,
    placed: Vec<Part>,
    to_world: Affine3A,
    level: Level,
    /// Tells the item from others of its kind.
    number: u32,
    variant: u32,
    pub(crate) coat: Coat,
}

impl Parts {
    /// `draw` can know nothing but its key, so one key always gives one mesh.
    pub fn add<K: Hash>(&mut self, key: K, draw: fn(&mut Sketch, K)) {
        let (level, variant) = (self.level, self.variant);
        let mut hasher = DefaultHasher::new();
        (draw as usize, &key, level, variant).hash(&mut hasher);
        let (meshes, named) = self.kept.entry(hasher.finish()).or_insert_with(|| {
            let grain = if level == Level::Fine { Grain::Fine } else { Grain::Plain };
            let mut sketch = Sketch::loose(grain, variant);
            draw(&mut sketch, key);
            let meshes = Meshes::of(sketch.finish(), grain);
            (Rc::new(if level == Level::Speck { meshes.speck() } else { meshes.with_contour() }), 0)
        });
        *named = self.frame;
        self.placed.push(Part { meshes: Rc::clone(meshes), to_world: self.to_world });
    }

    pub fn at(&mut self, change: Affine3A, add: impl FnOnce(&mut Self)) {
        let outer = self.to_world;
        self.to_world = outer * change;
        add(self);
        self.to_world = outer;
    }

    /// What is added from now on comes in so many variants, each with its own luck.
    pub fn vary(&mut self, variants: u32) {
        self.variant = self.number % variants.max(1);
    }

    /// Mixes a colour into the whole item.
    pub fn stain(&mut self, colour: Vec3, share: f32) {
        self.coat.stain = self.coat.stain.lerp(colour.extend(1.0), share.clamp(0.0, 1.0));
    }

    /// Sets the item glowing by a share, from its head down.
    pub fn smoulder(&mut self, share: f32) {
        self.coat.embers = share;
    }

    pub(crate) fn begin(&mut self, to_world: Affine3A, level: Level, number: u32) {
        self.placed.clear();
        (self.to_world, self.level, self.coat) = (to_world, level, Coat::default());
        (self.number, self.variant) = (number, 0);
    }

    pub(crate) fn placed(&self) -> &[Part] {
        &self.placed
    }

    pub(crate) fn is_solid(&self) -> bool {
        self.placed.iter().any(|part| !part.meshes.solids.indices.is_empty())
    }

    /// Counts a frame.
    pub(crate) fn age(&mut self) {
        self.frame = self.frame.wrapping_add(1);
        if self.frame.is_multiple_of(KEPT_FRAMES) {
            self.kept.retain(|_, (_, named)| self.frame.wrapping_sub(*named) <= KEPT_FRAMES);
        }
    }
}

impl Part {
    /// A sphere round it, in the world.
    pub fn ball(&self) -> (Vec3, f32) {
        let (centre, radius) = self.meshes.ball;
        (self.to_world.transform_point3(centre), radius * self.stretch())
    }

    /// The most by which it is enlarged.
    pub fn stretch(&self) -> f32 {
        let axes = self.to_world.matrix3;
        axes.x_axis.length().max(axes.y_axis.length()).max(axes.z_axis.length())
    }
}
