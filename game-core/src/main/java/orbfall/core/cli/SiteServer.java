package orbfall.core.cli;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;

/** Serves a site to this machine alone, for {@code serve}, {@code mvn -Pplay} and the browser tests. */
public final class SiteServer implements AutoCloseable {
    /** A site's files. */
    interface Site {
        /** Empty if there is no such file. The path has no leading slash. */
        Optional<byte[]> read(String path) throws IOException;
    }

    private final Site site;
    private final HttpServer server;
    private final CountDownLatch closed = new CountDownLatch(1);

    /** Port 0 takes any free one. The filters see each request first. */
    public SiteServer(Path folder, int port, Filter... filters) throws IOException {
        this(path -> readInside(folder.toAbsolutePath().normalize(), path), port, filters);
    }

    SiteServer(Site site, int port, Filter... filters) throws IOException {
        this.site = site;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        server.createContext("/", this::respond).getFilters().addAll(List.of(filters));
        server.start();
    }

    /** Takes the folder and the port, and serves until the process is stopped. */
    public static void main(String[] args) throws IOException, InterruptedException {
        try (SiteServer site = new SiteServer(Path.of(args[0]), Integer.parseInt(args[1]))) {
            System.out.println("\n  Orbfall is at " + site.address() + "  (Ctrl+C stops it)\n");
            site.awaitClose();
        } catch (BindException e) {
            throw new IOException("Port " + args[1] + " is taken. Choose another with -Dport=", e);
        }
    }

    /** Ends with a slash. */
    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    void awaitClose() throws InterruptedException {
        closed.await();
    }

    @Override
    public void close() {
        server.stop(0);
        closed.countDown();
    }

    private void respond(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String name = path.endsWith("/") ? path + "index.html" : path;
            byte[] body = site.read(name.substring(1)).orElse(null);
            if (body == null) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.getResponseHeaders().set("Content-Type", mediaType(name));
            exchange.getResponseHeaders().putIfAbsent("Cache-Control", List.of("no-cache"));
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private static Optional<byte[]> readInside(Path folder, String path) throws IOException {
        Path file = folder.resolve(path).normalize();
        return file.startsWith(folder) && Files.isRegularFile(file)
                ? Optional.of(Files.readAllBytes(file))
                : Optional.empty();
    }

    private static String mediaType(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1)) {
            case "html" -> "text/html; charset=utf-8";
            case "css" -> "text/css; charset=utf-8";
            case "js" -> "text/javascript; charset=utf-8";
            case "json" -> "application/json";
            case "txt" -> "text/plain; charset=utf-8";
            case "svg" -> "image/svg+xml";
            case "png" -> "image/png";
            case "webmanifest" -> "application/manifest+json";
            case "wasm" -> "application/wasm";
            default -> "application/octet-stream";
        };
    }
}
