package orbfall.render.gl;

import orbfall.render.Mesh;

/** A mesh that the device has, and the id that it knows it by. */
record GpuMesh(Mesh source, int id) {
    static GpuMesh upload(Mesh source, GraphicsDevice device, Staging staging) {
        staging.put(0, source.vertices);
        staging.put(source.vertices.size(), source.indices(), source.indexCount());
        return new GpuMesh(source, device.addMesh(source.vertices.size(), source.indexCount()));
    }
}
