package org.synclab.compiler;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.synclab.files.AtomicFiles;

/** A working start for an algorithm of one's own: a Java file, and a scenario whose expectations it meets. */
public enum AlgorithmTemplate {
    /** Mutual exclusion through a coordinator. */
    MUTEX,
    /** At-least-once calls: a client that retries, and a plain server. */
    RPC;

    private static final String PLACEHOLDER = "__NAME__";
    private static final Pattern CLASS_NAME = Pattern.compile("\\p{Lu}[\\p{L}\\p{Nd}_]{0,99}");
    private static final Pattern COMMENT_OR_STRING = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*|\"[^\"]*\"");

    /** The name that users type, such as {@code rpc}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What is wrong with this name for the new algorithm, if anything. */
    public Optional<String> objectTo(String name) {
        if (!CLASS_NAME.matcher(name).matches()) {
            return Optional.of("\"" + name + "\" cannot name a Java class here: start with a capital letter, and use"
                    + " only letters and digits, as in MyMutex");
        }
        String code = COMMENT_OR_STRING.matcher(text("java")).replaceAll("");
        if (Pattern.compile("\\b" + name + "\\b").matcher(code).find()) {
            return Optional.of("the new file uses the name " + name + " for something else; try My" + name);
        }
        return Optional.empty();
    }

    /** The text of the Java file, for a class of that name. */
    public String java(String name) {
        return text("java").replace(PLACEHOLDER, name);
    }

    /** The text of the scenario, which names the algorithm as {@code "NAME.java"}. */
    public String scenario(String name) {
        return text("scenario").replace(PLACEHOLDER, name);
    }

    /**
     * Writes {@code NAME.java} and {@code NAME.scenario} into the folder, and returns them in that order.
     *
     * @throws IllegalArgumentException with the message of {@link #objectTo}
     * @throws FileAlreadyExistsException if either file exists; then nothing is written
     */
    public List<Path> writeTo(Path folder, String name) throws IOException {
        objectTo(name).ifPresent(objection -> {
            throw new IllegalArgumentException(objection);
        });
        Path java = folder.resolve(name + ".java");
        Path scenario = folder.resolve(name + ".scenario");
        for (Path file : List.of(java, scenario)) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new FileAlreadyExistsException(file.toString());
            }
        }
        AtomicFiles.write(java, java(name));
        AtomicFiles.write(scenario, scenario(name));
        return List.of(java, scenario);
    }

    private String text(String ending) {
        String resource = "templates/" + id() + "." + ending + ".txt";
        try (InputStream bytes = Objects.requireNonNull(AlgorithmTemplate.class.getResourceAsStream(resource))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new IllegalStateException("the installation is damaged: cannot read " + resource, e);
        }
    }
}
