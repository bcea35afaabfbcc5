package org.synclab.acceptance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.synclab.lab.SelfCommand;

/** The built command line, with a folder of its own. An argument that starts with @ names a file there. */
record Shell(Path folder) {
    record Result(int status, String out, String err) {
        Result exits(int expected) {
            assertThat(status).as(out + err).isEqualTo(expected);
            assertThat(err).doesNotContain("\tat ");
            return this;
        }

        JsonObject json() {
            return JsonParser.parseString(out).getAsJsonObject();
        }

        /** Each member of the expected object must stand in the output just so. */
        void hasJson(String members) {
            assertThat(json().asMap())
                    .containsAllEntriesOf(
                            JsonParser.parseString(members).getAsJsonObject().asMap());
        }
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    Result run(String line) throws IOException, InterruptedException {
        return await("shell", start("shell", List.of(), line));
    }

    /** Its output goes to the files NAME.out and NAME.err. */
    Process start(String name, List<String> javaOptions, String line) throws IOException {
        return SelfCommand.of(List.of(line.replace("@", folder + "/").split(" ")), javaOptions)
                .redirectOutput(folder.resolve(name + ".out").toFile())
                .redirectError(folder.resolve(name + ".err").toFile())
                .start();
    }

    Result await(String name, Process process) throws IOException, InterruptedException {
        return new Result(
                process.waitFor(),
                Files.readString(folder.resolve(name + ".out")),
                Files.readString(folder.resolve(name + ".err")));
    }
}
