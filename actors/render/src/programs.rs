//! The programs of a frame, each in all its variants.

use std::collections::BTreeMap;

use gl::{Gl, GlError, Program, Recipe};

/// One kind of draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pass {
    ShadowSolid,
    ShadowFoliage,
    FireShadow,
    LampPool,
    Solid,
    DistantSolid,
    PassingSolid,
    Leaves,
    DistantLeaves,
    Grass,
    DistantGrass,
    Pond,
    Ground,
    Hills,
    Dome,
    SkyLights,
    Clouds,
    Finish,
    Stroke,
    Smoke,
    Flame,
    Beam,
    Glow,
    ThingShadow,
    Wisp,
    MarkFill,
    MarkLine,
    Bolt,
    Splash,
    Rain,
    Snow,
    Mist,
}

/// Something that costs every pixel, and is compiled out of the frames that do without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feature {
    Lamps,
    /// The campfire throws shadows.
    Fire,
    Wet,
    /// Poured water or mud is in view.
    Soaked,
    Overcast,
    /// The driver paints on the CPU.
    Software,
}

/// A pass, its vertex and fragment shader, the names that it defines, and the features that it has.
type Entry = (Pass, &'static str, &'static str, &'static str, &'static [Feature]);

const LAMPLIT: &[Feature] = &[Feature::Lamps, Feature::Fire];

const PASSES: [Entry; 32] = [
    (Pass::ShadowSolid, "shadow/solid", "shadow/solid", "", &[]),
    (Pass::ShadowFoliage, "shadow/foliage", "shadow/foliage", "", &[]),
    (Pass::FireShadow, "shadow/fire", "shadow/solid", "", &[]),
    (Pass::LampPool, "site/lamp_pool", "site/lamp_pool", "", &[]),
    (Pass::Solid, "site/solid", "site/solid", "", LAMPLIT),
    (Pass::DistantSolid, "site/solid", "site/solid", "DISTANT", &[Feature::Lamps]),
    (Pass::PassingSolid, "site/solid", "site/solid", "PASSING", LAMPLIT),
    (Pass::Leaves, "site/foliage", "site/foliage", "", &[Feature::Lamps]),
    (Pass::DistantLeaves, "site/foliage", "site/foliage", "DISTANT", &[Feature::Lamps]),
    (Pass::Grass, "site/foliage", "site/foliage", "ROOTED", &[Feature::Lamps]),
    (Pass::DistantGrass, "site/foliage", "site/foliage", "ROOTED DISTANT", &[Feature::Lamps]),
    (Pass::Pond, "site/pond", "site/pond", "", &[]),
    (
        Pass::Ground,
        "site/ground",
        "site/ground",
        "",
        &[Feature::Lamps, Feature::Fire, Feature::Wet, Feature::Soaked],
    ),
    (Pass::Hills, "site/hills", "site/hills", "", &[]),
    (Pass::Dome, "sky/dome", "sky/dome", "", &[Feature::Overcast]),
    (Pass::SkyLights, "sky/lights", "sky/lights", "", &[]),
    (Pass::Clouds, "sky/cloud", "sky/cloud", "", &[]),
    (Pass::Finish, "finish", "finish", "", &[Feature::Software]),
    (Pass::Stroke, "site/stroke", "site/stroke", "", &[]),
    (Pass::Smoke, "effects/ribbon", "effects/smoke", "SMOKE", &[]),
    (Pass::Flame, "effects/ribbon", "effects/flame", "FLAME", &[]),
    (Pass::Beam, "effects/ribbon", "effects/beam", "BEAM", &[]),
    (Pass::Glow, "effects/glow", "effects/glow", "", &[]),
    (Pass::ThingShadow, "things/shadow", "things/shadow", "", &[]),
    (Pass::Wisp, "things/wisp", "things/wisp", "", &[]),
    (Pass::MarkFill, "things/mark_fill", "things/mark_fill", "", &[]),
    (Pass::MarkLine, "things/mark_line", "things/mark_line", "", &[]),
    (Pass::Bolt, "site/stroke", "site/stroke", "BOLT", &[]),
    (Pass::Splash, "effects/splash", "effects/splash", "", &[]),
    (Pass::Rain, "effects/rain", "site/stroke", "", &[]),
    (Pass::Snow, "effects/snow", "effects/snow", "", &[]),
    (Pass::Mist, "effects/mist", "effects/mist", "", &[]),
];

/// A set of features, one bit each.
type Features = u8;

pub struct Programs {
    variants: BTreeMap<(Pass, Features), Program>,
    wanted: Features,
}

impl Feature {
    fn define(self) -> &'static str {
        match self {
            Self::Lamps => "LAMPS",
            Self::Fire => "FIRE",
            Self::Wet => "WET",
            Self::Soaked => "SOAKED",
            Self::Overcast => "OVERCAST",
            Self::Software => "SOFTWARE",
        }
    }

    fn bit(self) -> Features {
        1 << self as u8
    }
}

fn bits(features: &[Feature]) -> Features {
    features.iter().map(|feature| feature.bit()).sum()
}

fn variants() -> impl Iterator<Item = ((Pass, Features), Recipe)> {
    PASSES.into_iter().flat_map(|(pass, vertex, fragment, define, features)| {
        let subsets = (0..=bits(features)).filter(|subset| subset & !bits(features) == 0);
        subsets.map(move |subset| {
            let chosen = features.iter().filter(|feature| subset & feature.bit() != 0);
            let defines = define.split_whitespace().chain(chosen.map(|feature| feature.define()));
            let plain = Recipe::new(&format!("{vertex}.vert"), &format!("{fragment}.frag"));
            ((pass, subset), defines.fold(plain, Recipe::with))
        })
    })
}

impl Programs {
    /// Compiles every variant, so that nightfall does not stall a frame.
    pub fn new(gl: &Gl) -> Result<Self, GlError> {
        runtime::zone!("compile");
        let compiled = variants().map(|(key, recipe)| Ok((key, Program::new(gl, &recipe)?)));
        let wanted = if gl.is_software() { Feature::Software.bit() } else { 0 };
        Ok(Self { variants: compiled.collect::<Result<_, GlError>>()?, wanted })
    }

    /// Chooses whether the variants that [`Self::get`] gives have a feature.
    pub fn want(&mut self, feature: Feature, wanted: bool) {
        self.wanted = self.wanted & !feature.bit() | if wanted { feature.bit() } else { 0 };
    }

    pub fn get(&self, pass: Pass) -> &Program {
        let (.., features) = PASSES[pass as usize];
        &self.variants[&(pass, self.wanted & bits(features))]
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_passes() {
        assert!(PASSES.iter().enumerate().all(|(index, entry)| entry.0 as usize == index));
    }

    #[test]
    fn every_variant_is_strict_glsl_330() {
        let folder = tempfile::tempdir().unwrap();
        let files = ["stage.vert", "stage.frag"].map(|name| folder.path().join(name));
        let frame = variants().map(|(_, recipe)| recipe);
        for recipe in frame.chain(crate::textures::recipes()).chain(figures::recipes()) {
            for (file, text) in files.iter().zip(recipe.expand().unwrap()) {
                std::fs::write(file, text).unwrap();
            }
            let verdict = Command::new("glslangValidator").arg("-l").args(&files).output();
            let verdict = verdict.expect("glslangValidator, of the package glslang-tools, runs");
            let log = String::from_utf8_lossy(&verdict.stdout);
            assert!(verdict.status.success() && !log.contains("WARNING"), "{recipe:?}\n{log}");
        }
    }
}
