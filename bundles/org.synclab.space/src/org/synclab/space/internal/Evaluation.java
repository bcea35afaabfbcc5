package org.synclab.space.internal;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;

/** Linda's {@code eval}: computes a tuple's fields side by side, then adds it. */
public final class Evaluation {
    private Evaluation() {}

    /** Starts the computation; the plain fields are checked and copied before this returns. */
    public static Future<Tuple> start(TupleSpace space, Object[] fields) {
        Object[] values = new Object[fields.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields[i] instanceof Callable<?> ? fields[i] : Fields.freeze(fields[i]);
        }
        FutureTask<Tuple> result = new FutureTask<>(() -> {
            compute(values);
            Tuple tuple = Tuple.of(values);
            space.out(tuple);
            return tuple;
        });
        Thread.ofVirtual().name("eval").start(result);
        return result;
    }

    private static void compute(Object[] values) throws Exception {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            CompletionService<Object> finished = new ExecutorCompletionService<>(threads);
            int started = 0;
            for (int i = 0; i < values.length; i++) {
                if (values[i] instanceof Callable<?> field) {
                    int index = i;
                    finished.submit(() -> {
                        values[index] = Fields.freeze(field.call());
                        return field;
                    });
                    started++;
                }
            }
            try {
                for (int i = 0; i < started; i++) {
                    finished.take().get();
                }
            } catch (ExecutionException e) {
                throw e.getCause() instanceof Exception cause ? cause : e;
            } finally {
                threads.shutdownNow();
            }
        }
    }
}
