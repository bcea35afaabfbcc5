package org.synclab.grading;

/**
 * Who has handed something in: a person, or a team.
 *
 * @param key unique in the class: the name of the submission's folder, or what its files' names begin with
 * @param name as the learning platform gives it, or else the key
 * @param id the platform's number for the student, or empty
 * @param late whether the platform has marked the submission as late
 */
public record Student(String key, String name, String id, boolean late) {
    /** What Moodle puts after a student's name and number. */
    public static final String MOODLE_ENDING = "_assignsubmission_file";

    /** One who is known only by a folder's name. */
    public static Student named(String key) {
        return new Student(key, key, "", false);
    }

    /** For people to read; the id tells namesakes apart. */
    public String label() {
        return id.isEmpty() ? name : name + " (" + id + ")";
    }

    boolean isFromMoodle() {
        return key.contains(MOODLE_ENDING);
    }
}
