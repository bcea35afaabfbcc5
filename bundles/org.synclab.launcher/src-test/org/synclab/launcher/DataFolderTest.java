package org.synclab.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
    @TempDir
    Path home;

    @Test
    void followsTheCustomOfEachSystem() {
        assertThat(DataFolder.locate("Linux", Map.of("HOME", "/h", "SYNCLAB_HOME", "")))
                .isEqualTo(Path.of("/h/.local/share/synclab"));
        assertThat(DataFolder.locate("Linux", Map.of("XDG_DATA_HOME", "/x"))).isEqualTo(Path.of("/x/synclab"));
        assertThat(DataFolder.locate("Mac OS X", Map.of("HOME", "/h")))
                .isEqualTo(Path.of("/h/Library/Application Support/SyncLab"));
        assertThat(DataFolder.locate("Windows 11", Map.of("LOCALAPPDATA", "/a")))
                .isEqualTo(Path.of("/a/SyncLab"));
        assertThat(DataFolder.locate("Windows 11", Map.of("SYNCLAB_HOME", "/s")))
                .isEqualTo(Path.of("/s"));
    }

    @Test
    void keepsWhatAnUpdateSiteBroughtToAnAbandonedBuild() throws IOException {
        write(
                "builds/old/workbench/" + Installation.BUNDLE_LIST,
                "#version=1\nring,1.0.0,plugins/ring_1.0.0.jar,4,false");
        write("builds/old/workbench/plugins/ring_1.0.0.jar", "whole");
        write("builds/old/workbench/plugins/cancelled_1.0.0.jar", "half");
        write("builds/recent/lock", "");
        // Moving a jar out of a subfolder leaves this time as it is.
        Files.setLastModifiedTime(home.resolve("builds/old"), FileTime.fromMillis(0));

        new DataFolder(home).prepare("new");

        assertThat(home.resolve("plugins").toFile().list()).containsExactly("ring.jar");
        assertThat(home.resolve("builds").toFile().list()).containsExactlyInAnyOrder("new", "recent");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        Files.writeString(home.resolve(name), text);
    }
}
