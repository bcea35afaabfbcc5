package org.synclab.trace;

/** The text of a {@link EventKind#NOTE} that has a subject, such as one call, by which a chart counts it. */
public record About(String subject, String remark) {
    private static final String SEPARATOR = ": ";

    /** The value of a note as an algorithm gives it and a file holds it: "subject: remark", or else plain text. */
    public static Object read(String note) {
        int colon = note.indexOf(SEPARATOR);
        return colon > 0 ? new About(note.substring(0, colon), note.substring(colon + SEPARATOR.length())) : note;
    }

    /** What sort of thing the subject is: "call" for "client 1 call 2". */
    public String noun() {
        String noun = subject.replaceAll("[\\s\\d]+$", "").replaceAll(".*\\s", "");
        return noun.isEmpty() ? "subject" : noun;
    }

    @Override
    public String toString() {
        return subject + SEPARATOR + remark;
    }
}
