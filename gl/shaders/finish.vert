// One triangle over the screen. It hands finish.frag everything that is the same for all pixels.

#include "lib/frame.glsl"

noperspective out vec2 v_uv;
flat out vec2 v_pixel;
flat out vec4 v_ink; // a: differs from drawing to drawing.
flat out vec4 v_vignette; // a: how much the haze thins the ink.
flat out float v_keenness; // Multiplies steps in depth.

void main() {
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    v_pixel = 1.0 / u_resolution;
    v_ink = vec4(u_ink, fract(5.0 * u_time));
    // From the air all is far away, and a roof is only a little nearer than the ground behind it.
    float aloft = smoothstep(6.0, 60.0, u_altitude);
    v_vignette = vec4(0.36 * (1.0 - u_shade), 3.6 + 0.62 * aloft - 0.9 * u_fog);
    v_keenness = 1.0 + 1.1 * aloft;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
