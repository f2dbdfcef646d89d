//! Whether hands are on what they hold, and hands and tools meet their point, by the world's word.

use content::{Movement, Verb};
use glam::{Vec3, vec3};
use model::{Hand, ItemId, Part, PersonId, Placement, Snapshot, Stage, Work};

use super::Reading;
use super::joints::{Joint, greatest};
use crate::motion::Figure;
use crate::posture::{LEFT, RIGHT};

/// The seconds for which hands may be on their way to what they hold on to.
const SETTLING: f32 = 0.8;

/// What the last frame showed of somebody.
#[derive(Default)]
pub struct Handling {
    stage: Option<Stage>,
    /// Where the target of their task was, and what they held.
    target: Option<Placement>,
    carried: [Option<(ItemId, Placement)>; 2],
    /// The seconds for which they have held on to something.
    holding: f32,
}

fn palm(figure: &Figure, hand: Hand) -> Joint {
    let (side, name) = if hand == Hand::Left { (LEFT, "left_palm") } else { (RIGHT, "right_palm") };
    Joint { name, at: figure.bones.arms[side].tip.point(vec3(0.018 * hand.side(), -0.07, 0.0)) }
}

fn carried(all: &[Option<(ItemId, Placement)>; 2], id: ItemId) -> Option<Placement> {
    all.iter().flatten().find(|(it, _)| *it == id).map(|(_, placement)| *placement)
}

impl Handling {
    /// How far a palm is off what it holds, and how far a task that takes effect is off its point.
    pub fn measure(
        &mut self,
        who: PersonId,
        figure: &Figure,
        snapshot: &Snapshot,
        fps: f32,
    ) -> [Reading; 2] {
        let things = &snapshot.world.things;
        let work = things.works.get(&who);
        let has_struck = |it: &&Work| it.stage == Stage::FollowingThrough;
        let striking = work.filter(has_struck).filter(|_| self.stage == Some(Stage::Reaching));
        self.holding = things.hold_of(who).map_or(0.0, |_| self.holding + fps.recip());

        let hands = [Hand::Left, Hand::Right].into_iter();
        let grips = hands.filter_map(|hand| self.grip(who, hand, figure, striking, snapshot));
        let nowhere = palm(figure, Hand::Right);
        let grip = greatest(nowhere, grips);
        let miss =
            greatest(nowhere, striking.and_then(|it| self.miss(it, figure, snapshot)).into_iter());

        self.stage = work.map(|work| work.stage);
        self.target = work.and_then(|it| things.items.get(it.deed.item()?)?.place.placement());
        self.carried = figure.carried;
        [grip, miss]
    }

    /// To the box of what the hand holds or holds on to, or to its place on a tool that strikes.
    fn grip(
        &self,
        who: PersonId,
        hand: Hand,
        figure: &Figure,
        striking: Option<&Work>,
        snapshot: &Snapshot,
    ) -> Option<Reading> {
        let (things, palm) = (&snapshot.world.things, palm(figure, hand));
        let takes_both =
            |it: &&Work| snapshot.content.tasks[it.deed.task].movement.takes_both_hands();
        let holder = striking.filter(takes_both).map_or(hand, |work| work.deed.hand);
        if let Some((id, item)) = things.items.in_hand(who, holder) {
            // The handles of open shears are outside their box.
            let gapes =
                |it: &Work| it.gape(&snapshot.content.tasks[it.deed.task], 0.3 * it.seconds) > 0.0;
            let placement = carried(&figure.carried, id)
                .filter(|_| !things.works.get(&who).is_some_and(gapes))?;
            let grips = snapshot.content.items[item.kind].working.grips;
            let off = |grip: Vec3| placement.to_world(grip * item.size).distance(palm.at);
            let metres = match grips.filter(|_| striking.filter(takes_both).is_some()) {
                Some([own, other]) => off(own).min(off(other)),
                None => placement.nearest(item.size, palm.at).distance(palm.at),
            };
            return Some((metres, palm));
        }
        let (id, hold) = things.hold_of(who)?;
        let item = things.items.get(id)?;
        let nearest = item.place.placement()?.nearest(item.size, palm.at);
        (hold.part != Part::Climbs && self.holding > SETTLING)
            .then(|| (nearest.distance(palm.at), palm))
    }

    /// What is taken or put must not leap as it changes hands with the ground.
    fn miss(&self, work: &Work, figure: &Figure, snapshot: &Snapshot) -> Option<Reading> {
        let (items, content) = (&snapshot.world.things.items, &snapshot.content);
        let (task, deed) = (&content.tasks[work.deed.task], work.deed);
        let (is, due) = match (task.movement, task.verb, work.tool) {
            (Movement::Reach, Verb::Take, _) => {
                (carried(&figure.carried, deed.item()?)?.at, self.target?.at)
            }
            (Movement::Reach, Verb::Put, Some(id)) => (carried(&self.carried, id)?.at, deed.at),
            (movement, _, Some(id)) if movement.takes_both_hands() => {
                let point = items.get(id)?.working_point(content);
                (carried(&figure.carried, id)?.to_world(point), deed.at)
            }
            (Movement::Hammer, _, None) => (palm(figure, deed.hand).at, deed.at),
            _ => return None,
        };
        Some((is.distance(due), Joint { name: "item", at: is }))
    }
}
