//! What is drunk and eaten out of the hand, in the frame of the grip.

use content::Held;

use super::canvas::{Canvas, NO_BAND, Paint, level, scaled};
use crate::bone::Bone;
use crate::colour::Colour;
use crate::fineness::LEAVING_SPECK;
use crate::look::{Drink, Food, Kit};

/// One stroke of it.
struct Piece {
    /// The x, y and radius of both ends.
    ends: [[f32; 3]; 2],
    cap: f32,
    /// Its own, and that of a band.
    colours: [u32; 2],
    band: [f32; 2],
}

const fn piece(from: [f32; 3], to: [f32; 3], cap: f32, colour: u32) -> Piece {
    Piece { ends: [from, to], cap, colours: [colour; 2], band: NO_BAND }
}

impl Piece {
    const fn banded(self, colour: u32, band: [f32; 2]) -> Self {
        Self { colours: [self.colours[0], colour], band, ..self }
    }
}

pub struct Fare {
    /// Its radius where the fingers close round it.
    pub girth: f32,
    glossy: bool,
    /// Far off, only the first two are painted.
    pieces: &'static [Piece],
}

const fn drink(girth: f32, pieces: &'static [Piece]) -> Fare {
    Fare { girth, glossy: true, pieces }
}

const fn food(girth: f32, pieces: &'static [Piece]) -> Fare {
    Fare { girth, glossy: false, pieces }
}

const BEER: Fare = drink(
    0.029,
    &[
        piece([0.0, -0.075, 0.029], [0.0, 0.055, 0.029], 0.5, 0x6E4418)
            .banded(0xEFDFB0, [-0.005, 0.045]),
        piece([0.0, 0.062, 0.021], [0.0, 0.148, 0.011], 0.5, 0x6E4418)
            .banded(0xD8B24A, [0.115, 0.016]),
    ],
);
const WINE: Fare = drink(
    0.035,
    &[
        piece([0.0, -0.1, 0.035], [0.0, 0.065, 0.035], 0.6, 0x2C5230)
            .banded(0xF3ECDC, [-0.02, 0.05]),
        piece([0.0, 0.08, 0.016], [0.0, 0.178, 0.012], 0.4, 0x2C5230)
            .banded(0x9A2638, [0.18, 0.04]),
    ],
);
const LEMONADE: Fare = drink(
    0.031,
    &[
        piece([0.0, -0.08, 0.031], [0.0, 0.04, 0.031], 0.5, 0xE0A23A)
            .banded(0x2B4C96, [-0.01, 0.04]),
        piece([0.0, 0.045, 0.028], [0.0, 0.148, 0.011], 0.5, 0xE0A23A)
            .banded(0xC9DDD2, [0.15, 0.06]),
    ],
);
const CAN: Fare = drink(
    0.031,
    &[
        piece([0.0, -0.05, 0.031], [0.0, 0.084, 0.031], 0.2, 0xC8342E)
            .banded(0xF3ECDC, [0.058, 0.01]),
        piece([0.0, 0.086, 0.029], [0.0, 0.095, 0.026], 0.12, 0xC4C8CE),
    ],
);
const CUP: Fare = drink(
    0.034,
    &[
        piece([0.0, -0.05, 0.028], [0.0, 0.072, 0.041], 0.15, 0xE9AE35),
        piece([0.0, 0.074, 0.042], [0.0, 0.094, 0.044], 0.2, 0xFAF4E4),
    ],
);
const MUG: Fare = drink(
    0.038,
    &[
        piece([0.0, -0.036, 0.038], [0.0, 0.078, 0.041], 0.15, 0xF0ECE2)
            .banded(0x2B4C96, [0.07, 0.005]),
        piece([0.0, 0.08, 0.033], [0.0, 0.082, 0.033], 0.15, 0x4A2C1C),
    ],
);
const SAUSAGE: Fare = food(
    0.028,
    &[
        piece([-0.014, -0.03, 0.019], [-0.017, 0.07, 0.02], 1.0, 0xE3B067)
            .banded(0xF5F0E4, [-0.04, 0.07]),
        piece([0.002, -0.06, 0.015], [0.006, 0.112, 0.016], 1.0, 0xA8502E),
        piece([0.018, -0.03, 0.016], [0.024, 0.066, 0.017], 1.0, 0xE3B067)
            .banded(0xF5F0E4, [-0.04, 0.07]),
    ],
);
const CHIPS: Fare = food(
    0.026,
    &[
        piece([0.0, -0.085, 0.006], [0.0, 0.07, 0.046], 0.15, 0xF5F0E4)
            .banded(0xC8342E, [0.05, 0.012]),
        piece([0.0, 0.07, 0.036], [0.0, 0.082, 0.034], 0.6, 0xF0C654),
        piece([0.012, 0.07, 0.006], [0.03, 0.125, 0.005], 0.4, 0xF0C654),
        piece([-0.002, 0.07, 0.006], [0.002, 0.135, 0.005], 0.4, 0xF0C654)
            .banded(0xC8342E, [0.135, 0.012]),
        piece([-0.014, 0.07, 0.006], [-0.034, 0.118, 0.005], 0.4, 0xF0C654),
    ],
);
const WRAP: Fare = food(
    0.029,
    &[
        piece([0.0, -0.06, 0.027], [0.0, 0.09, 0.033], 0.4, 0xEAD3A0)
            .banded(0xC4C8CE, [-0.04, 0.085]),
        piece([0.0, 0.098, 0.026], [0.004, 0.108, 0.022], 0.6, 0x5E9A44)
            .banded(0xC8442E, [0.122, 0.006]),
    ],
);
const CORN: Fare = food(
    0.016,
    &[
        piece([0.0, 0.055, 0.025], [0.0, 0.15, 0.019], 0.8, 0xF2C436)
            .banded(0xB8782A, [0.1, 0.008]),
        piece([0.0, -0.07, 0.009], [0.0, 0.045, 0.02], 0.6, 0x9DB868),
    ],
);

