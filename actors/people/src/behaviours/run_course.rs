//! Goes over the obstacle course, lane after lane, at a walk, a jog or a sprint.

use content::site::Lane;
use content::{Plot, Pose};
use glam::Vec2;
use model::{Gait, Goal, Rolls, Travel};
use serde::{Deserialize, Serialize};

use crate::behaviour::{Behaviour, Offer, Outcome, Pending, Reason, stay_while};
use crate::situation::Situation;
use crate::steps::Stay;

/// Metres from the start of a lane within which it tempts the lively.
const TEMPTING: f32 = 12.0;
/// Metres to either side of a lane within which somebody is on it.
const ON_THE_LANE: f32 = 1.2;
/// The share of a lane that the last runner must have behind them before the next one starts.
const HEAD_START: [(Gait, f32); 3] = [(Gait::Walk, 0.3), (Gait::Jog, 0.7), (Gait::Sprint, 0.8)];
const BREATHER_SECONDS: (f32, f32) = (2.0, 5.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct RunCourse {
    lane: usize,
    gait: Gait,
    leg: Leg,
    /// Whether the body has been asked to go this leg.
    under_way: bool,
    /// None goes on until something else matters more.
    rounds_left: Option<u8>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Leg {
    ToTheStart,
    Over,
    Breather(Stay),
    /// To this point of the way back.
    Back(usize),
}

impl RunCourse {
    /// For somebody who is on a lane already, and keeps at it.
    pub fn on(lane: usize, gait: Gait) -> Self {
        Self { lane, gait, leg: Leg::Over, under_way: false, rounds_left: None }
    }

    fn go(&mut self, now: &mut Situation, to: Vec2, gait: Gait) -> Outcome {
        if !std::mem::replace(&mut self.under_way, true) {
            now.ask(Goal::Cross { to, gait });
            return Err(Pending::NotYet);
        }
        stay_while(now.body.travel == Travel::Going)?;
        self.under_way = false;
        if now.body.travel == Travel::Stuck { Err(Pending::Never) } else { Ok(()) }
    }

    fn is_clear(&self, now: &Situation, lane: &Lane) -> bool {
        let share = HEAD_START.iter().find(|(gait, _)| *gait == self.gait).map_or(1.0, |it| it.1);
        let ends = [0.03, share].map(|share| lane.from.lerp(lane.to, share));
        let stretch = Plot::between(ends[0], ends[1], 2.0 * ON_THE_LANE);
        let length = lane.from.distance(lane.to) + ON_THE_LANE;
        let mut near = now.cells.within(length, lane.from, &now.snapshot.world);
        !near.any(|(who, body)| who != now.who && stretch.contains(body.at()))
    }
}

impl Behaviour for RunCourse {
    const NAME: &'static str = "run_course";
    const ABOUT: &'static str = "Tries the obstacle course, if lively and near it on a dry day";
    const COMMITMENT: f32 = 0.5;
    const FOR_GUESTS: bool = true;
    const IS_STRENUOUS: bool = true;

    fn offer(now: &Situation) -> Option<Offer<Self>> {
        let lanes = &now.content().site.lanes;
        let lane = lanes.iter().position(|lane| lane.from.distance(now.body.at()) < TEMPTING)?;
        let inviting = now.snapshot.weather.sun.y > 0.0 && now.snapshot.world.wetness < 0.3;
        let want = 0.45 * now.traits.energy * now.whim(Self::NAME);
        let behaviour =
            Self { leg: Leg::ToTheStart, rounds_left: Some(2), ..Self::on(lane, Gait::Jog) };
        inviting.then_some(Offer { want, reason: Reason::of("nothing_else"), behaviour })
    }

    fn step(&mut self, now: &mut Situation) -> Outcome {
        let lanes = &now.content().site.lanes;
        let lane = lanes.get(self.lane).ok_or(Pending::Never)?;
        self.leg = match self.leg {
            Leg::ToTheStart => {
                if self.under_way || now.body.at().distance(lane.from) > ON_THE_LANE {
                    self.go(now, lane.from, Gait::Walk)?;
                }
                now.ask(Goal::Face(lane.to));
                stay_while(!self.is_clear(now, lane))?;
                Leg::Over
            }
            Leg::Over => {
                self.go(now, lane.to, self.gait)?;
                now.mind.feelings.esteem += 0.6;
                Leg::Breather(Stay::default())
            }
            Leg::Breather(ref mut stay) => {
                stay.step(now, Pose::Stand, None, BREATHER_SECONDS)?;
                Leg::Back(0)
            }
            Leg::Back(point) if point < lane.back.len() => {
                self.go(now, lane.back[point], Gait::Jog)?;
                Leg::Back(point + 1)
            }
            Leg::Back(_) if self.rounds_left == Some(1) => return Ok(()),
            Leg::Back(_) => {
                self.rounds_left = self.rounds_left.map(|left| left.saturating_sub(1));
                self.lane = (self.lane + 1) % lanes.len();
                self.gait = HEAD_START[(now.luck.share() * HEAD_START.len() as f32) as usize].0;
                Leg::ToTheStart
            }
        };
        self.step(now)
    }
}
