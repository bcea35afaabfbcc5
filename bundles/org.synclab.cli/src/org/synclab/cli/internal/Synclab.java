package org.synclab.cli.internal;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Objects;
import org.synclab.engine.UncheckableException;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.Lab;
import org.synclab.lab.Patience;
import org.synclab.lab.Shard;
import org.synclab.language.Names;
import org.synclab.language.ScenarioException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The root command. It picks the subcommand, and turns every failure into a message and a status. */
@Command(
        name = "synclab",
        customSynopsis = {
            "synclab [FILE...]          opens the workbench",
            "       synclab COMMAND [ARG...]   needs no display"
        },
        description = "%nSimulates, steps, checks and runs scenarios of concurrent and distributed systems.%n",
        footer = {
            "",
            "'synclab COMMAND --help' describes a command.",
            "Exit status: 0 nothing wrong; 1 a violation, deadlock, starvation or failed expectation; 2 bad input or usage;"
                    + " 3 a limit was hit with nothing found."
        })
public final class Synclab extends Task {
    final Session session;

    private Synclab(Session session) {
        this.session = session;
    }

    /** Gives the text of {@code --version}. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"SyncLab " + Lab.VERSION};
        }
    }

    /** Runs a command line, and returns its status. */
    public static int execute(String[] args, Session session) {
        CommandLine line = new CommandLine(new Synclab(session));
        Commands.neededFor(args.length == 0 ? "" : args[0]).forEach(line::addSubcommand);
        boolean json = List.of(args).contains("--json");
        line.setOut(session.out())
                .setErr(session.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setUsageHelpWidth(100)
                .registerConverter(Shard.class, text -> shard(String.valueOf(text)))
                .setParameterExceptionHandler(
                        (mistake, given) -> refuse(session, json, usageError(Objects.requireNonNull(mistake))))
                .setExecutionExceptionHandler((failure, command, parsed) -> failure instanceof Patience.Exhausted stuck
                        ? giveUp(session, json, stuck)
                        : refuse(session, json, explain(Objects.requireNonNull(failure), session)));
        try {
            return line.execute(args);
        } catch (OutOfMemoryError full) {
            return refuse(
                    session, json, "synclab: error: out of memory; allow more with, say, SYNCLAB_JAVA_OPTS=-Xmx8g");
        } finally {
            session.out().flush();
            session.err().flush();
        }
    }

    @Override
    public Integer call() {
        spec().commandLine().usage(err());
        return BAD_INPUT;
    }

    private static Shard shard(String text) {
        try {
            return Shard.parse(text);
        } catch (IllegalArgumentException e) {
            throw new CommandLine.TypeConversionException(e.getMessage());
        }
    }

    private static int refuse(Session session, boolean json, String message) {
        session.err().println(message);
        if (json) {
            Output.json(session.out(), Output.object("error", message));
        }
        return BAD_INPUT;
    }

    private static int giveUp(Session session, boolean json, Patience.Exhausted stuck) {
        refuse(session, json, "synclab: no verdict: " + stuck.getMessage());
        return UNDECIDED;
    }

    private static String usageError(CommandLine.ParameterException mistake) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String problem = String.valueOf(mistake.getMessage());
        if (mistake instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().getFirst();
            if (unmatched.isUnknownOption()) {
                problem = "unknown option '" + word + "'"
                        + Names.didYouMean(
                                word.split("=")[0], command.optionsMap().keySet());
            } else if (!command.subcommands().isEmpty()) {
                problem = "unknown command '" + word + "'" + Names.didYouMean(word, visibleCommands(command));
            } else {
                problem = "there is one argument too many: '" + word + "'";
            }
        }
        return "synclab: error: " + problem + System.lineSeparator() + "See '" + command.qualifiedName() + " --help'.";
    }

    private static List<String> visibleCommands(CommandSpec parent) {
        return parent.subcommands().values().stream()
                .filter(command -> !command.getCommandSpec().usageMessage().hidden())
                .map(CommandLine::getCommandName)
                .toList();
    }

    private static String explain(Exception failure, Session session) {
        return switch (failure) {
            case Refusal refusal -> String.valueOf(refusal.getMessage());
            case ScenarioException mistake -> String.valueOf(mistake.getMessage());
            case UncheckableException unfit -> "synclab: error: " + unfit.getMessage();
            case FileSystemException e -> e.getFile() + ": error: " + AtomicFiles.reason(e);
            case IOException e -> "synclab: error: " + AtomicFiles.reason(e);
            default -> {
                failure.printStackTrace(session.err());
                yield "synclab: internal error: " + failure + "; this is a fault of SyncLab, not of your input";
            }
        };
    }
}
