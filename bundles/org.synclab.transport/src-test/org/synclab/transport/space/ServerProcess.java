package org.synclab.transport.space;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.synclab.transport.Endpoint;

/** A durable server in a process of its own, so that it can be killed or given a small disk. */
final class ServerProcess implements AutoCloseable {
    final Endpoint endpoint;
    private final Process process;

    /** Starts one; the prefix is a command that runs the rest of its arguments. */
    ServerProcess(Path data, String... prefix) throws IOException {
        List<String> command = new ArrayList<>(List.of(prefix));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of(ServerProcess.class.getName(), data.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        process = builder.start();
        StringBuilder output = new StringBuilder();
        BufferedReader lines = process.inputReader();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.startsWith("127.0.0.1:")) {
                endpoint = Endpoint.parse(line);
                return;
            }
            output.append(line).append('\n');
        }
        throw new IOException("the server did not start:\n" + output);
    }

    public static void main(String[] arguments) throws IOException {
        ServerSettings settings = Rig.SETTINGS.warningTo(warning -> {});
        try (SpaceServer server = SpaceServer.startDurable(settings, List.of("main"), Path.of(arguments[0]))) {
            System.out.println(server.endpoint());
            // Ends with its parent.
            System.in.read();
        }
    }

    /** Kills it without warning. */
    @Override
    public void close() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }
}
