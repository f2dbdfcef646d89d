//! A person in the middle distance, as flat capsules in two colours.

use bytemuck::{Pod, Zeroable};
use content::Held;
use gl::Attribute::{self, Floats, Uints};
use glam::Vec3;

use crate::bone::Bone;
use crate::colour::Colour;
use crate::look::{Beard, Fabric, Glasses, Hair, Hem, Look, Pattern};
use crate::motion::Figure;
use crate::posture::RIGHT;
use crate::sieve::Rounded;
use crate::skeleton::{LEG_BONES, LEG_LENGTH, Limb, Skeleton};
use crate::strokes::carried::{BOTTLE_GLASS, BREAD, LABEL, SAUSAGE, grip};

/// Splits that leave a dab in its first colour, and in its second.
const ALL_BEFORE: f32 = 9.0;
const ALL_AFTER: f32 = -9.0;
const FEATURES: Colour = Colour::hex(0x2A1A20);

/// Numbered as in `dab.frag`.
#[derive(Clone, Copy)]
enum Marks {
    None,
    Stripes,
    Dots,
    OpenJacket,
    Face,
    Sunglasses,
}

/// The inputs of `dab.vert`, in order.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Dab {
    /// In the world, with the radius there.
    start: [f32; 4],
    end: [f32; 4],
    /// The part's front, and its thickness that way over its width.
    facing: Vec3,
    squash: f32,
    /// Where along it the colour changes.
    split: f32,
    /// The length of its round ends over their radius.
    cap: f32,
    /// 1 if it is inked round the ends as well as along the sides.
    outlined: f32,
    marks: f32,
    /// Before the split, after it, and of the marks.
    colours: [Colour; 3],
}

impl Rounded for Dab {
    fn balls(&self) -> [(Vec3, f32); 2] {
        const INK: f32 = 0.014;
        let stretch = self.cap.max(self.squash).max(1.0);
        [self.start, self.end].map(|[x, y, z, radius]| (Vec3::new(x, y, z), radius * stretch + INK))
    }
}

impl Dab {
    pub const LAYOUT: [Attribute; 5] = [Floats(4), Floats(4), Floats(4), Floats(4), Uints(3)];

    fn then(&mut self, split: f32, colour: Colour) -> &mut Self {
        (self.split, self.colours[1]) = (split, colour);
        self
    }

    fn marked(&mut self, marks: Marks, colour: Colour) -> &mut Self {
        (self.marks, self.colours[2]) = (f32::from(marks as u8), colour);
        self
    }

    fn printed(&mut self, fabric: &Fabric) -> &mut Self {
        let marks = match fabric.pattern {
            Pattern::Plain => Marks::None,
            Pattern::Stripes | Pattern::TieDye => Marks::Stripes,
            Pattern::Plaid | Pattern::Flowers | Pattern::Spots => Marks::Dots,
        };
        self.marked(marks, fabric.accent)
    }

    fn facing(&mut self, facing: Vec3, squash: f32) -> &mut Self {
        (self.facing, self.squash) = (facing, squash);
        self
    }

    fn capped(&mut self, cap: f32) -> &mut Self {
        self.cap = cap;
        self
    }

    fn outlined(&mut self) -> &mut Self {
        self.outlined = 1.0;
        self
    }
}

/// About twenty dabs: the whole silhouette, with a hint of a face.
pub fn paint(figure: &Figure, dabs: &mut Vec<Dab>) {
    let Figure { look, bones, body, .. } = figure;
    let mut dabber = Dabber { dabs, look, bones };
    dabber.head();
    dabber.trunk();
    bones.arms.iter().for_each(|arm| dabber.arm(arm));
    bones.legs.iter().for_each(|leg| dabber.leg(leg));
    if look.bottom.skirt {
        dabber.skirt();
    }
    match body.held {
        Some(Held::Luggage) => dabber.rucksack(),
        Some(Held::Bottle) => dabber.bottle(&grip(&bones.arms[RIGHT])),
        Some(Held::Food) => dabber.sausage(&grip(&bones.arms[RIGHT])),
        None => {}
    }
}

