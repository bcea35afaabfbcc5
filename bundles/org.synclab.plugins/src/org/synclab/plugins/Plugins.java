package org.synclab.plugins;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.FrameworkUtil;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.Catalog;
import org.synclab.plugins.internal.Bundles;
import org.synclab.plugins.internal.Extras;
import org.synclab.plugins.internal.Jar;
import org.synclab.plugins.internal.Loaded;
import org.synclab.protocol.Site;

/**
 * The user's plugins: the jars in the folder {@code plugins} of the data folder. Changes take effect at once.
 *
 * <p>On a plain class path there are no plugins, and libraries are found by {@link ServiceLoader}.
 */
public final class Plugins {
    private static final boolean IN_FRAMEWORK = FrameworkUtil.getBundle(Plugins.class) != null;

    private static @Nullable Loaded loaded;
    private static long loadedAsOf;

    private Plugins() {}

    /** The built-in algorithms, and those of every plugin that works. It is a new object after each change. */
    public static Catalog catalog() {
        return loaded().catalog();
    }

    /** Every plugin, whether or not it works, in order of file name. */
    public static List<Plugin> list() {
        return loaded().plugins();
    }

    /** The plugins that come with SyncLab, whether or not they are installed. */
    public static List<Catalog.Offer> available() {
        return Extras.offers();
    }

    /** Installs the jar in place of any plugin with its id. One that does not work is refused, and nothing changes. */
    public static synchronized Plugin install(Path file) throws PluginException {
        if (!IN_FRAMEWORK) {
            throw new PluginException("only the built product can install plugins");
        }
        try {
            Jar jar = Jar.read(file);
            List<Path> replaced = new ArrayList<>();
            List<Path> trial = new ArrayList<>();
            for (Plugin plugin : list()) {
                (plugin.id().equals(jar.id()) ? replaced : trial).add(plugin.file());
            }
            trial.add(file);
            Plugin tried = Loaded.from(new Bundles(), trial).plugins().getLast();
            if (tried.problem().isPresent()) {
                throw new PluginException(tried.problem().get());
            }
            Path target = Files.createDirectories(folder()).resolve(jar.id() + ".jar");
            AtomicFiles.writeBytes(target, out -> out.write(jar.bytes()));
            replaced.remove(target);
            for (Path old : replaced) {
                Files.delete(old);
            }
            return new Plugin(tried.id(), tried.version(), target, tried.algorithms(), Optional.empty());
        } catch (PluginException e) {
            throw new PluginException("cannot install " + file + ": " + e.problem());
        } catch (IOException e) {
            throw new PluginException("cannot write to " + folder() + ": " + AtomicFiles.reason(e));
        } finally {
            loaded = null;
        }
    }

    /** Removes the plugin with that id, or else the one that brings the algorithm with that id. */
    public static synchronized Plugin remove(String id) throws PluginException {
        List<Plugin> all = list();
        String installed = all.isEmpty()
                ? ""
                : all.stream().map(Plugin::id).collect(Collectors.joining(", ", "; installed: ", ""));
        Plugin plugin = Stream.concat(
                        all.stream().filter(each -> each.id().equals(id)),
                        all.stream().filter(each -> each.algorithms().contains(id)))
                .findFirst()
                .orElseThrow(() -> new PluginException("no plugin \"" + id + "\" is installed" + installed));
        try {
            for (Plugin copy : all) {
                if (copy.id().equals(plugin.id())) {
                    Files.deleteIfExists(copy.file());
                }
            }
            return plugin;
        } catch (IOException e) {
            throw new PluginException("cannot delete " + plugin.file() + ": " + AtomicFiles.reason(e));
        } finally {
            loaded = null;
        }
    }

    /** Builds a plugin's folder against SyncLab's API and what the installed plugins export, and returns its jar. */
    public static Path build(Path folder) throws PluginException {
        Map<String, ClassLoader> api = new HashMap<>(Map.of(Site.class.getPackageName(), Site.class.getClassLoader()));
        catalog().siteBases().forEach(base -> api.put(base.getPackageName(), base.getClassLoader()));
        if (IN_FRAMEWORK) {
            api.putAll(new Bundles().exportedByPlugins());
        }
        try {
            return PluginBuilder.build(folder, api, catalog());
        } catch (IOException e) {
            throw new PluginException(folder.toString(), AtomicFiles.reason(e));
        }
    }

    private static synchronized Loaded loaded() {
        Loaded known = loaded;
        // Another process may have installed or removed a plugin.
        long changed = IN_FRAMEWORK ? folder().toFile().lastModified() : 0;
        if (known == null || changed != loadedAsOf) {
            loadedAsOf = changed;
            known = IN_FRAMEWORK
                    ? Loaded.from(new Bundles(), Jar.filesIn(folder()))
                    : new Loaded(List.of(), Catalog.fromClassPath());
            loaded = known;
        }
        return known;
    }

    private static Path folder() {
        return Path.of(System.getProperty("synclab.home"), "plugins");
    }
}
