package baem.jar;

import com.sun.management.OperatingSystemMXBean;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Where a program's JVM starts. It tells Child the CPU time, which JDK 8 cannot see from outside,
 * and ends the JVM when the jar is gone, however that ended. As a stream, it is the runner's
 * requests. It is copied on its own, so it may use no other class of the jar.
 */
public final class Guard extends FilterInputStream implements Runnable {
    /** The variable that holds Child's port and secret. */
    static final String DOOR = "BAEM_DOOR";

    /**
     * The first byte of a sample, where a reply has 0. The second is the CPU time since the last.
     */
    static final int SAMPLE = 1, SAMPLE_MS = 50;

    /** The CPU clock is slow to load, and most games are over before this. */
    static final int QUIET_MS = 200;

    private final OutputStream out;
    private final FileInputStream game = new FileInputStream(FileDescriptor.in);
    private volatile long started = System.nanoTime();
    private volatile boolean isWaiting;
    private long cpuMs;

    private Guard(Socket jar) throws IOException {
        super(jar.getInputStream());
        out = jar.getOutputStream();
    }

    /** The arguments are a class of runners/Serve.java, and its own. */
    public static void main(String[] arguments) throws Throwable {
        String[] door = System.getenv(DOOR).split(" ");
        Socket jar = new Socket(Proxy.NO_PROXY);
        jar.connect(new InetSocketAddress("127.0.0.1", Integer.parseInt(door[0])));
        jar.setTcpNoDelay(true);
        Guard guard = new Guard(jar);
        guard.out.write(ByteBuffer.allocate(Long.BYTES).putLong(Long.parseLong(door[1])).array());
        // Outside the program's group of threads, which it may count.
        Thread sampler = new Thread(Thread.currentThread().getThreadGroup().getParent(), guard);
        sampler.setDaemon(true);
        sampler.start();
        Class<?> runner = Class.forName(arguments[0]);
        String[] own = Arrays.copyOfRange(arguments, 1, arguments.length);
        if (runner.getName().equals("baem.Serve")) guard.serve(runner, own);
        try {
            runner.getMethod("main", String[].class).invoke(null, (Object)own);
        } catch (InvocationTargetException crash) {
            throw crash.getCause();
        }
    }

    /** The runner throws when its requests end. Threads that it has parked would live on. */
    private void serve(Class<?> runner, String[] arguments) throws ReflectiveOperationException {
        try {
            runner.getMethod("serve", String[].class, InputStream.class, OutputStream.class)
                .invoke(null, arguments, this, out);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    @Override
    public int read(byte[] request, int start, int length) throws IOException {
        isWaiting = true;
        int count = in.read(request, start, length);
        game.getChannel().position(0);
        started = System.nanoTime();
        isWaiting = false;
        return count;
    }

    private int cpuSinceLastSample() {
        try {
            long before = cpuMs;
            OperatingSystemMXBean system =
                (OperatingSystemMXBean)ManagementFactory.getOperatingSystemMXBean();
            cpuMs = system.getProcessCpuTime() / 1_000_000;
            return (int)Math.min(cpuMs - before, 0xFF);
        } catch (RuntimeException | Error noClock) { // as when the program has filled the heap
            return SAMPLE_MS;
        }
    }

    @Override
    public void run() {
        byte[] sample = {SAMPLE, 0};
        for (;;) {
            try {
                Thread.sleep(SAMPLE_MS);
                long seen = started;
                if (isWaiting || System.nanoTime() - seen < QUIET_MS * 1_000_000L) continue;
                sample[1] = (byte)cpuSinceLastSample();
                if (!isWaiting && seen == started) out.write(sample);
            } catch (IOException jarIsGone) {
                Runtime.getRuntime().halt(1);
            } catch (InterruptedException | OutOfMemoryError ofTheProgram) {
                continue;
            }
        }
    }
}
