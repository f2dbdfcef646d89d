//! Poses people as a frame would, with no GL, and measures what is wrong with their motion.

mod anatomy;
mod handling;
mod intrusion;
mod joints;
mod trail;

use std::collections::BTreeMap;

use content::{Content, ContentError, Pose};
use glam::Vec3;
use model::{Moment, PersonId};
use runtime::Pool;
use serde::Serialize;
use space::Space;

use self::handling::Handling;
pub use self::joints::Joint;
use self::trail::Trail;
use crate::cast::Cast;
use crate::motion::Figure;

/// The greatest fault of one kind, and where to look for it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Fault {
    pub cm: f32,
    pub frame: u64,
    pub id: PersonId,
    pub joint: &'static str,
    pub at: Vec3,
    pub pose: Pose,
    /// Of the body, in m/s.
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Faults {
    pub jump: Option<Fault>,
    pub impact: Option<Fault>,
    pub slide: Option<Fault>,
    pub inside: Option<Fault>,
    pub stretch: Option<Fault>,
    pub backwards: Option<Fault>,
    pub grip: Option<Fault>,
    pub miss: Option<Fault>,
}

/// Metres of some fault at a joint.
type Reading = (f32, Joint);

impl Fault {
    fn of((metres, Joint { name, at }): Reading, frame: u64, id: PersonId, of: &Figure) -> Self {
        let (pose, speed) = (of.body.stance.pose, of.body.speed());
        Self { cm: 100.0 * metres, frame, id, joint: name, at, pose, speed }
    }
}

/// Keeps the worse of two faults.
fn note(worst: &mut Option<Fault>, fault: Fault) {
    if fault.cm > worst.map_or(0.0, |worst| worst.cm) {
        *worst = Some(fault);
    }
}

/// Takes in figures frame by frame.
#[derive(Default)]
pub struct Findings {
    pub frames: u64,
    pub worst: Faults,
    /// Counts each knee and elbow in each frame.
    pub bent_backwards: u64,
    trails: BTreeMap<PersonId, Trail>,
}

impl Findings {
    pub fn people(&self) -> usize {
        self.trails.len()
    }

    /// Measures somebody in the present frame, and returns their joints.
    pub(crate) fn measure(
        &mut self,
        id: PersonId,
        figure: &Figure,
        space: &Space,
        fps: f32,
    ) -> [Joint; joints::COUNT] {
        let (body, frame, worst) = (&figure.body, self.frames, &mut self.worst);
        let fault = |reading| Fault::of(reading, frame, id, figure);
        let joints = joints::of(&figure.bones);
        let trail = self.trails.entry(id).or_default();
        trail.begin(frame, body.airborne || figure.plunging);
        note(&mut worst.slide, fault(trail.slide(figure, space, fps)));
        let jump = trail.jump(&joints, fps).map(fault);
        trail.file(jump, worst);

        note(&mut worst.inside, fault(intrusion::deepest(&figure.bones, space)));
        note(&mut worst.stretch, fault(anatomy::stretch(&figure.bones)));
        for bend in anatomy::bent_backwards(&figure.bones) {
            self.bent_backwards += 1;
            note(&mut worst.backwards, fault(bend));
        }
        joints
    }

    /// Files the last jumps, which no landing can follow any more.
    pub(crate) fn close(&mut self) {
        self.trails.values_mut().for_each(|trail| trail.flush(&mut self.worst));
    }
}

/// Follows everybody who has once been among the nearest to the eye.
pub struct Audit {
    cast: Cast,
    fps: f32,
    nearest: usize,
    findings: Findings,
    handlings: BTreeMap<PersonId, Handling>,
}

impl Audit {
    pub fn new(content: &Content, fps: f32, nearest: usize) -> Result<Self, ContentError> {
        let cast = Cast::new(content, Pool::inline())?;
        Ok(Self { cast, fps, nearest, findings: Findings::default(), handlings: BTreeMap::new() })
    }

    /// Poses and measures the next frame, and returns the joints of those audited in it.
    pub fn frame(&mut self, moment: &Moment, eye: Vec3) -> Vec<(PersonId, [Joint; joints::COUNT])> {
        let world = &moment.snapshot.world;
        let (ids, bodies) = (world.bodies.ids(), world.bodies.values());
        let mut places: Vec<_> = (0..bodies.len()).filter(|it| !bodies[*it].hidden).collect();
        places.sort_by_cached_key(|place| bodies[*place].feet.distance(eye).to_bits());
        let mut posed = Vec::new();
        for (rank, place) in places.into_iter().enumerate() {
            let id = ids[place];
            if rank < self.nearest || self.findings.trails.contains_key(&id) {
                let figure = self.cast.pose_alone(moment, place);
                posed.push((id, self.findings.measure(id, &figure, &world.space, self.fps)));
                let handling = self.handlings.entry(id).or_default();
                let [grip, miss] = handling
                    .measure(id, &figure, &moment.snapshot, self.fps)
                    .map(|reading| Fault::of(reading, self.findings.frames, id, &figure));
                note(&mut self.findings.worst.grip, grip);
                note(&mut self.findings.worst.miss, miss);
            }
        }
        self.findings.frames += 1;
        posed.sort_unstable_by_key(|(id, _)| *id);
        posed
    }

    pub fn finish(mut self) -> Findings {
        self.findings.close();
        self.findings
    }
}
