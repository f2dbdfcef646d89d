//! Moves that are walked up to: the room and the time that each takes.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::choice::{Approach, Next, RUNNING};
use super::ledge::{LEVEL, Ledge};
use super::{Clamber, Flight, Way};
use crate::Space;
use crate::stride::{BODY_RADIUS, BRAKING, STEP_HEIGHT};

/// The m/s at which they come up to a climb, and by which they may be too fast for any move.
const CLOSING: f32 = 1.3;
const LEEWAY: f32 = 0.9;
/// The least and the most seconds of a lead-in.
const LEAD_IN: (f32, f32) = (0.4, 0.6);
/// The metres along an edge by which somebody moves to get both hands or feet onto it.
const SHIFTS: [f32; 5] = [0.0, 0.16, -0.16, 0.32, -0.32];
/// Steps of no more metres' depth make a flight, of at most so many treads.
const GOING: f32 = 0.55;
const MOST_TREADS: u8 = 6;

/// What a way needs, for a body of the usual height.
pub(super) struct Form {
    /// Metres before the edge at which it begins, and beyond it at which it ends.
    stands: f32,
    lands: f32,
    /// The least metres of top beyond the edge, and to either side of its line.
    top: Vec2,
    /// Its seconds, and those that each metre of height adds.
    seconds: (f32, f32),
    /// Between which shares of those the body crosses, and changes its height. A camera
    /// follows that, so it keeps pace with the head.
    pub crossing: (f32, f32),
    pub rising: (f32, f32),
}

impl Way {
    pub(super) fn form(self) -> Form {
        const THROUGHOUT: (f32, f32) = (0.0, 1.0);
        let (stands, lands, top, seconds, crossing, rising) = match self {
            Self::StepOver => (0.42, 0.42, (0.0, 0.1), (0.74, 1.0), THROUGHOUT, THROUGHOUT),
            Self::StepOnto => (0.42, 0.24, (0.3, 0.17), (0.45, 0.88), THROUGHOUT, (0.2, 0.8)),
            Self::StepDown => (0.26, 0.42, (0.3, 0.15), (0.42, 0.7), THROUGHOUT, (0.2, 0.8)),
            Self::Vault => (0.8, 0.85, (0.0, 0.4), (1.0, 0.0), THROUGHOUT, THROUGHOUT),
            Self::KneeUp => (0.4, 0.3, (0.5, 0.26), (1.15, 0.5), (0.45, 0.95), (0.1, 0.95)),
            Self::SitUp => (0.42, 0.5, (0.9, 0.5), (3.6, 0.0), (0.4, 0.8), (0.55, 0.97)),
            Self::BellyFirst => (0.4, 0.4, (0.75, 0.3), (2.4, 0.5), (0.4, 0.9), (0.15, 0.97)),
            Self::RollOn => (0.4, 0.75, (1.2, 0.7), (5.0, 0.4), (0.3, 0.7), (0.45, 0.97)),
            Self::PullUp => (0.38, 0.3, (0.5, 0.28), (1.6, 0.6), (0.62, 0.97), (0.15, 0.95)),
            Self::JumpForEdge => (0.42, 0.3, (0.5, 0.28), (1.6, 0.6), (0.62, 0.97), (0.15, 0.95)),
            Self::HopDown => (0.24, 0.8, (0.7, 0.16), (0.0, 0.0), THROUGHOUT, THROUGHOUT),
            Self::SitDown => (0.36, 0.55, (0.7, 0.3), (2.4, 0.2), (0.2, 0.7), (0.05, 0.8)),
            Self::LowerDown => (0.34, 0.5, (0.7, 0.28), (3.6, 0.4), (0.2, 0.5), (0.2, 0.8)),
            Self::Hurdle | Self::Bound | Self::LeapOnto | Self::LeapDown | Self::Roll => {
                (0.0, 0.0, (0.0, 0.0), (0.0, 0.0), THROUGHOUT, THROUGHOUT)
            }
        };
        Form { stands, lands, top: top.into(), seconds, crossing, rising }
    }

    fn is_step(self) -> bool {
        matches!(self, Self::StepOver | Self::StepOnto | Self::StepDown)
    }
}

impl Space {
    pub(super) fn plan(&self, way: Way, approach: &Approach) -> Option<Next> {
        let ledge = self.line_up(way, approach)?;
        let approach = Approach { ledge, ..*approach };
        let clamber = timed(self.lay_out(way, &approach)?, &approach);
        let [entry, pace, _] = clamber.speeds;
        let closing = pace.max(CLOSING);
        let left = approach.gap() - way.form().stands - 0.5 * LEAD_IN.0 * (closing + pace) - 0.08;
        if left > 0.0 {
            return Some(Next::Approach((closing * closing + 2.0 * BRAKING * left).sqrt()));
        }
        Some(if entry < closing + LEEWAY { Next::Begin(clamber) } else { Next::Approach(closing) })
    }

