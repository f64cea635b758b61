package baem.jar;

/** The run_result of src/run/host.h, and its numbers. */
final class Result {
    static final int NOT_MADE = 0, EXITED = 1, OUT_OF_TIME = 3, FLOODED = 5;
    private static final int STOP_AT_RUNAWAY = 1, STOP_AT_CRASH = 2;

    int end = NOT_MADE, code;
    long ms;
    Output.Excerpt out = new Output.Excerpt("", 0), err = out;

    boolean stopsBatch(int rule) {
        return rule == STOP_AT_CRASH ? end != EXITED || code != 0
                                     : rule == STOP_AT_RUNAWAY && end >= OUT_OF_TIME;
    }

    void addTo(Form form) {
        form.add("end", end).add("code", code).add("ms", ms);
        form.add("out", out.bytes).add("outTotal", out.total);
        form.add("err", err.bytes).add("errTotal", err.total);
    }
}
