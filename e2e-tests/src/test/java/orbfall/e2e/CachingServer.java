package orbfall.e2e;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import orbfall.core.cli.SiteServer;

/** A static host that lets browsers keep every file for an hour, and whose site can be replaced. */
final class CachingServer extends Filter implements AutoCloseable {
    final Path folder = Files.createTempDirectory(Path.of("target"), "host");

    private final SiteServer server = new SiteServer(folder, 0, this);
    private int pages;
    private volatile String withheld;
    private volatile boolean isStalled;

    CachingServer(Path site) throws IOException {
        Folders.copy(site, folder, "");
    }

    String address() {
        return server.address();
    }

    /** Adds a page beside the site's own, and returns its address. */
    String pageWith(String html) {
        return write("page-" + pages++ + ".html", "<!doctype html>" + html);
    }

    /** Adds or replaces a file, and returns its address. */
    String write(String name, String text) {
        try {
            Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return address() + name;
    }

    /** Answers 503 for files with this in their names, until the site is replaced. */
    void withhold(String part) {
        withheld = part;
    }

    /** From now on it takes requests and never answers, as a bad connection does. */
    void stall() {
        isStalled = true;
    }

    void replaceSite(Path next) throws IOException {
        try (var assets = Files.newDirectoryStream(folder.resolve("assets"))) {
            for (Path asset : assets) {
                Files.delete(asset);
            }
        }
        Folders.copy(next, folder, "");
        withheld = null;
    }

    @Override
    public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
        String part = withheld;
        if (part != null && exchange.getRequestURI().getPath().contains(part)) {
            exchange.sendResponseHeaders(503, -1);
            exchange.close();
        } else if (!isStalled) {
            exchange.getResponseHeaders().set("Cache-Control", "max-age=3600");
            chain.doFilter(exchange);
        }
    }

    @Override
    public String description() {
        return "caching, withholding and stalling";
    }

    @Override
    public void close() {
        server.close();
    }
}
