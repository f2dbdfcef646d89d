//! The strokes of plasters, bandages and casts, of a sling, and of crutches.

use glam::{Vec3, Vec3Swizzles};
use model::{Recovery, Wound};

use super::canvas::{Canvas, Paint, level};
use super::hand;
use crate::bone::Bone;
use crate::colour::Colour;
use crate::motion::{Figure, hurt};
use crate::posture::ANKLE_HEIGHT;
use crate::skeleton::{ARM_BONES, LEG_BONES, Limb};

const PLASTER: [Colour; 2] = [Colour::hex(0xF8F4EA), Colour::hex(0xD8D4DC)];
const CREPE: [Colour; 2] = [Colour::hex(0xF2E6D0), Colour::hex(0xD4BFA0)];
const SLING: Colour = Colour::hex(0x3F78C4);
const TUBE: Colour = Colour::hex(0xB4C0D0);
const GRIP: Colour = Colour::hex(0x2F5FB0);

/// The side on which a cast takes the place of the shoe.
pub fn unshod(figure: &Figure) -> Option<usize> {
    figure.injury.filter(|it| it.wound == Wound::BrokenLeg && it.is_in_plaster()).map(hurt::side)
}

/// No hat goes over a bandage.
pub fn is_bareheaded(figure: &Figure) -> bool {
    figure.injury.is_some_and(|it| it.wound == Wound::Concussion && it.is_in_plaster())
}

pub fn paint(canvas: &mut Canvas, figure: &Figure) {
    let Some(injury) = figure.injury.filter(|it| it.stage == Recovery::Dressed) else { return };
    let (look, bones, side) = (figure.look, &figure.bones, hurt::side(injury));
    let (arm, leg) = (&bones.arms[side], &bones.legs[side]);
    let (arm_girth, leg_girth) = (look.build.arm_girth(), look.build.leg_girth());
    match injury.wound {
        Wound::Scrape => wind(
            canvas,
            &arm.lower,
            PLASTER,
            [-0.09, -0.16],
            [0.047 * arm_girth, 0.044 * arm_girth],
        ),
        Wound::CutHand | Wound::BurntHand => {
            wind(canvas, &arm.tip, PLASTER, [0.02, -0.085], [0.031, 0.043])
        }
        Wound::SprainedAnkle => {
            let ankle = [0.13 - LEG_BONES[1], -LEG_BONES[1]];
            wind(canvas, &leg.lower, CREPE, ankle, [0.05 + 0.04 * look.bottom.flare; 2]);
        }
        Wound::Concussion => {
            let brow = bones.head.child(bones.head.at(0.0, 0.0, -0.008), Vec3::Y * -10.0);
            wind(canvas, &brow, PLASTER, [0.078, 0.042], [0.1, 0.108]);
        }
        Wound::BrokenArm => {
            wind(
                canvas,
                &arm.lower,
                PLASTER,
                [-0.03, -ARM_BONES[1] - 0.04],
                [0.05 * arm_girth, 0.04],
            );
            sling(canvas, figure, arm);
        }
        Wound::BrokenLeg => {
            let calf = 0.078 * leg_girth + 0.015 * look.bottom.flare;
            wind(
                canvas,
                &leg.lower,
                PLASTER,
                [-0.06, -LEG_BONES[1] - 0.01],
                [calf, 0.058 + 0.035 * look.bottom.flare],
            );
            foot(canvas, figure, &leg.tip);
            crutches(canvas, figure, leg);
        }
    }
}

/// Round a bone, between two heights on it.
fn wind(
    canvas: &mut Canvas,
    bone: &Bone,
    colours: [Colour; 2],
    [top, bottom]: [f32; 2],
    radii: [f32; 2],
) {
    let paint =
        Paint::banded(bone, colours, [0.7 * top + 0.3 * bottom, 0.004]).at_level(level::WRIST);
    canvas
        .lay(&paint, [0.0, top, 0.0], [0.0, bottom, 0.0], radii)
        .shape(1.0, 0.25)
        .rough(0.002)
        .outlined();
}

/// The toes look out.
fn foot(canvas: &mut Canvas, figure: &Figure, ankle: &Bone) {
    let paint = Paint::plain(ankle, PLASTER[0]).at_level(level::WRIST);
    canvas
        .lay(&paint, [0.0, -0.02, -0.008], [0.0, -0.036, 0.105], [0.056, 0.044])
        .shape(1.0, 0.7)
        .tuck(0.03, 0.0, 0.0);
    let toes = Paint::plain(ankle, figure.look.skin);
    canvas.lay(&toes, [-0.02, -0.044, 0.145], [0.02, -0.044, 0.145], [0.019; 2]).outlined();
}

