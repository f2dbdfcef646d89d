//! `tuning/minds.json`.

use content::{Content, ContentError, between, require, span_between};
use serde::Deserialize;

use crate::heavy_work::HeavyWork;
use crate::needs::Needs;
use crate::news::News;

/// Seconds are real ones. A pair is the least and the most, and each person draws between them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// How needs change in a game hour, by what the body does.
    pub awake: Needs,
    pub asleep: Needs,
    pub dancing: Needs,
    pub sitting: Needs,
    /// The level at which a need begins to press.
    pub felt_from: f32,
    /// Hours after midnight.
    pub bedtime: (f32, f32),
    pub dance_seconds: (f32, f32),
    pub rest_seconds: (f32, f32),
    pub chat_seconds: (f32, f32),
    pub snack_seconds: (f32, f32),
    /// How long they stand in one queue.
    pub patience_seconds: f32,
    pub rain_that_drives_in: (f32, f32),
    /// A zone counts as full at this density.
    pub people_per_square_metre: f32,
    #[serde(default)]
    pub supporters: Supporters,
    /// From a file of its own.
    #[serde(skip)]
    pub news: News,
    /// From `tuning/heavy_work.json`.
    #[serde(skip)]
    pub heavy_work: HeavyWork,
}

impl Tuning {
    pub fn load(content: &Content) -> Result<Self, ContentError> {
        let heavy_work = HeavyWork::load(content)?;
        Ok(Self { heavy_work, news: News::load(content)?, ..Self::read(content)? })
    }

    fn read(content: &Content) -> Result<Self, ContentError> {
        content.read("tuning/minds.json", |it: &Self| {
            let rates = [
                ("awake", it.awake),
                ("asleep", it.asleep),
                ("dancing", it.dancing),
                ("sitting", it.sitting),
            ];
            for (field, rates) in rates {
                let modest = rates.levels().all(|(_, rate)| rate.abs() <= 10.0);
                require(modest, field, "hold rates between -10 and 10")?;
            }
            between(it.felt_from, "felt_from", 0.0, 0.95)?;
            span_between(it.bedtime, "bedtime", -6.0, 12.0)?;
            span_between(it.dance_seconds, "dance_seconds", 1.0, 3600.0)?;
            span_between(it.rest_seconds, "rest_seconds", 1.0, 3600.0)?;
            span_between(it.chat_seconds, "chat_seconds", 1.0, 3600.0)?;
            span_between(it.snack_seconds, "snack_seconds", 1.0, 3600.0)?;
            between(it.patience_seconds, "patience_seconds", 1.0, 3600.0)?;
            span_between(it.rain_that_drives_in, "rain_that_drives_in", 0.01, 2.0)?;
            between(it.people_per_square_metre, "people_per_square_metre", 0.1, 5.0)
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supporters {
    /// One in so many of the `first` parties, and one in so many of the rest.
    pub one_in: (u32, u32),
    pub first: u32,
    pub shifts: Vec<content::Span>,
}

impl Default for Supporters {
    fn default() -> Self {
        Self { one_in: (1, 1), first: 0, shifts: Vec::new() }
    }
}
