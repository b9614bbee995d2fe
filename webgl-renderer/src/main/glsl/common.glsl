// Put before every shader. The block is filled by FrameData.java, in this order.
precision highp float;

const int MOST_LIGHTS = 8;

struct PointLight {
  vec4 place;  // xyz, and 1 over the range. That is 0 past the last light
  vec3 colour; // linear, times the strength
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

vec4 project(vec3 at) {
#if defined(FROM_SUN)
  return sunMatrix * vec4(at, 1.0);
#elif defined(SILHOUETTE)
  // Brought toward the eye, so that grass at the feet does not count as hiding them.
  return viewProjection * vec4(at + normalize(eye - at) * 0.8, 1.0);
#else
  return viewProjection * vec4(at, 1.0);
#endif
}

vec3 lamplight(vec3 at, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < MOST_LIGHTS; i++) {
    vec4 place = lights[i].place;
    if (place.w == 0.0) {
      break;
    }
    vec3 toLight = place.xyz - at;
    float awaySquared = dot(toLight, toLight) + 1e-6;
    float overAway = inversesqrt(awaySquared);
    float falloff = max(0.0, 1.0 - awaySquared * overAway * place.w);
    float facing = 0.35 + 0.65 * max(0.0, dot(normal, toLight) * overAway);
    sum += lights[i].colour * (falloff * falloff * facing);
  }
  return sum;
}

// A paint is a colour and its glow.
vec3 lightInShade(vec4 paint, vec3 at, vec3 normal) {
  vec3 ambient = mix(linear(bounceLight), linear(skyLight), normal.y * 0.5 + 0.5);
  return linear(paint.rgb) * mix(ambient + lamplight(at, normal), vec3(1.0), paint.a);
}

vec3 lightOfSun(vec4 paint, vec3 normal) {
  return linear(paint.rgb) * linear(sunLight) * 0.8 * max(0.0, dot(normal, toSun)) * (1.0 - paint.a);
}

// A rim of sky light lifts figures off the ground behind them.
vec3 rimLight(vec4 paint, vec3 at, vec3 normal) {
  float rim = 1.0 - max(0.0, dot(normal, normalize(eye - at)));
  return (linear(paint.rgb) + 0.12) * linear(skyLight) * rim * rim * rim * 0.7;
}

float fogAt(vec3 at) {
  return deepestFog * smoothstep(focusDistance + 6.0, focusDistance + 50.0, distance(eye, at));
}

// Looking a little way out along the normal keeps a face from shadowing itself.
vec3 placeInShadowMap(vec3 at, vec3 normal) {
  // The map's texels grow with the camera's distance.
  float bias = shadowTexel * max(1.0, focusDistance / 45.0);
  return (sunMatrix * vec4(at + (normal * 110.0 + toSun * 50.0) * bias, 1.0)).xyz * 0.5 + 0.5;
}

// Shadows fade out toward the edge of their map, where this goes from 0 to 1.
float beyondShadows(vec3 shadowPlace) {
  vec2 offCentre = abs(shadowPlace.xy - 0.5);
  return smoothstep(0.45, 0.49, max(offCentre.x, offCentre.y));
}
