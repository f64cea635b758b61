package baem.jar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * One JVM that runs a program under its Guard, for one game or as a warm runner. Windows has no
 * descriptors 3 and 4, so the runner's requests and replies take a socket, which only it can open.
 */
final class Child {
    /** As in src/run/host.h and capture.h. */
    private static final int OUTPUT_LIMIT_BYTES = 16 << 20, REQUEST_BYTES = 256,
                             CAPTURE_HALF = 4096, MAX_WHOLE_BYTES = 1 << 20;

    /** The judge has no limit on standard error, but the disk has one. */
    private static final int ERROR_LIMIT_BYTES = 16 * OUTPUT_LIMIT_BYTES;

    private static final int POLL_MS = 10, START_MS = 60_000, MAX_SILENCE_MS = 15_000;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final long secret = RANDOM.nextLong(), born = now();
    private final File folder, workFolder;
    private RandomAccessFile input;
    private Output out, err;
    private ServerSocket door;
    private Process process;
    private volatile Socket guard;
    private boolean hasReplied;

    /**
     * `words` are a command of src/lang/java.c, and `classes` is a folder in the scratch folder.
     */
    Child(String java, List<String> words, Path classes, int number, String game)
        throws IOException {
        folder = classes.resolve("run-" + number).toFile();
        workFolder = Files.createDirectories(folder.toPath().resolve("work")).toFile();
        try {
            File in = new File(folder, "in");
            input = new RandomAccessFile(in, "rw");
            input.write(game.getBytes(UTF_8));
            ProcessBuilder builder = Jdk.process(java, underGuard(words, classes), workFolder);
            builder.redirectInput(in).redirectOutput(newFile("out")).redirectError(newFile("err"));
            out = new Output(builder.redirectOutput().file());
            err = new Output(builder.redirectError().file());
            door = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"));
            builder.environment().put(Guard.DOOR, door.getLocalPort() + " " + secret);
            process = builder.start();
        } catch (IOException trouble) {
            close();
            throw trouble;
        }
    }

    private static long now() {
        return System.nanoTime() / 1_000_000;
    }

    private Redirect newFile(String name) throws IOException {
        return Redirect.to(Files.createFile(folder.toPath().resolve(name)).toFile());
    }

    private List<String> underGuard(List<String> words, Path classes) {
        Path here = workFolder.toPath();
        List<String> guarded = new ArrayList<>();
        for (String word : words) guarded.add(word.replace("{dir}", here.relativize(classes) + ""));
        int at = guarded.indexOf("-cp") + 1;
        guarded.set(at,
                    guarded.get(at) + File.pathSeparator + here.relativize(classes.getParent()));
        guarded.add(at + 1, Guard.class.getName());
        return guarded;
    }

    private boolean knowsSecret(Socket caller) {
        try {
            caller.setSoTimeout(MAX_SILENCE_MS);
            return new DataInputStream(caller.getInputStream()).readLong() == secret;
        } catch (IOException stranger) {
            return false;
        }
    }

    /** A JVM that does not get this far is the machine's failure, and no verdict. */
    private void connect() throws IOException {
        door.setSoTimeout(POLL_MS);
        while (guard == null) {
            boolean isLate = !process.isAlive() || now() - born > START_MS;
            try {
                Socket caller = door.accept();
                if (knowsSecret(caller))
                    guard = caller;
                else
                    caller.close();
            } catch (SocketTimeoutException notYet) {
                if (isLate) throw new IOException("java does not start: " + said(out) + said(err));
            }
        }
        door.close();
        guard.setTcpNoDelay(true);
        guard.setSoTimeout(POLL_MS);
    }

    private static String said(Output stream) throws IOException {
        return new String(stream.take(CAPTURE_HALF).bytes, UTF_8).trim();
    }

    boolean getsReady() throws IOException {
        connect();
        watch(born, START_MS, START_MS, false);
        return hasReplied;
    }

    /** The game that it was started with. */
    Result play(Batch batch) throws IOException {
        connect();
        return watch(born, batch.cpuMs, batch.wallMs, batch.keepsErrors);
    }

    Result playNext(String game, String request, Batch batch) throws IOException {
        Scratch.clear(workFolder);
        input.seek(0);
        input.write(game.getBytes(UTF_8));
        input.setLength(input.getFilePointer());
        guard.getOutputStream().write(Arrays.copyOf(request.getBytes(UTF_8), REQUEST_BYTES));
        return watch(now(), batch.cpuMs, batch.wallMs, batch.keepsErrors);
    }

    /** Its files only grow, so a runner that has written much gives way to a new one. */
    boolean canPlayMore() throws IOException {
        return hasReplied && out.length() + err.length() < OUTPUT_LIMIT_BYTES;
    }

    private boolean isFlooded() throws IOException {
        return out.untaken() > OUTPUT_LIMIT_BYTES || err.untaken() > ERROR_LIMIT_BYTES;
    }

    /** The next pair of bytes from the socket, of which the first is -1 at its end; or null. */
    private int[] receive() {
        try {
            int kind = guard.getInputStream().read();
            return new int[] {kind, guard.getInputStream().read()};
        } catch (SocketTimeoutException nothing) {
            return null;
        } catch (IOException reset) {
            return new int[] {-1, -1};
        }
    }

    /** Time counts while the program computes or sleeps, and not while it waits for a core. */
    private Result watch(long start, int cpuMs, int wallMs, boolean keepsErrors)
        throws IOException {
        Result result = new Result();
        hasReplied = false;
        for (long asleepMs = 0, silentMs = 0; result.end == Result.NOT_MADE;) {
            int[] message = receive();
            boolean isSample = message != null && message[0] == Guard.SAMPLE;
            silentMs = isSample ? 0 : silentMs + POLL_MS;
            if (isSample) {
                result.ms += message[1];
                asleepMs += message[1] == 0 ? Guard.SAMPLE_MS : 0;
            } else if (message != null) {
                hasReplied = message[0] == 0;
                if (hasReplied || hasEnded()) {
                    result.end = Result.EXITED;
                    result.code = hasReplied ? message[1] : process.exitValue() & 0xFF;
                }
            }
            if (isFlooded())
                result.end = Result.FLOODED;
            else if (result.ms > cpuMs || result.ms + asleepMs > wallMs ||
                     silentMs > MAX_SILENCE_MS)
                result.end = Result.OUT_OF_TIME;
        }
        // A short game ends before the first sample.
        result.ms = Math.max(result.ms, Math.min(now() - start, Guard.QUIET_MS));
        hasReplied &= result.end == Result.EXITED;
        if (!hasReplied) Jdk.kill(process);
        result.out = out.take(CAPTURE_HALF);
        result.err = err.take(keepsErrors ? MAX_WHOLE_BYTES / 2 : CAPTURE_HALF);
        return result;
    }

    private boolean hasEnded() throws IOException {
        try {
            return process.waitFor(POLL_MS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            throw new IOException(interrupted);
        }
    }

    /** Any thread may call this. One that is watching then gets an IOException. */
    void close() {
        if (process != null) Jdk.kill(process);
        for (Closeable open : Arrays.asList(guard, door, input, out, err)) {
            try {
                if (open != null) open.close();
            } catch (IOException trouble) {
                continue; // nothing in it is wanted any more
            }
        }
        Scratch.remove(folder);
    }
}
