//! Turns the list of behaviours into their modules, and into one enum that stands for any of them.

macro_rules! register {
    ($($file:ident::$behaviour:ident),* $(,)?) => {
        use content::site::Zone;
        use content::Id;
        use model::{Activity, Circle, Item};
        use serde::{Deserialize, Serialize};

        use crate::behaviour::{Behaviour, Ending, Nature, Offer, Outcome, Reason};
        use crate::claims::Claim;
        use crate::situation::Situation;

        $(pub mod $file;
        pub use $file::$behaviour;)*

        pub const LIST: &[Nature] = &[$(Nature::of::<$behaviour>()),*];

        #[derive(Clone, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Any {
            $($behaviour($behaviour)),*
        }

        $(impl From<$behaviour> for Any {
            fn from(behaviour: $behaviour) -> Self {
                Self::$behaviour(behaviour)
            }
        })*

        impl Any {
            /// Collects an offer from each behaviour that is considered, with its place in the list.
            pub fn offers(
                now: &Situation,
                is_considered: impl Fn(u32, &Nature) -> bool,
                mut take: impl FnMut(Offer<Self>),
            ) {
                let (is_a_guest, mut place) = (now.is_a_guest(), 0..);
                $(if let Some(place) = place.next()
                    && ($behaviour::FOR_GUESTS || !is_a_guest)
                    && is_considered(place, &const { Nature::of::<$behaviour>() })
                    && let Some(Offer { want, reason, behaviour }) = $behaviour::offer(now)
                {
                    take(Offer { want, reason, behaviour: behaviour.into() });
                })*
            }

            pub fn nature(&self) -> &'static Nature {
                match self { $(Self::$behaviour(_) => &const { Nature::of::<$behaviour>() }),* }
            }

            pub fn step(&mut self, now: &mut Situation) -> Outcome {
                match self { $(Self::$behaviour(it) => it.step(now)),* }
            }

            pub fn want_now(&self, now: &Situation) -> Option<(f32, Reason)> {
                match self { $(Self::$behaviour(it) => it.want_now(now)),* }
            }

            pub fn claims(&self) -> Vec<Claim> {
                match self { $(Self::$behaviour(it) => it.claims().collect()),* }
            }

            pub fn keeps(&self, item: &Item, now: &Situation) -> bool {
                match self { $(Self::$behaviour(it) => it.keeps(item, now)),* }
            }

            pub fn end(&self, how: Ending, now: &mut Situation) {
                match self { $(Self::$behaviour(it) => it.end(how, now)),* }
            }

            pub fn name(&self) -> Id<Activity> {
                match self { $(Self::$behaviour(it) => it.name()),* }
            }

            pub fn zone(&self) -> Option<Id<Zone>> {
                match self { $(Self::$behaviour(it) => it.zone()),* }
            }

            pub fn circle(&self) -> Option<Circle> {
                match self { $(Self::$behaviour(it) => it.circle()),* }
            }

            pub fn fixture(&self) -> Option<content::Id<space::Fixture>> {
                match self { $(Self::$behaviour(it) => it.fixture()),* }
            }

            pub fn is_asleep(&self) -> bool {
                match self { $(Self::$behaviour(it) => it.is_asleep()),* }
            }
        }
    };
}

pub(crate) use register;
