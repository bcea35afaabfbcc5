package org.synclab.compiler.internal;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.protocol.spi.HandlerLines;

/** Holds the classes of one version of a student's file, which are unloaded when nothing refers to them any more. */
final class VersionLoader extends ClassLoader implements HandlerLines.Source {
    private final Map<String, byte[]> classFiles;
    private final Map<String, ClassLoader> packages;
    private final Handlers handlers;

    VersionLoader(Map<String, byte[]> classFiles, Map<String, ClassLoader> packages, Handlers handlers) {
        super(getPlatformClassLoader());
        this.classFiles = classFiles;
        this.packages = packages;
        this.handlers = handlers;
        setDefaultAssertionStatus(true);
    }

    /** One of the file's classes, by binary name, not initialised. */
    Class<?> own(String name) {
        try {
            return Objects.requireNonNull(loadClass(name));
        } catch (ClassNotFoundException e) {
            throw new TypeNotPresentException(name, e);
        }
    }

    @Override
    public HandlerLines handlersOf(Class<?> site) {
        return handlers.handlersOf(site);
    }

    /** Serves the class files too, from which the codec learns what the code can see. */
    @Override
    @NonNullByDefault({})
    public InputStream getResourceAsStream(String name) {
        byte[] bytes = classFiles.get(name.replaceFirst("\\.class$", "").replace('/', '.'));
        return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
    }

    /** The file's own classes come first, as they did for the compiler, so that a copy of a built-in is the copy. */
    @Override
    @NonNullByDefault({})
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classFiles.get(name);
        if (bytes != null) {
            return defineClass(name, bytes, 0, bytes.length);
        }
        if (name.equals(TameJdk.class.getName())) {
            return TameJdk.class;
        }
        if (packages.get(name.substring(0, Math.max(0, name.lastIndexOf('.')))) instanceof ClassLoader library) {
            return library.loadClass(name);
        }
        throw new ClassNotFoundException(name);
    }
}
