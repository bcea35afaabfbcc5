package org.synclab.protocol.spi;

import java.util.List;
import java.util.Set;
import org.synclab.protocol.Cue;
import org.synclab.protocol.Options;

/**
 * What sites and referees know of the scenario.
 *
 * @param options the algorithm's options
 * @param script the timeline's lines with the kind's own verbs
 * @param names the scenario's names for the sites, or none
 * @param untracked the costly figures that nobody asked for
 */
public record Setting(Options options, List<Cue> script, List<String> names, Set<String> untracked) {}
