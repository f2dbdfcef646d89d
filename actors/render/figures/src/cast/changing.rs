//! Keeps everybody's look in step with the roster, and with what they have put on.

use std::collections::BTreeMap;

use content::{Content, Provision};
use model::{Persona, Snapshot};

use super::{Cast, Extra, Principal};
use crate::dressing::dress;
use crate::fineness::Fineness;
use crate::motion::{Manner, Momentum};
use crate::outfit::Outfit;
use crate::specks::Swatch;
use crate::wardrobe::Wardrobe;

impl Cast {
    pub(super) fn dress_newcomers(&mut self, snapshot: &Snapshot) {
        let (bodies, content) = (snapshot.world.bodies.values(), &snapshot.content);
        let rule = snapshot.provides(Provision::Shirts);
        if std::mem::replace(&mut self.wardrobe.shirts_stay_on, rule) != rule {
            self.extras.clear();
            self.outfits.clear();
        }
        self.extras.truncate(bodies.len());
        self.principals.truncate(self.extras.len());
        for body in &bodies[self.extras.len()..] {
            let (extra, principal) = engage(body.persona, &self.wardrobe, content);
            self.extras.push(extra);
            self.principals.push(principal);
        }
    }

    /// Dresses those anew who have put a garment on or lost one.
    pub(super) fn change_clothes(&mut self, snapshot: &Snapshot) {
        let (roster, content) = (&snapshot.world.bodies, &snapshot.content);
        let placed = |(who, outfit)| Some((roster.place(who)?, (roster.get(who)?.persona, outfit)));
        let now: BTreeMap<_, _> = Outfit::of_all(snapshot).into_iter().filter_map(placed).collect();
        let places = now.keys().chain(self.outfits.keys());
        for &place in places.filter(|place| now.get(place) != self.outfits.get(place)) {
            let Some(body) = roster.values().get(place) else { continue };
            let (extra, mut fresh) = engage(body.persona, &self.wardrobe, content);
            now.get(&place).into_iter().for_each(|(_, outfit)| outfit.lay_over(&mut fresh.look));
            let is_the_same = self.extras[place].persona == body.persona;
            self.extras[place] = Extra { swatch: Swatch::of(&fresh.look), ..extra };
            if is_the_same {
                self.principals[place].look = fresh.look;
            } else {
                self.principals[place] = fresh;
            }
        }
        self.outfits = now;
    }
}

pub(super) fn engage(
    persona: Persona,
    wardrobe: &Wardrobe,
    content: &Content,
) -> (Extra, Principal) {
    let traits = &persona.traits(content);
    let look = dress(persona, traits, wardrobe);
    let extra = Extra { persona, swatch: Swatch::of(&look), manner: Manner::of(persona, traits) };
    (extra, Principal { look, momentum: Momentum::default(), fineness: Fineness::NONE })
}
