package org.synclab.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.equinox.launcher.Main;

/** Opens the workbench, with all that Eclipse writes kept in the data folder. */
public final class WorkbenchLauncher {
    private static final int RESTART = 23;
    private static final int RELAUNCH = 24;

    private WorkbenchLauncher() {}

    public static void main(String[] files) {
        System.exit(run(files));
    }

    private static int run(String[] files) {
        DataFolder data = DataFolder.current();
        try {
            Path cache = data.prepare(Installation.current().buildId());
            UpdateArea area = new UpdateArea(cache);
            if (Slot.claim(cache)) {
                area.reset();
            }
            List<String> args = new ArrayList<>(List.of(
                    "-nosplash",
                    "-configuration",
                    Files.createDirectories(area.configuration()).toString(),
                    "-data",
                    data.folder().resolve("workspace").toString()));
            for (String file : files) {
                if (!Files.isRegularFile(Path.of(file))) {
                    System.err.println(file + ": error: there is no such file");
                    return 2;
                }
                args.add(Path.of(file).toAbsolutePath().toString());
            }
            int status = new Main().run(args.toArray(String[]::new));
            return status == RESTART || status == RELAUNCH ? restart() : status;
        } catch (IOException e) {
            return data.refuse(e);
        }
    }

    /** What Eclipse's native launcher would do. */
    private static int restart() throws IOException {
        Slot.releaseAll();
        new ProcessBuilder(System.getProperty("synclab.launcher")).inheritIO().start();
        return 0;
    }
}
