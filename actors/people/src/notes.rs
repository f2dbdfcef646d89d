//! The notes that several files share. One that belongs to a single file or subject is named there.

// Work

/// The job that they have agreed to do, and who asked.
pub const DUTY: &str = "duty";
/// A job that they were at a moment ago.
pub const AT_WORK: &str = "at_work";
/// A job that they mean to go back to.
pub const CALLED_AWAY: &str = "called_away";
/// A job that they were told to leave alone.
pub const CALLED_OFF: &str = "called_off";
/// They are on a break. It has the place where they left off.
pub const BREAK: &str = "break";
/// They take up no work unasked.
pub const DAY_OFF: &str = "day_off";
/// A duty that is over, and whom to tell.
pub const TO_REPORT: &str = "to_report";
/// That duty came to nothing.
pub const GOT_NOWHERE: &str = "got_nowhere";
/// A ladder that they have taken, and where it belongs.
pub const LADDER_OUT: &str = "ladder_out";
/// Whom they help, and with which activity.
pub const HELPING: &str = "helping";
/// Whose call for help they have passed on.
pub const DECLINED_TO_HELP: &str = "declined_to_help";
/// They have just remarked on a mess.
pub const TUTTED: &str = "tutted";

// Living

/// They have been called to the table, or have called the others.
pub const CALLED_TO_EAT: &str = "called_to_eat";
/// What is in their hands is to be had at the table.
pub const MEAL: &str = "meal";
/// They have had their helping.
pub const DINED: &str = "dined";
/// What is left in their hand is to be cleared away.
pub const REMAINS: &str = "remains";
/// The food or drink that they had to put down.
pub const MY_DRINK: &str = "my_drink";
/// They have been sick, and want no beer.
pub const OFF_THE_DRINK: &str = "off_the_drink";
/// The puddle beside them is theirs.
pub const OWN_PUDDLE: &str = "own_puddle";
/// Somebody has said how dirty they are.
pub const TOLD_TO_WASH: &str = "told_to_wash";
/// They have had today's nap.
pub const NAPPED: &str = "napped";
/// They have come round, and make for their bed.
pub const SENT_TO_BED: &str = "sent_to_bed";
/// They have only just got up.
pub const JUST_UP: &str = "just_up";

// Other people

/// Who has just answered them, one way or the other.
pub const HEARD_YES: &str = "yes";
pub const HEARD_NO: &str = "no";
/// Who has lately had some of what they carry.
pub const CADGED: &str = "cadged";
/// To whom they have lent something, which they do not miss yet.
pub const LENT: &str = "lent";
/// They are in no hurry to give anything back.
pub const JUST_BORROWED: &str = "just_borrowed";
/// An item that they have promised, and to whom.
pub const TO_HAND_OVER: &str = "to_hand_over";
/// Who has just asked how they are.
pub const ASKED_AFTER: &str = "asked_after";
/// With whom they have squabbled too lately to make it up.
pub const SORE: &str = "sore";
/// With whom a squabble is not settled.
pub const FELL_OUT: &str = "fell_out";
/// A welcome touch has lately done them good.
pub const TOUCHED: &str = "touched";
