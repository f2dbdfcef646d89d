//! An organiser's plan: how many come, what is hired and where it stands, and what is done without.

use std::collections::BTreeSet;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Facility;
use super::annex::Frontage;
use crate::catalog::Id;
use crate::error::{Fault, require};
use crate::festival::Provision;
use crate::plot::Plot;
use crate::site::{Prop, Purpose, Zone};
use crate::{Content, MOST_GUESTS};

const MOST_ROWS: usize = 400;
/// Metres that a row keeps from anything else, so that people get round it.
const GAP: f32 = 2.5;
/// Metres before a row at which its queue begins.
const QUEUE_HEAD: f32 = 2.2;
/// Metres by which the usual plan moves on along a frontage, when something is in the way.
const SHIFT: f32 = 2.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub guests: u32,
    #[serde(default)]
    pub rows: Vec<Row>,
    #[serde(default)]
    pub lacks: BTreeSet<Provision>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub of: Id<Facility>,
    pub at: Vec2,
    /// In degrees, like a prop's.
    #[serde(default)]
    pub turn: f32,
}

/// Why a row cannot stand somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Misfit {
    OffTheGrounds,
    OnAFloor,
    OnARoad,
    Taken,
}

impl Row {
    pub fn plot(&self, content: &Content) -> Plot {
        let size = content.grounds.facilities[self.of].size(content);
        Plot::new(self.at, size, self.turn.to_radians())
    }

    /// With the ground that stays free before it.
    pub fn footprint(&self, content: &Content) -> Plot {
        let (plot, apron) = (self.plot(content), content.grounds.facilities[self.of].apron);
        plot.part(Vec2::Y * apron / 2.0, plot.size + Vec2::Y * apron)
    }

    /// Among others, on a site that has grown and has no rows yet. Trees of the forest and tents make way.
    pub fn misfit(&self, others: &[Self], grown: &Content) -> Option<Misfit> {
        let (site, whole) = (&grown.site, self.footprint(grown));
        let own = self.plot(grown).grown(GAP - 0.1);
        let (least, most) = whole.bounds();
        let of_prop = |it: &Prop| {
            let kind = &grown.things[it.kind];
            let size = Vec2::new(kind.size.x * f32::from(it.count), kind.size.z);
            (kind.solid || kind.roofed).then(|| Plot::new(it.at, size, it.turn.to_radians()))
        };
        let lines = site.hedges.iter().map(|it| &it.points[..]);
        let lines = lines.chain(site.props.values().map(|it| &it.queue[..]));
        let fixed = (site.buildings.values().map(|it| it.plot))
            .chain(site.stages.iter().map(|it| it.plot.grown(it.dome.unwrap_or(0.0) / 2.0)))
            .chain(site.props.values().filter_map(of_prop))
            .chain(site.plants.iter().map(|it| Plot::new(it.at, Vec2::ONE, 0.0)))
            .chain(site.ponds.iter().map(|it| Plot::new(it.at, Vec2::splat(2.0 * it.radius), 0.0)))
            .chain(lines.flat_map(|points| stretches(points, 2.0)));
        let is_in_the_way = |it: Plot| it.overlaps(&own) || it.overlaps(&whole);
        let mut fixed = fixed.filter(|it| it.at.distance(whole.at) < 100.0);
        let crosses = |other: &Self| {
            other.footprint(grown).overlaps(&own) || other.plot(grown).overlaps(&whole)
        };
        let is_kept_free = |it: &Zone| matches!(it.purpose, Purpose::Dance(_) | Purpose::Arrival);
        let roads = site.roads.values().filter(|it| it.width > 3.0);
        if !site.grounds.contains(least) || !site.grounds.contains(most) {
            Some(Misfit::OffTheGrounds)
        } else if site.zones.values().any(|it| is_kept_free(it) && it.plot.overlaps(&own)) {
            Some(Misfit::OnAFloor)
        } else if roads.flat_map(|it| stretches(&it.points, it.width)).any(|it| it.overlaps(&own)) {
            Some(Misfit::OnARoad)
        } else {
            (fixed.any(is_in_the_way) || others.iter().any(crosses)).then_some(Misfit::Taken)
        }
    }

    fn furnish(&self, number: usize, content: &mut Content) {
        let (facility, plot) = (content.grounds.facilities[self.of].clone(), self.plot(content));
        let (whole, name) = (self.footprint(content), format!("{}-{number}", self.of));
        let (site, kind) = (&mut content.site, &content.things[facility.kind]);
        let prop = Prop::plain(facility.kind, self.at, self.turn);
        site.forest.clearings.push(whole.grown(2.0 * GAP));
        if facility.apart > 0.0 {
            for unit in 0..facility.units {
                let share = (f32::from(unit) + 0.5) / f32::from(facility.units);
                let at = plot.point(Vec2::new(share, 0.5));
                site.props.set(Id::new(&format!("{name}-{unit}")), Prop { at, ..prop.clone() });
            }
        } else {
            let out = [QUEUE_HEAD, facility.apron].map(|it| Vec2::Y * (plot.half().y + it));
            let queue = out.map(|it| plot.to_world(it)).into();
            site.props.set(Id::new(&name), Prop { count: facility.units, queue, ..prop });
        }
        if kind.safe {
            let holds = Some(u32::from(facility.units) * kind.capacity() as u32);
            site.zones.set(Id::new(&name), Zone { plot: whole, purpose: Purpose::Coaches, holds });
        }
    }
}

fn stretches(points: &[Vec2], width: f32) -> impl Iterator<Item = Plot> {
    points.windows(2).map(move |ends| Plot::between(ends[0], ends[1], width))
}

