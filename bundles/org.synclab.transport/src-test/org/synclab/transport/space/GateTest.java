package org.synclab.transport.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.transport.space.Rig.JOB;
import static org.synclab.transport.space.Rig.job;

import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.space.Snapshot;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.Endpoint;

/** Plays jSpace's side of the wire. The JSON is written with single quotes, for legibility. */
@Timeout(120)
class GateTest {
    private static final String OK = "'status':true,'statusCode':'200','statusMessage':'OK'";
    private static final String BAD = "'status':false,'statusCode':'400','statusMessage':'Bad Request'";

    private final Rig rig = new Rig();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private Endpoint gate;
    private Peer peer;

    @BeforeEach
    void open() throws IOException {
        gate = rig.serve(Rig.SETTINGS.warningTo(log::add).with(new ServerSettings.Gate(Endpoint.loopback(0), false)))
                .gateEndpoint()
                .orElseThrow();
        peer = new Peer();
    }

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    @Test
    void aWaitingGetIsOvertakenByThePutThatSatisfiesIt() throws IOException {
        peer.send("{'messageType':'GET_REQUEST','target':'main','blocking':true,'template':[" + formal("pspace:int")
                + "],'clientSession':7}\r");
        peer.send("{'messageType':'PUT_REQUEST','target':'main','tuple':[" + field("pspace:int", "4")
                + "],'clientSession':'8'}");
        assertThat(List.of(peer.receive(), peer.receive()))
                .containsExactlyInAnyOrder(
                        "{'messageType':'PUT_RESPONSE'," + OK + ",'clientSession':'8'}",
                        "{'messageType':'GET_RESPONSE'," + OK + ",'tuples':[[" + field("pspace:int", "4")
                                + "]],'clientSession':'7'}");
    }

    @Test
    void everyTypeComesBackAsItWasSentAndMatchesOnlyItself() throws IOException {
        Map<String, String> values = new LinkedHashMap<>();
        List.of("pspace:int", "pspace:byte", "java.lang.Short", "java.math.BigInteger")
                .forEach(tag -> values.put(tag, "1"));
        values.put("pspace:long", "9007199254740993");
        values.put("pspace:float", "0.1");
        values.put("pspace:double", "0.1");
        values.put("pspace:char", "'\\u00e9'");
        values.put("pspace:string", "'\\u00e9'");
        values.put("pspace:boolean", "true");
        values.put("pspace:tuple", "[" + field("pspace:long", "1") + "]");
        values.put("pspace:template", "[" + formal("pspace:int") + "]");
        values.put("java.util.ArrayList", "[1,'a',[2.5]]");
        values.put("com.example.Point", "{'x':1}");
        for (Map.Entry<String, String> value : values.entrySet()) {
            put(field(value.getKey(), value.getValue()));
        }
        for (Map.Entry<String, String> value : values.entrySet()) {
            String field = field(value.getKey(), value.getValue());
            assertThat(queryAll(formal(value.getKey()))).isEqualTo("[[" + field + "]]");
            assertThat(queryAll(actual(field))).isEqualTo("[[" + field + "]]");
        }
        assertThat(JsonParser.parseString(queryAll(formal("java.lang.Object"))).getAsJsonArray())
                .hasSize(values.size());
        assertThat(JsonParser.parseString(queryAll(formal("java.lang.Number"))).getAsJsonArray())
                .hasSize(7);
        assertThat(queryAll(actual(field("pspace:long", "1")))).isEqualTo("[]");
        assertThat(queryAll(actual(field("pspace:tuple", "[" + field("pspace:int", "1") + "]"))))
                .isEqualTo("[]");
        put(field("[I", "[1]"));
        assertThat(queryAll(actual(field("[I", "[1]")))).isEqualTo("[]");
    }

    @Test
    void bothKindsOfClientShareTheSpace() throws Exception {
        put(field("pspace:string", "'job'") + "," + field("pspace:int", "1"));
        assertThat(rig.local.inp(Template.of("job", 1))).contains(job(1));

        rig.local.out(Tuple.of(5));
        rig.local.out(Tuple.of(1L << 40));
        rig.local.out(Tuple.of(Double.NaN));
        String large = "[" + field("pspace:long", "1099511627776") + "]";
        assertThat(queryAll(formal("pspace:int"))).isEqualTo("[[" + field("pspace:int", "5") + "]]");
        assertThat(queryAll(formal("pspace:long"))).isEqualTo("[[" + field("pspace:long", "5") + "]," + large + "]");
        assertThat(queryAll(formal("java.lang.Object")))
                .isEqualTo("[[" + field("pspace:int", "5") + "]," + large + "]");
    }

