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

vec3 lamplight(vec3 at, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < MOST_LIGHTS && lights[i].place.w > 0.0; i++) {
    vec3 toLight = lights[i].place.xyz - at;
    float away = length(toLight) + 0.001;
    float falloff = max(0.0, 1.0 - away / (lights[i].place.w + 0.001));
    float facing = 0.35 + 0.65 * max(0.0, dot(normal, toLight / away));
    sum += linear(lights[i].colour.rgb) * lights[i].colour.a * falloff * falloff * facing;
  }
  return sum;
}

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

#if defined(FROM_SUN)
  gl_Position = sunMatrix * vec4(at, 1.0);
#elif defined(SILHOUETTE)
  // Brought toward the eye, so that grass at the feet does not count as hiding them.
  gl_Position = viewProjection * vec4(at + normalize(eye - at) * 0.8, 1.0);
#else
  gl_Position = viewProjection * vec4(at, 1.0);
  vec3 albedo = linear(paint.rgb);
  vec3 ambient = mix(linear(bounceLight), linear(skyLight), normal.y * 0.5 + 0.5);
  vec3 shaded = albedo * mix(ambient + lamplight(at, normal), vec3(1.0), paint.a);
  vec3 sunlit = albedo * linear(sunLight) * 0.8 * max(0.0, dot(normal, toSun)) * (1.0 - paint.a);
#ifdef INSTANCED
  // A rim of sky light lifts figures off the ground behind them.
  float rim = 1.0 - max(0.0, dot(normal, normalize(eye - at)));
  shaded += (albedo + 0.12) * linear(skyLight) * rim * rim * rim * 0.7;
#endif
  float fog = deepestFog * smoothstep(focusDistance + 6.0, focusDistance + 50.0, distance(eye, at));
  vec3 behind = sky(gl_Position.y / gl_Position.w * 0.5 + 0.5);
  inSun = mix(sqrt(shaded + sunlit), behind, fog);

#ifndef BACKDROP
  // Looking a little way out along the normal keeps a face from shadowing itself.
  // The map's texels grow with the camera's distance.
  float bias = shadowTexel * max(1.0, focusDistance / 45.0);
  shadowPlace = (sunMatrix * vec4(at + (normal * 110.0 + toSun * 50.0) * bias, 1.0)).xyz * 0.5 + 0.5;
  // Shadows fade out toward the edge of their map.
  vec2 offCentre = abs(shadowPlace.xy - 0.5);
  inShade = mix(mix(sqrt(shaded), behind, fog), inSun, smoothstep(0.45, 0.49, max(offCentre.x, offCentre.y)));
#endif
#ifdef LIQUID
  air = vec4(behind, fog);
#endif
#endif
}
