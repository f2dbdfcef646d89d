//! Who is painted, and in how much detail.

use content::{Span, Time};
use glam::camera::rh::proj::opengl::perspective;
use glam::camera::rh::view::look_to_mat4;
use model::{Clock, Dice, Moment, PersonId, Phase, Roster, Snapshot, StoryView, WorldView};
use runtime::Pool;

use super::*;
use crate::View;
use crate::cast::Cast;
use crate::strokes::Brush;

/// People who stand at these distances south of the field's middle.
fn people_at(distances: &[f32]) -> Roster<Body> {
    let mut bodies = Roster::default();
    for (id, distance) in (0..).zip(distances) {
        let feet = Vec3::new(FIELD.x, 0.0, FIELD.y + distance);
        bodies.insert(PersonId(id), Body::new(Persona::Rolled(id), model::Role::Player, feet, 0.0));
    }
    bodies
}

pub fn moment(bodies: Roster<Body>) -> Moment {
    let (space, time) = (SPACE.clone(), Time(0.0));
    let world = WorldView { bodies, ..WorldView::empty(space) };
    let story = StoryView {
        phase: Phase::Open,
        playing: vec![],
        tickets: 0,
        arrived: 0,
        left: 0,
        caught_in_storm: 0,
        gates_open: time,
        departures: Span { from: time, until: time },
        festival_week: Default::default(),
        tale: Arc::default(),
    };
    Moment::of_tick(Arc::new(Snapshot {
        clock: Clock { tick: Tick(100), time, ratio: 1.0 },
        dice: Dice(0),
        content: CONTENT.clone(),
        world: world.into(),
        people: Arc::default(),
        weather: Arc::default(),
        story: story.into(),
        places: Default::default(),
    }))
}

/// From the field's middle to the south, 720 pixels high.
fn view() -> View {
    let (eye, lens) = (Vec3::new(FIELD.x, 1.5, FIELD.y), 1.0_f32);
    let view_projection = perspective(lens, 1.8, 0.1, 1000.0) * look_to_mat4(eye, Vec3::Z, Vec3::Y);
    View { eye, view_projection, pixel_angle: 2.0 * (lens / 2.0).tan() / 720.0 }
}

fn new_cast() -> Cast {
    Cast::new(&CONTENT, Pool::inline()).unwrap()
}

fn laid(cast: &Cast, brushes: &[Brush]) -> usize {
    brushes.iter().map(|brush| cast.sheets()[0].strokes[*brush as usize].len()).sum()
}

fn speck_bytes(cast: &Cast) -> Vec<u8> {
    cast.specks().flat_map(bytemuck::cast_slice).copied().collect()
}

#[test]
fn the_further_off_somebody_is_the_less_they_are_painted_with() {
    let mut cast = new_cast();
    let [close, near, middling, far] = [3.0, 15.0, 20.0, 60.0].map(|distance| {
        assert_eq!(cast.prepare(&moment(people_at(&[distance])), &view(), None), 1);
        (laid(&cast, &Brush::ALL), laid(&cast, &Brush::QUICK), cast.specks().flatten().count())
    });
    assert!(close.0 > near.0 && near.0 > 20, "{close:?} {near:?}");
    assert!(matches!(middling, (0, 14..=26, 0)), "{middling:?}");
    assert_eq!(far, (0, 0, 1));
}

#[test]
fn only_the_nearest_of_many_have_strokes_in_the_middle_distance() {
    let distances: Vec<_> = (0..48_u8).map(|rank| 11.0 + 0.1 * f32::from(rank)).collect();
    let mut cast = new_cast();
    cast.prepare(&moment(people_at(&distances)), &view(), None);
    assert!((8..=20).contains(&laid(&cast, &[Brush::HeadDab])));
}

#[test]
fn food_and_drink_show_in_the_middle_distance() {
    let [empty, bottle, food] = [None, Some(Held::Bottle), Some(Held::Food)].map(|held| {
        let (mut bodies, mut cast) = (people_at(&[20.0]), new_cast());
        bodies.get_mut(PersonId(0)).unwrap().held = held;
        cast.prepare(&moment(bodies), &view(), None);
        laid(&cast, &Brush::QUICK)
    });
    assert!(empty > 0 && bottle > empty && food > empty);
}

#[test]
fn the_hidden_the_unseen_and_those_behind_the_eye_are_left_out() {
    let mut bodies = people_at(&[5.0, 6.0, -5.0, 7.0]);
    bodies.get_mut(PersonId(0)).unwrap().hidden = true;
    assert_eq!(new_cast().prepare(&moment(bodies), &view(), Some(PersonId(1))), 1);
}

#[test]
fn nobody_is_lost_from_a_crowd_too_dense_to_pose() {
    let mut cast = new_cast();
    assert_eq!(cast.prepare(&moment(people_at(&[9.0; 5000])), &view(), None), 5000);
    assert!(cast.specks().flatten().count() > 3000);
}

#[test]
fn people_keep_their_looks_when_somebody_leaves() {
    let (mut bodies, mut cast, mut fresh) =
        (people_at(&[60.0, 61.0, 62.0]), new_cast(), new_cast());
    cast.prepare(&moment(bodies.clone()), &view(), None);
    bodies.remove(PersonId(0));
    let after = moment(bodies);
    cast.prepare(&after, &view(), None);
    fresh.prepare(&after, &view(), None);
    assert_eq!(speck_bytes(&cast), speck_bytes(&fresh));
}

#[test]
fn nobody_is_painted_from_inside() {
    let painted = |distance| {
        let (mut cast, moment) = (new_cast(), moment(people_at(&[distance])));
        let head = cast.pose_alone(&moment, 0).bones.head.origin;
        cast.prepare(&moment, &View { eye: head.with_z(FIELD.y), ..view() }, None);
        laid(&cast, &Brush::ALL)
    };
    assert!(painted(0.1) == 0 && painted(0.4) > 0);
}
