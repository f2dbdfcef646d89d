//! With an elbow on the table, and the jaw in that hand.

use glam::vec3;

use super::{Way, at_table};
use crate::motion::cue::Cue;
use crate::motion::touch::Touch;
use crate::posture::{Arm, LEFT, Posture, RIGHT};

pub const WAY: Way = Way { body, hands, curiosity: 15.0 };

fn body(posture: Posture, cue: &Cue) -> Posture {
    let mut posture = at_table::body(posture, cue);
    posture.chest += vec3(0.0, 7.0, -4.0);
    posture.head.z -= 10.0;
    posture
}

fn hands(posture: &Posture, cue: &Cue) -> [Arm; 2] {
    let jaw = Touch::head(posture, LEFT, [0.055, -0.105, 0.06], [-0.8, 0.5, -0.4]);
    [jaw.arm(4.0, 0.55), at_table::hands(posture, cue)[RIGHT]]
}
