//! The sun's two shadow maps. When one is stale, a spare is drawn a slice each frame and then
//! takes its place, so that no frame pays for a whole map. The old near map lingers while the new one
//! is brushed over it, so that shadows creep and do not step.

use bytemuck::{Pod, Zeroable};
use gl::{Block, Filter, Format, Gl, GlError, Target, Texture, TextureKind};
use glam::{Mat4, Vec2, Vec3, Vec4};
use props::Stir;

use crate::view::{View, right_and_up};

/// Texels each way. Rows of a power of two would share few lines of a CPU's cache.
const SIZE: u32 = 2080;
/// Near, far, the old near one and a spare.
const LAYERS: u32 = 4;
/// Metres that the near map reaches each way, and by which it lies ahead of the eye.
const NEAR_REACH: f32 = 42.0;
const NEAR_LEAD: f32 = 14.0;
/// Metres above and below its centre that a map holds.
const HEADROOM: f32 = 18.0;
/// A map this many times staler than it may be is replaced at once, as after a jump in time.
const HOPELESS: f32 = 20.0;

/// The staleness of one in which something has moved.
const DUE: f32 = 1.5;

/// How much a map may lag.
struct Patience {
    sun_radians: f32,
    metres: f32,
    /// Frames over which it is redrawn.
    slices: u32,
}

const NEAR_AND_FAR: [Patience; 2] = [
    Patience { sun_radians: 0.0025, metres: 7.0, slices: 8 },
    Patience { sun_radians: 0.005, metres: 7.0, slices: 24 },
];

/// `Shadows` in lib/shadow.glsl.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct ShadowBlock {
    matrices: [Mat4; 3],
    texels_and_lingering: Vec4,
}

/// What a map covers.
#[derive(Clone, Copy, Debug)]
struct Cover {
    centre: Vec3,
    reach: f32,
    towards_sun: Vec3,
}

#[derive(Clone, Copy)]
struct Map {
    cover: Cover,
    layer: usize,
}

/// The share of the casters to draw now: every `of`-th from `number` on.
#[derive(Clone, Copy)]
pub struct Slice {
    pub number: u32,
    pub of: u32,
    /// Metres across a texel of the map.
    pub texel: f32,
}

struct Redraw {
    which: usize,
    cover: Cover,
    next: Slice,
}

pub struct Shadows {
    block: Block<ShadowBlock>,
    layers: Vec<Target>,
    _texture: Texture,
    /// Near and far; `None` until they are first drawn.
    maps: [Option<Map>; 2],
    /// The last near map, and the sun for which the present one came into use.
    old: Option<(Map, Vec3)>,
    redraw: Option<Redraw>,
    /// For near and far, the least staleness, since what casts its shadows has changed.
    outdated: [f32; 2],
}

impl Cover {
    fn texel(&self) -> f32 {
        2.0 * self.reach / SIZE as f32
    }

    /// A low sun sees the ground foreshortened, and so wastes no texels on the air above it.
    fn view(&self) -> View {
        let half = Vec2::new(self.reach, self.reach * self.towards_sun.y + HEADROOM);
        // Moving by whole texels, a map shows the same outlines from its new place.
        let (right, up) = right_and_up(-self.towards_sun);
        let texel = 2.0 * half / SIZE as f32;
        let slip = Vec2::new(self.centre.dot(right), self.centre.dot(up)) % texel;
        let centre = self.centre - right * slip.x - up * slip.y;
        View::parallel(centre, -self.towards_sun, half.extend(self.reach + 10.0 * HEADROOM))
    }

    /// Above 1, it is time for a new map.
    fn staleness(&self, wanted: &Self, patience: &Patience) -> f32 {
        let turned = self.towards_sun.distance(wanted.towards_sun) / patience.sun_radians;
        let moved = self.centre.distance(wanted.centre) / patience.metres;
        // Squared, a leap across the site is hopeless, and looking round is not.
        turned.max(moved * moved)
    }
}

impl Map {
    /// To the map's coordinates, its layer and the depth in it.
    fn lookup(&self) -> Mat4 {
        let clip = self.cover.view().matrix;
        let unit = |row| 0.5 * (clip.row(row) + Vec4::W);
        Mat4::from_cols(unit(0), unit(1), self.layer as f32 * Vec4::W, unit(2)).transpose()
    }
}

