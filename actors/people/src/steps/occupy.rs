//! Gets a place at a fixture: walks up, joins, moves up with the queue and takes the place up.

use content::{Id, Pose};
use model::{Goal, Pace, Stance, Tick, Turn, Visit};
use serde::{Deserialize, Serialize};
use space::Fixture;

use super::GoTo;
use crate::behaviour::{Outcome, Pending};
use crate::ranking::Ranking;
use crate::situation::Situation;

/// Metres from the end of the queue, or from the thing, at which they join.
const JOINING: f32 = 2.5;
/// Metres within which they stand on their place.
const NEATLY: f32 = 0.3;
/// How much it annoys them to have come in vain.
const LET_DOWN: f32 = 0.3;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Occupy {
    pub fixture: Id<Fixture>,
    approach: GoTo,
    joined: Option<Tick>,
    /// The turn that they have last acted on.
    turn: Option<Turn>,
    shuffle: GoTo,
}

impl Occupy {
    pub fn new(fixture: Id<Fixture>) -> Self {
        Self {
            fixture,
            approach: GoTo::default(),
            joined: None,
            turn: None,
            shuffle: GoTo::default(),
        }
    }

    /// Through as long as the place is theirs. A thing that lets them down is shunned for a while.
    pub fn step(&mut self, now: &mut Situation, pace: Pace) -> Outcome {
        let outcome = self.try_step(now, pace);
        if outcome == Err(Pending::Never) {
            now.mind.memory.note_let_down(self.fixture, now.tick());
            now.mind.feelings.annoy(LET_DOWN);
        }
        outcome
    }

    pub fn seconds_in_line(&self, now: &Situation) -> f32 {
        self.joined.map_or(0.0, |it| now.tick().seconds_since(it))
    }

    fn try_step(&mut self, now: &mut Situation, pace: Pace) -> Outcome {
        let fixture = now.space().fixtures.get(self.fixture).ok_or(Pending::Never)?;
        let Some(joined) = self.joined else { return self.join(now, fixture, pace) };
        let claim = now.body.claim.filter(|claim| claim.fixture == self.fixture);
        let turn = claim.ok_or(Pending::Never)?.turn;
        if self.turn.replace(turn) != Some(turn) {
            self.shuffle = GoTo::default();
        }
        match turn {
            Turn::Using(_) => return Ok(()),
            Turn::Called(station) => self.step_up(now, fixture, station)?,
            Turn::Waiting(_) if now.tick().seconds_since(joined) > now.tuning.patience_seconds => {
                return Err(Pending::Never);
            }
            Turn::Waiting(ahead) => self.stand_in_line(now, fixture, usize::from(ahead))?,
        }
        Err(Pending::NotYet)
    }

    fn join(&mut self, now: &mut Situation, fixture: &Fixture, pace: Pace) -> Outcome {
        // Those who see that it has filled up turn away, and do not throng round it.
        let may_join = now.snapshot.world.check(Visit::Join(self.fixture), now.body, now.content());
        may_join.or(Err(Pending::Never))?;
        let waiting = usize::from(now.snapshot.world.demand(self.fixture).waiting);
        let nearest = fixture
            .stations
            .iter()
            .map(|station| station.approach)
            .least_by(|it| it.distance(now.body.at()));
        let end = fixture.queue.get(waiting).or(fixture.queue.last()).copied().or(nearest);
        self.approach.step(now, JOINING, pace, |_| end)?;
        now.ask(Goal::Do(Visit::Join(self.fixture)));
        self.joined = Some(now.tick());
        Err(Pending::NotYet)
    }

    fn stand_in_line(&mut self, now: &mut Situation, fixture: &Fixture, ahead: usize) -> Outcome {
        let settled = self.shuffle.is_there();
        let spot = fixture.queue.get(ahead).or(fixture.queue.last()).copied();
        self.shuffle.step(now, NEATLY, Pace::Stroll, |_| spot)?;
        if !settled {
            let in_front = ahead.checked_sub(1).and_then(|ahead| fixture.queue.get(ahead));
            now.ask(Goal::Face(in_front.copied().unwrap_or(fixture.plot.at)));
            now.ask(Goal::Stand(Pose::Wait.into()));
        }
        Ok(())
    }

    /// Tries until the place is theirs or the world stops keeping it.
    fn step_up(&mut self, now: &mut Situation, fixture: &Fixture, station: u16) -> Outcome {
        let station = fixture.stations.get(usize::from(station)).ok_or(Pending::Never)?;
        if now.body.stance != Stance::default() {
            now.ask(Goal::Stand(Stance::default()));
        }
        let in_reach = now.snapshot.world.check(Visit::Use, now.body, now.content()).is_ok();
        // A door can be entered from where they are; at a counter they stand on the spot.
        if !(in_reach && station.hidden) {
            self.shuffle.step(now, NEATLY, Pace::Walk, |_| Some(station.approach))?;
        }
        if in_reach {
            now.ask(Goal::Do(Visit::Use));
        } else {
            self.shuffle = GoTo::default();
        }
        Ok(())
    }
}
