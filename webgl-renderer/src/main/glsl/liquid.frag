in vec3 inSun;
in vec3 inShade;
in vec3 shadowPlace;
in vec4 air;
in vec3 place;
in vec2 shoreAndUp;
flat in float thick;

// A rim at the shore, rings that lap toward it, and glints farther out.
float surfaceFoam(float shore, float time) {
  float wobble = sin(place.x * 4.1 + time * 1.6) * sin(place.z * 3.7 - time * 1.3);
  float edge = shore + 0.025 * wobble;
  float rim = 1.0 - smoothstep(0.085, 0.11, edge);
  float ring = smoothstep(0.86, 0.95, sin(edge * 15.0 + time * 1.8)) * (1.0 - smoothstep(0.2, 0.75, edge));
  float swell = sin(place.x * 2.3 + place.z * 1.1 + time) * sin(place.z * 7.0 - place.x * 1.2 - time * 1.4);
  return max(rim, max(0.4 * ring, (0.25 + 0.4 * thick) * smoothstep(0.9 - 0.3 * thick, 0.96, swell * (0.9 + 0.1 * wobble))));
}

// Streaks that race down, and a white lip. Here "shore" is the distance fallen.
float fallFoam(float fallen, float time) {
  float across = (place.x + place.z) * 6.0;
  float lane = noise(vec2(floor(across), 1.0));
  float streak = step(0.6, fract(place.y * 0.5 + time * (0.9 + 0.6 * lane) + lane * 7.0));
  float inLane = 1.0 - smoothstep(0.16, 0.24, abs(fract(across) - 0.5));
  return max(0.75 * streak * inLane, 0.7 * (1.0 - smoothstep(0.05, 0.14, fallen)));
}

void main() {
  float time = seconds * (1.0 - 0.65 * thick);
  bool falls = shoreAndUp.y < 0.5;
  float foam = falls ? fallFoam(shoreAndUp.x, time) : surfaceFoam(shoreAndUp.x, time);
  float sun = falls ? 0.75 : 0.3 + 0.7 * sunshine(shadowPlace);
  vec3 white = linear(skyLight) + linear(sunLight) * 0.7 * sun;
  white = mix(white, vec3(1.0, 0.72, 0.12), thick);
  float mist = falls ? smoothstep(3.0, 7.0, shoreAndUp.x) : 0.0;
  vec3 water = mix(inShade, inSun, sun);
  vec3 colour = sqrt(mix(linear(water), mix(white, linear(air.rgb), air.a), foam));
  pixel = vec4(mix(colour, air.rgb, mist), 1.0);
}
