//! What a blade does to wood. Each kilo stays in a piece, or is booked as chips.

mod falling;
mod old_tree;
mod pieces;
mod pile;
mod ripping;
mod rope;
mod stance;

use std::f32::consts::PI;

use content::{Blade, Cue, Cutting, EventKind, Gait, Rhythm};
use glam::{Vec2, Vec3};
use model::{
    Bough, Cut, Flow, Item, ItemId, Outbox, PersonId, Place, Refusal, Rolls, Snapshot,
    TICK_SECONDS, Target,
};
use verbs::Attempt;
use verbs::wood::Stroke;

pub use self::falling::Falling;
use crate::World;
use crate::work::{Act, Effect};

/// The shares of its bite that a stroke loses when somebody is worn out or as drunk as can be,
/// and that it gains with mastery.
const TIRED: f32 = 0.35;
const DRUNK: f32 = 0.45;
const PRACTISED: f32 = 0.4;
/// The m/s with which split pieces part, and the radians a second with which a stump tips out.
const PARTING: f32 = 0.7;
const TIPPING: f32 = 3.0;
/// The m/s with which a light length jumps as it comes off.
const JOLT: f32 = 1.1;
/// The share of its width that a bush keeps with each stem that it loses.
const THINNING: f32 = 0.62;
/// The metres of boughs that halve the pace at which a trunk is dragged.
const BRAKING: f32 = 10.0;

/// The share of a hauler's pace that the boughs leave.
pub fn past_boughs(load: &Item) -> f32 {
    1.0 / (1.0 + load.boughs().map(|bough| bough.length).sum::<f32>() / BRAKING)
}

/// The share of the whole cut that a stroke makes.
fn progress(attempt: &Attempt, blade: Blade, stroke: &Stroke) -> f32 {
    let state = model::agility(attempt.who, attempt.body, attempt.snapshot);
    let vigour = (1.0 - TIRED * state.tired)
        * (1.0 - DRUNK * state.drunk)
        * (1.0 + PRACTISED * attempt.skill());
    let seconds = if attempt.task.rhythm == Rhythm::Steady { TICK_SECONDS } else { 1.0 };
    let hardness = attempt.content.forestry.wood(stroke.piece.timber.tree.species).hardness;
    blade.bite * seconds * vigour / (stroke.thickness * hardness)
}

impl World {
    pub(crate) fn cut(
        &mut self,
        act: &Act,
        blade: Blade,
        outbox: &mut Outbox,
    ) -> Result<Effect, Refusal> {
        let attempt = self.attempt(act)?;
        let (mut stroke, feller) = (attempt.stroke(blade)?, attempt.body.at());
        let done = (stroke.cut.done + progress(&attempt, blade, &stroke)).min(1.0);
        let id = match act.deed.target {
            Some(Target::Plant(plant)) => {
                self.uproot(plant);
                self.bring(stroke.piece.clone(), Flow::Grown, act.snapshot)
            }
            _ => act.deed.item().ok_or(Refusal::Pointless)?,
        };
        let density = self.content.forestry.wood(stroke.piece.timber.tree.species).density;
        let kerf = PI / 4.0 * stroke.thickness.powi(2) * blade.kerf * density;
        let chips = kerf.min(0.3 * stroke.piece.kilos) * (done - stroke.cut.done);
        // What is booked is what a trunk of tonnes really loses, after rounding.
        let left = stroke.piece.kilos - chips;
        self.state.things.ledger.book(Flow::Chipped, stroke.piece.kilos - left);
        stroke.piece.kilos = left;
        stroke.piece.timber.cut = (done < 1.0).then_some(Cut { done, ..stroke.cut });
        self.replace_piece(id, stroke.piece.clone());
        self.judge_notch(act, &stroke, done);
        // A plant that has been cut into is an item from then on.
        let effect = Effect { target: Some(Target::Item(id)), is_through: done >= 1.0 };
        if !effect.is_through {
            return Ok(effect);
        }
        let is_rooted = matches!(stroke.piece.place, Place::Fixed(_));
        match (stroke.bough, blade.way) {
            (Some(bough), _) => self.lop(id, bough, act.snapshot),
            (None, Cutting::Along) => self.split(act, id, &stroke, outbox),
            _ if !is_rooted => self.buck(act, id, &stroke, outbox),
            _ if stroke.piece.timber.boughs == 0 => self.grub(id, &stroke),
            _ => self.fell(Some(act.who), (id, &stroke), feller, act.snapshot, outbox),
        }
        Ok(effect)
    }

