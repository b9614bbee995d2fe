// Put before every shader. The block is filled by FrameUniforms.java, in this order.
precision highp float;

const int MOST_LIGHTS = 8;

struct PointLight {
  vec4 place;  // xyz, range
  vec4 colour; // rgb, strength
};

layout(std140) uniform Frame {
  mat4 viewProjection;
  mat4 view;
  mat4 sunMatrix;
  vec3 eye;
  float focusDistance;
  vec3 toSun;
  float shadowTexel;
  vec2 viewport;
  float seconds;
  float fade;
  vec2 fadeCentre;
  float irisRadius;
  float gloom;
  vec3 skyTop;
  float stars;
  vec3 skyMiddle;
  float deepestFog;
  vec3 skyBottom;
  vec3 sunLight;
  vec3 skyLight;
  vec3 bounceLight;
  PointLight lights[MOST_LIGHTS];
};

// The numbers of the sprites, as in Sprite.java.
const int GLOW = 0;
const int SPARK = 1;
const int PUFF = 2;
const int SHADOW = 3;
const int RIPPLE = 4;
const int SLASH = 5;
const int WARNING = 6;
const int BEAM = 8;
const int MARKER = 9;
const int DIAL = 10;
const int BUBBLE = 11;
const int BADGE = 12;
const int BULLET = 13;

// Colours are stored as they are shown. Squaring is close enough to linear for adding light.
vec3 linear(vec3 colour) {
  return colour * colour;
}

// The sky's colour at a share of the picture's height.
vec3 sky(float height) {
  return mix(mix(skyBottom, skyMiddle, smoothstep(-0.1, 0.6, height)), skyTop, smoothstep(0.4, 1.05, height));
}
