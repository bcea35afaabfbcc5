package org.synclab.ui.editor.internal.java;

import java.util.Hashtable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.JavaCore;
import org.eclipse.jdt.core.ToolFactory;
import org.eclipse.jdt.core.dom.AST;
import org.eclipse.jdt.core.dom.ASTNode;
import org.eclipse.jdt.core.dom.ASTParser;
import org.eclipse.jdt.core.dom.AbstractTypeDeclaration;
import org.eclipse.jdt.core.dom.BodyDeclaration;
import org.eclipse.jdt.core.dom.CompilationUnit;
import org.eclipse.jdt.core.dom.FieldDeclaration;
import org.eclipse.jdt.core.dom.ImplicitTypeDeclaration;
import org.eclipse.jdt.core.dom.ImportDeclaration;
import org.eclipse.jdt.core.dom.MethodDeclaration;
import org.eclipse.jdt.core.dom.SimpleName;
import org.eclipse.jdt.core.dom.SingleVariableDeclaration;
import org.eclipse.jdt.core.dom.VariableDeclaration;
import org.eclipse.jdt.core.formatter.CodeFormatter;
import org.eclipse.jdt.core.formatter.DefaultCodeFormatterConstants;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.text.edits.TextEdit;
import org.synclab.ui.editor.internal.assist.Edit;
import org.synclab.ui.editor.internal.text.Fix;

/** What follows from a Java file's text alone: its outline, its layout, and where an import belongs. */
final class JavaSyntax {
    private JavaSyntax() {}

    /** A declaration, with the place of its name. */
    record Member(String label, int offset, int length, boolean isType, List<Member> members) {}

    /** Imports a class, given by its whole name. */
    record Import(String type) implements Fix {
        @Override
        public String name() {
            return "Import " + type;
        }

        @Override
        public Edit edit(String document, int offset, int length) {
            return importing(document, type).orElse(new Edit(offset, 0, ""));
        }
    }

    /** JDT's settings for SyncLab's Java. Its formatter keeps the author's line breaks and comments. */
    static Hashtable<String, String> options() {
        Hashtable<String, String> options = JavaCore.getDefaultOptions();
        JavaCore.setComplianceOptions(JavaCore.VERSION_21, options);
        options.put(JavaCore.CODEASSIST_VISIBILITY_CHECK, JavaCore.ENABLED);
        options.putAll(Map.of(
                DefaultCodeFormatterConstants.FORMATTER_TAB_CHAR, JavaCore.SPACE,
                DefaultCodeFormatterConstants.FORMATTER_TAB_SIZE, "4",
                DefaultCodeFormatterConstants.FORMATTER_JOIN_WRAPPED_LINES, DefaultCodeFormatterConstants.FALSE,
                DefaultCodeFormatterConstants.FORMATTER_INDENT_SWITCHSTATEMENTS_COMPARE_TO_SWITCH,
                        DefaultCodeFormatterConstants.TRUE,
                DefaultCodeFormatterConstants.FORMATTER_KEEP_RECORD_DECLARATION_ON_ONE_LINE,
                        DefaultCodeFormatterConstants.ONE_LINE_PRESERVE,
                DefaultCodeFormatterConstants.FORMATTER_KEEP_METHOD_BODY_ON_ONE_LINE,
                        DefaultCodeFormatterConstants.ONE_LINE_PRESERVE,
                DefaultCodeFormatterConstants.FORMATTER_KEEP_TYPE_DECLARATION_ON_ONE_LINE,
                        DefaultCodeFormatterConstants.ONE_LINE_PRESERVE,
                DefaultCodeFormatterConstants.FORMATTER_KEEP_ENUM_DECLARATION_ON_ONE_LINE,
                        DefaultCodeFormatterConstants.ONE_LINE_PRESERVE));
        return options;
    }

    static List<Member> outline(String text) {
        return members(parse(text).types());
    }

    /** The line that imports a class, in alphabetical order, unless the class is known without it. */
    static Optional<Edit> importing(String text, String type) {
        CompilationUnit unit = parse(text);
        String home = type.substring(0, type.lastIndexOf('.'));
        List<ImportDeclaration> imports =
                all(unit.imports(), ImportDeclaration.class).toList();
        if (home.equals("java.lang")
                || imports.stream()
                        .anyMatch(each ->
                                each.getName().getFullyQualifiedName().equals(each.isOnDemand() ? home : type))) {
            return Optional.empty();
        }
        String end = TextUtilities.determineLineDelimiter(text, "\n");
        String line = "import " + type + ";";
        return Optional.of(imports.stream()
                .filter(each -> !each.isStatic()
                        && each.getName().getFullyQualifiedName().compareTo(type) > 0)
                .findFirst()
                .map(next -> new Edit(next.getStartPosition(), 0, line + end))
                .orElseGet(() -> {
                    ASTNode last = imports.isEmpty() ? unit.getPackage() : imports.getLast();
                    return last == null
                            ? new Edit(0, 0, line + end + end)
                            : new Edit(
                                    last.getStartPosition() + last.getLength(),
                                    0,
                                    end.repeat(imports.isEmpty() ? 2 : 1) + line);
                }));
    }

    /** Indents and spaces the text, unless it is too broken to tell how. */
    static void format(IDocument document) {
        TextEdit changes = ToolFactory.createCodeFormatter(options())
                .format(
                        CodeFormatter.K_COMPILATION_UNIT,
                        document.get(),
                        0,
                        document.getLength(),
                        0,
                        TextUtilities.getDefaultLineDelimiter(document));
        try {
            if (changes != null) {
                changes.apply(document);
            }
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static CompilationUnit parse(String text) {
        ASTParser parser = ASTParser.newParser(AST.getJLSLatest());
        parser.setCompilerOptions(options());
        parser.setIgnoreMethodBodies(true);
        parser.setSource(text.toCharArray());
        return (CompilationUnit) parser.createAST(null);
    }

    private static List<Member> members(List<?> declarations) {
        return all(declarations, BodyDeclaration.class)
                .flatMap(declaration -> switch (declaration) {
                    // A method that has strayed out of its class makes one without a name.
                    case ImplicitTypeDeclaration nameless -> members(nameless.bodyDeclarations()).stream();
                    case AbstractTypeDeclaration type ->
                        Stream.of(new Member(
                                type.getName().getIdentifier(),
                                type.getName().getStartPosition(),
                                type.getName().getLength(),
                                true,
                                members(type.bodyDeclarations())));
                    case MethodDeclaration method ->
                        Stream.of(leaf(
                                method.getName(),
                                all(method.parameters(), SingleVariableDeclaration.class)
                                        .map(parameter -> parameter.getType().toString())
                                        .collect(Collectors.joining(", ", "(", ")"))));
                    case FieldDeclaration field ->
                        all(field.fragments(), VariableDeclaration.class)
                                .map(each -> leaf(each.getName(), ": " + field.getType()));
                    default -> Stream.<Member>empty();
                })
                .toList();
    }

    private static Member leaf(SimpleName name, String rest) {
        return new Member(name.getIdentifier() + rest, name.getStartPosition(), name.getLength(), false, List.of());
    }

    private static <T> Stream<T> all(List<?> nodes, Class<T> type) {
        return nodes.stream().map(type::cast);
    }
}
