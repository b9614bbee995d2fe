package orbfall.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Assembles the static site in {@code dist/}, and the same as a zip. */
public final class SitePacker {
    private final Path project;
    private final Path target;
    private final Path dist;

    private SitePacker(Path project, Path target) {
        this.project = project;
        this.target = target;
        dist = target.resolve("dist");
    }

    /** Takes the project's root, and the folder that holds the module and its runtime in {@code linked/}. */
    public static void main(String[] args) throws IOException {
        new SitePacker(Path.of(args[0]).normalize(), Path.of(args[1])).build();
    }

    private void build() throws IOException {
        // Start clean, so that a file removed from the sources does not linger in the site.
        for (Path stale : filesIn(dist)) {
            Files.delete(stale);
        }
        copy(project.resolve("static"));
        copy(target.resolve("linked"));
        minifyScripts();
        Files.copy(project.resolve("LICENSE"), dist.resolve("LICENSE"));
        Packs packs = new Packs(project);
        Files.writeString(dist.resolve("content/first.txt"), packs.first.toString());
        Files.writeString(dist.resolve("content/rest.txt"), packs.rest.toString());
        zip();
    }

    private void copy(Path folder) throws IOException {
        for (Path file : filesIn(folder)) {
            Path copy = dist.resolve(folder.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    /** Those that stand between a player and the first frame. The playground's stay as written, to be read. */
    private void minifyScripts() throws IOException {
        List<Path> scripts = new ArrayList<>(filesIn(dist.resolve("element")));
        scripts.add(dist.resolve("orbfall.js"));
        scripts.add(dist.resolve("text-files.js"));
        for (Path script : scripts) {
            if (script.toString().endsWith(".js")) {
                Files.writeString(script, Minifier.read(script));
            }
        }
    }

    private void zip() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(target.resolve("orbfall-web.zip")))) {
            for (Path file : filesIn(dist)) {
                zip.putNextEntry(new ZipEntry(nameWithin(dist, file)));
                Files.copy(file, zip);
            }
        }
    }

    private static String nameWithin(Path folder, Path file) {
        return folder.relativize(file).toString().replace('\\', '/');
    }

    static List<Path> filesIn(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
