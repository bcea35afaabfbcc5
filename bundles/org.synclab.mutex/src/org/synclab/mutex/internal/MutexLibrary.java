package org.synclab.mutex.internal;

import java.util.List;
import org.synclab.protocol.AlgorithmLibrary;

/** Lists the built-in mutual-exclusion algorithms, in teaching order. */
public final class MutexLibrary implements AlgorithmLibrary {
    @Override
    public List<Class<?>> algorithms() {
        return List.of(
                RicartAgrawala.class,
                KMutex.class,
                KMutexNaive.class,
                CarvalhoRoucairol.class,
                CarvalhoRoucairolNaive.class,
                Maekawa.class,
                MaekawaTextbook.class,
                MaekawaNaive.class,
                NaimiTrehel.class,
                Lamport.class,
                SuzukiKasami.class,
                RaymondTree.class,
                Central.class);
    }
}
