//! What people do with themselves when they have nothing to do: fidgets, and gestures of one hand.
//!
//! Each is a file with one [`Habit`], written for the left side and laid over any pose that leaves
//! those limbs free. Feelings weigh the choice, and everybody has two that they are given to.

mod brush_hair;
mod fold_arms;
mod hand_in_pocket;
mod hand_on_chest;
mod hand_on_hip;
mod hands_behind_head;
pub mod hands_on_hips;
pub mod hold_chin;
mod pull_earlobe;
mod rock_on_toes;
mod roll_shoulders;
mod rub_hands;
mod rub_neck;
mod rub_nose;
mod scratch_head;
mod shade_eyes;
mod shake_leg;
mod stretch;
mod stretch_neck;
mod tap_foot;
mod thumb_in_belt;

use super::cue::{Cue, Whim};
use crate::mix::ramp;
use crate::posture::{LEFT, Posture, RIGHT};

const ALL: [&Habit; 21] = [
    &brush_hair::HABIT,
    &fold_arms::HABIT,
    &hand_in_pocket::HABIT,
    &hand_on_chest::HABIT,
    &hand_on_hip::HABIT,
    &hands_behind_head::HABIT,
    &hands_on_hips::HABIT,
    &hold_chin::HABIT,
    &pull_earlobe::HABIT,
    &rock_on_toes::HABIT,
    &roll_shoulders::HABIT,
    &rub_hands::HABIT,
    &rub_neck::HABIT,
    &rub_nose::HABIT,
    &scratch_head::HABIT,
    &shade_eyes::HABIT,
    &shake_leg::HABIT,
    &stretch::HABIT,
    &stretch_neck::HABIT,
    &tap_foot::HABIT,
    &thumb_in_belt::HABIT,
];
/// The seconds within which one urge comes and goes.
const SPELL: f32 = 10.0;
/// The seconds that it takes to begin one, and to leave off.
const ONSET: f32 = 0.65;
const RELEASE: f32 = 0.8;
/// How many times likelier a person's own two habits are.
const FAVOURED: [f32; 2] = [3.0, 2.0];

#[derive(Debug)]
pub struct Habit {
    pub seconds: f32,
    pub hands: Hands,
    pub place: Place,
    /// Its odds against the others, round 1.
    pub appeal: fn(&Cue) -> f32,
    /// What it makes of a posture, some seconds after it began.
    pub posture: fn(Posture, f32) -> Posture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hands {
    None,
    One,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Anywhere,
    Standing,
}

impl Habit {
    /// How far a posture leaves room for it, from 0 to 1.
    fn room(&self, posture: &Posture, cue: &Cue) -> f32 {
        let feeling = &cue.feeling;
        let legs = if self.place == Place::Standing { posture.free_legs } else { 1.0 };
        let hands = match self.hands {
            Hands::None => 1.0,
            Hands::One => 1.0 - ramp(0.0, 1.0, feeling.speaking),
            Hands::Both => (1.0 - ramp(0.0, 1.0, feeling.speaking)) * (1.0 - feeling.holding),
        };
        legs * hands * posture.free_hands
    }
}

/// The habit of the present spell. It is remembered, since the feelings that chose it may change.
#[derive(Clone, Copy, Debug, Default)]
pub struct Urge {
    occasion: Option<u32>,
    /// With the side that it is done on.
    habit: Option<(&'static Habit, usize)>,
}

impl Urge {
    /// `leisure` is how free they are for it, from 0 to 1.
    pub fn lay_over(&mut self, posture: &mut Posture, cue: &Cue, leisure: f32) {
        let occasion = cue.occasion(Whim::Habit, SPELL);
        if leisure * posture.free_hands < 1e-3 {
            self.occasion = None;
            return;
        }
        if self.occasion.replace(occasion) != Some(occasion) {
            self.habit = pick(posture, cue, occasion);
        }
        let Some((habit, side)) = self.habit else { return };
        let since = cue.since_urge(Whim::Habit, SPELL, habit.seconds);
        let begun = ramp(0.0, ONSET, since) - ramp(habit.seconds - RELEASE, habit.seconds, since);
        let share = begun * leisure * habit.room(posture, cue);
        if share > 0.0 {
            let sided = |it: Posture| if side == RIGHT { it.mirrored() } else { it };
            *posture = posture.shaded_into(sided((habit.posture)(sided(*posture), since)), share);
        }
    }
}

fn pick(posture: &Posture, cue: &Cue, occasion: u32) -> Option<(&'static Habit, usize)> {
    let manner = cue.manner;
    let roll = |what: u32| manner.roll(Whim::Choice, occasion.wrapping_mul(4).wrapping_add(what));
    let own = [0, 1]
        .map(|rank| (manner.roll(Whim::Habit, u32::MAX - 1 - rank) * ALL.len() as f32) as usize);
    let odds: [f32; ALL.len()] = std::array::from_fn(|index| {
        let favour = own.iter().position(|own| *own == index).map_or(1.0, |rank| FAVOURED[rank]);
        (ALL[index].appeal)(cue).max(0.0) * favour * (0.02 + ALL[index].room(posture, cue))
    });
    // The calm let a spell go by without any.
    let restlessness = 0.6 + 0.25 * manner.nerves + 0.15 * manner.energy;
    let restlessness = restlessness.max(cue.feeling.restless);
    let mut left = roll(0) / restlessness * odds.iter().sum::<f32>();
    let index = odds.iter().position(|odds| {
        left -= odds;
        left < 0.0
    })?;
    let side = match roll(1) {
        _ if cue.feeling.holding > 0.5 => LEFT,
        ..0.75 => manner.lead,
        _ => 1 - manner.lead,
    };
    Some((ALL[index], side))
}