impl Plan {
    /// By the planners' figures. Each sort of row is shared out over the frontages in turn.
    pub fn usual(guests: u32, content: &Content) -> Self {
        let mut plan = Self { guests, ..Self::default() };
        let frontages = content.annexes_for(guests).flat_map(|it| &it.frontages);
        let mut frontages = Vec::from_iter(frontages.map(|it| (it, 0.0)));
        if frontages.is_empty() {
            return plan;
        }
        let grown = content.grown_for(guests);
        let mut due = Vec::new();
        for (id, Facility { serves, beyond, .. }) in content.grounds.facilities.iter() {
            let rows = guests.saturating_sub(*beyond).div_ceil(*serves);
            due.extend((0..rows).map(|row| (f64::from(row) / f64::from(rows), id)));
        }
        due.sort_by(|one, other| one.0.total_cmp(&other.0));
        for (_, of) in due {
            let has_some = |it: &Frontage| {
                let line = Plot::between(it.from, it.to, 1.0);
                plan.rows.iter().filter(|row| row.of == of && line.contains(row.at)).count()
            };
            let share =
                |(it, used): &(&Frontage, f32)| (100.0 * used / it.from.distance(it.to)) as u32;
            let mut order = Vec::from_iter(0..frontages.len());
            order.sort_by_cached_key(|it| (has_some(frontages[*it].0), share(&frontages[*it])));
            let row =
                order.into_iter().find_map(|it| plan.next_along(&mut frontages[it], of, &grown));
            plan.rows.extend(row);
        }
        plan
    }

    fn next_along(
        &self,
        (frontage, used): &mut (&Frontage, f32),
        of: Id<Facility>,
        grown: &Content,
    ) -> Option<Row> {
        frontage.of.contains(&of).then_some(())?;
        let (way, length) = (frontage.to - frontage.from).normalize_and_length();
        let (width, front) = (grown.grounds.facilities[of].size(grown).x, way.perp());
        let turn = front.x.atan2(front.y).to_degrees();
        let starts = (0..).map(|step| *used + SHIFT * step as f32);
        let (start, row) = (starts.take_while(|it| it + width <= length))
            .map(|start| (start, Row { of, at: frontage.from + way * (start + width / 2.0), turn }))
            .find(|(_, row)| row.misfit(&self.rows, grown).is_none())?;
        *used = start + width + GAP;
        Some(row)
    }

    pub fn price_of(&self, provision: Provision, content: &Content) -> u32 {
        let (euros, each) = content.grounds.provisions.get(&provision).copied().unwrap_or_default();
        (euros + each * self.guests as f32) as u32
    }

    /// In euros, like the budget.
    pub fn cost(&self, content: &Content) -> u64 {
        let rows = self.rows.iter().filter_map(|it| content.grounds.facilities.get(it.of));
        let provided = Provision::all().filter(|it| !self.lacks.contains(it));
        let prices = rows.map(|it| it.euros).chain(provided.map(|it| self.price_of(it, content)));
        prices.map(u64::from).sum()
    }

    pub fn budget(guests: u32, content: &Content) -> u64 {
        let (times, more) = content.grounds.budget;
        (times * Self::usual(guests, content).cost(content) as f32 + more) as u64 / 100 * 100
    }

    /// For a new game. One that is under way keeps its plan, whatever becomes of the prices.
    pub fn check_budget(&self, content: &Content) -> Result<(), Fault> {
        let (cost, budget) =
            (self.cost(content), Self::budget(self.guests.min(MOST_GUESTS), content));
        let must = format_args!("cost at most the budget of {budget} euros, not {cost}");
        require(cost <= budget, "rows", must)
    }

    /// For a save, which outlives changes to the site. Returns how many rows had to go.
    pub fn drop_misfits(&mut self, content: &Content) -> usize {
        let (grown, rows) = (content.grown_for(self.guests), std::mem::take(&mut self.rows));
        for row in rows.iter().take(MOST_ROWS) {
            let is_known = grown.grounds.facilities.get(row.of).is_some();
            if is_known && row.misfit(&self.rows, &grown).is_none() {
                self.rows.push(*row);
            }
        }
        rows.len() - self.rows.len()
    }

    pub(super) fn check(&self, grown: &Content) -> Result<(), Fault> {
        require(self.guests <= MOST_GUESTS, "guests", format_args!("be at most {MOST_GUESTS}"))?;
        require(self.rows.len() <= MOST_ROWS, "rows", format_args!("hold at most {MOST_ROWS}"))?;
        self.rows.iter().enumerate().try_for_each(|(number, row)| {
            let field = format!("rows[{number}]");
            grown.grounds.facilities.find(row.of, &field)?;
            require(row.turn.abs() <= 360.0, &field, "be turned by -360 to 360")?;
            let must = match row.misfit(&self.rows[..number], grown) {
                None => return Ok(()),
                Some(Misfit::OffTheGrounds) => "lie within the grounds",
                Some(Misfit::OnAFloor) => "keep off the dance floors and the gates",
                Some(Misfit::OnARoad) => "keep off the roads",
                Some(Misfit::Taken) => "keep clear of what stands there",
            };
            require(false, &field, must)
        })
    }

    pub(super) fn furnish(&self, content: &mut Content) {
        let is_lacked = |it: &Prop| it.when.needs.is_some_and(|it| self.lacks.contains(&it));
        content.site.props.retain(|_, prop| !is_lacked(prop));
        self.rows.iter().enumerate().for_each(|(number, row)| row.furnish(number, content));
    }
}
