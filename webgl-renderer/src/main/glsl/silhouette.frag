void main() {
  pixel = SILHOUETTE_COLOUR;
}
