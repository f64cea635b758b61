package baem.jar;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Games that are played side by side, and the RunOptions of web/app/protocol.js. */
final class Batch {
    /** Each is a JVM, and more of them would take longer to start than they save. */
    private static final int MAX_PLAYERS = Math.min(Runtime.getRuntime().availableProcessors(), 4);
    private static final ExecutorService POOL = Executors.newCachedThreadPool();

    final int cpuMs, wallMs;
    final boolean isFresh, keepsErrors;
    private final int stop, players;
    private final Program program;
    private final List<String> inputs, requests;
    private final Result[] results;
    private final AtomicInteger next = new AtomicInteger();

    Batch(Program program, Form asked) {
        this.program = program;
        cpuMs = asked.number("cpuMs");
        wallMs = asked.number("wallMs");
        isFresh = asked.is("isFresh");
        keepsErrors = asked.is("keepsErrors");
        stop = asked.number("stop");
        inputs = asked.all("input");
        requests = asked.all("request");
        results = new Result[inputs.size()];
        players = Math.min(asked.is("isAlone") ? 1 : MAX_PLAYERS, results.length);
    }

    private Void playInTurn() throws IOException {
        for (int i; (i = next.getAndIncrement()) < results.length;) {
            results[i] = program.play(inputs.get(i), requests.get(i), this);
            if (results[i].stopsBatch(stop)) next.set(results.length);
        }
        return null;
    }

    /** The results, up to the first that stops the batch. */
    Form run() throws IOException, InterruptedException {
        Callable<Void> player = this::playInTurn;
        try {
            for (Future<Void> done : POOL.invokeAll(Collections.nCopies(players, player)))
                done.get();
        } catch (ExecutionException failed) {
            throw new IOException(failed.getCause().getMessage(), failed);
        }
        Form form = new Form();
        for (Result result : results) {
            result.addTo(form);
            if (result.stopsBatch(stop)) break;
        }
        return form;
    }
}
