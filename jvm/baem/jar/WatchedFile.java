package baem.jar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The file that was named on the command line. It is polled, as macOS would do in any case. */
final class WatchedFile {
    /** Short, because a browser has only six connections for all of the page's tabs. */
    static final int WAIT_MS = 2000;

    private static final int POLL_MS = 100, MAX_BYTES = 20 << 20;

    private final Path path;

    WatchedFile(Path path) throws IOException {
        this.path = path;
        if (!Files.isRegularFile(path) || !Files.isReadable(path))
            throw new IOException(Main.say("cannot read this file: ", "파일을 읽을 수 없습니다: ") +
                                  path);
        if (Files.size(path) > MAX_BYTES)
            throw new IOException(
                Main.say("this file is over 20 MB: ", "20 MB가 넘는 파일입니다: ") + path);
    }

    private String stamp() throws IOException {
        return Files.getLastModifiedTime(path) + " " + Files.size(path);
    }

    /** The file, once it is other than the page has `seen` and has come to rest; or nothing. */
    Form awaitSave(Form asked) throws InterruptedException {
        String before = "";
        for (int waited = 0; waited < WAIT_MS; waited += POLL_MS) {
            try {
                String now = stamp();
                if (now.equals(before) && !now.equals(asked.text("seen")) &&
                    Files.size(path) <= MAX_BYTES)
                    return new Form()
                        .add("stamp", now)
                        .add("name", path.getFileName())
                        .add("bytes", Files.readAllBytes(path));
                before = now;
            } catch (IOException beingSaved) { // many editors remove or lock it for a moment
                before = "";
            }
            Thread.sleep(POLL_MS);
        }
        return new Form();
    }
}
