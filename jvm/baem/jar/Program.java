package baem.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * A source in its folder, and the JVMs that play it. The files and commands are src/lang/java.c's.
 */
final class Program {
    private final Compiler compiler;
    private final Path folder;
    private final Form recipe;
    private final Set<Child> children = new HashSet<>();
    private final Queue<Child> idleRunners = new ConcurrentLinkedQueue<>();
    private int count;
    private volatile boolean runsCold, isClosed;

    Program(Compiler compiler, Path folder, Form recipe) {
        this.compiler = compiler;
        this.folder = folder;
        this.recipe = recipe;
    }

    /** Returns javac's complaint, or null. */
    String build() throws IOException {
        try {
            List<String> names = recipe.all("name"), words = new ArrayList<>();
            for (int i = 0; i < names.size(); i++) {
                Path file = folder.resolve(names.get(i)).normalize();
                if (!file.startsWith(folder)) throw new IOException("not a name: " + names.get(i));
                Files.createDirectories(file.getParent());
                Files.write(file, recipe.all("text").get(i).getBytes(UTF_8));
            }
            // The recipe is for a javac that is started in the folder.
            String prefix = folder.getFileName() + File.separator;
            for (String word : recipe.all("build"))
                if (!word.startsWith("-J"))
                    words.add(word.equals(".") || names.contains(word) ? prefix + word : word);
            String complaint = compiler.compile(words, () -> isClosed);
            return complaint == null ? null : complaint.replace(prefix, "");
        } finally {
            if (isClosed) close();
        }
    }

    private synchronized Child start(String command, String input) throws IOException {
        if (isClosed) throw new IOException("stopped");
        Child child = new Child(compiler.java, recipe.all(command), folder, ++count, input);
        children.add(child);
        return child;
    }

    private void end(Child child) {
        child.close();
        synchronized (this) {
            children.remove(child);
        }
    }

    /** Null if a runner ends before it is ready. */
    private Child takeRunner() throws IOException {
        Child runner = idleRunners.poll();
        if (runner != null || runsCold) return runner;
        runner = start("serve", "");
        if (runner.getsReady()) return runner;
        runsCold = true;
        end(runner);
        return null;
    }

    Result play(String input, String request, Batch batch) throws IOException {
        Child runner = batch.isFresh ? null : takeRunner();
        if (runner == null && !request.isEmpty())
            return new Result(); // only a runner sets switches
        Child child = runner != null ? runner : start("run", input);
        Result result = runner != null ? child.playNext(input, request, batch) : child.play(batch);
        if (child.canPlayMore())
            idleRunners.add(child);
        else
            end(child);
        return result;
    }

    synchronized void close() {
        isClosed = true;
        children.forEach(Child::close);
        Scratch.remove(folder.toFile());
    }
}
