package org.synclab.transport.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.transport.space.Rig.JOB;
import static org.synclab.transport.space.Rig.job;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.space.Formal;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.Endpoint;
import org.synclab.transport.internal.gospace.Recorded;

/** Plays goSpace's side of the wire, with bytes from Go's own encoder. */
@Timeout(120)
class GoGateTest {
    private static final ServerSettings.Gate ANY_PORT = new ServerSettings.Gate(Endpoint.loopback(0), false);

    private final Rig rig = new Rig();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final ServerSettings settings =
            Rig.SETTINGS.warningTo(log::add).with(ANY_PORT).withGoGate(ANY_PORT);
    private SpaceServer server;

    @BeforeEach
    void open() throws IOException {
        server = rig.own(SpaceServer.start(settings, Map.of("main", rig.local)));
    }

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    @Test
    void everyOperationIsAnsweredAsGoSpaceWould() throws IOException {
        play(recorded("operations"));
        assertThat(log).isEmpty();
    }

    @Test
    void everyTypeComesBackAsItWasSentAndMatchesOnlyItselfAlsoAfterARestart(@TempDir Path data) throws IOException {
        List<Recorded> all = recorded("types");
        int puts = (int)
                all.stream().takeWhile(each -> each.operation().equals("PUT")).count();
        server = rig.own(SpaceServer.startDurable(settings, List.of("main"), data));
        play(all.subList(0, puts));
        server.close();
        server = rig.own(SpaceServer.startDurable(settings, List.of("main"), data));
        play(all.subList(puts, all.size()));
        Template mixed = Template.of(List.of(1, 1, Tuple.of(), Tuple.of("in")));
        assertThat(rig.connect(server.endpoint()).readp(mixed)).isPresent();
    }

    @Test
    void allKindsOfClientShareTheSpace() throws Exception {
        rig.local.out(Tuple.of(5).labelled(List.of("pspace:long")));
        rig.local.out(Tuple.of(500).labelled(List.of("go:int\nno gob")));
        rig.local.out(Tuple.of(List.of(1, 2), Tuple.of(2.5, List.of(true))));
        play(recorded("shared"));
        assertThat(rig.local.readp(Template.of("go", 7, 0.1, Formal.TUPLE)))
                .contains(Tuple.of("go", 7, 0.1, Tuple.of("a", 0.0, Tuple.of(), Tuple.of())));

        String any = "{'formal':true,'value':'java.lang.Object'}";
        String query = "{'messageType':'QUERY_REQUEST','target':'main','template':["
                + String.join(",", any, any, any, any) + "]}\n";
        Socket jSpace = send(
                server.gateEndpoint().orElseThrow(), query.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        assertThat(jSpace.getInputStream().readAllBytes())
                .asString(StandardCharsets.UTF_8)
                .contains("{\"type\":\"pspace:int\",\"value\":7}")
                .doesNotContain("go:");
    }

    @Test
    void aClientThatLeavesWhileWaitingCostsNoTuple() throws Exception {
        Recorded get = recorded("waiting").getFirst();
        Socket leaving = send(get.request());
        rig.awaitWaiters(1);
        Socket staying = send(new byte[0]);
        staying.setTcpNoDelay(true);
        for (byte each : get.request()) {
            staying.getOutputStream().write(each);
        }
        rig.awaitWaiters(2);
        leaving.close();
        rig.awaitWaiters(1);

        rig.local.out(job(1));
        assertThat(Recorded.meaning(staying.getInputStream().readAllBytes())).isEqualTo(Recorded.meaning(get.reply()));
        assertThat(rig.local.readp(JOB)).isEmpty();
    }

    @Test
    void everyRefusalIsLoggedWithItsCause() throws IOException {
        play(recorded("refused"));
        for (String hex : List.of("fd200000", "80", "03020001")) {
            assertThat(send(HexFormat.of().parseHex(hex)).getInputStream().read())
                    .isEqualTo(-1);
        }
        List<String> causes = List.of("UTF-8", "UTF-8", "UTF-8", "aggregation", "1 MiB", "gob encoding", "no request");
        assertThat(log).zipSatisfy(causes, (line, cause) -> assertThat(line).contains("goSpace client", cause));
        assertThat(rig.local.snapshot(0).tupleCount()).isZero();
    }

    private static List<Recorded> recorded(String group) throws IOException {
        return Recorded.all().stream()
                .filter(each -> each.group().equals(group))
                .toList();
    }

    private void play(List<Recorded> exchanges) throws IOException {
        assertThat(exchanges).isNotEmpty();
        for (Recorded each : exchanges) {
            assertThat(Recorded.meaning(send(each.request()).getInputStream().readAllBytes()))
                    .as("%s, number %d", each.operation(), exchanges.indexOf(each))
                    .isEqualTo(Recorded.meaning(each.reply()));
        }
    }

    private Socket send(byte[] request) throws IOException {
        return send(server.goGateEndpoint().orElseThrow(), request);
    }

    private Socket send(Endpoint gate, byte[] request) throws IOException {
        Socket socket = rig.own(new Socket(gate.host(), gate.port()));
        socket.getOutputStream().write(request);
        return socket;
    }
}