fn sling(canvas: &mut Canvas, figure: &Figure, arm: &Limb) {
    let (build, chest) = (&figure.look.build, &figure.bones.chest);
    let (cloth, sag) = (Paint::plain(&arm.lower, SLING), chest.axes.y_axis * -0.012);
    let [elbow, wrist] = [0.0, -0.15].map(|height| arm.lower.at(0.0, height, 0.0) + sag);
    let girth = build.arm_girth();
    canvas
        .span(&cloth, elbow, wrist, [0.058 * girth, 0.06 * girth])
        .shape(1.0, 0.6)
        .rough(0.003)
        .outlined();
    for (side, from) in [(arm.side, elbow.lerp(wrist, 0.45)), (-arm.side, wrist)] {
        let collar = chest.at(0.07 * side, 0.355, 0.6 * build.front(0.33));
        let nape = chest.at(0.035 * side, 0.4, -0.045);
        let strap = Paint::plain(chest, SLING);
        let lifted = from + chest.axes.y_axis * 0.03 + chest.axes.z_axis * 0.015;
        canvas
            .span(&strap, lifted, collar, [0.03, 0.015])
            .shape(0.4, 1.0)
            .bow(0.0, 0.0, 0.03)
            .layered(chest.axes.z_axis * 0.03)
            .outlined();
        canvas.span(&strap, collar, nape, [0.015; 2]).bow(0.0, 0.02, 0.0).outlined();
    }
}

/// They are set down level with the bad foot. Beside somebody who sits or lies, they are on the ground.
fn crutches(canvas: &mut Canvas, figure: &Figure, leg: &Limb) {
    /// Metres of the model: from their middle to each tip, and the least height of hips that stand.
    const SPREAD: f32 = 0.36;
    const UPRIGHT: f32 = 0.85;
    let Figure { look, body, bones, .. } = figure;
    let (scale, ahead) = (look.build.scale, model::direction(body.yaw).extend(0.0).xzy());
    let (left, hips) = (Vec3::Y.cross(ahead), bones.pelvis.origin);
    let is_up = hips.y - body.feet.y > UPRIGHT * scale;
    let lift = (leg.tip.origin.y - body.feet.y - 1.8 * ANKLE_HEIGHT * scale).max(0.0);
    let under = hips.with_y(body.feet.y + 0.015);
    for (index, arm) in bones.arms.iter().enumerate() {
        let tip = under
            + left * arm.side * SPREAD * scale
            + Vec3::Y * lift
            + ahead * ((leg.tip.origin - hips).dot(ahead) + 0.14);
        let [tip, grip, cuff] = match (is_up, figure.carried[index]) {
            (true, None) if body.held.is_none() || index == 0 => {
                [tip, hand::grip(look, arm, 0.016).origin, arm.lower.at(0.0, -0.07, 0.0)]
            }
            (true, _) => {
                let hip = hips + left * arm.side * 0.22 * scale;
                [tip, tip.lerp(hip, 0.8), hip]
            }
            (false, _) => [0.7, -0.1, -0.35]
                .map(|along| under + left * (0.46 + 0.05 * arm.side) + ahead * along),
        };
        crutch(canvas, &bones.pelvis, [tip, grip, cuff], ahead * scale);
    }
}

fn crutch(canvas: &mut Canvas, frame: &Bone, [tip, grip, cuff]: [Vec3; 3], ahead: Vec3) {
    let (tube, plastic) = (Paint::plain(frame, TUBE).glossy(), Paint::plain(frame, GRIP));
    let (knuckle, top) = (grip - 0.055 * ahead, cuff - 0.045 * ahead);
    canvas.span(&tube, knuckle, tip, [0.013, 0.011]).outlined();
    canvas.span(&plastic, tip.lerp(knuckle, 0.05), tip, [0.015, 0.02]).outlined();
    canvas.span(&plastic, knuckle, top, [0.016; 2]).outlined();
    canvas.span(&plastic, knuckle, grip + 0.06 * ahead, [0.016; 2]).outlined();
    canvas.span(&plastic, cuff, cuff.lerp(grip, 0.12), [0.05, 0.048]).shape(1.0, 0.2).outlined();
}
