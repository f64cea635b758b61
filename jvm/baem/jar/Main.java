package baem.jar;

import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.nio.file.InvalidPathException;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** baem.jar: serves the page, and builds and runs Java for it. See docs/architecture.md. */
public final class Main {
    private static final int IDLE_SECONDS = Integer.getInteger("baem.idleSeconds", 300);

    private Main() {}

    static String say(String english, String korean) {
        return Locale.getDefault().getLanguage().equals("ko") ? korean : english;
    }

    private static String usage() {
        return String.format(say(
            "usage: java -jar baem.jar [FILE] [--no-browser]%n"
                + "Opens baem's page in your browser. With FILE, it checks that at each save.",
            "사용법: java -jar baem.jar [파일] [--no-browser]%n"
                + "브라우저에서 baem 페이지를 엽니다. 파일을 지정하면 저장할 때마다 채점합니다."));
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(2);
    }

    public static void main(String[] arguments) throws InterruptedException {
        List<String> words = new ArrayList<>(Arrays.asList(arguments));
        boolean opensBrowser = !words.removeIf("--no-browser" ::equals);
        if (words.contains("--help") || words.contains("-h")) {
            System.out.println(usage());
            return;
        }
        if (words.size() > 1 || words.stream().anyMatch(word -> word.startsWith("-")))
            fail(usage());
        try {
            serve(words.isEmpty() ? null : new WatchedFile(Paths.get(words.get(0))), opensBrowser);
        } catch (IOException | InvalidPathException trouble) {
            fail("baem: " + trouble.getMessage());
        }
        System.exit(0);
    }

    private static void serve(WatchedFile file, boolean opensBrowser)
        throws IOException, InterruptedException {
        Workshop workshop = new Workshop();
        Runtime.getRuntime().addShutdownHook(new Thread(workshop::close));
        Store store = new Store(Paths.get(System.getProperty("user.home"), ".baem"));
        Server server = new Server(new Page(workshop, store, file));
        System.out.println(server.address());
        System.out.println(say("Open this address in your browser. Ctrl-C ends baem.",
                               "브라우저에서 이 주소를 여세요. 끝내려면 Ctrl-C를 누르세요."));
        if (workshop.javaVersion().isEmpty())
            System.err.println(say(
                "This Java has no compiler. Install a JDK, such as Temurin from adoptium.net.",
                "이 Java에는 컴파일러가 없습니다. adoptium.net의 Temurin 같은 JDK를 설치하세요."));
        // A browser that starts may keep its caller waiting until it ends.
        if (opensBrowser) new Thread(() -> browse(server.address())).start();
        // Counted, and not read from a clock, so that it outlasts a computer's sleep.
        for (int idle = 0; idle < IDLE_SECONDS; idle = server.wasUsed() ? 0 : idle + 1)
            Thread.sleep(1000);
        System.out.println(
            say("No tab is open, so baem has ended.", "열린 탭이 없어 baem을 끝냈습니다."));
    }

    private static void browse(String address) {
        System.setProperty("apple.awt.UIElement", "true"); // no icon in the Dock
        try {
            Desktop.getDesktop().browse(URI.create(address));
        } catch (IOException | RuntimeException | LinkageError | AWTError noDesktop) {
            try { // Linux often has a JDK without AWT
                new ProcessBuilder("xdg-open", address).inheritIO().start();
            } catch (IOException noOpener) {
                System.err.println(
                    say("No browser could be opened.", "브라우저를 열지 못했습니다."));
            }
        }
    }
}
