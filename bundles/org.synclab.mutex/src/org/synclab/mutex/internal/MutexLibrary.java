package org.synclab.mutex.internal;

import java.util.List;
import org.synclab.protocol.AlgorithmLibrary;

/** Lists the built-in mutual-exclusion algorithms. */
public final class MutexLibrary implements AlgorithmLibrary {
    @Override
    public List<Class<?>> algorithms() {
        return List.of(RicartAgrawala.class);
    }
}
