//! The calendar's time, which files write as `"Sat 14:30"`.

use std::fmt::{self, Display};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const HOUR: f64 = 3600.0;
const DAY: f64 = 24.0 * HOUR;
const WEEK: f64 = 7.0 * DAY;

/// Game seconds since the first Monday's midnight. Saves hold that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub struct Time(pub f64);

impl Time {
    pub fn day(self) -> u32 {
        (self.0 / DAY) as u32
    }

    /// `"Mon"` to `"Sun"`.
    pub fn weekday(self) -> &'static str {
        WEEKDAYS[self.day() as usize % WEEKDAYS.len()]
    }

    /// The hour of the day, from 0 up to 24.
    pub fn hour(self) -> f32 {
        (self.0.rem_euclid(DAY) / HOUR) as f32
    }

    /// The hours since Monday began.
    pub fn hour_of_the_week(self) -> f32 {
        (self.0.rem_euclid(WEEK) / HOUR) as f32
    }

    pub fn start_of_the_week(self) -> Self {
        Self((self.0 / WEEK).floor() * WEEK)
    }

    /// The next time from this one on that has the other's weekday and hour.
    pub fn next(self, like: Self) -> Self {
        Self(self.0 + (like.0 - self.0).rem_euclid(WEEK))
    }

    pub fn hour_and_minute(self) -> (u32, u32) {
        let minutes = (self.0.rem_euclid(DAY) / 60.0) as u32;
        (minutes / 60, minutes % 60)
    }

    /// The same day at another hour.
    pub fn at_hour(self, hour: f32) -> Self {
        Self(f64::from(self.day()) * DAY).plus_hours(hour)
    }

    pub fn plus_hours(self, hours: f32) -> Self {
        Self(self.0 + f64::from(hours) * HOUR)
    }

    pub fn hours_since(self, earlier: Self) -> f32 {
        ((self.0 - earlier.0) / HOUR) as f32
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (weekday, clock) = text.trim().split_once(' ')?;
        let day = WEEKDAYS.iter().position(|name| name.eq_ignore_ascii_case(weekday))?;
        let (hour, minute) = clock.trim().split_once(':')?;
        let (hour, minute) = (hour.parse::<u8>().ok()?, minute.parse::<u8>().ok()?);
        let seconds = day as f64 * DAY + f64::from(hour) * HOUR + f64::from(minute) * 60.0;
        (hour < 24 && minute < 60).then_some(Self(seconds))
    }
}

impl Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (hour, minute) = self.hour_and_minute();
        write!(out, "{} {hour:02}:{minute:02}", self.weekday())
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let written = serde_json::Value::deserialize(source)?;
        let seconds = written.as_f64().filter(|seconds| *seconds >= 0.0).map(Self);
        seconds.or_else(|| written.as_str().and_then(Self::parse)).ok_or_else(|| {
            D::Error::custom(format_args!("{written} is no time; write one like \"Sat 14:30\""))
        })
    }
}

/// From one time up to another. In JSON it is a pair.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "(Time, Time)")]
pub struct Span {
    pub from: Time,
    pub until: Time,
}

impl TryFrom<(Time, Time)> for Span {
    type Error = String;

    fn try_from((from, until): (Time, Time)) -> Result<Self, String> {
        let backwards = || format!("{from} must come before {until}");
        (from < until).then_some(Self { from, until }).ok_or_else(backwards)
    }
}

impl Span {
    pub fn contains(self, time: Time) -> bool {
        (self.from..self.until).contains(&time)
    }

    /// How much of it has gone by at `time`, from 0 to 1.
    pub fn share(self, time: Time) -> f32 {
        (time.hours_since(self.from) / self.until.hours_since(self.from)).clamp(0.0, 1.0)
    }

    /// The time at which `share` of it has gone by.
    pub fn at(self, share: f32) -> Time {
        self.from.plus_hours(share * self.until.hours_since(self.from))
    }
}
