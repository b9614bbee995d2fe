package orbfall.build;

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
import java.util.Map;

/** Serves a folder to this machine alone, for {@code mvn -Pplay} and the browser tests. */
public final class SiteServer implements AutoCloseable {
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "json", "application/json",
            "txt", "text/plain; charset=utf-8",
            "svg", "image/svg+xml",
            "png", "image/png",
            "webmanifest", "application/manifest+json",
            "wasm", "application/wasm");

    private final Path root;
    private final HttpServer server;

    /** Port 0 takes any free one. The filters see each request first. */
    public SiteServer(Path folder, int port, Filter... filters) throws IOException {
        root = folder.toAbsolutePath().normalize();
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        server.createContext("/", this::respond).getFilters().addAll(List.of(filters));
        server.start();
    }

    /** Takes the folder and the port, and serves until the process is stopped. */
    public static void main(String[] args) throws IOException, InterruptedException {
        try (SiteServer site = new SiteServer(Path.of(args[0]), Integer.parseInt(args[1]))) {
            System.out.println("\n  Orbfall is at " + site.address() + "  (Ctrl+C stops it)\n");
            Thread.currentThread().join();
        } catch (BindException e) {
            throw new IOException("Port " + args[1] + " is taken. Choose another with -Dport=", e);
        }
    }

    /** Ends with a slash. */
    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void respond(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String name = path.endsWith("/") ? path + "index.html" : path;
            Path file = root.resolve(name.substring(1)).normalize();
            if (!file.startsWith(root) || !Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.getResponseHeaders().putIfAbsent("Cache-Control", List.of("no-cache"));
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }
}
