package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The Linux archive as on a lab PC: read-only, in a folder with a space in its name, and used by someone not root. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(named = "synclab.product", matches = ".+")
class ArchiveTest {
    private static final String MAIN_JOB = "examples/mutex/ricart-agrawala.scenario";
    private static final String STORED_PLUGIN = "bundles/org.synclab.acceptance/fixtures/chang-roberts-1.0.0.jar";
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    @TempDir
    static Path machine;

    private static Product admin;
    private static Product student;

    @BeforeAll
    static void unpack() throws Exception {
        admin = Product.built(machine);
        admin.exec(Product.ROOT.resolve("releng/package"), "--here", "dist").succeeded();
        Path programs = Files.createDirectory(machine.resolve("lab programs"));
        Path work = Files.createDirectory(machine.resolve("student"));
        admin.exec("tar", "-xzf", machine.resolve("dist").toFile().listFiles()[0], "-C", programs)
                .succeeded();
        admin.exec("chmod", "-R", "a-w", programs).succeeded();
        admin.exec("chmod", "a+rwx", machine, work).succeeded();

        boolean root = admin.exec("id", "-u").lastLine().equals("0");
        List<String> user = root ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups") : List.of();
        Map<String, String> environment = Map.of(
                "HOME",
                work.toString(),
                "SYNCLAB_HOME",
                work.resolve("my data").toString(),
                "JAVA_HOME",
                "",
                "LC_ALL",
                "C");
        student = new Product(programs.resolve("synclab"), work, user, environment);
        student.synclab("examples", "examples").succeeded();
        student.synclab("new", "algorithm", "Mine").succeeded();
    }

    @AfterAll
    static void allowDeleting() throws Exception {
        admin.exec("chmod", "-R", "u+w", machine).succeeded();
    }

    @Test
    void runsTheMainJobOnItsOwnJavaWithNoUserInterface() throws Exception {
        student.exec("cp", MAIN_JOB, "übung 1.scenario").succeeded();
        String report = student.with("SYNCLAB_JAVA_OPTS", "-Xshare:off -Xlog:class+load:file=classes.txt")
                .synclab("run", "übung 1.scenario", "--json", "--trace", "main.trace")
                .succeeded();
        assertThat(report).contains("\"messages\":24");
        assertThat(student.folder().resolve("classes.txt"))
                .content()
                .contains("org.synclab.engine.")
                .doesNotContainPattern(
                        "org\\.(eclipse\\.(swt|ui|jface|e4|core)|synclab\\.(ui|workbench))\\.\\S* source");
        assertThat(student.with("SYNCLAB_JAVA_OPTS", "-XshowSettings:properties")
                        .synclab("--version")
                        .err())
                .contains("java.home = " + student.installation().toRealPath().resolve("runtime"));

        student.synclab("export", "main.trace", "main.html").succeeded();
        assertThat(student.folder().resolve("main.html")).content().contains("<svg");
    }

    @Test
    void everyLibraryComesWithItsLicence() throws IOException {
        Path licences = student.installation().resolve("licences");
        String notices = Files.readString(licences.resolve("THIRD-PARTY.txt"));
        for (String jar : student.installation().resolve("plugins").toFile().list()) {
            if (!jar.startsWith("org.synclab.")) {
                assertThat(notices).containsPattern(jar.replaceFirst("\\.jar$", "") + "\n.*\n  Licence: +\\S");
            }
        }
        assertThat(licences.resolve("texts/EPL-2.0.txt")).content().contains("Eclipse Public License - v 2.0");
        assertThat(student.installation().resolve("runtime/legal/java.base")).isNotEmptyDirectory();
    }

    @Test
    void compilesAStudentsFileAndAPlugin() throws Exception {
        student.synclab("test", "Mine.scenario").succeeded();
        student.synclab("new", "plugin", "mine").succeeded();
        student.synclab(
                        "plugin",
                        "install",
                        student.synclab("plugin", "build", "mine").lastLine())
                .succeeded();
        student.synclab("test", "mine/examples").succeeded();
    }

    @Test
    void worksWithoutTheClassArchiveAsOnOtherPlatforms() throws Exception {
        Path plain = machine.resolve("plain");
        admin.exec("cp", "-R", System.getProperty("synclab.product"), plain).succeeded();
        admin.exec("rm", "-r", plain.resolve("startup")).succeeded();
        Product product = admin.at(plain);
        product.synclab("plugin", "install", Product.ROOT.resolve(STORED_PLUGIN))
                .succeeded();
        assertThat(product.synclab("algorithms").succeeded()).contains("ricart-agrawala", "chang-roberts");
        product.synclab("test", student.folder().resolve("Mine.scenario")).succeeded();
    }

