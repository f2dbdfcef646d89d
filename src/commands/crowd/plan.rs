//! The plan file: a site, its goals and its people, in metres.

use std::path::Path;

use content::{ContentError, Fault, between, require};
use crowd::{Crowd, Layout, Shape, Sighting};
use glam::Vec2;
use serde::Deserialize;

// The limits keep the largest plan within a gigabyte and some minutes. docs/crowd.md lists them.
const MOST_MEGABYTES: u64 = 32;
const LONGEST_SIDE: f32 = 1000.0;
const MOST_WALLS: usize = 20_000;
const MOST_GOALS: usize = 256;
const MOST_RECTANGLES_IN_A_GOAL: usize = 64;
const MOST_PEOPLE: usize = 200_000;
const MOST_STEPS: u32 = 1_000_000;
const MOST_STEPS_OF_ALL_PEOPLE: u64 = 10_000_000_000;
/// The m² that all fields together may cover, and likewise all walls and all goals' rectangles.
const MOST_AREA: f32 = 16e6;
/// The most people who may start on one square metre.
const DENSEST_START: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    size: Vec2,
    walls: Vec<Rectangle>,
    radius: f32,
    pub steps: u32,
    pub leave_on_arrival: bool,
    goals: Vec<Vec<Rectangle>>,
    pub agents: Vec<Agent>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Agent {
    at: Vec2,
    goal: usize,
    speed: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(from = "[f32; 4]")]
struct Rectangle {
    min: Vec2,
    max: Vec2,
}

impl From<[f32; 4]> for Rectangle {
    fn from([x0, y0, x1, y1]: [f32; 4]) -> Self {
        Self { min: Vec2::new(x0, y0), max: Vec2::new(x1, y1) }
    }
}

impl Rectangle {
    fn contains(&self, point: Vec2) -> bool {
        (point.cmpge(self.min) & point.cmple(self.max)).all()
    }

    /// Its part of a site, if it has one.
    fn on(&self, site: Vec2) -> Option<Self> {
        let (min, max) = (self.min.max(Vec2::ZERO), self.max.min(site));
        min.cmplt(max).all().then_some(Self { min, max })
    }

    fn check(&self, field: &str) -> Result<(), Fault> {
        let is_ordered = self.min.cmplt(self.max).all();
        require(is_ordered, field, "be [x0, y0, x1, y1], with x0 below x1 and y0 below y1")
    }
}

impl Plan {
    pub fn read(path: &Path) -> Result<Self, ContentError> {
        let plan: Self = content::json::read(path, MOST_MEGABYTES)?;
        let checked = plan.check_amounts().and_then(|()| plan.check_site());
        match checked.and_then(|()| plan.check_people()) {
            Ok(()) => Ok(plan),
            Err(fault) => Err(ContentError { file: path.display().to_string(), fault }),
        }
    }

    pub fn layout(&self) -> Layout {
        let shapes = |rectangles: &Vec<Rectangle>| {
            let on_site = rectangles.iter().filter_map(|rectangle| rectangle.on(self.size));
            on_site.map(|Rectangle { min, max }| Shape::between(min, max)).collect()
        };
        Layout {
            site: (Vec2::ZERO, self.size),
            grounds: (Vec2::ZERO, self.size),
            radius: self.radius,
            obstacles: shapes(&self.walls),
            hubs: self.goals.iter().map(shapes).collect(),
            paths: Vec::new(),
        }
    }

    /// Everybody at their start, and sent to their goal.
    pub fn crowd(&self) -> Crowd {
        let mut crowd = Crowd::new();
        for (id, agent) in (0..).zip(&self.agents) {
            crowd.enter(id, agent.at);
            crowd.send_into(id, agent.goal, agent.speed);
        }
        crowd
    }

    pub fn is_at_goal(&self, person: &Sighting) -> bool {
        let goal = &self.goals[self.agents[person.id as usize].goal];
        goal.iter().any(|rectangle| rectangle.contains(person.at))
    }

