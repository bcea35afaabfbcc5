package org.synclab.plugins;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.compiler.Compilation;
import org.synclab.compiler.JavaProblem;
import org.synclab.compiler.JavaSource;
import org.synclab.files.AtomicFiles;
import org.synclab.lab.Catalog;
import org.synclab.lab.Shipment;
import org.synclab.plugins.internal.Manifests;

/** Makes a plugin's jar from its folder, with the compiler that SyncLab carries. */
final class PluginBuilder {
    private static final Pattern IMPORT =
            Pattern.compile("(?m)^\\s*import\\s+(?:static\\s+)?([a-z]\\w*(?:\\.[a-z]\\w*)*)\\.[A-Z*]");

    /** With a fixed date, the same sources always give the same jar. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final Path folder;
    private final Map<String, byte[]> entries = new TreeMap<>();

    private PluginBuilder(Path folder) {
        this.folder = folder;
    }

    /**
     * Compiles {@code src}, adds what {@code build.properties} includes, and returns the jar, which is in
     * {@code target}.
     *
     * @param packages what to compile against, each with the loader that has its classes
     * @param installed has the kinds that its protocols may solve, beside its own
     * @throws PluginException with one {@code FILE: error: …} line for each fault
     */
    static Path build(Path folder, Map<String, ClassLoader> packages, Catalog installed)
            throws PluginException, IOException {
        return new PluginBuilder(folder).build(packages, installed);
    }

    private Path build(Map<String, ClassLoader> packages, Catalog installed) throws PluginException, IOException {
        Path manifestFile = folder.resolve(JarFile.MANIFEST_NAME);
        if (!Files.isRegularFile(manifestFile)) {
            throw fault(folder, "this is not a plugin's folder: it has no META-INF/MANIFEST.MF");
        }
        Manifest manifest;
        String id;
        try {
            // A manifest silently loses its last line if that has no line break.
            manifest = new Manifest(
                    new ByteArrayInputStream((text(manifestFile) + "\n").getBytes(StandardCharsets.UTF_8)));
            id = Manifests.id(manifest);
        } catch (IOException | PluginException e) {
            throw fault(manifestFile, String.valueOf(e.getMessage()));
        }
        String version = Manifests.version(manifest).replace(".qualifier", "");
        if (!version.matches("\\d+(\\.\\d+){0,2}|(\\d+\\.){3}[\\w-]+")) {
            throw fault(manifestFile, "Bundle-Version must look like 1.0.0, not " + version);
        }
        manifest.getMainAttributes().putValue("Bundle-Version", version);
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");

        addIncludes();
        compile(manifest, packages);
        checkProtocols(manifest, packages, installed);
        entries.remove(JarFile.MANIFEST_NAME);
        Path jar = Files.createDirectories(folder.resolve("target")).resolve(id + "-" + version + ".jar");
        AtomicFiles.writeBytes(jar, out -> write(manifest, out));
        return jar;
    }

