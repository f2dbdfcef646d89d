//! Makes off with a sausage that nobody has an eye on, and eats it at a safe distance.

use content::{AnimalPose, Habit, Id};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Aim, ItemId, Jaws, Pace, Place, Rolls, Wish};

use crate::animals::outlook::Outlook;

/// Metres from which it smells one, up to which it can reach, and within which people see it try.
const SCENT: f32 = 16.0;
const REACH: f32 = 0.7;
const WATCHED: f32 = 5.0;
/// Of each spell of so many seconds, it dares to nose into a box for the first so many.
const DARING: (f32, f32) = (900.0, 60.0);
/// The seconds after which it gives up, and the metres that it runs with its prize.
const TRYING: f32 = 45.0;
const GETAWAY: f32 = 7.0;

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    let (body, kept) = (outlook.body, outlook.kept_to(Habit::Steal));
    if let Some(id) = body.carries.filter(|_| kept.is_some()) {
        return Some(make_off(outlook, id));
    }
    let is_sated =
        outlook.memory.stole.is_some_and(|it| outlook.seconds_since(it) < DARING.0 / 3.0);
    (!is_sated && kept.is_none_or(|it| it < TRYING)).then_some(())?;
    let (id, at) = prize(outlook)?;
    Some(Wish {
        aim: outlook.go(at.xz(), Pace::Walk),
        pose: AnimalPose::Sniff,
        jaws: Jaws::Hold(id),
        ..Wish::default()
    })
}

fn prize(outlook: &Outlook) -> Option<(ItemId, Vec3)> {
    let (world, feet) = (&outlook.snapshot.world, outlook.body.feet);
    let dares = outlook.spell(DARING.0, "steal").seconds > DARING.0 - DARING.1;
    // Looking through them all is the dear part.
    let looks =
        outlook.kept_to(Habit::Steal).is_some() || outlook.spell(4.0, "scent").seconds < 0.3;
    let items = &world.things.items;
    let mut sausages = looks.then(|| items.of_kind(Id::new("sausage")))?;
    sausages.find_map(|(id, item)| {
        let outer = if dares { items.nesting(id).last()?.1 } else { item };
        let Place::Loose { placement, moving: None } = outer.place else { return None };
        let at = placement.at;
        let is_near = at.distance(feet) < SCENT && at.y - world.space.floor_height(at.xz()) < REACH;
        (is_near && !is_watched(outlook, at.xz())).then_some((id, at))
    })
}

fn is_watched(outlook: &Outlook, at: Vec2) -> bool {
    let world = &outlook.snapshot.world;
    let players = world.players.iter().filter_map(|who| world.bodies.get(*who));
    players.chain(outlook.neighbours().map(|it| it.1)).any(|person| {
        let (way, metres) = (at - person.at()).normalize_and_length();
        metres < WATCHED && way.dot(model::direction(person.yaw)) > 0.3
    })
}

fn make_off(outlook: &Outlook, id: ItemId) -> Wish {
    let wish = outlook.body.wish;
    if wish.pose != AnimalPose::Lie {
        let luck = &mut outlook.spell(DARING.0, "getaway").luck;
        let mut spots = std::iter::repeat_with(|| {
            outlook.at() + luck.in_disc().normalize_or(Vec2::X) * GETAWAY
        })
        .take(8);
        let aim =
            spots.find(|it| outlook.suits(*it)).map_or(Aim::Stay, |it| outlook.go(it, Pace::Hurry));
        return Wish {
            aim,
            pose: AnimalPose::Lie,
            joy: 0.9,
            jaws: Jaws::Hold(id),
            ..Wish::default()
        };
    }
    let is_safe = outlook.settled(Habit::Steal).is_some_and(|seconds| seconds > 2.0);
    Wish { jaws: if is_safe { Jaws::Chew(id) } else { Jaws::Hold(id) }, ..wish }
}
