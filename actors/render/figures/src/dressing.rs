//! Rolls a persona's look from the wardrobe.

use content::Traits;
use fastrand::Rng;
use glam::FloatExt;
use model::{Persona, Rolls};

use crate::colour::Colour;
use crate::look::{Bottom, Build, Fabric, Hair, Hat, Head, Hem, Look, MODEL_HEIGHT, Pattern, Top};
use crate::wardrobe::{Chance, Complexion, Fashion, Wardrobe};

/// The [`Head::age`] from which hair is grey.
const GREYING: f32 = 0.8;

/// The same persona always gets the same look.
pub fn dress(persona: Persona, traits: &Traits, wardrobe: &Wardrobe) -> Look {
    let mut rolls = persona.rolls("look");
    let (fashion, curves) = if traits.woman {
        (&wardrobe.women, rolls.between(0.7, 1.0))
    } else {
        (&wardrobe.men, rolls.between(0.0, 0.2))
    };
    let weight = rolls.share().powf(2.5);
    let build = Build { scale: traits.height / MODEL_HEIGHT, curves, weight };
    Dresser { wardrobe, fashion, rolls }.look(build)
}

struct Dresser<'a> {
    wardrobe: &'a Wardrobe,
    fashion: &'a Fashion,
    rolls: Rng,
}

impl Dresser<'_> {
    fn look(mut self, build: Build) -> Look {
        let (wardrobe, chances) = (self.wardrobe, &self.fashion.chances);
        let complexion = wardrobe.complexions.pick(&mut self.rolls);
        let top = self.top();
        Look {
            build,
            skin: complexion.skins.pick(&mut self.rolls),
            head: self.head(complexion, build.curves),
            bottom: self.bottom(&top),
            top,
            shoes: wardrobe.shoes.pick(&mut self.rolls),
            boots: self.has(chances.boots),
            bag: self.has(chances.bag).then(|| self.bright()),
            rucksack: self.bright(),
            mat: self.any_colour(),
            necklace: self.has(chances.necklace),
            tattoo: self.has(chances.tattoo),
            seed: self.rolls.between(0.0, 50.0),
        }
    }

    fn head(&mut self, complexion: &Complexion, curves: f32) -> Head {
        let (wardrobe, fashion) = (self.wardrobe, self.fashion);
        let hair = match (self.has(complexion.curls), self.rolls.bool()) {
            (true, true) => Hair::Afro,
            (true, false) => Hair::Locs,
            (false, _) => *fashion.hair.pick(&mut self.rolls),
        };
        let age = self.rolls.share().powi(3);
        let colours = if self.has(wardrobe.dyed) { &wardrobe.dyes } else { &complexion.hair };
        let takes_hat = !matches!(hair, Hair::Afro | Hair::Bun | Hair::Locs);
        Head {
            hair,
            hair_colour: if age > GREYING { wardrobe.grey } else { colours.pick(&mut self.rolls) },
            parting: self.rolls.between(-0.5, 0.5),
            fringe: self.has(fashion.chances.fringe),
            eyes: complexion.eyes.pick(&mut self.rolls),
            jaw: self.rolls.between(0.4, 1.0).lerp(self.rolls.between(0.0, 0.3), curves),
            nose: self.rolls.between(0.3, 1.0).lerp(self.rolls.between(0.0, 0.4), curves),
            lips: self.rolls.between(0.7, 1.1) + 0.28 * curves,
            beard: *fashion.beards.pick(&mut self.rolls),
            glasses: *wardrobe.glasses.pick(&mut self.rolls),
            age,
            makeup: if self.has(fashion.chances.makeup) { self.rolls.share() } else { 0.0 },
            earrings: self.has(fashion.chances.earrings),
            hat: if takes_hat { *wardrobe.hats.pick(&mut self.rolls) } else { Hat::None },
            hat_colour: self.any_colour(),
        }
    }

    fn top(&mut self) -> Top {
        const JACKET_SLEEVES: [f32; 3] = [0.35, 0.7, 0.96];
        let chances = &self.fashion.chances;
        let (bright, neutral) = (self.bright(), self.neutral());
        let (ground, accent) =
            if self.rolls.chance(0.6) { (bright, neutral) } else { (neutral, bright) };
        let pattern = *self.wardrobe.patterns.pick(&mut self.rolls);
        let shirt = Top {
            fabric: Fabric { ground, accent, pattern },
            sleeves: *self.fashion.sleeves.pick(&mut self.rolls),
            neck_drop: 0.06,
            hem: Hem::Loose,
            worn_over: None,
            emblem: false,
            piping: false,
        };
        if self.has(chances.jacket) {
            return Top {
                sleeves: JACKET_SLEEVES[usize::from(self.rolls.u8(..3))],
                worn_over: Some(accent),
                piping: pattern == Pattern::Plain && self.has(chances.piping),
                ..shirt
            };
        }
        Top {
            neck_drop: if shirt.sleeves == 0.0 { 0.125 } else { shirt.neck_drop },
            hem: match (self.has(chances.cropped), self.has(chances.tucked)) {
                (true, _) => Hem::Cropped,
                (false, true) => Hem::Tucked,
                (false, false) => Hem::Loose,
            },
            emblem: pattern == Pattern::Plain && self.has(chances.emblem),
            ..shirt
        }
    }

    fn bottom(&mut self, top: &Top) -> Bottom {
        const PIPING: Colour = Colour::hex(0xF0E8D8);
        let plain = |ground| Fabric { ground, accent: PIPING, pattern: Pattern::Plain };
        if self.has(self.fashion.chances.skirt) {
            // In the top's own fabric it makes a dress.
            let fabric = if self.rolls.bool() { top.fabric } else { plain(self.bright()) };
            let length = self.rolls.between(0.36, 0.75);
            return Bottom { fabric, length, flare: 0.0, skirt: true, piping: false };
        }
        Bottom {
            fabric: plain(self.wardrobe.trousers.pick(&mut self.rolls)),
            length: *self.fashion.legs.pick(&mut self.rolls),
            flare: self.rolls.share().powi(2),
            skirt: false,
            piping: self.has(self.fashion.chances.piping),
        }
    }

    fn has(&mut self, chance: Chance) -> bool {
        chance.comes_up(&mut self.rolls)
    }

    fn bright(&mut self) -> Colour {
        self.wardrobe.brights.pick(&mut self.rolls)
    }

    fn neutral(&mut self) -> Colour {
        self.wardrobe.neutrals.pick(&mut self.rolls)
    }

    fn any_colour(&mut self) -> Colour {
        if self.rolls.chance(0.65) { self.bright() } else { self.neutral() }
    }
}
