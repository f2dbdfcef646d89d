//! The places that run side by side. Each has a world and minds of its own, which know no other.

use std::sync::Arc;

use content::site::Local;
use content::{Content, Id, Site};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::body::Body;
use crate::command::PlayerId;
use crate::persona::Persona;
use crate::roster::PersonId;
use crate::snapshot::{PeopleView, Snapshot, WorldView};

/// One actor's view of each place, with that place's content. The farm comes first.
pub type ByPlace<View> = Vec<(Arc<Content>, Arc<View>)>;

#[derive(Clone, Default)]
pub struct Places {
    pub worlds: Arc<ByPlace<WorldView>>,
    pub peoples: Arc<ByPlace<PeopleView>>,
}

/// Takes a body and its mind to a point of some place, at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub who: PersonId,
    pub to: Id<Site>,
    pub at: Vec2,
    /// Metres round it within which they may come to stand.
    pub within: f32,
    pub yaw: f32,
}

impl Snapshot {
    /// The same tick in one of the places.
    pub fn at(&self, place: Id<Site>) -> Option<Self> {
        self.in_the_first(|content, _| content.place == place)
    }

    /// The same tick where somebody is.
    pub fn around(&self, who: PersonId) -> Option<Self> {
        self.in_the_first(|_, world| world.bodies.get(who).is_some())
    }

    pub fn seen_by(self: &Arc<Self>, player: PlayerId) -> Arc<Self> {
        let who = self.world.players.get(usize::from(player.0));
        let elsewhere = who.filter(|who| self.world.bodies.get(**who).is_none());
        elsewhere.and_then(|who| self.around(*who)).map_or_else(|| Arc::clone(self), Arc::new)
    }

    /// The entry of somebody who lives in this place.
    pub fn local(&self, who: PersonId) -> Option<(Id<Local>, &Local)> {
        let persona = self.world.bodies.get(who)?.persona;
        self.content.site.locals().find(|(_, it)| persona == Persona::Rolled(it.seed))
    }

    /// In whichever place.
    pub fn body_anywhere(&self, who: PersonId) -> Option<&Body> {
        let elsewhere = || self.places.worlds.iter().find_map(|(_, world)| world.bodies.get(who));
        self.world.bodies.get(who).or_else(elsewhere)
    }

    fn in_the_first(&self, fits: impl Fn(&Content, &WorldView) -> bool) -> Option<Self> {
        if fits(&self.content, &self.world) {
            return Some(self.clone());
        }
        let mut all = self.places.worlds.iter().zip(self.places.peoples.iter());
        let ((content, world), (_, people)) =
            all.find(|((content, world), _)| fits(content, world))?;
        let (content, world, people) = (content.clone(), world.clone(), people.clone());
        Some(Self { content, world, people, ..self.clone() })
    }
}
