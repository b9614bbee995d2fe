in vec2 uv;
flat in vec4 paint;
flat in int kind;
flat in float progress;
flat in vec2 halfSize;

const float PI = 3.14159;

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

// How far a point is outside a star with a tip at (0, 1), and the corners between its tips at a smaller radius.
float outsideStar(vec2 point, float tips, float innerRadius) {
  float wedge = PI / tips;
  float angle = abs(mod(atan(point.x, point.y) + wedge, 2.0 * wedge) - wedge);
  vec2 outward = normalize(vec2(1.0 - innerRadius * cos(wedge), innerRadius * sin(wedge)));
  return dot(length(point) * vec2(sin(angle), cos(angle)) - vec2(0.0, 1.0), outward);
}

// How far this pixel is inside a player's shape. The progress says which, as in Seat.java.
float depthInShape() {
  switch (int(progress)) {
    case 0: return -outsideStar((uv + vec2(0.0, 0.14)) / 1.12, 3.0, 0.5) * 1.12;
    case 1: return 0.72 - max(abs(uv.x), abs(uv.y));
    case 2: return -outsideStar((uv + vec2(0.0, 0.05)) / 1.04, 5.0, 0.56) * 1.04;
    default: return 0.78 - length(uv);
  }
}

#ifdef MARKS
void main() {
  const vec3 OUTLINE = vec3(0.17, 0.12, 0.27);
  float radius = length(uv);
  vec3 colour = paint.rgb;
  float cover;
  if (kind == SLASH) {
    cover = slash(radius, atan(uv.x, uv.y));
  } else if (kind == WARNING) {
    cover = warning(depthInStrip(), uv.y * 0.5 + 0.5);
  } else if (kind == MARKER) {
    float depth = depthInShape();
    cover = smoothstep(0.0, 0.03, depth) * mix(0.6, 1.0, inside(depth, 0.17, 0.03));
    colour = mix(mix(colour, vec3(1.0), 0.55 * inside(depth, 0.17, 0.03)), OUTLINE, inside(depth, 0.08, 0.03));
  } else if (kind == BADGE) {
    float depth = depthInShape();
    cover = smoothstep(0.0, 0.05, depth);
    colour = mix(colour, OUTLINE, inside(depth, 0.2, 0.06));
  } else if (kind == DIAL) {
    float isFilled = step(0.5 + atan(-uv.x, uv.y) / (2.0 * PI), progress) * inside(abs(radius - 0.86), 0.105, 0.02);
    cover = inside(abs(radius - 0.86), 0.14, 0.02) * mix(0.6, 1.0, isFilled);
    colour = mix(OUTLINE, colour, isFilled);
  } else if (kind == BUBBLE) {
    float gleam = inside(distance(uv, vec2(-0.42, 0.52)), 0.17, 0.06);
    cover = inside(radius, 1.0, 0.03) * max(0.14 + 0.86 * pow(radius, 7.0), gleam);
    colour = mix(colour, vec3(1.0), max(gleam, smoothstep(0.9, 0.97, radius)));
  } else if (kind == BULLET) {
    float body = inside(radius, 0.52, 0.05);
    vec3 solid = mix(mix(colour * 0.12, colour, inside(radius, 0.45, 0.05)), vec3(1.0), inside(radius, 0.3, 0.12));
    pixel = mix(vec4(colour, 0.25) * 1.6 * pow(max(0.0, 1.0 - radius), 1.6), vec4(solid, 1.0), body);
    return;
  } else {
    cover = warning((1.0 - radius) * halfSize.y, radius);
  }
  pixel = vec4(colour, 1.0) * cover * paint.a;
}
#else
// A shader of their own, since these fill most pixels, and a software rasteriser runs every branch for each.
void main() {
  float radius = length(uv);
  float cover;
  if (kind == GLOW) {
    float near = max(0.0, 1.0 - radius);
    cover = near * near * (0.78 + 0.22 * near);
  } else if (kind == SPARK) {
    cover = inside(sqrt(abs(uv.x)) + sqrt(abs(uv.y)), 1.0, 0.25);
  } else if (kind == BEAM) {
    cover = beam(uv.y * 0.5 + 0.5);
  } else if (kind == RIPPLE) {
    cover = inside(abs(radius - 0.9), 0.1, 0.06);
  } else {
    cover = inside(radius, 1.0, kind == PUFF ? 0.15 : 0.45);
  }
  // Alpha is premultiplied, so light is simply colour that hides little of what is behind it.
  float hides = kind == GLOW || kind == BEAM ? 0.25 : kind == SPARK ? 0.6 : 1.0;
  pixel = vec4(paint.rgb, hides) * cover * paint.a;
}
#endif
