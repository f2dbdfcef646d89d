//! What scripts can measure, and the words for that.

use std::str::FromStr;

use strum::{EnumString, VariantNames};

use super::{Condition, Fact, Mark, Script, Whom};
use crate::catalog::{Id, unknown_name};
use crate::events::EventKind;
use crate::items::Tag;
use crate::projects::Project;
use crate::site::Site;

/// A number that the game yields. What holds is 1, and what does not is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    /// Any plain word that is none of the others.
    Fact(Id<Fact>),
    General(General),
    /// `WHAT:WHOM`. Of several it is the mean, and of nobody 0.
    Personal(Personal, Whom),
    /// `WHAT:PROJECT`
    Project(OfProject, Id<Project>),
    Tree(crate::TreeGauge),
    /// `away:MARK`: the metres from the player.
    Away(Mark),
    /// `holds:TAG`: how many the player has in hand.
    Holds(Id<Tag>),
    /// `hauls:TAG`: the player has hold of one.
    Hauls(Id<Tag>),
    Car(super::OfCar),
    /// `count:TAG`: how many there are on the farm.
    Count(Id<Tag>),
    /// `seen:EVENT`: how often it has happened.
    Seen(EventKind),
    /// `did:EVENT`: the same, by a player.
    Did(EventKind),
    /// `anew:EVENT`: the same, since a goal that counts it was last set.
    Anew(EventKind),
    /// `sees:EVENT`: it has just happened before the player's eyes.
    Sees(EventKind),
    /// `is:WHOM`: `them` is one of these.
    Is(Whom),
    /// `doing:TASK`: the player is at it.
    Doing(Id<crate::Task>),
    /// `done:SCRIPT`
    Done(Id<Script>),
    /// `so:SITUATION`: it holds.
    So(Id<Condition>),
    /// `in:PLACE`: the player is.
    In(Id<Site>),
    /// `luck:WORD`: from 0 to 1, by the seed and the word.
    Luck(Id<Tag>),
    /// Of the review, from 0 to 100.
    Mark(crate::Aspect),
    Gripes(crate::Gripe),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum General {
    Cash,
    Tickets,
    /// How many of them are finished.
    Floors,
    /// How many the player has been set, and has yet to meet.
    Goals,
    /// The hours since Monday began, which a time such as `Sat 10:00` also stands for.
    Clock,
    Hour,
    /// 0 while the player's tent is packed, and else one more than the stages of it that are done.
    OwnTent,
    /// The game minutes since the player was last given something new. It is 0 during a talk.
    Lull,
    /// The shares of the hayfield that are so.
    Mown,
    Raked,
    /// How many are alive and still in danger.
    Snails,
    /// How many are in the player's bucket.
    Bucket,
    /// The share to which the fullest vessel in the player's hands is filled.
    Filled,
    /// How many things have yet to be set up.
    Wanted,
    /// Whether the settings allow alcohol.
    MayDrink,
    Rain,
    Wind,
    Result,
    Guests,
    Caught,
    Warned,
    Strewn,
    Gleaned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Personal {
    /// In the player's place, and not in hospital.
    Here,
    /// And within a few steps of the player.
    Near,
    /// Here, awake, and wanted by no script.
    Free,
    /// Where they were called to.
    Gathered,
    Sitting,
    Asleep,
    Hurt,
    /// Down with a bad wound, or in hospital.
    Helpless,
    Drunk,
    Dirty,
    Mood,
    Commitment,
    Pride,
    /// For the player.
    Like,
    Excused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum OfProject {
    /// From 0 to 1.
    Built,
    Percent,
    /// How many of its steps are done.
    Steps,
    Led,
    /// The player leads it.
    Mine,
    Open,
    /// Its step waits for material that is nowhere on the farm.
    Lacks,
    /// All that it needs just now lies by it.
    Ready,
    /// Something that it needs, and that one can carry, is yet to be brought over.
    Short,
}

impl FromStr for Measure {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        const OTHERS: [&str; 21] = [
            "away", "sees", "is", "holds", "count", "seen", "did", "anew", "doing", "done", "in",
            "luck", "hauls", "tree", "riding", "cargo", "cost", "stock", "so", "mark", "gripes",
        ];
        if let Some(what) = super::OfCar::parse(word) {
            return what.map(Self::Car);
        }
        let Some((what, of)) = word.split_once(':') else {
            let is_a_name =
                !word.is_empty() && word.chars().all(|it| it.is_alphanumeric() || it == '_');
            let measure = word.parse().map_or_else(|_| Self::Fact(Id::new(word)), Self::General);
            return is_a_name.then_some(measure).ok_or_else(|| format!("`{word}` is no measure"));
        };
        if let Ok(what) = what.parse() {
            return Ok(Self::Project(what, Id::new(of)));
        }
        let event = || super::spoken::word(of);
        Ok(match what {
            "away" => Self::Away(of.parse()?),
            "tree" => Self::Tree(of.parse().map_err(|_| {
                unknown_name("measure", of, crate::TreeGauge::VARIANTS.iter().copied())
            })?),
            "holds" => Self::Holds(Id::new(of)),
            "hauls" => Self::Hauls(Id::new(of)),
            "count" => Self::Count(Id::new(of)),
            "seen" => Self::Seen(event()?),
            "did" => Self::Did(event()?),
            "anew" => Self::Anew(event()?),
            "doing" => Self::Doing(Id::new(of)),
            "sees" => Self::Sees(event()?),
            "is" => Self::Is(of.parse()?),
            "done" => Self::Done(Id::new(of)),
            "so" => Self::So(Id::new(of)),
            "in" => Self::In(Id::new(of)),
            "mark" => Self::Mark(crate::Aspect::named(of)?),
            "gripes" => Self::Gripes(crate::Gripe::named(of)?),
            "luck" => Self::Luck(Id::new(of)),
            _ => {
                let known =
                    Personal::VARIANTS.iter().chain(OfProject::VARIANTS).copied().chain(OTHERS);
                let personal = what.parse().map_err(|_| unknown_name("measure", what, known))?;
                Self::Personal(personal, of.parse()?)
            }
        })
    }
}