impl Shadows {
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        let kind = TextureKind::new([SIZE; 2], Format::Shadow, Filter::Linear);
        let texture = Texture::blank(gl, kind.layered(LAYERS))?;
        texture.bind("u_shadow_maps");
        Ok(Self {
            block: Block::new(gl, "Shadows")?,
            layers: (0..LAYERS)
                .map(|layer| Target::new(gl, &[&texture], layer))
                .collect::<Result<_, _>>()?,
            _texture: texture,
            maps: [None; 2],
            old: None,
            redraw: None,
            outdated: [0.0; 2],
        })
    }

    /// Drops the maps, since what casts the shadows has changed.
    pub fn forget(&mut self) {
        (self.maps, self.old, self.redraw) = ([None; 2], None, None);
    }

    /// Has the near map redrawn for items that have moved, and both maps for plants that have gone.
    pub fn outdate(&mut self, items: Stir, plants_have_changed: bool) {
        let staleness = if items == Stir::Leapt { f32::MAX } else { DUE };
        let changed = [items != Stir::Still || plants_have_changed, plants_have_changed];
        for (outdated, _) in self.outdated.iter_mut().zip(changed).filter(|it| it.1) {
            *outdated = staleness;
        }
    }

    /// Does this frame's share of the work. `underfoot` is the ground below the eye, and `cast`
    /// draws a slice of the casters as a view sees them.
    pub fn refresh(
        &mut self,
        underfoot: Vec3,
        view: &View,
        towards_sun: Vec3,
        site_size: f32,
        mut cast: impl FnMut(&View, Slice),
    ) {
        runtime::zone!("shadows");
        let ahead = underfoot + NEAR_LEAD * view.forward.with_y(0.0) + 3.0 * Vec3::Y;
        let wanted = [(ahead, NEAR_REACH), (Vec3::ZERO, 0.72 * site_size + HEADROOM)]
            .map(|(centre, reach)| Cover { centre, reach, towards_sun });
        let staleness = |shadows: &Self, which: usize| {
            let lag = |map: Map| map.cover.staleness(&wanted[which], &NEAR_AND_FAR[which]);
            shadows.maps[which].map_or(f32::MAX, lag).max(shadows.outdated[which])
        };
        let start = |which: usize, of| Redraw {
            which,
            cover: wanted[which],
            next: Slice { number: 0, of, texel: wanted[which].texel() },
        };
        for which in 0..2 {
            if staleness(self, which) > HOPELESS {
                self.advance(start(which, 1), towards_sun, &mut cast);
                self.old = None;
            }
        }
        let stalest = usize::from(staleness(self, 1) > staleness(self, 0));
        let due =
            (staleness(self, stalest) > 1.0).then(|| start(stalest, NEAR_AND_FAR[stalest].slices));
        if let Some(redraw) = self.redraw.take().or(due) {
            self.advance(redraw, towards_sun, &mut cast);
        }
        self.publish(towards_sun);
    }

    fn advance(&mut self, redraw: Redraw, towards_sun: Vec3, mut cast: impl FnMut(&View, Slice)) {
        let Redraw { which, cover, next } = redraw;
        let in_use = [self.maps[0], self.maps[1], self.old.map(|(map, _)| map)];
        let is_spare = |layer: &usize| in_use.iter().flatten().all(|map| map.layer != *layer);
        let layer = (0..self.layers.len()).find(is_spare).unwrap_or_default();
        match next.number {
            0 => {
                self.outdated[which] = 0.0;
                self.layers[layer].begin_cleared([0.0; 4]);
            }
            _ => self.layers[layer].begin(),
        }
        cast(&cover.view(), next);
        let next = Slice { number: next.number + 1, ..next };
        self.redraw = (next.number < next.of).then_some(Redraw { which, cover, next });
        if self.redraw.is_none() {
            let replaced = self.maps[which].replace(Map { cover, layer });
            if which == 0 {
                self.old = replaced.map(|map| (map, towards_sun));
            }
        }
    }

    fn publish(&self, towards_sun: Vec3) {
        let [Some(near), Some(far)] = self.maps else { return };
        let (old, lingering) = self.old.map_or((near, 0.0), |(old, since)| {
            // A map that was replaced because the eye moved has the same shadows, and can go.
            let step = old.cover.towards_sun.distance(near.cover.towards_sun);
            let left = step.min(NEAR_AND_FAR[0].sun_radians) - since.distance(towards_sun);
            (old, (left / NEAR_AND_FAR[0].sun_radians).max(0.0))
        });
        self.block.set(&ShadowBlock {
            matrices: [near, far, old].map(|map| map.lookup()),
            texels_and_lingering: Vec4::new(near.cover.texel(), far.cover.texel(), lingering, 0.0),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_that_follows_the_eye_keeps_its_texels_in_place() {
        let towards_sun = Vec3::new(0.6, 0.5, 0.3).normalize();
        let within_texel = |centre| {
            let map = Map { cover: Cover { centre, reach: NEAR_REACH, towards_sun }, layer: 2 };
            let found = map.lookup() * Vec4::new(3.0, 1.0, -2.0, 1.0);
            assert!(found.z == 2.0 && (0.0..1.0).contains(&found.w));
            (Vec2::new(found.x, found.y) * SIZE as f32).fract()
        };
        assert!(
            within_texel(Vec3::ZERO).abs_diff_eq(within_texel(Vec3::new(7.31, 0.4, -5.77)), 0.01)
        );
    }
}
