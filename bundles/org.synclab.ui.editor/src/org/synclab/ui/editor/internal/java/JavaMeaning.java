package org.synclab.ui.editor.internal.java;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.CompletionProposal;
import org.eclipse.jdt.core.ICompilationUnit;
import org.eclipse.jdt.core.IJavaElement;
import org.eclipse.jdt.core.IMember;
import org.eclipse.jdt.core.IMethod;
import org.eclipse.jdt.core.ISourceRange;
import org.eclipse.jdt.core.ISourceReference;
import org.eclipse.jdt.core.IType;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.JavaModelException;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jdt.core.SourceRange;
import org.eclipse.jdt.core.WorkingCopyOwner;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.IBinding;
import org.eclipse.jdt.core.dom.IMethodBinding;
import org.eclipse.jdt.core.dom.ITypeBinding;
import org.eclipse.jdt.core.dom.IVariableBinding;
import org.eclipse.jdt.core.dom.NodeFinder;
import org.eclipse.jdt.core.dom.SimpleName;
import org.synclab.ui.views.Installed;

/**
 * What the names in one Java file mean, from a working copy of JDT's. It belongs to no project, so nothing is built,
 * indexed or written. Slow, so never for the UI thread.
 */
final class JavaMeaning {
    private final Library library;
    private final WorkingCopyOwner owner = new WorkingCopyOwner() {};
    private final ICompilationUnit unit;

    /** Where a name is declared: in a library's source, or else in the file itself. */
    record Definition(Optional<Path> file, int offset, int length) {}

    JavaMeaning(Library library, String fileName) throws JavaModelException {
        JavaCore.setOptions(JavaSyntax.options());
        this.library = library;
        unit = owner.newWorkingCopy(fileName, library.classPath(), null);
    }

    synchronized List<JavaProposal> complete(String text, int offset) throws JavaModelException {
        JavaCompletions found = new JavaCompletions(this, text, offset);
        read(text).codeComplete(offset, found, owner);
        return found.with(library.types());
    }

    /** The declaration of the name at an offset, and its Javadoc or that of the method that it overrides. */
    synchronized Optional<String> help(String text, int offset) throws JavaModelException {
        if (!(bindingAt(text, offset) instanceof IBinding binding)) {
            return Optional.empty();
        }
        String doc = Javadocs.of(binding.getJavaElement());
        if (binding instanceof IMethodBinding method) {
            for (ITypeBinding type = method.getDeclaringClass().getSuperclass();
                    type != null && doc.isEmpty();
                    type = type.getSuperclass()) {
                for (IMethodBinding inherited : type.getDeclaredMethods()) {
                    doc = method.overrides(inherited) ? Javadocs.of(inherited.getJavaElement()) : doc;
                }
            }
        }
        return Optional.of((heading(binding) + "\n\n" + doc).strip());
    }

    /** The Javadoc of a method or field that completion proposes. */
    synchronized String help(CompletionProposal proposal) throws JavaModelException {
        if (proposal.getDeclarationSignature() instanceof char[] declarer
                && proposal.getName() instanceof char[] name
                && unit.getJavaProject()
                                .findType(Signature.toString(Signature.getTypeErasure(new String(declarer))), owner)
                        instanceof IType type) {
            for (IJavaElement member : type.getChildren()) {
                if (member.getElementName().equals(new String(name))
                        && (member instanceof IMethod method
                                ? proposal.getKind() != CompletionProposal.FIELD_REF
                                        && method.getNumberOfParameters()
                                                == Signature.getParameterCount(proposal.getSignature())
                                : proposal.getKind() == CompletionProposal.FIELD_REF)) {
                    return Javadocs.of(member);
                }
            }
        }
        return "";
    }

    synchronized String helpOnType(String type) throws JavaModelException {
        return Javadocs.of(unit.getJavaProject().findType(type, owner));
    }

    synchronized Optional<Definition> definition(String text, int offset) throws JavaModelException, IOException {
        if (bindingAt(text, offset) instanceof IBinding binding
                && binding.getJavaElement() instanceof ISourceReference declared
                && declared.getNameRange() instanceof ISourceRange name
                && SourceRange.isAvailable(name)) {
            Optional<Path> file = Optional.empty();
            if (declared instanceof IMember member && member.isBinary()) {
                String topLevel = member.getClassFile().getElementName().split("[$.]")[0];
                file = Optional.of(Installed.sourceFile(
                        topLevel + ".java", member.getClassFile().getSource()));
            }
            return Optional.of(new Definition(file, name.getOffset(), name.getLength()));
        }
        return Optional.empty();
    }

    synchronized void close() throws JavaModelException {
        unit.discardWorkingCopy();
    }

    private ICompilationUnit read(String text) throws JavaModelException {
        unit.getBuffer().setContents(text);
        unit.makeConsistent(null);
        return unit;
    }

    private @Nullable IBinding bindingAt(String text, int offset) throws JavaModelException {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setSource(read(text));
        parser.setResolveBindings(true);
        parser.setStatementsRecovery(true);
        return NodeFinder.perform(parser.createAST(null), offset, 0) instanceof SimpleName name
                ? name.resolveBinding()
                : null;
    }

    private static String heading(IBinding binding) throws JavaModelException {
        return switch (binding) {
            case IVariableBinding variable -> variable.getType().getName() + " " + variable.getName();
            case IMethodBinding method -> {
                ITypeBinding[] types = method.getParameterTypes();
                String[] names = method.getJavaElement() instanceof IMethod declared && declared.exists()
                        ? declared.getParameterNames()
                        : new String[0];
                yield (method.isConstructor() ? "" : method.getReturnType().getName() + " ")
                        + method.getName()
                        + IntStream.range(0, types.length)
                                .mapToObj(i -> types[i].getName() + (i < names.length ? " " + names[i] : ""))
                                .collect(Collectors.joining(", ", "(", ")"));
            }
            case ITypeBinding type -> type.getErasure().getQualifiedName();
            default -> binding.getName();
        };
    }
}
