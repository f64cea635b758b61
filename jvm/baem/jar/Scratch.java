package baem.jar;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** Temporary folders. Children are given paths relative to them, which any code page can spell. */
final class Scratch {
    private Scratch() {}

    /** With the classes that children start at. */
    static Path create() throws IOException {
        Path root = null;
        try {
            root = Files.createTempDirectory("baem-jar-");
            for (Class<?> main : new Class<?>[] {Guard.class, CompilerLoop.class}) {
                String name = main.getName().replace('.', '/') + ".class";
                Files.createDirectories(root.resolve(name).getParent());
                try (InputStream code = main.getResourceAsStream("/" + name)) {
                    Files.copy(code, root.resolve(name));
                }
            }
            return root;
        } catch (IOException trouble) {
            if (root != null) remove(root.toFile());
            throw new IOException(
                Main.say("cannot work in the temporary folder: ", "임시 폴더를 쓸 수 없습니다: ") +
                trouble);
        }
    }

    static void clear(File folder) {
        File[] entries = folder.listFiles();
        for (File entry : entries == null ? new File[0] : entries) remove(entry);
    }

    /** As far as it can: Windows keeps a file that a virus scanner has open. */
    static void remove(File file) {
        if (!file.delete() && Files.isDirectory(file.toPath(), LinkOption.NOFOLLOW_LINKS)) {
            clear(file);
            file.delete();
        }
    }
}