    @Test
    @EnabledForJreRange(minVersion = 25, disabledReason = "an older Java's class archive cannot be moved")
    void startsFromItsClassArchiveWhereverItIsUnpacked() throws Exception {
        student.with("SYNCLAB_JAVA_OPTS", "-Xlog:class+load:file=archived.txt")
                .synclab("run", MAIN_JOB)
                .succeeded();
        assertThat(student.folder().resolve("archived.txt"))
                .content()
                .contains("org.synclab.engine.Simulation source: shared objects file");
    }

    @Test
    void aServerModelFindsTheJarForItsWorkerProcesses() throws Exception {
        assertThat(student.synclab("servers", "--model", "process", "--clients", 1, "--loops", 1, "--json")
                        .succeeded())
                .contains("\"meanMs\"");
    }

    @Test
    void fourCommandsStartAtOnceFromAnEmptyDataFolder() throws Exception {
        Product fresh = student.with("SYNCLAB_HOME", "fresh");
        Callable<String> run = () -> fresh.synclab("run", MAIN_JOB).succeeded();
        try (ExecutorService threads = Executors.newCachedThreadPool()) {
            for (Future<String> report : threads.invokeAll(Collections.nCopies(4, run))) {
                assertThat(report.get()).containsPattern("messages +24");
            }
        }
    }

    @Test
    void javasOwnComplaintsStayOutOfTheReport() throws Exception {
        var refusal = student.with("SYNCLAB_JAVA_OPTS", "-Xmx4").synclab("run", MAIN_JOB, "--json");
        assertThat(refusal.out()).isEmpty();
        assertThat(refusal.err()).contains("heap");
    }

    @Test
    void anUnwritableDataFolderIsNamed() throws Exception {
        Product stuck = student.with(
                "SYNCLAB_HOME", student.installation().resolve("data").toString());
        assertThat(stuck.synclab("--version").refused()).contains("synclab/data", "SYNCLAB_HOME");
    }

    @Test
    void theWindowRunsTheMainJobAndAStudentsFile() throws Exception {
        List<Process> started = new ArrayList<>();
        try {
            started.add(student.command(
                            "Xvfb", "-displayfd", 1, "-screen", 0, "1366x768x24", "-nolisten", "tcp", "-noreset")
                    .redirectError(Redirect.DISCARD)
                    .start());
            Product desktop = student.with(
                    "DISPLAY", ":" + started.getFirst().inputReader().readLine());
            started.add(quietly(desktop.command("openbox")));
            assertThat(runInWindow(desktop, MAIN_JOB, "window.trace")).contains("\"messages\":24");
            assertThat(runInWindow(desktop, "Mine.scenario", "mine.trace")).contains("\"entries\":6");
        } finally {
            started.reversed().forEach(Process::destroy);
        }
    }

    /** Presses Run and Save Trace, and returns what a replay of the saved trace reports. */
    private static String runInWindow(Product desktop, String scenario, String name) throws Exception {
        Path trace = desktop.folder().resolve(name);
        Process window = quietly(desktop.command(desktop.installation().resolve("synclab"), scenario));
        try {
            // From outside, nothing shows when the window is ready for keys, so they are pressed until they work.
            await(window, () -> {
                desktop.exec("xdotool", "key", "F5", "sleep", 2, "key", "ctrl+shift+t", "sleep", 2);
                return desktop.exec("xdotool", "getactivewindow", "getwindowname")
                        .out()
                        .startsWith("Save");
            });
            await(window, () -> {
                desktop.exec("xdotool", "key", "ctrl+a", "type", trace);
                desktop.exec("xdotool", "sleep", 0.5, "key", "Return", "sleep", 2);
                return Files.exists(trace);
            });
        } finally {
            window.destroyForcibly().waitFor(1, TimeUnit.MINUTES);
        }
        return desktop.synclab("replay", trace, "--against", scenario, "--json").succeeded();
    }

    private static void await(Process window, Callable<Boolean> attempt) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!attempt.call()) {
            assertThat(window.isAlive() && Instant.now().isBefore(deadline))
                    .as("the window responds; its output: %s", Files.readString(machine.resolve("desktop.log")))
                    .isTrue();
        }
    }

    private static Process quietly(ProcessBuilder command) throws IOException {
        return command.redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(machine.resolve("desktop.log").toFile()))
                .start();
    }
}
