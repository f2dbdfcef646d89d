//! On a ladder. The whole way up is one script, whose clock is the climb's progress: it stops with
//! the climber, and runs backwards on the way down.

mod leaving;
mod rungs;

use glam::{Quat, Vec3, Vec3Swizzles};
use model::{Ascent, Climb, Moment, PersonId, TICK_SECONDS};

use super::script::{Performer, Script};
use super::shape::{Foot, Hold, Shape};
use crate::mix::{Mix, arch, ramp};
use crate::posture::{LEFT, RIGHT};

/// The seconds in which somebody who comes off it lets go.
const LETTING_GO: f32 = 0.4;

/// A climb at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Climbing {
    ascent: Ascent,
    climb: Climb,
    /// Of the ladder, about its foot.
    rocking: Quat,
    /// Which hands are free for the rungs.
    free: [bool; 2],
}

/// The last that was seen of somebody on the rungs: when, and where they counted as standing.
#[derive(Clone, Debug)]
pub struct Climbed {
    climbing: Climbing,
    seconds: f64,
    at: Vec3,
}

impl Climbing {
    pub fn of(moment: &Moment, who: PersonId) -> Option<Self> {
        let things = &moment.snapshot.world.things;
        let (id, climb) = things.climb_of(who)?;
        let ascent = Ascent::of(things.items.get(id)?, &moment.snapshot.content)?;
        let progress = climb.progress - (1.0 - moment.share) * TICK_SECONDS * climb.pace;
        let is_free = |hand| things.items.in_hand(who, hand).is_none();
        Some(Self {
            ascent,
            climb: Climb { progress, ..*climb },
            rocking: ascent.stand.rocking(moment.game_seconds()),
            free: [model::Hand::Left, model::Hand::Right].map(is_free),
        })
    }

    /// Whether nothing shows of what the body would be doing anyway.
    pub fn covers(&self) -> bool {
        let last = self.ascent.end().map_or(f32::MAX, |end| end - Ascent::SETTLING);
        (Ascent::GRASPING..last).contains(&self.climb.progress)
    }

    /// A point of the script's frame: so many metres up between the rails, and out from there.
    fn on(&self, script: &Script, along: f32, out: f32) -> Vec3 {
        let stand = &self.ascent.stand;
        let way = along * stand.up() + out * stand.outwards.extend(0.0).xzy();
        script.local(stand.foot + self.rocking * way)
    }

    fn lay_over(&self, shape: &mut Shape, who: Performer) {
        /// The metres by which a hand comes away from the rungs that it passes.
        const PASSING: f32 = 0.07;
        let (stand, progress) = (&self.ascent.stand, self.climb.progress);
        let mut script = Script::new(who, stand.foot, -stand.outwards);
        rungs::write(&mut script, self);
        leaving::write(&mut script, self);
        shape.follow(&script, progress);
        for side in [LEFT, RIGHT] {
            let held = &script.hands[side].held;
            let Some((keys, share)) = held.segment(progress) else { continue };
            let [from, to] = keys.map(|(when, _)| held.point(when).unwrap_or_default());
            let passing = ramp(0.02, 0.2, from.distance(to)) * arch(share).powi(2);
            shape.holds[side].wrist += PASSING * passing * stand.outwards.extend(0.0).xzy();
            shape.posture.arms[side].curl *= 1.0 - 0.6 * passing;
        }
    }
}

/// Lays a climb over a shape, or what is left of one. `at` is where the body is shown to stand.
pub fn lay_over(
    shape: &mut Shape,
    climbing: Option<&Climbing>,
    last: &mut Option<Box<Climbed>>,
    (who, at, seconds): (Performer, Vec3, f64),
) {
    if let Some(&climbing) = climbing {
        climbing.lay_over(shape, who);
        *last = climbing.covers().then(|| Box::new(Climbed { climbing, seconds, at }));
        return;
    }
    let since = |it: &Climbed| (seconds - it.seconds) as f32;
    last.take_if(|it| !(0.0..LETTING_GO).contains(&since(it)));
    if let Some(climbed) = last {
        let (mut climbing, mut on_it) = (climbed.climbing, *shape);
        let fallen = at - climbed.at;
        climbing.ascent.stand.foot += fallen;
        climbing.climb.ends = climbing.climb.ends.map(|end| end + fallen);
        climbing.lay_over(&mut on_it, who);
        *shape = between(shape, &on_it, 1.0 - ramp(0.0, LETTING_GO, since(climbed)));
    }
}

fn between(from: &Shape, to: &Shape, share: f32) -> Shape {
    let foot = |side: usize| {
        let (from, to) = (from.feet[side], to.feet[side]);
        Foot {
            ball: from.ball.lerp(to.ball, share),
            turn: from.turn.lerp(to.turn, share),
            splay: from.splay.mix(to.splay, share),
            bears: from.bears.mix(to.bears, share),
            stands: false,
            moved: from.moved.mix(to.moved, share),
            ..from
        }
    };
    Shape {
        hips: from.hips.lerp(to.hips, share),
        trunk: [0, 1, 2].map(|part| from.trunk[part].lerp(to.trunk[part], share)),
        posture: from.posture.shaded_into(to.posture, share),
        holds: to.holds.map(|hold| Hold { share: hold.share * share, ..hold }),
        feet: [foot(LEFT), foot(RIGHT)],
        moved: from.moved.mix(to.moved, share),
        ..*from
    }
}
