package baem;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/** Plays game after game with one JVM program. README.md gives the protocol. */
public final class Serve extends ClassLoader implements Runnable {
    /** A class that mentions one of these may change the JVM for good. */
    private static final String[] SPOILERS = {
        "java/lang/Runtime", "java/io/FileDescriptor",
        "setProperty",       "setProperties",
        "setDefault",        "setDefaultUncaughtExceptionHandler"};
    private static final int MAX_PARKED_THREADS = 300, REQUEST_BYTES = 256;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final ArrayBlockingQueue<Integer> ENDINGS = new ArrayBlockingQueue<>(1);
    private static URLClassLoader files;
    private static String entry;
    private static volatile boolean spoiled;
    private static volatile int parked;

    private Serve() {
        super(getSystemClassLoader().getParent());
    }

    public static void main(String[] arguments) throws Exception {
        serve(arguments, new FileInputStream("/dev/fd/3"), new FileOutputStream("/dev/fd/4"));
    }

    /** baem.jar has streams of its own, since Windows has no such descriptors. */
    public static void serve(String[] arguments, InputStream in, OutputStream replies)
        throws Exception {
        files = new URLClassLoader(new URL[] {new File(arguments[0]).toURI().toURL()}, null);
        entry = arguments[1];
        new Serve().loadClass(entry);
        try (DataInputStream requests = new DataInputStream(in)) {
            for (int status = 0;; status = ENDINGS.take()) {
                replies.write(new byte[] {0, (byte)status});
                byte[] request = new byte[REQUEST_BYTES];
                requests.readFully(request);
                System.setProperty("baem.request", new String(request, "US-ASCII").trim());
                System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
                    @Override
                    public void close() {}
                }));
                System.setOut(unclosable(FileDescriptor.out));
                System.setErr(unclosable(FileDescriptor.err));
                new Thread(new ThreadGroup("main"), new Serve(), "main").start();
            }
        }
    }

    private static PrintStream unclosable(FileDescriptor descriptor) {
        FileOutputStream stream = new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
        return new PrintStream(new BufferedOutputStream(stream), true);
    }

    /** As the judge's launcher, which knows none of the other forms that Java 25 starts. */
    private static Method mainOf(Class<?> entry) throws NoSuchMethodException {
        for (Method main : entry.getMethods()) {
            if (!main.getName().equals("main") || !Modifier.isStatic(main.getModifiers()) ||
                main.getReturnType() != void.class ||
                !Arrays.equals(main.getParameterTypes(), new Class<?>[] {String[].class}))
                continue;
            main.setAccessible(true);
            return main;
        }
        throw new NoSuchMethodException();
    }

    /** Plays one game in a process of its own, in place of the launcher. */
    public static final class Once {
        public static void main(String[] arguments) throws Throwable {
            try {
                mainOf(getSystemClassLoader().loadClass(arguments[0]))
                    .invoke(null, (Object) new String[0]);
            } catch (ClassNotFoundException | NoSuchMethodException missing) {
                System.err.println("Error: Main method not found in class " + arguments[0]);
                System.exit(1);
            } catch (InvocationTargetException crash) {
                throw withoutOwnFrames(crash.getCause());
            } catch (ExceptionInInitializerError crash) {
                throw withoutOwnFrames(crash);
            }
        }

        private static Throwable withoutOwnFrames(Throwable crash) {
            for (Throwable each = crash; each != null; each = each.getCause()) {
                StackTraceElement[] frames = each.getStackTrace();
                int count = frames.length;
                while (count > 0 &&
                       frames[count - 1].getClassName().matches("(baem|java|jdk|sun)\\..*"))
                    count--;
                each.setStackTrace(Arrays.copyOf(frames, count));
            }
            return crash;
        }
    }

    @Override
    public void run() {
        int status = 0;
        try {
            mainOf(loadClass(entry)).invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | Error crash) {
            System.err.println(crash.getCause() == null ? crash : crash.getCause());
            status = 1;
        } catch (ReflectiveOperationException | RuntimeException trouble) {
            status = 1;
        }
        awaitOtherThreads();
        end(status);
    }

    private static void awaitOtherThreads() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (Thread other : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (other == Thread.currentThread() || other.isDaemon()) continue;
            while (other.isAlive()) LockSupport.parkNanos(100_000);
            awaitOtherThreads();
        }
    }

    private static void end(int status) {
        if (spoiled || parked > MAX_PARKED_THREADS || Thread.activeCount() > 1) System.exit(status);
        ENDINGS.add(status);
    }

    /** Stands in for System.exit. Like that, it never returns and runs no finally block. */
    public static void exit(int status) {
        parked++;
        end(status);
        for (;;) LockSupport.park();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Serve.class.getName())) return Serve.class;
        byte[] code = CLASSES.get(name);
        if (code == null) {
            try (InputStream file = files.getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) throw new ClassNotFoundException(name);
                code = withOwnExit(readAll(file));
            } catch (IOException trouble) {
                throw new ClassNotFoundException(name, trouble);
            }
            CLASSES.put(name, code);
        }
        return defineClass(name, code, 0, code.length);
    }

    /** JDK 8 has no readAllBytes. */
    private static byte[] readAll(InputStream file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        for (int count; (count = file.read(chunk)) > 0;) bytes.write(chunk, 0, count);
        return bytes.toByteArray();
    }

    /** Points System.exit at this class, in the constant pool (JVM specification, 4.4). */
    private static byte[] withOwnExit(byte[] code) throws IOException {
        final int utf8 = 1, classTag = 7, methodRef = 10, countAt = 8;
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer pool = ByteBuffer.wrap(code);
        int count = pool.getChar(countAt), end = countAt + 2;
        int[] at = new int[count];
        String[] texts = new String[count];
        for (int i = 1; i < count; i++) {
            int tag = code[end], length = tag == utf8 ? pool.getChar(end + 1) : 0;
            at[i] = end + 1;
            if (tag == utf8) texts[i] = new String(code, end + 3, length, "ISO-8859-1");
            spoiled |= Arrays.asList(SPOILERS).contains(texts[i]);
            end += 1 + sizes[tag] + length;
            if (sizes[tag] == 8) i++;
        }
        for (int place : at) {
            if (place == 0 || code[place - 1] != methodRef) continue;
            String owner = texts[pool.getChar(at[pool.getChar(place)])];
            String method = texts[pool.getChar(at[pool.getChar(place + 2)])];
            if (owner.equals("java/lang/System") && method.equals("exit"))
                pool.putChar(place, (char)(count + 1));
        }
        pool.putChar(countAt, (char)(count + 2));
        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(result);
        out.write(code, 0, end);
        out.write(utf8);
        out.writeUTF("baem/Serve");
        out.write(classTag);
        out.writeChar(count);
        out.write(code, end, code.length - end);
        return result.toByteArray();
    }
}
