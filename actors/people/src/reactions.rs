//! The one list of reactions that belong to no behaviour. To add some, write their file and name it here.

macro_rules! list {
    ($($file:ident),* $(,)?) => {
        $(pub mod $file;)*

        pub const LIST: &[&[crate::reaction::Reaction]] = &[$($file::REACTIONS),*];
    };
}

list! {
    asked_to_work,
    about_themselves,
    lending,
    praise,
    tool_bans,
    warning,
    witness,
}
