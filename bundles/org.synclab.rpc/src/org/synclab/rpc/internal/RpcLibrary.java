package org.synclab.rpc.internal;

import java.util.List;
import org.synclab.protocol.AlgorithmLibrary;

/** Lists the built-in remote-call protocol. */
public final class RpcLibrary implements AlgorithmLibrary {
    @Override
    public List<Class<?>> algorithms() {
        return List.of(RemoteCall.class);
    }
}
