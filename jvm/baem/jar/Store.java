package baem.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The page's storage, a file to a key. A browser's own is lost when the port changes. */
final class Store {
    private static final String KEY = "baem\\.v2\\.[a-z0-9.]*[a-z0-9]";

    private final Path folder;

    Store(Path folder) {
        this.folder = folder;
    }

    synchronized Form all() {
        Form all = new Form();
        File[] files = folder.toFile().listFiles((parent, name) -> name.matches(KEY));
        for (File file : files == null ? new File[0] : files) {
            try {
                String value = new String(Files.readAllBytes(file.toPath()), UTF_8);
                all.add("key", file.getName()).add("value", value);
            } catch (IOException trouble) {
                System.err.println("baem: " + trouble);
            }
        }
        return all;
    }

    /** An empty value removes the key. */
    synchronized Form put(Form asked) throws IOException {
        String key = asked.text("key"), value = asked.text("value");
        if (!key.matches(KEY)) throw new IllegalArgumentException("not a key: " + key);
        if (value.isEmpty()) {
            Files.deleteIfExists(folder.resolve(key));
            return new Form();
        }
        if (!Files.isDirectory(folder)) Files.createDirectories(folder);
        Path whole = Files.createTempFile(folder, "new", null); // which only its owner can read
        try {
            Files.write(whole, value.getBytes(UTF_8));
            Files.move(whole, folder.resolve(key), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(whole);
        }
        return new Form();
    }
}
