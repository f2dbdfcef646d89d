//! Faces blink, talk and show what is felt.

use model::Demeanour;

use super::*;
use crate::expression::Expression;
use crate::face::Face;
use crate::motion::Subject;

type Sign = fn(&Face) -> f32;

/// The faces of somebody who stands for some seconds, thirty to the second.
fn faces(it: &mut Rehearsal, demeanour: Demeanour, seconds: u32) -> Vec<Face> {
    let frame = |_| {
        it.advance(Vec2::ZERO);
        let (tick, seconds) = (it.tick, it.tick.seconds());
        let stage = Stage { content: &CONTENT, space: &SPACE, tick, share: 1.0, seconds };
        let subject = Subject { demeanour, ..it.body.into() };
        Figure::pose(&stage, &subject, (&it.look, &it.manner), &mut it.momentum);
        Face::of(Expression::CALM, &it.momentum.cue(&it.manner, seconds, 1.0))
    };
    (0..30 * seconds).map(frame).collect()
}

fn mean(faces: &[Face], of: impl Fn(&Face) -> f32) -> f32 {
    faces.iter().map(of).sum::<f32>() / faces.len() as f32
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn eyes_shut_now_and_then_and_are_mostly_open(mut it in Rehearsal::any()) {
        let faces = faces(&mut it, Demeanour::default(), 12);
        let shut = mean(&faces, |face| f32::from(face.expression.lids < 0.1));
        prop_assert!(shut > 0.0 && shut < 0.1, "shut for {shut} of the time");
    }

    #[test]
    fn a_mouth_makes_syllables_only_while_its_owner_speaks(mut it in Rehearsal::any()) {
        let syllables = |faces: Vec<Face>| {
            let open = |face: &Face| face.expression.gape > 0.25;
            faces.array_windows().filter(|[before, after]| !open(before) && open(after)).count()
        };
        prop_assert_eq!(syllables(faces(&mut it, Demeanour::default(), 10)), 0);
        let spoken = syllables(faces(&mut it, Demeanour { speaks: true, ..Default::default() }, 10));
        prop_assert!((10..60).contains(&spoken), "{spoken} in ten seconds");
    }

    #[test]
    fn each_feeling_has_its_own_sign(mut it in Rehearsal::any()) {
        let calm = Demeanour::default();
        let signs: [(Demeanour, Sign); 5] = [
            (Demeanour { pride: 1.0, ..calm }, |face| face.expression.smirk.abs()),
            (Demeanour { pride: -1.0, ..calm }, |face| face.blush),
            (Demeanour { tired: 1.0, ..calm }, |face| face.weary - face.expression.lids),
            (Demeanour { drunk: 1.0, ..calm }, |face| face.flush * face.droop.abs()),
            (Demeanour { annoyed: 1.0, ..calm }, |face| -face.expression.brow_worry),
        ];
        for (demeanour, sign) in signs {
            let [before, after] = [calm, demeanour].map(|felt| faces(&mut it, felt, 8));
            prop_assert!(mean(&after[120..], sign) > mean(&before[120..], sign) + 0.4, "{demeanour:?}");
        }
    }

    #[test]
    fn a_step_in_feeling_is_eased(mut it in Rehearsal::any()) {
        let mut shown = faces(&mut it, Demeanour::default(), 1);
        shown.extend(faces(&mut it, Demeanour { annoyed: 1.0, pride: -1.0, ..Default::default() }, 4));
        for [before, after] in shown.array_windows() {
            prop_assert!((after.expression.brow_worry - before.expression.brow_worry).abs() < 0.1);
            prop_assert!((after.blush - before.blush).abs() < 0.1);
        }
    }
}
