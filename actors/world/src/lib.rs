//! Bodies, things and the verbs that change them.
