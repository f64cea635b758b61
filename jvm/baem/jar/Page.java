package baem.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;

/** The page, and all that it may ask for. Its side of this is web/app/jar.js. */
final class Page {
    interface Call {
        Form answer(Form asked) throws IOException, InterruptedException;
    }

    private static final String BLANK = "<meta name=\"jar\" content=\"";

    final Map<String, Call> calls = new HashMap<>();
    private final Workshop workshop;
    private final Store store;

    /** `file` may be null. */
    Page(Workshop workshop, Store store, WatchedFile file) {
        this.workshop = workshop;
        this.store = store;
        calls.put("build", workshop::build);
        calls.put("run", workshop::run);
        calls.put("release", workshop::release);
        calls.put("store", store::put);
        calls.put("watch", file != null ? file::awaitSave : asked -> {
            Thread.sleep(WatchedFile.WAIT_MS);
            return new Form();
        });
    }

    /** With what the page needs before it draws anything. */
    byte[] html() throws IOException {
        workshop.prepare();
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        try (InputStream in = Page.class.getResourceAsStream("page.html")) {
            byte[] chunk = new byte[1 << 16];
            for (int count; (count = in.read(chunk)) > 0;) page.write(chunk, 0, count);
        }
        String html = page.toString("ISO-8859-1");
        String start = store.all().add("java", workshop.javaVersion()).encode();
        int at = html.indexOf(BLANK) + BLANK.length();
        return new StringBuilder(html)
            .insert(at, start.replace("&", "&amp;"))
            .toString()
            .getBytes(ISO_8859_1);
    }
}
