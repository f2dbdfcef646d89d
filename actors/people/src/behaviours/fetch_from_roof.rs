//! Takes a ladder to something that lies on a roof, and fetches it down.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use model::{About, Gait, Goal, Item, ItemId, Place, Travel};
use serde::{Deserialize, Serialize};
use space::Solid;

use crate::behaviour::{Behaviour, Ending, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::claims::Claim;
use crate::jobs;
use crate::situation::Situation;
use crate::steps::{Chore, Chores, LadderWork, return_ladder};

/// Metres within which they spot it, and go for a ladder.
const SIGHT: (f32, f32) = (18.0, 80.0);
/// The courage that it takes, the most drink, and the most kilos that come down in one hand.
const DARING: (f32, f32, f32) = (0.4, 0.3, 5.0);
/// Metres along the eaves at which a ladder is tried, and before them at which one stands for it.
const ALONG: [f32; 5] = [3.0, -3.0, 1.5, -1.5, 0.0];
const BEFORE: f32 = 1.5;
/// Metres from it within which it is in reach.
const REACH: f32 = 1.3;
/// Nobody comes off a roof for a mere need.
const UP_THERE: f32 = 1.3;

#[derive(Clone, Serialize, Deserialize)]
pub struct FetchFromRoof {
    item: ItemId,
    ladder: LadderWork,
    has_it: bool,
    chores: Chores,
}

fn roof_of<'a>(item: &Item, now: &Situation<'a>) -> Option<(&'a Solid, Vec3)> {
    let Place::Loose { placement, moving: None } = item.place else { return None };
    let at = placement.at;
    (at.y > now.body.feet.y + space::BODY_HEIGHT).then_some(())?;
    let bears = |it: &&Solid| {
        it.pitch.is_some()
            && it.distance(at.xz()) < 0.0
            && (0.0..0.5).contains(&(at.y - it.top_at(at.xz())))
    };
    Some((now.space().solids.near(at.xz()).find(bears)?, at))
}

/// Under the eaves that are nearest to a point.
fn sites(roof: &Solid, point: Vec2, now: &Situation) -> Vec<(Vec2, Vec3)> {
    let (local, half) = (roof.plot.to_local(point), roof.plot.half());
    let sites = ALONG.into_iter().filter(|it| (local.x + it).abs() < half.x - 1.0).map(|along| {
        let at =
            |out: f32| roof.plot.to_world(vec2(local.x + along, (half.y + out).copysign(local.y)));
        (at(BEFORE), at(-0.6).extend(roof.top_at(at(-0.1)) - 0.3).xzy())
    });
    sites.filter(|it| now.space().is_open(it.0, 0.4)).collect()
}

impl FetchFromRoof {
    fn look(now: &Situation) -> Option<Self> {
        let near = now.items().near(now.body.at(), SIGHT.0).into_iter();
        let mut near = near.filter_map(|(id, item)| Some((id, roof_of(item, now)?)));
        let (item, (roof, at)) =
            near.find(|it| now.items().kilos(it.0) <= DARING.2 && !now.shuns(it.0))?;
        let ladder = now.nearest(SIGHT.1, "telescopic_ladder", |it| it.lies_about())?.id;
        let sites = Some(sites(roof, at.xz(), now)).filter(|it| !it.is_empty())?;
        Some(Self {
            item,
            ladder: LadderWork::new(ladder, sites),
            has_it: false,
            chores: Chores::default(),
        })
    }

    fn get_it(&mut self, now: &mut Situation) -> Outcome {
        self.ladder.go_up(now)?;
        let at = now.facts().placement(self.item).map_err(|_| Pending::Never)?.at;
        now.space().roof_under(now.body.feet).ok_or(Pending::Never)?;
        stay_while(now.body.travel == Travel::Going)?;
        if at.xz().distance(now.body.at()) > REACH && now.body.travel != Travel::Stuck {
            now.ask(Goal::Cross {
                to: at.xz().move_towards(now.body.at(), REACH / 2.0),
                gait: Gait::Walk,
            });
            return Err(Pending::NotYet);
        }
        let item = self.item;
        self.chores
            .step(now, |now| now.items().bearer(item).is_none().then(|| Chore::take(item, now)))
    }
}

impl Behaviour for FetchFromRoof {
    const NAME: &'static str = "fetch_from_roof";
    const ABOUT: &'static str =
        "Takes a ladder to what lies on a roof, has it held, and fetches it down";
    const PARTS: Parts = Parts::WORK;
    const COMMITMENT: f32 = 0.4;
    const EVERY: u32 = 8;
    const PAUSE: f32 = 300.0;
    const JOB: Option<&'static str> = Some("tidying");

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let dares = now.traits.courage >= DARING.0
            && now.mind.feelings.drunk < DARING.1
            && now.snapshot.weather.rain == 0.0;
        let looks_up =
            now.thinks_of((Self::NAME, Self::JOB), now.tuning.heavy_work.fetch_from_roof);
        (dares && looks_up).then_some(())?;
        jobs::offer(now, || Some((1.0, "on_the_roof", Self::look(now)?)))
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let name = now.items().get(self.item).map(|it| it.kind.cast());
        if now.once_in(Self::PAUSE, "ladder_spotted") {
            now.say("ladder_spotted").about(About { name, ..About::target(self.item) });
        }
        if !self.has_it {
            self.get_it(now)?;
            self.has_it = true;
            now.say("ladder_view");
        }
        let item = self.item;
        self.chores.step(now, |now| {
            let is_down = now.things().hold_of(now.who).is_none()
                && now.space().roof_under(now.body.feet).is_none();
            let has_it = now.items().held_by(now.who).any(|it| it.0 == item);
            if is_down && has_it { Some(Chore::put_away(item, now)) } else { return_ladder(now) }
        })
    }

    fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
        let is_up = now.body.feet.y > now.space().floor_height(now.body.at()) + 1.0;
        Some((if is_up { UP_THERE } else { 0.7 }, Reason::of("on_the_roof")))
    }

    fn claims(&self) -> impl Iterator<Item = Claim> {
        [Claim::of(self.item), Claim::of(self.ladder.ladder)].into_iter()
    }

    fn end(&self, how: Ending, now: &mut Situation) {
        if how == Ending::GivenUp {
            now.shun(self.item);
        }
    }
}