impl Fare {
    pub fn held(held: Option<Held>, kit: &Kit) -> Option<&'static Self> {
        Some(match (held?, kit.drink, kit.food) {
            (Held::Luggage, ..) => return None,
            (Held::Bottle, Drink::Beer, _) => &BEER,
            (Held::Bottle, Drink::Wine, _) => &WINE,
            (Held::Bottle, Drink::Lemonade, _) => &LEMONADE,
            (Held::Bottle, Drink::Can, _) => &CAN,
            (Held::Bottle, Drink::Cup, _) => &CUP,
            (Held::Bottle, Drink::Mug, _) => &MUG,
            (Held::Food, _, Food::Sausage) => &SAUSAGE,
            (Held::Food, _, Food::Chips) => &CHIPS,
            (Held::Food, _, Food::Wrap) => &WRAP,
            (Held::Food, _, Food::Corn) => &CORN,
        })
    }

    pub fn paint(&self, canvas: &mut Canvas, grip: &Bone) {
        for (index, Piece { ends, cap, colours, band }) in self.pieces.iter().enumerate() {
            let stretch = if index < 2 { LEAVING_SPECK } else { 0.8..1.3 };
            let Some(grown) = canvas.grown(stretch) else { continue };
            let paint = Paint::banded(grip, colours.map(Colour::hex), *band).at_level(level::WRIST);
            let paint = if self.glossy { paint.glossy() } else { paint };
            let [start, end] = ends.map(|[x, y, _]| [x, y, 0.0]);
            let stroke = canvas.lay(&paint, start, end, scaled(ends.map(|end| end[2]), grown));
            stroke.shape(1.0, *cap).tuck(if index == 0 { 0.0 } else { 0.008 }, 0.0, 0.0);
        }
    }
}
