package org.synclab.compiler.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;

/** Finds classes through class loaders, which work alike for bundles, jars and a runtime image. */
final class LoaderEnvironment implements INameEnvironment {
    private static final Set<String> JDK_PACKAGES = jdkPackages();

    private final List<ClassLoader> loaders = new ArrayList<>();

    LoaderEnvironment(List<ClassLoader> libraries) {
        loaders.add(ClassLoader.getPlatformClassLoader());
        loaders.addAll(libraries);
    }

    @Override
    @NonNullByDefault({})
    public NameEnvironmentAnswer findType(char[][] name) {
        return find(new String(CharOperation.concatWith(name, '/')));
    }

    @Override
    @NonNullByDefault({})
    public NameEnvironmentAnswer findType(char[] name, char[][] packageName) {
        return find(new String(CharOperation.concatWith(packageName, name, '/')));
    }

    /** A class loader cannot list its packages, so beyond the JDK the naming convention decides. */
    @Override
    @NonNullByDefault({})
    public boolean isPackage(char[][] parent, char[] name) {
        String path = new String(CharOperation.concatWith(parent, name, '/'));
        if (path.startsWith("java/")) {
            return JDK_PACKAGES.contains(path);
        }
        return name.length > 0 && Character.isLowerCase(name[0]) && find(path) == null;
    }

    @Override
    public void cleanup() {
        // holds nothing open
    }

    private @Nullable NameEnvironmentAnswer find(String path) {
        for (ClassLoader loader : loaders) {
            try (InputStream bytes = loader.getResourceAsStream(path + ".class")) {
                if (bytes != null) {
                    ClassFileReader type = new ClassFileReader(bytes.readAllBytes(), path.toCharArray());
                    // A file system that ignores case offers Site.class for "site".
                    return path.equals(new String(type.getName())) ? new NameEnvironmentAnswer(type, null) : null;
                }
            } catch (IOException e) {
                throw new UncheckedIOException("cannot read the class " + path, e);
            } catch (ClassFormatException e) {
                throw new IllegalStateException("the class " + path + " is damaged", e);
            }
        }
        return null;
    }

    private static Set<String> jdkPackages() {
        Set<String> paths = new HashSet<>();
        for (Module module : ModuleLayer.boot().modules()) {
            for (String name : module.getPackages()) {
                String path = name.replace('.', '/');
                while (path.contains("/") && paths.add(path)) {
                    path = path.substring(0, path.lastIndexOf('/'));
                }
            }
        }
        return paths;
    }
}
