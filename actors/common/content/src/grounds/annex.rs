//! Land and buildings that the neighbours lend, once there are more guests than the farm holds.

use glam::Vec2;
use serde::Deserialize;

use super::Facility;
use crate::Content;
use crate::catalog::{Catalog, Id};
use crate::error::{Fault, require};
use crate::floors::Floor;
use crate::plot::Plot;
use crate::site::{Building, Door, Line, Patch, Prop, Road, Stage, Zone};

/// Metres round its land that guests may walk in.
const VERGE: f32 = 1.0;

/// Its entries are as in `site.json`. One with the name of an earlier one replaces that.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Annex {
    /// It opens for more guests than these.
    pub beyond: u32,
    /// Of the whole site, from now on.
    size: f32,
    /// It is cleared of forest, and becomes part of the grounds.
    land: Vec<Plot>,
    /// More of them, for buildings that stand already.
    doors: Catalog<Vec<Door>>,
    /// Props that make way.
    without: Vec<Id<Prop>>,
    /// So do the hedges that end in one of these.
    grubbed: Vec<Plot>,
    floors: Catalog<Floor>,
    stages: Vec<Stage>,
    zones: Catalog<Zone>,
    props: Catalog<Prop>,
    roads: Catalog<Road>,
    patches: Vec<Patch>,
    lines: Vec<Line>,
    pub(super) frontages: Vec<Frontage>,
}

/// A line along which the usual plan sets rows side by side. They face to its right.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frontage {
    pub from: Vec2,
    pub to: Vec2,
    pub of: Vec<Id<Facility>>,
}

impl Annex {
    pub(super) fn open(&self, content: &mut Content) {
        let site = &mut content.site;
        site.size = site.size.max(self.size);
        let bounds = self.land.iter().map(|it| it.grown(VERGE).bounds());
        let (least, most) =
            bounds.fold(site.grounds.bounds(), |all, it| (all.0.min(it.0), all.1.max(it.1)));
        site.grounds = Plot::new(least.midpoint(most), most - least, 0.0);
        site.forest.clearings.extend(&self.land);
        for (name, doors) in self.doors.iter() {
            let mut building = site.buildings[name.cast::<Building>()].clone();
            building.doors.extend(doors);
            site.buildings.set(name.cast(), building);
        }
        site.props.retain(|name, _| !self.without.contains(&name));
        let is_grubbed = |end: &Vec2| self.grubbed.iter().any(|it| it.contains(*end));
        site.hedges.retain(|it| !it.points.last().is_some_and(is_grubbed));
        site.props.extend(&self.props);
        site.zones.extend(&self.zones);
        site.roads.extend(&self.roads);
        site.stages.extend_from_slice(&self.stages);
        site.patches.extend_from_slice(&self.patches);
        site.lines.extend_from_slice(&self.lines);
        content.floors.extend(&self.floors);
    }

    /// What it adds to the site is checked as a part of that.
    pub(super) fn check(&self, content: &Content) -> Result<(), Fault> {
        self.floors.check(Floor::check).map_err(|it| it.within("floors"))?;
        for (name, _) in self.doors.iter().filter(|_| content.annexes_fit()) {
            content.site.buildings.find(name.cast(), "doors")?;
        }
        self.frontages.iter().try_for_each(|Frontage { from, to, of }| {
            let is_a_line = (1.0..=1e3).contains(&from.distance(*to));
            require(is_a_line, "frontages", "be 1 to 1,000 m long")?;
            of.iter().try_for_each(|it| content.grounds.facilities.find(*it, "frontages").map(drop))
        })
    }
}
