package org.synclab.compiler.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.internal.compiler.ast.CompilationUnitDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeDeclaration;
import org.eclipse.jdt.internal.compiler.ast.TypeReference;
import org.eclipse.jdt.internal.compiler.lookup.SourceTypeBinding;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.synclab.compiler.Compilation;
import org.synclab.compiler.JavaProblem;
import org.synclab.compiler.JavaSource;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;
import org.synclab.protocol.spi.Fuel;

/** Takes a student's file through its stages: compile, instrument, load, inspect. */
public final class AlgorithmBuild {
    private static final int MAX_LENGTH = 500_000;
    private static final char DAMAGE = '\uFFFD';
    private static final Pattern COMMENT_LITERAL_OR_DAMAGE = Pattern.compile("(?s)//[^\\r\\n]*+|/\\*.*?\\*/"
            + "|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|([\"'])(?:\\\\.|(?!\\1)[^\\r\\n])*+\\1|" + DAMAGE);

    private final JavaSource source;
    private final Map<String, ClassLoader> visible = new HashMap<>();
    private final Set<String> apiPackages = new HashSet<>();
    private final Declarations declarations = new Declarations();
    private final Refusals refusals;
    private final Handlers handlers;
    private final List<Class<?>> bases;

    /** Prepares to build the source against the packages of these classes and of their superclasses. */
    public AlgorithmBuild(JavaSource source, List<Class<?>> api) {
        this.source = source;
        for (Class<?> base : api) {
            for (Class<?> type = base; type != null && type.getClassLoader() != null; type = type.getSuperclass()) {
                visible.put(type.getPackageName(), type.getClassLoader());
                apiPackages.add(type.getPackageName().replace('.', '/'));
            }
        }
        visible.put(Fuel.class.getPackageName(), Fuel.class.getClassLoader());
        bases = api.stream()
                .filter(base -> base.isAnnotationPresent(Solves.class))
                .toList();
        Places places = new Places(source);
        refusals = new Refusals(places, declarations);
        handlers = new Handlers(places);
    }

    /** The class with the file's name, unless there is an error. */
    public Optional<Class<?>> run() {
        if (source.text().length() > MAX_LENGTH) {
            refusals.atStart("the file has more than " + MAX_LENGTH + " characters");
            return Optional.empty();
        }
        OptionalInt damage = firstDamageOutsideComments();
        if (damage.isPresent()) {
            refusals.between(
                    damage.getAsInt(),
                    damage.getAsInt() + 1,
                    "this file is not UTF-8 text; save it with the encoding UTF-8");
            return Optional.empty();
        }
        Compilation compilation = EclipseCompiler.compile(List.of(source), visible, this::read);
        refusals.addAll(compilation.problems());
        if (!compilation.succeeded()) {
            return Optional.empty();
        }
        Optional<String> main = compilation.classFiles().keySet().stream()
                .filter(name -> name.substring(name.lastIndexOf('.') + 1).equals(source.className()))
                .findFirst();
        if (main.isEmpty()) {
            refusals.atStart("the file must declare a class of its own name, " + source.className());
            return Optional.empty();
        }
        String mainType = main.get().replace('.', '/');
        String packageName = Names.packageOf(mainType);
        if (apiPackages.contains(packageName) || packageName.matches("java(/.*)?|org/synclab/protocol/.*")) {
            refusals.atDeclaration(mainType, "", "the class may not join that package; remove the package line");
            return Optional.empty();
        }
        return inspect(compilation.classFiles()).map(loader -> loader.own(main.get()));
    }

    /** All that {@link #run} has found, in the order of the text. */
    public List<JavaProblem> problems() {
        return refusals.all().stream()
                .sorted(Comparator.comparingInt(JavaProblem::offset))
                .toList();
    }

    private void read(CompilationUnitDeclaration tree) {
        refuseBareSites(tree.types);
        if (!tree.compilationResult.hasErrors()) {
            List<SourceTypeBinding> types = declarations.record(tree);
            HashTables.inspect(tree, types, refusals);
            handlers.record(types);
        }
    }

    /** Also in a file with errors, as a wrong base class is their likely cause. */
    private void refuseBareSites(TypeDeclaration @Nullable [] types) {
        for (TypeDeclaration type : types == null || bases.isEmpty() ? new TypeDeclaration[0] : types) {
            if (type.superclass instanceof TypeReference parent
                    && parent.resolvedType != null
                    && new String(parent.resolvedType.readableName()).equals(Site.class.getName())) {
                refusals.between(
                        parent.sourceStart,
                        parent.sourceEnd + 1,
                        "Site belongs to no kind of problem; extend one of these instead: "
                                + bases.stream().map(Class::getName).sorted().collect(Collectors.joining(", ")));
            }
            refuseBareSites(type.memberTypes);
        }
    }

    /** Decoding has put U+FFFD for each stray byte. */
    private OptionalInt firstDamageOutsideComments() {
        if (source.text().indexOf(DAMAGE) < 0) {
            return OptionalInt.empty();
        }
        return COMMENT_LITERAL_OR_DAMAGE
                .matcher(source.text())
                .results()
                .filter(word -> !word.group().startsWith("/") && word.group().indexOf(DAMAGE) >= 0)
                .mapToInt(word -> source.text().indexOf(DAMAGE, word.start()))
                .findFirst();
    }

    private Optional<VersionLoader> inspect(Map<String, byte[]> classFiles) {
        List<ClassNode> classes = new ArrayList<>();
        classFiles.values().forEach(bytes -> classes.add(parse(bytes)));
        Set<String> names = classes.stream().map(type -> type.name).collect(Collectors.toSet());
        CodeInspection code = new CodeInspection(new AllowList(names, apiPackages), refusals);
        classes.forEach(code::inspect);
        try {
            Map<String, byte[]> metered = new HashMap<>();
            classFiles.forEach((name, bytes) -> metered.put(name, instrument(parse(bytes), classes)));
            VersionLoader loader = new VersionLoader(metered, visible, handlers);
            classes.forEach(new StateInspection(classes, loader, refusals)::inspect);
            MessageInspection.inspect(classes, loader, refusals);
            return refusals.hasErrors() ? Optional.empty() : Optional.of(loader);
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            refusals.atStart("a method or class is too long; split it");
        } catch (LinkageError | TypeNotPresentException e) {
            if (!refusals.hasErrors()) {
                refusals.atStart("the class cannot be loaded: " + e.getMessage());
            }
        }
        return Optional.empty();
    }

    private byte[] instrument(ClassNode type, List<ClassNode> classes) {
        handlers.install(type);
        boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        Taming.apply(
                type,
                !isInterface
                        && (type.superName.equals("java/lang/Object")
                                || apiPackages.contains(Names.packageOf(type.superName))),
                name -> printsLikeJdk(name, classes));
        return FuelMeter.install(type);
    }

    private static boolean printsLikeJdk(String name, List<ClassNode> classes) {
        return classes.stream()
                .filter(type -> type.name.equals(name))
                .allMatch(type -> type.methods.stream().noneMatch(method -> method.name.equals("printStackTrace"))
                        && printsLikeJdk(type.superName, classes));
    }

    private static ClassNode parse(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.EXPAND_FRAMES);
        return type;
    }
}
