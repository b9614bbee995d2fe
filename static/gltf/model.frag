// Follows common.glsl and light.glsl. It lights each pixel as mesh.vert lights each vertex of a part.
uniform sampler2D baseTexture;
uniform sampler2D emissiveTexture;
uniform vec4 emissiveAndGlow;

// Only pixels whose alpha is from the first up to the second are drawn.
uniform vec2 alphaRange;

in vec3 place;
in vec3 smoothNormal;
in vec4 colour;
in vec4 uvs;
flat in vec4 status; // how white, and whether it is frozen, and dull
flat in vec4 lookTint; // a colour, and its share
flat in vec4 seatTint;

// As in FigureTint.java.
const vec3 FROST = vec3(0x90, 0xd8, 0xff) / 255.0;

// glTF's colours are truly linear, and the engine's are as they are shown.
vec3 toSrgb(vec3 light) {
  light = clamp(light, 0.0, 1.0);
  return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

// This and the next are as in Colour.java.
float lightnessOf(vec3 paint) {
  return dot(paint, vec3(0.3, 0.6, 0.1));
}

vec3 tinted(vec3 paint, vec4 tint) {
  float lightness = lightnessOf(paint);
  return mix(paint, mix(tint.rgb * min(1.0, 2.0 * lightness), vec3(1.0), max(0.0, 2.0 * lightness - 1.4)), tint.a);
}

// A colour and its glow, changed by the entity's state as FigureTint.mix changes a part's.
vec4 withStatus(vec3 paint, float glow) {
  if (status.y > 0.0) {
    paint = mix(paint, FROST, 0.6);
    glow = 0.25;
  } else if (status.z > 0.0) {
    paint = mix(paint, vec3(lightnessOf(paint)), 0.7) * (1.0 - 0.6 * glow);
    glow = 0.0;
  }
  return vec4(mix(paint, vec3(1.0), status.x), max(glow, status.x));
}

// The back of a double-sided face is lit as its front would be, and a mesh with no normals is flat.
vec3 normalHere(vec3 towardEye) {
  if (smoothNormal == vec3(0.0)) {
    return towardEye;
  }
  return normalize(dot(smoothNormal, towardEye) < 0.0 ? -smoothNormal : smoothNormal);
}

void main() {
  // Derivatives are taken before any pixel is discarded.
  vec4 base = colour * texture(baseTexture, uvs.xy);
  vec3 emitted = emissiveAndGlow.rgb * texture(emissiveTexture, uvs.zw).rgb;
  vec3 faceNormal = normalize(cross(normalize(dFdx(place)), normalize(dFdy(place))));
  if (base.a < alphaRange.x || base.a >= alphaRange.y) {
    discard;
  }

#if defined(SILHOUETTE)
  pixel = SILHOUETTE_COLOUR;
#elif !defined(FROM_SUN)
  vec3 normal = normalHere(faceNormal);
  vec4 paint = withStatus(tinted(tinted(toSrgb(base.rgb), lookTint), seatTint), emissiveAndGlow.a);
  vec3 glowing = tinted(tinted(toSrgb(emitted), lookTint), seatTint) * (1.0 - max(status.y, status.z));
  vec3 shaded = lightInShade(paint, place, normal) + rimLight(paint, place, normal) + linear(glowing);
  vec3 behind = sky(gl_FragCoord.y / viewport.y);
  float fog = fogAt(place);
  vec3 inSun = mix(sqrt(shaded + lightOfSun(paint, normal)), behind, fog);
#ifdef GHOST
  pixel = ghostly(inSun);
#else
  vec3 shadowPlace = placeInShadowMap(place, normal);
  float sun = max(sunshine(shadowPlace), beyondShadows(shadowPlace));
  pixel = vec4(mix(mix(sqrt(shaded), behind, fog), inSun, sun), 1.0);
#ifdef BLENDED
  pixel = min(pixel, 1.0) * base.a;
#endif
#endif
#endif
}
