//! The kinds of thing that happen, and are reported.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventKind {
    Ate,
    Drank,
    Peed,
    Rested,
    Slept,
    Camped,
    Sheltered,
    CaughtInStorm,
    GuestArrived,
    GuestLeft,
    /// Has had enough, and goes to pack.
    LeftEarly,
    /// `what` names the gripe.
    Complained,
    /// Of the storm.
    HeardWarning,
    /// One of the awareness team has got `whom` back on their feet.
    SawTo,
    /// A tent or a pavilion, which `what` names.
    BlewOver,
    /// The last guest has gone.
    FestivalOver,
    ReviewHeld,
    Stuck,
    GatesOpened,
    StormWarned,
    StormPassed,
    LightningStruck,
    GameEnded,
    /// The player has been set a goal, which `what` names, and has met it.
    GoalSet,
    GoalMet,
    /// They have picked one of a script's choices.
    Decided,
    MeetingHeld,
    WhyRaised,
    WhyUnderstood,
    /// Has gone to another place, which `what` names.
    Travelled,
    /// Lost their footing, and caught themselves.
    Tripped,
    Fell,
    Broke,
    LiftedTogether,
    /// And set it down where it was wanted.
    CarriedTogether,
    /// Has agreed to help somebody.
    Helped,
    /// `what` names the project, in all three.
    StageStepDone,
    ProjectFinished,
    LeadQuit,
    /// A player has been at one for another ten seconds or so.
    BuiltOn,
    /// Has laid material down by a project.
    Delivered,
    LitterPicked,
    TreeFelled,
    /// It was somebody's, or protected.
    ForbiddenTreeFelled,
    /// The throw line has caught over a bough of the old tree.
    LineCaught,
    /// A tree has come down through the phone line.
    WiresTorn,
    WiresMended,
    LogCut,
    FirewoodSplit,
    FirewoodStacked,
    PileCameDown,
    PileMoved,
    /// Another hundredth of the hayfield.
    Mown,
    SnailRescued,
    SnailFreed,
    SnailKilled,
    /// A visitor has been round all the snails' haunts.
    FieldInspected,
    /// `what` names the kind, in both.
    Carved,
    SetUp,
    /// A tool got away from somebody who should not have been using it.
    CloseCall,
    /// They have been shown the ropes.
    Learnt,
    FireLit,
    FireOut,
    CaughtFire,
    /// With any wound, which `what` names. A bad one is also the next.
    Injured,
    BadlyHurt,
    WoundDressed,
    AmbulanceCalled,
    /// It has stopped for them.
    AmbulanceCame,
    TakenToHospital,
    BackInPlaster,
    Healed,
    /// One of the crew, for whom, and which job.
    JobDone,
    JobRefused,
    /// Slipped away from the work.
    Skived,
    Littered,
    TentPitched,
    TentPacked,
    BlewAway,
    Petted,
    /// The dog brought back what they had thrown.
    Fetched,
    FedDog,
    /// She has made off with some food.
    DogStole,
    /// They handed something of theirs over, for a while or for good.
    Lent,
    Shared,
    GaveBack,
    /// They would not.
    RefusedToLend,
    LitUp,
    ButtFlicked,
    AshtrayEmptied,
    /// With their consent.
    Touched,
    /// Held on to somebody who had said no.
    Harassed,
    /// Told somebody to leave another alone.
    SteppedIn,
    TalkedAboutConsent,
    MovedUp,
    /// A man has taken his shirt off.
    BaredChest,
    Washed,
    WasSick,
    /// Of drink.
    PassedOut,
    /// And called the others to eat.
    ServedMeal,
    WashedUp,
    /// The car is back with it.
    ShoppingDone,
    Said,
    /// `whom` has answered back.
    Squabbled,
    MadeUp,
    ToldTale,
    /// One of the cast took up an activity.
    Began,
    /// And could not see it through.
    GaveUp,
    /// Or left it for something that they wanted more.
    BrokeOff,
}
