package baem.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.DataInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.net.InetSocketAddress;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/** HTTP, closed to all but the page. Whoever gets past `refusal` can run any code as the user. */
final class Server {
    private static final long MAX_REQUEST_BYTES = 8 << 20;

    private final Page page;
    private final String host;
    private final String root = String.format("/%032x/", new BigInteger(128, new SecureRandom()));
    private final AtomicBoolean used = new AtomicBoolean();

    Server(Page page) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.drainAmount", "0"); // of a refused request
        this.page = page;
        HttpServer http = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        host = "127.0.0.1:" + http.getAddress().getPort();
        http.createContext("/", this::handle);
        http.setExecutor(Executors.newCachedThreadPool());
        http.start();
    }

    String address() {
        return "http://" + host + root;
    }

    /** Whether the page has asked for anything since the last call. */
    boolean wasUsed() {
        return used.getAndSet(false);
    }

    private static boolean has(Headers headers, String name, String value) {
        return Collections.singletonList(value).equals(headers.get(name));
    }

    /** An HTTP status, or 0. It reads nothing of the body. */
    private int refusal(HttpExchange exchange, String path) {
        Headers headers = exchange.getRequestHeaders();
        String method = exchange.getRequestMethod(), length = headers.getFirst("Content-Length");
        // A browser names no origin when it opens an address.
        boolean isOpening = method.equals("GET") && !headers.containsKey("Origin");
        if (!has(headers, "Host", host) || !(isOpening || has(headers, "Origin", "http://" + host)))
            return 403;
        String start = path.substring(0, Math.min(path.length(), root.length()));
        if (!MessageDigest.isEqual(start.getBytes(UTF_8), root.getBytes(UTF_8))) return 403;
        if (path.equals(root)) return method.equals("GET") ? 0 : 405;
        if (!page.calls.containsKey(path.substring(root.length()))) return 404;
        if (!method.equals("POST")) return 405;
        if (length == null || headers.containsKey("Transfer-Encoding")) return 411;
        return length.matches("\\d{1,9}") && Long.parseLong(length) <= MAX_REQUEST_BYTES ? 0 : 413;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try {
            String path = exchange.getRequestURI().toString();
            int status = refusal(exchange, path);
            if (status != 0) {
                exchange.getResponseHeaders().set("Connection", "close");
                exchange.sendResponseHeaders(status, -1);
                return;
            }
            used.set(true);
            if (path.equals(root))
                send(exchange, "text/html", page.html());
            else
                send(exchange, "text/plain", call(exchange, path).encode().getBytes(UTF_8));
        } finally {
            exchange.close();
        }
    }

    private Form call(HttpExchange exchange, String path) throws IOException {
        String length = exchange.getRequestHeaders().getFirst("Content-Length");
        byte[] body = new byte[Integer.parseInt(length)];
        new DataInputStream(exchange.getRequestBody()).readFully(body);
        exchange.getRequestBody().read(); // its end, without which the connection is not kept
        try {
            Form asked = Form.decode(new String(body, UTF_8));
            return page.calls.get(path.substring(root.length())).answer(asked);
        } catch (IOException | InterruptedException | RuntimeException trouble) {
            return new Form().add("trouble", trouble);
        }
    }

    private static void send(HttpExchange exchange, String type, byte[] body) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type + "; charset=utf-8");
        headers.set("Cache-Control", "no-store");
        headers.set("Referrer-Policy", "same-origin"); // the address holds the token
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("X-Frame-Options", "DENY");
        exchange.sendResponseHeaders(200, body.length == 0 ? -1 : body.length);
        if (body.length > 0) exchange.getResponseBody().write(body);
    }
}
