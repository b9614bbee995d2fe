in vec3 inSun;

#ifdef BACKDROP
void main() {
  pixel = vec4(inSun, 1.0);
}
#else
in vec3 inShade;
in vec3 shadowPlace;

void main() {
  pixel = vec4(mix(inShade, inSun, sunshine(shadowPlace)), 1.0);
}
#endif
