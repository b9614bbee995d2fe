layout(location = 0) in vec4 corner;

out vec3 gradient;

void main() {
  gradient = sky(corner.y * 0.5 + 0.5);
  gl_Position = vec4(corner.xy, 1.0, 1.0);
}
