void main() {
  float away = distance(gl_FragCoord.xy / viewport.y, fadeCentre * viewport / viewport.y);
  float cover = max(smoothstep(irisRadius - 0.012, irisRadius, away), gloom * smoothstep(0.16, 0.8, away));
  vec4 dark = vec4(0.05, 0.035, 0.11, 1.0) * max(fade, cover);
  pixel = mix(dark, vec4(1.0, 0.98, 0.92, 1.0), max(-fade, 0.0));
}
