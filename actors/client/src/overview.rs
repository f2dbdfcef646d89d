//! The organiser's view: the grounds from above, with a page on each side of the festival.

mod aerial;
mod heat;
mod pages;
mod planner;
mod review;
mod steering;
#[cfg(test)]
mod tests;

use glam::Vec2;
use model::{PersonId, Snapshot};

use self::aerial::Aerial;
use self::heat::Heat;
use self::pages::Listing;
use self::planner::Draft;
use crate::table::{Cursor, Table};

/// Pixels from a guest within which a click picks them.
const PICKING: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Leaf {
    #[default]
    Crowd,
    Queues,
    Litter,
    Complaints,
    Review,
    Plan,
}

#[derive(Default)]
pub struct Overview {
    leaf: Leaf,
    aerial: Aerial,
    cursor: Cursor,
    /// In pixels, like the picture's size.
    pointer: Vec2,
    size: Vec2,
    followed: Option<PersonId>,
    draft: Option<Draft>,
    heat: Heat,
    /// What needs a snapshot to mean something.
    asked: Vec<Ask>,
    has_ended: bool,
}

#[derive(Clone, Copy)]
enum Ask {
    Click,
    Confirm,
    Turn,
    Adjust(i8),
}

/// All that the HUD shows of it. Places are in pixels.
#[derive(PartialEq)]
pub struct Survey {
    pub leaves: Vec<Leaf>,
    pub open: Leaf,
    pub table: Table,
    pub blots: Vec<Blot>,
    pub flags: Vec<Flag>,
}

#[derive(PartialEq)]
pub struct Blot {
    pub corners: [Vec2; 4],
    pub paint: Paint,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    /// From 0, harmless, to 1.
    Heat(f32),
    Planned,
    Fits,
    Misfit,
}

#[derive(PartialEq)]
pub struct Flag {
    pub at: Vec2,
    pub text: String,
    pub is_marked: bool,
}

impl Leaf {
    const ALL: [Self; 6] =
        [Self::Crowd, Self::Queues, Self::Litter, Self::Complaints, Self::Review, Self::Plan];

    /// A story's festival is planned at the Herberge.
    fn all(snapshot: &Snapshot) -> Vec<Self> {
        Vec::from_iter(
            Self::ALL.into_iter().filter(|it| *it != Self::Plan || !snapshot.story.tale.is_told),
        )
    }

    pub fn text_key(self) -> &'static str {
        match self {
            Self::Crowd => "overview.crowd",
            Self::Queues => "overview.queues",
            Self::Litter => "overview.litter",
            Self::Complaints => "overview.complaints",
            Self::Review => "overview.review",
            Self::Plan => "overview.plan",
        }
    }
}

impl Overview {
    pub fn start_over(&mut self) {
        *self = Self::default();
    }

    pub fn camera(&self) -> content::Camera {
        self.aerial.camera()
    }

    fn turn_to(&mut self, leaf: Leaf) {
        if self.followed.is_some() {
            self.aerial.rise();
        }
        (self.leaf, self.cursor, self.followed) = (leaf, Cursor::default(), None);
    }

    fn listing(&self, snapshot: &Snapshot) -> Listing {
        match (self.followed, &self.draft) {
            (Some(who), _) => pages::guest(who, snapshot),
            (_, Some(draft)) if self.leaf == Leaf::Plan => draft.listing(self.cursor, snapshot),
            _ => pages::of(self.leaf, self.cursor, snapshot),
        }
    }

    fn pick(&self, snapshot: &Snapshot) -> Option<PersonId> {
        let guests =
            snapshot.world.bodies.iter().filter(|it| it.1.role.is_a_guest() && !it.1.hidden);
        let away = guests.filter_map(|(who, body)| {
            Some((
                who,
                self.aerial.pixel(body.feet + glam::Vec3::Y, self.size)?.distance(self.pointer),
            ))
        });
        away.filter(|it| it.1 < PICKING)
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|it| it.0)
    }

    pub fn survey(&mut self, snapshot: &Snapshot, size: Vec2) -> Survey {
        self.size = size;
        self.heat.follow(self.leaf, self.aerial.grain(), snapshot);
        let (Listing { table, places }, ground) =
            (self.listing(snapshot), &snapshot.world.space.ground);
        let pixel = |at: Vec2| self.aerial.pixel(glam::vec3(at.x, ground.land(at), at.y), size);
        let pointed = self.aerial.ground_at(self.pointer, size, ground);
        let draft = self.draft.iter().filter(|_| self.leaf == Leaf::Plan);
        let plots = self.heat.plots().chain(draft.flat_map(|it| it.plots(self.cursor, pointed)));
        let blots = plots.filter_map(|(plot, paint)| {
            let [a, b, c, d] =
                [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|it| pixel(plot.point(it)));
            let corners = [a?, b?, c?, d?];
            corners
                .iter()
                .any(|it| it.cmpge(Vec2::ZERO).all() && it.cmple(size).all())
                .then_some(Blot { corners, paint })
        });
        let flags = places.into_iter().filter_map(|it| {
            Some(Flag {
                at: pixel(it.at)?,
                is_marked: it.row.is_some() && it.row == table.marked,
                text: it.flag,
            })
        });
        let (blots, flags) = (blots.collect(), flags.collect());
        Survey {
            leaves: Leaf::all(snapshot),
            open: self.leaf,
            table: table.scrolled(),
            blots,
            flags,
        }
    }
}