struct Dabber<'a> {
    dabs: &'a mut Vec<Dab>,
    look: &'a Look,
    bones: &'a Skeleton,
}

impl Dabber<'_> {
    /// The radii are in the model's metres.
    fn dab(&mut self, start: Vec3, end: Vec3, radii: [f32; 2], colour: Colour) -> &mut Dab {
        let scale = self.look.build.scale;
        self.dabs.push_mut(Dab {
            start: start.extend(radii[0] * scale).to_array(),
            end: end.extend(radii[1] * scale).to_array(),
            squash: 1.0,
            split: ALL_BEFORE,
            cap: 1.0,
            colours: [colour; 3],
            ..Dab::zeroed()
        })
    }

    /// The hair lies behind the face, so whichever is nearer the eye covers the other.
    fn head(&mut self) {
        let (look, head, frame) = (self.look, &self.look.head, &self.bones.head);
        let sized = |radii: [f32; 2]| radii.map(|radius| radius * look.build.head_size());
        let (radius, fall) = match head.hair {
            Hair::Afro => (0.12, 0.0),
            Hair::Bald => (0.072, 0.0),
            Hair::Locs => (0.088, 0.16),
            hair => (0.084, hair.fall()),
        };
        let top = frame.at(0.0, radius - 0.046, 0.04 - 0.8 * radius);
        let radii = sized([radius, if fall > 0.0 { 0.08 } else { 0.06 }]);
        let hair = self.dab(top, frame.at(0.0, -0.6 * fall, -0.05), radii, look.crown());
        hair.then(0.0, look.scalp()).outlined();

        let marks = if head.glasses == Glasses::Dark { Marks::Sunglasses } else { Marks::Face };
        let (brow, chin) = (frame.at(0.0, 0.008, 0.028), frame.at(0.0, -0.068, 0.046));
        self.dab(brow, chin, sized([0.072, 0.05]), look.skin)
            .then(0.85, if head.beard == Beard::Full { head.hair_colour } else { look.skin })
            .facing(frame.axes.z_axis, 1.0)
            .capped(0.8)
            .marked(marks, FEATURES);
        if let Some(brim) = head.hat.brim() {
            let (top, rim) = (frame.at(0.0, 0.06, 0.02), frame.at(0.0, 0.055, 0.02));
            self.dab(top, rim, sized([brim; 2]), head.hat_colour).capped(0.14).outlined();
        }
    }

    fn trunk(&mut self) {
        let (Look { build, top, bottom, skin, .. }, Skeleton { chest, pelvis, head, .. }) =
            (self.look, self.bones);
        let loose = top.hem == Hem::Loose;
        let waist = build.waist() + if loose { 0.015 } else { 0.0 };
        let dress = |dab: &mut Dab| {
            dab.facing(chest.axes.z_axis, 0.72).printed(&top.fabric);
            if let Some(shirt) = top.worn_over {
                dab.marked(Marks::OpenJacket, shirt);
            }
        };
        let (breast, belly) = (chest.at(0.0, 0.29, 0.0), chest.at(0.0, 0.07, 0.0));
        let ribs = self.dab(breast, belly, [build.ribs() + 0.012, waist], top.fabric.ground);
        dress(
            ribs.then(if top.hem == Hem::Cropped { 0.8 } else { ALL_BEFORE }, *skin).capped(0.72),
        );
        let (middle, hips) = (chest.at(0.0, 0.01, 0.0), pelvis.at(0.0, -0.13, 0.0));
        let seat = self.dab(middle, hips, [waist, build.hips()], top.fabric.ground);
        dress(seat.then(if loose { 1.0 } else { ALL_AFTER }, bottom.fabric.ground).capped(0.3));
        for shoulder in self.bones.arms.each_ref().map(|arm| arm.root) {
            self.dab(chest.at(0.0, 0.385, -0.03), shoulder, [0.04, 0.045], top.fabric.ground)
                .then(if top.sleeves > 0.0 { ALL_BEFORE } else { 0.7 }, *skin);
        }
        self.dab(chest.at(0.0, 0.39, -0.01), head.at(0.0, -0.05, -0.02), [0.048; 2], *skin);
    }

    fn arm(&mut self, arm: &Limb) {
        let Look { build, top, skin, .. } = self.look;
        let radii = [0.048 * build.arm_girth(), 0.039 * build.arm_girth(), 0.025];
        self.limb(arm, radii, &top.fabric, top.sleeves);
        self.dab(arm.tip.at(0.0, -0.045, 0.0), arm.tip.at(0.0, -0.1, 0.0), [0.028, 0.034], *skin)
            .outlined();
    }

    fn leg(&mut self, leg: &Limb) {
        let Look { build, bottom, shoes, .. } = self.look;
        let [knee, ankle] =
            if bottom.length > 0.8 { [0.07, 0.05 + 0.025 * bottom.flare] } else { [0.058, 0.032] };
        self.limb(leg, [0.54 * build.hips(), knee, ankle], &bottom.fabric, bottom.length);
        let (heel, toe) = (leg.tip.at(0.0, -0.03, 0.0), leg.tip.at(0.0, -0.045, 0.14));
        self.dab(heel, toe, [0.047, 0.036], *shoes).outlined();
    }

    /// `cover` is the share of it that the fabric covers.
    fn limb(&mut self, limb: &Limb, [root, joint, tip]: [f32; 3], fabric: &Fabric, cover: f32) {
        let skin = self.look.skin;
        let (above, below) = match cover {
            ..=0.0 => (ALL_AFTER, ALL_AFTER),
            ..=0.5 => (2.0 * cover, ALL_AFTER),
            ..=0.8 => (ALL_BEFORE, 2.0 * cover - 1.0),
            _ => (ALL_BEFORE, ALL_BEFORE),
        };
        let start = limb.root.lerp(limb.joint(), 0.05);
        self.dab(start, limb.joint(), [root, joint], fabric.ground)
            .then(above, skin)
            .printed(fabric);
        let lower = self.dab(limb.joint(), limb.tip.origin, [joint, tip], fabric.ground);
        lower.then(below, skin).printed(fabric).capped(0.5);
    }

    fn skirt(&mut self) {
        let (Look { build, bottom, .. }, bones) = (self.look, self.bones);
        let hem = LEG_BONES[0] - bottom.length * LEG_LENGTH;
        let [left, right] = bones.legs.each_ref().map(|leg| leg.at_height(hem));
        let radii = [0.9 * build.hips(), 0.4 * left.distance(right) / build.scale + 0.11];
        let waist = bones.pelvis.at(0.0, -0.07, 0.0);
        let skirt = self.dab(waist, left.midpoint(right), radii, bottom.fabric.ground);
        skirt.printed(&bottom.fabric).capped(0.1);
    }

    /// Larger than life, like the sausage, since it has only a few pixels to be known by.
    fn bottle(&mut self, grip: &Bone) {
        let [foot, shoulder, mouth] = [-0.08, 0.07, 0.18].map(|up| grip.at(0.0, up, 0.0));
        self.dab(foot, shoulder, [0.04; 2], BOTTLE_GLASS).then(0.55, LABEL).capped(0.5).outlined();
        self.dab(shoulder, mouth, [0.028, 0.017], BOTTLE_GLASS);
    }

    fn sausage(&mut self, grip: &Bone) {
        let (end, tip) = (grip.at(0.0, -0.04, 0.0), grip.at(0.0, 0.13, 0.0));
        self.dab(end, tip, [0.048, 0.032], BREAD).then(0.75, SAUSAGE).outlined();
    }

    fn rucksack(&mut self) {
        let (look, chest) = (self.look, &self.bones.chest);
        self.dab(
            chest.at(0.0, 0.33, -0.19),
            chest.at(0.0, 0.05, -0.2),
            [0.145, 0.16],
            look.rucksack,
        )
        .facing(chest.axes.z_axis, 0.75)
        .capped(0.6)
        .outlined();
        let [left, right] = [0.23, -0.23].map(|x| chest.at(x, -0.09, -0.23));
        self.dab(left, right, [0.068; 2], look.mat).capped(0.4).outlined();
    }
}
