in vec3 inSun;

void main() {
  pixel = ghostly(inSun);
}
