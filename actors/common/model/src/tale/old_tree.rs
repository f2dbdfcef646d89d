//! What scripts can tell of the big old tree, and who gets a job at it.

use content::{Site, TreeGauge, TreeJob, TreeMark, TreeOrder, Verb};
use glam::{Vec3, Vec3Swizzles};

use super::{Reading, Tale};
use crate::roster::PersonId;
use crate::things::{Item, Rigging};

/// From this they are not called to the rope.
const TOO_DRUNK: f32 = 0.45;

impl Tale {
    /// No other script should call them away.
    pub(super) fn is_felling(&self, who: PersonId) -> bool {
        self.tree_jobs.get(&who).is_some_and(|job| !matches!(job, TreeJob::CutUp(_)))
    }

    pub fn with_tree_job(&self, job: TreeJob) -> impl Iterator<Item = PersonId> {
        self.tree_jobs.iter().filter(move |it| *it.1 == job).map(|it| *it.0)
    }
}

impl Reading<'_> {
    pub(super) fn of_the_tree(self, what: TreeGauge) -> Option<f32> {
        let farm = self.snapshot.at(Site::farm())?;
        let (content, world, things) = (&*farm.content, &farm.world, &farm.world.things);
        let (it, rigging) = (things.old_tree, Rigging::of(content, &world.space));
        let trunks = things.old_trunks(content).map(|it| it.1);
        Some(match what {
            TreeGauge::Rope => rigging?.height(it.tied?),
            TreeGauge::Laid => it.is_laid.into(),
            TreeGauge::Notched => it.notch.is_some().into(),
            TreeGauge::Called => self.tale.with_tree_job(TreeJob::Pull).count() as f32,
            TreeGauge::Team => things.rope_team(content).count() as f32,
            TreeGauge::Pulling => {
                things.rope_team(content).any(|who| world.players.contains(&who)).into()
            }
            TreeGauge::Outlook => (rigging?.outlook(things, &farm).0 as u8).into(),
            TreeGauge::Fall => (it.fall?.landing as u8).into(),
            TreeGauge::Down => it.fall?.is_down.into(),
            TreeGauge::Blown => it.fall?.by.is_none().into(),
            TreeGauge::Mine => world.players.contains(&it.fall?.by?).into(),
            TreeGauge::Boughs => trunks.map(|it| it.timber.boughs.count_ones() as f32).sum(),
            TreeGauge::Trunk => trunks.map(|it| it.size.y).sum(),
            TreeGauge::Torn => things.tears.len() as f32,
            TreeGauge::Prices => things.damages[0] as f32,
            TreeGauge::Fines => things.damages[1] as f32,
        })
    }

    pub(super) fn by_the_tree(self, at: TreeMark) -> Option<Vec3> {
        let (content, world) = (&*self.snapshot.content, &self.snapshot.world);
        let (things, space) = (&world.things, &*world.space);
        let (rigging, player) = (Rigging::of(content, space), self.player());
        Some(match at {
            TreeMark::Throw => rigging?.throwing_spot(),
            TreeMark::Rope => {
                let free = rigging?.free_places(player.map(|it| it.0), things, content).next();
                space.on_floor(rigging?.stand(free?))
            }
            TreeMark::Work => {
                let feet = player?.1.feet;
                let cuts = things.old_trunks(content).flat_map(|(_, it)| self.cuts_due(it));
                cuts.min_by(|one, other| one.distance(feet).total_cmp(&other.distance(feet)))?
            }
            TreeMark::Pole => {
                let (_, span, tear) = things.torn_span(content, space)?;
                space.on_floor(tear.post(&span))
            }
        })
    }

    /// Where a length of the old trunk has its boughs or, once it is bare, is to be ripped.
    pub fn cuts_due(self, trunk: &Item) -> Vec<Vec3> {
        let ripped = self.tale.tree_jobs.values().find_map(|job| {
            let TreeJob::CutUp(task) = *job else { return None };
            let Verb::Rip(how) = self.snapshot.content.tasks.get(task?)?.verb else { return None };
            trunk.is_a_bole().then(|| trunk.next_length(how.length))
        });
        let alongs = trunk.boughs().map(|it| it.along).chain(ripped);
        alongs.filter_map(|it| Some(trunk.place.placement()?.to_world(Vec3::Y * it))).collect()
    }

    /// Those whom an order is for.
    pub fn ordered(self, order: &TreeOrder) -> Vec<PersonId> {
        let (all, world) = (self.people(order.who), &self.snapshot.world);
        let Some((most, job)) = order.most.zip(order.job) else { return all };
        let tree = Rigging::of(&self.snapshot.content, &world.space).map(|it| it.foot.xz());
        let fit = all.into_iter().filter_map(|who| {
            let shown = self.snapshot.people.doings.get(who)?.demeanour;
            let is_fit = !shown.asleep && shown.drunk < TOO_DRUNK && !world.things.is_unfit(who);
            let away = world.bodies.get(who)?.at().distance(tree?);
            (is_fit && !self.tale.tree_jobs.contains_key(&who)).then_some((away, who))
        });
        let mut fit = Vec::from_iter(fit);
        fit.sort_by(|one, other| one.0.total_cmp(&other.0));
        let lacking = usize::from(most).saturating_sub(self.tale.with_tree_job(job).count());
        fit.into_iter().take(lacking).map(|it| it.1).collect()
    }
}
