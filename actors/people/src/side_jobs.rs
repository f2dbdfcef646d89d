//! What the side jobs share: the facts by which scripts steer them, and work along the lanes of the hayfield.

use content::{Crop, Label};
use glam::{Vec2, Vec3Swizzles};
use model::Strip;
use serde::{Deserialize, Serialize};

use crate::behaviour::Outcome;
use crate::claims::Claim;
use crate::jobs;
use crate::ranking::Ranking;
use crate::situation::Situation;
use crate::steps::{Chore, Chores};

/// Metres that they walk for a tool.
pub const FOR_A_TOOL: f32 = 250.0;
/// The `focus` of a weekend that is for the side jobs.
const FOCUS: f32 = 2.0;
/// How much a side job needs somebody who does not love it, on any other weekend.
const ON_THE_SIDE: f32 = 0.3;
/// Metres before the crop at which they set in, and the seconds after which they look up.
const RUN_UP: f32 = 0.9;
const STRETCH: f32 = 20.0;
/// Metres from the middle of a lane within which a snail is at risk.
const AT_RISK: f32 = 1.4;

impl Situation<'_> {
    /// It is 0 without a story.
    pub fn fact(&self, name: &str) -> f32 {
        self.snapshot.story.tale.fact(name)
    }

    /// From 0 to 1.
    pub fn pull_of(&self, job: &str) -> f32 {
        if self.liking(job) >= jobs::LOVE || self.fact("focus") == FOCUS {
            1.0
        } else {
            ON_THE_SIDE
        }
    }

    /// Whether they hold a kind of tool, or one lies about.
    pub fn can_get(&self, tool: &str) -> bool {
        self.in_hand(tool).is_some() || self.nearest(FOR_A_TOOL, tool, |_| true).is_some()
    }

    pub fn fetch_tool(&self, tool: &str) -> Option<Chore> {
        self.nearest(FOR_A_TOOL, tool, |_| true).map(|it| Chore::take(it.id, self))
    }

    /// Now and then, and not more often than in so many seconds.
    pub fn remark_on_work(&mut self, topic: &'static str, seconds: f32) {
        if self.roll(topic) < 0.03 && self.once_in(seconds, topic) {
            self.say(topic);
        }
    }

    /// What they were told goes before their nature.
    fn spares_snails(&self) -> bool {
        let rule = self.fact("mowing_rule");
        rule == 1.0 || (rule == 0.0 && self.traits.care >= self.content().side_jobs.snails.careful)
    }
}

/// Somebody's way up and down the hayfield.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Haymaker {
    lane: Option<u32>,
    chores: Chores,
}

fn claim(lane: u32) -> Claim {
    Claim::Part(Label("hay_lane"), lane)
}

/// The tool and the task.
fn means(crop: Crop) -> (&'static str, &'static str) {
    if crop == Crop::Standing { ("scythe", "mow") } else { ("rake", "rake") }
}

/// The nearest that nobody else has, and in which they need fear for no snail.
pub fn strip(crop: Crop, now: &Situation) -> Option<Strip> {
    let (field, jobs) = (&now.things().hayfield, &now.content().side_jobs);
    let strays = now.items().of_kind(jobs.snails.stray).filter_map(|it| it.1.place.placement());
    let hidden = strays.map(|it| it.at.xz()).filter(|at| field.stands_at(*at) == Some(true));
    let spared = Vec::from_iter(hidden.filter(|_| crop == Crop::Standing && now.spares_snails()));
    let is_open = |it: &Strip| {
        now.is_free(claim(it.lane)) && spared.iter().all(|at| (at.y - it.ends[0].y).abs() > AT_RISK)
    };
    let away =
        |it: &Strip| Vec2::from(it.ends.map(|end| end.distance(now.body.at()))).min_element();
    field.strips(crop).into_iter().filter(is_open).least_by(away)
}

impl Haymaker {
    /// Through once no lane is left to them.
    pub fn step(&mut self, crop: Crop, now: &mut Situation) -> Outcome {
        let (Self { lane, chores }, (tool, task)) = (self, means(crop));
        chores.step(now, |now| {
            let found = strip(crop, now);
            *lane = found.map(|it| it.lane);
            let ([west, east], at) = (found?.ends, now.body.at());
            let Some((tool, _)) = now.in_hand(tool) else { return now.fetch_tool(tool) };
            now.works_with(tool);
            let (first, way) =
                if at.x < west.x.midpoint(east.x) { (west, Vec2::X) } else { (east, Vec2::NEG_X) };
            let aim = now.space().on_floor(first + way * STRETCH);
            let (stroke, start) =
                (Chore::task(task).at(aim).for_up_to(STRETCH), first - way * RUN_UP);
            let is_in_line = (at.y - first.y).abs() < 0.25 && stroke.deed(now).is_ok();
            Some(if is_in_line { stroke } else { stroke.standing_at(start) }.into())
        })
    }

    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<> {
        self.lane.map(claim).into_iter().chain(self.chores.claims())
    }
}
