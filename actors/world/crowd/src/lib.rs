//! The walking map, routing and steering.
