//! Whom the player touches, and how to let go.

use model::Touch;

use super::{Hint, Outlook, Topic};

pub fn touching(&Outlook { snapshot, texts, who, .. }: &Outlook) -> Option<Hint> {
    let contact = snapshot.world.things.contacts.get(&who).filter(|it| it.made.is_some())?;
    let member = snapshot.world.bodies.get(contact.with)?.persona.member();
    let name = member.map_or_else(|| texts.get("talk.guest").into(), |it| texts.name(it));
    let text = texts.fill(&format!("hint.{}", contact.touch.name()), &[("who", &name)]);
    Some(Hint::new(
        if contact.touch == Touch::Grip { Topic::Danger } else { Topic::Holding },
        &text,
    ))
}
