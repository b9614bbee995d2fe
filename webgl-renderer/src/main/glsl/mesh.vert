layout(location = 0) in vec4 positionAndWave;
layout(location = 1) in vec4 vertexNormal;
layout(location = 2) in vec4 colourAndGlow;
#ifdef INSTANCED
layout(location = 3) in vec4 rowX;
layout(location = 4) in vec4 rowY;
layout(location = 5) in vec4 rowZ;
layout(location = 6) in vec4 instanceColourAndGlow;
#elif defined(LIQUID)
layout(location = 3) in vec3 shift;
#endif

// All light but the shadow test is worked out here: faces are small, and pixels are many.
out vec3 inSun;
#ifndef BACKDROP
out vec3 inShade;
out vec3 shadowPlace;
#endif
#ifdef LIQUID
out vec4 air; // the sky behind it, and the fog
out vec3 place;
out vec2 shoreAndUp;
flat out float thick; // 1 for honey and lava
#endif

void main() {
  vec3 at = positionAndWave.xyz;
  vec3 normal = vertexNormal.xyz;
  vec4 paint = colourAndGlow;
#if defined(INSTANCED)
  at = vec4(at, 1.0) * mat3x4(rowX, rowY, rowZ);
  // The cofactor matrix keeps normals true under uneven scaling.
  normal = normalize(normal * mat3(cross(rowY.xyz, rowZ.xyz), cross(rowZ.xyz, rowX.xyz), cross(rowX.xyz, rowY.xyz)));
  paint = instanceColourAndGlow;
#elif defined(BACKDROP)
  at.x += positionAndWave.w * sin(seconds * 0.12 + positionAndWave.w * 40.0);
#elif defined(LIQUID)
  place = at;
  at += shift;
  thick = step(0.1, paint.a);
  shoreAndUp = vec2(positionAndWave.w, normal.y);
  normal = vec3(0.0, 1.0, 0.0);
#else
  float gust = sin(seconds * 1.7 + at.x * 0.6 + at.z * 0.4) + 0.4 * sin(seconds * 3.1 + at.z * 1.3);
  at.xz += vec2(1.0, 0.4) * gust * positionAndWave.w;
#endif

  gl_Position = project(at);
#if !defined(FROM_SUN) && !defined(SILHOUETTE)
  vec3 shaded = lightInShade(paint, at, normal);
#ifdef INSTANCED
  shaded += rimLight(paint, at, normal);
#endif
  float fog = fogAt(at);
  vec3 behind = sky(gl_Position.y / gl_Position.w * 0.5 + 0.5);
  inSun = mix(sqrt(shaded + lightOfSun(paint, normal)), behind, fog);

#ifndef BACKDROP
  shadowPlace = placeInShadowMap(at, normal);
  inShade = mix(mix(sqrt(shaded), behind, fog), inSun, beyondShadows(shadowPlace));
#endif
#ifdef LIQUID
  air = vec4(behind, fog);
#endif
#endif
}
