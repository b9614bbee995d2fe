in vec3 gradient;

void main() {
  vec3 colour = gradient;
#ifdef STARS
  vec2 grid = gl_FragCoord.xy / viewport.y * 22.0 + eye.xz * vec2(0.2, -0.1);
  float luck = noise(floor(grid));
  vec2 centre = 0.2 + 0.6 * fract(luck * vec2(37.0, 91.0));
  float twinkle = 0.6 + 0.4 * sin(seconds * 1.5 + luck * 400.0);
  colour += stars * step(0.8, luck) * twinkle * (1.0 - smoothstep(0.0, 0.06, distance(fract(grid), centre)));
#endif
#ifdef QUALITY_HIGH
  // A little noise breaks up the bands of a slow gradient.
  colour += (noise(gl_FragCoord.xy) - 0.5) / 255.0;
#endif
  pixel = vec4(colour, 1.0);
}
