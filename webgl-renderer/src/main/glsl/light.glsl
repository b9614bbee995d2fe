// Put before every fragment shader: noise, shadow, and the colours of silhouettes and ghosts.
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

const vec4 SILHOUETTE_COLOUR = vec4(0.22, 0.17, 0.37, 1.0);

// Only a figure's light and dark are kept, so that a ghost is the same blue in any room.
vec4 ghostly(vec3 inSun) {
  float lightness = dot(inSun, vec3(0.5, 0.4, 0.1));
  return vec4(mix(vec3(0.08, 0.1, 0.7), vec3(0.6, 0.88, 1.0), smoothstep(0.15, 0.8, lightness)), 1.0);
}
