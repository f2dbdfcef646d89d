//! Holds the scripts to the rest of the content: every name is known, and no text is missing.

mod words;

use super::car::CarEffect;
use super::reach::Reach;
use super::{
    Amount, Beat, Blank, Book, Choice, Cue, Effect, Mark, Measure, Opening, Script, Term, Venue,
};
use crate::Content;
use crate::catalog::Id;
use crate::error::{ContentError, Fault, between, require};

/// In characters: of what is read in passing, and of a note.
const LONGEST: (usize, usize) = (160, 600);
/// One for each number key.
const MOST_CHOICES: usize = 9;

type Checked = Result<(), Fault>;

struct Checker<'a> {
    content: &'a Content,
    reach: &'a Reach<'a>,
    /// Its facts must be set, and its beat be there. A mod may take either from what is built in.
    is_vouched: bool,
}

fn at(field: impl std::fmt::Display, checked: Checked) -> Checked {
    checked.map_err(|fault| fault.within(field))
}

fn each<T>(field: &str, all: &[T], check: impl Fn(&T) -> Checked) -> Checked {
    all.iter()
        .enumerate()
        .try_for_each(|(index, it)| at(format_args!("{field}[{index}]"), check(it)))
}

impl Book {
    pub(crate) fn check(&self, content: &Content) -> Result<(), ContentError> {
        let cast = |who| content.cast.find(who, "").map(drop);
        content.blame(
            "groups.json",
            self.groups.check(|it| it.0.iter().copied().try_for_each(cast)),
        )?;
        content.check_tables("spots", &self.spots, |spot| {
            content.check_place(spot.place, "place")?;
            between(spot.at.abs().max_element(), "at", 0.0, crate::plot::MOST_METRES)?;
            between(spot.turn, "turn", -360.0, 360.0)?;
            between(spot.within, "within", 0.0, 50.0)
        })?;
        content.blame("car.json", self.car.check(content))?;
        let (reach, files) = (&Reach::of(content), &content.files);
        let own = files.own_entries("story");
        let is_vouched = |id: Id<Script>| !files.has_an_overlay() || own.contains(id.name());
        let checker = Checker { content, reach, is_vouched: !files.has_an_overlay() };
        content.blame("situations.json", self.situations.check(|it| checker.situation(it)))?;
        for (id, script) in self.scripts.iter() {
            let checker = Checker { content, reach, is_vouched: is_vouched(id) };
            content.blame_entry("story", id.name(), checker.script(script))?;
        }
        for (name, scene) in content.scenes.iter() {
            let file = format!("scenes/{name}.json");
            let is_vouched = !files.has_an_overlay() || files.is_laid_over(&file);
            let checker = Checker { content, reach, is_vouched };
            content.blame(
                &file,
                at("story", scene.story.iter().try_for_each(|it| checker.opening(it))),
            )?;
        }
        self.scripts.iter().try_for_each(|(id, script)| {
            let is_reached = if is_vouched(id) { reach.check_reached(id, script) } else { Ok(()) };
            content.blame_entry("story", id.name(), is_reached.and(reach.check_ends(id, script)))
        })
    }
}

