package baem.jar;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where a JDK may be, and how any child JVM is started. */
final class Jdk {
    /** The environment may hold secrets, or options that change a JVM. A child gets only these. */
    private static final String INHERITED =
        "(?i)PATH|SystemRoot|TEMP|TMP|HOME|USERPROFILE|LANG|LC_ALL|LC_CTYPE|LD_LIBRARY_PATH";

    private Jdk() {}

    /** Each `java` that has a javac beside it. A double click often starts a JRE, JDK or not. */
    static List<String> candidates() {
        String home = System.getProperty("java.home");
        List<File> folders = new ArrayList<>();
        for (String each :
             Arrays.asList(home, new File(home).getParent(), System.getenv("JAVA_HOME")))
            if (each != null) folders.add(new File(each, "bin"));
        String path = System.getenv("PATH");
        for (String each : (path == null ? "" : path).split(File.pathSeparator))
            folders.add(new File(each));
        List<String> found = new ArrayList<>();
        for (File folder : folders)
            if (folder.isAbsolute() &&
                (new File(folder, "javac").isFile() || new File(folder, "javac.exe").isFile()))
                found.add(new File(folder, "java").getPath());
        return found;
    }

    /** It speaks English in UTF-8, as on the judge, whatever the system does. */
    static ProcessBuilder process(String java, List<String> words, File folder) {
        List<String> command = new ArrayList<>(Arrays.asList(java, "-Duser.language=en"));
        for (String stream : new String[] {"file", "stdout", "stderr", "sun.stdout", "sun.stderr"})
            command.add("-D" + stream + ".encoding=UTF-8");
        command.addAll(words);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder);
        builder.environment().keySet().removeIf(name -> !name.matches(INHERITED));
        return builder;
    }

    /** Returns once its files are free to be removed. */
    static void kill(Process process) {
        try {
            process.destroyForcibly().waitFor();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
