package org.synclab.live.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** A run and a worker on a clock that the test turns. */
class HeartbeatTest {
    private final List<Object> heard = new ArrayList<>();
    private final EmbeddedChannel run = open();
    private final EmbeddedChannel worker = open();

    private EmbeddedChannel open() {
        EmbeddedChannel channel = new EmbeddedChannel();
        channel.freezeTime();
        NoteFrames.receive(channel, heard::add, () -> heard.add("closed"));
        return channel;
    }

    private void pass(int seconds, boolean connected) {
        for (int second = 0; second < seconds; second++) {
            for (EmbeddedChannel end : List.of(run, worker)) {
                end.advanceTimeBy(1, TimeUnit.SECONDS);
                end.runPendingTasks();
                while (connected && end.readOutbound() instanceof Object frame) {
                    (end == run ? worker : run).writeInbound(frame);
                }
            }
        }
    }

    @Test
    void aQuietConnectionLastsAndADeadOneEnds() {
        pass(300, true);
        pass(20, false);
        assertThat(heard).isEmpty();

        pass(11, false);
        assertThat(heard).containsExactly("closed", "closed");
    }
}
