//! Ladders: putting them up and taking them down, and what becomes of those that stand.

mod climbing;
mod mishaps;
mod rearing;
mod roofs;
mod tuning;

use content::{Cue, LadderVerb, Opening};
use glam::{Vec3, Vec3Swizzles};
use model::{
    Bound, Hand, Handling, Hands, Hold, ItemId, Part, PersonId, Place, Placement, Refusal,
    Snapshot, Stand, TICK_SECONDS,
};

pub use self::tuning::LadderTuning;
use crate::World;
use crate::work::Act;

/// Metres from its foot beyond which nobody steadies it.
const ARMS_LENGTH: f32 = 1.1;

type Outcome = Result<(), Refusal>;

impl World {
    pub(crate) fn use_ladder(&mut self, act: &Act, verb: LadderVerb) -> Outcome {
        match verb {
            LadderVerb::Open => self.slide_ladder(act, 1.0),
            LadderVerb::Close => self.slide_ladder(act, -1.0),
            LadderVerb::Lean | LadderVerb::Stand => self.put_up(act, verb),
            LadderVerb::TakeDown => self.take_down(act),
            LadderVerb::Steady => {
                let id = act.deed.item().ok_or(Refusal::Pointless)?;
                let at = self.facts(act.snapshot).placement(id)?.to_local(act.deed.at);
                self.hold_ladder(id, Hold { who: act.who, part: Part::Steadies, at });
                Ok(())
            }
            LadderVerb::Leave => {
                self.unlink(act.who);
                Ok(())
            }
            LadderVerb::Mount => self.mount(act.who, act.deed.item().ok_or(Refusal::Pointless)?),
            LadderVerb::Ascend => self.send_along_ladder(act.who, Bound::Up),
            LadderVerb::Descend => self.send_along_ladder(act.who, Bound::Down),
        }
    }

    /// In place of whatever they held on to.
    fn hold_ladder(&mut self, id: ItemId, hold: Hold) {
        self.unlink(hold.who);
        self.state.things.links.entry(id).or_default().holds.push(hold);
    }

    /// A tick's worth of the task, which takes it all the way.
    fn slide_ladder(&mut self, act: &Act, sign: f32) -> Outcome {
        let change = sign
            * (TICK_SECONDS
                / ((1.0 - act.task.impact) * act.task.seconds - TICK_SECONDS).max(0.01));
        let (id, content) = (act.tool.ok_or(Refusal::Pointless)?, &act.snapshot.content);
        let items = &mut self.state.things.items;
        items.change(id, |item| item.open_ladder((item.open + change).clamp(0.0, 1.0), content));
        Ok(())
    }

    fn put_up(&mut self, act: &Act, verb: LadderVerb) -> Outcome {
        let attempt = self.attempt(act)?;
        let ((id, item), (stand, _)) = (attempt.tool()?, attempt.putting_up(verb)?);
        let (held, open) = (attempt.placement(id)?, item.open);
        let handling = Handling { who: act.who, into: None, held, open, since: act.tick() };
        self.start_handling(id, Stand { handling: Some(handling), ..stand }, act.snapshot);
        Ok(())
    }

    fn take_down(&mut self, act: &Act) -> Outcome {
        let attempt = self.attempt(act)?;
        let ((id, item), (hands, _)) = (attempt.object()?, attempt.taking_down()?);
        let (stand, mut shut) = (item.stand.ok_or(Refusal::Pointless)?, item.clone());
        shut.open_ladder(0.0, &self.content);
        let body = Placement::standing(attempt.body.feet, attempt.body.yaw);
        let (held, into) = (body.then(shut.carried(hands, &self.content)), Some(act.deed.hand));
        let handling = Handling { who: act.who, into, held, open: 0.0, since: act.tick() };
        self.start_handling(id, Stand { handling: Some(handling), ..stand }, act.snapshot);
        Ok(())
    }

    fn start_handling(&mut self, id: ItemId, stand: Stand, snapshot: &Snapshot) {
        self.state.things.items.change(id, |item| (item.stand, item.reared) = (Some(stand), 0.0));
        self.pose_ladder(id, snapshot);
        if let Some(Handling { who, .. }) = stand.handling {
            self.hold_ladder(id, Hold { who, part: Part::Steadies, at: Vec3::ZERO });
        }
        self.show(Cue::Rattle, stand.point(1.0), 0.5 * Vec3::Y, snapshot.clock.tick);
    }

