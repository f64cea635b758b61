package baem.jar;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** The child JVM of Compiler. It is copied on its own, so it may use no other class of the jar. */
public final class CompilerLoop implements Runnable {
    private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    private static final DataOutputStream REPLIES = new DataOutputStream(System.out);

    private final String[] words;

    private CompilerLoop(String[] words) {
        this.words = words;
    }

    /** It reads on while javac works, and so learns at once that the jar has ended. */
    public static void main(String[] arguments) throws IOException {
        if (JAVAC == null) return;
        REPLIES.writeUTF(System.getProperty("java.specification.version"));
        REPLIES.flush();
        try (DataInputStream requests = new DataInputStream(System.in)) {
            for (;;) new Thread(new CompilerLoop(requests.readUTF().split("\n"))).start();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    @Override
    public void run() {
        try {
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            REPLIES.writeBoolean(JAVAC.run(null, said, said, words) == 0);
            REPLIES.writeInt(said.size());
            said.writeTo(REPLIES);
            REPLIES.flush();
        } catch (IOException | RuntimeException | Error trouble) {
            Runtime.getRuntime().halt(1);
        }
    }
}
