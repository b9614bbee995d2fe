// Put before every fragment shader: sky, sun, shadow and fog.
uniform highp sampler2DShadow shadowMap;

out vec4 pixel;

float noise(vec2 cell) {
  return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

vec3 sky() {
  float height = gl_FragCoord.y / viewport.y;
  return mix(mix(skyBottom, skyMiddle, smoothstep(-0.1, 0.6, height)), skyTop, smoothstep(0.4, 1.05, height));
}

// From 0 in shadow to 1 in the sun.
float sunshine(vec3 place) {
#ifdef QUALITY_HIGH
  float near = 0.5 * shadowTexel;
  float far = 1.4 * shadowTexel;
  float lit = 0.25 * (
      texture(shadowMap, place + vec3(near, far, 0.0)) + texture(shadowMap, place + vec3(far, -near, 0.0)) +
      texture(shadowMap, place - vec3(near, far, 0.0)) + texture(shadowMap, place - vec3(far, -near, 0.0)));
#else
  float lit = texture(shadowMap, place);
#endif
  vec2 offCentre = abs(place.xy - 0.5);
  return max(lit, smoothstep(0.46, 0.5, max(offCentre.x, offCentre.y)));
}

// Takes a linear colour to the screen.
vec4 show(vec3 colour, float fog) {
  return vec4(mix(sqrt(colour), sky(), fog), 1.0);
}
