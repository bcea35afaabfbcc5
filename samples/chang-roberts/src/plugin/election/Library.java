package plugin.election;

import java.util.List;
import org.synclab.protocol.AlgorithmLibrary;

/** Tells SyncLab what this plugin brings. */
public final class Library implements AlgorithmLibrary {
    @Override
    public List<Class<?>> algorithms() {
        return List.of(ChangRoberts.class);
    }

    @Override
    public List<String> examples() {
        return List.of("/examples/chang-roberts.scenario");
    }
}
