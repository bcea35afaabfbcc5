package org.synclab.cli.internal.classroom;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Task;
import org.synclab.files.AtomicFiles;
import org.synclab.handlers.ProtocolTemplate;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a scenario with a protocol to start from. */
@Command(name = "protocol", description = "Writes NAME.scenario here, with a small correct protocol in it.")
public final class NewProtocolCommand extends Task {
    @Parameters(paramLabel = "NAME", description = "The protocol's name, such as mine.")
    private String name = "";

    @Option(
            names = "--kind",
            paramLabel = "mutex|rpc|network",
            description = "Mutual exclusion (default), remote calls, or any other message passing.")
    private ProtocolTemplate kind = ProtocolTemplate.MUTEX;

    @Override
    public Integer call() throws IOException {
        String bare = name.replaceFirst("\\.scenario$", "");
        kind.objectTo(bare).ifPresent(objection -> {
            throw new Refusal(objection);
        });
        Path file = Path.of(bare + ".scenario");
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        AtomicFiles.write(file, kind.text(bare));
        out().println("Wrote " + file + ".");
        out().println("Try: synclab test " + file);
        return OK;
    }
}
