package org.synclab.transport.internal.pspaces;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GateFuzzTest {
    private static final String FIELDS = "{'type':'pspace:int','value':1},{'type':'pspace:float','value':1.5},"
            + "{'type':'pspace:tuple','value':[{'type':'pspace:char','value':'c'}]},"
            + "{'type':'java.util.ArrayList','value':[1,true,'a']},{'type':'a.B','value':{'x':[1]}}";
    private static final List<String> SAMPLES = List.of(
            "{'messageType':'PUT_REQUEST','target':'s','tuple':[" + FIELDS + "],'clientSession':'0'}",
            "{'messageType':'GET_REQUEST','target':'s','blocking':true,'all':false,'template':[{'formal':true,"
                    + "'value':'pspace:int'},{'formal':false,'value':{'type':'pspace:long','value':7}}],'clientSession':1}");
    private static final List<String> PIECES = List.of(
            "null",
            "[]",
            "{}",
            "1e999999999",
            "-0",
            "1.5",
            "'NaN'",
            "'\\ud800'",
            "[[1,2],null]",
            "true",
            "''",
            "99999999999999999999");

    @Test
    void anyLineIsARequestThatCanBeAnsweredOrABadOne() {
        Random random = new Random(1);
        Map<Class<?>, Integer> kinds = new HashMap<>();
        for (int i = 0; i < 10_000; i++) {
            GateRequest request = GateRequest.parse(Unpooled.copiedBuffer(
                    mutate(SAMPLES.get(i % 2), random).replace('\'', '"'), StandardCharsets.UTF_8));
            kinds.merge(request.getClass(), 1, Integer::sum);
            if (request instanceof GateRequest.Put put) {
                assertThat(JsonTuples.read(JsonTuples.write(put.tuple(), List.of())))
                        .isEqualTo(put.tuple());
            }
        }
        assertThat(kinds.values())
                .hasSize(3)
                .allSatisfy(count -> assertThat(count).isGreaterThan(100));
    }

    /** Damages one character, or puts another value in the place of one. */
    private static String mutate(String line, Random random) {
        int at = random.nextInt(line.length());
        int colon = line.indexOf("':", at);
        if (colon < 0 || random.nextBoolean()) {
            return line.substring(0, at) + (char) random.nextInt(256) + line.substring(at + random.nextInt(2));
        }
        String piece = PIECES.get(random.nextInt(PIECES.size()));
        return line.substring(0, colon + 2) + piece + ",'was':" + line.substring(colon + 2);
    }
}
