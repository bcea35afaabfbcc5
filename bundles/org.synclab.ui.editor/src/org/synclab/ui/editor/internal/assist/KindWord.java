package org.synclab.ui.editor.internal.assist;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.handlers.Words;
import org.synclab.language.value.Values;
import org.synclab.protocol.Site;

/**
 * An event or a function that a protocol gets from its kind.
 *
 * @param signature how it is written, such as {@code timer(tag)}
 */
record KindWord(String name, String signature, boolean givesValue, String help) {
    /** The events that sites with those base classes have. */
    static Stream<KindWord> events(List<Words> bases) {
        return bases.stream()
                .flatMap(words -> words.events().entrySet().stream()
                        .filter(event -> !Words.isForCues(event.getValue()) && !Words.isForMessages(event.getValue()))
                        .map(event -> event(words, event.getKey(), event.getValue())));
    }

    /** The functions that they may call. */
    static Stream<KindWord> functions(List<Words> bases) {
        return bases.stream()
                .flatMap(words -> words.functions().values().stream()
                        .flatMap(List::stream)
                        .map(method -> function(words, method)));
    }

    private static KindWord event(Words words, String name, Method method) {
        String need = Modifier.isAbstract(method.getModifiers()) ? " It needs a handler." : "";
        return new KindWord(
                name,
                name + (method.getParameterCount() == 0 ? "" : parameters(method)),
                false,
                "An event of " + owner(words, method) + "." + need);
    }

    private static KindWord function(Words words, Method method) {
        return new KindWord(
                method.getName(),
                method.getName() + parameters(method),
                method.getReturnType() != void.class,
                "A function of " + owner(words, method) + ".");
    }

    private static String owner(Words words, Method method) {
        return method.getDeclaringClass() == Site.class
                ? "every site"
                : "the kind " + Values.literal(words.kind().id());
    }

    /** A plugin may have been compiled without the names. */
    private static String parameters(Method method) {
        return Stream.of(method.getParameters())
                .map(each -> each.isNamePresent()
                        ? each.getName()
                        : String.valueOf(
                                (char) ('a' + List.of(method.getParameters()).indexOf(each) % 26)))
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
