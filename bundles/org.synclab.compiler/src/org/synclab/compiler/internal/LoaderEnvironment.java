package org.synclab.compiler.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.compiler.CharOperation;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFileReader;
import org.eclipse.jdt.internal.compiler.classfmt.ClassFormatException;
import org.eclipse.jdt.internal.compiler.env.INameEnvironment;
import org.eclipse.jdt.internal.compiler.env.NameEnvironmentAnswer;

/**
 * Finds the classes of the JDK and of some packages through class loaders, which work alike for bundles, jars and a runtime
 * image. Whatever else those loaders can see stays hidden.
 */
final class LoaderEnvironment implements INameEnvironment {
    private final Map<String, ClassLoader> loaders = new HashMap<>();
    private final Set<String> packagesAndParents = new HashSet<>();

    LoaderEnvironment(Map<String, ClassLoader> packages) {
        packages.forEach(this::add);
        for (Module module : ModuleLayer.boot().modules()) {
            module.getPackages().forEach(name -> add(name, ClassLoader.getPlatformClassLoader()));
        }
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

    @Override
    @NonNullByDefault({})
    public boolean isPackage(char[][] parent, char[] name) {
        return packagesAndParents.contains(new String(CharOperation.concatWith(parent, name, '/')));
    }

    @Override
    public void cleanup() {
        // holds nothing open
    }

    private void add(String packageName, ClassLoader loader) {
        String path = packageName.replace('.', '/');
        loaders.put(path, loader);
        while (!path.isEmpty() && packagesAndParents.add(path)) {
            path = Names.packageOf(path);
        }
    }

    private @Nullable NameEnvironmentAnswer find(String path) {
        ClassLoader loader = loaders.get(Names.packageOf(path));
        try (InputStream bytes = loader == null ? null : loader.getResourceAsStream(path + ".class")) {
            if (bytes == null) {
                return null;
            }
            ClassFileReader type = new ClassFileReader(bytes.readAllBytes(), path.toCharArray());
            // A file system that ignores case offers Site.class for "site".
            return path.equals(new String(type.getName())) ? new NameEnvironmentAnswer(type, null) : null;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the class " + path, e);
        } catch (ClassFormatException e) {
            throw new IllegalStateException("the class " + path + " is damaged", e);
        }
    }
}
