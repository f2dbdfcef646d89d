//! Fires, what cooks on them, and people who have caught.

use content::Feed;
use glam::Vec3;
use model::WorldView;

use super::Earshot;
use crate::lasting::{Flames, Gas, Sizzling, Steam};

/// The size of the flames of somebody who is all ablaze.
const ABLAZE: f32 = 1.3;

pub(super) fn listen(world: &WorldView, earshot: &mut Earshot) {
    for (id, fire) in &world.things.fires {
        let at = fire.at + Vec3::Y * 0.3;
        match fire.feed {
            Feed::Gas if fire.lit => earshot.hold(id.0, &Gas, at),
            Feed::Fuel if fire.flames() + fire.embers > 0.0 => {
                earshot.hold(id.0, &Flames { size: fire.flames(), embers: fire.embers }, at);
            }
            _ => {}
        }
        if fire.steam > 0.0 {
            earshot.hold(id.0, &Steam { thickness: fire.steam }, at);
        }
        if fire.sizzling > 0 {
            earshot.hold(id.0, &Sizzling { pieces: fire.sizzling }, at);
        }
    }
    for (who, ablaze) in &world.things.ablaze {
        let Some(body) = world.bodies.get(*who) else { continue };
        let flames = Flames { size: ABLAZE * ablaze.flames.max(0.0), embers: 0.0 };
        // Items count up from 0, so people count down.
        earshot.hold(u32::MAX - who.0, &flames, body.feet + Vec3::Y);
    }
}
