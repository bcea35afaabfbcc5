package org.synclab.ui.editor.internal.java;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.IClasspathAttribute;
import org.eclipse.jdt.core.IClasspathEntry;
import org.eclipse.jdt.core.JavaCore;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;
import org.synclab.compiler.AlgorithmCompiler;

/** What an algorithm is written against: the JDK's allowed classes and the API of the installed kinds. Slow. */
final class Library {
    private static final List<String> JDK_PACKAGES = List.of(
            "java/lang",
            "java/util",
            "java/util/function",
            "java/util/stream",
            "java/util/concurrent",
            "java/util/concurrent/atomic",
            "java/math");

    private final Set<File> jars = new LinkedHashSet<>();
    private final SortedMap<String, String> types = new TreeMap<>();

    Library(List<Class<?>> bases) throws IOException {
        for (Class<?> base : bases) {
            for (Class<?> type = base;
                    type != null && FrameworkUtil.getBundle(type) instanceof Bundle bundle;
                    type = type.getSuperclass()) {
                FileLocator.getBundleFileLocation(bundle).ifPresent(jars::add);
                ClassLoader loader = type.getClassLoader();
                bundle.adapt(BundleWiring.class)
                        .listResources(
                                type.getPackageName().replace('.', '/'), "*.class", BundleWiring.LISTRESOURCES_LOCAL)
                        .forEach(file -> add(file.replace(".class", ""), loader));
            }
        }
        Path jdk = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base");
        for (String folder : JDK_PACKAGES) {
            try (Stream<Path> files = Files.list(jdk.resolve(folder))) {
                files.map(file -> jdk.relativize(file).toString().replace(".class", ""))
                        .filter(AlgorithmCompiler::allowsJdk)
                        .forEach(type -> add(type, null));
            }
        }
    }

    /** Each public class's whole name, by its simple one. The API wins over the JDK. */
    SortedMap<String, String> types() {
        return types;
    }

    /** The API's jars have their sources beside the classes, and a whole JDK has its own in a zip. */
    IClasspathEntry[] classPath() {
        Path jdk = Path.of(System.getProperty("java.home"), "lib");
        Path sources = jdk.resolve("src.zip");
        IClasspathEntry runtime = JavaCore.newLibraryEntry(
                IPath.fromPath(jdk.resolve("jrt-fs.jar")),
                Files.exists(sources) ? IPath.fromPath(sources) : null,
                null,
                null,
                new IClasspathAttribute[] {
                    JavaCore.newClasspathAttribute(IClasspathAttribute.LIMIT_MODULES, "java.base")
                },
                false);
        return Stream.concat(
                        Stream.of(runtime),
                        jars.stream().map(IPath::fromFile).map(jar -> JavaCore.newLibraryEntry(jar, jar, null)))
                .toArray(IClasspathEntry[]::new);
    }

    private void add(String path, @Nullable ClassLoader loader) {
        if (path.matches("[\\w/]+")) {
            try {
                Class<?> type = Class.forName(path.replace('/', '.'), false, loader);
                if (Modifier.isPublic(type.getModifiers())) {
                    types.putIfAbsent(type.getSimpleName(), type.getName());
                }
            } catch (ClassNotFoundException | LinkageError unusable) {
                // What cannot be loaded is not worth proposing.
            }
        }
    }
}
