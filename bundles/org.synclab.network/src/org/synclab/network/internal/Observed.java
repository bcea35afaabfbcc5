package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.NetworkSight;
import org.synclab.network.Role;

/** The variables that a check's properties read. */
final class Observed {
    private final Net net;
    private final int[][] indexes;

    Observed(Net net, NetworkSight sight) {
        this.net = net;
        indexes = new int[net.machines.length][0];
        for (int site = 1; site < indexes.length; site++) {
            List<Role.Variable> variables = net.protocol.role(site).variables();
            indexes[site] = IntStream.range(0, variables.size())
                    .filter(i -> sight.variables().contains(variables.get(i).name()))
                    .toArray();
        }
    }

    boolean isAnyAt(int site) {
        return indexes[site].length > 0;
    }

    /** Their values in one of the site's states. */
    List<@Nullable Object> in(int site, int state) {

        List<@Nullable Object> values = new ArrayList<>(indexes[site].length);
        for (int index : indexes[site]) {
            values.add(net.machines[site].variable(state, index));
        }

        return values;
    }
}