    /// Brings the item in line with its stand.
    fn pose_ladder(&mut self, id: ItemId, snapshot: &Snapshot) {
        let content = &snapshot.content;
        self.state.things.items.change(id, |item| {
            if let Some((placement, open)) = item.standing(snapshot.clock.tick.seconds(), content) {
                item.place = Place::Fixed(placement);
                item.open_ladder(open, content);
            }
        });
    }

    pub(crate) fn mind_ladders(&mut self, snapshot: &Snapshot) {
        let items = &self.state.things.items;
        let all: Vec<_> = items.stood_up().filter_map(|(id, it)| Some((id, it.stand?))).collect();
        for (id, stand) in all {
            self.mind_ladder(id, stand, snapshot);
        }
        let things = &mut self.state.things;
        let gone: Vec<_> =
            things.climbs.keys().copied().filter(|it| things.climb_of(*it).is_none()).collect();
        gone.into_iter().for_each(|who| _ = things.climbs.remove(&who));
        self.rear_ladders();
        self.stub_toes(snapshot);
    }

    fn mind_ladder(&mut self, id: ItemId, stand: Stand, snapshot: &Snapshot) {
        let now = snapshot.clock.tick;
        let item = self.state.things.items.get(id);
        if !item.is_some_and(|item| matches!(item.place, Place::Fixed(_))) {
            self.state.things.items.change(id, |item| item.stand = None);
            self.state.things.links.remove(&id);
        } else if let Some(handling) = stand.handling {
            self.pose_ladder(id, snapshot);
            if now.seconds_since(handling.since) >= Handling::SECONDS {
                self.finish_handling(id, stand, handling, snapshot);
            }
        } else if stand.rest.is_some_and(|rest| !self.bears_a_ladder(rest)) {
            self.topple_ladder(id, snapshot);
        } else {
            if stand.wobbled.is_some_and(|it| now.seconds_since(it) < Stand::ROCKING + TICK_SECONDS)
            {
                self.pose_ladder(id, snapshot);
            }
            let has_left = |who: &PersonId| {
                let body = self.state.bodies.get(*who).filter(|body| !body.airborne);
                let is_down = snapshot.world.feats.get(*who).is_some();
                is_down || body.is_none_or(|body| body.feet.distance(stand.foot) > ARMS_LENGTH)
            };
            if let Some(who) = self.state.things.who_has(Part::Steadies, id).filter(has_left) {
                self.unlink(who);
            }
        }
    }

    /// A tree may have been felled since, or a log hauled off.
    fn bears_a_ladder(&self, rest: Vec3) -> bool {
        /// In metres. A single rail may be all that touches.
        const TOUCHING: f32 = 0.3;
        self.space.solids.near(rest.xz()).any(|it| !it.is_fence() && it.gap(rest) < TOUCHING)
    }

    fn finish_handling(
        &mut self,
        id: ItemId,
        stand: Stand,
        handling: Handling,
        snapshot: &Snapshot,
    ) {
        let (who, now) = (handling.who, snapshot.clock.tick);
        let is_there = self.state.things.who_has(Part::Steadies, id) == Some(who);
        self.state.things.links.remove(&id);
        if let Some(hand) = handling.into {
            let hands = self.hands_for_ladder(who, hand, id, snapshot).filter(|_| is_there);
            let place = hands.map_or(Place::dropped(handling.held), |it| Place::Held(who, it));
            self.state.things.items.change(id, |item| (item.stand, item.place) = (None, place));
            return;
        }
        self.state.things.items.change(id, |it| it.stand = Some(Stand { handling: None, ..stand }));
        let Some(item) = self.state.things.items.get(id) else { return };
        let kind = &snapshot.content.items[item.kind];
        if stand.rest.is_none() && kind.ladder.is_some_and(|it| it.opening != Opening::Spreads) {
            self.remark(who, "nothing_to_lean_on", now);
            return self.topple_ladder(id, snapshot);
        }
        self.show(Cue::Knock(kind.material), stand.rest.unwrap_or(stand.foot), 0.4 * Vec3::Y, now);
        if stand.steadiness < Stand::WOBBLY[0] {
            let is_bad = stand.steadiness < Stand::WOBBLY[1];
            self.remark(
                who,
                if is_bad { "ladder_very_wobbly" } else { "ladder_a_bit_wobbly" },
                now,
            );
        }
    }

    fn hands_for_ladder(
        &self,
        who: PersonId,
        hand: Hand,
        id: ItemId,
        snapshot: &Snapshot,
    ) -> Option<Hands> {
        let (facts, item) = (self.facts(snapshot), self.state.things.items.get(id)?);
        facts.hands_for(who, hand, item, item.kilos).ok()
    }
}