    @Test
    void aRequestWithoutAnIdIsAnsweredAndClosedEvenIfHalfClosed() throws Exception {
        rig.local.out(Tuple.of("c"));
        peer.send("{'messageType':'GET_REQUEST','target':'main','blocking':true,'template':[" + formal("pspace:string")
                + "]}");
        peer.socket.shutdownOutput();
        assertThat(peer.receive())
                .isEqualTo(
                        "{'messageType':'GET_RESPONSE'," + OK + ",'tuples':[[" + field("pspace:string", "'c'") + "]]}");
        assertThat(peer.lines.readLine()).isNull();
        assertThat(rig.local.snapshot(0)).isEqualTo(new Snapshot(List.of(), 0, List.of(), 0, 0));
    }

    @Test
    void aClientThatLeavesWhileWaitingCostsNoTuple() throws Exception {
        peer.send("{'messageType':'GET_REQUEST','target':'main','blocking':true,'template':[" + formal("pspace:string")
                + "," + formal("pspace:int") + "],'clientSession':'0'}");
        rig.awaitWaiters(1);
        peer.socket.close();
        rig.awaitWaiters(0);
        rig.local.out(job(1));
        assertThat(rig.local.readp(JOB)).contains(job(1));
    }

    @Test
    void everyBadRequestIsAnswered() throws IOException {
        List<String> puts = List.of(
                "'target':'nowhere','tuple':[]",
                "'target':'main'",
                "'target':'main','tuple':[1]",
                "'target':'main','tuple':[" + field("pspace:int", "3.7") + "]",
                "'target':'main','tuple':[" + field("pspace:int", "4294967297") + "]",
                "'target':'main','tuple':[" + field("pspace:int", "null") + "]",
                "'target':'main','tuple':[" + field("pspace:nothing", "1") + "]");
        for (String members : puts) {
            peer.send("{'messageType':'PUT_REQUEST'," + members + ",'clientSession':'1'}");
            assertThat(peer.receive()).isEqualTo("{'messageType':'PUT_RESPONSE'," + BAD + ",'clientSession':'1'}");
        }
        List<String> others = List.of(
                "'messageType':'ACK'",
                "'messageType':'GET_REQUEST','target':'nowhere','template':[]",
                "'messageType':'GET_REQUEST','target':'main','template':[" + formal("int") + "]",
                "'messageType':'QUERY_REQUEST','target':'main'");
        for (String members : others) {
            peer.send("{" + members + ",'clientSession':'2'}");
            assertThat(peer.receive()).isEqualTo("{'messageType':'FAILURE'," + BAD + ",'clientSession':'2'}");
        }
        for (String line : List.of("POST / HTTP/1.1", "[".repeat(1000), "x".repeat((1 << 20) + 1))) {
            Peer other = new Peer();
            other.send(line);
            assertThat(other.receive()).isEqualTo("{'messageType':'FAILURE'," + BAD + "}");
        }
        assertThat(rig.local.snapshot(0).tupleCount()).isZero();
        assertThat(log).hasSize(puts.size() + others.size() + 3).allMatch(line -> line.contains("jSpace client at"));
        assertThat(log.getFirst()).contains("'nowhere'", "no space of that name");
        assertThat(log.getLast()).contains("1 MiB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            java.util.HashMap | {} | java.util.Map java.util.AbstractMap | java.util.Collection java.util.TreeMap
            java.util.LinkedList | [] | java.util.List java.util.Deque java.lang.Iterable | java.util.ArrayList a.B
            java.util.ArrayList | [1] | java.util.List java.util.Collection | java.util.Set [Ljava.lang.Object;
            java.util.TreeSet | [] | java.util.Set java.util.SortedSet | java.util.List
            pspace:string | 'a' | java.lang.CharSequence java.lang.Comparable | java.lang.Enum java.lang.Number
            pspace:tuple | [] | java.lang.Iterable java.io.Serializable | pspace:template java.util.List
            [Ljava.lang.String; | [] | [Ljava.lang.Object; [Ljava.lang.Comparable; java.lang.Cloneable | [I [[Ljava.lang.Object;
            [[I | [] | [Ljava.lang.Object; java.io.Serializable | [[Ljava.lang.Object; [[J [I
            [La.Dog; | [] | [Ljava.lang.Object; | [Ljava.lang.String; a.Dog
            a.Colour | 'RED' | java.lang.Enum java.lang.Comparable | pspace:string java.lang.Number
            a.Dog | {} | a.Dog java.lang.Object | java.lang.Enum java.util.List pspace:int
            """)
    void aFormalMatchesByTheSupertypesOfTheJdk(String tag, String json, String supertypes, String others)
            throws IOException {
        put(field(tag, json));
        for (String type : supertypes.split(" ")) {
            assertThat(queryAll(formal(type))).as(type).isEqualTo("[[" + field(tag, json) + "]]");
        }
        for (String type : others.split(" ")) {
            assertThat(queryAll(formal(type))).as(type).isEqualTo("[]");
        }
        assertThat(log).isEmpty();
    }

    @Test
    void collectionsAreEqualAsInJava() throws IOException {
        List<String> fields = List.of(
                field("java.util.LinkedList", "[1,2]"),
                field("java.util.TreeSet", "[1,2]"),
                field("java.util.TreeMap", "{'a':1,'b':2}"));
        for (String each : fields) {
            put(each);
        }
        assertThat(queryAll(actual(field("java.util.ArrayList", "[1.0,2.0]")))).isEqualTo("[[" + fields.get(0) + "]]");
        assertThat(queryAll(actual(field("java.util.ArrayList", "[2,1]")))).isEqualTo("[]");
        assertThat(queryAll(actual(field("java.util.HashSet", "[2,1]")))).isEqualTo("[[" + fields.get(1) + "]]");
        assertThat(queryAll(actual(field("java.util.HashMap", "{'b':2,'a':1}"))))
                .isEqualTo("[[" + fields.get(2) + "]]");
    }

    @Test
    void whatTheGateCannotKnowIsLoggedOnce() throws Exception {
        peer.send("{'messageType':'GET_REQUEST','target':'main','blocking':true,'template':[" + formal("a.Animal")
                + "],'clientSession':'0'}");
        put(field("a.Dog", "{'age':1}"));
        Rig.await(() -> !log.isEmpty());
        assertThat(queryAll(formal("a.Animal"))).isEqualTo("[]");
        assertThat(queryAll(actual(field("a.Dog", "{'age':2}")))).isEqualTo("[]");
        Rig.await(() -> log.size() > 1);
        assertThat(log).hasSize(2);
        assertThat(log.getFirst()).contains("a.Animal does not match the class a.Dog");
        assertThat(log.getLast()).contains("a.Dog", "equals()");
    }

    @Test
    void textInAnotherCharsetIsRefusedAndTheLogSaysWhatToSet() throws IOException {
        put(field("pspace:string", "'ø'"));
        peer.charset = Charset.forName("windows-1252");
        peer.send("{'messageType':'PUT_REQUEST','target':'main','tuple':[" + field("pspace:string", "'ø'")
                + "],'clientSession':'1'}");
        assertThat(peer.receive()).isEqualTo("{'messageType':'PUT_RESPONSE'," + BAD + ",'clientSession':'1'}");
        peer.send("{'messageType':'GET_REQUEST','target':'main','template':[" + actual(field("pspace:string", "'å'"))
                + "],'clientSession':'2'}");
        assertThat(peer.receive()).isEqualTo("{'messageType':'FAILURE'," + BAD + ",'clientSession':'2'}");

        assertThat(log).hasSize(2).allMatch(line -> line.endsWith("-Dfile.encoding=UTF-8"));
        assertThat(rig.local.snapshot(9).tuples()).containsExactly(Tuple.of("ø"));
    }

    private void put(String fields) throws IOException {
        peer.send("{'messageType':'PUT_REQUEST','target':'main','tuple':[" + fields + "],'clientSession':'p'}");
        assertThat(peer.receive()).contains(OK);
    }

    private String queryAll(String entries) throws IOException {
        peer.send("{'messageType':'QUERY_REQUEST','target':'main','all':true,'template':[" + entries
                + "],'clientSession':'q'}");
        return peer.receive().replaceFirst(".*?'tuples':(.*),'clientSession':'q'}", "$1");
    }

    private static String field(String tag, String value) {
        return "{'type':'" + tag + "','value':" + value + "}";
    }

    private static String formal(String tag) {
        return "{'formal':true,'value':'" + tag + "'}";
    }

    private static String actual(String field) {
        return "{'formal':false,'value':" + field + "}";
    }

    private final class Peer {
        private final Socket socket = rig.own(new Socket(gate.host(), gate.port()));
        private final BufferedReader lines =
                new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.US_ASCII));

        private Charset charset = StandardCharsets.UTF_8;

        Peer() throws IOException {}

        void send(String line) throws IOException {
            socket.getOutputStream().write((line.replace('\'', '"') + "\n").getBytes(charset));
        }

        String receive() throws IOException {
            return lines.readLine().replace('"', '\'');
        }
    }
}
