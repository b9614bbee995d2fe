in vec3 shaded;
in vec3 sunlit;
in vec3 shadowPlace;
in float fog;

void main() {
#ifdef BACKDROP
  pixel = show(shaded + sunlit, fog);
#else
  pixel = show(shaded + sunlit * sunshine(shadowPlace), fog);
#endif
}
