//! The review: a mark for each side of the festival, with its figure and with what brought it down.

use content::site::Zone;
use content::{Aspect, EventKind, Gripe, Id, Need, Provision, Site};
use glam::FloatExt;
use serde::{Deserialize, Serialize};

use super::Mean;
use crate::Snapshot;

/// Each pair is the figure that earns a full mark, and the one that earns none. These are seconds in a queue.
const WAITS: (f32, f32) = (30.0, 180.0);
/// Shares of all trips to the toilet, and of all guests.
const BUSHES: (f32, f32) = (0.12, 0.6);
const CAUGHT: (f32, f32) = (0.03, 0.5);
/// For each guest: complaints of hunger and thirst, complaints of being looked after, and pieces dropped.
const WANT: (f32, f32) = (0.1, 1.5);
const NEGLECT: (f32, f32) = (0.1, 1.2);
const LITTER: (f32, f32) = (1.0, 4.0);
const LIKING: (f32, f32) = (0.8, 0.3);
/// The complaints that somebody who was left lying counts for.
const LEFT_LYING: u32 = 25;
/// The share of the result that the worst mark makes up, since that is what people remember.
const THE_WORST: f32 = 0.2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review(pub Vec<Score>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub aspect: Aspect,
    /// From 0 to 100.
    pub mark: u8,
    /// The text `review.ASPECT` says what they are.
    pub figures: [u32; 2],
    /// The weightiest first.
    pub causes: Vec<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Lacked(Provision),
    /// Its stage was not finished.
    Silent(Id<content::Floor>),
    /// So many times, and most often there.
    Gripe(Gripe, u32, Option<Id<Zone>>),
}

fn weight(aspect: Aspect) -> f32 {
    match aspect {
        Aspect::Music | Aspect::Storm => 20.0,
        Aspect::Toilets | Aspect::Guests => 15.0,
        Aspect::Fare | Aspect::Care | Aspect::Litter => 10.0,
    }
}

fn sources(aspect: Aspect) -> (&'static [Provision], &'static [Gripe]) {
    use Provision::*;
    match aspect {
        Aspect::Music => (&[NightMusic], &[Gripe::NoMusic]),
        Aspect::Toilets => (&[Cabins, MoreCabins, Urinellas], &[Gripe::ToiletQueue, Gripe::Bushes]),
        Aspect::Fare => (
            &[Water],
            &[Gripe::BarQueue, Gripe::FoodQueue, Gripe::Thirst, Gripe::Hunger, Gripe::Shut],
        ),
        Aspect::Storm => (&[Announcements, Signs, Ballast], &[Gripe::Storm, Gripe::Tent]),
        Aspect::Care => (
            &[Awareness, Rescue, Stewards, Earplugs, Shirts],
            &[Gripe::Bothered, Gripe::Crush, Gripe::Ears, Gripe::Shirts],
        ),
        Aspect::Litter => (&[Deposit], &[Gripe::Litter]),
        Aspect::Guests => (&[PackingList, Parking], &[Gripe::Soaked, Gripe::Parking]),
    }
}

fn earned(figure: f32, (full, none): (f32, f32)) -> f32 {
    f32::inverse_lerp(none, full, figure).clamp(0.0, 1.0)
}

impl Review {
    /// As things stand, or stood when the last guest had gone.
    pub fn of(snapshot: &Snapshot) -> Self {
        let farm = snapshot.at(Site::farm());
        let so_far = || Aspect::all().filter_map(|it| Score::of(it, farm.as_ref()?));
        snapshot.story.tale.festival.review.clone().unwrap_or_else(|| Self(so_far().collect()))
    }

    /// From 0 to 100.
    pub fn result(&self) -> u8 {
        let marks: f32 = self.0.iter().map(|it| weight(it.aspect) * f32::from(it.mark)).sum();
        let worst = self.0.iter().map(|it| it.mark).min().unwrap_or_default();
        let weights: f32 = self.0.iter().map(|it| weight(it.aspect)).sum();
        (marks / weights.max(1.0)).lerp(worst.into(), THE_WORST).round() as u8
    }

    pub fn mark(&self, aspect: Aspect) -> u8 {
        self.0.iter().find(|it| it.aspect == aspect).map_or(0, |it| it.mark)
    }
}

