//! Which of the goals on the screen a bot follows, and how.

use content::story::{Mark, Script};
use model::tale::{Cursor, Errand};
use model::{Command, Rolls, Snapshot, Target, Tick, Utterance};

use super::hands::Limbs;

/// The seconds after which it turns to another goal, if there is one.
const SPELL: f32 = 120.0;
/// Metres from somebody at which it stops.
const TALKING: f32 = 2.2;
const THERE: f32 = 0.8;

#[derive(Default)]
pub struct Errands {
    /// The one that it is at, and since when.
    current: Option<(Cursor, Tick)>,
    /// Those that stood at its last look.
    known: Vec<Cursor>,
}

impl Errands {
    pub fn pick(&mut self, diligence: f32, snapshot: &Snapshot) -> Option<Errand> {
        let (now, day) = (snapshot.clock.tick, snapshot.clock.time.day());
        let bothers = |it: &Errand| {
            let mood = snapshot.dice.rolls(Tick(0), day, it.cursor.script.name()).share();
            let is_taken = |who| !snapshot.world.players.contains(&who);
            (it.is_main || mood < diligence)
                && !it.tool.and_then(|it| it.bearer).is_some_and(is_taken)
        };
        let mut all = Vec::from_iter(snapshot.reading().errands().filter(bothers));
        let known = std::mem::replace(&mut self.known, all.iter().map(|it| it.cursor).collect());
        if let Some(new) = all.iter().rfind(|it| !known.contains(&it.cursor)) {
            self.current = Some((new.cursor, now));
        }
        let kept = self.current.and_then(|(cursor, since)| {
            Some((all.iter().position(|it| it.cursor == cursor)?, since))
        });
        let place = match kept {
            Some((place, since)) if now.seconds_since(since) < SPELL => {
                return Some(all.swap_remove(place));
            }
            Some((place, _)) => (place + 1) % all.len(),
            None => all.len().checked_sub(1)?,
        };
        self.current = Some((all[place].cursor, now));
        Some(all.swap_remove(place))
    }
}

pub fn pursue(errand: &Errand, limbs: &mut Limbs) -> Option<Command> {
    let snapshot = limbs.facts.snapshot;
    let thread =
        snapshot.story.tale.threads.iter().find(|it| it.cursor() == Some(errand.cursor))?;
    let whom =
        errand.mark.and_then(|it| if let Mark::Person(whom) = it { Some(whom) } else { None });
    let person = whom.and_then(|whom| snapshot.reading().of(thread).person(whom));
    let at = errand.at.unwrap_or(limbs.body.feet);
    if let Some(task) = errand.task {
        return limbs.work(task, at, person.map(Target::Person));
    }
    if !limbs.is_within(if person.is_some() { TALKING } else { THERE }, at) {
        return limbs.walk(at);
    }
    let row = errand.talk.filter(|script| {
        person.is_some_and(|who| snapshot.reading().rows(who).any(|it| it == *script))
    });
    let said = row.map(|it| Utterance { to: person, ..Utterance::new(Script::row_of(it).name()) });
    limbs.pause().or(said.map(Command::Say))
}
