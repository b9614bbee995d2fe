in vec2 uv;
flat in vec4 paint;
flat in int kind;
flat in float progress;
flat in vec2 halfSize;

// Falls from 1 to 0 as a value passes an edge.
float inside(float value, float edge, float softness) {
  return 1.0 - smoothstep(edge - softness, edge, value);
}

// A crescent, thickest just behind its head, that sweeps across the front.
float slash(float radius, float angle) {
  float behind = mix(-1.5, 2.6, progress) - angle;
  float thickness = 0.42 * smoothstep(0.0, 0.35, behind) * inside(behind, 2.6, 2.4) * inside(abs(angle), 1.55, 0.6);
  return inside(radius, 1.0, 0.03) * inside(1.0 - radius, thickness, 0.06);
}

// An outline, and a fill that has come as far as the progress. The depth inside the edge is in tiles.
float warning(float depth, float along) {
  float outline = inside(depth, 0.09, 0.03);
  return smoothstep(0.0, 0.03, depth) * max(outline, 0.22 + 0.45 * inside(along, progress, 0.02));
}

float depthInStrip() {
  const float CORNER = 0.25;
  vec2 beyond = abs(uv) * halfSize - halfSize + CORNER;
  return CORNER - length(max(beyond, 0.0));
}

// A wedge that is brightest along its middle, and fades out toward its wide end.
float beam(float along) {
  float across = abs(uv.x) / mix(0.12, 1.0, along);
  return inside(across, 1.0, 0.7) * smoothstep(0.0, 0.02, along) * (1.0 - along);
}

void main() {
  float radius = length(uv);
  float cover;
  if (kind == GLOW) {
    cover = pow(max(0.0, 1.0 - radius), 2.2);
  } else if (kind == SPARK) {
    cover = inside(sqrt(abs(uv.x)) + sqrt(abs(uv.y)), 1.0, 0.25);
  } else if (kind == PUFF) {
    cover = inside(radius, 1.0, 0.15);
  } else if (kind == SHADOW) {
    cover = inside(radius, 1.0, 0.45);
  } else if (kind == RIPPLE) {
    cover = inside(abs(radius - 0.9), 0.1, 0.06);
  } else if (kind == SLASH) {
    cover = slash(radius, atan(uv.x, uv.y));
  } else if (kind == BEAM) {
    cover = beam(uv.y * 0.5 + 0.5);
  } else if (kind == WARNING) {
    cover = warning(depthInStrip(), uv.y * 0.5 + 0.5);
  } else {
    cover = warning((1.0 - radius) * halfSize.y, radius);
  }
  cover *= paint.a;
  // Alpha is premultiplied, so light is simply colour that hides little of what is behind it.
  float hides = kind == GLOW || kind == BEAM ? 0.25 : kind == SPARK ? 0.6 : 1.0;
  pixel = vec4(paint.rgb * cover, cover * hides);
}