    private void addIncludes() throws PluginException, IOException {
        Path file = folder.resolve("build.properties");
        if (!Files.isRegularFile(file)) {
            throw fault(file, "there is no such file; it lists what goes into the jar, as bin.includes");
        }
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text(file)));
        } catch (IllegalArgumentException e) {
            throw fault(file, "a backslash starts an escape here; write paths with forward slashes");
        }
        for (String include : properties.getProperty("bin.includes", "").strip().split("\\s*,\\s*")) {
            if (include.isEmpty() || include.equals(".")) {
                continue;
            }
            if (Files.notExists(folder.resolve(include))) {
                throw fault(file, "bin.includes names " + include + ", which does not exist");
            }
            add(folder, folder.resolve(include));
        }
    }

    private void compile(Manifest manifest, Map<String, ClassLoader> packages) throws PluginException, IOException {
        Path src = folder.resolve("src");
        List<JavaSource> sources = new ArrayList<>();
        // The sources go along, so that users can read the algorithm in the workbench.
        for (Path file : Files.isDirectory(src) ? add(src, src) : List.<Path>of()) {
            if (file.toString().endsWith(".java")) {
                sources.add(new JavaSource(file.toString(), text(file)));
            }
        }
        if (sources.isEmpty()) {
            if (entries.keySet().stream().noneMatch(path -> path.startsWith("protocols/"))) {
                throw fault(
                        src, "there is no Java file to compile, and build.properties includes no folder protocols/");
            }
            return;
        }
        Compilation compilation = Compilation.of(sources, packages);
        if (!compilation.succeeded()) {
            List<JavaProblem> errors =
                    compilation.problems().stream().filter(JavaProblem::error).toList();
            JavaProblem first = errors.getFirst();
            throw new PluginException(
                    first.fileName() + ":" + first.line() + ":" + first.column(),
                    first.message()
                            + errors.stream().skip(1).map(error -> "\n" + error).collect(Collectors.joining()));
        }
        compilation.classFiles().forEach((name, bytes) -> entries.put(name.replace('.', '/') + ".class", bytes));
        for (JavaSource source : sources) {
            requireImports(source, manifest);
        }
    }

    /** Compiles the protocols as installing will, to name a mistake at its place in the folder. */
    private void checkProtocols(Manifest manifest, Map<String, ClassLoader> packages, Catalog installed)
            throws PluginException, IOException {
        ClassLoader classes = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(@Nullable String name) throws ClassNotFoundException {
                String wanted = String.valueOf(name);
                if (entries.get(wanted.replace('.', '/') + ".class") instanceof byte[] bytes) {
                    return defineClass(wanted, bytes, 0, bytes.length);
                }
                ClassLoader exporter = packages.get(wanted.replaceFirst("\\.[^.]*$", ""));
                return exporter == null ? super.findClass(wanted) : exporter.loadClass(wanted);
            }

            @Override
            public @Nullable InputStream getResourceAsStream(@Nullable String path) {
                return path != null && entries.get(path) instanceof byte[] bytes
                        ? new ByteArrayInputStream(bytes)
                        : null;
            }
        };
        try {
            String kinds = manifest.getMainAttributes().getValue(Shipment.KINDS_HEADER);
            Shipment.read(entries.keySet(), path -> new ByteArrayInputStream(entries.get(path)), kinds, classes)
                    .check(installed);
        } catch (Shipment.Mistake mistake) {
            throw new PluginException(folder + File.separator + mistake.place(), mistake.problem());
        } catch (IllegalArgumentException unfit) {
            throw fault(folder.resolve(JarFile.MANIFEST_NAME), String.valueOf(unfit.getMessage()));
        }
    }

    /** A package that the manifest does not import would compile, and then be missing in the middle of a run. */
    private void requireImports(JavaSource source, Manifest manifest) throws PluginException {
        if (!Manifests.names(manifest, "Require-Bundle").isEmpty()) {
            return;
        }
        List<String> imported = Manifests.names(manifest, "Import-Package");
        Matcher matcher = IMPORT.matcher(source.text());
        while (matcher.find()) {
            String name = matcher.group(1);
            String prefix = name.replace('.', '/') + "/";
            boolean own = entries.keySet().stream().anyMatch(entry -> entry.startsWith(prefix));
            if (!own && !name.startsWith("java.") && !imported.contains(name)) {
                throw fault(
                        folder.resolve(JarFile.MANIFEST_NAME),
                        "add " + name + " to Import-Package; " + source.fileName() + " uses it");
            }
        }
    }

    private List<Path> add(Path base, Path tree) throws IOException {
        try (Stream<Path> walk = Files.walk(tree)) {
            List<Path> files = walk.filter(Files::isRegularFile)
                    .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
            for (Path file : files) {
                entries.put(base.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
            return files;
        }
    }

    private void write(Manifest manifest, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        zip.putNextEntry(entry(JarFile.MANIFEST_NAME));
        manifest.write(zip);
        for (Map.Entry<String, byte[]> file : entries.entrySet()) {
            zip.putNextEntry(entry(file.getKey()));
            zip.write(file.getValue());
        }
        zip.finish();
    }

    private static ZipEntry entry(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(DATE);
        return entry;
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "");
    }

    private static PluginException fault(Path file, String message) {
        return new PluginException(file.toString(), message);
    }
}
