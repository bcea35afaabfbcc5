package org.synclab.linda.internal.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.synclab.engine.Journal;
import org.synclab.linda.internal.vm.Fields;
import org.synclab.linda.internal.vm.Need;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Fielded;
import org.synclab.trace.Trace;

/** Turns what the rules do into events. Where none are kept, it costs next to nothing. */
public final class Narrator {
    private final Journal journal;
    private final boolean recording;
    private final Map<Actor, Integer> lifelines = new HashMap<>();
    private final Map<Actor, Integer> spawns = new HashMap<>();

    public Narrator(Journal journal) {
        this.journal = journal;
        this.recording = journal.isRecording();
    }

    /** Records an event at the line where the process is, and returns its index. */
    int tell(Actor process, EventKind kind, int cause, String name, Object text) {
        return recording
                ? journal.event(
                        kind,
                        process.who().isInit() && text instanceof Fields fields
                                ? lifeline(fields.space())
                                : lifeline(process),
                        Event.NONE,
                        cause,
                        process.local().line(),
                        name,
                        text)
                : Event.NONE;
    }

    /** Gives each declared space its lifeline, ahead of those of the processes. */
    void opens(List<String> spaces) {
        spaces.forEach(this::lifeline);
    }

    /** The process is blocked in its operation. */
    public void waits(Actor process) {
        Need need = process.local().need();
        Object text = recording && need instanceof Need.Match match
                ? new Fielded.Operation(match.verb(), match.pattern())
                : need;
        tell(process, EventKind.WAIT, Event.NONE, need.verb(), text);
    }

    public void prints(Actor process, String text, int line) {
        if (recording) {
            journal.event(EventKind.PRINT, lifeline(process), Event.NONE, Event.NONE, line, "print", text);
        }
    }

    void spawns(Actor parent, Actor child) {
        if (recording) {
            int from = lifeline(parent);
            int line = parent.local().line();
            String kind = child.who().routine().name();
            int event = journal.event(
                    EventKind.SPAWN,
                    from,
                    lifeline(child),
                    Event.NONE,
                    line,
                    kind,
                    child.who().name());
            spawns.put(child, event);
        }
    }

    void starts(Actor process) {
        if (recording && !process.who().isInit()) {
            Integer spawn = spawns.remove(process);
            tell(process, EventKind.START, spawn == null ? Event.NONE : spawn, "start", "");
        }
    }

    int ends(Actor process) {
        if (!recording || process.who().isInit()) {
            return Event.NONE;
        }
        int event = journal.event(EventKind.END, lifeline(process), Event.NONE, Event.NONE, 0, "end", "");
        lifelines.remove(process);
        return event;
    }

    private int lifeline(String space) {
        return space.isEmpty() ? 0 : journal.lifeline(Trace.SPACE + space);
    }

    /** Init is no process to a reader, so what it does is shown on the space's own lifeline. */
    private int lifeline(Actor process) {
        if (process.who().isInit()) {
            return 0;
        }
        return lifelines.computeIfAbsent(
                process, unknown -> journal.lifeline(process.who().name()));
    }
}
