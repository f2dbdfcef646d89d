//! `palettes.json`: the colours of each hour and weather.

use bytemuck::{Pod, Zeroable};
use content::{Catalog, Content, ContentError, Fault, Id, between, require};
use glam::{FloatExt, Vec3};
use serde::{Deserialize, Deserializer, de};

/// All of it is `f32`, so that it blends as one list of numbers.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Pod, Zeroable)]
#[serde(deny_unknown_fields)]
pub struct Palette {
    pub sky_top: Colour,
    pub sky_middle: Colour,
    pub sky_horizon: Colour,
    pub sky_glow: Colour,
    pub cloud_light: Colour,
    pub cloud_middle: Colour,
    pub cloud_shade: Colour,
    /// Multiplies a lit pigment; at night it is the moon's.
    pub sun: Colour,
    /// Multiplies a shaded pigment.
    pub shade: Colour,
    /// The shade on undersides.
    pub bounce: Colour,
    /// The shade indoors.
    pub room: Colour,
    /// The darkest colour of the picture.
    pub shadow: Colour,
    pub haze: Colour,
    pub ink: Colour,
    pub smoke: Colour,
    pub sun_strength: f32,
    /// Metres of air that hide half of a thing.
    pub haze_distance: f32,
    /// Whether windows and bulbs glow, from 0 to 1.
    pub lamps_on: f32,
    /// How much their light counts against the sky's.
    pub lamp_strength: f32,
    pub stars: f32,
    /// 0 for heaped clouds lit from above, 1 for long ones lit from below.
    pub streaks: f32,
}

/// Display values from 0 to 1, written as `#rrggbb`.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Colour(pub Vec3);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Palettes {
    /// The clear sky before and after noon, by the sun's height in degrees.
    rising: Vec<(f32, Id<Palette>)>,
    setting: Vec<(f32, Id<Palette>)>,
    pub overcast: DayAndNight,
    pub storm: DayAndNight,
    pub fog: DayAndNight,
    palettes: Catalog<Palette>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayAndNight {
    day: Id<Palette>,
    night: Id<Palette>,
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let is_code = |digits: &&str| digits.len() == 6 && !digits.starts_with('+');
        let code =
            text.strip_prefix('#').filter(is_code).and_then(|it| u32::from_str_radix(it, 16).ok());
        let code = code.ok_or_else(|| de::Error::custom("a colour must be written as #rrggbb"))?;
        let [_, red, green, blue] = code.to_be_bytes().map(f32::from);
        Ok(Self(Vec3::new(red, green, blue) / 255.0))
    }
}

impl Palette {
    pub fn blended(mut self, other: &Self, share: f32) -> Self {
        // Haze grows with one over its distance, so that is what must blend evenly.
        let density = self.haze_distance.recip().lerp(other.haze_distance.recip(), share);
        let theirs: &[f32] = bytemuck::cast_slice(std::slice::from_ref(other));
        let mine: &mut [f32] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut self));
        for (value, target) in mine.iter_mut().zip(theirs) {
            *value = value.lerp(*target, share);
        }
        Self { haze_distance: density.recip(), ..self }
    }

    fn check(&self) -> Result<(), Fault> {
        between(self.sun_strength, "sun_strength", 0.0, 2.0)?;
        between(self.lamp_strength, "lamp_strength", 0.0, 2.0)?;
        between(self.haze_distance, "haze_distance", 1.0, 10_000.0)?;
        let shares =
            [("lamps_on", self.lamps_on), ("stars", self.stars), ("streaks", self.streaks)];
        shares.into_iter().try_for_each(|(field, share)| between(share, field, 0.0, 1.0))
    }
}

impl Palettes {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        content.read("palettes.json", Self::check)
    }

    /// The clear sky with the sun `height` degrees up. `afternoon` runs from 0 to 1.
    pub fn clear(&self, height: f32, afternoon: f32) -> Palette {
        self.along(&self.rising, height).blended(&self.along(&self.setting, height), afternoon)
    }

    /// A weather's colours. `daylight` runs from 0 to 1.
    pub fn weather(&self, DayAndNight { day, night }: DayAndNight, daylight: f32) -> Palette {
        self.palettes[night].blended(&self.palettes[day], daylight)
    }

    fn along(&self, keys: &[(f32, Id<Palette>)], height: f32) -> Palette {
        let next = keys.partition_point(|(key, _)| *key < height).clamp(1, keys.len() - 1);
        let ((low, below), (high, above)) = (keys[next - 1], keys[next]);
        let share = f32::inverse_lerp(low, high, height).clamp(0.0, 1.0);
        self.palettes[below].blended(&self.palettes[above], share)
    }

    fn check(&self) -> Result<(), Fault> {
        self.palettes.check(Palette::check).map_err(|fault| fault.within("palettes"))?;
        let known = |id, field: &str| self.palettes.find(id, field).map(|_| ());
        for (field, keys) in [("rising", &self.rising), ("setting", &self.setting)] {
            let rises = keys.len() >= 2 && keys.is_sorted_by(|low, high| low.0 + 0.1 < high.0);
            require(rises, field, "hold two heights or more, each above the one before")?;
            for (height, id) in keys {
                between(*height, field, -90.0, 90.0).and(known(*id, field))?;
            }
        }
        let weathers = [("overcast", self.overcast), ("storm", self.storm), ("fog", self.fog)];
        weathers.into_iter().try_for_each(|(field, DayAndNight { day, night })| {
            known(day, "day").and(known(night, "night")).map_err(|fault| fault.within(field))
        })
    }
}
