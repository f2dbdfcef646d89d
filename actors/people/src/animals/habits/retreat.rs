//! Leaves a floor that plays, and a throng.

use content::Habit;
use glam::Vec2;
use model::{Aim, Pace, Wish};

use crate::animals::outlook::Outlook;

/// This many people within so many metres are a throng.
const THRONG: (usize, f32) = (6, 2.0);
/// Metres that it goes before it looks again, and by which it may miss straight away.
const FLIGHT: (f32, f32) = (4.0, 2.0);

pub fn wish(outlook: &Outlook) -> Option<Wish> {
    if outlook.kept_to(Habit::Retreat).is_some() && outlook.settled(Habit::Retreat).is_none() {
        return Some(outlook.body.wish);
    }
    let spot = outlook.edge_of_floor(outlook.at()).or_else(|| out_of_throng(outlook))?;
    Some(Wish { aim: Aim::Go(spot, Pace::Walk), joy: -0.5, ..Wish::default() })
}

fn out_of_throng(outlook: &Outlook) -> Option<Vec2> {
    let offsets = outlook.neighbours().map(|(_, person)| outlook.at() - person.at());
    let close = offsets.filter(|offset| offset.length() < THRONG.1);
    let (count, away) = close.fold((0, Vec2::ZERO), |(count, sum), it| (count + 1, sum + it));
    (count >= THRONG.0).then_some(())?;
    let beyond = outlook.at() + away.normalize_or(Vec2::X) * FLIGHT.0;
    outlook.spot_near(beyond, FLIGHT.1, &mut outlook.spell(1.0, "retreat").luck)
}
