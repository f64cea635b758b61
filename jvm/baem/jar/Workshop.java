package baem.jar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The check_host of src/run/host.h: it builds, runs and releases programs, which the page names.
 */
final class Workshop {
    private final Path scratch = Scratch.create();
    private final Compiler compiler = findCompiler();
    private final Map<String, Program> programs = new HashMap<>();
    private int count;
    private boolean isClosed;

    Workshop() throws IOException {}

    private Compiler findCompiler() {
        for (String java : Jdk.candidates()) {
            try {
                return new Compiler(java, scratch);
            } catch (IOException noCompiler) {
                continue; // macOS has stubs that only ask for a JDK
            }
        }
        return null;
    }

    /** Such as "1.8" or "17", or "" if there is no JDK. */
    String javaVersion() {
        return compiler == null ? "" : compiler.version;
    }

    synchronized void prepare() {
        if (compiler != null && count == 0) new Thread(compiler::warmUp).start();
    }

    private synchronized Program add(Form asked) throws IOException {
        if (isClosed || compiler == null) throw new IOException("there is no compiler");
        Program program = new Program(compiler, scratch.resolve("baem-program-" + ++count), asked);
        programs.put(asked.text("program"), program);
        return program;
    }

    private synchronized Program find(Form asked) throws IOException {
        Program program = programs.get(asked.text("program"));
        if (program == null) throw new IOException("stopped");
        return program;
    }

    Form build(Form asked) throws IOException {
        String complaint = add(asked).build();
        return complaint == null ? new Form() : new Form().add("complaint", complaint);
    }

    Form run(Form asked) throws IOException, InterruptedException {
        return new Batch(find(asked), asked).run();
    }

    /** Also ends what is running, so this is Stop. */
    synchronized Form release(Form asked) {
        Program program = programs.remove(asked.text("program"));
        if (program != null) program.close();
        return new Form();
    }

    synchronized void close() {
        isClosed = true;
        programs.values().forEach(Program::close);
        if (compiler != null) compiler.close();
        Scratch.remove(scratch.toFile());
    }
}