    fn replace_piece(&mut self, id: ItemId, piece: Item) {
        self.state.things.items.change(id, |item| *item = piece);
    }

    fn buck(&mut self, act: &Act, id: ItemId, stroke: &Stroke, outbox: &mut Outbox) {
        let mut parts = pieces::parted(stroke, &self.content);
        parts.sort_by(|one, other| other.size.y.total_cmp(&one.size.y));
        let [longer, mut shorter] = parts;
        if let Place::Loose { moving: Some(moving), .. } = &mut shorter.place {
            let jolt = JOLT / (1.0 + shorter.kilos / 10.0);
            let mut luck = act.snapshot.dice.rolls(act.tick(), id.0, "jolt");
            let onwards = (act.deed.at - stroke.placement.at).with_y(0.0).normalize_or_zero();
            moving.velocity = (Vec3::Y + 0.5 * onwards) * jolt;
            moving.spin = Vec3::Y * jolt * luck.between(-3.0, 3.0);
        }
        self.replace_piece(id, longer);
        self.state.things.items.add(shorter);
        self.show(Cue::Snap, act.deed.at, Vec3::Y * 0.5, act.tick());
        outbox.report(EventKind::LogCut, Some(act.who));
    }

    fn split(&mut self, act: &Act, id: ItemId, stroke: &Stroke, outbox: &mut Outbox) {
        let [one, other] = pieces::cloven(stroke, &self.content).map(|(piece, placement)| {
            let away = (placement.at - stroke.placement.at).normalize_or(Vec3::Y);
            let spin = Vec3::Y.cross(away) * TIPPING;
            Item { place: Place::flying(placement, (away + Vec3::Y) * PARTING, spin), ..piece }
        });
        self.replace_piece(id, one);
        self.state.things.items.add(other);
        self.show(Cue::Split, act.deed.at, Vec3::Y, act.tick());
        outbox.report(EventKind::FirewoodSplit, Some(act.who));
    }

    /// What is left at the ground has gone up in chips.
    fn grub(&mut self, id: ItemId, stroke: &Stroke) {
        let [foot, mut piece] = pieces::parted(stroke, &self.content);
        if let Place::Loose { moving: Some(moving), .. } = &mut piece.place {
            moving.velocity = -stroke.cut.side * PARTING;
            moving.spin = stroke.cut.side.cross(Vec3::Y) * TIPPING;
        }
        self.state.things.ledger.book(Flow::Chipped, foot.kilos);
        self.replace_piece(id, piece);
    }

    /// A bough comes off a trunk or a bush. Nothing is left of a bush without any.
    fn lop(&mut self, id: ItemId, bough: Bough, snapshot: &Snapshot) {
        let Some(mut rest) = self.state.things.items.get(id).cloned() else { return };
        let Some(mut branch) = pieces::branch(self.facts(snapshot), &rest, bough) else { return };
        rest.timber.boughs &= !(1 << bough.number);
        let is_gone = rest.timber.boughs == 0 && rest.timber.tree.species.is_bush();
        branch.kilos = if is_gone { rest.kilos } else { branch.kilos.min(0.9 * rest.kilos) };
        rest.kilos -= branch.kilos;
        if let Some(placement) = branch.place.placement() {
            self.show(Cue::Snap, placement.at, Vec3::Y * 0.5, snapshot.clock.tick);
        }
        self.state.things.items.add(branch);
        if is_gone {
            self.state.things.items.remove(id);
        } else if matches!(rest.place, Place::Fixed(_)) {
            rest.size *= Vec3::new(THINNING, 1.0, THINNING);
            self.replace_piece(id, rest);
        } else {
            if rest.timber.boughs == 0 {
                rest.place = rest.place.placement().map_or(rest.place, Place::dropped);
            }
            self.replace_piece(id, pieces::sorted(rest, &self.content));
        }
    }

    /// Nobody sprints with what is unwieldy.
    pub(crate) fn mindful_of_tools(&self, who: PersonId, velocity: Vec2) -> Vec2 {
        let mut theirs = self.state.things.items.on(who);
        let is_hampered = theirs.any(|(_, item)| self.content.items[item.kind].unwieldy);
        self.state.bodies.get(who).filter(|_| is_hampered).map_or(velocity, |body| {
            velocity.clamp_length_max(self.tuning.speed(Gait::Jog, body, &self.content))
        })
    }
}
