//! What scripts can tell of the hayfield and the snails.

use content::{Crop, Site};
use glam::Vec3;

use super::Reading;
use crate::things::Things;

impl Reading<'_> {
    pub(super) fn on_the_farm(self, read: impl FnOnce(&Things) -> f32) -> f32 {
        self.snapshot.at(Site::farm()).map_or(0.0, |it| read(&it.world.things))
    }

    pub(super) fn stray_snails(self) -> f32 {
        let stray = self.snapshot.content.side_jobs.snails.stray;
        self.on_the_farm(|it| it.items.of_kind(stray).count() as f32)
    }

    pub(super) fn snails_in_the_bucket(self) -> f32 {
        let (items, player) = (&self.snapshot.world.things.items, self.player().map(|it| it.0));
        let rescued = items.of_kind(self.snapshot.content.side_jobs.snails.rescued);
        rescued.filter(|(id, _)| player.is_some() && items.bearer(*id) == player).count() as f32
    }

    pub(super) fn nearest_grass(self, crop: Crop) -> Option<Vec3> {
        let (world, from) = (&self.snapshot.world, self.player()?.1.at());
        let all = world.things.hayfield.squares(crop).map(|it| it.0);
        let nearest = all.min_by(|one, other| one.distance(from).total_cmp(&other.distance(from)));
        nearest.map(|it| world.space.on_floor(it))
    }
}