impl Score {
    /// None while there is nothing to go by.
    fn of(aspect: Aspect, farm: &Snapshot) -> Option<Self> {
        let (book, story, content) = (&farm.people.guestbook, &farm.story, &farm.content);
        let each = |count: u32| count as f32 / story.arrived.max(1) as f32;
        let gripes = |some: &[Gripe]| some.iter().map(|it| book.gripes(*it)).sum::<u32>();
        let waits = |needs: &[Need], is_meant: fn(&content::Use) -> bool| {
            let suits = |it: &content::Use| needs.contains(&it.need) && is_meant(it);
            let waits = book.waits.iter().filter(|it| content.uses.get(*it.0).is_some_and(suits));
            waits.fold(Mean::default(), |all, it| all.and(*it.1))
        };
        let (share, figures) = match aspect {
            Aspect::Music => {
                let all = content.site.stages.len() as f32;
                let played = all - story.tale.silent.len() as f32;
                let dull = each(gripes(&[Gripe::NoMusic]));
                (played / all.max(1.0) * (1.0 - 0.1 * dull).max(0.5), [played, all])
            }
            Aspect::Toilets => {
                let cabins = waits(&[Need::Bladder], |it| it.gripe.is_none());
                let all = waits(&[Need::Bladder], |_| true).count;
                let wait = cabins.get().unwrap_or_default();
                let bushes = (all - cabins.count) as f32 / all.max(1) as f32;
                (earned(wait, WAITS).min(earned(bushes, BUSHES)), [wait, 100.0 * bushes])
            }
            Aspect::Fare => {
                let wait = waits(&[Need::Hunger, Need::Thirst], |_| true).get().unwrap_or_default();
                let want = gripes(&[Gripe::Thirst, Gripe::Hunger, Gripe::Shut]);
                (earned(wait, WAITS).midpoint(earned(each(want), WANT)), [wait, want as f32])
            }
            Aspect::Storm => {
                let count = story.tale.festival.storm?;
                let caught = (count.there - count.inside) as f32;
                let housed = 1.0 - each(gripes(&[Gripe::Tent])).min(0.5);
                (
                    earned(caught / count.there.max(1) as f32, CAUGHT) * housed,
                    [caught, count.warned as f32],
                )
            }
            Aspect::Care => {
                let (left, said) = (book.left_lying, gripes(sources(aspect).1));
                (earned(each(said + LEFT_LYING * left), NEGLECT), [said as f32, left as f32])
            }
            Aspect::Litter => {
                let litter = &farm.world.things.litter;
                (
                    earned(each(litter.dropped), LITTER),
                    [litter.dropped as f32, litter.left() as f32],
                )
            }
            Aspect::Guests => {
                // Those who leave early are no fair sample.
                let early = book.times(EventKind::LeftEarly);
                let is_fair = book.verdicts.count > 2 * early || story.left == story.arrived;
                let liking = book.verdicts.get().filter(|_| is_fair)?;
                (earned(liking, LIKING), [100.0 * liking, early as f32])
            }
        };
        let (mark, figures) = ((100.0 * share).round() as u8, figures.map(|it| it.round() as u32));
        Some(Self { aspect, mark, figures, causes: causes(aspect, farm) })
    }
}

fn causes(aspect: Aspect, farm: &Snapshot) -> Vec<Cause> {
    let ((provisions, gripes), book) = (sources(aspect), &farm.people.guestbook);
    let silent = farm.story.tale.silent.iter().filter(|_| aspect == Aspect::Music);
    let lacked = provisions.iter().filter(|it| !farm.provides(**it)).map(|it| Cause::Lacked(*it));
    let mut gripes = Vec::from_iter(gripes.iter().map(|it| (*it, book.gripes(*it))));
    gripes.sort_by_key(|it| std::cmp::Reverse(it.1));
    let said = gripes.into_iter().filter_map(|(gripe, count)| {
        let worst = book.complaints(gripe).max_by_key(|it| it.count)?;
        Some(Cause::Gripe(gripe, count, farm.content.site.nearest_zone(worst.at)))
    });
    silent.map(|it| Cause::Silent(*it)).chain(lacked).chain(said).collect()
}