    /// The place on an edge that is nearest to somebody's way, and wide enough.
    fn line_up(&self, way: Way, approach: &Approach) -> Option<Ledge> {
        let (ledge, form) = (&approach.ledge, way.form());
        let back = -form.stands.min(approach.gap()) * ledge.ahead;
        let slip = if ledge.solid.round > 0.0 { 0.0 } else { back.dot(ledge.square().perp()) };
        let width = if ledge.solid.beam().is_some() && way.is_step() { 0.0 } else { form.top.y };
        let is_wide = |ledge: &Ledge| {
            let inset = if ledge.solid.round > 0.0 { 0.12 } else { 0.04 } * ledge.rise.signum();
            let bears = |aside| self.footing(ledge.at(inset, aside), ledge.edge.y, LEVEL).is_some();
            bears(width) && bears(-width) && ledge.ahead.dot(approach.ledge.square()) > 0.8
        };
        SHIFTS.into_iter().map(|shift| ledge.squared(slip + shift)).find(is_wide)
    }

    /// Where a move would begin and end, if there is room for it.
    fn lay_out(&self, way: Way, approach: &Approach) -> Option<Clamber> {
        let (ledge, form, from) = (&approach.ledge, way.form(), approach.motion.feet);
        let ([near, far], depth) = (ledge.levels(), self.depth(ledge));
        let treads = if way.is_step() { self.treads(ledge, depth) } else { 1 };
        let further = f32::from(treads - 1);
        let (lands, level, within) = match way {
            Way::StepOver if depth + ledge.rise > 0.74 * approach.stature() && depth >= 0.3 => {
                return None;
            }
            Way::Vault if depth > 0.56 => return None,
            Way::StepOver | Way::Vault => (depth + form.lands, near, 0.25),
            _ if depth < form.top.x => return None,
            _ => (further * depth + form.lands.min(depth - 0.14), far + further * ledge.rise, 0.12),
        };
        let stands = if way.is_step() && ledge.rise < 0.0 {
            form.stands.min(approach.gap())
        } else {
            form.stands
        };
        let stance = self.footing(ledge.at(-stands, 0.0), near, STEP_HEIGHT)?;
        let to = self.footing(ledge.at(lands, 0.0), level, within)?;
        let high = |at: Vec3| at.with_y(ledge.edge.y.max(to.y));
        let (room, low) =
            if way.is_step() { (BODY_RADIUS, STEP_HEIGHT) } else { (form.top.y.max(0.3), LEVEL) };
        let is_free = self.has_way(from, stance, BODY_RADIUS, STEP_HEIGHT)
            && self.has_way(high(stance), high(to), room, low)
            && self.may_end_at(to);
        is_free.then_some(Clamber {
            way,
            from,
            stance,
            to,
            edge: ledge.edge,
            ahead: ledge.ahead,
            depth,
            treads,
            speeds: [0.0; 3],
            lead_in: 0.0,
            lasts: 0.0,
            flights: [None; 2],
            mirrored: approach.is_mirrored(),
        })
    }

    /// How many edges like this one follow each other, `going` metres apart.
    fn treads(&self, ledge: &Ledge, going: f32) -> u8 {
        let is_stair = going <= GOING && ledge.rise.abs() <= STEP_HEIGHT;
        let follows = |count: &u8| {
            let further = f32::from(*count);
            let level = ledge.levels()[1] + further * ledge.rise;
            let bears = |share: f32| {
                self.footing(ledge.at((further + share) * going, 0.0), level, 0.03).is_some()
            };
            is_stair && bears(0.1) && bears(0.9)
        };
        1 + (1..MOST_TREADS).take_while(follows).count() as u8
    }
}

/// Gives a move that has been laid out its speeds and its times.
fn timed(clamber: Clamber, approach: &Approach) -> Clamber {
    let Clamber { way, from, stance, to, treads, .. } = clamber;
    let (height, (least, each)) = (approach.ledge.rise.abs(), way.form().seconds);
    let is_hurried = approach.wished > RUNNING || approach.is_impatient();
    let hurry = if is_hurried && treads == 1 { 0.88 } else { 1.0 };
    let slowness = (1.25 - 0.4 * approach.agility.vigour()) * hurry;
    let metres = stance.xz().distance(to.xz());
    let lasts = (least + each * height) * slowness * (0.1 + 0.9 * f32::from(treads));
    let (lasts, pace, exit, aloft) = match way {
        _ if way.is_step() => {
            let pace = (1.15 * metres / lasts).min(1.25);
            (lasts, pace, pace, None)
        }
        Way::Vault => {
            let pace = approach.wished.clamp(1.5, 2.8);
            (least * hurry, pace, 0.8 * pace, Some((0.2 * hurry, 0.86 * hurry)))
        }
        Way::HopDown => {
            const GATHERING: f32 = 0.26;
            let lands = GATHERING + Flight::falling(height, 1.0);
            (lands + 0.25 + 0.2 * height, 0.5, 0.4, Some((GATHERING, lands)))
        }
        _ => (lasts, 0.0, 0.0, None),
    };
    let (entry, way_in) = (approach.speed(), from.xz().distance(stance.xz()));
    let lead_in = (2.0 * way_in / (entry + pace).max(CLOSING)).clamp(LEAD_IN.0, LEAD_IN.1);
    // Whoever is there already must not run past the stance and come back.
    let most = 3.0 * (stance - from).xz().dot(clamber.ahead).max(0.0) / lead_in;
    let pace = pace.min(most.max(0.3 * pace));
    let flight = aloft.map(|(begins, ends): (f32, f32)| Flight {
        begins: lead_in + begins,
        ends: lead_in + ends,
        levels: [stance.y, to.y],
    });
    Clamber { speeds: [entry, pace, exit], lead_in, lasts, flights: [flight, None], ..clamber }
}
