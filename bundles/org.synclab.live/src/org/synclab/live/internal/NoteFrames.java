package org.synclab.live.internal;

import com.google.gson.Gson;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.live.Hiring;
import org.synclab.trace.Choice;
import org.synclab.transport.links.Service;

/** Carries {@link Note}s between a run and its workers: a frame is a note's type, a space, and its JSON. */
public final class NoteFrames {
    /** A frame may hold all of a scenario's sources. A change to a {@link Note} needs a new name here. */
    public static final Service SERVICE = new Service("worker/2", 32 << 20, 2 * Hiring.MAX_WORKERS);

    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(30);
    private static final Gson GSON = new Gson();
    private static final Map<String, Class<? extends Note>> TYPES = Stream.<Class<? extends Note>>of(
                    Note.Assignment.class,
                    Note.Ready.class,
                    Note.Peers.class,
                    Note.Trouble.class,
                    Note.Report.class,
                    Note.Prompt.class,
                    Note.Ruling.class)
            .collect(Collectors.toMap(type -> type.getSimpleName(), type -> type));

    private NoteFrames() {}

    /** Sends a note, from any thread. */
    public static ChannelFuture send(Channel channel, Note note) {
        return TextFrames.send(channel, encode(note));
    }

    /** Has Gson learn the notes that pass while the clock runs. */
    static void rehearse(Choice choice) {
        Stream.of(
                        new Note.Report(1, choice, List.of(0), true),
                        new Note.Prompt(1, choice),
                        new Note.Ruling(1, Note.Occasion.START, List.of(new Note.Outcome(0, "")), false))
                .forEach(note -> decode(encode(note)));
    }

    private static String encode(Note note) {
        return note.getClass().getSimpleName() + " " + GSON.toJson(note);
    }

    /** Passes on the channel's notes until it is closed, which silence or a frame that is no note also brings about. */
    public static void receive(Channel channel, Consumer<Note> notes, Runnable closed) {
        channel.pipeline().addLast(new Heartbeat(LONGEST_SILENCE));
        Consumer<String> frames = frame -> {
            if (!frame.isEmpty()) {
                notes.accept(decode(frame));
            }
        };
        TextFrames.receive(channel, frames, problem -> closed.run());
    }

    /** Throws an unchecked exception unless the frame is a note. */
    private static Note decode(String frame) {
        String[] parts = frame.split(" ", 2);
        Class<? extends Note> type = TYPES.get(parts[0]);
        if (type == null || parts.length < 2) {
            throw new IllegalArgumentException("this is no note");
        }
        return Objects.requireNonNull(GSON.fromJson(parts[1], type));
    }
}
