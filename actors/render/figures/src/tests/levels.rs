//! Levels of detail change over without a jump or a flicker.

use super::*;
use crate::expression::Expression;
use crate::face::Face;
use crate::fineness::{Detail, Fineness, Ladder, Leeway};
use crate::motion::Cue;
use crate::sieve::Rounded;
use crate::strokes::{self, Canvas, Stroke, Strokes};

fn painted(it: &mut Rehearsal, fineness: f32) -> Vec<Stroke> {
    let mut strokes: Strokes = std::array::from_fn(|_| Vec::new());
    let face = Face::of(Expression::CALM, &Cue::new(&Manner::AVERAGE, 0.0));
    let figure = it.figure(1.0);
    strokes::paint(&figure, &face, Canvas::new(&mut strokes, figure.look.seed, Fineness(fineness)));
    strokes.concat()
}

/// The corners of the box round all the paint.
fn extent(strokes: &[Stroke]) -> [Vec3; 2] {
    let balls = || strokes.iter().flat_map(Stroke::balls);
    [
        balls().map(|(centre, radius)| centre - radius).fold(Vec3::MAX, Vec3::min),
        balls().map(|(centre, radius)| centre + radius).fold(Vec3::MIN, Vec3::max),
    ]
}

#[test]
fn somebody_who_hovers_at_a_threshold_stays_as_they_are() {
    let ladder = Ladder::for_crowd([56.0, 140.0], |_| None);
    for (start, detail) in [(120.0, Detail::Dabs), (160.0, Detail::Strokes)] {
        let mut fineness = ladder.fineness(start);
        for pixels in [139.0, 141.0].into_iter().cycle().take(10) {
            fineness = ladder.fineness(pixels).after(fineness);
            assert_eq!(fineness.detail(), detail);
        }
    }
}

#[test]
fn a_crowd_that_comes_into_view_takes_the_leeway_away_gradually() {
    let mut leeway = Leeway::default();
    let [_, mut pixels] = leeway.follow(|_| None, 0.0);
    assert!(pixels < 70.0);
    for frame in 1..=240 {
        let [_, next] = leeway.follow(|_| Some(200.0), f64::from(frame) / 60.0);
        assert!((pixels..1.04 * pixels).contains(&next));
        pixels = next;
    }
    assert!(pixels > 139.0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn a_limit_on_numbers_bites_smoothly(nearest in 300.0..3000.0_f32, step in 0.0..0.01_f32) {
        let pixels = |rank: usize| nearest / (1.0 + step * rank as f32);
        let ladder = Ladder::for_crowd([56.0, 140.0], |rank| Some(pixels(rank)));
        let finenesses: Vec<_> = (0..2000).map(|rank| ladder.fineness(pixels(rank)).0).collect();
        prop_assert!(finenesses.iter().filter(|it| **it > 1.0).count() <= 260);
        prop_assert!(finenesses.array_windows().all(|[one, next]| (0.0..0.1).contains(&(one - next))));
    }

    #[test]
    fn all_paint_is_sound_at_every_fineness(
        mut it in Rehearsal::any(),
        stance in any_stance(),
        held in any_held(),
        fineness in 0.0..3.0_f32,
        wet in 0.0..1.0_f32,
    ) {
        (it.body.held, it.body.condition.wet) = (held, wet);
        it.take(stance);
        it.play(Vec2::ZERO, 60);
        for stroke in painted(&mut it, fineness) {
            let [(start, _), (end, _)] = stroke.balls();
            prop_assert!(start.distance(end) > 1e-5 && start.distance(it.body.feet) < 2.8);
            // Colours, read as numbers, may be anything.
            let numbers: &[f32] = bytemuck::cast_slice(std::slice::from_ref(&stroke));
            prop_assert!(numbers[..36].iter().chain(&numbers[40..]).all(|it| it.is_finite()));
        }
    }

    #[test]
    fn a_skirt_stays_near_the_legs_in_any_stance(
        mut it in Rehearsal::any(),
        stance in any_stance(),
        length in 0.3..0.95_f32,
    ) {
        it.take(stance);
        it.play(Vec2::ZERO, 60);
        it.look.bottom.length = length;
        let [trousers, skirt] = [false, true].map(|skirt| {
            it.look.bottom.skirt = skirt;
            extent(&painted(&mut it, 2.0))
        });
        for (trousers, skirt) in trousers.into_iter().zip(skirt) {
            prop_assert!(trousers.abs_diff_eq(skirt, 0.25), "{trousers} {skirt}");
        }
    }

    #[test]
    fn a_body_keeps_its_size_from_level_to_level(mut it in Rehearsal::any(), at in 1..3_u8) {
        let [before, after] = [-0.01, 0.01].map(|off| extent(&painted(&mut it, f32::from(at) + off)));
        for (before, after) in before.into_iter().zip(after) {
            prop_assert!(before.abs_diff_eq(after, 0.06), "{before} {after}");
        }
    }
}
