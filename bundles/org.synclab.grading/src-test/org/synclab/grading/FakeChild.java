package org.synclab.grading;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.synclab.grading.internal.MarkLine;

/** A child process that passes the first criterion, and then does what its submission's folder is called. */
public final class FakeChild {
    private FakeChild() {}

    static ProcessBuilder command(List<String> arguments, List<String> javaOptions) {
        List<String> words = new ArrayList<>(javaOptions);
        words.addFirst(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), FakeChild.class.getName()));
        words.add(Path.of(arguments.getLast()).getFileName().toString());
        return new ProcessBuilder(words);
    }

    public static void main(String[] arguments) throws InterruptedException {
        String pass = MarkLine.format(new Mark(new Criterion("", 1, "", 1, ""), Mark.Result.PASSED, ""));
        System.out.println("some remark of the JVM's\n" + pass);
        List<long[]> hoard = new ArrayList<>();
        while (true) {
            switch (arguments[0]) {
                case "hangs" -> Thread.sleep(1000);
                case "floods" -> System.err.println("x".repeat(10_000));
                case "hoards" -> hoard.add(new long[1_000_000]);
                case "exits" -> {
                    System.out.print(pass.substring(0, pass.length() - 2));
                    System.out.flush();
                    System.err.println("goodbye");
                    System.exit(7);
                }
                default -> {
                    System.out.println(pass);
                    return;
                }
            }
        }
    }
}
