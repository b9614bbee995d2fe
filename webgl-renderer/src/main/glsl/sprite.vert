layout(location = 0) in vec4 corner;
layout(location = 3) in vec4 centreAndRadius;
layout(location = 4) in vec4 colourAndOpacity;
layout(location = 5) in vec4 kindAngleProgressWidth;

out vec2 uv;
flat out vec4 paint;
flat out int kind;
flat out float progress;
flat out vec2 halfSize;

void main() {
  kind = int(kindAngleProgressWidth.x);
  paint = colourAndOpacity;
  progress = abs(kindAngleProgressWidth.z);
  halfSize = vec2(kindAngleProgressWidth.w, 1.0) * centreAndRadius.w;
  uv = vec2(kindAngleProgressWidth.z < 0.0 ? -corner.x : corner.x, corner.y);
  float sine = sin(kindAngleProgressWidth.y);
  float cosine = cos(kindAngleProgressWidth.y);
  vec2 offset = mat2(cosine, -sine, sine, cosine) * (corner.xy * vec2(kindAngleProgressWidth.w, 1.0)) * centreAndRadius.w;
  vec3 at = centreAndRadius.xyz;
  if (kind == BEAM) {
    float rise = kindAngleProgressWidth.z;
    vec3 along = vec3(0.0, rise, 0.0) + vec3(sine, 0.0, cosine) * sqrt(max(0.0, 1.0 - rise * rise));
    at += along * corner.y * halfSize.y + normalize(cross(along, eye - at)) * corner.x * halfSize.x;
  } else if (kind >= SHADOW && kind < BUBBLE) {
    at += vec3(offset.x, 0.0, offset.y);
  } else {
    // Brought toward the eye, so that the ground does not cut a hard line across it.
    at += vec3(offset, 0.0) * mat3(view) + normalize(eye - at) * centreAndRadius.w * 1.2;
  }
  gl_Position = viewProjection * vec4(at, 1.0);
  if (kind == BADGE) {
    gl_Position.z = -0.99 * gl_Position.w;
  }
}
