package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.Verbs;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Restamping;
import org.synclab.protocol.spi.Urgency;

/**
 * All of a site's state that is not in its fields.
 *
 * @param crashed whether it is down
 * @param waitingSince the event that began its wait, by name, or empty
 * @param ownWait whether it says itself that it waits
 * @param section the section that it is in, or empty
 * @param alarms its timers and prompts, sorted
 * @param disk what it has stored
 * @param watched how many of its watched messages are in flight
 */
record Status(
        boolean crashed,
        String waitingSince,
        boolean ownWait,
        String section,
        List<Alarm> alarms,
        Map<String, Payload> disk,
        int watched) {
    static final Status IDLE = new Status(false, "", false, "", List.of(), Map.of(), 0);

    boolean isWaiting() {
        return ownWait || !waitingSince.isEmpty();
    }

    Status waitingByItself(boolean waits) {
        return new Status(crashed, waitingSince, waits, section, alarms, disk, watched);
    }

    Status down(boolean isDown) {
        return new Status(isDown, "", false, "", List.of(), disk, watched);
    }

    Status waiting(String event) {
        return new Status(crashed, event, ownWait, section, alarms, disk, watched);
    }

    Status inside(String other) {
        return new Status(crashed, waitingSince, ownWait, other, alarms, disk, watched);
    }

    Status watching(int count) {
        return new Status(crashed, waitingSince, ownWait, section, alarms, disk, count);
    }

    Status storing(String key, Payload value) {
        Map<String, Payload> written = new HashMap<>(disk);
        written.put(key, value);
        return new Status(crashed, waitingSince, ownWait, section, alarms, written, watched);
    }

    Status restamped(Restamping change) {
        Map<String, Payload> written = new HashMap<>(disk);
        written.replaceAll((key, value) -> value.restamped(change));
        return new Status(crashed, waitingSince, ownWait, section, alarms, written, watched);
    }

    Status with(Alarm alarm) {
        List<Alarm> more = others(alarm.verb(), alarm.name());
        more.add(alarm);
        more.sort(Alarm.ORDER);
        return new Status(crashed, waitingSince, ownWait, section, more, disk, watched);
    }

    Status without(String verb, String name) {
        return new Status(crashed, waitingSince, ownWait, section, others(verb, name), disk, watched);
    }

    @Nullable
    Alarm alarm(String verb, String name) {
        for (Alarm alarm : alarms) {
            if (alarm.is(verb, name)) {
                return alarm;
            }
        }
        return null;
    }

    boolean isPrompted() {
        return alarms.stream().anyMatch(alarm -> alarm.verb().equals(Verbs.PROMPT));
    }

    boolean mustAct() {
        return alarms.stream()
                .anyMatch(alarm -> alarm.urgency() == Urgency.ORDINARY || alarm.urgency() == Urgency.PATIENT);
    }

    int foregroundAlarms() {
        int count = 0;
        for (int i = 0; i < alarms.size(); i++) {
            count += alarms.get(i).urgency() == Urgency.BACKGROUND ? 0 : 1;
        }
        return count;
    }

    private List<Alarm> others(String verb, String name) {
        List<Alarm> others = new ArrayList<>(alarms.size() + 1);
        for (Alarm alarm : alarms) {
            if (!alarm.is(verb, name)) {
                others.add(alarm);
            }
        }
        return others;
    }

    /** Spelt out, as {@link Input} explains. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Status that
                && crashed == that.crashed
                && ownWait == that.ownWait
                && watched == that.watched
                && waitingSince.equals(that.waitingSince)
                && section.equals(that.section)
                && alarms.equals(that.alarms)
                && disk.equals(that.disk);
    }

    @Override
    public int hashCode() {
        return (alarms.hashCode() * 31 + disk.hashCode()) * 31 + waitingSince.hashCode() - section.hashCode() + watched;
    }
}
