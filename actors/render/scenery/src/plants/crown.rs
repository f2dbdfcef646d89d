//! A plant's crown, limb by limb, so that one that is being felled has the very same.

use content::site::{Plant, Species};
use glam::Vec3;

use super::{Size, birch, broadleaf, bush, by_detail, old_oak, pine};
use crate::luck::Luck;
use crate::paint::Paint;
use crate::sketch::{Detail, Foliage, Sketch};

/// It is measured from the foot of its plant.
pub struct Crown {
    /// How far the top stands off the foot. The stem bows towards it with the square of the height.
    pub lean: Vec3,
    /// From close by, there is one for each of the boughs that can be cut off, in their order.
    pub limbs: Vec<Limb>,
}

pub struct Limb {
    pub root: Vec3,
    pub tip: Vec3,
    /// Points and radii. A thin one has none, and is only a twig.
    pub wood: Vec<(Vec3, f32)>,
    /// Lines of ink, with their weights.
    pub(super) twigs: Vec<(Vec<Vec3>, f32)>,
    pub(super) clumps: Vec<Clump>,
    pub(super) foliage: Foliage,
    pub(super) gnarled: Option<Gnarled>,
}

/// Of a limb with a bark of its own, and thick forks.
pub(super) struct Gnarled {
    pub bark: Paint,
    pub forks: Vec<Vec<(Vec3, f32)>>,
}

pub(super) struct Clump {
    pub centre: Vec3,
    pub radius: f32,
    pub outward: Vec3,
}

impl Crown {
    /// As it is seen from close by.
    pub fn of(tree: &Plant) -> Self {
        Self::grown(&Luck::at(tree.at), tree.species, Size::of(tree), Detail::Close)
    }

    pub(super) fn grown(luck: &Luck, species: Species, size: Size, detail: Detail) -> Self {
        match species {
            Species::Pine => pine::crown(luck, size, detail),
            Species::OldOak => old_oak::crown(luck, size, detail),
            Species::Birch => birch::crown(luck, size, detail),
            _ if species.is_bush() => {
                let (foliage, clumps) =
                    (super::green(luck, species), by_detail(detail, [11, 5, 2]));
                bush::crown(luck, size.spread, size.height, foliage, clumps)
            }
            _ => broadleaf::crown(luck, size, super::green(luck, species), detail),
        }
    }
}

impl Limb {
    /// The metres round its tip to which its leaves reach.
    pub fn bulk(&self) -> f32 {
        let reach = |clump: &Clump| clump.centre.distance(self.tip) + clump.radius;
        self.clumps.iter().map(reach).fold(0.0, f32::max)
    }

    /// The middles of its clumps of leaves.
    pub fn ends(&self) -> impl Iterator<Item = Vec3> {
        self.clumps.iter().map(|clump| clump.centre)
    }

    /// It has its own luck, whichever others are drawn.
    pub fn draw(&self, sketch: &mut Sketch, bark: Paint) {
        let own = Luck::numbered(self.tip.element_sum().to_bits());
        let outer = std::mem::replace(&mut sketch.luck, own);
        for Clump { centre, radius, outward } in &self.clumps {
            sketch.clump(*centre, *radius, self.foliage, *outward);
        }
        let bark = self.gnarled.as_ref().map_or(bark, |it| it.bark);
        self.gnarled.iter().flat_map(|it| &it.forks).for_each(|fork| sketch.tube(fork, bark));
        if !self.wood.is_empty() {
            sketch.tube(&self.wood, bark);
        }
        self.twigs.iter().for_each(|(path, weight)| sketch.line(path, *weight));
        sketch.luck = outer;
    }
}
