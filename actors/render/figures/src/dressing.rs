//! Rolls a persona's look from their traits and the wardrobe.

use content::Traits;
use fastrand::Rng;
use glam::Vec3;
use model::{Persona, Rolls};

use crate::colour::Colour;
use crate::look::{
    Bottom, Build, Emblem, Fabric, Footwear, Hair, Hat, Head, Hem, Kit, Layer, Look, MODEL_HEIGHT,
    Neck, Pattern, Shoes, Top,
};
use crate::mix::ramp;
use crate::wardrobe::{Chance, Chances, Complexion, Fashion, Wardrobe};

/// The years over which faces get their lines, and those over which hair turns grey.
const WRINKLING: (f32, f32) = (26.0, 72.0);
const GREYING: (f32, f32) = (42.0, 64.0);

/// The same persona always gets the same look.
pub fn dress(persona: Persona, traits: &Traits, wardrobe: &Wardrobe) -> Look {
    let fashion = if traits.woman { &wardrobe.women } else { &wardrobe.men };
    let (chances, rolls) = (&fashion.chances, persona.rolls("look"));
    let mut look = Dresser { wardrobe, fashion, chances, traits, rolls }.look();
    if let Some(likeness) = persona.member().and_then(|it| wardrobe.likenesses.get(it.cast())) {
        likeness.grant(&mut look);
    }
    make_wearable(&mut look);
    look
}

/// Settles what cannot be worn together.
fn make_wearable(Look { top, .. }: &mut Look) {
    if top.hem == Hem::Shirtless {
        (top.sleeves, top.neck) = (0.0, Neck::Crew);
    }
    top.hem = match (top.layer, top.hem) {
        (Layer::Dungarees | Layer::Braces | Layer::Apron, Hem::Loose) => Hem::Tucked,
        (_, hem) => hem,
    };
}

struct Dresser<'a> {
    wardrobe: &'a Wardrobe,
    fashion: &'a Fashion,
    chances: &'a Chances,
    traits: &'a Traits,
    rolls: Rng,
}

