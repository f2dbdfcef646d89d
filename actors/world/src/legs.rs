//! Moves a body by its own legs and not by the crowd's steering: a player always, and any roamer.

use glam::{Vec2, Vec3Swizzles};
use model::{Body, PersonId, Snapshot, TICK_SECONDS, agility};
use space::{Feat, FeatKind, Motion, Resolve, Stride};

use crate::motion::{face_ahead, move_to};
use crate::{World, mishaps, stairs};

/// In radians a second.
const TURNING: f32 = 12.0;

/// Sets the stride shortly before the end of a move, so that the feet go on as it leaves them.
fn fall_into_step(body: &mut Body, feat: Option<Feat>) {
    const SECONDS_LEFT: std::ops::Range<f32> = 0.2..0.3;
    let Some(Feat { kind: FeatKind::Clamber(clamber), elapsed }) = feat else { return };
    let left = clamber.seconds() - elapsed;
    if SECONDS_LEFT.contains(&left) {
        let to_go = left / TICK_SECONDS * body.stride_per_tick();
        body.stride = (clamber.last_phase() - to_go).rem_euclid(1.0);
    }
}

impl World {
    /// One tick of a body's own legs. `wish` holds only what its owner wants.
    pub(crate) fn stride(
        &mut self,
        who: PersonId,
        before: Motion,
        wish: Stride,
        snapshot: &Snapshot,
    ) -> Motion {
        let wish = self.lamed(who, wish);
        let wish = self.by_ladders(who, wish, snapshot);
        if let Some(motion) = self.climb(who, &wish, snapshot) {
            return motion;
        }
        let wish = self.stepping_close(who, wish);
        let (wish, facing) = (self.at_work(who, wish), self.facing_work(who));
        let wish = Stride { velocity: self.hampered(who, before.feet, wish.velocity), ..wish };
        let slips = self.tuning.water.mud_slips * self.underfoot(before.feet).mud.powi(2);
        let wish = Stride { velocity: self.mindful_of_tools(who, wish.velocity), ..wish };
        let wish = self.mindful_of_fire(who, before.feet, wish);
        let wish = self.laden(who, wish, snapshot);
        let Self { state, space, .. } = self;
        let Some(body) = state.bodies.get_mut(who) else { return before };
        let was = *body;
        let stride = Stride {
            velocity: stairs::pace(body, wish.velocity),
            phase: body.stride,
            // The crowd has one level, and pushes nobody through a floor or a roof.
            shove: state.crowd.shove_on(who.0)
                * f32::from(
                    !space.ground.is_in_cellar(before.feet)
                        && space.roof_under(before.feet).is_none(),
                ),
            agility: agility(who, body, snapshot),
            luck: snapshot.dice.rolls(snapshot.clock.tick, who.0, "stride").u64(..),
            ..wish
        };
        let motion = space.stride(before, stride, TICK_SECONDS);
        let motion = mishaps::beset(space, body, motion, &stride, slips);
        move_to(body, motion.feet);
        fall_into_step(body, motion.feat);
        // Whoever goes round a thing faces the way that they go, not the one that they wish for.
        let is_crossing =
            matches!(wish.resolve, Resolve::Crossing(_)) && wish.velocity != Vec2::ZERO;
        let way = if is_crossing { motion.velocity.xz() } else { wish.velocity };
        face_ahead(body, motion.feat.map_or(facing.unwrap_or(way), |feat| feat.ahead()), TURNING);
        (body.airborne, body.gathering) = (motion.airborne, motion.is_gathering());
        stairs::look_down(body, space);
        body.on_stairs |= space.roof_under(body.feet).is_some();
        state.crowd.drive(who.0, body.at(), motion.velocity.xz());
        self.land_hard(who, &before, &motion, snapshot);
        self.make_room(who, &was, motion, &stride, snapshot)
    }

    pub(crate) fn feat_of(&self, who: PersonId) -> Option<Feat> {
        let player = self.state.players.iter().find(|it| it.person == who).map(|it| &it.motion);
        player.or_else(|| Some(&self.state.roamers.get(who)?.motion))?.feat
    }

    pub(crate) fn feats(&self) -> impl Iterator<Item = (PersonId, &Feat)> {
        let players = self.state.players.iter().map(|player| (player.person, &player.motion.feat));
        let roamers = self.state.roamers.iter().map(|(who, roamer)| (who, &roamer.motion.feat));
        players.chain(roamers).filter_map(|(who, feat)| Some((who, feat.as_ref()?)))
    }
}
