//! Pees behind a bush, a tree or a wall, away from the others.

use content::{Need, Pose};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{About, Item, Pace, Rolls};
use serde::{Deserialize, Serialize};
use space::{Owner, Solid};

use crate::behaviour::{Behaviour, Offer, Outcome, Parts, Pending, Reason, stay_while};
use crate::living::{self, larder, table};
use crate::notes;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores, GoTo, Stay};

/// Metres within which they look for cover, at which they stand from it, and its least height.
const SEARCH: f32 = 32.0;
const BEHIND: f32 = 0.85;
const COVER: f32 = 1.4;
/// Metres from which somebody would see them, and that they keep from tents, seats and the fire.
const IN_VIEW: f32 = 18.0;
const DECENT: f32 = 5.0;
const FROM_THE_FIRE: f32 = 16.0;
/// The metres that they would walk to be seen by one fewer, and to have a bush rather than a wall or a trunk.
const SHAME: f32 = 9.0;
const GREENERY: f32 = 14.0;
/// The metres from which something is broad enough to hide them, and that a way round a building adds.
const BROAD: f32 = 0.8;
const DETOUR: f32 = 20.0;
/// So many of the nearest places are thought about.
const CONSIDERED: usize = 24;
const MOST_SECONDS: f32 = 25.0;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PeeOutside {
    go: GoTo,
    /// The middle of what hides them.
    cover: Option<Vec2>,
    turn: Stay,
    pee: Option<Chore>,
    is_relieved: bool,
    after: Chores,
}

/// Where to stand, and the point behind which.
fn hidden_spot(now: &Situation) -> Option<(Vec2, Vec2)> {
    let (space, at) = (now.space(), now.body.at());
    let others: Vec<_> =
        now.neighbours(SEARCH + IN_VIEW).map(|(_, body)| body.feet + Vec3::Y).collect();
    let crowd = (others.iter().map(|it| it.xz()).sum::<Vec2>() + at) / (others.len() + 1) as f32;
    let hides = |it: &&Solid| {
        let is_cover = matches!(it.owner, Owner::Plant(_)) || it.role == space::Role::Wall;
        is_cover && it.top - it.bottom > COVER
    };
    let behind = |it: &Solid| {
        let far = it.plot.at + (it.plot.at - crowd).normalize_or(Vec2::X) * DECENT;
        let (edge, out) = (it.plot.nearest(far), it.outwards(far));
        let spot = edge + out * (it.round + BEHIND);
        let is_thin = it.plot.size.max_element() + 2.0 * it.round < BROAD;
        let is_poor = is_thin || it.role == space::Role::Wall;
        let walk = spot.distance(at) + GREENERY * f32::from(is_poor);
        (spot, edge, walk)
    };
    let grounds = now.content().site.grounds.grown(-1.0);
    let is_decent = |spot: Vec2| {
        grounds.contains(spot)
            && space.is_open(spot, 0.25)
            && !space.is_covered(space.on_floor(spot))
            && now.amenities.hearth_within(spot, FROM_THE_FIRE).is_none()
            && space
                .fixtures
                .values()
                .all(|it| it.stations.is_empty() || it.plot.at.distance(spot) > DECENT)
    };
    let mut places: Vec<_> =
        space.solids.within((at - SEARCH, at + SEARCH)).filter(hides).map(behind).collect();
    places.sort_by(|one, other| one.2.total_cmp(&other.2));
    let costs = places.into_iter().filter(|it| is_decent(it.0)).take(CONSIDERED).map(
        |(spot, edge, walk)| {
            let eye = space.on_floor(spot) + Vec3::Y;
            let onlookers = others.iter().filter(|it| !space.solids.wall_between(eye, **it));
            let seen: f32 =
                onlookers.map(|it| 2.0 * (1.0 - it.distance(eye) / IN_VIEW).max(0.0)).sum();
            let is_round_a_corner = space.solids.wall_between(now.body.feet + Vec3::Y, eye);
            let walk = walk + DETOUR * f32::from(is_round_a_corner);
            (spot, edge, walk + SHAME * (1.0 - 0.7 * now.traits.pride) * seen)
        },
    );
    costs.least_by(|it| it.2).map(|it| (it.0, it.1))
}

/// The first one decides.
fn judge_the_funnel(now: &mut Situation) {
    if now.in_hand("used_urinella").is_none() || now.mind.constitution.likes_funnels.is_some() {
        return;
    }
    let odds = 0.6 + 0.3 * now.traits.pride.min(0.0) + 0.3 * now.traits.energy
        - 0.4 * now.traits.clumsiness;
    let likes = now.luck.chance(odds);
    now.mind.constitution.likes_funnels = Some(likes);
    now.say(if likes { "urinella_liked" } else { "urinella_not_for_me" });
}

impl PeeOutside {
    fn relieve_themselves(&mut self, now: &mut Situation) -> Outcome {
        let pace = if now.urgency(Need::Bladder) > 0.7 { Pace::Hurry } else { Pace::Walk };
        let way = self.go.step(now, 0.3, pace, |now| {
            let (spot, cover) = hidden_spot(now)?;
            self.cover = Some(cover);
            Some(spot)
        });
        match way {
            Err(Pending::Never) => self.go = GoTo::There(now.body.at()),
            way => way?,
        }
        // Standing they face it, and squatting they turn their back to it.
        let (at, squats) = (now.body.at(), now.traits.woman && now.on_them("urinella").is_none());
        let ahead = self
            .cover
            .and_then(|it| (it - at).try_normalize())
            .unwrap_or(model::direction(now.body.yaw));
        let aim = at + if squats { -0.5 * ahead } else { 0.7 * ahead };
        self.turn.step(now, Pose::Stand, Some(aim), (0.8, 1.5))?;
        let pee =
            || Chore::task("pee").at(now.space().on_floor(aim)).for_up_to(MOST_SECONDS).into();
        self.pee.get_or_insert_with(pee).step(now)
    }
}

impl Behaviour for PeeOutside {
    const NAME: &'static str = "pee_outside";
    const ABOUT: &'static str = "Pees behind a bush, a tree or a wall, away from the others";
    const PARTS: Parts = Parts::LEGS;
    const COMMITMENT: f32 = living::RESOLVE;
    const PAUSE: f32 = 20.0;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        living::offer(Need::Bladder, now, || {
            super::GoToToilet::worth_it(now).is_none().then(Self::default)
        })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        if !self.is_relieved {
            if now.once_in(table::CALLED, "said_stepping_out")
                && now.neighbours(DECENT).next().is_some()
            {
                now.say("stepping_out");
            }
            self.relieve_themselves(now)?;
            self.is_relieved = true;
            now.note(notes::OWN_PUDDLE, About::default(), Self::PAUSE);
            judge_the_funnel(now);
        }
        let is_busy = now.things().works.contains_key(&now.who) && self.after.done == 0;
        stay_while(is_busy || now.things().water.set_aside.contains_key(&now.who))?;
        self.after.step(now, |now| {
            now.in_hand("litter").and_then(|_| larder::get_rid(now)).map(Chore::from)
        })
    }

    fn want_now(&self, _: &Situation) -> Option<(f32, Reason)> {
        Some((living::UNDER_WAY, Reason::Need(Need::Bladder)))
    }

    /// So that nothing else takes the funnel out of their hand.
    fn keeps(&self, item: &Item, now: &Situation) -> bool {
        now.is("used_urinella", item)
    }
}
