//! Where a ladder would stand, how long and how steep, and how steady that would be.

use content::{Ladder, LadderVerb, Opening};
use glam::{Vec2, Vec3, Vec3Swizzles};
use model::{Ascent, Exit, Refusal, Stand};
use space::{Role, Solid};

use super::Approach;
use super::supports::{Face, Site, floor, has_room};
use crate::Attempt;

/// The degrees that are tried, best first.
const ANGLES: [f32; 9] = [75.0, 72.0, 78.0, 69.0, 81.0, 65.0, 84.0, 60.0, 55.0];
/// The degrees, flatter and steeper than the best, that each cost [`ASKEW`] of the steadiness.
const LEEWAY: (f32, f32) = (15.0, 9.0);
const ASKEW: f32 = 0.7;
/// What the deepest mud costs, and feet that are so many metres off level.
const MUD: f32 = 0.6;
const OFF_LEVEL: (f32, f32) = (0.6, 0.12);
/// What is left if it only touches a face, and lies on no edge.
const ON_A_FACE: f32 = 0.85;
/// Metres by which it sticks up beyond an edge.
const OVER_THE_EDGE: f32 = 0.9;
/// The share of its length below which it would tip over what it leans on.
const TIPPING: f32 = 0.35;
/// Metres to the furthest wall, and by which the aim may fall short of it.
const SIGHT: (f32, f32) = (3.4, 0.45);
/// Metres below an edge within which an aim means the edge.
const AT_THE_EDGE: f32 = 0.45;
/// The degrees at which one is stood up with nothing to lean on, and the metres within which an
/// aim at the ground means something else.
const TEETERING: (f32, f32) = (85.0, 2.2);
/// A step ladder backs up to a wall within so many metres, leaving a gap.
const BACKING: (f32, f32) = (0.6, 0.08);
/// The metres below and above its top between which a wall is climbed from it.
const FROM_THE_PLATFORM: (f32, f32) = (0.6, 0.9);
/// Metres beyond the edge and beside the middle at which a climber steps off.
const LANDING: Vec2 = Vec2::new(0.45, 0.56);

/// A ladder in somebody's hand, which they are about to put up.
struct Raising<'a> {
    attempt: &'a Attempt<'a>,
    ladder: Ladder,
    shut: Vec3,
    open: f32,
}

impl Attempt<'_> {
    /// How the ladder in the hand would stand.
    pub fn putting_up(&self, verb: LadderVerb) -> Result<(Stand, Approach), Refusal> {
        let (ladder, open) = self.ladder_in_hand()?;
        let shut = self.content.items[self.tool()?.1.kind].size;
        let raising = Raising { attempt: self, ladder, shut, open };
        let (stand, at) = match (verb, ladder.opening) {
            (LadderVerb::Lean, Opening::Spreads) => Err(Refusal::Pointless),
            (LadderVerb::Lean, _) => raising.leant(),
            (_, Opening::Spreads) => raising.spread(),
            _ => raising.teetering(),
        }?;
        Refusal::NoRoom
            .unless(!self.body.airborne && self.space.roof_under(self.body.feet).is_none())?;
        let stand = raising.with_headroom(stand);
        Ok((stand, Approach { spot: stand.stance(), at }))
    }
}

impl<'a> Raising<'a> {
    fn feet(&self) -> Vec3 {
        self.attempt.body.feet
    }

    fn floor(&self, at: Vec2) -> Vec3 {
        at.extend(floor(self.attempt.space, at, self.feet().y)).xzy()
    }

    fn standing(&self, foot: Vec2, outwards: Vec2, degrees: f32, open: f32) -> Stand {
        let (foot, angle) = (self.floor(foot), degrees.to_radians());
        let (headroom, rest, exit, handling, wobbled) =
            (self.ladder.length, None, None, None, None);
        Stand {
            foot,
            outwards,
            angle,
            open,
            steadiness: 1.0,
            headroom,
            rest,
            exit,
            handling,
            wobbled,
        }
    }

    /// Right before them, the way that they aim.
    fn before_them(&self, degrees: f32, open: f32) -> Stand {
        let (way, metres) = (self.attempt.deed.at - self.feet()).xz().normalize_and_length();
        let way = if metres > 0.2 { way } else { model::direction(self.attempt.body.yaw) };
        self.standing(self.feet().xz() + Stand::STANCE * way, -way, degrees, open)
    }

    fn teetering(&self) -> Result<(Stand, Vec3), Refusal> {
        let aim = self.attempt.deed.at - self.feet();
        Refusal::Pointless
            .unless(self.open >= 1.0 && (aim.length() > TEETERING.1 || aim.y > 1.0))?;
        let stand = Stand { steadiness: 0.0, ..self.before_them(TEETERING.0, self.open) };
        self.is_clear(&stand, self.ladder.length, None).map(|()| (stand, self.attempt.deed.at))
    }

