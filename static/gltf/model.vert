// Follows common.glsl. The attributes are as VERTEX in geometry.js has them.
layout(location = 0) in vec4 positionAndFirstMorph;
layout(location = 1) in vec4 normalAndMorphCount;
layout(location = 2) in vec4 vertexColour;
layout(location = 3) in vec4 vertexUvs;
layout(location = 4) in vec4 bones;
layout(location = 5) in vec4 weights;

// Each instance has three texels of colouring, three for each bone, and then the weights of its morph targets.
uniform highp sampler2D instances;
uniform highp sampler2D morphs;
uniform int firstTexel;
uniform int texelsEach;
uniform int boneTexels;

const int COLOURING_TEXELS = 3;

out vec3 place;
out vec3 smoothNormal;
out vec4 colour;
out vec4 uvs;
flat out vec4 status;
flat out vec4 lookTint;
flat out vec4 seatTint;

vec4 texel(highp sampler2D list, int index) {
  return texelFetch(list, ivec2(index % TEXELS_A_ROW, index / TEXELS_A_ROW), 0);
}

void main() {
  int own = firstTexel + gl_InstanceID * texelsEach;
  int firstBone = own + COLOURING_TEXELS;
  vec3 at = positionAndFirstMorph.xyz;
  vec3 normal = normalAndMorphCount.xyz;
  for (int i = 0; i < int(normalAndMorphCount.w); i++) {
    int morph = 2 * (int(positionAndFirstMorph.w) + i);
    vec4 moveAndTarget = texel(morphs, morph);
    int target = int(moveAndTarget.w);
    float weight = texel(instances, firstBone + boneTexels + target / 4)[target % 4];
    at += weight * moveAndTarget.xyz;
    normal += weight * texel(morphs, morph + 1).xyz;
  }

  mat3x4 rows = mat3x4(0.0);
  for (int i = 0; i < 4 && weights[i] > 0.0; i++) {
    int bone = firstBone + 3 * int(bones[i]);
    rows += weights[i] * mat3x4(texel(instances, bone), texel(instances, bone + 1), texel(instances, bone + 2));
  }
  place = vec4(at, 1.0) * rows;

  // The cofactor matrix keeps normals true under uneven scaling, but a mirror turns them inward.
  mat3 cofactors =
      mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
  normal = normal * cofactors * sign(dot(rows[0].xyz, cofactors[0]));
  smoothNormal = normal == vec3(0.0) ? normal : normalize(normal);

  colour = vertexColour;
  uvs = vertexUvs;
  status = texel(instances, own);
  lookTint = texel(instances, own + 1);
  seatTint = texel(instances, own + 2);
  gl_Position = project(place);
}
