//! What the ground is made of at one point. Each surface's share is 0.5 on its outline.

use content::site::Surface;

/// Shares from 0 to 1, each in a byte.
#[derive(Clone, Copy, Default)]
pub struct Soil {
    pub bare: u8,
    /// In the order of [`LAID`].
    laid: [u8; 6],
    pub ruts: u8,
    pub lanes: u8,
    pub cover: u8,
}

/// The surfaces that are neither grass nor plain earth, in the pairs that share a channel.
const LAID: [Surface; 6] = [
    Surface::Cobbles,
    Surface::Gravel,
    Surface::Field,
    Surface::Needles,
    Surface::Tar,
    Surface::Concrete,
];

pub fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

pub fn share(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}

/// How fast a surface's field rises across its outline, in one metre.
pub fn crispness(surface: Surface) -> f32 {
    match surface {
        Surface::Tar | Surface::Concrete | Surface::Wood => 1.6,
        Surface::Gravel | Surface::Field | Surface::Earth => 0.7,
        Surface::Cobbles => 0.3,
        Surface::Grass | Surface::Needles => 0.12,
    }
}

impl Soil {
    /// The two surfaces of each pair in one channel: the first at 1, the second at 0.
    pub fn pairs(&self) -> [f32; 3] {
        [0, 2, 4].map(|first| 0.5 + 0.5 * (share(self.laid[first]) - share(self.laid[first + 1])))
    }

    /// Lays a surface over it, `inside` metres from that surface's outline.
    pub fn lay(&mut self, surface: Surface, inside: f32) {
        let field = byte(0.5 + crispness(surface) * inside);
        for (value, laid) in self.laid.iter_mut().zip(LAID) {
            // A path through the forest leaves the forest floor round it as it is.
            let stays =
                laid == Surface::Needles && !matches!(surface, Surface::Grass | Surface::Field);
            *value = if laid == surface {
                field.max(*value)
            } else if stays {
                *value
            } else {
                (!field).min(*value)
            };
        }
        match surface {
            Surface::Grass | Surface::Needles => self.bare = self.bare.min(!field),
            Surface::Earth | Surface::Gravel | Surface::Field => self.wear(share(field)),
            // A fringe of earth runs round whatever is paved.
            _ => self.wear(0.75 + 0.6 * inside),
        }
    }

    pub fn wear(&mut self, share: f32) {
        self.bare = self.bare.max(byte(share.min(0.9)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_surface_covers_an_earlier_one_only_within_its_outline() {
        let cobbles_after_tar = |inside| {
            let mut soil = Soil::default();
            soil.lay(Surface::Cobbles, 9.0);
            soil.lay(Surface::Tar, inside);
            let [cobbles, _, tar] = soil.pairs();
            (cobbles, tar)
        };
        assert_eq!(cobbles_after_tar(1.0), (0.5, 1.0));
        assert_eq!(cobbles_after_tar(-1.0), (1.0, 0.5));
    }
}
