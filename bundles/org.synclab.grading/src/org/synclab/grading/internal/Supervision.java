package org.synclab.grading.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.synclab.grading.Grader;
import org.synclab.grading.Quota;

/** Runs one child process within its limits, and leaves nothing of it behind. */
public final class Supervision {
    private static final int MAX_OUTPUT = 64 << 20;
    private static final int MAX_COMPLAINTS = 1 << 20;
    private static final int MAX_QUOTE = 200;

    private final Process process;
    private final Quota limits;
    private volatile boolean flooded;

    /**
     * What became of a process.
     *
     * @param output what it printed on standard output
     * @param ending why it ended, for the case that it had not finished its work
     */
    public record Outcome(String output, String ending) {}

    private Supervision(Process process, Quota limits) {
        this.process = process;
        this.limits = limits;
    }

    /** Starts the process and waits for its end. */
    public static Outcome run(ProcessBuilder command, Quota limits) throws IOException, InterruptedException {
        Supervision supervision = new Supervision(command.start(), limits);
        try {
            return supervision.await();
        } finally {
            supervision.kill();
        }
    }

    private Outcome await() throws InterruptedException {
        CompletableFuture<String> output = collect(process.getInputStream(), MAX_OUTPUT);
        CompletableFuture<String> complaints = collect(process.getErrorStream(), MAX_COMPLAINTS);
        output.thenRun(this::endInput);
        boolean inTime = process.waitFor(limits.timeout().toMillis(), TimeUnit.MILLISECONDS);
        kill();
        if (process.exitValue() == Grader.STATUS_AFTER_CTRL_C) {
            throw new InterruptedException(); // the terminal signals the children too, and that is no student's fault
        }
        return new Outcome(output.join(), ending(inTime, output.join(), complaints.join()));
    }

    private void endInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException gone) {
            kill();
        }
    }

    private String ending(boolean inTime, String output, String complaints) {
        if (flooded) {
            return "stopped, because it flooded its output";
        } else if (!inTime) {
            BigDecimal seconds = BigDecimal.valueOf(limits.timeout().toMillis(), 3);
            return "stopped at the time limit of "
                    + seconds.stripTrailingZeros().toPlainString() + " s";
        } else if (output.contains("OutOfMemoryError") || complaints.contains("OutOfMemoryError")) {
            return "stopped at the memory limit of " + limits.memoryMb() + " MB";
        }
        // A JVM that cannot start says why on standard output.
        return "ended early with status " + process.exitValue()
                + Stream.concat(complaints.lines(), output.lines())
                        .filter(line -> !line.isBlank() && !line.startsWith(MarkLine.PREFIX))
                        .findFirst()
                        .map(line -> ": " + line.substring(0, Math.min(line.length(), MAX_QUOTE)))
                        .orElse("");
    }

    private CompletableFuture<String> collect(InputStream stream, int limit) {
        return CompletableFuture.supplyAsync(
                () -> read(stream, limit), task -> Thread.ofPlatform().daemon().start(task));
    }

    private String read(InputStream stream, int limit) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        try (stream) {
            for (int count = stream.read(chunk); count >= 0 && !flooded; count = stream.read(chunk)) {
                text.write(chunk, 0, count);
                if (text.size() > limit) {
                    flooded = true;
                    kill();
                }
            }
        } catch (IOException e) {
            kill(); // nobody hears it any more; what it has said still counts
        }
        return text.toString(StandardCharsets.UTF_8);
    }

    /** The launcher is a script, so the JVM may be a grandchild. Killing by handle leaves the pipes open to be read. */
    private void kill() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }
}
