package orbfall.core.cli;

import com.sun.net.httpserver.Filter;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.regex.Pattern;

/** Without this, any web page could read a maker's folder, by pointing a name of its own at 127.0.0.1. */
final class LocalRequestsOnly extends Filter {
    private static final Pattern THIS_MACHINE = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");

    @Override
    public void doFilter(HttpExchange exchange, Chain chain) throws IOException {
        String host = String.valueOf(exchange.getRequestHeaders().getFirst("Host"));
        if (THIS_MACHINE.matcher(host).matches()) {
            chain.doFilter(exchange);
            return;
        }
        try (exchange) {
            exchange.sendResponseHeaders(403, -1);
        }
    }

    @Override
    public String description() {
        return "Refuses a request that was addressed to another host";
    }
}
