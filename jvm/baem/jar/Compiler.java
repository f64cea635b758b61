package baem.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.BooleanSupplier;

/**
 * javac, kept running in a JVM of its own: a check builds several times, and each start is slow.
 */
final class Compiler {
    /** How long a build that nobody waits for may go on, which spares the next one a cold start. */
    private static final int PATIENCE_MS = 3000;

    final String java, version;
    private final Path scratch;
    private final Timer timer = new Timer(true);
    private volatile Process process;

    Compiler(String java, Path scratch) throws IOException {
        this.java = java;
        this.scratch = scratch;
        version = start();
    }

    private String start() throws IOException {
        List<String> words =
            Arrays.asList("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                          "-XX:+DisplayVMOutputToStderr", "-cp", ".", CompilerLoop.class.getName());
        process = Jdk.process(java, words, scratch.toFile())
                      .redirectError(scratch.resolve("javac.log").toFile())
                      .start();
        return new DataInputStream(process.getInputStream()).readUTF();
    }

    /** Returns javac's complaint, or null. Paths are relative to the scratch folder. */
    synchronized String compile(List<String> words, BooleanSupplier isUnwanted) throws IOException {
        if (isUnwanted.getAsBoolean()) throw new IOException("stopped");
        if (!process.isAlive()) start();
        TimerTask watch = new TimerTask() {
            @Override
            public void run() {
                if (isUnwanted.getAsBoolean()) close();
            }
        };
        timer.schedule(watch, PATIENCE_MS, PATIENCE_MS);
        try {
            DataOutputStream requests = new DataOutputStream(process.getOutputStream());
            requests.writeUTF(String.join("\n", words));
            requests.flush();
            DataInputStream replies = new DataInputStream(process.getInputStream());
            boolean isBuilt = replies.readBoolean();
            byte[] said = new byte[replies.readInt()];
            replies.readFully(said);
            return isBuilt ? null : new String(said, UTF_8).replace("\r\n", "\n");
        } catch (IOException ended) {
            close();
            throw new IOException("javac ended with status " + process.exitValue(), ended);
        } finally {
            watch.cancel();
        }
    }

    /** Loads javac's classes, while a browser loads the page. */
    void warmUp() {
        try {
            Files.write(scratch.resolve("Warm.java"), "class Warm { int n = 1; }".getBytes(UTF_8));
            compile(Arrays.asList("-proc:none", "Warm.java"), () -> false);
        } catch (IOException trouble) {
            return; // the first build meets it too, and tells of it
        }
    }

    void close() {
        Jdk.kill(process);
    }
}
