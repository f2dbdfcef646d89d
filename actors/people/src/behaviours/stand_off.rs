//! Gets a tree's length away from the big old tree while it is felled, and watches from there.

use content::{Pose, TreeJob};
use glam::Vec2;
use model::{Item, Pace, Rigging};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, stay_while};
use crate::situation::Situation;
use crate::steps::{GoTo, Stay};

/// The metres beyond its length within which they stop, and at which they stand.
const MARGINS: (f32, f32) = (6.0, 4.0);
/// The radians by which spots lie off the nearest one.
const ASIDE: [f32; 7] = [0.0, 0.25, -0.25, 0.5, -0.5, 0.8, -0.8];

#[derive(Clone, Serialize, Deserialize)]
pub struct StandOff {
    to: Vec2,
    go: GoTo,
    stay: Stay,
}

/// From the order for the back cut, or a player's own, until it is down.
fn threat<'a>(now: &Situation<'a>) -> Option<Rigging<'a>> {
    let (tale, things) = (&now.snapshot.story.tale, now.things());
    let is_at_it =
        |who| now.doing_of(who).is_some_and(|it| it.activity.name() == super::FellOldTree::NAME);
    let is_cut_by = |who| {
        let worked = things.works.get(who).and_then(|it| things.items.get(it.deed.item()?));
        worked.is_some_and(|it| {
            it.is_of_the_old_trunk() && it.kind == now.content().forestry.pieces.tree
        })
    };
    let is_due = things.old_tree.fall.map_or_else(
        || {
            tale.with_tree_job(TreeJob::Cut).any(is_at_it)
                || now.snapshot.world.players.iter().any(is_cut_by)
        },
        |fall| !fall.is_down,
    );
    (is_due && now.tree_job().is_none()).then(|| now.facts().rigging())?
}

impl Behaviour for StandOff {
    const NAME: &'static str = "stand_off";
    const ABOUT: &'static str =
        "Keeps well clear of the big old tree while it is felled, and watches";
    const EVERY: u32 = 1;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let Rigging { tree, .. } = threat(now)?;
        let (out, metres) = (now.body.at() - tree.at).normalize_and_length();
        (metres < tree.height + MARGINS.0 && !now.space().is_covered(now.body.feet))
            .then_some(())?;
        let spot = |turn| tree.at + Vec2::from_angle(turn).rotate(out) * (tree.height + MARGINS.1);
        let to = ASIDE.map(spot).into_iter().find(|it| now.space().is_open(*it, 0.3))?;
        Offer::new(1.9, "timber", Self { to, go: GoTo::default(), stay: Stay::default() })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        self.go.step(now, 0.8, Pace::Hurry, |_| Some(self.to))?;
        let tree = threat(now).map(|it| it.tree.at);
        self.stay.step(now, Pose::Stand, tree, (2.0, 4.0))?;
        stay_while(tree.is_some())
    }

    fn keeps(&self, _: &Item, _: &Situation) -> bool {
        true
    }
}
