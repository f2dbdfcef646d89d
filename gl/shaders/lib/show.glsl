// A floor's light show. `Cue` in render's show.rs does the same to its lamps.

uniform vec3 u_pulse; // How bright the red, the green and the blue lights are.
uniform vec3 u_swing; // How far a red light's aim is turned; a blue one's turns the other way.

float pulseOf(vec3 colour) {
    return dot(colour, u_pulse) / (dot(colour, vec3(1.0)) + 1e-3);
}

vec3 swingOf(vec3 colour) {
    return u_swing * (colour.r - colour.b) / (max(colour.r, colour.b) + 1e-3);
}