impl Checker<'_> {
    fn opening(&self, Opening { script, from, effects }: &Opening) -> Checked {
        let script = self.content.story.scripts.find(*script, "script")?;
        let from = from.filter(|_| self.is_vouched);
        from.iter().try_for_each(|beat| script.beats.find(*beat, "from").map(drop))?;
        self.effects("do", effects)
    }

    fn script(&self, script: &Script) -> Checked {
        self.condition("opens", script.opens.as_ref())?;
        self.content.check_place(script.place, "place")?;
        between(script.again.unwrap_or_default(), "again", 0.0, 10_000.0)?;
        if let Some(row) = &script.row {
            at("row.to", self.whom(row.to))?;
            at("row.text", self.text(&row.text, LONGEST.0))?;
            self.condition("row.if", row.only_if.as_ref())?;
        }
        at("beats", script.beats.check(|beat| self.beat(beat)))?;
        let notes = script.notes.check(|note| {
            at("page", self.has_text(&format!("notebook.{}", note.page)))?;
            self.condition("if", Some(&note.only_if))?;
            at("text", self.text(&note.text, LONGEST.1))
        });
        at("notes", notes)
    }

    fn beat(&self, beat: &Beat) -> Checked {
        self.condition("if", beat.only_if.as_ref())?;
        self.condition("wait", beat.wait.as_ref())?;
        at("title", beat.title.iter().try_for_each(|it| self.text(it, LONGEST.0)))?;
        self.effects("do", &beat.effects)?;
        if let Some(goal) = &beat.goal {
            at("goal.hint", self.text(&goal.hint, LONGEST.0))?;
            at("goal.at", goal.at.map_or(Ok(()), |mark| self.mark(mark)))?;
            self.condition("goal.until", Some(&goal.until))?;
            let Content { story, tasks, .. } = self.content;
            goal.task.iter().try_for_each(|it| tasks.find(*it, "goal.task").map(drop))?;
            let talk = goal.talk.map(|it| story.scripts.find(it, "goal.talk")).transpose()?;
            require(talk.is_none_or(|it| it.row.is_some()), "goal.talk", "have a `row`")?;
        }
        at("meet", beat.meet.map_or(Ok(()), |whom| self.whom(whom)))?;
        each("lines", &beat.lines, |cue| self.cue(cue))?;
        at("question", beat.question.iter().try_for_each(|it| self.text(it, LONGEST.0)))?;
        require(beat.question.is_none() == beat.ask.is_empty(), "question", "go with `ask`")?;
        let has_a_way_on = beat.ask.is_empty() || beat.ask.values().any(|it| it.only_if.is_none());
        require(has_a_way_on, "ask", "hold a choice without an `if`")?;
        require(
            beat.ask.len() <= MOST_CHOICES,
            "ask",
            format_args!("hold at most {MOST_CHOICES}"),
        )?;
        at("ask", beat.ask.check(|choice| self.choice(choice)))?;
        self.effects("then", &beat.then)?;
        beat.play
            .iter()
            .try_for_each(|it| self.content.story.scripts.find(*it, "play").map(drop))?;
        between(beat.within.unwrap_or_default(), "within", 0.0, 100_000.0)
    }

    fn choice(&self, choice: &Choice) -> Checked {
        at("say", self.text(&choice.say, LONGEST.0))?;
        at("means", choice.means.iter().try_for_each(|it| self.text(it, LONGEST.0)))?;
        self.condition("if", choice.only_if.as_ref())?;
        self.effects("do", &choice.effects)?;
        each("lines", &choice.lines, |cue| self.cue(cue))
    }

    fn cue(&self, cue: &Cue) -> Checked {
        self.condition("", cue.only_if.as_ref())?;
        [cue.who].into_iter().chain(cue.to).try_for_each(|whom| self.whom(whom))?;
        self.text(&cue.text, LONGEST.0)
    }

    fn text(&self, text: &str, longest: usize) -> Checked {
        let fits = (1..=longest).contains(&text.trim().chars().count());
        require(fits, "", format_args!("hold 1 to {longest} characters, unlike \"{text:.30}\""))?;
        Blank::names_in(text).try_for_each(|name| match name.parse() {
            Ok(Blank::Name(whom)) => self.whom(whom),
            Ok(Blank::Word(fact)) => {
                self.measure(Measure::Fact(fact)).and(self.has_text(&format!("word.{fact}.0")))
            }
            Ok(Blank::Project(_, project)) => self.project(project),
            Ok(Blank::Number(measure)) => self.measure(measure),
            Err(problem) => Err(Fault::new("", problem)),
        })
    }

    fn has_text(&self, key: &str) -> Checked {
        require(
            self.content.texts.has(key),
            "",
            format_args!("have the text `{key}` in the language file"),
        )
    }

    fn effects(&self, field: &str, effects: &[Effect]) -> Checked {
        each(field, effects, |effect| self.effect(effect))
    }

    fn effect(&self, effect: &Effect) -> Checked {
        let Content { story, items, stock, .. } = self.content;
        match effect {
            Effect::Set(fact, amount) | Effect::Add(fact, amount) => {
                let reads_back = fact
                    .name()
                    .parse::<Amount>()
                    .is_ok_and(|it| it.0 == [Term::Measure(Measure::Fact(*fact))]);
                let must =
                    format_args!("name a fact by one word that is no measure, unlike `{fact}`");
                require(reads_back, "", must).and(self.amount(amount))
            }
            Effect::Sell(amount) => self.amount(amount),
            Effect::Music(floor) => {
                floor.iter().try_for_each(|it| self.content.floors.find(*it, "").map(drop))
            }
            Effect::If(condition, effects) => {
                self.condition("", Some(condition)).and(self.effects("if", effects))
            }
            Effect::Pay(amount, what) | Effect::Earn(amount, what) => {
                self.amount(amount).and(self.has_text(&format!("ledger.{what}")))
            }
            Effect::Send(whom, spot) | Effect::Seat(whom, spot) => {
                self.whom(*whom).and(self.mark(Mark::Spot(*spot)))
            }
            Effect::Call(whom, mark) => self.whom(*whom).and(self.mark(*mark)),
            Effect::Dismiss(whom) | Effect::Excuse(whom) | Effect::Expect(whom) => self.whom(*whom),
            Effect::Impress(whom, impression) => self.whom(*whom).and(impression.check()),
            Effect::Give(whom, kind) => self.whom(*whom).and(items.find(*kind, "").map(drop)),
            Effect::Lead(project, whom) => {
                self.project(*project).and(whom.map_or(Ok(()), |it| self.whom(it)))
            }
            Effect::Open(project) | Effect::Pick(project) | Effect::Strike(project) => {
                self.project(*project)
            }
            Effect::Urge(project, amount) => self.project(*project).and(self.amount(amount)),
            Effect::Tree(order) => self.whom(order.who).and(order.check(self.content)),
            Effect::Car(CarEffect::Bring(riders, metres)) => {
                each("bring", riders, |it| self.whom(*it)).and(between(*metres, "bring", 0.0, 1e4))
            }
            Effect::Car(CarEffect::Board(whom)) => self.whom(*whom),
            Effect::Car(_) | Effect::List(_) => Ok(()),
            Effect::Buy(share) => self.amount(share).and(self.has_text("ledger.shopping")),
            Effect::Want(kind, spot) => {
                self.mark(Mark::Wanted(*kind)).and(self.spot_of_the_farm(*spot))
            }
            Effect::Visit(who, spot) => self.visitor(*who).and(self.spot_of_the_farm(*spot)),
            Effect::SeeOff(who) => self.visitor(*who),
            Effect::Stock(lot) => stock.find(*lot, "").map(drop),
            Effect::Pace(ratio) => ratio.map_or(Ok(()), |it| between(it, "", 1.0, 600.0)),
            Effect::Start(script) => story.scripts.find(*script, "").map(drop),
            Effect::Shut(venue) | Effect::Reopen(venue) => match *venue {
                Venue::Prop(prop) if self.content.has_the_built_in_farm() => {
                    self.content.site.props.find(prop, "").map(drop)
                }
                Venue::Prop(_) => Ok(()),
                Venue::Stage(it) | Venue::Floor(it) => self.content.floors.find(it, "").map(drop),
            },
            Effect::Campfire
            | Effect::Lack(_)
            | Effect::PackUp
            | Effect::TheEnd
            | Effect::SkipTo(_)
            | Effect::Weather(_)
            | Effect::Report(_)
            | Effect::FestivalWeek => Ok(()),
        }
    }
}
