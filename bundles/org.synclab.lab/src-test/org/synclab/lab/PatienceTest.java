package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Watcher;

class PatienceTest {
    @Test
    void workThatNeverLooksAtItsWatcherIsLeftBehind() {
        CompletableFuture<String> never = new CompletableFuture<>();
        assertThatThrownBy(() -> new Patience(Watcher.NONE, Duration.ZERO).await(never::join))
                .isInstanceOf(Patience.Exhausted.class)
                .hasMessageStartingWith("it reached the time limit");
        never.complete("");
    }

    @Test
    void workThatStopsLateStillReports() throws InterruptedException {
        Patience patience = new Patience(Watcher.NONE, Duration.ZERO);
        assertThat(patience.await(() -> {
                    Thread.sleep(250);
                    return patience.isCancelled();
                }))
                .isTrue();
    }

    @Test
    void whatTheWorkThrowsIsPassedOn() {
        IOException failure = new IOException();
        assertThatThrownBy(() -> new Patience(Watcher.NONE, null).await(() -> {
                    throw failure;
                }))
                .isSameAs(failure);
    }
}
