//! The uses that the site's things advertise, by the need that they meet.

use std::collections::BTreeMap;

use content::{Access, Content, Id, Need, Use};
use glam::Vec2;
use space::Fixture;

/// Seconds that a station stands empty while the next one walks up.
const CHANGEOVER: f32 = 4.0;
/// A free seat would be taken before anybody got there from further than this many metres.
const IN_SIGHT: f32 = 18.0;

#[derive(Clone, Copy)]
pub struct Amenity {
    pub fixture: Id<Fixture>,
    pub usage: Id<Use>,
    pub at: Vec2,
    pub appeal: f32,
    /// Seconds by which each person in the queue lengthens the wait.
    pub wait_each: f32,
    /// Metres from which it draws people.
    pub range: f32,
}

pub struct Amenities(BTreeMap<Need, Vec<Amenity>>);

impl Amenities {
    pub fn new(content: &Content) -> Self {
        let mut by_need: BTreeMap<Need, Vec<Amenity>> = BTreeMap::new();
        for (id, prop) in content.site.props.iter() {
            let kind = &content.things[prop.kind];
            let stations = kind.places.len() as f32 * f32::from(prop.count);
            let range = if kind.access == Access::FirstCome { IN_SIGHT } else { f32::MAX };
            for &usage in &kind.uses {
                let Use { need, appeal, seconds, .. } = content.uses[usage];
                let wait_each = (seconds + CHANGEOVER) / stations;
                let (fixture, at) = (id.cast(), prop.at);
                let amenity = Amenity { fixture, usage, at, appeal, wait_each, range };
                by_need.entry(need).or_default().push(amenity);
            }
        }
        Self(by_need)
    }

    pub fn by_need(&self) -> impl Iterator<Item = (Need, &[Amenity])> {
        self.0.iter().map(|(need, amenities)| (*need, amenities.as_slice()))
    }
}
