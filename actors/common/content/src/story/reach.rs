//! Finds the steps of the story that could never be reached, and those that could hold it up for good.

use std::collections::{BTreeMap, BTreeSet};

use super::{Beat, Comparison, Condition, Effect, Fact, General, Measure, Script, Term, Test};
use crate::Content;
use crate::catalog::{Catalog, Id, unknown_name};
use crate::error::{Fault, require};

pub struct Reach<'a> {
    scripts: &'a Catalog<Script>,
    /// All that each fact can come to be, unless it is computed.
    values: BTreeMap<Id<Fact>, Option<Vec<f32>>>,
    /// Those that a scene begins with, and all that they play.
    main: BTreeSet<Id<Script>>,
    reached: BTreeSet<Id<Script>>,
}

fn played(script: &Script) -> Vec<Id<Script>> {
    script.beats.values().filter_map(|beat| beat.play).collect()
}

fn started(effect: &Effect) -> Option<Id<Script>> {
    if let Effect::Start(it) = effect { Some(*it) } else { None }
}

fn played_or_started(script: &Script) -> Vec<Id<Script>> {
    script.effects().filter_map(started).chain(played(script)).collect()
}

/// Those that `first` lead to, themselves among them.
fn closure(
    scripts: &Catalog<Script>,
    first: impl IntoIterator<Item = Id<Script>>,
    next: fn(&Script) -> Vec<Id<Script>>,
) -> BTreeSet<Id<Script>> {
    let (mut all, mut open) = (BTreeSet::new(), Vec::from_iter(first));
    while let Some(id) = open.pop() {
        open.extend(scripts.get(id).filter(|_| all.insert(id)).map(next).unwrap_or_default());
    }
    all
}

impl<'a> Reach<'a> {
    pub fn of(content: &'a Content) -> Self {
        let scripts = &content.story.scripts;
        let openings = Vec::from_iter(content.scenes.values().filter_map(|it| it.story.as_ref()));
        let mut values = BTreeMap::new();
        let opening_effects = Vec::from_iter(
            openings.iter().flat_map(|it| &it.effects).flat_map(Effect::with_those_within),
        );
        let mut begun = Vec::from_iter(openings.iter().map(|it| it.script));
        let main = closure(scripts, begun.clone(), played);
        begun.extend(opening_effects.iter().copied().filter_map(started));
        for effect in scripts.values().flat_map(Script::effects).chain(opening_effects) {
            let (fact, value) = match effect {
                Effect::Set(fact, amount) => (fact, amount.number()),
                Effect::Add(fact, _) => (fact, None),
                _ => continue,
            };
            let known: &mut Option<Vec<f32>> = values.entry(*fact).or_insert(Some(vec![0.0]));
            *known = known.take().zip(value).map(|(all, value)| [all, vec![value]].concat());
        }
        let stands_alone =
            |it: &Script| it.opens.is_some() || it.row.is_some() || it.beats.is_empty();
        begun.extend(scripts.iter().filter(|it| stands_alone(it.1)).map(|it| it.0));
        Self { scripts, values, main, reached: closure(scripts, begun, played_or_started) }
    }

    pub fn check_fact(&self, fact: Id<Fact>) -> Result<(), Fault> {
        let known = self.values.keys().map(|it| it.name());
        let unset =
            || Fault::new("", unknown_name("fact, which nothing sets:", fact.name(), known));
        self.values.contains_key(&fact).then_some(()).ok_or_else(unset)
    }

    pub fn check_reached(&self, id: Id<Script>, script: &Script) -> Result<(), Fault> {
        let must = "have `opens` or `row`, or be played or started by a script that is reached";
        require(self.reached.contains(&id), "", must)?;
        self.check_possible("opens", script.opens.as_ref())?;
        self.check_possible("row.if", script.row.as_ref().and_then(|it| it.only_if.as_ref()))?;
        let beats = script.beats.check(|beat| self.check_beat(beat));
        beats.map_err(|fault| fault.within("beats"))?;
        let notes = script.notes.check(|note| self.check_possible("if", Some(&note.only_if)));
        notes.map_err(|fault| fault.within("notes"))
    }

    pub fn check_ends(&self, id: Id<Script>, script: &Script) -> Result<(), Fault> {
        let is_a_loop = closure(self.scripts, played(script), played).contains(&id);
        require(!is_a_loop, "beats", "not `play` their own script, however indirectly")?;
        let must = "end by the `clock` too, or have `within`, since the story waits for it";
        let beats = script.beats.check(|beat| {
            let is_bounded = !self.main.contains(&id) || beat.within.is_some();
            waits(beat)
                .try_for_each(|(field, it)| require(is_bounded || comes_in_time(it), field, must))
        });
        beats.map_err(|fault| fault.within("beats"))
    }

    fn check_beat(&self, beat: &Beat) -> Result<(), Fault> {
        self.check_possible("if", beat.only_if.as_ref())?;
        waits(beat).try_for_each(|(field, it)| self.check_possible(field, Some(it)))?;
        for (index, cue) in beat.lines.iter().enumerate() {
            self.check_possible(&format!("lines[{index}]"), cue.only_if.as_ref())?;
        }
        let choices = beat.ask.check(|choice| self.check_possible("if", choice.only_if.as_ref()));
        choices.map_err(|fault| fault.within("ask"))
    }

    fn check_possible(&self, field: &str, condition: Option<&Condition>) -> Result<(), Fault> {
        let can_hold = condition.is_none_or(|it| it.0.iter().any(|all| self.can_all_hold(all)));
        require(can_hold, field, "be able to hold, but no effect gives its facts such values")
    }

    fn can_all_hold(&self, tests: &[Test]) -> bool {
        let of_facts = tests.iter().filter_map(|Test(left, is, right)| match left.0[..] {
            [Term::Measure(Measure::Fact(fact))] => Some((fact, *is, right.number()?)),
            _ => None,
        });
        of_facts.clone().all(|(fact, ..)| {
            let own = of_facts.clone().filter(|it| it.0 == fact);
            let passes = |value: &f32| own.clone().all(|(_, is, than)| is.holds(*value, than));
            self.values.get(&fact).and_then(Option::as_ref).is_none_or(|all| all.iter().any(passes))
        })
    }
}

/// Each with its field.
fn waits(beat: &Beat) -> impl Iterator<Item = (&'static str, &Condition)> {
    let until = beat.goal.iter().map(|it| ("goal.until", &it.until));
    beat.wait.iter().map(|it| ("wait", it)).chain(until)
}

/// Whether the passing of time alone makes it hold.
fn comes_in_time(condition: &Condition) -> bool {
    condition.0.iter().any(|tests| match &tests[..] {
        [Test(left, Comparison::AtLeast | Comparison::Above, right)] => {
            let is_the_clock = left.0 == [Term::Measure(Measure::General(General::Clock))];
            is_the_clock && right.number().is_some_and(|hours| hours < 7.0 * 24.0)
        }
        _ => false,
    })
}
