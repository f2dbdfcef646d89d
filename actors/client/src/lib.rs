//! Input to commands, the camera and the HUD.
