//! Whose a tent is, where one may go up, and the next stage of work on it.

use content::{Labour, Pose, Verb};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Item, ItemId, PersonId, Role};

use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::Chore;

/// Metres from the crew's quarters within which a tent is in their camp.
pub const CAMP: f32 = 30.0;
/// Metres between two pitches, across and along.
const ROWS: Vec2 = Vec2::new(3.6, 4.2);
/// Metres that stay free round a tent, beyond what the work needs.
const PATH: f32 = 0.5;
/// Metres that they would walk on rather than pitch on a bare path.
const TRODDEN: f32 = 25.0;
/// The seconds for which the button is held at most.
const A_GO: f32 = 90.0;
const CRAWL_IN: &str = "crawl_in";

/// The one that they have pitched, whether it stands or is packed again.
pub fn own<'a>(now: &Situation<'a>, who: PersonId) -> Option<(ItemId, &'a Item)> {
    now.tagged("pitch").chain(now.tagged("packed")).find(|(_, it)| it.owner == Some(who))
}

pub fn is_the_crews(now: &Situation, tent: &Item) -> bool {
    tent.owner.and_then(|who| now.body_of(who)).is_some_and(|it| it.role == Role::Crew)
}

pub fn is_in_camp(now: &Situation, tent: &Item) -> bool {
    let at = tent.place.placement().zip(now.tent());
    at.is_some_and(|(it, (_, quarters))| it.at.xz().distance(quarters.plot.at) < CAMP)
}

pub fn is_time_to_leave(now: &Situation) -> bool {
    now.snapshot.clock.time >= now.snapshot.story.departures.from
}

/// None unless they have a tent of their own that stands.
pub fn crawl_in(now: &Situation) -> Option<Chore> {
    let (id, _) =
        own(now, now.who).filter(|it| it.1.is_usable(now.content()) && !it.1.assembled.blown)?;
    let door = now.facts().stations(id.into()).into_iter().next()?.approach;
    Some(Chore::task(CRAWL_IN).on(id).standing_at(door).into())
}

/// From the door on, long before they are asleep.
pub fn has_crawled_in(now: &Situation) -> bool {
    now.things().rests.get(&now.who).is_some_and(|rest| rest.task.name() == CRAWL_IN)
}

/// Those who have their hands on a tent.
pub fn workers<'a>(now: &Situation<'a>, id: ItemId) -> impl Iterator<Item = PersonId> + use<'a> {
    let me = now.who;
    let works = now.things().works.iter();
    works.filter(move |(who, work)| **who != me && work.deed.item() == Some(id)).map(|it| *it.0)
}

/// The middle of the free pitch before their quarters that is near them and off the paths, and its front.
pub fn pitch_for(now: &Situation, size: Vec3) -> Option<(Vec2, Vec2)> {
    let (_, quarters) = now.tent()?;
    let front = quarters.plot.front;
    let first = ((quarters.plot.at + 1.3 * front * ROWS.y) / ROWS).round();
    let cells = (-4_i8..=4).flat_map(|x| (-1_i8..=1).map(move |y| Vec2::new(x.into(), y.into())));
    let mut pitches: Vec<_> = cells.map(|cell| (first + cell) * ROWS).collect();
    let wear = |at: Vec2| {
        let across = (-4_i8..=4).map(|step| at + front.perp() * size.x * f32::from(step) / 6.0);
        across.map(|at| now.snapshot.world.wear.at(at)).fold(0.0, f32::max)
    };
    let away = |it: &Vec2| it.distance(now.body.at()) + TRODDEN * wear(*it);
    pitches.sort_by(|one, other| away(one).total_cmp(&away(other)));
    let size = size + Vec3::new(2.0, 0.0, 2.0) * PATH;
    let is_free = |at: &Vec2| {
        let foot = verbs::assembling::bedded(now.space(), *at, model::yaw(front), size);
        let mut near = now.items().near(*at, size.z / 2.0).into_iter();
        now.facts().has_room_on(foot, size) && near.all(|(_, it)| it.kilos < 0.8)
    };
    pitches.into_iter().find(is_free).map(|at| (at, front))
}

/// With bare hands, at the first stage that is not up or the last that is not down.
pub fn work_on(now: &Situation, id: ItemId, upwards: bool) -> Option<Chore> {
    let (content, tent) = (now.content(), now.items().get(id)?);
    let mut stages = tent.phases(content);
    let stage = match upwards {
        true => stages.find(|it| !it.is_done()),
        false => stages.filter(|it| it.is_begun()).last(),
    }?;
    let left = stage.steps().filter(|share| if upwards { *share < 1.0 } else { *share > 0.0 });
    if left.count() <= workers(now, id).count() {
        let at = tent.place.placement().map(|it| it.at.xz());
        return Some(Chore::wait(2.0, Pose::Akimbo, at));
    }
    let tasks = content.tasks.iter().filter_map(|(name, task)| {
        let Verb::Assemble(Labour { phase, pace }) = task.verb else { return None };
        (phase == stage.phase.name && (pace > 0.0) == upwards).then_some((name, pace.abs()))
    });
    let (task, _) = tasks.least_by(|it| it.1)?;
    Some(Chore::task(task.name()).on(id).for_up_to(A_GO).into())
}
