package org.synclab.servers.internal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.synclab.servers.Work;

/** A worker process. It reads a duration per line, and prints {@link #IDLE} whenever it is ready for the next. */
public final class WorkerMain {
    static final String IDLE = "idle";

    private WorkerMain() {}

    /** The only argument is the name of a {@link Work}. */
    public static void main(String[] arguments) throws InterruptedException {
        CallingThread worker = new CallingThread(Work.valueOf(arguments[0]));
        BlockingQueue<Integer> jobs = new LinkedBlockingQueue<>();
        new Thread(() -> readUntilOrphaned(jobs)).start();
        worker.perform(0); // loads the classes before the first job is timed
        while (true) {
            System.out.println(IDLE);
            worker.perform(jobs.take());
        }
    }

    /** Standard input ends when the parent dies, however it dies; this thread sees that even during a job. */
    private static void readUntilOrphaned(BlockingQueue<Integer> jobs) {
        try (BufferedReader parent = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII))) {
            for (String line = parent.readLine(); line != null; line = parent.readLine()) {
                jobs.add(Integer.valueOf(line));
            }
        } catch (IOException e) {
            System.err.println("lost the server: " + e.getMessage());
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
