void main() {
  pixel = vec4(0.22, 0.17, 0.37, 1.0);
}
