package org.synclab.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.synclab.protocol.LogicalTime.ZERO;

import java.util.HashMap;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Restamping;
import org.synclab.protocol.spi.StampMeter;

class LogicalTimeTest {
    record Log(LogicalTime clock, SortedSet<LogicalTime> queue, Map<LogicalTime, String> notes) {
        static Log at(int time) {
            LogicalTime clock = ZERO.plus(time);
            return new Log(
                    clock,
                    new TreeSet<>(Map.of(clock, 0, clock.next(), 0).keySet()),
                    new HashMap<>(Map.of(clock, "x")));
        }
    }

    @Test
    void risesComparesAndPrints() {
        LogicalTime three = ZERO.next().plus(2);
        assertThat(three).hasToString("3").isEqualTo(ZERO.plus(3)).isGreaterThan(ZERO.next());
        assertThat(three.max(ZERO)).isEqualTo(ZERO.max(three)).isEqualTo(three);
        assertThat(three.min(ZERO)).isEqualTo(ZERO.min(three)).isEqualTo(ZERO);
        assertThatIllegalArgumentException().isThrownBy(() -> three.plus(-1));
    }

    @Test
    void aShiftedValueIsTheOneThatWasMadeLater() {
        Payload shifted = Codec.PLAIN.seal(Log.at(9)).restamped((stamp, time, maker) -> maker.apply(time + 30));
        assertThat(shifted).isEqualTo(Codec.PLAIN.seal(Log.at(39)));
        assertThat(((Log) shifted.open()).notes()).containsEntry(ZERO.plus(39), "x");
    }

    @Test
    void theReachCountsRaisesAndConstants() {
        LogicalTime seven = ZERO.plus(7);
        assertThat(reachOf(lent -> lent.max(ZERO))).isZero();
        assertThat(reachOf(lent -> lent.next().max(lent).plus(2))).isEqualTo(3);
        assertThat(reachOf(lent -> assertThat(lent.equals(seven)).isFalse())).isEqualTo(7);
    }

    private static long reachOf(Consumer<LogicalTime> code) {
        StampMeter meter = new StampMeter();
        Restamping lending = meter::lend;
        LogicalTime lent = (LogicalTime) lending.applyTo(ZERO.plus(100));
        meter.measure(Codec.PLAIN.code(), () -> code.accept(lent));
        return meter.reach();
    }
}
