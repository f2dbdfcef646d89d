//! Holds the game back until its site has been painted, so that the player misses nothing.

use std::sync::{Arc, Weak};

use runtime::Slot;
use space::{Ground, Space};

/// Knows the site of the last picture shown. A start or a load makes a new one, which may take the
/// renderer seconds to build. A site goes by its ground, which stays when something is put down on it.
#[derive(Clone)]
pub enum Curtain {
    Shown(Slot<Weak<Ground>>),
    /// Nothing is painted, so there is nothing to wait for.
    Absent,
}

impl Curtain {
    pub fn down() -> Self {
        Self::Shown(Slot::new(Arc::default()))
    }

    pub fn raise_on(&self, site: Weak<Ground>) {
        if let Self::Shown(shown) = self {
            shown.publish(Arc::new(site));
        }
    }

    pub fn hides(&self, site: &Space) -> bool {
        matches!(self, Self::Shown(shown) if shown.latest().as_ptr() != Arc::as_ptr(&site.ground))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_new_site_is_hidden_until_it_has_been_shown() {
        let content = content::Content::load(None).unwrap();
        let [started, loaded] = [(); 2].map(|()| Space::new(&content, 0));
        let curtain = Curtain::down();
        assert!(curtain.hides(&started) && !Curtain::Absent.hides(&started));
        curtain.clone().raise_on(Arc::downgrade(&started.ground));
        assert!(!curtain.hides(&started) && curtain.hides(&loaded));
        assert!(!curtain.hides(&started.clone()), "the world copies it for each change");
    }
}
