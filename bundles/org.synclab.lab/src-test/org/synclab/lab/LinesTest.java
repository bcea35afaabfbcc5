package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.charts.report.Part;
import org.synclab.charts.report.Story;
import org.synclab.engine.Stepper;
import org.synclab.engine.Watcher;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;

/** Every event knows its line, in whichever file the algorithm stands. Both texts do the same in the same lines. */
class LinesTest {
    private static final String JAVA = """
            import org.synclab.mutex.*; import org.synclab.protocol.*;
            public class Polite extends MutexSite {
              protected void onRequest() {
                ask();
              }
              protected void onMessage(int from, Message message) { switch (message) {
                case Ask() ->
                  send(from, new Yes(java.util.List.of(1)));
                case Yes yes ->
                  enter();
                default -> {} } }
              protected void onRelease() {
                System.out.println("done");
              }
              private void ask() { others().forEach(site -> send(site, new Ask())); }
              record Ask() implements Message {}
              record Yes(java.util.List<Integer> list) implements Message {}
            }
            """;
    private static final String PROTOCOL = """
            // Everybody says yes.
            protocol polite solves "mutex" {
              on request {
                ask()
              }

              on Ask from j {
                send Yes to j }
              on Yes {
                enter() }

              on release {
                print("done")
              } }
            proc ask() { send Ask to others }
            """;
    private static final String IN_JAVA = "algorithm \"mine/Polite.java\"";
    private static final String IN_PROTOCOL = "use \"mine/polite.scenario\" algorithm \"polite\"";

    private final Lab lab = new Lab(Catalog.fromClassPath());

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({IN_JAVA + ", mine/Polite.java", IN_PROTOCOL + ", mine/polite.scenario"})
    void eventsHaveTheLinesOfTheFileThatTheTraceNames(String algorithm, String file) throws IOException {
        Path saved = folder.resolve("run.trace");
        TraceFile.write(
                load(algorithm + " { sites = 2  requests = [1, 0] }").run().trace(), saved);
        Trace trace = TraceFile.read(saved);

        assertThat(trace.origin().placeOf(1).file())
                .isEqualTo(file)
                .isIn(trace.origin().sources().keySet());
        assertThat(trace.events().stream().map(event -> event.kind() + " " + event.line()))
                .containsExactly(
                        "WAIT 3", "SEND 15", "RECEIVE 7", "SEND 8", "RECEIVE 9", "ENTER 10", "LEAVE 12", "PRINT 13");
        assertThat(Story.of(trace).steps().stream().map(Part.Step::text))
                .anyMatch(text ->
                        text.matches("site 2 receives Ask.* \\(line 7 of " + file + "\\); sends Yes.* \\(line 8\\)"));
    }

    @ParameterizedTest
    @CsvSource({IN_JAVA, IN_PROTOCOL})
    void aViolationHasTheLineThatCausedIt(String algorithm) throws IOException {
        Experiment experiment = load(algorithm + " { sites = 2  requests = 1 }");
        Trace trace = experiment
                .check(experiment.checkRequest(), Watcher.NONE)
                .counterexamples()
                .getFirst();

        assertThat(trace.events().getLast())
                .extracting(Event::kind, Event::line)
                .containsExactly(EventKind.VIOLATION, 10);
    }

    @ParameterizedTest
    @CsvSource({IN_JAVA, IN_PROTOCOL})
    void anErrorHasTheLineThatFailed(String algorithm) throws IOException {
        Trace trace = load(
                        algorithm + " { sites = 2 }",
                        "enter()",
                        "print(\"\" + 1 / (sites() - 2))",
                        "enter()",
                        "print(1 / (self - self))")
                .run()
                .trace();

        assertThat(trace.events().getLast())
                .extracting(Event::kind, Event::line)
                .containsExactly(EventKind.VIOLATION, 10);
    }

    @ParameterizedTest
    @CsvSource({IN_JAVA, IN_PROTOCOL})
    void theStepperNamesTheHandler(String algorithm) throws IOException {
        assertThat(afterTheRequest(load(algorithm + " { sites = 2  requests = [1, 0] }")))
                .anyMatch(move -> move.matches("Deliver Ask.* to site 2 \\(handler at line 7\\)"));
    }

    @Test
    void theStepperSaysThatAMessageWouldBeHeldOrLost() throws IOException {
        String scenario = IN_PROTOCOL + " { sites = 3  requests = [1, 0, 0] } at 0 crash 3";

        assertThat(afterTheRequest(load(scenario, "", "", "on Ask from j", "on Ask from j if j == self")))
                .anyMatch(move -> move.endsWith("to site 2 (held, as no handler fits yet)"))
                .anyMatch(move -> move.endsWith("to site 3 (lost, as the receiver is down)"));
    }

    @Test
    void anInstalledAlgorithmHasNoLines() throws IOException {
        assertThat(load("algorithm \"ricart-agrawala\" { sites = 2 }")
                        .run()
                        .trace()
                        .events())
                .isNotEmpty()
                .allMatch(event -> event.line() == 0);
    }

    @Test
    void aBareSiteIsToldTheBaseClassesAtItsLine() {
        assertThatThrownBy(() -> load(IN_JAVA + " { sites = 2 }", "extends MutexSite", "extends Site", "", ""))
                .isInstanceOfSatisfying(
                        ScenarioException.class,
                        refused -> assertThat(refused.diagnostics())
                                .anySatisfy(error -> assertThat(error.render())
                                        .contains("Polite.java:2:", "MutexSite", "NetworkSite", "RpcServer")));
    }

    private static List<String> afterTheRequest(Experiment experiment) {
        Stepper stepper = experiment.stepper(List.of());
        stepper.take(stepper.moves().stream()
                .filter(move -> move.description().contains("request"))
                .findFirst()
                .orElseThrow());
        return stepper.moves().stream().map(Stepper.Move::description).toList();
    }

    private Experiment load(String scenario) throws IOException {
        return load(scenario, "", "", "", "");
    }

    private Experiment load(String scenario, String inJava, String java, String inProtocol, String protocol)
            throws IOException {
        Path mine = Files.createDirectories(folder.resolve("mine"));
        Files.writeString(mine.resolve("Polite.java"), JAVA.replace(inJava, java));
        Files.writeString(mine.resolve("polite.scenario"), PROTOCOL.replace(inProtocol, protocol));
        return lab.load(Files.writeString(folder.resolve("main.scenario"), scenario), Map.of());
    }
}
