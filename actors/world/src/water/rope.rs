//! How a hose moves. Each bit falls, and is dragged after its neighbour once their link is taut,
//! which is all that a rope does on rough ground. Nothing is kept but its bits.

use glam::{Vec3, Vec3Swizzles};
use model::{Bit, Hose, Stream, TICK_SECONDS};
use space::{Role, STEP_HEIGHT, Solid, Space};

/// Pulls from each end in a tick.
const ROUNDS: usize = 4;
/// The most metres by which one pull moves a bit: too few to get through anything.
const DRAG: f32 = 0.1;
/// Posts and walls count as at least so many metres thick from their middle, so that no link slips past one.
const THINNEST: f32 = 0.14;
/// Metres that count as no move at all.
const TWITCH: f32 = 2e-3;
/// The metres of strain from which it is taut.
pub const TAUT: f32 = 0.15;

/// Moves all but its ends on by a tick. False if it has all but lain still.
pub fn step(hose: &mut Hose, space: &Space) -> bool {
    let before: Vec<Vec3> = hose.bits.iter().map(|bit| bit.at).collect();
    let inner = 1..hose.bits.len().saturating_sub(1);
    for number in inner.clone() {
        let bit = &mut hose.bits[number];
        bit.falling += Stream::GRAVITY * TICK_SECONDS;
        bit.at = clear(bit.at - Vec3::Y * (bit.falling * TICK_SECONDS).min(2.0 * DRAG), space);
    }
    for _ in 0..ROUNDS {
        inner.clone().rev().for_each(|it| follow(&mut hose.bits, it, it + 1, DRAG, space));
        if hose.strain() > TAUT {
            straighten(&mut hose.bits, space);
        }
        inner.clone().for_each(|it| follow(&mut hose.bits, it, it - 1, DRAG, space));
    }
    let mut has_moved = false;
    for (bit, was) in hose.bits.iter_mut().zip(before) {
        bit.falling = ((was.y - bit.at.y) / TICK_SECONDS).clamp(0.0, bit.falling);
        has_moved |= bit.at.distance(was) > TWITCH;
    }
    has_moved
}

/// A bit goes after its neighbour, by at most so many metres.
pub fn follow(bits: &mut [Bit], number: usize, leader: usize, most: f32, space: &Space) {
    let (at, to) = (bits[number].at, bits[leader].at);
    let beyond = at.distance(to) - Hose::LINK;
    if beyond > 1e-4 && !bits[number.min(leader)].is_severed() {
        bits[number].at = clear(at.move_towards(to, beyond.min(most)), space);
    }
}

/// A pull takes the wide bends out, where nothing stands that the hose could be wound round.
fn straighten(bits: &mut [Bit], space: &Space) {
    /// The links to either side that a bit lines up with, and the most metres that it moves.
    const SPAN: usize = 4;
    const SWEEP: f32 = 0.04;
    for number in SPAN..bits.len().saturating_sub(SPAN) {
        let (at, span) = (bits[number].at, &bits[number - SPAN..=number + SPAN]);
        let is_near = |it: &Solid| {
            it.role != Role::Floor && it.bottom < at.y && it.distance(at.xz()) < 2.0 * Hose::LINK
        };
        if !space.solids.near(at.xz()).any(is_near) && !span.iter().any(Bit::is_severed) {
            let middle = span[0].at.midpoint(span[2 * SPAN].at);
            bits[number].at = clear(at.move_towards(middle.with_y(at.y), SWEEP), space);
        }
    }
}

/// The nearest place to a point at which a hose can be: over what is low, and round the rest.
pub fn clear(mut at: Vec3, space: &Space) -> Vec3 {
    at = space.ground.confine(at.xz(), 0.5).extend(at.y).xzy();
    at.y = at.y.max(space.ground.height(at.xz()) + Hose::RADIUS);
    for solid in space.solids.near(at.xz()) {
        let below_top = solid.top + Hose::RADIUS - at.y;
        if below_top <= 0.0 || at.y < solid.bottom {
            continue;
        }
        let thickness = solid.plot.half().min_element() + solid.round;
        let within = Hose::RADIUS.max(THINNEST - thickness) - solid.distance(at.xz());
        if within > 0.0 && below_top < within.max(STEP_HEIGHT) {
            at.y += below_top;
        } else if within > 0.0 {
            at += (solid.outwards(at.xz()) * within).extend(0.0).xzy();
        }
    }
    at
}
