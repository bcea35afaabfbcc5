package org.synclab.rpc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.rpc.internal.RpcLibrary;
import org.synclab.testkit.TestKit;
import org.synclab.trace.EventKind;
import org.synclab.trace.Trace;

/** The referee judges any client and server, and the built-in pair keeps its promises under mixed faults. */
class RemoteCallsTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath().with(Homemade.class));
    private static final TestKit KIT = TestKit.of(new RpcLibrary(), () -> List.of(Homemade.class));

    @Algorithm(
            id = "homemade",
            roles = {TrustingClient.class, LoggingServer.class})
    @Option(
            name = "server",
            choices = {"logs", "joins", "lies", "forges"},
            byDefault = "\"logs\"",
            description = "How it serves.")
    static final class Homemade {}

    record Request(Call call) implements Message {}

    record Reply(int result) implements Message {}

    /** Takes any reply for the answer to its current call. */
    static final class TrustingClient extends RpcClient {
        @Override
        protected void onCall(Call call) {
            send(SERVER, new Request(call));
            setTimer("again", 50);
        }

        @Override
        protected void onMessage(int from, Message message) {
            if (isCalling()) {
                cancelTimer("again");
                cancelTimer("enough");
                complete(((Reply) message).result());
            }
        }

        @Override
        protected void onTimer(String name) {
            if (name.equals("again")) {
                send(SERVER, new Request(call()));
                setTimer("enough", 50);
            } else {
                giveUp();
            }
        }
    }

    /** Executes and then logs, in one handler. */
    static final class LoggingServer extends RpcServer {
        @Override
        protected void onMessage(int from, Message message) {
            Call call = ((Request) message).call();
            String key = call.toString();
            if (stored(key, 0) == 0) {
                switch (options().text("server")) {
                    case "joins" -> executeAndStore(call, key, result -> result);
                    case "lies" -> store(key, execute(call) + 1);
                    case "forges" -> execute(new Call(call.client(), call.number() + 1, 0));
                    default -> store(key, execute(call));
                }
            }
            send(from, new Reply(stored(key, 0)));
        }
    }

    @Test
    void executingAndThenLoggingInOneHandlerRunsACallTwice() {
        KIT.assertPasses("""
                param SERVER = "logs"
                param LOG = "after"
                algorithm "homemade" { server = SERVER  log = LOG }
                at 1 crash 1
                at 2 restart 1
                expect check: violated(atMostOnce)
                expect check with SERVER = "joins", LOG = "atomic": not violation and max(executions) == 1
                expect run "Only the scenario grants transactions" with SERVER = "joins": violation and executions == 0
                """);
    }

    @Test
    void madeUpCallsAndRepliesAreCaught() {
        KIT.assertPasses("""
                param SERVER = "logs"
                param CALLS = 1
                algorithm "homemade" { server = SERVER  calls = CALLS }
                expect check: not violation and max(wrongReplies) == 0
                expect check "A late reply is taken for the next call's" with CALLS = 2: violated(genuine)
                expect run with SERVER = "lies": wrongReplies == 1
                expect run with SERVER = "forges": violated(genuine) and executions == 0
                """);
    }

    @Test
    void eventsNameTheirCall() {
        Trace trace = LAB.load("""
                algorithm "rpc" { semantics = "at-least-once" }
                at 0 drop "Reply"
                """).run().trace();
        assertThat(IntStream.range(0, trace.events().size())
                        .mapToObj(trace.events()::get)
                        .filter(event -> event.kind() == EventKind.NOTE)
                        .map(event -> event.name() + " / " + event.text()))
                .containsExactly(
                        "execute / client 1 call 1: counter becomes 1",
                        "retry / client 1 call 1: sent again",
                        "execute / client 1 call 1: counter becomes 2",
                        "repeat / client 1 call 1: has run before",
                        "wrong reply / client 1 call 1: 2 is the wrong result");
    }

    @ParameterizedTest
    @ValueSource(strings = {"counter", "clock", "read-next", "read-at", "set-if"})
    void anAtomicLogSurvivesEveryFaultAtOnce(String service) {
        KIT.assertPasses("""
                param CLIENTS = 1
                param CALLS = 2
                algorithm "rpc" { service = "%s"  log = "atomic"  clients = CLIENTS  calls = CALLS  tries = 2 }
                network { fifo = false  loss = 0.2  duplicate = 0.2  delay = 1..40  faults = 1 }
                at 100 crash 1
                at 160 restart 1
                expect run with CLIENTS = 3, CALLS = 20 seeds 1..10:
                  not violation and not deadlock and wrongReplies == 0 and replies > 0 and replies + failures == 60
                expect check: not violation and not deadlock and max(wrongReplies) == 0
                """.formatted(service));
    }

    @Test
    void aRestartedClientGoesOnWithItsNextCall() {
        KIT.assertPasses("""
                algorithm "rpc" { calls = 2 }
                network { delay = 5 }
                at 7 crash 2
                at 8 restart 2
                expect run: executions == 2 and failures == 1 and replies == 1 and wrongReplies == 0
                expect check: not violation and not deadlock and max(wrongReplies) == 0
                """);
    }

    @Test
    void theHighestSurvivorIsElectedAndARestartedServerFollowsIt() {
        KIT.assertPasses("""
                algorithm "rpc" { semantics = "at-least-once"  backups = 3  clients = 2  calls = 20  tries = 5 }
                at 0 crash 4
                at 30 crash 1
                at 300 restart 1
                expect run seeds 1..20: replies == 40 and (forall s in 1..3: site(s).leader == 3)
                """);
    }

    @Test
    void refusingInDoubtIsSafeEvenWithTwoServersAtOnce() {
        KIT.assertPasses("""
                algorithm "rpc" { backups = 1  calls = 2  tries = 2  doubt = "refuse" }
                at 0 cut 1 -> 2
                at 0 cut 2 -> 1
                expect check: not violation and not deadlock and possible(site(1).leader == 1 and site(2).leader == 2)
                """);
    }

    @Test
    void onlyAnElectionAssumesThatThereIsNoPartition() {
        assertThat(LAB.load("algorithm \"rpc\" { backups = 1 } at 0 partition [1], [2, 3]")
                        .warnings())
                .hasSize(1);
        assertThat(LAB.load("algorithm \"rpc\" {} at 0 partition [1], [2]").warnings())
                .isEmpty();
    }
}