    fn check_amounts(&self) -> Result<(), Fault> {
        between(self.size.x, "size[0]", 1.0, LONGEST_SIDE)?;
        between(self.size.y, "size[1]", 1.0, LONGEST_SIDE)?;
        between(self.radius, "radius", 0.1, 0.3)?;
        at_most(self.walls.len(), "walls", MOST_WALLS)?;
        at_most(self.goals.len(), "goals", MOST_GOALS)?;
        at_most(self.agents.len(), "agents", MOST_PEOPLE)?;
        let fields = (MOST_AREA / self.size.element_product()) as usize;
        let must = format_args!("list at most {fields} on a site of this size");
        require(self.goals.len() <= fields, "goals", must)?;
        let people = self.agents.len().max(1);
        let steps = (MOST_STEPS_OF_ALL_PEOPLE / people as u64).min(MOST_STEPS.into());
        let must = format_args!("be at most {steps} with this many people");
        require(u64::from(self.steps) <= steps, "steps", must)
    }

    fn check_site(&self) -> Result<(), Fault> {
        for (index, wall) in self.walls.iter().enumerate() {
            wall.check(&format!("walls[{index}]"))?;
        }
        for (index, goal) in self.goals.iter().enumerate() {
            let field = format!("goals[{index}]");
            require(!goal.is_empty(), &field, "list at least one rectangle")?;
            at_most(goal.len(), &field, MOST_RECTANGLES_IN_A_GOAL)?;
            for (index, rectangle) in goal.iter().enumerate() {
                let field = format!("{field}[{index}]");
                rectangle.check(&field)?;
                require(
                    rectangle.on(self.size).is_some(),
                    field,
                    "lie on the site, at least in part",
                )?;
            }
        }
        for (field, rectangles) in [("walls", &self.walls), ("goals", &self.goals.concat())] {
            // Thin ones count with the ground beside them, which costs as much to map.
            let on_site = rectangles.iter().filter_map(|rectangle| rectangle.on(self.size));
            let area: f32 = on_site.map(|it| (it.max - it.min + 2.0).element_product()).sum();
            let must =
                format_args!("cover at most {MOST_AREA} m² together; drop those that overlap");
            require(area <= MOST_AREA, field, must)?;
        }
        Ok(())
    }

    fn check_people(&self) -> Result<(), Fault> {
        let mut squares = Vec::with_capacity(self.agents.len());
        for (id, agent) in self.agents.iter().enumerate() {
            self.check_person(agent).map_err(|fault| fault.within(format_args!("agents[{id}]")))?;
            squares.push((agent.at.as_uvec2().to_array(), id));
        }
        squares.sort_unstable();
        let mut together = squares.chunk_by(|one, other| one.0 == other.0);
        if let Some(heap) = together.find(|people| people.len() > DENSEST_START) {
            let problem = format_args!(
                "more than {DENSEST_START} people start on this square metre; spread them out"
            );
            return Err(Fault::new(format_args!("agents[{}].at", heap[0].1), problem));
        }
        for (index, wall) in self.walls.iter().enumerate() {
            let column = |x: f32| squares.partition_point(|(square, _)| square[0] < x as u32);
            let mut level = squares[column(wall.min.x)..column(wall.max.x + 1.0)].iter();
            if let Some((_, id)) = level.find(|(_, id)| wall.contains(self.agents[*id].at)) {
                let problem = format_args!("it lies in walls[{index}]; move it onto open ground");
                return Err(Fault::new(format_args!("agents[{id}].at"), problem));
            }
        }
        Ok(())
    }

    fn check_person(&self, agent: &Agent) -> Result<(), Fault> {
        let (Vec2 { x: width, y: height }, goals) = (self.size, self.goals.len());
        let is_on_site = agent.at.min(self.size - agent.at).min_element() > 0.0;
        require(is_on_site, "at", format_args!("lie inside the site of {width} by {height} m"))?;
        let must = format_args!("be below {goals}, the number of goals, which count from 0");
        require(agent.goal < goals, "goal", must)?;
        between(agent.speed, "speed", 0.05, 5.0)
    }
}

fn at_most(count: usize, field: &str, most: usize) -> Result<(), Fault> {
    require(count <= most, field, format_args!("list at most {most}, not {count}"))
}
