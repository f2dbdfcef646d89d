//! The first rows of the wood beyond the fence. Nobody gets there, so they have no colliders.

use content::site::{Plant, Site, Species, Surface};
use glam::{Vec2, vec2};
use space::{Space, along};

use crate::luck::Luck;
use crate::plants;
use crate::sketch::Sketch;

/// Metres beyond the site's edge within which they stand.
pub const OUTSKIRTS: f32 = 24.0;

/// Metres beyond the edge, metres between trees, and the species with their usual heights.
type Row = (f32, f32, &'static [(Species, f32)]);

/// The further rows are leafy, and hide the foot of the painted woods behind them.
const ROWS: [Row; 3] = [
    (5.0, 8.0, &[(Species::Pine, 18.0), (Species::Pine, 7.0), (Species::Birch, 13.0)]),
    (12.0, 9.0, &[(Species::Pine, 20.0), (Species::Pine, 8.0), (Species::Bush, 4.0)]),
    (20.0, 9.0, &[(Species::Oak, 13.0), (Species::Bush, 5.5), (Species::Birch, 15.0)]),
];
/// Metres by which a tree strays from its row, and that it keeps from a road.
const STRAY: f32 = 3.0;
const VERGE: f32 = 3.0;

pub fn draw(sketch: &mut Sketch, site: &Site, space: &Space) {
    if site.forest.species.is_empty() {
        return;
    }
    let is_road = |at: Vec2| space.ground.surface(at) == Surface::Tar;
    for (beyond, spacing, choice) in ROWS {
        for (place, ahead) in along(&crate::boundary::round(site.plot().grown(beyond)), spacing) {
            let luck = Luck::at(place);
            let at = place + vec2(luck.between(-STRAY, STRAY), luck.between(-STRAY, STRAY));
            let (species, height) = luck.pick(choice);
            if ![-VERGE, 0.0, VERGE].into_iter().any(|aside| is_road(at + ahead * aside)) {
                let plant = Plant { species, at, height: height * luck.between(0.85, 1.15) };
                plants::draw_outlying(sketch, &plant, space);
            }
        }
    }
}
