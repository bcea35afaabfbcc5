/**
 * Remote calls as a kind of problem. An algorithm names an {@link org.synclab.rpc.RpcClient} and an
 * {@link org.synclab.rpc.RpcServer} as its {@linkplain org.synclab.protocol.Algorithm#roles roles}.
 */
@NonNullByDefault
package org.synclab.rpc;

import org.eclipse.jdt.annotation.NonNullByDefault;
