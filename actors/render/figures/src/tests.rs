//! Properties of looks and motion.