impl Dresser<'_> {
    fn look(mut self) -> Look {
        let complexion = self.wardrobe.complexions.pick(&mut self.rolls);
        let mut top = self.top();
        let bottom = self.bottom(&top);
        let is_dress = bottom.fabric == top.fabric && top.layer == Layer::None;
        if is_dress && top.neck != Neck::Hood {
            top.hem = Hem::Tucked;
        }
        if top.layer == Layer::Dungarees {
            top.layer_colour = bottom.fabric.ground;
        }
        Look {
            build: self.build(),
            skin: complexion.skins.pick(&mut self.rolls),
            head: self.head(complexion),
            shoes: self.shoes(),
            kit: self.kit(&top),
            top,
            bottom,
            seed: self.rolls.between(0.0, 50.0),
        }
    }

    fn build(&mut self) -> Build {
        let Traits { height, age, fitness, woman, .. } = *self.traits;
        let settled = ramp(25.0, 60.0, age) * (1.0 - 0.6 * fitness);
        let weight = self.rolls.share().powf(2.2 + 2.0 * fitness - 1.5 * settled);
        let paunchy = if woman { 0.45 } else { 1.0 };
        Build {
            scale: height / MODEL_HEIGHT,
            curves: self.by_sex((0.7, 1.0), (0.0, 0.2)),
            weight,
            belly: paunchy * ramp(0.4, 1.3, weight + 0.6 * settled),
            brawn: fitness * self.rolls.between(0.4, 1.0),
        }
    }

    fn head(&mut self, complexion: &Complexion) -> Head {
        let (wardrobe, age) = (self.wardrobe, self.traits.age);
        let hair = self.hair(complexion);
        let natural = complexion.hair.pick(&mut self.rolls);
        let greyed = natural.mixed(wardrobe.grey, ramp(GREYING.0, GREYING.1, age));
        let dyed = self.has(wardrobe.dyed).then(|| wardrobe.dyes.pick(&mut self.rolls));
        let wrinkles = ramp(WRINKLING.0, WRINKLING.1, age);
        let hat = *wardrobe.hats.pick(&mut self.rolls);
        Head {
            hair,
            hair_colour: dyed.unwrap_or(greyed),
            parting: self.rolls.between(-0.5, 0.5),
            fringe: self.has(self.chances.fringe),
            length: self.by_sex((0.0, 0.7), (0.1, 1.0)),
            jaw: self.by_sex((0.0, 0.4), (0.3, 1.0)),
            nose: self.by_sex((0.0, 0.5), (0.2, 1.0)),
            nostrils: self.by_sex((0.0, 0.6), (0.2, 1.0)),
            ears: self.rolls.share() * self.by_sex((0.0, 0.5), (0.2, 1.0)),
            eyes: complexion.eyes.pick(&mut self.rolls),
            eye_size: self.by_sex((0.4, 1.0), (0.0, 0.7)),
            brows: self.by_sex((0.0, 0.35), (0.35, 0.9)),
            lips: self.by_sex((0.4, 1.0), (0.0, 0.6)),
            freckles: self.share_if(complexion.freckles),
            ruddy: self.rolls.share().powi(3) * (0.3 + 0.7 * wrinkles),
            wrinkles,
            makeup: self.share_if(self.chances.makeup),
            beard: *self.fashion.beards.pick(&mut self.rolls),
            glasses: *wardrobe.glasses.pick(&mut self.rolls),
            earrings: self.has(self.chances.earrings),
            hat: if hair.takes_hat() { hat } else { Hat::None },
            hat_colour: self.any_colour(),
        }
    }

    fn hair(&mut self, complexion: &Complexion) -> Hair {
        if !self.traits.woman && self.rolls.chance(0.6 * ramp(35.0, 70.0, self.traits.age)) {
            return Hair::Receding;
        }
        if self.has(complexion.curls) {
            return self.one_of([Hair::Afro, Hair::Locs, Hair::Curls]);
        }
        *self.fashion.hair.pick(&mut self.rolls)
    }

    fn top(&mut self) -> Top {
        let chances = self.chances;
        let (bright, neutral) = (self.bright(), self.neutral());
        let (ground, accent) =
            if self.rolls.chance(0.6) { (bright, neutral) } else { (neutral, bright) };
        let pattern = *self.wardrobe.patterns.pick(&mut self.rolls);
        let sleeves = *self.fashion.sleeves.pick(&mut self.rolls);
        let (neck, layer) = (self.neck(sleeves), self.layer());
        let plain = pattern == Pattern::Plain;
        let shirt = Top {
            fabric: Fabric { ground, accent, pattern },
            sleeves,
            neck,
            hem: Hem::Loose,
            layer,
            layer_colour: if layer == Layer::Jacket { accent } else { self.trouser_colour() },
            emblem: Emblem::None,
            piping: false,
        };
        if layer == Layer::Jacket {
            let (sleeves, neck) =
                (self.one_of([0.35, 0.7, 0.96]), self.one_of([Neck::Crew, Neck::Scoop]));
            return Top { sleeves, neck, piping: plain && self.has(chances.piping), ..shirt };
        }
        let hems = [
            (chances.shirtless, Hem::Shirtless),
            (chances.cropped, Hem::Cropped),
            (chances.tucked, Hem::Tucked),
        ];
        let stay_on = self.wardrobe.shirts_stay_on;
        let is_banned = |hem| hem == Hem::Shirtless && stay_on;
        let hem = self.first_of(hems).filter(|it| neck != Neck::Hood && !is_banned(*it));
        let hem = hem.unwrap_or(Hem::Loose);
        let emblem = self.one_of([Emblem::Sun, Emblem::Bolt]);
        let printed = plain && neck != Neck::Collar && self.has(chances.emblem);
        Top { hem, emblem: if printed { emblem } else { Emblem::None }, ..shirt }
    }

    fn neck(&mut self, sleeves: f32) -> Neck {
        let Chances { hood, collar, vee, .. } = *self.chances;
        match sleeves {
            0.0 => Neck::Scoop,
            0.6.. if self.has(hood) => Neck::Hood,
            _ => self.first_of([(collar, Neck::Collar), (vee, Neck::Vee)]).unwrap_or(Neck::Crew),
        }
    }

    fn layer(&mut self) -> Layer {
        let Chances { jacket, waistcoat, dungarees, braces, .. } = *self.chances;
        let layers = [
            (jacket, Layer::Jacket),
            (waistcoat, Layer::Waistcoat),
            (dungarees, Layer::Dungarees),
            (braces, Layer::Braces),
        ];
        self.first_of(layers).unwrap_or(Layer::None)
    }

    fn bottom(&mut self, top: &Top) -> Bottom {
        let trousers = Bottom {
            fabric: Fabric::plain(self.trouser_colour()),
            length: *self.fashion.legs.pick(&mut self.rolls),
            flare: self.rolls.share().powi(2),
            skirt: false,
            piping: false,
            pockets: false,
        };
        if top.layer != Layer::Dungarees && self.has(self.chances.skirt) {
            // In the top's own fabric it makes a dress.
            let fabric = if self.rolls.bool() { top.fabric } else { Fabric::plain(self.bright()) };
            let length = self.rolls.between(0.36, 0.8);
            return Bottom { fabric, length, skirt: true, ..trousers };
        }
        let piping = self.has(self.chances.piping);
        let pockets = !piping && trousers.length > 0.35 && self.has(self.chances.pockets);
        let ground = trousers.fabric.ground;
        let patched = Fabric { accent: ground.tinted(Vec3::splat(0.78)), ..trousers.fabric };
        let fabric = if pockets { patched } else { trousers.fabric };
        Bottom { fabric, piping, pockets, ..trousers }
    }

    fn shoes(&mut self) -> Shoes {
        let Chances { boots, wellies, sandals, barefoot, .. } = *self.chances;
        let kinds = [
            (boots, Footwear::Boots),
            (wellies, Footwear::Wellies),
            (sandals, Footwear::Sandals),
            (barefoot, Footwear::Barefoot),
        ];
        let kind = self.first_of(kinds).unwrap_or(Footwear::Trainers);
        let colour = self.wardrobe.shoes.pick(&mut self.rolls);
        Shoes { kind, colour: if kind == Footwear::Wellies { self.bright() } else { colour } }
    }

    fn kit(&mut self, top: &Top) -> Kit {
        let chances = self.chances;
        let open_neck = !matches!(top.neck, Neck::Collar | Neck::Hood);
        let warm = top.sleeves < 0.5 && top.layer == Layer::None;
        Kit {
            bag: self.has(chances.bag).then(|| self.bright()),
            neckerchief: (open_neck && self.has(chances.neckerchief)).then(|| self.bright()),
            tied: (warm && self.has(chances.tied)).then(|| self.any_colour()),
            necklace: open_neck && self.has(chances.necklace),
            tattoo: self.has(chances.tattoo),
            rucksack: self.bright(),
            mat: self.any_colour(),
            drink: *self.wardrobe.drinks.pick(&mut self.rolls),
            food: *self.wardrobe.foods.pick(&mut self.rolls),
        }
    }

    fn has(&mut self, chance: Chance) -> bool {
        chance.comes_up(&mut self.rolls)
    }

    /// The first whose chance comes up.
    fn first_of<T, const N: usize>(&mut self, choices: [(Chance, T); N]) -> Option<T> {
        choices.into_iter().find(|(chance, _)| self.has(*chance)).map(|(_, choice)| choice)
    }

    fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.rolls.u32(..N as u32) as usize]
    }

    fn share_if(&mut self, chance: Chance) -> f32 {
        if self.has(chance) { self.rolls.share() } else { 0.0 }
    }

    fn by_sex(&mut self, women: (f32, f32), men: (f32, f32)) -> f32 {
        self.rolls.within(if self.traits.woman { women } else { men })
    }

    fn bright(&mut self) -> Colour {
        self.wardrobe.brights.pick(&mut self.rolls)
    }

    fn neutral(&mut self) -> Colour {
        self.wardrobe.neutrals.pick(&mut self.rolls)
    }

    fn trouser_colour(&mut self) -> Colour {
        self.wardrobe.trousers.pick(&mut self.rolls)
    }

    fn any_colour(&mut self) -> Colour {
        if self.rolls.chance(0.65) { self.bright() } else { self.neutral() }
    }
}
