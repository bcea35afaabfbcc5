package org.synclab.cli.internal.classroom;

import java.io.IOException;
import java.nio.file.Path;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.grading.Parcels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands that pack a lab's folder into a zip. */
public abstract class ParcelCommand extends JsonTask {
    @Parameters(index = "0", paramLabel = "LAB", description = "The lab's folder.")
    private Path lab = Path.of("");

    @Parameters(index = "1", paramLabel = "OUT.zip", description = "The file to write.")
    private Path zip = Path.of("");

    abstract Parcels.Contents pack(Path folder, Path file) throws IOException;

    @Override
    public Integer call() throws IOException {
        requireWritable(zip);
        Parcels.Contents contents = pack(lab, zip);
        if (wantsJson()) {
            printJson(Output.object("packed", contents.packed(), "leftOut", contents.leftOut()));
        } else {
            out().println("Wrote " + zip + " with " + String.join(", ", contents.packed()) + ".");
            if (!contents.leftOut().isEmpty()) {
                out().println("Left out: " + String.join(", ", contents.leftOut()) + ".");
            }
        }
        return OK;
    }

    /** For the instructor. */
    @Command(name = "handout", description = "Packs a lab for students, without its folder hidden/.")
    public static final class HandOut extends ParcelCommand {
        @Override
        Parcels.Contents pack(Path folder, Path file) throws IOException {
            return Parcels.handOut(session().lab(), folder, file);
        }
    }

    /** For the student. */
    @Command(name = "handin", description = "Packs the files that a lab asks you to hand in.")
    public static final class HandIn extends ParcelCommand {
        @Override
        Parcels.Contents pack(Path folder, Path file) throws IOException {
            return Parcels.handIn(folder, file);
        }
    }
}
