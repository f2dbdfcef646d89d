//! What the behaviours of the jobs `felling` and `firewood` share.

pub mod cutting;
pub mod old_tree;
pub mod piles;
pub mod tools;
pub mod trees;
pub mod work_place;

use content::Cutting;
use model::{PersonId, Role};

use crate::situation::Situation;

pub const SKILL: &str = "woodwork";
/// With less of it than the first they have no idea; with the second they can teach, and saw safely.
const KNOWING: f32 = 0.1;
const PRACTISED: f32 = 0.4;
/// Metres from the woodpile within which they see to the wood.
pub const RANGE: f32 = 60.0;

impl Situation<'_> {
    pub fn knows_woodwork(&self) -> bool {
        self.skill(SKILL) >= KNOWING
    }

    pub fn is_practised(&self, who: PersonId) -> bool {
        self.things().skill(who, content::Id::new(SKILL)) >= PRACTISED
    }

    /// The crew take it that a player knows what they are doing.
    pub fn could_teach(&self, who: PersonId) -> bool {
        self.is_practised(who) || self.body_of(who).is_some_and(|it| it.role == Role::Player)
    }

    /// What somebody is doing to wood just now.
    pub fn cut_of(&self, who: PersonId) -> Option<Cutting> {
        self.facts().cutting(self.things().works.get(&who)?.deed)
    }

    /// The others who have a blade in wood.
    pub fn cutters(&self) -> impl Iterator<Item = PersonId> {
        let workers = self.things().works.keys().copied();
        workers.filter(|who| *who != self.who && self.cut_of(*who).is_some())
    }
}