    fn spread(&self) -> Result<(Stand, Vec3), Refusal> {
        let (degrees, size) =
            (90.0 - Ladder::SPREAD.to_degrees(), self.ladder.size(self.shut, 1.0));
        let mut stand = self.before_them(degrees, 1.0);
        let sight = Stand::STANCE + size.z + BACKING.0;
        let aim = self.feet() - sight * stand.outwards.extend(0.0).xzy();
        let mut at = aim;
        if let Some(site) = Site::towards(self.attempt.space, self.feet(), aim, sight) {
            let faces = site.faces(self.attempt.facts, size.x, self.feet().y);
            let top = self.feet().y + size.y;
            let walls = faces.iter().filter(|face| face.bottom < top).map(|face| face.out);
            if let Some(out) = walls.reduce(f32::max) {
                let foot = site.at + site.outwards * (out + BACKING.1 + size.z - self.shut.z / 2.0);
                stand = self.standing(foot, site.outwards, degrees, 1.0);
                let heights = top - FROM_THE_PLATFORM.0..=top + FROM_THE_PLATFORM.1;
                let edges = faces.iter().filter(|face| heights.contains(&face.top));
                let edge = edges.max_by(|one, other| one.out.total_cmp(&other.out));
                stand.exit = edge.and_then(|face| self.exit(&site, face, false));
                at = site.at.extend(aim.y).xzy();
            }
        }
        let back = self.floor(stand.foot.xz() - stand.outwards * (size.z - self.shut.z));
        Refusal::InTheWay.unless((back.y - stand.foot.y).abs() < 0.2)?;
        self.is_clear(&Stand { foot: back, outwards: -stand.outwards, ..stand }, size.y, None)?;
        self.is_clear(&stand, self.ladder.length, None)?;
        self.can_be_reached(&stand).map(|()| (stand, at))
    }

    fn leant(&self) -> Result<(Stand, Vec3), Refusal> {
        let (aim, feet) = (self.attempt.deed.at, self.feet());
        let sight = (aim.xz().distance(feet.xz()) + SIGHT.1).min(SIGHT.0);
        let site = Site::towards(self.attempt.space, feet, aim, sight).ok_or(Refusal::Pointless)?;
        let faces = site.faces(self.attempt.facts, self.shut.x, feet.y);
        // One that is open already leans where they look, if that is not too flat.
        let aimed =
            ((aim.y - feet.y) / self.ladder.size(self.shut, self.open).y).asin().to_degrees();
        let is_below_the_edge = faces.iter().any(|face| face.top > aim.y + AT_THE_EDGE);
        let is_meant = self.open > 0.0 && is_below_the_edge && (55.0..ANGLES[0]).contains(&aimed);
        let angles = is_meant.then_some(aimed).into_iter().chain(ANGLES);
        let mut tries = angles.map(|degrees| self.leant_at(&site, &faces, degrees));
        let best = tries.next().unwrap_or(Err(Refusal::Pointless));
        let stand = match best {
            Err(Refusal::InTheWay | Refusal::NoHeadroom) => {
                tries.find(Result::is_ok).unwrap_or(best)
            }
            _ => best,
        }?;
        Ok((stand, site.at.extend(aim.y).xzy()))
    }

    fn leant_at(&self, site: &Site, faces: &[Face], degrees: f32) -> Result<Stand, Refusal> {
        let sin = degrees.to_radians().sin();
        let is_fitted = self.ladder.opening == Opening::Slides && self.open == 0.0;
        let is_kept = self.ladder.opening == Opening::Slides && self.open > 0.0;
        let mut length = self.ladder.size(self.shut, if is_kept { self.open } else { 1.0 }).y;
        if is_fitted {
            let (stand, face) = self.tipped(site, faces, degrees, length)?;
            let top = (face.top - stand.foot.y) / sin + OVER_THE_EDGE;
            let headroom = (site.ceiling(stand.foot.y) - stand.foot.y) / sin - self.shut.z;
            length = top.min(headroom).clamp(self.shut.y, length);
        }
        let (stand, face) = self.tipped(site, faces, degrees, length)?;
        let rests = stand.rest.map_or(0.0, |rest| (rest.y - stand.foot.y) / sin);
        Refusal::TooLowToLean.unless(rests >= TIPPING * length)?;
        self.is_clear(&stand, length, Some(face.solid))?;
        self.can_be_reached(&stand)?;
        let horns = stand.point(length).y - face.top;
        let is_on_an_edge = horns >= 0.0 && face.solid.role != Role::Barrier;
        let exit = self.exit(site, &face, horns > Ascent::HORNS).filter(|_| is_on_an_edge);
        let holds = face.holds * if horns >= 0.0 { 1.0 } else { ON_A_FACE };
        Ok(Stand { steadiness: holds * self.footing(&stand), exit, ..stand })
    }

