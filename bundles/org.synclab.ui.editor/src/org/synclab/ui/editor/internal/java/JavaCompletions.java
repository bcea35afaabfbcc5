package org.synclab.ui.editor.internal.java;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jdt.core.CompletionProposal;
import org.eclipse.jdt.core.CompletionRequestor;
import org.eclipse.jdt.core.Signature;
import org.eclipse.jface.text.TextUtilities;
import org.synclab.ui.editor.internal.assist.Edit;

/** Collects JDT's proposals. Classes are not asked of it, as it would index the whole JDK to offer what is refused. */
final class JavaCompletions extends CompletionRequestor {
    private static final Set<String> REFUSED = Set.of("wait", "notify", "notifyAll", "finalize", "clone");

    private final JavaMeaning meaning;
    private final String text;
    private final int offset;
    private final List<JavaProposal> proposals = new ArrayList<>();

    JavaCompletions(JavaMeaning meaning, String text, int offset) {
        super(true);
        this.meaning = meaning;
        this.text = text;
        this.offset = offset;
        IntStream.of(
                        CompletionProposal.FIELD_REF,
                        CompletionProposal.LOCAL_VARIABLE_REF,
                        CompletionProposal.METHOD_REF,
                        CompletionProposal.METHOD_NAME_REFERENCE,
                        CompletionProposal.METHOD_DECLARATION,
                        CompletionProposal.KEYWORD,
                        CompletionProposal.ANNOTATION_ATTRIBUTE_REF)
                .forEach(kind -> setIgnored(kind, false));
    }

    @Override
    public void accept(@Nullable CompletionProposal proposal) {
        if (proposal == null) {
            return;
        }
        String completion = new String(proposal.getCompletion());
        String name = proposal.getName() == null ? completion : new String(proposal.getName());
        boolean ofObject = Arrays.equals(proposal.getDeclarationSignature(), "Ljava.lang.Object;".toCharArray());
        if (ofObject && REFUSED.contains(name)) {
            return;
        }
        int caret = completion.length();
        String label = name;
        switch (proposal.getKind()) {
            case CompletionProposal.METHOD_REF -> {
                label = signature(proposal) + ": " + typeName(Signature.getReturnType(proposal.getSignature()));
                caret -= completion.endsWith(")") && Signature.getParameterCount(proposal.getSignature()) > 0 ? 1 : 0;
            }
            case CompletionProposal.METHOD_DECLARATION -> {
                label = signature(proposal) + " – override";
                String line = lineBefore();
                String next = TextUtilities.determineLineDelimiter(text, "\n")
                        + line.substring(0, line.length() - line.stripLeading().length());
                String head = (line.strip().matches("\\w*")
                                        && !text.substring(0, proposal.getReplaceStart())
                                                .stripTrailing()
                                                .endsWith("@Override")
                                ? "@Override" + next
                                : "")
                        + completion.replace("java.lang.", "") + " {" + next + "    ";
                caret = head.length();
                completion = head + next + "}";
            }
            case CompletionProposal.FIELD_REF, CompletionProposal.LOCAL_VARIABLE_REF ->
                label = name + ": " + typeName(proposal.getSignature());
            default -> {}
        }
        int start = Math.min(proposal.getReplaceStart(), offset);
        proposals.add(new JavaProposal(
                label,
                ofObject ? 0 : proposal.getRelevance(),
                new Edit(start, offset - start, completion),
                caret,
                "",
                () -> meaning.help(proposal)));
    }

    /** All proposals, the best first, with the file's own classes and those of a library, by their simple names. */
    List<JavaProposal> with(Map<String, String> library) {
        String line = lineBefore();
        String word = line.replaceFirst("^.*[^\\w.]", "");
        boolean importing = line.strip().startsWith("import ");
        Map<String, String> types = new TreeMap<>(library);
        ownTypes(JavaSyntax.outline(text)).forEach(name -> types.put(name, ""));
        types.forEach((name, type) -> {
            if (importing
                    ? !type.isEmpty() && (type.startsWith(word) || name.startsWith(word))
                    : !word.isEmpty() && name.startsWith(word)) {
                String written = importing ? type + ";" : name;
                proposals.add(new JavaProposal(
                        type.isEmpty() ? name : name + " – " + type.substring(0, type.lastIndexOf('.')),
                        Integer.MAX_VALUE,
                        new Edit(offset - word.length(), word.length(), written),
                        written.length(),
                        importing ? "" : type,
                        () -> type.isEmpty() ? "" : meaning.helpOnType(type)));
            }
        });
        return proposals.stream()
                .sorted(Comparator.comparingInt(JavaProposal::relevance)
                        .reversed()
                        .thenComparing(JavaProposal::label))
                .toList();
    }

    private String lineBefore() {
        return text.substring(text.lastIndexOf('\n', offset - 1) + 1, offset);
    }

    private static Stream<String> ownTypes(List<JavaSyntax.Member> members) {
        return members.stream()
                .filter(JavaSyntax.Member::isType)
                .flatMap(type -> Stream.concat(Stream.of(type.label()), ownTypes(type.members())));
    }

    private static String signature(CompletionProposal method) {
        char[][] types = Signature.getParameterTypes(method.getSignature());
        char[][] names = method.findParameterNames(null);
        return new String(method.getName())
                + IntStream.range(0, types.length)
                        .mapToObj(i -> typeName(types[i]) + " " + new String(names[i]))
                        .collect(Collectors.joining(", ", "(", ")"));
    }

    private static String typeName(char[] signature) {
        return new String(Signature.getSignatureSimpleName(signature));
    }
}
