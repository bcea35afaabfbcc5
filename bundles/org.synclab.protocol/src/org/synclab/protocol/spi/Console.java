package org.synclab.protocol.spi;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** What a student's code has written to {@code System.out} on this thread, until its machine makes effects of the lines. */
public final class Console {
    private static final int MAX_PENDING = 1 << 20;
    private static final ThreadLocal<Console> CURRENT = ThreadLocal.withInitial(Console::new);

    private final StringBuilder pending = new StringBuilder();
    /** For each pending line, the line of code that began it. */
    private final Queue<Integer> sources = new ArrayDeque<>();

    private int muted;

    private Console() {}

    /** A line of output, with the line of code that wrote it. */
    public record Line(String text, int source) {}

    /** This thread's console. */
    public static Console current() {
        return CURRENT.get();
    }

    /** Called as a class is initialised. That happens once for all runs, so what it prints belongs to none. */
    public static void mute() {
        current().muted++;
    }

    /** Called when a class is initialised. */
    public static void unmute() {
        current().muted--;
    }

    /** Adds to the output. */
    public void write(String text) {
        if (muted == 0 && pending.length() < MAX_PENDING) {
            for (int i = 0; i < text.length(); i++) {
                if (pending.isEmpty() || pending.charAt(pending.length() - 1) == '\n') {
                    sources.add(Fuel.current().line());
                }
                pending.append(text.charAt(i));
            }
        }
    }

    /** Forgets what was written. */
    public void clear() {
        pending.setLength(0);
        sources.clear();
        muted = 0;
    }

    /** Removes the lines that are complete, or else all. */
    public List<Line> take(boolean all) {
        int end = all || pending.isEmpty() ? pending.length() : pending.lastIndexOf("\n") + 1;
        if (end == 0) {
            return List.of();
        }
        String text = pending.substring(0, end);
        pending.delete(0, end);
        List<Line> lines = new ArrayList<>();
        for (String written : text.split("(?<=\n)")) {
            int source = sources.remove();
            written.lines().forEach(line -> lines.add(new Line(line, source)));
        }
        return lines;
    }
}