    /// Brought up to the site at an angle, until it touches one of the faces.
    fn tipped<'f>(
        &self,
        site: &Site,
        faces: &[Face<'f>],
        degrees: f32,
        length: f32,
    ) -> Result<(Stand, Face<'f>), Refusal> {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let spare = (self.ladder.length - self.shut.y).max(1e-3);
        let open = ((length - self.shut.y) / spare).clamp(0.0, 1.0);
        let from = |level: f32| {
            let touches = faces.iter().map(|face| (face, face.top.min(level + length * sin)));
            let touches = touches.filter(|(face, height)| *height > face.bottom);
            let out = |(face, height): &(&Face, f32)| face.out + (height - level) * cos / sin;
            let first = touches.max_by(|one, other| out(one).total_cmp(&out(other)))?;
            let foot = site.at + site.outwards * (out(&first) + self.shut.z / 3.0);
            let rest = (site.at + site.outwards * first.0.out).extend(first.1).xzy();
            let stand = self.standing(foot, site.outwards, degrees, open);
            Some((Stand { rest: Some(rest), ..stand }, *first.0))
        };
        // The second try knows how high the ground is where the foot comes to stand.
        from(self.feet().y).and_then(|(stand, _)| from(stand.foot.y)).ok_or(Refusal::Pointless)
    }

    /// The steadiness that its angle and the ground leave it.
    fn footing(&self, stand: &Stand) -> f32 {
        let off = stand.angle.to_degrees() - ANGLES[0];
        let askew = ASKEW * (-off / LEEWAY.0).max(off / LEEWAY.1);
        let [left, right] = self.rails(stand).map(|rail| self.floor(stand.foot.xz() + rail.xz()).y);
        let off_level = OFF_LEVEL.0 * (left - right).abs() / OFF_LEVEL.1;
        let mud = MUD * self.attempt.snapshot.world.underfoot(stand.foot).mud;
        [askew, off_level, mud].into_iter().map(|cost| (1.0 - cost).max(0.0)).product()
    }

    /// Under a ceiling or wide eaves it is not climbed to the top, and leads nowhere.
    fn with_headroom(&self, stand: Stand) -> Stand {
        /// Metres from the upper foot to the crown: upwards, and towards the ladder.
        const CROWN: (f32, f32) = (1.6, 0.08);
        let head = (CROWN.1 * -stand.outwards).extend(CROWN.0).xzy();
        let is_met = |along: &f32| {
            let (at, solids) = (stand.point(*along) + head, &self.attempt.space.solids);
            solids.near(at.xz()).any(|it| it.role != Role::Barrier && it.gap(at) < 0.05)
        };
        let mut rungs = (1..=self.ladder.rungs()).map(|it| f32::from(it) * self.ladder.spacing);
        let Some(met) = rungs.find(is_met) else { return stand };
        let is_below = |exit: &Exit| exit.edge.y < stand.point(met).y;
        Stand {
            headroom: met - self.ladder.spacing / 2.0,
            exit: stand.exit.filter(is_below),
            ..stand
        }
    }

    /// From its middle to each rail.
    fn rails(&self, stand: &Stand) -> [Vec3; 2] {
        [-0.5, 0.5].map(|share| (share * self.shut.x * stand.left()).extend(0.0).xzy())
    }

    /// Refuses if its rails would go through anything but the leaves of its `support`.
    fn is_clear(&self, stand: &Stand, length: f32, support: Option<&Solid>) -> Result<(), Refusal> {
        /// In metres: between two points that are tried, and by which one may be in something.
        const PROBING: (f32, f32) = (0.15, 0.03);
        let (space, count) = (self.attempt.space, (length / PROBING.0).ceil());
        let gives = |solid: &Solid| solid.role == Role::Barrier && Some(solid) == support;
        let is_in_something =
            |at: Vec3| space.solids.near(at.xz()).any(|it| it.gap(at) < -PROBING.1 && !gives(it));
        let middles = (1..=count as u16).map(|it| stand.point(length * f32::from(it) / count));
        let mut points = middles.flat_map(|at| self.rails(stand).map(|rail| at + rail));
        match points.find(|at| is_in_something(*at)) {
            None => Refusal::NoRoom
                .unless(space.ground.confine(stand.foot.xz(), 1.5) == stand.foot.xz()),
            Some(at) if at.y > stand.foot.y + space::BODY_HEIGHT => Err(Refusal::NoHeadroom),
            Some(_) => Err(Refusal::InTheWay),
        }
    }

    fn can_be_reached(&self, stand: &Stand) -> Result<(), Refusal> {
        let stance = self.floor(stand.stance());
        let is_level = (stance.y - stand.foot.y).abs() < 0.2;
        Refusal::InTheWay
            .unless(is_level && has_room(self.attempt.space, stance.xz(), stance.y))?;
        self.attempt.can_step_to(stance.xz(), stance.y)
    }

    /// Onto the top of a face: straight on, or `round` the rail on the side that is more level.
    fn exit(&self, site: &Site, face: &Face, round: bool) -> Option<Exit> {
        /// In metres above or below the edge.
        const STEP: f32 = 0.6;
        let edge = (site.at + face.out * site.outwards).extend(face.top).xzy();
        let sides: &[f32] = if round { &[1.0, -1.0] } else { &[0.0] };
        let landings = sides.iter().filter_map(|side| {
            let way = side * LANDING.y * site.outwards.perp() - LANDING.x * site.outwards;
            self.attempt.space.standing_room(edge.xz() + way, edge.y, STEP)
        });
        let landing = landings.min_by_key(|landing| (20.0 * (landing.y - edge.y).abs()) as u32)?;
        Some(Exit { edge, landing })
    }
}
