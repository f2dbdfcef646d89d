//! The hands' part of a step: presses become deeds, the camera shows the work, and notices are told.

use content::{Footing, Rhythm, Verb};
use model::{Command, Moment, Words};

use crate::aiming::Outlook;
use crate::mail::Request;
use crate::toasts::Tone;
use crate::{Client, belongings, prompts, words};

/// Work that takes a while does, and what is aimed by the camera does not. The rest leaves it be.
fn wants_showing(&Outlook { facts, who, .. }: &Outlook) -> Option<bool> {
    let deed = facts.things.works.get(&who)?.deed;
    let task = facts.content.tasks.get(deed.task).filter(|task| task.rhythm != Rhythm::Once)?;
    (task.verb != Verb::Consume).then_some(deed.target.is_some() && task.footing != Footing::Free)
}

impl Client {
    pub(crate) fn use_hands(&mut self, moment: &Moment) {
        /// The seconds after which a notice is old news, as in a game that is loaded.
        const NEWS: f32 = 20.0;
        let Some(outlook) = self.outlook(&moment.snapshot) else { return };
        let (Outlook { facts, who, .. }, mut commands) = (outlook, Vec::new());
        let in_vain = self.hands.step(&outlook, moment.seconds, |command| commands.push(command));
        if let Some(words) = in_vain.and_then(|press| prompts::in_vain(facts, who, press)) {
            self.toasts.post(words, Tone::Plain);
        }
        let chosen = self
            .chosen_line
            .take()
            .and_then(|it| belongings::offers(facts, who).get(usize::from(it)).copied());
        commands.extend(chosen.map(|offer| self.hands.begin(offer, &outlook)));
        let begins = commands.iter().any(|command| matches!(command, Command::Do(_)));
        self.controls.is_stayed =
            (self.controls.is_stayed || begins) && self.hands.keep_them_standing(&outlook);
        commands.into_iter().for_each(|command| self.requests.push(Request::Command(command)));
        if let Some(does) = wants_showing(&outlook).or(self.controls.walks().then_some(false)) {
            self.boom.show_work(does);
        }
        self.hands.mind_work(&outlook, self.controls.walks());

        let notice = facts.things.notices.get(&who).copied();
        let is_new = std::mem::replace(&mut self.notice, notice) != notice;
        if let Some(notice) =
            notice.filter(|it| is_new && moment.snapshot.clock.tick.seconds_since(it.tick) < NEWS)
        {
            let text = words::sentence(&words::notice(notice.words, &self.content.texts));
            let is_a_clause = matches!(notice.words, Words::Refused(_));
            self.toasts.post(if is_a_clause { text + "." } else { text }, Tone::Plain);
        }
    }
}
