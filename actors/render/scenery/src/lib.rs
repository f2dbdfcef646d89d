//! Builds the meshes of the farm from the site's sizes.
