// Put before every fragment shader: noise and shadow.
uniform highp sampler2DShadow shadowMap;

out vec4 pixel;

float noise(vec2 cell) {
  return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

// From 0 in shadow to 1 in the sun.
float sunshine(vec3 place) {
#ifdef QUALITY_HIGH
  float near = 0.5 * shadowTexel;
  float far = 1.4 * shadowTexel;
  return 0.25 * (
      texture(shadowMap, place + vec3(near, far, 0.0)) + texture(shadowMap, place + vec3(far, -near, 0.0)) +
      texture(shadowMap, place - vec3(near, far, 0.0)) + texture(shadowMap, place - vec3(far, -near, 0.0)));
#else
  return texture(shadowMap, place);
#endif
}
