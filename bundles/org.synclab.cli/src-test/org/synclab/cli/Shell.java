package org.synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.synclab.lab.Catalog;

/** The command line in this process, with a folder of its own. An argument that starts with @ names a file there. */
record Shell(Path folder) {
    private static final Catalog CATALOG = Catalog.fromClassPath();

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

    String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    Result run(String line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = Stream.of(line.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray(String[]::new);
        int status = Main.run(args, CATALOG, new PrintWriter(out), new PrintWriter(err));
        return new Result(
                status, out.toString().replace(folder + "/", ""), err.toString().replace(folder + "/", ""));
    }
}
