in vec3 inSun;

// Only the figure's light and dark are kept, so that a ghost is the same blue in any room.
void main() {
  float lightness = dot(inSun, vec3(0.5, 0.4, 0.1));
  pixel = vec4(mix(vec3(0.08, 0.1, 0.7), vec3(0.6, 0.88, 1.0), smoothstep(0.15, 0.8, lightness)), 1.0);
}
