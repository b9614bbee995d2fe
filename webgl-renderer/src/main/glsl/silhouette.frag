void main() {
  pixel = show(vec3(0.05, 0.03, 0.14), 0.0);
}
