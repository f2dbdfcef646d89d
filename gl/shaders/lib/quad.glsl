// Squares that a vertex shader makes up, with corners from -1 to 1.

// For a strip of four vertices.
vec2 stripCorner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}

// For two triangles a square, of which this is number `gl_VertexID / 6`.
vec2 listCorner() {
    int corner = gl_VertexID % 6;
    return vec2(corner & 1, corner >= 2 && corner <= 4) * 2.0 - 1.0;
}
