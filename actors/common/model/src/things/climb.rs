//! Somebody on a ladder. The whole way from the ground to the top is one number, its progress,
//! which grows by one with each rung; the way down is the same backwards.

use content::{Content, Ladder, Opening};
use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use super::Things;
use super::item::{Item, ItemId};
use super::ladder::{Stand, eased};
use super::link::Part;
use crate::clock::Tick;
use crate::roster::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Climb {
    pub progress: f32,
    /// By how much that grows each second.
    pub pace: f32,
    /// The progress at which they can next stop.
    pub goal: f32,
    /// Set while they go all the way by themselves.
    pub bound: Option<Bound>,
    /// Where they stand before it, and beyond its top.
    pub ends: [Vec3; 2],
    /// When their one hand last slipped.
    pub slipped: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    Up,
    Down,
}

/// How the top is left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leaving {
    /// Round the rail on the left, at 1, or on the right, at -1.
    Round(f32),
    /// Straight on, by way of one more rung.
    Over(u8),
}

/// The way up one ladder.
#[derive(Clone, Copy, Debug)]
pub struct Ascent {
    pub stand: Stand,
    pub ladder: Ladder,
    /// From the middle of one rail to the other's.
    pub width: f32,
    /// Shut, and as it stands.
    lengths: [f32; 2],
    /// The highest rung on which somebody can stay.
    pub last: u8,
    pub leaving: Option<Leaving>,
}

impl Ascent {
    /// The progress that it takes to get hold of the rungs, and to come to rest at the top.
    pub const GRASPING: f32 = 1.0;
    pub const SETTLING: f32 = 1.0;
    /// Metres by which the rails must stick up for a climber to go round them.
    pub const HORNS: f32 = 0.3;

    pub fn of(item: &Item, content: &Content) -> Option<Self> {
        /// Metres of ladder that the hands need above the feet.
        const HANDHOLD: f32 = 0.75;
        const RAIL: f32 = 0.04;
        let kind = &content.items[item.kind];
        let (stand, ladder) = item.stand.zip(kind.ladder)?;
        let spreads = ladder.opening == Opening::Spreads;
        let long = if spreads { ladder.length } else { ladder.size(kind.size, stand.open).y };
        let lengths = [kind.size.y, long];
        let along = |point: Vec3| (point.y - stand.foot.y) / stand.angle.sin();
        let highest = match stand.rest {
            _ if spreads => long - 1.9 * ladder.spacing,
            rest => rest.map_or(long, along).min(long - HANDHOLD),
        };
        let highest = highest.min(stand.headroom);
        let is_even = |it: &u8| ladder.rung(*it, lengths) > (f32::from(*it) - 0.4) * ladder.spacing;
        let rungs = (1..=ladder.rungs()).take_while(is_even);
        let last = rungs.take_while(|it| ladder.rung(*it, lengths) <= highest).last().unwrap_or(1);
        let over = Leaving::Over(ladder.rungs().min(last + 2));
        let leaving = stand.exit.map(|_| stand.side_left_by().map_or(over, Leaving::Round));
        Some(Self { stand, ladder, width: kind.size.x - RAIL, lengths, last, leaving })
    }

    /// Metres from its foot.
    pub fn rung(&self, number: u8) -> f32 {
        self.ladder.rung(number.min(self.ladder.rungs()), self.lengths)
    }

    /// The progress at which the upper foot is on a rung.
    pub fn at_rung(number: u8) -> f32 {
        Self::GRASPING + f32::from(number)
    }

    pub fn top(&self) -> f32 {
        Self::at_rung(self.last)
    }

    /// The progress at which they stand beyond the top, if it leads anywhere.
    pub fn end(&self) -> Option<f32> {
        let steps = |leaving| if matches!(leaving, Leaving::Round(_)) { 3.2 } else { 4.6 };
        self.leaving.map(|leaving| self.top() + steps(leaving) + Self::SETTLING)
    }

    /// The next progress, up or down from another, at which somebody can stop or is off it.
    pub fn stop_after(&self, progress: f32, bound: Bound) -> f32 {
        let (lowest, top) = (Self::at_rung(1), self.top());
        match bound {
            Bound::Up if progress >= top => self.end().unwrap_or(top),
            Bound::Up => (progress.floor() + 1.0).max(lowest),
            Bound::Down if progress <= lowest => 0.0,
            Bound::Down => (progress.ceil() - 1.0).min(top),
        }
    }

    /// Where the body counts as standing.
    pub fn feet(&self, climb: &Climb) -> Vec3 {
        let out = Stand::STANCE * self.stand.outwards.extend(0.0).xzy();
        let rungs = (climb.progress.min(self.top()) - Self::GRASPING - 0.5).max(0.0);
        let on_it = self.stand.point(rungs * self.ladder.spacing) + out;
        let on_it =
            climb.ends[0].lerp(on_it, eased(Self::GRASPING, Self::at_rung(1), climb.progress));
        self.end().map_or(on_it, |end| {
            let over = |from, to| eased(self.top() + from, end - to, climb.progress);
            let height = on_it.y + (climb.ends[1].y - on_it.y) * over(0.0, 1.5 * Self::SETTLING);
            on_it.lerp(climb.ends[1], over(0.6, Self::SETTLING)).with_y(height)
        })
    }
}

impl Climb {
    /// Whether they stay where they are until they are steered.
    pub fn is_at_rest(&self) -> bool {
        self.progress == self.goal && self.bound.is_none()
    }
}

impl Things {
    /// Whether somebody is moving on a ladder, putting one up or taking one down.
    pub fn is_busy_with_a_ladder(&self, who: PersonId) -> bool {
        let stand = self.hold_of(who).and_then(|(id, _)| self.items.get(id)?.stand);
        stand.is_some_and(|stand| stand.handling.is_some())
            || self.climb_of(who).is_some_and(|(_, climb)| !climb.is_at_rest())
    }

    /// The ladder that somebody is on, and how far they have got.
    pub fn climb_of(&self, who: PersonId) -> Option<(ItemId, &Climb)> {
        let climb = self.climbs.get(&who)?;
        let (id, _) = self.hold_of(who).filter(|(_, hold)| hold.part == Part::Climbs)?;
        Some((id, climb))
    }

    /// Whoever has a part in an item.
    pub fn who_has(&self, part: Part, id: ItemId) -> Option<PersonId> {
        self.links.get(&id)?.holds.iter().find(|hold| hold.part == part).map(|hold| hold.who)
    }
}
