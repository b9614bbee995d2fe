package orbfall.e2e;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A static host that lets browsers keep every file for an hour, and whose site can be replaced. */
final class CachingServer implements AutoCloseable {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

    private final HttpServer server;
    private final Map<String, String> pages = new ConcurrentHashMap<>();
    private volatile Path site;
    private volatile String withheld;

    CachingServer(Path site) throws IOException {
        this.site = site;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", this::respond);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Adds a page beside the site's own, and returns its address. */
    String pageWith(String html) {
        String name = "page-" + pages.size() + ".html";
        pages.put(name, "<!doctype html>" + html);
        return address() + name;
    }

    /** Answers 503 for files with this in their names, until the site is replaced. */
    void withhold(String part) {
        withheld = part;
    }

    void replaceSite(Path next) {
        site = next;
        withheld = null;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void respond(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String name = path.equals("/") ? "index.html" : path.substring(1);
            String part = withheld;
            Path file = site.resolve(name);
            if (part != null && name.contains(part)) {
                exchange.sendResponseHeaders(503, -1);
            } else if (pages.containsKey(name)) {
                send(exchange, name, pages.get(name).getBytes(StandardCharsets.UTF_8));
            } else if (Files.isRegularFile(file)) {
                send(exchange, name, Files.readAllBytes(file));
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }

    private static void send(HttpExchange exchange, String name, byte[] body) throws IOException {
        String type = TYPES.getOrDefault(name.substring(name.lastIndexOf('.') + 1), "application/octet-stream");
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.getResponseHeaders().set("Cache-Control", "max-age=3600");
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
    }
}
