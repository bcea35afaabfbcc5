package org.synclab.servers.internal;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.synclab.servers.Work;

/** The server's handle on a {@link WorkerMain}: a bare JVM with only this bundle on its class path. */
public final class WorkerProcess implements Worker {
    private final Process process;
    private boolean ready;

    WorkerProcess(Work work) throws IOException {
        process = new ProcessBuilder(command(work)).redirectErrorStream(true).start();
    }

    /** Returns once the process has started up. */
    public void awaitReady() throws IOException {
        if (!ready) {
            awaitIdle();
            ready = true;
        }
    }

    @Override
    public void perform(int millis) throws IOException {
        awaitReady();
        send(process.outputWriter(StandardCharsets.US_ASCII), millis);
        awaitIdle();
    }

    @Override
    public long id() {
        return process.pid();
    }

    /** Ends the process, even in the middle of a job, without waiting for it. */
    public void stop() {
        process.destroyForcibly();
    }

    void awaitExit() {
        process.onExit().join();
    }

    private static void send(Writer worker, int millis) throws IOException {
        worker.write(millis + "\n");
        worker.flush();
    }

    private void awaitIdle() throws IOException {
        awaitIdle(process.inputReader(StandardCharsets.UTF_8));
    }

    /** The JVM may print lines of its own; they matter only as the reason for an early end. */
    private static void awaitIdle(BufferedReader worker) throws IOException {
        StringBuilder complaint = new StringBuilder("a worker process ended early");
        for (String line = worker.readLine(); line != null; line = worker.readLine()) {
            if (line.equals(WorkerMain.IDLE)) {
                return;
            }
            complaint.append('\n').append(line);
        }
        throw new IOException(complaint.toString());
    }

    static List<String> command(Work work) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                classPath(),
                WorkerMain.class.getName(),
                work.name());
    }

    /** Equinox leaves the path in this URL as it is, while a plain class path escapes it. */
    private static String classPath() {
        String path = WorkerMain.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath();
        File verbatim = new File(path);
        return verbatim.exists()
                ? verbatim.getPath()
                : new File(URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8)).getPath();
    }
}
