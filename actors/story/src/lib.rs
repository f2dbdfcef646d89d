//! The festival's programme.
