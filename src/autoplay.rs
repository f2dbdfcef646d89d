//! `--autoplay`: a bot that plays by a player's commands, and knows only what the screen shows.

mod answers;
mod errands;
mod hands;
mod needs;

use clap::ValueEnum;
use content::{Content, ContentError};
use model::{Command, Phase, PlayerId, Snapshot, Utterance};
use serde::Serialize;
use verbs::Facts;

use self::answers::Taste;
use self::errands::Errands;
use self::hands::Hands;
use self::needs::Needs;

/// The ticks from one look at the screen to the next.
const GLANCE: u32 = 15;
/// The same between two shouts of a storm warning.
const SHOUTING: u32 = 16 * GLANCE;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Serialize, serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Autoplay {
    /// Follows every goal, chooses with care, and looks after itself
    Careful,
    /// Follows the main goals and few others, and chooses rashly
    Careless,
    /// Answers what it must, and does nothing else
    Idle,
}

/// Like a player's, what it has in mind is no part of the game, or of a save.
pub struct Bot {
    taste: Taste,
    errands: Errands,
    hands: Hands,
    needs: Needs,
}

pub fn check(content: &Content) -> Result<(), ContentError> {
    Taste::load(Autoplay::Idle, content).map(drop)
}

impl Bot {
    pub fn new(kind: Autoplay, content: &Content) -> Result<Self, ContentError> {
        let taste = Taste::load(kind, content)?;
        Ok(Self {
            taste,
            errands: Errands::default(),
            hands: Hands::default(),
            needs: Needs::default(),
        })
    }

    pub fn command(&mut self, player: PlayerId, snapshot: &Snapshot) -> Option<Command> {
        snapshot.clock.tick.0.is_multiple_of(GLANCE).then_some(())?;
        let (me, body) = snapshot.world.player(player)?;
        if let Some(answer) = self.taste.answer(me, snapshot) {
            return Some(Command::Say(answer));
        }
        let limbs = &mut self.hands.of(Facts::of(snapshot), me, body);
        let diligence = Some(self.taste.diligence).filter(|it| *it > 0.0)?;
        let is_out = !snapshot.world.is_safe(body, &snapshot.content);
        let warns = snapshot.story.phase == Phase::StormWarning && self.taste.warns && is_out;
        if warns && snapshot.clock.tick.0.is_multiple_of(SHOUTING) {
            return Some(Command::Say(Utterance::new("storm_warning")));
        }
        // Only a main goal gets it out of bed.
        let is_asleep = snapshot.people.is_asleep(me);
        let errand = self.errands.pick(diligence, snapshot);
        let is_spoken_to = snapshot.story.tale.floor.is_some();
        if (is_spoken_to || is_asleep) && errand.as_ref().is_none_or(|it| !it.is_main) {
            return limbs.pause();
        }
        match (self.needs.due(limbs).filter(|_| !is_spoken_to), errand) {
            (Some(relief), _) => relief.seek(limbs),
            (None, Some(errand)) => errands::pursue(&errand, limbs),
            (None, None) => limbs.pause(),
        }
    }
}
