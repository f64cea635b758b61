package baem.jar;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;

/** A file that a child writes to. Unlike a pipe, it has all of a game's output when that ends. */
final class Output extends RandomAccessFile {
    /** The start and the end of `total` bytes. */
    static final class Excerpt {
        final byte[] bytes;
        final long total;

        /** `text` has a character for each byte. Lines end as they would on the judge. */
        Excerpt(String text, long total) {
            bytes = text.replace("\r\n", "\n").getBytes(ISO_8859_1);
            this.total = total - (text.length() - bytes.length);
        }
    }

    private long taken;

    Output(File file) throws IOException {
        super(file, "r");
    }

    long untaken() throws IOException {
        return length() - taken;
    }

    Excerpt take(int half) throws IOException {
        long total = untaken();
        byte[] bytes = new byte[(int)Math.min(total, 2 * half)];
        int head = Math.min(bytes.length, half), tail = bytes.length - head;
        if (head > 0) readAt(taken, bytes, 0, head);
        taken += total;
        if (tail > 0) readAt(taken - tail, bytes, head, tail);
        return new Excerpt(new String(bytes, ISO_8859_1), total);
    }

    private void readAt(long place, byte[] bytes, int start, int count) throws IOException {
        seek(place);
        readFully(bytes, start, count);
    }
}
